package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/event"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// act carries out an action, and reports false while a player decides. It is
// run again after each answer, and frame.stage says how far it had come.
func (g *Game) act(n *link.Node) bool {
	f := &g.frame
	switch n.Op {
	case effect.Draw:
		return g.acted(g.draw(f.me, g.value(n.Amount, f.scope)))
	case effect.DrawUntil:
		return g.acted(g.draw(f.me, g.value(n.Amount, f.scope)-g.zone[link.Hand].Of(f.me).Len()))
	case effect.Shuffle:
		g.shuffle(f.seat(n.N))
		if n.N == effect.Anyone {
			g.shuffle(f.me.Other())
		}
		return true
	case effect.TakePrizes:
		taken, ok := g.takePrizes(f.me, g.value(n.Amount, f.scope))
		return ok && g.acted(taken)
	case effect.EndAttackEffects:
		g.endAttackEffects()
		return true
	case effect.Win:
		g.end(rules.WinFor(f.me), byCard)
		return true
	case effect.EndTurn:
		g.turn.ending = true
		return true
	case effect.DealFreely, effect.CountersFreely:
		return g.spread(n)
	case effect.SwitchOut:
		return g.switchOut(n)
	}
	if f.stage == 0 {
		if n.Op == effect.Evolve && evolvesFromDeck(n) && n.Subject.Op == effect.PickExactly && !g.q.answered {
			// The player looks through the deck before settling which Pokémon evolves.
			g.search(f.me, f.me)
		}
		cards, ok := g.pickSubject(n)
		if !ok {
			return false
		}
		f.stage, f.held, f.affected = 1, cards, Cards{}
	}
	switch n.Op {
	case effect.ToHand, effect.Discard, effect.ToDeck, effect.ToBottom, effect.ToPrizes, effect.ToBench, effect.ToActive:
		if n.AfterHit {
			return g.acted(g.owe(n, f.held))
		}
		return g.acted(g.moveCards(n, f.held))
	case effect.ToTop:
		return g.putOnTop()
	case effect.Look, effect.Reveal:
		return g.acted(g.show(f.held, n.Op == effect.Reveal))
	case effect.TurnFaceUp:
		prizes := f.held.And(g.zone[link.Prizes])
		g.zone[link.FaceUp] = g.zone[link.FaceUp].Or(prizes)
		return g.acted(g.show(prizes, true))
	case effect.Attach:
		return g.attachToOne(n)
	case effect.AttachFreely:
		return g.attachFreely(n)
	case effect.MoveCounters:
		return g.moveCounters(n)
	case effect.Evolve:
		return g.evolveEach(n)
	case effect.Replace:
		return g.replace(n)
	}
	return g.acted(g.affectEach(n, f.held))
}

// acted ends an action that affected these cards.
func (g *Game) acted(cards Cards) bool {
	g.zone[link.Them], g.frame.did = cards, cards.Any()
	g.frame.changed = g.frame.changed || g.frame.did
	return true
}

// movable leaves out the cards that another card's effect keeps where they are.
func (g *Game) movable(n *link.Node, cards Cards) Cards {
	switch {
	case n.Op == effect.ToHand:
		cards = g.excluding(effect.CannotReturn, cards, g.frame.source)
	case n.Op == effect.Discard && g.hooked(effect.CannotDiscard):
		cards = g.excluding(effect.CannotDiscard, cards, g.frame.source)
	}
	return g.exposed(cards)
}

func (g *Game) moveCards(n *link.Node, cards Cards) Cards { return g.send(n, g.movable(n, cards)) }

// send puts cards where a statement says, and returns those that went.
func (g *Game) send(n *link.Node, cards Cards) Cards {
	f := &g.frame
	if !cards.Any() {
		if n.Op == effect.ToDeck && n.Subject.Op == effect.PickAll && n.Subject.Subject.Zone == link.Hand {
			g.shuffle(f.seat(n.Subject.Subject.N)) // an empty hand is shuffled in too
		}
		return cards
	}
	switch n.Op {
	case effect.ToHand:
		g.toHand(cards, f.revealed.Meets(cards))
	case effect.Discard:
		if f.origin == fromAttack && g.hooked(effect.WhenDiscardedByAttack) {
			g.raiseDiscarded(cards)
		}
		if f.origin != fromOther && f.source.Seat() == g.current && !g.turn.over {
			g.raiseOwn(effect.WhenDiscardedFromDeck, cards.And(g.zone[link.Deck]).Of(g.current.Other()))
		}
		g.discard(cards)
	case effect.ToDeck:
		g.shuffleIn(cards)
	case effect.ToBottom:
		unseen := g.facesUnseen()
		g.moved(g.stack(cards, f.me, false), event.ToBottom, unseen)
	case effect.ToPrizes:
		unseen := g.facesUnseen()
		moved := g.hide(cards)
		g.zone[link.Prizes], g.peeked = g.zone[link.Prizes].Or(moved), g.peeked.Minus(moved)
		g.moved(moved, event.ToPrizes, unseen)
	case effect.ToBench:
		return g.benchAll(cards)
	case effect.ToActive:
		return g.fillActiveSpot(cards.And(g.p.Pokemon).Minus(g.onBoard()).First())
	}
	return cards
}

