package bench

import (
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/measure/workload"
)

var update = flag.Bool("update", false, "renew the golden signature")

const goldenFile = "testdata/signature.txt"

func TestSignature(t *testing.T) {
	got, err := workload.Signature(t.Context())
	if err == nil && *update {
		err = os.WriteFile(goldenFile, []byte(got+"\n"), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	golden, err := os.ReadFile(goldenFile)
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.TrimSpace(string(golden)); got != want {
		t.Errorf("the signature is %s, and was %s. If play was meant to change, run: make signature", got, want)
	}
}

func mirror(tb testing.TB, deck, player string) *workload.Mirror {
	tb.Helper()
	m, err := workload.NewMirror(deck, player)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

func TestWholeGamesAllocateNothing(t *testing.T) {
	const games = 10
	for _, name := range deck.Bundled() {
		for _, player := range workload.Players {
			count := func() float64 {
				m, work := mirror(t, name, player), new(workload.Work)
				// One run, as the mean of several is rounded down. Its games differ from the warm-up's.
				return testing.AllocsPerRun(1, func() { m.Play(work.Games, work.Games+games, work) })
			}
			// The count takes in the runtime's own allocations, but only those of the games come back when they are played again.
			if n := count(); n != 0 && count() != 0 && count() != 0 {
				t.Errorf("%d games of %s under %s allocate %v times", games, name, player, n)
			}
		}
	}
}
