package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

func readingScope(at link.Reading) scope { return scope{at.Me, at.Source, at.It, blind | hopeful} }

// Set returns the cards of a set; for the player's deck, those that may be in it.
func (r reader) Set(n *link.Node, at link.Reading) Cards { return r.Host.g.set(n, readingScope(at)) }

// Count returns the size of a set, with attached Energy counted by what it provides.
func (r reader) Count(n *link.Node, at link.Reading) int { return r.Host.g.count(n, readingScope(at)) }

// Value works out a number.
func (r reader) Value(n *link.Node, at link.Reading) int { return r.Host.g.amount(n, readingScope(at)) }

// Holds tests a condition.
func (r reader) Holds(n *link.Node, at link.Reading) bool { return r.Host.g.test(n, readingScope(at)) }

// InForce reports whether any rule of an op may be in force.
func (r reader) InForce(op effect.Op) bool { return r.Host.g.hooked(op) }

// Applies reports whether a rule of an op holds for a Pokémon.
func (r reader) Applies(op effect.Op, c, other Card) bool { return r.Host.g.holds(op, c, other) }

// Total adds up the amounts of the rules of an op that hold for a Pokémon.
func (r reader) Total(op effect.Op, c Card) int { return r.Host.g.total(op, c) }

// Evolvable returns those of the Pokémon that a card could be played on now.
func (r reader) Evolvable(c Card, pokemon Cards) Cards { return r.Host.g.evolvable(c, pokemon) }

// SupposeActive has later questions answered as if a seat's Active Pokémon were another of its
// own, or NoCard. It returns the one that was, for the call that undoes this, which the caller must make.
func (r reader) SupposeActive(s rules.Seat, c Card) (was Card) {
	g := r.Host.g
	was, g.active[s&1] = g.active[s&1], c
	g.zone[link.Active] = g.zone[link.Active].Without(was).With(c).Without(NoCard)
	g.zone[link.Bench] = g.zone[link.InPlay].Minus(g.zone[link.Active])
	return was
}

// SupposeAttack is SupposeActive for the attack under way.
func (r reader) SupposeAttack(d link.Declared) (was link.Declared) {
	t := &r.Host.g.attack
	was = link.Declared{By: t.by, Card: t.card, Index: t.index}
	t.by, t.card, t.index = d.By, d.Card, d.Index
	return was
}

// Damage returns what an amount would come to, taking coins for tails.
func (r reader) Damage(by, to Card, amount int, ignored effect.Ignored, asActive bool) int {
	return r.Host.g.damage(hit{by, to, ignored, asActive, asking}, amount)
}

// MayUse reports whether only Energy or a Special Condition could stop an attack.
func (r reader) MayUse(c Card, a *link.Attack) bool { return r.Host.g.mayUse(c, a) }

// Missing returns how many more Energy a Pokémon needs for an attack.
func (r reader) Missing(c Card, a *link.Attack) int {
	g := r.Host.g
	return g.missingEnergy(c, g.mon(c).cards.And(g.p.Energy), a)
}

// Lacks is Missing, and says how many of those must be of which types.
func (r reader) Lacks(c Card, a *link.Attack) (missing, typed int, types effect.Types) {
	g := r.Host.g
	have, counted := g.tally(link.OwnOf(&g.mon(c).cards, c.Seat()), c.Seat())
	if counted && g.tape == nil && a.Tallied && a.Offers == nil && !g.under(&g.p.PriceRules, &g.mon(c).cards) {
		return have.Lacks(a.Tally)
	}
	energy := g.mon(c).cards.And(g.p.Energy)
	missing = g.missingEnergy(c, energy, a)
	if missing == 0 {
		return 0, 0, 0
	}
	price := a.Price
	price.Total = 0
	typed = min(missing, g.shortfall(energy, &price))
	if typed == 0 {
		return missing, 0, 0
	}
	// A type is lacking if asking for one less of it leaves less unpaid.
	for i := range price.Kinds {
		price.Count[i]--
		if price.Kinds == 1 || g.shortfall(energy, &price) < typed {
			types |= 1 << price.Type[i]
		}
		price.Count[i]++
	}
	return missing, typed, types
}
