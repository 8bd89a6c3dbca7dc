package match

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/rules"
)

// Twins plays one deal with two nearly equal lists in seat A, without allocating.
//
// Such games run alike for over half their length, and that part says nothing of
// which list is better. So from the first turn that finds them apart, each is
// also played to its end some more times, with fresh luck that the two share.
//
// A fork wins as often as its game does. Until the games part they have used the
// same luck, so whether they part cannot depend on any that either has still to use.
type Twins struct {
	dealers [2]game.Forker
	// changed holds the slots in which the lists differ.
	changed uint64
	forks   uint8
	// playing and fork say where play has got to.
	playing int
	fork    uint8
}

// NewTwins returns twins whose games each have so many forks.
func NewTwins(dealers [2]game.Forker, changed uint64, forks uint8) *Twins {
	return &Twins{dealers: dealers, changed: changed, forks: forks}
}

// Changes returns the number of cards in which the lists differ.
func (t *Twins) Changes() int { return bits.OnesCount64(t.changed) }

// Playing returns the list, 0 or 1, whose game is under way, and its fork; 0 is the game itself.
func (t *Twins) Playing() (list int, fork uint8) { return t.playing, t.fork }

// Play returns each list's game, which is the one that it plays alone, with the wins of its forks.
func (t *Twins) Play(deal rules.Deal) (games [2]Game) {
	t.fork = 0
	for list, d := range t.dealers {
		t.playing = list
		d.Start(deal)
	}
	var over [2]bool
	for !over[0] && !over[1] && t.alike() {
		for list, d := range t.dealers {
			t.playing = list
			over[list] = d.PlayTurn()
		}
	}
	for list, d := range t.dealers {
		t.playing = list
		games[list] = t.finish(d, over[list])
	}
	return games
}

func (t *Twins) alike() bool {
	one, other := t.dealers[0], t.dealers[1]
	played := one.Usage(rules.A).Played | other.Usage(rules.A).Played
	return played&t.changed == 0 && one.Position() == other.Position()
}

// finish plays a game and its forks to their ends. One that is over already ends the same way in each.
func (t *Twins) finish(d game.Forker, over bool) Game {
	t.fork = 0
	if !over {
		d.Mark()
		playOut(d)
	}
	g := Game{Outcome: d.Outcome(), Usage: [2]game.Usage{d.Usage(rules.A), d.Usage(rules.B)}}
	for t.fork < t.forks {
		t.fork++
		if !over {
			d.Rewind(t.fork)
			playOut(d)
		}
		if result := d.Outcome().Result; result == rules.WinA || result == rules.WinB {
			g.ForkWins[result-rules.WinA]++
		}
	}
	return g
}

func playOut(d game.Dealer) {
	for over := false; !over; {
		over = d.PlayTurn()
	}
}
