// Package player has the built-in Yu-Gi-Oh! players, and seats two players at a duel.
package player

import (
	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
)

// Player makes one seat's decisions.
type Player interface {
	// Choose returns the index of one of the choices, of which there are at
	// least two. Neither the view nor the slice may be kept.
	Choose(v View, choices []engine.Choice) int
}

// View is what one player may know of a duel, with what has been worked out about its cards.
type View struct {
	engine.View
	m *Matchup
}

// Random is the player that takes each choice with equal chance.
type Random struct{}

// Choose implements [Player].
func (Random) Choose(v View, choices []engine.Choice) int { return v.Intn(len(choices)) }

// Matchup is two compiled decks, and what the players make of their cards.
type Matchup struct {
	*engine.Matchup
	plans [2]plan
	worth [256]int32 // in the hand
	// The pieces of a winning hand, the monsters that defend from the hand, and the cards that work from the Graveyard.
	pieces, fromHand, gladlyBuried engine.Set
	// The cards that deal damage, that wait on the opponent, that end the turn, and that can skip their Tributes.
	burns, shields, endsTurn, summonedFreely engine.Set
	fighters                                 engine.Set // monsters that attack for a living
	refills                                  engine.Set // draw more for a smaller hand
	// The monsters that are worth turning face-down again, and those that replace themselves when a battle or anything takes them.
	reusable, recruiters, floaters engine.Set
	defenders                      engine.Set // monsters that are likely to be Set
	upgrades                       engine.Set // Spells that Tribute one monster for another
}

// Compile is [engine.CompileDecks], for duels between players.
func Compile(decks, like [2]*deck.Deck, ruleSet engine.RuleSet) (*Matchup, error) {
	m, err := engine.CompileDecks(decks, like, ruleSet)
	if err != nil {
		return nil, err
	}
	return Study(m), nil
}

// Study reads a matchup's cards.
func Study(compiled *engine.Matchup) *Matchup {
	m := &Matchup{Matchup: compiled}
	m.study()
	return m
}
