package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// keeper returns who controls a monster, apart from a loan for the turn: the
// player of the last card to steal it since its holder got it, or else its holder.
func (d *Duel) keeper(c Card) rules.Seat {
	p, latest := d.Cards[c].holder, d.Cards[c].heldSince
	for s := d.Sources(script.Stolen); s.Any(); s = s.Rest() {
		if thief := &d.Cards[s.First()]; thief.since > latest && d.grantedBy(Only[s.First()], script.Stolen).Has(c) {
			p, latest = thief.Side, thief.since
		}
	}
	return p
}

// settleControls settles the control of each monster that has been taken, or should be.
func (d *Duel) settleControls() {
	if d.isTheftSettled() {
		return
	}
	for s := d.Displaced.Or(d.Having(script.Stolen)); s.Any(); s = s.Rest() {
		d.settleControl(s.First())
	}
}

// settleControl moves a monster to the player who should control it. With no zone for it there, it is destroyed.
func (d *Duel) settleControl(c Card) {
	state := &d.Cards[c]
	if d.Having(script.ControlLocked).Has(c) {
		d.hold(c, state.Side)
	}
	p, borrowed := d.keeper(c), state.Marks&script.Borrowed != 0
	if borrowed {
		p = state.borrower
	}
	d.Displaced.Remove(c)
	if borrowed || p != state.holder {
		d.Displaced.Add(c)
	}
	switch {
	case p == state.Side:
	case d.Room(MonsterZone, p) == 0:
		d.say("{p} has no zone for {c}", p, c, 0)
		d.move(Only[c], Graveyard, destroyed)
	default:
		d.handOver(c)
	}
}

// hold makes a monster p's for good, whatever took it before.
func (d *Duel) hold(c Card, p rules.Seat) {
	state := &d.Cards[c]
	state.holder, state.heldSince = p, d.clock
	state.Marks &^= script.Borrowed
	d.Displaced.Remove(c)
}

// handOver moves a monster to the other side of the field.
func (d *Duel) handOver(c Card) {
	state := &d.Cards[c]
	p := state.Side.Other()
	d.say("{p} takes control of {c}", p, c, 0)
	d.leaveSide(c)
	d.show(Only[c], state.Side)
	d.Of[state.Side&1].Remove(c)
	d.Of[p&1].Add(c)
	d.Side(p).comings++
	d.Side(p).filled[MonsterZone]++
	d.memory = memory{}
	state.Side = p
	d.unsettled = true
}

// swap has the players exchange a monster each, or nothing.
func (d *Duel) swap(pair Set) Set {
	if !pair.Meets(d.Of[rules.A]) || !pair.Meets(d.Of[rules.B]) {
		return Set{}
	}
	for s := pair; s.Any(); s = s.Rest() {
		d.handOver(s.First())
		d.hold(s.First(), d.Cards[s.First()].Side)
	}
	return pair
}
