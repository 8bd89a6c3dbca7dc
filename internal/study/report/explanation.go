package report

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
)

// ExplanationText writes an explanation for a terminal.
func ExplanationText(out io.Writer, e *results.Explanation) error {
	return explanation(e).writeText(out, false)
}

// SaveExplanation writes an explanation as one offline page. It replaces only another page.
func SaveExplanation(path string, e *results.Explanation) error {
	var html bytes.Buffer
	if err := page().Execute(&html, explanation(e)); err != nil {
		return err
	}
	return save(path, html.Bytes())
}

func explanation(e *results.Explanation) *document {
	d := &document{
		Title: e.A.Deck + " against " + e.B.Deck + ": why it is won and lost",
		Setup: fmt.Sprintf("%s deals, each played going first and going second; rules %s, %s, seed %d. \"You\" play %s.",
			count(e.Deals), e.Rules, playedBy(e.Policies, e.Practice), e.Seed, e.A.Deck),
		Caveat: caveat(rules.Pokemon),
		Footer: "Intervals are at 95%. Gains are in percentage points of your win rate, which is " + rateWithin(e.WinRate) + ".",
	}
	d.Sections = append(d.Sections, section{Title: "In short", Points: e.Findings})
	for _, w := range e.A.Walls {
		d.Sections = append(d.Sections, wallSections(w, "What stops your attacks: ")...)
	}
	for _, w := range e.B.Walls {
		d.Sections = append(d.Sections, wallSections(w, "What stops the opponent's attacks: ")...)
	}
	d.Sections = append(d.Sections, raceSection(e),
		prizeSection("Who takes Prizes for you", e, e.A.Takers, true),
		prizeSection("Who takes Prizes for the opponent", e, e.B.Takers, true),
		prizeSection("Which of your Pokémon give Prizes up", e, e.A.Givers, false),
		factorSection(e.Factors, true), factorSection(e.Factors, false), orderSection(e), starterSection(e.Starters), unusedSection(e.Unused))
	return d
}

func wholePercent(x float64) string { return fmt.Sprintf("%.0f%%", 100*x) }

func gain(e results.Estimate) string {
	return fmt.Sprintf("%+.1f (%+.1f to %+.1f)", 100*e.Value, 100*e.CI95[0], 100*e.CI95[1])
}

// ofGames writes a mean, unless there are no games for it to be of.
func ofGames(games uint64, format string, x float64) string {
	if games == 0 {
		return none
	}
	return fmt.Sprintf(format, x)
}

func wallSections(w results.Wall, title string) []section {
	name := w.Card
	if w.Ability != "" {
		name += "'s " + w.Ability
	}
	blows := newGrid(3, "", "card", "with", "damage a game")
	for i, list := range [][]results.Blow{w.Stops, w.Through} {
		for _, b := range list {
			by := b.By
			if b.Counters {
				by = strings.TrimSpace(by + " (counters)")
			}
			blows.add([...]string{"prevented", "done to " + w.Protects}[i], b.Card, by, fmt.Sprintf("%.0f", b.Damage))
		}
	}
	sections := []section{{
		Title: title + name, Table: blows,
		Lead: []string{fmt.Sprintf("Its rule: %s. It prevents damage in %s of games.", w.Rule, wholePercent(w.Games))},
	}}
	if len(w.Answers) == 0 {
		return sections
	}
	tried := newGrid(3, "card", "its attack", "change", "gain")
	for _, a := range w.Answers {
		tried.add(a.Card, a.Attack, "+"+strings.Join(a.In, " +")+" -"+strings.Join(a.Out, " -"), gain(a.Gain))
	}
	return append(sections, section{Title: "Cards that ignore it", Table: tried, Notes: []string{
		fmt.Sprintf("Each took the place of your least used cards, on %s of the same deals.", count(w.Answers[0].Games)),
		"Trust the direction more than the size, since a person would play round the card. sim compare says what it costs against the field.",
	}})
}

