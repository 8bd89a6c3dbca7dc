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

// take applies the first choice with a verb, and passes until the next move of a Main Phase.
func take(t *testing.T, d *Duel, verb Verb) {
	t.Helper()
	i := slices.IndexFunc(d.Choices(), func(c Choice) bool { return c.Verb == verb })
	if i < 0 {
		t.Fatalf("%q is not on offer", verbNames[verb])
	}
	for d.Apply(i); d.About != MainPhaseMove; {
		d.Apply(0)
	}
}

// checkGuesses checks that every guess of the viewer's has the opponent's own cards out of the Deck.
func checkGuesses(t *testing.T, v View) {
	t.Helper()
	var guess Duel
	them := v.Me.Other()
	for seed := range rng.Stream(20) {
		v.Guess(&guess, &seed)
		if got, want := guess.At(MainDeck, them), v.Duel.At(MainDeck, them); got != want {
			t.Fatalf("the Deck is guessed to be %q, and is known to be %q", v.Duel.M.Names(got), v.Duel.M.Names(want))
		}
	}
}

// Upper Deck's FAQ: both players show their Decks. That gives away the rest, to one who knows the list.
func TestNoblemanOfCrossoutShowsWhatIsNotInTheDeck(t *testing.T) {
	m := compileNames(t, []string{"Nobleman of Crossout"},
		[]string{"Magician of Faith", "Mirror Force", "Sangan", "Waboku", "Battle Ox", "Ookazi"})
	var d Duel
	d.Stage(m, Moment{Turn: 3, Phase: MainPhase1, LP: [2]int32{StartingLP, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.A, 0), Placement{Zone: Hand})
	d.Put(inSlot(rules.B, 0), Placement{Zone: MonsterZone, Player: rules.B, FaceDown: true})
	d.Put(inSlot(rules.B, 1), Placement{Zone: SpellZone, Player: rules.B, FaceDown: true})
	d.Put(inSlot(rules.B, 2), Placement{Zone: Hand, Player: rules.B})
	d.Resume()
	take(t, &d, Activate)
	checkGuesses(t, View{Duel: &d, Me: rules.A})
}

func TestACardThatWasShownIsNotForgottenWhenItIsSet(t *testing.T) {
	m := compileNames(t, []string{"Reinforcement of the Army", "Celtic Guardian", "Sangan", "Battle Ox"}, []string{"Ookazi"})
	var d Duel
	d.Stage(m, Moment{Turn: 3, Phase: MainPhase1, LP: [2]int32{StartingLP, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.A, 0), Placement{Zone: Hand})
	d.Resume()
	take(t, &d, Activate)
	take(t, &d, SetMonster)
	checkGuesses(t, View{Duel: &d, Me: rules.B})
}

// The three cards are revealed, and lie on top in an order that nobody knows.
func TestDrawOfFateLeavesItsCardsKnownToBeOnTop(t *testing.T) {
	m := compileNames(t, []string{"Draw of Fate", "Sangan", "Battle Ox", "Waboku", "Ookazi", "Raigeki", "Dark Hole"}, []string{"Battle Ox"})
	var d, guess Duel
	d.Stage(m, Moment{Turn: 3, Phase: MainPhase1, LP: [2]int32{1000, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.A, 0), Placement{Zone: Hand})
	d.Put(inSlot(rules.B, 0), Placement{Zone: MonsterZone, Player: rules.B})
	d.Resume()
	take(t, &d, Activate)
	want := d.takeTop(rules.A, 2)
	d.Side(rules.A).top.n = 2
	for seed := range rng.Stream(20) {
		View{Duel: &d, Me: rules.A}.Guess(&guess, &seed)
		if got := guess.takeTop(rules.A, 2); got != want {
			t.Fatalf("the next draws are guessed to be %q, not %q", m.Names(got), m.Names(want))
		}
	}
}

// Upper Deck's FAQ: Fusilier Dragon need not be shown when it is Set without a Tribute.
func TestFusilierDragonIsNotGivenAwayByItsHalvedPoints(t *testing.T) {
	m := compileNames(t, []string{"Fusilier Dragon, the Dual-Mode Beast", "Battle Ox"}, []string{"Ookazi"})
	var d, guess Duel
	d.Stage(m, Moment{Turn: 3, Phase: MainPhase1, LP: [2]int32{StartingLP, StartingLP}, AsksAll: true})
	d.Put(inSlot(rules.A, 0), Placement{Zone: Hand})
	d.Resume()
	take(t, &d, SetFreely)
	seed := rng.Stream(1)
	View{Duel: &d, Me: rules.B}.Guess(&guess, &seed)
	set := guess.turnUp(guess.At(MonsterZone, rules.A))
	if got := guess.ATK(set.First()); got != 1700 {
		t.Errorf("the opponent guesses %q, with %d ATK and not Battle Ox's 1700", m.Names(set), got)
	}
}
