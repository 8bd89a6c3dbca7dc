package heuristic

import (
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// bundled returns a matchup of each bundled Pokémon deck with the one before it.
func bundled(t *testing.T) (matchups []*pokemon.Matchup) {
	t.Helper()
	var last *deck.Deck
	for _, name := range deck.Bundled() {
		d, err := deck.LoadBundled(name)
		if err != nil {
			t.Fatal(err)
		}
		if d.Game() != rules.Pokemon {
			continue
		}
		if last == nil || pokemon.DefaultRules(last) != pokemon.DefaultRules(d) {
			last = d
		}
		m, err := pokemon.Compile(last, d, "")
		if err != nil {
			t.Fatal(err)
		}
		matchups, last = append(matchups, m), d
	}
	return matchups
}

// The player keeps what it has worked out until the board changes. That must come to the same as starting again.
func TestWhatIsKeptIsNeverStale(t *testing.T) {
	var g pokemon.Game
	var buf [pokemon.MaxChoices]pokemon.Choice
	for i, m := range bundled(t) {
		h, fresh := New(m), New(m)
		for index := range uint64(12) {
			h.Start(0)
			for g.Start(m, rules.Deal{Index: index, Opening: rules.Toss}); !g.Over(); {
				v, choices := g.View(), g.Choices(buf[:0])
				fresh.Resume(h.Memory)
				scores := h.Scores(v, choices)
				if !slices.Equal(scores, fresh.Scores(v, choices)) {
					t.Errorf("matchup %d, game %d, turn %d: the board is %v, and afresh %v", i, index, v.Turn(), h.listSlots(), fresh.listSlots())
					break
				}
				if err := g.Apply(choices[slices.Index(scores, slices.Max(scores))]); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