func raceSection(e *results.Explanation) section {
	table := newGrid(0, "turn", "Prizes in wins", "Prizes in losses", "you have attacked, in wins", "in losses", "they have, in wins", "in losses")
	prizes := &lineChart{title: "Prizes taken by each turn", axis: "Prizes taken", top: 6}
	attacks := &lineChart{title: "Games with a real attack by each turn", axis: "Share of games (%)", top: 100}
	first := [2]results.FirstAttack{e.A.FirstAttack, e.B.FirstAttack}
	var taken [2][2][]float64 // by seat, in wins and in losses
	for i, r := range e.Race {
		score := func(games uint64, prizes [2]float64) string {
			return ofGames(games, "%.1f", prizes[0]) + "–" + ofGames(games, "%.1f", prizes[1])
		}
		row := []string{strconv.Itoa(r.Turn), score(e.Wins, r.InWins), score(e.Losses, r.InLosses)}
		for s, a := range first {
			row = append(row, ofGames(e.Wins, "%.0f%%", 100*a.InWins[i]), ofGames(e.Losses, "%.0f%%", 100*a.InLosses[i]))
			taken[s][0], taken[s][1] = append(taken[s][0], r.InWins[s]), append(taken[s][1], r.InLosses[s])
		}
		table.add(row...)
	}
	for s, who := range []string{"You", "Opponent"} {
		for ending, games := range []uint64{e.Wins, e.Losses} {
			if l := (line{name: who + [...]string{", when you win", ", when you lose"}[ending], series: s, dashed: ending == 1}); games > 0 {
				prizes.add(l, 1, taken[s][ending])
				attacks.add(l, 100, [...][]float64{first[s].InWins, first[s].InLosses}[ending])
			}
		}
	}
	return section{Title: "The Prize race", Charts: []chart{prizes, attacks}, Table: table, Notes: []string{
		"Prizes are yours, then theirs, once both have had that turn. A game that has ended keeps its final score.",
		fmt.Sprintf("Only a real attack counts: one that does %d damage or more. Wins and losses are yours.", e.A.FirstAttack.Damage),
	}}
}

// leastShare of its side's Prizes earns a card a row.
const leastShare = 0.02

func prizeSection(title string, e *results.Explanation, shares []results.PrizeShare, takers bool) section {
	if len(shares) == 0 {
		return section{Title: title, Lead: []string{"Nothing was Knocked Out."}}
	}
	table := newGrid(1, "card", "share", "Knock Outs a game", "Prizes a game", "in your wins", "in your losses")
	bars := &barChart{title: "Prizes a game"}
	for _, p := range shares {
		if p.Share < leastShare {
			continue
		}
		name := cmp.Or(p.Card, "(Special Conditions, and the other side's own cards)")
		bars.add(name, p.Prizes)
		if takers && p.By != "" {
			name += " (" + p.By + ")"
		}
		table.add(name, wholePercent(p.Share), fmt.Sprintf("%.2f", p.KnockOuts), fmt.Sprintf("%.2f", p.Prizes),
			ofGames(e.Wins, "%.2f", p.InWins), ofGames(e.Losses, "%.2f", p.InLosses))
	}
	return section{Title: title, Charts: []chart{bars}, Table: table}
}

func factorSection(factors []results.Factor, causal bool) section {
	s := section{Title: "What goes with winning and losing", Notes: []string{"These are associations: a game that is going well may be the cause, and not the effect."}}
	if causal {
		s = section{Title: "What in the deal decides games", Notes: []string{"Hands and Prizes are dealt at random, so these effects are causal."}}
	}
	dots := &dotChart{title: "Change in your win rate", axis: "Points", signed: true}
	for _, f := range factors {
		if f.Causal == causal {
			s.Points = append(s.Points, f.Text)
			dots.add(f.When, f.Gap)
		}
	}
	if s.Points == nil {
		return section{Title: s.Title, Lead: []string{"Nothing stands out from chance in this many games."}}
	}
	s.Charts = []chart{dots}
	return s
}

func orderSection(e *results.Explanation) section {
	table := newGrid(0, "going first", "going second", "gain of going first")
	table.add(rateWithin(e.Order.First), rateWithin(e.Order.Second), gain(e.Order.Gain))
	return section{Title: "First or second", Table: table, Notes: []string{"Each deal was played both ways, so the effect is causal."}}
}

func starterSection(openers []results.Opener) section {
	s := section{Title: "Your opening Active Pokémon"}
	if len(openers) == 0 {
		s.Lead = []string{"No hand offered a choice."}
		return s
	}
	s.Table = newGrid(1, "card", "hands", "the player picks it", "gain", "going first", "going second")
	dots := &dotChart{title: "Gain over the other Pokémon in the same hand", axis: "Points", signed: true}
	for _, o := range openers {
		s.Table.add(o.Card, count(o.Deals), wholePercent(o.Chosen), gain(o.Gain), gain(o.First), gain(o.Second))
		dots.add(o.Card, o.Gain)
	}
	s.Charts, s.Notes = []chart{dots}, []string{"Each hand with a choice was played with each of its Pokémon. The gain is over the others in the same hand."}
	return s
}

func unusedSection(unused []results.UnusedCard) section {
	s := section{Title: "Cards that are drawn and seldom used"}
	if len(unused) == 0 {
		s.Lead = []string{"Every card is used in at least half of the games in which it is drawn."}
		return s
	}
	s.Table = newGrid(1, "card", "copies", "drawn in", "then used in")
	for _, c := range unused {
		s.Table.add(c.Card, strconv.Itoa(c.Count), wholePercent(c.Drawn), wholePercent(c.Used))
	}
	s.Notes = []string{"Used is played, or put into play by an effect. The card may be weak here, or this player may not know its use."}
	return s
}
