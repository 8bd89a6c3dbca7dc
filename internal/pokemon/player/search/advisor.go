package search

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Advisor gives another player the built-in opinion of a view.
type Advisor struct {
	// scorer and player follow the real game, and critic the guesses.
	scorer, critic *heuristic.Player
	player         *solver.Player
	guess          pokemon.Game
	appraisal      heuristic.Appraisal
	scores         [pokemon.MaxChoices]float64
}

// NewAdvisor returns an advisor for one seat of a matchup, or both.
func NewAdvisor(m *pokemon.Matchup) *Advisor {
	a := &Advisor{critic: heuristic.NewCritic(m), scorer: heuristic.New(m), player: solver.NewPlayer(m, heuristic.Fitted())}
	a.Start()
	return a
}

// Start begins a game.
func (a *Advisor) Start() {
	a.scorer.Start(0)
	a.player.Start(0)
}

// Scores returns how far each choice is below the heuristic's best, in Nats. The slice holds until the next call.
func (a *Advisor) Scores(v pokemon.View, choices []pokemon.Choice) []float64 {
	raw, choice := a.scorer.Scores(v, choices), a.player.Choose(v, choices)
	best := slices.Max(raw)
	if raw[choice] < best {
		// The solver has found a win that the network would pass over.
		best += heuristic.Nat
		raw[choice] = best
	}
	for i, score := range raw {
		a.scores[i] = (float64(score) - float64(best)) / heuristic.Nat
	}
	return a.scores[:len(raw)]
}

// adviceGuesses is how many guesses at the hidden cards a win chance is the mean of.
const adviceGuesses = 4

// WinChance returns the deciding player's, from 0 to 1. It depends on the view alone.
func (a *Advisor) WinChance(v pokemon.View) float64 {
	sum, seeds := 0, rng.Stream(1)
	for range adviceGuesses {
		v.Guess(&a.guess, seeds.Next())
		a.critic.Start(0)
		sum += a.critic.WinChance(&a.guess, v.Seat(), &a.appraisal)
	}
	return float64(sum) / (adviceGuesses * heuristic.Certain)
}
