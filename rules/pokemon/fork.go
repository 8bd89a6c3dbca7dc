package pokemon

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

// Position is a digest of the place of each slot's card, and of how far the random streams have come.
func (b backstage) Position() uint64 {
	g := b.Host
	digest := uint64(g.coins)
	add := func(word uint64) {
		mixed := rng.Stream(digest ^ word)
		digest = mixed.Next()
	}
	for s := range rules.Seat(2) {
		add(uint64(g.piles[s].stream))
		for _, cards := range g.zone[:link.Places] {
			add(link.Slots(cards, s))
		}
	}
	return digest
}

// Reseed takes all later draws and coins from another deal. Cards that have been given a place keep it.
func (b backstage) Reseed(d rules.Deal) {
	b.Host.coins = rng.New(d, rng.Coins)
	for s := range rules.Seat(2) {
		b.Host.piles[s].stream = rng.New(d, rng.Deck.For(s))
	}
}
