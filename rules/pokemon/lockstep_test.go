package pokemon

import (
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

// inLockstep returns a property that has a game with a tape, which takes no shortcuts, make a random choice too.
func inLockstep() func(*Game, []Choice, *rng.Stream) error {
	var choices, plainChoices []Choice
	return func(g *Game, listed []Choice, r *rng.Stream) error {
		c := listed[r.Below(len(listed))]
		quick, plain := *g, *g
		quick.audience, plain.audience, plain.tape = audience{}, audience{}, &link.Tape{}
		quick.apply(c)
		plain.apply(c)
		plain.menu.easy = 0
		choices, plainChoices = quick.Choices(choices[:0]), plain.Choices(plainChoices[:0])
		if !slices.Equal(choices, plainChoices) {
			return fmt.Errorf("after %q the choices are %v, not %v", g.Describe(c), choices, plainChoices)
		}
		plain.menu.easy = quick.menu.easy
		if quick.state != plain.state {
			return fmt.Errorf("after %q %s", g.Describe(c), difference(quick.state, plain.state))
		}
		return nil
	}
}

func difference(got, want state) string {
	a, b := reflect.ValueOf(got), reflect.ValueOf(want)
	for i := range a.NumField() {
		if !a.Field(i).Equal(b.Field(i)) {
			return fmt.Sprintf("%s is\n%+v, not\n%+v", a.Type().Field(i).Name, a.Field(i), b.Field(i))
		}
	}
	return "nothing differs"
}

func TestShortcutsLeaveTheSameGameWithAnyCards(t *testing.T) { overRandomPlay(t, 2, inLockstep()) }

func TestLacksByTallyAgreesWithThePlainRules(t *testing.T) {
	overRandomPlay(t, 1, func(g *Game, _ []Choice, _ *rng.Stream) error {
		plain := *g
		plain.tape = &link.Tape{}
		for c := range g.zone[link.InPlay].All() {
			for _, a := range g.def(c).Attacks {
				missing, typed, types := reader{g.View()}.Lacks(c, a)
				m, n, which := reader{plain.View()}.Lacks(c, a)
				if missing != m || typed != n || types != which {
					return fmt.Errorf("%s lacks %d, %d of %v, not %d, %d of %v", a.Name, m, n, which, missing, typed, types)
				}
			}
		}
		return nil
	})
}

// Random decks seldom bring together the cards that are made for each other.
func TestShortcutsLeaveTheSameGameWithBundledDecks(t *testing.T) {
	var decks []*deck.Deck
	for _, name := range deck.Bundled() {
		d, err := deck.LoadBundled(name)
		if err != nil {
			t.Fatal(err)
		}
		if d.Game() == rules.Pokemon {
			decks = append(decks, d)
		}
	}
	for seed := range *matchups {
		r := rng.Stream(seed)
		a, b := decks[seed%len(decks)], decks[r.Below(len(decks))]
		m, err := Compile(a, b, "")
		if err != nil {
			t.Fatal(err)
		}
		if err := playRandomly(new(Game), m, rules.Deal{Seed: r.Next(), Opening: rules.Toss}, inLockstep()); err != nil {
			t.Fatalf("%s against %s, seed %d: %v", a.Name(), b.Name(), seed, err)
		}
	}
}
