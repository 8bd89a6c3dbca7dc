package heuristic

import (
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/library"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

// medleys makes decks of any cards.
type medleys struct {
	pokemon, others, energy []*effect.Card
	named                   map[string]*effect.Card
}

func newMedleys() *medleys {
	m := &medleys{named: map[string]*effect.Card{}}
	for _, d := range library.Definitions() {
		switch c, err := library.Builtin().Find(d.Set, d.Number); {
		case err != nil:
		case c.Class == effect.Pokemon:
			m.pokemon, m.named[c.Name] = append(m.pokemon, c), c
		case c.Class == effect.BasicEnergy:
			m.energy = append(m.energy, c)
		default:
			m.others = append(m.others, c)
		}
	}
	return m
}

// deck has pairs of Pokémon with their earlier stages, pairs of other cards, and Energy of the Pokémon's types.
func (m *medleys) deck(r *rng.Stream) [link.DeckSize]*effect.Card {
	var cards []*effect.Card
	var types effect.Types
	for len(cards) < 20 || !slices.ContainsFunc(cards, func(c *effect.Card) bool { return c.From == "" }) {
		for c := m.pokemon[r.Below(len(m.pokemon))]; c != nil; c = m.named[c.From] {
			cards, types = append(cards, c, c), types|c.Types
		}
	}
	for len(cards) < 44 {
		c := m.others[r.Below(len(m.others))]
		cards = append(cards, c, c)
	}
	for len(cards) < link.DeckSize {
		if c := m.energy[r.Below(len(m.energy))]; c.Types&types != 0 || r.Below(20) == 0 {
			cards = append(cards, c, c)
		}
	}
	return [link.DeckSize]*effect.Card(cards)
}

// doubter is the survey's plain twin. It keeps nothing from one survey to the next, and asks the game about every Pokémon.
type doubter struct{ Player }

func newDoubter(b *Book) *doubter {
	study := *b.Study
	for _, bearing := range []bearing{sheltering, enduring, pricing, barring, slowing} {
		study.always.cards[bearing] = link.Every
	}
	return &doubter{Player{Book: &Book{&study, b.Tables}}}
}

func (d *doubter) scores(v pokemon.View, choices []pokemon.Choice) []int32 {
	d.evidence = evidence{}
	clear(d.summed[:])
	d.unsummed = true
	return d.Scores(v, choices)
}

// One player or two play on with some random choices, miss some decisions, and jump back to earlier ones.
func TestASurveyOfWhatShiftedEqualsOneOfEverything(t *testing.T) {
	r, decks := rng.Stream(1), newMedleys()
	var programs []*link.Program
	for _, m := range bundled(t) {
		programs = append(programs, door.Open(m).Program())
	}
	for range 150 {
		programs = append(programs, link.Link([2][link.DeckSize]*effect.Card{decks.deck(&r), decks.deck(&r)}, link.Era(r.Below(len(link.EraNames)))))
	}
	var g, saved pokemon.Game
	var buf [pokemon.MaxChoices]pokemon.Choice
	// As in a fit, the same players go from one matchup to the next.
	players := new([2]Player)
	for i, p := range programs {
		r := rng.Stream(i)
		book := Fitted().Book(p, Actors)
		players[0].Book, players[1].Book = book, book
		twins := [2]*doubter{newDoubter(book), newDoubter(book)}
		jump := func() {
			for s, twin := range twins {
				players[s].Start(0)
				twin.Start(0)
			}
		}
		for decision := range 1000 {
			switch {
			case decision == 0 || g.Over():
				door.Open(&g).Deal(p, nil, rules.Deal{Seed: r.Next(), Opening: rules.Toss})
				saved = g
				jump()
			case r.Below(20) == 0:
				saved = g
			case r.Below(40) == 0:
				g = saved
				jump()
			}
			v, choices, who := g.View(), g.Choices(buf[:0]), int(g.Decider())*(i%2)
			choice := r.Below(len(choices))
			if r.Below(10) > 0 {
				scores := players[who].Scores(v, choices)
				if !slices.Equal(scores, twins[who].scores(v, choices)) {
					t.Errorf("matchup %d, decision %d: the board is %v, and plainly %v", i, decision, players[who].slots, twins[who].slots)
					break
				}
				if r.Below(8) > 0 {
					choice = slices.Index(scores, slices.Max(scores))
				}
			}
			door.Open(&g).Apply(choices[choice])
		}
	}
}
