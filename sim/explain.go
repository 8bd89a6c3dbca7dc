package sim

import (
	"cmp"
	"context"
	"time"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/explain"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
)

// Explain says why deck a wins and loses its Pokémon games against deck b.
//
// The options' Games counts deals, 2,000 if it is 0. Each is played about three times:
// going first, going second, and with other starting Pokémon. Of the rest, it takes
// Seed, Policies, Practice, Rules, Workers and Progress. If its context ends, it returns no figures.
func Explain(ctx context.Context, a, b *deck.Deck, o Options) (*results.Explanation, error) {
	switch {
	case a.Game() == b.Game() && a.Game() != rules.Pokemon:
		return nil, study.Invalid("matchups are explained for Pokémon only, and %s is a %s deck", a.Name(), a.Game())
	case o.BestOf > 1 || o.Clock != nil || o.Precision != 0 || o.Out != "" || o.Shards > 1:
		return nil, study.Invalid("an explanation is of a set number of single games, and is not stored: it takes no matches, clock, precision, directory or shards")
	}
	o.Games, o.PerTurn = cmp.Or(o.Games, explain.DefaultDeals), false
	o, err := o.resolve(study.Run)
	if err != nil {
		return nil, err
	}
	t := &explainedTable{ctx: ctx, options: o, design: oneMatchup(a, b)}
	o.PerTurn = true
	if err := t.prepare(o); err != nil {
		return nil, err
	}
	t.Progress(0, o.Games)
	return explain.Explain(&t.Plan, [2]*deck.Deck{a, b}, t)
}

// explainedTable plays an explanation's games on the pool.
type explainedTable struct {
	*design
	ctx      context.Context
	options  Options
	reported time.Time
}

func (t *explainedTable) Play(v explain.Variant, lo, hi uint64, take func(*study.Row)) error {
	d, matchup, err := t.designOf(v)
	if err != nil {
		return err
	}
	workers := startPool(t.ctx, d, t.options.Workers)
	defer workers.stop()
	return workers.play([]study.Span{{Matchup: matchup, Lo: lo, Hi: hi}}, func(rows []study.Row) error {
		for i := range rows {
			take(&rows[i])
		}
		return nil
	})
}

// designOf returns a design, and its matchup that plays the variant.
func (t *explainedTable) designOf(v explain.Variant) (*design, int, error) {
	if v.Changed == nil {
		d := *t.design
		d.First, d.PerTurn, d.Deeds, d.OtherStarter = v.First, v.Diaries, v.Diaries, v.OtherStarter
		return &d, 0, nil
	}
	// The new list of a comparison gets the deals of the old.
	d, err := against(study.Compare, []*deck.Deck{t.decks[rules.A], v.Changed}, []Opponent{{Deck: t.decks[rules.B], Share: 1}})
	if err != nil {
		return nil, 0, err
	}
	o := t.options
	o.First, o.Rules = v.First, t.Rules
	return d, 1, d.prepare(o)
}

func (t *explainedTable) Progress(done, total uint64) {
	if t.options.Progress != nil && (done == total || time.Since(t.reported) >= progressEvery) {
		t.options.Progress(Progress{Done: done, Total: total})
		t.reported = time.Now()
	}
}
