package selfplay

import (
	"math"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// levels is how many sizes of change a vector's elements may have, either way. So few compress well,
// and the error is slight beside the noise of learning.
const levels = 3

// Changes returns roughly what must be added to some weights to make others, which have all their traits and habits.
// It lists only the traits and habits that have changed.
func Changes(from, to *heuristic.Weights) *heuristic.Weights {
	changes := rekeyed(from, to.Known, to.Habits)
	for i := range changes.Vectors {
		v := &changes.Vectors[i]
		for j := range v {
			v[j] = to.Vectors[i][j] - v[j]
		}
		coarsen(v)
	}
	return rekeyed(changes, moved(changes.Known, changes.Traits()), moved(changes.Habits, changes.HabitVectors()))
}

func coarsen(v *lanes.Vec) {
	step := max(slices.Max(v[:]), -slices.Min(v[:])) / levels
	if step == 0 {
		return
	}
	for j, x := range v {
		v[j] = step * float32(math.Round(float64(x/step)))
	}
}

func moved(keys []heuristic.Trait, changes []lanes.Vec) (kept []heuristic.Trait) {
	for i, key := range keys {
		if !isZero(&changes[i]) {
			kept = append(kept, key)
		}
	}
	return kept
}

// Changed returns a copy of some weights with changes added.
func Changed(from, changes *heuristic.Weights) *heuristic.Weights {
	known, habits := joined(from.Known, changes.Known), joined(from.Habits, changes.Habits)
	w, added := rekeyed(from, known, habits), rekeyed(changes, known, habits)
	for i := range w.Vectors {
		lanes.Add(&w.Vectors[i], &added.Vectors[i])
	}
	return w
}

func joined(a, b []heuristic.Trait) []heuristic.Trait {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}
