package engine

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Timing is a stretch of play in which only some fast effects can be used.
type Timing uint8

// The timings. Those from beforeDamage on are in the Damage Step.
const (
	AnyTiming Timing = iota
	duringSummon
	pastHandLimit
	beforeDamage
	inCalculation
	afterDamage
)

// occasion says which Spell Speed 1 effects a player may use.
type occasion uint8

const (
	inResponse   occasion = iota // none
	withPriority                 // monsters' Ignition Effects
	inOpenState                  // all
)

func usableInDamageStep(e *script.Effect) bool {
	return e.Speed == 3 || e.Mandatory || e.InDamageStep || e.When.Has(script.DamageCalculation)
}

// responders returns the cards that might have a fast effect to use now. It is
// the cheap test that spares most chances to respond a closer look.
func (d *Duel) responders() Set {
	if d.lull && d.recent == 0 && d.Links == 0 {
		return Set{}
	}
	return d.findResponders()
}

func (d *Duel) findResponders() Set {
	m := d.M
	timely := m.AnyTime
	for events := d.recent; events != 0; events &= events - 1 {
		timely = timely.Or(m.answers[bits.TrailingZeros64(uint64(events))])
	}
	if d.Links > 0 {
		timely = timely.Or(m.answers[linkEvent(&d.Chain[d.Links-1])])
	}
	cards := d.Fast.And(timely).Not(d.stuck)
	if cards.Any() {
		justSet := d.Placed.And(d.FaceDown)
		cards = cards.Not(justSet.Or(d.At(Hand, d.Player.Other())).Not(m.Monsters))
	}
	d.lull = !cards.Any() && d.watch == nil
	if d.Timing >= beforeDamage {
		return cards.And(m.inDamageStep)
	}
	return cards
}

func linkEvent(f *Frame) script.Event {
	if f.Effect.Kind == script.Activation {
		return script.Activated
	}
	return script.EffectActivated
}

// offerEffects offers what p can activate, or Summon by its procedure, of some cards. The plain ones come first.
func (d *Duel) offerEffects(p rules.Seat, cards Set, how occasion) {
	plain := cards.And(d.M.plain[p&1])
	for _, left := range [...]Set{plain, cards.Not(plain)} {
		for left.Any() {
			c := left.First()
			left = left.Rest()
			if z := d.Cards[c].Zone; d.offersOneCopy(z) {
				left = left.Not(d.M.Twins[c].And(d.In[z]))
			}
			d.offerEffectsOf(p, c, how)
		}
	}
}

// offersOneCopy reports whether the first of a card's copies in a zone stands for them all.
func (d *Duel) offersOneCopy(z Zone) bool { return z == Hand && d.Links == 0 || z == ExtraDeck }

func (d *Duel) offerEffectsOf(p rules.Seat, c Card, how occasion) {
	state := &d.Cards[c]
	for _, g := range d.M.chosen[c] {
		switch e := g.Effect; {
		case e.From&state.Zone.bit() == 0, state.Side != p && !e.EitherPlayer:
		case e.Kind == script.Procedure:
			d.offerIf(how == inOpenState && d.canUseProcedure(d.probing(p, c, e)), SpecialSummon, c, e.Index)
		default:
			d.offerIf(d.canActivate(p, c, e, how), Activate, c, e.Index)
		}
	}
}

// probing returns a frame for asking what an effect could do.
func (d *Duel) probing(p rules.Seat, c Card, e *script.Effect) *Frame {
	f := &d.probe
	f.Effect, f.Card, f.Player, f.here, f.Host, f.Number = e, c, p, true, d.Cards[c].Host, d.Links+1
	f.hurt = d.hurt
	return f
}

// canActivate judges any effect that a player activates at will.
func (d *Duel) canActivate(p rules.Seat, c Card, e *script.Effect, how occasion) bool {
	if !d.isTimeFor(e, how) || !d.isPlacedFor(p, c, e) {
		return false
	}
	f := d.probing(p, c, e)
	if e.When != 0 {
		var ok bool
		f.Subjects, ok = d.Answered(f)
		if !ok {
			return false
		}
	}
	return d.permitted(f) && d.feasible(f)
}

func (d *Duel) isTimeFor(e *script.Effect, how occasion) bool {
	switch {
	case e.Speed == 1:
		return how == inOpenState || how == withPriority && e.Kind == script.Ignition
	case d.Links > 0 && e.Speed < d.Chain[d.Links-1].speed:
		return false
	case d.Timing == AnyTiming:
		return true
	case d.Timing == duringSummon:
		return d.Links > 0 || e.When.Has(script.BeingSummoned)
	case d.Timing == pastHandLimit:
		return e.When&script.Links != 0
	}
	return usableInDamageStep(e)
}

