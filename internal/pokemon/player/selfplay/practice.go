package selfplay

import (
	"context"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// Practice is a short course on a few matchups.
type Practice struct {
	// Matchups are played in proportion to their Shares, or equally often if there are none. Both seats learn.
	Matchups []*link.Program
	Shares   []float64
	Steps    int
	Seed     uint64
	// Progress, unless nil, is told of each step that is done.
	Progress func(done int)
}

// practiceRate is the largest size of a step.
const practiceRate = 0.004

// Run returns what some weights become by the practice, which also gives every card of its matchups weights of its own.
func (p Practice) Run(ctx context.Context, from *heuristic.Weights) (*heuristic.Weights, Tally, error) {
	census := NewCensus()
	for _, m := range p.Matchups {
		census.Count(m)
	}
	w, r := census.Extend(from, Least{Trait: 1, Exact: 1, Habit: 1}), rng.Stream(p.Seed)
	school, rota := New(w, r.Next()), newRota(len(p.Matchups), p.Shares, &r)
	for step := range p.Steps {
		if err := ctx.Err(); err != nil {
			return nil, Tally{}, err
		}
		var matchups [PerStep]*link.Program
		for i := range matchups {
			matchups[i] = p.Matchups[rota.next()]
		}
		school.Step(matchups, LessonAt(step, p.Steps, practiceRate))
		if p.Progress != nil {
			p.Progress(step + 1)
		}
	}
	return w, school.Tally(), nil
}

// rota gives each matchup its share of any stretch of a practice, which drawing lots would do only for a long one.
type rota struct {
	// due is when each is to be played next, and every the time between its turns.
	due, every []float64
}

func newRota(matchups int, shares []float64, r *rng.Stream) *rota {
	o := &rota{make([]float64, matchups), slices.Repeat([]float64{1}, matchups)}
	for i, share := range shares {
		o.every[i] = 1 / share
	}
	for i, every := range o.every {
		o.due[i] = every * float64(r.Next()>>11) / (1 << 53)
	}
	return o
}

func (o *rota) next() int {
	i := slices.Index(o.due, slices.Min(o.due))
	o.due[i] += o.every[i]
	return i
}
