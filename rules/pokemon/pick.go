package pokemon

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

const unlimited = math.MaxInt8

// pickSubject settles the cards that a statement acts on. It reports false while a player decides.
func (g *Game) pickSubject(n *link.Node) (Cards, bool) {
	p, sc := n.Subject, g.frame.scope
	if g.q.answered {
		return g.pick(p, Cards{}, ChooseCards, 0)
	}
	switch p.Op {
	case effect.PickTop:
		return g.ends(p, g.fixTop), true
	case effect.PickBottom:
		return g.ends(p, g.fixBottom), true
	}
	pool, room := g.candidates(n, sc), unlimited
	switch {
	case n.Op == effect.ToBench:
		room = g.benchRoom(g.benchSide(p, pool, sc))
	case (n.Op == effect.Attach || n.Op == effect.AttachFreely) && !pool.Any() && !g.receivers(n, sc).Any():
		room = 0 // so the deck is not searched
	}
	return g.pick(p, pool, ChooseCards, room)
}

func (g *Game) ends(p *link.Node, fix func(rules.Seat, int) Cards) Cards {
	sc := g.frame.scope
	n := g.value(p.Amount, sc)
	if p.N == effect.Anyone {
		return fix(rules.A, n).Or(fix(rules.B, n))
	}
	return fix(sc.seat(p.N), n)
}

// benchSide returns the player whose Bench a pick is for.
func (g *Game) benchSide(p *link.Node, pool Cards, sc scope) rules.Seat {
	if pool.Any() {
		return pool.First().Seat()
	}
	if p.Subject == nil {
		return sc.seat(p.N)
	}
	return sc.seat(p.Subject.N)
}

// pick takes cards from a pool as a pick says, but no more than room.
func (g *Game) pick(p *link.Node, pool Cards, why Purpose, room int) (Cards, bool) {
	f, set := &g.frame, p.Subject
	n := quota{}
	if !g.q.answered {
		if set.Searches && room > 0 {
			g.search(f.me, f.seat(set.N))
		}
		n = g.quotaOf(p, pool, room)
		switch {
		case p.Op == effect.PickAll && pool.Len() <= room && !set.Searches:
			return pool, true
		case p.Op == effect.PickRandom, !set.Searches && !set.Late && pool.Meets(g.zone[link.Prizes].Minus(g.known[f.me])):
			return g.pickRandom(pool, int(n.most)), true
		case set.Zone == link.Hand:
			// To pick from a hand is to see it.
			g.known[f.me] = g.known[f.me].Or(g.zone[link.Hand].Of(f.seat(set.N)).Of(f.me.Other()))
		}
	}
	cards, ok := g.askCards(f.me, why, pool, n)
	if ok && set.Searches {
		f.searched = f.searched.Or(cards)
	}
	if ok && set.Narrow {
		f.revealed = f.revealed.Or(cards)
	}
	return cards, ok
}

func (g *Game) quotaOf(p *link.Node, pool Cards, room int) quota {
	most, set := room, p.Subject
	if p.Amount != nil {
		most = min(most, g.value(p.Amount, g.frame.scope))
	}
	n := quota{most: int8(max(most, 0))}
	switch {
	// Nobody can check whether hidden cards hold a kind of card, so the player may find none.
	case p.Declinable && (g.frame.origin == fromAttack || g.frame.changed):
	case set.Narrow && (set.Searches || set.Zone == link.Seen && pool.Meets(g.zone[link.Deck].Or(g.zone[link.Prizes]))):
	case p.Op != effect.PickUpTo && p.Op != effect.PickAnyNumber:
		n.least, n.byUnits = n.most, set.ByUnits && p.Op == effect.PickExactly
	// Once the effect has changed something, these may be none too. A revealed hand hides nothing.
	case g.frame.changed && (p.Op == effect.PickAnyNumber || set.Narrow && set.Zone == link.Hand && set.N == effect.You):
	// Even an attack must take one card from a deck that it searches for any.
	case g.frame.origin != fromAttack, set.Searches:
		n.least = min(n.most, 1)
	}
	if p.Op == effect.PickUpTo || p.Op == effect.PickAnyNumber {
		n.different = uint8(p.N)
	}
	return n
}

func (g *Game) pickRandom(pool Cards, n int) Cards {
	var picked Cards
	for ; n > 0 && pool != picked; n-- {
		picked = picked.With(randomCard(pool.Minus(picked), &g.coins))
	}
	return picked
}

