package pokemon

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// prospect is what an effect that has not begun can be expected to do.
type prospect uint8

// A later prospect overrules an earlier one.
const (
	nothing prospect = iota
	something
	forbidden
)

// wouldChange reports whether an effect can be started: its requirements hold,
// its costs can be paid, and it might change something. It never looks at hidden
// cards, so a search may begin though it will find nothing.
func (g *Game) wouldChange(body []*link.Node, sc scope) bool {
	sc.mode = hopeful
	return g.foresee(body, sc, 0) == something
}

// canStart is wouldChange by way of the effect's gate.
func (g *Game) canStart(gate *link.Gate, body []*link.Node, sc scope) bool {
	if g.tape != nil {
		return g.wouldChange(body, sc)
	}
	if gate.Holding.Any() && !g.mon(sc.source).cards.Meets(gate.Holding) || gate.NeedsActive && !g.zone[link.Active].Has(g.holder(sc.source)) {
		return false
	}
	for i := range gate.Needs {
		if !g.meets(&gate.Needs[i], sc.me) {
			return false
		}
	}
	sc.mode = hopeful
	for _, cond := range gate.Asks {
		if !g.test(cond, sc) {
			return false
		}
	}
	if gate.NeedsRoom && g.benchRoom(sc.me) <= 0 {
		return false
	}
	if gate.Open {
		if enough := g.meets(&gate.Enough, sc.me); enough || gate.Exact {
			return enough
		}
	}
	return g.wouldChange(body, sc)
}

func (g *Game) meets(c *link.Clause, s rules.Seat) bool {
	return c.Counts.Has(g.zone[c.Zone].And(c.Mask[s&1]).Len())
}

// foresee reads a block; paid is the cards that costs will have taken from the hand.
func (g *Game) foresee(body []*link.Node, sc scope, paid int) prospect {
	var p prospect
	for i, n := range body {
		switch n.Op {
		case effect.Stop:
			return p
		case effect.Pay:
			if !g.payable(n.Body, sc) {
				return forbidden
			}
			pool, fromHand := g.payment(n.Body[len(n.Body)-1], sc)
			sc.mode &^= idle
			return max(p, g.foreseeWith(link.Them, pool, body[i+1:], sc, paid+fromHand))
		case effect.Choose:
			pool := g.hopedFor(n, sc)
			sc.mode &^= idle
			if !pool.Any() {
				sc.mode |= idle
			}
			if n.Subject.Subject != nil && n.Subject.Subject.Searches && pool.Any() && (n.Use == nil || g.hasReceiver(n.Use, sc)) {
				p = max(p, something)
			}
			return max(p, g.foreseeWith(link.Them+link.Zone(n.N), pool, body[i+1:], sc, paid))
		case effect.Look, effect.Reveal:
			// A look that serves to fill a Bench needs room there, as a search does.
			if benches(body[i+1:]) && g.benchRoom(g.benchSide(n.Subject, g.hopedFor(n, sc), sc)) <= 0 {
				return forbidden
			}
			// One that only serves to attach cards needs a Pokémon to take them.
			if onlyAttaches(body[i+1:]) && !g.receivers(body[i+1], sc).Any() {
				return forbidden
			}
		}
		step := g.foreseeOne(n, sc, paid)
		p = max(p, step)
		if p == forbidden || p == something && !n.GuardFollows || i+1 == len(body) {
			break
		}
		if step == something {
			sc.mode &^= idle
		} else if n.Op == effect.May || n.Op.IsAction() && n.Op != effect.Shuffle && n.Op != effect.EndTurn {
			sc.mode |= idle
			return max(p, g.foreseeWith(link.Them, Cards{}, body[i+1:], sc, paid))
		}
	}
	return p
}

// foreseeWith reads a block as if a register held all that it might.
func (g *Game) foreseeWith(register link.Zone, pool Cards, body []*link.Node, sc scope, paid int) prospect {
	held := g.zone[register]
	g.zone[register] = pool
	p := g.foresee(body, sc, paid)
	g.zone[register] = held
	return p
}

