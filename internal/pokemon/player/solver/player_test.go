package solver_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/testkit/testdir"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// wins reports whether the default player, with some weights, wins in A's turn.
func wins(w *heuristic.Weights, g pokemon.Game) bool {
	p := solver.NewPlayer(door.Open(&g).Matchup(), w)
	p.Start(0)
	for turn := g.View().Turn(); !g.Over() && g.View().Turn() == turn; {
		choices, choice := g.Choices(nil), 0
		if g.Decider() == rules.A {
			choice = p.Choose(g.View(), choices)
		}
		door.Open(&g).Apply(choices[choice])
	}
	return g.Outcome().Result == rules.WinA
}

// With weights of 0 the network takes the first choice listed, so each of these wins is the solver's.
func TestTheBriefSearchNeedsNoHelpFromTheNetwork(t *testing.T) {
	for name, board := range map[string]string{
		"it attacks before it switches the winner out": `A prizes size 1
A bench Dummy(hits 10)
A hand Switch
B active Dummy(100 hp)
B bench Dummy`,
		"at bay, it finds the right target": `A prizes size 4
B prizes size 2
A active Dummy(100 hp, ex, hits 200)
A bench Duskull PRE 35 > Dusclops PRE 36 > Dusknoir PRE 37
B active Dummy(200 hp, ex)
B bench Dummy(300 hp), Dummy(130 hp, ex)`,
	} {
		if !wins(heuristic.NewWeights(nil, nil), position(t, "scenario board\n"+board)) {
			t.Errorf("%s: it does not win", name)
		}
	}
}

func TestTheReferencePositionsAreSolved(t *testing.T) {
	paths, _ := filepath.Glob(filepath.Join(testdir.Shared(t, "cases", "positions"), "*.solved.txt"))
	briefly := 0
	for _, path := range paths {
		data, err := os.ReadFile(strings.Replace(path, ".solved", "", 1))
		if err != nil {
			t.Fatal(err)
		}
		text, _, _ := strings.Cut(string(data), "autoplay")
		start := position(t, text)
		if got := solved(t, start, 40); got <= seeds/2 {
			t.Errorf("%s: solved on %d of %d seeds", filepath.Base(path), got, seeds)
		}
		if wins(heuristic.Fitted(), start) {
			briefly++
		}
	}
	if briefly < 5 {
		t.Errorf("the default player solves %d of %d", briefly, len(paths))
	}
}
