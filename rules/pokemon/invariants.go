package pokemon

import (
	"errors"
	"fmt"
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// check verifies what must hold at every decision.
func (g *Game) check() error {
	var placed Cards
	for z, cards := range g.zone[:link.Places] {
		if placed.Meets(cards) {
			return fmt.Errorf("%s is in zone %d and another", g.names(placed.And(cards)), z)
		}
		placed = placed.Or(cards)
	}
	if placed != link.Every {
		return fmt.Errorf("%s is in no zone", g.names(link.Every.Minus(placed)))
	}
	if err := g.checkBoard(); err != nil {
		return err
	}
	var ordered Cards
	positions := 0
	for s := range g.piles {
		p := &g.piles[s]
		ordered, positions = ordered.Or(setOf(p.cards[:p.top])).Or(setOf(p.bottomCards())), positions+int(p.top+p.bottom)
	}
	switch {
	case ordered != g.ordered || ordered.Len() != positions || ordered.Minus(g.zone[link.Deck]).Any():
		return errors.New("the decks' fixed positions disagree with their cards")
	case g.known[0].Or(g.known[1]).Minus(g.hidden()).Any():
		return errors.New("a public card is marked as a known hidden one")
	case g.zone[link.FaceUp].Minus(g.zone[link.Prizes].And(g.known[0]).And(g.known[1])).Any():
		return errors.New("a face-up card is no Prize that both players know")
	case g.zone[link.Stadium].Minus(g.p.RightHalves).Len() > 1:
		return errors.New("two Stadiums are in play")
	case g.depth != 0:
		return errors.New("a rule is still being looked up")
	case g.q.form == turnQuestion:
		return g.checkAtRest()
	}
	return nil
}

func (g *Game) checkBoard() error {
	var tops, all, live, damaged Cards
	var frail spots
	for at, m := range &g.mons {
		if !m.cards.Any() {
			continue
		}
		for c := range m.cards.All() {
			if g.spot[c] != spot(at) {
				return fmt.Errorf("%s is on a Pokémon that it does not know of", g.name(c))
			}
		}
		if m.cards.And(g.zone[link.InPlay]) != link.One(m.top) {
			return fmt.Errorf("%s is not the one top card of its Pokémon", g.name(m.top))
		}
		tops, all, live = tops.With(m.top), all.Or(m.cards), live.With(m.base)
		if m.counters > 0 {
			damaged = damaged.With(m.top)
		}
		if g.isFrail(m.top) {
			frail |= spot(at).alone()
		}
	}
	active := link.One(g.active[0]).With(g.active[1]).Without(NoCard)
	switch {
	case tops != g.zone[link.InPlay] || all != g.onBoard():
		return errors.New("the Pokémon's cards disagree with the zones")
	case active != g.zone[link.Active] || tops.Minus(active) != g.zone[link.Bench] || active.Minus(tops).Any():
		return errors.New("the Active Spots and Benches disagree with the Pokémon in play")
	case damaged != g.zone[link.Damaged]:
		return errors.New("the damaged Pokémon are not those with counters")
	case frail != g.frail:
		return errors.New("the frail Pokémon are not those that are short of HP")
	case g.live != live.Or(tops).Or(g.zone[link.Attached]).Or(g.zone[link.Stadium]):
		return errors.New("the cards whose rules are in force are not those in play")
	case g.lastings.stuck.Minus(tops).Any():
		return errors.New("a lasting effect is on a Pokémon that is not in play")
	}
	return nil
}

// checkAtRest verifies what must hold between the moves of a turn.
func (g *Game) checkAtRest() error {
	fresh := *g
	fresh.relock()
	switch {
	case g.zone[link.Playing].Any() || g.frame.running || g.triggers.n > 0:
		return errors.New("an effect is unfinished")
	case fresh.locks.muted.And(g.live) != g.locks.muted.And(g.live) || fresh.locks.nullified != g.locks.nullified:
		return errors.New("the locks are out of date")
	case fresh.outOfHP().Any():
		return fmt.Errorf("%s is in play without HP", g.names(fresh.outOfHP()))
	}
	for s := range rules.Seat(2) {
		switch {
		case g.active[s] == NoCard:
			return fmt.Errorf("%v has no Active Pokémon", s)
		case g.benchRoom(s) < 0:
			return fmt.Errorf("%v's Bench is over its limit", s)
		case bits.OnesCount8(uint8(g.players[s].status&exclusive)) > 1:
			return fmt.Errorf("%v's Active Pokémon is %v", s, g.players[s].status)
		}
	}
	return nil
}