func (g *Game) benchAll(cards Cards) Cards {
	var benched Cards
	for s := cards.And(g.p.Pokemon).Minus(g.onBoard()); s.Any(); s = s.Rest() {
		if c := s.First(); g.benchRoom(c.Seat()) > 0 && g.zone[link.InPlay].Of(c.Seat()).Len() < maxInPlay {
			g.lift(link.One(c))
			g.putOnBench(c)
			benched = benched.With(c)
		}
	}
	g.movedOpenly(benched, event.ToBench)
	return benched
}

func (g *Game) fillActiveSpot(c Card) Cards {
	if c == NoCard || g.active[c.Seat()] != NoCard {
		return Cards{}
	}
	card := g.lift(link.One(c))
	g.enter(c)
	g.makeActive(c)
	g.relock()
	g.movedOpenly(card, event.ToActive)
	return card
}

// putOnTop puts the held cards on top of the deck, and has the player order them from the top down.
func (g *Game) putOnTop() bool {
	f := &g.frame
	if f.stage == 1 {
		unseen := g.facesUnseen()
		f.affected = g.stack(g.exposed(f.held), f.me, true)
		g.moved(f.affected, event.ToTop, unseen)
		f.stage, f.held = 2, f.affected
	}
	for f.held.Any() {
		s := f.held.First().Seat()
		c := f.held.First()
		// Cards that the player has not seen keep the order they have.
		if unordered := f.held.Of(s); unordered.Rest().Any() && !unordered.Minus(g.known[f.me]).Any() {
			var ok bool
			c, ok = g.askCard(f.me, OrderDeck, unordered)
			if !ok {
				return false
			}
			p := &g.piles[s]
			p.remove(c)
			p.insertTop(int(p.top)-f.affected.Minus(f.held).Of(s).Len(), c)
		}
		f.held = f.held.Without(c)
	}
	return g.acted(f.affected)
}

func (g *Game) show(cards Cards, toBoth bool) Cards {
	f := &g.frame
	secret := cards.And(g.hidden())
	g.peeked = g.peeked.Or(cards.And(g.zone[link.Prizes]).Of(f.me))
	g.zone[link.Seen], g.known[f.me] = cards, g.known[f.me].Or(secret.Minus(g.zone[link.Hand].Of(f.me)))
	if other := f.me.Other(); toBoth {
		g.known[other], f.revealed = g.known[other].Or(secret.Minus(g.zone[link.Hand].Of(other))), f.revealed.Or(cards)
	}
	if g.hears(event.Saw) && cards.Any() {
		g.emitSaw(cards, toBoth)
	}
	return cards
}

func (g *Game) attachToOne(n *link.Node) bool {
	f := &g.frame
	if f.stage == 1 {
		f.stage, f.held = 2, g.exposed(f.held.And(g.p.Energy.Or(g.p.Tools)))
	}
	if !f.held.Any() {
		return g.acted(Cards{})
	}
	// A Pokémon that can take them all is preferred to one that can take only some.
	all, some := g.receivers(n, f.scope), Cards{}
	for s, receivers := f.held, all; s.Any(); s = s.Rest() {
		to := g.destinations(s.First(), receivers)
		all, some = all.And(to), some.Or(to)
	}
	if !all.Any() {
		all = some
	}
	to, ok := g.askCard(f.me, ChooseReceiver, all)
	if !ok {
		return false
	}
	for s := f.held; s.Any() && to != NoCard; s = s.Rest() {
		if g.destinations(s.First(), link.One(to)).Any() {
			g.attachByEffect(s.First(), to)
		}
	}
	return g.acted(f.affected)
}

func (g *Game) attachFreely(n *link.Node) bool {
	f := &g.frame
	if f.stage == 1 {
		f.stage, f.held = 2, g.exposed(f.held.And(g.p.Energy.Or(g.p.Tools)))
	}
	for ; f.held.Any(); f.held = f.held.Rest() {
		c := f.held.First()
		to, ok := g.askCard(f.me, ChooseReceiver, g.destinations(c, g.receivers(n, f.scope)))
		if !ok {
			return false
		}
		if to != NoCard {
			g.attachByEffect(c, to)
		}
	}
	return g.acted(f.affected)
}

func (g *Game) attachByEffect(c, to Card) {
	// Energy that is moved to a shielded Pokémon is discarded.
	if !g.exposed(link.One(to)).Any() {
		if g.zone[link.Attached].Has(c) {
			g.discard(link.One(c))
		}
		return
	}
	if g.hears(event.AttachedByEffect) {
		g.emit(event.Event{Kind: event.AttachedByEffect, Card: c, Target: to})
	}
	g.attach(c, to)
	g.frame.affected = g.frame.affected.With(to)
	g.unsettled = g.unsettled || g.p.Restless
}
