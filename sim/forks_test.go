package sim_test

import (
	"reflect"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/testkit/toy"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/sim"
)

// swapped returns a list with one copy of a card changed for another.
func swapped(d *deck.Deck, out, in string) *deck.Deck {
	change := cards(d, out, in)
	change[0].Count, change[1].Count = -1, 1
	return must(d.With(change...))
}

func TestForkingLeavesTheGamesAsTheyAre(t *testing.T) {
	before := must(deck.LoadBundled("dragapult"))
	after := swapped(before, "Ultra Ball", "Judge")
	opponents := []sim.Opponent{{Deck: must(deck.LoadBundled("ns-zoroark")), Share: 1}, {Deck: must(deck.LoadBundled("crustle")), Share: 1}}
	o := sim.Options{Games: 60, PerCard: true, NoForecast: true}
	plain := must(sim.Compare(t.Context(), before, after, opponents, o))
	o.Precision, o.Out = 0.001, t.TempDir()
	forked := must(sim.Compare(t.Context(), before, after, opponents, o))
	if plain.Comparison.Forks != 0 || forked.Comparison.Forks != 2 {
		t.Fatalf("there are %d forks without a precision, and %d with one", plain.Comparison.Forks, forked.Comparison.Forks)
	}
	if !reflect.DeepEqual(forked.Matchups, plain.Matchups) || !reflect.DeepEqual(forked.Decks, plain.Decks) {
		t.Errorf("the games differ: signature %s, want %s", forked.Signature, plain.Signature)
	}
	c := forked.Comparison
	near(t, "the difference", c.Difference, c.NewWinRate.Value-c.OldWinRate.Value, 1e-12)
	if widthOf(c.CI95) >= widthOf(plain.Comparison.CI95) {
		t.Errorf("the interval is %v with forks, and %v without", c.CI95, plain.Comparison.CI95)
	}
	if err := sim.Replay(t.Context(), o.Out, 3, 59, func(string) {}); err != nil {
		t.Error(err)
	}
}

func TestForksAreOnlyForAChangeOfOneCardInSingleGames(t *testing.T) {
	for energy, want := range map[int]int{50: 0, 51: 2, 52: 0} {
		o := sim.Options{Rules: toy.Rules, Precision: 0.05}
		if got := must(sim.Compare(t.Context(), middling, withEnergy(energy), field, o)).Comparison.Forks; got != want {
			t.Errorf("a change of %d cards has %d forks, want %d", energy-50, got, want)
		}
	}
	random := must(policy.Named("random"))
	for name, o := range map[string]sim.Options{
		"matches":         {Rules: toy.Rules, BestOf: 3},
		"a random player": {Policies: [2]policy.Policy{1: random}},
	} {
		o.Precision, o.Games, o.NoForecast = 0.05, 2, true
		if c := must(sim.Compare(t.Context(), middling, withEnergy(51), field, o)).Comparison; c.Forks != 0 {
			t.Errorf("with %s there are %d forks", name, c.Forks)
		}
	}
}
