package pokemon

import (
	"fmt"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// origin is the kind of text that an effect comes from, which decides what can prevent it.
type origin uint8

const (
	fromOther origin = iota
	fromAttack
	fromAbility
	fromTrainer
	// fromEarlierAttack is a trigger that an attack left behind.
	fromEarlierAttack
)

// shields gives the rule that protects a Pokémon from each kind of effect. Of the others, only a Stadium's can be prevented.
var shields = [...]effect.Op{
	fromOther:         effect.PreventStadiumEffects,
	fromAttack:        effect.PreventAttackEffects,
	fromAbility:       effect.PreventAbilityEffects,
	fromTrainer:       effect.PreventTrainerEffects,
	fromEarlierAttack: effect.PreventAttackEffects,
}

func (o origin) isAttack() bool { return o == fromAttack || o == fromEarlierAttack }

func originOf(r *link.Rule) origin {
	if r.InAbility {
		return fromAbility
	}
	return fromOther
}

// frame is the effect under way. There is only ever one: triggers wait for it to end.
type frame struct {
	running bool
	// checked is set if its requirements were checked before it began.
	checked bool
	// limited is set until a limited trigger acts, which uses up rule's limit.
	limited bool
	// did is set if the last action did something, and changed if any has.
	did, changed bool
	// borrowed is set once an attack has gone over to a Supporter's effect.
	borrowed bool
	scope
	origin origin
	// stage is how far the current statement has come; held, target and left
	// are what it has settled so far.
	stage        uint8
	target       Card
	loops        uint8
	pc           link.PC
	rule         link.RuleID
	left         int16
	heads, tails int16
	numbers      [2]int16
	chosenAttack link.AttackName
	held         Cards
	// affected holds what the current statement has acted on.
	affected Cards
	// searched holds the cards picked from a deck, and revealed those that had to be shown.
	searched, revealed Cards
	loop               [effect.MaxLoopDepth]loop
}

type loop struct {
	rest Cards
	left int16
}

func entry(body []*link.Node, otherwise link.PC) link.PC {
	if len(body) == 0 {
		return otherwise
	}
	return body[0].PC
}

func (g *Game) begin(body []*link.Node, sc scope, from origin) {
	f := &g.frame
	// A literal with these fields would be built on the stack and copied, which stalls.
	*f = frame{}
	f.running, f.origin, f.pc = true, from, entry(body, 0)
	f.me, f.source, f.it, f.mode = sc.me, sc.source, sc.it, applying
	*(*[link.Zones - link.Them]Cards)(g.zone[link.Them:]) = [link.Zones - link.Them]Cards{}
}

// execute runs the effect until it ends or a player must decide.
func (g *Game) execute() {
	f := &g.frame
	for steps := 0; f.pc != 0 && g.step != stepOver; steps++ {
		if steps > maxSteps {
			g.end(rules.Unfinished, unfinished)
			return
		}
		n := g.p.Statements[f.pc]
		g.ran(n)
		var ok bool
		next := n.Next
		switch {
		case n.Errand != nil && g.mayRun(n.Errand):
			ok = g.runErrand(n)
		case n.Op.IsAction():
			g.spendFrameLimit()
			ok = g.act(n)
		default:
			next, ok = g.steer(n)
		}
		if !ok {
			return
		}
		f.pc, f.stage = next, 0
	}
	if g.attack.owes() {
		g.payOwed() // the attack ended before its damage
	}
	f.running = false
	// A lock may depend on anything that the effect changed, such as damage.
	g.recheckLocks()
	if g.hooked(effect.Survives) {
		g.survive()
	}
	// A Trainer is discarded after its effect, whatever came of it.
	g.zone[link.Discard], g.zone[link.Playing] = g.zone[link.Discard].Or(g.zone[link.Playing]), Cards{}
}

func (g *Game) spendFrameLimit() {
	if g.frame.limited {
		g.spendTriggerLimit()
	}
}

func (g *Game) spendTriggerLimit() {
	f := &g.frame
	f.limited = false
	g.spendLimit(g.p.Rules[f.rule], f.source)
}

// steer carries out a statement that is no action. It returns the next one, or
// false while a player decides.
func (g *Game) steer(n *link.Node) (link.PC, bool) {
	f := &g.frame
	if n.Tosses {
		return g.toss(n)
	}
	switch n.Op {
	case effect.If:
		return branch(n, g.test(n.Cond, f.scope)), true
	case effect.May:
		if !g.q.answered && !g.wouldChange(n.Body, f.scope) {
			return branch(n, false), true
		}
		yes, ok := g.askYes(f.me, Confirm)
		return branch(n, yes), ok
	case effect.ChooseOne:
		return g.chooseOption(n)
	case effect.Repeat, effect.ForEach, effect.EachPlayer, effect.AsOpponent:
		return g.openBlock(n)
	case link.EndBlock:
		return g.closeBlock(n.Subject), true
	case effect.Require:
		if (!f.checked || n.Cond.Late) && !g.test(n.Cond, f.scope) {
			return 0, true
		}
	case effect.Pay:
		if !g.canPay(n, f.scope) {
			return 0, true
		}
		return entry(n.Body, n.Next), true
	case effect.Stop:
		return 0, true
	case effect.Choose:
		cards, ok := g.pickSubject(n)
		if ok {
			g.zone[link.Them+link.Zone(n.N)], f.did = cards, cards.Any()
		}
		return n.Next, ok
	case effect.ChooseNumber:
		number, ok := g.askNumber(f.me, ChooseNumber, span(g.value(n.Amount, f.scope), g.value(n.Second, f.scope)))
		f.numbers[n.N] = int16(number)
		return n.Next, ok
	case effect.Remember:
		f.numbers[n.N] = int16(g.value(n.Amount, f.scope))
	case effect.GuessHP:
		return n.Next, g.guessHP(n)
	case effect.Face:
		g.faced, g.unsettled = f.seat(n.N), true
		g.revise(f.source, int(g.faced))
	case effect.Lasting:
		g.spendFrameLimit()
		g.startLasting(n)
	case effect.FirstTurnAllowed, effect.BenchAllowed:
	default:
		return g.steerAttack(n)
	}
	return n.Next, true
}

func (g *Game) steerAttack(n *link.Node) (link.PC, bool) {
	f, t := &g.frame, &g.attack
	switch n.Op {
	case link.Hit:
		if defending := g.active[t.by.Seat().Other()]; defending != NoCard {
			g.strike(defending, int(t.amount))
		}
		if t.owes() {
			g.payOwed()
		}
	case effect.BeforeDamage:
		return entry(n.Body, n.Next), true
	case effect.AddDamage:
		t.amount = clamp16(int(t.amount) + g.value(n.Amount, f.scope))
	case effect.SubtractDamage:
		t.amount = clamp16(int(t.amount) - g.value(n.Amount, f.scope))
	case effect.SetDamage:
		t.amount = clamp16(g.value(n.Amount, f.scope))
	case effect.Ignore:
		t.ignored |= uint8(n.N)
	case effect.Fail:
		g.emit(event.Event{Kind: event.AttackFizzled})
		return 0, true
	case effect.CopyAttack, effect.ChooseAttack:
		chooser := f.me
		if n.N == effect.OpponentChooses {
			chooser = chooser.Other()
		}
		a, ok := g.chooseAttack(chooser, g.set(n.Subject, f.scope), n.Op == effect.CopyAttack)
		switch {
		case a == nil:
			return n.Next, ok
		case n.Op == effect.CopyAttack:
			return g.copyAttack(a), true
		}
		f.chosenAttack = a.NameID
	case effect.CopySupporter:
		return g.copySupporter(n)
	default:
		panic(fmt.Sprintf("pokemon: op %d is no statement", n.Op))
	}
	return n.Next, true
}

func branch(n *link.Node, taken bool) link.PC {
	if taken {
		return entry(n.Body, n.Next)
	}
	return entry(n.Else, n.Next)
}

// guessHP has the player name an HP. The lists are open, so it is one that a card of that name has there.
func (g *Game) guessHP(n *link.Node) bool {
	f := &g.frame
	var tens uint64
	if c := g.set(n.Subject, f.scope).First(); c != NoCard {
		for s := g.def(c).Namesakes.Of(c.Seat()); s.Any(); s = s.Rest() {
			tens |= 1 << min(g.def(s.First()).HP/10, 63)
		}
	}
	guess, ok := g.askNumber(f.me, ChooseNumber, max(tens, 1))
	f.numbers[n.N] = int16(10 * guess)
	return ok
}

func (g *Game) chooseOption(n *link.Node) (link.PC, bool) {
	var open uint64
	if !g.q.answered {
		for i, option := range n.Body {
			if g.wouldChange(option.Body, g.frame.scope) {
				open |= 1 << i
			}
		}
		if open == 0 {
			return n.Next, true
		}
	}
	i, ok := g.askNumber(g.frame.me, ChooseOption, open)
	return entry(n.Body[i].Body, n.Next), ok
}

// openBlock starts a loop, or a block that the opponent carries out.
func (g *Game) openBlock(n *link.Node) (link.PC, bool) {
	f := &g.frame
	var l loop
	switch n.Op {
	case effect.AsOpponent:
		f.me = f.me.Other()
		return n.Body[0].PC, true
	case effect.ForEach:
		var ok bool
		l.rest, ok = g.pickSubject(n)
		if !ok {
			return 0, false
		}
		l.left = int16(l.rest.Len())
	case effect.Repeat:
		l.left = int16(g.value(n.Amount, f.scope))
	default:
		l.left = 2
		if n.N == effect.OpponentFirst {
			f.me = f.me.Other()
		}
	}
	f.loop[f.loops] = l
	f.loops++
	return g.iterate(n), true
}

func (g *Game) closeBlock(n *link.Node) link.PC {
	f := &g.frame
	switch {
	case n.Op == effect.AsOpponent:
		f.me = f.me.Other()
		return n.Next
	case n.Op == effect.EachPlayer && (f.loop[f.loops-1].left == 1 || n.N != effect.OpponentFirst):
		f.me = f.me.Other()
	}
	return g.iterate(n)
}

func (g *Game) iterate(n *link.Node) link.PC {
	f := &g.frame
	l := &f.loop[f.loops-1]
	if l.left <= 0 {
		f.loops--
		return n.Next
	}
	l.left--
	if n.Op == effect.ForEach {
		g.zone[link.Them+link.Zone(n.N)], l.rest = link.One(l.rest.First()), l.rest.Rest()
	}
	return n.Body[0].PC
}

// exposed leaves out the Pokémon that are shielded from the effect under way, and their cards.
func (g *Game) exposed(cards Cards) Cards {
	op := shields[g.frame.origin]
	if !g.hooked(op) || g.frame.origin == fromOther && !g.p.Stadiums.Has(g.frame.source) {
		return cards
	}
	for s := g.holders(cards); s.Any(); s = s.Rest() {
		if c := s.First(); g.first(op, c, g.actor(), applying) >= 0 {
			cards = cards.Minus(g.mon(c).cards)
		}
	}
	return cards
}

// actor returns the Pokémon or Trainer whose effect is under way.
func (g *Game) actor() Card {
	if c := g.holder(g.frame.source); c != NoCard {
		return c
	}
	return g.frame.source
}
