package solver

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// These hold the brief search to a few lines a game.
const (
	briefLines, briefProofs = 6, 3
	// maxSweep is the most lines of a sweep, and so the broadest line that is swept.
	maxSweep = 56
	// With a larger Bench or hand than these, a turn is seldom so narrow.
	maxBench, maxHand = 2, 6
)

// solveBriefly is the search of a player that has little time.
func (s *Solver) solveBriefly(v pokemon.View, choices []pokemon.Choice, prospect heuristic.Prospect) {
	switch {
	case prospect == heuristic.InHand && s.attackWins(v, choices):
	case prospect > heuristic.Pressed:
		s.solve(v, effort{least: briefLines, most: briefLines, proofs: briefProofs})
	case v.Bench(v.Seat()).Len() <= maxBench && v.Hand().Len() <= maxHand:
		s.sweep(v)
	}
}

// attackWins tries each attack at once.
func (s *Solver) attackWins(v pokemon.View, choices []pokemon.Choice) bool {
	s.begin(v)
	for _, c := range choices {
		if c.Verb != pokemon.Attack {
			continue
		}
		attack := gistOf(v, c)
		s.plan.steps[0], s.plan.length = step{attack, attack}, 1
		s.trial.play(&s.guess, &s.plan, unchanged, &s.tried)
		if s.adopts(v, briefProofs) {
			return true
		}
	}
	return false
}

// sweep tries each single change to the network's line, if that does most of what a win takes. It begins again from a line that comes nearer.
func (s *Solver) sweep(v pokemon.View) {
	s.begin(v)
	atFirst := distanceOf(&s.guess, v.Seat())
	if atFirst > farthest {
		return
	}
	s.try()
	best := &s.kept[0]
	*best = s.tried
	if s.adopts(v, briefProofs) || best.distance > min(near, atFirst*2/5) || best.breadth > maxSweep {
		return
	}
	for lines, next := 0, 0; lines < maxSweep && next < best.breadth; lines++ {
		s.trial.play(&s.guess, &best.line, best.nthChange(next), &s.tried)
		next++
		if s.adopts(v, briefProofs) {
			return
		}
		if s.tried.distance < best.distance {
			*best, next = s.tried, 0
		}
	}
}
