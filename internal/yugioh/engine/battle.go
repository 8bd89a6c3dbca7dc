package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Battle is the attack that is under way, if Attacker is a card.
type Battle struct {
	Attacker, Defender Card
	Direct, Stopped    bool

	attackers uint8 // that have attacked this turn
	// comings is the opponent's, when the target was chosen; again is whether the attack was a second in a row.
	comings uint8
	again   bool
	// fought is whether damage was calculated.
	fought               bool
	flipped, victors     Set
	slain, mutedInBattle Set
	slainATK             int32
	// The ATK that each has gained for this damage calculation only.
	attackerBoost, defenderBoost int32
	defenseBoost                 int32 // and the DEF that the defender has
}

var noBattle = Battle{Attacker: NoCard, Defender: NoCard}

func (d *Duel) battlePhase() {
	d.Side(d.Player).done |= 1 << script.CannotBattle
	if d.isQuiet() {
		d.recent = 0
		d.battleStep()
		return
	}
	d.then((*Duel).battleStep)
	d.respond() // the Start Step
}

func (d *Duel) battleStep() {
	p := d.Player
	if d.cutShort {
		d.phaseEffects(script.BattlePhaseEnds)
		return
	}
	if !d.mustAttack(p) {
		d.offer(Pass, NoCard, 0)
	}
	for s := d.ReadyToAttack(p); s.Any(); s = s.Rest() {
		d.offerTargets(p, s.First())
	}
	d.then((*Duel).takeBattleMove)
	d.ask(p, BattleMove)
}

func (d *Duel) takeBattleMove() {
	if d.answer.Verb == Attack {
		d.then((*Duel).endAttack)
		d.declareAttack(d.answer)
		return
	}
	if d.isUneventful(script.BattlePhaseEnds) {
		return
	}
	d.then((*Duel).leaveBattleStep)
	d.respond()
}

// leaveBattleStep goes on to the End Step, unless either player did something about it.
func (d *Duel) leaveBattleStep() {
	if d.chained {
		d.battleStep()
	} else {
		d.phaseEffects(script.BattlePhaseEnds)
	}
}

// ReadyToAttack returns the monsters with an attack left to declare.
func (d *Duel) ReadyToAttack(p rules.Seat) Set {
	ready := d.At(MonsterZone, p).Not(d.Defense)
	if !ready.Any() || d.Is(p, script.CannotDeclareAttack) {
		return Set{}
	}
	if d.Is(p, script.AttacksWithOne) {
		ready = d.marked(ready, script.Champion)
	}
	ready = ready.Not(d.Having(script.CannotAttack)).Not(d.Having(script.CannotBeginAttack))
	for s := ready.And(d.touched); s.Any(); s = s.Rest() {
		c := s.First()
		if d.Cards[c].Marks&(script.Grounded|script.Bound) != 0 || !d.hasAttackLeft(c) && !d.Having(script.AttacksAll).Has(c) {
			ready.Remove(c)
		}
	}
	return ready
}

func (d *Duel) hasAttackLeft(c Card) bool {
	state := &d.Cards[c]
	return state.attacks == 0 || state.Marks&script.AttacksAgain != 0 || state.attacks == 1 && d.Having(script.AttacksTwice).Has(c)
}

// mustBattle reports whether a player must have a Battle Phase.
func (d *Duel) mustBattle(p rules.Seat) bool {
	return d.mustAttack(p) || d.M.idleBattlePhases && d.Having(script.MustAttack).Meets(d.At(MonsterZone, p))
}

// mustAttack reports whether a monster that must attack is able to.
func (d *Duel) mustAttack(p rules.Seat) bool {
	if !d.given.Has(script.MustAttack) {
		return false
	}
	for s := d.ReadyToAttack(p).And(d.Having(script.MustAttack)); s.Any(); s = s.Rest() {
		if targets, direct := d.targetsOf(p, s.First()); direct || targets.Any() {
			return true
		}
	}
	return false
}

// targetsOf returns the monsters that a monster can attack, and whether it can attack directly.
func (d *Duel) targetsOf(p rules.Seat, c Card) (targets Set, direct bool) {
	targets = d.At(MonsterZone, p.Other())
	direct = !targets.Any() || d.Having(script.AttacksDirectly).Has(c)
	if !d.hasAttackLeft(c) {
		// It is going round their monsters, once each.
		direct = false
		for s := targets; s.Any(); s = s.Rest() {
			if d.Cards[s.First()].attackedBy&d.Cards[c].attackerBit != 0 {
				targets.Remove(s.First())
			}
		}
	}
	direct = direct && !d.Having(script.CannotAttackDirectly).Has(c) && !d.Is(p, script.NoDirectAttacks)
	return targets.Not(d.Having(script.CannotBeAttacked)), direct
}

