package link

import (
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
)

// Tally counts Energy in fields of six bits: one for each type from Grass to Fairy, and the last for the total.
type Tally uint64

const (
	tallyBits  = 6
	tallyTypes = 9
	// tallyOnes has the lowest bit of each field, and tallyTops the highest, which no count reaches.
	tallyOnes Tally = (1<<(tallyBits*(tallyTypes+1)) - 1) / (1<<tallyBits - 1)
	tallyTops       = tallyOnes << (tallyBits - 1)
	tallyLast       = tallyBits * tallyTypes

	// MaxTally is the most that a field holds.
	MaxTally = 1<<(tallyBits-1) - 1
	// MaxWorth is the most Energy that a card of a Fuel provides.
	MaxWorth = 2
	// Priceless is the cost of an attack that does not exist.
	Priceless = MaxTally * tallyOnes
)

func tallyOfOne(t int) Tally {
	if t >= tallyTypes {
		return 1 << tallyLast
	}
	return 1<<tallyLast | 1<<(tallyBits*t)
}

// Fuel is Energy cards that provide the same, and what each adds to a Tally.
type Fuel struct {
	Cards Own
	Worth Tally
}

// TallyOf counts those of the cards that are among the fuels.
func TallyOf(cards Own, fuels []Fuel) (sum Tally) {
	for _, f := range fuels {
		sum += Tally((cards & f.Cards).Len()) * f.Worth
	}
	return sum
}

// worthOf returns what a Special Energy card provides, or false unless that is always the same Energy of one type.
func (l *linker) worthOf(d *Def) (Tally, bool) {
	nullable := slices.ContainsFunc(l.Rules, func(r *Rule) bool { return r.Op == effect.NoEffect && r.About.Meets(d.Copies) })
	if nullable || len(d.Provides) != 1 {
		return 0, false
	}
	r := d.Provides[0]
	types, units := uint(r.N), r.Amount.N
	if r.Conds != nil || bits.OnesCount(types) != 1 || r.Amount.Op != effect.Literal || units < 0 || units > MaxWorth {
		return 0, false
	}
	return Tally(units) * tallyOfOne(bits.TrailingZeros(types)), true
}

// tallyOfCost reports false for a cost that a Tally cannot hold.
func tallyOfCost(cost effect.Cost) (sum Tally, ok bool) {
	for t, n := range cost {
		sum += Tally(n) * tallyOfOne(t)
	}
	return sum, cost[tallyTypes] == 0 && cost.Total() <= MaxTally
}

// Total returns the number of Energy.
func (t Tally) Total() int { return int(t >> tallyLast) }

// The rest work on all ten fields at once. A field's top bit is never part of a count, so it can be set
// before a subtraction: it then stops a borrow reaching the next field, and is left set where none was needed.

// atLeast returns the top bit of each field in which t has as many as other.
func (t Tally) atLeast(other Tally) Tally { return (t | tallyTops - other) & tallyTops }

// beyond returns how many more than other t has in each field, or 0 where it has fewer.
func (t Tally) beyond(other Tally) Tally {
	tops := t.atLeast(other)
	belowTops := tops - tops>>(tallyBits-1)
	return (t | tallyTops - other) & belowTops
}

// typed returns the fields of the types, without the total.
func (t Tally) typed() Tally { return t & (1<<tallyLast - 1) }

// sum adds up the fields of a typed tally. Multiplying by a one in each field gathers them all in the last.
func (t Tally) sum() int { return int(t*tallyOnes>>tallyLast) & (1<<tallyBits - 1) }

// types returns those of which a typed tally has any.
func (t Tally) types() effect.Types {
	const half = 5 * tallyBits
	flags := t.atLeast(tallyOnes) >> (tallyBits - 1)
	return (flags & (1<<half - 1)).sideBySide() | (flags>>half).sideBySide()<<5
}

// sideBySide returns the lowest bits of five fields as five neighbouring bits.
func (t Tally) sideBySide() effect.Types {
	// Field i starts at bit 6i. Its copy that is moved up by 20-5i lands on bit 20+i.
	const copies = 1 | 1<<5 | 1<<10 | 1<<15 | 1<<20
	return effect.Types(t * copies >> 20 & 0b11111)
}

// Pays returns 1 if the Energy is enough for a cost, and otherwise 0.
func (t Tally) Pays(cost Tally) uint8 { return uint8(When(t.atLeast(cost) == tallyTops) & 1) }

// Lacks returns how many more Energy a cost needs, how many of those must have a type, and which types.
func (t Tally) Lacks(cost Tally) (missing, typed int, types effect.Types) {
	short := cost.beyond(t)
	typed = short.typed().sum()
	return max(typed, short.Total()), typed, short.typed().types()
}
