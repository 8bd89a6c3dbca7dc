package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// vetoBlocked rules out a Trainer or Ability that other cards would block
// entirely, and aiming one at a card that is safe from it.
func (h *Player) vetoBlocked(scores []int32, choices []pokemon.Choice) {
	r := door.Open(h.view)
	if !r.Blocking() {
		return
	}
	var safe cards
	if h.view.Purpose() == pokemon.ChooseCards {
		safe = r.Blocked(h.q.action, h.q.pool)
	}
	for i, c := range choices {
		if c.Verb == pokemon.Pick && safe.Has(c.Card) || r.Futile(c) {
			scores[i] -= vetoed
		}
	}
}

// futile reports whether vetoBlocked rules out a move.
func (h *Player) futile(c pokemon.Choice) bool { return h.p.Blocks && door.Open(h.view).Futile(c) }