// candidates returns the cards of a statement's pick that it could do something to.
// A card in play is one of them even if another card's effect will block the statement, unless its counters cannot be moved.
func (g *Game) candidates(n *link.Node, sc scope) Cards {
	pool := g.set(n.Subject.Subject, sc)
	if n.AfterHit {
		pool = pool.Minus(g.attack.owed)
	}
	switch n.Op {
	case effect.ToHand:
		return g.returnable(pool.Minus(g.zone[link.Hand]), sc)
	case effect.ToDeck, effect.ToTop, effect.ToBottom:
		return g.excluding(effect.CannotRecycle, pool.Minus(g.zone[link.Discard].And(g.p.Grounded)), sc.source)
	case effect.ToBench:
		if hand := g.zone[link.Hand].Of(sc.me); pool.Meets(hand) && !n.FromPrizes {
			pool = pool.Minus(hand.Minus(g.unlockedHand(sc.me)))
		}
		return pool.And(g.p.Pokemon).Minus(g.onBoard()).Minus(g.p.Unplayable.Or(g.p.Breaks))
	case effect.Attach, effect.AttachFreely:
		return g.attachable(n, pool, sc)
	case effect.Heal:
		return pool.And(g.zone[link.Damaged])
	case effect.MoveCounters:
		pool = g.excluding(effect.CountersStay, pool.And(g.zone[link.Damaged]), NoCard)
		if to := g.receivers(n, sc); !to.Rest().Any() {
			return pool.Minus(to)
		}
	case effect.SwitchIn:
		return pool.And(g.zone[link.Bench])
	case effect.Evolve:
		return g.evolving(n, pool.And(g.zone[link.InPlay]), sc)
	case effect.Devolve:
		return pool.And(g.holders(g.zone[link.Beneath]))
	case effect.Inflict, effect.Cure:
		return pool.And(g.zone[link.Active])
	case effect.Deal, effect.Counters, effect.KnockOut, effect.Replace:
		return pool.And(g.zone[link.InPlay])
	}
	return pool
}

// excluding leaves out the Pokémon that a rule holds for, given the other card involved or NoCard.
func (g *Game) excluding(op effect.Op, pokemon Cards, other Card) Cards {
	if g.hooked(op) {
		for s := pokemon; s.Any(); s = s.Rest() {
			if g.holds(op, s.First(), other) {
				pokemon = pokemon.Without(s.First())
			}
		}
	}
	return pokemon
}

func (g *Game) returnable(pool Cards, sc scope) Cards {
	g.ranOwn(effect.CannotReturn, pool.And(g.zone[link.Discard]).And(g.p.Grounded))
	pool = pool.Minus(g.zone[link.Discard].And(g.p.Grounded))
	return pool.And(g.live).Or(g.excluding(effect.CannotReturn, pool.Minus(g.live), sc.source))
}

// receivers returns the Pokémon that a statement's cards or counters may go to.
func (g *Game) receivers(n *link.Node, sc scope) Cards {
	set := n.Receivers()
	if set == nil {
		return Cards{}
	}
	return g.set(set, sc).And(g.zone[link.InPlay])
}

func (g *Game) attachable(n *link.Node, pool Cards, sc scope) Cards {
	pool = pool.And(g.p.Energy.Or(g.p.Tools))
	if pool.Meets(g.zone[link.Hand]) {
		pool = pool.Minus(g.zone[link.Hand].Minus(g.unlockedHand(pool.First().Seat())))
	}
	to := g.receivers(n, sc)
	if !to.Any() {
		return Cards{}
	}
	// Only cards that are attached already, or choosy, can lack a receiver.
	for s := pool.And(g.zone[link.Attached].Or(g.p.Restricted).Or(g.p.Tools).Or(g.zone[link.Hand])); s.Any(); s = s.Rest() {
		if !g.destinations(s.First(), to).Any() {
			pool = pool.Without(s.First())
		}
	}
	return pool
}

// destinations returns those of the Pokémon that an effect can put a card on.
func (g *Game) destinations(c Card, pokemon Cards) Cards {
	return g.carriers(c, pokemon.Of(c.Seat()).Without(g.holder(c)))
}

func evolvesFromDeck(n *link.Node) bool {
	return n.N == effect.FromDeck || n.N == effect.FromDeckSkippingStage
}

// evolving returns those of the Pokémon that a statement could evolve. Whether
// the deck holds an evolution is not known until it is searched.
func (g *Game) evolving(n *link.Node, pokemon Cards, sc scope) Cards {
	if !evolvesFromDeck(n) {
		for s := pokemon; s.Any(); s = s.Rest() {
			if !g.evolutions(n, s.First(), sc).Any() {
				pokemon = pokemon.Without(s.First())
			}
		}
	}
	return pokemon
}

// evolutions returns the cards that a statement can evolve a Pokémon into.
func (g *Game) evolutions(n *link.Node, c Card, sc scope) Cards {
	d := g.def(c)
	var pool Cards
	switch n.N {
	case effect.FromDeck:
		pool = d.Into.And(g.zoneFor(link.Deck, sc)).Of(c.Seat())
	case effect.FromDeckSkippingStage:
		pool = d.Grandchildren.And(g.zoneFor(link.Deck, sc)).Of(c.Seat())
	case effect.FromHand:
		pool = d.Into.And(g.unlockedHand(c.Seat()))
	default:
		pool = d.Grandchildren.And(g.zone[link.Hand]).Of(c.Seat())
		if pool.Any() {
			pool = pool.And(g.unlockedHand(c.Seat()))
		}
	}
	if !evolvesFromDeck(n) && g.holds(effect.CannotEvolve, c, NoCard) {
		return Cards{}
	}
	pool = pool.Minus(g.p.Unplayable)
	if n.Filter != nil {
		pool = g.within(n.Filter, pool, sc)
	}
	return pool
}
