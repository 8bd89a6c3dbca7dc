package heuristic

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// maxPlans is how many attacks a Pokémon is charged towards.
const maxPlans = 6

// plan is an attack that a Pokémon has, or will have after some evolutions.
type plan struct {
	attack *link.Attack
	// blow is the usual one, if it varies.
	blow
	varies, payable bool
	// readsCost is set if its effect goes by its own cost. index is its place on its card.
	readsCost bool
	index     uint8
	steps     int
}

// weight is a plan's size in damage.
func (p *plan) weight() int {
	if !p.payable {
		return -1
	}
	return p.force() + int(p.snipe)
}

func (s *Study) planAttacks(seat seat) {
	l := &s.sides[seat]
	for _, k := range l.kinds {
		for i, a := range k.Attacks {
			f := forecast{study: s, Reading: link.Reading{Me: seat}, blow: blow{damage: clamp(a.Damage)}}
			f.walk(a.Body)
			p := plan{attack: a, blow: f.blow, varies: f.grounds != 0, payable: true}
			p.readsCost, p.index = effect.Contains(a.Attack.Body, effect.AttackCost), uint8(i)
			p.from(k.own.First(seat), k.Types)
			for _, t := range a.Price.Type[:a.Price.Kinds] {
				p.payable = p.payable && l.pays[t] != 0
			}
			k.attacksBy, k.usableBy = k.attacksBy|f.grounds, k.usableBy|f.tracer().phrases(a.Requires...)
			restricted := a.Requires != nil || k.Copies.Meets(s.p.AttackRules.OwnSources)
			k.plans = append(k.plans, p)
			if p.varies || restricted {
				s.counted = s.counted.Or(k.own.Cards(seat))
				if restricted || !countsTheBoard(a.Body...) {
					s.prying = s.prying.Or(k.own.Cards(seat))
				}
			}
		}
	}
	best := 0
	for _, k := range l.kinds {
		l.addLaterPlans(k)
		l.findBareNeeds(k)
		s.findFickle(k, seat)
		for _, p := range k.plans[:len(k.Attacks)] {
			// How many copies a list has says what its builder expects of the card.
			if weight := p.weight() * min(1+k.own.Len(), 4); weight > best {
				best, l.reach, l.lead = weight, p.force(), k
			}
			if p.payable && k.own.Len() > 1 {
				l.spread = max(l.spread, int(p.snipe))
			}
		}
	}
	l.asOpponent = fLists.is(parts.upTo(3, l.worthTwo.Len()/3).flag(l.spread > 0).upTo(7, l.reach/50))
}

// countsTheBoard reports whether some phrases plainly add damage for cards and counters in play, and do nothing else.
func countsTheBoard(phrases ...*link.Node) bool {
	return !slices.ContainsFunc(phrases, func(n *link.Node) bool {
		if n == nil {
			return false
		}
		switch n.Op {
		case effect.AllOf:
			if n.Zone != link.InPlay && n.Zone != link.Active && n.Zone != link.Bench && !n.Source.Has(effect.AttachedTo) {
				return true
			}
		case link.Hit, effect.AddDamage, effect.Product, effect.Sum, effect.Literal, effect.Count, effect.CountersOn, effect.AttachedTo, effect.Self, effect.IsType:
		default:
			return true
		}
		return !countsTheBoard(n.Subject, n.Amount, n.Second) || !countsTheBoard(n.Terms...)
	})
}

// addLaterPlans adds the attacks of a Pokémon's evolutions, and picks its main plan.
func (l *side) addLaterPlans(k *kind) {
	for _, form := range l.kinds {
		for _, p := range form.plans[:len(form.Attacks)] {
			p.steps = 1 + bit(!k.into.Meets(form.own))
			if p.payable && form.own.Meets(k.into|k.skipsTo) {
				k.plans = append(k.plans, p)
			}
		}
	}
	slices.SortStableFunc(k.plans[len(k.Attacks):], func(a, b plan) int { return b.weight() - a.weight() })
	k.plans = k.plans[:min(len(k.plans), maxPlans)]
	for i, p := range k.plans {
		if p.payable && (i == 0 || p.weight() > k.plans[k.main].weight()) {
			k.main, k.mainBlow, k.power = i, p.blow, bit(p.weight() >= 70)+bit(p.weight() >= 130)+bit(p.weight() >= 200)
		}
	}
}

func (l *side) findBareNeeds(k *kind) {
	k.bare.toMain = farOff
	for i, p := range k.plans {
		var types effect.Types
		price := &p.attack.Price
		for _, t := range price.Type[:price.Kinds] {
			types |= 1 << t
		}
		k.bare.add(l, k, i, price.Total, price.Total-int(p.attack.Cost[effect.ColorlessIndex]), types)
	}
	k.bare.sumUp(k)
}
