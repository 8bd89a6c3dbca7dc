package results

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/rules"
)

// Source is a metagame. Date is the last day of its results, as YYYY-MM-DD.
type Source struct {
	Name string `json:"name"`
	Date string `json:"date"`
}

// ForecastBasis says what a study's forecasts rest on.
type ForecastBasis struct {
	// Text says it in one line.
	Text string `json:"text"`
	// Evidence is the real results that were weighed, if any were.
	Evidence *Source `json:"evidence,omitempty"`
	// Decks has each deck of the study, but for changed copies of the first.
	Decks []DeckBasis `json:"decks"`

	forecaster *forecast.Forecaster
}

// DeckBasis is what a forecast knows of one deck.
type DeckBasis struct {
	Deck string `json:"deck"`
	// DeckID is its place in [Summary.Decks].
	DeckID int `json:"deck_id"`
	// Archetype is the one of the evidence whose cards the list has, if any, and
	// Likeness how much of them, from 0.5 to 1. Real is its record in all the evidence.
	Archetype string      `json:"archetype,omitempty"`
	Likeness  float64     `json:"likeness,omitempty"`
	Real      *RealRecord `json:"real,omitempty"`
	// Unfamiliar is set for a list like no known tournament list. Its intervals are wider.
	Unfamiliar bool `json:"unfamiliar,omitempty"`
	// Unsound is set for a list that simulates worse than piloting can explain.
	Unsound bool `json:"unsound,omitempty"`
}

// RealRecord is an archetype's real matches. From a table of rates, the counts need not be whole.
type RealRecord struct {
	Wins   float64 `json:"wins"`
	Losses float64 `json:"losses"`
	Ties   float64 `json:"ties"`
}

// Rate returns the share of the matches that somebody won.
func (r RealRecord) Rate() float64 { return r.Wins / (r.Wins + r.Losses) }

// Draw returns a rate that could be seat A's real one, for each of
// [Summary.Matchups]. The rates are drawn together, as the forecasts err together:
// a deck that is better than forecast is so against everyone. It returns nil
// for a basis that was read from JSON.
func (b *ForecastBasis) Draw(random *rand.Rand) []float64 {
	if b.forecaster == nil {
		return nil
	}
	return b.forecaster.Draw(random)
}

// forecasting adds forecasts to a summary that has its simulated figures.
type forecasting struct {
	*study.Tally
	*forecast.Forecaster
	basis *forecast.Basis
}

func addForecasts(s *Summary, t *study.Tally) {
	b := t.Plan.Forecast
	s.Field = (*Source)(t.Plan.Field)
	if b == nil {
		return
	}
	if b.None != "" {
		s.NoForecast = forecast.Lacking(b.None)
		return
	}
	f := forecasting{t, t.Forecaster(false), b}
	s.ForecastBasis = f.describe()
	for i := range s.Matchups {
		if m := &s.Matchups[i]; m.Games > 0 {
			a := f.Forecaster.Rate(i)
			m.A.Forecast, m.B.Forecast = forecastOf(a), forecastOf(stats.Estimate{Value: 1 - a.Value, Lo: 1 - a.Hi, Hi: 1 - a.Lo})
			m.A.Real, m.B.Real = f.real(i, rules.A), f.real(i, rules.B)
		}
	}
	switch {
	case s.Matrix != nil:
		f.matrix(s.Matrix)
	case s.Gauntlet != nil:
		f.gauntlet(s.Gauntlet, s.Matchups)
	case s.Comparison != nil:
		f.comparison(s.Comparison, 1)
	case s.Tuning != nil && s.Tuning.Confirmation.Games > 0:
		f.Forecaster = t.Forecaster(true)
		f.comparison(s.Tuning.Confirmation, t.Search.Winner)
	}
}

func forecastOf(e stats.Estimate) *Estimate { return new(estimate(e)) }

