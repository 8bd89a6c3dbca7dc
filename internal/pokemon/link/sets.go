package link

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// bounds is what linking knows of a test, by the seat of the effect's player:
// the cards that always pass and those that can.
type bounds struct{ sure, maybe [2]Cards }

func exactly(c Cards) bounds { return between(c, c) }

func between(sure, maybe Cards) bounds { return bounds{[2]Cards{sure, sure}, [2]Cards{maybe, maybe}} }

func ownedBy(who effect.Who) bounds {
	sides := [2]Cards{Side(rules.A), Side(rules.B)}
	switch who {
	case effect.Anyone:
		return exactly(Every)
	case effect.Opponent:
		sides[0], sides[1] = sides[1], sides[0]
	}
	return bounds{sides, sides}
}

func (b bounds) join(o bounds, op func(Cards, Cards) Cards) bounds {
	for s := range 2 {
		b.sure[s], b.maybe[s] = op(b.sure[s], o.sure[s]), op(b.maybe[s], o.maybe[s])
	}
	return b
}

// zoneOps are the terms that name a Zone; owned ones also say whose, in N.
var zoneOps = map[effect.Op]struct {
	zone  Zone
	owned bool
}{
	effect.InPlay: {InPlay, false}, effect.Active: {Active, true}, effect.Benched: {Bench, false},
	effect.InHand: {Hand, true}, effect.InDeck: {Deck, true}, effect.InDiscard: {Discard, true}, effect.InPrizes: {Prizes, true},
	effect.StadiumInPlay: {Stadium, false}, effect.PlayedThisTurn: {Played, false}, effect.Damaged: {Damaged, false},
	effect.NewThisTurn: {New, false}, effect.PromotedThisTurn: {Promoted, false}, effect.HealedThisTurn: {Healed, false},
	effect.Remembered: {Them, false}, effect.KnockedOutLastTurn: {Lost, false}, effect.FaceUp: {FaceUp, false},
}

func flatten(n *effect.Node) []*effect.Node {
	if n.Op != effect.AllOf {
		return []*effect.Node{n}
	}
	var terms []*effect.Node
	for _, t := range n.Terms {
		terms = append(terms, flatten(t)...)
	}
	return terms
}

// set links a set or a filter. basic says that an enclosing set asks for Basic cards.
func (l *linker) set(from *effect.Node, basic bool) (*Node, bounds) {
	terms := flatten(from)
	basic = basic || from.Has(effect.IsBasic)
	n := &Node{Op: effect.AllOf, Zone: Anywhere, Source: from}
	n.ByUnits = from.Has(effect.AttachedTo) && !from.Has(effect.AnyCard) && !from.Has(effect.IsClass)
	known := exactly(Every)
	var limits []bounds
	for _, t := range terms {
		test, b := l.term(t, basic)
		known = known.join(b, Cards.And)
		n.Narrow = n.Narrow || !t.Op.IsPlace() && t.Op != effect.AnyCard && t.Op != effect.OwnedBy && !excludesRegister(t)
		n.Late = n.Late || test.Late
		if z := zoneOps[t.Op]; z.owned {
			n.N = t.N
		}
		if test.Op == effect.InPlay && test.Zone != Anywhere && t.Op.IsPlace() && n.Zone == Anywhere {
			n.Zone = test.Zone
			continue
		}
		n.Terms, limits = append(n.Terms, test), append(limits, b)
	}
	n.Mask = known.maybe
	n.Searches = n.Names(Deck)
	if n.Searches && n.Zone != Deck {
		n.Searches = !n.Names(Them) && !n.Names(Seen) && !n.Names(X) && !n.Names(Y) && !n.Names(Z)
	}
	if n.Searches && n.N == effect.You {
		n.Sought = l.sought(n.Terms)
	}
	n.ByUnits = n.ByUnits && !n.Mask[0].Or(n.Mask[1]).Minus(l.Energy).Any()
	// A test that every card of the mask is sure to pass need not be made.
	needed := func(among Cards) (kept []*Node) {
		for i, test := range n.Terms {
			if n.Mask[0].Minus(limits[i].sure[0]).Or(n.Mask[1].Minus(limits[i].sure[1])).Meets(among) {
				kept = append(kept, test)
			}
		}
		// Places go first, as they leave the fewest cards to test.
		slices.SortStableFunc(kept, func(a, b *Node) int { return order(a) - order(b) })
		return kept
	}
	n.Terms, n.Tests = needed(Every), needed(l.mayBeIn(n.Zone))
	return n, known
}

// mayBeIn returns the cards that a zone can ever hold.
func (l *linker) mayBeIn(z Zone) Cards {
	if z == InPlay || z == Active || z == Bench {
		return l.Pokemon
	}
	return Every
}

func excludesRegister(t *effect.Node) bool {
	return t.Op == effect.NoneOf && t.Terms[0].Op == effect.Remembered
}

func order(test *Node) int {
	switch {
	case test.Op.IsPlace():
		return 0
	case test.Op == effect.Where:
		return 2
	}
	return 1
}

