package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// stance is what a seat's Active Pokémon can pay for, going by its own cards alone. Few moves change
// those, so it is kept from move to move and from turn to turn. The zero value is that of no Pokémon.
type stance struct {
	// cards holds all of the Pokémon that the rest was worked out for.
	cards own
	// freedBy holds the Pokémon whose link.Freeing Ability would leave it without a Retreat Cost.
	freedBy own
	// attacks has a bit for each printed attack that is paid for.
	attacks  uint8
	retreats bool
	// These are set if the Pokémon's cards call for the plain rules: for its attacks, or for anything.
	oddAttacks, odd bool
}

// takeStance works out the stance of a seat's Active Pokémon.
func (g *Game) takeStance(s rules.Seat) {
	s &= 1
	k, sieve, active := &g.stances[s], g.p.Sieves[s], g.active[s]
	d, whole := g.def(active), &g.mon(active).cards
	k.cards, k.freedBy = link.OwnOf(whole, s), 0
	for _, f := range sieve.Freeing {
		k.freedBy |= f.Sources & when(f.Freed.Has(active))
	}
	energy, counted := g.tally(k.cards, s)
	k.attacks = energy.Pays(d.Costs[0]) | energy.Pays(d.Costs[1])<<1 | energy.Pays(d.Costs[2])<<2
	k.retreats = energy.Total() >= d.Retreat
	k.oddAttacks = !counted || !d.Plain || k.attacks&d.Conditional != 0
	k.odd = k.oddAttacks || whole.Meets(g.p.ActiveRules.OwnSources)
}

// siftActive fills in the attacks and retreats.
func (g *Game) siftActive(s rules.Seat, bench own) {
	s &= 1
	m, k := &g.menu, &g.stances[s]
	if k.cards != link.OwnOf(&g.mon(g.active[s]).cards, s) {
		g.takeStance(s)
	}
	if m.borrows {
		m.attacks = attacks{}
	}
	m.printed = k.attacks
	if k.odd || g.hindered(s) || g.overAll(&g.p.ActiveRules) {
		g.listOddActive(s, bench)
		return
	}
	working := link.OwnOf(&g.live, s) &^ link.OwnOf(&g.locks.muted, s)
	paid := when(k.retreats) | when(k.freedBy.Meets(working))
	m.retreats = bench & paid &^ when(g.turn.retreated)
}

// hindered reports whether a Special Condition or the first turn may stop attacks that are paid for.
func (g *Game) hindered(s rules.Seat) bool {
	return g.players[s&1].status&(effect.Asleep|effect.Paralyzed) != 0 || g.number == 1 && g.menu.printed != 0
}

// listOddActive asks the plain rules about retreats, and about attacks unless the stance has settled them.
func (g *Game) listOddActive(s rules.Seat, bench own) {
	active := g.active[s&1]
	cards := &g.mon(active).cards
	if g.stances[s&1].oddAttacks || g.hindered(s) || g.under(&g.p.PriceRules, cards) || g.under(&g.p.AttackRules, cards) {
		g.listAttacks(active)
	}
	g.listBenchAttacks(s, bench)
	g.listRetreats(s, bench)
}

// under reports whether any rule of a family may hold for the Pokémon that has these cards.
func (g *Game) under(f *link.Family, cards *Cards) bool {
	return f.Bits != 0 && (g.overAll(f) || cards.Meets(f.OwnSources))
}

// overAll reports whether any rule of a family may hold for Pokémon that its card is no part of.
func (g *Game) overAll(f *link.Family) bool {
	return g.live.Meets(f.Sources) || g.lastings.ops&f.Bits != 0
}

// freed returns the Pokémon that a seat's link.Freeing Abilities leave without a Retreat Cost.
func (g *Game) freed(s rules.Seat) (freed own) {
	working := link.OwnOf(&g.live, s) &^ link.OwnOf(&g.locks.muted, s)
	for _, f := range g.p.Sieves[s&1].Freeing {
		freed |= f.Freed & when(f.Sources.Meets(working))
	}
	return freed
}

// tally counts the Energy among a Pokémon's cards, and reports false unless each always provides the same.
func (g *Game) tally(cards own, s rules.Seat) (sum link.Tally, ok bool) {
	sieve := g.p.Sieves[s&1]
	return link.TallyOf(cards, sieve.Fuels), !cards.Meets(sieve.Fickle) && cards.Len() <= link.MaxTally/link.MaxWorth
}
