package player

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// When to Set a Spell or Trap, and how long to keep it.

// reserve is what a Spell or Trap is worth kept for a better time.
func (j *judge) reserve(c engine.Card, e *script.Effect) int {
	d := j.Duel
	if j.leaving.Has(c) || !dependsOnTime(e) || isBurn(e) && j.burnInReach() >= j.LifePoints(j.them) {
		return 0
	}
	reserve := usualReserve
	switch {
	case d.M.Cards[c].Is(catalog.Counter):
		reserve = counterReserve
	case j.plan == fighting && e.When.Has(script.Attacks), j.plan == fighting && e.When.Has(script.Summoned):
		reserve = ambushReserve + ambushSweepMore*count(sweeps(e))
	case j.plan == fighting && clearsBackrow(e):
		reserve = backrowReserve + stormMore*count(sweeps(e))
	case clearsBackrow(e):
		reserve = idleBackrowReserve
	case j.m.upgrades.Has(c):
		reserve = upgradeReserve
	case j.plan == fighting && sweeps(e):
		reserve += sweepMore
	case j.plan == fighting && e.Speed == 1:
		reserve = slowReserve
	case j.plan == collecting:
		reserve = collectorReserve
	case growsWithChain(e):
		reserve = chainReserve
	case j.plan == burning && isBurn(e):
		reserve = burnReserve
	case j.plan == burning && !j.m.shields.Has(c) && len(e.Costs) == 0:
		reserve = burnerToolReserve
	case j.plan == burning:
		reserve = burnerReserve
	}
	switch {
	case j.isBallast(c) && defends(e):
		return -aCard / 4
	case j.plan != fighting && j.clogged() && d.Cards[c].Zone == engine.SpellZone:
		// Its zone is wanted for the next turn. A shield that has found no use goes first.
		if d.Player != j.Me && d.Phase == engine.EndPhase && d.Links == 0 && defends(e) {
			return -aCard / 4
		}
		reserve = reserve * 2 / 5
	case d.At(engine.Hand, j.Me).Count() > engine.HandLimit:
		reserve /= 2
	}
	return reserve * (patience - min(int(d.Turn), 40)) / patience
}

// sweeps reports whether an effect takes all the cards of some kind, and so may take more later.
func sweeps(e *script.Effect) bool {
	return slices.ContainsFunc(e.Steps, func(s script.Step) bool {
		return removes(s.Op) && s.Pick == script.Every && s.Cards.Zones&script.Field != 0 && !s.Dependent
	})
}

// canWait reports whether a fast effect on the field would be as good or better later, with more known:
// when an attack has been declared, or in the player's own Main Phase.
func (j *judge) canWait(c engine.Card, e *script.Effect) bool {
	d := j.Duel
	if d.About != engine.Response || d.Links > 0 && j.leaving.Has(c) || e.Speed == 1 || j.plan == burning {
		return false
	}
	monsters, backrow := false, false
	for _, steps := range [...][]script.Step{e.Costs, e.Steps} {
		for i := range steps {
			s := &steps[i]
			aimed := s.Op == script.Target && s.Cards.Zones&script.Field != 0
			monsters = monsters || s.Op == script.Summon || aimed && !s.Cards.Backrow
			backrow = backrow || aimed && s.Cards.Backrow
		}
	}
	switch {
	case !monsters && !backrow, d.Attacker != engine.NoCard && d.Player != j.Me:
		return false
	case d.Links > 0:
		// Only the opponent's link can make it urgent, and no card of theirs can be saved by waiting.
		last := &d.Chain[d.Links-1]
		return last.Player == j.Me || !backrow && !j.leaving.Or(last.Targets).Meets(d.Of[j.Me&1]) && !d.M.Monsters.Has(c)
	case backrow:
		// What was Set this turn cannot be chained.
		return d.Player == j.Me || d.Phase != engine.EndPhase
	}
	return d.Player != j.Me || d.Phase != engine.BattlePhase
}

// precedence puts the moves of a Main Phase in order: see more cards, clear their Set cards, and only then commit monsters.
func (j *judge) precedence(e *script.Effect) int {
	switch {
	case j.plan == fighting && slices.ContainsFunc(e.Steps, func(s script.Step) bool { return s.Op == script.Draw && s.Actor == script.You }):
		return 5 * aCard
	case clearsBackrow(e):
		return 4 * aCard
	}
	return 0
}

// clearsBackrow reports whether an effect removes Spells and Traps from the field.
func clearsBackrow(e *script.Effect) bool {
	for i := range e.Steps {
		s := &e.Steps[i]
		cards := s.Cards
		if s.Dependent && len(e.Costs) > 0 {
			cards = e.Costs[len(e.Costs)-1].Cards
		}
		if removes(s.Op) && cards != nil && cards.Backrow && cards.Zones&script.Field != 0 {
			return true
		}
	}
	return false
}

// isBallast reports whether a card has no attack to stop, and only adds to what the opponent's burn counts.
func (j *judge) isBallast(c engine.Card) bool {
	return j.m.shields.Has(c) && j.facingBurn() && !j.Duel.At(engine.MonsterZone, j.them).And(j.Duel.Live).Meets(j.m.fighters.Or(j.m.summonedFreely))
}

