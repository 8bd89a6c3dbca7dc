package pokemon

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

const (
	handSize    = 7
	prizeCount  = 6
	normalBench = link.NormalBench
)

// setup is the progress of setting up. The players' Pokémon stay in their hands,
// and so hidden, until both are ready.
type setup struct {
	faceDown Cards
	// extra holds the cards drawn for the opponent's mulligans.
	extra     Cards
	seat      rules.Seat
	starter   [2]Card
	mulligans [2]uint8
	first     rules.Seat
	// rematch marks a tiebreaker that follows a drawn game.
	rematch bool
}

// Start sets the game to the beginning of a deal, and plays to the first decision.
func (g *Game) Start(m *Matchup, d rules.Deal) {
	g.p = m.program
	g.forgetEvents(rules.A)
	g.forgetEvents(rules.B)
	g.reset(d)
	g.run()
}

func (g *Game) reset(d rules.Deal) {
	g.state = state{step: stepToss, deal: d, coins: rng.New(d, rng.Coins), active: [2]Card{NoCard, NoCard}}
	g.stances = [2]stance{}
	g.zone[link.Anywhere], g.zone[link.Deck] = link.Every, link.Every
	g.mons[nowhere].top, g.mons[nowhere].base, g.attack.by = NoCard, NoCard, NoCard
	g.setup.starter = g.active
	for s := range g.piles {
		g.piles[s].stream = rng.New(d, rng.Deck.For(rules.Seat(s)))
		g.players[s].lastAttacker = NoCard
	}
	switch d.Opening {
	case rules.AStarts, rules.BStarts:
		g.decideFirst(rules.Seat(d.Opening - rules.AStarts))
	case rules.AChooses, rules.BChooses:
		g.setup.seat = rules.Seat(d.Opening - rules.AChooses)
	case rules.Toss:
		if !g.flip(rules.A) {
			g.setup.seat = rules.B
		}
	}
}

func (g *Game) decideFirst(s rules.Seat) {
	g.setup.first, g.current = s, s.Other()
	if !g.setup.rematch {
		g.outcome.First = s
	}
	g.step, g.setup.seat = stepDeal, rules.A
	if g.hears(event.WentFirst) {
		g.emit(event.Event{Kind: event.WentFirst, Seat: s})
	}
}

// setUp takes the next step of setting up. Seat A takes each step before seat B;
// neither can see what the other has done.
func (g *Game) setUp() {
	s := g.setup.seat
	hand := g.zone[link.Hand].Of(s).Minus(g.setup.faceDown)
	benchable := hand.And(g.benchStarters())
	switch g.step {
	// 1. The winner of the toss chooses who starts, before seeing a hand.
	case stepToss:
		if first, ok := g.askYes(s, GoFirst); ok {
			if !first {
				s = s.Other()
			}
			g.decideFirst(s)
		}
	// 2. Draw seven cards, again and again until there is a Basic Pokémon.
	case stepDeal:
		hand = g.draw(s, handSize)
		g.players[s].usage.Opening = link.Slots(hand, s)
		switch {
		case hand.Minus(g.p.Unplayable).Meets(g.p.Basics):
			g.step = stepPlaceActive
		case hand.Meets(g.p.Openers):
			g.step = stepKeepOpener
		default:
			g.mulligan(s)
		}
	case stepKeepOpener:
		if keep, ok := g.askYes(s, KeepOpener); keep {
			g.step = stepPlaceActive
		} else if ok {
			g.mulligan(s)
		}
	// 3. Place an Active Pokémon and any Benched ones, then the Prizes.
	case stepPlaceActive:
		if c, ok := g.askCard(s, ChooseStarter, benchable.Or(hand.And(g.p.Openers))); ok {
			g.ranOwn(effect.CanStart, link.One(c))
			g.setup.starter[s], g.setup.faceDown, g.step = c, g.setup.faceDown.With(c), stepPlaceBench
		}
	case stepPlaceBench:
		if g.benchFaceDown(s, benchable) {
			g.setPrizes(s)
			g.nextSeat(stepDeal, stepExtraCards)
		}
	// 4. Draw up to a card for each mulligan that only the opponent took.
	case stepExtraCards:
		owed := int(g.setup.mulligans[s.Other()]) - int(g.setup.mulligans[s])
		if n, ok := g.askNumber(s, DrawExtra, span(0, min(owed, g.zone[link.Deck].Of(s).Len()))); ok {
			g.setup.extra, g.step = g.draw(s, n), stepExtraBench
		}
	case stepExtraBench:
		if g.benchFaceDown(s, benchable.And(g.setup.extra)) {
			g.nextSeat(stepExtraCards, stepBeginTurn)
			if g.step == stepBeginTurn {
				g.turnFaceUp()
			}
		}
	}
}

