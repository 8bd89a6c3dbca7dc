package player

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/internal/yugioh/catalog"
	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

const sharedDecks = "../../../../shared/yugioh/decks/"

var ruleSets = []engine.RuleSet{engine.OCG, engine.Goat, engine.Edison}

// jumble compiles two random decks from every card that can be played.
func jumble(tb testing.TB, index int) *Matchup {
	r := rng.New(rules.Deal{Index: uint64(index)}, rng.Coins)
	ruleSet := ruleSets[r.Below(len(ruleSets))]
	names := strings.Split("Battle Ox,Tune Warrior,Curse of Dragon,Skull Servant,Dissolverock,Summoned Skull,Polymerization,Metamorphosis", ",")
	for _, c := range script.Bundled().Written() {
		names = append(names, c.Name)
	}
	var lists [2][]*script.Card
	for p := range lists {
		for main, extra := 0, 0; main < 45; {
			def, err := engine.Definition(names[r.Below(len(names))], ruleSet)
			if err != nil {
				tb.Fatal(err)
			}
			for range 1 + r.Below(3) {
				if def.Rules&script.LeftOut == 0 && (extra < 25 || !def.Is(catalog.Extra)) {
					lists[p] = append(lists[p], def)
					extra, main = extra+count(def.Is(catalog.Extra)), main+count(!def.Is(catalog.Extra))
				}
			}
		}
	}
	m, err := engine.Compile(lists, ruleSet)
	if err != nil {
		tb.Fatal(err)
	}
	return Study(m)
}

// realLists reads a folder of the source data's lists, with their two mistyped passcodes mended.
func realLists(tb testing.TB, folder string) (decks []*deck.Deck) {
	tb.Helper()
	files, _ := filepath.Glob(sharedDecks + folder + "/*.ydk") // the pattern is well formed
	if files == nil {
		tb.Skip("the source data is not here")
	}
	for _, file := range files {
		text, err := os.ReadFile(file)
		if err != nil {
			tb.Fatal(err)
		}
		d, err := deck.Parse(file, []byte(strings.NewReplacer("70828412", "70828912", "26922024", "76922029").Replace(string(text))))
		if err != nil {
			tb.Fatal(err)
		}
		decks = append(decks, d)
	}
	return decks
}

func compile(tb testing.TB, a, b *deck.Deck, ruleSet engine.RuleSet) *Matchup {
	tb.Helper()
	m, err := Compile([2]*deck.Deck{a, b}, [2]*deck.Deck{}, ruleSet)
	if err != nil {
		tb.Fatal(err)
	}
	return m
}

// eachJumble calls test for n duels, of ever new jumbles.
func eachJumble(t *testing.T, n int, test func(m *Matchup, duel int)) {
	const duelsEach = 10
	for k := range n / duelsEach {
		m := jumble(t, k)
		for i := range duelsEach {
			test(m, k*duelsEach+i)
		}
	}
}

// auditor checks the invariants at each decision of a player's, and between all phases.
type auditor struct {
	Player
	duel  *Duel
	fault string
}

func newAuditor(p Player) *auditor {
	a := &auditor{Player: p}
	a.duel = NewDuel(a, a)
	return a
}

func (a *auditor) Choose(v View, choices []engine.Choice) int {
	a.fault = cmp.Or(a.fault, v.Duel.Broken())
	return a.Player.Choose(v, choices)
}

func (a *auditor) audit(t *testing.T, m *Matchup, i int) {
	d := a.duel
	defer func() {
		if cause := recover(); cause != nil {
			a.fault = fmt.Sprintf("%v\n%s", cause, debug.Stack())
		}
		if a.fault != "" {
			t.Fatalf("%T, duel %d: %s\n%s", a.Player, i, a.fault, lastLines(a.Player, m, i, d.Outcome().Decisions))
		}
	}()
	d.Start(m, deal(i))
	for over := false; !over && a.fault == ""; {
		over = d.PlayPhase()
		a.fault = cmp.Or(a.fault, d.Broken())
	}
	if a.fault == "" && d.Outcome().Result == rules.Unfinished {
		a.fault = "unfinished"
	}
}

// lastLines tells what led up to a decision of a duel.
func lastLines(p Player, m *Matchup, i int, decision uint32) (text string) {
	var story []string
	defer func() {
		_ = recover() // the fault is being reported already
		text = strings.Join(story[max(len(story)-50, 0):], "\n")
	}()
	d := NewDuel(p, p)
	d.Narrate(func(line string) {
		if d.Outcome().Decisions <= decision {
			story = append(story, line)
		}
	})
	play(d, m, i)
	return ""
}

