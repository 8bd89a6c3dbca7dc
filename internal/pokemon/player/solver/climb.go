package solver

import "github.com/tcgsim/tcgsim/rules/pokemon"

// maxKept is how many ways to end the turn are worked on.
const maxKept = 12

// climb improves lines on one guess.
type climb struct {
	trial trial
	guess pokemon.Game
	kept  [maxKept]attempt
	count int
	// tried is the last attempt.
	tried attempt
}

// begin forgets all lines, and makes a new guess.
func (c *climb) begin(v pokemon.View) {
	v.Guess(&c.guess, c.trial.stream.Next())
	c.count = 0
}

// noSteps leaves every choice to the network.
var noSteps line

// try plays the network's own line if none has been kept, and otherwise a change to one that has.
func (c *climb) try() {
	if c.count == 0 {
		c.trial.play(&c.guess, &noSteps, unchanged, &c.tried)
		return
	}
	from, stream := &c.promising().line, &c.trial.stream
	how := change{at: stream.Below(max(from.length, 1)), replaces: stream.Flip(), rejoins: stream.Flip()}
	c.trial.play(&c.guess, from, how, &c.tried)
}

// keep stores an attempt, unless a better one ends the turn in the same way. One that is
// only as good is taken, since several moves may have to change before any of them tells.
func (c *climb) keep(a *attempt) {
	worst := 0
	for i := range c.kept[:c.count] {
		if c.kept[i].finish == a.finish {
			if a.distance <= c.kept[i].distance {
				c.kept[i] = *a
			}
			return
		}
		if c.kept[i].distance > c.kept[worst].distance {
			worst = i
		}
	}
	switch {
	case c.count < maxKept:
		c.kept[c.count] = *a
		c.count++
	case a.distance <= c.kept[worst].distance:
		c.kept[worst] = *a
	}
}

// promising returns the nearer of two kept attempts, drawn at random.
func (c *climb) promising() *attempt {
	one, other := &c.kept[c.trial.stream.Below(c.count)], &c.kept[c.trial.stream.Below(c.count)]
	if other.distance < one.distance {
		return other
	}
	return one
}
