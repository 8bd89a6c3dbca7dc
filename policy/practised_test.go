package policy

import (
	"testing"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
)

func TestAPracticeLeavesAPolicyWhatItWas(t *testing.T) {
	search, err := Named("search:7")
	if err != nil {
		t.Fatal(err)
	}
	w := heuristic.NewWeights(nil, nil)
	for _, p := range []Policy{{}, search, New(Default, newRandom)} {
		taught := door.Open(p).Practised(w)
		if taught.Name() != p.Name() || taught.BuiltIn() != p.BuiltIn() || door.Open(taught).Practice() != w || door.Open(p).Practice() != nil {
			t.Errorf("%+v becomes %+v", p, taught)
		}
	}
}
