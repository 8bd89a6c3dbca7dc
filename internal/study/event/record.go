package event

import (
	"fmt"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/rules"
)

// Record is what was played of one pairing.
type Record struct {
	// matches is by result, and games by who started and by result.
	matches [4]float64
	games   [2][4]float64
}

// Add counts a game of the pairing.
func (r *Record) Add(row *study.Row) {
	if row.Leg == 0 {
		r.matches[row.Match.Result]++
	}
	r.games[row.First][row.Result]++
}

// score returns the matches that somebody won.
func (r *Record) score() forecast.Score {
	return forecast.Score{Wins: r.matches[rules.WinA], Losses: r.matches[rules.WinB]}
}

// ties returns the matches that nobody won, and all of them. One that hit the
// turn cap would have run out of time.
func (r *Record) ties() (ties, matches float64) {
	return r.matches[rules.Draw] + r.matches[rules.Unfinished], floats.Sum(r.matches[:])
}

// firstEdge measures A's rate in decided games going first, less that going second.
func (r *Record) firstEdge() stats.Noisy {
	var edge stats.Noisy
	for first, sign := range [2]float64{rules.A: 1, rules.B: -1} {
		// One more win and loss keep the variance above 0.
		wins, losses := r.games[first][rules.WinA]+1, r.games[first][rules.WinB]+1
		rate := wins / (wins + losses)
		edge.Value += sign * rate
		edge.Variance += rate * (1 - rate) / (wins + losses)
	}
	return edge
}

// Rates is each pairing's share of decided matches for its first deck. A [forecast.Forecaster] is one.
type Rates interface {
	Rate(pairing int) stats.Estimate
	// Draw returns rates that could together be the true ones.
	Draw(*rand.Rand) []float64
}

// RatesOf returns the plan's forecasts if it has any, or else the simulated rates, and says which.
func RatesOf(p *study.Plan, records []Record) (rates Rates, isForecast bool, basis string) {
	const onlySimulated = "The win rates are simulated, and the intervals leave out the computer players' error, which may be much larger."
	switch {
	case p.Forecast == nil:
		return simulated(records), false, onlySimulated
	case p.Forecast.None != "":
		return simulated(records), false, "No forecast of real win rates: " + p.Forecast.None + ". " + onlySimulated
	}
	pairings := make([]forecast.Pairing, len(records))
	for m := range records {
		pairings[m] = forecast.Pairing{Decks: p.Matchups[m].Decks, Score: records[m].score()}
	}
	basis = "The win rates are forecasts for an average player of each deck, from simulated games"
	if e := p.Forecast.Evidence; e != nil {
		basis += fmt.Sprintf(" and %s results to %s", e.Name, e.Date)
	}
	basis += ". The intervals carry their error."
	if p.Practice != nil {
		basis += " " + forecast.WithoutPractice
	}
	return forecast.New(p.Forecast, pairings, p.BestOf == 3), true, basis
}

// simulated is the Rates of the matches themselves, in doubt only by chance.
type simulated []Record

// Rate gives Wilson's interval.
func (s simulated) Rate(pairing int) stats.Estimate {
	score := s[pairing].score()
	e := stats.Wilson(score.Wins, score.Wins+score.Losses)
	e.Value = (score.Wins + 0.5) / (score.Wins + score.Losses + 1)
	return e
}

// Draw draws from the posterior of Jeffreys's prior.
func (s simulated) Draw(random *rand.Rand) []float64 {
	rates := make([]float64, len(s))
	for i := range s {
		score := s[i].score()
		rates[i] = distuv.Beta{Alpha: score.Wins + 0.5, Beta: score.Losses + 0.5, Src: random}.Rand()
	}
	return rates
}
