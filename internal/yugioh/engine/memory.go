package engine

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// memory is what has been found out at earlier decisions, and holds until something that bears on it changes.
type memory struct {
	// stuck is cards that cannot act, and cleared those whose gates let them.
	stuck, cleared Set
	// lull is whether nobody has a fast effect to use, but in answer to something.
	lull bool
}

// bearing is the cards whose gates each kind of change bears on.
type bearing struct {
	zone [numZones][2]Set // a card comes to a player's zone, or leaves it
	// A card is turned over; a Monster Zone is filled or vacated; a turn ends.
	turning, room, turnEnd Set
}

func (m *Matchup) learnBearing(c Card, g *gate) {
	b, owner := &m.bearing, m.Start.Cards[c].Owner
	for _, n := range g.needs {
		for p := range rules.Seat(2) {
			// Only a monster can change sides.
			if n.side == script.Anyones || n.seat(owner) == p || m.Monsters.Has(c) && g.From&script.Field != 0 {
				b.zone[n.zones[0]][p].Add(c)
				b.zone[n.zones[1]][p].Add(c)
			}
			if n.fusable {
				b.zone[ExtraDeck][p].Add(c)
			}
		}
		if n.faceUp || n.faceDown {
			b.turning.Add(c)
		}
	}
	if g.deck > 0 {
		b.zone[MainDeck][rules.A].Add(c)
		b.zone[MainDeck][rules.B].Add(c)
	}
	if g.zones != [2]uint8{} {
		b.room.Add(c)
	}
	if g.Oath != 0 || g.Limit == script.PerTurn {
		b.turnEnd.Add(c)
	}
}

func (d *Duel) unstick(cards Set) { d.stuck, d.lull = d.stuck.Not(cards), false }

func (d *Duel) doubt(cards Set) { d.cleared = d.cleared.Not(cards) }

// turned is for cards that have been turned face-up or face-down.
func (d *Duel) turned(cards Set) {
	d.unstick(cards.Or(d.M.bearing.turning))
	d.doubt(d.M.bearing.turning)
}
