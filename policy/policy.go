// Package policy holds the players: random, heuristic and search, and the way
// to add one. docs/players.md describes them.
package policy

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/internal/game/agent"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/search"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/solver"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// Default names the player that a study uses unless told otherwise.
const Default = "heuristic"

// Player makes one seat's decisions in Pokémon games, one game at a time.
type Player interface {
	// Start is called before each game. For games to reproduce, all that is
	// random in the player must come from this seed.
	Start(seed uint64)
	// Choose returns the index of one of the choices, of which there are at
	// least two. It must not keep the view or the slice.
	Choose(v pokemon.View, choices []pokemon.Choice) int
}

// Finisher is a Player that wants to know how its games come out, as one that learns does.
type Finisher interface {
	// Finish is called as a game ends, but not for one that a round clock stops.
	Finish(rules.Outcome)
}

// Policy is a way of playing. The zero value is the default player.
type Policy struct {
	toPupil   //nolint:unused // door.Open goes by it
	name      string
	own       bool // made by New or Exec
	inFlight  int
	program   *agent.Process
	newPlayer func(*pokemon.Matchup, rules.Seat) Player
	// practised is nil unless the weights are other than the fitted ones.
	practised *heuristic.Weights
}

// New makes a Pokémon policy of your own. Each worker calls newPlayer once for each
// pairing and seat, perhaps at the same time as another. Results record the name.
func New(name string, newPlayer func(*pokemon.Matchup, rules.Seat) Player) Policy {
	return Policy{name: name, own: true, newPlayer: newPlayer}
}

const maxBudget = 1_000_000

// Named returns a built-in policy: "random", "heuristic", "search", or
// "search:200" for 200 iterations a decision. It never runs a command, so the name may come from anywhere.
func Named(name string) (Policy, error) { return named(name, heuristic.Fitted) }

// named asks for the weights only once a player is made.
func named(name string, weights func() *heuristic.Weights) (Policy, error) {
	switch name {
	case Default:
		return Policy{name: name, newPlayer: func(m *pokemon.Matchup, _ rules.Seat) Player { return newHeuristic(m, weights()) }}, nil
	case "random":
		return Policy{name: name, newPlayer: newRandom}, nil
	case "search":
		name = fmt.Sprintf("search:%d", search.DefaultBudget)
	}
	if strings.HasPrefix(name, agent.Prefix) {
		return Policy{}, fmt.Errorf("policy %q: a player in another process can be named only on the command line", name)
	}
	text, isSearch := strings.CutPrefix(name, "search:")
	if !isSearch {
		return Policy{}, fmt.Errorf("unknown policy %q: use heuristic, random, search or search:BUDGET", name)
	}
	budget, err := strconv.Atoi(text)
	if err != nil || budget < 1 || budget > maxBudget {
		return Policy{}, fmt.Errorf("policy %q: the budget must be a number of iterations from 1 to %d", name, maxBudget)
	}
	newSearch := func(m *pokemon.Matchup, _ rules.Seat) Player { return search.New(m, weights(), budget) }
	return Policy{name: fmt.Sprintf("search:%d", budget), newPlayer: newSearch}, nil
}

// Name returns the name that results record.
func (p Policy) Name() string {
	if p.name == "" {
		return Default
	}
	return p.name
}

// BuiltIn reports whether the policy is the default or came from [Named].
// One from [New] or [Exec] is not built in, whatever its name.
func (p Policy) BuiltIn() bool { return !p.own }

// NewPlayer returns a player for one seat of a matchup.
func (p Policy) NewPlayer(m *pokemon.Matchup, s rules.Seat) Player {
	if p.newPlayer == nil {
		return newHeuristic(m, heuristic.Fitted())
	}
	return p.newPlayer(m, s)
}

func newHeuristic(m *pokemon.Matchup, w *heuristic.Weights) Player { return solver.NewPlayer(m, w) }

func newRandom(*pokemon.Matchup, rules.Seat) Player { return new(random) }

// random takes any listed choice with equal chance.
type random struct{ stream rng.Stream }

func (r *random) Start(seed uint64) { r.stream = rng.Stream(seed) }

func (r *random) Choose(_ pokemon.View, choices []pokemon.Choice) int {
	return r.stream.Below(len(choices))
}
