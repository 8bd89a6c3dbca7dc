package search

import (
	"slices"

	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// These are win chances, out of certain.
const (
	// spread is how far two candidates are taken to differ on a guess of an even game, before any has shown it.
	spread = 300
	// indifference is a gain too small to look for at the default budget.
	indifference = 50
)

// candidate is a choice's record over the guesses so far.
type candidate struct {
	index int
	// merit is the sum of its win chances, less its handicap. squares adds up the squares of its gaps to the leader.
	merit, squares int
}

// race tries candidates on one guess after another, dropping those that trail, and returns the best.
func (p *Player) race(v pokemon.View, choices []pokemon.Choice, alive []candidate) candidate {
	var doubt int
	for guesses, left := 1, p.budget; len(alive) > 1 && left >= len(alive) && !p.interrupted.Load(); guesses++ {
		left -= len(alive)
		lead := p.tryAll(v, choices, alive)
		if guesses == 1 {
			doubt = spreadAt(lead)
			// What comes to just the same as the network's choice is nearly always the same moves in another order.
			alive = keepFirst(alive, func(c candidate) bool { return c.squares == 0 })
		}
		slices.SortStableFunc(alive, func(a, b candidate) int { return b.merit - a.merit })
		leader := alive[0]
		alive = keepFirst(alive, func(c candidate) bool { return p.trails(c, leader, guesses, doubt) })
	}
	return alive[0]
}

// tryAll plays each candidate on one new guess, and returns the first one's chance.
func (p *Player) tryAll(v pokemon.View, choices []pokemon.Choice, alive []candidate) (lead int) {
	v.Guess(&p.guess, p.stream.Next())
	for i := range alive {
		c := &alive[i]
		chance := p.line.chance(&p.guess, choices[c.index])
		if i == 0 {
			lead = chance
		}
		c.merit, c.squares = c.merit+chance, c.squares+(chance-lead)*(chance-lead)
	}
	return lead
}

// keepFirst drops some candidates, but never the first.
func keepFirst(alive []candidate, drops func(candidate) bool) []candidate {
	return alive[:1+len(slices.DeleteFunc(alive[1:], drops))]
}

// spreadAt returns the spread for a win chance. It is less in a game that is nearly decided.
func spreadAt(chance int) int {
	stake := min(certain, certain/10+4*chance*(certain-chance)/certain)
	return spread * stake / certain
}

// trails reports whether a candidate is clearly short of being worth a change: by 1.4 standard errors, or 1.7 given the time.
func (p *Player) trails(c, leader candidate, guesses, doubt int) bool {
	gap, patience := leader.merit-c.merit+indifference*guesses*DefaultBudget/p.budget, 4
	if p.budget > 2*DefaultBudget {
		patience = 6
	}
	return 2*gap*gap > patience*(max(c.squares, leader.squares)+doubt*doubt)
}
