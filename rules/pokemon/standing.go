package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// maxDepth bounds rules whose conditions ask about other rules, which could otherwise go round for ever.
const maxDepth = 3

// hooked reports whether any rule of an op may be in force. It is all that a
// moment costs when no card cares about it.
func (g *Game) hooked(op effect.Op) bool { return g.p.Uses[op-effect.FirstRule] && g.inForce(op) }

func (g *Game) inForce(op effect.Op) bool {
	return g.live.Meets(g.p.Hooks[op-effect.FirstRule].Sources) || g.lastings.mayHave(op)
}

// onlyStadiumHas reports whether no rule of an op is in force, unless it is the Stadium's.
func (g *Game) onlyStadiumHas(op effect.Op) bool {
	return !g.live.Minus(g.zone[link.Stadium]).Meets(g.p.Hook(op).Sources) && !g.lastings.mayHave(op)
}

// reaches is inForce for the rules about one card.
func (g *Game) reaches(op effect.Op, c Card) bool {
	hook := g.p.Hook(op)
	near := g.live.Meets(hook.Others) || g.mon(c).cards.Meets(hook.Sources)
	return near && hook.About.Has(c) || g.lastings.mayHave(op)
}

// concerned returns those of the cards that a rule of an op may hold for.
func (g *Game) concerned(op effect.Op, cards Cards) Cards {
	switch {
	case !g.hooked(op):
		return Cards{}
	case g.lastings.mayHave(op):
		return cards
	}
	return cards.And(g.p.Hook(op).About)
}

// holds reports whether a rule applies to a Pokémon. other is the card that its
// filter describes, such as the attacker, or NoCard.
func (g *Game) holds(op effect.Op, c, other Card) bool {
	return g.p.Uses[op-effect.FirstRule] && g.anyHolds(op, c, other)
}

func (g *Game) anyHolds(op effect.Op, c, other Card) bool {
	return g.reaches(op, c) && g.first(op, c, other, asking) >= 0
}

// total adds up the amounts of the rules that apply.
func (g *Game) total(op effect.Op, c Card) (n int) {
	if g.p.Uses[op-effect.FirstRule] {
		n = g.addUp(op, c, NoCard, asking)
	}
	return n
}

func (g *Game) sum(op effect.Op, c, other Card, m mode) (n int) {
	if g.p.Uses[op-effect.FirstRule] {
		n = g.addUp(op, c, other, m)
	}
	return n
}

func (g *Game) addUp(op effect.Op, c, other Card, m mode) int {
	total := 0
	if g.reaches(op, c) {
		g.forPokemon(op, c, other, m, func(_ *link.Rule, _ scope, n int) { total += n })
	}
	return total
}

// first applies only the first rule that holds, and returns its amount or -1.
func (g *Game) first(op effect.Op, c, other Card, m mode) int {
	amount := -1
	g.forPokemon(op, c, other, m|firstOnly, func(_ *link.Rule, _ scope, n int) { amount = max(n, 0) })
	return amount
}

// forPokemon calls apply for each rule of an op that holds for a card, with the
// rule's amount: first the rules of cards in play, then the lasting ones.
func (g *Game) forPokemon(op effect.Op, c, other Card, m mode, apply func(*link.Rule, scope, int)) {
	if g.depth >= maxDepth {
		return
	}
	g.depth++
	if !g.forCardRules(op, c, other, m, apply) && g.lastings.mayHave(op) {
		for i := range g.lastings.n {
			l := &g.lastings.list[i]
			r, sc := g.p.Rules[l.rule], scope{l.me, l.source, c, m}
			if r.Op != op || l.from > g.number {
				continue
			}
			if (l.target == c || l.target == NoCard && g.matches(r.Subject, c, sc)) && g.fits(r, other, sc) {
				g.ran(r.Node)
				apply(r, sc, int(l.amount))
				if m&firstOnly != 0 {
					break
				}
			}
		}
	}
	g.depth--
}

// forCardRules reports whether it stopped at the first rule.
func (g *Game) forCardRules(op effect.Op, c, other Card, m mode, apply func(*link.Rule, scope, int)) bool {
	open := g.live
	for _, r := range g.p.Hook(op).Rules {
		if !r.Sources.Meets(open) || !r.About.Has(c) {
			continue
		}
		sources := r.Sources.And(open).Minus(g.switchedOff(r))
		if r.OwnOnly {
			sources = sources.And(g.mon(c).cards)
		}
		for sources.Any() {
			sc := scope{g.sideOf(sources.First(), c.Seat()), sources.First(), c, m}
			sources = sources.Rest()
			if !g.isAbout(r, c, sc) || g.limitSpent(r, sc.source) {
				continue
			}
			if sc.source.Seat() != c.Seat() && r.InAbility && g.shrugsOff(op, c, sc.source) {
				continue
			}
			if r.Shieldable && g.holds(effect.PreventStadiumEffects, c, NoCard) {
				continue
			}
			coins := g.coins
			fits := g.fits(r, other, sc)
			// A rule that doesn't stack has had its one chance once its coin is flipped.
			if r.NoStacking && (fits || g.coins != coins) {
				open, sources = open.Minus(r.Group.Of(sc.source.Seat())), sources.Minus(r.Group.Of(sc.source.Seat()))
			}
			if !fits {
				continue
			}
			g.ran(r.Node)
			if m&applying != 0 && !op.IsTrigger() {
				g.applied(r, sc.source)
			}
			apply(r, sc, g.amount(r.Amount, sc))
			if m&firstOnly != 0 {
				return true
			}
		}
	}
	return false
}