func (d *Duel) offerTargets(p rules.Seat, c Card) {
	targets, direct := d.targetsOf(p, c)
	d.offerIf(direct, Attack, c, 0)
	if targets.Any() {
		d.offerCards(p, targets, Choice{Verb: Attack, Card: c})
	}
}

func (d *Duel) declareAttack(c Choice) {
	attacker := &d.Cards[c.Card]
	d.again = attacker.Marks&script.AttacksAgain != 0
	// A second attack in a row is lost once any attack is declared.
	for s := d.At(MonsterZone, d.Player).And(d.touched); s.Any(); s = s.Rest() {
		d.Cards[s.First()].Marks &^= script.AttacksAgain
	}
	if attacker.attackerBit == 0 {
		attacker.attackerBit = 1 << (d.attackers % 8)
		d.attackers++
	}
	attacker.attacks++
	d.mark(c.Card, script.Attacked)
	d.Attacker, d.Stopped = c.Card, false
	d.aim(c.Other)
	d.advance()
	d.raise(script.Attacks, Only[c.Card])
	d.then((*Duel).afterDeclaration)
	d.respond()
}

func (d *Duel) aim(target Card) {
	d.Defender, d.Direct = target, target == NoCard
	d.comings = d.Side(d.Player.Other()).comings
	if !d.Direct {
		d.Cards[target].attackedBy |= d.Cards[d.Attacker].attackerBit
		d.touched.Add(target)
	}
	d.sayAttack()
}

// attacking returns the attacker, unless its attack has come to nothing.
func (d *Duel) attacking() Set {
	if d.Stopped || d.cutShort || d.Timing == AnyTiming && d.Having(script.CannotAttack).Has(d.Attacker) {
		return Set{}
	}
	return Only[d.Attacker]
}

func (d *Duel) afterDeclaration() {
	switch {
	case !d.attacking().Any(), d.Direct && d.Is(d.Player, script.NoDirectAttacks):
		if d.M.stoppedAttacksRepeat && d.Attacker != NoCard && d.Defender != NoCard {
			d.Cards[d.Defender].attackedBy &^= d.Cards[d.Attacker].attackerBit
		}
	case d.comings != d.Side(d.Player.Other()).comings:
		d.replay()
	default:
		d.damageStep()
	}
}

// replay lets the attacker choose again after the opponent's monsters have changed.
func (d *Duel) replay() {
	p, attacker := d.Player, &d.Cards[d.Attacker]
	d.say("The attack of {c} is replayed", p, d.Attacker, 0)
	if d.Defender != NoCard {
		d.Cards[d.Defender].attackedBy &^= attacker.attackerBit
	}
	d.Direct = false
	attacker.attacks--
	if d.again {
		attacker.Marks |= script.AttacksAgain
	}
	targets, direct := d.targetsOf(p, d.Attacker)
	forced := !d.M.replaysRewind && (direct || targets.Any()) && d.Having(script.MustAttack).Has(d.Attacker)
	d.offerIf(!forced, Pass, NoCard, 0)
	if !d.M.replaysRewind || !d.Is(p, script.CannotDeclareAttack) {
		d.offerTargets(p, d.Attacker)
	}
	d.then((*Duel).takeReplay)
	d.ask(p, BattleMove)
}

// takeReplay: either way the monster has declared an attack, and keeps its position for the turn.
func (d *Duel) takeReplay() {
	c, attacker := d.answer, &d.Cards[d.Attacker]
	if d.M.replaysRewind {
		if c.Verb == Attack {
			d.declareAttack(c)
		}
		return
	}
	attacker.attacks++
	attacker.Marks &^= script.AttacksAgain
	if c.Verb == Attack {
		d.aim(c.Other)
		d.raise(script.AttacksInReplay, Only[d.Attacker])
		d.then((*Duel).afterDeclaration)
		d.respond()
	}
}

func (d *Duel) endAttack() {
	// A monster that attacks them all gives that up by attacking directly.
	if d.Direct && d.Having(script.AttacksAll).Has(d.Attacker) {
		d.mark(d.Attacker, script.Grounded)
	}
	attackers := d.attackers
	d.Battle = noBattle
	d.attackers = attackers
	d.Seats[0].imposedInBattle, d.Seats[1].imposedInBattle = 0, 0
	d.then((*Duel).battleStep)
	if !d.cutShort {
		d.respond()
	}
}
