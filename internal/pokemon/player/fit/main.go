// Command fit improves the Pokémon players' weights by self-play, on tournament lists and on decks that it makes up:
//
//	go run ./internal/pokemon/player/fit
//
// Package selfplay has the method. It sees no tournament result, and no game but its own.
package main

import (
	"flag"
	"fmt"
	"log"

	"github.com/tcgsim/tcgsim/internal/pokemon/library"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/selfplay"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/study/atomicfile"
)

func main() {
	out := flag.String("out", "internal/pokemon/player/heuristic/weights.bin", "the `file` for the weights")
	steps := flag.Int("steps", 18_000, "gradient steps")
	flag.Parse()
	log.SetFlags(log.Ltime)
	err := run(*out, *steps)
	if err != nil {
		log.Fatal(err)
	}
}

// censusSize is how many matchups are looked through for traits and cards that have no weights yet.
const censusSize = 6000

func run(out string, steps int) error {
	c, err := readCorpus()
	if err != nil {
		return err
	}
	err = checkKeys()
	if err != nil {
		return err
	}
	seeds := rng.Stream(1)
	w := c.extend(heuristic.Fitted(), censusSize, &seeds)
	return fit(c, w, steps, &seeds, func() error { return atomicfile.Write(out, selfplay.Trimmed(w).Encode()) })
}

// checkKeys refuses a fit that would lump the new ops together, and so be spoilt once they have keys.
func checkKeys() error {
	for _, d := range library.Definitions() {
		card, err := library.Builtin().Find(d.Set, d.Number)
		if err == nil && !heuristic.Keyed(card) {
			return fmt.Errorf("%s %s has an op with no key: add it to heuristic/opkeys.go", card.Name, card.Print())
		}
	}
	return nil
}

// extend returns a copy of some weights, with vectors for what so many of the corpus's matchups have often enough.
func (c *corpus) extend(w *heuristic.Weights, matchups int, r *rng.Stream) *heuristic.Weights {
	census := selfplay.NewCensus()
	for range matchups {
		census.Count(c.matchup(r).program)
	}
	return census.Extend(w, selfplay.Least{Trait: 8, Exact: 20, Habit: 30})
}

const (
	// topRate is the size of the early steps.
	topRate = 0.004
	// reportEvery is how many steps pass between lines of the log, with each of which the weights are saved.
	reportEvery = 200
)

// fit improves the weights in place.
func fit(c *corpus, w *heuristic.Weights, steps int, r *rng.Stream, save func() error) error {
	school := selfplay.New(w, r.Next())
	for step := range steps {
		var meetings [selfplay.PerStep]meeting
		var matchups [selfplay.PerStep]*link.Program
		for i := range meetings {
			meetings[i] = c.matchup(r)
			matchups[i] = meetings[i].program
		}
		for i, won := range school.Step(matchups, selfplay.LessonAt(step, steps, topRate)) {
			meetings[i].noteLosses(won)
		}
		if done := step + 1; done%reportEvery == 0 || done == steps {
			log.Printf("step %d: %v", done, school.Tally())
			err := save()
			if err != nil {
				return err
			}
		}
	}
	return nil
}
