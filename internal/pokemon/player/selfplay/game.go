package selfplay

import (
	"math"
	"slices"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// span is a part of a record's rows.
type span struct{ from, to int }

// opinion is the critic's, of one position.
type opinion struct {
	// at is how many decisions came before it in its game.
	at, turn int
	seat     rules.Seat
	// opens is set for the first move of a turn.
	opens bool
	// chance is its estimate of seat A's reward, and miss adds up how far forks have shown that to be too low.
	chance, miss float32
	rows         span
	sums         [heuristic.Critics]lanes.Row
	output       lanes.Option
}

// sighting is a position in which a move of the turn was made.
type sighting struct {
	at, turn int
	heuristic.Likeness
}

// record is one game of self-play.
type record struct {
	rows      []lanes.Index
	opinions  []opinion
	forks     []fork
	sightings []sighting
	// strays lists the decisions that did not take the best choice.
	strays  []int
	outcome rules.Outcome
}

func (rec *record) keep(lists ...[]lanes.Index) span {
	from := len(rec.rows)
	for _, rows := range lists {
		rec.rows = append(rec.rows, rows...)
	}
	return span{from, len(rec.rows)}
}

const (
	// longestGame is where a game that goes nowhere is given up, in decisions.
	longestGame = 900
	// One in strayOdds of the choices that are tried is made in the game itself, so that what follows such a choice is learned too.
	strayOdds = 12
	// The critic is asked at the first move of each turn, and at one in midTurnOdds of the others.
	midTurnOdds = 10
)

// play records a game, with the forks to try in it.
func (l *learner) play(p *link.Program) {
	rec, g, h := &l.record, &l.game, &l.player
	*rec = record{rows: rec.rows[:0], opinions: rec.opinions[:0], forks: rec.forks[:0], sightings: rec.sightings[:0], strays: rec.strays[:0]}
	h.Start(0)
	door.Open(g).Deal(p, nil, rules.Deal{Seed: l.stream.Next(), Opening: rules.Toss})
	for at, opened := 0, 0; !g.Over() && at < longestGame; at++ {
		v, choices := g.View(), g.Choices(l.choices[:0])
		scores := h.Scores(v, choices)
		if v.Purpose() == pokemon.TakeTurn {
			rec.sightings = append(rec.sightings, sighting{at, v.Turn(), h.Likeness()})
			if opens := v.Turn() != opened; opens || l.stream.Below(midTurnOdds) == 0 {
				rec.opinions = append(rec.opinions, opinion{at: at, opens: opens})
				l.appraise(&rec.opinions[len(rec.opinions)-1], len(choices))
			}
			opened = v.Turn()
		}
		best := slices.Index(scores, slices.Max(scores))
		switch other := l.challenge(scores, best); {
		case other == best:
		case l.stream.Below(strayOdds) == 0:
			best, rec.strays = other, append(rec.strays, at)
		default:
			l.noteFork(at, choices, scores, best, other)
		}
		door.Open(g).Apply(choices[best])
		l.left--
	}
	rec.outcome = g.Outcome()
}

// appraise asks the critic about the game, whose choices have just been scored.
func (l *learner) appraise(o *opinion, choices int) {
	a, seen := &l.appraisal, l.player.Last(choices)
	l.player.AppraiseLast(&l.game, a)
	o.seat, o.turn = l.game.Decider(), l.game.View().Turn()
	o.rows, o.sums, o.output = l.record.keep(seen.Board, seen.Hand, a.Hidden()), a.Sums, a.Output[0]
	o.chance = forSeat(o.seat, 1/(1+exp(-float32(a.Odds)/heuristic.Nat)))
}

// challenge draws a choice, with a chance that grows with its score.
func (l *learner) challenge(scores []int32, best int) int {
	var total float32
	perScore := 1 / (heuristic.Nat * l.lesson.Doubt)
	for i, score := range scores {
		total += exp(float32(score-scores[best]) * perScore)
		l.odds[i] = total
	}
	at, _ := slices.BinarySearch(l.odds[:len(scores)], total*l.fraction())
	return min(at, len(scores)-1)
}

// fraction draws a number from 0 up to 1.
func (l *learner) fraction() float32 { return float32(l.stream.Next()>>40) / (1 << 24) }

// forSeat turns seat A's chance into a seat's, or back.
func forSeat(s rules.Seat, chance float32) float32 {
	if s == rules.B {
		return 1 - chance
	}
	return chance
}

// signFor turns a difference in seat A's chance into one in a seat's.
func signFor(s rules.Seat) float32 { return 1 - 2*float32(s) }

// exp is e to the x within 0.02%, at a fraction of the library's cost.
func exp(x float32) float32 {
	power := min(max(x, -30), 30)*math.Log2E + 127
	whole := uint32(power)
	f := power - float32(whole)
	return math.Float32frombits(whole<<23) * (1 + f*(0.69583+f*(0.22606+f*0.07811)))
}

// prizeShare is the part of the reward that is for the lead in Prizes, which shows the way in games that are as good as won or lost.
const prizeShare = 0.1

// winsOf returns seat A's share of a game.
func winsOf(o rules.Outcome) float32 {
	switch o.Result {
	case rules.WinA:
		return 1
	case rules.WinB:
		return 0
	}
	return 0.5
}

// rewardOf returns what a game was worth to seat A.
func rewardOf(o rules.Outcome) float32 {
	lead := float32(min(o.Score[rules.A], 6)-min(o.Score[rules.B], 6)) / 12
	return (1-prizeShare)*winsOf(o) + prizeShare*(0.5+lead)
}
