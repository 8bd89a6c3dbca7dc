package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// cause is why cards move.
type cause uint8

const (
	byRule cause = iota // or by an effect that does not destroy
	unseen              // banished face-down
	destroyed
	byBattle
	destroyedByA // by that player's effect
	destroyedByB
)

func destroyedBy(p rules.Seat) cause { return destroyedByA + cause(p) }

// move takes cards, all at once, to a place of their owners' off the field, and
// raises the events of that. It returns them.
func (d *Duel) move(cards Set, to Zone, why cause) Set {
	if why == unseen || !d.goUnnoticed(cards) {
		d.moveAndRaise(cards, to, why)
		return cards
	}
	for s := cards; s.Any(); s = s.Rest() {
		c := s.First()
		d.place(c, d.destination(c, to), d.Cards[c].Owner)
	}
	return cards
}

func (d *Duel) moveAndRaise(cards Set, to Zone, why cause) {
	m := d.M
	fromField, fromHand := cards.And(d.Field()).Not(d.limbo), cards.And(d.In[Hand])
	equipped, muted := fromField.And(d.In[SpellZone]).And(m.Monsters), d.muted.And(cards)
	// A banished card is returned to the Graveyard, which is not being sent there.
	returned := cards.And(d.In[Banishment])
	var atHome Set
	if fromField.Any() {
		atHome = d.beforeLeaving(fromField, why)
	}
	// A card that is leaving no longer redirects those that go with it.
	if to == Graveyard && d.decreed.Has(script.BanishesInstead) {
		d.deaden(cards)
	}
	for s := cards; s.Any(); s = s.Rest() {
		c := s.First()
		d.place(c, d.destination(c, to), d.Cards[c].Owner)
	}
	for ; equipped.Any(); equipped = equipped.Rest() {
		d.Cards[equipped.First()].Marks |= script.WasEquipped
	}
	if sent := cards.And(d.In[Graveyard]).Not(returned); sent.Any() {
		d.raise(script.Sent, sent)
		d.raise(script.SentFromField, sent.And(fromField))
		d.raise(script.SentFromHand, sent.And(fromHand))
		if why == byBattle {
			// What was negated by the battle stays so.
			d.muted = d.muted.Or(muted.And(sent).And(d.mutedInBattle))
		}
		if why >= destroyed {
			d.raiseDestruction(sent, fromField, atHome, why)
		}
	}
	if to == Graveyard && m.quizzes.Any() {
		d.pileUp(cards)
	}
	if why == byBattle {
		d.raise(script.Defeated, cards)
	}
	if why == unseen {
		d.FaceDown = d.FaceDown.Or(cards.And(d.In[Banishment]))
	} else {
		d.raise(script.Banished, cards.And(d.In[Banishment]))
	}
	if to == Hand {
		d.raise(script.AddedToHand, cards.And(d.In[Hand]))
		d.raise(script.Fetched, cards.And(d.In[Hand]))
	}
}

// beforeLeaving does what must be done while cards are still on the field. It
// returns those that are destroyed on their owner's side.
func (d *Duel) beforeLeaving(cards Set, why cause) (atHome Set) {
	for s := cards.And(d.Having(script.LeavesByBanishing)); s.Any(); s = s.Rest() {
		d.Cards[s.First()].Marks |= script.BanishedOnLeaving
	}
	d.leaving = cards
	if why >= destroyed {
		d.raise(script.Destroyed, cards)
		for s := cards; s.Any(); s = s.Rest() {
			if state := &d.Cards[s.First()]; state.Side == state.Owner {
				atHome.Add(s.First())
			}
		}
		if gatherers := d.M.gatherers.And(d.Live).Not(cards); gatherers.Any() {
			d.gatherCounters(gatherers, cards)
		}
	}
	d.raise(script.LeavesField, cards)
	d.leaving = Set{}
	return atHome
}

func (d *Duel) gatherCounters(gatherers, from Set) {
	n := 0
	for s := from.And(d.M.spellCounted); s.Any(); s = s.Rest() {
		n += int(d.Cards[s.First()].Counters)
	}
	for ; n > 0 && gatherers.Any(); gatherers = gatherers.Rest() {
		d.addCounters(gatherers.First(), n)
	}
}

