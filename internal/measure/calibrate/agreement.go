package calibrate

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/results"
)

// Report is the figures of a calibration. Rates and errors are fractions, and
// every pair counts alike.
type Report struct {
	Policy     string `json:"policy"`
	Seed       uint64 `json:"seed"`
	MinMatches int    `json:"min_matches"`
	Games      uint64 `json:"games"`
	Unfinished uint64 `json:"unfinished"`
	// Practice is nil unless the player had one.
	Practice *results.Practice `json:"practice,omitempty"`
	// Correlation counts each pair from both sides, so that it does not depend on
	// which deck the table names first. It is nil if either set of rates is all 50%.
	Correlation *results.Estimate `json:"correlation"`
	// MeanError is the mean absolute error, and EvenError that of always guessing 50%.
	MeanError float64 `json:"mean_absolute_error"`
	EvenError float64 `json:"even_guess_error"`
	// Coverage is the share of real rates in the simulated rates' intervals, once
	// those are widened by the real rates' own sampling error.
	Coverage float64 `json:"coverage"`
	// Forecast is how the forecasts did. Where there are none, NoForecast says why.
	Forecast   *Forecasts `json:"forecast,omitempty"`
	NoForecast string     `json:"no_forecast,omitempty"`
	// NoiseError is the MeanError to expect of an exact simulator, from the sampling
	// of both kinds of game. RealNoiseError is that with endless simulated games.
	NoiseError     float64 `json:"noise_error"`
	RealNoiseError float64 `json:"real_noise_error"`
	// Lopsided counts the pairs whose real rate is outside 45–55%, and
	// FavouriteRight those of them whose real favourite is the simulated one.
	Lopsided       int     `json:"lopsided_pairs"`
	FavouriteRight int     `json:"favourite_right"`
	MeanTurns      float64 `json:"mean_turns"`
	DeckOutRate    float64 `json:"deck_out_rate"`
	// Pairs has the worst miss first, and Archetypes the most overrated.
	Pairs      []Pair              `json:"pairs"`
	Archetypes []Archetype         `json:"archetypes"`
	LeftOut    []metagame.Omission `json:"left_out"`
}

// Archetype is the means over one archetype's pairs.
type Archetype struct {
	Deck      string  `json:"deck"`
	Pairs     int     `json:"pairs"`
	Real      float64 `json:"real"`
	Simulated float64 `json:"simulated"`
	// Error is above 0 if the archetype does better in simulation.
	Error       float64  `json:"mean_signed_error"`
	MeanTurns   float64  `json:"mean_turns"`
	DeckOutRate float64  `json:"deck_out_rate"`
	Lists       []string `json:"lists"`
}

// closeMargin is how far from 50% a real rate must be to have a favourite. The
// excess keeps a rate of exactly 55% inside, whatever its rounding.
const closeMargin = 0.05 + 1e-9

// compare works out the figures of pairs that have been played.
func compare(pairs []Pair) *Report {
	r := &Report{Pairs: pairs}
	n := float64(len(pairs))
	meanDeviation := func(variance float64) float64 { return math.Sqrt(2 / math.Pi * variance) } // of a normal error
	var all played
	var simulated []Guess
	for i := range pairs {
		p := &pairs[i]
		decided := float64(p.wins + p.losses)
		if p.Simulated = 0.5; decided > 0 {
			p.Simulated = float64(p.wins) / decided
		}
		p.Error = p.Simulated - p.Real
		all.add(p.played)
		actual := metagame.Result{Wins: p.Real * p.realDecided, Losses: (1 - p.Real) * p.realDecided}
		simulated = append(simulated, Guess{Result: actual, Forecast: stats.Wilson(float64(p.wins), decided)})
		r.MeanError += math.Abs(p.Error) / n
		r.EvenError += math.Abs(p.Real-0.5) / n
		variance := p.Real * (1 - p.Real)
		r.RealNoiseError += meanDeviation(variance/p.realDecided) / n
		r.NoiseError += meanDeviation(variance/p.realDecided+variance/max(decided, 1)) / n
		if math.Abs(p.Real-0.5) > closeMargin {
			r.Lopsided++
			if (p.Real-0.5)*(p.Simulated-0.5) > 0 {
				r.FavouriteRight++
			}
		}
	}
	r.Coverage = Judge(simulated).Coverage
	r.Games, r.Unfinished = all.games, all.unfinished
	r.MeanTurns, r.DeckOutRate = all.means()
	r.Archetypes = byArchetype(pairs)
	r.Correlation = correlationOf(pairs, r.Archetypes)
	slices.SortStableFunc(pairs, func(a, b Pair) int { return cmp.Compare(math.Abs(b.Error), math.Abs(a.Error)) })
	return r
}

func (p played) means() (turns, deckOuts float64) {
	return float64(p.turns) / float64(p.games), float64(p.deckOuts) / float64(p.games)
}

func byArchetype(pairs []Pair) []Archetype {
	sums, games := map[string]Archetype{}, map[string]played{}
	count := func(name string, actual, simulated float64, p played) {
		a := sums[name]
		sums[name] = Archetype{Deck: name, Pairs: a.Pairs + 1, Real: a.Real + actual, Simulated: a.Simulated + simulated}
		p.add(games[name])
		games[name] = p
	}
	for _, p := range pairs {
		count(p.Deck, p.Real, p.Simulated, p.played)
		count(p.Opponent, 1-p.Real, 1-p.Simulated, p.played)
	}
	var all []Archetype
	for name, a := range sums {
		a.Real, a.Simulated = a.Real/float64(a.Pairs), a.Simulated/float64(a.Pairs)
		a.Error = a.Simulated - a.Real
		a.MeanTurns, a.DeckOutRate = games[name].means()
		all = append(all, a)
	}
	slices.SortFunc(all, func(a, b Archetype) int { return cmp.Or(cmp.Compare(b.Error, a.Error), cmp.Compare(a.Deck, b.Deck)) })
	return all
}

// correlationWithout leaves out the pairs of one archetype, if it is named.
func correlationWithout(pairs []Pair, name string) float64 {
	var both, actual, simulated float64
	for _, p := range pairs {
		if p.Deck != name && p.Opponent != name {
			x, y := p.Real-0.5, p.Simulated-0.5
			both, actual, simulated = both+x*y, actual+x*x, simulated+y*y
		}
	}
	return min(max(both/math.Sqrt(actual*simulated), -1), 1)
}

// correlationOf takes its interval from a jackknife of Fisher's z over
// archetypes: a deck that is played badly moves all its pairs together, so they
// are not independent. With too few archetypes for that, it is from -1 to 1.
func correlationOf(pairs []Pair, archetypes []Archetype) *results.Estimate {
	r := correlationWithout(pairs, "")
	if math.IsNaN(r) {
		return nil
	}
	var zs []float64
	for _, a := range archetypes {
		zs = append(zs, math.Atanh(correlationWithout(pairs, a.Deck)))
	}
	k := float64(len(zs))
	half := distuv.StudentsT{Sigma: 1, Nu: k - 1}.Quantile(0.975) * math.Sqrt((k-1)*stat.PopVariance(zs, nil))
	if math.IsNaN(half) || len(pairs) <= 3 {
		return &results.Estimate{Value: r, CI95: results.Interval{-1, 1}}
	}
	return &results.Estimate{Value: r, CI95: results.Interval{math.Tanh(math.Atanh(r) - half), math.Tanh(math.Atanh(r) + half)}}
}
