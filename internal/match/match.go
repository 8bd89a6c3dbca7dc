// Package match plays matches: one game or the best of three, with or without
// a round clock. What happens when time is called is a [Procedure], written
// with the referee's few moves; see pokemon.go for two of them.
package match

import (
	"fmt"
	"time"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/rules"
)

// Format says what one match consists of.
type Format struct {
	BestOf int    `json:"best_of"`
	Clock  *Clock `json:"clock,omitempty"`
}

// Single reports whether a match is just one game, played to its end.
func (f Format) Single() bool { return f.BestOf == 1 && f.Clock == nil }

// Decision says how a match was decided.
type Decision uint8

// The ways a match is decided. New ones go last: signatures hash the numbers.
const (
	Undecided     Decision = iota // a game hit the turn or decision cap
	PlayedOut                     // the games ended before time was called
	InExtraTurns                  // the deciding game ended after time was called
	GamesAtTime                   // the player ahead in games won
	ScoreAtTime                   // the player ahead in the last game won
	TiedAtTime                    // nobody was ahead in games
	TiebreakerWon                 // a further, shorter game was played
	SuddenDeath                   // the first player to be ahead in the last game won
	DoubleLoss                    // time ran out, and both players lost
)

// Decisions names each Decision.
func Decisions() []string {
	return []string{"unfinished", "played_out", "extra_turns", "games_at_time", "score_at_time", "tie_at_time", "tiebreaker",
		"sudden_death", "double_loss"}
}

// Verdict is how a match came out.
type Verdict struct {
	Result  rules.Result
	Decided Decision
	Seconds uint32 // on the clock; 0 without one
}

// words says who won a match, and by how many games.
func (v Verdict) words(wins [2]int) string {
	who := [...]string{rules.Unfinished: "The match is unfinished", rules.WinA: "A wins the match", rules.WinB: "B wins the match", rules.Draw: "The match is a tie"}[v.Result]
	if v.Decided == DoubleLoss {
		who = "Both players lose the match"
	}
	return fmt.Sprintf("%s, at %d–%d", who, wins[rules.A], wins[rules.B])
}

// Game is one game of a match.
type Game struct {
	rules.Outcome
	// Stopped is set if the clock ended the game. Result is then the player to
	// whom the procedure awarded it, if anyone.
	Stopped bool
	// Conceded is set if the loser gave the game up to save time.
	Conceded bool
	Usage    [2]game.Usage
	// ForkWins is by seat, for a game of [Twins].
	ForkWins [2]uint8
}

// mostGames stops a match whose games are all drawn.
const mostGames = 16

// Referee runs one match at a time on a dealer, without allocating.
type Referee struct {
	dealer    game.Dealer
	bestOf    int
	procedure *Procedure
	pace      pace
	watch     func(game.Event)

	deal    rules.Deal // of the current game, or the next one
	games   []Game
	wins    [2]int
	elapsed time.Duration
	tempos  [2]tempo
	// paidOfTurn is the time charged so far for a turn that is played by phases.
	paidOfTurn time.Duration
	// now is the current game as far as it counts. The dealer may be a turn
	// further on, if that turn turned out not to fit in the round.
	now            rules.Outcome
	usage          [2]game.Usage
	over, conceded bool
	// late is how the game ends if play goes on after the extra turns, where
	// the mere start of the next turn ends it.
	late rules.Outcome
}

// NewReferee returns a referee for a format whose clock has been resolved.
func NewReferee(f Format, d game.Dealer) *Referee {
	r := &Referee{dealer: d, bestOf: f.BestOf, games: make([]Game, 0, mostGames)}
	if f.Clock != nil {
		r.procedure, r.pace = procedures[f.Clock.Procedure], f.Clock.pace()
	}
	return r
}

// Watch has watch called with each event of later matches.
func (r *Referee) Watch(watch func(game.Event)) {
	r.watch = watch
	r.dealer.Watch(watch)
}

// Interrupt may be called from another goroutine; see [game.Interrupter].
func (r *Referee) Interrupt() { game.Interrupt(r.dealer) }

// Play plays the match whose first game is deal. The games are valid until the next call.
func (r *Referee) Play(deal rules.Deal) (Verdict, []Game) {
	r.deal, r.games, r.wins, r.elapsed = deal, r.games[:0], [2]int{}, 0
	var v Verdict
	if r.procedure != nil {
		r.deal.NoDraw = !r.procedure.DrawsStand
		v = r.playTimed()
		v.Seconds = uint32(r.elapsed / time.Second)
	} else {
		r.deal.NoDraw = r.bestOf > 1
		v = r.playUntimed()
	}
	if r.watch != nil && r.bestOf > 1 {
		r.say(v.words(r.wins))
	}
	return v, r.games
}

func (r *Referee) playUntimed() Verdict {
	for {
		r.announce()
		r.now = r.dealer.Play(r.deal)
		r.over = true
		r.noteUsage()
		r.record()
		if v, done := r.settled(PlayedOut); done {
			return v
		}
	}
}

func (r *Referee) announce() {
	if r.watch != nil && r.bestOf > 1 {
		r.say(fmt.Sprintf("Game %d of the match, at %d–%d", len(r.games)+1, r.wins[rules.A], r.wins[rules.B]))
	}
}

func (r *Referee) say(line string) {
	if r.watch != nil {
		r.watch(game.Event{Kind: game.Heading, Text: "=== " + line + " ==="})
	}
}

func (r *Referee) noteUsage() {
	r.usage = [2]game.Usage{r.dealer.Usage(rules.A), r.dealer.Usage(rules.B)}
}

// record closes the current game. Its loser chooses who starts the next.
func (r *Referee) record() {
	r.games = append(r.games, Game{Outcome: r.now, Stopped: !r.over, Conceded: r.conceded, Usage: r.usage})
	r.conceded = false
	r.deal.Leg++
	switch r.now.Result {
	case rules.WinA:
		r.wins[rules.A]++
		r.deal.Opening = rules.BChooses
	case rules.WinB:
		r.wins[rules.B]++
		r.deal.Opening = rules.AChooses
	default:
		r.deal.Opening = rules.Toss
	}
}

// settled returns the verdict if the games that have ended decide the match.
func (r *Referee) settled(how Decision) (Verdict, bool) {
	if r.now.Result == rules.Unfinished {
		return Verdict{}, true
	}
	// Without a clock, a drawn game of a match is played again.
	playsOn := r.procedure == nil && r.bestOf > 1
	if max(r.wins[rules.A], r.wins[rules.B]) > r.bestOf/2 || len(r.games) >= r.bestOf && !playsOn {
		return Verdict{Result: leader(r.wins), Decided: how}, true
	}
	return Verdict{}, len(r.games) == mostGames
}

// leader returns the win of the seat with the higher count, or else a draw.
func leader[T int | int32](count [2]T) rules.Result {
	switch {
	case count[rules.A] > count[rules.B]:
		return rules.WinA
	case count[rules.B] > count[rules.A]:
		return rules.WinB
	}
	return rules.Draw
}
