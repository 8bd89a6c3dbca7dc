package main

import (
	_ "embed" // the lists
	"fmt"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/effect"
	"github.com/tcgsim/tcgsim/internal/library"
	"github.com/tcgsim/tcgsim/internal/link"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// listsText has a line for each tournament list: "FORMAT ARCHETYPE: 4 TWM 128, 4 TWM 129, ...".
//
//go:embed lists.txt
var listsText string

// list is a deck, with each card's copies side by side.
type list = [link.DeckSize]*effect.Card

// oldFormat is played under the rules of its time, and only against itself.
const oldFormat = "2014-2017"

// corpus is what the fit's decks are made from.
type corpus struct {
	// formats holds the lists of each format but the old one.
	formats [][]list
	old     []list
	pool
}

func readCorpus() (*corpus, error) {
	c, last := &corpus{pool: newPool()}, ""
	for line := range strings.Lines(listsText) {
		title, entries, _ := strings.Cut(line, ":")
		l, err := readList(entries)
		if err != nil {
			return nil, fmt.Errorf("lists.txt: %s: %w", title, err)
		}
		switch format := strings.Fields(title)[0]; {
		case format == oldFormat:
			c.old = append(c.old, l)
		case format != last:
			c.formats, last = append(c.formats, []list{l}), format
		default:
			c.formats[len(c.formats)-1] = append(c.formats[len(c.formats)-1], l)
		}
	}
	return c, nil
}

func readList(entries string) (list, error) {
	var cards []*effect.Card
	for entry := range strings.SplitSeq(entries, ",") {
		var count int
		var set, number string
		if _, err := fmt.Sscan(entry, &count, &set, &number); err != nil {
			return list{}, err
		}
		card, err := library.Builtin().Find(set, number)
		if err != nil {
			return list{}, fmt.Errorf("%s %s: %w", set, number, err)
		}
		cards = append(cards, slices.Repeat([]*effect.Card{card}, count)...)
	}
	if len(cards) != link.DeckSize {
		return list{}, fmt.Errorf("it has %d cards", len(cards))
	}
	return list(cards), nil
}

func anyOf[T any](all []T, r *rng.Stream) T { return all[r.Below(len(all))] }

// matchup returns two decks to learn from. Most are tournament lists of one format. The rest
// are there so that the weights hold for cards and opponents that no list has.
func (c *corpus) matchup(r *rng.Stream) *link.Program {
	format, roll := anyOf(c.formats, r), r.Below(100)
	decks := [2]list{anyOf(format, r), anyOf(format, r)}
	switch {
	case roll < 4:
		return link.Link([2]list{anyOf(c.old, r), anyOf(c.old, r)}, link.Era(r.Below(2)))
	case roll < 18:
		decks = [2]list{c.invent(r), c.invent(r)}
	case roll < 40:
		decks[1] = anyOf(anyOf(c.formats, r), r)
	}
	for i := range decks {
		if r.Below(4) == 0 {
			decks[i] = c.vary(decks[i], r)
		}
	}
	return link.Link(decks, link.SV)
}