func (d *Duel) isPlacedFor(p rules.Seat, c Card, e *script.Effect) bool {
	z := d.Cards[c].Zone
	switch {
	case e.From&z.bit() == 0:
		return false
	case e.Kind != script.Activation && e.WhileSet:
		return d.FaceDown.holds(c)
	case e.Kind != script.Activation:
		return !z.OnField() || d.Live.Not(d.Doomed).Has(c)
	case z == Hand:
		return p == d.Player && !d.M.traps.holds(c) && (d.M.FieldSpells.holds(c) || d.Room(SpellZone, p) > 0)
	}
	// A Trap or Quick-Play Spell must wait out the turn in which it was Set.
	return d.FaceDown.holds(c) && (e.Speed == 1 || !d.Placed.holds(c))
}

// Answered returns what an effect would be responding to, and whether there is anything.
func (d *Duel) Answered(f *Frame) (Set, bool) {
	e := f.Effect
	var cards, gone Set
	if last := d.Answering(f); last != nil && e.When.Has(linkEvent(last)) {
		cards = Only[last.Card]
		// A monster whose leaving has set off its effect in the Extra Deck can be destroyed there.
		if !last.here && (last.event != script.LeavesField || d.Cards[last.Card].Zone != ExtraDeck) {
			gone = cards
		}
	}
	events := e.When & d.recent
	if f.Number > 1 {
		events &^= 1 << script.BeingSummoned // only the first link can negate a Summon
	}
	if e.Subject == nil {
		return cards, events != 0
	}
	for ; events != 0; events &= events - 1 {
		cards = cards.Or(d.subjects[bits.TrailingZeros64(uint64(events))])
	}
	if cards.Any() {
		cards = cards.And(d.match(e.Subject, f))
	}
	return cards.Not(gone), cards.Any()
}

// permitted reports whether an effect's own conditions hold and nothing bars it.
func (d *Duel) permitted(f *Frame) bool {
	e, s := f.Effect, d.Side(f.Player)
	switch {
	case s.allowance == 1, s.forbidden.holds(f.Card), s.done&e.Oath != 0:
		return false
	case d.decreed|d.imposedOnEither != 0 && d.isBarred(f):
		return false
	case e.Limit != script.Unlimited && d.isUsedUp(f):
		return false
	}
	return len(e.If) == 0 || d.holds(e.If, f)
}

// isBarred reports whether a trait of the player's keeps them from activating this kind of effect.
func (d *Duel) isBarred(f *Frame) bool {
	p, trap := f.Player, d.M.traps.holds(f.Card)
	inBackrow := f.here && d.Cards[f.Card].Zone == SpellZone
	switch {
	case f.Effect.Kind == script.Activation:
		return d.Is(p, script.CannotActivateCards) || trap && d.Is(p, script.CannotActivateTraps)
	case inBackrow, !d.M.Monsters.holds(f.Card):
		return d.Is(p, script.CannotUseCards) || inBackrow && trap && d.Is(p, script.CannotUseTraps)
	}
	return d.Is(p, script.CannotActivateMonsters)
}

// sharedBit is the bit of CardState.used that a card's PerTurnShared effects have together.
const sharedBit = 1 << 7

func (d *Duel) isUsedUp(f *Frame) bool {
	e, c := f.Effect, &d.Cards[f.Card]
	switch e.Limit {
	case script.PerTurn, script.PerTurnHere:
		return c.used>>e.Index&1 != 0
	case script.PerTurnShared:
		return c.used&sharedBit != 0
	case script.PerTurnByName, script.PerTurnByNameShared, script.OneCardPerTurn, script.PerDuelByName:
		return d.namesUsed[f.Player&1]&d.M.nameBits[e.ID] != 0
	case script.PerBattle, script.WhileHere:
		return c.spent>>e.Index&1 != 0
	}
	for i := range d.Chain[:d.Links] {
		link := &d.Chain[i]
		if e.Limit == script.PerChainByName && link.Effect == e && link.Player == f.Player ||
			link.Card == f.Card && link.Effect.Limit == e.Limit {
			return true
		}
	}
	return false
}

func (d *Duel) useUp(f *Frame) {
	e, c := f.Effect, &d.Cards[f.Card]
	d.touched.Add(f.Card)
	switch e.Limit {
	case script.PerTurn, script.PerTurnHere:
		c.used |= 1 << e.Index
	case script.PerTurnShared:
		c.used |= sharedBit
	case script.PerBattle, script.WhileHere:
		c.spent |= 1 << e.Index
	default:
		d.namesUsed[f.Player&1] |= d.M.nameBits[e.ID]
	}
}

// limitBits returns the bits of a card's effects that have a limit.
func (d *Duel) limitBits(c Card, limit script.Limit) (effects uint8) {
	for _, e := range d.M.Cards[c].Effects {
		if e.Limit == limit {
			effects |= 1 << e.Index
		}
	}
	return effects
}
