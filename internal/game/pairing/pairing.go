// Package pairing seats two decks and two players at any game, and gives
// dealers for their games without the caller knowing the rules.
package pairing

import (
	"slices"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/rules"
)

// Policy is a way of playing: a policy.Policy, seen without its players.
type Policy interface {
	Name() string
	// BuiltIn reports whether the name alone says how it plays.
	BuiltIn() bool
}

// Seated returns two policies as a [Spec] holds them.
func Seated[P Policy](bySeat [2]P) [2]Policy { return [2]Policy{bySeat[0], bySeat[1]} }

// Spec is everything but the deal that decides a pairing's games.
type Spec struct {
	Decks [2]*deck.Deck
	// Policies is by seat. A nil one is the game's default player.
	Policies [2]Policy
	// Rules names the rule set; see [Game.DefaultRules].
	Rules string
	// Like, where set, lays a deck's cards out in the slots that they have in
	// this nearly equal deck, so that the two draw alike from one deal.
	Like [2]*deck.Deck
}

// Game is one trading card game.
type Game interface {
	// DefaultRules names the rule set for a study of these decks.
	DefaultRules(decks []*deck.Deck) string
	// Endings names each rules.Ending; the first is "unfinished".
	Endings() []string
	// ScoreName is the column name of Outcome.Score, such as "prizes".
	ScoreName() string
	// Compile prepares a pairing. Its errors are all faults of the input.
	Compile(Spec) (Table, error)
}

// Table is a compiled pairing. It is safe for concurrent use.
type Table interface {
	// Slots names the card in each of the seat's slots.
	Slots(rules.Seat) []deck.Entry
	// NewDealer returns the reusable state of one worker.
	NewDealer() game.Dealer
}

// Diaried is a Table whose dealers are a [game.Diarist] and a [game.Experimenter], and report opening hands.
type Diaried interface {
	// Attacks names the attacks of both decks.
	Attacks() []string
}

// Forkable is a Table whose games can be forked, under some players.
type Forkable interface {
	// NewForker is NewDealer, and reports whether the players allow it.
	NewForker() (game.Forker, bool)
}

// Notices returns what anyone who reads results of the decks must be told, such
// as a card that is left out. A Game that has any says so by a method of this name.
func Notices(g Game, ruleSet string, decks ...*deck.Deck) []string {
	var all []string
	if n, ok := g.(interface {
		Notices(d *deck.Deck, ruleSet string) []string
	}); ok {
		for _, d := range decks {
			all = append(all, n.Notices(d, ruleSet)...)
		}
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// Unplayable names what cannot be played among the cards of a list too faulty to compile, if the Game has a method of this name.
func Unplayable(g Game, d *deck.Deck) []string {
	if u, ok := g.(interface{ Unplayable(*deck.Deck) []string }); ok {
		return u.Unplayable(d)
	}
	return nil
}