// benchStarters returns the cards that may be put on the Bench at setup.
func (g *Game) benchStarters() Cards { return g.p.Basics.Minus(g.p.Unplayable).Or(g.p.BenchOpeners) }

func (g *Game) nextSeat(again, after step) {
	g.step, g.setup.seat = again, g.setup.seat.Other()
	if g.setup.seat == rules.A {
		g.step = after
	}
}

func (g *Game) mulligan(s rules.Seat) {
	if g.hears(event.Mulliganed) {
		g.emit(event.Event{Kind: event.Mulliganed, Seat: s, Cards: g.zone[link.Hand].Of(s)})
	}
	hand := g.zone[link.Hand].Of(s)
	g.zone[link.Hand], g.zone[link.Deck] = g.zone[link.Hand].Minus(hand), g.zone[link.Deck].Or(hand)
	g.players[s].usage.Drawn, g.step = 0, stepDeal
	g.setup.mulligans[s] = min(g.setup.mulligans[s], math.MaxUint8-1) + 1
	if !g.setup.rematch {
		g.outcome.Mulligans[s] = g.setup.mulligans[s]
	}
}

func (g *Game) benchFaceDown(s rules.Seat, basics Cards) bool {
	room := 1 + normalBench - g.setup.faceDown.Of(s).Len()
	chosen, ok := g.askCards(s, FillBench, basics, quota{most: int8(room)})
	if ok {
		g.setup.faceDown = g.setup.faceDown.Or(chosen)
	}
	return ok
}

func (g *Game) setPrizes(s rules.Seat) {
	n := prizeCount
	if g.deal.Tiebreaker && g.p.Era < link.SV {
		n = 1
	}
	prizes := g.takeFromTop(s, n)
	g.zone[link.Prizes] = g.zone[link.Prizes].Or(prizes)
	g.players[s].prizesSet = uint8(prizes.Len())
	g.players[s].usage.Prized = link.Slots(prizes, s)
	if g.hears(event.PrizesSet) {
		g.emit(event.Event{Kind: event.PrizesSet, Seat: s, Cards: prizes, Hidden: [2]Cards{prizes, prizes}})
	}
}

// turnFaceUp ends the setup.
func (g *Game) turnFaceUp() {
	g.zone[link.Hand] = g.zone[link.Hand].Minus(g.setup.faceDown)
	for s := g.setup.faceDown; s.Any(); s = s.Rest() {
		g.enter(s.First())
	}
	for s, c := range g.setup.starter {
		seat := rules.Seat(s)
		g.makeActive(c)
		g.players[s].usage.Starter = link.Slots(link.One(c), seat)
		g.players[s].usage.Played = link.Slots(g.setup.faceDown, seat)
		if g.hears(event.Started) {
			g.emit(event.Event{Kind: event.Started, Seat: seat, Card: c, Cards: g.zone[link.Bench].Of(seat)})
		}
	}
	g.setup.faceDown = Cards{}
	if g.p.Locks {
		// Of two locks that start together, the first player's counts as the earlier.
		g.locks.lockers = g.zone[link.InPlay].Of(g.setup.first)
	}
	g.relock()
}
