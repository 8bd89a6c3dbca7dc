package sim

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"
	"sync"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/dispatch"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/pokemon/library"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
)

// design is a plan together with the decks and players that it names.
type design struct {
	study.Plan
	decks    []*deck.Deck
	policies [2]policy.Policy
	game     pairing.Game
	// kept compiles some of the matchups once, by their index.
	kept map[int]func() (pairing.Table, error)
}

// keptTables is how many compiled pairings stay in memory, with what their players have worked out.
// The rest are compiled again for each batch of games.
const keptTables = 64

// prepare completes a plan that has its kind and matchups, from resolved options.
func (d *design) prepare(o Options) error {
	var err error
	if d.game, err = dispatch.GameOf(d.decks...); err != nil {
		return study.Invalid("%w", err)
	}
	d.Game, d.policies = d.decks[0].Game(), o.Policies
	if d.Format, err = (match.Format{BestOf: o.BestOf, Clock: (*match.Clock)(o.Clock)}).Resolve(d.Game); err != nil {
		return study.Invalid("%w", err)
	}
	if d.Rules = o.Rules; d.Rules == "" {
		d.Rules = d.game.DefaultRules(d.decks)
	}
	d.Seed, d.First, d.Games, d.Precision, d.PerCard = o.Seed, o.First, o.Games, o.Precision, o.PerCard
	d.PerTurn = o.PerTurn
	d.Policies = [2]string{o.Policies[rules.A].Name(), o.Policies[rules.B].Name()}
	d.Endings, d.Decisions, d.ScoreName = study.EndingsOf(d.game.Endings(), d.Format), match.Decisions(), d.game.ScoreName()
	d.Notices = pairing.Notices(d.game, d.Rules, d.decks...)
	if err := d.usePractice((*practice.Practice)(o.Practice)); err != nil {
		return err
	}
	if d.Decks == nil {
		d.Decks = make([]study.Deck, len(d.decks))
	}
	for i, list := range d.decks {
		d.Decks[i].Name, d.Decks[i].List, d.Decks[i].Key = list.Name(), list.String(), keyOf(list)
		d.Decks[i].Cards = ownCards(list)
	}
	d.paceToPrecision()
	d.keep(indices(len(d.Matchups)))
	return d.layOut()
}

func indices(n int) []int {
	all := make([]int, n)
	for i := range all {
		all[i] = i
	}
	return all
}

// keep has the first of some matchups stay compiled, and no others. No game may be under way.
func (d *design) keep(matchups []int) {
	kept := map[int]func() (pairing.Table, error){}
	for _, m := range matchups[:min(len(matchups), keptTables)] {
		kept[m] = d.kept[m]
		if kept[m] == nil {
			kept[m] = sync.OnceValues(func() (pairing.Table, error) { return d.compile(m) })
		}
	}
	d.kept = kept
}

// layOut names each deck's slots. Compiling every deck on the way finds all
// the cards that cannot be played before any game is.
func (d *design) layOut() error {
	var faults []string
	var firstSlots []deck.Entry
	seen := make([]bool, len(d.decks))
	for m, matchup := range d.Matchups {
		a, b := matchup.Decks[rules.A], matchup.Decks[rules.B]
		if seen[a] && seen[b] {
			continue
		}
		seen[a], seen[b] = true, true
		t, err := d.table(m)
		if err != nil {
			for line := range strings.SplitSeq(err.Error(), "\n") {
				if !slices.Contains(faults, line) {
					faults = append(faults, line)
				}
			}
			continue
		}
		diaried := d.noteAttacks(t)
		if d.PerTurn && !diaried {
			return study.Invalid("turns are noted down for Pokémon only, and %s is a %s deck", d.Decks[a].Name, d.Game)
		}
		d.OpeningHands = diaried && d.StoresUsage()
		d.Decks[a].Slots, d.Decks[b].Slots = cardNames(t.Slots(rules.A)), cardNames(t.Slots(rules.B))
		if a == 0 {
			firstSlots = t.Slots(rules.A)
		} else if d.Paired() {
			d.Decks[a].Changes = changesOf(firstSlots, t.Slots(rules.A))
		}
	}
	if faults != nil {
		return study.Invalid("%s", strings.Join(faults, "\n"))
	}
	return nil
}

func (d *design) table(matchup int) (pairing.Table, error) {
	if kept, ok := d.kept[matchup]; ok {
		return kept()
	}
	return d.compile(matchup)
}

func (d *design) compile(matchup int) (pairing.Table, error) {
	a, b := d.Matchups[matchup].Decks[rules.A], d.Matchups[matchup].Decks[rules.B]
	spec := pairing.Spec{Decks: [2]*deck.Deck{d.decks[a], d.decks[b]}, Policies: pairing.Seated(d.policies), Rules: d.Rules}
	if d.Paired() && a > 0 {
		spec.Like[rules.A] = d.decks[0]
	}
	return d.game.Compile(spec)
}

// ownCards returns the user's definitions that a deck is played with.
func ownCards(d *deck.Deck) string {
	var text strings.Builder
	for _, e := range d.Entries() {
		if card, ok := (*library.Library)(d.Cards()).Own(e.Set, e.Number); ok {
			text.WriteString(strings.TrimRight(card.Source, " \t\n") + "\n")
		}
	}
	return text.String()
}

func keyOf(d *deck.Deck) uint64 {
	hash := fnv.New64a()
	for _, e := range d.Entries() {
		fmt.Fprintln(hash, e.Count, e.Name, e.Set, e.Number)
	}
	if len(d.Extra())+len(d.Side()) > 0 {
		fmt.Fprint(hash, d) // with the piles and plans that Entries leaves out
	}
	return hash.Sum64()
}

func sameCard(a, b deck.Entry) bool {
	return a.Name == b.Name && a.Set == b.Set && a.Number == b.Number
}

// cardNames names each card, with its print if another among them has its name.
func cardNames(cards []deck.Entry) []string {
	names := make([]string, len(cards))
	for i, card := range cards {
		names[i] = card.Name
		if slices.ContainsFunc(cards, func(e deck.Entry) bool { return e.Name == card.Name && !sameCard(e, card) }) {
			names[i] = strings.Join(strings.Fields(card.Name+" "+card.Set+" "+card.Number), " ")
		}
	}
	return names
}
