package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// phaseEvents last for a while: their triggers are used one to a chain, at any point.
const phaseEvents script.Events = 1<<script.Standby | 1<<script.BattlePhaseEnds | 1<<script.EndPhase

// raise says that something has happened to some cards.
func (d *Duel) raise(ev script.Event, cards Set) {
	if (d.M.heard|d.awaited)>>ev&1 != 0 {
		d.notify(ev, cards)
	}
}

// announce says that a point of the turn has come. What needs no chain applies when the duel is next settled.
func (d *Duel) announce(ev script.Event) {
	if (d.M.heard|d.awaited)>>ev&1 != 0 {
		d.notify(ev, Set{})
	}
}

// listeners returns the cards that may answer an event that does not happen to them.
func (d *Duel) listeners(ev script.Event) Set {
	m := d.M
	return d.Live.And(m.Watches[ev]).Or(d.In[Hand].And(m.hearsInHand[ev])).Or(d.In[Graveyard].Or(d.In[Banishment]).And(m.hears[ev]))
}

func (d *Duel) notify(ev script.Event, cards Set) {
	if ev < script.DamageCalculation && !cards.Any() {
		return
	}
	if (script.Answerable & d.M.answered).Has(ev) {
		if !d.recent.Has(ev) {
			d.subjects[ev] = Set{}
		}
		d.recent |= 1 << ev
		d.subjects[ev] = d.subjects[ev].Or(cards)
	}
	s := cards.And(d.M.Feels[ev])
	if d.M.watched.Has(ev) {
		s = s.Or(d.listeners(ev))
	}
	if s.Any() {
		d.tell(s, ev, cards)
	}
	if d.awaited.Has(ev) {
		d.wake(ev, cards)
	}
}

// tell has some cards' effects hear of an event.
func (d *Duel) tell(s Set, ev script.Event, cards Set) {
	if ev == script.Resolved {
		s = s.Not(d.latecomers(s.Not(cards), &d.Chain[d.resolving]))
	}
	for ; s.Any(); s = s.Rest() {
		c := s.First()
		for _, e := range d.M.Cards[c].Effects {
			if e.When.Has(ev) && (e.Kind == script.Instant || e.Kind == script.Trigger && !phaseEvents.Has(ev)) && d.isListening(c, e) {
				d.hear(c, e, ev, cards)
			}
		}
	}
}

func (d *Duel) isListening(c Card, e *script.Effect) bool {
	z := d.Cards[c].Zone
	switch {
	case e.From != 0 && e.From&z.bit() == 0:
		return false
	case !z.OnField():
		return !d.FaceDown.Has(c) && (e.Kind == script.Trigger && e.When&phaseEvents == 0 || !d.muted.Has(c))
	case z == SpellZone && e.Kind == script.Trigger && e.When == 1<<script.LeavesField:
		return !d.FaceDown.Has(c) // it is a monster again by the time that this activates
	case !d.Live.Has(c), d.Doomed.Has(c) && !e.AboutItself():
		return false
	case e.From == 0 && z == SpellZone && d.M.Monsters.holds(c):
		return false // it is only an Equip Card
	}
	// A negated trigger still starts a chain.
	return e.Kind == script.Trigger || e.EvenIfNegated || !d.isSilenced(c)
}

func (d *Duel) isSilenced(c Card) bool {
	stunned := d.imposedOnEither.Has(script.TrapsNegated) && d.M.traps.holds(c)
	return stunned || d.muted.Or(d.Having(script.Negated)).Has(c)
}

// hear keeps an effect for later if the event is the one that it waits for.
func (d *Duel) hear(c Card, e *script.Effect, ev script.Event, cards Set) {
	f := d.NewFrame(d.Cards[c].Side, c, e)
	if !d.concerns(&f, cards) {
		return
	}
	f.event = ev
	if ev == script.Summoned {
		f.event = d.kindOfSummon()
	}
	if e.Kind == script.Instant {
		d.enqueue(&d.queue, &d.instants, &f)
		return
	}
	if ev == script.LeavesField && e.AboutItself() {
		f.Player, f.from = d.Cards[c].Owner, MonsterZone
	}
	if e.Optional || ev != script.Summoned && ev != script.SpecialSummoned || !d.joinWaiting(&f) {
		d.enqueue(&d.Waiting, &d.triggers, &f)
	}
}

// joinWaiting adds a trigger's subjects to an earlier use that is due to go on a chain, and reports whether there was one.
// A card that answers every Summon does so once for all those of a chain.
func (d *Duel) joinWaiting(f *Frame) bool {
	for i := range d.Waiting[:d.triggers] {
		if earlier := &d.Waiting[i]; earlier.Card == f.Card && earlier.Effect == f.Effect && earlier.here && d.holds(f.Effect.If, earlier) {
			earlier.Subjects = earlier.Subjects.Or(f.Subjects)
			return true
		}
	}
	return false
}

