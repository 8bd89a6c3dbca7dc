package engine

import "github.com/tcgsim/tcgsim/internal/yugioh/script"

// turnTo puts face-up monsters in Defense or Attack Position, and returns those that changed.
func (d *Duel) turnTo(cards Set, defense bool) Set {
	cards = cards.And(d.In[MonsterZone]).Not(d.FaceDown)
	if defense {
		cards = cards.Not(d.Defense)
		d.Defense = d.Defense.Or(cards)
		d.Stopped = d.Stopped || cards.Has(d.Attacker)
		d.sayCards("{c} changed to Defense Position", d.Player, cards)
		d.raise(script.TurnedToDefense, cards)
	} else {
		cards = cards.And(d.Defense)
		d.Defense = d.Defense.Not(cards)
		d.sayCards("{c} changed to Attack Position", d.Player, cards)
	}
	d.unsettled = d.unsettled || cards.Any()
	return cards
}

// turnUp turns monsters face-up, and returns those that were not. The caller raises Flipped.
func (d *Duel) turnUp(cards Set) Set {
	cards = cards.And(d.In[MonsterZone]).And(d.FaceDown)
	d.FaceDown = d.FaceDown.Not(cards)
	d.turned(cards)
	d.sayCards("{c} flipped face-up", d.Player, cards)
	for s := cards; s.Any(); s = s.Rest() {
		d.enliven(s.First())
		d.mark(s.First(), script.Risen)
	}
	return cards
}

// turnDown turns face-up monsters face-down, which ends what applied to them.
func (d *Duel) turnDown(cards Set) {
	const kept = script.Attacked | script.Borrowed | script.Offered | script.Owed | script.Bound | script.Pinned |
		script.WasSpecialSummoned | script.WasNormalSummoned | script.Arrived
	d.sayCards("{c} flipped face-down", d.Player, cards)
	for s := cards; s.Any(); s = s.Rest() {
		c := s.First()
		state := &d.Cards[c]
		// Whoever took it with an Equip Spell keeps it.
		state.holder = d.keeper(c)
		state.Marks &= kept
		state.used &= d.limitBits(c, script.PerTurnHere)
		state.Counters, state.spent, state.remembered, state.Host = 0, 0, 0, NoCard
		state.blocks = [2]uint8{}
		d.release(c)
		for i := range d.delayed[:d.delays] {
			d.delayed[i].keeps.Remove(c)
		}
	}
	d.deaden(cards)
	d.FaceDown, d.Defense = d.FaceDown.Or(cards), d.Defense.Or(cards)
	d.turned(cards)
	d.primed, d.muted = d.primed.Not(cards), d.muted.Not(cards)
	d.Stopped = d.Stopped || cards.Has(d.Attacker)
	d.showBoth(cards)
	d.unsettled = true
}
