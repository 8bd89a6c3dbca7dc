package heuristic

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// role is a part that a card has in a position or in an option. The network
// makes a different row of its traits for each.
type role uint8

// The roles in a position.
const (
	// Only the critic sees the first three.
	inTheirHand role = iota
	inMyDiscard
	inTheirDiscard
	inHand
	spareInHand
	// A Pokémon's role in play is followed by those for each further readiness.
	myActive
	_
	_
	myBench
	_
	_
	theirActive
	_
	_
	theirBench
	_
	_
	// What is attached has the next role on the Bench.
	myWorn
	_
	theirWorn
	_
	inStadium
	myLasting
	theirLasting
	inEffect
	myList
	theirList
	// A Benched Pokémon with damage has one of these as well, and one whose Ability has yet to be used the third.
	myHurt
	theirHurt
	myUnused
	onTop

	// The roles in an option have two rows: an input, and then output weights.
	toPlay
	toUse
	toAttach
	toEvolve
	toReceive
	toFront
	toGain
	toLose
	toBury
	toStack
	toHarm
	toSpend
	toGust
	toStrip
	toAttack
	toBeAttacker
	toPickFor
	toStopFor
	toAgreeTo
	toReplace
	roles
)

// Lenses is how many kinds of row a card can have, and PositionLenses how many of them are for a position.
const (
	PositionLenses = int(toPlay)
	Lenses         = PositionLenses + 2*int(roles-toPlay)
)

// Sheet describes a card or an attack to the network.
type Sheet struct {
	Traits []Trait
	// Exact is the one of them that stands for the whole card or attack, or 0.
	Exact Trait
	// Lenses lists the lenses of its rows, which start at First.
	Lenses []uint8
	First  row
	rows   [roles]row
}

// Habit returns the key of the vector that is added to one of the sheet's rows in a bank, if the
// weights have one. Only the output weights of a card that a fit has seen often have such a vector.
func (s *Sheet) Habit(bank int, lens uint8) (key Trait, wanted bool) {
	if s.Exact == 0 || bank >= Critic || !IsOutput(lens) {
		return 0, false
	}
	return trait(ofHabit, int(s.Exact), bank, int(lens)), true
}

// IsOutput reports whether a lens makes output weights.
func IsOutput(lens uint8) bool {
	return int(lens) >= PositionLenses && (int(lens)-PositionLenses)%2 == 1
}

var (
	anyRoles     = slices.Concat(span(inTheirHand, myActive), []role{onTop, toGain, toLose, toBury, toStack, toHarm})
	effectRoles  = []role{myLasting, theirLasting, inEffect, toPickFor, toStopFor, toAgreeTo}
	pokemonRoles = slices.Concat(anyRoles, effectRoles, span(myActive, myWorn),
		[]role{myHurt, theirHurt, myUnused, toPlay, toUse, toEvolve, toReceive, toFront, toSpend, toGust, toBeAttacker})
	wornRoles    = slices.Concat(anyRoles, effectRoles, span(myWorn, inStadium), []role{toAttach, toStrip, toUse})
	stadiumRoles = slices.Concat(anyRoles, effectRoles, []role{inStadium, toPlay, toUse, toReplace})
	playedRoles  = slices.Concat(anyRoles, effectRoles, []role{toPlay})
)

func span(from, to role) (all []role) {
	for ; from < to; from++ {
		all = append(all, from)
	}
	return all
}

func (s *Study) writeSheets(k *kind, seat rules.Seat) {
	d, wanted := describe(k.Card), playedRoles
	switch {
	case k.HP > 0:
		wanted = pokemonRoles
	case k.sort == energySort || k.Class == effect.Tool:
		wanted = wornRoles
	case k.Class == effect.Stadium:
		wanted = stadiumRoles
	}
	if !d.lasts {
		wanted = slices.DeleteFunc(slices.Clone(wanted), func(r role) bool { return r == myLasting || r == theirLasting })
	}
	if k.Use == nil {
		wanted = slices.DeleteFunc(slices.Clone(wanted), func(r role) bool { return r == myUnused })
	}
	k.rows = s.sheet(slices.Concat(d.card, s.listTraits(k, seat), distinct(s.rivalTraits(k, seat))), d.exact, wanted)
	for i, traits := range d.attacks {
		k.attackRows[i] = s.sheet(traits, d.exactAttacks[i], []role{toAttack})[toAttack]
	}
}

// sheet returns the rows of some traits. Cards that read alike share theirs.
func (s *Study) sheet(traits []Trait, exact Trait, wanted []role) [roles]row {
	for i := range s.Sheets {
		if slices.Equal(s.Sheets[i].Traits, traits) {
			return s.Sheets[i].rows
		}
	}
	sheet := Sheet{Traits: traits, Exact: exact, First: row(s.Rows), Lenses: make([]uint8, 0, 2*len(wanted))}
	for _, r := range wanted {
		sheet.rows[r] = sheet.First + row(len(sheet.Lenses))
		if r < toPlay {
			sheet.Lenses = append(sheet.Lenses, uint8(r))
		} else {
			sheet.Lenses = append(sheet.Lenses, uint8(2*r-toPlay), uint8(2*r-toPlay+1))
		}
	}
	s.Sheets, s.Rows = append(s.Sheets, sheet), s.Rows+len(sheet.Lenses)
	return sheet.rows
}

// listTraits returns what a card is to the two lists.
func (s *Study) listTraits(k *kind, seat rules.Seat) (traits []Trait) {
	l, pokemon := &s.sides[seat], link.OwnOf(&s.p.Pokemon, seat)
	add := func(parts ...int) { traits = append(traits, trait(ofList, parts...)) }
	for i, set := range [...]own{
		l.fuel[link.Hand], l.fuel[link.Discard], l.fuel[link.InPlay] & pokemon, l.fuel[link.Attached] & l.energy,
		l.needed, l.copied & pokemon, l.liked,
	} {
		if set.Meets(k.own) {
			add(0, i, int(k.sort))
		}
	}
	if k.sort == energySort {
		add(1, min(k.own.Len(), 6)/2, min(l.energy.Len()/3, 5))
	}
	if k.HP == 0 {
		return traits
	}
	add(2, min(k.own.Len(), 4), int(k.sort), bit(k.into != 0)+2*bit(k.skipsTo != 0))
	if len(k.plans) > 0 {
		p := &k.plans[k.main]
		add(3, bit(p.payable), p.steps, min(4*p.weight()/max(l.reach, 1), 5))
		add(4, bit(p.payable), p.attack.Price.Total, grade(p.force())/2, bit(p.snipe > 0))
		if p.steps > 0 {
			traits = append(traits, describe(s.kind(p.by).Card).promise...)
		}
	}
	if k.into != 0 {
		traits = append(traits, describe(s.kind(k.into.First(seat)).Card).promise...)
	}
	return distinct(traits)
}
