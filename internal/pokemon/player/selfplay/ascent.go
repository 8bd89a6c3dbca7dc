package selfplay

import (
	"math"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/lanes"
)

// ascent is the Adam method. A vector moves only in the steps whose games used it.
type ascent struct {
	weights        *heuristic.Weights
	mean, variance []lanes.Vec
	// steps counts those that each vector has taken.
	steps []int32
}

func newAscent(w *heuristic.Weights) *ascent {
	n := len(w.Vectors)
	return &ascent{w, make([]lanes.Vec, n), make([]lanes.Vec, n), make([]int32, n)}
}

const (
	meanMemory, varianceMemory = 0.8, 0.998
	// A card's rows are sums over many traits and lens entries, which therefore take smaller steps.
	traitPace, lensPace, habitPace = 0.1, 0.25, 0.7
	// decay draws the weights toward 0, and floor keeps a vector that is seldom used from leaping on noise.
	decay, floor = 0.004, 1e-3
)

// step moves every part-th vector along the learners' slopes, and clears those.
func (a *ascent) step(team []*learner, rate float32, part, parts int) {
	for i := part; i < len(a.steps); i += parts {
		var slope lanes.Vec
		for _, l := range team {
			lanes.Add(&slope, &l.slopes.Vectors[i])
		}
		if isZero(&slope) {
			continue
		}
		for _, l := range team {
			l.slopes.Vectors[i] = lanes.Vec{}
		}
		pace := rate
		switch {
		case i >= heuristic.FirstTrait+len(a.weights.Known):
			pace *= habitPace
		case i >= heuristic.FirstTrait:
			pace *= traitPace
		case i >= heuristic.FirstLens:
			pace *= lensPace
		}
		a.steps[i]++
		fresh := max(1/float32(a.steps[i]), 1-varianceMemory)
		w, mean, variance := &a.weights.Vectors[i], &a.mean[i], &a.variance[i]
		for j, g := range &slope {
			// The tiny terms keep these from fading into denormal numbers, which are slow.
			mean[j] += (1-meanMemory)*(g-mean[j]) + 1e-20
			variance[j] += fresh*(g*g-variance[j]) + 1e-20
			w[j] += pace * (mean[j]/(float32(math.Sqrt(float64(variance[j])))+floor) - decay*w[j])
		}
	}
}

// transpose sets every part-th lens of turned to that of w, transposed.
func transpose(turned, w *heuristic.Weights, part, parts int) {
	for at := heuristic.FirstLens + part*lanes.Width; at < heuristic.FirstTrait; at += parts * lanes.Width {
		from, to := (*lanes.Matrix)(w.Vectors[at:]), (*lanes.Matrix)(turned.Vectors[at:])
		for i := range from {
			for j, x := range &from[i] {
				to[j][i] = x
			}
		}
	}
}
