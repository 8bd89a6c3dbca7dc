package pokemon

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

const (
	maxBench  = 8
	maxInPlay = 1 + maxBench
)

// spot is a Pokémon's index in state.mons, which it keeps while it is in play.
type spot uint8

// nowhere is the spot of every card that is not part of a Pokémon.
const nowhere spot = 0

// spots is a set of spots.
type spots uint32

func (s spots) has(at spot) bool { return s>>(at&31)&1 != 0 }

func (at spot) alone() spots { return 1 << (at & 31) }

// mon is a Pokémon in play.
type mon struct {
	// cards holds all of it: its stages, Energy and Tools.
	cards Cards
	// base is the card with its attacks, Weakness and Retreat Cost: the top one,
	// or the one under a BREAK card.
	top, base Card
	wounds
}

type wounds struct {
	counters uint8
	// aimed counts the shares of an attack's damage being handed out.
	aimed uint8
	// before is 1 more than its counters before the hit that may Knock it Out, until it is known whether it survives.
	before uint8
	// hurt is the counters from attacks' damage during turn number hurtOn.
	hurt   uint8
	hurtOn uint16
}

func (g *Game) mon(c Card) *mon { return &g.mons[g.spot[c&127]] }

// holder returns the Pokémon that a card is part of, or NoCard.
func (g *Game) holder(c Card) Card { return g.mon(c).top }

func (g *Game) holders(cards Cards) Cards {
	var tops Cards
	for cards = cards.And(g.onBoard()); cards.Any(); {
		m := g.mon(cards.First())
		tops, cards = tops.With(m.top), cards.Minus(m.cards)
	}
	return tops
}

func (g *Game) onBoard() Cards {
	return g.zone[link.InPlay].Or(g.zone[link.Beneath]).Or(g.zone[link.Attached])
}

// whole returns all the cards of those of the set that are Pokémon in play.
func (g *Game) whole(set Cards) Cards {
	var cards Cards
	for set = set.And(g.zone[link.InPlay]); set.Any(); set = set.Rest() {
		cards = cards.Or(g.mon(set.First()).cards)
	}
	return cards
}

// printed returns the card that gives a Pokémon its Weakness, Resistance and Retreat Cost.
func (g *Game) printed(c Card) *link.Def {
	if m := g.mon(c); m.top == c {
		c = m.base
	}
	return g.def(c)
}

func (g *Game) maxHP(c Card) int {
	hp := g.def(c).HP
	if g.hooked(effect.ExtraHP) && g.zone[link.InPlay].Has(c) {
		hp += g.total(effect.ExtraHP, c)
	}
	return hp
}

func (g *Game) remainingHP(c Card) int { return g.maxHP(c) - 10*int(g.mon(c).counters) }

// types returns a Pokémon's types after effects.
func (g *Game) types(c Card) effect.Types {
	types := g.def(c).Types
	if g.hooked(effect.GainsType) {
		g.forPokemon(effect.GainsType, c, NoCard, asking, func(r *link.Rule, _ scope, _ int) { types |= effect.Types(r.N) })
	}
	return types
}

func (g *Game) benchLimit(s rules.Seat) int {
	if !g.hooked(effect.BenchHolds) {
		return normalBench
	}
	if d := g.def(g.zone[link.Stadium].First()); d.Widens != nil && g.tape == nil && g.onlyStadiumHas(effect.BenchHolds) {
		if g.meets(d.Widens, s) {
			return min(d.BenchHolds, maxBench)
		}
		return normalBench
	}
	least, most := normalBench, normalBench
	g.forPlayer(effect.BenchHolds, s, func(_ *link.Rule, _ scope, n int) { least, most = min(least, n), max(most, n) })
	if least < normalBench {
		return max(least, 0)
	}
	return min(most, maxBench)
}

func (g *Game) benchRoom(s rules.Seat) int { return g.benchLimit(s) - g.own(link.Bench, s).Len() }

// benchIsFull is benchRoom for whether there is none, which it can mostly tell without the rules.
func (g *Game) benchIsFull(s rules.Seat) bool {
	return g.own(link.Bench, s).Len() >= g.p.LeastBench && g.benchRoom(s) <= 0
}

// enter makes a card that is in no zone a Benched Pokémon.
func (g *Game) enter(c Card) {
	at := spot(1 + maxInPlay*c.Seat())
	for g.mons[at].cards.Any() {
		at++
	}
	one := link.One(c)
	g.turn.equipped &^= at.alone()
	g.mons[at], g.spot[c&127] = mon{cards: one, top: c, base: c}, at
	g.zone[link.InPlay], g.zone[link.Bench] = g.zone[link.InPlay].Or(one), g.zone[link.Bench].Or(one)
	g.zone[link.New], g.live = g.zone[link.New].Or(one), g.live.Or(one)
	g.weigh(c)
}

