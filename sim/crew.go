package sim

import (
	"context"

	"github.com/tcgsim/tcgsim/internal/study"
)

// CrewMember is for this module's own use. It returns what one member of a
// [study.Crew] does: play spans of a plan, one at a time.
func CrewMember(p *study.Plan) func(context.Context, study.Span) ([]study.Row, error) {
	// Seating the players costs as much as dozens of games, so they stay seated.
	seated := map[int]*worker{}
	return func(ctx context.Context, span study.Span) ([]study.Row, error) {
		w := seated[span.Matchup]
		if w == nil {
			d, err := restore(p, span.Matchup, nil)
			if err != nil {
				return nil, err
			}
			w = &worker{design: d, matchup: -1}
			if len(seated) == keptSeats {
				evictOne(seated)
			}
			seated[span.Matchup] = w
		}
		b := batch{Span: span}
		err := w.play(ctx, &b)
		return b.rows, err
	}
}

// keptSeats bounds the memory of a crew's member, at about 2.5 MB for each pairing. It is enough for two lists against a field.
const keptSeats = 48

// evictOne drops any entry. Pairings come round in turn, so the oldest would be the worst to drop.
func evictOne(seated map[int]*worker) {
	for matchup := range seated {
		delete(seated, matchup)
		return
	}
}
