package heuristic

import "github.com/tcgsim/tcgsim/rules/pokemon"

// Some choices are never right. The network mostly knows it, but sees too few of them to be sure.

// vetoed is what such a choice loses from its score.
const vetoed = 1000 * Nat

// maxMoves ends a turn that goes round in circles.
const maxMoves = 60

// vetoMoves rules out a turn or a stand-off going on for ever, and giving up one's only Pokémon.
func (h *Player) vetoMoves(scores []int32, choices []pokemon.Choice) {
	if h.moves <= maxMoves && !h.Lone[h.Me&1] && !h.progress.standOff {
		return
	}
	for i, c := range choices {
		veto := h.moves > maxMoves
		switch k := h.kind(c.Card); c.Verb {
		case pokemon.Use:
			veto = veto || h.Lone[h.Me&1] && h.inPlay(c.Card) && k.does.Leaves
			veto = veto || h.progress.standOff && k.does.Restocks
		case pokemon.Attack, pokemon.EndTurn:
			veto = false
		}
		if veto {
			scores[i] -= vetoed
		}
	}
}

// vetoAnswers rules out damage that would come to nothing, and taking counters from a Pokémon that has none.
func (h *Player) vetoAnswers(scores []int32) {
	from, to := fHarm.is(harmsNothing), fHarm.is(harmsSome.unused(4).unused(2))
	if h.q.what == pickToHeal {
		from, to = fHeal.is(0), fHeal.is(code(grade(10)).unused(2).unused(2))
	} else if h.q.what != pickToHarm {
		return
	}
	for i := range scores {
		if fact := h.options[i].In[lastFact]; fact >= from && fact < to {
			scores[i] -= vetoed
		}
	}
}

// vetoReflip rules out keeping coins that are mostly tails, and flipping any others again.
func (h *Player) vetoReflip(scores []int32, choices []pokemon.Choice) {
	if h.q.purpose != pokemon.Reflip {
		return
	}
	for i, c := range choices {
		if int(c.Index) != bit(h.q.Tails) {
			scores[i] -= vetoed
		}
	}
}