// isAbout reports whether a card is the subject of a card's rule.
func (g *Game) isAbout(r *link.Rule, c Card, sc scope) bool {
	if r.JustSelf && g.tape == nil {
		return g.holder(sc.source) == c
	}
	return g.matches(r.Subject, c, sc)
}

// shrugsOff reports whether a card in play is immune to a standing rule of an opposing Ability.
// A trigger still fires, and is stopped where it acts. Prizes are a matter for the player.
func (g *Game) shrugsOff(op effect.Op, c, source Card) bool {
	if !g.hooked(effect.PreventAbilityEffects) || op.IsTrigger() || op == effect.GivesMorePrizes {
		return false
	}
	pokemon := g.holder(c)
	return pokemon != NoCard && g.holds(effect.PreventAbilityEffects, pokemon, g.holder(source))
}

// sideOf returns whom "you" means on a card: its owner, but on a Stadium whoever is affected.
func (g *Game) sideOf(source Card, affected rules.Seat) rules.Seat {
	if g.p.Stadiums.Has(source) {
		return affected
	}
	return source.Seat()
}

func (g *Game) fits(r *link.Rule, other Card, sc scope) bool {
	if r.Filter != nil && (other == NoCard || !g.matches(r.Filter, other, sc)) {
		return false
	}
	if r.Op == effect.WhenDamaged && r.N == effect.InActiveSpot && !g.zone[link.Active].Has(sc.it) {
		return false
	}
	if r.Op == effect.WhenKnockedOut && r.Filter != nil && sc.it == g.attack.defender {
		// What counts is where it took the damage, though the attack may have Benched it since.
		active := g.zone[link.Active]
		g.zone[link.Active] = active.Of(sc.it.Seat().Other()).With(sc.it)
		holds := g.conditionsHold(r, sc)
		g.zone[link.Active] = active
		return holds
	}
	return g.conditionsHold(r, sc)
}

func (g *Game) conditionsHold(r *link.Rule, sc scope) bool {
	for _, cond := range r.Conds {
		if !g.test(cond, sc) {
			return false
		}
	}
	return true
}

func (g *Game) applied(r *link.Rule, source Card) {
	g.spendLimit(r, source)
	if r.IsSpent {
		g.attack.spent = g.attack.spent.With(source)
	}
	if g.hears(event.Applied) {
		g.emit(event.Event{Kind: event.Applied, Card: source, Rule: r.ID})
	}
}

// forPlayer is forPokemon for the rules that are about a player.
func (g *Game) forPlayer(op effect.Op, s rules.Seat, apply func(*link.Rule, scope, int)) {
	concerns := func(r *link.Rule, sc scope) bool {
		return (r.N == effect.Anyone || (r.N == effect.You) == (sc.me == s)) && g.conditionsHold(r, sc)
	}
	for _, r := range g.p.Hook(op).Rules {
		for sources := r.Sources.And(g.live).Minus(g.switchedOff(r)); sources.Any(); sources = sources.Rest() {
			if sc := (scope{g.sideOf(sources.First(), s), sources.First(), NoCard, asking}); concerns(r, sc) {
				g.ran(r.Node)
				apply(r, sc, g.amount(r.Amount, sc))
			}
		}
	}
	for i := range g.lastings.n {
		l := &g.lastings.list[i]
		if r, sc := g.p.Rules[l.rule], (scope{l.me, l.source, l.target, asking}); r.Op == op && l.from <= g.number && concerns(r, sc) {
			g.ran(r.Node)
			apply(r, sc, int(l.amount))
		}
	}
}

func (g *Game) limitSpent(r *link.Rule, source Card) bool {
	return r.Limit != effect.AtWill && g.turn.used.Or(g.usedUp).Has(source)
}

func (g *Game) spendLimit(r *link.Rule, source Card) {
	switch r.Limit {
	case effect.OncePerTurn:
		g.turn.used = g.turn.used.With(source)
	case effect.OncePerTurnByName:
		g.turn.used = g.turn.used.Or(r.Group.Of(source.Seat()))
	case effect.OncePerGame:
		g.usedUp = g.usedUp.Or(r.Group.Of(source.Seat()))
	}
}
