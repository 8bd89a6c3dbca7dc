package link

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// Gate is a shortcut to whether an effect can be started, which a game asks of
// every Trainer in the hand and every Ability before every move. Where it gives
// no answer, the game reads the effect itself; a test compares the two.
type Gate struct {
	// Needs and Asks must all hold. Then Enough, if the gate is Open, settles it one way:
	// and the other way too if it is Exact.
	Needs []Clause
	// Asks holds the requirements that no Clause says in full.
	Asks        []*Node
	Enough      Clause
	Open, Exact bool
	// NeedsRoom asks for a free place on the player's Bench, and NeedsActive for the card's own Pokémon to be Active.
	NeedsRoom, NeedsActive bool
	// Holding, unless it is empty, holds the cards of which that Pokémon must have one.
	Holding Cards
}

// gate works out an effect's gate. onPokemon says that its card is always part of a Pokémon when it is asked.
func (l *linker) gate(body []*Node, onPokemon bool) (g Gate) {
	if len(body) > 0 && body[0].Op == effect.FirstTurnAllowed {
		body = body[1:]
	}
	for ; len(body) > 0 && (body[0].Op == effect.Require || body[0].Op == effect.Pay); body = body[1:] {
		if !g.addGuard(body[0]) {
			return g
		}
	}
	if len(body) == 1 {
		body = l.inThisEra(body)
	}
	if len(body) == 0 || body[0].GuardFollows || slices.ContainsFunc(body[1:], mayForbid) {
		return g
	}
	if slices.ContainsFunc(body, alwaysDraws) && !effect.Contains(sources(body), effect.Stop) {
		g.Enough, g.Open = ownDeck, true
		g.Exact = slices.ContainsFunc(body, func(n *Node) bool { return n.NeedsDeck })
		return g
	}
	// If the rest only follows on, the first statement decides alone.
	n, alone := body[0], !slices.ContainsFunc(body[1:], standsAlone)
	g.Exact = len(body) == 1 || alone && n.Op.IsAction()
	for n.Op == effect.If && n.Cond.Op == effect.FlipHeads || n.Op == effect.ChooseOne || n.Op == effect.Option || n.Op == effect.EachPlayer {
		if len(n.Body) > 1 && (n.Op != effect.EachPlayer && n.Op != effect.ChooseOne || n.Body[0].GuardFollows) {
			g.Exact = false
			return g
		}
		g.Exact, n = g.Exact && n.Op == effect.If && n.Else == nil, n.Body[0]
	}
	g.Enough, g.Open = l.enough(n)
	if g.Exact && !g.Open {
		needs, whole := l.needs(n, onPokemon)
		g.Needs, g.Enough, g.Open = append(g.Needs, needs...), always, whole
	}
	g.Open = g.Open && (g.Exact || n.Op != effect.ToBench)
	g.Exact = g.Exact && g.Open
	g.NeedsRoom = g.Open && n.Op == effect.ToBench
	return g
}

// addGuard enters a requirement or a cost, and reports false if the gate cannot say it.
func (g *Gate) addGuard(n *Node) bool {
	if n.Op == effect.Pay {
		if n.Clause != nil {
			g.Needs = append(g.Needs, *n.Clause)
		}
		return n.Clause != nil
	}
	if n.Cond.Late {
		return false
	}
	switch is := selfIs(n.Cond); {
	case is == nil:
	case is.Zone == Active && is.Tests == nil && is.Mask == everyCard:
		g.NeedsActive = true
		return true
	case len(is.Tests) == 1 && is.Tests[0].Op == effect.Holding:
		held := is.Tests[0].Filter.Mask
		g.Holding = held[0].Or(held[1])
	}
	needs, whole := clausesOf(n.Cond)
	g.Needs = append(g.Needs, needs...)
	if !whole {
		g.Asks = append(g.Asks, n.Cond)
	}
	return true
}

// inThisEra returns the branch of a lone If that the rule set decides, and any other block as it is.
func (l *linker) inThisEra(body []*Node) []*Node {
	n := body[0]
	if n.Op != effect.If {
		return body
	}
	eras := []*Node{n.Cond}
	if n.Cond.Op == effect.Or {
		eras = n.Cond.Terms
	}
	switch {
	case slices.ContainsFunc(eras, func(cond *Node) bool { return cond.Op != effect.UnderRules }):
		return body
	case slices.ContainsFunc(eras, func(cond *Node) bool { return Era(cond.N) == l.Era }):
		return n.Body
	}
	return n.Else
}

// standsAlone reports whether a statement may do something though the action before it did nothing.
func standsAlone(n *Node) bool {
	follows := n.Op == effect.If && n.Cond.Op == effect.Done && n.Else == nil
	return !follows && n.Op != effect.Shuffle && n.Op != effect.EndTurn
}

// mayForbid reports whether a statement can rule out a look that comes before it, for want of a place to put the cards.
func mayForbid(n *Node) bool {
	attaches := n.Op == effect.Attach || n.Op == effect.AttachFreely
	return n.Op == effect.ToBench || n.Op == effect.May || attaches && n.Subject.Names(Seen)
}

