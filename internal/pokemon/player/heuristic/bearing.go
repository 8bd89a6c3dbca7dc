package heuristic

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
)

// bearing is how a rule bears on the survey. The game is asked only about the Pokémon that such a rule may affect.
type bearing uint8

const (
	noBearing bearing = iota
	// These three change the damage of attacks on the Active Spot. A boosting rule does so in the same way whatever the target.
	boosting
	dealing
	taking
	// A sheltering rule may keep a snipe from the Bench.
	sheltering
	// These change HP, what attacks cost or Energy provides, which attacks may be used, and Retreat Costs.
	enduring
	pricing
	barring
	slowing
	// A shielding rule may keep another from holding.
	shielding
	bearings
)

// affected holds, by bearing, the cards for which a rule in force may hold, and the grounds of those rules.
type affected struct {
	cards   [bearings]cards
	grounds [bearings]grounds
}

// ruling is what a card's rule is to the survey.
type ruling struct {
	// about holds the cards that it may affect, unless it is ownOnly: about the Pokémon that its card is part of.
	about   cards
	ownOnly bool
	bearing
	grounds
}

var (
	dealingOps = []effect.Op{effect.DealsMore, effect.DealsLess, effect.DamageIgnores, effect.GainsType}
	takingOps  = []effect.Op{
		effect.TakesLess, effect.TakesMore, effect.PreventDamage, effect.NoWeakness, effect.NoResistance, effect.WeaknessIs, effect.WeaknessTimes,
	}
	shelteringOps = []effect.Op{effect.PreventAttackEffects, effect.PreventCounters}
	pricingOps    = []effect.Op{effect.Provides, effect.AttacksFor, effect.AttacksForLess, effect.AttacksForMore, effect.AttacksForAnyLess}
	barringOps    = []effect.Op{effect.CannotAttack, effect.CannotUse, effect.AttacksOnFirstTurn}
	slowingOps    = []effect.Op{effect.RetreatsFree, effect.RetreatsForMore, effect.RetreatsForLess}
	shieldingOps  = []effect.Op{effect.PreventAbilityEffects, effect.PreventStadiumEffects, effect.NoEffect}
	// harmingOps are the statements that change what an attack does to the opponent's Pokémon.
	harmingOps = []effect.Op{
		effect.AddDamage, effect.SubtractDamage, effect.SetDamage, effect.Ignore, effect.Fail, effect.Stop, effect.CopyAttack,
		effect.Deal, effect.DealFreely, effect.Counters, effect.CountersFreely, effect.KnockOut,
	}
)

func bearingOf(r *link.Rule) bearing {
	switch {
	case (r.Op == effect.DealsMore || r.Op == effect.DealsLess) && r.Filter == nil, r.Op == effect.AttacksTwice:
		return boosting
	case slices.Contains(dealingOps, r.Op):
		return dealing
	case slices.Contains(takingOps, r.Op) && r.Subject.Zone != link.Bench:
		return taking
	case slices.Contains(takingOps, r.Op), slices.Contains(shelteringOps, r.Op):
		return sheltering
	case r.Op == effect.ExtraHP:
		return enduring
	case slices.Contains(pricingOps, r.Op) && r.Subject != nil:
		return pricing
	case slices.Contains(barringOps, r.Op):
		return barring
	case slices.Contains(slowingOps, r.Op):
		return slowing
	case slices.Contains(shieldingOps, r.Op):
		return shielding
	}
	return noBearing
}

// findBearings notes the rules that bear on the survey, and the branches that bear on damage.
func (s *Study) findBearings() {
	s.ruleBearings = make([]bearing, len(s.p.Rules))
	for id, r := range s.p.Rules {
		s.ruleBearings[id] = bearingOf(r)
		if s.ruleBearings[id] != noBearing {
			s.bearers = s.bearers.Or(r.Sources)
		}
		if r.Op == effect.NoEffect {
			s.always.cards[pricing] = s.always.cards[pricing].Or(r.About.And(s.p.SpecialEnergy))
		}
	}
	// The game takes a BREAK card's Retreat Cost from the card beneath.
	s.always.cards[slowing] = s.p.Breaks
	s.harms = make([]bool, len(s.p.Statements))
	for pc, n := range s.p.Statements {
		s.harms[pc] = n != nil && n.Op == effect.If && effect.Contains([]*effect.Node{n.Source}, harmingOps...)
	}
}

func (s *Study) findRulings(k *kind, seat seat) {
	for _, r := range k.Rules {
		b := s.ruleBearings[r.ID]
		if b == noBearing {
			continue
		}
		t := tracer{study: s, me: seat, aboutItself: r.OwnOnly, ofOneAttack: b == pricing && r.Op != effect.Provides || b == barring}
		found := ruling{r.Subject.Mask[seat], r.OwnOnly && r.Op != effect.Provides, b, t.rule(r)}
		if k.Class == effect.Stadium {
			t.me = seat.Other() // it speaks to both players
			found.about, found.grounds = r.About, found.grounds|t.rule(r)
		}
		k.rulings = append(k.rulings, found)
		if found.meets(byHand | byHandSize) {
			s.prying = s.prying.Or(k.own.Cards(seat))
		}
	}
}

// findFickle notes a card if its own text can change what a Pokémon lacks, while that one's cards stay the same.
func (s *Study) findFickle(k *kind, seat seat) {
	var g grounds
	for _, r := range k.Provides {
		g |= tracer{study: s, me: seat, aboutItself: true}.rule(r)
	}
	for _, p := range k.plans {
		for _, r := range p.attack.Offers {
			g |= tracer{study: s, me: seat, aboutItself: true, ofOneAttack: true}.rule(r) | byRules
		}
	}
	if g&^(byItself|byProvision) != 0 {
		s.always.cards[pricing] = s.always.cards[pricing].Or(k.own.Cards(seat))
		s.always.grounds[pricing] |= g
	}
}

// findAffected fills in h.affected from the lasting effects and the cards in play.
func (h *Player) findAffected() {
	r, by := door.Open(h.view), &h.affected.cards
	h.affected = h.always
	for i := range h.Lastings {
		l := r.Lasting(i)
		switch b := h.ruleBearings[l.Rule]; {
		case b == noBearing:
		case l.Target != noCard:
			by[b] = by[b].With(l.Target)
		default:
			by[b] = by[b].Or(h.p.Rules[l.Rule].Subject.Mask[l.Me])
		}
	}
	for s := h.evidence.live; s.Any(); s = s.Rest() {
		c := s.First()
		for _, rule := range h.kind(c).rulings {
			if rule.ownOnly {
				rule.about = link.One(h.view.Holder(c))
			}
			by[rule.bearing] = by[rule.bearing].Or(rule.about)
			h.affected.grounds[rule.bearing] |= rule.grounds
		}
	}
}

// damageGrounds returns those of the damage that the game works out.
func (a *affected) damageGrounds() grounds {
	g := a.grounds[boosting] | a.grounds[dealing] | a.grounds[taking] | a.grounds[sheltering] | a.grounds[shielding]
	// Damage is between two Pokémon, so the cards of either count.
	return g | byCards.when(g.meets(byItself) || a.cards[boosting].Or(a.cards[dealing]).Any())
}
