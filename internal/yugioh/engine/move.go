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
	return cards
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
	case to <= Hand && d.M.Extras.Has(c):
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
	state, one := &d.Cards[c], Only[c]
	from := state.Zone
	if from.OnField() {
		d.leaveField(c)
	}
	if from > Hand {
		d.FaceDown, d.muted = d.FaceDown.Not(one), d.muted.Not(one)
	}
	// What a card has earned in the Graveyard, it can still use once it is banished.
	if from != Graveyard || to != Banishment {
		d.primed = d.primed.Not(one)
	}
	if d.Links|d.triggers|d.instants|d.delays != 0 || d.running.under {
		d.forget(c)
	}
	d.In[from] = d.In[from].Not(one)
	d.In[to] = d.In[to].Or(one)
	if p != state.Side {
		d.Of[p&1], d.Of[p.Other()&1] = d.Of[p&1].Or(one), d.Of[p.Other()&1].Not(one)
	}
	d.clock++
	*state = CardState{Zone: to, Owner: state.Owner, Side: p, holder: p, Host: NoCard, since: d.clock}
	if facts := &d.M.Facts[c]; facts.fast|facts.slow != 0 {
		d.refileBy(facts, c)
	}
	switch to {
	case MonsterZone:
		d.Side(p).comings++
		d.Placed = d.Placed.Or(one)
	case SpellZone:
		d.Placed = d.Placed.Or(one)
	case Hand:
		d.everHeld, d.proper = d.everHeld.Or(one), d.proper.Not(one)
	case MainDeck, ExtraDeck:
		d.proper = d.proper.Not(one)
		d.Seats[0].seen, d.Seats[1].seen = d.Seats[0].seen.Not(one), d.Seats[1].seen.Not(one)
	default:
	}
	d.unsettled = true
}

// refileBy notes whether a card can act from the zone that it is in.
func (s *State) refileBy(facts *Facts, c Card) {
	one, zone := Only[c], s.Cards[c].Zone.bit()
	if facts.fast&zone != 0 {
		s.Fast = s.Fast.Or(one)
	} else {
		s.Fast = s.Fast.Not(one)
	}
	if facts.slow&zone != 0 {
		s.slow = s.slow.Or(one)
	} else {
		s.slow = s.slow.Not(one)
	}
}

func (d *Duel) refile(c Card) { d.refileBy(&d.M.Facts[c], c) }

func (d *Duel) leaveField(c Card) {
	one := Only[c]
	if d.Links > 0 && d.muted.Or(d.tied).Any() {
		d.keepNegated(c)
	}
	d.deaden(one)
	d.Placed, d.limbo, d.Attached = d.Placed.Not(one), d.limbo.Not(one), d.Attached.Not(one)
	if d.Cards[c].Zone == MonsterZone {
		d.Defense, d.Doomed, d.Displaced = d.Defense.Not(one), d.Doomed.Not(one), d.Displaced.Not(one)
		d.mixed = d.mixed.Not(one)
		d.leaveSide(c)
		d.release(c)
	}
}

// leaveSide takes a monster out of any battle, as it leaves its controller's field.
func (d *Duel) leaveSide(c Card) {
	d.Side(d.Cards[c].Side).comings++
	if d.Attacker == c {
		d.Attacker = NoCard
	}
	if d.Defender == c {
		d.Defender = NoCard
	}
}

// release ends all that holds only while a monster is face-up on the field: its ties, changes and names.
func (d *Duel) release(c Card) {
	one := Only[c]
	d.tied, d.awakened, d.renamed = d.tied.Not(one), d.awakened.Not(one), d.renamed.Not(one)
	d.restore(one)
	for s := d.Attached.Or(d.tied); s.Any(); s = s.Rest() {
		if state := &d.Cards[s.First()]; state.Host == c {
			state.Host = NoCard
		}
	}
}

// forget has every effect in progress lose track of a card.
func (d *Duel) forget(c Card) {
	for i := range d.Chain[:d.Links] {
		d.Chain[i].forget(c)
	}
	for i := range d.Waiting[:d.triggers] {
		d.Waiting[i].forget(c)
	}
	for i := range d.queue[:d.instants] {
		d.queue[i].forget(c)
	}
	if d.running.under && d.running.frame == unchained {
		d.Chain[unchained].forget(c)
	}
	for i := range d.delayed[:d.delays] {
		d.delayed[i].keeps.Remove(c)
	}
}

func (f *Frame) forget(c Card) {
	f.here = f.here && f.Card != c
	if f.Host == c {
		f.Host = NoCard
	}
	f.Targets.Remove(c)
	f.Subjects.Remove(c)
}

// show lets a player know some cards for as long as they can be followed.
func (d *Duel) show(cards Set, to rules.Seat) { d.Side(to).seen = d.Side(to).seen.Or(cards) }

func (d *Duel) showBoth(cards Set) {
	d.show(cards, rules.A)
	d.show(cards, rules.B)
}

// Room returns how many of a player's Monster Zones, or Spell & Trap Zones, are free.
func (d *Duel) Room(z Zone, p rules.Seat) int {
	free := ZonesInRow - d.At(z, p).Not(d.M.FieldSpells).Count()
	for s := d.blockers.And(d.In[z]).Not(d.muted); s.Any(); s = s.Rest() {
		free -= int(d.Cards[s.First()].blocks[p&1])
	}
	return max(free, 0)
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
