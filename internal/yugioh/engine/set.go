package engine

import (
	"math/bits"
	"unsafe"

	"github.com/tcgsim/tcgsim/rules"
)

// Card is one physical card. A's Main Deck is numbered up from 0 and B's from 64. Each
// Extra Deck has 16 numbers from 128 on, and then those that its Main Deck leaves. Ten of each kind of Token follow.
type Card uint8

const (
	// MaxMain is the most cards that a Main Deck can have.
	MaxMain = 60
	// NoCard stands for none.
	NoCard Card = 191

	firstExtra   Card = 128
	extraNumbers      = 16
	deckNumbers       = 64 + extraNumbers // for a Main and an Extra Deck together
	firstToken        = firstExtra + 2*extraNumbers
	eachToken         = 2 * ZonesInRow
	// numCards lets any card index an array without a bounds check.
	numCards = 256
)

// Set is a set of cards. It is a struct, not an array, so that it stays in registers.
type Set struct{ a, b, x uint64 }

// Only holds the set of each card alone. That of NoCard is empty.
var Only = func() (sets [numCards]Set) {
	for i := range 64 {
		sets[i].a, sets[64+i].b, sets[128+i].x = 1<<i, 1<<i, 1<<i
	}
	sets[NoCard] = Set{}
	return sets
}()

// bitOf holds each card's bit in its word.
var bitOf = func() (bit [numCards]uint64) {
	for c, s := range Only {
		bit[c] = s.a | s.b | s.x
	}
	return bit
}()

// And returns the cards that are in both sets.
func (s Set) And(t Set) Set { return Set{s.a & t.a, s.b & t.b, s.x & t.x} }

// Or returns the cards that are in either set.
func (s Set) Or(t Set) Set { return Set{s.a | t.a, s.b | t.b, s.x | t.x} }

// Not returns the cards that are not in t.
func (s Set) Not(t Set) Set { return Set{s.a &^ t.a, s.b &^ t.b, s.x &^ t.x} }

// Any reports whether the set has a card.
func (s Set) Any() bool { return s.a|s.b|s.x != 0 }

// Meets reports whether the sets share a card.
func (s Set) Meets(t Set) bool { return s.a&t.a|s.b&t.b|s.x&t.x != 0 }

// Has reports whether the set has c.
func (s Set) Has(c Card) bool { return s.Meets(Only[c]) }

// word returns the one of the set's three words that has c's bit.
func (s *Set) word(c Card) *uint64 { return (*uint64)(unsafe.Add(unsafe.Pointer(s), uintptr(c>>6)*8)) }

// holds is Has for a set that is in memory, of which it reads a third.
func (s *Set) holds(c Card) bool { return *s.word(c)>>(c&63)&1 != 0 }

// Add puts c in the set.
func (s *Set) Add(c Card) { *s.word(c) |= bitOf[c] }

// Remove takes c out of the set.
func (s *Set) Remove(c Card) { *s.word(c) &^= 1 << (c & 63) }

// put has c, which is not NoCard, in the set or not.
func (s *Set) put(c Card, in bool) { *s.word(c) = *s.word(c)&^(1<<(c&63)) | uint64(count(in))<<(c&63) }

// Count returns how many cards the set has.
func (s Set) Count() int {
	return bits.OnesCount64(s.a) + bits.OnesCount64(s.b) + bits.OnesCount64(s.x)
}

// First returns the lowest card of a set that is not empty.
func (s Set) First() Card {
	// An empty word counts 64, and only then does the next one count.
	a, b, x := bits.TrailingZeros64(s.a), bits.TrailingZeros64(s.b), bits.TrailingZeros64(s.x)
	return Card(a + a>>6*(b+b>>6*x))
}

// Rest returns the set without its first card.
func (s Set) Rest() Set {
	a, borrow := bits.Sub64(s.a, 1, 0)
	b, borrow := bits.Sub64(s.b, 0, borrow)
	return Set{s.a & a, s.b & b, s.x & (s.x - borrow)}
}

// slots returns the cards that started in a seat's Main Deck, with bit i for slot i.
func (s Set) slots(p rules.Seat) uint64 {
	if p == rules.A {
		return s.a
	}
	return s.b
}

func inSlot(p rules.Seat, slot uint8) Card { return Card(p)<<6 | Card(slot) }

func inExtraSlot(p rules.Seat, slot uint8) Card {
	if slot < extraNumbers {
		return firstExtra + Card(p)*extraNumbers + Card(slot)
	}
	return inSlot(p, deckNumbers-1-slot)
}

// Nth returns the card that has n lower ones in the set.
func (s Set) Nth(n int) Card {
	for ; n > 0; n-- {
		s = s.Rest()
	}
	return s.First()
}