func alwaysDraws(n *Node) bool {
	if n.Op == effect.If && len(n.Else) == 1 && len(n.Body) == 1 {
		return alwaysDraws(n.Body[0]) && alwaysDraws(n.Else[0])
	}
	return n.Op == effect.Draw && n.Amount.Op == effect.Literal && n.Amount.N > 0
}

func sources(body []*Node) []*effect.Node {
	nodes := make([]*effect.Node, len(body))
	for i, n := range body {
		nodes[i] = n.Source
	}
	return nodes
}

func isPositive(amount *Node) bool {
	return amount == nil || amount.Op == effect.Literal && amount.N > 0
}

// enough returns the clause under which a statement does something, and under which alone.
func (l *linker) enough(n *Node) (Clause, bool) {
	p := n.Subject
	switch n.Op {
	case effect.Lasting:
		return always, true
	case effect.Draw:
		return ownDeck, isPositive(n.Amount)
	case effect.SwitchOut:
		return ownBench, p.Zone == Active && p.Tests == nil && p.Mask == ownBench.Mask
	case effect.Choose:
		return ownDeck, p.Subject != nil && p.Subject.Searches && p.Subject.N == effect.You && p.Subject.Sought == nil && (n.Use == nil || n.Use.Op != effect.ToBench)
	case effect.ToHand, effect.ToBench, effect.Look, effect.Discard, effect.ToDeck, effect.ToTop, effect.SwitchIn:
	default:
		return Clause{}, false
	}
	recycles := (n.Op == effect.ToDeck || n.Op == effect.ToTop) && !l.uses(effect.CannotRecycle, effect.CannotReturn)
	switch set := p.Subject; {
	case !isPositive(p.Amount):
		return Clause{}, false
	case set == nil:
		return ownDeck, p.N == effect.You && n.Op != effect.SwitchIn
	case set.Searches:
		return ownDeck, set.N == effect.You && set.Sought == nil && n.Op != effect.SwitchIn
	case n.Op == effect.Discard, n.Op == effect.SwitchIn && set.Zone == Bench, n.Op == effect.ToDeck && set.Zone == Hand, recycles,
		n.Op == effect.ToHand && set.Zone == Discard && !l.uses(effect.CannotReturn):
		return clauseOf(set, atLeast(1)), isPlain(set)
	}
	return Clause{}, false
}

// needs returns clauses without which a statement does nothing, and whether it does something with them.
func (l *linker) needs(n *Node, onPokemon bool) (clauses []Clause, whole bool) {
	switch n.Op {
	case effect.Attach, effect.AttachFreely:
		return l.needsToAttach(n, onPokemon)
	case effect.Heal, effect.MoveCounters:
		set := n.Subject.Subject
		if set == nil || !isOpen(set) {
			return nil, false
		}
		clauses = []Clause{{set.Mask, Damaged, atLeast(1)}}
		if n.Op == effect.Heal || l.uses(effect.CountersStay) {
			return clauses, false
		}
		to := n.Receivers()
		apart := isPokemon(to) && !set.Mask[rules.A].Meets(to.Mask[rules.A]) && !set.Mask[rules.B].Meets(to.Mask[rules.B])
		return append(clauses, boundsOf(to)...), apart && isPlain(set) && set.Zone == InPlay && isPositive(n.Subject.Amount)
	case effect.ToHand, effect.ToDeck, effect.Discard, effect.SwitchIn:
		return boundsOf(n.Subject.Subject), false
	}
	return nil, false
}

func (l *linker) needsToAttach(n *Node, onPokemon bool) (clauses []Clause, whole bool) {
	from, to := n.Subject.Subject, n.Receivers()
	clauses = append(boundsOf(from), boundsOf(to)...)
	if from == nil || !isPlain(from) || !isPositive(n.Subject.Amount) || !l.goesAnywhere(from) {
		return clauses, false
	}
	if from.Zone == Attached {
		// It must leave its Pokémon for another.
		two := Clause{ownDeck.Mask, InPlay, atLeast(2)}
		if isPokemon(to) && to.Zone == InPlay && l.isAllOwn(to) {
			return append(clauses, two), true
		}
		return clauses, false
	}
	return clauses, (from.Zone == Hand || from.Zone == Discard) && (onPokemon && isSelf(to) || isPokemon(to) && isOwn(to))
}

// goesAnywhere reports whether a set holds only Energy of the player's that no rule can keep off a Pokémon.
func (l *linker) goesAnywhere(set *Node) bool {
	cards := set.Mask[rules.A].Or(set.Mask[rules.B])
	barred := slices.ContainsFunc(l.Rules, func(r *Rule) bool {
		return r.Op == effect.CannotPlay && cards.Meets(r.Filter.Mask[rules.A].Or(r.Filter.Mask[rules.B]))
	})
	return isOwn(set) && !cards.Minus(l.Energy.Minus(l.Restricted)).Any() && !barred && !l.uses(effect.CannotReceive)
}

// isAllOwn reports whether a set's mask has all the player's Pokémon, and no others.
func (l *linker) isAllOwn(set *Node) bool {
	return set.Mask[rules.A].And(l.Pokemon) == l.Pokemon.Of(rules.A) && set.Mask[rules.B].And(l.Pokemon) == l.Pokemon.Of(rules.B)
}
