package pokemon

import (
	"fmt"
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// maxValue bounds every number that a card can work out.
const maxValue = 30_000

// amount is value for a number that a phrase may lack.
func (g *Game) amount(n *link.Node, sc scope) int {
	if n == nil {
		return 0
	}
	return g.value(n, sc)
}

func (g *Game) value(n *link.Node, sc scope) int {
	if n.Op == effect.Literal {
		return n.N
	}
	return min(max(g.computed(n, sc), -maxValue), maxValue)
}

func (g *Game) computed(n *link.Node, sc scope) int {
	switch n.Op {
	case effect.Sum:
		return g.value(n.Amount, sc) + g.value(n.Second, sc)
	case effect.Difference:
		return g.value(n.Amount, sc) - g.value(n.Second, sc)
	case effect.Product:
		return g.value(n.Amount, sc) * g.value(n.Second, sc)
	case effect.Smaller:
		return min(g.value(n.Amount, sc), g.value(n.Second, sc))
	case effect.Count:
		return g.count(n.Subject, sc)
	case effect.Heads:
		return int(g.frame.heads)
	case effect.Tails:
		return int(g.frame.tails)
	case effect.Variable:
		return int(g.frame.numbers[n.N])
	case effect.PrizesTaken:
		if n.N == effect.Anyone {
			return g.prizesGone(rules.A) + g.prizesGone(rules.B)
		}
		return g.prizesGone(sc.seat(n.N))
	case effect.TypesAmong:
		return bits.OnesCount16(uint16(g.typesAmong(g.set(n.Subject, sc))))
	case effect.PrizesTakenLastTurn:
		if n.N == effect.Anyone {
			return int(g.players[rules.A].prizesInTurn + g.players[rules.B].prizesInTurn)
		}
		return int(g.players[sc.seat(n.N)].prizesInTurn)
	case effect.DamageDone:
		if n.N == effect.InCounters {
			return int(g.attack.done) / 10
		}
		return int(g.attack.done)
	case effect.AttackCost:
		if g.attack.by == NoCard {
			return 0
		}
		price, waived := g.priceOf(g.attack.by, g.def(g.attack.card).Attacks[g.attack.index])
		return max(0, price.Total-waived)
	}
	total := 0
	for s := g.set(n.Subject, sc); s.Any(); s = s.Rest() {
		total += g.measure(n.Op, s.First())
	}
	return total
}

// prizesGone is what cards mean by Prizes taken: those set out at the start, less those there now.
func (g *Game) prizesGone(s rules.Seat) int {
	return max(0, int(g.players[s].prizesSet)-g.zone[link.Prizes].Of(s).Len())
}

func (g *Game) measure(op effect.Op, c Card) int {
	switch op {
	case effect.CountersOn:
		return int(g.mon(c).counters)
	case effect.RemainingHP:
		return g.remainingHP(c)
	case effect.RetreatCost:
		if !g.zone[link.InPlay].Has(c) {
			return g.def(c).Retreat
		}
		return g.retreatCost(c)
	case effect.StatusesOn:
		return bits.OnesCount8(uint8(g.statusOf(c)))
	case effect.DamageTakenLastTurn:
		if m := g.mon(c); m.hurtOn+1 == g.number {
			return 10 * int(m.hurt)
		}
		return 0
	}
	panic(fmt.Sprintf("pokemon: op %d is no number", op))
}

func (g *Game) count(set *link.Node, sc scope) int {
	if !set.Narrow {
		// Anyone may count the cards of a hidden zone.
		sc.mode &^= blind
	}
	if set.ByUnits {
		return g.units(g.set(set, sc))
	}
	return g.set(set, sc).Len()
}

func (g *Game) test(n *link.Node, sc scope) bool {
	if c := n.Clause; c != nil && g.tape == nil && (sc.mode&blind == 0 || c.Zone > link.Prizes) {
		return g.meets(c, sc.me)
	}
	switch n.Op {
	case effect.And, effect.Or:
		for _, t := range n.Terms {
			if g.test(t, sc) == (n.Op == effect.Or) {
				return n.Op == effect.Or
			}
		}
		return n.Op == effect.And
	case effect.Not:
		return !g.test(n.Cond, sc)
	case effect.Exists:
		if !n.Subject.Narrow {
			sc.mode &^= blind
		}
		return g.set(n.Subject, sc).Any() == (n.N == 0)
	case effect.Is:
		if n.Held != nil && g.tape == nil {
			return g.mon(sc.source).cards.And(g.zone[link.Attached]).Meets(n.Held[sc.me&1])
		}
		return g.within(n.Filter, g.set(n.Subject, sc), sc).Any()
	case effect.Compare:
		return effect.Holds(n.N, g.value(n.Amount, sc), g.value(n.Second, sc))
	case effect.Done:
		return g.frame.did
	case effect.FlipHeads:
		return sc.mode&applying != 0 && g.flip(sc.me)
	case effect.Heads, effect.Tails:
		return g.value(n, sc) > 0
	case effect.FirstTurn:
		return g.firstTurn(sc.me)
	case effect.WentFirst:
		return g.setup.first == sc.me
	case effect.YourTurn:
		return g.current == sc.me && !g.turn.over
	case effect.Using:
		return g.attack.name == link.AttackName(n.N)
	case effect.UsedLastTurn:
		return g.players[sc.me].lastAttack == link.AttackName(n.N)
	case effect.InAttack:
		return g.frame.running && g.frame.origin.isAttack()
	case effect.Facing:
		return g.faced == sc.me
	case effect.UnderRules:
		return g.p.Era == link.Era(n.N)
	}
	panic(fmt.Sprintf("pokemon: op %d is no condition", n.Op))
}
