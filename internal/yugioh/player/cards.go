package player

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// What it is worth to do something to one card.

// benefit prices what an op does to one card.
func (j *judge) benefit(op script.Op, c engine.Card, f *engine.Frame) int {
	d := j.Duel
	z, sign := d.Cards[c].Zone, j.sign(c)
	switch {
	case op == script.FlipDown && sign > 0 && j.escapesFaceDown(c):
		return j.worth(c)
	case op == script.Shield:
		return sign * j.worth(c) * count(j.leaving.Has(c))
	case z.OnField() && (j.leaving.Has(c) || d.Doomed.Has(c)):
		return 0
	case z.OnField():
		return j.onField(op, c, f)
	}
	worth := j.worth(c)
	switch op {
	case script.AddToHand, script.SetCard:
		return sign * min(worth, 3*aCard/2+worth/10) * count(z != engine.Hand)
	case script.StackAtRandom, script.Choose:
		return sign * worth / 20
	case script.PutOnTop:
		if j.Face(c) == nil {
			return 0
		}
		// The last one put back comes first, and a card in the Graveyard may be able to Set a Trap from there.
		return -sign * (worth + aCard*count(d.M.Cards[c].Is(catalog.Trap) && d.Fast.Meets(d.At(engine.Graveyard, j.Me)))) / 20
	case script.Summon:
		return j.summoning(c, f)
	case script.FusionSummon:
		return j.body(c) + j.arrival(c, 1<<script.ProperlySummoned)
	case script.ActivateField:
		return (j.lasting(c) + aCard) * count(!d.Live.Meets(d.M.Twins[c]))
	default:
	}
	buried := (op == script.Discard || op == script.Send) && j.Face(c) != nil && j.m.gladlyBuried.Has(c)
	switch {
	case !removes(op):
		return 0
	case z == engine.Hand:
		return -sign * (worth - gladDiscard*count(buried))
	case buried:
		return sign * 400
	case j.isPiece(c):
		return -worth
	}
	return -sign * (20 + worth/20)
}

func (j *judge) summoning(c engine.Card, f *engine.Frame) int {
	if f.Player != j.Me {
		return -j.body(c)
	}
	if j.Duel.M.Feels[script.Targeted].Has(c) && f.Effect.Does(script.Attach) {
		return 0 // it would not outlive being targeted
	}
	price := j.body(c) + j.arrival(c, 1<<script.SpecialSummoned|1<<script.Summoned) + j.bestAttack(c)/4
	if j.Duel.Direct && j.underAttack() {
		price += j.threat()
	}
	if j.Duel.Cards[c].Zone == engine.Hand {
		price -= j.worth(c) / 2
	}
	return price - 8*aCard*count(j.isPiece(c))
}

func (j *judge) onField(op script.Op, c engine.Card, f *engine.Frame) int {
	d := j.Duel
	sign, worth := j.sign(c), j.worth(c)
	stops := 0
	if c == d.Attacker {
		stops = j.threat()
	}
	switch {
	case op == script.AddToHand:
		if d.M.Extras.Or(d.M.Tokens).Or(d.Displaced).Has(c) {
			return -sign*worth + stops
		}
		return -sign*worth/(4-2*count(sign < 0)) + stops
	case op == script.Destroy && j.hasTrait(c, script.SurvivesEffects):
		return 0
	case op == script.Absorb:
		return -sign*worth*absorbTenths/10 + stops
	case op == script.Destroy, op == script.Send, op == script.Tribute:
		return -sign*j.loss(c) + stops
	case removes(op):
		return -sign*j.keepWorth(c) + stops
	case op == script.Attach && d.M.Gives[script.Stolen].Has(f.Card):
		return -sign * worth * count(worth > leastToSteal) * stealTenths / 10
	case op == script.Borrow:
		return j.borrowing(c) + stops
	case op == script.Attach && d.M.Gives[script.GainsATK].Has(f.Card):
		return sign * (aCard + worth/10)
	case op == script.SwitchPosition:
		return stops
	case op == script.Prime:
		return sign * worth * 9 / 10 // it will come back
	case op == script.PlaceCounters:
		return sign * 200
	case op == script.Mute:
		if link := d.Answering(f); link != nil && link.Card == c && sign < 0 {
			return j.negation(f)
		}
	case op == script.FlipDown:
		return j.flippingDown(c) + stops
	case op == script.Mark && sign < 0 && f.Effect.Kind == script.Activation && d.M.Cards[f.Card].Does(script.Borrow):
		return 0
	case op == script.Mark && sign < 0 && f.Effect.Kind == script.Activation:
		return worth * count(j.hasUseForTribute())
	case op == script.Mark && f.Effect.Kind == script.Ignition && c == f.Card:
		return -j.bestAttack(c) * 9 / 10 // it gives up its attack
	case op == script.Mark:
		return sign * 100
	}
	return 0
}

