package dealer

import (
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// forkable is a player that can go back to an earlier point of its game.
type forkable interface {
	// Bookmark returns two functions that allocate nothing. mark is called between turns, or
	// before the first. After rewind, the player answers any views as it would have after mark.
	Bookmark() (mark, rewind func())
}

// forker is a dealer for two forkable players.
type forker struct {
	*dealer
	deal    rules.Deal
	marked  pokemon.Game
	players [2]struct{ mark, rewind func() }
}

// NewForker makes the table a [pairing.Forkable].
func (t *table) NewForker() (game.Forker, bool) {
	if !t.policies[rules.A].BuiltIn() || !t.policies[rules.B].BuiltIn() {
		return nil, false
	}
	f := &forker{dealer: t.newDealer()}
	for s, player := range f.dealer.players {
		p, ok := player.(forkable)
		if !ok {
			return nil, false
		}
		f.players[s].mark, f.players[s].rewind = p.Bookmark()
	}
	return f, true
}

func (f *forker) Start(deal rules.Deal) {
	f.deal = deal
	f.dealer.Start(deal)
}

func (f *forker) Position() uint64 { return door.Open(&f.game).Position() }

func (f *forker) Mark() {
	f.marked = f.game
	for _, p := range f.players {
		p.mark()
	}
}

func (f *forker) Rewind(fork uint8) {
	f.game = f.marked
	for _, p := range f.players {
		p.rewind()
	}
	if fork > 0 {
		door.Open(&f.game).Reseed(game.ForkOf(f.deal, fork))
	}
}
