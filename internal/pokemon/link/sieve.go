package link

import (
	"math/bits"
	"slices"
	"unsafe"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// Sieve is what decides the moves of one seat's cards, as sets of its slots. A game goes
// through the whole of it before each move: that takes the same steps whatever the hand holds.
type Sieve struct {
	runStarts, runEnds Own
	// Playable cards can be played from the hand. Placed, Resolved and the rest are as in Program, but an Odd sieve has no Stadiums.
	Playable, Placed, Resolved, Stadiums, Energy, Scattered Own
	// Tests holds the gates of Trainers and of Abilities, but for their need of a deck or of a place.
	Tests []Test
	// Sure holds the cards whose effect can be started if they fail no test, and Needy those whose effect cannot if they fail one.
	Sure, Needy Own
	// WithDeck holds the cards that are Sure only while the deck has a card.
	WithDeck Own
	// These hold the cards that cannot do without a deck, without room on the Bench, and outside the Active Spot.
	NeedDeck, NeedRoom, NeedActive Own
	// Anywhere holds the cards that attach to any Pokémon, and Evolutions those that evolve by the usual rules.
	Anywhere, Evolutions Own
	// These hold the cards that have a "use": in play, in the hand, and in the discard pile.
	Users, HandUsers, DiscardUsers Own
	// Odd is set if some cards are Scattered, or a Stadium comes in halves or must replace another.
	Odd bool
	// Lines has each kind of Pokémon that some card goes on top of.
	Lines []Line
	// Skippers holds the cards that do nothing but evolve any Basic that is able to into its Stage 2.
	Skippers Own
	// Freeing has the Abilities that only take the Retreat Cost off kinds of the player's Pokémon.
	Freeing []Freeing
	// Fuels has the seat's kinds of Energy that always provide the same, and Fickle its other Energy.
	Fuels  []Fuel
	Fickle Own
	// Onto has the Pokémon that each card evolves from, or every bit for a card that does not.
	Onto [64]Own
}

// FirstCopies is that of Program, for one seat's cards that are not Scattered. The copies of a card are a run of slots,
// and taking 1 from the start of each run changes its bits only as far as its first card, or else its end.
func (s *Sieve) FirstCopies(o Own) Own { return o &^ (o | s.runEnds - s.runStarts) }

// Test is a clause about one seat's half of a zone, with the cards whose gates have it.
type Test struct {
	mask, cards Own
	// fails has a bit for each number of cards with which it does not hold, from the highest bit down.
	fails int64
	// offset is where the half lies among the zones, in bytes.
	offset uintptr
}

// Failing returns the cards that fail a test.
func (s *Sieve) Failing(zones *[Zones]Cards) (failing Own) {
	tests := s.Tests
	for i := range tests {
		t := &tests[i]
		cards := *(*Own)(unsafe.Add(unsafe.Pointer(zones), t.offset))
		failing |= t.cards & Own(t.fails<<((cards&t.mask).Len()&63)>>63)
	}
	return failing
}

// Line is some Pokémon, the cards that they evolve into, and the Stage 2 cards that they can skip to.
type Line struct{ From, Into, Beyond Own }

// Reached returns the cards that any of these Pokémon evolve into, and those that they can skip to.
func (s *Sieve) Reached(pokemon Own) (into, beyond Own) {
	for _, l := range s.Lines {
		present := When(l.From.Meets(pokemon))
		into, beyond = into|l.Into&present, beyond|l.Beyond&present
	}
	return into, beyond
}

// Freeing pairs the Pokémon that have an Ability with those that it frees.
type Freeing struct{ Sources, Freed Own }

func (l *linker) sieve(seat rules.Seat) {
	own := func(c Cards) Own { return OwnOf(&c, seat) }
	s := &Sieve{
		NeedRoom: own(l.Basics.Or(l.Fossils)), Playable: own(l.FromHand.Minus(l.Unplayable)), Placed: own(l.Placed), Resolved: own(l.Resolved),
		Energy:     own(l.Energy),
		Evolutions: own(l.Evolutions.Minus(l.Hook(effect.EvolvesAtOnce).Sources)), Users: own(l.UsedFrom[effect.UsedInPlay]),
		HandUsers: own(l.UsedFrom[effect.UsedInHand]), DiscardUsers: own(l.UsedFrom[effect.UsedInDiscard]),
		Odd:       own(l.Scattered.Or(l.Successors).Or(l.LeftHalves).Or(l.RightHalves)) != 0,
		runStarts: own(l.runStarts), runEnds: own(l.runEnds), Scattered: own(l.Scattered),
	}
	l.Sieves[seat] = s
	if !s.Odd {
		s.Stadiums = own(l.Stadiums)
	}
	if !l.uses(effect.CannotReceive) {
		s.Anywhere = own(l.Energy.Minus(l.Restricted))
	}
	for _, d := range l.Kinds {
		if own(d.Copies) != 0 {
			l.siftCard(s, d, seat)
		}
	}
	for _, r := range l.Hook(effect.RetreatsFree).Rules {
		if own(r.Sources) != 0 && onlyFrees(r) {
			s.Freeing = append(s.Freeing, Freeing{own(r.Sources), own(r.Subject.Mask[seat])})
		}
	}
	for t, cards := range l.BasicEnergyOf {
		if own(cards) != 0 {
			s.Fuels = append(s.Fuels, Fuel{own(cards), tallyOfOne(t)})
		}
	}
}

func onlyFrees(r *Rule) bool {
	set := r.Subject
	return r.Op == effect.RetreatsFree && r.InAbility && r.Conds == nil && r.Filter == nil && r.Limit == effect.AtWill &&
		set.Zone == InPlay && len(set.Tests) == 0 && isOwn(set)
}

func (l *linker) siftCard(s *Sieve, d *Def, seat rules.Seat) {
	own, onto := OwnOf(&d.Copies, seat), ^Own(0)
	if d.Copies.Meets(l.Evolutions) {
		onto = OwnOf(&d.From, seat)
	}
	for c := range own.Cards(seat).All() {
		s.Onto[c&63] = onto
	}
	line := Line{own, OwnOf(&d.Into, seat), OwnOf(&d.Grandchildren, seat) & s.Playable}
	if line.Into|line.Beyond != 0 {
		s.Lines = append(s.Lines, line)
	}
	if d.Class == effect.SpecialEnergy {
		worth, fixed := l.worthOf(d)
		if fixed {
			s.Fuels = append(s.Fuels, Fuel{own, worth})
		} else {
			s.Fickle |= own
		}
	}
	switch {
	case d.Verb == Resolved && l.onlySkips(d.Play, seat):
		s.Skippers, s.Sure, s.Needy = s.Skippers|own, s.Sure|own, s.Needy|own
	case d.Verb == Resolved:
		s.add(&d.PlayGate, seat, own)
	case d.Use != nil && d.Use.Conds == nil && d.Use.InAbility && !d.UseGate.NeedsRoom:
		s.add(&d.UseGate, seat, own)
	}
}

// onlySkips reports whether an effect does nothing but evolve one of the player's Basics that are able to into its Stage 2.
func (l *linker) onlySkips(body []*Node, seat rules.Seat) bool {
	if len(body) != 1 || body[0].Op != effect.Evolve || body[0].N != effect.FromHandSkippingStage || body[0].Filter != nil {
		return false
	}
	set := body[0].Subject.Subject
	allBasics := set.Zone == InPlay && set.Mask[seat].And(l.Pokemon).Minus(l.Fossils) == l.Basics.Of(seat)
	return allBasics && len(set.Tests) == 1 && set.Tests[0].Op == effect.AbleToEvolve && isPositive(body[0].Subject.Amount) && !l.uses(effect.CannotEvolve)
}

// add enters the gate of some cards, as far as tests of one seat can say it.
func (s *Sieve) add(g *Gate, seat rules.Seat, cards Own) {
	whole := true
	for _, need := range g.Needs {
		whole = s.test(need, seat, cards) && whole
	}
	needy := g.Needs != nil || g.NeedsActive
	s.Needy |= cards & When(needy || g.Exact)
	s.NeedRoom |= cards & When(g.NeedsRoom)
	s.NeedActive |= cards & When(g.NeedsActive)
	switch {
	case !g.Open || !whole || g.Asks != nil:
	case g.Enough == ownDeck:
		s.Sure, s.WithDeck, s.NeedDeck = s.Sure|cards, s.WithDeck|cards, s.NeedDeck|cards&When(g.Exact)
	case g.Enough == always:
		s.Sure |= cards
	case g.Exact || !needy: // or else a failed test would not say which kind it was
		s.Sure |= cards & When(s.test(g.Enough, seat, cards))
	}
}

// test has some cards tested by a clause. It reports false for one about both seats, which no Test can hold.
func (s *Sieve) test(c Clause, seat rules.Seat, cards Own) bool {
	mask, of := &c.Mask[seat], seat
	// Only the current player's Pokémon are ever Lost.
	if OwnOf(mask, seat.Other()) != 0 && c.Zone != Lost && c.Zone != LostToDamage {
		of = seat.Other()
		if OwnOf(mask, seat) != 0 {
			return false
		}
	}
	if c.Zone == Hand && of == seat && OwnOf(mask, of).Meets(cards&s.Resolved) {
		c.Counts <<= 1 // the card itself will have left the hand
	}
	t := Test{mask: OwnOf(mask, of), fails: int64(bits.Reverse64(^uint64(c.Counts))), offset: (2*uintptr(c.Zone) + uintptr(of)) * unsafe.Sizeof(cards)}
	i := slices.IndexFunc(s.Tests, func(o Test) bool { return o.mask == t.mask && o.fails == t.fails && o.offset == t.offset })
	if i < 0 {
		i, s.Tests = len(s.Tests), append(s.Tests, t)
	}
	s.Tests[i].cards |= cards
	return true
}
