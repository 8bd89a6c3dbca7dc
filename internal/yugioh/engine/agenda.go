package engine

import (
	"fmt"

	"github.com/tcgsim/tcgsim/rules"
)

// A duel cannot keep what is under way on Go's stack, or it could not be copied.
// So each procedure of the rulebook is cut into stages wherever a player may have
// to decide. A stage puts the stage that follows on the agenda, and then, as the
// last thing that it does, starts what comes between:
//
//	d.then((*Duel).afterDeclaration)
//	d.respond()

// stage is a part of a procedure. It is always a method expression, so it holds no state.
type stage func(*Duel)

// maxStages is more than the procedures can nest.
const maxStages = 24

// agenda is the stages still to come, the next one last.
type agenda struct {
	stages [maxStages]stage
	depth  uint8
	// resting is set between two phases, until Resume.
	resting bool
}

// Rest says where a duel stops, besides at its decisions.
type Rest uint8

// The places to stop.
const (
	Never Rest = iota
	BetweenTurns
	BetweenPhases
)

func (d *Duel) then(next stage) {
	d.stages[d.depth] = next
	d.depth++
}

// isNext reports whether the stage that made the agenda so deep is due, and if so takes it off, for the caller
// to carry out. That is the same as leaving it to proceed, whose jump is costly for being hard to predict.
func (d *Duel) isNext(depth uint8) bool {
	if d.depth != depth || d.offered != 0 || d.Over {
		return false
	}
	d.depth--
	return true
}

// proceed plays on to the next decision, rest or the end.
func (d *Duel) proceed() {
	for d.offered == 0 && !d.Over && !d.resting {
		d.depth--
		d.stages[d.depth](d)
	}
	if d.Over {
		d.offered = 0
	}
}

// Choices lists what [Duel.Chooser] may do. It is empty at a rest and at the end.
// The slice is the duel's own, and holds until the next call of Apply.
func (d *Duel) Choices() []Choice { return d.choices[:d.offered] }

// Chooser returns whose decision it is.
func (d *Duel) Chooser() rules.Seat { return d.chooser }

// Apply takes the i-th of the choices, and plays on to the next decision, rest or the end.
func (d *Duel) Apply(i int) {
	if uint(i) >= uint(d.offered) {
		panic(fmt.Sprintf("yugioh: player %v chose move %d of %d", d.chooser, i, d.offered))
	}
	d.answer, d.offered = d.choices[i], 0
	d.proceed()
}

// Resume plays on from a rest. At a decision or the end it does nothing.
func (d *Duel) Resume() {
	d.resting = false
	d.proceed()
}

// ask puts the choices on offer to a player. The next stage finds the one taken
// in d.answer. A forced one is taken without asking.
func (d *Duel) ask(p rules.Seat, about Topic) {
	if d.offered == 1 && !d.scripted {
		d.answer, d.offered = d.choices[0], 0
		return
	}
	d.chooser, d.About = p, about
	d.decisions++
	if d.decisions >= maxDecisions {
		d.abandon()
	}
}

// confirm asks a question with the answers yes and no.
func (d *Duel) confirm(p rules.Seat, about Topic) {
	d.offer(Pass, NoCard, 0)
	d.offer(Agree, NoCard, 0)
	d.ask(p, about)
}

func (d *Duel) agreed() bool { return d.answer.Verb == Agree }
