package calibrate

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/study/report"
)

const missesShown = 10

func percent(x float64) string { return fmt.Sprintf("%.1f%%", 100*x) }
func signed(x float64) string  { return fmt.Sprintf("%+.1f", 100*x) }

func (r *Report) setup() string {
	return fmt.Sprintf("Pairs with at least %d real matches: %d, among %d archetypes. %d games by %s, seed %d.",
		r.MinMatches, len(r.Pairs), len(r.Archetypes), r.Games, r.Policy+report.WithPractice(r.Practice), r.Seed)
}

func (f *Forecasts) print(w io.Writer) {
	fmt.Fprintf(w, "Forecast error       %.1f points, ", 100*f.MeanError)
	if e := f.Evidence; e == nil {
		fmt.Fprintln(w, "with no evidence")
	} else {
		fmt.Fprintf(w, "with the results of %s to %s\n", e.Name, e.Date)
		fmt.Fprintf(w, "  those alone        %.1f (they have %d of the pairs; 50%% for the rest)\n", 100*f.EarlierError, f.Recorded)
	}
	fmt.Fprintf(w, "  in the intervals   %s of real rates; the intervals average ±%.1f points\n", percent(f.Coverage), 100*f.HalfWidth)
	fmt.Fprintln(w, strings.Join(f.Notes, "\n"))
}

func (r *Report) printFigures(w io.Writer) {
	if r.Forecast != nil {
		r.Forecast.print(w)
	} else {
		fmt.Fprintln(w, r.NoForecast)
	}
	fmt.Fprintln(w, "\nSimulated rates")
	if c := r.Correlation; c != nil {
		fmt.Fprintf(w, "Correlation          %.2f (95%% interval %.2f to %.2f)\n", c.Value, c.CI95[0], c.CI95[1])
	}
	fmt.Fprintf(w, "Mean absolute error  %.1f points\n", 100*r.MeanError)
	fmt.Fprintf(w, "  guessing 50%%       %.1f\n", 100*r.EvenError)
	fmt.Fprintf(w, "  sampling noise     %.1f (%.1f from the real matches alone)\n", 100*r.NoiseError, 100*r.RealNoiseError)
	fmt.Fprintf(w, "  in the intervals   %s of real rates\n", percent(r.Coverage))
	if r.Lopsided > 0 {
		fmt.Fprintf(w, "Favourite right      %s (%d of %d pairs outside 45–55%%)\n", percent(float64(r.FavouriteRight)/float64(r.Lopsided)), r.FavouriteRight, r.Lopsided)
	}
	fmt.Fprintf(w, "Games                %.1f turns, %s deck-outs, %d unfinished\n", r.MeanTurns, percent(r.DeckOutRate), r.Unfinished)
}

// pairTable has two columns of names, and then figures.
func (r *Report) pairTable(pairs []Pair) (head []string, rows [][]string) {
	head = []string{"deck", "opponent", "matches", "real", "simulated", "error"}
	if r.Forecast != nil {
		head = append(head, "forecast", "its interval")
	}
	for _, p := range pairs {
		row := []string{p.Deck, p.Opponent, fmt.Sprintf("%.0f", p.Matches), percent(p.Real), percent(p.Simulated), signed(p.Error)}
		if f := p.Forecast; f != nil {
			row = append(row, percent(f.Value), fmt.Sprintf("%.0f–%.0f", 100*f.CI95[0], 100*f.CI95[1]))
		}
		rows = append(rows, row)
	}
	return head, rows
}

// Print writes the report as text.
func (r *Report) Print(out io.Writer) error {
	w := bufio.NewWriter(out)
	fmt.Fprintf(w, "%s\n\n", r.setup())
	r.printFigures(w)

	fmt.Fprintln(w, "\nWorst misses")
	head, rows := r.pairTable(r.Pairs[:min(missesShown, len(r.Pairs))])
	report.Table(w, 2, head, rows)

	fmt.Fprintln(w, "\nMeans by archetype")
	rows = nil
	for _, a := range r.Archetypes {
		rows = append(rows, []string{
			a.Deck, strconv.Itoa(len(a.Lists)), strconv.Itoa(a.Pairs), percent(a.Real), percent(a.Simulated), signed(a.Error),
			fmt.Sprintf("%.1f", a.MeanTurns), percent(a.DeckOutRate),
		})
	}
	report.Table(w, 1, []string{"deck", "lists", "pairs", "real", "simulated", "error", "turns", "deck-outs"}, rows)
	if len(r.LeftOut) > 0 {
		fmt.Fprintf(w, "\nLeft out%s\n", metagame.Omissions(r.LeftOut))
	}
	return w.Flush()
}
