package player

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// What it is worth to bring a monster out, and in which position.

const normalArrival = 1<<script.NormalSummoned | 1<<script.Summoned

func (j *judge) priceNormalSummon(choice engine.Choice) int {
	d, c := j.Duel, choice.Card
	facts := &d.M.Facts[c]
	if j.isPiece(c) || facts.ATK == 0 && j.m.fromHand.Has(c) {
		return -1
	}
	tributes, freely := d.M.TributesFor(choice), choice.Verb == engine.SummonFreely || choice.Verb == engine.SetFreely
	price := -j.cheapestLoss(d.Fodder(j.Me, c), int(tributes)) + j.body(c)*tributeSummonTenths/10*count(tributes > 0)
	if j.plan == burning && !freely {
		// A monster in play feeds the opponent's burn, and keeps out those that need an empty field.
		price -= feedsBurn*count(j.facingBurn() && !j.m.burns.Has(c)) + 500*count(d.At(engine.Hand, j.Me).Meets(j.m.summonedFreely))
	}
	if choice.Verb == engine.SetMonster || choice.Verb == engine.SetFreely {
		return price + j.priceFaceDown(c) - aCard/2*count(tributes > 0)
	}
	if freely && facts.Tributes > 1 && j.bestAttack(c) == 0 && !j.inDanger() {
		return -1
	}
	var events script.Events = normalArrival
	if tributes > 0 {
		if j.backfires(c, int(tributes)) {
			return -1
		}
		events |= 1 << script.TributeSummoned
	}
	price += j.arrival(c, events) + int(facts.ATK)/10 + j.bestAttack(c)*attackTenths/10 + j.tuningBonus(c)
	price += 900 * count(d.M.Watches[script.AddedToHand].Has(c))
	// It may be better kept for its effect from the hand, or Set for its flip.
	price -= flipForgone*count(j.m.reusable.Has(c)) + 400*count(j.m.fromHand.Has(c) && j.plan == fighting)
	return price - j.exposure(c) - overextension*count(j.overextended())
}

// backfires reports whether a monster's Tribute Summon would leave it the only card for its own effect to remove.
func (j *judge) backfires(c engine.Card, tributes int) bool {
	d := j.Duel
	for _, e := range d.M.Cards[c].Effects {
		if e.Optional || !e.When.Has(script.TributeSummoned) || len(e.Costs) == 0 || e.Costs[0].Op != script.Target || !removes(e.Steps[0].Op) {
			continue
		}
		aim, f := e.Costs[0].Cards, j.frameFor(c, e)
		fitsItself := aim.Zones&script.MonsterZone != 0 && aim.Side != script.Theirs && !aim.Backrow && d.M.Prints[aim.ID].Has(c)
		if targets := j.Match(aim, &f); fitsItself && targets.Count() <= tributes && !targets.Not(d.Fodder(j.Me, c)).Any() {
			return true
		}
	}
	return false
}

func (j *judge) priceFaceDown(c engine.Card) int {
	d := j.Duel
	def := d.M.Cards[c]
	if d.M.Flips.Has(c) && def.Does(script.RollOff) && j.facingBurn() || d.M.Gives[script.Collapses].Has(c) {
		return -aCard // a gamble that stops no attacker, or a monster that cannot defend
	}
	price := setMonster + int(d.M.Facts[c].DEF)/20 + loneDefender*count(!d.At(engine.MonsterZone, j.Me).Any())
	price += setToFlip*count(j.m.reusable.Has(c)) + setToLast*count(j.m.recruiters.Or(j.m.floaters).Or(d.M.Gives[script.SurvivesBattle]).Has(c))
	// A monster that works only face-up is kept for a better turn.
	if d.M.Feels[script.NormalSummoned].Or(d.M.Igniters).Or(d.M.Watches[script.EndPhase]).Or(j.m.fromHand).Not(j.m.reusable).Has(c) && !j.inDanger() {
		price -= setTooSoon
	}
	return price
}

