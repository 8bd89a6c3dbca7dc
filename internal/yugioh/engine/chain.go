package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Frame is one use of an effect: a chain link, a trigger that waits to be one,
// or an effect that applies without a chain.
type Frame struct {
	Effect *script.Effect
	Card   Card
	Player rules.Seat
	from   Zone // where the card was when it was used
	// here is whether the card has stayed there. A card that moves also drops
	// out of Host, Targets and Subjects.
	here bool
	Host Card
	// begun is set once the costs are being paid. targeting tells real targets from cards that are merely kept track of.
	begun, targeting, negated, cancelled bool
	Number                               uint8 // in the chain
	speed                                uint8
	event                                script.Event // that triggered it
	// What was declared; Level is also that of the card paid.
	Level, Race, Kind uint8
	Named             Card
	oath              script.PlayerTraits // what it added to those sworn
	clock             uint16              // when it was activated, as in CardState.since
	moment            uint32
	hurt              hurt
	Result, Noted     int32
	paidATK, paidDEF  int32
	Targets, Subjects Set
	It                Set
}

// unchained is the place in Duel.Chain of the effect that applies without a chain.
const unchained = maxLinks

// NewFrame returns the frame of an effect that p would use now.
func (d *Duel) NewFrame(p rules.Seat, c Card, e *script.Effect) (f Frame) {
	d.begin(&f, p, c, e)
	return f
}

// begin is NewFrame in place.
func (d *Duel) begin(f *Frame, p rules.Seat, c Card, e *script.Effect) {
	state := &d.Cards[c]
	*f = Frame{}
	f.Effect, f.Card, f.Player, f.from, f.here, f.Host, f.Named = e, c, p, state.Zone, true, state.Host, NoCard
	f.Number, f.moment, f.hurt = d.Links+1, d.moment, d.hurt
}

// Answering returns the link that an effect is chained to, or nil.
func (d *Duel) Answering(f *Frame) *Frame {
	if f.Number < 2 {
		return nil
	}
	return &d.Chain[f.Number-2]
}

// finishChain lets the players add links in turn until both pass, and resolves them from the last.
func (d *Duel) finishChain() {
	if d.Links == 0 {
		return
	}
	for cards := d.responders(); d.passes < 2; {
		p := d.Chain[d.Links-1].Player
		if d.passes == 0 {
			if d.Fast.Meets(d.M.compelled) && d.chainCompelled() {
				return
			}
			p = p.Other()
		}
		d.passes++
		if d.chance(p, cards, inResponse, (*Duel).finishChain) {
			return
		}
	}
	d.resolving = d.Links
	d.resolveNext()
}

// chainCompelled adds a mandatory Quick Effect that the last link calls for, and reports whether there was one.
func (d *Duel) chainCompelled() bool {
	for s := d.Fast.And(d.M.compelled); s.Any() && d.Links < maxLinks; s = s.Rest() {
		c := s.First()
		for _, e := range d.M.Cards[c].Effects {
			if p := d.Cards[c].Side; e.Mandatory && d.canActivate(p, c, e, inResponse) {
				d.then((*Duel).finishChain)
				d.activateChoice(p, Choice{Card: c, N: e.Index})
				return true
			}
		}
	}
	return false
}

func (d *Duel) activateChoice(p rules.Seat, c Choice) {
	e := d.M.Cards[c.Card].Effects[c.N]
	f := &d.Chain[d.Links]
	d.begin(f, p, c.Card, e)
	if e.When != 0 {
		f.Subjects, _ = d.Answered(f)
	}
	d.activate()
}

// activate makes a link of the frame just past the end of the chain: it shows
// the card, pays the costs and chooses the targets.
func (d *Duel) activate() {
	f := &d.Chain[d.Links]
	e, c, s := f.Effect, f.Card, d.Side(f.Player)
	d.sayLink(f)
	if e.Kind == script.Activation {
		if f.from == Hand {
			d.playBackrow(f.Player, c)
		} else {
			d.FaceDown.Remove(c)
			d.turned(Only[c])
		}
		f.from = SpellZone
	} else if f.from == Hand && f.here {
		d.show(Only[c], f.Player.Other())
	}
	d.Links++
	d.passes = 0
	f.Number, f.speed, f.begun, f.clock = d.Links, e.Speed, true, d.clock
	d.everPlayed.Add(c)
	f.oath = e.Oath &^ s.sworn
	s.sworn |= e.Oath
	if s.allowance > 1 {
		s.allowance--
	}
	if e.Limit != script.Unlimited {
		d.useUp(f)
	}
	if len(e.Costs) > 0 {
		d.then((*Duel).settleUp)
		depth := d.depth
		d.run(d.Links-1, costs)
		if d.isNext(depth) {
			d.settleUp()
		}
	}
}

