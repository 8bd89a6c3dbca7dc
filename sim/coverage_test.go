package sim_test

import (
	"flag"
	"math"
	"testing"

	"github.com/tcgsim/tcgsim/internal/testkit/toy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

var repeats = flag.Uint64("repeats", 300, "the studies behind each coverage; 3000 hold it to 94–97%")

// TestIntervalsCoverTheTruth repeats studies of the toy, whose win rates are
// known, each with its own seed. With -v it prints the coverage.
func TestIntervalsCoverTheTruth(t *testing.T) {
	against := 0.75*toy.WinRate(middling, weak) + 0.25*toy.WinRate(middling, strong)
	oneMore := withEnergy(51)
	run := func(o sim.Options) results.Interval {
		return must(sim.Run(t.Context(), strong, weak, o)).Matchups[0].A.CI95
	}
	gauntlet := func(o sim.Options) results.Interval {
		return must(sim.Gauntlet(t.Context(), middling, field, o)).Gauntlet.CI95
	}
	compare := func(o sim.Options) results.Interval {
		return must(sim.Compare(t.Context(), middling, oneMore, field[:1], o)).Comparison.CI95
	}
	compareFar := func(o sim.Options) results.Interval {
		return must(sim.Compare(t.Context(), weak, strong, field[:1], o)).Comparison.CI95
	}
	compareField := func(o sim.Options) results.Interval {
		return must(sim.Compare(t.Context(), middling, oneMore, field, o)).Comparison.CI95
	}
	newRate := func(o sim.Options) results.Interval {
		return must(sim.Compare(t.Context(), middling, oneMore, field, o)).Comparison.Opponents[0].NewWinRate.CI95
	}
	for name, c := range map[string]struct {
		interval func(sim.Options) results.Interval
		options  sim.Options
		truth    float64
	}{
		"run":                 {run, sim.Options{Games: 300}, toy.WinRate(strong, weak)},
		"run, precision":      {run, sim.Options{Precision: 0.04}, toy.WinRate(strong, weak)},
		"gauntlet":            {gauntlet, sim.Options{Games: 200}, against},
		"gauntlet, precision": {gauntlet, sim.Options{Precision: 0.035}, against},
		"compare, one card":   {compare, sim.Options{Games: 2000}, energyWorth},
		"compare, precision":  {compareFar, sim.Options{Precision: 0.02}, 12 * energyWorth},
		"compare, forks":      {compareField, sim.Options{Precision: 0.0015}, energyWorth},
		"a rate with forks":   {newRate, sim.Options{Precision: 0.001, Games: 200}, toy.WinRate(oneMore, weak)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			covered := 0
			for seed := range *repeats {
				o := c.options
				o.Rules, o.Seed, o.Workers = toy.Rules, seed, 1
				ci := c.interval(o)
				if ci[0] <= c.truth && c.truth <= ci[1] {
					covered++
				}
				if half := (ci[1] - ci[0]) / 2; o.Precision > 0 && o.Games == 0 && (half > o.Precision || half < 0.75*o.Precision) {
					t.Fatalf("seed %d stopped at a half-width of %.4f", seed, half)
				}
			}
			coverage := float64(covered) / float64(*repeats)
			t.Logf("%.1f%% of intervals hold the truth", 100*coverage)
			near(t, "the coverage", coverage, 0.955, 0.015*math.Sqrt(3000/float64(min(*repeats, 3000))))
		})
	}
}
