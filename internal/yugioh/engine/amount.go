package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

func (d *Duel) holds(conditions []script.Condition, f *Frame) bool {
	for i := range conditions {
		if c := &conditions[i]; !c.Op.Holds(d.amount(c.Left, f), d.amount(c.Right, f)) {
			return false
		}
	}
	return true
}

func (d *Duel) amount(a script.Amount, f *Frame) (total int) {
	for i := range a {
		t := &a[i]
		n := t.Number
		if t.Quantity != script.Literal {
			n = d.quantity(t, f)
		}
		total = t.Apply(total, n)
	}
	return total
}

func (d *Duel) quantity(t *script.Term, f *Frame) int {
	switch t.Quantity {
	case script.Count:
		return d.match(t.Cards, f).Count()
	case script.WouldDestroy:
		return d.wouldDestroy(d.Answering(f), d.match(t.Cards, f))
	case script.YourLP:
		return int(d.Side(f.Player).LP)
	case script.TheirLP:
		return int(d.Side(f.Player.Other()).LP)
	case script.PayableLP:
		return d.payable(f.Player)
	case script.Counters:
		return int(d.Cards[f.Card].Counters)
	case script.Remembered:
		return int(d.Cards[f.Card].remembered)
	case script.Result:
		return int(f.Result)
	case script.Noted:
		return int(f.Noted)
	case script.YourFreeZones:
		return d.Room(MonsterZone, f.Player)
	case script.TheirFreeZones:
		return d.Room(MonsterZone, f.Player.Other())
	case script.ChainLink:
		return int(f.Number)
	case script.Damage:
		return int(f.hurt.amount)
	case script.SlainATK:
		return int(d.slainATK)
	case script.PaidATK:
		return int(f.paidATK)
	case script.PaidDEF:
		return int(f.paidDEF)
	default:
	}
	if t.Cards != nil {
		return d.TotalPoints(t.Quantity, d.match(t.Cards, f))
	}
	return count(d.isSo(t.Quantity, f))
}

// TotalPoints works out a quantity that is about some cards' numbers.
func (d *Duel) TotalPoints(q script.Quantity, cards Set) (total int) {
	for first := true; cards.Any(); cards, first = cards.Rest(), false {
		switch n := d.number(q, cards.First()); {
		case q < script.LeastATK:
			total += n
		case first, q == script.LeastATK && n < total, q != script.LeastATK && n > total:
			total = n
		}
	}
	return total
}

// number returns the one of a card's numbers that a quantity is about.
func (d *Duel) number(q script.Quantity, c Card) int {
	switch q {
	case script.DEF, script.MostDEF:
		return d.DEF(c)
	case script.Level:
		return int(d.M.Facts[c].Level)
	case script.OriginalATK:
		return d.originalPoints(c, d.M.Facts[c].ATK, &attackPoints)
	case script.OriginalDEF:
		return d.originalPoints(c, d.M.Facts[c].DEF, &defensePoints)
	default:
		return d.ATK(c)
	}
}

func (d *Duel) isSo(fact script.Quantity, f *Frame) bool {
	switch fact {
	case script.YourTurn:
		return d.Player == f.Player
	case script.TheirTurn:
		return d.Player != f.Player
	case script.InDrawPhase:
		return d.Phase == DrawPhase
	case script.InMainPhase:
		return d.Phase == MainPhase1 || d.Phase == MainPhase2
	case script.InMainPhase1:
		return d.Phase == MainPhase1
	case script.InBattlePhase:
		return d.Phase == BattlePhase
	case script.BattleAhead:
		return d.Phase <= BattlePhase && d.Turn > 1
	case script.AtPhaseStart:
		return !d.acted
	case script.InDamageStep:
		return d.Timing >= beforeDamage
	case script.BeforeDamage:
		return d.Timing == beforeDamage
	case script.InDamageCalculation:
		return d.Timing == inCalculation
	case script.DirectAttack:
		return d.Direct
	case script.DamageDue:
		return d.isDamageDue(f.Player)
	case script.TheyAreSpared:
		return d.Is(f.Player.Other(), script.TakesNoBattleDamage)
	case script.HurtsYou, script.HurtsThem:
		return (f.hurt.victim == f.Player) == (fact == script.HurtsYou)
	case script.DistinctChain:
		return d.isChainDistinct()
	case script.HasExtraSummon:
		return d.Side(f.Player).extraSummoned || d.Side(f.Player).extraSummons.Any()
	case script.SpecialSummoning:
		return d.summon.Verb == SpecialSummon
	case script.DrawIsDue:
		return d.drawIsDue
	case script.CanSummon:
		return d.canSummonBy(f, f.Player)
	case script.CanSet:
		return d.Room(SpellZone, f.Player) > 0 && !d.Is(f.Player, script.CannotSetCards)
	default:
		link := d.Answering(f)
		return link != nil && d.isSoOfLink(fact, link, f.Player)
	}
}

func (d *Duel) isSoOfLink(fact script.Quantity, link *Frame, asking rules.Seat) bool {
	trigger := link.Effect.Kind == script.Trigger
	switch fact {
	case script.TheyActivated:
		return link.Player != asking
	case script.WouldSummon:
		return link.Effect.Summons
	case script.MayDestroy:
		return link.Effect.Does(script.Destroy)
	case script.WouldNegateCard:
		negates := link.Effect.Does(script.NegateActivation) || link.Effect.Does(script.NegateEffect)
		return negates && link.Effect.Does(script.Destroy) && d.Answering(link).Effect.Kind == script.Activation
	case script.AnswersNormalSummon:
		return trigger && (link.event == script.NormalSummoned || link.event == script.TributeSummoned)
	default: // AnswersSpecialSummon
		return trigger && (link.event == script.SpecialSummoned || link.event == script.ProperlySummoned)
	}
}

func (d *Duel) isDamageDue(p rules.Seat) bool {
	if !d.battleStands() {
		return false
	}
	victim, amount, _ := d.battleDamage(d.margin())
	return victim == p && amount > 0 && !d.Is(p, script.TakesNoDamage)
}

func (d *Duel) isChainDistinct() bool {
	var names Set
	for i := range d.Chain[:d.Links] {
		if names.Has(d.Chain[i].Card) {
			return false
		}
		names = names.Or(d.M.Twins[d.Chain[i].Card])
	}
	return true
}
