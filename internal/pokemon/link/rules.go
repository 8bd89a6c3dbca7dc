package link

import (
	"math"
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
)

// rules links a block of rule lines. Each starts as a copy of around; name is
// what a limit for all copies goes by.
func (l *linker) rules(from []*effect.Node, around Rule, name string) []*Rule {
	for _, n := range from {
		switch n.Op {
		case effect.Limited:
			around.Limit, around.stated = n.N, true
			if n.Text != "" {
				name = n.Text
			}
		case effect.NoStacking:
			around.NoStacking = true
		case effect.Spent:
			around.IsSpent = true
		}
	}
	var found []*Rule
	for _, n := range from {
		switch n.Op {
		case effect.Limited, effect.NoStacking, effect.Spent:
		case effect.While:
			inner := around
			inner.Conds = append(slices.Clone(around.Conds), l.phrase(n.Cond))
			found = append(found, l.rules(n.Body, inner, name)...)
		default:
			r := around
			r.Node, r.ID = l.phrase(n), RuleID(len(l.Rules))
			l.Rules = append(l.Rules, &r)
			r.Body = l.effect(n.Body)
			if n.Op == effect.Activated && !r.stated {
				r.Limit = effect.OncePerTurn
			}
			r.About = Every
			if r.Subject != nil {
				r.About = r.Subject.Mask[0].Or(r.Subject.Mask[1])
			}
			r.OwnOnly, r.JustSelf = n.Subject.Has(effect.Self), isSelf(r.Subject)
			switch n.Op {
			case effect.CannotUse:
				if n.Text != "" {
					r.Amount = &Node{Op: effect.Literal, N: r.N}
				}
			case effect.WhenTakenAsPrize:
				markFromPrizes(r.Body)
			case effect.NoAbilities, effect.NoSacrificeAbilities:
				r.Lockable = l.Where(func(d *Def) bool { return lockable(d.Card, n) })
			}
			if r.Limit >= effect.OncePerTurnByName || r.NoStacking {
				l.groups[name] = append(l.groups[name], &r)
			}
			found = append(found, &r)
		}
	}
	return found
}

// lockable reports whether a lock would remove an Ability of the card.
func lockable(c *effect.Card, lock *effect.Node) bool {
	return c.Stage == effect.BreakStage || slices.ContainsFunc(c.Abilities, func(a effect.Ability) bool {
		if lock.Op == effect.NoAbilities {
			return a.Name != lock.Text
		}
		sacrifices := false
		effect.Walk(a.Rules, func(n *effect.Node) {
			sacrifices = sacrifices || n.Op == effect.KnockOut && n.Subject.Subject.Has(effect.Self)
		})
		return sacrifices
	})
}

// install files a card's rules where the game looks for them.
func (l *linker) install(d *Def, rules []*Rule) {
	for _, r := range rules {
		switch {
		case r.Op == effect.Activated:
			d.Use, l.UsedFrom[r.N] = r, l.UsedFrom[r.N].Or(d.Copies)
		case r.Op == effect.Provides && r.Subject == nil:
			d.Provides = append(d.Provides, r)
		case r.Op == effect.OnlyOn:
			d.OnlyOn, l.Restricted = r.Filter, l.Restricted.Or(d.Copies)
		case r.Op == effect.OnlyOver:
			d.OnlyOver, l.Successors = r.Filter, l.Successors.Or(d.Copies)
		case r.Op == effect.CanStart:
			l.Openers = l.Openers.Or(d.Copies)
			if r.N == effect.AlsoOnBench {
				l.BenchOpeners = l.BenchOpeners.Or(d.Copies)
			}
		case r.Op == effect.CannotBePlayed:
			l.Unplayable = l.Unplayable.Or(d.Copies)
		case r.Op == effect.CannotReturn && r.Subject == nil:
			l.Grounded = l.Grounded.Or(d.Copies)
		default:
			r.Shieldable = d.Class == effect.Stadium && l.uses(effect.PreventStadiumEffects) && affectsPokemon(r.Op)
			hook := l.Hook(r.Op)
			hook.Sources, hook.Rules = hook.Sources.Or(d.Copies), append(hook.Rules, r)
			hook.About = hook.About.Or(r.About)
			if !r.OwnOnly {
				hook.Others = hook.Others.Or(d.Copies)
			}
			if r.Op == effect.Survives {
				// The owner picks which rule saves a Pokémon, and loses nothing by first trying those that cost no card.
				free := slices.DeleteFunc(slices.Clone(hook.Rules), func(r *Rule) bool { return r.IsSpent })
				hook.Rules = slices.Concat(free, slices.DeleteFunc(hook.Rules, func(r *Rule) bool { return !r.IsSpent }))
			}
			d.Rules = append(d.Rules, r)
		}
	}
}

