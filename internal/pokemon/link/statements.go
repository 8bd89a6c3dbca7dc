package link

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
)

// phrase links a node and its operands, but not the blocks under it.
func (l *linker) phrase(from *effect.Node) *Node {
	n := &Node{Op: from.Op, N: from.N, Source: from}
	operand := func(o *effect.Node) *Node {
		var linked *Node
		switch {
		case o == nil:
			return nil
		case o.Op < effect.PickAll:
			linked, _ = l.set(o, false)
		default:
			linked = l.phrase(o)
		}
		n.Late = n.Late || linked.Late
		return linked
	}
	n.Subject, n.Object, n.Filter = operand(from.Subject), operand(from.Object), operand(from.Filter)
	n.Amount, n.Second, n.Cond = operand(from.Amount), operand(from.Second), operand(from.Cond)
	for _, t := range from.Terms {
		n.Terms = append(n.Terms, operand(t))
	}
	switch from.Op {
	case effect.Exists, effect.Is, effect.Compare:
		clauses, whole := clausesOf(n)
		if whole {
			n.Clause = &clauses[0]
		}
		n.Held = heldBy(n)
	case effect.Heads, effect.Tails, effect.Variable, effect.Done, effect.FlipHeads, effect.DamageDone:
		n.Late = true
	case effect.Using, effect.UsedLastTurn, effect.CannotUse:
		if from.Text != "" {
			n.N = int(l.name(from.Text))
		}
	case effect.UnderRules:
		n.N = slices.Index(EraNames[:], from.Text)
	case effect.WeaknessIs, effect.GainsType:
		n.N = int(from.Symbols.Types())
	case effect.Provides:
		n.N = int(from.Symbols.Types())
		if from.N != 0 {
			n.N = int(effect.EveryType)
		}
		if n.Amount == nil {
			n.Amount = &Node{Op: effect.Literal, N: from.Symbols.Total()}
		}
	}
	return n
}

// effect links a whole effect; it starts at the first statement.
func (l *linker) effect(from []*effect.Node) []*Node {
	nodes := l.block(from)
	l.thread(nodes, 0)
	findUses(nodes, nil)
	markDeclinable(nodes, func(n *Node) bool { return n.Op == effect.Attach })
	markNeedsDeck(nodes)
	return nodes
}

func (l *linker) numbered(n *Node) *Node {
	n.PC = PC(len(l.Statements))
	l.Statements = append(l.Statements, n)
	return n
}

func (l *linker) block(from []*effect.Node) []*Node {
	var nodes []*Node
	for i, s := range from {
		n := l.numbered(l.phrase(s))
		n.GuardFollows = slices.ContainsFunc(from[i+1:], isGuard)
		n.Tosses = s.Op == effect.Flip || s.Op == effect.FlipUntilTails || s.Op == effect.If && effect.Contains([]*effect.Node{s.Cond}, effect.FlipHeads)
		if s.Op == effect.Lasting {
			n.Rules = l.lasting(s.Body)
		} else {
			n.Body, n.Else = l.block(s.Body), l.block(s.Else)
		}
		if s.Op == effect.Pay {
			n.Clause = costOf(n)
		}
		if (s.Op == effect.ForEach || s.Op == effect.Repeat) && len(n.Body) == 1 {
			only := n.Body[0]
			only.EachRound = only.Op == effect.If && only.Cond.Op == effect.FlipHeads && !effect.Contains(slices.Concat(only.Source.Body, only.Source.Else), effect.FlipHeads)
		}
		nodes = append(nodes, n)
	}
	return nodes
}

// acts reports whether a block has an action, at any depth.
func acts(nodes []*effect.Node) bool {
	return slices.ContainsFunc(nodes, func(n *effect.Node) bool { return n.Op.IsAction() || acts(n.Body) || acts(n.Else) })
}

func isGuard(n *effect.Node) bool {
	return n.Op == effect.Require || n.Op == effect.Pay || n.Op == effect.If && slices.ContainsFunc(slices.Concat(n.Body, n.Else), isGuard)
}

