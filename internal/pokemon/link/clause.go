package link

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// Clause holds if the number of a zone's cards in a mask is one of Counts. The mask is by the player's seat.
type Clause struct {
	Mask   [2]Cards
	Zone   Zone
	Counts Counts
}

// Counts has a bit for each number. The highest stands for all from there up.
type Counts uint64

const mostCounted = 63

// Has reports whether a number is one of them.
func (c Counts) Has(n int) bool { return c>>min(n, mostCounted)&1 != 0 }

func atLeast(n int) Counts { return ^Counts(0) << n }

var (
	ownDeck   = Clause{[2]Cards{Side(rules.A), Side(rules.B)}, Deck, atLeast(1)}
	ownBench  = Clause{ownDeck.Mask, Bench, atLeast(1)}
	everyCard = [2]Cards{Every, Every}
	always    = Clause{Counts: atLeast(0)}
)

func clauseOf(set *Node, counts Counts) Clause { return Clause{set.Mask, set.Zone, counts} }

// isOpen reports whether a set lies in a public zone or the player's hand, and is known before the effect begins.
func isOpen(set *Node) bool {
	hidden := set.Searches || set.Zone == Deck || set.Zone == Prizes || set.Zone == Hand && set.N != effect.You
	return !set.Late && !hidden
}

// isPlain reports whether an open set is only a mask over a zone.
func isPlain(set *Node) bool { return isOpen(set) && set.Tests == nil && set.Zone != Anywhere }

// isPokemon reports whether a set is a plain one of Pokémon in play.
func isPokemon(set *Node) bool {
	return set != nil && isPlain(set) && (set.Zone == InPlay || set.Zone == Active || set.Zone == Bench)
}

// isOwn reports whether a set can hold only the player's cards.
func isOwn(set *Node) bool {
	return !set.Mask[rules.A].Of(rules.B).Or(set.Mask[rules.B].Of(rules.A)).Any()
}

// isSelf reports whether a set is just the card's own Pokémon.
func isSelf(set *Node) bool {
	return set != nil && set.Zone == Anywhere && set.Mask == everyCard && len(set.Tests) == 1 && set.Tests[0].Op == effect.Self
}

// boundsOf returns clauses without which a set is empty: one for each zone that its cards must be in.
func boundsOf(set *Node) (bounds []Clause) {
	if set == nil || !isOpen(set) {
		return nil
	}
	for _, t := range set.Tests {
		if t.Op == effect.InPlay {
			bounds = append(bounds, Clause{set.Mask, t.Zone, atLeast(1)})
		}
	}
	if bounds == nil && set.Zone != Anywhere {
		bounds = append(bounds, clauseOf(set, atLeast(1)))
	}
	return bounds
}

// clausesOf returns clauses without which a condition is false, and whether it is true with them.
func clausesOf(cond *Node) (clauses []Clause, whole bool) {
	set := cond.Subject
	switch {
	case cond.Op == effect.Exists && cond.N == 0 && isPlain(set):
		return []Clause{clauseOf(set, atLeast(1))}, true
	case cond.Op == effect.Exists && isPlain(set):
		return []Clause{clauseOf(set, ^atLeast(1))}, true
	case cond.Op == effect.Exists && cond.N == 0:
		return boundsOf(set), false
	case cond.Op == effect.Is && isPlain(set) && cond.Filter.Zone == Anywhere:
		both := [2]Cards{set.Mask[0].And(cond.Filter.Mask[0]), set.Mask[1].And(cond.Filter.Mask[1])}
		return []Clause{{both, set.Zone, atLeast(1)}}, cond.Filter.Tests == nil
	case cond.Op == effect.Compare && cond.Amount.Op == effect.Count && cond.Second.Op == effect.Literal && cond.Second.N < mostCounted:
		set = cond.Amount.Subject
		if set.Tests != nil || set.ByUnits || set.Late {
			return nil, false
		}
		var counts Counts
		for n := range mostCounted + 1 {
			counts |= Counts(When(effect.Holds(cond.N, n, cond.Second.N))) & (1 << n)
		}
		return []Clause{clauseOf(set, counts)}, true
	}
	return nil, false
}

// selfIs returns the filter of a condition about the card's own Pokémon, or nil.
func selfIs(cond *Node) *Node {
	if cond.Op != effect.Is || !isSelf(cond.Subject) {
		return nil
	}
	return cond.Filter
}

// heldBy returns a condition's Held.
func heldBy(cond *Node) *[2]Cards {
	is := selfIs(cond)
	if is == nil || is.Zone != Anywhere || is.Mask != everyCard || len(is.Tests) != 1 || is.Tests[0].Op != effect.Holding {
		return nil
	}
	if held := is.Tests[0].Filter; held.Zone == Anywhere && held.Tests == nil {
		return &held.Mask
	}
	return nil
}

// costOf returns the clause under which a cost can be paid, if it is to discard so many cards of a plain set, and otherwise nil.
func costOf(n *Node) *Clause {
	if len(n.Body) != 1 || n.Body[0].Op != effect.Discard {
		return nil
	}
	p := n.Body[0].Subject
	if p.Op != effect.PickExactly || p.Subject.ByUnits || !isPlain(p.Subject) {
		return nil
	}
	if p.Amount.Op != effect.Literal || p.Amount.N < 1 || p.Amount.N >= mostCounted {
		return nil
	}
	return &Clause{p.Subject.Mask, p.Subject.Zone, atLeast(p.Amount.N)}
}
