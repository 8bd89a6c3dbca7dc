package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/internal/study/tables"
	"github.com/tcgsim/tcgsim/results"
)

// play carries out a study.
func (d *design) play(ctx context.Context, o Options) (*results.Summary, error) {
	o, err := o.resolve(d.Kind)
	if err != nil {
		return nil, err
	}
	if err := d.prepare(o); err != nil {
		return nil, err
	}
	if err := cmp.Or(d.planChoices(o), d.planForks()); err != nil {
		return nil, err
	}
	l := &ledger{progress: o.Progress}
	if err := d.prepareForecast(ctx, o); ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		l.tally = study.NewTally(&d.Plan, o.shard())
		return l.interrupted(err, "")
	} else if err != nil {
		return nil, err
	}
	if o.Out == "" {
		l.tally = study.NewTally(&d.Plan, o.shard())
	} else {
		m := &store.Manifest{Build: store.Build(), Plan: d.Plan, Shard: o.shard(), FileFormat: columnar.Format(o.OutFormat)}
		m.PracticeFile = (*practice.Practice)(o.Practice).File()
		if l.out, err = store.Create(o.Out, m, o.Resume); err != nil {
			return nil, err
		}
		defer l.out.Close()
		if l.out.Unlocked() && o.Warn != nil {
			o.Warn(o.Out + " is on a file system without locks: let only one run write to it at a time")
		}
		if l.tally, err = l.out.Stored().Tally(ctx); err != nil {
			return nil, err
		}
	}

	l.report()
	workers := startPool(ctx, d, o.Workers)
	for err == nil && !l.tally.Complete() {
		d.keep(l.tally.Stage().Matchups)
		err = d.playStage(workers, l.tally.Due(), l.add)
	}
	workers.stop()

	interrupted := ctx.Err() != nil && errors.Is(err, ctx.Err())
	switch {
	case err == nil:
		return l.finish()
	case !interrupted && !errors.As(err, new(*GameError)):
		return nil, err
	}
	if l.out != nil {
		if err := l.out.Flush(); err != nil {
			return nil, err
		}
	}
	if !interrupted {
		return nil, err
	}
	return l.interrupted(err, o.Out)
}

// ledger takes a study's rows in order: it counts them, stores them and tells of progress.
type ledger struct {
	tally    *study.Tally
	out      *store.Writer  // or nil
	progress func(Progress) // or nil
	reported time.Time
}

const progressEvery = 100 * time.Millisecond

func (l *ledger) add(rows []study.Row) error {
	for i := range rows {
		if err := l.tally.Add(&rows[i]); err != nil {
			return err
		}
	}
	if l.out != nil {
		if err := l.out.Append(rows); err != nil {
			return err
		}
	}
	if time.Since(l.reported) >= progressEvery {
		l.report()
	}
	return nil
}

func (l *ledger) report() {
	if l.progress != nil {
		done, total := l.tally.Progress()
		l.progress(Progress{done, total, l.tally})
	}
	l.reported = time.Now()
}

// finish sums up a complete study, and marks its directory complete.
func (l *ledger) finish() (*results.Summary, error) {
	l.report()
	if l.out != nil {
		if err := l.out.Flush(); err != nil { // before the figures, which can take a while
			return nil, err
		}
	}
	s, err := results.Summarize(l.tally)
	if err == nil && l.out != nil {
		err = l.out.Finish(s.Signature, append(tables.Of(s), tables.Slots(l.tally.Plan)...))
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (l *ledger) interrupted(cause error, dir string) (*results.Summary, error) {
	s, err := results.Summarize(l.tally)
	if err != nil {
		return nil, err
	}
	done, total := l.tally.Progress()
	return s, &interruption{fmt.Sprintf("interrupted after %d of %d games%s", done, total, savedIn(dir)), cause}
}

// savedIn ends the message of an interruption, if the games were being stored.
func savedIn(dir string) string {
	if dir == "" {
		return ""
	}
	return fmt.Sprintf(". The games are saved in %s, and the same command with --resume plays the rest", dir)
}

// interruption wraps a context's error without repeating its words.
type interruption struct {
	message string
	cause   error
}

func (e *interruption) Error() string { return e.message }
func (e *interruption) Unwrap() error { return e.cause }