func (f forecasting) describe() *ForecastBasis {
	b := &ForecastBasis{forecaster: f.Forecaster}
	for i, deck := range f.basis.Decks {
		if deck.Version > 0 {
			continue
		}
		about := DeckBasis{Deck: f.Plan.Decks[i].Name, DeckID: i, Unfamiliar: deck.Known < forecast.Familiar, Unsound: deck.Shortfall > 0}
		if deck.Match != nil {
			about.Archetype, about.Likeness = f.basis.Evidence.Archetypes[deck.Match.Archetype], deck.Match.Likeness
			about.Real = f.overall(deck.Match.Archetype)
		}
		b.Decks = append(b.Decks, about)
	}
	games, evidence := "these games", "no real result of these decks"
	if f.basis.Aside != nil {
		games = "games by the heuristic players"
	}
	if e := f.basis.Evidence; e != nil {
		b.Evidence = (*Source)(&e.Source)
		evidence = fmt.Sprintf("%s results to %s", e.Name, e.Date)
		if !slices.ContainsFunc(b.Decks, func(d DeckBasis) bool { return d.Archetype != "" }) {
			evidence = fmt.Sprintf("no real result, as %s (to %s) has no such decks", e.Name, e.Date)
		}
	}
	b.Text = fmt.Sprintf("Forecasts rest on %s, corrected for the players' known errors, and on %s.", games, evidence)
	if f.Plan.Practice != nil {
		b.Text += " " + forecast.WithoutPractice
	}
	return b
}

// overall returns an archetype's record against all the others, or nil if it has none.
func (f forecasting) overall(archetype int) *RealRecord {
	var sum RealRecord
	for _, r := range f.basis.Evidence.Records {
		if side := slices.Index(r.Decks[:], archetype); side >= 0 {
			wins := [2]float64{r.Wins, r.Losses}
			sum = RealRecord{sum.Wins + wins[side], sum.Losses + wins[1-side], sum.Ties + r.Ties}
		}
	}
	if sum == (RealRecord{}) {
		return nil
	}
	return &sum
}

// real returns the record of a seat's archetype against the other's, or nil if there is none.
func (f forecasting) real(matchup int, seat rules.Seat) *RealRecord {
	decks := f.Plan.Matchups[matchup].Decks
	r, ok := f.basis.Record(decks[seat], decks[seat.Other()])
	if !ok {
		return nil
	}
	return &RealRecord{r.Wins, r.Losses, r.Ties}
}

func forecastTerms(terms []study.Term) []forecast.Term {
	converted := make([]forecast.Term, len(terms))
	for i, t := range terms {
		converted[i] = forecast.Term{Pairing: t.Matchup, Second: t.Seat == rules.B, Weight: t.Weight}
	}
	return converted
}

func (f forecasting) matrix(m *Matrix) {
	byName := map[string]*Estimate{}
	for d, deck := range f.Plan.Decks {
		terms := termsOf(f.Tally, d)
		for i := range terms {
			terms[i].Weight = 1 / float64(len(terms))
		}
		byName[deck.Name] = forecastOf(f.Mean(forecastTerms(terms)))
	}
	for i := range m.Ranking {
		m.Ranking[i].Forecast = byName[m.Ranking[i].Deck]
	}
}

func (f forecasting) gauntlet(g *Gauntlet, matchups []Matchup) {
	g.Forecast = forecastOf(f.Mean(forecastTerms(f.Field(0))))
	against := map[string]Side{}
	for _, m := range matchups {
		against[m.B.Deck] = m.A
	}
	for i, o := range g.Opponents {
		g.Opponents[i].Forecast, g.Opponents[i].Real = against[o.Deck].Forecast, against[o.Deck].Real
	}
}

func (f forecasting) comparison(c *Comparison, entrant int) {
	change := func(c *Change, before, after []forecast.Term) {
		width := func(ci Interval) float64 { return ci[1] - ci[0] }
		unpaired := math.Hypot(width(c.OldWinRate.CI95), width(c.NewWinRate.CI95))
		c.OldForecast, c.NewForecast = forecastOf(f.Mean(before)), forecastOf(f.Mean(after))
		c.Forecast = forecastOf(f.Forecaster.Difference(after, before, min(width(c.CI95)/cmp.Or(unpaired, 1), 1)))
	}
	before, after := forecastTerms(f.Field(0)), forecastTerms(f.Field(entrant))
	change(&c.Change, before, after)
	for i := range c.Opponents {
		before[i].Weight, after[i].Weight = 1, 1
		change(&c.Opponents[i].Change, before[i:i+1], after[i:i+1])
	}
}
