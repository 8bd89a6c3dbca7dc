package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

func (g *Game) hidden() Cards { return g.zone[link.Deck].Or(g.zone[link.Hand]).Or(g.zone[link.Prizes]) }

// leaveHand takes a card out of the hand to be played.
func (g *Game) leaveHand(c Card) {
	s, card := c.Seat(), link.Slot(c)
	*link.OwnIn(&g.zone[link.Hand], s) &^= card
	*link.OwnIn(&g.zone[link.Played], s) |= card
	g.players[s].usage.Played |= uint64(card)
	g.forgetInHand(c)
}

// forgetInHand notes that a card has left the hand in plain sight. The opponent
// cannot tell which copy it was, and so no longer knows of one.
func (g *Game) forgetInHand(c Card) {
	s := c.Seat()
	*link.OwnIn(&g.known[s], s) &^= link.Slot(c)
	seen := link.OwnIn(&g.known[s^1], s)
	copies := *seen & g.own(link.Hand, s) & link.OwnOf(&g.def(c).Copies, s) &^ when(seen.Has(c))
	*seen &^= link.Slot(c) | copies&-copies
}

// lift takes cards out of wherever they are, and leaves them in no zone. A
// Pokémon in play takes all its cards along; lift returns them too.
func (g *Game) lift(cards Cards) Cards {
	if cards.Meets(g.live.Or(g.zone[link.Beneath])) {
		cards = g.liftFromPlay(cards)
	}
	if cards.Meets(g.ordered) {
		g.unorder(cards)
	}
	fromHand := cards.And(g.zone[link.Hand])
	g.zone[link.Deck], g.zone[link.Hand] = g.zone[link.Deck].Minus(cards), g.zone[link.Hand].Minus(cards)
	g.zone[link.Prizes], g.zone[link.Discard] = g.zone[link.Prizes].Minus(cards), g.zone[link.Discard].Minus(cards)
	g.zone[link.Playing], g.zone[link.Seen] = g.zone[link.Playing].Minus(cards), g.zone[link.Seen].Minus(cards)
	g.zone[link.FaceUp] = g.zone[link.FaceUp].Minus(cards)
	// A card that comes back to the hand or discard pile can use its Ability there again.
	g.turn.used = g.turn.used.Minus(cards.Minus(g.p.Shared))
	if fromHand.Any() && g.known[0].Or(g.known[1]).Meets(g.zone[link.Hand]) {
		for ; fromHand.Any(); fromHand = fromHand.Rest() {
			g.forgetInHand(fromHand.First())
		}
	}
	g.known[0], g.known[1] = g.known[0].Minus(cards), g.known[1].Minus(cards)
	return cards
}

func (g *Game) liftFromPlay(cards Cards) Cards {
	tops := cards.And(g.zone[link.InPlay])
	cards = cards.Or(g.whole(tops))
	for s := tops; s.Any(); s = s.Rest() {
		c := s.First()
		g.refresh(c)
		g.frail &^= g.spot[c&127].alone()
		if g.active[c.Seat()] == c {
			g.active[c.Seat()] = NoCard
		}
		g.unsettled = true
	}
	if tops.Any() {
		for z := link.Active; z <= link.Damaged; z++ {
			g.zone[z] = g.zone[z].Minus(tops)
		}
		for z := link.New; z < link.Them; z++ {
			g.zone[z] = g.zone[z].Minus(tops)
		}
		g.fallout.doomed, g.attack.lethal = g.fallout.doomed.Minus(tops), g.attack.lethal.Minus(tops)
	}
	stadium := cards.And(g.zone[link.Stadium])
	if stadium.Any() {
		g.fallout.trimsFirst, cards = stadium.First().Seat(), cards.Or(g.zone[link.Stadium]) // both halves, if it has two
	}
	g.detach(cards.And(g.live.Or(g.zone[link.Beneath])))
	if tops.Or(stadium).Any() {
		g.relock()
	} else {
		g.recheckLocks()
	}
	return cards
}

// detach takes cards off the board. One that comes back is a new card, with its
// once-a-turn effects unspent.
func (g *Game) detach(cards Cards) {
	for s := cards; s.Any(); s = s.Rest() {
		c := s.First()
		m := g.mon(c)
		m.cards, g.spot[c&127] = m.cards.Without(c), nowhere
		if !g.p.Shared.Has(c) {
			g.turn.used = g.turn.used.Without(c)
		}
	}
	for z := link.InPlay; z <= link.Stadium; z++ {
		g.zone[z] = g.zone[z].Minus(cards)
	}
	g.live = g.live.Minus(cards)
	g.unsettled = g.unsettled || g.p.Restless
}

func (g *Game) discard(cards Cards) {
	if cards.Any() {
		cards = g.lift(cards)
		g.zone[link.Discard] = g.zone[link.Discard].Or(cards)
		g.movedOpenly(cards, event.ToDiscard)
	}
}

// toHand returns cards to their owners' hands. The opponent sees those that
// were public, and all of them if they are revealed.
func (g *Game) toHand(cards Cards, revealed bool) {
	secret := cards.And(g.hidden())
	if revealed {
		secret = Cards{}
	}
	unseen := secret.Minus(g.zone[link.FaceUp])
	cards = g.lift(cards)
	g.zone[link.Hand] = g.zone[link.Hand].Or(cards)
	for s := range rules.Seat(2) {
		g.known[s.Other()] = g.known[s.Other()].Or(cards.Minus(secret).Of(s))
		g.players[s].usage.Drawn |= link.Slots(cards, s)
	}
	if g.hears(event.Moved) {
		g.emitMoved(cards, event.ToHand, fromOpponents(unseen))
	}
}

// hide lifts cards that go face down. Whoever watches some leave a hand no
// longer knows what it holds.
func (g *Game) hide(cards Cards) Cards {
	for s := range rules.Seat(2) {
		if hand := g.zone[link.Hand].Of(s); hand.Meets(cards) {
			g.known[s.Other()] = g.known[s.Other()].Minus(hand)
		}
	}
	return g.lift(cards)
}

func (g *Game) shuffleIn(cards Cards) {
	unseen := g.facesUnseen()
	cards = g.hide(cards)
	g.zone[link.Deck] = g.zone[link.Deck].Or(cards)
	for s := range rules.Seat(2) {
		if cards.Of(s).Any() {
			g.shuffle(s)
		}
	}
	g.moved(cards, event.ToDeck, unseen)
}

// stack puts cards on top of their decks, or in random order on the bottom.
func (g *Game) stack(cards Cards, by rules.Seat, onTop bool) Cards {
	unseen := [2]Cards{g.unseenBy(rules.A), g.unseenBy(rules.B)}
	unseen[by] = unseen[by].Minus(g.frame.searched)
	cards = g.hide(cards)
	g.zone[link.Deck], g.ordered = g.zone[link.Deck].Or(cards), g.ordered.Or(cards)
	for s := range g.known {
		g.known[s] = g.known[s].Or(cards.Minus(unseen[s]))
	}
	for rest := cards; rest.Any(); {
		c := rest.First()
		if onTop {
			p := &g.piles[c.Seat()]
			p.insertTop(int(p.top), c)
		} else {
			c = randomCard(rest, &g.coins)
			g.piles[c.Seat()].pushBottom(c)
		}
		rest = rest.Without(c)
	}
	return cards
}

// unseenBy returns the cards whose faces a player cannot name.
func (g *Game) unseenBy(s rules.Seat) Cards {
	return g.hidden().Minus(g.zone[link.Hand].Of(s)).Minus(g.known[s])
}
