package policy_test

import (
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/scenario"
	"github.com/tcgsim/tcgsim/internal/pokemon/scenario/scenariotest"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func matchup(a, b string) *pokemon.Matchup {
	return must(pokemon.Compile(must(deck.LoadBundled(a)), must(deck.LoadBundled(b)), ""))
}

func TestPositions(t *testing.T) { scenariotest.Run(t, "testdata/*.txt", scenario.Options{}) }

func TestNames(t *testing.T) {
	if got := must(policy.Named("search:0200")).Name(); got != "search:200" {
		t.Errorf("search:0200 is recorded as %q", got)
	}
	for name, cause := range map[string]string{"greedy": "unknown", "search:0": "budget", "search:1s": "budget", "search:": "budget"} {
		if _, err := policy.Named(name); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

// Two copies of a player follow one game. One sees it as it is, and the other
// with the hidden cards dealt differently at every decision.
func TestHiddenCardsDoNotChangeAChoice(t *testing.T) {
	pairs := [][2]string{{"dragapult", "alakazam-dudunsparce"}, {"slowking", "mega-absol-box"}, {"gardevoir", "greninja"}}
	for name, games := range map[string]uint64{"heuristic": 20, "search:8": 1} {
		p := must(policy.Named(name))
		for _, pair := range pairs {
			m := matchup(pair[0], pair[1])
			for index := range games {
				var honest, fooled [2]policy.Player
				for s := range rules.Seat(2) {
					honest[s], fooled[s] = p.NewPlayer(m, s), p.NewPlayer(m, s)
					honest[s].Start(index)
					fooled[s].Start(index)
				}
				var g, other pokemon.Game
				r := rng.Stream(index)
				for g.Start(m, rules.Deal{Seed: 1, Index: index, Opening: rules.Toss}); !g.Over(); {
					before, choices, s := g, g.Choices(nil), g.Decider()
					g.View().Guess(&other, r.Next())
					i, j := honest[s].Choose(g.View(), choices), fooled[s].Choose(other.View(), other.Choices(nil))
					if i != j {
						t.Fatalf("%s, %v, game %d: %q becomes %q", name, pair, index, g.Describe(choices[i]), g.Describe(choices[j]))
					}
					if g != before {
						t.Fatalf("%s, %v, game %d: choosing changed the game", name, pair, index)
					}
					if err := g.Apply(choices[i]); err != nil {
						t.Fatal(err)
					}
				}
			}
		}
	}
}

func play(t *testing.T, m *pokemon.Matchup, players [2]policy.Player, index uint64) *pokemon.Game {
	t.Helper()
	var g pokemon.Game
	players[rules.A].Start(index)
	players[rules.B].Start(index)
	for g.Start(m, rules.Deal{Seed: 1, Index: index, Opening: rules.Opening(index % 2)}); !g.Over(); {
		choices := g.Choices(nil)
		if err := g.Apply(choices[players[g.Decider()].Choose(g.View(), choices)]); err != nil {
			t.Fatal(err)
		}
	}
	return &g
}

// wins counts the first player's, from seat A, in a mirror.
func wins(t *testing.T, name, first, second string, games uint64) (won uint64) {
	t.Helper()
	m := matchup(name, name)
	players := [2]policy.Player{must(policy.Named(first)).NewPlayer(m, rules.A), must(policy.Named(second)).NewPlayer(m, rules.B)}
	for index := range games {
		g := play(t, m, players, index)
		if g.Outcome().Result == rules.WinA {
			won++
		}
	}
	return won
}

func TestHeuristicBeatsRandomInEveryMirror(t *testing.T) {
	for _, name := range deck.Bundled() {
		if must(deck.LoadBundled(name)).Game() != rules.Pokemon {
			continue
		}
		if won := wins(t, name, "heuristic", "random", 100); won < 90 {
			t.Errorf("%s: the heuristic won %d of 100", name, won)
		}
	}
}

// An equal player would win 220 of 400 less than 3% of the time.
func TestSearchBeatsTheHeuristic(t *testing.T) {
	var won uint64
	for _, name := range []string{"dragapult", "lucario-hariyama", "raging-bolt-ogerpon", "ns-zoroark"} {
		won += wins(t, name, "search", "heuristic", 100)
	}
	if won < 220 {
		t.Errorf("it won %d of 400", won)
	}
}

// With Academy at Night, both players of this mirror can put back the card that they drew, and pass.
func TestStandOffsEnd(t *testing.T) {
	m, p := matchup("TEF-POR/slowking", "TEF-POR/slowking"), must(policy.Named("heuristic"))
	players := [2]policy.Player{p.NewPlayer(m, rules.A), p.NewPlayer(m, rules.B)}
	for index := range uint64(400) {
		g := play(t, m, players, index)
		if g.Outcome().Result == rules.Unfinished {
			t.Errorf("game %d is unfinished", index)
		}
	}
}
