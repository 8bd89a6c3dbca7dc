package sim_test

import (
	"testing"

	"github.com/tcgsim/tcgsim/internal/testkit/toy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

func TestUnderAPrecisionOpponentsGetGamesByShare(t *testing.T) {
	uneven := []sim.Opponent{{Deck: weak, Share: 80}, {Deck: middling, Share: 19}, {Deck: strong, Share: 1}}
	s := must(sim.Gauntlet(t.Context(), middling, uneven, sim.Options{Rules: toy.Rules, Precision: 0.002}))
	most := float64(s.Matchups[0].Games)
	near(t, "the second opponent's games", float64(s.Matchups[1].Games), most*19/80, 2)
	near(t, "those of a rare one, paced at a quarter of a third", float64(s.Matchups[2].Games), most*(100.0/12)/80, 2)

	// Shared equally, the games would be 3 × (0.8² + 0.19² + 0.01²) = 2.03 times those of one pairing.
	onePairing := 0.25 * (1.96 / 0.002) * (1.96 / 0.002)
	near(t, "the games, over those of one pairing", float64(s.Decks[0].Games)/onePairing, 1.1, 0.2)

	// Counting the rare opponent by its games would take 0.4 points off this.
	var overall float64
	for _, start := range s.Decks[0].ByMulligans {
		overall += start.Share * start.WinRate.Value
	}
	near(t, "the win rate, from its parts by mulligans", overall, s.Gauntlet.WinRate, 1e-4)
}

func TestGamesThatMayRunOutAreTheSameAgainstEveryOpponent(t *testing.T) {
	c := must(sim.Compare(t.Context(), middling, strong, field, sim.Options{Rules: toy.Rules, Precision: 0.001, Games: 600})).Comparison
	if c.Games != 600 || c.Opponents[0].Games != 600 || c.Opponents[1].Games != 600 {
		t.Errorf("the comparison is %+v", c)
	}
}

func TestAPacedSearchIsAsPreciseInFewerGames(t *testing.T) {
	search := func(each uint64) (width float64, games uint64) {
		swaps := sim.Swaps{Candidates: cards(middling, "Fire Energy"), Locked: cards(middling, "Dreepy", "Judge"), SearchGames: each}
		tuning := must(sim.Tune(t.Context(), middling, swaps, field, sim.Options{Rules: toy.Rules, Games: 100})).Tuning
		if c := tuning.Confirmation; c.Opponents[0].Games != 100 || c.Opponents[1].Games != 100 {
			t.Errorf("the confirmation is %+v", c)
		}
		return widthOf(tuning.Swaps[0].Gain.CI95), tuning.Swaps[0].Games
	}
	even, _ := search(24_000)
	paced, games := search(0)
	near(t, "the ratio of the intervals", paced/even, 1, 0.2)
	// Shares of 3 to 1 waste a fifth of games shared equally: 2 × (0.75² + 0.25²) = 1.25.
	near(t, "the games against an average opponent", float64(games), 24_000/1.25, 2)
}

func widthOf(ci results.Interval) float64 { return ci[1] - ci[0] }
