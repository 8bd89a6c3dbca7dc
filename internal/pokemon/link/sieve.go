package link

import (
	"slices"
	"unsafe"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// Sieve is what decides the moves of one seat's cards, as sets of its slots. A game goes
// through the whole of it before each move: that takes the same steps whatever the hand holds.
type Sieve struct {
	// Tests holds the gates of Trainers and of Abilities, but for their need of a deck or of a place on the Bench.
	Tests []Test
	// WithDeck holds the cards for which a card in the deck is enough.
	WithDeck Own
	// NeedDeck and NeedRoom hold the cards that cannot without one.
	NeedDeck, NeedRoom Own
	// Playable cards can be played from the hand. Placed, Resolved, Tardy and the rest are as in Program.
	Playable, Placed, Resolved, Tardy, Stadiums, Energy Own
	// Anywhere holds the cards that attach to any Pokémon, and Evolutions those that evolve by the usual rules.
	Anywhere, Evolutions Own
	// Users holds the cards that have a "use" in play; Roving is set if any has one elsewhere, or a Stadium has.
	Users  Own
	Roving bool
	// OddStadiums is set if one comes in halves, or must replace another.
	OddStadiums bool
	// Lines has each kind of Evolution card, and Skips each Basic's Stage 2 cards.
	Lines, Skips []Line
	// Skippers holds the cards that do nothing but evolve a Basic to its Stage 2.
	Skippers Own
	// Freeing has the Abilities that only take the Retreat Cost off kinds of the player's Pokémon.
	Freeing []Freeing
	// Fuels has the seat's kinds of Basic Energy, and Special its other Energy.
	Fuels   []Fuel
	Special Own
	// SpecialFuels has the Special Energy that always provides the same, and Fickle the rest of it.
	SpecialFuels []Fuel
	Fickle       Own
	// Onto has the Pokémon that each card evolves from, or every bit for a card that does not.
	Onto [64]Own

	runStarts, runEnds Own
	// Scattered is set if some copies are not in neighbouring slots, so that FirstCopies does not work.
	Scattered bool
}

// FirstCopies is that of Program, for one seat. The copies of a card are a run of slots, and taking
// 1 from the start of each run changes its bits only as far as its first card, or else its end.
func (s *Sieve) FirstCopies(o Own) Own { return o &^ (o | s.runEnds - s.runStarts) }

// Test is a clause about one seat's cards, with the cards that need it and those for which it is enough.
type Test struct {
	Mask, Needed, Enough Own
	place                place
}

// place is a seat's half of a zone, as an index in words, and the fewest cards that it must have.
type place struct{ word, least uint8 }

// Fails returns every bit if the clause does not hold.
func (t Test) Fails(zones *[Zones]Cards) Own {
	cards := *(*Own)(unsafe.Add(unsafe.Pointer(zones), 8*uintptr(t.place.word)))
	spare := (cards & t.Mask).Len() - int(t.place.least)
	return Own(spare >> 63) // its sign, in every bit
}

// Line pairs some cards with those that they go on top of.
type Line struct{ From, Into Own }

// Freeing pairs the Pokémon that have an Ability with those that it frees.
type Freeing struct{ Sources, Freed Own }

func (l *linker) sieve(seat rules.Seat) {
	own := func(c Cards) Own { return OwnOf(&c, seat) }
	s := &l.Sieves[seat]
	*s = Sieve{
		NeedRoom: own(l.Basics.Or(l.Fossils)), Playable: own(l.FromHand.Minus(l.Unplayable)), Placed: own(l.Placed), Resolved: own(l.Resolved),
		Tardy: own(l.Tardy), Stadiums: own(l.Stadiums), Energy: own(l.Energy), Special: own(l.SpecialEnergy),
		Evolutions: own(l.Evolutions.Minus(l.Hook(effect.EvolvesAtOnce).Sources)), Users: own(l.UsedFrom[effect.UsedInPlay]),
		Roving:      own(l.UsedFrom[effect.UsedInHand].Or(l.UsedFrom[effect.UsedInDiscard])) != 0 || l.UsedFrom[effect.UsedInPlay].Meets(l.Stadiums),
		OddStadiums: own(l.Successors.Or(l.LeftHalves).Or(l.RightHalves)) != 0,
		runStarts:   own(l.runStarts), runEnds: own(l.runEnds), Scattered: own(l.Scattered) != 0,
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
		set.Zone == InPlay && len(set.Terms) == 0 && !set.Mask[rules.A].Of(rules.B).Or(set.Mask[rules.B].Of(rules.A)).Any()
}

func (l *linker) siftCard(s *Sieve, d *Def, seat rules.Seat) {
	own, onto := OwnOf(&d.Copies, seat), ^Own(0)
	if d.Copies.Meets(l.Evolutions) {
		onto = OwnOf(&d.From, seat)
		s.Lines = append(s.Lines, Line{onto, own})
	}
	for c := range own.Cards(seat).All() {
		s.Onto[c&63] = onto
	}
	if into := OwnOf(&d.Grandchildren, seat); into != 0 {
		s.Skips = append(s.Skips, Line{own, into})
	}
	if d.Class == effect.SpecialEnergy {
		worth, fixed := l.worthOf(d)
		if fixed {
			s.SpecialFuels = append(s.SpecialFuels, Fuel{own, worth})
		} else {
			s.Fickle |= own
		}
	}
	switch {
	case d.Verb == Resolved:
		s.add(&d.PlayGate, seat, own)
		if len(d.Play) == 1 && d.Play[0].Op == effect.Evolve && d.Play[0].N == effect.FromHandSkippingStage {
			s.Skippers |= own
		}
	case d.Use != nil && d.Use.Conds == nil && d.Use.InAbility && !d.UseGate.NeedsRoom:
		s.add(&d.UseGate, seat, own)
	}
}

// add enters the gate of some cards, as far as tests of one seat can say it.
func (s *Sieve) add(g *Gate, seat rules.Seat, cards Own) {
	whole := true
	for _, need := range g.Needs {
		if t := s.test(need, seat, cards); t != nil {
			t.Needed |= cards
		} else {
			whole = false
		}
	}
	s.NeedRoom |= cards & When(g.NeedsRoom)
	if !g.Open || !whole {
		return
	}
	if g.Enough == ownDeck {
		s.WithDeck, s.NeedDeck = s.WithDeck|cards, s.NeedDeck|cards&When(g.Exact)
	} else if t := s.test(g.Enough, seat, cards); t != nil {
		t.Enough, t.Needed = t.Enough|cards, t.Needed|cards&When(g.Exact)
	}
}

// test finds or adds the test of a clause. It returns nil for one about both seats.
func (s *Sieve) test(c Clause, seat rules.Seat, cards Own) *Test {
	mask, of := &c.Mask[seat], seat
	// Only the current player's Pokémon are ever Lost.
	if OwnOf(mask, seat.Other()) != 0 && c.Zone != Lost && c.Zone != LostToDamage {
		of = seat.Other()
		if OwnOf(mask, seat) != 0 {
			return nil
		}
	}
	t := Test{Mask: OwnOf(mask, of), place: place{2*uint8(c.Zone) + uint8(of), uint8(min(c.Least, DeckSize+1))}}
	if c.Zone == Hand && of == seat && t.Mask.Meets(cards&s.Resolved) {
		t.place.least++ // the card itself will have left the hand
	}
	i := slices.IndexFunc(s.Tests, func(o Test) bool { return o.Mask == t.Mask && o.place == t.place })
	if i < 0 {
		i, s.Tests = len(s.Tests), append(s.Tests, t)
	}
	return &s.Tests[i]
}
