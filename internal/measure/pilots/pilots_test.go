package pilots

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
	"github.com/tcgsim/tcgsim/sim"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func holds(ci results.Interval, value float64) bool { return ci[0] <= value && value <= ci[1] }

// The player wins 40% and the probe 60%, and half the time one draw decides both games of a deal.
func TestHeadroomsIntervalHoldsTheTruth(t *testing.T) {
	const trials, n = 400, 500
	random, truth := rand.New(rand.NewPCG(1, 2)), 2*math.Log(1.5)
	won := func(draw, chance float64) float64 { return math.Ceil(chance - draw) }
	var held, width float64
	for range trials {
		deals := make([]probing, n)
		for i := range deals {
			draws := [2]float64{random.Float64(), random.Float64()}
			paired := won(draws[0], 0.4)
			usual := (paired + won(random.Float64(), 0.4) + won(random.Float64(), 0.4)) / rounds
			deals[i] = probing{probe: won(draws[random.IntN(2)], 0.6), paired: paired, usual: usual}
		}
		_, _, e := headroomOf(deals)
		if width += (e.CI95[1] - e.CI95[0]) / trials; holds(e.CI95, truth) {
			held += 1.0 / trials
		}
	}
	if held < 0.92 || held > 0.98 {
		t.Errorf("%.1f%% of the intervals hold the truth", 100*held)
	}
	if unpaired := 2 * stats.Z95 * math.Sqrt((1+1.0/rounds)/(0.24*n)); width > 0.92*unpaired {
		t.Errorf("the intervals are %.3f wide, and %.3f without pairing", width, unpaired)
	}
}

func TestGainsAreDifferencesOnTheSameDeals(t *testing.T) {
	g := gainOf("mine", [][gainGames]float64{{0, 1, 1}, {0, 1, 0}, {1, 1, 1}, {0, 0, 0}})
	if got := [5]float64{g.Before, g.After, g.Gain.Value, g.FieldGain.Value, g.Change.Value}; got != [5]float64{0.25, 0.5, 0.5, 0.25, 0.25} {
		t.Errorf("the figures are %v", got)
	}
}

func TestTheSpanAllowsForSamplingError(t *testing.T) {
	const decks = 20
	random := rand.New(rand.NewPCG(1, 2))
	measure := func(span, deviation float64) *Span {
		rooms := make([]Room, decks)
		for i := range rooms {
			value := span*float64(i)/(decks-1) + deviation*random.NormFloat64()
			rooms[i].Headroom = results.Estimate{Value: value, CI95: results.Interval{value - stats.Z95*deviation, value + stats.Z95*deviation}}
		}
		return spanOf(rooms)
	}
	// The range of 20 normal numbers averages 3.735 deviations.
	if s := measure(0, 0.1); math.Abs(s.Chance-0.3735) > 0.01 || s.Value > 0.7*s.Measured {
		t.Errorf("equal decks give %+v", s)
	}
	if s := measure(0.4, 0.05); !holds(s.CI95, 0.4) || s.CI95[0] < 0.25 {
		t.Errorf("a span of 0.4 gives %+v", s)
	}
	if s := measure(0.4, 0.001); math.Abs(s.Value-0.4) > 0.005 {
		t.Errorf("a span of 0.4, measured finely, gives %+v", s)
	}
}

func TestOpponentsGetDealsByShare(t *testing.T) {
	a, b := must(deck.LoadBundled("dragapult")), must(deck.LoadBundled("crustle"))
	field := []sim.Opponent{{Deck: a, Share: 3}, {Deck: a, Share: 0}, {Deck: b, Share: 1}}
	played := must(rematch(t.Context(), []*deck.Deck{a}, field, Options{Deals: 1000}, func(b *bout) (func(uint64) *deck.Deck, error) {
		return func(uint64) *deck.Deck { return b.spec.Decks[rules.B] }, nil
	}))
	met := map[*deck.Deck]int{}
	for _, opponent := range played[0] {
		met[opponent]++
	}
	if met[a] != 750 || met[b] != 250 {
		t.Errorf("they got %d and %d deals", met[a], met[b])
	}
}

// merciful plays as the heuristic does, but never attacks for its last Prize.
type merciful struct{ policy.Player }

func (m merciful) Choose(v pokemon.View, choices []pokemon.Choice) int {
	i := m.Player.Choose(v, choices)
	if choices[i].Verb == pokemon.Attack && v.Purpose() == pokemon.TakeTurn && v.PrizesLeft(v.Seat()) == 1 {
		return len(choices) - 1 // which ends the turn
	}
	return i
}

func mirrorUnder(t *testing.T, player policy.Policy, workers int) Room {
	d := must(deck.LoadBundled("lucario-hariyama"))
	s := Survey{Decks: []*deck.Deck{d}, Field: []sim.Opponent{{Deck: d, Share: 1}, {Deck: d, Share: 1}}, Player: Pilot{Policy: player}}
	return must(MeasureEvenness(t.Context(), s, Options{Deals: 30, Seed: 1, Workers: workers})).Decks[0]
}

func TestAPlayerHasNoHeadroomUnderItself(t *testing.T) {
	r := mirrorUnder(t, policy.Policy{}, 1)
	if math.Abs(r.Headroom.Value) > 1e-9 || r.Games != 90 || r.Turns < 30 || r.MissedPer100.Value > 5 {
		t.Errorf("the figures are %+v", r)
	}
	if other := mirrorUnder(t, policy.Policy{}, 2); !reflect.DeepEqual(r, other) {
		t.Errorf("one worker gives %+v, and two %+v", r, other)
	}
}

func TestAPlayerThatWillNotWinMissesWins(t *testing.T) {
	player := policy.New("merciful", func(m *pokemon.Matchup, s rules.Seat) policy.Player { return merciful{policy.Policy{}.NewPlayer(m, s)} })
	if r := mirrorUnder(t, player, 1); r.MissedWins < 5 || r.MissedWins > r.Turns || r.Headroom.Value <= 0 {
		t.Errorf("the figures are %+v", r)
	}
}
