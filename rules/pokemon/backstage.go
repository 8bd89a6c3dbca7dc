package pokemon

import (
	"slices"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// backstage sets up and inspects a game with no regard for who may know what: for
// scenarios, tests and statistics. This module gets one by door.Open(game).
type backstage struct{ Host *Game }

type toBackstage = door.To[backstage] //nolint:unused // door.Open goes by it

// Deal starts a game of a program from the toss.
func (b backstage) Deal(p *link.Program, tape *link.Tape, d rules.Deal) {
	b.Host.p, b.Host.tape = p, tape
	b.Host.reset(d)
	b.Host.run()
}

// Choices is Game.Choices for a buffer that is known to have room.
func (b backstage) Choices(buf *[MaxChoices]Choice) []Choice {
	return buf[:b.Host.writeChoices((*listing)(buf))]
}

// Apply is Game.Apply for a choice that is known to be listed.
func (b backstage) Apply(c Choice) { b.Host.apply(c) }

// Arrange starts a game of a program from a position.
func (b backstage) Arrange(p *link.Program, tape *link.Tape, d rules.Deal, pos *link.Position) {
	g := b.Host
	listening := g.audience
	g.p, g.tape, g.audience, d.Opening = p, nil, audience{}, rules.AStarts
	g.reset(d)
	g.number, g.outcome.Turns, g.current = uint16(pos.Turn), uint16(pos.Turn), pos.Current
	g.setup.first = pos.Current ^ rules.Seat((pos.Turn+1)%2)
	g.outcome.First, g.turn.attacker = g.setup.first, NoCard
	for z, cards := range map[link.Zone]Cards{link.Hand: pos.Hand, link.Prizes: pos.Prizes, link.Discard: pos.Discard, link.Stadium: pos.Stadium} {
		g.zone[z], g.zone[link.Deck] = cards, g.zone[link.Deck].Minus(cards)
	}
	g.live = pos.Stadium
	for s := range rules.Seat(2) {
		for i, m := range pos.Pokemon[s] {
			g.arrangePokemon(m, i == 0)
		}
		for _, c := range pos.Top[s] {
			g.piles[s].insertTop(0, c)
			g.ordered = g.ordered.With(c)
		}
		g.players[s].prizesSet = prizeCount
		g.players[s].prizesTaken = uint8(max(0, prizeCount-pos.Prizes.Of(s).Len()))
	}
	g.triggers.n, g.turn.ending, g.zone[link.Evolved] = 0, false, Cards{}
	g.tape, g.step, g.unsettled = tape, stepMain, true
	g.relock()
	g.audience = listening
	g.emitTurn()
	g.run()
}

func (g *Game) arrangePokemon(m link.Pokemon, active bool) {
	top := m.Stages[0]
	g.lift(link.One(top))
	g.enter(top)
	for _, c := range m.Stages[1:] {
		g.evolve(top, c)
		top = c
	}
	for c := range m.Attached.All() {
		g.attach(c, top)
	}
	g.setCounters(top, m.Counters)
	if !m.IsNew {
		g.zone[link.New] = g.zone[link.New].Without(top)
	}
	if active {
		g.makeActive(top)
		p := &g.players[top.Seat()]
		p.status, p.poison, p.burn, p.confusion = m.Status, poisonCounters, burnCounters, confusionCounters
	}
}

// Program returns the cards being played.
func (b backstage) Program() *link.Program { return b.Host.p }

// Matchup returns the same as a Matchup.
func (b backstage) Matchup() *Matchup { return &Matchup{program: b.Host.p} }

// Zone returns a zone's cards.
func (b backstage) Zone(z link.Zone) Cards { return b.Host.zone[z] }

// Pokemon lists a side's Pokémon, each keeping its place in the list while it is in play.
func (b backstage) Pokemon(s rules.Seat) []Card {
	var list []Card
	for _, m := range b.Host.mons[1+maxInPlay*s:][:maxInPlay] {
		if m.cards.Any() {
			list = append(list, m.top)
		}
	}
	return list
}

// Holder returns the Pokémon that a card is part of, or NoCard.
func (b backstage) Holder(c Card) Card { return b.Host.holder(c) }

// Damage returns the damage on a Pokémon.
func (b backstage) Damage(c Card) int { return 10 * int(b.Host.mon(c).counters) }

// Status returns a Pokémon's Special Conditions.
func (b backstage) Status(c Card) effect.Status { return b.Host.statusOf(c) }

// RetreatCost returns a Pokémon's Retreat Cost after effects.
func (b backstage) RetreatCost(c Card) int { return b.Host.retreatCost(c) }

// Ends lists the cards with fixed positions at a deck's top and at its bottom, each from the outside in.
func (b backstage) Ends(s rules.Seat) (top, bottom []Card) {
	p := &b.Host.piles[s]
	top = slices.Clone(p.cards[:p.top])
	slices.Reverse(top)
	return top, slices.Clone(p.bottomCards())
}

// Usage says what became of a seat's cards.
func (b backstage) Usage(s rules.Seat) link.Usage { return b.Host.players[s].usage }

// EndOnLead has the first Prize lead end the game, as it ends a tiebreaker.
func (b backstage) EndOnLead() { b.Host.deal.Tiebreaker = true }

// EndedOnLead reports whether a Prize lead has ended the game.
func (b backstage) EndedOnLead() bool { return b.Host.outcome.Ending == prizeLead }

// Forced reports whether the question is asked only because the tape asks for all.
func (b backstage) Forced() bool {
	if b.Host.q.form != cardQuestion {
		return b.Host.q.form != turnQuestion && len(b.Host.Choices(nil)) == 1
	}
	plain := *b.Host
	plain.tape = nil
	return plain.continuePicking() || plain.q.chosen != b.Host.q.chosen
}

// Unmask stops asking forced questions, and plays on to a real decision.
func (b backstage) Unmask() {
	g := b.Host
	g.tape, g.audience = nil, audience{}
	switch g.q.form {
	case turnQuestion:
		if g.step == stepMain {
			g.q.form = noQuestion
		}
	case cardQuestion:
		g.q.form = noQuestion
		g.q.answered = g.continuePicking()
	}
	g.run()
}

// Check returns the first way in which the game's state contradicts itself or the rules.
func (b backstage) Check() error { return b.Host.check() }
