package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/results"
)

// Merge joins the stored shards of a study into the new directory out, which
// then has the games and figures of the study played whole. Its error names
// every shard that is missing, repeated, unfinished or of another study.
func Merge(ctx context.Context, dirs []string, out string) (*results.Summary, error) {
	s, err := merge(ctx, dirs, out)
	const again = "The shards are as they were, and the same command finishes the merge"
	if failure, ok := errors.AsType[*store.WriteError](err); ok {
		return nil, fmt.Errorf("cannot write results: %w. %s", failure.Cause, again)
	}
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil, &interruption{"interrupted. " + again, err}
	}
	return s, err
}

func merge(ctx context.Context, dirs []string, out string) (*results.Summary, error) {
	shards, err := openShards(dirs)
	if err != nil {
		return nil, err
	}
	m := *shards[0].Manifest
	m.Shard = study.Whole
	if m.PracticeFile, err = m.ReadPractice(shards[0].Dir); err != nil {
		return nil, err
	}
	l := &ledger{}
	// An interrupted merge may be run again, since it can lose nothing.
	old, err := store.ReadManifest(out)
	if l.out, err = store.Create(out, &m, err == nil && !old.Complete); err != nil {
		return nil, err
	}
	defer l.out.Close()
	if l.tally, err = l.out.Stored().Tally(ctx); err != nil {
		return nil, err
	}
	for !l.tally.Complete() {
		stage := l.tally.Stage()
		from := map[int]uint64{}
		for _, span := range l.tally.Due() {
			from[span.Matchup] = span.Lo
		}
		for _, shard := range shards {
			if err := copyStage(ctx, shard, from, stage.Hi, l); err != nil {
				return nil, err
			}
		}
		if next := l.tally.Stage(); next.Lo == stage.Lo && len(next.Matchups) > 0 {
			return nil, study.Invalid("the shards lack some of games %d to %d", stage.Lo, stage.Hi-1)
		}
	}
	return l.finish()
}

// copyStage passes on a shard's rows up to the end of a stage, for each matchup
// in from, starting at the game given there.
func copyStage(ctx context.Context, shard *store.Reader, from map[int]uint64, end uint64, l *ledger) error {
	var rows []study.Row
	var failed error
	err := shard.Scan(ctx, func(row *study.Row) error {
		if row.Matchup < 0 || int(row.Matchup) >= len(shard.Matchups) {
			return fmt.Errorf("there is no matchup %d", row.Matchup)
		}
		if row.Index >= shard.GamesBy(int(row.Matchup), end) {
			return store.ErrPause
		}
		if len(rows) >= maxBatch && row.Leg == 0 {
			if failed = l.add(rows); failed != nil {
				return store.ErrPause
			}
			rows = rows[:0]
		}
		if lo, needed := from[int(row.Matchup)]; needed && row.Index >= lo {
			rows = append(rows, *row)
		}
		return nil
	})
	if err := cmp.Or(failed, err); err != nil {
		return err
	}
	return l.add(rows)
}

// openShards returns the shards in order, if they make one whole study.
func openShards(dirs []string) ([]*store.Reader, error) {
	if len(dirs) == 0 {
		return nil, study.Invalid("there are no shards to merge")
	}
	var faults []string
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	var opened []*store.Reader
	for _, dir := range dirs {
		if r, err := store.Open(dir); err != nil {
			fault("%v", err)
		} else {
			r.WithTurns = r.PerTurn
			opened = append(opened, r)
		}
	}
	var shards []*store.Reader
	if len(opened) > 0 {
		model := usual(opened)
		shards = make([]*store.Reader, model.Shard.Count)
		for _, r := range opened {
			switch why := mismatch(model, r); {
			case why != "":
				fault("%s does not match %s: %s", r.Dir, model.Dir, why)
			case shards[r.Shard.Index] != nil:
				fault("shard %v is repeated: in %s and in %s", r.Shard, shards[r.Shard.Index].Dir, r.Dir)
			default:
				shards[r.Shard.Index] = r
				if !r.Complete {
					fault("shard %v, in %s, is unfinished: its own command with --resume finishes it", r.Shard, r.Dir)
				}
			}
		}
		if missing := gaps(shards); missing != "" {
			fault("missing of the %d shards: %s", len(shards), missing)
		}
	}
	if faults != nil {
		return nil, study.Invalid("cannot merge:\n  %s", strings.Join(faults, "\n  "))
	}
	return shards, nil
}

func mismatch(model, r *store.Reader) string {
	why := model.Mismatch(r.Manifest)
	if why == "" && r.Shard.Count != model.Shard.Count {
		why = fmt.Sprintf("it is one of %d shards, not of %d", r.Shard.Count, model.Shard.Count)
	}
	return why
}

// usual returns a shard of the study that most are of, if there is one, so
// that the odd one out gets the blame. It is Boyer and Moore's majority vote.
func usual(shards []*store.Reader) *store.Reader {
	var model *store.Reader
	lead := 0
	for _, r := range shards {
		switch {
		case lead == 0:
			model, lead = r, 1
		case mismatch(model, r) == "":
			lead++
		default:
			lead--
		}
	}
	return model
}

// gaps lists the missing indices as Slurm's --array takes them: "2,5-7".
func gaps(shards []*store.Reader) string {
	var runs []string
	for lo := 0; lo < len(shards); lo++ {
		if shards[lo] != nil {
			continue
		}
		n := slices.IndexFunc(shards[lo:], func(r *store.Reader) bool { return r != nil })
		if n < 0 {
			n = len(shards) - lo
		}
		run := strconv.Itoa(lo)
		if n > 1 {
			run += "-" + strconv.Itoa(lo+n-1)
		}
		runs, lo = append(runs, run), lo+n
	}
	return strings.Join(runs, ",")
}
