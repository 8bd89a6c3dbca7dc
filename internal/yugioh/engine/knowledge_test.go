package engine

import (
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

func compileNames(t *testing.T, a, b []string) *Matchup {
	t.Helper()
	var lists [2][]*script.Card
	for seat, names := range [2][]string{a, b} {
		for _, name := range names {
			def, err := Definition(name, Goat)
			if err != nil {
				t.Fatal(err)
			}
			lists[seat] = append(lists[seat], def)
		}
	}
	m, err := Compile(lists, Goat)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// The ruling: only the controller of Diabolos sees the card.
func TestDiabolosShowsTheDecksOwnerNothing(t *testing.T) {
	m := compileNames(t, []string{"Sangan", "Battle Ox"}, []string{"Diabolos, King of the Abyss"})
	var d Duel
	d.Stage(m, Moment{Turn: 3, LP: [2]int32{StartingLP, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.B, 0), Placement{Zone: MonsterZone, Player: rules.B})
	d.Resume()
	for d.About != MainPhaseMove {
		d.Apply(max(slices.IndexFunc(d.Choices(), func(c Choice) bool { return c.Verb == Pass }), 0))
	}
	bottom := d.At(MainDeck, rules.A)
	if !d.Side(rules.B).seen.Meets(bottom) {
		t.Error("its controller does not know the card that it put on the bottom")
	}
	if d.Side(rules.A).seen.Meets(bottom) {
		t.Error("the Deck's owner knows the card")
	}
}

// Upper Deck's FAQ: the cards are shown, and may be shuffled before they are Set.
func TestCyberJarHidesWhichMonsterIsWhich(t *testing.T) {
	m := compileNames(t, []string{"Cyber Jar", "Sangan", "Man-Eater Bug", "Ookazi", "Ookazi", "Ookazi", "Battle Ox"}, []string{"Ookazi"})
	var d, guess Duel
	d.Stage(m, Moment{Turn: 3, Phase: MainPhase1, LP: [2]int32{StartingLP, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.A, 0), Placement{Zone: MonsterZone, FaceDown: true})
	d.Put(inSlot(rules.A, 6), Placement{Zone: Hand})
	d.Resume()
	for d.At(MonsterZone, rules.A).Count() < 2 || d.About != MainPhaseMove {
		wanted := func(c Choice) bool {
			return c.Verb == FlipSummon || c.Verb == TakePosition && script.Positions(c.N) == script.InFaceDown
		}
		d.Apply(max(slices.IndexFunc(d.Choices(), wanted), 0))
	}

	set, opponent := d.At(MonsterZone, rules.A), View{Duel: &d, Me: rules.B}
	if got := opponent.Field(rules.A); !slices.Equal(got, []string{"?", "?"}) {
		t.Errorf("the opponent sees %q", got)
	}
	var firsts Set
	for seed := range rng.Stream(20) {
		opponent.Guess(&guess, &seed)
		if guessed := guess.At(MonsterZone, rules.A); guessed != set {
			t.Fatalf("the opponent guesses %q, having been shown %q", m.Names(guessed), m.Names(set))
		}
		firsts.Add(guess.Oldest(set))
	}
	if firsts != set {
		t.Errorf("the opponent always takes the first for %q", m.Names(firsts))
	}
}
