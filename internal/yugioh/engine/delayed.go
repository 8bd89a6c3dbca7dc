package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Delayed is an effect that waits for an event, apart from its card.
type Delayed struct {
	Effect   *script.Effect
	Card     Card
	Player   rules.Seat
	Left     uint8 // events until it applies
	lastTurn uint16
	keeps    Set
}

// Pending returns the effects that are waiting for their time. Those with none Left are done.
func (d *Duel) Pending() []Delayed { return d.delayed[:d.delays] }

// delay sets up a Delayed effect.
func (d *Duel) delay(f *Frame, e *script.Effect) {
	l := Delayed{Effect: e, Card: f.Card, Player: f.Player, Left: e.Nth, lastTurn: d.Turn + uint16(d.turnsOf(e.Lasts, f.Player))}
	if e.Keeps != nil {
		l.keeps = d.match(e.Keeps, f)
		d.supersede(&l)
	}
	if d.delays == maxDelayed {
		d.expire()
	}
	if d.delays == maxDelayed {
		d.abandon()
		return
	}
	d.delayed[d.delays] = l
	d.delays++
	d.awaited |= e.When
	d.overdue = d.overdue || d.Phase == EndPhase && e.When.Has(script.EndPhase) && e.Lasts == script.ThisTurn
}

// supersede ends the wait of an effect that has been set up anew for the same cards.
func (d *Duel) supersede(by *Delayed) {
	for i := range d.delayed[:d.delays] {
		if l := &d.delayed[i]; l.Effect == by.Effect && l.keeps == by.keeps {
			l.Left = 0
		}
	}
}

// wake queues the Delayed effects whose time has come.
func (d *Duel) wake(ev script.Event, cards Set) {
	for i := range d.delayed[:d.delays] {
		if l := &d.delayed[i]; l.Effect.When.Has(ev) {
			d.countDown(l, cards)
		}
	}
}

// wakeOverdue queues what was put off until this End Phase after it had begun.
func (d *Duel) wakeOverdue() {
	for i := range d.delayed[:d.delays] {
		if l := &d.delayed[i]; l.Effect.When.Has(script.EndPhase) && l.Effect.Lasts == script.ThisTurn {
			d.countDown(l, Set{})
		}
	}
}

func (d *Duel) countDown(l *Delayed, cards Set) {
	f := Frame{Effect: l.Effect, Card: l.Card, Player: l.Player, Host: NoCard, Targets: l.keeps}
	if l.Left == 0 || !d.concerns(&f, cards) || !d.holds(l.Effect.If, &f) {
		return
	}
	l.Left--
	if l.Left == 0 {
		d.enqueue(&d.queue, &d.instants, &f)
		l.Left = uint8(count(l.Effect.Repeats))
	}
}

// expire drops the Delayed effects that are done, out of time, or have lost the cards they kept.
func (d *Duel) expire() {
	kept := d.delayed[:0]
	d.awaited = 0
	for _, l := range d.delayed[:d.delays] {
		if l.Left > 0 && d.Turn <= l.lastTurn && (l.Effect.Keeps == nil || l.keeps.Any()) {
			kept = append(kept, l)
			d.awaited |= l.Effect.When
		}
	}
	d.delays = uint8(len(kept))
}