// thread points each statement at the one that follows it.
func (l *linker) thread(nodes []*Node, after PC) {
	for _, n := range slices.Backward(nodes) {
		n.Next = after
		end := after
		switch n.Op {
		case effect.Repeat, effect.ForEach, effect.EachPlayer, effect.AsOpponent:
			end = l.numbered(&Node{Op: EndBlock, Subject: n}).PC
		case effect.ChooseOne:
			for _, option := range n.Body {
				l.thread(option.Body, after)
			}
			after = n.PC
			continue
		}
		l.thread(n.Body, end)
		l.thread(n.Else, end)
		after = n.PC
	}
}

// findUses tells each Choose and ForEach what its cards are for; later holds
// the statements that follow the block.
func findUses(nodes, later []*Node) {
	for i, n := range nodes {
		rest := slices.Concat(nodes[i+1:], later)
		if n.Op == effect.Choose || n.Op == effect.ForEach {
			n.Use = firstUse(slices.Concat(n.Body, rest), Them+Zone(n.N))
		}
		findUses(n.Body, rest)
		findUses(n.Else, rest)
	}
}

func firstUse(nodes []*Node, register Zone) *Node {
	for _, n := range nodes {
		if n.Op.IsAction() && n.Op != effect.Reveal && (n.Subject.Names(register) || n.Object.Names(register)) {
			return n
		}
		if use := firstUse(slices.Concat(n.Body, n.Else), register); use != nil {
			return use
		}
	}
	return nil
}

// Names reports whether a set or pick is drawn from the zone, or from what is
// attached to its Pokémon.
func (n *Node) Names(z Zone) bool {
	switch {
	case n == nil || n.Op == effect.NoneOf || n.Op >= effect.OwnedBy && n.Op < effect.PickAll:
		return false
	case n.Op == effect.AllOf || n.Op == effect.InPlay:
		if n.Zone == z {
			return true
		}
	}
	return n.Subject.Names(z) || slices.ContainsFunc(n.Terms, func(t *Node) bool { return t.Names(z) })
}

// Receivers returns the set that a statement's cards or counters may go to, or nil.
func (n *Node) Receivers() *Node {
	if n.Object.Op == effect.AllOf {
		return n.Object
	}
	return n.Object.Subject
}

// markDeclinable finds the Declinable picks of the statements that qualify. A cost has none.
func markDeclinable(nodes []*Node, qualifies func(*Node) bool) {
	for _, n := range nodes {
		if n.Op == effect.Pay || n.Op == effect.May {
			continue
		}
		if p := n.Subject; p != nil && p.Op == effect.PickExactly && p.Amount.Op == effect.Literal && p.Amount.N == 1 && qualifies(n) {
			p.Declinable = p.Subject.Narrow && p.Subject.Zone == Hand && p.Subject.N == effect.You
		}
		markDeclinable(n.Body, qualifies)
		markDeclinable(n.Else, qualifies)
	}
}

// markAfterHit is for the statements above an attack's printed damage. The rulebook
// puts damage before the attack's other effects, unless the card says otherwise, as it does by counting the counters.
func markAfterHit(nodes []*Node, countsCounters bool) {
	for _, n := range nodes {
		switch n.Op {
		case effect.BeforeDamage:
			continue
		case effect.Discard, effect.ToHand, effect.ToDeck:
			set := n.Subject.Subject
			n.AfterHit = set != nil && (set.Zone == Stadium || set.Source.Has(effect.AttachedTo))
		case effect.Counters:
			n.AfterHit = !countsCounters
		}
		markAfterHit(n.Body, countsCounters)
		markAfterHit(n.Else, countsCounters)
	}
}

// markFromPrizes is for the effect of a card that is taken as a Prize.
func markFromPrizes(nodes []*Node) {
	for _, n := range nodes {
		n.FromPrizes = n.Op == effect.ToBench && n.Source.Subject.Subject.Has(effect.ThisCard)
		markFromPrizes(n.Body)
		markFromPrizes(n.Else)
	}
}

// markNeedsDeck finds an effect that discards the whole hand, draws, and does no more.
func markNeedsDeck(nodes []*Node) {
	if len(nodes) > 0 && nodes[0].Op == effect.FirstTurnAllowed {
		nodes = nodes[1:]
	}
	if len(nodes) != 2 || nodes[0].Op != effect.Discard || nodes[1].Op != effect.Draw {
		return
	}
	p := nodes[0].Subject
	nodes[0].NeedsDeck = p.Op == effect.PickAll && p.Subject.Zone == Hand && p.Subject.N == effect.You && !p.Subject.Narrow
}
