// Package explain works out why a Pokémon matchup is won and lost.
//
// It has each deal played with deck A going first and going second, and adds up
// the games' diaries: the Prize race (race.go), who takes the Prizes (prizes.go),
// what stops attacks (walls.go), what goes with winning (factors.go) and what is
// never used (unused.go). Choices are judged by playing them on the same deals
// (choices.go, answers.go). findings.go puts the main points into sentences.
package explain

import (
	"slices"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/rules"
)

// DefaultDeals is how many deals an explanation plays, unless told otherwise.
const DefaultDeals = 2000

// Variant is one way to play the deals.
type Variant struct {
	// First is "a", "b" or "alternate", as in study.Plan.
	First string
	// Diaries asks for each row's diary, with its deeds.
	Diaries bool
	// OtherStarter is as game.Experimenter takes it.
	OtherStarter int
	// Changed, if set, plays in place of deck A, and draws as like it as it can.
	Changed *deck.Deck
}

// Table plays the games of a matchup.
type Table interface {
	// Play calls take with the game of each deal from lo up to hi, in order. The row holds during the call.
	Play(v Variant, lo, hi uint64, take func(*study.Row)) error
	// Progress is told of the work done so far, in about as many games.
	Progress(done, total uint64)
}

// chunk is how many deals are held in memory at once.
const chunk = 4096

// Explain plays a plan of one pairing, of these decks, at a table. The plan's Games counts deals.
func Explain(p *study.Plan, decks [2]*deck.Deck, t Table) (*results.Explanation, error) {
	x := newExplainer(p, decks, t)
	for lo := uint64(0); lo < p.Games; lo += chunk {
		if err := x.playDeals(lo, min(lo+chunk, p.Games)); err != nil {
			return nil, err
		}
	}
	e := x.figures()
	if err := x.tryAnswers(e); err != nil {
		return nil, err
	}
	e.Findings = findings(e)
	t.Progress(x.total, x.total)
	return e, nil
}

// explainer holds the sums so far, in memory that does not grow with the deals.
type explainer struct {
	plan  *study.Plan
	decks [2]*deck.Deck
	table Table
	cards [2]cardList

	games    byResult[float64]
	endings  []byResult[float64] // by rules.Ending
	race     race
	prizes   prizes
	walls    walls
	factors  factors
	uses     []use // by A's card
	order    order
	starters map[string]*starter
	// baseline is A's wins in the deals that answers are tried on.
	baseline []float64

	done, total uint64
}

func newExplainer(p *study.Plan, decks [2]*deck.Deck, t Table) *explainer {
	x := &explainer{plan: p, decks: decks, table: t, starters: map[string]*starter{}}
	for s := range x.cards {
		x.cards[s] = listOf(p.Decks[s].Slots)
	}
	x.endings = make([]byResult[float64], len(p.Endings))
	x.uses, x.factors = make([]use, len(x.cards[rules.A].names)), newFactors(x.cards)
	// Two games of each deal, about one more for the other starters, and the answers.
	x.total = 3*p.Games + maxAnswers*answerGames(p.Games)
	return x
}

// playDeals plays some deals both ways, and then with each other starter.
func (x *explainer) playDeals(lo, hi uint64) error {
	deals := make([]deal, hi-lo)
	for _, first := range []string{"a", "b"} {
		err := x.play(Variant{First: first, Diaries: true}, lo, hi, func(r *study.Row) {
			x.add(r)
			deals[r.Index-lo].add(r, x.plan)
		})
		if err != nil {
			return err
		}
	}
	for n, played := 1, true; played; n++ {
		played = false
		err := x.play(Variant{First: "alternate", OtherStarter: n}, lo, hi, func(r *study.Row) {
			if r.Turns > 0 {
				played = true
				deals[r.Index-lo].addStart(r, x.plan)
			}
		})
		if err != nil {
			return err
		}
	}
	for i := range deals {
		x.addDeal(lo+uint64(i), &deals[i])
	}
	return nil
}

func (x *explainer) play(v Variant, lo, hi uint64, take func(*study.Row)) error {
	return x.table.Play(v, lo, hi, func(r *study.Row) {
		take(r)
		if r.Turns > 0 {
			x.done++
			x.table.Progress(min(x.done, x.total-1), x.total)
		}
	})
}

func (x *explainer) add(r *study.Row) {
	*x.games.of(r)++
	*x.endings[r.Ending].of(r)++
	x.race.add(r)
	x.prizes.add(r, x.cards)
	x.walls.add(r, x.cards)
	x.factors.add(r)
	x.addUses(r)
}

func (x *explainer) figures() *results.Explanation {
	p := x.plan
	e := &results.Explanation{
		Rules: p.Rules, Seed: p.Seed, Policies: p.Policies, Deals: p.Games, Wins: uint64(x.games.wins), Losses: uint64(x.games.losses),
		WinRate: x.order.winRate(), Race: x.race.rounds(x.games), Order: x.order.figures(), Starters: x.openers(), Unused: x.unused(),
		Practice: (*results.Practice)(p.Practice),
	}
	for i, games := range x.endings {
		if total(games) > 0 {
			e.Endings = append(e.Endings, results.EndingShare{Ending: p.Endings[i], OfWins: per(games.wins, x.games.wins), OfLosses: per(games.losses, x.games.losses)})
		}
	}
	for s, side := range [...]*results.ExplainedSide{&e.A, &e.B} {
		seat := rules.Seat(s)
		*side = results.ExplainedSide{
			Deck: p.Decks[s].Name, FirstAttack: x.race.firstAttack(seat, x.games, len(e.Race)),
			Takers: shares(x.prizes.takers[s], x.games), Givers: shares(x.prizes.givers[s], x.games), Walls: x.wallsAgainst(seat),
		}
	}
	e.Factors = x.factors.strongest([2]int{e.A.FirstAttack.Median, e.B.FirstAttack.Median})
	return e
}

// byResult keeps a sum apart for A's wins, A's losses and the other games.
type byResult[T any] struct{ wins, losses, others T }

func (b *byResult[T]) of(r *study.Row) *T {
	switch r.Result {
	case rules.WinA:
		return &b.wins
	case rules.WinB:
		return &b.losses
	}
	return &b.others
}

func total(b byResult[float64]) float64 { return b.wins + b.losses + b.others }

// per divides, and makes 0 of nothing out of nothing.
func per(sum, count float64) float64 {
	if count == 0 {
		return 0
	}
	return sum / count
}

func won(r *study.Row) float64 {
	if r.Result == rules.WinA {
		return 1
	}
	return 0
}

// cardList is one deck's cards, with the copies of each together.
type cardList struct {
	bySlot []string
	names  []string
	slots  []uint64 // by card
}

func listOf(bySlot []string) cardList {
	l := cardList{bySlot: bySlot}
	for slot, name := range bySlot {
		if !slices.Contains(l.names, name) {
			l.names, l.slots = append(l.names, name), append(l.slots, 0)
		}
		l.slots[slices.Index(l.names, name)] |= 1 << slot
	}
	return l
}

// name is "" for game.None.
func (l cardList) name(s game.Slot) string {
	if s == game.None {
		return ""
	}
	return l.bySlot[s]
}
