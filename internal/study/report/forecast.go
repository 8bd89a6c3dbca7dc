package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/results"
)

const (
	forecastAxis   = "Forecast real win rate (%)"
	forecastCaveat = "A forecast's interval allows for the computer players' error. The others cover only chance: see docs/forecasts.md."
)

// forecast leads the report. It gives whole points, as its intervals are several wide.
func (c *composer) forecast() {
	before := len(c.Sections)
	switch {
	case c.ForecastBasis == nil:
	case c.Study == "run" && c.Matchups[0].A.Forecast != nil:
		c.forecastRun()
	case c.Matrix != nil:
		c.forecastMatrix()
	case c.Gauntlet != nil:
		c.forecastGauntlet()
	case c.Comparison != nil:
		c.forecastChange("the change", c.Comparison)
	case c.Tuning != nil && c.Tuning.Confirmation.Forecast != nil:
		best := c.Tuning.Swaps[0]
		c.forecastChange(best.Out+" out, "+best.In+" in", c.Tuning.Confirmation)
	}
	if len(c.Sections) > before {
		last := &c.Sections[len(c.Sections)-1]
		last.Notes = slices.Concat(last.Notes, c.doubts(), []string{c.ForecastBasis.Text})
	}
}

// markSimulated retitles the section that follows the forecasts, if there are any.
func (c *composer) markSimulated(first int) {
	if first == 0 || first == len(c.Sections) {
		return
	}
	if s := &c.Sections[first]; s.Title == "" {
		s.Title = "Simulated"
	} else {
		s.Title = "Simulated: " + strings.ToLower(s.Title[:1]) + s.Title[1:]
	}
}

func wholeSpan(ci results.Interval) string { return fmt.Sprintf("%.0f–%.0f", 100*ci[0], 100*ci[1]) }

func wholeWithin(e *results.Estimate) string {
	return wholePercent(e.Value) + " (" + wholeSpan(e.CI95) + ")"
}

func realRecord(r *results.RealRecord) string {
	if r == nil {
		return none
	}
	return fmt.Sprintf("%.0f-%.0f-%.0f (%s)", r.Wins, r.Losses, r.Ties, wholePercent(r.Rate()))
}

func matched(d results.DeckBasis) string {
	if d.Archetype == "" {
		return "no match"
	}
	return fmt.Sprintf("%s, %s alike", d.Archetype, wholePercent(d.Likeness))
}

// matchOf says in a sentence which archetype the study's first deck is taken for.
func (c *composer) matchOf() []string {
	b := c.ForecastBasis
	switch mine := b.Decks[0]; {
	case b.Evidence == nil:
		return nil
	case mine.Archetype == "":
		return []string{fmt.Sprintf("%s has the cards of no archetype of %s.", mine.Deck, b.Evidence.Name)}
	default:
		return []string{fmt.Sprintf("By its cards, %s is %s like %s of %s, whose real record against its other archetypes is %s.",
			mine.Deck, wholePercent(mine.Likeness), mine.Archetype, b.Evidence.Name, realRecord(mine.Real))}
	}
}

// doubts names the lists that are beyond what the model has been measured on.
func (c *composer) doubts() []string {
	var unfamiliar, unsound []string
	for _, d := range c.ForecastBasis.Decks {
		if d.Unfamiliar {
			unfamiliar = append(unfamiliar, d.Deck)
		}
		if d.Unsound {
			unsound = append(unsound, d.Deck)
		}
	}
	var notes []string
	if unfamiliar != nil {
		notes = append(notes, "Like no known tournament list, and so given wider intervals: "+strings.Join(unfamiliar, ", ")+".")
	}
	if unsound != nil {
		notes = append(notes, "Weaker in simulation than the players' errors can explain: "+strings.Join(unsound, ", ")+".")
	}
	return notes
}

// dropEvidence drops a table's last columns if there is no evidence to fill them.
func (c *composer) dropEvidence(g *grid, columns int) {
	if c.ForecastBasis.Evidence == nil {
		g.keep(len(g.Head) - columns)
	}
}

func (c *composer) forecastRun() {
	m := c.Matchups[0]
	g := newGrid(1, "Deck", "Forecast", "95% interval", "Real record", "Archetype, by its cards")
	plot := &dotChart{title: "Forecast", axis: forecastAxis, mark: 0.5}
	for seat, side := range []results.Side{m.A, m.B} {
		name := c.subjects[seat].Deck
		g.add(name, wholePercent(side.Forecast.Value), wholeSpan(side.Forecast.CI95), realRecord(side.Real), matched(c.ForecastBasis.Decks[seat]))
		plot.add(name, *side.Forecast)
	}
	c.dropEvidence(g, 2)
	c.add(section{Title: "Forecast of the real win rate, without ties", Charts: []chart{plot}, Table: g})
}

