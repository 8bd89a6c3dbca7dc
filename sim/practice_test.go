package sim_test

import (
	"context"
	"errors"
	"path/filepath"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/sim"
)

// The file has one step of dragapult against crustle, with seed 1. Its changes are to other weights, and are left out.
const formatOne = "testdata/format-1.practice"

func TestAPracticeOfAnEarlierReleaseIsLearnedAgain(t *testing.T) {
	mine, field, err := must(practice.Read(formatOne)).Course().Decks()
	check(t, err)
	fresh := must(sim.Practise(t.Context(), mine, []sim.Opponent{{Deck: field[0], Share: 7}}, sim.PracticeOptions{Steps: 1, Seed: 1}))
	path := filepath.Join(t.TempDir(), "fresh.practice")
	check(t, fresh.Save(path))

	signature := func(player string, p *sim.Practice) string {
		named := must(policy.Named(player))
		o := sim.Options{Games: 20, Policies: [2]policy.Policy{named, named}, Practice: p, NoForecast: true}
		return must(sim.Run(t.Context(), mine[0], field[0], o)).Signature
	}
	want := signature("heuristic", fresh)
	for _, file := range []string{path, formatOne} {
		if got := signature("heuristic", must(sim.LoadPractice(t.Context(), file))); got != want {
			t.Errorf("%s gives the games %s, not %s", file, got, want)
		}
	}
	if signature("heuristic", nil) == want || signature("search:2", nil) == signature("search:2", fresh) {
		t.Error("a player plays the same games with the practice as without")
	}
}

func TestAPracticeThatCannotBeIsRefused(t *testing.T) {
	pokemon, yugioh := must(deck.LoadBundled("dragapult")), must(deck.LoadBundled("goat-control"))
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	field := []sim.Opponent{{Deck: pokemon, Share: 1}}
	if p, err := sim.Practise(ended, []*deck.Deck{pokemon}, field, sim.PracticeOptions{}); p != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("with an ended context, the error is %v", err)
	}
	for name, lists := range map[string][]*deck.Deck{"no list": nil, "Yu-Gi-Oh!": {yugioh}} {
		if _, err := sim.Practise(t.Context(), lists, field, sim.PracticeOptions{}); !errors.Is(err, sim.ErrInput) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
	if _, err := sim.Run(t.Context(), pokemon, pokemon, sim.Options{Practice: new(sim.Practice)}); !errors.Is(err, sim.ErrInput) {
		t.Errorf("with an empty practice, the error is %v", err)
	}
}
