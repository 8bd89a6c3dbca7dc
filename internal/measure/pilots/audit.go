package pilots

import (
	"cmp"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// auditEffort is the solver's, and many times what a quick player can give it.
const auditEffort = 100

// audit counts a player's turns, and those in which it missed a sure win.
type audit struct{ turns, missed int }

// auditor looks over a player's shoulder, and changes none of its choices. When a
// turn has passed without a win, it asks the solver whether the player could have been sure of one.
type auditor struct {
	policy.Player
	// awake is set for the games that it is to look at.
	awake bool
	audit

	seat   rules.Seat
	solver *solver.Solver
	seeds  rng.Stream
	// moves has the position before each move of the player's last turn, as the player saw it.
	moves   []pokemon.Game
	choices [pokemon.MaxChoices]pokemon.Choice
}

// of returns a policy for one player, whom the auditor watches.
func (a *auditor) of(p policy.Policy) policy.Policy {
	return policy.New(p.Name(), func(m *pokemon.Matchup, s rules.Seat) policy.Player {
		a.Player, a.seat = p.NewPlayer(m, s), s
		a.solver = solver.New(m, cmp.Or(door.Open(p).Practice(), heuristic.Fitted()), auditEffort)
		return a
	})
}

func (a *auditor) Start(seed uint64) {
	a.Player.Start(seed)
	// A stream that the player's own does not follow, or its solver would try the same lines.
	a.seeds, a.moves = rng.Stream(^seed), a.moves[:0]
	a.solver.Start(a.seeds.Next())
}

func (a *auditor) Choose(v pokemon.View, choices []pokemon.Choice) int {
	if a.awake && v.Purpose() == pokemon.TakeTurn {
		if len(a.moves) > 0 && a.moves[0].View().Turn() != v.Turn() {
			a.review()
		}
		if len(a.moves) == 0 {
			a.turns++
		}
		a.moves = append(a.moves, pokemon.Game{})
		v.Guess(&a.moves[len(a.moves)-1], a.seeds.Next())
	}
	return a.Player.Choose(v, choices)
}

func (a *auditor) Finish(o rules.Outcome) {
	if o.Result != rules.WinFor(a.seat) {
		a.review()
	}
	if learner, ok := a.Player.(policy.Finisher); ok {
		learner.Finish(o)
	}
}

// review closes a turn that did not win.
func (a *auditor) review() {
	for i := range a.moves {
		g := &a.moves[i]
		if _, wins := a.solver.Choose(g.View(), g.Choices(a.choices[:0])); wins {
			a.missed++
			break
		}
	}
	a.moves = a.moves[:0]
}
