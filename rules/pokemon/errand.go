package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// mayRun reports whether runErrand can stand for a statement now. It tells nobody of the cards that move.
func (g *Game) mayRun(e *link.Errand) bool {
	if g.tape != nil || g.hears(event.Moved) {
		return false
	}
	if e.Among == e.From {
		return true
	}
	// A register must hold cards to pick, and only from the player's deck.
	s := g.frame.me
	pool := g.own(e.Among, s) & e.Pool[s&1]
	return pool != 0 && pool&^g.own(link.Deck, s) == 0 && g.own(e.Among, s.Other()) == 0
}

// runErrand leaves the game as act or steer would, and reports false while the player decides.
func (g *Game) runErrand(n *link.Node) bool {
	f, e, s := &g.frame, n.Errand, g.frame.me&1
	if n.Op != effect.Choose {
		g.spendFrameLimit()
	}
	picked := g.own(e.Among, s) & e.Pool[s]
	if !e.All {
		if !g.answer() && !g.askErrand(n, picked) {
			return false
		}
		picked = link.OwnOf(&g.q.chosen, s)
		*link.OwnIn(&f.searched, s) |= picked & when(e.Searches)
		*link.OwnIn(&f.revealed, s) |= picked & when(e.Narrow)
	}
	cards := picked.Cards(s)
	if n.Op == effect.Choose {
		g.zone[link.Them+link.Zone(n.N)], f.did = cards, picked != 0
		return true
	}
	f.held, f.affected = cards, Cards{}
	switch {
	case n.Op == effect.ToHand:
		shown := e.From == link.Discard || picked.Meets(link.OwnOf(&f.revealed, s))
		g.carry(s, picked, e.From, link.Hand)
		*link.OwnIn(&g.known[s^1], s) |= picked & when(shown)
		g.players[s].usage.Drawn |= uint64(picked)
	case n.Op == effect.Discard:
		g.carry(s, picked, e.From, link.Discard)
	case n.Op == effect.ToBottom && e.From == link.Deck:
		g.bury(s, picked)
	default:
		cards = g.send(n, cards)
	}
	return g.acted(cards)
}

// askErrand starts an errand's pick, and reports whether it is forced.
func (g *Game) askErrand(n *link.Node, pool own) bool {
	e, q, s := n.Errand, &g.q, g.frame.me&1
	room := unlimited
	if n.Op == effect.ToBench {
		room = max(g.benchRoom(s), 0)
	}
	if e.Searches && room > 0 {
		g.search(s, s)
	}
	q.seat, q.purpose, q.pool, q.chosen = s, ChooseCards, pool.Cards(s), Cards{}
	q.quota = quota{least: min(e.Least, int8(room)), most: min(e.Most, int8(room)), different: e.Different}
	return g.continuePicking()
}

// carry lifts some of a seat's cards from its deck, hand or discard pile, and puts them in another of those.
func (g *Game) carry(s rules.Seat, cards own, from, to link.Zone) {
	s &= 1
	seenInHand := link.OwnOf(&g.known[s^1], s) & g.own(link.Hand, s) & when(from == link.Hand)
	*link.OwnIn(&g.zone[from], s) &^= cards
	if seenInHand|cards&link.OwnOf(&g.ordered, s) != 0 {
		g.unorder(cards.Cards(s))
		for left := cards & when(from == link.Hand); left != 0; left = left.Rest() {
			g.forgetInHand(left.First(s))
		}
	}
	*link.OwnIn(&g.zone[link.Seen], s) &^= cards
	*link.OwnIn(&g.turn.used, s) &^= cards &^ link.OwnOf(&g.p.Shared, s)
	*link.OwnIn(&g.known[0], s) &^= cards
	*link.OwnIn(&g.known[1], s) &^= cards
	*link.OwnIn(&g.zone[to], s) |= cards
}

// bury moves cards of the player's deck to its bottom, in random order. Whoever knew them still does.
func (g *Game) bury(s rules.Seat, cards own) {
	s &= 1
	g.unorder(cards.Cards(s))
	*link.OwnIn(&g.ordered, s) |= cards
	*link.OwnIn(&g.zone[link.Seen], s) &^= cards
	*link.OwnIn(&g.turn.used, s) &^= cards &^ link.OwnOf(&g.p.Shared, s)
	*link.OwnIn(&g.known[s], s) |= cards & link.OwnOf(&g.frame.searched, s)
	for cards != 0 {
		c := randomCard(cards.Cards(s), &g.coins)
		g.piles[s].pushBottom(c)
		cards &^= link.Slot(c)
	}
}
