package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Continuous effects are worked out when asked for, from the live cards. The
// traits that any of them gives are kept in one word, so most questions are one test.

// enliven has a face-up card's effects begin to apply.
func (d *Duel) enliven(c Card) {
	d.Live.Add(c)
	d.clock++
	d.Cards[c].since = d.clock
	d.given |= d.M.Facts[c].Traits
	d.decreed |= d.M.Facts[c].PlayerTraits
	d.unsettled = true
}

// deaden ends the effects of some cards.
func (d *Duel) deaden(cards Set) {
	ending := d.Live.And(cards)
	if !ending.Any() {
		return
	}
	d.Live, d.blockers = d.Live.Not(cards), d.blockers.Not(cards)
	d.unsettled = true
	if ending.Meets(d.M.givers) {
		d.given, d.decreed = d.traitsInForce()
	}
}

func (d *Duel) traitsInForce() (given script.Traits, decreed script.PlayerTraits) {
	for s := d.Live.And(d.M.givers); s.Any(); s = s.Rest() {
		facts := &d.M.Facts[s.First()]
		given, decreed = given|facts.Traits, decreed|facts.PlayerTraits
	}
	return given, decreed
}

// unmuted returns those of the live cards that no lingering effect has negated.
func (d *Duel) unmuted(cards Set) Set {
	cards = cards.And(d.Live).Not(d.Doomed).Not(d.muted)
	if d.imposedOnEither.Has(script.TrapsNegated) {
		return cards.Not(d.M.traps)
	}
	return cards
}

// inForce returns those of the cards whose continuous effects apply.
func (d *Duel) inForce(cards Set) Set {
	return d.unmuted(cards).Not(d.Having(script.Negated))
}

// Sources returns the cards that are giving a trait. Those that negate cannot be negated by one another.
func (d *Duel) Sources(t script.Trait) Set {
	if t == script.Negated {
		return d.unmuted(d.M.Gives[t]).Not(d.leaving)
	}
	return d.inForce(d.M.Gives[t])
}

// Standing returns the frame in which a card's continuous effects are read.
func (d *Duel) Standing(c Card) Frame {
	return Frame{Card: c, Player: d.Cards[c].Side, here: true, Host: d.Cards[c].Host}
}

// Having returns the cards that have a trait.
func (d *Duel) Having(t script.Trait) (cards Set) {
	if d.given>>t&1 != 0 {
		cards = d.granted(t)
	}
	return cards
}

func (d *Duel) granted(t script.Trait) Set { return d.grantedBy(d.Sources(t), t) }

func (d *Duel) grantedBy(sources Set, t script.Trait) (cards Set) {
	if m := d.M; d.given&script.Immunities == 0 && d.watch == nil {
		cards = sources.And(m.keeps[t])
		for s := sources.And(m.lends[t]); s.Any(); s = s.Rest() {
			cards = cards.Or(Only[d.Cards[s.First()].Host])
		}
		sources = sources.Not(m.keeps[t]).Not(m.lends[t])
	}
	for ; sources.Any(); sources = sources.Rest() {
		f := d.Standing(sources.First())
		for _, s := range d.M.Cards[f.Card].Statics {
			if s.Trait == t && d.holds(s.If, &f) {
				cards = cards.Or(d.reached(d.match(s.Cards, &f), &f))
			}
		}
	}
	return cards
}

// reached returns those of the cards that are not immune to an effect.
func (d *Duel) reached(cards Set, f *Frame) Set {
	if d.given&script.Immunities != 0 {
		return cards.Not(d.ImmuneTo(f))
	}
	return cards
}

// ImmuneTo returns the cards that an effect does not affect.
func (d *Duel) ImmuneTo(f *Frame) Set {
	m := d.M
	immune := m.Gives[script.IgnoresOtherCards].Not(Only[f.Card])
	isEquipped := f.here && m.Monsters.And(d.In[SpellZone]).Has(f.Card)
	if isEquipped || m.Cards[f.Card].Is(catalog.Spell) {
		immune = immune.Or(m.Gives[script.IgnoresSpells]).Or(m.Gives[script.IgnoresTheirSpells].Not(d.Of[f.Player&1]))
	}
	return d.unmuted(immune).And(d.In[MonsterZone])
}

// Is reports whether a player has a trait.
func (d *Duel) Is(p rules.Seat, t script.PlayerTrait) bool {
	return (d.decreed|d.imposedOnEither)>>t&1 != 0 && d.playerHas(p, t)
}

func (d *Duel) playerHas(p rules.Seat, t script.PlayerTrait) bool {
	if s := d.Side(p); (s.imposed[0] | s.imposedNow | s.imposedInBattle).Has(t) {
		return true
	}
	for sources := d.inForce(d.M.Decrees[t]); sources.Any(); sources = sources.Rest() {
		f := d.Standing(sources.First())
		for _, s := range d.M.Cards[f.Card].PlayerStatics {
			if s.Trait == t && (s.Player == script.Both || (s.Player == script.You) == (p == f.Player)) && d.holds(s.If, &f) {
				return true
			}
		}
	}
	return false
}

