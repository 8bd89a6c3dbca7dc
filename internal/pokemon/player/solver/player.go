package solver

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Player is the "heuristic" policy: the network, with a brief search for a win whenever its survey says that the game may be ending.
type Player struct {
	// network is the solver's advisor too, whose lines then find the board already surveyed.
	network *heuristic.Player
	solver  *Solver
	// astray is set if the last position that the network saw is not that of the last decision.
	astray bool
}

// NewPlayer returns a player for one seat.
func NewPlayer(m *pokemon.Matchup, w *heuristic.Weights) *Player {
	s := New(m, w, 0)
	return &Player{network: s.trial.advisor, solver: s}
}

// Start begins a game. The seed plays no part, so that an advisor can say what this player would choose.
func (p *Player) Start(uint64) {
	p.network.Start(0)
	p.solver.Start(0)
}

// Choose returns the index of the best choice.
func (p *Player) Choose(v pokemon.View, choices []pokemon.Choice) int {
	s := p.solver
	s.note(v)
	p.astray = s.winning
	if s.winning {
		return s.follow(v, choices)
	}
	best := p.network.Choose(v, choices)
	if v.Purpose() != pokemon.TakeTurn {
		return best
	}
	prospect := p.network.Prospect()
	if prospect <= s.prospect || p.pursues(prospect, choices[best]) {
		return best
	}
	s.prospect, p.astray = prospect, true
	memory := p.network.Memory
	s.solveBriefly(v, choices, prospect)
	p.network.Resume(memory)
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
	if p.astray {
		p.network.Consider(g.View())
	}
	p.network.AppraiseLastBy(critic, g, a)
}

// Bookmark returns a function that remembers where the player is between two turns, and one that goes back there.
func (p *Player) Bookmark() (mark, rewind func()) {
	mark, rewindNetwork := p.network.Bookmark()
	return mark, func() {
		rewindNetwork()
		p.solver.Start(0)
	}
}
