// Package workload is the fixed games that speed is measured on, and the signature of
// their outcomes. It imports no study, so that it is quick to compile for another platform.
package workload

import (
	"context"
	"crypto/sha256"
	"fmt"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/dispatch"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
)

// Deck is the bundled deck whose mirror is timed.
const Deck = "bench-dragapult"

// Players names the players that are timed.
var Players = [2]string{"random", "heuristic"}

// Mirror is a bundled deck against itself, with one player in both seats.
type Mirror struct {
	Deck   *deck.Deck
	Player policy.Policy
	dealer game.Dealer
}

// NewMirror compiles a mirror.
func NewMirror(deckName, player string) (*Mirror, error) {
	d, err := deck.LoadBundled(deckName)
	if err != nil {
		return nil, err
	}
	p, err := policy.Named(player)
	if err != nil {
		return nil, err
	}
	game, err := dispatch.GameOf(d)
	if err != nil {
		return nil, err
	}
	t, err := game.Compile(pairing.Spec{Decks: [2]*deck.Deck{d, d}, Policies: [2]pairing.Policy{p, p}, Rules: game.DefaultRules([]*deck.Deck{d})})
	if err != nil {
		return nil, err
	}
	return &Mirror{d, p, t.NewDealer()}, nil
}

func (m *Mirror) game(index uint64) rules.Outcome {
	return m.dealer.Play(rules.Deal{Seed: 1, Index: index, Opening: rules.AStarts + rules.Opening(index%2)})
}

// Work counts what has been played.
type Work struct{ Games, Decisions, Turns uint64 }

// Play plays the games from one index up to another, and adds them to work.
func (m *Mirror) Play(from, to uint64, work *Work) {
	for index := from; index < to; index++ {
		o := m.game(index)
		work.Games++
		work.Decisions += uint64(o.Decisions)
		work.Turns += uint64(o.Turns)
	}
}

// The games that are signed, under each player: of Deck, and of each other bundled deck.
const (
	signedGames      = 200
	signedOtherGames = 8
)

// Signature hashes the outcomes of some games of every bundled deck under each of
// Players. It is the same on every platform, and a change that only makes play
// faster leaves it as it was.
func Signature(ctx context.Context) (string, error) {
	hash := sha256.New()
	for _, name := range deck.Bundled() {
		games := uint64(signedOtherGames)
		if name == Deck {
			games = signedGames
		}
		for _, player := range Players {
			m, err := NewMirror(name, player)
			if err != nil {
				return "", err
			}
			for index := range games {
				o := m.game(index)
				fmt.Fprintln(hash, uint8(o.First), uint8(o.Result), uint8(o.Ending), o.Turns, o.Decisions, o.Score, o.Mulligans)
			}
		}
		if err := ctx.Err(); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("%x", hash.Sum(nil)[:8]), nil
}
