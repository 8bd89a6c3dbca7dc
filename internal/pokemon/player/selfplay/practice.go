package selfplay

import (
	"context"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// Practice is a short course on a few matchups.
type Practice struct {
	// Matchups are drawn with equal chance. Both seats learn.
	Matchups []*link.Program
	Steps    int
	Seed     uint64
	// Progress, unless nil, is told of each step that is done.
	Progress func(done int)
}

// Run returns what some weights become by the practice, which also gives every card of its matchups weights of its own.
func (p Practice) Run(ctx context.Context, from *heuristic.Weights) (*heuristic.Weights, Tally, error) {
	census := NewCensus()
	for _, m := range p.Matchups {
		census.Count(m)
	}
	w, r := census.Extend(from, Least{Trait: 1, Exact: 1, Habit: 1}), rng.Stream(p.Seed)
	school := New(w, r.Next())
	for step := range p.Steps {
		if err := ctx.Err(); err != nil {
			return nil, Tally{}, err
		}
		var matchups [PerStep]*link.Program
		for i := range matchups {
			matchups[i] = p.Matchups[r.Below(len(p.Matchups))]
		}
		school.Step(matchups, p.lessonAt(step))
		if p.Progress != nil {
			p.Progress(step + 1)
		}
	}
	return w, school.Tally(), nil
}

func (p Practice) lessonAt(step int) Lesson {
	left := 1 - float32(step)/float32(p.Steps)
	return Lesson{Rate: 0.001 * left * min(float32(step+1)/20, 1), Nat: 0.002, Doubt: 3, Decisions: 16_000, Turns: 1}
}