// tuningBonus is for a monster with which, once it is out, the player could make a Synchro Summon.
func (j *judge) tuningBonus(c engine.Card) int {
	d := j.Duel
	pool := d.At(engine.MonsterZone, j.Me).And(d.Live).Or(engine.Only[c])
	for s := d.At(engine.ExtraDeck, j.Me); s.Any() && pool.Count() > 1; s = s.Not(d.M.Twins[s.First()]) {
		if d.M.Cards[s.First()].Tuner != nil && d.SynchroOptions(s.First(), pool, engine.Set{}).Has(c) {
			return aCard
		}
	}
	return 0
}

// priceProcedure discounts the materials of an Extra Deck monster: one strong monster outlives two weak ones.
func (j *judge) priceProcedure(choice engine.Choice) int {
	d, c := j.Duel, choice.Card
	cost := j.appraise(j.frameFor(c, d.M.Cards[c].Effects[choice.N]), 0)
	effect := j.arrival(c, 1<<script.Summoned|1<<script.SpecialSummoned|1<<script.ProperlySummoned)
	if d.M.Extras.Has(c) {
		return j.body(c) + effect + cost*6/10 + j.bestAttack(c)/4
	}
	return j.body(c) + effect + cost - idleSummon*count(effect == 0 && j.bestAttack(c) == 0)
}

// overextended reports whether another monster would mostly add to what one Trap could take.
func (j *judge) overextended() bool {
	d := j.Duel
	return d.At(engine.MonsterZone, j.Me).Not(d.M.Tokens).Count() > 1+d.At(engine.MonsterZone, j.them).Count() &&
		d.At(engine.SpellZone, j.them).Meets(d.FaceDown)
}

// cheapestLoss is what the player loses by giving up the n cards that they can best spare.
func (j *judge) cheapestLoss(cards engine.Set, n int) (total int) {
	for ; n > 0 && cards.Any(); n-- {
		found, least := engine.NoCard, 100*aWin
		for rest := cards; rest.Any(); rest = rest.Rest() {
			if loss := j.sign(rest.First()) * j.loss(rest.First()); loss < least {
				found, least = rest.First(), loss
			}
		}
		total += least
		cards.Remove(found)
	}
	return total
}

func (j *judge) priceFlipSummon(c engine.Card) int {
	effect := j.arrival(c, 1<<script.Flipped|1<<script.FlipSummoned)
	switch {
	case j.m.reusable.Has(c) && j.Duel.M.Igniters.Has(c):
		return effect + j.bestAttack(c) // it will turn itself down again
	case j.m.reusable.Has(c) && effect <= 0:
		return -1
	}
	return effect + j.bestAttack(c)*flipAttackTenths/10 - j.exposure(c)/2 - 50 + j.tuningBonus(c)/2
}

func (j *judge) pricePositionChange(c engine.Card) int {
	d := j.Duel
	turnsOut := d.M.Feels[script.TurnedToDefense].Has(c)
	switch attacks := j.bestAttack(c); {
	case d.Having(script.ForcedToDefend).Has(c), d.M.Gives[script.Collapses].Has(c):
		return -1
	case d.Defense.Has(c) && turnsOut:
		return aCard/4 - j.exposure(c)
	case d.Defense.Has(c):
		return attacks - j.exposure(c) - 50
	case turnsOut && d.At(engine.MonsterZone, j.them).Any():
		return j.arrival(c, 1<<script.TurnedToDefense)
	case attacks <= 0 && (j.exposure(c) > 0 || d.ATK(c) < defendsBelow):
		return priceDefend
	}
	return -1
}

func (j *judge) priceBattlePhase() int {
	for s := j.Duel.ReadyToAttack(j.Me); s.Any(); s = s.Rest() {
		if j.bestAttack(s.First()) > 0 {
			return priceBattle
		}
	}
	return -1
}

func (j *judge) prefersAttack(c engine.Card) bool {
	m := j.Duel.M
	switch {
	case m.Gives[script.Collapses].Or(m.Gives[script.HasATK]).Has(c):
		return true
	case m.Flips.Has(c) && m.Facts[c].DEF > m.Facts[c].ATK:
		return false
	}
	return j.bestAttack(c) > j.exposure(c) || j.exposure(c) == 0 && m.Facts[c].ATK >= 1000
}
