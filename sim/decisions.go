package sim

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/tcgsim/tcgsim/internal/game/agent"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/decisions"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/rules"
)

// DecisionOptions say which decisions [Decisions] writes. The zero value is all of them.
type DecisionOptions struct {
	// Games, if above 0, keeps to the first so many games, or matches, of each pairing.
	Games uint64
	// Seats, if not empty, keeps to the decisions of those.
	Seats []rules.Seat
	// Advice adds the built-in scores and win chance to each observation.
	Advice bool
}

// Decisions plays the games stored in dir again, and writes what each player saw and chose
// to the directory out, as docs/writing-players.md describes. It returns the number of decisions.
func Decisions(ctx context.Context, dir, out string, o DecisionOptions) (uint64, error) {
	r, err := store.Open(dir)
	if err != nil {
		return 0, err
	}
	learned, err := practiceOf(r)
	if err != nil {
		return 0, err
	}
	w, err := decisions.Create(out)
	if err != nil {
		return 0, err
	}
	defer w.Discard()
	e := &export{DecisionOptions: o, manifest: r.Manifest, practice: learned, out: w}
	var fault error // of the export, which Scan would take for damage
	err = r.Scan(ctx, func(row *study.Row) error {
		fault = e.add(ctx, row)
		if fault != nil {
			return store.ErrPause
		}
		return nil
	})
	if err := cmp.Or(err, fault); err != nil {
		return 0, err
	}
	if err := e.flush(ctx); err != nil {
		return 0, err
	}
	return e.written, w.Finish()
}

// export plays stored matches again, a run of them on each core, and writes their decisions in order.
type export struct {
	DecisionOptions
	manifest *store.Manifest
	practice *practice.Practice // or nil
	out      *decisions.Writer
	waiting  []*rerun
	written  uint64
}

// rerun is some stored matches of one matchup, and their decisions once played again.
type rerun struct {
	matches   [][]study.Row
	matchup   agent.Matchup
	decisions []decisions.Row
}

// rerunMatches is enough to hide the cost of compiling their matchup.
const rerunMatches = 32

func (e *export) add(ctx context.Context, row *study.Row) error {
	if e.Games > 0 && row.Index >= e.Games {
		return nil
	}
	if row.Leg == 0 {
		if err := e.beginMatch(ctx, row.Matchup); err != nil {
			return err
		}
	} else if len(e.waiting) == 0 {
		return study.Invalid("the stored games start in the middle of a match")
	}
	matches := e.waiting[len(e.waiting)-1].matches
	matches[len(matches)-1] = append(matches[len(matches)-1], *row)
	return nil
}

func (e *export) beginMatch(ctx context.Context, matchup int32) error {
	if n := len(e.waiting); n > 0 {
		last := e.waiting[n-1]
		if len(last.matches) < rerunMatches && last.matches[0][0].Matchup == matchup {
			last.matches = append(last.matches, nil)
			return nil
		}
	}
	if len(e.waiting) == runtime.GOMAXPROCS(0) {
		if err := e.flush(ctx); err != nil {
			return err
		}
	}
	e.waiting = append(e.waiting, &rerun{matches: make([][]study.Row, 1)})
	return nil
}

func (e *export) flush(ctx context.Context) error {
	group, ctx := errgroup.WithContext(ctx)
	for _, r := range e.waiting {
		group.Go(func() error { return e.play(ctx, r) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, r := range e.waiting {
		e.out.Describe(int(r.matches[0][0].Matchup), r.matchup)
		for i := range r.decisions {
			if err := e.out.Append(&r.decisions[i]); err != nil {
				return err
			}
		}
		e.written += uint64(len(r.decisions))
	}
	e.waiting = nil
	return nil
}

func (e *export) play(ctx context.Context, r *rerun) error {
	matchup := int(r.matches[0][0].Matchup)
	if matchup < 0 || matchup >= len(e.manifest.Matchups) {
		return study.Invalid("the stored games have a matchup %d, which the manifest lacks", matchup)
	}
	d, err := restore(&e.manifest.Plan, matchup, e.practice)
	if err != nil {
		return study.Invalid("cannot play the stored games again: %w", err)
	}
	t, err := d.table(matchup)
	if err != nil {
		return study.Invalid("%w", err)
	}
	if _, ok := t.NewDealer().(agent.Interceptor); !ok {
		return study.Invalid("the decisions of %s games cannot yet be written", d.Game)
	}
	var stored []study.Row
	var numbers [256]int // by leg
	var text []byte
	w, observation := &worker{design: d}, agent.Observation{Advice: e.Advice}
	w.overhear = func(decision agent.Decision, chosen int) {
		leg := w.referee.Leg()
		numbers[leg]++
		if int(leg) >= len(stored) || len(e.Seats) > 0 && !slices.Contains(e.Seats, decision.Seat()) {
			return
		}
		observation.Of(decision)
		text = observation.AppendTo(text[:0])
		r.decisions = append(r.decisions, decisions.Row{
			Matchup: matchup, Game: stored[leg].Index, Leg: leg, Number: numbers[leg] - 1, Seat: decision.Seat(),
			Observation: string(text), Choices: decision.Choices(), Chosen: chosen, Result: stored[leg].Result,
		})
	}
	w.seat(matchup, t)
	r.matchup = w.interceptor.Matchup()
	for i := range r.matches {
		stored, numbers = r.matches[i], [256]int{}
		w.script = scriptOf(&d.Plan, stored)
		b := batch{Span: study.Span{Matchup: matchup, Lo: stored[0].Index, Hi: stored[0].Index + 1}}
		err := w.play(ctx, &b)
		if err := sameGames(e.manifest, b.rows, stored, err); err != nil {
			return fmt.Errorf("game %d of matchup %d: %w", stored[0].Index, matchup, err)
		}
	}
	return nil
}
