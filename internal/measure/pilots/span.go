package pilots

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/tcgsim/tcgsim/internal/stats"
	"github.com/tcgsim/tcgsim/results"
)

// Span is the most headroom of any deck, less the least.
type Span struct {
	// Estimate is of the true span. Sampling error widens the Measured one.
	results.Estimate
	Measured float64 `json:"measured"`
	// Chance is the span that would be measured, on average, if every deck had the same headroom.
	Chance float64 `json:"chance"`
}

const (
	spanDraws = 4000
	// spreadSteps is how many values of the decks' true standard deviation are weighed.
	spreadSteps = 400
)

// reading is a deck's measured headroom, and its standard error.
type reading struct{ value, error float64 }

// spanOf returns nil for a single deck. It takes the true headrooms to be normal about a common mean,
// with flat priors on that and on their standard deviation, and draws them as the readings allow.
func spanOf(decks []Room) *Span {
	if len(decks) < 2 {
		return nil
	}
	var readings []reading
	for _, d := range decks {
		readings = append(readings, reading{d.Headroom.Value, (d.Headroom.CI95[1] - d.Headroom.Value) / stats.Z95})
	}
	s := &Span{Measured: rangeOf(readings, func(r reading) float64 { return r.value })}

	widest := 2*s.Measured + 4*slices.Max(each(readings, func(r reading) float64 { return r.error }))
	spreads := floats.Span(make([]float64, spreadSteps), widest/spreadSteps/2, widest)
	logs := each(spreads, func(spread float64) float64 { return logLikelihood(readings, spread) })
	peak := slices.Max(logs)
	source := rand.NewPCG(1, 1)
	random, posterior := rand.New(source), distuv.NewCategorical(each(logs, func(l float64) float64 { return math.Exp(l - peak) }), source)

	draws := make([]float64, spanDraws)
	for i := range draws {
		spread := spreads[int(posterior.Rand())]
		mean, variance := pooled(readings, spread)
		mean += math.Sqrt(variance) * random.NormFloat64()
		draws[i] = rangeOf(readings, func(r reading) float64 {
			trust := spread * spread / r.variance(spread)
			return mean + trust*(r.value-mean) + math.Sqrt(trust)*r.error*random.NormFloat64()
		})
		s.Chance += rangeOf(readings, func(r reading) float64 { return r.error * random.NormFloat64() }) / spanDraws
	}
	slices.Sort(draws)
	e := stats.Around(stat.Quantile(0.5, stat.Empirical, draws, nil), draws)
	s.Estimate = results.Estimate{Value: e.Value, CI95: results.Interval{e.Lo, e.Hi}}
	return s
}

func rangeOf(readings []reading, figure func(reading) float64) float64 {
	figures := each(readings, figure)
	return slices.Max(figures) - slices.Min(figures)
}

// variance is that of the reading about the common mean.
func (r reading) variance(spread float64) float64 { return spread*spread + r.error*r.error }

// pooled estimates the common mean.
func pooled(readings []reading, spread float64) (mean, variance float64) {
	weights := each(readings, func(r reading) float64 { return 1 / r.variance(spread) })
	return stat.Mean(each(readings, func(r reading) float64 { return r.value }), weights), 1 / floats.Sum(weights)
}

// logLikelihood is that of a standard deviation, whatever the mean.
func logLikelihood(readings []reading, spread float64) float64 {
	mean, variance := pooled(readings, spread)
	sum := math.Log(variance)
	for _, r := range readings {
		sum -= math.Log(r.variance(spread)) + (r.value-mean)*(r.value-mean)/r.variance(spread)
	}
	return sum / 2
}
