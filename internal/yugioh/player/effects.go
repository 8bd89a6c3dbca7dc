package player

import (
	"cmp"
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// The pricing of an effect walks its costs and then its steps, numbered
// together, and changes nothing but its own copy of the frame.

func stepAt(e *script.Effect, i int) *script.Step {
	if i < len(e.Costs) {
		return &e.Costs[i]
	}
	return &e.Steps[i-len(e.Costs)]
}

func removes(op script.Op) bool {
	return op.Moves() || op == script.Absorb
}

// condemned returns the cards on the field that the links of the chain will remove.
func (j *judge) condemned() (cards engine.Set) {
	d := j.Duel
	if d.About != engine.Response && d.About != engine.TriggerOrder {
		return cards
	}
	for i := range d.Chain[:d.Links] {
		f := &d.Chain[i]
		for k := range f.Effect.Steps {
			if s := &f.Effect.Steps[k]; removes(s.Op) && s.Pick == script.Every {
				cards = cards.Or(j.Match(s.Cards, f))
			}
		}
	}
	return cards.And(d.Field())
}

// appraise prices an effect of either player's from its i-th step on.
func (j *judge) appraise(f engine.Frame, i int) (price int) {
	e := f.Effect
	for ; i < len(e.Costs)+len(e.Steps); i++ {
		s := stepAt(e, i)
		switch {
		case s.Op == script.Jump, s.Op == script.If && !j.Holds(s.If, &f):
			i = len(e.Costs) + int(s.Else) - 1
		case s.Op >= script.If, s.Joint.NeedsLast() && f.Result == 0:
		case s.Op >= script.ChooseNumber && s.Op <= script.DeclareName:
			return price + j.bestDeclaration(f, i)
		case s.Op == script.Choose && s.Actor == script.Both:
			return price + j.exchange()
		case s.Op == script.RollOff:
			return price
		case s.Op.OnCards() && s.Pick >= script.Chosen && s.Pick <= script.AsMany:
			return price + j.bestPicks(f, i) + j.theirShare(&f, s)
		case s.Actor == script.Both:
			other := f
			other.Player = f.Player.Other()
			price += j.step(&f, s, f.Player) + j.step(&other, s, other.Player)
			f.It, f.Result = f.It.Or(other.It), f.Result+other.Result
		default:
			price += j.step(&f, s, j.Duel.Actor(&f, s))
		}
	}
	return price
}

// candidates returns the cards that a step is known to be able to take.
func (j *judge) candidates(f *engine.Frame, s *script.Step, p rules.Seat) engine.Set {
	cards := j.Match(s.Cards, f)
	if f.Effect.Kind == script.Activation && s.Cards.Zones&script.Hand != 0 {
		cards.Remove(f.Card)
	}
	if s.Op == script.Summon || s.Op == script.Target && s.Serves != nil && s.Serves.Op == script.Summon {
		s = cmp.Or(s.Serves, s)
		return j.Able(s, cards, f, p)
	}
	return cards
}

// withPick prices the rest of an effect if its i-th step takes one card, or none.
func (j *judge) withPick(f engine.Frame, i int, c engine.Card) int {
	s := stepAt(f.Effect, i)
	f.It, f.Result = engine.Only[c], int32(count(c != engine.NoCard))
	if c == engine.NoCard {
		return j.appraise(f, i+1)
	}
	if s.Op == script.Target || s.Op == script.Reveal {
		f.Targets = engine.Only[c]
	}
	if s.Op == script.Tribute && j.Face(c) != nil {
		j.Duel.NoteTribute(&f, c)
	}
	price := j.benefit(s.Op, c, &f) + j.appraise(f, i+1)
	if removes(s.Op) {
		price += j.opening(f.It, false)
	}
	return price
}

// bestPicks prices the rest of an effect if the player who picks at its i-th step picks well.
func (j *judge) bestPicks(f engine.Frame, i int) int {
	s := stepAt(f.Effect, i)
	p := j.Duel.Actor(&f, s)
	least, most := f.Bounds(s)
	sign := j.signOf(p)
	base := j.withPick(f, i, engine.NoCard)
	var gains [engine.MaxMain]int
	n := 0
	for pool := j.candidates(&f, s, p); pool.Any() && n < len(gains); {
		c := pool.First()
		alike := engine.Only[c]
		if z := j.Duel.Cards[c].Zone; !z.OnField() && j.Face(c) != nil {
			alike = pool.And(j.Duel.M.Twins[c]).And(j.Duel.At(z, j.Duel.Cards[c].Side)).Not(j.Hidden())
		}
		gain := sign * (j.withPick(f, i, c) - base)
		for range min(alike.Count(), len(gains)-n) {
			gains[n] = gain
			n++
		}
		pool = pool.Not(alike)
	}
	slices.Sort(gains[:n])
	for k := 0; k < most; k++ {
		switch {
		case k < n && (k < least || gains[n-1-k] > 0):
			base += sign * gains[n-1-k]
		case k < least && s.Cards.Zones&(script.Hand|script.Deck) != 0:
			base += j.unseen(&f, s)
		}
	}
	return base
}

// theirShare roughly prices the opponent's half of a step in which both players pick.
func (j *judge) theirShare(f *engine.Frame, s *script.Step) int {
	switch {
	case s.Actor != script.Both:
		return 0
	case s.Op == script.Discard, s.Op == script.Send:
		return j.signOf(f.Player) * aCard * 2 / 3
	}
	return -j.signOf(f.Player) * aCard
}

// exchange prices each player's giving the other the monster that they can best spare.
func (j *judge) exchange() int {
	least := func(p rules.Seat) int {
		worth := aWin
		for s := j.Duel.At(engine.MonsterZone, p); s.Any(); s = s.Rest() {
			worth = min(worth, j.keepWorth(s.First()))
		}
		return worth
	}
	return 2 * (least(j.them) - least(j.Me))
}

// unseen prices a step's taking a card that is hidden, or has yet to be drawn.
func (j *judge) unseen(f *engine.Frame, s *script.Step) int {
	owner := f.Player ^ rules.Seat(count(s.Cards.Side == script.Theirs))
	switch {
	case s.Op == script.AddToHand, s.Op == script.Summon:
		return -aCard * count(owner != j.Me)
	case s.Op == script.Discard && owner == j.Me:
		return -aCard * 2 / 3
	case s.Cards.Zones == script.Hand && owner != j.Me && s.Cards.ReadsFace():
		return aCard
	}
	return 0
}

// step prices a step in which nothing is chosen.
func (j *judge) step(f *engine.Frame, s *script.Step, p rules.Seat) (price int) {
	if !s.Op.OnCards() || s.Op == script.MakeTokens || s.Op == script.RemoveCounters {
		n := j.Amount(s.Amount, f)
		f.Result = int32(max(n, count(s.Amount == nil)))
		return j.onDuel(f, s, p, n)
	}
	cards := j.candidates(f, s, p)
	switch {
	case s.Op == script.Excavate, s.Op == script.ExcavateUntil:
		return j.draws(p, 1) * 11 / 10
	case s.Op == script.Peek:
		return 100 * j.signOf(p)
	case s.Op == script.FusionSummon:
		return aCard * (1 + 3*count(s.Banishes)) / 2 * j.signOf(p)
	case s.Op == script.SynchroMaterials:
		return -j.cheapestLoss(j.Duel.SynchroOptions(f.Card, cards, engine.Set{}), 1+int(j.Duel.M.Cards[f.Card].LeastNonTuners))
	case s.Op == script.AllowSummon:
		return 0
	case s.Op == script.Keep:
		f.Targets = f.Targets.Or(cards)
	case s.Op == script.BoostCalculation:
		return j.battle(j.Duel.Attacker, j.Duel.Defender, j.Amount(s.Amount, f)) - j.battle(j.Duel.Attacker, j.Duel.Defender, 0)
	case s.Pick == script.Top:
		_, n := f.Bounds(s)
		return j.fromTop(f, cards, n)
	}
	if removes(s.Op) {
		cards = cards.Not(j.leaving)
	}
	if f.Effect.Kind != script.Procedure && !s.IsCost {
		cards = cards.Not(j.Duel.ImmuneTo(f))
	}
	f.It, f.Result = cards, int32(cards.Count())
	for rest := cards; rest.Any(); rest = rest.Rest() {
		price += j.benefit(s.Op, rest.First(), f) + j.alteration(s, rest.First(), f)
	}
	if removes(s.Op) || s.Op == script.Borrow || s.Op == script.Attach && j.Duel.M.Gives[script.Stolen].Has(f.Card) {
		price += j.opening(cards, !removes(s.Op))
	}
	if s.Pick == script.Random && cards.Any() {
		return price / cards.Count()
	}
	return price
}

// fromTop prices the loss of a Deck's top cards. The first few of one's own stand in for them.
func (j *judge) fromTop(f *engine.Frame, pile engine.Set, n int) int {
	f.It, f.Result = engine.Set{}, int32(n)
	if !pile.Any() || j.sign(pile.First()) < 0 {
		return 30 * n
	}
	for rest := pile; rest.Any() && f.It.Count() < n; rest = rest.Rest() {
		f.It.Add(rest.First())
	}
	if pile.Count()-n < 8 && j.plan != collecting || pile.Count()-n < 4 {
		return -aWin
	}
	return -30 * n
}

func (j *judge) onDuel(f *engine.Frame, s *script.Step, p rules.Seat, n int) int {
	d, sign := j.Duel, j.signOf(p)
	switch s.Op {
	case script.Draw:
		return j.draws(p, n)
	case script.Take:
		return j.damage(p, n)
	case script.Pay, script.Lose:
		return j.lifeLost(p, n)
	case script.Gain:
		return j.lifeGained(p, n)
	case script.Note:
		f.Noted = int32(n)
	case script.Remember:
		return sign * min(n, 3000) * 3 / 4 // a wall that high
	case script.Win:
		return sign * 6 * aCard * count(!j.isCountingDown())
	case script.CopyAnswered:
		if link := d.Answering(f); link != nil {
			return j.appraise(*link, len(link.Effect.Costs))
		}
	case script.AddCounter:
		return 150 * sign
	case script.RemoveCounters:
		return -150 * sign
	case script.Toss:
		f.Result = int32(n+1) / 2
	case script.MakeTokens:
		return j.tokens(f, p, n)
	case script.Impose:
		return j.imposition(s.Traits, p)
	case script.SkipDrawPhases:
		return -sign * max(n-int(d.Side(p).SkippedDraws), 0) * skippedDraw
	case script.GiveUpDraw:
		// With a full hand, what it fetches would be discarded, turn after turn.
		return -sign * aCard * (1 + count(d.At(engine.Hand, p).Count() >= engine.HandLimit))
	case script.NegateActivation, script.NegateEffect:
		return j.negation(f)
	case script.NegateAttack:
		return j.threat()
	case script.EndBattlePhase:
		return j.laterThreat() + j.threat()*count(f.Effect.Steps[0].Op != script.NegateAttack) - 400
	case script.EndTurn:
		return j.endingTurn()
	case script.Later:
		later := engine.Frame{Effect: s.Later, Card: f.Card, Player: f.Player, Host: engine.NoCard}
		if s.Later.Keeps != nil {
			later.Targets = j.Match(s.Later.Keeps, f).Not(engine.Only[f.Card])
		}
		return j.appraise(later, 0) / (2 + 8*count(j.m.refills.Has(f.Card))) // a refilled hand is played out first
	default:
	}
	return 0
}

// isCountingDown reports whether the player already has an effect that will win in time.
func (j *judge) isCountingDown() bool {
	return slices.ContainsFunc(j.Duel.Pending(), func(l engine.Delayed) bool {
		return l.Player == j.Me && l.Effect.Steps[0].Op == script.Win
	})
}

// endingTurn puts off an effect that ends the turn until the Traps in hand are Set.
func (j *judge) endingTurn() int {
	if j.nested {
		return 0
	}
	for s := j.Duel.Settable(j.Me, j.Duel.At(engine.Hand, j.Me)); s.Any(); s = s.Rest() {
		if j.priceSet(s.First()) > 0 {
			return -aWin
		}
	}
	return 0
}

// negation prices stopping the link before an effect's.
func (j *judge) negation(f *engine.Frame) int {
	if j.nested || f.Number < 2 {
		return aCard * j.signOf(f.Player)
	}
	link, leaving := j.Duel.Chain[f.Number-2], j.leaving
	if link.Player == j.Me {
		return -aWin
	}
	j.nested, j.leaving = true, engine.Set{}
	price := -j.appraise(link, len(link.Effect.Costs))
	j.nested, j.leaving = false, leaving
	return price
}

func (j *judge) tokens(f *engine.Frame, to rules.Seat, n int) int {
	d := j.Duel
	switch {
	case to != j.Me:
		return countedToken * n * count(j.plan == burning)
	case d.Direct && j.underAttack():
		return blockingToken*n + j.threat() + j.laterThreat()/2
	case d.Player != j.Me && d.Phase == engine.EndPhase && d.At(engine.Hand, j.Me).Meets(j.m.upgrades):
		return fodderToken * n
	case j.leaving.Has(f.Card), d.Player != j.Me && d.Phase == engine.EndPhase && !d.At(engine.MonsterZone, j.Me).Any():
		return spareToken * n
	}
	return 0
}

func (j *judge) imposition(traits script.PlayerTraits, on rules.Seat) int {
	switch {
	case on == j.Me && traits.Has(script.TakesNoBattleDamage):
		return count(j.underAttack() && j.aftermath(j.Duel.Attacker) == 0) * (j.threat() + j.laterThreat())
	case on == j.Me && traits.Has(script.ReflectsBattleDamage):
		return 2 * j.threat() * count(j.Duel.Direct)
	case on != j.Me && (traits.Has(script.CannotDeclareAttack) || traits.Has(script.NoDirectAttacks)):
		return j.laterThreat()
	case traits.Has(script.TrapsNegated), traits.Has(script.CannotUseCards):
		// It clears the way for an attack.
		return 500 * j.Duel.At(engine.SpellZone, j.them).And(j.Duel.FaceDown).Count() *
			count(on != j.Me && j.Duel.Player == j.Me && j.Duel.Phase <= engine.BattlePhase && j.Duel.ReadyToAttack(j.Me).Any())
	case traits.Has(script.TakesNoDamage):
		return j.signOf(on) * 200
	case traits.Has(script.CannotDraw):
		return -j.signOf(on) * aCard
	}
	return -j.signOf(on) * 100
}
