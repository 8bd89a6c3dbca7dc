package pilots

import (
	"context"
	"math"

	"gonum.org/v1/gonum/stat"

	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

// Gains is what a practice gave the heuristic.
type Gains struct {
	Practice results.Practice `json:"practice"`
	Steps    int              `json:"steps"`
	Seed     uint64           `json:"seed"`
	// Deals is each list's.
	Deals uint64 `json:"deals"`
	Decks []Gain `json:"decks"`
}

// Gain is of one list against the field. In a score, a drawn or unfinished game is half a win.
type Gain struct {
	Deck string `json:"deck"`
	// Before is its score when neither side has the practice, and After when both have.
	Before float64 `json:"before"`
	After  float64 `json:"after"`
	// Gain is what its score gains when it alone has the practice, and FieldGain what the field then takes back.
	Gain      results.Estimate `json:"gain"`
	FieldGain results.Estimate `json:"field_gain"`
	// Change is After less Before.
	Change results.Estimate `json:"change"`
}

// Who has the practice, in each game of a deal.
const (
	neither = iota
	mineAlone
	both
	gainGames
)

// MeasureGains plays the lists of a practice against its field, on deals that it has not seen.
func MeasureGains(ctx context.Context, p *practice.Practice, o Options) (*Gains, error) {
	course := p.Course()
	mine, opponents, err := course.Decks()
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	var field []sim.Opponent
	for i, d := range opponents {
		field = append(field, sim.Opponent{Deck: d, Share: course.Field[i].Share})
	}
	plain, taught := policy.Policy{}, p.Teach(policy.Policy{})
	seatings := [gainGames][2]policy.Policy{neither: {plain, plain}, mineAlone: {taught, plain}, both: {taught, taught}}
	played, err := rematch(ctx, mine, field, o, func(b *bout) (play func(uint64) [gainGames]float64, err error) {
		var dealers [gainGames]game.Dealer
		for i, players := range seatings {
			if dealers[i], err = b.seat(players[0], players[1]); err != nil {
				return nil, err
			}
		}
		return func(index uint64) (scores [gainGames]float64) {
			for i, d := range dealers {
				scores[i] = scoreOf(d.Play(b.deal(index, 0)))
			}
			return scores
		}, nil
	})
	if err != nil {
		return nil, err
	}
	g := &Gains{Practice: results.Practice(*p.Record()), Steps: course.Steps, Seed: course.Seed, Deals: o.Deals}
	for d, deals := range played {
		g.Decks = append(g.Decks, gainOf(mine[d].Name(), deals))
	}
	return g, nil
}

func gainOf(name string, deals [][gainGames]float64) Gain {
	scores := func(who int) []float64 { return each(deals, func(d [gainGames]float64) float64 { return d[who] }) }
	difference := func(from, to int) results.Estimate {
		gaps := each(deals, func(d [gainGames]float64) float64 { return d[to] - d[from] })
		mean := stat.Mean(gaps, nil)
		half := stats.Z95 * errorOfMean(gaps, 1)
		return results.Estimate{Value: mean, CI95: results.Interval{max(mean-half, -1), min(mean+half, 1)}}
	}
	return Gain{
		Deck: name, Before: stat.Mean(scores(neither), nil), After: stat.Mean(scores(both), nil),
		Gain: difference(neither, mineAlone), FieldGain: difference(both, mineAlone), Change: difference(neither, both),
	}
}

func each[T any](all []T, figure func(T) float64) []float64 {
	figures := make([]float64, len(all))
	for i, one := range all {
		figures[i] = figure(one)
	}
	return figures
}

// errorOfMean is the standard error of the mean of some paired differences, of which a game that
// goes the other way makes step. One such is added each way, so that seeing none is not taken for certainty.
func errorOfMean(gaps []float64, step float64) float64 {
	n := float64(len(gaps))
	return math.Sqrt(stat.Variance(gaps, nil)/n + 2*step*step/(n*n))
}
