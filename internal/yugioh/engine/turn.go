package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Phase is a part of a turn.
type Phase uint8

// The phases.
const (
	DrawPhase Phase = iota
	StandbyPhase
	MainPhase1
	BattlePhase
	MainPhase2
	EndPhase
)

var phaseNames = []string{"Draw Phase", "Standby Phase", "Main Phase 1", "Battle Phase", "Main Phase 2", "End Phase"}

func (p Phase) String() string { return phaseNames[p] }

// phaseState is how far a phase has come.
type phaseState struct {
	drawIsDue bool
	acted     bool // anything has been done in it
	toBattle  bool // the turn player has asked for a Battle Phase
	// cutShort ends the phase early; toEndPhase skips the rest of the turn as well.
	cutShort, toEndPhase bool
	// occasion is the event that the phase's triggers wait for, and declined the players who have passed on theirs.
	occasion script.Event
	declined [2]bool
	passed   bool // both players have passed since the last of those triggers
	onLoan   bool // the loans have yet to end, so even a mandatory trigger can wait
	overdue  bool // something was put off until the End Phase during the End Phase
}

func (d *Duel) awaitTurn() {
	if !d.rests(d.Rests != Never) {
		d.playPhases()
	}
}

// rests stops the duel before its next phase, if that is wanted, and reports whether it did.
func (d *Duel) rests(wanted bool) bool {
	if wanted || d.Over {
		d.resting = true
		d.then((*Duel).playPhases)
	}
	return d.resting
}

// playPhases begins a phase, and the next one too for as long as they pass without anything to wait for.
func (d *Duel) playPhases() {
	for {
		if !d.passesQuietly() {
			d.then((*Duel).afterPhase)
			depth := d.depth
			d.beginPhase()
			if !d.isNext(depth) {
				return
			}
		}
		if d.rests(d.finishPhase()) {
			return
		}
	}
}

func (d *Duel) afterPhase() {
	if !d.rests(d.finishPhase()) {
		d.playPhases()
	}
}

func (d *Duel) beginPhase() {
	if d.Phase == DrawPhase {
		d.beginTurn()
		return
	}
	d.sayPhase()
	switch d.Phase {
	case StandbyPhase:
		d.phaseEffects(script.Standby)
	case BattlePhase:
		d.battlePhase()
	case EndPhase:
		d.endPhase()
	default:
		d.openState()
	}
}

// finishPhase moves on to the next phase, and reports whether a rest is wanted before it.
func (d *Duel) finishPhase() (rest bool) {
	d.advance()
	d.Seats[0].imposedNow, d.Seats[1].imposedNow = 0, 0
	toEndPhase := d.toEndPhase || d.Phase == MainPhase1 && !d.toBattle
	d.phaseState = phaseState{}
	switch {
	case d.Phase == EndPhase:
		d.passTurn()
		return d.Rests != Never
	case toEndPhase:
		d.Phase = EndPhase
	default:
		d.Phase++
	}
	return d.Rests == BetweenPhases
}

// endPhase: a player may use the phase's triggers before giving up the monsters that they have for the turn.
func (d *Duel) endPhase() {
	if !d.Displaced.Any() && !d.awaited.Has(script.EndPhase) {
		d.endLoans()
		return
	}
	for _, p := range d.inTurnOrder() {
		if d.declined[p&1] || !d.loans().Meets(d.Of[p&1]) {
			continue
		}
		d.occasion, d.onLoan = script.EndPhase, true
		if d.offerPhaseTriggers(p, d.listeners(script.EndPhase)) {
			d.then((*Duel).takeTriggerOnLoan)
			d.ask(p, TriggerOrder)
			return
		}
	}
	d.endLoans()
}

// loans returns the monsters that are borrowed, or were Summoned only until the End Phase.
func (d *Duel) loans() Set {
	cards := d.marked(d.Displaced, script.Borrowed)
	for _, l := range d.Pending() {
		if l.Left > 0 && l.Effect.When.Has(script.EndPhase) && l.Effect.Lasts == script.ThisTurn {
			cards = cards.Or(l.keeps)
		}
	}
	return cards
}

func (d *Duel) takeTriggerOnLoan() {
	if d.answer.Verb == Pass {
		d.declined[d.chooser&1] = true
		d.endPhase()
		return
	}
	d.then((*Duel).endPhase)
	d.usePhaseTrigger(d.answer)
}

