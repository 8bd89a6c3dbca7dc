package solver_test

import (
	"io"
	"testing"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/pokemon/scenario"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

const seeds = 10

func position(t *testing.T, text string) pokemon.Game {
	t.Helper()
	parsed, err := scenario.Parse(t.Name(), text)
	if err != nil {
		t.Fatal(err)
	}
	result, err := parsed[0].Run(scenario.Options{Out: io.Discard})
	if err != nil {
		t.Fatal(err)
	}
	door.Open(result.Game).Unmask()
	return *result.Game
}

// solved counts the seeds on which the solver claims a win for A. Each claim must come true.
func solved(t *testing.T, start pokemon.Game, effort int) (count int) {
	t.Helper()
	s := solver.New(door.Open(&start).Matchup(), heuristic.Fitted(), effort)
	for seed := range uint64(seeds) {
		g := start
		s.Start(seed)
		choice, wins := s.Choose(g.View(), g.Choices(nil))
		if !wins {
			continue
		}
		for {
			door.Open(&g).Apply(g.Choices(nil)[choice])
			if g.Over() || g.View().Turn() != start.View().Turn() {
				break
			}
			choice = 0
			if g.Decider() == rules.A {
				choice, _ = s.Choose(g.View(), g.Choices(nil))
			}
		}
		if g.Outcome().Result != rules.WinA {
			t.Errorf("seed %d: the line that was to win did not", seed)
		}
		count++
	}
	return count
}

// A's Benched attacker hits for 100, and only B's Benched ex is worth A's two Prizes.
const twoPrizesOnTheBench = `scenario two Prizes on the Bench
A prizes size 2
A active Dummy(hits 10, named "Stopgap")
A bench Dummy(named "Hitter")
B active Dummy
B bench Dummy(100 hp, ex, named "Prey"), Dummy(named "Other")
`

func TestItClaimsOnlyWinsThatNeedNoLuck(t *testing.T) {
	for name, c := range map[string]struct {
		cards  string
		forced bool
	}{
		"a switch and a gust":           {"A hand Switch, Boss's Orders", true},
		"Energy to retreat with":        {"A hand Fire Energy, Boss's Orders", true},
		"a search that cannot fail":     {"A hand Switch, Ultra Ball, 2 Judge\nA deck 3 Meowth ex POR 62, 3 Boss's Orders", true},
		"a gust on heads":               {"A hand Switch, Pokémon Catcher", false},
		"a gust among the top seven":    {"A hand Switch, Pokégear 3.0\nA deck 4 Boss's Orders", false},
		"no way to bring the hitter up": {"A hand Boss's Orders", false},
	} {
		t.Run(name, func(t *testing.T) {
			want := 0
			if c.forced {
				want = seeds
			}
			got := solved(t, position(t, twoPrizesOnTheBench+c.cards), 400)
			if got != want {
				t.Errorf("it claims a win on %d of %d seeds", got, seeds)
			}
		})
	}
}

func TestDistanceIsTheCheapestWayToThePrizes(t *testing.T) {
	const board = "A active Dummy\nB active Dummy(200 hp, ex)\nB bench Dummy(60 hp), Dummy(70 hp)\n"
	for prizes, want := range map[string]int{"1": 60, "2": 60 + 70, "3": 200 + 60, "6": 200 + 60 + 70} {
		g := position(t, "scenario board\nA prizes size "+prizes+"\n"+board)
		got := int(solver.DistanceOf(&g, rules.A))
		if got != want {
			t.Errorf("with %s Prizes left it is %d, want %d", prizes, got, want)
		}
	}
}

func TestSolvingAllocatesNothing(t *testing.T) {
	g := position(t, twoPrizesOnTheBench+"A hand Switch, Boss's Orders")
	s, choices := solver.New(door.Open(&g).Matchup(), heuristic.Fitted(), 40), g.Choices(nil)
	allocations := testing.AllocsPerRun(5, func() {
		s.Start(1)
		s.Choose(g.View(), choices)
	})
	if allocations != 0 {
		t.Errorf("it allocates %v times", allocations)
	}
}
