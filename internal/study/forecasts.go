package study

import (
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/rules"
)

// Forecaster forecasts each matchup, for a plan whose Forecast has a basis. With
// confirming set, a tune's last two decks count only the games that [Tally.Field] does.
// A game and its forks count as one game between them.
func (t *Tally) Forecaster(confirming bool) *forecast.Forecaster {
	pairings := make([]forecast.Pairing, len(t.Matchups))
	for m, c := range t.Matchups {
		results, _ := c.Results()
		score := forecast.Score{Wins: float64(results[rules.WinA]), Losses: float64(results[rules.WinB])}
		if c.compared != nil && (confirming || t.Plan.Forks > 0) {
			wins, _, _ := c.compared.total(rules.A)
			losses, _, _ := c.compared.total(rules.B)
			perDeal := t.trialsPerDeal(Term{compared: true})
			score = forecast.Score{Wins: wins / perDeal, Losses: losses / perDeal}
		}
		pairings[m] = forecast.Pairing{Decks: t.Plan.Matchups[m].Decks, Score: score}
	}
	return forecast.New(t.Plan.Forecast, pairings, t.Plan.BestOf == 3)
}
