package study

import (
	"math"
	"math/bits"
	"slices"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/rules"
)

// Event is something that can happen to at least one copy of a card in a game.
type Event uint8

// The events, in the order of table.Usage.
const (
	Early Event = iota
	Drawn
	Played
	Prized
	events
)

// CardCounts is what became of one deck's cards. Games are weighted by the
// opponent's share of the field.
type CardCounts struct {
	Names []string
	slots []uint64 // by card
	all   [stats.Groups]weighted
	with  [][stats.Groups][events]weighted // by card
}

// weighted is the weight of some games, of those won, and how many they were.
type weighted struct{ games, wins, count float64 }

func (w *weighted) add(v weighted) {
	w.games += v.games
	w.wins += v.wins
	w.count += v.count
}

func newCardCounts(slots []string) *CardCounts {
	c := &CardCounts{}
	for slot, name := range slots[:min(len(slots), 64)] {
		card := slices.Index(c.Names, name)
		if card < 0 {
			card = len(c.Names)
			c.Names, c.slots = append(c.Names, name), append(c.slots, 0)
		}
		c.slots[card] |= 1 << slot
	}
	c.with = make([][stats.Groups][events]weighted, len(c.Names))
	return c
}

// weigh returns one game as a seat saw it.
func weigh(r *Row, seat rules.Seat, weight float64) weighted {
	// Whole weights add up exactly, so the order of the games cannot show.
	game := weighted{games: math.Ceil(weight * (1 << 20)), count: 1}
	if r.Result == rules.WinFor(seat) {
		game.wins = game.games
	}
	return game
}

func (c *CardCounts) add(r *Row, seat rules.Seat, game weighted) {
	g, u := groupOf(r.Index), &r.Usage[seat]
	c.all[g].add(game)
	sets := [events]uint64{u.Early, u.Drawn, u.Played, u.Prized}
	for card, slots := range c.slots {
		with := &c.with[card][g]
		for e, set := range sets {
			if set&slots != 0 {
				with[e].add(game)
			}
		}
	}
}

// Copies returns how many of a card the deck has.
func (c *CardCounts) Copies(card int) int { return bits.OnesCount64(c.slots[card]) }

// ratio estimates the sum of the groups' hits over the sum of their games, and
// adds sign times its errors into spread.
func ratio(of func(group int) weighted, sign float64, spread *stats.Spread) (rate, count float64) {
	var sum weighted
	for g := range stats.Groups {
		sum.add(of(g))
	}
	if sum.count == 0 {
		return 0, 0
	}
	rate = sum.wins / sum.games
	for g := range stats.Groups {
		if w := of(g); w.count > 0 {
			spread.Add(g, sign*(w.wins-rate*w.games)/sum.games)
		}
	}
	return rate, sum.count
}

// How estimates how often an event happens to a card.
func (c *CardCounts) How(card int, e Event) stats.Estimate {
	var spread stats.Spread
	rate, count := ratio(func(g int) weighted {
		return weighted{games: c.all[g].games, wins: c.with[card][g][e].games, count: c.all[g].count}
	}, 1, &spread)
	return spread.Share(rate, count)
}

// Association estimates the win rate in games with an event, and how far that
// is above the win rate in the others. It fails if either kind has no games.
func (c *CardCounts) Association(card int, e Event) (winRate, gap stats.Estimate, ok bool) {
	var spread stats.Spread
	with, n := ratio(func(g int) weighted { return c.with[card][g][e] }, 1, &spread)
	winRate = spread.Share(with, n)
	without, m := ratio(func(g int) weighted {
		all, with := c.all[g], c.with[card][g][e]
		return weighted{all.games - with.games, all.wins - with.wins, all.count - with.count}
	}, -1, &spread)
	if n == 0 || m == 0 {
		return winRate, gap, false
	}
	return winRate, spread.Difference(with-without, 1/min(n, m)), true
}
