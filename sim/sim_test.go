package sim_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"runtime"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/testkit/toy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { toy.Register() }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// withEnergy returns a deck with from 44 to 56 Energy cards. In the toy, each
// is worth energyWorth.
func withEnergy(n int) *deck.Deck {
	list := fmt.Sprintf("4 Dreepy TWM 128\n%d Fire Energy SVE 2\n", n)
	for i, name := range []string{"Judge", "Ultra Ball", "Rare Candy"} {
		if copies := min(56-n-4*i, 4); copies > 0 {
			list += fmt.Sprintln(copies, name)
		}
	}
	return must(deck.Parse(fmt.Sprint("energy-", n), []byte(list)))
}

const energyWorth = 0.98 * 0.05 * 7 / 60

var (
	weak, middling, strong = withEnergy(44), withEnergy(50), withEnergy(56)
	field                  = []sim.Opponent{{Deck: weak, Share: 3}, {Deck: strong, Share: 1}}
)

func cards(d *deck.Deck, names ...string) []deck.Entry {
	var entries []deck.Entry
	for _, name := range names {
		entries = append(entries, must(d.Lookup(name)))
	}
	return entries
}

// study plays one kind of study, changing any options that define it.
type study func(context.Context, sim.Options) (*results.Summary, error)

// studies has each kind of study, and each thing that changes its stages or rows.
var studies = map[string]study{
	"run": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Games, o.PerCard, o.First = 5001, true, "flip"
		return sim.Run(ctx, weak, strong, o)
	},
	"matches": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Games, o.BestOf, o.Clock, o.OutFormat = 2000, 3, &results.Clock{Procedure: "swiss", Minutes: 35}, "arrow"
		return sim.Run(ctx, weak, strong, o)
	},
	"matrix": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Precision = 0.03
		return sim.Matrix(ctx, []*deck.Deck{weak, middling, strong}, o)
	},
	"gauntlet": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Precision, o.BestOf = 0.02, 3
		return sim.Gauntlet(ctx, middling, field, o)
	},
	"compare": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Precision, o.Games, o.PerCard = 0.01, 3000, true
		return sim.Compare(ctx, middling, strong, field, o)
	},
	"tune": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Games = 500
		return sim.Tune(ctx, middling, sim.Swaps{Candidates: cards(middling, "Fire Energy", "Rare Candy"), SearchGames: 800}, field, o)
	},
	"forked compare": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Precision, o.Games = 0.004, 10_000
		return sim.Compare(ctx, middling, withEnergy(51), field, o)
	},
	"paced tune": func(ctx context.Context, o sim.Options) (*results.Summary, error) {
		o.Precision, o.Games = 0.02, 10_000
		return sim.Tune(ctx, middling, sim.Swaps{Candidates: cards(middling, "Fire Energy"), Locked: cards(middling, "Dreepy", "Judge")}, field, o)
	},
}

func eachStudy(t *testing.T, test func(t *testing.T, play study, whole *results.Summary)) {
	for name, play := range studies {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, play, must(play(t.Context(), sim.Options{Rules: toy.Rules, Workers: 1})))
		})
	}
}

func requireSame(t *testing.T, what string, got, want *results.Summary) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("%s gives other figures: signature %s, want %s", what, got.Signature, want.Signature)
	}
}

func TestWorkersDoNotShow(t *testing.T) {
	eachStudy(t, func(t *testing.T, play study, whole *results.Summary) {
		for _, workers := range []int{2, 16} {
			requireSame(t, fmt.Sprint(workers, " workers"), must(play(t.Context(), sim.Options{Rules: toy.Rules, Workers: workers})), whole)
		}
		if must(play(t.Context(), sim.Options{Rules: toy.Rules, Seed: 1})).Signature == whole.Signature {
			t.Error("another seed gives the same signature")
		}
	})
}

func TestDeckNamesDoNotShow(t *testing.T) {
	o := sim.Options{Rules: toy.Rules, Games: 100}
	named := must(sim.Run(t.Context(), weak.Named("x"), strong.Named("y"), o))
	if plain := must(sim.Run(t.Context(), weak, strong, o)); named.Signature != plain.Signature {
		t.Errorf("signature %s, want %s", named.Signature, plain.Signature)
	}
}

func TestAPairingIsTheSameInEveryStudy(t *testing.T) {
	o := sim.Options{Rules: toy.Rules, Games: 300}
	want := must(sim.Run(t.Context(), middling, strong, o)).Matchups[0]
	for _, got := range []results.Matchup{
		must(sim.Matrix(t.Context(), []*deck.Deck{weak, middling, strong}, o)).Matchups[2],
		must(sim.Gauntlet(t.Context(), middling, field, o)).Matchups[1],
	} {
		got.A.DeckID, got.B.DeckID = want.A.DeckID, want.B.DeckID // these are places in each study
		if !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, want %+v", got, want)
		}
	}
}

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %.4f, want %.4f ± %v", what, got, want, within)
	}
}

