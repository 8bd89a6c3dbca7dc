package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/agent"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study"
)

// GameError is a panic in one game: a fault of the engine, a card or a policy.
type GameError struct {
	// Matchup and Game identify it for [Replay].
	Matchup int
	Game    uint64
	// Cause is the panic's value and its stack, or what a player in another process did wrong.
	Cause string

	fault *agent.Fault // or nil
}

// gameError is the error for what a game panicked with.
func gameError(matchup int, index uint64, cause any) error {
	if err, ok := cause.(error); ok && errors.Is(err, errAstray) {
		return err
	}
	fault, isFault := cause.(*agent.Fault)
	switch {
	case !isFault:
		return &GameError{Matchup: matchup, Game: index, Cause: fmt.Sprintf("%v\n%s", cause, debug.Stack())}
	case errors.Is(fault, context.Canceled), errors.Is(fault, context.DeadlineExceeded):
		return fault.Cause
	}
	return &GameError{matchup, index, fault.Error(), fault}
}

func (e *GameError) Error() string {
	if e.fault != nil {
		return fmt.Sprintf("game %d of matchup %d cannot go on: %s", e.Game, e.Matchup, e.Cause)
	}
	return fmt.Sprintf("game %d of matchup %d crashed: %s", e.Game, e.Matchup, e.Cause)
}

// batch is some consecutive games of one matchup, and their rows once played.
type batch struct {
	study.Span
	rows    []study.Row
	diaries study.Diaries
	// took is its time, of which seating went on compiling the pairing and making its players.
	took, seating time.Duration
	err           error
	done          chan struct{}
}

// A batch is sized to take about batchTime: long enough to hide the cost of
// handing it over, and short enough that a slow policy still fills every core.
// Where batches must compile their pairing, they are longer, to hide that too.
const (
	batchTime        = 20 * time.Millisecond
	compilingTime    = 100 * time.Millisecond
	playPerSeating   = 10
	maxBatch         = 1024
	batchesPerWorker = 4
	// maxWaitersPerCore bounds how much longer a batch is where workers mostly wait.
	maxWaitersPerCore = 32
)

// grace is how long a pool that is stopping waits for games under way. The built-in
// players end theirs at once; any other is left to finish in the background.
const grace = 400 * time.Millisecond

// pool plays batches on its workers and hands them back in the order given, so
// what has been counted at any moment does not depend on which games were quick.
type pool struct {
	ctx     context.Context
	cancel  context.CancelFunc
	workers sync.WaitGroup
	jobs    chan *batch
	ring    []batch
	size    uint64 // of the next batch
	aim     time.Duration
	// spent adds up the batches so far, since on a busy machine the time of any one says little.
	spent struct {
		playing, seating time.Duration
		games, batches   uint64
	}
	// patience is closed once the pool has waited long enough for the games that were interrupted.
	patience chan struct{}
}

func startPool(ctx context.Context, d *design, workers int) *pool {
	crew := study.CrewOf(ctx)
	if crew != nil {
		workers = crew.Size()
	}
	p := &pool{ring: make([]batch, workers*batchesPerWorker), size: 1, aim: batchTime}
	if len(d.Matchups) > keptTables || crew != nil {
		p.aim = compilingTime
	}
	if d.policies[0].InFlight()+d.policies[1].InFlight() > 0 {
		// Workers that wait on another process far outnumber the cores, and each plays that much more slowly.
		p.aim *= time.Duration(min(max(workers/runtime.GOMAXPROCS(0), 1), maxWaitersPerCore))
	}
	p.ctx, p.cancel = context.WithCancel(ctx)
	p.patience = make(chan struct{})
	context.AfterFunc(p.ctx, func() { time.AfterFunc(grace, func() { close(p.patience) }) })
	p.jobs = make(chan *batch, len(p.ring))
	for i := range p.ring {
		p.ring[i].done = make(chan struct{}, 1)
	}
	for range workers {
		p.workers.Go(func() {
			w := worker{design: d, matchup: -1}
			for b := range p.jobs {
				start := time.Now()
				switch {
				case d.Forks > 0:
					b.err = w.playTwins(p.ctx, b)
				case crew != nil:
					b.rows, b.err = crew.Play(p.ctx, &d.Plan, b.Span)
				default:
					b.err = w.play(p.ctx, b)
				}
				b.took = time.Since(start)
				b.done <- struct{}{}
			}
		})
	}
	return p
}

func (p *pool) stop() {
	p.cancel()
	close(p.jobs)
	ended := make(chan struct{})
	go func() {
		p.workers.Wait()
		close(ended)
	}()
	p.await(ended)
}

// await reports whether done came before the pool's patience ran out.
func (p *pool) await(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-p.patience:
	}
	select {
	case <-done:
		return true
	default:
		return false
	}
}

