package player

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// strength is a monster's ATK, with what its own effects would add once it is face-up.
func (j *judge) strength(c engine.Card) int {
	d := j.Duel
	atk := d.ATK(c)
	if d.Live.Has(c) {
		return atk
	}
	f := d.Standing(c)
	for _, s := range d.M.Cards[c].Statics {
		if s.Trait == script.GainsATK && j.Holds(s.If, &f) {
			atk += j.Amount(s.Amount, &f)
		}
	}
	return atk
}

func (j *judge) hasTrait(c engine.Card, t script.Trait) bool {
	if j.Duel.Live.Has(c) {
		return j.Duel.Having(t).Has(c)
	}
	return j.Face(c) != nil && j.Duel.M.Facts[c].Traits.Has(t)
}

// barred reports whether a continuous effect would keep one of the player's monsters from attacking.
func (j *judge) barred(c engine.Card) bool {
	d := j.Duel
	if d.Is(j.Me, script.CannotDeclareAttack) {
		return true
	}
	for s := d.Sources(script.CannotAttack).Or(d.Sources(script.ForcedToDefend)).Not(engine.Only[c]); s.Any(); s = s.Rest() {
		for _, static := range d.M.Cards[s.First()].Statics {
			if (static.Trait == script.CannotAttack || static.Trait == script.ForcedToDefend) && d.M.Prints[static.Cards.ID].Has(c) &&
				(static.Cards.Side == script.Anyones || (static.Cards.Side == script.Yours) == (d.Cards[s.First()].Side == j.Me)) {
				return true
			}
		}
	}
	return false
}

// bestAttack prices the best attack that one of the player's monsters could make this turn, or 0.
func (j *judge) bestAttack(c engine.Card) (best int) {
	d := j.Duel
	spent := d.Cards[c].Marks&(script.Grounded|script.Bound) != 0
	if !j.hasBattleAhead() || spent || j.barred(c) {
		return 0
	}
	targets := d.At(engine.MonsterZone, j.them).Not(j.leaving).Not(engine.Only[c])
	if !targets.Any() || j.hasTrait(c, script.AttacksDirectly) {
		best = j.priceAttack(c, engine.NoCard) + j.finishing(c)*count(!targets.Any())
	}
	for ; targets.Any(); targets = targets.Rest() {
		best = max(best, j.priceAttack(c, targets.First()))
	}
	return max(best, 0)
}

func (j *judge) hasBattleAhead() bool {
	d := j.Duel
	return d.Player == j.Me && d.Turn > 1 && d.Phase <= engine.BattlePhase
}

// bestAttackWith prices the bare battle that a monster would choose with some ATK added.
func (j *judge) bestAttackWith(c engine.Card, boost int) (best int) {
	if !j.hasBattleAhead() {
		return 0
	}
	targets := j.Duel.At(engine.MonsterZone, j.them)
	if !targets.Any() {
		return j.battle(c, engine.NoCard, boost)
	}
	for ; targets.Any(); targets = targets.Rest() {
		best = max(best, j.battle(c, targets.First(), boost))
	}
	return best
}

// opening prices the direct attacks that follow if some monsters were the opponent's last. If they are taken, they join in.
func (j *judge) opening(gone engine.Set, taken bool) int {
	d := j.Duel
	theirs := d.At(engine.MonsterZone, j.them).Not(j.leaving)
	if !theirs.Any() || theirs.Not(gone).Any() || !j.hasBattleAhead() {
		return 0
	}
	attackers := d.ReadyToAttack(j.Me).Not(gone)
	if taken {
		attackers = attackers.Or(theirs.Not(d.FaceDown))
	}
	// A Set card may yet stop it.
	return min(j.damage(j.them, d.TotalPoints(script.ATK, attackers)+j.reinforcement())*openingTenths/10, mostForOpening)
}

// reinforcement is the ATK of the strongest monster that the player could still Normal Summon this turn without a Tribute.
func (j *judge) reinforcement() (atk int) {
	d := j.Duel
	if d.Side(j.Me).NormalSummoned || d.Phase > engine.MainPhase1 {
		return 0
	}
	for s := d.At(engine.Hand, j.Me).And(d.M.Monsters).Not(d.M.NeedProper); s.Any(); s = s.Rest() {
		if facts := &d.M.Facts[s.First()]; facts.Tributes == 0 {
			atk = max(atk, int(facts.ATK))
		}
	}
	return atk
}

