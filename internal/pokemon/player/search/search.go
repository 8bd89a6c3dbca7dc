// Package search is the Pokémon player that looks ahead.
//
// It takes a win that package solver can find in this turn. Otherwise, for
// each choice that the heuristic rates near its best, it guesses the hidden
// cards, makes the choice, lets the heuristic play both sides for a while, and asks
// the critic for the win chance of what results (line.go). All choices meet the same
// guesses, so that their differences show in few iterations. The heuristic's rating
// is a prior, which counts for less as the guesses add up.
package search

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// DefaultBudget is the iterations for one decision. An iteration plays out one choice on one guess.
const DefaultBudget = 40

// maxEffort limits the solver, which cannot be interrupted, to a fraction of a second.
const maxEffort = 1000

// A choice is tried if it is among the best few, and within some Nats of the best.
const maxCandidates, maxBelow = 5, 6

// These are win chances, out of certain.
const (
	// handicap is what a choice starts behind by, for each Nat that it is below the best.
	handicap = 200
	// spread is how far two choices are taken to differ on a guess, before any has shown it.
	spread = 300
	// indifference is a gain too small to look for at the default budget.
	indifference = 50
)

// Player plays one seat. It sees the game only through guesses made from its view.
type Player struct {
	budget int
	stream rng.Stream
	// advisor follows the real game.
	advisor *heuristic.Player
	line    line
	solver  *solver.Solver

	interrupted atomic.Bool

	guess      pokemon.Game
	candidates [pokemon.MaxChoices]candidate
}

// candidate is a choice's record over the guesses so far.
type candidate struct {
	index int
	// merit is the sum of its win chances, less its handicap. squares adds up the squares of its gaps to the leader.
	merit, squares int
}

// New returns a player with a budget of iterations for each decision.
func New(m *pokemon.Matchup, w *heuristic.Weights, budget int) *Player {
	// The further it looks, the more a guess's luck counts, and the more guesses that takes.
	turns := 1
	for n := DefaultBudget / 2; n <= budget && turns < maxTurns; n *= 8 {
		turns++
	}
	return &Player{
		budget:  budget,
		advisor: w.Player(m),
		line:    line{player: w.Critic(m), turns: turns},
		solver:  solver.New(m, w, min(budget, maxEffort)),
	}
}

// Start begins a game.
func (p *Player) Start(seed uint64) {
	p.stream = rng.Stream(seed)
	p.advisor.Start(seed)
	p.solver.Start(p.stream.Next())
}

// Interrupt ends its thinking for good. It may be called from another goroutine.
func (p *Player) Interrupt() { p.interrupted.Store(true) }

// shortlist returns the choices that are worth trying, the heuristic's own first.
func (p *Player) shortlist(v pokemon.View, choices []pokemon.Choice) []candidate {
	scores := p.advisor.Scores(v, choices)
	best, list := slices.Max(scores), p.candidates[:0]
	for i, score := range scores {
		if below := int(best) - int(score); below <= maxBelow*heuristic.Nat {
			list = append(list, candidate{index: i, merit: -below * handicap / heuristic.Nat})
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(scores[b.index], scores[a.index]) })
	return list[:min(len(list), maxCandidates, max(p.budget/2, 1))]
}

// Choose returns the index of the best choice.
func (p *Player) Choose(v pokemon.View, choices []pokemon.Choice) int {
	choice, wins := p.solver.Choose(v, choices)
	if wins {
		return choice
	}
	alive := p.shortlist(v, choices)
	for guesses, left := 1, p.budget; len(alive) > 1 && left >= len(alive) && !p.interrupted.Load(); guesses++ {
		v.Guess(&p.guess, p.stream.Next())
		var lead int
		for i := range alive {
			chance := p.line.chance(&p.guess, choices[alive[i].index])
			if i == 0 {
				lead = chance
			}
			alive[i].merit, alive[i].squares = alive[i].merit+chance, alive[i].squares+(chance-lead)*(chance-lead)
		}
		left -= len(alive)
		slices.SortStableFunc(alive, func(a, b candidate) int { return b.merit - a.merit })
		leader := alive[0]
		alive = alive[:1+len(slices.DeleteFunc(alive[1:], func(c candidate) bool { return p.trails(c, leader, guesses) }))]
	}
	return alive[0].index
}

// trails reports whether a choice is clearly short of being worth a change: by 1.2 standard errors, or 1.7 given the time.
func (p *Player) trails(c, leader candidate, guesses int) bool {
	gap, patience := leader.merit-c.merit+indifference*guesses*DefaultBudget/p.budget, 3
	if p.budget > 2*DefaultBudget {
		patience = 6
	}
	return 2*gap*gap > patience*(max(c.squares, leader.squares)+spread*spread)
}
