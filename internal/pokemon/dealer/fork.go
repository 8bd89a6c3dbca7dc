package dealer

import (
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// forker is a dealer for two heuristics. Like a game, each is a value that assignment saves and restores.
type forker struct {
	*dealer
	heuristics [2]*heuristic.Player
	deal       rules.Deal
	mark       struct {
		game    pokemon.Game
		players [2]heuristic.Player
	}
}

// NewForker makes the table a [pairing.Forkable]. Other players than the heuristic
// take their seeds into the game, or have a state that cannot be saved.
func (t *table) NewForker() (game.Forker, bool) {
	if !t.policies[rules.A].BuiltIn() || !t.policies[rules.B].BuiltIn() {
		return nil, false
	}
	f := &forker{dealer: t.newDealer()}
	for s, p := range f.players {
		h, ok := p.(*heuristic.Player)
		if !ok {
			return nil, false
		}
		f.heuristics[s] = h
	}
	return f, true
}

func (f *forker) Start(deal rules.Deal) {
	f.deal = deal
	f.dealer.Start(deal)
}

func (f *forker) Position() uint64 { return door.Open(&f.game).Position() }

func (f *forker) Mark() {
	f.mark.game = f.game
	for s, h := range f.heuristics {
		f.mark.players[s] = *h
	}
}

func (f *forker) Rewind(fork uint8) {
	f.game = f.mark.game
	for s, h := range f.heuristics {
		*h = f.mark.players[s]
	}
	if fork > 0 {
		door.Open(&f.game).Reseed(game.ForkOf(f.deal, fork))
	}
}
