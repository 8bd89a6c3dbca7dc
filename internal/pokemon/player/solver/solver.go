// Package solver looks for a way to win a Pokémon game in the player's own turn.
//
// It knows no card: the engine plays each line, on a guess at the hidden cards
// (trial.go). Starting from the network's line, it changes one choice at a time and keeps
// what comes no further from a win, apart for each attack and target (climb.go).
// A line that wins must then do so on other guesses. How many lines it tries is
// in effort.go. The default player (player.go) makes a far briefer search (brief.go).
package solver

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// farthest is the most that one turn is taken to be able to do.
const farthest distance = 500

// Solver finds one player's wins, and then plays them out.
type Solver struct {
	// lines is the budget of [Solver.Choose].
	lines int
	seed  uint64
	climb
	other pokemon.Game
	proof attempt

	// turn is that of the last decision. seen holds the cards that the hand has held in
	// its searches, and prospect is the most urgent that one was made for.
	turn     int
	seen     pokemon.Cards
	prospect heuristic.Prospect
	// winning is set while plan is being followed.
	winning  bool
	plan     line
	follower follower
}

// New returns a solver that tries about so many lines, and more the nearer they come to a win.
func New(m *pokemon.Matchup, w *heuristic.Weights, lines int) *Solver {
	return &Solver{lines: lines, climb: climb{trial: trial{advisor: w.Player(m)}}}
}

// Start begins a game.
func (s *Solver) Start(seed uint64) { s.seed, s.turn, s.winning = seed, -1, false }

// Choose returns the next choice of a winning line, if it has one. It is to be shown all the player's decisions.
func (s *Solver) Choose(v pokemon.View, choices []pokemon.Choice) (choice int, wins bool) {
	s.note(v)
	if !s.winning && v.Purpose() == pokemon.TakeTurn {
		s.solveThoroughly(v, choices)
	}
	if !s.winning {
		return 0, false
	}
	return s.follow(v, choices), true
}

// solveThoroughly makes the default player's brief search whenever the prospect rises, and
// a long one at the turn's first move and when the hand has gained a card.
func (s *Solver) solveThoroughly(v pokemon.View, choices []pokemon.Choice) {
	s.trial.advisor.Start(0)
	s.trial.advisor.Consider(v)
	if prospect := s.trial.advisor.Prospect(); prospect > s.prospect {
		s.prospect = prospect
		s.solveBriefly(v, choices, prospect)
	}
	isFirst := !s.seen.Any()
	if !s.winning && (isFirst || v.Hand().Minus(s.seen).Any()) {
		s.seen = s.seen.Or(v.Hand()).With(v.Active(v.Seat()))
		s.solve(v, thorough(s.lines, v, isFirst && s.prospect != heuristic.Quiet))
	}
}

// note forgets the last turn once another has begun. Nothing but the seed outlasts a turn.
func (s *Solver) note(v pokemon.View) {
	if v.Turn() != s.turn {
		s.turn, s.seen, s.prospect, s.winning = v.Turn(), pokemon.Cards{}, heuristic.Quiet, false
		s.trial.stream = rng.Stream(s.seed + uint64(s.turn)<<32)
	}
}

// follow returns the plan's next choice, or the network's where the plan has none.
func (s *Solver) follow(v pokemon.View, choices []pokemon.Choice) int {
	choice, number, found := s.follower.next(v, choices)
	if found {
		s.follower.pass(number)
	} else {
		choice = s.trial.advice(v, choices)
	}
	s.follower.make(choice)
	return choice
}

// solve looks for a win, and begins to follow one that it finds.
func (s *Solver) solve(v pokemon.View, e effort) {
	s.begin(v)
	atFirst := distanceOf(&s.guess, v.Seat())
	if atFirst > farthest {
		return
	}
	for lines, limit := 0, e.least; lines < limit; lines++ {
		s.try()
		if s.adopts(v, e.proofs) {
			return
		}
		limit = max(limit, e.earnedBy(&s.tried, atFirst))
		s.keep(&s.tried)
	}
}

// adopts begins to follow the line just tried, if it wins on its guess and on so many others.
// If it needed luck, the search goes on with a guess that denies it that, and with what the line came to there.
func (s *Solver) adopts(v pokemon.View, guesses int) bool {
	if s.tried.distance != won {
		return false
	}
	for range guesses {
		v.Guess(&s.other, s.trial.stream.Next())
		s.trial.play(&s.other, &s.tried.line, unchanged, &s.proof)
		if s.proof.distance != won {
			s.guess, s.tried = s.other, s.proof
			return false
		}
	}
	s.plan, s.winning = s.tried.line, true
	s.follower.start(&s.plan)
	return true
}
