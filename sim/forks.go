package sim

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/rules"
)

// forks is the number that gives the most precision for its time. It is for a
// change of one card: with more, two games part so soon that a new deal is as cheap.
const forks = 2

// planForks has a comparison fork its games, if that is the quicker way to its precision.
func (d *design) planForks() error {
	if d.Kind != study.Compare || d.Precision == 0 || !d.Single() || d.PerTurn {
		return nil
	}
	twins, err := d.twins(d.Opponents())
	if errors.Is(err, errNoForks) {
		return nil
	} else if err != nil {
		return err
	}
	if twins.Changes() == 1 {
		d.Forks = forks
	}
	return nil
}

// twinOf returns the old list's matchup against the opponent in one of the new list's.
func (d *design) twinOf(matchup int) int { return matchup - d.Opponents() }

var errNoForks = errors.New("these players' games cannot be forked")

// twins seats the players of a matchup's twin, and of the matchup.
func (d *design) twins(matchup int) (*match.Twins, error) {
	var dealers [2]game.Forker
	var slots [2][]deck.Entry
	for list, m := range [2]int{d.twinOf(matchup), matchup} {
		t, err := d.table(m)
		if err != nil {
			return nil, study.Invalid("%w", err)
		}
		forkable, ok := t.(pairing.Forkable)
		if ok {
			dealers[list], ok = forkable.NewForker()
		}
		if !ok {
			return nil, errNoForks
		}
		slots[list] = t.Slots(rules.A)
	}
	var changed uint64
	for slot, card := range slots[0] {
		if !sameCard(card, slots[1][slot]) {
			changed |= 1 << slot
		}
	}
	return match.NewTwins(dealers, changed, d.Forks), nil
}

// playStage plays the games that are due. With forks, a span of the new list's brings its twin with it.
func (d *design) playStage(workers *pool, due []study.Span, take func([]study.Row) error) error {
	if d.Forks == 0 {
		return workers.play(due, take)
	}
	// A resumed study may have more games of one twin than of the other.
	dueFrom, spans := map[int]uint64{}, make([]study.Span, d.Opponents())
	for _, s := range due {
		dueFrom[s.Matchup] = s.Lo
		opponent := s.Matchup % d.Opponents()
		if both := &spans[opponent]; both.Hi == 0 || s.Lo < both.Lo {
			*both = study.Span{Matchup: d.Opponents() + opponent, Lo: s.Lo, Hi: s.Hi}
		}
	}
	counted := func(r study.Row) bool {
		lo, isDue := dueFrom[int(r.Matchup)]
		return !isDue || r.Index < lo
	}
	spans = slices.DeleteFunc(spans, func(s study.Span) bool { return s.Hi == 0 })
	return workers.play(spans, func(rows []study.Row) error { return take(slices.DeleteFunc(rows, counted)) })
}

// playTwins is [worker.play] for a plan with forks. Each deal gives a row of each list.
func (w *worker) playTwins(ctx context.Context, b *batch) (err error) {
	b.rows = b.rows[:0]
	start := time.Now()
	twins, err := w.twins(b.Matchup)
	if err != nil {
		return err
	}
	b.seating = time.Since(start)
	matchups, index := [2]int{w.twinOf(b.Matchup), b.Matchup}, b.Lo
	defer func() {
		if cause := recover(); cause != nil {
			list, fork := twins.Playing()
			if fork > 0 {
				cause = fmt.Sprintf("in fork %d, which a replay does not show: %v", fork, cause)
			}
			err = gameError(matchups[list], index, cause)
		}
	}()
	for ; index < b.Hi && ctx.Err() == nil; index++ {
		games := twins.Play(w.Deal(b.Matchup, index))
		for list, m := range matchups {
			b.rows = w.AppendRows(b.rows, m, index, match.Verdict{Result: games[list].Result}, games[list:list+1])
		}
	}
	return ctx.Err()
}
