package solver

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Player is the "heuristic" policy: the network, with a brief search for a win whenever its survey says that the game may be ending.
type Player struct {
	network *heuristic.Player
	solver  *Solver
	// behind is set if the network was not shown the last decision.
	behind bool
}

// NewPlayer returns a player for one seat.
func NewPlayer(m *pokemon.Matchup, w *heuristic.Weights) *Player {
	return &Player{network: w.Player(m), solver: New(m, w, 0)}
}

// Start begins a game.
func (p *Player) Start(seed uint64) {
	p.network.Start(seed)
	p.solver.Start(seed)
}

// Choose returns the index of the best choice.
func (p *Player) Choose(v pokemon.View, choices []pokemon.Choice) int {
	s := p.solver
	s.note(v)
	p.behind = s.winning
	if s.winning {
		return s.follow(v, choices)
	}
	best := p.network.Choose(v, choices)
	if v.Purpose() != pokemon.TakeTurn {
		return best
	}
	if prospect := p.network.Prospect(); prospect > s.prospect && !p.pursues(prospect, choices[best]) {
		s.prospect = prospect
		s.solveBriefly(v, choices, prospect)
	}
	if s.winning {
		return s.follow(v, choices)
	}
	return best
}

// pursues reports whether a win is in sight and the network's move leaves it open. It finds most such wins unaided.
func (p *Player) pursues(prospect heuristic.Prospect, move pokemon.Choice) bool {
	return prospect == heuristic.InSight && !endsTurn(move.Verb) && !p.network.Dumps(move)
}

// AppraiseLastBy has a critic judge the game in which a move has just been chosen.
func (p *Player) AppraiseLastBy(critic *heuristic.Player, g *pokemon.Game, a *heuristic.Appraisal) {
	if p.behind {
		p.network.Consider(g.View())
	}
	p.network.AppraiseLastBy(critic, g, a)
}

// Bookmark returns a function that remembers where the player is between two turns, and one that goes back there.
func (p *Player) Bookmark() (mark, rewind func()) {
	mark, rewindNetwork := p.network.Bookmark()
	return mark, func() {
		rewindNetwork()
		p.solver.Start(p.solver.seed)
	}
}
