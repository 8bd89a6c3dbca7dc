package pokemon

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

const maxLastings = 20

// lasting is a rule that an effect has started for a span of turns.
type lasting struct {
	rule        link.RuleID
	from, until uint16
	// amount is fixed when the effect starts.
	amount int16
	me     rules.Seat
	source Card
	// target is the Pokémon that it sticks to, or NoCard.
	target   Card
	byAttack bool
}

type lastings struct {
	// ops has a bit for each op in the list, modulo 64; stuck holds its targets.
	ops   uint64
	stuck Cards
	n     uint8
	list  [maxLastings]lasting
}

func (all *lastings) mayHave(op effect.Op) bool { return all.ops&(1<<(op&63)) != 0 }

// turnsOf returns the numbers of the first and last turn of a span.
func (g *Game) turnsOf(s effect.Span, me rules.Seat) (from, until uint16) {
	theirs, mine := g.number+1, g.number+2
	if me != g.current {
		theirs, mine = mine, theirs
	}
	switch s {
	case effect.OpponentsNextTurn:
		return theirs, theirs
	case effect.YourNextTurn:
		return mine, mine
	case effect.ThroughOpponentsNextTurn:
		return g.number, theirs
	case effect.ThroughYourNextTurn:
		return g.number, mine
	case effect.Indefinitely:
		return g.number, math.MaxUint16
	}
	return g.number, g.number
}

func (g *Game) startLasting(n *link.Node) {
	sc := g.frame.scope
	l := lasting{me: sc.me, source: sc.source, target: NoCard, byAttack: g.frame.origin.isAttack()}
	l.from, l.until = g.turnsOf(n.N, sc.me)
	for _, r := range n.Rules {
		l.rule, l.amount, l.source, l.target = r.ID, clamp16(g.amount(r.Amount, sc)), sc.source, NoCard
		if r.Op == effect.CannotUse && r.Amount == nil {
			l.amount = int16(g.frame.chosenAttack)
		}
		if r.Anchored {
			l.source = g.holder(sc.source)
			if !g.zone[link.Active].Has(l.source) {
				continue
			}
		}
		if r.Sticks == nil {
			g.addLasting(l)
			continue
		}
		for s := g.exposed(g.set(r.Sticks, sc).And(g.zone[link.InPlay])); s.Any(); s = s.Rest() {
			l.target = s.First()
			if r.Op == effect.WeaknessIs && n.N == effect.Indefinitely && r.Conds == nil {
				g.endLastings(r.Op, l.target) // they could never apply again, and would pile up
			}
			g.addLasting(l)
		}
	}
	g.recheckLocks()
	g.unsettled = g.unsettled || g.p.Restless
}

func (g *Game) addLasting(l lasting) {
	all := &g.lastings
	if all.n == maxLastings {
		g.end(rules.Unfinished, unfinished)
		return
	}
	all.list[all.n] = l
	all.n++
	all.ops |= 1 << (g.p.Rules[l.rule].Op & 63)
	if g.p.Rules[l.rule].Anchored {
		all.stuck = all.stuck.With(l.source)
	}
	if l.target != NoCard {
		all.stuck = all.stuck.With(l.target)
	}
}

// keepLastings ends the lasting effects for which keep is false; keep may change the others.
func (g *Game) keepLastings(keep func(lasting) (lasting, bool)) {
	all := &g.lastings
	n := all.n
	all.ops, all.stuck, all.n = 0, Cards{}, 0
	for i := range n {
		if l, ok := keep(all.list[i]); ok {
			g.addLasting(l)
		}
	}
}

// expireLastings ends the effects whose last turn is over.
func (g *Game) expireLastings() {
	g.keepLastings(func(l lasting) (lasting, bool) { return l, l.until > g.number })
	g.recheckLocks()
	g.unsettled = g.unsettled || g.p.Restless
}

// endLastings ends the effects of one op on a Pokémon.
func (g *Game) endLastings(op effect.Op, c Card) {
	g.keepLastings(func(l lasting) (lasting, bool) { return l, l.target != c || g.p.Rules[l.rule].Op != op })
}

func (g *Game) endAttackEffects() {
	g.keepLastings(func(l lasting) (lasting, bool) { return l, !l.byAttack })
	g.recheckLocks()
	g.unsettled = g.unsettled || g.p.Restless
}

// moveLastings passes the effects on a Pokémon to its new top card, or with NoCard ends them.
func (g *Game) moveLastings(from, to Card) {
	g.keepLastings(func(l lasting) (lasting, bool) {
		keep := true
		if l.target == from {
			l.target, keep = to, to != NoCard
		}
		if l.source == from && g.p.Rules[l.rule].Anchored {
			l.source, keep = to, to != NoCard
		}
		return l, keep
	})
}
