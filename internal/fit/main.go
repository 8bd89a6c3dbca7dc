// Command fit finds the Pokémon players' weights by self-play:
//
//	go run ./internal/fit
//
// From random weights, an actor plays both sides of game after game, a critic learns
// to tell who is ahead, and the actor learns to prefer what turned out better than
// the critic expected. It sees no tournament result, and no game but its own.
package main

import (
	"flag"
	"log"
	"os"
	"sync"

	"github.com/tcgsim/tcgsim/internal/heuristic"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// In a step, each learner plays so many matchups, each for so many decisions.
const matchupsPerStep, decisionsPerMatchup = 4, 4000

// learners is how many play at once. The weights depend on this, and not on the cores.
const learners = 2

// schedule is the settings that change from step to step.
type schedule struct {
	rate float32
	// curiosity is the worth of a decision's entropy, as a win chance.
	curiosity float32
	// prizeShare is the part of the reward that is for the lead in Prizes.
	prizeShare float32
}

// scheduleAt returns the settings for a step, of so many.
func scheduleAt(step, steps int) *schedule {
	left := 1 - float32(step)/float32(steps)
	return &schedule{
		rate:       0.0055 * (0.01 + 0.99*left) * min(float32(step+1)/20, 1),
		curiosity:  0.0015 + 0.006*left,
		prizeShare: max(0.1, 0.9-float32(step)/500),
	}
}

func main() {
	out := flag.String("out", "internal/heuristic/weights.bin", "the `file` for the weights")
	steps := flag.Int("steps", 22_000, "gradient steps")
	flag.Parse()
	log.SetFlags(log.Ltime)
	c, err := readCorpus()
	if err == nil {
		seeds := rng.Stream(1)
		err = fit(c, firstWeights(c, 6000, &seeds), *steps, &seeds, func(w *heuristic.Weights) error { return os.WriteFile(*out, w.Encode(), 0o644) })
	}
	if err != nil {
		log.Fatal(err)
	}
}

// reportEvery is how many steps pass between lines of the log, with each of which the weights are saved.
const reportEvery = 500

// fit improves the weights in place.
func fit(c *corpus, w *heuristic.Weights, steps int, seeds *rng.Stream, save func(*heuristic.Weights) error) error {
	turned, a := heuristic.NewWeights(nil), newAscent(w)
	team := make([]*learner, learners)
	for i := range team {
		team[i] = newLearner(w, turned)
	}
	for step := range steps {
		s := scheduleAt(step, steps)
		var streams [learners]rng.Stream
		for i := range streams {
			streams[i] = rng.Stream(seeds.Next())
		}
		together(func(i int) { transpose(turned, w, i, learners) })
		together(func(i int) {
			r := streams[i] // a copy, so that no two write to one cache line
			team[i].practise(c, s, &r)
		})
		together(func(i int) { a.step(team, s.rate, i, learners) })
		if (step+1)%reportEvery == 0 || step+1 == steps {
			report(step+1, team)
			if err := save(a.used()); err != nil {
				return err
			}
		}
	}
	return nil
}

// together does one piece of work for each learner, all at once.
func together(work func(i int)) {
	var group sync.WaitGroup
	for i := range learners {
		group.Go(func() { work(i) })
	}
	group.Wait()
}

func report(step int, team []*learner) {
	var t tally
	for _, l := range team {
		t, l.tally = t.plus(l.tally), tally{}
	}
	log.Printf("step %d: %.0f more games, of %.1f turns and %.0f decisions; doubt %.2f, critic's squared error %.4f",
		step, t.games, t.turns/t.games, t.decisions/t.games, t.doubt/t.decisions, t.squares/t.appraisals)
}
