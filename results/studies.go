package results

import (
	"cmp"
	"slices"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/rules"
)

// Matrix ranks the decks of a matrix, best first.
type Matrix struct {
	Ranking []Rank `json:"ranking"`
}

// Rank is one deck's standing in a matrix.
type Rank struct {
	Deck string `json:"deck"`
	// WinRate is the mean over the other decks.
	WinRate Estimate `json:"win_rate"`
	// Rating is a Bradley–Terry strength on the Elo scale; the decks average 0.
	Rating Estimate `json:"rating"`
	// Equilibrium is the deck's part in a mix of decks that none of them beats.
	Equilibrium Estimate `json:"equilibrium"`
	// Forecast is of the real mean rate against the other decks.
	Forecast *Estimate `json:"forecast,omitempty"`
	Matches  *Scoring  `json:"matches,omitempty"`
}

// Gauntlet is a deck's result against a field, weighted by share.
type Gauntlet struct {
	Deck    string   `json:"deck"`
	WinRate float64  `json:"win_rate"`
	CI95    Interval `json:"ci95"`
	// Forecast is of the real rate against the field.
	Forecast *Estimate `json:"forecast,omitempty"`
	// TieRate counts drawn games or tied matches; MatchPoints is set for matches.
	TieRate     float64   `json:"tie_rate"`
	MatchPoints *Estimate `json:"match_points,omitempty"`
	// Opponents goes from the best matchup to the worst.
	Opponents []Opponent `json:"opponents"`
}

// Opponent is the record against one deck of the field.
type Opponent struct {
	Deck  string  `json:"deck"`
	Share float64 `json:"share"`
	Record
	// Forecast and Real are as in [Side].
	Forecast *Estimate   `json:"forecast,omitempty"`
	Real     *RealRecord `json:"real,omitempty"`
	Matches  *Scoring    `json:"matches,omitempty"`
}

// Verdict says what a difference's interval shows.
type Verdict string

// The verdicts.
const (
	Better  Verdict = "better"
	Worse   Verdict = "worse"
	Unclear Verdict = "unclear" // the interval includes 0
	Same    Verdict = "same"    // the lists have the same cards
)

// Change is a new deck's win rate less an old deck's, from paired games.
type Change struct {
	Difference float64  `json:"difference"`
	CI95       Interval `json:"ci95"`
	Verdict    Verdict  `json:"verdict"`
	OldWinRate Estimate `json:"old_win_rate"`
	NewWinRate Estimate `json:"new_win_rate"`
	// Forecast is of the difference between the two real rates.
	Forecast    *Estimate      `json:"forecast,omitempty"`
	OldForecast *Estimate      `json:"old_forecast,omitempty"`
	NewForecast *Estimate      `json:"new_forecast,omitempty"`
	Matches     *ScoringChange `json:"matches,omitempty"`
}

// Comparison is a change against a field, and against each of its decks.
type Comparison struct {
	Old string `json:"old"`
	New string `json:"new"`
	// Games is each list's, against each opponent: on average, where they got games by their share.
	Games uint64 `json:"games"`
	// Forks is how many more times each game was played out from where the two lists' games
	// parted. The rates and differences here count those too, and [Summary.Matchups] do not.
	Forks int `json:"forks,omitempty"`
	Change
	Opponents []OpponentChange `json:"opponents"`
	// Cards are those that changed. Results stored by older builds lack them.
	Cards []ChangedCard `json:"changed_cards,omitempty"`
}

// OpponentChange is a change against one deck of the field.
type OpponentChange struct {
	Deck  string  `json:"deck"`
	Share float64 `json:"share"`
	Change
	// Games is each list's, against this opponent.
	Games uint64 `json:"games"`
}

// Tuning is the outcome of a search for the best swap.
type Tuning struct {
	Deck string `json:"deck"`
	// Swaps has the winner first, then those that lasted longest, by their gain.
	Swaps []Swap `json:"swaps"`
	// Confirmation is the winner against the deck as it stands, on deals that
	// played no part in choosing it. List is the winner's list.
	Confirmation *Comparison `json:"confirmation"`
	List         string      `json:"list"`
	// Cards are those that any swap takes out or brings in, as of the first swap that does.
	Cards []ChangedCard `json:"tried_cards,omitempty"`
}

