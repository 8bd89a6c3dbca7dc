package pokemon

import (
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

// pile is the order of one deck, as far as it has any. The rest of the deck is
// an unordered set that lies between the top and bottom cards: a shuffle only
// forgets, and a draw samples.
type pile struct {
	stream rng.Stream
	// cards[:top] is the top of the deck, the topmost last; the last bottom
	// entries are its bottom, the lowest first.
	cards       [link.DeckSize]Card
	top, bottom uint8
}

func (p *pile) insertTop(at int, c Card) {
	for i := int(p.top); i > at; i-- { // too few for a call of copy to pay
		p.cards[i] = p.cards[i-1]
	}
	p.cards[at] = c
	p.top++
}

func (p *pile) bottomCards() []Card { return p.cards[link.DeckSize-p.bottom:] }

func (p *pile) pushBottom(c Card) {
	p.bottom++
	p.cards[link.DeckSize-p.bottom] = c
}

func (p *pile) remove(c Card) {
	if i := slices.Index(p.cards[:p.top], c); i >= 0 {
		for p.top--; i < int(p.top); i++ {
			p.cards[i] = p.cards[i+1]
		}
		return
	}
	bottom := p.bottomCards()
	i := slices.Index(bottom, c)
	copy(bottom[1:i+1], bottom[:i])
	p.bottom--
}

// unorder takes cards out of any fixed positions that they have.
func (g *Game) unorder(cards Cards) {
	for s := cards.And(g.ordered); s.Any(); s = s.Rest() {
		g.piles[s.First().Seat()].remove(s.First())
	}
	g.ordered = g.ordered.Minus(cards)
}

func (g *Game) loose(s rules.Seat) uint64 {
	return uint64(g.own(link.Deck, s) &^ link.OwnOf(&g.ordered, s))
}

// fixTop gives the top n cards of a deck their positions, and returns them.
func (g *Game) fixTop(s rules.Seat, n int) Cards {
	p := &g.piles[s]
	n = max(0, min(n, g.own(link.Deck, s).Len()))
	for int(p.top) < n {
		c := p.cards[link.DeckSize-1]
		if loose := g.loose(s); loose != 0 {
			c = link.At(s, int(p.stream.Member(loose)))
		} else {
			p.remove(c)
		}
		p.insertTop(0, c)
		g.ordered = g.ordered.With(c)
	}
	return setOf(p.cards[int(p.top)-n : p.top])
}

// fixBottom is fixTop for the bottom.
func (g *Game) fixBottom(s rules.Seat, n int) Cards {
	p := &g.piles[s]
	n = max(0, min(n, g.own(link.Deck, s).Len()))
	for int(p.bottom) < n {
		c := p.cards[0]
		if loose := g.loose(s); loose != 0 {
			c = link.At(s, int(p.stream.Member(loose)))
		} else {
			p.remove(c)
		}
		p.pushBottom(c)
		bottom := p.bottomCards()
		copy(bottom, bottom[1:])
		bottom[len(bottom)-1] = c
		g.ordered = g.ordered.With(c)
	}
	return setOf(p.bottomCards()[:n])
}

func setOf(list []Card) Cards {
	var set Cards
	for _, c := range list {
		set = set.With(c)
	}
	return set
}

// takeFromTop removes up to n cards from the top of a deck, leaving them in no zone.
func (g *Game) takeFromTop(s rules.Seat, n int) Cards {
	p := &g.piles[s]
	var taken Cards
	if g.tape != nil && g.tape.Draw != nil && n > 0 {
		if taken, ok := g.tape.Draw(s, n); ok {
			return g.lift(taken)
		}
	}
	if loose := g.loose(s); p.top == 0 && bits.OnesCount64(loose) >= n {
		left := loose
		for ; n > 0; n-- {
			left &^= 1 << (p.stream.Member(left) & 63)
		}
		taken = link.OfSlots(s, loose&^left)
	} else {
		taken = g.fixTop(s, n)
		p.top -= uint8(taken.Len())
		g.ordered = g.ordered.Minus(taken)
	}
	g.zone[link.Deck] = g.zone[link.Deck].Minus(taken)
	return taken
}

func (g *Game) draw(s rules.Seat, n int) Cards {
	drawn := g.takeFromTop(s, n)
	g.zone[link.Hand] = g.zone[link.Hand].Or(drawn)
	g.players[s].usage.Drawn |= link.Slots(drawn, s)
	if g.hears(event.Drew) && drawn.Any() {
		g.emit(event.Event{Kind: event.Drew, Seat: s, Cards: drawn, Hidden: fromOpponents(drawn)})
	}
	return drawn
}

// drawOne is draw for one card, and reports whether there was one.
func (g *Game) drawOne(s rules.Seat) bool {
	p, loose := &g.piles[s&1], g.loose(s)
	if g.tape != nil || g.hears(event.Drew) || p.top > 0 || loose == 0 {
		return g.draw(s, 1).Any()
	}
	drawn := own(1) << (p.stream.Member(loose) & 63)
	*link.OwnIn(&g.zone[link.Deck], s) &^= drawn
	*link.OwnIn(&g.zone[link.Hand], s) |= drawn
	g.players[s&1].usage.Drawn |= uint64(drawn)
	return true
}

func (g *Game) shuffle(s rules.Seat) {
	deck, p := g.own(link.Deck, s), &g.piles[s&1]
	p.top, p.bottom = 0, 0
	*link.OwnIn(&g.ordered, s) &^= deck
	*link.OwnIn(&g.known[0], s) &^= deck
	*link.OwnIn(&g.known[1], s) &^= deck
}

// search has a player look through a deck and shuffle it. Whoever has seen a
// whole deck can tell what its owner's Prizes are.
func (g *Game) search(by, deck rules.Seat) {
	g.shuffle(deck)
	if by == deck {
		*link.OwnIn(&g.known[by&1], by) |= g.own(link.Prizes, by)
	}
}

// randomCard returns one of a set that is not empty.
func randomCard(set Cards, from *rng.Stream) Card {
	for range from.Below(set.Len()) {
		set = set.Rest()
	}
	return set.First()
}
