package study

import (
	"math"
	"slices"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/rules"
)

// Stage is the games from Lo up to Hi of some matchups, as [Plan.GamesBy] paces
// them. Where stages begin and end depends on the plan alone; which matchups
// they hold depends on results.
//
// A shard cannot know the results of the others, so it plays its part of every
// stage for every matchup. Merging takes from that what the whole study needs.
type Stage struct {
	Matchups []int
	Lo, Hi   uint64
}

// Span is the games from Lo up to Hi of one matchup.
type Span struct {
	Matchup int
	Lo, Hi  uint64
}

// Stage returns the stage in progress. It has no matchups once the study is complete.
func (t *Tally) Stage() Stage {
	if t.due == 0 {
		t.advance()
	}
	return t.stage
}

// Complete reports whether every game has been counted.
func (t *Tally) Complete() bool { return len(t.Stage().Matchups) == 0 }

// Due returns the games of the stage in progress that are still to be counted.
func (t *Tally) Due() []Span {
	var spans []Span
	for _, m := range t.Stage().Matchups {
		if t.next[m] < t.end[m] {
			spans = append(spans, Span{m, t.next[m], t.end[m]})
		}
	}
	return spans
}

// Progress returns the trials counted, and the most there can be in the end.
func (t *Tally) Progress() (done, most uint64) {
	p := t.Plan
	var later uint64
	end := p.SearchGames + p.Games
	for _, m := range t.stage.Matchups {
		later += p.GamesBy(m, end) - p.GamesBy(m, t.stage.Hi)
	}
	if t.Shard == Whole && t.stage.Hi <= p.SearchGames && p.Kind == Tune {
		later = 2 * (p.FieldGamesBy(end) - p.FieldGamesBy(p.SearchGames))
		for lo, alive := t.stage.Hi, len(t.Search.alive); lo < p.SearchGames; lo = p.stageEnd(lo) {
			alive = mostSurvivors(alive)
			later += (p.FieldGamesBy(p.stageEnd(lo)) - p.FieldGamesBy(lo)) * uint64(1+alive)
		}
	}
	return t.done, t.done + t.due + later/uint64(t.Shard.Count)
}

// advance moves on to the next stage that has games for this shard.
func (t *Tally) advance() {
	for t.due == 0 && len(t.stage.Matchups) > 0 {
		s := Stage{Matchups: t.stage.Matchups, Lo: t.stage.Hi, Hi: t.Plan.stageEnd(t.stage.Hi)}
		if s.Lo > 0 && t.Shard == Whole {
			s.Matchups = t.continuing()
		}
		if s.Lo == s.Hi {
			s.Matchups = nil
		}
		t.stage = s
		for _, m := range s.Matchups {
			lo, hi := t.Plan.GamesBy(m, s.Lo), t.Plan.GamesBy(m, s.Hi)
			part := func(i int) uint64 { return lo + (hi-lo)*uint64(i)/uint64(t.Shard.Count) }
			t.next[m], t.end[m] = part(t.Shard.Index), part(t.Shard.Index+1)
			t.due += t.end[m] - t.next[m]
		}
	}
}

// The first look under a precision comes late enough for the variance to be
// known well, and each later one after a tenth more games. Stopping depends on
// the interval's width and not on where it lies, which keeps its coverage.
const (
	firstLook  = 400
	lookGrowth = 10
)

// stageEnd returns the end of the stage that begins at lo; lo, after the last.
func (p *Plan) stageEnd(lo uint64) uint64 {
	if lo < p.SearchGames {
		return p.searchStageEnd(lo)
	}
	played := lo - p.SearchGames
	next := p.Games
	if p.Precision > 0 {
		next = min(next, max(firstLook, (played+played/lookGrowth)&^1))
	}
	return p.SearchGames + next
}

// GamesFor returns enough games to reach a precision whatever the results.
func GamesFor(kind Kind, precision float64) uint64 {
	spread := 0.5 // of a win or a loss
	switch kind {
	case Gauntlet:
		spread = 0.55 // with room for the error of an estimated variance
	case Compare, Tune:
		spread = 1.1
	}
	root := stats.Z95 * spread / precision
	n := math.Ceil(root*root/2) * 2
	return uint64(min(max(n, firstLook), MaxGames))
}

// continuing returns the matchups that go on after the stage that has just ended.
func (t *Tally) continuing() []int {
	if t.stage.Hi <= t.Plan.SearchGames {
		return t.narrowSearch()
	}
	if t.Plan.Precision == 0 {
		return nil
	}
	if t.Plan.Entrants == 0 {
		return slices.DeleteFunc(slices.Clone(t.stage.Matchups), t.matchupPrecise)
	}
	if t.Precise() {
		return nil
	}
	return t.stage.Matchups
}

func (t *Tally) matchupPrecise(m int) bool {
	results, n := t.Matchups[m].Results()
	return n > 0 &&
		stats.Wilson(float64(results[rules.WinA]), float64(n)).HalfWidth() <= t.Plan.Precision &&
		stats.Wilson(float64(results[rules.WinB]), float64(n)).HalfWidth() <= t.Plan.Precision
}

// Precise reports whether the study's main figures have reached the plan's precision.
func (t *Tally) Precise() bool {
	var e stats.Estimate
	switch t.Plan.Kind {
	case Gauntlet:
		e = t.Rate(t.Field(0))
	case Compare:
		e = t.Difference(t.Field(1), t.Field(0))
	case Tune:
		if t.Search.Winner == 0 {
			return false
		}
		e = t.Difference(t.Field(t.Search.Winner), t.Field(0))
	default:
		for m := range t.Matchups {
			if !t.matchupPrecise(m) {
				return false
			}
		}
		return true
	}
	return e.HalfWidth() <= t.Plan.Precision
}
