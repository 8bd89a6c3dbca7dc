package speed

import (
	"context"
	"errors"
	"os"
	"runtime"
	"slices"
	"time"

	"github.com/tcgsim/tcgsim/internal/measure/cputime"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/sim"
)

// Scaling is the speed of whole studies, from compiling the decks to the summary.
type Scaling struct {
	Workers []Crew `json:"workers"`
	// ParquetCost is the processor time that storing every game adds, as a fraction.
	ParquetCost float64 `json:"parquet_cost"`
}

// Crew is the speed of a number of workers, by the clock.
type Crew struct {
	Workers        int     `json:"workers"`
	GamesPerSecond float64 `json:"games_per_second"`
	// Speedup is over one worker.
	Speedup float64 `json:"speedup"`
}

// scalingRounds is how often each study is played, in turn. Figures are medians of the rounds.
const scalingRounds = 5

// crewSizes doubles from 1, and ends at the number of cores.
func crewSizes(cores int) []int {
	var sizes []int
	for n := 1; n < cores; n *= 2 {
		sizes = append(sizes, n)
	}
	return append(sizes, cores)
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func (m mirror) scale(ctx context.Context, games uint64) (*Scaling, error) {
	sizes := crewSizes(runtime.GOMAXPROCS(0))
	rates, speedups := make([][]float64, len(sizes)), make([][]float64, len(sizes))
	var costs []float64
	for round := range scalingRounds {
		stored, err := m.timeStored(ctx, games)
		if err != nil {
			return nil, err
		}
		for i, workers := range sizes {
			clock, processor, err := m.timeStudy(ctx, sim.Options{Games: games, Workers: workers})
			if err != nil {
				return nil, err
			}
			rates[i] = append(rates[i], float64(time.Second)/per(clock, games))
			speedups[i] = append(speedups[i], rates[i][round]/rates[0][round])
			if workers == 1 {
				costs = append(costs, per(stored, games)/per(processor, games)-1)
			}
		}
	}
	s := &Scaling{ParquetCost: median(costs)}
	for i, workers := range sizes {
		s.Workers = append(s.Workers, Crew{workers, median(rates[i]), median(speedups[i])})
	}
	return s, nil
}

func (m mirror) timeStudy(ctx context.Context, o sim.Options) (clock, processor time.Duration, err error) {
	o.Seed, o.Policies = 1, [2]policy.Policy{m.Player, m.Player}
	runtime.GC()
	start := time.Now()
	processor = cputime.Of(func() { _, err = sim.Run(ctx, m.Deck, m.Deck, o) })
	return time.Since(start), processor, err
}

func (m mirror) timeStored(ctx context.Context, games uint64) (time.Duration, error) {
	dir, err := os.MkdirTemp("", "sim-bench-")
	if err != nil {
		return 0, err
	}
	_, processor, err := m.timeStudy(ctx, sim.Options{Games: games, Workers: 1, Out: dir})
	return processor, errors.Join(err, os.RemoveAll(dir))
}
