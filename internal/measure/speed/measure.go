// Package speed measures how fast the workload's games are played. docs/speed.md gives the method.
package speed

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"time"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/measure/cputime"
	"github.com/tcgsim/tcgsim/internal/measure/workload"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/study/store"
)

// Options say what to measure.
type Options struct {
	// Games is those of the random player. The heuristic plays a quarter as many.
	Games uint64
	// Decks also times every bundled deck, and Scaling whole studies.
	Decks, Scaling bool
}

// Report is the figures of one run.
type Report struct {
	Build     string `json:"build"`
	Platform  string `json:"platform"`
	Cores     int    `json:"cores"`
	Deck      string `json:"deck"`
	Signature string `json:"signature"`
	// Players is in the order of [workload.Players].
	Players []Player `json:"players"`
}

// Player is the figures of one player. Times are of the processor, on one core.
type Player struct {
	Policy             string  `json:"policy"`
	Games              uint64  `json:"games"`
	GamesPerSecond     float64 `json:"games_per_second"`
	NsPerDecision      float64 `json:"ns_per_decision"`
	MeanDecisions      float64 `json:"mean_decisions"`
	MeanTurns          float64 `json:"mean_turns"`
	AllocationsPerGame float64 `json:"allocations_per_game"`
	// ShufflesPerGame is a game's time over NsPerShuffle, which depends less on the machine.
	ShufflesPerGame float64 `json:"shuffles_per_game"`
	NsPerShuffle    float64 `json:"ns_per_shuffle"`
	// Decks has the costliest first.
	Decks   []DeckCost `json:"decks,omitempty"`
	Scaling *Scaling   `json:"scaling,omitempty"`
}

// DeckCost is the time of a decision in one deck's mirror.
type DeckCost struct {
	Deck          string  `json:"deck"`
	NsPerDecision float64 `json:"ns_per_decision"`
	// Relative is over that of the benchmark deck, timed in turn with it.
	Relative float64 `json:"relative"`
}

// mirror is a workload's mirror, to be timed.
type mirror struct{ *workload.Mirror }

// Measure times each of [workload.Players].
func Measure(ctx context.Context, o Options) (*Report, error) {
	r := &Report{Build: store.Build(), Platform: runtime.Version() + " " + runtime.GOOS + "/" + runtime.GOARCH, Cores: runtime.GOMAXPROCS(0), Deck: workload.Deck}
	var err error
	if r.Signature, err = workload.Signature(ctx); err != nil {
		return nil, err
	}
	for i, games := range [len(workload.Players)]uint64{o.Games, (o.Games + 3) / 4} {
		played, err := workload.NewMirror(workload.Deck, workload.Players[i])
		if err != nil {
			return nil, err
		}
		m := mirror{played}
		p, err := m.measure(ctx, games)
		if err == nil && o.Decks {
			p.Decks, err = m.compareDecks(ctx, (games+deckShare-1)/deckShare)
		}
		if err == nil && o.Scaling {
			p.Scaling, err = m.scale(ctx, games)
		}
		if err != nil {
			return nil, err
		}
		r.Players = append(r.Players, p)
	}
	return r, nil
}

// Things that are compared take turns of this many games, so that a machine
// whose speed drifts slows them alike.
const (
	gamesPerTurn    = 50
	shufflesPerTurn = 2000
	// deckShare divides a player's games to give those of each bundled deck.
	deckShare = 20
)

// inTurns calls turn with each stretch of the games.
func inTurns(ctx context.Context, games uint64, turn func(from, to uint64)) error {
	runtime.GC() // so that no collection of earlier garbage is timed
	for from := uint64(0); from < games && ctx.Err() == nil; from += gamesPerTurn {
		turn(from, min(from+gamesPerTurn, games))
	}
	return ctx.Err()
}

// stopwatch adds up timed games.
type stopwatch struct {
	workload.Work
	took time.Duration
}

func (s *stopwatch) play(m *workload.Mirror, from, to uint64) {
	s.took += cputime.Of(func() { m.Play(from, to, &s.Work) })
}

// per never returns 0, which a coarse clock could give and a ratio would divide by.
func per(took time.Duration, count uint64) float64 { return float64(max(took, 1)) / float64(count) }

// Shuffler is the yardstick: Fisher–Yates shuffles of 60 bytes, with the games' generator.
type Shuffler struct {
	cards  [60]byte
	stream rng.Stream
}

// Shuffle shuffles some times.
func (s *Shuffler) Shuffle(times int) {
	stream := s.stream
	for range times {
		for i := len(s.cards) - 1; i > 0; i-- {
			j := stream.Below(i + 1)
			s.cards[i], s.cards[j] = s.cards[j], s.cards[i]
		}
	}
	s.stream = stream
}

func mallocs() uint64 {
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	return memory.Mallocs
}

func (m mirror) measure(ctx context.Context, games uint64) (Player, error) {
	var watch stopwatch
	var shuffler Shuffler
	var shuffling time.Duration
	var shuffles, allocations uint64
	err := inTurns(ctx, games, func(from, to uint64) {
		before := mallocs()
		watch.play(m.Mirror, from, to)
		allocations += mallocs() - before
		shuffling += cputime.Of(func() { shuffler.Shuffle(shufflesPerTurn) })
		shuffles += shufflesPerTurn
	})
	runtime.KeepAlive(&shuffler)
	game, shuffle, n := per(watch.took, games), per(shuffling, shuffles), float64(games)
	return Player{
		Policy: m.Player.Name(), Games: games, GamesPerSecond: float64(time.Second) / game, NsPerDecision: per(watch.took, watch.Decisions),
		MeanDecisions: float64(watch.Decisions) / n, MeanTurns: float64(watch.Turns) / n, AllocationsPerGame: float64(allocations) / n,
		ShufflesPerGame: game / shuffle, NsPerShuffle: shuffle,
	}, err
}

func (m mirror) compareDecks(ctx context.Context, games uint64) ([]DeckCost, error) {
	var costs []DeckCost
	for _, name := range deck.Bundled() {
		other, err := workload.NewMirror(name, m.Player.Name())
		if err != nil {
			return nil, err
		}
		var watch, reference stopwatch
		if err := inTurns(ctx, games, func(from, to uint64) {
			watch.play(other, from, to)
			reference.play(m.Mirror, from, to)
		}); err != nil {
			return nil, err
		}
		cost := per(watch.took, watch.Decisions)
		costs = append(costs, DeckCost{name, cost, cost / per(reference.took, reference.Decisions)})
	}
	slices.SortStableFunc(costs, func(a, b DeckCost) int { return cmp.Compare(b.Relative, a.Relative) })
	return costs, nil
}
