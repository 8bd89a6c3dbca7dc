package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Certain is a win chance of 1.
const Certain = 10_000

// curve holds 1/(1+e^-x) at each half from 0, out of Certain.
var curve = [...]int{5000, 6225, 7311, 8176, 8808, 9241, 9526, 9707, 9820, 9890, 9933, 9959, 9975}

// ChanceOf turns the logarithm of odds, in Nats, into a chance.
func ChanceOf(x int) int {
	if x < 0 {
		return Certain - ChanceOf(-x)
	}
	const half = Nat / 2
	i := x / half
	if i >= len(curve)-1 {
		return curve[len(curve)-1]
	}
	return curve[i] + (curve[i+1]-curve[i])*(x%half)/half
}

// WinChance returns a seat's chance in a game of the caller's own. It first
// plays the game on to a move of the turn, which is all that the critic can judge.
func (h *Player) WinChance(g *pokemon.Game, s rules.Seat, a *Appraisal) int {
	var room [pokemon.MaxChoices]pokemon.Choice
	for !g.Over() && g.View().Purpose() != pokemon.TakeTurn {
		choices := g.Choices(room[:0])
		door.Open(g).Apply(choices[h.Choose(g.View(), choices)])
	}
	if g.Over() {
		return finalChance(g.Outcome().Result, s)
	}
	h.Appraise(g, a)
	if g.Decider() != s {
		return ChanceOf(-int(a.Odds))
	}
	return ChanceOf(int(a.Odds))
}

func finalChance(result rules.Result, s rules.Seat) int {
	switch result {
	case rules.WinFor(s):
		return Certain
	case rules.WinFor(s.Other()):
		return 0
	}
	return Certain / 2
}
