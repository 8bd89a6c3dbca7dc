package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// evolvable returns those of the Pokémon that a card in the hand may be played on.
func (g *Game) evolvable(card Card, pokemon Cards) Cards {
	onto := g.evolvesFrom(card, pokemon)
	ready := g.ableToEvolve(onto)
	if ready == onto || !g.p.Hasty {
		return ready
	}
	for s := onto.Minus(ready); s.Any(); s = s.Rest() {
		c := s.First()
		if g.holds(effect.EvolvesAtOnce, c, card) || g.hurries(card, c) || g.number > 2 && g.holds(effect.EvolvesWhenNew, c, card) {
			ready = ready.With(c)
		}
	}
	return ready
}

// evolvesFrom returns those of the Pokémon that a card in the hand evolves from.
func (g *Game) evolvesFrom(card Card, pokemon Cards) Cards {
	onto := pokemon.And(g.def(card).From)
	if g.hooked(effect.EvolvesInto) {
		for s := pokemon.Minus(onto); s.Any(); s = s.Rest() {
			if g.holds(effect.EvolvesInto, s.First(), card) {
				onto = onto.With(s.First())
			}
		}
	}
	return g.excluding(effect.CannotEvolve, onto, NoCard)
}

// hurries reports whether a card's own rule, read in the hand, lets it be played at once.
func (g *Game) hurries(card, onto Card) bool {
	for _, r := range g.def(card).Rules {
		if r.Op == effect.EvolvesAtOnce && r.Source.Filter.Has(effect.ThisCard) && !g.switchedOff(r).Has(card) &&
			g.matches(r.Subject, onto, scopeOf(card)) {
			g.ran(r.Node)
			return true
		}
	}
	return false
}

// ableToEvolve leaves out Pokémon that are new, and all of them in a first turn.
func (g *Game) ableToEvolve(pokemon Cards) Cards {
	if g.number <= 2 {
		return Cards{}
	}
	return pokemon.Minus(g.zone[link.New])
}

// evolve puts a card from anywhere on top of a Pokémon.
func (g *Game) evolve(c, into Card) {
	fromHand := g.zone[link.Hand].Has(into)
	endsTurn := g.def(into).Stage == effect.MegaStage && !g.holds(effect.KeepsTurn, c, into)
	if fromHand {
		g.leaveHand(into)
	} else {
		g.lift(link.One(into))
	}
	g.changeStage(c)
	g.zone[link.Beneath] = g.zone[link.Beneath].With(c)
	g.newTop(c, into)
	g.zone[link.New], g.zone[link.Evolved] = g.zone[link.New].With(into), g.zone[link.Evolved].With(into)
	g.turn.ending = g.turn.ending || endsTurn
	g.relock()
	if fromHand {
		g.raise(effect.WhenEvolvedFromHand, into, NoCard)
	}
}

// devolve takes the top card off a Pokémon, leaving it in no zone, and returns the new top.
func (g *Game) devolve(c Card) Card {
	lower := g.beneath(c)
	g.changeStage(c)
	g.zone[link.Beneath] = g.zone[link.Beneath].Without(lower)
	g.newTop(c, lower)
	g.detach(link.One(c))
	g.zone[link.New], g.zone[link.Evolved] = g.zone[link.New].With(lower), g.zone[link.Evolved].Without(lower)
	g.relock()
	return lower
}

// changeStage is refresh for a Pokémon that evolves or devolves. It may keep a Special Condition,
// but is no longer the Pokémon that attacked or that came up from the Bench.
func (g *Game) changeStage(c Card) {
	var kept effect.Status
	if g.hooked(effect.KeepsStatus) {
		g.forPokemon(effect.KeepsStatus, c, NoCard, asking, func(r *link.Rule, _ scope, _ int) { kept |= effect.Status(r.N) & g.statusOf(c) })
	}
	g.refresh(c)
	g.zone[link.Promoted] = g.zone[link.Promoted].Without(c)
	g.attack.evolved = g.attack.evolved || c == g.attack.by
	g.players[c.Seat()].status |= kept
}

// beneath returns the highest card under a Pokémon's top one, or NoCard.
func (g *Game) beneath(c Card) Card {
	highest := NoCard
	for s := g.mon(c).cards.And(g.zone[link.Beneath]); s.Any(); s = s.Rest() {
		if highest == NoCard || g.def(s.First()).Rank > g.def(highest).Rank {
			highest = s.First()
		}
	}
	return highest
}

// newTop gives a Pokémon another top card, which stands for it from now on.
func (g *Game) newTop(old, top Card) {
	m := g.mon(old)
	g.spot[top&127] = g.spot[old&127]
	g.live = g.live.Without(old).Without(m.base)
	m.cards, m.top, m.base = m.cards.With(top), top, top
	if under := g.beneath(top); g.def(top).Stage == effect.BreakStage && under != NoCard {
		m.base = under
	}
	g.live = g.live.With(top).With(m.base)
	s, was, is := old.Seat(), link.Slot(old), link.Slot(top)
	follow := func(set *Cards) {
		if own := link.OwnIn(set, s); own.Meets(was) {
			*own = *own&^was | is
		}
	}
	follow(&g.zone[link.InPlay])
	for z := link.Active; z <= link.Damaged; z++ {
		follow(&g.zone[z])
	}
	for z := link.New; z < link.Zones; z++ {
		follow(&g.zone[z])
	}
	follow(&g.fallout.doomed)
	g.weigh(top)
	if g.active[old.Seat()] == old {
		g.active[old.Seat()] = top
	}
	if g.attack.by == old {
		g.attack.by = top
	}
	g.unsettled = g.unsettled || m.counters > 0
}