func (d *Duel) raiseDestruction(sent, fromField, atHome Set, why cause) {
	d.raise(script.DestroyedOnField, sent.And(fromField))
	d.raise(script.DestroyedAtHome, sent.And(atHome))
	if why == byBattle {
		d.raise(script.DestroyedByBattle, sent)
	} else if why >= destroyedByA {
		d.raise(script.DestroyedByEffect, sent)
		theirs := sent.Not(d.Of[(why-destroyedByA)&1])
		d.raise(script.DestroyedByOpponent, theirs.And(atHome))
		d.raise(script.LostToOpponent, theirs.Not(fromField.Not(atHome)))
	}
}

// destination returns where a card that is sent to a zone ends up.
func (d *Duel) destination(c Card, to Zone) Zone {
	state := &d.Cards[c]
	sent := to == Graveyard && state.Zone != Banishment
	switch {
	case c >= firstToken:
		return nowhere
	case state.Marks&script.BanishedOnLeaving != 0, sent && d.Is(state.Owner, script.BanishesInstead):
		if to != Banishment {
			d.say("{c} is banished instead", state.Owner, c, 0)
		}
		return Banishment
	case to <= Hand && d.M.Extras.holds(c):
		return ExtraDeck
	}
	return to
}

// astray returns those of some cards that would not arrive if they were taken from the field to a zone.
func (d *Duel) astray(cards Set, to Zone) Set {
	cards = cards.And(d.Field())
	lost := d.M.Tokens.Or(d.Having(script.LeavesByBanishing))
	if to == Hand {
		lost = lost.Or(d.M.Extras)
	}
	for s := cards; s.Any(); s = s.Rest() {
		if d.Cards[s.First()].Marks&script.BanishedOnLeaving != 0 {
			lost.Add(s.First())
		}
	}
	return cards.And(lost)
}

// place puts a card in a zone of p's, where it is a new card to everything that knew it.
func (d *Duel) place(c Card, to Zone, p rules.Seat) {
	if d.Cards[c].Zone.OnField() {
		d.leaveField(c)
	}
	if d.Links|d.triggers|d.instants|d.delays != 0 || d.running.under {
		d.forget(c)
	}
	state, m := &d.Cards[c], d.M
	from := state.Zone
	d.FaceDown.Remove(c)
	if from > Hand {
		d.muted.Remove(c)
	}
	// What a card has earned in the Graveyard, it can still use once it is banished.
	if from != Graveyard || to != Banishment {
		d.primed.Remove(c)
	}
	d.doubt(m.bearing.zone[from][state.Side&1])
	d.In[from].Remove(c)
	d.In[to].Add(c)
	if p != state.Side {
		d.Of[p&1].Add(c)
		d.Of[p.Other()&1].Remove(c)
	}
	d.clock++
	state.renew(to, p, d.clock)
	d.Fast.put(c, m.Facts[c].fast&to.bit() != 0)
	d.slow.put(c, m.Facts[c].slow&to.bit() != 0)
	d.stuck.Remove(c)
	d.unstick(m.bearing.zone[to][p&1])
	switch s := d.Side(p); to {
	case MonsterZone:
		s.comings++
		s.filled[MonsterZone]++
		d.doubt(m.bearing.room)
		d.unsettled = true
		d.Placed.Add(c)
	case SpellZone:
		s.filled[SpellZone] += uint8(count(!m.FieldSpells.holds(c)))
		d.Placed.Add(c)
	case Hand:
		d.everHeld.Add(c)
		d.proper.Remove(c)
	case MainDeck, ExtraDeck:
		d.proper.Remove(c)
		d.Seats[0].seen.Remove(c)
		d.Seats[1].seen.Remove(c)
	default:
	}
	if m.touchy || d.watch != nil {
		d.unsettled = true
	}
}

// renew forgets all but a card's owner. It writes field by field: a value built first would stall the copy of it.
func (s *CardState) renew(in Zone, p rules.Seat, now uint16) {
	owner := s.Owner
	*s = CardState{}
	s.Zone, s.Owner, s.Side, s.holder, s.Host, s.since = in, owner, p, p, NoCard, now
}