func TestFiguresMatchTheToysArithmetic(t *testing.T) {
	s := must(sim.Run(t.Context(), middling, middling, sim.Options{Rules: toy.Rules, Games: 400_000, PerCard: true}))
	m, d := s.Matchups[0], s.Decks[0]
	near(t, "the win rate", m.A.WinRate, 0.49, 0.003)
	near(t, "the win rate going first", m.B.First.WinRate, 0.98*0.54, 0.004)
	near(t, "the win rate going second", m.B.Second.WinRate, 0.98*0.46, 0.004)
	near(t, "the mulligan rate", m.A.MulliganRate, 0.25, 0.003)
	near(t, "the mean length", m.MeanTurns, 12, 0.03)
	if sum := m.A.Wins + m.B.Wins + m.Draws + m.Unfinished; sum != 400_000 {
		t.Errorf("the results add up to %d games", sum)
	}

	// The opponent's mulligans are worth a quarter of 10 points.
	near(t, "the win rate without a mulligan", d.ByMulligans[0].WinRate.Value, 0.98*0.525, 0.004)
	near(t, "the win rate with one", d.ByMulligans[1].WinRate.Value, 0.98*0.425, 0.007)
	near(t, "the share with one", d.ByMulligans[1].Share, 0.25*0.75, 0.003)
	near(t, "the share with 3 or more", d.ByMulligans[3].Share, 1.0/64, 0.001)

	// After a Dreepy, 6 cards are drawn from 59; the opponent draws 7 from 60.
	dreepy := d.ByStarter[slices.IndexFunc(d.ByStarter, func(s results.Start) bool { return s.With == "Dreepy" })]
	near(t, "the share of Dreepy starts", dreepy.Share, 4.0/60, 0.002)
	near(t, "their win rate", dreepy.WinRate.Value, 0.98*(0.5+0.05*(6*50.0/59-7*50.0/60)), 0.012)

	// With no Dreepy among them, 7 cards are drawn from 56.
	card := d.Cards[slices.IndexFunc(d.Cards, func(c results.Card) bool { return c.Name == "Dreepy" })]
	const none7, none6 = 53.0 * 52 * 51 * 50 / (60 * 59 * 58 * 57), 54.0 * 53 * 52 * 51 / (60 * 59 * 58 * 57)
	near(t, "how often Dreepy is early", card.Early.Value, 1-none7, 0.003)
	near(t, "how often it is Prized", card.Prized.Value, 1-none6, 0.003)
	near(t, "the win rate without it", card.WhenEarly.WinRate.Value-card.WhenEarly.Gap.Value, 0.98*(0.5+0.05*7*(50.0/56-50.0/60)), 0.004)
}

func TestGauntletWeighsByShare(t *testing.T) {
	g := must(sim.Gauntlet(t.Context(), middling, field, sim.Options{Rules: toy.Rules, Games: 100_000})).Gauntlet
	near(t, "the win rate", g.WinRate, 0.49+(0.75*6-0.25*6)*energyWorth, 0.005)
	if best := g.Opponents[0]; best.Deck != weak.Name() || best.Share != 0.75 {
		t.Errorf("the best matchup is %+v", best)
	}
}

func TestMatrixRanksTheStrongestFirst(t *testing.T) {
	s := must(sim.Matrix(t.Context(), []*deck.Deck{middling, strong, weak, weak}, sim.Options{Rules: toy.Rules, Games: 20_000}))
	top, second := s.Matrix.Ranking[0], s.Matrix.Ranking[1]
	if top.Deck != strong.Name() || second.Deck != middling.Name() || s.Decks[3].Deck != "energy-44 (2)" {
		t.Fatalf("the ranking is %+v", s.Matrix.Ranking)
	}
	near(t, "the best deck's part in the equilibrium", top.Equilibrium.Value, 1, 1e-6)
	p := 0.5 + 6*energyWorth
	near(t, "the lead in rating", top.Rating.Value-second.Rating.Value, 400*math.Log10(p/(1-p)), 6)
}

func TestBestOfThreeFavoursTheBetterDeck(t *testing.T) {
	m := must(sim.Run(t.Context(), strong, weak, sim.Options{Rules: toy.Rules, Games: 100_000, BestOf: 3, First: "a"})).Matchups[0]
	// Matches have no draws, and the toy's loser chooses to start.
	first, second := 0.54+0.07, 0.46+0.07
	want := first*second + first*(1-second)*first + (1-first)*first*second
	near(t, "the match win rate", m.A.WinRate, want, 0.006)
	near(t, "the match points", m.A.MatchPoints.Value, 3*m.A.WinRate, 1e-9)
}

