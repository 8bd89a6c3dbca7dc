package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Prospect is what the survey makes of a turn's chance to end the game.
type Prospect uint8

// The prospects, from the least urgent.
const (
	// Quiet is a turn in which neither player seems about to win.
	Quiet Prospect = iota
	// Pressed is one after which the opponent's attack could win.
	Pressed
	// InSight is one that a single card or switch seems able to win.
	InSight
	// InHand is one that the Active Pokémon's attack seems to win already.
	InHand
)

// Prospect returns that of the move that was last scored or considered.
func (h *Player) Prospect() Prospect {
	switch {
	case h.Active[h.Me&1] == noCard || h.Active[h.foe&1] == noCard:
		return Quiet
	case h.haulNow == allPrizes:
		return InHand
	case h.haulSoon == allPrizes, h.benchSoon == wins, h.reachesWinner(),
		h.gustHaul == allPrizes && h.playableGusts().Meets(h.hand|h.Mine):
		return InSight
	case h.active.danger == wins:
		return Pressed
	}
	return Quiet
}

// reachesWinner reports whether the hand has a card that would make the attack win, or one that could find such a card.
func (h *Player) reachesWinner() bool {
	for s := h.hand & link.When(h.sought.winners != 0); s != 0; s = s.Rest() {
		if h.leadsToWin(h.kind(s.First(h.Me))) {
			return true
		}
	}
	return h.hand.Meets(h.open.winners)
}

func (h *Player) playableGusts() own {
	if h.HasSupporter {
		return h.side.gusts &^ h.side.supporters
	}
	return h.side.gusts
}

// Dumps reports whether a move gives up the player's hand.
func (h *Player) Dumps(c pokemon.Choice) bool {
	return (c.Verb == pokemon.Play || c.Verb == pokemon.Use) && h.kind(c.Card).does.Dumps
}