// refileBy notes whether a card can act from the zone that it is in.
func (s *State) refileBy(facts *Facts, c Card) {
	s.Fast.put(c, facts.fast&s.Cards[c].Zone.bit() != 0)
	s.slow.put(c, facts.slow&s.Cards[c].Zone.bit() != 0)
}

func (d *Duel) refile(c Card) { d.refileBy(&d.M.Facts[c], c) }

func (d *Duel) leaveField(c Card) {
	if d.Links > 0 && d.muted.Or(d.tied).Any() {
		d.keepNegated(c)
	}
	if d.Live.holds(c) {
		d.deaden(Only[c])
	}
	d.Placed.Remove(c)
	d.limbo.Remove(c)
	d.Attached.Remove(c)
	if state := &d.Cards[c]; state.Zone == SpellZone {
		d.Side(state.Side).filled[SpellZone] -= uint8(count(!d.M.FieldSpells.holds(c)))
		return
	}
	d.Defense.Remove(c)
	d.Doomed.Remove(c)
	d.Displaced.Remove(c)
	d.mixed.Remove(c)
	d.leaveSide(c)
	d.release(c)
	d.unsettled = true
}

// leaveSide takes a monster out of any battle, as it leaves its controller's field.
func (d *Duel) leaveSide(c Card) {
	s := d.Side(d.Cards[c].Side)
	s.comings++
	s.filled[MonsterZone]--
	d.unstick(d.M.bearing.room)
	if d.Attacker == c {
		d.Attacker = NoCard
	}
	if d.Defender == c {
		d.Defender = NoCard
	}
}

// release ends all that holds only while a monster is face-up on the field: its ties, changes and names.
func (d *Duel) release(c Card) {
	d.tied.Remove(c)
	d.awakened.Remove(c)
	d.renamed.Remove(c)
	if d.changed.holds(c) {
		d.dropChanges(func(made change) bool { return made.card == c })
	}
	for s := d.Attached.Or(d.tied); s.Any(); s = s.Rest() {
		if state := &d.Cards[s.First()]; state.Host == c {
			state.Host = NoCard
		}
	}
}

// forget has every effect in progress lose track of a card.
func (d *Duel) forget(c Card) {
	forgetIn(d.Chain[:d.Links], c)
	if d.triggers|d.instants != 0 {
		forgetIn(d.Waiting[:d.triggers], c)
		forgetIn(d.queue[:d.instants], c)
	}
	if d.running.under && d.running.frame == unchained {
		forgetIn(d.Chain[unchained:], c)
	}
	for i := range d.delayed[:d.delays] {
		d.delayed[i].keeps.Remove(c)
	}
}

func forgetIn(frames []Frame, c Card) {
	for i := range frames {
		f := &frames[i]
		f.here = f.here && f.Card != c
		if f.Host == c {
			f.Host = NoCard
		}
		f.Targets.Remove(c)
		f.Subjects.Remove(c)
	}
}

// show lets a player know some cards for as long as they can be followed.
func (d *Duel) show(cards Set, to rules.Seat) { d.Side(to).seen = d.Side(to).seen.Or(cards) }

func (d *Duel) showBoth(cards Set) {
	d.show(cards, rules.A)
	d.show(cards, rules.B)
}

// Room returns how many of a player's Monster Zones, or Spell & Trap Zones, are free.
func (d *Duel) Room(z Zone, p rules.Seat) int {
	free := ZonesInRow - int(d.Side(p).filled[z])
	if !d.blockers.Any() {
		return free
	}
	for s := d.blockers.And(d.In[z]).Not(d.muted); s.Any(); s = s.Rest() {
		free -= int(d.Cards[s.First()].blocks[p&1])
	}
	return max(free, 0)
}

func (d *Duel) countFilled(z Zone, p rules.Seat) uint8 {
	return uint8(d.At(z, p).Not(d.M.FieldSpells).Count())
}

func (d *Duel) mark(c Card, marks script.Marks) {
	d.Cards[c].Marks |= marks
	d.touched.Add(c)
}

// marked returns those of the cards that have any of some marks of this turn.
func (d *Duel) marked(cards Set, marks script.Marks) (found Set) {
	for s := cards.And(d.touched); s.Any(); s = s.Rest() {
		if d.Cards[s.First()].Marks&marks != 0 {
			found.Add(s.First())
		}
	}
	return found
}
