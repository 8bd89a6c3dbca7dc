package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// reader is a View in the engine's own terms: zones, sets of slots and linked card text.
// It too knows only what the deciding player may. This module gets one by door.Open(view).
// reader.go has the state of the game, and reader_rules.go what the rules make of it.
type reader struct{ Host View }

type toReader = door.To[reader]

func mustBePublic(z link.Zone) {
	if z <= link.Prizes || z >= link.Them {
		panic("pokemon: a player asked for a hidden zone")
	}
}

// Public returns a zone that both players see.
func (r reader) Public(z link.Zone) Cards {
	mustBePublic(z)
	return r.Host.g.zone[z]
}

// PublicOf is Public for one seat.
func (r reader) PublicOf(z link.Zone, s rules.Seat) own {
	mustBePublic(z)
	return r.Host.g.own(z, s)
}

// Size returns how many cards a seat has in any zone.
func (r reader) Size(z link.Zone, s rules.Seat) int { return r.Host.g.own(z, s).Len() }

// FaceDown returns the Pokémon that the player has placed during setup, and FaceDownBy how many a seat has.
func (r reader) FaceDown() own { return link.OwnOf(&r.Host.g.setup.faceDown, r.Host.g.q.seat) }

func (r reader) FaceDownBy(s rules.Seat) int { return link.OwnOf(&r.Host.g.setup.faceDown, s).Len() }

// Hand returns the player's hand.
func (r reader) Hand() own { return r.Host.g.own(link.Hand, r.Host.g.q.seat) &^ r.FaceDown() }

// DeckOrPrized returns the player's cards that may be in the deck: those, and the Prizes that they have not seen.
func (r reader) DeckOrPrized() own {
	g := r.Host.g
	me := g.q.seat & 1
	return g.own(link.Deck, me) | g.own(link.Prizes, me)&^link.OwnOf(&g.known[me], me)
}

// Top returns the top card of the player's deck if they know it, or NoCard.
func (r reader) Top() Card {
	g := r.Host.g
	p := &g.piles[g.q.seat]
	if p.top > 0 && g.known[g.q.seat].Has(p.cards[p.top-1]) {
		return p.cards[p.top-1]
	}
	return NoCard
}

// MayStillMove reports whether it is the player's turn, and they have neither attacked nor ended it.
func (r reader) MayStillMove() bool {
	g := r.Host.g
	return g.current == g.q.seat && g.step <= stepRetreat && g.number > 0
}

// Closed returns a seat's Energy once the turn's is attached, and its Supporters once one is played.
func (r reader) Closed(s rules.Seat) own { return link.OwnOf(&r.Host.g.turn.closed, s) }

// Spent returns a seat's cards whose once-a-turn effect is used up, perhaps by another copy.
func (r reader) Spent(s rules.Seat) own { return link.OwnOf(&r.Host.g.turn.used, s) }

// Muted returns a seat's Pokémon whose Abilities are switched off.
func (r reader) Muted(s rules.Seat) own { return link.OwnOf(&r.Host.g.locks.muted, s) }

// Live returns the cards whose rules are in force, locks aside.
func (r reader) Live() Cards { return r.Host.g.live }

// Status returns the Special Conditions of a seat's Active Pokémon.
func (r reader) Status(s rules.Seat) effect.Status { return r.Host.g.players[s&1].status }

// Revision changes whenever damage is placed or healed, a card is attached, or the Stadium is turned.
func (r reader) Revision() uint32 { return r.Host.g.revision }

// Lastings returns the number of lasting effects.
func (r reader) Lastings() uint8 { return r.Host.g.lastings.n }

// Lasting returns one of them.
func (r reader) Lasting(i uint8) link.Lasting {
	l := &r.Host.g.lastings.list[i]
	return link.Lasting{Rule: l.rule, Me: l.me, Source: l.source, Target: l.target}
}

// Whole returns all the cards of a Pokémon.
func (r reader) Whole(c Card) own { return link.OwnOf(&r.Host.g.mon(c).cards, c.Seat()) }

// Aimed returns the shares of an attack aimed at a Pokémon so far.
func (r reader) Aimed(c Card) int { return int(r.Host.g.mon(c).aimed) }

// Picking returns the cards picked so far, those left, and how many more may be.
func (r reader) Picking() (chosen, pool Cards, most int) {
	q := &r.Host.g.q
	return q.chosen, q.pool, int(q.most)
}

// Effect describes the effect that the decision is part of.
func (r reader) Effect() (p link.Progress) {
	g := r.Host.g
	f, t := &g.frame, &g.attack
	p.Statement, p.Reading = g.p.Statements[f.pc], link.Reading{Me: f.me, Source: f.source, It: f.it}
	p.InAttack, p.InAbility = f.origin == fromAttack, f.origin == fromAbility
	p.Tails = g.q.purpose == Reflip && g.flippedBadly(p.Statement)
	p.Held, p.Left, p.Damage, p.Ignored = f.held, int(f.left), int(t.amount), int(t.ignored)
	return p
}

// Place numbers the Pokémon that a card is part of, for as long as that is in play. It is 0 for any other card.
func (r reader) Place(c Card) uint8 { return uint8(r.Host.g.spot[c&127]) }

// FirstCopy returns the card that stands for all its owner's copies of a card.
func (r reader) FirstCopy(c Card) Card { return r.Host.g.def(c).Copies.Of(c.Seat()).First() }
