package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// part is what of an effect is being carried out.
type part uint8

const (
	costs       part = iota // and targets
	targetsOnly             // of an effect that has been copied
	resolution
)

// running is the effect whose steps are being carried out. There is only ever one.
type running struct {
	under bool // way
	frame uint8
	part  part
	step  uint8
	// actor is carrying out the step. In a step for both, the frame is each one's in turn, and then controller's again.
	actor, controller rules.Seat
	// What the step has come to so far.
	it     Set
	result int32
	// The monsters of a Summon, and its materials.
	summoned, toSummon, pool, materials Set
}

func (r *running) steps(e *script.Effect) []script.Step {
	if r.part == resolution {
		return e.Steps
	}
	return e.Costs
}

// Running returns the effect that is being carried out, and its present step.
func (d *Duel) Running() (*Frame, *script.Step) {
	r := &d.running
	f := &d.Chain[r.frame]
	return f, &r.steps(f.Effect)[r.step]
}

// Progress returns how many of the running effect's costs and steps, counted together, are behind it.
func (d *Duel) Progress() int {
	r := &d.running
	if r.part == resolution {
		return len(d.Chain[r.frame].Effect.Costs) + int(r.step)
	}
	return int(r.step)
}

// applyNow carries out a part of an effect that starts no chain.
func (d *Duel) applyNow(f Frame, what part) {
	f.begun = true
	d.Chain[unchained] = f
	d.run(unchained, what)
}

// run carries out a part of the effect in a place of the chain.
func (d *Duel) run(frame uint8, what part) { d.runFrom(frame, what, 0) }

func (d *Duel) runFrom(frame uint8, what part, step uint8) {
	r := &d.running
	r.under, r.frame, r.part, r.step = true, frame, what, step
	// Effects that call for one another would otherwise go round with no decision to count.
	d.runs++
	if d.runs >= maxRuns {
		d.abandon()
		return
	}
	d.findStep()
}

// findStep follows the branches to the next step that is to be carried out, and begins it.
func (d *Duel) findStep() {
	r := &d.running
	f := &d.Chain[r.frame]
	for steps := r.steps(f.Effect); int(r.step) < len(steps); {
		switch s := &steps[r.step]; {
		case s.Op == script.Jump, s.Op == script.If && !d.holds(s.If, f):
			r.step = s.Else
		case s.Op == script.Either && !d.possible(f, &steps[r.step+1]):
			r.step = s.Else
		case s.Op == script.Either:
			d.then((*Duel).takeBranch)
			d.confirm(f.Player, EitherStep)
			return
		case s.Op == script.If, s.Joint.NeedsLast() && f.Result == 0, r.part == targetsOnly && s.Op != script.Target:
			r.step++
		case !d.worthStarting(f, s):
			f.Result = 0
			r.step++
		case s.May:
			d.then((*Duel).takeOption)
			d.confirm(d.Actor(f, s), OptionalStep)
			return
		case !d.beginStep(f, s):
			return
		default:
			d.endStep(f, s)
			if d.Over {
				return
			}
			steps = r.steps(f.Effect)
		}
	}
	r.under = false
}

func (d *Duel) takeBranch() {
	if _, s := d.Running(); d.agreed() {
		d.running.step++
	} else {
		d.running.step = s.Else
	}
	d.findStep()
}

func (d *Duel) takeOption() {
	f, s := d.Running()
	if d.agreed() {
		if d.beginStep(f, s) {
			d.afterStep()
		}
		return
	}
	f.Result = 0
	d.running.step++
	d.findStep()
}

// worthStarting: a step that would do nothing is not offered, and makes nothing miss its timing.
func (d *Duel) worthStarting(f *Frame, s *script.Step) bool {
	switch {
	case s.May:
		return d.possible(f, s)
	case !s.Joint.IsLater(), s.Actor == script.Both:
		return true
	case s.Op.OnCards():
		return d.match(s.Cards, f).Any()
	}
	return s.Amount == nil || d.amount(s.Amount, f) > 0
}

