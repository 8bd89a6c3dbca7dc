package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Some choices are never right. The network mostly knows it, but sees too few of them to be sure.

// vetoed is what such a choice loses from its score.
const vetoed = 1000 * Nat

// maxMoves ends a turn that goes round in circles.
const maxMoves = 60

// vetoMoves rules out a turn or a stand-off going on for ever, giving up one's only Pokémon, Benching
// a liability, an attack that harms nobody when another would take several Prizes, and ending the
// turn short of a win or a Knock Out that a card on the menu would bring.
func (h *Player) vetoMoves(scores []int32, choices []pokemon.Choice) {
	unwanted, mustStrike := h.hand&h.liabilities(), h.haulNow > 1
	short := h.active.now > harmless && h.active.now < fells && h.hand.Meets(h.side.boosts|h.active.helpers)
	if h.moves <= maxMoves && !h.Lone[h.Me&1] && !h.progress.standOff && unwanted|h.open.winners == 0 && !mustStrike && !short {
		return
	}
	// The attacks and the end of the turn are listed last.
	tooSoon := false
	for i, c := range choices {
		veto := h.moves > maxMoves
		switch k := h.kind(c.Card); c.Verb {
		case pokemon.Play:
			veto = veto || unwanted.Has(c.Card)
			tooSoon = tooSoon || !veto && (h.leadsToWin(k) || short && h.addsEnough(k)) && !h.futile(c)
		case pokemon.Use:
			veto = veto || h.Lone[h.Me&1] && h.inPlay(c.Card) && k.does.Leaves
			veto = veto || h.progress.standOff && k.does.Restocks
		case pokemon.Attack:
			veto = tooSoon || mustStrike && h.isIdle(c)
		case pokemon.EndTurn:
			veto = tooSoon
		}
		if veto {
			scores[i] -= vetoed
		}
	}
}

// isIdle reports whether an attack is the Active Pokémon's own, and harms nobody.
func (h *Player) isIdle(c pokemon.Choice) bool {
	u := h.active
	if c.Card != u.card || u.strikes[c.Index] != harmless {
		return false
	}
	var b blow
	h.blowOf(&b, u, &u.plans[c.Index])
	return b.snipe == 0
}

// leadsToWin reports whether playing a card would make the turn's attack win, or could find one that would.
func (h *Player) leadsToWin(k *kind) bool {
	return k.own.Meets(h.open.winners) || h.sought.winners.Meets(h.finds(&k.does))
}

// addsEnough reports whether Benching a Pokémon, or playing the hand's copies of an Item, would make up what the attack is short of a Knock Out.
func (h *Player) addsEnough(k *kind) bool {
	if k.sort == basicSort {
		return h.active.helpers.Meets(k.own) && h.active.perBenched >= h.short
	}
	return k.Class == effect.Item && k.does.Boost*(h.hand&k.own).Len() >= h.short
}

// liabilities returns the Pokémon that could only give the opponent Prizes, if there is a Bench already:
// those whose Ability another copy has spent, and any stranger to a side that takes no damage.
func (h *Player) liabilities() own {
	unwanted := h.Spent & h.side.worthTwo
	if h.side.walls && h.active.danger == harmless && h.threats[0].damage > 0 {
		strangers := h.side.basics
		for s := h.Mine; s != 0; s = s.Rest() {
			u := h.unit(s.First(h.Me))
			strangers &= link.When(u.danger == harmless) &^ u.line
		}
		unwanted |= strangers
	}
	return unwanted & h.side.basics &^ link.When(h.Lone[h.Me&1])
}

// vetoOtherPicks rules out taking any other card, when one on offer would win.
func (h *Player) vetoOtherPicks(scores []int32, choices []pokemon.Choice) {
	winners := h.sought.winners.Cards(h.Me)
	if h.q.what != pickToHand || !h.q.pool.Meets(winners) {
		return
	}
	for i, c := range choices {
		if c.Verb != pokemon.Pick || !winners.Has(c.Card) {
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
