package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/results"
)

// games describes the play itself: who started, how long it took and how it ended.
func (c *composer) games() {
	var turns []uint64
	var games, trials uint64
	var decisions, minutes float64
	endings, decided := map[string]uint64{}, map[string]uint64{}
	for _, index := range c.shown {
		m := c.Matchups[index]
		played := m.Games
		if m.Matches != nil {
			played = m.Matches.GamesPlayed
			minutes += m.Matches.MeanMinutes * float64(m.Games)
			addCounts(decided, m.Matches.Decided)
		}
		games, trials = games+played, trials+m.Games
		decisions += m.MeanDecisions * float64(played)
		addCounts(endings, m.Endings)
		turns = append(turns, make([]uint64, max(0, len(m.Turns)-len(turns)))...)
		for length, n := range m.Turns {
			turns[length] += n
		}
	}
	if games == 0 {
		return
	}
	c.openings()

	mean := 0.0
	for length, n := range turns {
		mean += float64(length) * float64(n) / float64(games)
	}
	s := section{Lead: []string{
		fmt.Sprintf("Length: %.1f turns and %.0f decisions on average; the middle half of games last %d to %d turns.",
			mean, decisions/float64(games), quantile(turns, games, 0.25), quantile(turns, games, 0.75)),
		"Endings: " + shares(endings, games) + ".",
	}}
	if c.page {
		s.Title = "Length and endings"
	}
	plot := &dotChart{title: "How games end", axis: "Share of games (%)"}
	for _, name := range commonestFirst(endings) {
		plot.add(words(name), results.Estimate{Value: float64(endings[name]) / float64(games)})
	}
	s.Charts = []chart{&lengthChart{turns[:quantile(turns, games, 0.999)+1], games}, plot}
	if c.matches() {
		s.Lead = append(s.Lead, fmt.Sprintf("Matches: %.2f games each; %s.", float64(games)/float64(trials), shares(decided, trials)))
	}
	if k := c.Clock; k != nil {
		s.Lead = append(s.Lead, fmt.Sprintf("Clock: %s, %g minutes, of which a match takes %.1f. %s", k.Procedure, k.Minutes, minutes/float64(trials), timeModel(k)))
	}
	c.add(s)
}

// openings has each subject's results going first and second, and its mulligans.
func (c *composer) openings() {
	if c.Study == "matrix" && !c.page {
		return
	}
	s := section{Table: newGrid(1, "Deck", "Going first", "Going second", "Mulligan rate")}
	split := &dotChart{title: "Going first and second", axis: winRateAxis, mark: 0.5, series: []string{"first", "second"}}
	mulligans := &dotChart{title: "Games with a mulligan", axis: "Share of games (%)"}
	mulliganed := false
	for seat, d := range c.subjects {
		first, second := d.First, d.Second
		if c.Study == "run" {
			side := [...]results.Side{c.Matchups[0].A, c.Matchups[0].B}[seat]
			first, second = side.First, side.Second
		}
		s.Table.add(d.Deck, record(first), record(second), percent(d.MulliganRate))
		split.add(d.Deck, orMissing(first), orMissing(second))
		e := results.Estimate{Value: d.MulliganRate}
		if n := float64(d.Games); c.Study == "run" && !c.matches() {
			w := stats.Wilson(d.MulliganRate*n, n)
			e.CI95 = results.Interval{w.Lo, w.Hi}
		}
		mulligans.add(d.Deck, e)
		mulliganed = mulliganed || d.MulliganRate > 0
	}
	s.Charts = []chart{split}
	if mulliganed {
		s.Charts = append(s.Charts, mulligans)
	} else {
		s.Table.keep(3)
	}
	if c.page {
		s.Title = "The start"
	}
	if c.Study == "run" {
		m := c.Matchups[0]
		note := "Whoever goes first wins " + record(m.FirstPlayer)
		// The second player's rate is not the remainder when some have no winner.
		if m.Draws+m.Unfinished > 0 {
			note += ", and whoever goes second " + share(m.A.Second.Wins+m.B.Second.Wins, m.FirstPlayer.Games)
		}
		s.Notes = []string{note + "."}
	} else if c.Study != "matrix" && len(c.shown) > len(c.subjects) {
		s.Notes = []string{"Here and in the length and endings, all games count alike whatever the opponent's share."}
	}
	c.add(s)
}

func addCounts(sum, counts map[string]uint64) {
	for key, n := range counts {
		sum[key] += n
	}
}

// commonestFirst returns the keys whose counts are above 0.
func commonestFirst(counts map[string]uint64) []string {
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(counts)), func(key string) bool { return counts[key] == 0 })
	slices.SortStableFunc(keys, func(a, b string) int { return cmp.Compare(counts[b], counts[a]) })
	return keys
}

func shares(counts map[string]uint64, whole uint64) string {
	var parts []string
	for _, key := range commonestFirst(counts) {
		parts = append(parts, words(key)+" "+share(counts[key], whole))
	}
	return strings.Join(parts, ", ")
}

// quantile returns the least length that at least a share q of the games do not pass.
func quantile(byLength []uint64, games uint64, q float64) int {
	var sum uint64
	for length, n := range byLength {
		if sum += n; float64(sum) >= q*float64(games) {
			return length
		}
	}
	return len(byLength) - 1
}
