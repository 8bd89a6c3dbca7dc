package heuristic

import "github.com/tcgsim/tcgsim/rules/pokemon"

// Some choices are never right. The network mostly knows it, but sees too few of them to be sure.

// vetoed is what such a choice loses from its score.
const vetoed = 1000 * Nat

// maxMoves ends a turn that goes round in circles.
const maxMoves = 60

// vetoMoves rules out going on for ever, and giving up one's only Pokémon.
func (h *Player) vetoMoves(scores []int32, choices []pokemon.Choice) {
	if h.moves <= maxMoves && !h.Lone[h.Me&1] {
		return
	}
	for i, c := range choices {
		if c.Verb < pokemon.Attack && h.moves > maxMoves || c.Verb == pokemon.Use && h.inPlay(c.Card) && h.kind(c.Card).does.leaves {
			scores[i] -= vetoed
		}
	}
}

// vetoAnswers rules out damage that would come to nothing, and taking counters from a Pokémon that has none.
func (h *Player) vetoAnswers(scores []int32) {
	from, to := fHarm.is(0), fHarm.is(8)
	if h.q.what == pickToHeal {
		from, to = fHeal.is(0), fHeal.is(4)
	} else if h.q.what != pickToHarm {
		return
	}
	for i := range scores {
		if fact := h.options[i].In[lastFact]; fact >= from && fact < to {
			scores[i] -= vetoed
		}
	}
}
