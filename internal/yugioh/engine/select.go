package engine

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
)

// read is match without a sieve.
func (d *Duel) read(s *script.Selector, f *Frame) Set {
	cards := d.prints(s)
	if s.Zones != 0 {
		var there Set
		for zones := uint16(s.Zones); zones != 0; zones &= zones - 1 {
			there = there.Or(d.In[bits.TrailingZeros16(zones)])
		}
		cards = cards.And(there)
	}
	switch s.Side {
	case script.Yours:
		cards = cards.And(d.Of[f.Player&1])
	case script.Theirs:
		cards = cards.Not(d.Of[f.Player&1])
	case script.Anyones:
	}
	if s.Monsters {
		cards = cards.And(d.M.Monsters).Not(d.In[SpellZone])
	} else if s.Backrow {
		cards = cards.Not(d.M.Monsters.Not(d.In[SpellZone]))
	}
	return d.narrow(s, s.Is, cards, f)
}

// narrow returns those of the cards that are in some states, and pass the tests that a selector makes after those.
func (d *Duel) narrow(s *script.Selector, is script.States, cards Set, f *Frame) Set {
	for states := uint64(is); states != 0 && cards.Any(); states &= states - 1 {
		cards = cards.And(d.inState(script.State(bits.TrailingZeros64(states)), cards, f))
	}
	for states := uint64(s.IsNot); states != 0 && cards.Any(); states &= states - 1 {
		cards = cards.Not(d.inState(script.State(bits.TrailingZeros64(states)), cards, f))
	}
	if (s.Marks|s.NotMarks != 0 || s.Tests != nil || s.Below != nil) && cards.Any() {
		return d.sift(s, cards, f)
	}
	return cards
}

// prints returns the cards whose print fits a selector, counting those that now pass for something else:
// a Gemini monster for a Normal one, and a card that has taken a name.
func (d *Duel) prints(s *script.Selector) Set {
	m := d.M
	cards := m.Prints[s.ID]
	if !m.disguises {
		return cards
	}
	guises := &m.guises[s.ID]
	dormant := m.geminis.And(d.In[Graveyard].Or(d.Live.Not(d.awakened)))
	cards = cards.Not(dormant).Or(dormant.And(guises.asNormal))
	for rest := d.renamed; rest.Any() && s.ReadsName(); rest = rest.Rest() {
		c := rest.First()
		cards.Remove(c)
		if guises.byPrint.Has(c) && guises.byName.Has(d.Cards[c].alias) {
			cards.Add(c)
		}
	}
	return cards
}

// sift applies the tests that are made card by card.
func (d *Duel) sift(s *script.Selector, cards Set, f *Frame) Set {
	for rest := cards; rest.Any() && s.Marks|s.NotMarks != 0; rest = rest.Rest() {
		if d.Cards[rest.First()].Marks&(s.Marks|s.NotMarks) != s.Marks {
			cards.Remove(rest.First())
		}
	}
	for i := range s.Tests {
		test := &s.Tests[i]
		bound := d.amount(test.Right, f)
		for rest := cards; rest.Any(); rest = rest.Rest() {
			if c := rest.First(); !d.hasNumber(test.Of, c) || !test.Op.Holds(d.number(test.Of, c), bound) {
				cards.Remove(c)
			}
		}
	}
	if s.Below != nil {
		var below Set
		for above := d.match(s.Below, f); above.Any(); above = above.Rest() {
			if level := d.M.Facts[above.First()].Level; level > s.BelowBy {
				below = below.Or(d.M.ofLevel[level-s.BelowBy])
			}
		}
		cards = cards.And(below)
	}
	return cards
}

// hasNumber: off the field, an ATK or DEF of "?" is no number at all.
func (d *Duel) hasNumber(q script.Quantity, c Card) bool {
	def := d.M.Cards[c]
	z := d.Cards[c].Zone
	settled := d.Live.holds(c) || d.M.unknownIsZero && (z == Hand || z == MonsterZone)
	return d.M.Monsters.holds(c) && (settled || (q != script.ATK || def.ATK >= 0) && (q != script.DEF || def.DEF >= 0))
}

