package pokemon

import (
	"fmt"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// scope is the point of view from which a phrase is read.
type scope struct {
	me     rules.Seat
	source Card
	it     Card
	mode   mode
}

func scopeOf(source Card) scope { return scope{me: source.Seat(), source: source, it: NoCard} }

// mode is a set of ways to read a phrase.
type mode uint8

const (
	// asking changes nothing, and takes every coin for tails.
	asking mode = 0
	// applying flips coins, and uses up what can be used once.
	applying mode = 1 << iota
	// hopeful is for an effect that has not begun, so that nothing is remembered yet.
	hopeful
	// blind sees only what the deciding player may.
	blind
	firstOnly
	// idle goes with hopeful after an action that can do nothing.
	idle
	// heeding goes with hopeful to leave out what another card will block.
	heeding
)

func (sc scope) seat(who effect.Who) rules.Seat {
	if who == effect.Opponent {
		return sc.me.Other()
	}
	return sc.me
}

func (g *Game) set(n *link.Node, sc scope) Cards { return g.within(n, link.Every, sc) }

func (g *Game) matches(n *link.Node, c Card, sc scope) bool {
	return g.within(n, link.One(c), sc).Any()
}

// within returns those of the cards that are in a set.
func (g *Game) within(n *link.Node, cards Cards, sc scope) Cards {
	cards = cards.And(n.Mask[sc.me&1]).And(g.zoneFor(n.Zone, sc))
	for _, t := range n.Tests {
		if !cards.Any() {
			break
		}
		cards = g.passing(t, cards, sc)
	}
	return cards
}

func (g *Game) zoneFor(z link.Zone, sc scope) Cards {
	if sc.mode&blind != 0 && z <= link.Prizes {
		return g.zoneAsSeen(z)
	}
	return g.zone[z]
}

// passing returns those of the cards that pass one test of a set.
func (g *Game) passing(t *link.Node, cards Cards, sc scope) Cards {
	switch t.Op {
	case effect.InPlay:
		return cards.And(g.zoneFor(t.Zone, sc))
	case effect.Self:
		return cards.And(link.One(g.holder(sc.source)))
	case effect.ThisCard:
		if f := &g.frame; f.borrowed && f.running && sc.source == f.source {
			return Cards{} // the Supporter itself was not played
		}
		return cards.And(link.One(sc.source))
	case effect.It:
		return cards.And(link.One(sc.it))
	case effect.Attacker:
		if g.attack.evolved {
			return Cards{}
		}
		return cards.And(link.One(g.holder(g.attack.by)))
	case effect.AttachedTo:
		return cards.And(g.zone[link.Attached]).And(g.whole(g.set(t.Subject, sc)))
	case effect.Holders:
		return cards.And(g.holders(g.set(t.Subject, sc)))
	case effect.Holding:
		return cards.And(g.holders(g.within(t.Filter, g.whole(cards).And(g.zone[link.Attached]), sc)))
	case effect.AnyOf:
		var found Cards
		for _, option := range t.Terms {
			found = found.Or(g.within(option, cards, sc))
		}
		return found
	case effect.NoneOf:
		if t.Late && sc.mode&hopeful != 0 {
			return cards
		}
		return cards.Minus(g.within(t.Terms[0], cards, sc))
	case effect.AttackedLastTurn:
		return cards.And(link.One(g.players[sc.me].lastAttacker))
	case effect.Opposing:
		if sc.it == NoCard {
			return cards.Of(sc.me.Other())
		}
		return cards.Of(sc.it.Seat().Other())
	case effect.Evolved:
		return cards.And(g.holders(g.zone[link.Beneath]))
	case effect.AbleToEvolve:
		return g.ableToEvolve(cards)
	case effect.SameNameAs:
		var namesakes Cards
		for s := g.set(t.Subject, sc); s.Any(); s = s.Rest() {
			namesakes = namesakes.Or(g.def(s.First()).Namesakes)
		}
		return cards.And(namesakes)
	}
	var found Cards
	if t.Op.IsPrinted() {
		inPlay := g.zone[link.InPlay].Or(g.fallout.falling)
		found = cards.And(t.Printed.Minus(inPlay).Or(t.AsPokemon.And(inPlay))).Minus(t.Unsure)
		cards = cards.And(t.Unsure)
	}
	for ; cards.Any(); cards = cards.Rest() {
		if g.passes(t, cards.First(), sc) {
			found = found.With(cards.First())
		}
	}
	return found
}

// passes makes the tests that take one card at a time.
func (g *Game) passes(t *link.Node, c Card, sc scope) bool {
	switch t.Op {
	case effect.IsType:
		return g.typesOfCard(c)&effect.Types(t.N) != 0
	case effect.HasAbility:
		return !g.locks.muted.Has(c) && (t.AsPokemon.Has(c) || t.AsPokemon.Has(g.mon(c).base) && g.holder(c) == c)
	case effect.HasStatus:
		return g.statusOf(c)&effect.Status(t.N) != 0
	case effect.EvolvedThisTurn:
		return g.zone[link.Evolved].Has(c) && (t.N == 0 || t.Printed.Has(g.beneath(c)))
	case effect.GivenToolThisTurn:
		return g.holder(c) == c && g.turn.equipped.has(g.spot[c&127])
	case effect.SameTypeAs:
		return g.typesOfCard(c)&g.typesAmong(g.set(t.Subject, sc)) != 0
	case effect.WeakAgainst:
		return g.weakTo(c)&g.typesAmong(g.set(t.Subject, sc)) != 0
	case effect.Where:
		sc.it = c
		return t.Cond.Late && sc.mode&hopeful != 0 || g.test(t.Cond, sc)
	}
	panic(fmt.Sprintf("pokemon: op %d is no test of a card", t.Op))
}

// typesOfCard returns the types of a Pokémon, or those that an Energy card provides.
func (g *Game) typesOfCard(c Card) effect.Types {
	switch {
	case g.p.Energy.Has(c):
		return g.provision(c).types
	case g.zone[link.InPlay].Has(c):
		return g.types(c)
	case g.p.Fossils.Has(c):
		return 0
	}
	return g.def(c).Types
}

func (g *Game) typesAmong(cards Cards) effect.Types {
	var types effect.Types
	for ; cards.Any(); cards = cards.Rest() {
		types |= g.typesOfCard(cards.First())
	}
	return types
}