// finishing is for a monster that could attack directly, if with it the player's monsters would be enough to win.
func (j *judge) finishing(c engine.Card) int {
	d := j.Duel
	others := d.TotalPoints(script.ATK, d.ReadyToAttack(j.Me).Not(engine.Only[c]))
	short := j.LifePoints(j.them) - others
	return finishingAttack * count(short > 0 && short <= j.strength(c))
}

// priceAttack prices an attack of the player's, with the effects that its monster would get from it.
func (j *judge) priceAttack(c, target engine.Card) int {
	price := j.battle(c, target, 0)
	if j.nested {
		return price
	}
	d := j.Duel
	if risk := d.At(engine.SpellZone, j.them).And(j.Hidden()).Count(); j.facingBurn() {
		// One of their Set cards may turn the attack back.
		price += j.damage(j.Me, min(j.strength(c), j.LifePoints(j.Me)-1)) * risk * reflected / 1000
	}
	price += j.aftermath(c) + j.aftermath(target)
	before := d.Battle
	d.Attacker, d.Defender, d.Direct, j.nested = c, target, target == engine.NoCard, true
	for _, e := range d.M.Cards[c].Effects {
		f := j.frameFor(c, e)
		switch {
		case e.When.Has(script.InflictsBattleDamage) && target == engine.NoCard:
			price += j.appraise(f, 0) / 2
		case e.When.Has(script.DamageCalculation), e.When.Has(script.EntersCalculation) && j.Holds(e.If, &f):
			price += max(j.appraise(f, 0), 0)
		case e.When&(1<<script.StartsDamageStep|1<<script.Battled) != 0 && e.Kind == script.Trigger &&
			!e.Subject.Is.Has(script.Doomed) && j.Holds(e.If, &f):
			price = max(price, j.appraise(f, 0)+min(price, 0)/4)
		}
	}
	d.Battle, j.nested = before, false
	return price
}

// aftermath prices what a monster does at the end of a Battle Phase in which it has battled.
func (j *judge) aftermath(c engine.Card) (price int) {
	if j.nested || !j.Duel.M.Watches[script.BattlePhaseEnds].Has(c) || j.Face(c) == nil || j.Duel.Cards[c].Marks&script.Fought != 0 {
		return 0
	}
	for _, e := range j.Duel.M.Cards[c].Effects {
		if e.Kind == script.Trigger && e.When.Has(script.BattlePhaseEnds) {
			j.nested = true
			gain := j.appraise(j.frameFor(c, e), 0)
			j.nested = false
			price += gain * count(!e.Optional || gain*j.sign(c) > 0)
		}
	}
	return price
}

// battle prices the outcome of an attack by either player, with some ATK added to the player's own monster.
func (j *judge) battle(attacker, target engine.Card, boost int) int {
	d := j.Duel
	p := d.Cards[attacker].Side
	mine := count(p == j.Me)
	atk := j.strength(attacker) + boost*mine
	hurts := func(own, other engine.Card, amount int) int {
		side := p
		if own != attacker {
			side = p.Other()
		}
		if own != engine.NoCard && j.hasTrait(own, script.SparesYou) || other != engine.NoCard && j.hasTrait(other, script.SparesThem) ||
			d.Is(side, script.TakesNoBattleDamage) {
			return 0
		}
		return j.damage(side, amount)
	}
	dies := func(c engine.Card) int {
		if j.hasTrait(c, script.SurvivesBattle) || d.Is(d.Cards[c].Side, script.KeepsMonstersInBattle) {
			return 0
		}
		if j.Face(c) != nil && j.m.recruiters.Has(c) {
			return -j.sign(c) * j.worth(c) * recruiterTenths / 10
		}
		return -j.sign(c) * j.loss(c)
	}
	switch {
	case target == engine.NoCard:
		return hurts(engine.NoCard, attacker, atk)
	case j.Face(target) == nil:
		odds, excess := j.blindOdds(atk)
		return odds*dies(target)/certain + hurts(attacker, engine.NoCard, excess) - blindAttack
	case d.Defense.Has(target):
		margin := atk - d.DEF(target)
		if margin <= 0 {
			return hurts(attacker, target, -margin) - mine
		}
		return dies(target) + hurts(target, attacker, margin*count(j.hasTrait(attacker, script.Pierces)))
	}
	margin := atk - d.ATK(target) - boost*(1-mine)
	return dies(target)*count(margin >= 0 && atk > 0) + dies(attacker)*count(margin <= 0) +
		hurts(target, attacker, margin) + hurts(attacker, target, -margin)
}