// Actor returns who carries out a step that is not for both players.
func (d *Duel) Actor(f *Frame, s *script.Step) rules.Seat {
	switch s.Actor {
	case script.They:
		return f.Player.Other()
	case script.TurnPlayer:
		return d.Player
	default:
		return f.Player
	}
}

// beginStep reports whether the step is already done, and is the caller's to end.
func (d *Duel) beginStep(f *Frame, s *script.Step) (done bool) {
	r := &d.running
	if s.Joint.IsLater() {
		d.advance()
	}
	r.it, r.result, r.controller = Set{}, 0, f.Player
	d.then((*Duel).afterStep)
	depth := d.depth
	if s.Actor == script.Both {
		f.Player = d.Player
		d.then((*Duel).stepForOpponent)
	}
	d.perform(f, s)
	return d.isNext(depth)
}

func (d *Duel) stepForOpponent() {
	f, s := d.Running()
	f.Player = d.Player.Other()
	d.perform(f, s)
}

func (d *Duel) afterStep() {
	d.endStep(d.Running())
	if !d.Over {
		d.findStep()
	}
}

func (d *Duel) endStep(f *Frame, s *script.Step) {
	r := &d.running
	f.Player, f.Result = r.controller, r.result
	if s.Op.OnCards() {
		f.It = r.it
	}
	if s.Op.Summons() {
		d.completeSummon(s.Op, r.it)
	}
	r.step++
	if s.Op == script.CopyAnswered {
		f.Effect, r.part, r.step = d.Answering(f).Effect, targetsOnly, 0
	}
	d.checkLosses()
}

// actedOn notes the cards that the running step has worked on.
func (d *Duel) actedOn(cards Set) {
	d.running.it = d.running.it.Or(cards)
	d.running.result += int32(cards.Count())
}

func (d *Duel) perform(f *Frame, s *script.Step) {
	p := d.Actor(f, s)
	d.running.actor = p
	if !s.Op.OnCards() {
		d.actOnDuel(f, s, p, d.amount(s.Amount, f))
		return
	}
	if s.Cards.Zones&script.Deck != 0 && (d.M.searchesAreVerified || s.Op == script.ExcavateUntil) && d.running.part == resolution {
		d.verifySearch(f, s)
	}
	pool := d.Pool(f, s, p)
	// What is done to an immune card comes to nothing, though it can be chosen for it. A cost is no effect.
	if d.running.part == resolution && (s.Pick == script.Every || s.Op == script.FusionSummon) && s.Op != script.Attach && s.Op != script.Keep {
		pool = d.reached(pool, f)
	}
	if d.running.part == resolution && s.Pick != script.Every && d.isGraveyardShut(p) && s.Op != script.Quiz {
		pool = pool.Not(d.In[Graveyard])
	}
	switch {
	case !pool.Any():
	case s.Op == script.Quiz:
		d.quiz(p, pool)
	case s.Op == script.FusionSummon:
		d.fusionSummon(s, pool)
	case s.Op == script.SynchroMaterials:
		d.tune(pool)
	case s.Pick == script.Every && s.Op != script.RemoveCounters && !pool.Meets(d.In[MainDeck]):
		d.Picked = pool
		d.actOn(f, s)
	default:
		d.pickFrom(pool, f, s, p)
	}
}

// Bounds returns the least and the most cards that a step picks.
func (f *Frame) Bounds(s *script.Step) (least, most int) {
	least, most = int(s.Min), int(s.Max)
	if s.Pick == script.AsMany {
		return int(f.Result), int(f.Result)
	}
	if s.Min == script.AsNoted {
		least = int(f.Noted)
	}
	if s.Max == script.AsNoted {
		most = int(f.Noted)
	}
	return min(least, most), most
}

