// Package toy is a game for testing studies: it is played with Pokémon lists,
// and its true win rates follow from arithmetic.
//
// Each player draws 7 cards, and the first is the starter. One game in 50 is
// drawn. In the others A wins with a chance of one half, plus 5 points for each
// Energy card more than B drew, plus or minus 4 points for starting, and minus
// 10 points if A took a mulligan and plus 10 if B did. Each hand is a mulligan
// with a chance of 1 in 4, whatever it holds.
package toy

import (
	"fmt"
	"math/bits"
	"strings"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/dispatch"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/layout"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

// The toy's rule sets. Under Crashing, game CrashesAt panics.
const (
	Rules     = "toy"
	Crashing  = "toy-crashing"
	CrashesAt = 77
)

// Register adds the toy's rule sets to Pokémon's own.
func Register() {
	d, err := deck.LoadBundled("dragapult")
	if err != nil {
		panic(err)
	}
	pokemon, err := dispatch.GameOf(d)
	if err != nil {
		panic(err)
	}
	dispatch.Register(rules.Pokemon, toy{pokemon})
}

// WinRate returns A's true win rate when the players take turns to start.
func WinRate(a, b *deck.Deck) float64 {
	lead := bits.OnesCount64(energy(layout.Of(a, nil))) - bits.OnesCount64(energy(layout.Of(b, nil)))
	return 0.98 * (0.5 + 0.05*7*float64(lead)/60)
}

type toy struct{ pairing.Game }

func (g toy) Compile(s pairing.Spec) (pairing.Table, error) {
	if s.Rules != Rules && s.Rules != Crashing {
		return g.Game.Compile(s)
	}
	p := &table{crashing: s.Rules == Crashing}
	for seat, d := range s.Decks {
		p.slots[seat] = layout.Of(d, s.Like[seat])
		p.energy[seat] = energy(p.slots[seat])
	}
	return p, nil
}

func energy(slots []deck.Entry) (set uint64) {
	for slot, card := range slots {
		if strings.HasSuffix(card.Name, " Energy") {
			set |= 1 << slot
		}
	}
	return set
}

type table struct {
	slots    [2][]deck.Entry
	energy   [2]uint64
	crashing bool
}

func (p *table) Slots(s rules.Seat) []deck.Entry { return p.slots[s] }
func (p *table) NewDealer() game.Dealer          { return &dealer{table: p} }

func (p *table) NewForker() (game.Forker, bool) { return &dealer{table: p}, true }

// dealer settles a game as it starts, and then only counts the turns.
type dealer struct {
	*table
	deal rules.Deal
	// chance is A's, in percent, if the game is not drawn.
	chance int
	final  rules.Outcome
	turn   uint16
	usage  [2]game.Usage
	watch  func(game.Event)
}

func (d *dealer) Start(deal rules.Deal) {
	if d.crashing && deal.Index == CrashesAt {
		panic("the toy broke")
	}
	coins := rng.New(deal, rng.Coins)
	o := rules.Outcome{First: rules.Seat(coins.Below(2))}
	switch deal.Opening {
	case rules.AStarts, rules.AChooses:
		o.First = rules.A
	case rules.BStarts, rules.BChooses:
		o.First = rules.B
	}
	chance := 54 - 8*int(o.First)
	for seat, sign := range [2]int{1, -1} {
		draws := rng.New(deal, rng.Deck.For(rules.Seat(seat)))
		for draws.Below(4) == 0 {
			o.Mulligans[seat]++
		}
		left := uint64(1)<<60 - 1
		draw := func(n int) (set uint64) {
			for range n {
				set |= 1 << draws.Member(left&^set)
			}
			left &^= set
			return set
		}
		starter := draw(1)
		hand := starter | draw(6)
		d.usage[seat] = game.Usage{Starter: starter, Early: hand, Drawn: hand, Played: hand & d.energy[seat], Prized: draw(6)}
		chance += sign * (5*bits.OnesCount64(hand&d.energy[seat]) - 10*int(min(o.Mulligans[seat], 1)))
	}
	d.deal, d.chance, d.final, d.turn = deal, chance, o, 0
	d.settle(coins)
}

func (d *dealer) settle(coins rng.Stream) {
	o := &d.final
	o.Turns, o.Ending = uint16(4+coins.Below(9)+coins.Below(9)), rules.Ending(1+coins.Below(20)/9)
	winner := rules.B
	if coins.Below(100) < d.chance {
		winner = rules.A
	}
	o.Result = rules.WinFor(winner)
	o.Score[winner], o.Score[winner.Other()] = 6, int32(coins.Below(6))
	if coins.Below(50) == 0 && !d.deal.NoDraw {
		o.Result = rules.Draw
	}
}

// Nothing happens between the hands and the result, so a fork only settles the game again.
func (d *dealer) Position() uint64 { return 0 }
func (d *dealer) Mark()            {}

func (d *dealer) Rewind(fork uint8) {
	if fork == 0 {
		d.Start(d.deal)
		return
	}
	d.turn = 0
	d.settle(rng.New(game.ForkOf(d.deal, fork), rng.Coins))
}

func (d *dealer) PlayTurn() bool {
	d.turn++
	over := d.turn > d.final.Turns
	switch {
	case d.watch == nil:
	case over:
		text := [...]string{rules.WinA: "A wins", rules.WinB: "B wins", rules.Draw: "It is a draw"}[d.final.Result]
		d.watch(game.Event{Kind: game.Result, Text: text, Result: d.final.Result})
	default:
		d.watch(game.Event{Kind: game.Turn, Text: fmt.Sprint("Turn ", d.turn), Turn: int(d.turn)})
	}
	return over
}

func (d *dealer) Play(deal rules.Deal) rules.Outcome {
	d.Start(deal)
	for over := false; !over; {
		over = d.PlayTurn()
	}
	return d.Outcome()
}

func (d *dealer) Outcome() rules.Outcome {
	o := d.final
	o.Decisions = 10 * uint32(max(d.turn, 1)-1)
	if d.turn <= o.Turns {
		for seat := range o.Score {
			o.Score[seat] = o.Score[seat] * int32(d.turn) / int32(o.Turns+1)
		}
		o.Result, o.Ending, o.Turns = rules.Unfinished, 0, d.turn
	}
	return o
}

func (d *dealer) Usage(s rules.Seat) game.Usage { return d.usage[s] }
func (d *dealer) Watch(watch func(game.Event))  { d.watch = watch }
