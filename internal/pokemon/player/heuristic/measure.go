package heuristic

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// changes is what the survey has to work out again.
type changes struct {
	shifts
	// attackers holds the Pokémon whose attacks may come to something else, and targets those on which an attack may.
	attackers, targets cards
	// turned is set if the last survey was from the other seat, and guarded if rules may have changed what a snipe does.
	turned, guarded bool
}

// measure asks the game again for whatever it has said of a Pokémon on grounds that have shifted.
func (h *Player) measure(c *changes) {
	was := &h.evidence
	if was.study != h.Study {
		*was, h.affected = evidence{study: h.Study, stage: stage{Me: h.foe}}, affected{}
	}
	h.findShifts(&c.shifts)
	pokemon, were, now := was.pokemon, &h.affected, &h.affected
	if c.meets(byRules|byCards) && (c.meets(byRules) || was.live.Any()) || c.entered == pokemon {
		h.wereAffected, were = h.affected, &h.wereAffected
		h.findAffected()
	}
	c.turned, c.attackers, c.targets = was.Me != h.Me, c.rebuilt, c.entered

	for s := c.entered; s.Any(); s = s.Rest() {
		u, k := h.unit(s.First()), h.kind(s.First())
		u.kind, u.target = k, k.asTarget
		u.card = s.First()
	}
	for s := c.rebuilt; s.Any(); s = s.Rest() {
		u := h.unit(s.First())
		h.findNeeds(u)
		h.measureBoost(u)
		u.foreseen = 0
	}
	kept := pokemon.Minus(c.rebuilt)
	if repriced := now.unsure(pricing, were, c.grounds); repriced.Meets(pokemon.Or(h.Attached)) {
		c.grounds |= byProvision
		for s := kept; s.Any(); s = s.Rest() {
			if u := h.unit(s.First()); u.whole.Meets(link.OwnOf(&repriced, u.card.Seat())) {
				before := u.needs
				h.findNeeds(u)
				c.noteAttacker(u, u.needs != before)
			}
		}
	}
	for s := now.unsure(boosting, were, c.grounds).Or(differing(now.cards[dealing], were.cards[dealing])).And(kept); s.Any(); s = s.Rest() {
		if u := h.unit(s.First()); h.measureBoost(u) {
			u.foreseen = 0
			c.noteAttacker(u, true)
		}
	}
	for s := h.counted.And(kept); s.Any(); s = s.Rest() {
		u := h.unit(s.First())
		c.noteAttacker(u, c.meets(u.attacksBy) && h.foreseeAgain(u) || c.meets(u.usableBy))
	}

	bodies := c.rebuilt.Or(c.hurt).Or(now.unsure(enduring, were, c.grounds)).Or(differing(now.cards[taking], were.cards[taking]))
	if h.Prizes != was.Prizes || h.Lone != was.Lone {
		bodies = pokemon
	}
	for s := bodies.And(pokemon); s.Any(); s = s.Rest() {
		if h.measureBody(h.unit(s.First())) {
			c.targets = c.targets.With(s.First())
		}
	}

	c.attackers = c.attackers.Or(now.unsure(barring, were, c.grounds).Of(h.Me))
	stopped := noCard
	if h.Status[h.Me&1]&stopping != 0 {
		stopped = h.Active[h.Me&1]
	}
	if stopped != h.stopped {
		c.attackers, h.stopped = c.attackers.With(stopped).With(h.stopped), stopped
	}
	if c.turned || h.UsedGX != was.UsedGX || (h.Turn == 1) != (was.Turn == 1) {
		c.attackers, c.targets = pokemon, pokemon
	}
	if c.meets(byRules | now.damageGrounds()) {
		// Only the game can say what becomes of these Pokémon's damage.
		c.attackers, c.targets = c.attackers.Or(now.cards[dealing]), c.targets.Or(now.cards[taking])
		c.guarded = h.active != nil && h.active.nearly.snipe|h.active.ready.snipe > 0
	}
	c.attackers, c.targets = c.attackers.And(pokemon), c.targets.And(pokemon)
	was.stage = h.stage
}

func (c *changes) noteAttacker(u *unit, changed bool) {
	if changed {
		c.attackers = c.attackers.With(u.card)
	}
}

// measureBody takes in a Pokémon's damage and HP, and reports whether anything of that has changed.
func (h *Player) measureBody(u *unit) bool {
	c, before, wounds := u.card, u.target, u.damage
	u.damage = h.view.Damage(c)
	hp := u.HP - u.damage
	if h.affected.cards[enduring].Has(c) {
		hp = h.view.HP(c)
	}
	u.hp, u.fall, u.modified = int16(hp), fells+verdict(bit(u.prizes > 1)), h.affected.cards[taking].Has(c)
	if u.prizes >= int(h.Prizes[c.Seat().Other()&1]) || h.Lone[c.Seat()] {
		u.fall = wins
	}
	u.health = uint8(code(grade(hp)).flag(u.damage > 0).flag(u.fall == wins))
	return u.target != before || u.damage != wounds
}

// measureBoost takes in the rules that a Pokémon's attacks are under, and reports whether they have changed.
func (h *Player) measureBoost(u *unit) bool {
	r, c := door.Open(h.view), u.card
	boost, twice, odd := int16(0), false, h.affected.cards[dealing].Has(c)
	if h.affected.cards[boosting].Has(c) {
		boost, twice = int16(r.Total(effect.DealsMore, c)-r.Total(effect.DealsLess, c)), r.Applies(effect.AttacksTwice, c, noCard)
	}
	changed := boost != u.boost || twice != u.twice || odd != u.odd
	u.boost, u.twice, u.odd = boost, twice, odd
	return changed
}

func (h *Player) retreatCost(u *unit) int {
	if h.affected.cards[slowing].Has(u.card) {
		return h.view.RetreatCost(u.card)
	}
	return u.Retreat
}

// ownBlow returns what one of a Pokémon's own attacks would do now.
func (h *Player) ownBlow(u *unit, attack int) *blow {
	b := &u.blows[attack]
	if u.foreseen>>attack&1 == 0 {
		u.foreseen |= 1 << attack
		h.blowOf(b, u, &u.plans[attack])
	}
	return b
}

// foreseeAgain reports whether any of the blows that have been asked for has changed.
func (h *Player) foreseeAgain(u *unit) (changed bool) {
	for i := range u.Attacks {
		if p := &u.plans[i]; p.varies && u.foreseen>>i&1 != 0 {
			before := u.blows[i]
			h.blowOf(&u.blows[i], u, p)
			changed = changed || u.blows[i] != before
		}
	}
	return changed
}
