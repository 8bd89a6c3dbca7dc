package pokemon

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// locks is which cards' rules are switched off. It is worked out again whenever the board changes.
type locks struct {
	// muted cards have no Abilities, and nullified ones no effect.
	muted, nullified Cards
	// lockers holds the Pokémon whose own locking Ability works. Of two that
	// would lock each other, the one that worked first goes on working.
	lockers Cards
}

func (g *Game) switchedOff(r *link.Rule) Cards {
	if r.InAbility {
		return g.locks.muted
	}
	return g.locks.nullified
}

func (g *Game) relock() {
	if g.p.Locks {
		g.findLocks()
	}
}

// recheckLocks is relock after a change that leaves the same Pokémon and Stadium in play.
func (g *Game) recheckLocks() {
	if !g.p.SteadyLocks {
		g.findLocks()
	}
}

var lockOps = [...]effect.Op{effect.NoAbilities, effect.NoSacrificeAbilities}

// findLocks is resolveLocks, with a shortcut for locks that cannot stop each other.
func (g *Game) findLocks() {
	sources := g.live.And(g.p.Lockers)
	if g.tape != nil || g.lastings.ops&link.LockBits != 0 || sources.Minus(g.p.Muters).Any() {
		g.resolveLocks()
		return
	}
	g.locks = locks{}
	var muted, lockers Cards
	for ; sources.Any(); sources = sources.Rest() {
		c := sources.First()
		d := g.def(c)
		r := d.Rules[0]
		locked := d.Mutes.And(g.zone[r.Filter.Zone]).Minus(g.zone[link.Deck]).Minus(g.zone[link.Prizes])
		if locked.Any() && g.conditionsHold(r, scopeOf(c)) {
			muted, lockers = muted.Or(locked), lockers.With(c)
		}
	}
	g.locks.muted, g.locks.lockers = muted.Minus(g.zone[link.Beneath]), lockers.Minus(g.p.Stadiums)
}

func (g *Game) resolveLocks() {
	before := g.locks
	g.locks = locks{}
	for s := g.concerned(effect.NoEffect, g.zone[link.Attached]); s.Any(); s = s.Rest() {
		if g.holds(effect.NoEffect, s.First(), NoCard) {
			g.locks.nullified = g.locks.nullified.With(s.First())
		}
	}
	// Locks by attacks and Trainers hold whatever other locks there are.
	var muted Cards
	for i := range g.lastings.n {
		l := &g.lastings.list[i]
		if r := g.p.Rules[l.rule]; l.from <= g.number && slices.Contains(lockOps[:], r.Op) {
			if l.target != NoCard {
				muted = muted.With(l.target)
			} else {
				// A shield that comes after the lock does not lift it.
				locked := g.lockedBy(r, scope{l.me, l.source, NoCard, asking})
				muted = muted.Or(locked.And(before.muted)).Or(g.unshielded(locked, g.shieldAgainst(l), l.source))
			}
		}
	}
	sources := g.live.And(g.p.LockSources)
	for s := sources.Minus(g.locks.nullified); s.Any(); s = s.Rest() {
		muted = muted.Or(g.lockedByCard(s.First(), false))
	}
	// Then come the locking Abilities that no earlier one stops.
	var working Cards
	stopped := muted
	for _, s := range [2]Cards{sources.And(before.lockers), sources.Minus(before.lockers)} {
		for ; s.Any(); s = s.Rest() {
			if c := s.First(); !stopped.Has(c) {
				if targets := g.lockedByCard(c, true); targets.Any() {
					working, stopped = working.With(c), stopped.Or(targets.Without(c))
				}
			}
		}
	}
	g.locks.lockers = working.Minus(stopped)
	for s := g.locks.lockers; s.Any(); s = s.Rest() {
		muted = muted.Or(g.lockedByCard(s.First(), true).Without(s.First()))
	}
	// An Ability that shields from the Stadium was taken to work, but may now be muted.
	if stadium := sources.And(g.zone[link.Stadium]); stadium.Any() && g.hooked(effect.PreventStadiumEffects) {
		g.locks.muted = muted
		muted = muted.Or(g.lockedByCard(stadium.First(), false))
	}
	// The card under a BREAK card is muted along with it.
	g.locks.muted = muted.Minus(g.zone[link.Beneath])
	if g.live.Meets(g.zone[link.Beneath]) {
		g.locks.muted = g.printedAttackers(g.locks.muted)
	}
}

// lockedByCard returns the cards muted by a card's Abilities, or by its other rules.
func (g *Game) lockedByCard(source Card, byAbility bool) Cards {
	var locked Cards
	for _, r := range g.def(source).Rules {
		if r.InAbility != byAbility || !slices.Contains(lockOps[:], r.Op) {
			continue
		}
		if !g.p.Stadiums.Has(source) {
			locked = locked.Or(g.lockedBy(r, scopeOf(source)))
			continue
		}
		for s := range rules.Seat(2) {
			locked = locked.Or(g.lockedBy(r, scope{s, source, NoCard, asking}).Of(s))
		}
		locked = g.excluding(effect.PreventStadiumEffects, locked, NoCard)
	}
	if byAbility {
		return g.unshielded(locked, effect.PreventAbilityEffects, source)
	}
	return locked
}

// unshielded leaves out the Pokémon in play that a kind of shield protects from a card's lock.
func (g *Game) unshielded(locked Cards, shield effect.Op, source Card) Cards {
	inPlay := g.zone[link.InPlay]
	return locked.Minus(inPlay).Or(g.excluding(shield, locked.And(inPlay), source))
}

// shieldAgainst returns the kind of rule that protects a Pokémon from a lasting effect.
func (g *Game) shieldAgainst(l *lasting) effect.Op {
	switch {
	case l.byAttack:
		return effect.PreventAttackEffects
	case g.p.Pokemon.Has(l.source):
		return effect.PreventAbilityEffects
	}
	return effect.PreventTrainerEffects
}

func (g *Game) lockedBy(r *link.Rule, sc scope) Cards {
	if !g.conditionsHold(r, sc) {
		return Cards{}
	}
	g.ran(r.Node)
	return g.within(r.Filter, r.Lockable.Minus(g.zone[link.Deck]).Minus(g.zone[link.Prizes]), sc)
}
