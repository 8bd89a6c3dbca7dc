package selfplay

import (
	"math"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

func TestARotaKeepsToTheShares(t *testing.T) {
	for _, c := range []struct{ shares, want []float64 }{
		{[]float64{0.7, 0.25, 0.05}, []float64{42, 15, 3}},
		{nil, []float64{20, 20, 20}},
	} {
		o, played := newRota(3, c.shares, new(rng.Stream(1))), make([]float64, 3)
		for range 60 {
			played[o.next()]++
		}
		if !slices.EqualFunc(played, c.want, func(a, b float64) bool { return math.Abs(a-b) <= 1 }) {
			t.Errorf("shares of %v are played %v times", c.shares, played)
		}
	}
}

func TestChangesLeadFromOneSetOfWeightsToAnother(t *testing.T) {
	from, to := heuristic.NewWeights([]heuristic.Trait{2, 5}, nil), heuristic.NewWeights([]heuristic.Trait{1, 2, 5}, []heuristic.Trait{9})
	from.Vectors[7][0], to.Vectors[7][0], to.Vectors[7][1], to.Vectors[7][2] = 1, 4, -1.1, 0.2
	from.Traits()[0][3], to.Traits()[1][3] = 8, 8
	from.Traits()[1][3], to.Traits()[2][3] = 8, 5
	to.Traits()[0][4], to.HabitVectors()[0][5] = 6, -3

	changes := Changes(from, to)
	if !slices.Equal(changes.Known, []heuristic.Trait{1, 5}) {
		t.Errorf("the traits that changed are %v", changes.Known)
	}
	// The vector's largest change is 3, so the others are rounded to whole numbers.
	to.Vectors[7][1], to.Vectors[7][2] = -1, 0
	if got := Changed(from, changes); !slices.Equal(got.Known, to.Known) || !slices.Equal(got.Habits, to.Habits) || !slices.Equal(got.Vectors, to.Vectors) {
		t.Error("the changes lead to other weights")
	}
}
