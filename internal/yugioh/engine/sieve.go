package engine

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// sieve is a selector compiled to a few tests of sets. The cards that fit the selector all pass it.
type sieve struct {
	cards Set
	// zones is where the cards are, unless the selector points at them.
	zones            [2]Zone
	pointer          script.State
	side             script.Side
	faceUp, faceDown bool
	shape            shape
	// unsaid is the states that the selector asks for besides. With none, exact is whether just its cards pass.
	unsaid script.States
	exact  bool
	other  bool // than the effect's own card
}

// shape is how a sieve finds its cards.
type shape uint8

const (
	shapeless shape = iota // the selector must be read
	zoned
	pointed
)

func (m *Matchup) sieveOf(s *script.Selector) sieve {
	const (
		faces    = 1<<script.FaceUp | 1<<script.FaceDown
		pointers = 1<<script.This | 1<<script.IsTarget | 1<<script.It | 1<<script.Host | 1<<script.Equipment
	)
	v := sieve{
		cards: m.Prints[s.ID], side: s.Side, faceUp: s.Is.Has(script.FaceUp), faceDown: s.Is.Has(script.FaceDown),
		other: s.IsNot.Has(script.This), unsaid: s.Is &^ faces,
		exact: s.IsNot&^(1<<script.This) == 0 && s.Marks|s.NotMarks == 0 && s.Tests == nil && s.Below == nil,
	}
	zones := uint16(s.Zones)
	switch {
	case s.Monsters:
		v.cards, zones = v.cards.And(m.Monsters), zones&^uint16(script.SpellZone)
	case s.Backrow && s.Zones&^script.Field == 0:
		zones &= uint16(script.SpellZone)
	case s.Backrow:
		zones = 0
	}
	switch n := bits.OnesCount16(zones); {
	case m.disguises && s.ReadsFace():
	case n == 1, n == 2:
		v.shape, v.zones = zoned, [2]Zone{Zone(bits.TrailingZeros16(zones)), Zone(bits.Len16(zones) - 1)}
	case s.Zones == 0 && !s.Monsters && !s.Backrow && s.Is&pointers != 0:
		v.shape, v.pointer = pointed, script.State(bits.TrailingZeros64(uint64(s.Is&pointers)))
		v.unsaid &^= 1 << v.pointer
	}
	return v
}

// match returns the cards that fit a selector, as an effect reads it.
func (d *Duel) match(s *script.Selector, f *Frame) Set {
	v := &d.M.sieves[s.ID]
	var cards Set
	switch {
	case v.shape == shapeless, d.watch != nil:
		return d.read(s, f)
	case v.shape == zoned:
		cards = d.In[v.zones[0]].Or(d.In[v.zones[1]])
	case v.pointer == script.IsTarget:
		cards = f.Targets
	case v.pointer == script.It:
		cards = f.It
	case v.pointer == script.Host:
		cards = Only[f.Host]
	case v.pointer == script.Equipment:
		cards = d.Equipment(f.Card)
	case f.here:
		cards = Only[f.Card]
	}
	cards = cards.And(v.cards)
	if v.side != script.Anyones {
		cards = cards.And(d.Of[v.seat(f.Player)])
	}
	if v.faceUp {
		cards = cards.Not(d.FaceDown)
	}
	if v.faceDown {
		cards = cards.And(d.FaceDown)
	}
	if v.other && f.here {
		cards = cards.Not(Only[f.Card])
	}
	if (v.unsaid != 0 || !v.exact) && cards.Any() {
		return d.narrow(s, v.unsaid, cards, f)
	}
	return cards
}

// seat returns whose cards pass a sieve of p's that asks for a side.
func (v *sieve) seat(p rules.Seat) rules.Seat { return (p ^ rules.Seat(v.side-script.Yours)) & 1 }