func (d *Duel) resolveNext() {
	for d.settle((*Duel).resolveNext) {
		if d.resolving == 0 {
			d.endChain()
			return
		}
		if d.M.compelled.Meets(d.FaceDown) && d.answersLate(&d.Chain[d.resolving-1]) {
			return
		}
		d.resolving--
		d.then((*Duel).resolveNext)
		depth := d.depth
		// A link whose activation was negated is gone, and makes nothing miss its timing.
		if f := &d.Chain[d.resolving]; !f.cancelled {
			if f.here || !d.M.lostLinksPass || !d.mustStay(f) {
				d.advance()
			}
			d.resolve(f)
		}
		if !d.isNext(depth) {
			return
		}
	}
}

func (d *Duel) endChain() {
	spent := d.SpentCards()
	d.Links, d.shielded = 0, Set{}
	d.justActed = d.justActed || d.M.widePriority
	if spent.Any() {
		d.move(spent, Graveyard, byRule)
	}
	d.settleUp()
}

// SpentCards returns the chain's Spells and Traps that have not become lasting cards.
func (d *Duel) SpentCards() (spent Set) {
	for i := range d.Chain[:d.Links] {
		if f := &d.Chain[i]; f.Effect.Kind == script.Activation && f.here {
			spent.Add(f.Card)
		}
	}
	return spent.Not(d.Live)
}

// mustStay reports whether an effect does nothing once its card has left the field, as with a Continuous Spell.
func (d *Duel) mustStay(f *Frame) bool {
	if f.Effect.Kind == script.Activation {
		return d.M.Facts[f.Card].Stays && d.M.Cards[f.Card].Rules&script.Remains == 0
	}
	return f.from == SpellZone && !f.Effect.SpendsItself
}

func (d *Duel) resolve(f *Frame) {
	c := f.Card
	switch {
	case !f.here && d.mustStay(f):
		d.say("{c} has left the field and does nothing", f.Player, c, 0)
		f.targeting = f.targeting && !d.M.lostEquipsMiss
	case d.isNegated(f):
		d.say("The effect of {c} is negated", f.Player, c, 0)
		switch {
		case f.here && d.isRepelled(f):
			d.sayCards("{c} destroyed by its target", f.Player, Only[c])
			d.move(Only[c], Graveyard, destroyed)
		case f.Effect.Kind == script.Activation && f.here:
			d.stayNegated(f)
		case f.Effect.BindsFrom > 0:
			d.then((*Duel).afterResolution)
			d.runFrom(d.resolving, resolution, f.Effect.BindsFrom)
			return
		}
	default:
		d.say("{c} resolves", f.Player, c, 0)
		d.then((*Duel).afterResolution)
		depth := d.depth
		d.run(d.resolving, resolution)
		if d.isNext(depth) {
			d.afterResolution()
		}
		return
	}
	d.afterLink(f)
}

// stayNegated keeps a card on the field, if it stays there though its activation had no effect.
func (d *Duel) stayNegated(f *Frame) {
	switch def := d.M.Cards[f.Card]; {
	case def.Is(catalog.Continuous | catalog.Field):
		d.enliven(f.Card)
	case def.Rules&script.RemainsNegated != 0:
		d.enliven(f.Card)
		d.muted.Add(f.Card)
		for i := range f.Effect.Steps {
			if s := &f.Effect.Steps[i]; s.Op == script.Later {
				d.delay(f, s.Later)
			}
		}
	}
}

// latecomers returns those of the cards that have come face-up since a link was activated. They did not see that.
func (d *Duel) latecomers(cards Set, link *Frame) (late Set) {
	for ; cards.Any(); cards = cards.Rest() {
		if d.Cards[cards.First()].since > link.clock {
			late.Add(cards.First())
		}
	}
	return late
}

func (d *Duel) afterResolution() {
	f := &d.Chain[d.resolving]
	if f.Effect.Kind == script.Activation && f.here && d.M.Facts[f.Card].Stays {
		d.establish(f.Card)
	}
	d.afterLink(f)
}

func (d *Duel) afterLink(f *Frame) {
	if f.Effect.Kind == script.Activation {
		d.raise(script.Resolved, Only[f.Card])
	}
	if touchy := f.Targets.And(d.M.Feels[script.Targeted]); f.targeting && touchy.Any() {
		d.raise(script.Targeted, touchy.Not(d.latecomers(touchy, f)))
	}
	if f.Number <= d.shieldedFrom {
		d.shielded = Set{}
	}
}

// establish has a lasting Spell or Trap begin to apply.
func (d *Duel) establish(c Card) {
	if d.M.Cards[c].Is(catalog.Equip) && !d.Attached.holds(c) {
		return
	}
	d.enliven(c)
	if other := d.Live.And(d.M.FieldSpells).Not(Only[c]); d.M.oneFieldSpell && d.M.FieldSpells.holds(c) && other.Any() {
		d.move(other, Graveyard, destroyed)
	}
}
