// Package search is the Pokémon player that looks ahead.
//
// It takes a win that package solver can find in this turn. Otherwise, for each of the choices that the
// network rates best, it guesses the hidden cards, makes the choice, lets the network finish the
// turn and play the reply, and asks the critic for the win chance of what results (line.go).
// All choices meet the same guesses, so that their differences show in few iterations (race.go).
// The network's rating is a head start, which counts for less as the guesses add up.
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

// maxLines limits the solver, which cannot be interrupted, to a fraction of a second.
const maxLines = 1000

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
		solver:  solver.New(m, w, min(budget, maxLines)),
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

// Choose returns the index of the best choice.
func (p *Player) Choose(v pokemon.View, choices []pokemon.Choice) int {
	choice, wins := p.solver.Choose(v, choices)
	if wins {
		return choice
	}
	return p.race(v, choices, p.shortlist(v, choices)).index
}

const (
	// maxBelow is how many Nats below the best a choice may be rated. Much of the gain is from those far below.
	maxBelow = 24
	// handicap is the win chance that a choice starts behind by, for each of those Nats.
	handicap = 70
	// leastWidth is how many choices are tried, where the budget lets each have two guesses. Each DefaultBudget adds one.
	leastWidth = 7
)

// shortlist returns the choices that are worth trying, the network's own first.
func (p *Player) shortlist(v pokemon.View, choices []pokemon.Choice) []candidate {
	scores := p.advisor.Scores(v, choices)
	best, list := slices.Max(scores), p.candidates[:0]
	for i, score := range scores {
		if below := int(best) - int(score); below <= maxBelow*heuristic.Nat {
			list = append(list, candidate{index: i, merit: -below * handicap / heuristic.Nat})
		}
	}
	slices.SortStableFunc(list, func(a, b candidate) int { return cmp.Compare(scores[b.index], scores[a.index]) })
	return list[:min(len(list), leastWidth+p.budget/DefaultBudget, max(p.budget/2, 1))]
}