// term links one test of a set. A test for being in a Zone has the op InPlay.
func (l *linker) term(t *effect.Node, basic bool) (*Node, bounds) {
	unknown := between(Cards{}, Every)
	if z, ok := zoneOps[t.Op]; ok {
		n := &Node{Op: effect.InPlay, Zone: z.zone, Late: t.Op == effect.Remembered, Source: t}
		switch {
		case z.owned:
			return n, unknown.join(ownedBy(t.N), Cards.And)
		case t.Op == effect.StadiumInPlay:
			unknown = between(Cards{}, Every.Minus(l.RightHalves))
		case t.Op == effect.KnockedOutLastTurn:
			unknown = unknown.join(ownedBy(effect.You), Cards.And)
		}
		n.Zone += Zone(t.N)
		return n, unknown
	}
	switch {
	case t.Op == effect.OwnedBy:
		return &Node{Op: t.Op}, ownedBy(t.N)
	case t.Op.IsPrinted():
		return l.printed(t, basic)
	case t.Op == effect.AnyOf || t.Op == effect.NoneOf:
		return l.combination(t, basic)
	}
	n := l.phrase(t)
	if t.Op == effect.EvolvedThisTurn && t.Text != "" {
		n.Printed = l.Where(func(d *Def) bool { return d.Name == t.Text })
		n.N = 1
	}
	if t.Op == effect.AttachedTo {
		// What is on all of a side's Pokémon is simply that side's attached cards.
		for _, who := range []effect.Who{effect.Anyone, effect.You, effect.Opponent} {
			side := ownedBy(who)
			pokemon := l.Pokemon
			if s := n.Subject; s.Zone == InPlay && len(s.Terms) == 0 && s.Mask[0].And(pokemon) == side.sure[0].And(pokemon) &&
				s.Mask[1].And(pokemon) == side.sure[1].And(pokemon) {
				return &Node{Op: effect.InPlay, Zone: Attached, Source: t}, unknown.join(side, Cards.And)
			}
		}
	}
	return n, unknown
}

func (l *linker) combination(t *effect.Node, basic bool) (*Node, bounds) {
	n := &Node{Op: t.Op, Source: t}
	var known bounds
	for _, operand := range t.Terms {
		set, b := l.set(operand, basic)
		n.Terms, n.Late, known = append(n.Terms, set), n.Late || set.Late, known.join(b, Cards.Or)
	}
	if t.Op == effect.NoneOf {
		known = exactly(Every).join(bounds{known.maybe, known.sure}, Cards.Minus)
	}
	return n, known
}

// printed links a test of a printed fact, which play can overrule: a fossil
// becomes a Pokémon, Energy and Pokémon change type, Abilities are lost.
func (l *linker) printed(t *effect.Node, basic bool) (*Node, bounds) {
	toolsAreItems := l.Era < SV
	n := &Node{Op: t.Op, N: int(t.Symbols.Types()), Source: t}
	n.Printed = l.Where(func(d *Def) bool { return t.Matches(d.Card, toolsAreItems) })
	n.AsPokemon = l.Where(func(d *Def) bool { return t.Matches(d.AsPokemon(), toolsAreItems) })
	switch t.Op {
	case effect.IsType:
		if !basic {
			n.Unsure = l.SpecialEnergy
			if l.reprovided {
				n.Unsure = l.Energy
			}
		}
		if l.uses(effect.GainsType) {
			n.Unsure = n.Unsure.Or(l.Pokemon)
		}
	case effect.HasAbility:
		n.Unsure = l.Breaks
		if l.uses(effect.NoAbilities, effect.NoSacrificeAbilities) {
			n.Unsure = n.Unsure.Or(n.AsPokemon)
		}
	}
	return n, between(n.Printed.And(n.AsPokemon).Minus(n.Unsure), n.Printed.Or(n.AsPokemon).Or(n.Unsure))
}

// MostCopies is how many cards of one name a deck may hold.
const MostCopies = 4

// onePerDeck holds the kinds of which a deck may hold a single card.
const onePerDeck = effect.Radiant | effect.AceSpec

// Sought is what a search by name looks for. Once every copy that a deck may
// hold is in plain sight, both players know that the search will fail.
type Sought struct {
	// Copies holds all the cards of the names, for each seat whose deck has as many as it may of every one.
	Copies Cards
	// Like, in place of Copies, is the set whose names are sought.
	Like *Node
}

func (l *linker) sought(tests []*Node) *Sought {
	for _, t := range tests {
		if t.Op == effect.SameNameAs && !t.Late {
			return &Sought{Like: t.Subject}
		}
		if copies := l.fullSets(t.Source, rules.A).Or(l.fullSets(t.Source, rules.B)); copies.Any() {
			return &Sought{Copies: copies}
		}
	}
	return nil
}

// fullSets returns a seat's cards of the names that a term asks for, or none unless it has as many as it may of each.
func (l *linker) fullSets(term *effect.Node, s rules.Seat) Cards {
	var all Cards
	switch term.Op {
	case effect.IsNamed:
		_, named := l.term(term, false)
		all = named.maybe[s].Of(s)
		single := all.Any() && l.Defs[all.First()].Tags&onePerDeck != 0
		if all.Len() < MostCopies && !single || all.Meets(l.Energy.Minus(l.SpecialEnergy)) {
			return Cards{}
		}
	case effect.AnyOf, effect.AllOf:
		for _, t := range term.Terms {
			copies := l.fullSets(t, s)
			if !copies.Any() && term.Op == effect.AnyOf {
				return Cards{}
			}
			all = all.Or(copies)
		}
	}
	return all
}
