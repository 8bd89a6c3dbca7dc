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
	hand := g.own(link.Hand, s) &^ (sieve.NeedRoom & when(bench.Len() >= normalBench))
	if sieve.Odd || g.number == 1 || g.overAll(&g.p.HandRules) {
		hand = g.allowedHand(s)
	}
	if first := sieve.FirstCopies(bench) &^ sieve.Scattered; first != bench {
		bench = g.distinctBench(s, first, bench)
	}
	g.listTargets(s, bench)
	g.siftActive(s, bench)
	if cards, users := g.siftCards(sieve, s, hand); cards|users != 0 || g.live.Meets(g.p.UsedStadiums) {
		g.listOpen(s, cards, users)
	}
}

// allowedHand returns the hand, less the cards that effects, a full Bench or the first turn bar. It
// also sees to what makes a sieve Odd.
func (g *Game) allowedHand(s rules.Seat) own {
	p, sieve := g.p, g.p.Sieves[s&1]
	hand := g.unlockedHand(s)
	if link.OwnOf(&hand, s).Meets(sieve.NeedRoom) && g.benchIsFull(s) {
		hand = hand.Minus(sieve.NeedRoom.Cards(s))
	}
	if g.number == 1 {
		hand = hand.Minus(p.Tardy)
	}
	if sieve.Odd {
		hand = p.FirstCopies(hand.Minus(p.Stadiums).Or(g.playableStadiums(hand.And(p.Stadiums))))
	}
	return link.OwnOf(&hand, s)
}

// siftCards fills in the cards that can be played and used, and returns those that it cannot tell for.
// It makes no call, so that its sets stay in registers.
func (g *Game) siftCards(sieve *link.Sieve, s rules.Seat, hand own) (cards, users own) {
	s &= 1
	m := &g.menu
	failing := sieve.Failing(&g.zone) | sieve.NeedActive&^g.stances[s].cards
	into, beyond := sieve.Reached(m.ripe)
	failing |= sieve.Skippers &^ when(beyond.Meets(hand))
	// sure holds the cards whose effect is known to do something, and barred those whose effect is known not to.
	sure, barred := sieve.Sure&^failing, sieve.Needy&failing
	if g.own(link.Deck, s) == 0 {
		sure, barred = sure&^sieve.WithDeck, barred|sieve.NeedDeck
	}

	stadium := g.def(g.zone[link.Stadium].First())
	hand &^= sieve.Stadiums & (when(g.turn.playedStadium) | link.OwnOf(&stadium.Namesakes, s))
	hand &^= barred&sieve.Resolved | link.OwnOf(&g.turn.closed, s)
	hand = sieve.FirstCopies(hand & sieve.Playable)
	m.plays = hand & (sieve.Placed | sure&sieve.Resolved)
	m.aimed = hand & m.easy & (sieve.Energy | into)
	cards = hand &^ (m.plays | m.easy)

	duplicates := g.own(link.InPlay, s) &^ m.targets
	barred |= duplicates | sure&link.OwnOf(&g.locks.muted, s) | link.OwnOf(&g.turn.used, s) | link.OwnOf(&g.usedUp, s)
	users = sieve.Users&link.OwnOf(&g.live, s) | sieve.HandUsers&g.own(link.Hand, s) | sieve.DiscardUsers&g.own(link.Discard, s)
	users &^= barred
	m.uses = (users & sure).Cards(s)
	return cards, users &^ (sure & sieve.Users)
}

// listOpen asks the plain rules about some cards in the hand, some Abilities, and the Stadium.
func (g *Game) listOpen(s rules.Seat, cards, users own) {
	for ; cards != 0; cards = cards.Rest() {
		g.listCard(cards.First(s))
	}
	stadium := g.zone[link.Stadium].And(g.p.UsedStadiums).Minus(g.turn.used).Minus(g.usedUp)
	if sources := users.Cards(s).Or(stadium); sources.Any() {
		g.listUses(s, sources.Minus(g.menu.uses), g.menu.uses)
	}
}