// affectsPokemon reports whether a rule about a Pokémon is itself an effect on it. A trigger
// is one only where it acts, and Prizes are a matter for the player.
func affectsPokemon(op effect.Op) bool {
	prizes := op >= effect.GivesMorePrizes && op <= effect.GivesNoPrizes
	return !op.IsTrigger() && !prizes && op != effect.PreventStadiumEffects
}

// lasting links the rules of a span, and finds the Pokémon that each sticks to.
func (l *linker) lasting(from []*effect.Node) []*Rule {
	rules := l.rules(from, Rule{}, "")
	for _, r := range rules {
		r.Anchored = slices.ContainsFunc(r.Conds, func(cond *Node) bool {
			return cond.Op == effect.Is && cond.Source.Subject.Has(effect.Self) && cond.Source.Filter.Has(effect.Active)
		})
		about := r.Subject
		if r.Op == effect.NoAbilities {
			about = r.Filter
		}
		if about != nil {
			if slices.ContainsFunc(flatten(about.Source), isParticular) {
				r.Sticks = about
			}
			continue
		}
		// A trigger at the end of a turn is about the Pokémon that its body names.
		effect.Walk(r.Source.Body, func(n *effect.Node) {
			if r.Sticks == nil && isParticular(n) && n.Op != effect.It {
				r.Sticks, _ = l.set(n, false)
			}
		})
	}
	return rules
}

func isParticular(term *effect.Node) bool {
	switch term.Op {
	case effect.Self, effect.Remembered, effect.It, effect.Attacker:
		return true
	}
	return term.Op == effect.Active && term.N == effect.Opponent
}

// mostHPLost returns a bound on what rules can take off one Pokémon's HP.
func (l *linker) mostHPLost() (most int) {
	for _, r := range l.Rules {
		if r.Op != effect.ExtraHP {
			continue
		}
		switch n := r.Amount; {
		case n.Op == effect.Literal && n.N >= 0, n.Op == effect.Product && n.Amount.Op == effect.Literal && n.Amount.N >= 0 && n.Second.Op == effect.Count:
		case n.Op == effect.Literal && r.Sources.Meets(l.Stadiums):
			most -= n.N
		default:
			return math.MaxInt
		}
	}
	return most
}

// sortRules finds the families of rules that a game asks about before each move.
func (l *linker) sortRules() {
	price := []effect.Op{effect.Provides, effect.AttacksFor, effect.AttacksForLess, effect.AttacksForMore, effect.AttacksForAnyLess}
	attack := []effect.Op{effect.BorrowsAttacks, effect.RecallsAttacks, effect.CannotAttack, effect.CannotUse}
	retreat := []effect.Op{effect.CannotRetreat, effect.RetreatsFree, effect.RetreatsForMore, effect.RetreatsForLess}
	l.PriceRules, l.AttackRules, l.RetreatRules = l.family(price...), l.family(attack...), l.family(retreat...)
	l.ActiveRules = l.family(slices.Concat(price, attack, retreat)...)
	l.MostHPLost = l.mostHPLost()
	l.EvolutionRules = l.family(effect.EvolvesInto, effect.CannotEvolve)
	l.HasteRules = l.family(effect.EvolvesAtOnce, effect.EvolvesWhenNew)
	l.HandRules = l.family(effect.CannotPlay, effect.BenchHolds)
	if l.BenchAttackers.Any() {
		// With one in play, the Active Pokémon's Energy no longer settles the turn's attacks.
		l.ActiveRules.Sources = l.ActiveRules.Sources.Or(l.BenchAttackers)
		l.ActiveRules.Bits |= 1 << (effect.BenchAllowed & 63)
	}
}

func (l *linker) family(ops ...effect.Op) (f Family) {
	for _, op := range ops {
		if l.Uses[op-effect.FirstRule] {
			f.Bits |= 1 << (op & 63)
		}
		for _, r := range l.Hook(op).Rules {
			switch {
			case onlyFrees(r):
			case r.OwnOnly:
				f.OwnSources = f.OwnSources.Or(r.Sources)
			default:
				f.Sources = f.Sources.Or(r.Sources)
			}
		}
	}
	return f
}