// clogged reports whether the player has more Spells and Traps worth playing than zones for them.
func (j *judge) clogged() bool {
	d := j.Duel
	waiting := d.At(engine.Hand, j.Me).Not(d.M.Monsters).Not(j.m.shields).Count()
	return waiting > d.Room(engine.SpellZone, j.Me)+d.SpentCards().And(d.Of[j.Me&1]).Count()
}

// dependsOnTime reports whether an effect could do more at another time.
func dependsOnTime(e *script.Effect) bool {
	for i := range e.Steps {
		switch s := &e.Steps[i]; {
		case s.Op == script.Draw, s.Op == script.Excavate, s.Op == script.Later:
			return s.Op == script.Draw && s.Actor == script.They
		case s.Op != script.Take || len(s.Amount) > 1 || s.Amount[0].Quantity != script.Literal:
			return true
		}
	}
	return false
}

// isBurn reports whether all that an effect does is damage to the opponent.
func isBurn(e *script.Effect) bool {
	return len(e.Steps) == 1 && e.Steps[0].Op == script.Take && e.Steps[0].Actor == script.They
}

// growsWithChain reports whether an effect is best as the last link.
func growsWithChain(e *script.Effect) bool {
	return isBurn(e) && slices.ContainsFunc(e.Steps[0].Amount, func(t script.Term) bool { return t.Quantity == script.ChainLink })
}

// burnInReach adds up the damage of the player's links, and of the cards that could follow them now.
func (j *judge) burnInReach() (total int) {
	d := j.Duel
	for i := range d.Chain[:d.Links] {
		if f := &d.Chain[i]; f.Player == j.Me && isBurn(f.Effect) {
			total += j.Amount(f.Effect.Steps[0].Amount, f)
		}
	}
	ready := d.At(engine.SpellZone, j.Me).And(d.FaceDown).Not(d.Placed).And(d.M.AnyTime).And(j.m.burns)
	for s := ready; s.Any(); s = s.Rest() {
		for _, e := range d.M.Cards[s.First()].Effects {
			if e.Kind == script.Activation && isBurn(e) {
				f := j.frameFor(s.First(), e)
				f.Number = d.Links + uint8(ready.Count())
				total += j.Amount(e.Steps[0].Amount, &f)
			}
		}
	}
	return total
}

// facingBurn reports whether the opponent has been seen to play for damage by
// effects. A burn deck takes it to be a race until it sees a monster that fights.
func (j *judge) facingBurn() bool {
	d := j.Duel
	seen := d.Of[j.them&1].Not(j.Hidden()).Not(d.M.Tokens)
	if j.m.burns.And(seen).Not(d.M.Monsters).Count() >= 1+count(j.plan != burning) {
		return true
	}
	return j.plan == burning && !seen.Meets(j.m.fighters)
}

// facingCollector reports whether the opponent's list wins by other means than damage.
func (j *judge) facingCollector() bool { return j.m.plans[j.them&1] == collecting }

// handIsForfeit reports whether one of the player's own effects will empty their hand this turn.
func (j *judge) handIsForfeit() bool {
	for _, l := range j.Duel.Pending() {
		if l.Player == j.Me && l.Left > 0 && j.m.refills.Has(l.Card) {
			return true
		}
	}
	return false
}

func (j *judge) priceSet(c engine.Card) int {
	d := j.Duel
	inUse := engine.ZonesInRow - d.Room(engine.SpellZone, j.Me)
	crowded := d.At(engine.Hand, j.Me).Count() > engine.HandLimit
	def := d.M.Cards[c]
	if j.handIsForfeit() {
		return priceSet + j.worth(c)/200
	}
	if d.At(engine.Hand, j.Me).Meets(j.m.refills) && !j.m.refills.Has(c) && inUse < engine.ZonesInRow-1 {
		// The emptier the hand, the more it is refilled.
		return 3*aCard*count(def.Is(catalog.Trap|catalog.QuickPlay)) + 1 + j.worth(c)/100
	}
	if !def.Is(catalog.Trap | catalog.QuickPlay) {
		return 2*count(crowded && inUse < 3 && !def.Is(catalog.Field)) - 1
	}
	// One zone stays free for the Spells in hand.
	limit := 4 + count(j.plan == burning && !j.m.shields.Has(c))
	if j.isBallast(c) && defends(def.Effects[0]) && def.Effects[0].When == 0 {
		return priceSet
	}
	if j.plan == burning && j.m.shields.Has(c) {
		attackers := d.At(engine.MonsterZone, j.them).Not(d.M.Tokens).Count()
		if d.At(engine.SpellZone, j.Me).And(j.m.shields).Count() >= min(attackers, 2) {
			return -1
		}
	}
	if inUse >= limit && (!crowded || inUse >= 4) {
		return -1
	}
	price := priceSet + count(def.Is(catalog.Trap)) + 2*count(j.m.burns.Has(c)) + 3*count(!j.m.shields.Has(c) && j.plan != fighting)
	if d.Live.And(j.m.endsTurn).Meets(d.Of[j.Me&1]) {
		return price + priceBattle
	}
	return price
}
