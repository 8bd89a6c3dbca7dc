package yugioh

import (
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/player"
	"github.com/tcgsim/tcgsim/rules"
)

// Player makes one seat's decisions.
type Player interface {
	// Choose returns the index of one of the choices, of which there are at
	// least two. Neither the view nor the slice may be kept.
	Choose(v View, choices []Choice) int
}

// Choice is one legal move. [View.Describe] puts it in words.
type Choice struct{ move engine.Choice }

// View is what one player may know of a duel: all that is public, their own
// cards, and what they have been shown. It is valid during [Player.Choose].
type View struct {
	seen player.View
	// moves is room to hand choices on to a built-in player, without allocating.
	moves *[engine.MaxChoices]engine.Choice
}

// Seat returns whose view it is.
func (v View) Seat() rules.Seat { return v.seen.Seat() }

// Intn returns a number in [0, n) from the player's own random stream.
func (v View) Intn(n int) int { return v.seen.Intn(n) }

// LifePoints returns a player's Life Points.
func (v View) LifePoints(p rules.Seat) int { return v.seen.LifePoints(p) }

// Hand names a player's cards in hand. Those unknown to the viewer are "?".
func (v View) Hand(p rules.Seat) []string { return v.seen.Hand(p) }

// Field names the cards that a player controls, as [View.Hand] does.
func (v View) Field(p rules.Seat) []string { return v.seen.Field(p) }

// Describe puts a choice in words, such as "activate Pot of Greed" or "pass".
func (v View) Describe(c Choice) string { return v.seen.Describe(c.move) }

// ask has a built-in player choose.
func (v View) ask(p player.Player, choices []Choice) int {
	moves := v.moves[:0]
	for _, c := range choices {
		moves = append(moves, c.move)
	}
	return p.Choose(v.seen, moves)
}

// Random is the player that takes each choice with equal chance.
type Random struct{}

// Choose implements [Player].
func (Random) Choose(v View, choices []Choice) int { return v.Intn(len(choices)) }

// Heuristic is the player that prices each choice and takes the best. It knows
// no card by name: it reads what an effect does from the card's definition.
type Heuristic struct{}

// Choose implements [Player].
func (Heuristic) Choose(v View, choices []Choice) int { return v.ask(player.Heuristic{}, choices) }

// Search is the player that looks ahead: it guesses the hidden cards, and plays each
// choice out for a few turns. One Search must not sit at two duels at the same time.
type Search struct{ search *player.Search }

// NewSearch returns a player that makes up to some number of guesses at each decision. The policy "search" makes 40.
func NewSearch(guesses int) Search { return Search{player.NewSearch(guesses)} }

// Choose implements [Player].
func (s Search) Choose(v View, choices []Choice) int { return v.ask(s.search, choices) }

// guest seats a [Player] where the built-in ones sit.
type guest struct {
	player  Player
	choices [engine.MaxChoices]Choice
	moves   [engine.MaxChoices]engine.Choice
}

// seated lets a built-in player sit by itself.
func seated(p Player) player.Player {
	switch p := p.(type) {
	case Random:
		return player.Random{}
	case Heuristic:
		return player.Heuristic{}
	case Search:
		return p.search
	}
	return &guest{player: p}
}

func (g *guest) Choose(v player.View, moves []engine.Choice) int {
	for i, move := range moves {
		g.choices[i].move = move
	}
	return g.player.Choose(View{v, &g.moves}, g.choices[:len(moves)])
}