// endLoans gives back the borrowed monsters, and plays the rest of the End Phase.
func (d *Duel) endLoans() {
	d.onLoan = false
	d.returnBorrowed()
	d.then((*Duel).closeEndPhase)
	d.phaseEffects(script.EndPhase)
}

func (d *Duel) returnBorrowed() {
	for s := d.Displaced; s.Any(); s = s.Rest() {
		d.Cards[s.First()].Marks &^= script.Borrowed | script.Bound
		d.unsettled = true
	}
}

// closeEndPhase applies what is overdue, and then the hand limit. What follows either may call for them again.
func (d *Duel) closeEndPhase() {
	held := d.At(Hand, d.Player)
	switch excess := held.Count() - HandLimit; {
	case d.overdue:
		d.overdue = false
		d.returnBorrowed()
		d.wakeOverdue()
		d.then((*Duel).closeEndPhase)
		d.respond()
	case excess > 0:
		d.then((*Duel).discardExcess)
		d.choose(picking{pool: held, by: d.Player, about: ExcessCards, least: uint8(excess), most: uint8(excess)})
	default:
		d.Timing = AnyTiming
		if d.awaited.Has(script.TurnEnds) || d.unsettled {
			d.announce(script.TurnEnds)
			d.settleUp()
		}
	}
}

func (d *Duel) discardExcess() {
	d.sayMoveCards("{p} discards {c} for the hand limit", d.Player, d.Picked)
	d.advance()
	d.move(d.Picked, Graveyard, byRule)
	d.then((*Duel).closeEndPhase)
	switch d.M.afterDiscard {
	case anything:
		d.reopenPhase()
	case mandatoryTrigger:
		d.Timing = pastHandLimit
		d.triggersOnly()
	case anyTrigger:
		d.triggersOnly()
	}
}

// passTurn forgets what lasted for the turn, and begins the other player's.
func (d *Duel) passTurn() {
	if d.Turn == MaxTurns {
		d.abandon()
		return
	}
	for s := d.touched; s.Any(); s = s.Rest() {
		c := &d.Cards[s.First()]
		if c.Marks&script.Hushed != 0 {
			d.unmute(s.First())
		}
		c.Marks &= script.LastingMarks
		c.used, c.attacks, c.attackerBit, c.attackedBy = 0, 0, 0, 0
	}
	d.unstick(d.Placed.Or(d.M.bearing.turnEnd))
	d.touched, d.Placed, d.primed, d.renamed, d.attackers = Set{}, Set{}, Set{}, Set{}, 0
	d.Seats[0].turnRecord = turnRecord{}
	d.Seats[1].turnRecord = turnRecord{}
	d.namesUsed[0] &= d.M.onceADuel
	d.namesUsed[1] &= d.M.onceADuel
	if d.imposedOnEither != 0 {
		d.ageImpositions()
	}
	if d.Turn == 3 || d.Turn == 4 {
		d.early[d.Player&1] = d.everHeld.slots(d.Player)
	}
	d.Turn++
	d.earlier = d.decisions
	d.Player, d.Phase = d.Player.Other(), DrawPhase
	if d.delays > 0 {
		d.expire()
	}
	if d.numChanges > 0 {
		d.expireChanges()
	}
}

// ageImpositions takes a turn off what effects have left on the players.
func (d *Duel) ageImpositions() {
	for i := range d.Seats {
		if s := &d.Seats[i]; s.imposed[0] != 0 {
			copy(s.imposed[:], s.imposed[1:])
			s.imposed[len(s.imposed)-1] = 0
			d.unsettled = true
		}
	}
	d.imposedOnEither = d.Seats[0].imposed[0] | d.Seats[1].imposed[0]
}

// turnsOf returns how many turns after this one a duration covers, for an effect of p's.
func (d *Duel) turnsOf(lasts script.Duration, p rules.Seat) int {
	switch {
	case lasts == script.Forever:
		return MaxTurns
	case lasts == script.ThroughNextTurn:
		return 1
	case lasts == script.ThroughTheirThirdTurn && p == d.Player:
		return 5
	case lasts == script.ThroughTheirThirdTurn:
		return 4 // this turn is their first
	}
	return 0
}
