// Package heuristic is the network that the default Pokémon player goes by. It plays any list, by reading
// what its cards do: it never looks at a name.
//
// Before the first game it studies both lists (study.go), and turns each card's
// traits (traits.go) into vectors (book.go). In a game it works out who can Knock
// Out whom (survey.go), and describes the position (position.go) and each choice
// (moves.go, answers.go) as a few such vectors. Their sums give each choice a score,
// and it takes the best. Package selfplay finds the weights by self-play.
//
// Little changes between two decisions, so it asks the game again (measure.go) only about
// the phrases whose grounds (grounds.go) have shifted (shifts.go), and corrects its sums by the rows that differ.
//
// A game takes only integer arithmetic on the player's view, and allocates nothing.
package heuristic

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

type (
	card  = link.Card
	cards = link.Cards
	own   = link.Own
	seat  = rules.Seat
)

const noCard = link.NoCard

// Player plays one seat, or both. Its choices depend on nothing but its views of this turn,
// and on whether earlier turns have come to a stand-off.
type Player struct {
	// The vectors come first, where they do not straddle cache lines.
	sums [Actors]lanes.Row
	// summed has, for each seat, the last slots that were summed, and their sums.
	summed [2]struct {
		slots lanes.Slots
		sums  lanes.Pair
	}
	slots   boardSlots
	options [pokemon.MaxChoices]lanes.Option

	*Book
	glance
	view pokemon.View
	foe  seat
	side *side
	Memory

	// surveyed is the board that the survey, the units and the board's rows are for.
	surveyed board
	evidence evidence
	survey
	// active and defending are the two Active Pokémon, or a blank.
	active, defending      *unit
	affected, wereAffected affected
	holdings
	q question

	// unsummed is set while the slots may differ from those that were summed.
	unsummed bool
	// looseRows has the rows that have no slot: so many as onBoard of the board's, and then the hand's.
	onBoard   uint8
	looseRows rows
	// slotRows lists the slots that are in use, once that has been asked for.
	slotRows rows
	odds     [1]int32
	scores   [pokemon.MaxChoices]int32
	units    [128]unit
}

// Memory is all that a player's choices depend on, besides its view.
type Memory struct {
	// moves counts those made in the turn numbered movesIn.
	moves, movesIn int
	progress       progress
}

// New returns a player with the fitted weights.
func New(m *pokemon.Matchup) *Player { return Fitted().Player(m) }

// NewCritic returns one that can also Appraise.
func NewCritic(m *pokemon.Matchup) *Player { return Fitted().Critic(m) }

// Player returns a player with these weights, which must not change afterwards.
func (w *Weights) Player(m *pokemon.Matchup) *Player {
	return &Player{Book: w.sharedBook(door.Open(m).Program(), Actors)}
}

// Critic returns one that can also Appraise.
func (w *Weights) Critic(m *pokemon.Matchup) *Player {
	return &Player{Book: w.sharedBook(door.Open(m).Program(), Banks)}
}

// Start begins a game.
func (h *Player) Start(uint64) { h.Resume(Memory{movesIn: -1}) }

// Resume takes up a game at the point where a player had some memory.
func (h *Player) Resume(m Memory) {
	h.Memory, h.surveyed.Turn = m, -1
	clear(h.summed[:]) // a fit writes the book again between games
}

// Choose returns the index of the best choice.
func (h *Player) Choose(v pokemon.View, choices []pokemon.Choice) int {
	best, top := 0, int32(math.MinInt32)
	for i, score := range h.Scores(v, choices) {
		best, top = best+onlyIf(score > top, i-best), max(top, score)
	}
	return best
}

// Nat is the unit of the critic's log-odds, and of scores. The fit sets what a gap of one between scores is worth.
const Nat = lanes.One * lanes.One

// Scores rates each choice. The slice holds until the next call.
func (h *Player) Scores(v pokemon.View, choices []pokemon.Choice) []int32 {
	h.look(v)
	isMove := v.Purpose() == pokemon.TakeTurn
	if isMove {
		h.moves++
		h.describeHand()
		for i, c := range choices {
			h.describeMove((*option)(&h.options[i]), c)
		}
	} else {
		h.readQuestion()
		h.describeHand()
		h.describeAnswers(choices)
	}
	scores := h.scores[:len(choices)]
	tables, summed := (*lanes.Tables)(h.Tables), &h.summed[h.Me&1]
	if h.unsummed {
		lanes.Replace(&summed.sums, tables, &summed.slots, h.slots.all())
		h.unsummed = false
	}
	lanes.SumPair(&h.sums, &summed.sums, tables, h.looseRows.all())
	lanes.ScorePair(scores, &h.sums, tables, h.options[:len(choices)])
	if isMove {
		h.vetoMoves(scores, choices)
	} else {
		h.vetoAnswers(scores)
		h.vetoOtherPicks(scores, choices)
		h.vetoReflip(scores, choices)
		if h.q.purpose == pokemon.ChooseAttack && h.Current != h.Me {
			// The opponent will use the attack, so the worst is best.
			for i := range scores {
				scores[i] = -scores[i]
			}
		}
	}
	if h.p.Blocks {
		h.vetoBlocked(scores, choices)
	}
	return scores
}

// look takes in a view, and surveys the board if it has changed.
func (h *Player) look(v pokemon.View) {
	h.view = v
	h.glanceAt(v)
	if h.movesIn != int(h.Turn) {
		h.movesIn, h.moves = int(h.Turn), 0
		h.progress.note(&h.glance)
	}
	h.hand, h.placed = h.Hand, h.Mine|h.FaceDown
	if h.board == h.surveyed {
		return
	}
	h.foe, h.side = h.Me.Other(), &h.sides[h.Me&1]
	if h.surveyBoard() {
		h.describeBoard()
		h.unsummed, h.slotRows.n = true, 0
	}
	h.surveyed = h.board
}