// blindOdds returns how likely some ATK is to beat a Set monster of the opponent's, and the damage to expect from attacking it.
// It is taken to be one of the defenders of their list that have not been seen, or else any monster.
func (j *judge) blindOdds(atk int) (odds, damage int) {
	d := j.Duel
	odds = min(certain*atk/(2*typicalDEF), 95)
	damage = (certain - odds) * max(2*typicalDEF-atk, 0) / (2 * certain)
	pool := j.m.defenders.And(j.Hidden()).And(d.M.Start.Of[j.them&1])
	for s := pool; s.Any(); s = s.Rest() {
		def := int(d.M.Facts[s.First()].DEF)
		odds += certain * count(atk > def)
		damage += max(def-atk, 0)
	}
	n := 1 + pool.Count()
	return odds / n, damage / n
}

// exposure is what it may cost to leave a monster in Attack Position.
func (j *judge) exposure(c engine.Card) int {
	d := j.Duel
	if j.hasTrait(c, script.SurvivesBattle) && j.hasTrait(c, script.SparesYou) || d.Is(j.them, script.CannotDeclareAttack) {
		return 0
	}
	strongest := 0
	held := d.Having(script.CannotAttack).Or(d.Having(script.CannotBeginAttack)).Or(d.Having(script.ForcedToDefend))
	for s := d.At(engine.MonsterZone, j.them).And(d.Live).Not(held); s.Any(); s = s.Rest() {
		strongest = max(strongest, d.ATK(s.First()))
	}
	// A Spirit is back in the hand by then.
	if d.M.Watches[script.EndPhase].Has(c) && d.M.NoSpecial.Has(c) {
		return 100*count(strongest > j.strength(c)) + leftOpen*count(!d.At(engine.MonsterZone, j.Me).Not(engine.Only[c]).Any())
	}
	short := strongest - j.strength(c)
	return (leftExposed - j.damage(j.Me, min(short, j.LifePoints(j.Me)-1))) * count(short > 0)
}

// inDanger reports whether the opponent's monsters have an open field and the ATK to matter.
func (j *judge) inDanger() bool {
	d := j.Duel
	return !d.At(engine.MonsterZone, j.Me).Any() && 2*d.TotalPoints(script.ATK, d.At(engine.MonsterZone, j.them).And(d.Live)) >= j.LifePoints(j.Me)
}

// underAttack reports whether an attack of the opponent's is still going to happen.
func (j *judge) underAttack() bool {
	d := j.Duel
	if d.Player == j.Me || d.Attacker == engine.NoCard || d.Stopped || d.Timing != engine.AnyTiming || j.leaving.Has(d.Attacker) {
		return false
	}
	for i := range d.Chain[:d.Links] {
		if link := &d.Chain[i]; link.Player == j.Me && link != j.own && defends(link.Effect) {
			return false
		}
	}
	return d.Direct || d.Defender != engine.NoCard
}

// defends reports whether an effect stops an attack or its harm.
func defends(e *script.Effect) bool {
	for i := range e.Steps {
		switch s := &e.Steps[i]; s.Op {
		case script.NegateAttack, script.EndBattlePhase, script.FlipDown:
			return true
		case script.MakeTokens:
			return s.Actor == script.You
		case script.Impose:
			return s.Traits.Has(script.TakesNoBattleDamage) || s.Traits.Has(script.CannotDeclareAttack)
		default:
		}
	}
	return false
}

// threat is what stopping the opponent's present attack is worth.
func (j *judge) threat() int {
	if !j.underAttack() {
		return 0
	}
	return max(-j.battle(j.Duel.Attacker, j.Duel.Defender, 0)-j.aftermath(j.Duel.Attacker), 0)
}

// laterThreat is what stopping the attacks that they have yet to declare this turn is worth.
func (j *judge) laterThreat() int {
	d := j.Duel
	if d.Player == j.Me || d.Phase != engine.BattlePhase || d.Is(j.Me, script.TakesNoBattleDamage) || d.Attacker != engine.NoCard && !j.underAttack() {
		return 0
	}
	for i := range d.Chain[:d.Links] {
		if link := &d.Chain[i]; link.Player == j.Me && len(link.Effect.Steps) > 0 && link.Effect.Steps[0].Op == script.Impose {
			return 0
		}
	}
	ready := d.ReadyToAttack(j.them)
	total := d.TotalPoints(script.ATK, ready)
	price := 0
	for s := ready; s.Any(); s = s.Rest() {
		price -= j.aftermath(s.First())
	}
	if d.At(engine.MonsterZone, j.Me).Any() {
		total = min(total, j.LifePoints(j.Me)-1)
	}
	return price - j.damage(j.Me, total)
}