// play plays the spans a batch from each in turn, so that figures taken midway
// cover every matchup. After an error, the pool can only be stopped.
func (p *pool) play(spans []study.Span, take func([]study.Row) error) error {
	sent, taken := 0, 0
	collect := func() error {
		b := &p.ring[taken%len(p.ring)]
		taken++
		if !p.await(b.done) {
			return cmp.Or(p.salvage(b.Matchup, taken, sent, take), p.ctx.Err())
		}
		switch err := take(b.rows); {
		case err != nil:
			return err
		case b.err != nil && errors.Is(b.err, p.ctx.Err()):
			return cmp.Or(p.salvage(b.Matchup, taken, sent, take), b.err)
		case b.err != nil:
			return b.err
		}
		p.resize(b)
		return nil
	}
	for len(spans) > 0 {
		for i := range spans {
			if sent-taken == len(p.ring) {
				if err := collect(); err != nil {
					return err
				}
			}
			b := &p.ring[sent%len(p.ring)]
			sent++
			b.Span = spans[i]
			b.Hi = min(b.Hi, b.Lo+p.size)
			spans[i].Lo = b.Hi
			p.jobs <- b
		}
		spans = slices.DeleteFunc(spans, func(s study.Span) bool { return s.Lo == s.Hi })
	}
	for taken < sent {
		if err := collect(); err != nil {
			return err
		}
	}
	return nil
}

// resize sets the size of later batches, after one has been played.
func (p *pool) resize(b *batch) {
	s := &p.spent
	s.playing, s.seating = s.playing+b.took-b.seating, s.seating+b.seating
	s.games, s.batches = s.games+b.Hi-b.Lo, s.batches+1
	aim := max(p.aim, playPerSeating*s.seating/time.Duration(s.batches))
	fits := uint64(aim / max(s.playing/time.Duration(s.games), 1))
	p.size = max(1, min(fits, 2*p.size, maxBatch))
}

// salvage takes what was played of the batches from lo up to hi, after one of a
// matchup was cut short. A matchup's games count only as far as its first gap.
func (p *pool) salvage(cutShort, lo, hi int, take func([]study.Row) error) error {
	hasGap := map[int]bool{cutShort: true}
	for i := lo; i < hi; i++ {
		b := &p.ring[i%len(p.ring)]
		if hasGap[b.Matchup] || !p.await(b.done) {
			hasGap[b.Matchup] = true
			continue
		}
		if err := take(b.rows); err != nil {
			return err
		}
		hasGap[b.Matchup] = b.err != nil
	}
	return nil
}

// worker keeps its game state for as long as its batches are of one matchup.
type worker struct {
	*design
	matchup int
	referee *match.Referee
	diarist game.Diarist // nil unless the rows have diaries

	// scribe and interceptor are nil unless the choices are noted, scripted or overheard.
	scribe      *scribe
	interceptor agent.Interceptor
	// script, if set, has the choices of each game of the next match. overhear, if set, is told of each choice.
	script   []study.Choices
	overhear func(d agent.Decision, chosen int)

	// heeded is the context whose end interrupts playing, until unheed is called.
	heeded  context.Context
	unheed  func() bool
	playing atomic.Pointer[match.Referee]
}

// heed has the end of a context interrupt the game under way. It allocates only for a new context.
func (w *worker) heed(ctx context.Context) {
	if ctx == w.heeded {
		return
	}
	if w.heeded != nil && !w.unheed() {
		w.matchup = -1 // its players were interrupted, and are of no more use
	}
	w.heeded = ctx
	w.unheed = context.AfterFunc(ctx, func() {
		if r := w.playing.Load(); r != nil {
			r.Interrupt()
		}
	})
}

// play fills a batch's rows. After an error they hold the games before it.
func (w *worker) play(ctx context.Context, b *batch) (err error) {
	b.rows, b.seating = b.rows[:0], 0
	b.diaries.Reset()
	index := b.Lo
	defer func() {
		if p := recover(); p != nil {
			w.matchup = -1
			err = gameError(b.Matchup, index, p)
		}
	}()
	w.heed(ctx)
	if w.matchup != b.Matchup {
		start := time.Now()
		t, err := w.table(b.Matchup)
		if err != nil {
			return study.Invalid("%w", err)
		}
		w.seat(b.Matchup, t)
		b.seating = time.Since(start)
	}
	w.playing.Store(w.referee)
	for ; index < b.Hi && ctx.Err() == nil; index++ {
		verdict, games := w.referee.Play(w.Deal(b.Matchup, index))
		if ctx.Err() == nil { // or else the players may have stopped trying
			b.rows = w.AppendRows(b.rows, b.Matchup, index, verdict, games)
			w.attachDiaries(b.rows[len(b.rows)-len(games):], &b.diaries)
			if w.scribe != nil {
				w.scribe.attachChoices(b.rows[len(b.rows)-len(games):])
			}
		}
	}
	return ctx.Err()
}