func (g *Game) putOnBench(c Card) {
	g.enter(c)
	g.relock()
	if c.Seat() == g.current {
		g.raise(effect.WhenPutOnBench, c, NoCard)
	}
}

// makeActive moves a Benched Pokémon to its side's empty Active Spot.
func (g *Game) makeActive(c Card) {
	g.active[c.Seat()] = c
	g.zone[link.Active], g.zone[link.Bench] = g.zone[link.Active].With(c), g.zone[link.Bench].Without(c)
}

// switchIn swaps a Benched Pokémon with its side's Active one, if there is one.
func (g *Game) switchIn(c Card) {
	s := c.Seat()
	old := g.active[s]
	if old != NoCard {
		g.zone[link.Active], g.zone[link.Bench] = g.zone[link.Active].Without(old), g.zone[link.Bench].With(old)
		g.refresh(old)
	}
	g.makeActive(c)
	g.zone[link.Promoted] = g.zone[link.Promoted].With(c)
	g.recheckLocks()
	if g.hears(event.Promoted) {
		g.emit(event.Event{Kind: event.Promoted, Seat: s, Target: c})
	}
	if s == g.current && !g.turn.over {
		if old != NoCard {
			g.raise(effect.WhenMovedToBench, old, NoCard)
		}
		g.raise(effect.WhenPromoted, c, NoCard)
	}
}

// refresh ends the Special Conditions and lasting effects of a Pokémon that goes
// to the Bench, evolves, devolves or leaves play.
func (g *Game) refresh(c Card) {
	if g.active[c.Seat()] == c {
		g.players[c.Seat()].status = 0
	}
	if g.lastings.stuck.Has(c) {
		g.moveLastings(c, NoCard)
	}
}

// carriers returns those of the Pokémon that an Energy or Tool can be attached to.
func (g *Game) carriers(c Card, pokemon Cards) Cards {
	if g.p.Tools.Has(c) {
		for s := g.holders(g.zone[link.Attached].And(g.p.Tools)).And(pokemon); s.Any(); s = s.Rest() {
			if g.toolRoom(s.First()) <= 0 {
				pokemon = pokemon.Without(s.First())
			}
		}
	}
	if g.hooked(effect.CannotReceive) && g.zone[link.Hand].Has(c) {
		pokemon = g.excluding(effect.CannotReceive, pokemon, c)
	}
	// A choosy card can be moved to any Pokémon, and is then discarded.
	if g.p.Restricted.Has(c) && !g.zone[link.Attached].Has(c) {
		g.ranOwn(effect.OnlyOn, link.One(c))
		pokemon = g.within(g.def(c).OnlyOn, pokemon, scopeOf(c))
	}
	return pokemon
}

func (g *Game) toolRoom(c Card) int {
	limit := 1
	if g.hooked(effect.HoldsTools) {
		g.forPokemon(effect.HoldsTools, c, NoCard, asking, func(_ *link.Rule, _ scope, n int) { limit = max(limit, n) })
	}
	return limit - g.mon(c).cards.And(g.p.Tools).Len()
}

// attach moves an Energy or Tool from anywhere onto a Pokémon.
func (g *Game) attach(c, to Card) {
	one := link.One(c)
	fromHand := g.zone[link.Hand].Meets(one)
	if fromHand {
		g.leaveHand(c)
	} else {
		g.lift(one)
	}
	at := g.spot[to&127]
	g.revise(to, int(c))
	g.spot[c&127], g.mons[at].cards = at, g.mons[at].cards.Or(one)
	g.zone[link.Attached], g.live = g.zone[link.Attached].Or(one), g.live.Or(one)
	g.recheckLocks()
	if fromHand {
		if g.p.NotesTools && g.p.Tools.Has(c) {
			g.turn.equipped |= at.alone()
		}
		g.raise(effect.WhenAttachedFromHand, to, c)
	}
}

// revise folds a change to a card into the revision.
func (g *Game) revise(c Card, change int) {
	const scatter = 0x9e3779b1 // 2³² over the golden ratio
	g.revision = (g.revision + uint32(c)<<8 + uint32(change) + 1) * scatter
}

func (g *Game) setCounters(c Card, n int) {
	g.mon(c).counters = uint8(min(max(n, 0), math.MaxUint8))
	g.revise(c, n)
	g.weigh(c)
	g.zone[link.Damaged] = g.zone[link.Damaged].Without(c)
	if n > 0 {
		g.zone[link.Damaged] = g.zone[link.Damaged].With(c)
	}
}

func (g *Game) addCounters(c Card, n int) {
	if n > 0 {
		g.setCounters(c, int(g.mon(c).counters)+n)
		g.unsettled = true
		if g.hears(event.Damaged) {
			g.emitDamaged(c, n)
		}
	}
}
