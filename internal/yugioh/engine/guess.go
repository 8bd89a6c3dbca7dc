package engine

import (
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Guess makes into a copy of the duel in which all that the viewer does not know
// has been dealt afresh: the opponent's hand and Set cards, the order of both
// Decks, and the coins. The viewer is taken to know the opponent's list.
// Which guess it is depends on r and on what the viewer knows, and on nothing else.
func (v View) Guess(into *Duel, r *rng.Stream) {
	*into = *v.Duel
	into.watch, into.memory = nil, memory{}
	var to renumbering
	for c := range to {
		to[c] = Card(c)
	}
	main := into.M.Start.In[MainDeck]
	unknown := v.Hidden().Or(into.In[MainDeck].Not(into.Side(v.Me).seen)).And(main)
	out := into.recalled(v.Me)
	for owner := range rules.Seat(2) {
		owned := unknown.And(into.M.Start.Of[owner])
		into.redeal(&to, owned.Not(into.mixed), out, owner, r)
		if mixed := owned.And(into.mixed); mixed.Any() {
			into.redeal(&to, mixed, out, owner, r)
		}
	}
	for i := range into.Waiting[:into.triggers] {
		into.Waiting[i].cancelled = into.Waiting[i].cancelled || unknown.Has(into.Waiting[i].Card)
	}
	// What an unknown monster did to its own ATK and DEF as it was Set would give it away.
	into.dropChanges(func(made change) bool { return unknown.Has(made.card) })
	into.renumber(&to, unknown)
	for p := range rules.Seat(2) {
		into.Side(p).filled[SpellZone] = into.countFilled(SpellZone, p)
	}
	into.coins = rng.Stream(r.Next())
	into.shuffles[0], into.shuffles[1] = rng.Stream(r.Next()), rng.Stream(r.Next())
	into.own[v.Me.Other()&1] = rng.Stream(r.Next())
}

// renumbering gives, for each card, the card that takes its place.
type renumbering [numCards]Card

// redeal finds other cards for the places of a player's unknown ones. Some are known to be out of the Deck.
func (d *Duel) redeal(to *renumbering, unknown, out Set, owner rules.Seat, r *rng.Stream) {
	places, left := unknown, unknown
	fill := func(place Card, fitting ...Set) {
		options := firstFit(left, fitting)
		if due := left.And(out); due.Any() && d.Cards[place].Zone != MainDeck {
			// Each place out of the Deck is as likely as another to hold one of those.
			pool := left.Not(out)
			if r.Below(places.Not(d.In[MainDeck]).Count()) < due.Count() {
				pool = due
			}
			if fits := firstFit(pool, fitting); fits.Any() && (fitting == nil || fits.Meets(fitting[len(fitting)-1])) {
				options = fits
			}
		}
		to[place] = options.Nth(r.Below(options.Count()))
		left.Remove(to[place])
		places.Remove(place)
	}
	// The field comes first, since only some cards can lie there. The likelier ones are taken while they last.
	m := d.M
	for _, row := range [...]Set{d.Field(), m.All.Not(d.In[MainDeck])} {
		for places.Meets(row) {
			switch c := d.Oldest(places.And(row)); {
			case d.Cards[c].Zone == MonsterZone, d.Attached.holds(c):
				fill(c, m.usuallySet(), m.Monsters.Not(m.noNormal), m.Monsters)
			case d.Cards[c].Zone == SpellZone && m.FieldSpells.holds(c):
				fill(c, m.FieldSpells)
			case d.Cards[c].Zone == SpellZone:
				fill(c, m.traps.Or(m.AnyTime.Not(m.Monsters)), m.All.Not(m.Monsters).Not(m.FieldSpells))
			default:
				fill(c)
			}
		}
	}
	for _, end := range [...]*stack{&d.Side(owner).top, &d.Side(owner).bottom} {
		for _, c := range end.cards[:end.n] {
			if places.Has(c) {
				fill(c)
			}
		}
	}
	// The middle of a Deck has no order, so a card that stays there can keep its place.
	stay := places.And(left)
	for places, left = places.Not(stay), left.Not(stay); places.Any(); places, left = places.Rest(), left.Rest() {
		to[places.First()] = left.First()
	}
}

// firstFit returns those of the cards that are in the first of some sets to have any, or else all of them.
func firstFit(cards Set, fitting []Set) Set {
	for _, fits := range fitting {
		if fits.Meets(cards) {
			return fits.And(cards)
		}
	}
	return cards
}

// usuallySet returns the monsters that can be Set without a Tribute.
func (m *Matchup) usuallySet() Set {
	return m.ofLevel[1].Or(m.ofLevel[2]).Or(m.ofLevel[3]).Or(m.ofLevel[4]).Not(m.noNormal)
}

// renumber has each of some cards give its place, in all that the duel knows, to another of them.
func (d *Duel) renumber(to *renumbering, among Set) {
	var moved Set
	for ; among.Any(); among = among.Rest() {
		if c := among.First(); to[c] != c {
			moved.Add(c)
		}
	}
	sets := func(all ...*Set) {
		for _, s := range all {
			was := s.And(moved)
			for *s = s.Not(moved); was.Any(); was = was.Rest() {
				s.Add(to[was.First()])
			}
		}
	}
	cards := func(all ...*Card) {
		for _, c := range all {
			*c = to[*c]
		}
	}
	d.moveStates(to, moved)
	for z := range d.In {
		sets(&d.In[z])
	}
	sets(&d.Of[0], &d.Of[1], &d.FaceDown, &d.Defense, &d.Placed, &d.touched, &d.Attached, &d.Displaced, &d.proper,
		&d.primed, &d.muted, &d.limbo, &d.shielded, &d.tributed, &d.slain, &d.Picked, &d.picking.pool,
		&d.picking.musts[0], &d.picking.musts[1], &d.running.it, &d.running.summoned, &d.running.toSummon,
		&d.running.pool, &d.running.materials, &d.Seats[0].seen, &d.Seats[1].seen, &d.summonedBy[0], &d.summonedBy[1])
	cards(&d.Defender, &d.summon.Card)
	for ev := range script.NumEvents {
		if d.recent.Has(ev) {
			sets(&d.subjects[ev])
		}
	}
	for _, frames := range [...][]Frame{d.Chain[:d.Links], d.Chain[unchained:], d.Waiting[:d.triggers], d.queue[:d.instants]} {
		for i := range frames {
			sets(&frames[i].Targets, &frames[i].Subjects, &frames[i].It)
		}
	}
	for i := range d.delayed[:d.delays] {
		sets(&d.delayed[i].keeps)
	}
	for _, end := range [...]*stack{&d.Seats[0].top, &d.Seats[0].bottom, &d.Seats[1].top, &d.Seats[1].bottom} {
		for i := range end.cards[:end.n] {
			cards(&end.cards[i])
		}
	}
	for i := range d.choices[:d.offered] {
		if c := &d.choices[i]; c.Verb == Attack {
			cards(&c.Other)
		} else if c.Verb == Pick {
			cards(&c.Card)
		}
	}
}

func (d *Duel) moveStates(to *renumbering, moved Set) {
	var states [2 * MaxMain]CardState
	for s, i := moved, 0; s.Any(); s, i = s.Rest(), i+1 {
		states[i] = d.Cards[s.First()]
	}
	for s, i := moved, 0; s.Any(); s, i = s.Rest(), i+1 {
		c := to[s.First()]
		d.Cards[c] = states[i]
		d.refile(c)
	}
}