func TestInvariantsOfJumbles(t *testing.T) {
	for p, n := range map[Player]int{Random{}: *duels, Heuristic{}: *duels / 5} {
		a := newAuditor(p)
		eachJumble(t, n, func(m *Matchup, i int) { a.audit(t, m, i) })
	}
}

// Every Goat and Edison list meets every other of its format. The Exodia and Chain Burn lists meet under today's rules.
func TestInvariantsOfRealLists(t *testing.T) {
	formats := map[engine.RuleSet][]*deck.Deck{
		engine.Goat: realLists(t, "goat"), engine.Edison: realLists(t, "edison"),
		engine.OCG: slices.Concat(realLists(t, "exodia"), realLists(t, "chainburn")),
	}
	random, heuristic, played := newAuditor(Random{}), newAuditor(Heuristic{}), 0
	reused := new(engine.Duel)
	for _, ruleSet := range ruleSets {
		decks := formats[ruleSet]
		n := *duels * map[engine.RuleSet]int{engine.Goat: 3, engine.Edison: 1, engine.OCG: 0}[ruleSet] / 4
		n = max(n, *duels/20)/(len(decks)*(len(decks)+1)/2) + 1
		for k, a := range decks {
			for _, b := range decks[k:] {
				m := compile(t, a, b, ruleSet)
				for range n {
					random.audit(t, m, played)
					played++
				}
				for i := range n/500 + 1 {
					heuristic.audit(t, m, played+i)
				}
				for i := range n/200 + 1 {
					sameWhenWatched(t, reused, m, played+i)
				}
			}
		}
	}
	t.Logf("%d random duels", played)
}

// A duel that moves to a new copy at every decision, and has the old one wiped, is the same duel.
func TestADuelCanBeCopiedAnywhere(t *testing.T) {
	whole, midChain := NewDuel(Random{}, Random{}), 0
	eachJumble(t, 100, func(m *Matchup, i int) {
		d, spare := new(engine.Duel), new(engine.Duel)
		for d.Start(m.Matchup, deal(i)); !d.Over; {
			*spare, *d = *d, engine.Duel{}
			d, spare = spare, d
			midChain += count(d.Links > 0)
			d.Apply(Random{}.Choose(m.View(d, d.Chooser()), d.Choices()))
		}
		if want := play(whole, m, i); d.Outcome() != want {
			t.Errorf("duel %d came out as %+v, and as %+v when copied", i, want, d.Outcome())
		}
	})
	if midChain == 0 {
		t.Error("no copy was made in the middle of a chain")
	}
}

// doubter has a player choose again after the cards hidden from it have been dealt afresh.
type doubter struct {
	Player
	t       *testing.T
	r       rng.Stream
	guess   engine.Duel
	changed int
}

func (p *doubter) Choose(v View, choices []engine.Choice) int {
	v.Guess(&p.guess, &p.r)
	other := v.m.View(&p.guess, v.Me)
	if why := p.guess.Broken(); why != "" {
		p.t.Fatalf("in a guess, %s", why)
	}
	for seat := range rules.Seat(2) {
		if a, b := slices.Concat(v.Hand(seat), v.Field(seat)), slices.Concat(other.Hand(seat), other.Field(seat)); !slices.Equal(a, b) {
			p.t.Fatalf("a guess shows %q for %q", b, a)
		}
	}
	p.changed += count(p.guess.In[engine.Hand] != v.Duel.In[engine.Hand])
	chosen, again := p.Player.Choose(v, choices), p.Player.Choose(other, p.guess.Choices())
	if again != chosen {
		p.t.Fatalf("hidden cards changed the choice from %q to %q", v.Describe(choices[chosen]), v.Describe(choices[again]))
	}
	// A guess must be a duel that can be played on.
	for n := 0; n < 20 && !p.guess.Over; n++ {
		p.guess.Apply(p.r.Below(len(p.guess.Choices())))
		if why := p.guess.Broken(); why != "" {
			p.t.Fatalf("after a guess, %s", why)
		}
	}
	return chosen
}

func TestHeuristicDoesNotPeek(t *testing.T) {
	p := &doubter{Player: Heuristic{}, t: t}
	d := NewDuel(p, p)
	eachJumble(t, *duels/10, func(m *Matchup, i int) { play(d, m, i) })
	if p.changed == 0 {
		t.Error("no hidden card was changed")
	}
}
