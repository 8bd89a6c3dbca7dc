package report

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/results"
)

const winRateAxis = "Win rate (%)"

func (c *composer) run() {
	m := c.Matchups[0]
	g := newGrid(1, "Deck", "Wins", "Win rate", "95% interval")
	if c.matches() {
		g.Head = append(g.Head, "Match points")
	}
	plot := &dotChart{title: "Win rate", axis: winRateAxis, mark: 0.5}
	for seat, side := range []results.Side{m.A, m.B} {
		row := []string{c.subjects[seat].Deck, count(side.Wins), rate(side.WinRate, side.CI95), span(side.CI95)}
		if c.matches() {
			row = append(row, matchPoints(side.MatchPoints))
		}
		g.add(row...)
		plot.add(row[0], estimateOf(side.Record))
	}
	note := fmt.Sprintf("Draws: %s (%s).", count(m.Draws), share(m.Draws, m.Games))
	if c.matches() {
		note = fmt.Sprintf("Ties: %s, or %s.", count(m.Draws), rateWithin(m.Matches.TieRate))
	}
	c.add(section{Charts: []chart{plot}, Table: g, Notes: []string{note}})
}

func matchPoints(e *results.Estimate) string {
	return fmt.Sprintf("%.2f (%.2f–%.2f)", e.Value, e.CI95[0], e.CI95[1])
}

func (c *composer) matrix() {
	ranking := c.Matrix.Ranking
	table := newGrid(2, "#", "Deck", "Win rate", "Rating", "Equilibrium")
	plot := &dotChart{title: "Mean win rate against the other decks", axis: winRateAxis, mark: 0.5}
	var names []string
	for i, r := range ranking {
		table.add(strconv.Itoa(i+1), r.Deck, rateWithin(r.WinRate),
			fmt.Sprintf("%+d ±%.0f", int(math.Round(r.Rating.Value)), r.Rating.CI95[1]-r.Rating.Value),
			fmt.Sprintf("%.0f%% (%.0f–%.0f)", 100*r.Equilibrium.Value, 100*r.Equilibrium.CI95[0], 100*r.Equilibrium.CI95[1]))
		table.addScoring(i, r.Matches)
		plot.add(r.Deck, r.WinRate)
		names = append(names, r.Deck)
	}
	widest := 0.0
	heat := c.heatMap(names, func(mine, theirs results.Side) cell {
		widest = max(widest, (mine.CI95[1]-mine.CI95[0])/2)
		return cell{
			Text: fmt.Sprintf("%.0f", 100*mine.WinRate), Heat: new((1 + mine.WinRate - theirs.WinRate) / 2),
			Hint: mine.Deck + " against " + theirs.Deck + ": " + record(mine.Record),
		}
	})
	c.add(section{Title: "Win rate of each row against each column (%)", Table: heat,
		Notes: []string{fmt.Sprintf("Each is good to ±%.1f points or better.", 100*widest)}})
	c.add(section{Title: "Ranking", Charts: []chart{plot}, Table: table, Notes: []string{
		"Ratings are on the Elo scale. The equilibrium is the mix of decks that none of them beats.",
	}})
}

func (c *composer) gauntlet() {
	g := c.Gauntlet
	whole := results.Estimate{Value: g.WinRate, CI95: g.CI95}
	lead := []string{"Win rate against the field, weighted by share: " + rateWithin(whole) + "."}
	if g.MatchPoints != nil {
		lead = append(lead, "Ties: "+percent(g.TieRate)+". Match points: "+matchPoints(g.MatchPoints)+" a round.")
	}
	if n := len(g.Opponents); n > 1 {
		best, worst := g.Opponents[0], g.Opponents[n-1]
		lead = append(lead, fmt.Sprintf("Best matchup: %s, %s. Worst: %s, %s.", best.Deck, percent(best.WinRate), worst.Deck, percent(worst.WinRate)))
	}
	table := newGrid(1, "Opponent", "Share", "Win rate", "95% interval")
	plot := &dotChart{title: "Win rate by opponent", axis: winRateAxis, mark: 0.5}
	plot.add("The field", whole)
	losses := map[string]float64{}
	for _, m := range c.Matchups {
		losses[m.B.Deck] = m.B.WinRate
	}
	for i, o := range g.Opponents {
		table.add(o.Deck, percent(o.Share), rate(o.WinRate, o.CI95), span(o.CI95))
		table.Rows[i][2].Heat = new((1 + o.WinRate - losses[o.Deck]) / 2)
		table.addScoring(i, o.Matches)
		plot.add(o.Deck, estimateOf(o.Record))
	}
	if c.ForecastBasis != nil && !c.page {
		table = nil // the table of forecasts has these figures
	}
	c.add(section{Lead: lead, Charts: []chart{plot}, Table: table})
}