func (g *Game) foreseeOne(n *link.Node, sc scope, paid int) prospect {
	// A block that may or may not run cannot forbid the whole.
	perhaps := func(body []*link.Node, sc scope) prospect { return g.foresee(body, sc, paid) % forbidden }
	theirs := sc
	theirs.me = sc.me.Other()
	switch n.Op {
	case effect.Require:
		if !n.Cond.Late && !g.test(n.Cond, sc) {
			return forbidden
		}
	case effect.If:
		switch {
		case sc.mode&idle != 0 && needsAction(n.Cond):
		case n.Cond.Late:
			return max(perhaps(n.Body, sc), perhaps(n.Else, sc))
		case g.test(n.Cond, sc):
			return g.foresee(n.Body, sc, paid)
		}
		return g.foresee(n.Else, sc, paid)
	case effect.May, effect.Repeat, effect.BeforeDamage:
		return max(perhaps(n.Body, sc), perhaps(n.Else, sc))
	case effect.ChooseOne:
		for _, option := range n.Body {
			if perhaps(option.Body, sc) == something {
				return something
			}
		}
	case effect.AsOpponent:
		return perhaps(n.Body, theirs)
	case effect.EachPlayer:
		if perhaps(n.Body, sc) == something {
			return something
		}
		return perhaps(n.Body, theirs)
	case effect.ForEach:
		if pool := g.hopedFor(n, sc); pool.Any() {
			return g.foreseeWith(link.Them+link.Zone(n.N), pool, n.Body, sc, paid) % forbidden
		}
	case effect.ChooseNumber, effect.Remember, effect.Flip, effect.FlipUntilTails, effect.FirstTurnAllowed, effect.BenchAllowed, effect.Shuffle, effect.EndTurn:
	default:
		if !n.Op.IsAction() || g.possible(n, sc, paid) {
			return something
		}
	}
	return nothing
}

// benches reports whether a block starts by putting Pokémon on a Bench.
func benches(body []*link.Node) bool {
	return len(body) > 0 && (body[0].Op == effect.ToBench || body[0].Op == effect.May && benches(body[0].Body))
}

// onlyAttaches reports whether a block attaches cards, and then at most shuffles the deck.
func onlyAttaches(body []*link.Node) bool {
	if len(body) == 0 || body[0].Op != effect.Attach && body[0].Op != effect.AttachFreely || !body[0].Subject.Names(link.Seen) {
		return false
	}
	return len(body) == 1 || len(body) == 2 && body[1].Op == effect.Shuffle
}

// needsAction reports whether a condition is false unless the last action did something.
func needsAction(cond *link.Node) bool {
	switch cond.Op {
	case effect.And:
		return slices.ContainsFunc(cond.Terms, needsAction)
	case effect.Exists, effect.Is:
		return cond.N == 0 && cond.Subject.Zone == link.Them
	}
	return cond.Op == effect.Done
}

// countsThem reports whether a number is 0 unless the last action did something.
func countsThem(n *link.Node) bool {
	if n.Op == effect.Product {
		return countsThem(n.Amount) || countsThem(n.Second)
	}
	return n.Op == effect.Count && n.Subject.Zone == link.Them
}

// possible reports whether an action might do something.
func (g *Game) possible(n *link.Node, sc scope, paid int) bool {
	positive := func(amount *link.Node) bool {
		if amount != nil && amount.Late {
			return sc.mode&idle == 0 || !countsThem(amount)
		}
		return amount == nil || g.value(amount, sc) > 0
	}
	hasDeck := g.zone[link.Deck].Of(sc.me).Any()
	if n.NeedsDeck {
		return hasDeck
	}
	switch n.Op {
	case effect.Draw:
		return hasDeck && positive(n.Amount)
	case effect.DrawUntil:
		return hasDeck && (n.Amount.Late || g.zone[link.Hand].Of(sc.me).Len()-paid < g.value(n.Amount, sc))
	case effect.TakePrizes, effect.Win:
		return positive(n.Amount)
	case effect.EndAttackEffects:
		return slices.ContainsFunc(g.lastings.list[:g.lastings.n], func(l lasting) bool { return l.byAttack })
	case effect.DealFreely, effect.CountersFreely:
		return g.set(n.Subject, sc).Any() && positive(n.Amount)
	case effect.SwitchOut:
		active := g.heed(n, g.set(n.Subject, sc).And(g.zone[link.Active]), sc)
		return active.Of(rules.A).Any() && g.zone[link.Bench].Of(rules.A).Any() || active.Of(rules.B).Any() && g.zone[link.Bench].Of(rules.B).Any()
	}
	pool := g.heed(n, g.hopedFor(n, sc), sc)
	if !pool.Any() || !positive(n.Subject.Amount) {
		return false
	}
	switch n.Op {
	case effect.ToBench:
		return g.benchRoom(pool.First().Seat()) > 0
	case effect.Attach, effect.AttachFreely, effect.MoveCounters:
		return g.receivers(n, sc).Any()
	case effect.Evolve:
		return !evolvesFromDeck(n) || hasDeck
	case effect.Replace:
		return g.mightHold(n.Object, sc).Any()
	case effect.Cure:
		return (g.statusOf(pool.First())|g.statusOf(pool.Rest().First()))&effect.Status(n.N) != 0
	case effect.Inflict:
		for ; pool.Any(); pool = pool.Rest() {
			if !g.hasUsual(pool.First(), effect.Status(n.N)) {
				return true
			}
		}
		return n.Amount != nil
	}
	return positive(n.Amount)
}

