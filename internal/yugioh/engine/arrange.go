package engine

import (
	"slices"

	"github.com/tcgsim/tcgsim/rules"
)

// MaxRolls is the most coins and dice that a staged duel can have fixed.
const MaxRolls = 250

// luck is the coins and dice that a staged duel will have.
type luck struct {
	rolls   [MaxRolls]uint8
	n, used uint8
}

// Moment is where a staged duel begins: before a phase.
type Moment struct {
	Turn   uint16
	Player rules.Seat
	Phase  Phase
	LP     [2]int32
	// Rolls fixes the next coins and dice. Heads is 1.
	Rolls []uint8
	// AsksAll has even forced decisions put to the players.
	AsksAll bool
}

// Placement says where a card of a staged duel begins.
type Placement struct {
	Zone                      Zone
	Player                    rules.Seat
	FaceDown, Defense, Proper bool
	Counters                  uint8
}

// Stage begins a duel with every card in its Deck. After [Duel.Put] has moved some, [Duel.Resume] plays on.
func (d *Duel) Stage(m *Matchup, at Moment) {
	d.reset(m, rules.Deal{})
	d.scripted, d.luck = at.AsksAll, luck{}
	d.luck.n = uint8(copy(d.luck.rolls[:], at.Rolls))
	d.Turn, d.Player, d.Phase = at.Turn, at.Player, at.Phase
	d.first = d.Player ^ rules.Seat(^d.Turn&1)
	d.Seats[0].LP, d.Seats[1].LP = at.LP[0], at.LP[1]
	d.then((*Duel).playPhases)
	d.then((*Duel).settleUp)
	d.resting = true
}

// Put moves a card of a staged duel, as if in an earlier turn. In a Deck it goes under those that were put there before.
func (d *Duel) Put(c Card, p Placement) {
	d.Cards[c].Owner = p.Player
	d.place(c, p.Zone, p.Player)
	d.Placed.Remove(c)
	d.Cards[c].Counters = p.Counters
	if top := &d.Side(p.Player).top; p.Zone == MainDeck {
		top.n = uint8(len(slices.Insert(top.cards[:top.n], 0, c)))
	}
	if p.Proper {
		d.proper.Add(c)
	}
	if p.Zone == MonsterZone && (p.Defense || p.FaceDown) {
		d.Defense.Add(c)
	}
	if p.FaceDown {
		d.FaceDown.Add(c)
	} else if p.Zone.OnField() {
		d.enliven(c)
	}
}

// UnusedRolls returns how many of the fixed coins and dice are left.
func (d *Duel) UnusedRolls() int { return int(d.luck.n - d.luck.used) }
