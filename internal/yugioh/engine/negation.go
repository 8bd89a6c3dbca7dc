package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// isNegated reports whether a link will resolve without effect.
func (d *Duel) isNegated(f *Frame) bool {
	if f.negated || d.muted.holds(f.Card) {
		return true
	}
	const negating = 1<<script.Negated | 1<<script.ActivationsNegated | 1<<script.NegatesTargetingSpells | 1<<script.NegatesTargetingTraps
	if d.given&negating == 0 && d.decreed|d.imposedOnEither == 0 {
		return false
	}
	def := d.M.Cards[f.Card]
	switch {
	case f.here && d.Having(script.Negated).Has(f.Card),
		d.negatedIn(f.Card, f.from, script.Negated), d.negatedIn(f.Card, f.from, script.ActivationsNegated),
		def.Is(catalog.Trap) && f.from == SpellZone && d.Is(f.Player, script.TrapsNegated):
		return true
	}
	return d.isSealedOut(f) || d.isRepelled(f)
}

// isRepelled reports whether a Spell or Trap is negated and destroyed by a monster that it targets.
func (d *Duel) isRepelled(f *Frame) bool {
	var repellers Set
	switch def := d.M.Cards[f.Card]; {
	case !f.targeting:
	case def.Is(catalog.Spell):
		repellers = f.Targets.And(d.Having(script.NegatesTargetingSpells))
	case def.Is(catalog.Trap):
		repellers = f.Targets.And(d.Having(script.NegatesTargetingTraps))
	}
	if d.M.repelsFromActivation {
		repellers = repellers.Not(d.latecomers(repellers, f))
	}
	return repellers.Any()
}

// answersLate lets a target that has been turned face-down in the chain answer the link that is
// about to resolve, and reports whether it does. If so, the chain's resolution goes on afterwards.
func (d *Duel) answersLate(link *Frame) bool {
	for s := link.Targets.And(d.FaceDown).And(d.In[MonsterZone]).And(d.M.compelled); s.Any() && !link.cancelled; s = s.Rest() {
		c := s.First()
		for _, e := range d.M.Cards[c].Effects {
			f := d.NewFrame(d.Cards[c].Side, c, e)
			f.Number = link.Number + 1
			if _, answers := d.Answered(&f); e.AnswersLate && answers && d.permitted(&f) {
				d.say("{c} applies", f.Player, c, 0)
				d.then((*Duel).resolveNext)
				d.applyNow(f, resolution)
				return true
			}
		}
	}
	return false
}

// negatedIn reports whether a trait negates a card's effects when they are used in a zone, wherever it is now.
func (d *Duel) negatedIn(c Card, z Zone, t script.Trait) bool {
	if !d.given.Has(t) {
		return false
	}
	for sources := d.Sources(t); sources.Any(); sources = sources.Rest() {
		f := d.Standing(sources.First())
		for _, s := range d.M.Cards[f.Card].Statics {
			there := s.Cards.Zones&z.bit() != 0 && (z != SpellZone || !s.Cards.Monsters)
			if s.Trait == t && there && d.M.Prints[s.Cards.ID].Has(c) && d.holds(s.If, &f) {
				return true
			}
		}
	}
	return false
}

func (d *Duel) isGraveyardShut(p rules.Seat) bool {
	return d.Is(p, script.GraveyardSealed) || d.Is(p, script.GraveyardGuarded)
}

// isSealedOut reports whether an effect is negated for what it would do to a Graveyard.
func (d *Duel) isSealedOut(f *Frame) bool {
	buried := d.In[Graveyard]
	switch {
	case d.M.Cards[f.Card].Rules&script.Unsealed != 0:
		return false
	case d.Is(f.Player, script.GraveyardTargetsNegated) && f.targeting && f.Targets.Meets(buried):
		return true
	case !d.isGraveyardShut(f.Player):
		return false
	case !d.Is(f.Player, script.GraveyardSealed):
		buried.Remove(f.Card)
	}
	for i := range f.Effect.Steps {
		s := &f.Effect.Steps[i]
		if !s.Op.Moves() && s.Op != script.Summon || s.Op.Destroys() {
			continue
		}
		// A step that can take its cards from elsewhere must, and is not negated.
		if cards := d.match(s.Cards, f); cards.Meets(buried) && (s.Pick == script.Every || !cards.Not(buried).Any()) {
			return true
		}
	}
	return false
}

// cancel negates a link's activation. It was never used, and its card is no longer on the field.
func (d *Duel) cancel(f *Frame) {
	d.say("The activation of {c} is negated", f.Player, f.Card, 0)
	f.cancelled = true
	s := d.Side(f.Player)
	s.sworn &^= f.oath
	if s.allowance == 1 {
		s.allowance++
	}
	if f.Effect.Limit == script.OneCardPerTurn {
		d.namesUsed[f.Player&1] &^= d.M.nameBits[f.Effect.ID]
	}
	if f.Effect.Kind == script.Activation && f.here {
		d.limbo.Add(f.Card)
	}
}

// negatesCard reports whether a link negates the activation of a Spell or Trap Card, and not just of an effect.
func (d *Duel) negatesCard(link *Frame) bool {
	return link.Effect.Does(script.NegateActivation) && d.Answering(link).Effect.Kind == script.Activation
}

// keepNegated is for a monster that leaves the field while an effect that was laid on it negates its own. Its links stay negated.
// If the negating is by a monster that is tied to it, that is so only where it leaves as a cost.
func (d *Duel) keepNegated(c Card) {
	paid := d.running.under && d.running.part == costs
	if !d.muted.Has(c) && (!paid || !d.grantedBy(d.Sources(script.Negated).And(d.tied), script.Negated).Has(c)) {
		return
	}
	for i := range d.Chain[:d.Links] {
		if link := &d.Chain[i]; link.Card == c && link.here {
			link.negated = true
		}
	}
}

// wouldDestroy returns how many of some cards a link is sure to destroy, as things stand.
func (d *Duel) wouldDestroy(link *Frame, among Set) int {
	if link == nil {
		return 0
	}
	f, steps := *link, link.Effect.Steps
	var all Set
	chosen, negates := 0, false
	for i := 0; i < len(steps); i++ {
		switch s := &steps[i]; {
		case s.Op == script.Either, s.Op == script.If && s.If[0].Left.Reads(script.Result):
			i = len(steps) // what follows is left to a choice or to chance
		case s.Op == script.Jump, s.Op == script.If && !d.holds(s.If, &f):
			i = int(s.Else) - 1
		case s.Op == script.Note:
			f.Noted = int32(d.amount(s.Amount, &f))
		case s.Op == script.NegateActivation && d.negatesCard(link), s.Op == script.NegateSummon:
			negates = !d.M.negatedCardsStay
		case s.Op.Destroys() && !s.May && !negates:
			cards := d.match(s.Cards, &f).And(d.Field())
			if s.Cards.ReadsFace() {
				cards = cards.Not(d.FaceDown)
			}
			if s.Pick == script.Every {
				all = all.Or(cards)
				continue
			}
			least, _ := f.Bounds(s)
			chosen += max(min(least, cards.Count())-cards.Not(among).Count(), 0)
		}
	}
	return all.And(among).Count() + chosen
}
