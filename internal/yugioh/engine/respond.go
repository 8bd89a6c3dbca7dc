package engine

import "github.com/tcgsim/tcgsim/rules"

// window is the state of a stretch in which the players may start chains.
type window struct {
	// chained is whether there has been a chain since it opened. Once it is shut, only triggers start one.
	chained, shut bool
	passes        uint8 // in a row, on the chain
	resolving     uint8 // links of the chain are left
	// batch is how many of the waiting triggers belong to the chain being built, and group which of the four kinds is next.
	batch, group uint8
}

// advance starts a new moment: it is too late to answer what went before.
func (d *Duel) advance() {
	d.moment++
	d.recent, d.justActed = 0, false
}

// respond follows any action: triggers go on a chain, or else the turn player and
// then the opponent may start one. It goes on until both pass.
func (d *Duel) respond() {
	d.chained, d.shut = false, false
	d.openWindow()
}

// respondBefore is respond and then a stage, which it goes straight to if it can.
func (d *Duel) respondBefore(next stage) {
	if d.isQuiet() && !d.Over {
		d.recent = 0
		next(d)
		return
	}
	d.then(next)
	d.respond()
}

// triggersOnly plays out the chains that triggers start, where nothing else may start one.
func (d *Duel) triggersOnly() {
	d.chained, d.shut = false, true
	d.openWindow()
}

func (d *Duel) openWindow() {
	if !d.settle((*Duel).openWindow) {
		return
	}
	if d.triggers > 0 {
		d.then((*Duel).afterTriggers)
		d.chainTriggers()
		return
	}
	d.turnPlayerResponds()
}

func (d *Duel) afterTriggers() {
	if d.Links > 0 {
		d.playChain()
	} else {
		d.turnPlayerResponds()
	}
}

func (d *Duel) turnPlayerResponds() {
	if d.shut {
		d.recent = 0
		return
	}
	cards, p := d.responders(), d.Player
	own, how := cards, inResponse
	if d.justActed && d.M.ignitionPriority && (d.Phase == MainPhase1 || d.Phase == MainPhase2) {
		own, how = cards.Or(d.igniters(p)), withPriority
	}
	if !own.Any() {
		d.recent = 0
		return
	}
	if !d.chance(p, own, how, (*Duel).opponentResponds) && !d.chance(p.Other(), cards, inResponse, (*Duel).closeWindow) {
		d.recent = 0
	}
}

// igniters returns p's monsters that might have an Ignition Effect to use.
func (d *Duel) igniters(p rules.Seat) Set {
	m := d.M
	monsters := m.Monsters.Not(d.In[SpellZone])
	return d.slow.And(d.Of[p&1]).And(monsters).And(d.Live.And(m.Igniters).Or(m.igniteOffField)).Not(d.FaceDown).Not(d.stuck)
}

func (d *Duel) opponentResponds() {
	if d.Links > 0 || !d.chance(d.Player.Other(), d.responders(), inResponse, (*Duel).closeWindow) {
		d.closeWindow()
	}
}

func (d *Duel) closeWindow() {
	if d.Links > 0 {
		d.playChain()
	} else {
		d.recent = 0
	}
}

func (d *Duel) playChain() {
	d.chained = true
	d.shut = d.shut || d.M.finerDamageStep && d.Timing >= beforeDamage
	d.then((*Duel).openWindow)
	d.finishChain()
}

// oneChain lets either player start a chain, and no other after it. Triggers wait.
func (d *Duel) oneChain() {
	if !d.chance(d.Player, d.responders(), inResponse, (*Duel).oneChainByOpponent) {
		d.oneChainByOpponent()
	}
}

func (d *Duel) oneChainByOpponent() {
	if d.Links > 0 || !d.chance(d.Player.Other(), d.responders(), inResponse, (*Duel).finishChain) {
		d.finishChain()
	}
}

// chance asks p whether to activate an effect of some cards, if they have one, and reports whether it did ask.
// If so, next follows their answer and the activation.
func (d *Duel) chance(p rules.Seat, cards Set, how occasion, next stage) (asked bool) {
	cards = cards.And(d.Of[p&1].Or(d.M.shared))
	return cards.Any() && d.askToChain(p, cards, how, next)
}

func (d *Duel) askToChain(p rules.Seat, cards Set, how occasion, next stage) (asked bool) {
	if d.Links == maxLinks {
		return false
	}
	d.offer(Pass, NoCard, 0)
	if d.watch == nil {
		d.shortlistEffects(p, cards, how, d.isCalm(p))
	} else {
		d.offerEffects(p, cards, how)
	}
	if d.offered == 1 {
		d.offered = 0
		return false
	}
	d.then(next)
	d.then((*Duel).takeResponse)
	d.ask(p, Response)
	return true
}

func (d *Duel) takeResponse() {
	if d.answer.Verb != Pass {
		d.activateChoice(d.chooser, d.answer)
	}
}
