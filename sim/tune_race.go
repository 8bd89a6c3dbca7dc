package sim

import (
	"context"
	"errors"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/results"
)

// measure is a gain in win rate that games showed, and its variance.
type measure struct{ gain, variance float64 }

var unmeasured = measure{variance: math.Inf(1)}

// given weighs a measure against what was expected, which is taken to be good to half a point.
func (m measure) given(expected float64) float64 {
	const doubt = 0.005 * 0.005
	return expected + (m.gain-expected)*doubt/(doubt+m.variance)
}

// racer plays the studies of a tune in steps. Each has deals of its own, and
// under Out a directory of its own, so that the whole can be resumed.
type racer struct {
	field   []Opponent
	options Options
	// search is the effort of the final search, and step that of each race before it.
	search, step effort
	// searchGames and stepGames are the most that a change plays in them, against the whole field.
	searchGames, stepGames uint64
	// races counts those played, of at most mostRaces before the final.
	races, mostRaces int
	// played counts their games.
	played uint64
}

func newRacer(mine *deck.Deck, field []Opponent, games uint64, o Options, mostRaces int) (*racer, error) {
	d, err := against(study.Tune, []*deck.Deck{mine}, field)
	if err != nil {
		return nil, err
	}
	if _, err := o.resolve(d.Kind); err != nil {
		return nil, err
	}
	if o.Shards > 1 {
		return nil, study.Invalid("a tune of several slots, or without candidates, cannot be sharded: each of its steps depends on the last")
	}
	if o.Out != "" {
		if err := store.CheckForSteps(o.Out, o.Resume); err != nil {
			return nil, err
		}
	}
	r := &racer{field: field, options: o, search: effort{each: games}, step: effort{each: games, step: true}, mostRaces: mostRaces}
	d.sizeSearch(r.search)
	r.searchGames = d.FieldGamesBy(d.SearchGames)
	d.sizeSearch(r.step)
	r.stepGames = d.FieldGamesBy(d.SearchGames)
	return r, nil
}

// race measures each edit of a list. It also names the cards that the player ignores.
func (r *racer) race(ctx context.Context, list *deck.Deck, edits []edit) ([]measure, map[string]bool, error) {
	d, err := tuneOf(list, edits, r.field, r.step)
	if err != nil {
		return nil, nil, err
	}
	r.races++
	o := r.options
	o.Seed += uint64(r.races) << 48
	o.Games, o.Precision = 2, 0 // nothing needs confirming yet
	o.PerCard, o.NoForecast = false, true
	if o.Out != "" {
		o.Out = filepath.Join(o.Out, store.StepsDir, strconv.Itoa(r.races))
	}
	// Later races and the final are taken to play the shortlist to the end.
	later := (uint64(r.mostRaces-r.races)*r.stepGames + r.searchGames) * shortlist * shortlist
	o.Progress = r.progress(later)
	s, err := d.play(ctx, o)
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil, nil, &interruption{fmt.Sprintf("interrupted in step %d, before there was a change to report%s", r.races, savedIn(r.options.Out)), err}
	} else if err != nil {
		return nil, nil, err
	}
	for _, m := range s.Matchups {
		r.played += m.Games
	}
	measures := make([]measure, len(edits))
	for i := range edits {
		label := d.Decks[1+i]
		at := slices.IndexFunc(s.Tuning.Swaps, func(swap results.Swap) bool { return swap.Out == label.Out && swap.In == label.In })
		gain := s.Tuning.Swaps[at].Gain
		deviation := (gain.CI95[1] - gain.CI95[0]) / 2 / stats.Z95
		measures[i] = measure{gain.Value, deviation * deviation}
	}
	ignored := map[string]bool{}
	for _, c := range s.Tuning.Cards {
		ignored[c.Name] = c.Ignored
	}
	return measures, ignored, nil
}

// final searches among the finalists, and confirms the winner.
func (r *racer) final(ctx context.Context, mine *deck.Deck, finalists []edit) (*results.Summary, error) {
	d, err := tuneOf(mine, finalists, r.field, r.search)
	if err != nil {
		return nil, err
	}
	o := r.options
	o.Progress = r.progress(0)
	return d.play(ctx, o)
}

// progress counts the games before a study, and those that may come after it.
func (r *racer) progress(later uint64) func(Progress) {
	if r.options.Progress == nil {
		return nil
	}
	return func(p Progress) {
		p.Done, p.Total = r.played+p.Done, r.played+p.Total+later
		r.options.Progress(p)
	}
}
