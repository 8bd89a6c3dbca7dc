package sim

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/results"
)

// Swaps says what [Tune] may change. Get the cards from [deck.Deck.Lookup].
type Swaps struct {
	// Candidates are the cards that may come in; their counts are ignored.
	Candidates []deck.Entry
	// Packages are cards that come in only together, each with its Count.
	// Candidates that evolve from one another are also tried as a package.
	Packages [][]deck.Entry
	// Locked are the deck's cards of which none may go out.
	Locked []deck.Entry
	// Slots is the most cards to change, up to 10. If it is set, there need be no
	// candidates: the cards that other lists of the archetype play are then tried.
	// Left at 0, one card changes.
	Slots int
	// SearchGames is the most games against each opponent that a swap plays
	// before the winner is chosen. Left at 0, opponents get games by their share,
	// and in all as many as are worth 48,000 shared equally.
	SearchGames uint64
}

const maxSlots = 10

// Tune finds the best legal change of some cards for others. Changes meet the
// field on the same deals, in stages that drop those that trail. The winner is
// then compared with the deck as it stands on new deals, and the Games and
// Precision of the options are for that comparison.
//
// For one slot and given candidates it tries every swap. Otherwise there are too
// many, and earlier steps, which cannot be sharded, choose the changes to try.
// If the context ends during those, there are no figures.
func Tune(ctx context.Context, mine *deck.Deck, swaps Swaps, field []Opponent, o Options) (*results.Summary, error) {
	if err := swaps.check(mine); err != nil {
		return nil, err
	}
	swaps.Candidates = inFixedOrder(swaps.Candidates)
	if swaps.Slots > 1 || swaps.Slots == 1 && len(swaps.Candidates) == 0 {
		return tuneInSteps(ctx, mine, swaps, field, o)
	}
	edits, err := swaps.all(mine)
	if err != nil {
		return nil, err
	}
	d, err := tuneOf(mine, edits, field, effort{each: swaps.SearchGames})
	if err != nil {
		return nil, err
	}
	return d.play(ctx, o)
}

func (s Swaps) check(mine *deck.Deck) error {
	if s.SearchGames > study.MaxGames {
		return study.Invalid("%d games is too many: the most is %d", s.SearchGames, study.MaxGames)
	}
	if s.Slots < 0 || s.Slots > maxSlots {
		return study.Invalid("%d slots: a tune changes from 1 to %d cards", s.Slots, maxSlots)
	}
	for _, locked := range s.Locked {
		if !among(mine.Entries(), locked) {
			return study.Invalid("cannot lock %s: %s has none", locked.Name, mine.Name())
		}
	}
	for _, cards := range s.Packages {
		if size(cards) < 2 || slices.ContainsFunc(cards, func(e deck.Entry) bool { return e.Count < 1 }) {
			return study.Invalid("the package %q needs two or more cards, each with a count", counted(cards, cards))
		}
		if size(cards) > s.Slots {
			return study.Invalid("the package %q needs --slots %d or more", counted(cards, cards), size(cards))
		}
	}
	return nil
}

func among(cards []deck.Entry, e deck.Entry) bool {
	return slices.ContainsFunc(cards, func(c deck.Entry) bool { return sameCard(c, e) })
}

// inFixedOrder has one of each card, so that the order of the candidates cannot show.
func inFixedOrder(cards []deck.Entry) []deck.Entry {
	sorted := slices.SortedFunc(slices.Values(cards), func(a, b deck.Entry) int {
		return cmp.Or(cmp.Compare(a.Name, b.Name), cmp.Compare(a.Set, b.Set), cmp.Compare(a.Number, b.Number))
	})
	for i := range sorted {
		sorted[i].Count = 1
	}
	return slices.CompactFunc(sorted, sameCard)
}

// all returns each legal swap of one card for a candidate.
func (s Swaps) all(mine *deck.Deck) ([]edit, error) {
	if len(s.Candidates) == 0 {
		return nil, study.Invalid("there are no candidates")
	}
	var edits []edit
	var refusals []string
	for _, in := range s.Candidates {
		before, why := len(edits), "every other card is locked"
		for _, out := range mine.Entries() {
			if sameCard(in, out) || among(s.Locked, out) {
				continue
			}
			out.Count = 1
			e, err := newEdit(mine, []deck.Entry{out}, []deck.Entry{in})
			if err != nil {
				why = err.Error()
				continue
			}
			edits = append(edits, e)
		}
		if len(edits) == before {
			refusals = append(refusals, fmt.Sprintf("no legal swap brings in %s (%s)", in.Name, why))
		}
	}
	if edits == nil {
		return nil, study.Invalid("%s", strings.Join(refusals, "\n"))
	}
	return edits, nil
}

// tuneOf designs the search among some edits of a deck.
func tuneOf(mine *deck.Deck, edits []edit, field []Opponent, e effort) (*design, error) {
	cards := mine.Entries()
	for _, change := range edits {
		cards = append(cards, change.in...)
	}
	cards = inFixedOrder(cards)
	entrants, labels := []*deck.Deck{mine}, []study.Deck{{}}
	for _, change := range edits {
		label := study.Deck{Out: counted(change.out, cards), In: counted(change.in, cards)}
		entrants = append(entrants, change.list.Named(fmt.Sprintf("%s (%s → %s)", mine.Name(), label.Out, label.In)))
		labels = append(labels, label)
	}
	d, err := against(study.Tune, entrants, field)
	if err != nil {
		return nil, err
	}
	d.sizeSearch(e)
	d.Decks = make([]study.Deck, len(d.decks))
	copy(d.Decks, labels)
	return d, nil
}
