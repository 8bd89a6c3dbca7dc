// Package rng provides the counter-based random streams of a game. They use
// only integer arithmetic, so every platform draws the same values.
package rng

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/rules"
)

// Label names one of a game's independent streams.
type Label uint8

// The streams of a game. Deck and Player are followed by seat B's.
const (
	Deck Label = iota
	_
	Player
	_
	Coins
	Tempo // how fast the players of a match are
)

// For returns the seat's own Deck or Player label.
func (l Label) For(s rules.Seat) Label { return l + Label(s) }

// Stream is a SplitMix64 sequence: the n-th value is a hash of the key and n.
// It is a plain value, and a copy continues identically.
type Stream uint64

const golden = 0x9e3779b97f4a7c15

func mix(z uint64) uint64 {
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}

// New returns the labelled stream of a deal.
func New(d rules.Deal, l Label) Stream {
	game := mix(mix(d.Seed+golden) + d.Index*golden)
	return Stream(mix(game + (uint64(d.Leg)<<8|uint64(l)+1)*golden))
}

// Next returns 64 random bits.
func (s *Stream) Next() uint64 {
	*s += golden
	return mix(uint64(*s))
}

// Below returns a number in [0, n). Its bias is under n/2^64.
func (s *Stream) Below(n int) int {
	hi, _ := bits.Mul64(s.Next(), uint64(n))
	return int(hi)
}

// Flip returns a fair coin; true is heads.
func (s *Stream) Flip() bool { return s.Next()>>63 == 1 }

// Member returns the position of a uniformly chosen set bit; set must not be 0.
// It samples by rejection and advances the stream by one however many tries
// that takes, so two nearly equal sets mostly give the same member and their
// streams stay in step. Paired comparisons of decks rely on this.
func (s *Stream) Member(set uint64) uint8 {
	word := s.Next()
	// Which try succeeds cannot be predicted, so the first four are made without a branch.
	if hits := set>>(word&63)&1 | set>>(word>>6&63)&1<<6 | set>>(word>>12&63)&1<<12 | set>>(word>>18&63)&1<<18; hits != 0 {
		return uint8(word >> (bits.TrailingZeros64(hits) & 63) & 63)
	}
	// A word is good for ten tries.
	for w, tries := word>>24, 6; ; w, tries = w>>6, tries-1 {
		if tries == 0 {
			word = mix(word + golden)
			w, tries = word, 10
		}
		if set>>(w&63)&1 != 0 {
			return uint8(w & 63)
		}
	}
}
