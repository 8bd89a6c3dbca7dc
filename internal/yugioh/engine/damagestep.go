package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

func (d *Duel) battling() Set { return Only[d.Attacker].Or(Only[d.Defender]) }

// battleStands reports whether both sides of the battle are still there.
func (d *Duel) battleStands() bool {
	return !d.Stopped && d.Attacker != NoCard && (d.Direct || d.Defender != NoCard)
}

// damageStep is 1. the start of the Damage Step.
func (d *Duel) damageStep() {
	d.Timing = beforeDamage
	d.advance()
	d.raise(script.StartsDamageStep, d.battling())
	d.respondBefore((*Duel).beforeCalculation)
}

// beforeCalculation is 2. The target is turned face-up, and its effect waits.
func (d *Duel) beforeCalculation() {
	if !d.battleStands() {
		d.endDamageStep()
		return
	}
	d.advance()
	if d.FaceDown.holds(d.Defender) {
		d.flipped = d.turnUp(Only[d.Defender])
	}
	d.raise(script.BeforeCalculation, d.battling())
	d.respondBefore((*Duel).duringCalculation)
}

// duringCalculation is 3. Damage calculation has one chain.
func (d *Duel) duringCalculation() {
	d.Timing = inCalculation
	d.then((*Duel).calculate)
	if !d.battleStands() {
		return
	}
	d.raise(script.EntersCalculation, d.battling())
	if d.triggers > 0 || d.Fast.Meets(d.M.inDamageStep) {
		d.recent = 1 << script.DamageCalculation
		d.then((*Duel).chainInCalculation)
		d.chainTriggers()
	}
}

func (d *Duel) chainInCalculation() {
	if d.Links > 0 {
		d.finishChain()
	} else {
		d.oneChain()
	}
}

// calculate deals the battle damage, and dooms the losers.
func (d *Duel) calculate() {
	d.advance()
	if d.battleStands() {
		d.fight()
	}
	d.Timing = afterDamage
	d.attackerBoost, d.defenderBoost, d.defenseBoost = 0, 0, 0
	if d.M.finerDamageStep && (d.triggers > 0 || d.recent != 0) {
		d.then((*Duel).afterDamageEffects)
		d.respond()
		return
	}
	d.afterCalculation()
}

func (d *Duel) afterDamageEffects() {
	d.advance()
	d.afterCalculation()
}

// afterCalculation is 4. Flip Effects, and those of having battled.
func (d *Duel) afterCalculation() {
	if d.fought {
		d.raise(script.Battled, d.battling())
	}
	d.raise(script.Flipped, d.flipped.And(d.Live))
	// What destroys itself on being turned up has waited until now.
	d.unsettled = d.unsettled || d.flipped.Any()
	d.respondBefore((*Duel).endDamageStep)
}

// endDamageStep is 5. The destroyed leave the field.
func (d *Duel) endDamageStep() {
	d.Timing = afterDamage
	d.advance()
	if d.Doomed.Any() {
		d.bury()
	}
	d.raise(script.DestroysByBattle, d.victors.And(d.battling()))
	d.raise(script.EndsDamageStep, d.battling())
	d.then((*Duel).leaveDamageStep)
	d.respond()
}

func (d *Duel) bury() {
	d.sayCards("{c} destroyed by battle", d.Player, d.Doomed)
	d.slain = d.Doomed
	d.move(d.Doomed, Graveyard, byBattle)
}

func (d *Duel) leaveDamageStep() {
	for s := d.battling(); s.Any(); s = s.Rest() {
		if state := &d.Cards[s.First()]; state.spent != 0 {
			state.spent &^= d.limitBits(s.First(), script.PerBattle)
		}
	}
	d.Timing = AnyTiming
}

// margin returns by how much the attacker outdoes its target.
func (d *Duel) margin() int {
	switch atk := d.ATK(d.Attacker); {
	case d.Direct:
		return atk
	case d.Defense.holds(d.Defender):
		return atk - d.DEF(d.Defender)
	default:
		return atk - d.ATK(d.Defender)
	}
}

