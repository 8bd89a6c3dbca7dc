package engine

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/rules"
)

// Broken names an invariant that does not hold at a decision, or between two phases.
func (d *Duel) Broken() string {
	m := d.M
	var placed Set
	for z := range numZones {
		if placed.Meets(d.In[z]) {
			return "a card is in two zones"
		}
		placed = placed.Or(d.In[z])
	}
	onField := d.Field()
	for _, rule := range [...]struct {
		holds  bool
		broken string
	}{
		{placed == m.All, "a card is in no zone"},
		{d.Of[0].Or(d.Of[1]) == m.All && !d.Of[0].Meets(d.Of[1]), "a card is not on just one side"},
		{m.Tokens.Not(onField) == d.In[nowhere] && !m.Tokens.Meets(d.FaceDown), "a Token is off the field or face-down"},
		{!m.Extras.Meets(d.In[Hand].Or(d.In[MainDeck])) && !d.In[ExtraDeck].Not(m.Extras).Any(), "the Extra Deck is mixed up"},
		{!d.In[MonsterZone].Not(m.Monsters).Any(), "a Spell or Trap is in a Monster Zone"},
		{!d.Live.Not(onField).Any() && !d.Live.Meets(d.FaceDown), "a card is in force without being face-up on the field"},
		{!d.FaceDown.Not(onField).Not(d.In[Banishment]).Any(), "a card is face-down where none can be"},
		{!d.FaceDown.And(d.In[MonsterZone]).Not(d.Defense).Any(), "a face-down monster is in Attack Position"},
		{!d.Attached.Not(d.In[SpellZone]).Any(), "an attached card is not in a Spell & Trap Zone"},
		{!d.Defense.Or(d.Doomed).Or(d.Displaced).Or(d.changed).Or(d.tied).Or(d.awakened).Or(d.renamed).Not(d.In[MonsterZone]).Any(),
			"a card has kept its state off the field"},
	} {
		if !rule.holds {
			return rule.broken
		}
	}
	for p := range rules.Seat(2) {
		s, backrow := d.Side(p), d.At(SpellZone, p)
		if d.At(MonsterZone, p).Count() > ZonesInRow || backrow.Not(m.FieldSpells).Count() > ZonesInRow || backrow.And(m.FieldSpells).Count() > 1 {
			return "too many cards in a row"
		}
		if s.filled[MonsterZone] != d.countFilled(MonsterZone, p) || s.filled[SpellZone] != d.countFilled(SpellZone, p) {
			return "a row is miscounted"
		}
		if s.LP < 0 || s.LP == 0 && !d.Over {
			return "no Life Points, and playing on"
		}
		var ends Set
		for _, end := range [...]*stack{&s.top, &s.bottom} {
			for _, c := range end.cards[:end.n] {
				ends.Add(c)
			}
		}
		if ends.Not(d.At(MainDeck, p)).Any() || ends.Count() != int(s.top.n+s.bottom.n) {
			return "a Deck's known ends are not in it"
		}
	}
	for i, c := range d.Choices() {
		if slices.Contains(d.choices[:i], c) {
			return "a choice is offered twice"
		}
	}
	if d.resting && !d.Over {
		return d.brokenAtRest()
	}
	return ""
}

// Agrees reports whether two duels are in the same state, whichever short ways they took to it.
func (d *Duel) Agrees(with *Duel) bool {
	a, b := d.State, with.State
	a.memory = b.memory
	return a == b && slices.Equal(d.Choices(), with.Choices())
}

func (d *Duel) brokenAtRest() string {
	defend, attack := d.forced()
	switch {
	case d.Links|d.triggers|d.instants|d.offered != 0, d.In[Excavated].Or(d.Doomed).Or(d.limbo).Any(), d.Attacker != NoCard,
		d.running.under, d.depth != 1, d.Timing != AnyTiming:
		return "something is still going on"
	case d.Field().Not(d.FaceDown).Not(d.Live).Not(d.Attached).Any():
		return "a face-up card is neither in force nor equipped"
	case d.Phase == DrawPhase && d.At(Hand, d.Player.Other()).Count() > HandLimit:
		return "a hand is over the limit"
	case d.holdsWin(rules.A), d.holdsWin(rules.B):
		return "a winning hand has not won"
	case !d.unsettled && (defend.Not(d.Defense).Any() || attack.Meets(d.Defense)):
		return "a monster is not in the position that it is forced to"
	case d.Phase != DrawPhase:
		return ""
	}
	for s := d.M.All.Not(d.In[MainDeck]); s.Any(); s = s.Rest() {
		c := s.First()
		state, facts := &d.Cards[c], &d.M.Facts[c]
		switch {
		case !d.At(state.Zone, state.Side).Has(c), !state.Zone.OnField() && state.Side != state.Owner:
			return "a card is not where it says"
		case d.Fast.Has(c) != (facts.fast&state.Zone.bit() != 0), d.slow.Has(c) != (facts.slow&state.Zone.bit() != 0):
			return "the cards that can act are out of date"
		case state.Zone == MonsterZone && state.Side != d.keeper(c):
			return "a monster has the wrong controller"
		case state.Zone == SpellZone && d.M.Cards[c].Is(catalog.Monster|catalog.Equip) && (d.Live.Has(c) || d.M.Monsters.Has(c)) &&
			(state.Host == NoCard || !d.Live.Has(state.Host)):
			return "an Equip Card has no monster"
		}
	}
	if given, decreed := d.traitsInForce(); given != d.given || decreed != d.decreed {
		return "the traits in force are out of date"
	}
	return ""
}