// escapesFaceDown reports whether a link of the opponent's would take a monster only while it is face-up.
func (j *judge) escapesFaceDown(c engine.Card) bool {
	const upright = 1<<script.FaceUp | 1<<script.AttackPosition | 1<<script.Attacking
	d := j.Duel
	for i := range d.Chain[:d.Links] {
		link := &d.Chain[i]
		for k := range link.Effect.Steps {
			s := &link.Effect.Steps[k]
			takes := removes(s.Op) || s.Op == script.Attach || s.Op == script.Borrow
			if link.Player != j.Me && takes && s.Pick == script.Every && s.Cards.Is&upright != 0 && j.Match(s.Cards, link).Has(c) {
				return true
			}
		}
	}
	return false
}

func (j *judge) flippingDown(c engine.Card) int {
	d := j.Duel
	sign := j.sign(c)
	switch {
	case d.FaceDown.Has(c):
		return 0
	case j.m.reusable.Has(c) && d.M.Igniters.Has(c) && d.ReadyToAttack(j.Me).Has(c) && j.bestAttack(c) > 0:
		return 0 // after its attack
	case j.m.reusable.Has(c):
		return sign * flipAgain * count(d.Player == j.Me && d.Phase != engine.BattlePhase || sign < 0)
	case d.Equipment(c).Any():
		return -sign*600 + 900*count(sign > 0 && d.Player == j.Me && !d.Placed.Has(c))
	case sign > 0:
		return -ownFlipDown
	case d.Player != j.Me || d.Phase != engine.MainPhase1 || d.Defense.Has(c):
		return 0
	}
	// Turned over, it may fall to a monster that it would have beaten.
	for s := d.ReadyToAttack(j.Me).Or(d.At(engine.Hand, j.Me).And(d.M.Feels[script.Flipped]).Not(d.M.Flips)); s.Any(); s = s.Rest() {
		if atk := d.ATK(s.First()); atk > d.DEF(c) && atk <= d.ATK(c) {
			return j.worth(c)
		}
	}
	return 0
}

// borrowing prices having one of their monsters for the turn: to flip it, to attack with it or to Tribute it.
func (j *judge) borrowing(c engine.Card) int {
	d := j.Duel
	switch {
	case j.sign(c) > 0, d.Player != j.Me:
		return 0
	case d.FaceDown.Has(c):
		return 900
	}
	return j.worth(c)*count(j.hasUseForTribute()) + j.bestAttack(c)/2
}

// hasUseForTribute reports whether the player holds a monster that a single Tribute would Summon this turn.
func (j *judge) hasUseForTribute() bool {
	d := j.Duel
	for s := d.At(engine.Hand, j.Me).And(d.M.Monsters).Not(d.M.NeedProper); s.Any(); s = s.Rest() {
		if d.M.Facts[s.First()].Tributes == 1 {
			return !d.Side(j.Me).NormalSummoned
		}
	}
	return false
}

// alteration prices a step that changes a monster's ATK.
func (j *judge) alteration(s *script.Step, c engine.Card, f *engine.Frame) int {
	d := j.Duel
	if s.Op != script.Boost && s.Op != script.SetATK || d.Cards[c].Zone != engine.MonsterZone || j.Face(c) == nil {
		return 0
	}
	gain := j.Amount(s.Amount, f)
	if s.Op == script.SetATK {
		gain -= d.ATK(c)
	}
	switch sign := j.sign(c); {
	case s.Lasts == script.Forever:
		return sign * gain / 2
	case sign < 0:
		return -gain / 3 * count(d.Player == j.Me && d.Phase <= engine.BattlePhase)
	case c == d.Attacker, c == d.Defender:
		return j.battle(d.Attacker, d.Defender, gain) - j.battle(d.Attacker, d.Defender, 0)
	case d.ReadyToAttack(j.Me).Has(c):
		return j.bestAttackWith(c, gain) - j.bestAttackWith(c, 0) + gain/5*count(s.Lasts != script.ThisTurn)
	}
	return 0
}
