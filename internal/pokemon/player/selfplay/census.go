package selfplay

import (
	"maps"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// Census counts how often matchups have each trait, and each row that could have a habit.
type Census struct{ traits, habits map[heuristic.Trait]int }

// NewCensus returns a census of no matchup.
func NewCensus() Census { return Census{map[heuristic.Trait]int{}, map[heuristic.Trait]int{}} }

// Count adds a matchup.
func (c Census) Count(p *link.Program) {
	for _, sheet := range heuristic.NewStudy(p).Sheets {
		for _, t := range sheet.Traits {
			c.traits[t]++
		}
		for _, lens := range sheet.Lenses {
			for bank := range heuristic.Actors {
				if key, wanted := sheet.Habit(bank, lens); wanted {
					c.habits[key]++
				}
			}
		}
	}
}

// Least is how often each kind of thing must be counted to get a vector.
type Least struct{ Trait, Exact, Habit int }

// Extend returns a copy of some weights that also has vectors, of 0, for what has been counted often enough.
func (c Census) Extend(old *heuristic.Weights, least Least) *heuristic.Weights {
	traits, habits := maps.Clone(c.traits), maps.Clone(c.habits)
	maps.DeleteFunc(traits, func(t heuristic.Trait, n int) bool { return n < least.Trait || t.Exact() && n < least.Exact })
	maps.DeleteFunc(habits, func(_ heuristic.Trait, n int) bool { return n < least.Habit })
	return rekeyed(old, union(old.Known, traits), union(old.Habits, habits))
}

func union(keys []heuristic.Trait, more map[heuristic.Trait]int) []heuristic.Trait {
	all := slices.AppendSeq(slices.Clone(keys), maps.Keys(more))
	slices.Sort(all)
	return slices.Compact(all)
}

// Trimmed returns a copy of some weights without the traits and habits that have stayed too near 0 to count.
func Trimmed(w *heuristic.Weights) *heuristic.Weights {
	const slightTrait, slightHabit = 0.004, 0.012
	keep := func(keys []heuristic.Trait, vectors []lanes.Vec, slight float32) (kept []heuristic.Trait) {
		for i, key := range keys {
			if max(slices.Max(vectors[i][:]), -slices.Min(vectors[i][:])) > slight {
				kept = append(kept, key)
			}
		}
		return kept
	}
	return rekeyed(w, keep(w.Known, w.Traits(), slightTrait), keep(w.Habits, w.HabitVectors(), slightHabit))
}

// rekeyed returns a copy of some weights with other lists of traits and habits.
func rekeyed(old *heuristic.Weights, known, habits []heuristic.Trait) *heuristic.Weights {
	w := heuristic.NewWeights(known, habits)
	copy(w.Vectors, old.Vectors[:heuristic.FirstTrait])
	carry(w.Traits(), known, old.Traits(), old.Known)
	carry(w.HabitVectors(), habits, old.HabitVectors(), old.Habits)
	return w
}

func carry(to []lanes.Vec, keys []heuristic.Trait, from []lanes.Vec, oldKeys []heuristic.Trait) {
	for i, key := range keys {
		if at, found := slices.BinarySearch(oldKeys, key); found {
			to[i] = from[at]
		}
	}
}
