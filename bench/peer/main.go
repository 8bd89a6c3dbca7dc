// Command peer times this engine and cabt in turn on the same mirror, as make
// bench-peer does. It reaches cabt through the program in the folder driver.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"time"

	"github.com/tcgsim/tcgsim/internal/measure/cputime"
	"github.com/tcgsim/tcgsim/internal/measure/workload"
	"github.com/tcgsim/tcgsim/internal/study/texttable"
)

// The games of one round: cabt's, and those of each of workload.Players.
const peerGames = 25

var ownGames = [len(workload.Players)]uint64{4000, 1000}

// engine is a row of the comparison.
type engine struct {
	name string
	workload.Work
	took time.Duration
}

func (e *engine) add(w workload.Work, took time.Duration) {
	e.Games, e.Decisions, e.Turns, e.took = e.Games+w.Games, e.Decisions+w.Decisions, e.Turns+w.Turns, e.took+took
}

func (e *engine) rate() float64 { return float64(e.Games) / e.took.Seconds() }

func main() {
	driver := flag.String("driver", "bin/cabt", "the compiled driver's `path`")
	rounds := flag.Int("rounds", 20, "the `number` of turns that each engine takes")
	flag.Parse()
	if err := compare(*driver, flag.Arg(0), *rounds); err != nil {
		fmt.Fprintln(os.Stderr, "peer:", err)
		os.Exit(1)
	}
}

// peerRound is what the driver prints.
type peerRound struct {
	workload.Work
	Rules, All time.Duration
}

func playPeer(driver, library string, seed uint64) (r peerRound, err error) {
	// A bare file name would be looked for among the system's libraries.
	if library, err = filepath.Abs(library); err != nil {
		return r, err
	}
	cmd := exec.Command(driver, library, strconv.Itoa(peerGames), strconv.FormatUint(seed, 10))
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return r, fmt.Errorf("%s: %w", driver, err)
	}
	err = json.Unmarshal(out, &r)
	return r, err
}

func compare(driver, library string, rounds int) error {
	if library == "" || rounds < 1 {
		return errors.New("give your copy of cabt's library and at least 1 round, as in: make bench-peer CABT=path/to/libcg.so")
	}
	rulesOnly, withJSON := &engine{name: "cabt, rules only"}, &engine{name: "cabt, with its JSON"}
	var own [len(workload.Players)]*engine
	var mirrors [len(workload.Players)]*workload.Mirror
	for i, player := range workload.Players {
		var err error
		if mirrors[i], err = workload.NewMirror(workload.Deck, player); err != nil {
			return err
		}
		own[i] = &engine{name: "tcgsim, " + player}
	}
	for round := range uint64(rounds) {
		r, err := playPeer(driver, library, round)
		if err != nil {
			return err
		}
		rulesOnly.add(r.Work, r.Rules)
		withJSON.add(r.Work, r.All)
		for i, e := range own {
			e.took += cputime.Of(func() { mirrors[i].Play(e.Games, e.Games+ownGames[i], &e.Work) })
		}
	}
	t := texttable.New(1, "engine", "games", "games/s", "ratio", "ns/decision", "decisions", "turns")
	for _, e := range append([]*engine{rulesOnly, withJSON}, own[:]...) {
		n := float64(e.Games)
		t.Add(e.name, fmt.Sprint(e.Games), fmt.Sprintf("%.0f", e.rate()), fmt.Sprintf("%.2f×", e.rate()/rulesOnly.rate()),
			fmt.Sprintf("%.0f", float64(e.took)/float64(e.Decisions)), fmt.Sprintf("%.1f", float64(e.Decisions)/n), fmt.Sprintf("%.1f", float64(e.Turns)/n))
	}
	return t.Print(os.Stdout)
}