func (c *composer) forecastGauntlet() {
	g := c.Gauntlet
	opponents := slices.SortedStableFunc(slices.Values(g.Opponents), func(a, b results.Opponent) int {
		return cmp.Compare(b.Forecast.Value, a.Forecast.Value)
	})
	about := basisByDeck(c.ForecastBasis.Decks[1:])
	table := newGrid(1, "Opponent", "Share", "Forecast", "95% interval", "Simulated")
	plot := &dotChart{title: "Forecast by opponent", axis: forecastAxis, mark: 0.5}
	plot.add("The field", *g.Forecast)
	for i, o := range opponents {
		table.add(o.Deck, percent(o.Share), wholePercent(o.Forecast.Value), wholeSpan(o.Forecast.CI95), rateWithin(estimateOf(o.Record)))
		table.addScoring(i, o.Matches)
		table.extend(i, []string{"Real record", "Archetype, by its cards"}, realRecord(o.Real), matched(about[o.Deck]))
		table.Rows[i][2].Heat = &o.Forecast.Value
		plot.add(o.Deck, *o.Forecast)
	}
	if e := c.ForecastBasis.Evidence; e != nil && c.Field != nil && *e == *c.Field {
		table.keep(len(table.Head) - 1) // each opponent is its own archetype
	}
	c.dropEvidence(table, 2)
	lead := "Forecast of the real win rate against the field, without ties: " + wholeWithin(g.Forecast) + "."
	c.add(section{Lead: append([]string{lead}, c.matchOf()...), Charts: []chart{plot}, Table: table})
}

func basisByDeck(decks []results.DeckBasis) map[string]results.DeckBasis {
	byDeck := map[string]results.DeckBasis{}
	for _, d := range decks {
		byDeck[d.Deck] = d
	}
	return byDeck
}

func (c *composer) forecastMatrix() {
	ranking := slices.SortedStableFunc(slices.Values(c.Matrix.Ranking), func(a, b results.Rank) int {
		return cmp.Compare(b.Forecast.Value, a.Forecast.Value)
	})
	about := basisByDeck(c.ForecastBasis.Decks)
	table := newGrid(2, "#", "Deck", "Forecast", "Real record against all", "Archetype, by its cards")
	plot := &dotChart{title: "Forecast against the other decks", axis: forecastAxis, mark: 0.5}
	var names []string
	for i, r := range ranking {
		table.add(strconv.Itoa(i+1), r.Deck, wholeWithin(r.Forecast), realRecord(about[r.Deck].Real), matched(about[r.Deck]))
		plot.add(r.Deck, *r.Forecast)
		names = append(names, r.Deck)
	}
	c.dropEvidence(table, 2)
	widest := 0.0
	heat := c.heatMap(names, func(mine, theirs results.Side) cell {
		f := mine.Forecast
		widest = max(widest, (f.CI95[1]-f.CI95[0])/2)
		return cell{Text: fmt.Sprintf("%.0f", 100*f.Value), Heat: &f.Value, Hint: mine.Deck + " against " + theirs.Deck + ": " + wholeWithin(f)}
	})
	c.add(section{Title: "Forecast of the real win rate of each row against each column, without ties (%)", Table: heat,
		Notes: []string{fmt.Sprintf("Each is good to ±%.0f points or better.", 100*widest)}})
	c.add(section{Title: "Ranking by forecast", Charts: []chart{plot}, Table: table})
}

// heatMap has a row and a column for each deck of a matrix.
func (c *composer) heatMap(decks []string, fill func(mine, theirs results.Side) cell) *grid {
	heat := newGrid(2, "#", "Deck")
	place := map[string]int{}
	for i, deck := range decks {
		number := strconv.Itoa(i + 1)
		place[deck] = i
		heat.Head = append(heat.Head, number)
		heat.Rows = append(heat.Rows, append([]cell{{Text: number}, {Text: deck}}, make([]cell, len(decks))...))
		heat.Rows[i][2+i].Text = none
	}
	for _, m := range c.Matchups {
		heat.Rows[place[m.A.Deck]][2+place[m.B.Deck]] = fill(m.A, m.B)
		heat.Rows[place[m.B.Deck]][2+place[m.A.Deck]] = fill(m.B, m.A)
	}
	return heat
}

func pointsWithin(e *results.Estimate) string {
	return fmt.Sprintf("%+.1f points (%+.1f to %+.1f)", 100*e.Value, 100*e.CI95[0], 100*e.CI95[1])
}

func (c *composer) forecastChange(what string, change *results.Comparison) {
	s := section{
		Lead: append([]string{fmt.Sprintf("Forecast of the real effect of %s: %s, from %s to %s.",
			what, pointsWithin(change.Forecast), wholeWithin(change.OldForecast), wholeWithin(change.NewForecast))}, c.matchOf()...),
		Notes: []string{"No real results compare two lists of one deck, so this size and its interval are partly assumed."},
	}
	if c.page && len(change.Opponents) > 1 {
		s.Table = newGrid(1, "Opponent", "Share", "Old", "New", "Forecast change")
		for _, o := range change.Opponents {
			s.Table.add(o.Deck, percent(o.Share), wholeWithin(o.OldForecast), wholeWithin(o.NewForecast), pointsWithin(o.Forecast))
		}
	}
	c.add(s)
}
