package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// phaseEffects plays a Standby or End Phase, or the end of a Battle Phase, until both players pass.
func (d *Duel) phaseEffects(ev script.Event) {
	d.occasion = ev
	d.advance()
	d.announce(ev)
	d.reopenPhase()
}

func (d *Duel) reopenPhase() {
	d.declined, d.passed = [2]bool{}, d.occasion == script.BattlePhaseEnds
	d.phaseTriggers()
}

// phaseTriggers uses the phase's triggers, each on a chain of its own.
func (d *Duel) phaseTriggers() {
	if !d.settle((*Duel).phaseTriggers) {
		return
	}
	if d.triggers > 0 {
		d.then((*Duel).phaseTriggers)
		d.triggersOnly()
		return
	}
	if cards := d.listeners(d.occasion); cards.Any() {
		for _, p := range d.inTurnOrder() {
			if !d.declined[p&1] && d.offerPhaseTriggers(p, cards) {
				d.then((*Duel).takePhaseTrigger)
				d.ask(p, TriggerOrder)
				return
			}
		}
	}
	if !d.passed {
		d.then((*Duel).afterPhaseResponse)
		d.respond()
	}
}

// afterPhaseResponse: a chain may have brought in a card with a trigger of its own.
func (d *Duel) afterPhaseResponse() {
	if d.chained {
		d.declined, d.passed = [2]bool{}, true
		d.phaseTriggers()
	}
}

// offerPhaseTriggers reports whether p has one of the phase's triggers to use.
func (d *Duel) offerPhaseTriggers(p rules.Seat, cards Set) bool {
	mayPass := true
	for s := cards.And(d.Of[p&1]); s.Any(); s = s.Rest() {
		c := s.First()
		for _, e := range d.M.Cards[c].Effects {
			if e.Kind != script.Trigger || !e.When.Has(d.occasion) || d.Cards[c].used>>e.Index&1 != 0 || !d.isListening(c, e) {
				continue
			}
			if f := d.probing(p, c, e); d.permitted(f) && (!e.Optional || d.feasible(f)) {
				d.offer(Activate, c, e.Index)
				mayPass = mayPass && (e.Optional || d.onLoan)
			}
		}
	}
	d.offerIf(mayPass && d.offered > 0, Pass, NoCard, 0)
	return d.offered > 0
}

func (d *Duel) takePhaseTrigger() {
	c := d.answer
	if c.Verb == Pass {
		d.declined[d.chooser&1] = true
		d.phaseTriggers()
		return
	}
	d.then((*Duel).reopenPhase)
	d.usePhaseTrigger(c)
}

func (d *Duel) usePhaseTrigger(c Choice) {
	state := &d.Cards[c.Card]
	if !d.M.Cards[c.Card].Effects[c.N].Repeatable {
		state.used |= 1 << c.N
		d.touched.Add(c.Card)
	}
	d.then((*Duel).respond)
	d.then((*Duel).finishChain)
	d.activateChoice(state.Side, c)
}