func (d *Duel) impose(on rules.Seat, f *Frame, step *script.Step) {
	s := d.Side(on)
	d.imposedOnEither |= step.Traits
	d.unsettled = true
	switch step.Lasts {
	case script.ThisBattle:
		s.imposedInBattle |= step.Traits
	case script.ThisPhase:
		s.imposedNow |= step.Traits
	default:
		for i := range min(d.turnsOf(step.Lasts, f.Player)+1, len(s.imposed)) {
			s.imposed[i] |= step.Traits
		}
	}
}

// Equipment returns the monsters that a card has absorbed.
func (d *Duel) Equipment(host Card) (cards Set) {
	for s := d.Attached.And(d.M.Monsters).Not(d.Live); s.Any(); s = s.Rest() {
		if d.Cards[s.First()].Host == host {
			cards.Add(s.First())
		}
	}
	return cards
}

// equipsOn returns a monster's Equip Cards, or for NoCard those that have just lost theirs.
func (d *Duel) equipsOn(host Card) (cards Set) {
	for s := d.Attached; s.Any(); s = s.Rest() {
		if c := s.First(); d.Cards[c].Host == host && !d.M.Cards[c].Is(catalog.Continuous) {
			cards.Add(c)
		}
	}
	return cards
}

// positional is the traits that forcePositions applies.
const positional = 1<<script.ForcedToDefend | 1<<script.ForcedToAttack | 1<<script.Collapses

// adjust makes the field agree with the continuous effects.
func (d *Duel) adjust() {
	if d.Attached.Any() {
		d.dropAttachments()
	}
	if d.Displaced.Any() || d.given.Has(script.Stolen) {
		d.settleControls()
	}
	if d.Live.Meets(d.M.onlyOne) {
		d.dropSeconds()
	}
	if d.given&positional != 0 {
		d.forcePositions()
	}
	// An attack that has been stopped does not go on when its cause is gone.
	if d.Attacker != NoCard && d.Timing == AnyTiming && d.Having(script.CannotAttack).Has(d.Attacker) {
		d.Stopped = true
	}
	if d.decreed.Has(script.DeckFaceUp) || d.Seats[0].upsideDown {
		d.turnDecks()
	}
}

// dropSeconds destroys a player's newer copies of a monster that can be controlled only once.
func (d *Duel) dropSeconds() {
	for s := d.Live.And(d.M.onlyOne); s.Any(); s = s.Not(d.M.Twins[s.First()]) {
		for _, p := range d.inTurnOrder() {
			if copies := d.At(MonsterZone, p).And(d.Live).And(d.M.Twins[s.First()]); copies.Count() > 1 {
				copies.Remove(d.Oldest(copies))
				d.sayCards("{p} cannot control another {c}", p, copies)
				d.move(copies, Graveyard, destroyed)
			}
		}
	}
}

// forced returns the monsters that are held in Defense and in Attack Position. Where effects disagree, the later one wins.
func (d *Duel) forced() (defend, attack Set) {
	defend, attack = d.Having(script.ForcedToDefend).And(d.Live), d.Having(script.ForcedToAttack).And(d.Live)
	if !defend.Meets(attack) {
		return defend, attack
	}
	if d.latest(d.Sources(script.ForcedToDefend)) > d.latest(d.Sources(script.ForcedToAttack)) {
		return defend, attack.Not(defend)
	}
	return defend.Not(attack), attack
}

func (d *Duel) latest(cards Set) (since uint16) {
	for ; cards.Any(); cards = cards.Rest() {
		since = max(since, d.Cards[cards.First()].since)
	}
	return since
}

func (d *Duel) forcePositions() {
	d.collapse()
	defend, attack := d.forced()
	d.turnTo(defend, true)
	d.turnTo(attack, false)
	d.collapse()
}

// collapse destroys the monsters that cannot stay as they are.
func (d *Duel) collapse() {
	// A monster that an attack turns up lasts until the damage is done.
	if fallen := d.Having(script.Collapses); fallen.Any() && d.Timing != beforeDamage && d.Timing != inCalculation {
		d.sayCards("{c} destroyed by its own effect", d.Player, fallen)
		d.move(fallen, Graveyard, destroyed)
	}
}

// dropAttachments destroys the Equip Cards that have lost their monster, and what a monster sheds.
func (d *Duel) dropAttachments() {
	var lost Set
	for s := d.Attached; s.Any(); s = s.Rest() {
		c := s.First()
		def, state := d.M.Cards[c], &d.Cards[c]
		switch {
		case state.Host != NoCard && d.given&(1<<script.ShedsSpells|1<<script.ShedsTraps) == 0:
		case state.Host == NoCard && def.Is(catalog.Continuous):
			d.Attached.Remove(c)
		case state.Host == NoCard,
			d.Having(script.ShedsSpells).Has(state.Host) && def.Is(catalog.Spell),
			d.Having(script.ShedsTraps).Has(state.Host) && def.Is(catalog.Trap):
			state.Host = NoCard
			lost.Add(c)
		}
	}
	if lost.Any() {
		d.sayCards("{c} destroyed, with no monster to stay on", d.Player, lost)
		d.move(lost, Graveyard, destroyed)
	}
}
