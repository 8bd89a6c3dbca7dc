package results

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/rules"
)

// Summarize is how package sim gets a study's figures. Other callers have
// [Read], and the results of sim's functions.
func Summarize(t *study.Tally) (*Summary, error) {
	p := t.Plan
	s := &Summary{
		Study: string(p.Kind), Game: p.Game, Rules: p.Rules, Seed: p.Seed, Policies: p.Policies, First: p.First,
		BestOf: p.BestOf, Clock: (*Clock)(p.Clock), Signature: study.Hex(t.Signature()), Complete: t.Complete(),
		Precision: p.Precision, Notices: p.Notices, Practice: (*Practice)(p.Practice),
	}
	s.NoReplays = !p.Replayable()
	if t.Shard != study.Whole {
		s.Shard = t.Shard.String()
	} else {
		s.Imprecise = p.Precision > 0 && !t.Precise()
	}
	for m := range p.Matchups {
		s.Matchups = append(s.Matchups, matchupOf(t, m))
	}
	for d := range p.Decks {
		s.Decks = append(s.Decks, deckOf(t, d, s.Matchups))
	}
	err := addOwnFigures(s, t)
	addForecasts(s, t)
	return s, err
}

// addOwnFigures adds those of the kind of study, once every pairing has games.
func addOwnFigures(s *Summary, t *study.Tally) (err error) {
	if slices.ContainsFunc(s.Matchups, func(m Matchup) bool { return m.Games == 0 }) {
		return nil
	}
	switch t.Plan.Kind {
	case study.Matrix:
		s.Matrix, err = matrixOf(t)
	case study.Gauntlet:
		s.Gauntlet = gauntletOf(t, s.Matchups)
	case study.Compare:
		s.Comparison = comparisonOf(t, 1)
	case study.Tune:
		s.Tuning = tuningOf(t)
	}
	return err
}

func estimate(e stats.Estimate) Estimate { return Estimate{e.Value, Interval{e.Lo, e.Hi}} }

func ratio(part, whole uint64) float64 { return float64(part) / float64(max(whole, 1)) }

func record(wins, games uint64) Record {
	e := estimate(stats.Wilson(float64(wins), float64(games)))
	return Record{games, wins, e.Value, e.CI95}
}

func matchupOf(t *study.Tally, index int) Matchup {
	p, c := t.Plan, &t.Matchups[index]
	results, trials := c.Results()
	m := Matchup{
		Games: trials, Draws: results[rules.Draw], Unfinished: results[rules.Unfinished],
		MeanTurns: ratio(c.Turns, c.Games), MeanDecisions: ratio(c.Decisions, c.Games),
		Signature: study.Hex(c.Signature), Rules: p.Rules, Seed: p.Seed, Endings: map[string]uint64{},
		A: sideOf(t, index, rules.A), B: sideOf(t, index, rules.B), Turns: make([]uint64, len(c.Lengths)),
	}
	m.FirstPlayer = record(m.A.First.Wins+m.B.First.Wins, trials)
	for ending, name := range p.Endings {
		if name != study.Time || p.Clock != nil {
			m.Endings[name] = c.Endings[ending].Count
		}
	}
	for turns, byResult := range c.Lengths {
		for _, e := range byResult {
			m.Turns[turns] += e.Count
		}
	}
	m.Examples = examples(p, c, [2]string{m.A.Deck, m.B.Deck})
	if !p.Single() {
		m.Matches = &Matches{
			GamesPlayed: c.Games, TieRate: estimate(stats.Wilson(float64(m.Draws), float64(trials))),
			MeanMinutes: ratio(c.Seconds, trials) / 60, Decided: map[string]uint64{},
		}
		for how, n := range c.Decided {
			if n > 0 {
				m.Matches.Decided[p.Decisions[how]] = n
			}
		}
	}
	return m
}

func sideOf(t *study.Tally, index int, seat rules.Seat) Side {
	c := &t.Matchups[index]
	started := func(by rules.Seat) Record {
		results := c.Trials[by]
		return record(results[rules.WinFor(seat)], results[0]+results[1]+results[2]+results[3])
	}
	s := Side{
		Deck:         t.Plan.Decks[t.Plan.Matchups[index].Decks[seat]].Name,
		DeckID:       t.Plan.Matchups[index].Decks[seat],
		MulliganRate: ratio(c.Mulliganed[seat], c.Games), First: started(seat), Second: started(seat.Other()),
	}
	s.Record = record(s.First.Wins+s.Second.Wins, s.First.Games+s.Second.Games)
	if !t.Plan.Single() {
		points := estimate(t.Points([]study.Term{{Matchup: index, Seat: seat, Weight: 1}}))
		s.MatchPoints = &points
	}
	return s
}

