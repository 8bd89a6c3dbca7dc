package game

import "github.com/tcgsim/tcgsim/rules"

// Forker is a Dealer that can play the rest of a game again, with other luck.
type Forker interface {
	Dealer
	// Position is a digest of where each slot's card lies, and of how much of the deal's luck has been used.
	Position() uint64
	// Mark remembers the current game and what its players know.
	Mark()
	// Rewind goes back to the mark. Fork 0 has the game's own luck from there, and
	// each other fork has its own, which depends only on its number and the deal.
	Rewind(fork uint8)
}

// ForkOf returns the deal whose luck a fork has. Only single games are forked, so the later legs are free.
func ForkOf(d rules.Deal, fork uint8) rules.Deal {
	d.Leg += fork
	return d
}
