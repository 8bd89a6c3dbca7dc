package main

import (
	_ "embed" // the lists
	"fmt"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/library"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
)

// listsText has a line for each tournament list: "FORMAT ARCHETYPE: 4 TWM 128, 4 TWM 129, ...".
//
//go:embed lists.txt
var listsText string

// list is a deck, with each card's copies side by side.
type list = [link.DeckSize]*effect.Card

// entrant is a tournament list, with the share of its recent games in the fit that it lost.
type entrant struct {
	list   list
	losses float32
}

// oldFormat is played under the rules of its time, and only against itself.
const oldFormat = "2014-2017"

// corpus is what the fit's decks are made from.
type corpus struct {
	// formats holds the lists of each format but the old one.
	formats [][]*entrant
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
			c.formats, last = append(c.formats, []*entrant{{l, 0.5}}), format
		default:
			c.formats[len(c.formats)-1] = append(c.formats[len(c.formats)-1], &entrant{l, 0.5})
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

// meeting is a matchup, and the lists that it is of.
type meeting struct {
	program *link.Program
	// entrants is blank unless both decks are from tournament lists.
	entrants [2]*entrant
}

// recency is how often each of the newest formats is drawn, from the newest back. Every older one counts as the last of these.
var recency = [...]int{9, 4, 3, 2}

// anyFormat draws a format, most often the newest.
func (c *corpus) anyFormat(r *rng.Stream) []*entrant {
	for {
		age := r.Below(len(c.formats))
		if r.Below(recency[0]) < recency[min(age, len(recency)-1)] {
			return c.formats[len(c.formats)-1-age]
		}
	}
}

// matchup returns two decks to learn from. Most are tournament lists of one format. The rest
// are there so that the weights hold for cards and opponents that no list has.
func (c *corpus) matchup(r *rng.Stream) meeting {
	format, roll := c.anyFormat(r), r.Below(100)
	m := meeting{entrants: [2]*entrant{neediest(format, r), anyOf(format, r)}}
	if roll >= 10 && roll < 25 {
		m.entrants[1] = anyOf(c.anyFormat(r), r)
	}
	decks := [2]list{m.entrants[0].list, m.entrants[1].list}
	switch {
	case roll < 2:
		return meeting{program: link.Link([2]list{anyOf(c.old, r), anyOf(c.old, r)}, link.Era(r.Below(2)))}
	case roll < 10:
		m, decks = meeting{}, [2]list{c.invent(r), c.invent(r)}
	case roll >= 85:
		// A mirror is always even, and even games teach the most.
		m, decks[0] = meeting{}, decks[1]
	}
	for i := range decks {
		if r.Below(6) == 0 {
			decks[i] = c.vary(decks[i], r)
		}
	}
	m.program = link.Link(decks, link.SV)
	return m
}

// neediest draws a list, with a chance that grows with the square of its losses. Every list did
// well for a person, so one that loses in self-play is likely to be one that is played badly.
func neediest(format []*entrant, r *rng.Stream) *entrant {
	for {
		// Past this share of losses a list is taken to be weak, and gets no more practice.
		const most = 0.75
		if e := anyOf(format, r); float32(r.Below(1000))*most*most <= 1000*e.losses*e.losses {
			return e
		}
	}
}

// noteLosses updates the lists that have met, given the share of the games that seat A won.
func (m meeting) noteLosses(won float32) {
	const pace = 0.03
	for seat, losses := range [2]float32{1 - won, won} {
		if e := m.entrants[seat]; e != nil {
			e.losses += pace * (losses - e.losses)
		}
	}
}
