package player

import (
	"cmp"
	"slices"
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/internal/yugioh/engine"
	"github.com/tcgsim/tcgsim/internal/yugioh/script"
	"github.com/tcgsim/tcgsim/rules"
)

// position is a Goat duel at the start of a phase of turn 5, which is A's. Each row lists cards by name, and Spells and
// Traps on the field are Set. Both Decks hold thirty Battle Ox, and a few Traps that a Set card might be.
type position struct {
	phase                             engine.Phase
	lp                                [2]int32
	hand, monsters, spells, graveyard [2]string
}

// story has two players play the rest of the turn, and returns what happened.
func (p position) story(t *testing.T, a, b Player) string {
	t.Helper()
	type placed struct {
		name string
		engine.Placement
	}
	var all []placed
	var lists [2][]*script.Card
	for seat := range rules.Seat(2) {
		rows := []struct {
			zone  engine.Zone
			names string
		}{
			{engine.Hand, p.hand[seat]}, {engine.MonsterZone, p.monsters[seat]}, {engine.SpellZone, p.spells[seat]},
			{engine.Graveyard, p.graveyard[seat]}, {engine.MainDeck, "Mirror Force; Torrential Tribute; " + strings.Repeat("Battle Ox; ", 30)},
		}
		for _, row := range rows {
			for name := range strings.SplitSeq(row.names, "; ") {
				if name == "" {
					continue
				}
				def, err := engine.Definition(name, engine.Goat)
				if err != nil {
					t.Fatal(err)
				}
				lists[seat] = append(lists[seat], def)
				if row.zone != engine.MainDeck {
					all = append(all, placed{name, engine.Placement{Zone: row.zone, Player: seat, FaceDown: row.zone == engine.SpellZone}})
				}
			}
		}
	}
	m, err := engine.Compile(lists, engine.Goat)
	if err != nil {
		t.Fatal(err)
	}
	d := NewDuel(a, b)
	d.m = Study(m)
	d.Stage(m, engine.Moment{Turn: 5, Phase: p.phase, LP: [2]int32{cmp.Or(p.lp[0], 8000), cmp.Or(p.lp[1], 8000)}})
	for _, c := range all {
		d.Put(d.At(engine.MainDeck, c.Player).And(m.Where(func(def *script.Card) bool { return def.Name == c.name })).First(), c.Placement)
	}
	var story strings.Builder
	d.Narrate(func(line string) { story.WriteString(strings.TrimSpace(line) + "\n") })
	d.PlayTurn()
	return story.String()
}

// scripted takes the choices with some descriptions when it can, and otherwise the first.
type scripted []string

func (s scripted) Choose(v View, choices []engine.Choice) int {
	for _, wanted := range s {
		if i := slices.IndexFunc(choices, func(c engine.Choice) bool { return v.Describe(c) == wanted }); i >= 0 {
			return i
		}
	}
	return 0
}

func inOrder(story string, lines ...string) bool {
	for _, line := range lines {
		_, rest, found := strings.Cut(story, line)
		if !found {
			return false
		}
		story = rest
	}
	return true
}

func TestPositions(t *testing.T) {
	attacker := scripted{"enter the Battle Phase", "attack directly with Gemini Elf"}
	for name, test := range map[string]struct {
		position
		opponent scripted
		seat     rules.Seat
		// want is lines of the story, in order. Nothing of B's may come before the first.
		want []string
	}{
		"Scapegoat is chained to its removal": {
			position{phase: engine.MainPhase1, hand: [2]string{"Heavy Storm"}, spells: [2]string{1: "Scapegoat"}},
			scripted{"activate Heavy Storm"}, rules.B, []string{"A activates Heavy Storm", "B activates Scapegoat (Chain Link 2)"},
		},
		"Ring of Destruction waits for the attack": {
			position{monsters: [2]string{"Gemini Elf"}, spells: [2]string{1: "Ring of Destruction"}},
			attacker, rules.B, []string{"attacks directly", "B activates Ring of Destruction"},
		},
		"Call of the Haunted waits for the attack": {
			position{monsters: [2]string{"Gemini Elf"}, spells: [2]string{1: "Call of the Haunted"}, graveyard: [2]string{1: "Summoned Skull"}},
			attacker, rules.B, []string{"attacks directly", "B activates Call of the Haunted"},
		},
		"Heavy Storm comes before the monster": {
			position{phase: engine.MainPhase1, hand: [2]string{"Gemini Elf; Heavy Storm"}, spells: [2]string{1: "Sakuretsu Armor; Trap Hole"}},
			nil, rules.A, []string{"A activates Heavy Storm", "A Normal Summons Gemini Elf", "attacks directly"},
		},
		"A blocker is removed for a monster that is still in the hand": {
			position{phase: engine.MainPhase1, lp: [2]int32{1: 1900}, hand: [2]string{"Smashing Ground; Gemini Elf"}, monsters: [2]string{1: "Skull Servant"}},
			nil, rules.A, []string{"A wins"},
		},
		"One monster more is risked for the win": {
			position{
				phase: engine.MainPhase1, lp: [2]int32{1: 3900}, hand: [2]string{"Magician of Faith"},
				monsters: [2]string{"Gemini Elf; Battle Ox"}, spells: [2]string{1: "Jar of Greed"},
			},
			nil, rules.A, []string{"A Normal Summons Magician of Faith", "A wins"},
		},
		"A Monarch is not Summoned to remove itself": {
			position{phase: engine.MainPhase1, hand: [2]string{"Raiza the Storm Monarch"}, monsters: [2]string{"Skull Servant"}},
			nil, rules.A, []string{"Skull Servant (300) attacks directly"},
		},
		"The last blocker is removed for the win": {
			position{phase: engine.MainPhase1, lp: [2]int32{1: 1900}, hand: [2]string{"Smashing Ground"}, monsters: [2]string{"Gemini Elf", "Skull Servant"}},
			nil, rules.A, []string{"A wins"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			players := [2]Player{test.opponent, test.opponent}
			players[test.seat] = Heuristic{}
			story := test.story(t, players[0], players[1])
			if before, _, _ := strings.Cut(story, test.want[0]); !inOrder(story, test.want...) || strings.Contains(before, "B activates") {
				t.Errorf("want %q in:\n%s", test.want, story)
			}
		})
	}
}

// The win is to make Tokens and fire them, and the Tokens are worth nothing by themselves.
func TestSearchFindsWhatTheHeuristicMisses(t *testing.T) {
	p := position{
		phase: engine.MainPhase1, lp: [2]int32{1: 1000},
		hand: [2]string{"Scapegoat"}, monsters: [2]string{"Cannon Soldier", "Summoned Skull"},
	}
	if story := p.story(t, Heuristic{}, Heuristic{}); strings.Contains(story, "A wins") {
		t.Fatalf("the heuristic wins too, so this shows nothing:\n%s", story)
	}
	if story := p.story(t, NewSearch(8), Heuristic{}); !strings.Contains(story, "A wins") {
		t.Errorf("search did not win:\n%s", story)
	}
}

func TestSearchDoesNotPeek(t *testing.T) {
	p := &doubter{Player: NewSearch(4), t: t}
	d := NewDuel(p, Heuristic{})
	for i := range 4 {
		play(d, jumble(t, i), i)
	}
}
