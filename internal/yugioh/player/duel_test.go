package player

import (
	"flag"
	"math"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/rules"
)

var (
	duels = flag.Int("duels", 2000, "how many random duels to check, and ten times how many of each mirror")
	seed  = flag.Uint64("seed", 1, "of the duels")
)

var (
	goatDecks   = []string{"chaos-control", "chaos-turbo", "goat-control", "panda-burn", "warrior"}
	edisonDecks = []string{"blackwing", "gladiator-beast", "hero-frog", "vayu-turbo"}
	ocgDecks    = []string{"chain-burn", "exodia", "lycoris-burn"}
)

func bundled(tb testing.TB, a, b string, ruleSet engine.RuleSet) *Matchup {
	tb.Helper()
	var decks [2]*deck.Deck
	for i, name := range []string{a, b} {
		var err error
		if decks[i], err = deck.LoadBundled(name); err != nil {
			tb.Fatal(err)
		}
	}
	m, err := Compile(decks, [2]*deck.Deck{}, ruleSet)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func deal(i int) rules.Deal {
	return rules.Deal{Seed: *seed, Index: uint64(i), Opening: rules.Opening(i % 2)}
}

func play(d *Duel, m *Matchup, i int) rules.Outcome {
	d.Start(m, deal(i))
	return d.Play()
}

func TestHeuristicBeatsRandom(t *testing.T) {
	n := *duels / 10
	// A short run may fall below 90% by two standard errors.
	least := 0.9*float64(n) - 2*math.Sqrt(0.09*float64(n))
	for ruleSet, names := range map[engine.RuleSet][]string{engine.Goat: goatDecks, engine.OCG: ocgDecks} {
		for _, name := range names {
			m, d := bundled(t, name, name, ruleSet), NewDuel(Heuristic{}, Random{})
			wins := 0
			for i := range n {
				wins += count(play(d, m, i).Result == rules.WinA)
			}
			if t.Logf("%s: %d of %d", name, wins, n); float64(wins) < least {
				t.Errorf("%s: the heuristic won under 90%%", name)
			}
		}
	}
}

func TestHeuristicWinsByPlaying(t *testing.T) {
	n := *duels / 40
	for k, a := range goatDecks {
		for _, b := range goatDecks[k:] {
			m, d := bundled(t, a, b, engine.Goat), NewDuel(Heuristic{}, Heuristic{})
			endings := make([]int, len(engine.Endings()))
			turns, wins := 0, 0
			for i := range n {
				o := play(d, m, i)
				endings[o.Ending]++
				turns, wins = turns+int(o.Turns), wins+count(o.Result == rules.WinA)
			}
			t.Logf("%s won %d of %d against %s; %d turns; endings %v", a, wins, n, b, turns/n, endings)
			if endings[slices.Index(engine.Endings(), "deck_out")]*100 >= n*15 || endings[0] > 0 {
				t.Errorf("%s against %s: endings %v", a, b, endings)
			}
		}
	}
}

func TestDuelsDoNotAllocate(t *testing.T) {
	for _, p := range []Player{Random{}, Heuristic{}} {
		n := *duels / 5
		if p == (Heuristic{}) {
			n /= 20
		}
		for _, m := range []*Matchup{
			bundled(t, "goat-control", "chaos-turbo", engine.Goat), bundled(t, "warrior", "panda-burn", engine.Goat),
			bundled(t, "exodia", "chain-burn", engine.OCG), bundled(t, "lycoris-burn", "chaos-control", engine.OCG), jumble(t, 1),
		} {
			d := NewDuel(p, p)
			if allocations := testing.AllocsPerRun(1, func() {
				for i := range n {
					play(d, m, i)
				}
			}); allocations != 0 {
				t.Errorf("%T: %v allocations", p, allocations)
			}
		}
	}
}
