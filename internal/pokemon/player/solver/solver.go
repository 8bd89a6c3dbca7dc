// Package solver looks for a way to win a Pokémon game in the player's own turn.
//
// It knows no card: the engine plays each line, on a guess at the hidden cards
// (trial.go). Starting from the heuristic's line, it changes one choice at a time
// and keeps what comes no further from a win (distance.go), apart for each attack
// and target. A line that wins must then do so on many other guesses.
package solver

import (
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

const (
	// farthest is the most that one turn is taken to be able to do.
	farthest distance = 500
	// Nearly every win that the heuristic misses starts from a line that ends near.
	near, veryNear distance = 160, 120
	// lastPrizes is the most that one Knock Out usually gives.
	lastPrizes = 3
	// proofs is how many fresh guesses a line must win on.
	proofs = 16
	// maxKept is how many ways to end the turn are worked on.
	maxKept = 12
)

// Solver finds one player's wins, and then plays them out.
type Solver struct {
	// effort is the lines to try when no win seems near.
	effort int
	trial  trial
	guess  pokemon.Game
	other  pokemon.Game

	kept         [maxKept]attempt
	count        int
	tried, proof attempt

	// turn is that of the last search, and seen the cards that the hand has held in its searches.
	turn int
	seen pokemon.Cards
	// winning is set while plan is being followed.
	winning  bool
	plan     line
	follower follower
}

// New returns a solver that tries about effort lines, and more the nearer they come to a win.
func New(m *pokemon.Matchup, w *heuristic.Weights, effort int) *Solver {
	return &Solver{effort: effort, trial: trial{advisor: w.Player(m)}}
}

// Start begins a game.
func (s *Solver) Start(seed uint64) {
	s.trial.stream, s.turn, s.winning = rng.Stream(seed), 0, false
}

// Choose returns the next choice of a winning line, if it has one. It is to be shown all the player's decisions.
func (s *Solver) Choose(v pokemon.View, choices []pokemon.Choice) (choice int, wins bool) {
	if v.Turn() != s.turn {
		s.turn, s.seen, s.winning = v.Turn(), pokemon.Cards{}, false
	}
	hasNews := !s.seen.Any() || v.Hand().Minus(s.seen).Any()
	if !s.winning && hasNews && v.Purpose() == pokemon.TakeTurn {
		s.seen = s.seen.Or(v.Hand()).With(v.Active(v.Seat()))
		s.winning = s.solve(v)
		s.follower.start(&s.plan)
	}
	if !s.winning {
		return 0, false
	}
	choice, number, found := s.follower.next(v, choices)
	if found {
		s.follower.pass(number)
	} else {
		choice = s.trial.advisor.Choose(v, choices)
	}
	s.follower.make(choice)
	return choice, true
}

// solve reports whether there is a win, and leaves its line in plan.
func (s *Solver) solve(v pokemon.View) bool {
	stream := &s.trial.stream
	v.Guess(&s.guess, stream.Next())
	atFirst := distanceOf(&s.guess, v.Seat())
	if atFirst > farthest {
		return false
	}
	s.count, s.plan.length = 0, 0
	from, how, nearest := &s.plan, unchanged, atFirst
	for trials := 0; trials == 0 || trials < s.patience(v, atFirst, nearest); trials++ {
		s.trial.play(&s.guess, from, how, &s.tried)
		if s.tried.distance == won {
			if s.holds(v, &s.tried.line) {
				s.plan = s.tried.line
				return true
			}
			// It needed luck. Go on with a guess that denies it that.
			s.guess, s.tried = s.other, s.proof
		}
		nearest = min(nearest, s.tried.distance)
		s.keep(&s.tried)
		from = &s.promising().line
		how = change{at: stream.Below(max(from.length, 1)), replaces: stream.Flip(), rejoins: stream.Below(3) != 0}
	}
	return false
}

// patience is how many lines to try, once the best has come so near.
func (s *Solver) patience(v pokemon.View, atFirst, nearest distance) int {
	isLate := v.PrizesLeft(v.Seat()) <= lastPrizes
	switch {
	case !isLate && (nearest > near || nearest == atFirst):
		return 0
	case nearest <= veryNear:
		return 4 * s.effort
	case nearest <= near:
		return 2 * s.effort
	}
	return s.effort
}

// holds reports whether a line wins on other guesses too. If not, other is one where it fails, and proof is how.
func (s *Solver) holds(v pokemon.View, l *line) bool {
	for range proofs {
		v.Guess(&s.other, s.trial.stream.Next())
		s.trial.play(&s.other, l, unchanged, &s.proof)
		if s.proof.distance != won {
			return false
		}
	}
	return true
}

// keep stores an attempt, unless a better one ends the turn in the same way. One that is
// only as good is taken, since several moves may have to change before any of them tells.
func (s *Solver) keep(a *attempt) {
	worst := 0
	for i := range s.kept[:s.count] {
		if s.kept[i].finish == a.finish {
			if a.distance <= s.kept[i].distance {
				s.kept[i] = *a
			}
			return
		}
		if s.kept[i].distance > s.kept[worst].distance {
			worst = i
		}
	}
	switch {
	case s.count < maxKept:
		s.kept[s.count] = *a
		s.count++
	case a.distance <= s.kept[worst].distance:
		s.kept[worst] = *a
	}
}

// promising returns the nearer of two kept attempts, drawn at random.
func (s *Solver) promising() *attempt {
	one, other := &s.kept[s.trial.stream.Below(s.count)], &s.kept[s.trial.stream.Below(s.count)]
	if other.distance < one.distance {
		return other
	}
	return one
}