// hasReceiver reports whether a statement has anywhere to put the cards that it will be given.
func (g *Game) hasReceiver(n *link.Node, sc scope) bool {
	return n.Op != effect.ToBench || g.benchRoom(sc.me) > 0
}

// hopedFor returns a statement's candidates or, if they are hidden, the zone that might hold some.
func (g *Game) hopedFor(n *link.Node, sc scope) Cards {
	if g.isSecret(n.Subject) {
		return g.mightHold(n.Subject, sc)
	}
	return g.candidates(n, sc)
}

func (g *Game) isSecret(p *link.Node) bool {
	set := p.Subject
	return set == nil || set.Searches || set.Zone == link.Prizes || set.Zone == link.Hand && set.N != effect.You
}

func (g *Game) mightHold(p *link.Node, sc scope) Cards {
	if !g.isSecret(p) {
		return g.set(p.Subject, sc)
	}
	zone, whose := link.Deck, p.N
	if set := p.Subject; set != nil {
		if set.Sought != nil && g.allInSight(set.Sought, sc) {
			return Cards{}
		}
		whose = set.N
		if !set.Searches {
			zone = set.Zone
		}
	}
	if whose == effect.Anyone {
		return g.zone[zone]
	}
	return g.zone[zone].Of(sc.seat(whose))
}

// allInSight reports whether both players can see every copy that a search could find.
func (g *Game) allInSight(sought *link.Sought, sc scope) bool {
	inSight := link.Side(sc.me).Minus(g.hidden().Minus(g.zone[link.FaceUp]))
	if sought.Like == nil {
		return sought.Copies.Of(sc.me).Any() && !sought.Copies.Of(sc.me).Minus(inSight).Any()
	}
	for s := g.set(sought.Like, sc); s.Any(); s = s.Rest() {
		if d := g.def(s.First()); d.Namesakes.And(inSight).Len() < link.MostCopies && !d.Rivals.Meets(inSight) {
			return false
		}
	}
	return true
}

// canPay is payable by way of the cost's clause.
func (g *Game) canPay(cost *link.Node, sc scope) bool {
	if cost.Clause != nil && g.tape == nil {
		return g.meets(cost.Clause, sc.me)
	}
	return g.payable(cost.Body, sc)
}

// payable reports whether every action of a cost can be done in full.
func (g *Game) payable(cost []*link.Node, sc scope) bool {
	chooses := slices.ContainsFunc(cost, func(n *link.Node) bool { return n.Op == effect.ChooseOne || n.Op == effect.Choose })
	if chooses && !g.wouldChange(cost, sc) {
		return false
	}
	for _, n := range cost {
		if !n.Op.IsAction() {
			continue
		}
		if !g.possible(n, sc, 0) || n.Op == effect.ToHand && !g.excluding(effect.CannotReturn, g.hopedFor(n, sc), sc.source).Any() {
			return false
		}
		if p := n.Subject; p != nil && p.Amount != nil && p.Op != effect.PickUpTo {
			pool := g.hopedFor(n, sc)
			have := pool.Len()
			if p.Op == effect.PickExactly && p.Subject.ByUnits {
				have = g.units(pool)
			}
			if have < g.value(p.Amount, sc) {
				return false
			}
		}
	}
	return true
}

// payment returns the cards that may pay for one action of a cost, and how many
// of them at most will leave the hand.
func (g *Game) payment(n *link.Node, sc scope) (pool Cards, fromHand int) {
	if !n.Op.IsAction() || n.Subject == nil || n.Subject.Op == effect.AllOf {
		return Cards{}, 0
	}
	pool = g.hopedFor(n, sc)
	fromHand = pool.And(g.zone[link.Hand]).Len()
	if n.Subject.Amount != nil {
		fromHand = min(fromHand, g.value(n.Subject.Amount, sc))
	}
	return pool, fromHand
}
