package pokemon

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// Choices appends the deciding player's choices to buf. There are at least two
// unless the game is over. It is fastest if buf has room for [MaxChoices] more,
// all of which it may overwrite.
func (g *Game) Choices(buf []Choice) []Choice {
	if cap(buf)-len(buf) < MaxChoices {
		return g.appendChoices(buf)
	}
	return buf[:len(buf)+g.writeChoices((*listing)(buf[len(buf):cap(buf)]))]
}

//go:noinline
func (g *Game) appendChoices(buf []Choice) []Choice {
	var l listing
	return append(buf, l[:g.writeChoices(&l)]...)
}

// listing is where choices are written. A loop of unknown length costs a wrong guess at a
// branch, so its methods write several choices whether there are so many or not, at index n,
// and return the index after the real ones.
type listing [MaxChoices]Choice

// packed is a Choice in one word, with its fields from the lowest byte up.
type packed uint32

const (
	asCard   = 8
	asTarget = 16
	asIndex  = 24
)

func (c packed) choice() Choice {
	return Choice{Verb(c), Card(c >> asCard), Card(c >> asTarget), uint8(c >> asIndex)}
}

// lowest returns the choice with a set's lowest slot added to one field.
func (c packed) lowest(field uint8, set own) Choice {
	return (c | packed(bits.TrailingZeros64(uint64(set)))<<(field&31)).choice()
}

// each writes a choice for each slot of a set, with the slot added to one field.
// Inlined, it would store each choice byte by byte.
//
//go:noinline
func (l *listing) each(n int, c packed, field uint8, set own) int {
	end := n + set.Len()
	for ; ; n += 4 {
		four := (*[4]Choice)(l[n : n+4 : n+4])
		four[0], set = c.lowest(field, set), set.Rest()
		four[1], set = c.lowest(field, set), set.Rest()
		four[2], set = c.lowest(field, set), set.Rest()
		four[3], set = c.lowest(field, set), set.Rest()
		if set == 0 {
			return end
		}
	}
}

// cards writes a choice for each card of a set.
func (l *listing) cards(n int, c packed, set *Cards) int {
	a, b := link.OwnOf(set, rules.A), link.OwnOf(set, rules.B)
	if min(a, b) != 0 {
		n, a = l.each(n, c, asCard, a), 0
	}
	return l.each(n, c|packed(link.At(rules.Seat(when(a == 0)&1), 0))<<asCard, asCard, a|b)
}

func (g *Game) writeChoices(l *listing) (n int) {
	switch g.q.form {
	case turnQuestion:
		n = g.writeMoves(l)
		if g.menu.printed != 0 || g.menu.borrows {
			n = g.writeAttacks(l, n)
		}
		l[n] = Choice{Verb: EndTurn}
		n++
	case attackQuestion:
		n = g.writeAttacks(l, 0)
	case cardQuestion:
		n = l.cards(0, packed(Pick), &g.q.options)
		l[n] = Choice{Verb: Done}
		n += int(when(g.q.mayStop()) & 1)
	case numberQuestion:
		n = l.each(0, packed(Answer), asIndex, own(g.q.numbers))
	}
	return n
}

func (g *Game) writeMoves(l *listing) int {
	m, side := &g.menu, packed(link.At(g.current, 0))
	n := l.each(0, packed(Play)|side<<asCard, asCard, m.plays)
	for s := m.aimed; s != 0; s = s.Rest() {
		c := s.First(g.current)
		n = l.each(n, packed(g.aimedVerb(c))|packed(c)<<asCard|side<<asTarget, asTarget, g.aimsOf(c))
	}
	if m.uses.Any() {
		n = l.cards(n, packed(Use), &m.uses)
	}
	return l.each(n, packed(Retreat)|side<<asTarget, asTarget, m.retreats)
}

func (g *Game) writeAttacks(l *listing, n int) int {
	m := &g.menu
	n = l.each(n, packed(Attack)|packed(g.active[g.current&1])<<asCard, asIndex, own(m.printed))
	if m.borrows {
		for i := range m.borrowed {
			n = l.cards(n, packed(Attack)|packed(i)<<asIndex, &m.borrowed[i])
		}
		for s := m.benched; s != 0; s = s.Rest() {
			l[n] = g.benchAttack(s.First(g.current))
			n++
		}
	}
	return n
}