// rare is the share of games below which an ending is worth an example.
const rare = 0.1

// examples picks a win of median length for each deck, and the odd games.
func examples(p *study.Plan, c *study.Counts, names [2]string) []Example {
	picked := []Example{}
	pick := func(e study.Examples, format string, args ...any) {
		if e.Count > 0 {
			picked = append(picked, Example{fmt.Sprintf(format, args...), e.Index})
		}
	}
	if names[rules.A] == names[rules.B] {
		names = [2]string{"A", "B"}
	}
	for seat, name := range names {
		var wins, shorter uint64
		for _, bySeat := range c.Wins {
			wins += bySeat[seat].Count
		}
		for _, bySeat := range c.Wins {
			if shorter += bySeat[seat].Count; 2*shorter >= wins {
				pick(bySeat[seat], "a typical win for %s", name)
				break
			}
		}
	}
	var shortest, longest study.Examples
	var fewest, most int
	for turns, byResult := range c.Lengths {
		for _, e := range byResult[rules.WinA:] {
			if e.Count > 0 {
				longest, most = e, turns
				if shortest.Count == 0 {
					shortest, fewest = e, turns
				}
			}
		}
	}
	pick(shortest, "the shortest game, ending on turn %d", fewest)
	pick(longest, "the longest game, ending on turn %d", most)
	pick(c.MostMulligans, "the most mulligans, %d", c.MostMulligans.Count)
	for ending, e := range c.Endings {
		if ratio(e.Count, c.Games) < rare {
			pick(e, "a rare ending: %s", strings.ReplaceAll(p.Endings[ending], "_", " "))
		}
	}
	return picked
}

// termsOf lists a deck's seats, each weighted by its number of trials.
func termsOf(t *study.Tally, deck int) []study.Term {
	var terms []study.Term
	for m, matchup := range t.Plan.Matchups {
		if seat := slices.Index(matchup.Decks[:], deck); seat >= 0 {
			_, trials := t.Matchups[m].Results()
			terms = append(terms, study.Term{Matchup: m, Seat: rules.Seat(seat), Weight: float64(trials)})
		}
	}
	return terms
}

func deckOf(t *study.Tally, index int, matchups []Matchup) Deck {
	d := Deck{Deck: t.Plan.Decks[index].Name}
	add := func(sum *Record, r Record) {
		sum.Games += r.Games
		sum.Wins += r.Wins
		sum.WinRate = ratio(sum.Wins, sum.Games)
	}
	var games, mulliganed uint64
	terms := slices.DeleteFunc(termsOf(t, index), func(term study.Term) bool { return term.Weight == 0 })
	for _, term := range terms {
		m := &matchups[term.Matchup]
		sides := [2]*Side{&m.A, &m.B}
		add(&d.Record, sides[term.Seat].Record)
		add(&d.First, sides[term.Seat].First)
		add(&d.Second, sides[term.Seat].Second)
		d.Losses += sides[term.Seat.Other()].Wins
		d.Draws += m.Draws
		d.Unfinished += m.Unfinished
		games += t.Matchups[term.Matchup].Games
		mulliganed += t.Matchups[term.Matchup].Mulliganed[term.Seat]
	}
	d.MulliganRate, d.CI95 = ratio(mulliganed, games), Interval{0, 1}
	if d.Games == 0 {
		return d
	}
	for i := range terms {
		terms[i].Weight /= float64(d.Games)
	}
	d.CI95 = estimate(t.Rate(terms)).CI95
	if starts := t.Starts[index]; starts != nil {
		d.ByMulligans, d.ByStarter = startsOf(starts.ByMulligans()), startsOf(starts.ByStarter())
	}
	if cards := t.Cards[index]; cards != nil {
		d.Cards = cardsOf(cards)
	}
	return d
}

func startsOf(splits []study.Split) []Start {
	var starts []Start
	for _, s := range splits {
		starts = append(starts, Start{s.Name, s.Games, s.Share, estimate(s.WinRate)})
	}
	return starts
}

func cardsOf(c *study.CardCounts) []Card {
	var cards []Card
	for i, name := range c.Names {
		how := func(e study.Event) Estimate { return estimate(c.How(i, e)) }
		when := func(e study.Event) *Association {
			if winRate, gap, ok := c.Association(i, e); ok {
				return &Association{estimate(winRate), estimate(gap)}
			}
			return nil
		}
		cards = append(cards, Card{
			Name: name, Count: c.Copies(i),
			Early: how(study.Early), Drawn: how(study.Drawn), Played: how(study.Played), Prized: how(study.Prized),
			WhenEarly: when(study.Early), WhenPrized: when(study.Prized),
		})
	}
	return cards
}
