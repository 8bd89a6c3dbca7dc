package pilots

import (
	"bufio"
	"fmt"
	"io"
	"slices"

	"github.com/tcgsim/tcgsim/internal/input/textfile"
	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/results"
)

func percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }

// points writes a difference of scores, whose interval is the same either way.
func points(e results.Estimate) string {
	return fmt.Sprintf("%+.1f ± %.1f", 100*e.Value, 50*(e.CI95[1]-e.CI95[0]))
}

// Print writes the gains as text.
func (g *Gains) Print(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "What the practice gained, on %d new deals of each list against the field (steps %d, seed %d).\n\n", g.Deals, g.Steps, g.Seed)
	var rows [][]string
	for _, d := range g.Decks {
		rows = append(rows, []string{d.Deck, percent(d.Before), points(d.Gain), points(d.FieldGain), percent(d.After), points(d.Change)})
	}
	report.Table(w, 1, []string{"list", "before", "its gain", "field's gain", "after", "change"}, rows)
	fmt.Fprintln(w, "\nA list's gain is in points of its score, when it alone plays by the practice. The field learns to")
	fmt.Fprintln(w, "play against it too, and a study gives the practice to both sides. Intervals are at 95%.")
	if !slices.ContainsFunc(g.Decks, func(d Gain) bool { return d.Gain.CI95[0] > 0 }) {
		fmt.Fprintln(w, "No list's gain is beyond doubt: the player may know these cards already, or need more --steps.")
	}
	return w.Flush()
}

// Print writes the figures as text.
func (e *Evenness) Print(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "The headroom of %s%s under %s%s, in %d deals of each deck against the field, with seed %d.\n",
		e.Policy, report.WithPractice(e.Practice), e.Probe, report.WithPractice(e.ProbePractice), e.Deals, e.Seed)
	for _, notice := range e.Notices {
		fmt.Fprintln(w, textfile.Printable(notice))
	}
	fmt.Fprintln(w)
	var rows [][]string
	for _, d := range e.Decks {
		room, missed := d.Headroom, d.MissedPer100
		rows = append(rows, []string{
			d.Deck, percent(d.Score), percent(d.ProbeScore), fmt.Sprintf("%+.2f ± %.2f", room.Value, room.CI95[1]-room.Value),
			fmt.Sprintf("%.2f (%.2f–%.2f)", missed.Value, missed.CI95[0], missed.CI95[1]), fmt.Sprintf("%d of %d", d.Unfinished, d.Games),
		})
	}
	report.Table(w, 1, []string{"deck", "score", "probe's", "headroom", "missed wins", "unfinished"}, rows)
	fmt.Fprintln(w, "\nHeadroom is the log-odds that a deck gains when it alone has the probe for its pilot. Missed wins are")
	fmt.Fprintln(w, "the sure ones that the solver finds, for each 100 turns. Intervals are at 95%.")
	if s := e.Span; s != nil {
		fmt.Fprintf(w, "\nHeadroom spans %.2f (%.2f–%.2f), once sampling error is allowed for.\n", s.Value, s.CI95[0], s.CI95[1])
		fmt.Fprintf(w, "As measured it spans %.2f, where equal decks would show %.2f.\n", s.Measured, s.Chance)
	}
	return w.Flush()
}
