package study

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/rules"
)

// groups is a pairing's trials by group of deals. Pairings that share their
// deals are not independent, but groups are.
type groups [stats.Groups]struct {
	trials, draws uint32
	wins          [2]uint32
}

// groupOf keeps two games together that differ in who starts.
func groupOf(index uint64) int { return int(index / 2 % stats.Groups) }

func (g *groups) add(r *Row) {
	group := &g[groupOf(r.Index)]
	group.trials++
	switch r.Match.Result {
	case rules.WinA, rules.WinB:
		group.wins[r.Match.Result-rules.WinA]++
	case rules.Draw:
		group.draws++
	}
}

// addForks counts a game's forks as further trials of its group.
func (g *groups) addForks(r *Row, forks uint8) {
	group := &g[groupOf(r.Index)]
	group.trials += uint32(forks)
	for seat, wins := range r.ForkWins {
		group.wins[seat] += uint32(wins)
	}
}

// Term is one seat's win rate in one matchup, as part of a weighted sum.
type Term struct {
	Matchup  int
	Seat     rules.Seat
	Weight   float64
	compared bool
}

// Field returns the terms of an entrant's win rate against the field. Once a
// tune has its winner, they cover only the games that confirm it. They count forks.
func (t *Tally) Field(entrant int) []Term {
	terms := make([]Term, t.Plan.Opponents())
	for i := range terms {
		m := entrant*len(terms) + i
		terms[i] = Term{m, rules.A, t.Plan.Matchups[m].Share, t.Matchups[m].compared != nil}
	}
	return terms
}

func (t *Tally) groupsOf(term Term) *groups {
	if term.compared {
		return t.Matchups[term.Matchup].compared
	}
	return t.Matchups[term.Matchup].groups
}

// trialsPerDeal is more than 1 for a term that counts forks.
func (t *Tally) trialsPerDeal(term Term) float64 {
	if term.compared {
		return 1 + float64(t.Plan.Forks)
	}
	return 1
}

// sameCards reports whether two entrants' terms are of lists with the same cards.
func (t *Tally) sameCards(a, b []Term) bool {
	key := func(terms []Term) uint64 { return t.Plan.Decks[t.Plan.Matchups[terms[0].Matchup].Decks[rules.A]].Key }
	return key(a) == key(b)
}

// sum adds up terms, and sign times their errors into spread. It also returns
// the fewest deals in a term, and the most that one deal moves the sum.
func (t *Tally) sum(terms []Term, sign float64, spread *stats.Spread) (sum, fewest, step float64) {
	fewest = math.Inf(1)
	for _, term := range terms {
		groups := t.groupsOf(term)
		var wins, trials float64
		for _, g := range groups {
			wins += float64(g.wins[term.Seat])
			trials += float64(g.trials)
		}
		deals := trials / t.trialsPerDeal(term)
		fewest = min(fewest, deals)
		if trials == 0 {
			continue
		}
		rate := wins / trials
		sum += term.Weight * rate
		step = max(step, term.Weight/deals)
		for i, g := range groups {
			if g.trials > 0 {
				spread.Add(i, sign*term.Weight*(float64(g.wins[term.Seat])-rate*float64(g.trials))/trials)
			}
		}
	}
	return sum, fewest, step
}

// Trials returns the trials behind each of the terms: the fewest or, where they are paced, the mean.
func (t *Tally) Trials(terms []Term) uint64 {
	fewest, total := uint64(math.MaxUint64), uint64(0)
	for i := range terms {
		_, trials, _ := t.sum(terms[i:i+1], 1, new(stats.Spread))
		fewest, total = min(fewest, uint64(trials)), total+uint64(trials)
	}
	if t.Plan.Paced && fewest > 0 {
		return total / uint64(len(terms))
	}
	return fewest
}

// Rate estimates a mean of win rates whose weights add up to 1.
func (t *Tally) Rate(terms []Term) stats.Estimate {
	var spread stats.Spread
	rate, deals, _ := t.sum(terms, 1, &spread)
	if len(terms) == 1 && t.trialsPerDeal(terms[0]) == 1 {
		return stats.Wilson(math.Round(rate*deals), deals)
	}
	return spread.Rate(rate, deals)
}

// Difference estimates one entrant's mean of win rates less another's.
func (t *Tally) Difference(plus, minus []Term) stats.Estimate {
	var spread stats.Spread
	a, dealsA, step := t.sum(plus, 1, &spread)
	b, dealsB, _ := t.sum(minus, -1, &spread)
	switch {
	case dealsA == 0 || dealsB == 0:
		return stats.Estimate{Lo: -1, Hi: 1}
	case a == b && t.sameCards(plus, minus):
		return stats.Estimate{} // the same games, so there is no doubt
	}
	return spread.Difference(a-b, step)
}
