package pokemon

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

const maxTriggers = 40

// trigger is a rule whose moment has come, waiting for its body to run.
type trigger struct {
	rule       link.RuleID
	me         rules.Seat
	source, it Card
}

type triggers struct {
	n    uint8
	list [maxTriggers]trigger
}

// raise queues the triggers that are about a Pokémon.
func (g *Game) raise(op effect.Op, c, other Card) {
	if g.p.Uses[op-effect.FirstRule] {
		g.queueAll(op, c, other)
	}
}

func (g *Game) queueAll(op effect.Op, c, other Card) {
	if g.reaches(op, c) {
		g.forPokemon(op, c, other, applying, func(r *link.Rule, sc scope, _ int) { g.queue(r, sc) })
	}
}

func (g *Game) queue(r *link.Rule, sc scope) {
	t := &g.triggers
	if t.n == maxTriggers {
		g.end(rules.Unfinished, unfinished)
		return
	}
	t.list[t.n] = trigger{r.ID, sc.me, sc.source, sc.it}
	t.n++
}

// raiseOwn queues the triggers that cards have about themselves, wherever they are.
func (g *Game) raiseOwn(op effect.Op, cards Cards) {
	for s := cards.And(g.p.Hook(op).Sources); s.Any(); s = s.Rest() {
		for _, r := range g.def(s.First()).Rules {
			if sc := scopeOf(s.First()); r.Op == op && g.conditionsHold(r, sc) {
				g.ran(r.Node)
				g.queue(r, sc)
			}
		}
	}
}

func (g *Game) raiseEndOfTurn() {
	g.forPlayer(effect.AtEndOfTurn, g.current, func(r *link.Rule, sc scope, _ int) { g.queue(r, sc) })
}

// raiseCheckup queues each Checkup effect once, if it affects any of these Pokémon.
func (g *Game) raiseCheckup(pokemon Cards) {
	for s := g.concerned(effect.AtCheckup, pokemon.And(g.zone[link.InPlay])); s.Any(); s = s.Rest() {
		g.forPokemon(effect.AtCheckup, s.First(), NoCard, applying, func(r *link.Rule, sc scope, _ int) {
			for _, t := range g.triggers.list[:g.triggers.n] {
				if t.rule == r.ID && t.source == sc.source && t.me == sc.me {
					return
				}
			}
			g.queue(r, sc)
		})
	}
}

// raiseDiscarded queues the effects of cards that an attack is about to discard from its own Pokémon.
func (g *Game) raiseDiscarded(cards Cards) {
	by := g.attack.by
	for s := cards.And(g.mon(by).cards).Minus(g.locks.nullified); s.Any(); s = s.Rest() {
		for _, r := range g.def(s.First()).Rules {
			if sc := (scope{by.Seat(), s.First(), by, applying}); r.Op == effect.WhenDiscardedByAttack && g.fits(r, by, sc) {
				g.ran(r.Node)
				g.queue(r, sc)
			}
		}
	}
}

// nextTrigger starts a waiting effect. A Pokémon's owner orders the effects of its being
// damaged, or of its being Knocked Out alone. The current player orders all others.
func (g *Game) nextTrigger() {
	orderer, first := g.current, g.triggers.list[0]
	if op := g.p.Rules[first.rule].Op; op == effect.WhenDamaged || op == effect.WhenKnockedOut && g.fallout.falling.Len() == 1 {
		orderer = first.it.Seat()
	}
	if i, ok := g.chooseTrigger(orderer, false); ok {
		g.fire(i)
	}
}

// chooseTrigger returns the index of the trigger to run next, or -1 if the
// player may put them off and does.
func (g *Game) chooseTrigger(orderer rules.Seat, mayWait bool) (int, bool) {
	waiting := g.triggers.list[:g.triggers.n]
	if len(waiting) == 1 && !mayWait {
		return 0, true
	}
	var sources Cards
	for i, t := range waiting {
		if !slices.ContainsFunc(waiting[:i], func(earlier trigger) bool { return earlier.rule == t.rule }) {
			sources = sources.With(t.source)
		}
	}
	n := justOne
	if mayWait {
		n.least = 0
	}
	chosen, ok := g.askCards(orderer, OrderEffects, sources, n)
	return slices.IndexFunc(waiting, func(t trigger) bool { return chosen.Has(t.source) }), ok
}

// outlivedAttack reports whether an effect of being damaged is still on its Pokémon. It
// follows the attack's other effects, which may have Benched, devolved or stripped it.
func (g *Game) outlivedAttack(r *link.Rule, t trigger) bool {
	switch {
	case !g.zone[link.InPlay].Has(t.it):
		return false
	case r.Sources.Any():
		return g.live.Minus(g.switchedOff(r)).Has(t.source) && (!r.OwnOnly || g.holder(t.source) == t.it)
	}
	return slices.ContainsFunc(g.lastings.list[:g.lastings.n], func(l lasting) bool {
		return l.rule == t.rule && (l.target == t.it || l.target == NoCard)
	})
}

// leftByAttack reports whether a trigger acts as an effect of an earlier attack. One that sticks
// to an opposing Pokémon is not counted: it has reached that Pokémon already, so no shield stops it.
func (g *Game) leftByAttack(t trigger) bool {
	return slices.ContainsFunc(g.lastings.list[:g.lastings.n], func(l lasting) bool {
		return l.rule == t.rule && l.me == t.me && l.byAttack && (l.target == NoCard || l.target.Seat() == l.me)
	})
}

func (g *Game) fire(i int) {
	all := &g.triggers
	t := all.list[i]
	copy(all.list[i:], all.list[i+1:all.n])
	all.n--
	r := g.p.Rules[t.rule]
	if r.Op == effect.WhenDamaged && !g.outlivedAttack(r, t) || g.limitSpent(r, t.source) {
		return
	}
	if g.hears(event.Triggered) {
		g.emit(event.Event{Kind: event.Triggered, Seat: t.me, Card: t.source, Rule: t.rule, Private: g.unseenBy(t.me.Other()).Has(t.source)})
	}
	g.begin(r.Body, scope{me: t.me, source: t.source, it: t.it}, originOf(r))
	g.frame.limited, g.frame.rule = r.Limit != effect.AtWill, t.rule
	if g.leftByAttack(t) {
		g.frame.origin = fromEarlierAttack
	}
	if r.Sticks != nil {
		// What the effect remembered is the Pokémon that it stuck to.
		for z := link.Them; z < link.Zones; z++ {
			g.zone[z] = link.One(t.it)
		}
	} else if r.Op == effect.AtCheckup {
		affected := g.pass.pokemon
		if g.p.Stadiums.Has(t.source) {
			affected = affected.Of(t.me)
		}
		g.zone[link.Them] = g.within(r.Subject, affected, g.frame.scope)
	}
}
