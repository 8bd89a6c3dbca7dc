package pokemon

import (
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
	sieve, bench := g.p.Sieves[s], g.own(link.Bench, s)
	if first := sieve.FirstCopies(bench) &^ sieve.Scattered; first != bench {
		bench = g.distinctBench(s, first, bench)
	}
	g.listTargets(s, bench)

	// sure holds the cards whose effect is known to do something, and barred those whose effect is known not to.
	failing := sieve.Failing(&g.zone)
	sure, barred := sieve.Sure&^failing, sieve.Needy&failing
	if g.own(link.Deck, s) == 0 {
		sure, barred = sure&^sieve.WithDeck, barred|sieve.NeedDeck
	}
	g.siftHand(sieve, s, sure&sieve.Resolved, barred&sieve.Resolved)
	g.siftUses(sieve, s, sure&^sieve.Resolved, barred&^sieve.Resolved)
	g.siftActive(s, bench)
}

func (g *Game) siftUses(sieve *link.Sieve, s rules.Seat, sure, barred own) {
	s &= 1
	m := &g.menu
	barred |= sure&link.OwnOf(&g.locks.muted, s) | sieve.NeedActive&g.own(link.Bench, s)
	barred |= link.OwnOf(&g.turn.used, s) | link.OwnOf(&g.usedUp, s)
	duplicates := g.own(link.InPlay, s) &^ m.targets
	users := sieve.Users & link.OwnOf(&g.live, s) &^ (duplicates | barred)
	m.uses = users.Cards(s)
	users |= (sieve.HandUsers&g.own(link.Hand, s) | sieve.DiscardUsers&g.own(link.Discard, s)) &^ barred
	stadium := g.zone[link.Stadium].And(g.p.UsedStadiums).Minus(g.turn.used)
	if users&^(sure&sieve.Users) != 0 || stadium.Any() {
		g.listUses(s, (users &^ sure).Cards(s).Or(stadium.Minus(g.usedUp)), (users & sure).Cards(s))
	}
}

func (g *Game) siftHand(sieve *link.Sieve, s rules.Seat, sure, barred own) {
	s &= 1
	m, hand, limit := &g.menu, g.own(link.Hand, s), normalBench
	if g.overAll(&g.p.HandRules) {
		hand, limit = own(link.Slots(g.unlockedHand(s), s)), g.benchLimit(s)
	}
	if hand.Meets(sieve.Skippers) {
		canSkip := when(reached(sieve.Skips, m.ripe).Meets(hand))
		sure, barred = sure|sieve.Skippers&canSkip, barred|sieve.Skippers&^canSkip
	}
	barred |= sieve.NeedRoom & when(g.own(link.Bench, s).Len() >= limit)
	barred |= link.OwnOf(&g.turn.closed, s)
	if g.number == 1 {
		barred |= sieve.Tardy
	}
	hand &= sieve.Playable &^ barred
	if hand.Meets(sieve.Stadiums) {
		hand = hand&^sieve.Stadiums | g.siftStadiums(sieve, s, hand&sieve.Stadiums)
	}
	hand = sieve.FirstCopies(hand)
	if hand.Meets(sieve.Scattered) {
		hand = own(link.Slots(g.p.FirstCopies(hand.Cards(s)), s))
	}
	m.plays = hand & (sieve.Placed | sure)
	m.aimed = hand & m.easy & (sieve.Energy | reached(sieve.Lines, m.ripe))
	// The sieve cannot tell for the rest.
	for open := hand &^ (sieve.Placed | sure | m.easy); open != 0; open = open.Rest() {
		g.listCard(open.First(s))
	}
}

// siftStadiums returns those of the hand's Stadiums that may be played.
func (g *Game) siftStadiums(sieve *link.Sieve, s rules.Seat, stadiums own) own {
	if sieve.OddStadiums {
		return own(link.Slots(g.playableStadiums(stadiums.Cards(s)), s))
	}
	inPlay := g.def(g.zone[link.Stadium].First())
	return stadiums &^ (when(g.turn.playedStadium) | link.OwnOf(&inPlay.Namesakes, s))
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
