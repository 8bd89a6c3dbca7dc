package dealer

import (
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// judge asks the heuristic's critic who is ahead, whoever is playing.
type judge struct {
	critic    *heuristic.Player
	appraisal heuristic.Appraisal
	guess     pokemon.Game
}

// WinChance makes the dealer a [game.Judge]. A draw counts as half a win.
func (d *dealer) WinChance(s rules.Seat) (game.Chance, bool) {
	g := &d.game
	switch result := g.Outcome().Result; {
	case result == rules.WinFor(s):
		return game.Certain, true
	case result == rules.WinFor(s.Other()):
		return 0, true
	case g.Over():
		return game.Certain / 2, result == rules.Draw
	case g.View().Purpose() != pokemon.TakeTurn:
		return 0, false
	}
	chance := d.deciderChance(nil)
	if g.Decider() != s {
		chance = game.Certain - chance
	}
	return chance, true
}

// surveyor is a player whose work on the move that it has just chosen saves a critic most of its own.
type surveyor interface {
	AppraiseLastBy(critic *heuristic.Player, g *pokemon.Game, a *heuristic.Appraisal)
}

// deciderChance is the win chance of the player who is to make a move of the turn.
// chooser is nil unless it has just chosen that move.
func (d *dealer) deciderChance(chooser policy.Player) game.Chance {
	j := d.judging()
	s, ok := chooser.(surveyor)
	if !ok {
		return j.afresh(&d.game)
	}
	s.AppraiseLastBy(j.critic, &d.game, &j.appraisal)
	return j.chance()
}

// Hopeless makes the dealer a [game.Conceder]. Each of a few guesses at the hidden cards must be as bad.
func (d *dealer) Hopeless(below game.Chance) (rules.Seat, bool) {
	const guesses = 4
	seat, v := d.game.Decider(), d.game.View()
	if d.game.Over() || v.Purpose() != pokemon.TakeTurn {
		return seat, false
	}
	j, seeds := d.judging(), rng.Stream(d.game.Outcome().Decisions)
	for range guesses {
		v.Guess(&j.guess, seeds.Next())
		if j.afresh(&j.guess) >= below {
			return seat, false
		}
	}
	return seat, true
}

func (d *dealer) judging() *judge {
	if d.judge == nil {
		d.judge = &judge{critic: heuristic.NewCritic(d.matchup)}
	}
	return d.judge
}

// afresh returns the chance of the player who is to move in a game.
func (j *judge) afresh(g *pokemon.Game) game.Chance {
	j.critic.Start(0) // what it remembers may be of another game
	j.critic.Appraise(g, &j.appraisal)
	return j.chance()
}

func (j *judge) chance() game.Chance { return game.Chance(heuristic.ChanceOf(int(j.appraisal.Odds))) }
