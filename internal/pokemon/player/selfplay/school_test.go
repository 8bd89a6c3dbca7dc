package selfplay

import (
	"math"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

func mirrorOf(t *testing.T, name string) *pokemon.Matchup {
	t.Helper()
	d, err := deck.LoadBundled(name)
	if err != nil {
		t.Fatal(err)
	}
	m, err := pokemon.Compile(d, d, "")
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// gamesWon counts those of the first weights, which take each seat in turn.
func gamesWon(m *pokemon.Matchup, first, second *heuristic.Weights, games uint64) (won uint64) {
	players := [2]*heuristic.Player{first.Player(m), second.Player(m)}
	var g pokemon.Game
	var buf [pokemon.MaxChoices]pokemon.Choice
	for index := range games {
		seat := rules.Seat(index % 2)
		players[0].Start(0)
		players[1].Start(0)
		for g.Start(m, rules.Deal{Seed: 1, Index: index, Opening: rules.Toss}); !g.Over(); {
			choices := g.Choices(buf[:0])
			door.Open(&g).Apply(choices[players[g.Decider()^seat].Choose(g.View(), choices)])
		}
		if g.Outcome().Result == rules.WinFor(seat) {
			won++
		}
	}
	return won
}

// forgetful returns the fitted weights, but for the actor's vectors of the features.
func forgetful() *heuristic.Weights {
	w := NewCensus().Extend(heuristic.Fitted(), Least{})
	for bank := range heuristic.Actors {
		clear(w.Features(bank))
	}
	return w
}

// Equal players would win 240 of 400 games less than once in 10,000 times.
func TestAFewStepsMakeAPoorPlayerBetter(t *testing.T) {
	const steps = 12
	m, w := mirrorOf(t, "TEF-DLR/mega-lucario"), forgetful()
	school, matchups := New(w, 1), slices.Repeat([]*link.Program{door.Open(m).Program()}, PerStep)
	for step := range steps {
		lesson := LessonAt(step, steps, 0)
		lesson.Rate, lesson.Decisions = 0.02, 4000
		school.Step([PerStep]*link.Program(matchups), lesson)
	}
	if won := gamesWon(m, w, forgetful(), 400); won < 240 {
		t.Errorf("it won %d of 400", won)
	}
}

func TestExpIsWithinItsStatedError(t *testing.T) {
	for x := -30.0; x < 30; x += 0.01 {
		if ratio := float64(exp(float32(x))) / math.Exp(x); math.Abs(ratio-1) > 2e-4 {
			t.Fatalf("exp(%v) is %v times too large", x, ratio)
		}
	}
}

func firstElements(vectors []lanes.Vec) (firsts []float32) {
	for _, v := range vectors {
		firsts = append(firsts, v[0])
	}
	return firsts
}

func TestExtendingAndTrimmingKeepEachVectorWithItsKey(t *testing.T) {
	old := heuristic.NewWeights([]heuristic.Trait{4, 8}, []heuristic.Trait{5})
	old.Vectors[1][0], old.Traits()[0][0], old.Traits()[1][0], old.HabitVectors()[0][0] = 1, 2, 3, 4
	census := Census{traits: map[heuristic.Trait]int{2: 9, 6: 9, 10: 8}, habits: map[heuristic.Trait]int{3: 9, 7: 8}}

	w := census.Extend(old, Least{Trait: 9, Exact: 9, Habit: 9})
	if got := firstElements(w.Vectors[heuristic.FirstTrait:]); !slices.Equal(got, []float32{0, 2, 0, 3, 0, 4}) || w.Vectors[1][0] != 1 {
		t.Errorf("traits %v and habits %v start with %v, and the first feature with %v", w.Known, w.Habits, got, w.Vectors[1][0])
	}
	if trimmed := Trimmed(w); !slices.Equal(trimmed.Encode(), old.Encode()) {
		t.Errorf("trimming leaves traits %v and habits %v", trimmed.Known, trimmed.Habits)
	}
}