// kindOfSummon returns the event of the Summon that has just been made.
func (d *Duel) kindOfSummon() script.Event {
	switch {
	case d.running.under, d.summon.Verb == SpecialSummon:
		return script.SpecialSummoned
	case d.summon.Verb == FlipSummon:
		return script.FlipSummoned
	}
	return script.NormalSummoned
}

func (d *Duel) concerns(f *Frame, cards Set) bool {
	if f.Effect.Subject == nil {
		return true
	}
	f.Subjects = cards.And(d.match(f.Effect.Subject, f))
	f.Noted = int32(f.Subjects.Count())
	return f.Noted > 0
}

func (d *Duel) enqueue(list *[maxWaiting]Frame, n *uint8, f *Frame) {
	if *n == maxWaiting {
		d.abandon()
		return
	}
	list[*n] = *f
	*n++
	d.unsettled = true
}

func dequeue(list *[maxWaiting]Frame, n *uint8, i int) {
	copy(list[i:], list[i+1:*n])
	*n--
}

// settle does all that happens without a chain, after an action or a chain link, and
// reports whether that is done. If not, an effect is under way, and again follows it.
func (d *Duel) settle(again stage) (done bool) { return !d.unsettled || d.settleAll(again) }

// settleUp is settle, where nothing else is left to do.
func (d *Duel) settleUp() { d.settle((*Duel).settleUp) }

func (d *Duel) settleAll(again stage) (done bool) {
	for d.unsettled && !d.Over {
		d.unsettled = false
		if d.In[Hand].Meets(d.M.winners) {
			d.finish(d.holdsWin(rules.B), d.holdsWin(rules.A), byExodia)
		}
		if d.Attached.Or(d.Displaced).Any() || d.given != 0 || d.decreed != 0 || d.Seats[0].upsideDown {
			d.adjust()
		}
		if d.unordered.Any() && !d.Over && d.askOrder(again) {
			return false
		}
		if d.instants == 0 || d.Over {
			continue
		}
		f := d.queue[0]
		dequeue(&d.queue, &d.instants, 0)
		d.unsettled = true
		if f.Effect.Kind == script.Delayed || d.holds(f.Effect.If, &f) {
			d.say("{c} applies", f.Player, f.Card, 0)
			d.then(again)
			d.applyNow(f, resolution)
			return false
		}
	}
	return !d.Over
}

// chainTriggers starts a chain with the waiting triggers: mandatory before
// optional, and of each the turn player's first. Triggers that their costs set
// off wait for the next chain.
func (d *Duel) chainTriggers() {
	d.batch, d.group = d.triggers, 0
	d.nextTrigger()
}

func (d *Duel) nextTrigger() {
	for ; d.group < 4 && d.batch > 0; d.group++ {
		p, optional := d.inTurnOrder()[d.group&1], d.group >= 2
		if d.offerTriggers(p, optional) {
			d.then((*Duel).takeTrigger)
			d.ask(p, TriggerOrder)
			return
		}
	}
	d.triggers = uint8(copy(d.Waiting[:], d.Waiting[d.batch:d.triggers]))
}

func (d *Duel) takeTrigger() {
	d.then((*Duel).nextTrigger)
	if d.answer.Verb == Pass {
		d.group++
		return
	}
	d.Chain[d.Links] = d.Waiting[d.answer.Other]
	dequeue(&d.Waiting, &d.triggers, int(d.answer.Other))
	d.batch--
	d.activate()
}

// offerTriggers reports whether p has any triggers of the batch to use.
func (d *Duel) offerTriggers(p rules.Seat, optional bool) bool {
	earliest := uint32(0)
	for i := range d.Waiting[:d.batch] {
		f := &d.Waiting[i]
		if f.Player != p || f.Effect.Optional != optional || d.Links == maxLinks || !d.canTrigger(f) {
			continue
		}
		if d.offered == 0 {
			earliest = f.moment
			d.offerIf(optional, Pass, NoCard, 0)
		}
		if !d.M.earliestTriggerFirst || optional || f.moment == earliest {
			d.offerChoice(Choice{Activate, f.Card, Card(i), f.Effect.Index})
		}
	}
	return d.offered > 0
}

func (d *Duel) canTrigger(f *Frame) bool {
	const leaving = 1<<script.Destroyed | 1<<script.LeavesField
	e, follows := f.Effect, d.M.triggersFollowCards
	z := d.Cards[f.Card].Zone
	switch {
	case f.cancelled, e.Optional && e.PastHandLimit != (d.Timing == pastHandLimit):
		return false
	case e.Optional && !e.Patient && f.moment != d.moment:
		return false // it has missed its timing
	case !f.here && e.When&leaving == 0 && (!follows || !e.AboutItself()):
		return false // since 2020 a card that has moved on cannot trigger
	case !follows && (f.here && d.FaceDown.holds(f.Card) || z == MainDeck || z == ExtraDeck):
		return false
	}
	f.Number = d.Links + 1
	return d.permitted(f) && (!e.Optional || d.feasible(f))
}
