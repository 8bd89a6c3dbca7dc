package sim

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/event"
	"github.com/tcgsim/tcgsim/internal/study/swiss"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
)

// Swiss is the Swiss rounds of a tournament, and the record to reach in them.
type Swiss struct {
	// Rounds is from 1 to 30. Points is the match points to reach, at 3 for a win.
	Rounds, Points int
	// Players is 1,000 if left at 0.
	Players int
	// TieRate, if set, is the share of matches that are tied. The clock then only
	// says which matchups tie more than others.
	TieRate *float64
}

const (
	usualPlayers = 1000
	maxRounds    = 30
	// eventGames is the matches that an event shares among the lists' pairings, within these bounds.
	eventGames, leastEventGames = 12_000, 100
	// The field's own pairings only decide who meets whom, and get one match in fieldShare.
	fieldShare, leastFieldGames = 20, 8
)

// Event ranks lists by their chance of reaching some match points against a
// field. The field plays among itself too, so that winners meet winners, and the
// chances carry the uncertainty of the forecasts.
//
// Games is the matches of each list against each opponent; 0 shares 12,000 among
// them. BestOf 0 asks for the best of three under the game's Swiss clock, unless
// Clock is set. An event is not stored, sharded or played to a precision, both
// seats have one player, and [Progress.Summary] has nothing to give.
func Event(ctx context.Context, mine []*deck.Deck, field []Opponent, s Swiss, o Options) (*results.Event, error) {
	s.Players = cmp.Or(s.Players, usualPlayers)
	if err := cmp.Or(s.check(), checkForEvent(o)); err != nil {
		return nil, err
	}
	d, err := eventOf(mine, field)
	if err != nil {
		return nil, err
	}
	pairings := d.Entrants * (len(d.decks) - d.Entrants)
	o.Games = cmp.Or(o.Games, uint64(min(max(eventGames/pairings&^1, leastEventGames), studyGames)))
	if o.BestOf == 0 {
		o.BestOf, o.Clock = 3, cmp.Or(o.Clock, swissClock(mine[0].Game()))
	}
	if o, err = o.resolve(d.Kind); err != nil {
		return nil, err
	}
	if err := d.prepare(o); err != nil {
		return nil, err
	}
	if err := d.prepareForecast(ctx, o); err != nil {
		return nil, err
	}
	spans := make([]study.Span, len(d.Matchups))
	for m := range spans {
		spans[m] = study.Span{Matchup: m, Hi: o.Games}
		if m >= pairings {
			spans[m].Hi = min(o.Games, max(o.Games/fieldShare&^1, leastFieldGames))
		}
	}
	records, done, err := d.record(ctx, spans, o)
	if err != nil && !errors.Is(err, ctx.Err()) {
		return nil, err
	}
	e := d.eventFrom(ctx, records, s)
	e.Games, e.Complete = done, err == nil && ctx.Err() == nil
	if !e.Complete {
		return e, &interruption{fmt.Sprintf("interrupted after %d matches", done), ctx.Err()}
	}
	return e, nil
}

func (s Swiss) check() error {
	switch {
	case s.Rounds < 1 || s.Rounds > maxRounds:
		return study.Invalid("%d rounds: an event has from 1 to %d", s.Rounds, maxRounds)
	case s.Points < 0 || s.Points > s.Rounds*match.WinPoints:
		return study.Invalid("%d match points: %d rounds give from 0 to %d", s.Points, s.Rounds, s.Rounds*match.WinPoints)
	case s.Players < 2:
		return study.Invalid("an event needs 2 players or more, not %d", s.Players)
	case s.TieRate != nil && !(*s.TieRate >= 0 && *s.TieRate <= 1):
		return study.Invalid("a tie rate of %v: it must be from 0 to 1", *s.TieRate)
	}
	return nil
}

func checkForEvent(o Options) error {
	switch {
	case o.Out != "" || o.Shards > 1 || o.Precision != 0 || o.PerCard:
		return study.Invalid("an event is not stored, sharded, played to a precision or followed card by card")
	case o.Policies[rules.A].Name() != o.Policies[rules.B].Name():
		return study.Invalid("the field plays itself at an event, so both seats need the same player")
	}
	return nil
}

func swissClock(game rules.Game) *results.Clock {
	return &results.Clock{Procedure: match.SwissProcedure(game), PaceSpread: match.PaceSpread, ConcedeBelow: match.ConcedeBelow}
}

// eventOf has each list meet each deck of the field, and then the field meet itself.
func eventOf(mine []*deck.Deck, field []Opponent) (*design, error) {
	if len(mine) < 1 || len(mine) > maxMatrix {
		return nil, study.Invalid("an event ranks from 1 to %d lists, not %d", maxMatrix, len(mine))
	}
	d, err := against(study.Compare, distinctNames(mine), field)
	if err != nil {
		return nil, err
	}
	if d.Opponents() > maxMatrix {
		return nil, study.Invalid("an event's field may have %d decks, not %d", maxMatrix, d.Opponents())
	}
	for a := d.Entrants; a < len(d.decks); a++ {
		for b := a; b < len(d.decks); b++ {
			d.Matchups = append(d.Matchups, study.Matchup{Decks: [2]int{a, b}})
		}
	}
	return d, nil
}

// record plays the spans, and returns each matchup's record and the number of matches.
func (d *design) record(ctx context.Context, spans []study.Span, o Options) ([]event.Record, uint64, error) {
	var progress Progress
	for _, span := range spans {
		progress.Total += span.Hi
	}
	reported := time.Time{}
	report := func() {
		if o.Progress != nil {
			o.Progress(progress)
		}
		reported = time.Now()
	}
	report()
	defer report()
	records := make([]event.Record, len(spans))
	workers := startPool(ctx, d, o.Workers)
	defer workers.stop()
	err := workers.play(spans, func(rows []study.Row) error {
		for i := range rows {
			records[rows[i].Matchup].Add(&rows[i])
			if rows[i].Leg == 0 {
				progress.Done++
			}
		}
		if time.Since(reported) >= progressEvery {
			report()
		}
		return nil
	})
	return records, progress.Done, err
}

func (d *design) eventFrom(ctx context.Context, records []event.Record, s Swiss) *results.Event {
	e := &results.Event{
		Game: d.Game, Rules: d.Rules, Seed: d.Seed, Policy: d.Policies[rules.A], BestOf: d.BestOf, Clock: (*results.Clock)(d.Clock),
		Players: s.Players, Rounds: s.Rounds, Points: s.Points, TiePoints: d.TiePoints(), TieRate: s.TieRate,
		Practice: (*results.Practice)(d.Practice), Notices: d.Notices, Field: (*results.Source)(d.Field),
	}
	outlook := event.Outlook{
		Event:  swiss.Event{Players: s.Players, Rounds: s.Rounds, WinPoints: match.WinPoints, TiePoints: e.TiePoints},
		Points: s.Points, TieRate: s.TieRate, Plan: &d.Plan, Records: records,
	}
	outlook.Rates, e.Forecast, e.Basis = event.RatesOf(&d.Plan, records)
	e.Decks = outlook.Prospects(ctx)
	return e
}
