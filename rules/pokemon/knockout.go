package pokemon

import (
	"math/bits"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// fallout is the progress of dealing with Knock Outs.
type fallout struct {
	// doomed holds Pokémon that an effect has Knocked Out.
	doomed Cards
	// falling holds those whose Knock Out effects have been raised.
	falling Cards
	// owed is the Prizes that each seat is about to take.
	owed [2]uint8
	// trimsFirst discards first when both Benches are over their limit: the
	// owner of the Stadium that left play.
	trimsFirst rules.Seat
}

// settle takes the next step towards a legal position after HP ran out, a
// Pokémon left play or a limit changed. It is run until it clears unsettled.
func (g *Game) settle() {
	f := &g.fallout
	// A Bench shrinks before Knock Outs begin, and again between Prizes and promotion.
	owing := f.owed != [2]uint8{}
	if g.p.Restless && !owing && !f.falling.Any() && !g.benchesFit() {
		return
	}
	if !g.q.answered {
		// 1. Effects of being Knocked Out. They may bring down more Pokémon.
		if fresh := g.outOfHP().Minus(f.falling); fresh.Any() {
			for ; fresh.Any(); fresh = fresh.Rest() {
				g.knockOut(fresh.First())
			}
			return
		}
		// 2. Discard them with everything attached.
		if f.falling.Any() {
			g.discard(f.falling.And(g.zone[link.InPlay]))
			f.falling = Cards{}
			return
		}
	}
	if !g.q.answered || owing {
		// 3. Take Prizes. One may have an effect of its own.
		for _, s := range [2]rules.Seat{g.current.Other(), g.current} {
			if f.owed[s] > 0 {
				if _, ok := g.takePrizes(s, int(f.owed[s])); !ok {
					return
				}
				f.owed[s] = 0
			}
		}
		if g.triggers.n > 0 || g.decided() {
			return
		}
	}
	if g.p.Restless && (owing && !g.benchesFit() || !g.withinLimits()) {
		return
	}
	// 4. Promote, starting with the player whose turn is next.
	for _, s := range [2]rules.Seat{g.current.Other(), g.current} {
		if g.active[s] == NoCard {
			if c, ok := g.askCard(s, ChooseActive, g.zone[link.Bench].Of(s)); ok {
				g.switchIn(c)
			}
			return
		}
	}
	g.unsettled = false
}

func (g *Game) outOfHP() Cards {
	g.recheckLocks()
	out := g.fallout.doomed
	for s := g.frail; s != 0; s &= s - 1 {
		if c := g.mons[bits.TrailingZeros32(uint32(s))].top; g.remainingHP(c) <= 0 {
			out = out.With(c)
		}
	}
	return out
}

// isFrail reports whether a Pokémon would be out of HP if rules took off all that they can.
func (g *Game) isFrail(c Card) bool { return g.def(c).HP-10*int(g.mon(c).counters) <= g.p.MostHPLost }

// weigh keeps frail up with a Pokémon's top card and its damage.
func (g *Game) weigh(c Card) {
	at := g.spot[c&127].alone()
	g.frail &^= at
	if g.isFrail(c) {
		g.frail |= at
	}
}

func (g *Game) knockOut(c Card) {
	by := NoCard
	if g.attack.lethal.Has(c) {
		by = g.attack.by
	}
	if c.Seat() != g.current && !g.turn.over {
		g.turn.fallen = g.turn.fallen.With(c)
		if by != NoCard {
			g.turn.beaten = g.turn.beaten.With(c)
		}
	}
	if g.hears(event.KnockedOut) {
		g.emit(event.Event{Kind: event.KnockedOut, Card: by, Target: c})
	}
	g.fallout.falling = g.fallout.falling.With(c)
	worth := min(g.prizesFor(c, by, applying), prizeCount)
	g.fallout.owed[c.Seat().Other()] += uint8(worth)
	if g.hears(event.PrizesOwed) {
		g.emit(event.Event{Kind: event.PrizesOwed, Target: c, Amount: int16(worth)})
	}
	g.raise(effect.WhenKnockedOut, c, by)
}

// prizesFor returns what Knocking Out a Pokémon is worth; by is the attacker
// whose damage does it, or NoCard.
func (g *Game) prizesFor(c, by Card, m mode) int {
	if g.hooked(effect.GivesNoPrizes) && g.first(effect.GivesNoPrizes, c, by, m) >= 0 {
		return 0
	}
	return max(0, g.def(c).Prizes+g.sum(effect.GivesMorePrizes, c, by, m)-g.sum(effect.GivesFewerPrizes, c, by, m))
}

// takePrizes reports false while the player decides about the Prizes that are face up
// or that they have looked at. Which of the others are taken makes no difference to them.
func (g *Game) takePrizes(s rules.Seat, n int) (Cards, bool) {
	var taken Cards
	faceUp := g.zone[link.FaceUp].Of(s)
	faceDown := g.zone[link.Prizes].Of(s).Minus(faceUp)
	unseen := faceDown.Minus(g.peeked)
	n = min(n, link.DeckSize)
	if placed := faceUp.Or(faceDown.And(g.peeked)); placed.Any() {
		var ok bool
		taken, ok = g.askCards(s, TakePrize, placed, quota{least: int8(max(n-unseen.Len(), 0)), most: int8(max(n, 0))})
		if !ok {
			return Cards{}, false
		}
	}
	for left := link.Slots(unseen, s); taken.Len() < n && left != 0; {
		slot := g.piles[s].stream.Member(left)
		left, taken = left&^(1<<slot), taken.With(link.At(s, int(slot)))
	}
	if !taken.Any() {
		return taken, true
	}
	if g.hears(event.TookPrizes) {
		g.emit(event.Event{Kind: event.TookPrizes, Seat: s, Amount: int16(taken.Len()), Total: int16(g.zone[link.Prizes].Of(s).Len())})
	}
	p := &g.players[s]
	p.prizesTaken += uint8(taken.Len())
	g.toHand(taken, false)
	g.known[s.Other()], g.unsettled = g.known[s.Other()].Or(taken.And(faceUp)), true
	if s == g.current && !g.turn.over {
		p.prizesInTurn += uint8(taken.Len())
		g.raiseOwn(effect.WhenTakenAsPrize, taken.And(faceDown))
	}
	return taken, true
}
