package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// glance is the part of a position that the player looks at in every decision.
type glance struct {
	board
	// These are the player's own. Deck holds the cards that may be in it, and Usable those whose Ability has yet to be used.
	Hand, Deck, FaceDown, Discard, Usable, New own
	// Spent holds those whose once-a-turn Ability is used up, perhaps by another copy.
	Spent                                  own
	DeckSize, TheirDeckSize, TheirHandSize int
	// Top is the top card of the player's deck, if it is known.
	Top card
	// MyTurn is set while the player can still make moves.
	MyTurn                                  bool
	HasAttached, HasRetreated, HasSupporter bool
	// Lost is set if the player had a Pokémon Knocked Out last turn, and Locked if a rule may stop cards being played.
	Lost, Locked bool
}

// board is all that the survey depends on. While it stays the same, so does the survey.
type board struct {
	// Mine and Theirs hold the Pokémon in play.
	Mine, Theirs own
	Attached     cards
	// offBoard is blank unless a card in play has an attack or a rule that may count such cards.
	offBoard offBoard
	revision uint32
	stage
}

// offBoard is what an attack may count besides the cards in play.
type offBoard struct {
	hand                 own
	theirHand, discarded uint16
	top                  uint32
}

// stage is the part of a board that bears on every Pokémon.
type stage struct {
	Turn   int16
	Prizes [2]uint8
	Active [2]card
	Status [2]effect.Status
	// Lone is set for a seat without a Bench.
	Lone        [2]bool
	Stadium     card
	Me, Current seat
	// Lastings counts the effects in force.
	Lastings uint8
	UsedGX   bool
}

// glanceAt takes in a view.
func (h *Player) glanceAt(v pokemon.View) {
	r, me := door.Open(v), v.Seat()&1
	foe := me.Other()

	h.Me, h.Current, h.Turn = me, v.Current(), int16(v.Turn())
	h.Active[0], h.Active[1] = v.Active(0), v.Active(1)
	h.Status[0], h.Status[1] = r.Status(0), r.Status(1)
	h.Prizes[0], h.Prizes[1] = uint8(r.Size(link.Prizes, 0)), uint8(r.Size(link.Prizes, 1))
	h.Lone[0], h.Lone[1] = r.PublicOf(link.Bench, 0) == 0, r.PublicOf(link.Bench, 1) == 0
	h.Stadium, h.Lastings, h.UsedGX = v.Stadium(), r.Lastings(), v.HasUsedGX(me)

	h.Mine, h.Theirs = r.PublicOf(link.InPlay, me), r.PublicOf(link.InPlay, foe)
	h.Attached, h.New, h.revision = r.Public(link.Attached), r.PublicOf(link.New, me), r.Revision()

	h.MyTurn = r.MayStillMove()
	h.HasAttached, h.HasRetreated = r.Closed(me).Meets(h.p.Sieves[me].Energy), v.HasRetreated()
	h.HasSupporter = r.Closed(me).Meets(link.OwnOf(&h.p.Supporters, me))
	h.Lost, h.Locked = r.Public(link.Lost).Any(), r.InForce(effect.CannotPlay)

	h.Hand, h.Deck, h.FaceDown, h.Discard = r.Hand(), r.DeckOrPrized(), r.FaceDown(), r.PublicOf(link.Discard, me)
	h.DeckSize, h.TheirDeckSize = r.Size(link.Deck, me), r.Size(link.Deck, foe)
	h.TheirHandSize = r.Size(link.Hand, foe) - r.FaceDownBy(foe)
	h.Spent = r.Spent(me)
	h.Usable = h.p.Sieves[me].Users &^ h.Spent &^ r.Muted(me)

	h.Top, h.offBoard = r.Top(), offBoard{}
	if r.Live().Meets(h.prying) {
		h.offBoard = offBoard{h.Hand, uint16(h.TheirHandSize), uint16(r.Public(link.Discard).Len()), uint32(h.Top)}
	}
}
