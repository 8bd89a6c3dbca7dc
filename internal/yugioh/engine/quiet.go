package engine

import (
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// Most of what happens in a duel is of interest to no card. The tests here say so at once, and the rules
// then leave out asking each. A duel that is watched is never found quiet, and a test compares the two.

// moveEvents are those that a card's changing places can raise.
const moveEvents script.Events = (1<<(script.Fetched+1) - 1<<script.Destroyed) &^ (1<<script.Drawn | 1<<script.NormallyDrawn)

// drawEvents are those that a Draw Phase can raise, besides AddedToHand.
const drawEvents script.Events = 1<<script.TurnBegins | 1<<script.DrawPhaseBegins | 1<<script.BeforeDraw |
	1<<script.Drawn | 1<<script.NormallyDrawn

// interests is what the cards of a matchup care about.
type interests struct {
	// The cards that have something to do with their own moves, and with others' while they are live.
	feelMoves, watchMoves Set
	// hearsMoves is whether any card off the field does, or asks about the order of a Graveyard.
	hearsMoves bool
	// touchy is whether a duel may need settling when a card moves that is neither a monster on the field nor in force.
	touchy bool
	// The cards that have no effect for a phase but in their controller's turns, and but in the opponent's.
	onOwnTurns, onTheirTurns Set
}

func (m *Matchup) learnInterests() {
	for ev := range script.NumEvents {
		if moveEvents.Has(ev) {
			m.feelMoves, m.watchMoves = m.feelMoves.Or(m.Feels[ev]), m.watchMoves.Or(m.Watches[ev])
			m.hearsMoves = m.hearsMoves || m.hears[ev].Or(m.hearsInHand[ev]).Any()
		}
	}
	m.hearsMoves = m.hearsMoves || m.quizzes.Any()
	m.watchMoves = m.watchMoves.Or(m.gatherers).Or(m.Gives[script.LeavesByBanishing]).Or(m.Decrees[script.BanishesInstead])
	const adjusting = positional | 1<<script.Stolen | 1<<script.ControlLocked | 1<<script.ShedsSpells | 1<<script.ShedsTraps | 1<<script.Negated
	for s := m.givers; s.Any(); s = s.Rest() {
		for _, static := range m.Cards[s.First()].Statics {
			m.touchy = m.touchy || script.Traits(adjusting).Has(static.Trait) && (static.If != nil || !isSteady(static.Cards))
		}
	}
	m.touchy = m.touchy || m.winners.Or(m.Decrees[script.DeckFaceUp]).Any()
	m.onOwnTurns, m.onTheirTurns = m.Where(waitsFor(script.YourTurn)), m.Where(waitsFor(script.TheirTurn))
}

// waitsFor returns a test of whether all of a card's effects for a phase ask first that a fact be so.
func waitsFor(fact script.Quantity) func(*script.Card) bool {
	return func(def *script.Card) bool {
		return !slices.ContainsFunc(def.Effects, func(e *script.Effect) bool {
			return e.When&phaseEvents != 0 && e.Kind != script.Delayed && (len(e.If) == 0 || !e.If[0].Asserts(fact))
		})
	}
}

// isSteady reports whether a monster fits a selector, or does not, whatever other cards do.
func isSteady(s *script.Selector) bool {
	const own = 1<<script.This | 1<<script.Host | 1<<script.FaceUp | 1<<script.FaceDown | 1<<script.AttackPosition | 1<<script.DefensePosition
	for _, test := range s.Tests {
		if _, literal := literalOf(test.Right); !literal || test.Of != script.Level {
			return false
		}
	}
	return (s.Is|s.IsNot)&^own == 0 && s.Marks|s.NotMarks == 0 && s.Below == nil
}

// goUnnoticed reports that some cards can move without raising anything that is heard.
func (d *Duel) goUnnoticed(cards Set) bool {
	m := d.M
	special := m.feelMoves.Or(d.Attached).Or(d.muted)
	return !cards.And(special).Or(d.Live.And(m.watchMoves)).Any() && d.awaited&moveEvents == 0 && !m.hearsMoves && d.watch == nil
}

// isQuiet reports that respond would find nothing to do.
func (d *Duel) isQuiet() bool {
	return !d.unsettled && !d.justActed && d.triggers == 0 && d.watch == nil && !d.responders().Any()
}

// isUneventful reports, at the start of a phase, that nothing waits for its event and nobody can act in it.
func (d *Duel) isUneventful(ev script.Event) bool {
	if d.awaited.Has(ev) || !d.isQuiet() {
		return false
	}
	cards := d.listeners(ev)
	if !cards.Any() {
		return true
	}
	own := d.Of[d.Player&1]
	return !cards.Not(d.M.onOwnTurns.Not(own)).Not(d.M.onTheirTurns.And(own)).Any()
}

// passesQuietly reports that the phase that is about to begin would end with nothing done.
func (d *Duel) passesQuietly() bool {
	switch d.Phase {
	case StandbyPhase:
		return d.isUneventful(script.Standby)
	case EndPhase:
		return !d.Displaced.Any() && !d.awaited.Has(script.TurnEnds) &&
			bits.OnesCount64(d.In[Hand].slots(d.Player)) <= HandLimit && d.isUneventful(script.EndPhase)
	default:
		return false
	}
}

// drawsPlainly reports that nothing bears on the turn player's draw, of the unknown top card of a Deck that has one.
func (d *Duel) drawsPlainly() bool {
	s := d.Side(d.Player)
	return (d.M.heard|d.awaited)&drawEvents == 0 && d.decreed|d.imposedOnEither == 0 && !d.unsettled && d.triggers == 0 &&
		s.SkippedDraws|s.top.n|s.bottom.n == 0 && d.Turn > 1 && !d.M.touchy && d.In[MainDeck].slots(d.Player) != 0 && d.watch == nil
}

// drawPlainly is the Draw Phase of such a turn.
func (d *Duel) drawPlainly() {
	p := d.Player
	c := inSlot(p, d.shuffles[p&1].Member(d.In[MainDeck].slots(p)))
	d.advance()
	d.takeFromDeck(c, p)
	d.raise(script.AddedToHand, Only[c])
	if d.isQuiet() {
		d.recent = 0
		return
	}
	d.respond()
}

// takeFromDeck is place, from p's Deck to their hand and outside any effect.
func (d *Duel) takeFromDeck(c Card, p rules.Seat) {
	m := d.M
	d.In[MainDeck].Remove(c)
	d.In[Hand].Add(c)
	d.everHeld.Add(c)
	d.clock++
	d.Cards[c].renew(Hand, p, d.clock)
	d.Fast.put(c, m.Facts[c].fast&script.Hand != 0)
	d.slow.put(c, m.Facts[c].slow&script.Hand != 0)
	d.stuck.Remove(c)
	d.unstick(m.bearing.zone[Hand][p&1])
	d.doubt(m.bearing.zone[MainDeck][p&1])
	if d.delays > 0 {
		d.forget(c)
	}
}

// isTheftSettled reports that just one card in force steals a monster, and has it, and that no other monster has been taken.
func (d *Duel) isTheftSettled() bool {
	const doubts = script.Immunities | 1<<script.Negated | 1<<script.ControlLocked
	thieves := d.Live.And(d.M.Gives[script.Stolen])
	if thieves.Count() != 1 || d.given&doubts != 0 || d.imposedOnEither != 0 || d.watch != nil {
		return false
	}
	c := thieves.First()
	thief := &d.Cards[c]
	loot := &d.Cards[thief.Host]
	return d.M.lends[script.Stolen].holds(c) && !d.muted.holds(c) && d.Displaced.Any() && d.Displaced == Only[thief.Host] &&
		loot.Side == thief.Side && loot.holder != thief.Side && thief.since > loot.heldSince && loot.Marks&script.Borrowed == 0
}
