package report

import (
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/tcgsim/tcgsim/results"
)

// EventText writes an event's sheet for a terminal.
func EventText(out io.Writer, e *results.Event, o Options) error {
	d := &document{
		Title:    fmt.Sprintf("The chance of %d match points in %s, among %s", e.Points, plural(e.Rounds, "round"), plural(e.Players, "player")),
		Setup:    fmt.Sprintf("%s matches, best of %d, rules %s, %s players%s, seed %d", count(e.Games), e.BestOf, e.Rules, e.Policy, WithPractice(e.Practice), e.Seed),
		Warnings: slices.Clone(e.Notices),
		Sections: []section{eventRanking(e), eventOpponents(e)},
		Footer:   eventTies(e),
		Caveat:   e.Basis,
	}
	if e.Field != nil {
		d.Setup += ", field " + e.Field.Name + " to " + e.Field.Date
	}
	if !e.Complete {
		d.Warnings = append(d.Warnings, "Incomplete: these figures are of the games played so far.")
	}
	return d.writeText(out, o.Color)
}

func eventRanking(e *results.Event) section {
	s := section{Table: newGrid(2, "#", "Deck", "Chance", "95% interval", "Mean points", "Win rate", "Ties", "Best choice")}
	for i, p := range e.Decks {
		s.Table.add(strconv.Itoa(i+1), p.Deck, percent(p.Chance), span(p.CI95), fmt.Sprintf("%.1f", p.MeanPoints),
			percent(p.WinRate.Value), percent(p.TieRate), wholePercent(p.Best))
	}
	s.Notes = []string{"Win rates leave out ties."}
	if len(e.Decks) == 1 {
		s.Table.keep(len(s.Table.Head) - 1)
	} else {
		s.Notes[0] += " Best choice is how likely the list is to have the highest chance of these."
	}
	return s
}

func eventOpponents(e *results.Event) section {
	s := section{Title: "Against each opponent", Table: newGrid(1, "Opponent", "Share")}
	alone, widest := len(e.Decks) == 1, 0.0
	for row, first := range e.Decks[0].Opponents {
		s.Table.add(first.Deck, percent(first.Share))
		if alone {
			s.Table.extend(row, []string{"Rounds"}, fmt.Sprintf("%.2f", first.Rounds))
		}
		for i, p := range e.Decks {
			o, title := p.Opponents[row], fmt.Sprintf("#%d wins", i+1)
			if alone {
				title = "Wins"
			}
			s.Table.extend(row, []string{title, "Ties", "Go"}, wholePercent(o.WinRate.Value), wholePercent(o.TieRate), goCell(o))
			cells := s.Table.Rows[row]
			cells[len(cells)-3].Heat = &o.WinRate.Value
			widest = max(widest, (o.WinRate.CI95[1]-o.WinRate.CI95[0])/2)
		}
	}
	s.Notes = []string{
		fmt.Sprintf("Each win rate is good to ±%.0f points or better.", 100*widest),
		"Go is the better side of the start in simulated games; ? marks a lean that chance could explain.",
	}
	return s
}

func goCell(p results.Pairing) string {
	side := "1st"
	if p.FirstEdge.Value < 0 {
		side = "2nd"
	}
	if p.Go == "either" {
		return side + "?"
	}
	return side + " "
}

func eventTies(e *results.Event) string {
	worth := fmt.Sprintf("A tie is worth %s. ", plural(e.TiePoints, "point"))
	switch {
	case e.TieRate != nil:
		return worth + "Ties are set to " + percent(*e.TieRate) + " on average."
	case e.Clock == nil:
		return worth + "There is no clock, so there are hardly any: set them with --tie-rate."
	}
	return worth + fmt.Sprintf("Ties come from a model of a %g-minute round. If you know your own rate, give it with --tie-rate.", e.Clock.Minutes)
}