// verdict says in a sentence what a change shows.
func verdict(change results.Change, before, after string) string {
	size := fmt.Sprintf("%s points (%s)", points(change.Difference), pointsSpan(change.CI95))
	switch change.Verdict {
	case results.Same:
		return "The two lists have the same cards: the difference is exactly 0."
	case results.Unclear:
		return fmt.Sprintf("Cannot tell whether %s is better or worse than %s: %s includes 0.", after, before, size)
	}
	return fmt.Sprintf("%s is %s than %s: %s.", after, change.Verdict, before, size)
}

func (c *composer) comparison(title string, cmp *results.Comparison) {
	against := "each opponent"
	if slices.ContainsFunc(cmp.Opponents, func(o results.OpponentChange) bool { return o.Games != cmp.Games }) && c.Complete {
		against = "the average opponent, and more against those with more share"
	}
	s := section{Title: title, Lead: []string{
		verdict(cmp.Change, cmp.Old, cmp.New),
		fmt.Sprintf("Against the field: old %s, new %s; %s %s each against %s.",
			rateWithin(cmp.OldWinRate), rateWithin(cmp.NewWinRate), count(cmp.Games), c.trials(), against),
	}}
	if cmp.Forks > 0 {
		s.Lead = append(s.Lead, fmt.Sprintf("From where the two lists' games parted, each was played out %d times, and all of those count.", 1+cmp.Forks))
	}
	s.Lead = append(s.Lead, scoringChange(cmp.Matches)...)
	if cmp.Verdict == results.Unclear {
		s.Lead = append(s.Lead, "Four times the games would halve the interval.")
	}
	if len(cmp.Opponents) > 1 {
		s.Table = newGrid(1, "Opponent", "Share", "Old", "New", "Change", "95% interval", "Verdict")
		s.Notes = []string{"About 1 opponent in 20 looks better or worse by chance alone."}
	}
	plot := &dotChart{title: "Change in win rate", axis: "New less old (points)", signed: true}
	plot.add("The field", results.Estimate{Value: cmp.Difference, CI95: cmp.CI95})
	for i, o := range cmp.Opponents {
		if s.Table != nil {
			s.Table.add(o.Deck, percent(o.Share), percent(o.OldWinRate.Value), percent(o.NewWinRate.Value), points(o.Difference), pointsSpan(o.CI95), string(o.Verdict))
			s.Table.addScoringChange(i, o.Matches)
			plot.add(o.Deck, results.Estimate{Value: o.Difference, CI95: o.CI95})
		}
	}
	s.Charts = []chart{plot}
	c.add(s)
	c.changedCards(cmp.Cards)
}

// listedSwaps is how many swaps a chart shows, and a terminal unless more are tied.
const listedSwaps = 15

func (c *composer) tuning() {
	t := c.Tuning
	table := newGrid(2, "Out", "In", "Games", "Gain", "95% interval", "Standing")
	plot := &dotChart{title: "Gain of the leading swaps in the search", axis: "Gain (points)", signed: true}
	var tied int
	for i, swap := range t.Swaps {
		standing := "dropped"
		switch {
		case i == 0:
			standing = "leader"
		case swap.Tied:
			standing = "tied"
			tied++
		case swap.Games == t.Swaps[0].Games:
			standing = "behind"
		}
		if i < listedSwaps {
			plot.add(swap.Out+" → "+swap.In, swap.Gain)
		}
		if i < listedSwaps || swap.Tied || c.page {
			table.add(swap.Out, swap.In, count(swap.Games), points(swap.Gain.Value), pointsSpan(swap.Gain.CI95), standing)
		}
	}
	best := t.Swaps[0]
	lead := []string{fmt.Sprintf("Of the %s in this search, the leader is %s out, %s in.", plural(len(t.Swaps), "legal swap"), best.Out, best.In)}
	if tied > 0 {
		lead = append(lead, fmt.Sprintf("The search could not tell it from %s.", plural(tied, "other")))
	}
	notes := []string{"The best of many gains is partly luck, so go by the confirmation. A swap dropped early may be as good."}
	if hidden := len(t.Swaps) - len(table.Rows); hidden > 0 {
		notes = append(notes, fmt.Sprintf("--json also has the %s further down.", plural(hidden, "swap")))
	}
	c.add(section{Title: "Search", Lead: lead, Charts: []chart{plot}, Table: table, Notes: notes})
	c.triedCards(t.Cards)
	if t.Confirmation.Games == 0 {
		return
	}
	c.comparison("Confirmation, on new deals", t.Confirmation)
	list := section{Title: "The list with that swap", Code: strings.TrimSpace(t.List)}
	if t.Confirmation.Verdict != results.Better {
		list.Lead = []string{"It has not been shown to be better than your list."}
	}
	c.add(list)
}

func plural(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return count(uint64(n)) + " " + noun
}
