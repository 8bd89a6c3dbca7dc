package practice

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/tcgsim/tcgsim/cards"
	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game/door"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/selfplay"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/rules/pokemon"
)

const (
	// DefaultSteps takes two or three minutes of one core.
	DefaultSteps = 300
	maxSteps     = 100_000
	// maxPairings bounds the memory, as every pairing stays compiled.
	maxPairings = 5000
)

// Course is everything that decides what is learned, beside the weights that it starts from.
type Course struct {
	// Each of the Lists meets the Field, and all get as much time.
	Lists []List `json:"lists"`
	Field []List `json:"field"`
	Steps int    `json:"steps"`
	Seed  uint64 `json:"seed"`
}

// List is a deck as text.
type List struct {
	Name string `json:"name"`
	Text string `json:"list"`
	// Cards is the user's own definitions of its cards, in the card language.
	Cards string `json:"cards,omitempty"`
	// Share is its part of the field.
	Share float64 `json:"share,omitempty"`
}

func (c *Course) check() error {
	switch pairings := len(c.Lists) * len(c.Field); {
	case c.Steps < 1 || c.Steps > maxSteps:
		return fmt.Errorf("%d steps: a practice has from 1 to %d", c.Steps, maxSteps)
	case pairings < 1 || pairings > maxPairings:
		return fmt.Errorf("%d lists against %d opponents make %d pairings: a practice has from 1 to %d", len(c.Lists), len(c.Field), pairings, maxPairings)
	case slices.ContainsFunc(c.Field, func(l List) bool { return !(l.Share > 0) }):
		return fmt.Errorf("each of the %d opponents needs a share above 0", len(c.Field))
	}
	return nil
}

// Decks reads the lists, and those of the field.
func (c *Course) Decks() (mine, field []*deck.Deck, err error) {
	var all []*deck.Deck
	for _, l := range slices.Concat(c.Lists, c.Field) {
		own, err := cards.Parse("the practice's cards", []byte(l.Cards))
		if err != nil {
			return nil, nil, err
		}
		d, err := deck.Parse(l.Name, []byte(l.Text), deck.WithCards(own))
		if err != nil {
			return nil, nil, err
		}
		all = append(all, d)
	}
	n := len(c.Lists)
	return all[:n:n], all[n:], nil
}

// CheckGame refuses the decks of any game whose players do not learn.
func CheckGame(decks ...*deck.Deck) error {
	for _, d := range decks {
		if d.Game() != rules.Pokemon {
			return study.Invalid("only Pokémon's players can practise, and %s is a %s deck", d.Name(), d.Game())
		}
	}
	return nil
}

// Learn takes the built-in player through the course. Progress, unless nil, is told of the steps that are done.
func (c *Course) Learn(ctx context.Context, name string, progress func(done int)) (*Practice, error) {
	lessons, err := c.lessons(ctx)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), study.Invalid("%w", err))
	}
	if lessons.Progress = progress; progress != nil {
		progress(0)
	}
	learned, _, err := lessons.Run(ctx, heuristic.Fitted())
	if err != nil {
		return nil, err
	}
	file, err := encode(header{Version: Version, Player: builtInPlayer(), Course: *c}, selfplay.Changes(heuristic.Fitted(), learned))
	if err != nil {
		return nil, err
	}
	// What is played is what the file holds, with its rounding.
	return Decode(name, file)
}

func (c *Course) lessons(ctx context.Context) (selfplay.Practice, error) {
	p := selfplay.Practice{Steps: c.Steps, Seed: c.Seed}
	if err := c.check(); err != nil {
		return p, err
	}
	mine, field, err := c.Decks()
	if err != nil {
		return p, err
	}
	ruleSet := pokemon.DefaultRules(slices.Concat(mine, field)...)
	for _, list := range mine {
		for i, opponent := range field {
			m, err := pokemon.Compile(list, opponent, ruleSet)
			if err := cmp.Or(ctx.Err(), err); err != nil {
				return p, err
			}
			p.Matchups, p.Shares = append(p.Matchups, door.Open(m).Program()), append(p.Shares, c.Field[i].Share)
		}
	}
	return p, nil
}
