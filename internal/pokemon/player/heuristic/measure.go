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
	// guarded is set if rules may have changed what the Active Pokémon's snipe does.
	guarded bool
	// now is who is affected by the rules in force, and were who was at the last survey.
	now, were *affected
}

func (c *changes) any() bool {
	return c.attackers.Or(c.targets).Any() || c.meets(byStage|byCards) || c.guarded
}

// unsure returns the cards for which the rules of a bearing may say something else than they did.
func (c *changes) unsure(b bearing) cards {
	if !c.meets(byRules | c.now.grounds[b] | c.now.grounds[shielding]) {
		return cards{}
	}
	return c.now.cards[b].Or(c.were.cards[b])
}

// crossed returns the cards that have come under a bearing, or out of it.
func (c *changes) crossed(b bearing) cards { return differing(c.now.cards[b], c.were.cards[b]) }

// measure asks the game again for whatever it has said of a Pokémon on grounds that have shifted.
func (h *Player) measure(c *changes) {
	if h.evidence.study != h.Study {
		// Nothing holds of another matchup: every Pokémon will seem to have entered play.
		h.evidence, h.affected = evidence{study: h.Study, stage: stage{Me: h.foe}}, h.always
	}
	h.findShifts(&c.shifts)
	c.now, c.were = &h.affected, &h.affected
	if c.meets(byRules) || c.meets(byCards) && h.evidence.live.Any() {
		h.wereAffected, c.were = h.affected, &h.wereAffected
		h.findAffected()
	}
	pokemon := h.evidence.pokemon
	h.measureRebuilt(c)
	h.measureKept(c, pokemon.Minus(c.rebuilt))
	h.measureBodies(c, pokemon)
	h.noteBarred(c, pokemon)
	if c.meets(byRules | c.now.damageGrounds()) {
		// Only the game can say what becomes of these Pokémon's damage.
		c.attackers, c.targets = c.attackers.Or(c.now.cards[dealing]), c.targets.Or(c.now.cards[taking])
		c.guarded = h.active != nil && h.active.nearly.snipe|h.active.ready.snipe > 0
	}
	if c.turned {
		c.attackers, c.targets = pokemon, pokemon
	}
	c.attackers, c.targets, h.evidence.stage = c.attackers.And(pokemon), c.targets.And(pokemon), h.stage
}

// measureRebuilt takes in the Pokémon that are new, or have other cards.
func (h *Player) measureRebuilt(c *changes) {
	c.attackers, c.targets = c.rebuilt, c.entered
	for s := c.rebuilt; s.Any(); s = s.Rest() {
		u := h.unit(s.First())
		if k := h.kind(s.First()); c.entered.Has(s.First()) {
			u.kind, u.target = k, k.asTarget
			u.card = s.First()
		}
		h.findNeeds(u)
		h.measureBoost(u)
		u.foreseen = 0
	}
}

// measureKept asks again about the attacks of the other Pokémon: what they lack, their boosts and their blows.
func (h *Player) measureKept(c *changes, kept cards) {
	if repriced := c.unsure(pricing); repriced.Meets(h.evidence.pokemon.Or(h.Attached)) {
		c.grounds |= byProvision
		for s := kept; s.Any(); s = s.Rest() {
			if u := h.unit(s.First()); u.whole.Meets(link.OwnOf(&repriced, u.card.Seat())) {
				before := u.needs
				h.findNeeds(u)
				c.noteAttacker(u, u.needs != before)
			}
		}
	}
	for s := c.unsure(boosting).Or(c.crossed(dealing)).And(kept); s.Any(); s = s.Rest() {
		if u := h.unit(s.First()); h.measureBoost(u) {
			u.foreseen, c.attackers = 0, c.attackers.With(u.card)
		}
	}
	for s := h.counted.And(kept); s.Any(); s = s.Rest() {
		u := h.unit(s.First())
		c.noteAttacker(u, c.meets(u.attacksBy) && h.foreseeAgain(u) || c.meets(u.usableBy))
	}
}

func (c *changes) noteAttacker(u *unit, changed bool) {
	if changed {
		c.attackers = c.attackers.With(u.card)
	}
}

// measureBodies takes in the Pokémon that may have other HP left, or whose fall may come to something else.
func (h *Player) measureBodies(c *changes, pokemon cards) {
	if h.Prizes == h.evidence.Prizes && h.Lone == h.evidence.Lone {
		pokemon = pokemon.And(c.rebuilt.Or(c.hurt).Or(c.unsure(enduring)).Or(c.crossed(taking)))
	}
	for s := pokemon; s.Any(); s = s.Rest() {
		if h.measureBody(h.unit(s.First())) {
			c.targets = c.targets.With(s.First())
		}
	}
}

// noteBarred finds the player's Pokémon that may have gained or lost the use of an attack.
func (h *Player) noteBarred(c *changes, pokemon cards) {
	barred, stopped := c.unsure(barring), noCard
	if h.Status[h.Me&1]&stopping != 0 {
		stopped = h.Active[h.Me&1]
	}
	if stopped != h.stopped {
		barred, h.stopped = barred.With(stopped).With(h.stopped), stopped
	}
	if was := &h.evidence; h.UsedGX != was.UsedGX || (h.Turn == 1) != (was.Turn == 1) {
		barred = pokemon
	}
	c.attackers = c.attackers.Or(barred.Of(h.Me))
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