// Swap is one candidate of a tune.
type Swap struct {
	Out string `json:"out"`
	In  string `json:"in"`
	// Games is against each opponent, on average, until the swap was dropped.
	Games uint64 `json:"games"`
	// Gain is over the deck as it stands. The best of many gains is partly luck.
	Gain Estimate `json:"gain"`
	// Tied is set for the winner, and for those that cannot be told from it.
	Tied bool `json:"tied"`
}

func matrixOf(t *study.Tally) (*Matrix, error) {
	ratings, mix, err := t.Metagame()
	if err != nil {
		return nil, err
	}
	m := &Matrix{}
	for d, deck := range t.Plan.Decks {
		terms := termsOf(t, d)
		for i := range terms {
			terms[i].Weight = 1 / float64(len(terms))
		}
		m.Ranking = append(m.Ranking, Rank{
			Deck: deck.Name, WinRate: estimate(t.Rate(terms)), Rating: estimate(ratings[d]), Equilibrium: estimate(mix[d]),
			Matches: scoringOf(t, terms),
		})
	}
	slices.SortStableFunc(m.Ranking, func(a, b Rank) int { return cmp.Compare(b.Rating.Value, a.Rating.Value) })
	return m, nil
}

func gauntletOf(t *study.Tally, matchups []Matchup) *Gauntlet {
	rate := estimate(t.Rate(t.Field(0)))
	g := &Gauntlet{Deck: t.Plan.Decks[0].Name, WinRate: rate.Value, CI95: rate.CI95}
	for i, m := range matchups {
		share := t.Plan.Matchups[i].Share
		g.TieRate += share * ratio(m.Draws, m.Games)
		scoring := scoringOf(t, []study.Term{{Matchup: i, Weight: 1}})
		g.Opponents = append(g.Opponents, Opponent{Deck: m.B.Deck, Share: share, Record: m.A.Record, Matches: scoring})
	}
	if !t.Plan.Single() {
		points := estimate(t.Points(t.Field(0)))
		g.MatchPoints = &points
	}
	slices.SortStableFunc(g.Opponents, func(a, b Opponent) int { return cmp.Compare(b.WinRate, a.WinRate) })
	return g
}

func comparisonOf(t *study.Tally, entrant int) *Comparison {
	p := t.Plan
	change := func(before, after []study.Term) Change {
		d := estimate(t.Difference(after, before))
		c := Change{Difference: d.Value, CI95: d.CI95, Verdict: Unclear, OldWinRate: estimate(t.Rate(before)), NewWinRate: estimate(t.Rate(after))}
		c.Matches = scoringChangeOf(t, before, after)
		switch {
		case d.CI95 == Interval{}:
			c.Verdict = Same
		case d.CI95[0] > 0:
			c.Verdict = Better
		case d.CI95[1] < 0:
			c.Verdict = Worse
		}
		return c
	}
	before, after := t.Field(0), t.Field(entrant)
	c := &Comparison{Old: p.Decks[0].Name, New: p.Decks[entrant].Name, Games: t.Trials(after), Change: change(before, after)}
	c.Forks, c.Cards = int(p.Forks), changedCards(t, entrant)
	for i := range before {
		m := p.Matchups[before[i].Matchup]
		before[i].Weight, after[i].Weight = 1, 1
		c.Opponents = append(c.Opponents, OpponentChange{p.Decks[m.Decks[rules.B]].Name, m.Share, change(before[i:i+1], after[i:i+1]), t.Trials(after[i : i+1])})
	}
	return c
}

// tuningOf returns nil until there is a winner, which a shard never has.
func tuningOf(t *study.Tally) *Tuning {
	s, decks := t.Search, t.Plan.Decks
	if s.Winner == 0 {
		return nil
	}
	swap := func(e int) Swap {
		st := s.Standings[e]
		return Swap{decks[e].Out, decks[e].In, st.Games, estimate(st.Gain), st.Tied || e == s.Winner}
	}
	order := []int{s.Winner}
	for e := 1; e < t.Plan.Entrants; e++ {
		if e != s.Winner {
			order = append(order, e)
		}
	}
	slices.SortStableFunc(order[1:], func(i, j int) int {
		a, b := s.Standings[i], s.Standings[j]
		return cmp.Or(cmp.Compare(b.Games, a.Games), cmp.Compare(b.Gain.Value, a.Gain.Value))
	})
	tuning := &Tuning{Deck: decks[0].Name, Confirmation: comparisonOf(t, s.Winner), List: decks[s.Winner].List, Cards: triedCards(t, order)}
	for _, e := range order {
		tuning.Swaps = append(tuning.Swaps, swap(e))
	}
	return tuning
}
