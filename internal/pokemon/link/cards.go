package link

import (
	"iter"
	"math/bits"

	"github.com/tcgsim/tcgsim/rules"
)

// DeckSize is the number of slots that a seat uses.
const DeckSize = 60

// Card is one of a game's 120 cards: its slot, plus 64 for seat B.
type Card uint8

// NoCard is an unused slot, which no zone ever holds.
const NoCard Card = 127

// At returns the card in a seat's slot.
func At(s rules.Seat, slot int) Card { return Card(s)<<6 | Card(slot) }

// Seat returns the card's owner.
func (c Card) Seat() rules.Seat { return rules.Seat(c>>6) & 1 }

// Cards is a set of cards.
type Cards struct{ a, b uint64 }

const slots = 1<<DeckSize - 1

// Every holds all 120 cards.
var Every = Cards{slots, slots}

// One returns the set of one card.
func One(c Card) Cards { return ones[c] }

var ones = func() (table [256]Cards) {
	for c := range table {
		table[c] = OfSlots(Card(c).Seat(), 1<<(c&63))
	}
	return table
}()

// Side returns all of a seat's cards.
func Side(s rules.Seat) Cards { return OfSlots(s, slots) }

// OfSlots returns a seat's cards in the slots whose bits are set.
func OfSlots(s rules.Seat, set uint64) Cards {
	isB := -uint64(s)
	return Cards{set &^ isB, set & isB}
}

// Slots returns a bit for each of the seat's cards in the set.
func Slots(c Cards, s rules.Seat) uint64 {
	return c.a ^ (c.a^c.b)&-uint64(s)
}

// Of returns the cards that the seat owns.
func (c Cards) Of(s rules.Seat) Cards {
	isB := -uint64(s)
	return Cards{c.a &^ isB, c.b & isB}
}

// And returns the cards in both sets.
func (c Cards) And(d Cards) Cards { return Cards{c.a & d.a, c.b & d.b} }

// Or returns the cards in either set.
func (c Cards) Or(d Cards) Cards { return Cards{c.a | d.a, c.b | d.b} }

// Minus returns the cards that are not in d.
func (c Cards) Minus(d Cards) Cards { return Cards{c.a &^ d.a, c.b &^ d.b} }

// With returns the set and one more card.
func (c Cards) With(card Card) Cards { return c.Or(ones[card]) }

// Without returns the set less one card.
func (c Cards) Without(card Card) Cards { return c.Minus(ones[card]) }

// Has reports whether the card is in the set.
func (c Cards) Has(card Card) bool {
	return c.Meets(ones[card])
}

// Any reports whether the set holds a card.
func (c Cards) Any() bool { return c.a|c.b != 0 }

// Meets reports whether the sets share a card.
func (c Cards) Meets(d Cards) bool { return c.a&d.a|c.b&d.b != 0 }

// Len returns the number of cards.
func (c Cards) Len() int { return bits.OnesCount64(c.a) + bits.OnesCount64(c.b) }

// First returns the lowest card, or NoCard.
func (c Cards) First() Card {
	// Which seat a card is of cannot be predicted, so this and Rest do not branch.
	n := bits.TrailingZeros64(c.a)
	return Card(n + bits.TrailingZeros64(c.b|1<<63)&-(n>>6))
}

// Rest returns the set without its First.
func (c Cards) Rest() Cards {
	a, borrow := bits.Sub64(c.a, 1, 0)
	return Cards{c.a & a, c.b & (c.b - borrow)}
}

// All yields the cards from the lowest.
func (c Cards) All() iter.Seq[Card] {
	return func(yield func(Card) bool) {
		for c.Any() && yield(c.First()) {
			c = c.Rest()
		}
	}
}