// battleDamage returns who would take damage from a battle won by a margin, how much, and from which monster.
// Damage that is turned back is from no monster.
func (d *Duel) battleDamage(margin int) (victim rules.Seat, amount int, from Card) {
	victim, amount, from = d.Player.Other(), margin, d.Attacker
	own := d.Defender
	if margin < 0 {
		victim, amount, from, own = d.Player, -margin, d.Defender, d.Attacker
	} else if d.Defense.holds(own) && !d.Having(script.Pierces).Has(from) {
		amount = 0
	}
	other := from
	if d.Is(victim, script.ReflectsBattleDamage) && (!d.M.sparedBeforeReflection || !d.isSpared(victim, own, other)) {
		victim, own, other, from = victim.Other(), other, own, NoCard
	}
	if d.isSpared(victim, own, other) {
		amount = 0
	}
	return victim, amount, from
}

// isSpared reports whether a player takes no damage from a battle between their own monster and another.
func (d *Duel) isSpared(p rules.Seat, own, other Card) bool {
	return d.Is(p, script.TakesNoBattleDamage) || d.Having(script.SparesYou).Has(own) || d.Having(script.SparesThem).Has(other)
}

func (d *Duel) fight() {
	a, t, margin := d.Attacker, d.Defender, d.margin()
	var beaten Set
	switch {
	case d.Direct:
	case margin > 0:
		beaten = Only[t]
	case d.Defense.holds(t):
	case margin < 0:
		beaten = Only[a]
	case d.M.zeroesClash || d.ATK(a) > 0:
		beaten = d.battling()
	}
	if victim, amount, from := d.battleDamage(margin); d.damage(victim, amount) > 0 {
		d.raise(script.InflictsBattleDamage, Only[from])
		d.announce(script.BattleDamage)
	}
	d.checkLosses()
	banishers := d.Having(script.BanishesVictims)
	if beaten.Any() {
		d.slainATK = int32(d.ATK(beaten.First()))
		d.doom(beaten)
	}
	for _, pair := range [2][2]Card{{a, t}, {t, a}} {
		c, other := pair[0], pair[1]
		if c == NoCard {
			continue
		}
		d.mark(c, script.Fought)
		if !d.Doomed.holds(other) {
			continue
		}
		d.mark(c, script.Victorious)
		d.victors.Add(c)
		if banishers.Has(c) {
			d.Cards[other].Marks |= script.BanishedOnLeaving
		}
	}
	d.victors, d.fought = d.victors.Not(d.Doomed), true
}

// doom marks the beaten monsters that nothing saves. They stay until the end of the Damage Step.
func (d *Duel) doom(beaten Set) {
	beaten = beaten.Not(d.Having(script.SurvivesBattle))
	var instead Set
	for s := beaten; s.Any(); s = s.Rest() {
		switch c := s.First(); {
		case d.Is(d.Cards[c].Side, script.KeepsMonstersInBattle), d.spendsGuard(c):
			beaten.Remove(c)
		case d.Having(script.LosesEquipmentInstead).Has(c) && d.Equipment(c).Any():
			beaten.Remove(c)
			instead = instead.Or(d.Equipment(c))
		}
	}
	// A doomed card's continuous effects end, but it leaves as they said that it would.
	for s := beaten.And(d.Having(script.LeavesByBanishing)); s.Any(); s = s.Rest() {
		d.Cards[s.First()].Marks |= script.BanishedOnLeaving
	}
	d.Doomed = beaten
	if instead.Any() {
		d.sayCards("{c} destroyed instead", d.Player, instead)
		d.move(instead, Graveyard, destroyed)
	}
}

// spendsGuard reports whether a monster is saved by an effect that saves one a turn.
func (d *Duel) spendsGuard(c Card) bool {
	if !d.given.Has(script.SurvivesFirstBattle) {
		return false
	}
	for s := d.Sources(script.SurvivesFirstBattle); s.Any(); s = s.Rest() {
		guard := s.First()
		if d.Cards[guard].Marks&script.Tired == 0 && d.grantedBy(Only[guard], script.SurvivesFirstBattle).Has(c) {
			d.mark(guard, script.Tired|script.Worn)
			return true
		}
	}
	return false
}
