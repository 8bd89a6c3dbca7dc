// Package selfplay improves the Pokémon players' weights from games that they play against themselves.
//
// The heuristic plays a game (game.go). At decisions where it was in doubt, the game is
// forked: the engine makes another choice, and the heuristic plays on with the same draws and
// coins (fork.go). The critic's opinions of the two lines say which choice was better, and the
// actor learns that. The critic learns from its own later opinions and the result (learner.go).
// Nothing here sees a tournament result.
package selfplay

import (
	"sync"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// learners is how many play at once. The weights depend on this, and not on the cores.
const learners = 2

// PerStep is how many matchups are played for one step of the weights.
const PerStep = learners * 3

// Lesson is the settings of a step.
type Lesson struct {
	// Rate is the size of the step.
	Rate float32
	// Nat is the difference in win chance that two choices are to be scored one Nat apart for, in an even game.
	Nat float32
	// Doubt is the gap in Nats that makes a choice e times less likely to be tried.
	Doubt float32
	// Decisions is how many are made in each matchup, in games and forks together.
	Decisions int
	// Turns is how many starts of a turn a fork is played to.
	Turns int
	// Paired is the weight of forks in what the critic learns.
	Paired float32
}

// LessonAt returns the settings for one of so many steps. The rate rises quickly to its top, and then falls evenly to nothing.
func LessonAt(step, steps int, topRate float32) Lesson {
	const warmUp = 20
	left, warmth := 1-float32(step)/float32(steps), min(float32(step+1)/warmUp, 1)
	return Lesson{Rate: topRate * left * warmth, Nat: 0.002, Doubt: 2.2, Decisions: 16_000, Turns: 1 + step%2, Paired: 0.5}
}

// School holds weights while they are improved.
type School struct {
	weights *heuristic.Weights
	// turned holds the lenses, transposed.
	turned *heuristic.Weights
	ascent *ascent
	team   [learners]*learner
	seeds  rng.Stream
}

// New returns a school that changes some weights in place.
func New(w *heuristic.Weights, seed uint64) *School {
	s := &School{weights: w, turned: heuristic.NewWeights(nil, nil), ascent: newAscent(w), seeds: rng.Stream(seed)}
	for i := range s.team {
		s.team[i] = newLearner(w, s.turned)
	}
	return s
}

// Step plays some matchups and moves the weights. It returns the share of each one's games that seat A won.
func (s *School) Step(matchups [PerStep]*link.Program, lesson Lesson) (won [PerStep]float32) {
	for _, l := range s.team {
		l.stream, l.lesson = rng.Stream(s.seeds.Next()), lesson
	}
	together(func(i int) { transpose(s.turned, s.weights, i, learners) })
	together(func(i int) {
		const each = PerStep / learners
		s.team[i].practise(matchups[i*each:][:each], won[i*each:])
	})
	together(func(i int) { s.ascent.step(s.team[:], lesson.Rate, i, learners) })
	return won
}

// together does one piece of work for each learner, all at once.
func together(work func(i int)) {
	var group sync.WaitGroup
	for i := range learners {
		group.Go(func() { work(i) })
	}
	group.Wait()
}