// inState returns a set that holds, of the cards among, just those in a state.
func (d *Duel) inState(state script.State, among Set, f *Frame) Set {
	switch state {
	case script.This:
		if !f.here {
			return Set{}
		}
		return Only[f.Card]
	case script.IsTarget:
		return f.Targets
	case script.It:
		return f.It
	case script.Host:
		return Only[f.Host]
	case script.Equipment:
		return d.Equipment(f.Card)
	case script.JustDrawn:
		return f.Subjects.And(d.In[Hand])
	case script.Answered:
		return f.Subjects
	case script.Attacking:
		return d.attacking()
	case script.Defending:
		return Only[d.Defender]
	case script.Battling:
		return d.battling()
	case script.Slain:
		return d.slain
	case script.Tributed:
		return d.tributed
	case script.FaceUp:
		return among.Not(d.FaceDown)
	case script.FaceDown:
		return d.FaceDown
	case script.AttackPosition:
		return d.In[MonsterZone].Not(d.Defense)
	case script.DefensePosition:
		return d.Defense
	case script.TheySummoned:
		return d.summonedBy[f.Player.Other()&1]
	case script.Doomed:
		return d.Doomed
	case script.Primed:
		return d.primed
	case script.Summonable:
		return d.summonable(among, f)
	case script.SameLevel:
		return d.M.ofLevel[f.Level]
	case script.DeclaredKind:
		return d.M.OfKind[f.Kind]
	case script.DeclaredName:
		return d.M.Twins[f.Named]
	case script.Visible:
		return among.Not(d.FaceDown.Not(d.Of[f.Player&1]))
	case script.Movable:
		return among.Not(d.Having(script.ControlLocked))
	case script.Targetable:
		return among.Not(d.untargetable(f.Player))
	case script.HasFusion:
		return d.M.ofLevelsAmong(among, d.summonable(d.At(ExtraDeck, f.Player).And(d.M.fusions), f))
	default:
	}
	var cards Set
	for rest := among; rest.Any(); rest = rest.Rest() {
		if d.isInState(rest.First(), state, f) {
			cards.Add(rest.First())
		}
	}
	return cards
}

// ofLevelsAmong returns those of some monsters that have the Level of one of some others.
func (m *Matchup) ofLevelsAmong(monsters, others Set) (cards Set) {
	for ; monsters.Any(); monsters = monsters.Rest() {
		if c := monsters.First(); m.ofLevel[m.Facts[c].Level].Meets(others) {
			cards = cards.Or(Only[c])
		}
	}
	return cards
}

// isInState judges the states that are worked out card by card.
func (d *Duel) isInState(c Card, state script.State, f *Frame) bool {
	m, facts := d.M, &d.M.Facts[c]
	switch state {
	case script.SoleTarget:
		link := d.Answering(f)
		return link != nil && link.targeting && link.Targets == Only[c]
	case script.SameName:
		return f.It.Meets(m.Twins[c])
	case script.DeclaredType:
		return facts.Race == f.Race
	case script.Listed:
		return f.It.Any() && m.listed[f.It.First()].Has(c)
	case script.HasListed:
		return d.At(MainDeck, f.Player).Meets(m.listed[c])
	case script.TakesCounter:
		return d.Live.Not(d.muted).Has(c) && d.Cards[c].Counters < m.Cards[c].SpellCounters
	case script.Newcomer:
		return f.begun && d.latecomers(Only[c], f).Any()
	case script.LeavesTwo:
		return d.Field().Not(d.untargetable(f.Player)).Not(Only[f.Card]).Not(Only[c]).Not(d.equipsOn(c)).Count() >= 2
	case script.Bottom:
		return c == d.Oldest(d.At(Graveyard, d.Cards[c].Owner).And(m.Monsters))
	default: // Strongest
		faceUp := d.In[MonsterZone].Not(d.FaceDown)
		return faceUp.Has(c) && d.ATK(c) == d.TotalPoints(script.MostATK, faceUp)
	}
}
