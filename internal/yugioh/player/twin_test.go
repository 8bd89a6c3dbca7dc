package player

import (
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
)

func describeAll(d *engine.Duel) (all []string) {
	for _, c := range d.Choices() {
		all = append(all, engine.View{Duel: d, Me: d.Chooser()}.Describe(c))
	}
	return all
}

// sameWhenWatched plays a random duel in a Duel that has been used before, and beside it in a fresh one that rests and is watched.
func sameWhenWatched(t *testing.T, reused *engine.Duel, m *Matchup, i int) {
	t.Helper()
	fresh, r := &engine.Duel{Rests: engine.BetweenPhases}, rng.Stream(i)
	var story []string
	fresh.Narrate(func(line string) { story = append(story, line) })
	fresh.Start(m.Matchup, deal(i))
	for reused.Start(m.Matchup, deal(i)); ; {
		for !fresh.Over && len(fresh.Choices()) == 0 {
			fresh.Resume()
		}
		if !reused.Agrees(fresh) {
			t.Fatalf("duel %d differs when watched, offering %q for %q after\n%s",
				i, describeAll(fresh), describeAll(reused), strings.Join(story[max(len(story)-20, 0):], "\n"))
		}
		if reused.Over {
			return
		}
		taken := r.Below(len(reused.Choices()))
		reused.Apply(taken)
		fresh.Apply(taken)
	}
}

// A duel depends on its deal alone: not on the duels before it, nor on where it rests, nor on being
// watched, which takes none of the short ways.
func TestDuelsAreIndependent(t *testing.T) {
	reused := new(engine.Duel)
	eachJumble(t, *duels/4, func(m *Matchup, i int) { sameWhenWatched(t, reused, m, i) })
	// A jumble nearly always has some card that rules out a short way. Real lists take them all.
	for ruleSet, names := range map[engine.RuleSet][]string{engine.Goat: goatDecks, engine.Edison: edisonDecks, engine.OCG: ocgDecks} {
		for k, a := range names {
			for _, b := range names[k:] {
				m := bundled(t, a, b, ruleSet)
				for i := range *duels / 100 {
					sameWhenWatched(t, reused, m, i)
				}
			}
		}
	}
}