func TestADeckComparedWithItselfDiffersByNothing(t *testing.T) {
	rewritten := must(deck.Parse("again", []byte("2 Ultra Ball\n50 Fire Energy\n2 Judge\n4 Dreepy TWM 128\n2 Judge\n")))
	c := must(sim.Compare(t.Context(), middling, rewritten, field, sim.Options{Rules: toy.Rules})).Comparison
	if c.Difference != 0 || c.CI95 != (results.Interval{}) || c.Verdict != results.Same {
		t.Errorf("the change is %+v", c.Change)
	}
}

func TestTuneFindsTheGainAndGroupsTies(t *testing.T) {
	swaps := sim.Swaps{Candidates: cards(middling, "Rare Candy", "Fire Energy", "Judge"), Locked: cards(middling, "Dreepy"), SearchGames: 8000}
	tuning := must(sim.Tune(t.Context(), middling, swaps, field, sim.Options{Rules: toy.Rules, Games: 20_000})).Tuning
	// Rare Candy for any of 3 cards and Energy for either Trainer; a fifth Judge is illegal.
	if len(tuning.Swaps) != 5 {
		t.Fatalf("the swaps are %+v", tuning.Swaps)
	}
	energy := cards(middling, "Fire Energy")[0].Name
	for i, swap := range tuning.Swaps {
		if gains := i < 2; gains != (swap.In == energy) || gains != swap.Tied || gains != (swap.Games == 8000) {
			t.Errorf("swap %d is %+v", i, swap)
		}
	}
	near(t, "the confirmed gain", tuning.Confirmation.Difference, energyWorth, 0.0015)
	if tuning.Confirmation.Games != 20_000 {
		t.Errorf("the confirmation has %d games, so some were the search's", tuning.Confirmation.Games)
	}
	if got := cards(must(deck.Parse("tuned", []byte(tuning.List))), "Fire Energy")[0].Count; got != 51 {
		t.Errorf("the list has %d Energy cards", got)
	}
}

func TestProgressEndsAtTheTotal(t *testing.T) {
	eachStudy(t, func(t *testing.T, play study, whole *results.Summary) {
		var last sim.Progress
		var live *results.Summary
		must(play(t.Context(), sim.Options{Rules: toy.Rules, Progress: func(p sim.Progress) {
			if p.Done < last.Done || p.Done > p.Total {
				t.Errorf("progress went from %d to %d of %d", last.Done, p.Done, p.Total)
			}
			last, live = p, must(p.Summary())
		}}))
		if last.Done != last.Total {
			t.Errorf("progress ended at %d of %d", last.Done, last.Total)
		}
		requireSame(t, "the last live estimate", live, whole)
	})
}

func TestACrashNamesItsGame(t *testing.T) {
	_, err := sim.Run(t.Context(), weak, strong, sim.Options{Rules: toy.Crashing})
	if crash, ok := errors.AsType[*sim.GameError](err); !ok || crash.Game != toy.CrashesAt {
		t.Errorf("the error is %v", err)
	}
}

func TestBadFieldsAreInputErrors(t *testing.T) {
	for _, share := range []float64{0, -1, math.NaN(), math.Inf(1)} {
		_, err := sim.Gauntlet(t.Context(), weak, []sim.Opponent{{Deck: strong, Share: share}}, sim.Options{Rules: toy.Rules})
		if !errors.Is(err, sim.ErrInput) {
			t.Errorf("a share of %v gives %v", share, err)
		}
	}
}

func TestMoreGamesAllocateNoMore(t *testing.T) {
	allocated := func(games uint64) int64 {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		must(sim.Run(t.Context(), weak, strong, sim.Options{Rules: toy.Rules, Games: games, Workers: 1}))
		runtime.ReadMemStats(&after)
		return int64(after.Mallocs - before.Mallocs)
	}
	if extra := allocated(500_000) - allocated(50_000); extra > 200 {
		t.Errorf("450,000 more games made %d more allocations", extra)
	}
}

// BenchmarkStudy is what a study adds to each game, since the toy costs little.
func BenchmarkStudy(b *testing.B) {
	for _, format := range []string{"memory", "parquet", "arrow"} {
		b.Run(format, func(b *testing.B) {
			o := sim.Options{Rules: toy.Rules, Games: uint64(b.N), Workers: 1}
			if format != "memory" {
				o.Out, o.OutFormat = b.TempDir(), format
			}
			must(sim.Run(b.Context(), weak, strong, o))
		})
	}
}