// pickFrom settles which cards of its pool the running step acts on, and acts on them.
func (d *Duel) pickFrom(pool Set, f *Frame, s *script.Step, p rules.Seat) {
	least, most := f.Bounds(s)
	if s.Pick == script.Top {
		d.Picked = d.takeTop(d.Cards[pool.First()].Owner, most)
		d.actOn(f, s)
		return
	}
	// A Deck that was searched is shuffled.
	if searched := pool.And(d.In[MainDeck]); searched.Any() && s.Op != script.ExcavateUntil && s.Op != script.AllowSummon {
		for _, owner := range d.inTurnOrder() {
			if searched.Meets(d.Of[owner&1]) {
				d.shuffle(owner)
			}
		}
	}
	switch {
	case s.Op == script.RemoveCounters:
		least, most = 1, 1
	case s.Pick == script.Every:
		d.Picked = pool
		d.actOn(f, s)
		return
	case s.Pick == script.Random:
		d.Picked = d.randomCards(pool, most)
		d.actOn(f, s)
		return
	case s.Op == script.Summon:
		// It Summons as many as it asks for, or none.
		most = min(most, d.Room(MonsterZone, p))
		if min(most, pool.Count()) < least {
			return
		}
	}
	if d.isForced(pool, least, s.Pick == script.Different) {
		d.Picked = pool
		d.actOn(f, s)
		return
	}
	// The last cost that could make way for a Summon must.
	paying := d.running.part == costs && s.Op.Moves() && f.Effect.Summons
	makesWay := paying && !d.takesOwnMonster(f, f.Effect.Costs[d.running.step+1:])
	d.then((*Duel).actOnPicked)
	d.choose(picking{
		pool: pool, musts: d.mustsOf(p, pool, s.Op == script.Tribute, makesWay),
		by: p, about: StepCards, least: uint8(least), most: uint8(most), different: s.Pick == script.Different,
	})
}

func (d *Duel) actOnPicked() { d.actOn(d.Running()) }

// actOn carries out the running step on the cards picked.
func (d *Duel) actOn(f *Frame, s *script.Step) {
	if d.running.part == resolution && s.Pick != script.Every && s.Op != script.Choose {
		d.Picked = d.reached(d.Picked, f)
	}
	switch {
	case !d.Picked.Any():
	case s.Op == script.Summon, s.Op == script.MakeTokens:
		d.summonPicked()
	case s.Op.Destroys() && d.Picked.Meets(d.M.counterGuarded):
		d.running.pool = d.destructible(d.Picked).And(d.M.counterGuarded).And(d.Live)
		d.offerToSpare()
	default:
		d.actedOn(d.actOnCards(f, s, d.running.actor, d.Picked))
	}
}

// offerToSpare asks of each card in the running pool whether it loses a counter instead, and then destroys the rest of those picked.
func (d *Duel) offerToSpare() {
	r := &d.running
	for ; r.pool.Any(); r.pool = r.pool.Rest() {
		if state := &d.Cards[r.pool.First()]; state.Counters > 0 {
			d.then((*Duel).takeSparing)
			d.confirm(state.Side, Sparing)
			return
		}
	}
	f, s := d.Running()
	d.actedOn(d.actOnCards(f, s, r.actor, d.Picked))
}

func (d *Duel) takeSparing() {
	r := &d.running
	if d.agreed() {
		d.addCounters(r.pool.First(), -1)
		d.Picked.Remove(r.pool.First())
	}
	r.pool = r.pool.Rest()
	d.offerToSpare()
}

func (d *Duel) randomCards(pool Set, n int) (cards Set) {
	for ; n > 0 && pool.Any(); n-- {
		c := pool.Nth(d.coins.Below(pool.Count()))
		cards.Add(c)
		pool.Remove(c)
	}
	return cards
}

// quiz has p name the card of a pool that has been there longest.
func (d *Duel) quiz(p rules.Seat, pool Set) {
	d.running.pool = pool
	d.offerNames(pool)
	d.then((*Duel).takeGuess)
	d.ask(p, StepCards)
}

func (d *Duel) offerNames(cards Set) {
	for ; cards.Any(); cards = cards.Not(d.M.Twins[cards.First()]) {
		d.offer(Pick, cards.First(), 0)
	}
}

func (d *Duel) takeGuess() {
	r, guess := &d.running, d.answer.Card
	d.say("{p} calls {c}", r.actor, guess, 0)
	r.result += int32(count(d.M.Twins[guess].Has(d.Oldest(r.pool))))
}
