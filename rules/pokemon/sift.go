package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/rules"
)

// own is a set of one seat's cards.
type own = link.Own

// when is every card or none, so that a set can be kept or dropped without a branch.
func when(holds bool) own { return link.When(holds) }

func (g *Game) own(z link.Zone, s rules.Seat) own { return link.OwnOf(&g.zone[z], s) }

// siftMoves fills in the menu that listMoves would, for a game that nobody watches. What
// a hand holds cannot be predicted, so it works on whole sets, with few branches, and asks
// the plain rules only about the cards that the seat's link.Sieve leaves open.
func (g *Game) siftMoves(s rules.Seat) {
	s &= 1
	m, sieve := &g.menu, &g.p.Sieves[s]
	bench, limit := g.own(link.Bench, s), normalBench
	if g.hooked(effect.BenchHolds) {
		limit = g.benchLimit(s)
	}
	crowded := sieve.NeedRoom & when(bench.Len() >= limit)
	if first := sieve.FirstCopies(bench); first != bench {
		bench = g.distinctBench(s, first, bench)
	}
	g.listTargets(s, bench)

	// sure holds the cards whose effect is known to do something, and barred those whose effect is known not to.
	hasDeck := when(g.own(link.Deck, s) != 0)
	sure, barred := sieve.WithDeck&hasDeck, sieve.NeedDeck&^hasDeck
	for _, t := range sieve.Tests {
		fails := t.Fails(&g.zone)
		sure |= t.Enough &^ fails
		barred |= t.Needed & fails
	}
	trainers := sieve.Resolved
	g.siftHand(s, sure&trainers, barred&trainers|crowded)

	// What is left of those two is about Abilities.
	sure, barred = sure&^trainers, barred&^trainers
	barred |= sure & link.OwnOf(&g.locks.muted, s)
	duplicates := g.own(link.InPlay, s) &^ m.targets
	spent := link.OwnOf(&g.turn.used, s) | link.OwnOf(&g.usedUp, s)
	users := sieve.Users & link.OwnOf(&g.live, s) &^ (duplicates | spent | barred)
	m.uses = users.Cards(s)
	if sieve.Roving || users&^sure != 0 {
		open, known := g.users(s).Minus(barred.Cards(s)), sure.Cards(s)
		g.listUses(s, open.Minus(known), open.And(known))
	}
	g.siftActive(s, bench)
}

func (g *Game) siftHand(s rules.Seat, sure, barred own) {
	s &= 1
	m, sieve, hand := &g.menu, &g.p.Sieves[s], g.own(link.Hand, s)
	if g.hooked(effect.CannotPlay) {
		hand = own(link.Slots(g.unlockedHand(s), s))
	}
	canSkip := reached(sieve.Skips, g.own(link.InPlay, s)).Meets(hand)
	barred |= sieve.Skippers &^ when(canSkip)
	barred |= link.OwnOf(&g.turn.closed, s)
	barred |= sieve.Tardy & when(g.number == 1)
	hand &= sieve.Playable &^ barred
	if sieve.OddStadiums {
		hand = hand&^sieve.Stadiums | own(link.Slots(g.playableStadiums((hand&sieve.Stadiums).Cards(s)), s))
	} else {
		inPlay := g.def(g.zone[link.Stadium].First())
		hand &^= sieve.Stadiums&when(g.turn.playedStadium) | link.OwnOf(&inPlay.Namesakes, s)
	}
	hand = sieve.FirstCopies(hand)
	m.plays = hand & (sieve.Placed | sure)
	m.aimed = hand & m.easy & (sieve.Energy | reached(sieve.Lines, m.ripe))
	// The sieve cannot tell for the rest.
	for open := hand &^ (sieve.Placed | sure | m.easy); open != 0; open = open.Rest() {
		g.listCard(open.First(s))
	}
}

// reached returns the cards of the lines that go on top of any of these Pokémon.
func reached(lines []link.Line, pokemon own) (into own) {
	for _, l := range lines {
		if l.From.Meets(pokemon) {
			into |= l.Into
		}
	}
	return into
}
