package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// distinct keeps one of each group of cards that it makes no difference to choose between.
func (g *Game) distinct(pool Cards) Cards {
	if g.asksAll() {
		return pool
	}
	kept := g.p.FirstCopies(pool)
	// In these zones all copies are alike. Which one it is cannot be predicted, so there is one branch for them all.
	within := func(set Cards) own { return when(!pool.Minus(set).Any()) }
	if within(kept)|within(g.zone[link.Deck])|within(g.zone[link.Hand])|within(g.zone[link.Discard]) != 0 {
		return kept
	}
	return g.distinctInPlay(pool, kept)
}

// distinctInPlay is distinct for a pool in which copies may differ, given the first copy of each card.
func (g *Game) distinctInPlay(pool, kept Cards) Cards {
	if s := pool.First().Seat(); !pool.Minus(g.zone[link.Bench].Of(s)).Any() && g.tape == nil {
		return g.distinctBench(s, link.OwnOf(&kept, s), link.OwnOf(&pool, s)).Cards(s)
	}
	// Only the cards with a copy in the pool need a closer look.
	var repeated Cards
	for s := pool.Minus(kept); s.Any(); s = s.Rest() {
		repeated = repeated.Or(g.def(s.First()).Copies)
	}
	kept, pool = pool.Minus(repeated), pool.And(repeated)
	for pool.Any() {
		c := pool.First()
		kept, pool = kept.With(c), pool.Rest()
		if copies := pool.And(g.def(c).Copies).Of(c.Seat()); copies.Any() {
			pool = pool.Minus(g.alike(c, copies))
		}
	}
	return kept
}

// distinctBench is distinct for a seat's Bench, given the first copy of each card there.
func (g *Game) distinctBench(s rules.Seat, kept, bench own) own {
	for rest := bench &^ kept; rest != 0; rest = rest.Rest() {
		c := rest.First(s)
		earlier := kept & link.OwnOf(&g.def(c).Copies, s)
		for earlier != 0 && !g.twins(earlier.First(s), c) {
			earlier = earlier.Rest()
		}
		kept |= link.Slot(c) & when(earlier == 0)
	}
	return kept
}

// alike returns those of a card's copies that are interchangeable with it.
func (g *Game) alike(c Card, copies Cards) Cards {
	if g.spot[c&127] == nowhere {
		for z := link.Deck; z <= link.Discard; z++ {
			if g.zone[z].Has(c) {
				return copies.And(g.zone[z])
			}
		}
		return Cards{}
	}
	if !g.zone[link.InPlay].Has(c) {
		return copies.And(g.mon(c).cards)
	}
	if !g.zone[link.Bench].Has(c) {
		return Cards{}
	}
	var same Cards
	for s := copies.And(g.zone[link.Bench]); s.Any(); s = s.Rest() {
		if g.twins(c, s.First()) {
			same = same.With(s.First())
		}
	}
	return same
}

// twins reports whether two Benched Pokémon with the same top card differ in nothing else.
func (g *Game) twins(a, b Card) bool {
	ma, mb, s := g.mon(a), g.mon(b), a.Seat()
	as, bs := link.OwnOf(&ma.cards, s), link.OwnOf(&mb.cards, s)
	if as.Len() != bs.Len() || ma.wounds != mb.wounds {
		return false
	}
	for rest := as &^ link.Slot(a); rest != 0; rest = rest.Rest() {
		if copies := link.OwnOf(&g.def(rest.First(s)).Copies, s); (as & copies).Len() != (bs & copies).Len() {
			return false
		}
	}
	// A set tells them apart if it holds just one of the two.
	pair := link.Slot(a) | link.Slot(b)
	count := func(set *Cards) int { return (link.OwnOf(set, s) & pair).Len() }
	odd := count(&g.turn.used) | count(&g.fallout.doomed) |
		count(&g.zone[link.New]) | count(&g.zone[link.Evolved]) | count(&g.zone[link.Promoted]) | count(&g.zone[link.Healed])
	for z := link.Them; z < link.Zones && g.frame.running; z++ {
		odd |= count(&g.zone[z])
	}
	if equipped := g.turn.equipped; equipped != 0 && equipped.has(g.spot[a&127]) != equipped.has(g.spot[b&127]) {
		return false
	}
	last := g.players[s].lastAttacker
	return odd&1|count(&g.lastings.stuck) == 0 && last != a && last != b
}
