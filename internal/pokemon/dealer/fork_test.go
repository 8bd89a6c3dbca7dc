package dealer

import (
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/rules"
)

func mirrorForker(t *testing.T) game.Forker {
	t.Helper()
	list, err := deck.LoadBundled("dragapult")
	if err != nil {
		t.Fatal(err)
	}
	table, err := Game{}.Compile(pairing.Spec{Decks: [2]*deck.Deck{list, list}})
	if err != nil {
		t.Fatal(err)
	}
	f, ok := table.(pairing.Forkable).NewForker()
	if !ok {
		t.Fatal("the default players' games cannot be forked")
	}
	return f
}

// playForks marks a game after some turns, and plays it out with each of some forks in turn.
func playForks(f game.Forker, index uint64, forks []uint8, outcomes []rules.Outcome) {
	f.Start(rules.Deal{Index: index, Opening: rules.Toss})
	for range index % 8 {
		f.PlayTurn()
	}
	f.Mark()
	for i, fork := range forks {
		f.Rewind(fork)
		for over := false; !over; {
			over = f.PlayTurn()
		}
		outcomes[i] = f.Outcome()
	}
}

func TestAForkDependsOnlyOnItsNumberAndTheDeal(t *testing.T) {
	const games = 100
	f, alone := mirrorForker(t), mirrorForker(t)
	differing := 0
	for index := range uint64(games) {
		var o [4]rules.Outcome
		playForks(f, index, []uint8{1, 2, 0, 1}, o[:])
		if want := alone.Play(rules.Deal{Index: index, Opening: rules.Toss}); o[2] != want || o[3] != o[0] {
			t.Fatalf("forks 1, 2, 0 and 1 of game %d end as %+v, and the game as %+v", index, o, want)
		}
		if o[0] != o[1] && o[0] != o[2] && o[1] != o[2] {
			differing++
		}
	}
	if differing < games*8/10 {
		t.Errorf("only %v of %d games differ from both their forks", differing, games)
	}
}

func TestForksAllocateNothing(t *testing.T) {
	f, forks, outcomes := mirrorForker(t), []uint8{0, 1}, make([]rules.Outcome, 2)
	if n := testing.AllocsPerRun(3, func() { playForks(f, 5, forks, outcomes) }); n != 0 {
		t.Errorf("a game and its fork make %v allocations", n)
	}
}
