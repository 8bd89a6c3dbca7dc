package policy

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/search"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Advisor gives a player of your own the built-in opinion of a Pokémon decision. It
// goes by the view alone, allocates nothing, and is for one game at a time.
type Advisor struct{ advisor *search.Advisor }

// NewAdvisor returns an advisor for a matchup.
func NewAdvisor(m *pokemon.Matchup) *Advisor { return &Advisor{search.NewAdvisor(m)} }

// Start must be called before each game.
func (a *Advisor) Start() { a.advisor.Start() }

// Scores returns the heuristic's score for each choice. The one that it would make has 0, and one with -1 is
// rated about 0.2 points of win chance worse, in an even game. Below about -900 it is one that the heuristic never makes.
// The slice holds until the next call.
func (a *Advisor) Scores(v pokemon.View, choices []pokemon.Choice) []float64 {
	return a.advisor.Scores(v, choices)
}

// WinChance returns the deciding player's chance of winning, from 0 to 1, if the heuristic played both sides from here.
// It is the critic's estimate, averaged over a few guesses at the hidden cards.
func (a *Advisor) WinChance(v pokemon.View) float64 { return a.advisor.WinChance(v) }
