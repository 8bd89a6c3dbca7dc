package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// openState has the turn player make a move of the Main Phase.
func (d *Duel) openState() {
	if d.cutShort {
		return
	}
	if p := d.Player; d.watch == nil && d.isOrdinary(p) && !d.given.Has(script.MustAttack) {
		d.shortlistMainPhase(p)
	} else {
		d.offerMainPhase(p)
	}
	d.then((*Duel).takeMainPhaseMove)
	d.ask(d.Player, MainPhaseMove)
}

func (d *Duel) takeMainPhaseMove() {
	p, c := d.Player, d.answer
	d.advance()
	if c.Verb == Pass || c.Verb == EnterBattle {
		// The phase ends only if the opponent passes too.
		d.toBattle = c.Verb == EnterBattle
		d.chance(p.Other(), d.responders(), inResponse, (*Duel).leaveMainPhase)
		return
	}
	d.acted = true
	d.then((*Duel).afterMainPhaseMove)
	depth := d.depth
	switch c.Verb {
	case Activate:
		d.then((*Duel).finishChain)
		d.activateChoice(p, c)
		if d.isNext(depth + 1) {
			d.finishChain()
		}
	case NormalSummon, SummonFreely, SetMonster, SetFreely:
		d.normalSummon(c)
	case SummonAgain:
		d.summonAgain(c.Card)
	case FlipSummon:
		d.flipSummon(c.Card)
	case SpecialSummon:
		d.summonByProcedure(c)
	case ChangePosition:
		d.Placed.Add(c.Card)
		d.sayMove("{p} changes the position of {c}", p, c.Card, 0)
		d.turnTo(Only[c.Card], !d.Defense.holds(c.Card))
	default:
		d.sayMove("{p} Sets {c}", p, c.Card, 0)
		d.setCard(p, c.Card)
	}
	if d.isNext(depth) {
		d.afterMainPhaseMove()
	}
}

func (d *Duel) leaveMainPhase() {
	if d.Links > 0 {
		d.toBattle, d.acted = false, true
		d.then((*Duel).afterMainPhaseMove)
		d.finishChain()
	}
}

func (d *Duel) afterMainPhaseMove() {
	if !d.settle((*Duel).afterMainPhaseMove) {
		return
	}
	if d.M.widePriority && !d.justActed {
		d.justActed = d.igniters(d.Player).Any()
	}
	if d.isQuiet() {
		d.recent = 0
		d.openState()
		return
	}
	d.then((*Duel).openState)
	depth := d.depth
	d.respond()
	if d.isNext(depth) {
		d.openState()
	}
}

func (d *Duel) offerMainPhase(p rules.Seat) {
	battle := d.Phase == MainPhase1 && d.Turn > 1 && d.may(p, script.CannotBattle)
	if !battle || !d.given.Has(script.MustAttack) || !d.mustBattle(p) {
		d.offer(Pass, NoCard, 0)
	}
	if battle {
		d.offer(EnterBattle, NoCard, 0)
	}
	held := d.At(Hand, p)
	if s := d.Side(p); !s.NormalSummoned || s.extraSummons.Any() {
		d.offerNormalSummons(p, held.And(d.M.Monsters))
	}
	for s := d.Settable(p, held); s.Any(); {
		c := s.First()
		s = s.Not(d.M.Twins[c])
		d.offer(SetCard, c, 0)
	}
	monsters := d.At(MonsterZone, p)
	if unmoved := monsters.Not(d.Placed); unmoved.Any() {
		d.offerPositions(p, unmoved)
	}
	if cards := d.slow.And(d.Of[p&1]); d.watch == nil {
		d.shortlistEffects(p, cards.Not(d.stuck), inOpenState, false)
	} else {
		d.offerEffects(p, cards, inOpenState)
	}
}

// keepsPosition is the marks of a monster whose position its controller cannot change.
const keepsPosition = script.Attacked | script.Pinned | script.Stuck

func (d *Duel) offerPositions(p rules.Seat, monsters Set) {
	monsters = monsters.Not(d.Having(script.CannotChangePosition))
	if monsters.Meets(d.FaceDown) && !d.may(p, script.CannotFlipSummon) {
		monsters = monsters.Not(d.FaceDown)
	}
	for ; monsters.Any(); monsters = monsters.Rest() {
		switch c := monsters.First(); {
		case d.Cards[c].Marks&keepsPosition != 0:
		case d.FaceDown.holds(c):
			d.offerIf(!d.wouldBeSecond(p, c), FlipSummon, c, 0)
		default:
			d.offer(ChangePosition, c, 0)
		}
	}
}

// Settable returns those of the cards that a player could Set as Spells or Traps.
func (d *Duel) Settable(p rules.Seat, cards Set) Set {
	cards = cards.Not(d.M.Monsters)
	if !cards.Any() || d.Is(p, script.CannotSetCards) {
		return Set{}
	}
	if d.Room(SpellZone, p) == 0 {
		return cards.And(d.M.FieldSpells)
	}
	return cards
}

func (d *Duel) setCard(p rules.Seat, c Card) {
	d.loseTrack(p, c)
	d.playBackrow(p, c)
	d.FaceDown.Add(c)
}

// playBackrow puts a Spell or Trap on the field. A Field Spell replaces its player's last.
func (d *Duel) playBackrow(p rules.Seat, c Card) {
	if d.M.FieldSpells.holds(c) {
		d.move(d.At(SpellZone, p).And(d.M.FieldSpells), Graveyard, byRule)
	}
	d.place(c, SpellZone, p)
}
