package main

import (
	"bytes"
	"io"
	"log"
	"testing"

	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// saved returns the weights that a fit of one step saves.
func saved(t *testing.T) (weights []byte) {
	t.Helper()
	log.SetOutput(io.Discard)
	c, err := readCorpus()
	if err != nil {
		t.Fatal(err)
	}
	seeds := rng.Stream(1)
	w := c.extend(heuristic.Fitted(), 0, &seeds)
	err = fit(c, w, 1, &seeds, func() error {
		weights = w.Encode()
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return weights
}

func TestTheSameStepsGiveTheSameWeights(t *testing.T) {
	first, second := saved(t), saved(t)
	if !bytes.Equal(first, second) {
		t.Error("two fits differ")
	}
	if len(first) == 0 || bytes.Equal(first, heuristic.Fitted().Encode()) {
		t.Error("the fit saved no change")
	}
}

// Twice the losses bring four times the practice: 8,000 of 10,000 draws, give or take 40.
func TestTheListThatLosesIsDrawnMore(t *testing.T) {
	format, r, drawn := []*entrant{{losses: 0.3}, {losses: 0.6}}, rng.Stream(1), 0
	for range 10_000 {
		if neediest(format, &r) == format[1] {
			drawn++
		}
	}
	if drawn < 7850 || drawn > 8150 {
		t.Errorf("it was drawn %d times", drawn)
	}
}
