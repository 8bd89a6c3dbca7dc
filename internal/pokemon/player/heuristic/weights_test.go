package heuristic

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/rng"
)

func TestWeightsSurviveTheirFileWithinAStep(t *testing.T) {
	w, r := NewWeights([]Trait{4, 9}, []Trait{6}), rng.Stream(1)
	for i := 0; i < len(w.Vectors); i += 3 {
		for j := range w.Vectors[i] {
			w.Vectors[i][j] = float32(r.Below(2001)-1000) / 1000
		}
	}
	data := w.Encode()
	read, err := Decode(data)
	if err != nil || !slices.Equal(read.Known, w.Known) || !slices.Equal(read.Habits, w.Habits) {
		t.Fatalf("read %v: %v", read, err)
	}
	for i := range w.Vectors {
		for j, x := range w.Vectors[i] {
			if got := read.Vectors[i][j]; math.Abs(float64(got-x)) > 0.51/mostSteps {
				t.Fatalf("weight %d.%d is %v, not %v", i, j, got, x)
			}
		}
	}
	for _, other := range [][]byte{nil, data[:len(data)-1], append(data, 0, 0, 0, 0)} {
		if _, err := Decode(other); !errors.Is(err, errLayout) {
			t.Errorf("%d bytes for %d: %v", len(other), len(data), err)
		}
	}
}

// If the way that cards become traits changes, the weights fit no card, and the player is blind.
func TestTheWeightsKnowTheBundledCards(t *testing.T) {
	known, all := 0, 0
	for _, m := range bundled(t) {
		for _, sheet := range NewStudy(door.Open(m).Program()).Sheets {
			for _, trait := range sheet.Traits {
				_, ok := Fitted().Find(trait)
				known, all = known+bit(ok), all+1
			}
		}
	}
	if known < all*98/100 {
		t.Errorf("the weights know %d of %d traits: run make fit", known, all)
	}
}
