package search

import (
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// certain is a win chance of 1.
const certain = heuristic.Certain

// maxTurns is the furthest that any budget looks.
const maxTurns = 4

// line plays on from a guess.
type line struct {
	player *heuristic.Player
	// turns is how many starts of a turn are judged. Their mean is steadier than the last alone.
	turns     int
	game      pokemon.Game
	choices   [pokemon.MaxChoices]pokemon.Choice
	appraisal heuristic.Appraisal
}

// chance returns the deciding player's win chance after a choice.
func (l *line) chance(guess *pokemon.Game, c pokemon.Choice) int {
	g, me := &l.game, guess.Decider()
	*g = *guess
	l.player.Start(0)
	// A decision in the opponent's turn is judged after the turn of one's own that follows.
	turn := g.View().Turn()
	if !g.View().OwnTurn() {
		turn++
	}
	// A guess has the same choices as the real game.
	door.Open(g).Apply(c)
	sum := 0
	for range l.turns {
		for !g.Over() && g.View().Turn() <= turn {
			choices := g.Choices(l.choices[:0])
			door.Open(g).Apply(choices[l.player.Choose(g.View(), choices)])
		}
		sum += l.player.WinChance(g, me, &l.appraisal)
		turn = g.View().Turn()
	}
	return sum / l.turns
}
