package link

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/rules"
)

// sortLocks finds the cards that switch rules off, and those of them that a game need not weigh against each other.
func (l *linker) sortLocks() {
	l.Locks = l.uses(effect.NoAbilities, effect.NoSacrificeAbilities, effect.NoEffect)
	l.LockSources = l.Hook(effect.NoAbilities).Sources.Or(l.Hook(effect.NoSacrificeAbilities).Sources).Or(l.Hook(effect.NoEffect).Sources)
	l.Lockers = l.Where(canLock)
	for _, d := range l.Kinds {
		d.Mutes = l.mutes(d)
	}
	l.Muters = l.Where(func(d *Def) bool { return d.Mutes.Any() })
	lasts := slices.ContainsFunc(l.Rules, func(r *Rule) bool { return !r.Sources.Any() && LockBits>>(r.Op&63)&uint64(1) != 0 })
	l.SteadyLocks = !lasts && !l.Lockers.Minus(l.Where(isSteady)).Any()
}

// canLock reports whether a card has a lock that some card of the matchup can fall under.
func canLock(d *Def) bool {
	return slices.ContainsFunc(d.Rules, func(r *Rule) bool {
		return r.Op == effect.NoEffect || r.Lockable.Any() && r.Lockable.Meets(r.Filter.Mask[rules.A].Or(r.Filter.Mask[rules.B]))
	})
}

// isSteady reports whether a card's lock goes only by which Pokémon are in play.
func isSteady(d *Def) bool {
	return d.Mutes.Any() && d.Rules[0].Conds == nil && d.Rules[0].Filter.Zone == InPlay
}

// mutes returns a Def's Mutes.
func (l *linker) mutes(d *Def) Cards {
	if len(d.Rules) != 1 || d.Rules[0].Op != effect.NoAbilities || l.Breaks.Any() {
		return Cards{}
	}
	r := d.Rules[0]
	mask := r.Filter.Mask
	byStadium := d.Class == effect.Stadium && !r.Shieldable && r.Conds == nil
	byAbility := r.InAbility && mask[rules.A] == mask[rules.B] && !l.uses(effect.PreventAbilityEffects)
	muted := mask[rules.A].Of(rules.A).Or(mask[rules.B].Of(rules.B)).And(r.Lockable)
	if !byStadium && !byAbility || r.Filter.Tests != nil || muted.Meets(l.Lockers) {
		return Cards{}
	}
	return muted
}
