package pokemon

import (
	"errors"
	"flag"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"testing"
	"unsafe"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/pokemon/link"
	"github.com/tcgsim/tcgsim/internal/rng"
	"github.com/tcgsim/tcgsim/rules"
)

var matchups = flag.Int("matchups", 250, "how many random matchups each property is tried on")

// overRandomPlay plays games between random legal decks from the whole pool,
// and tries a property before each decision.
func overRandomPlay(t *testing.T, games uint64, property func(g *Game, choices []Choice, r *rng.Stream) error) {
	t.Helper()
	for seed := range uint64(*matchups) {
		r := rng.Stream(seed)
		m := pool().randomMatchup(&r)
		for index := range games {
			deal := rules.Deal{Seed: seed, Index: index, Opening: rules.Toss, NoDraw: index%2 == 0}
			var g Game
			if err := playRandomly(&g, m, deal, property); err != nil {
				var story []string
				g.Narrate(func(line string) { story = append(story, line) })
				_ = playRandomly(&g, m, deal, property) // the same fault, told
				t.Fatalf("matchup %d, game %d: %v\n%s", seed, index, err, strings.Join(story[max(0, len(story)-25):], "\n"))
			}
		}
	}
}

func playRandomly(g *Game, m *Matchup, deal rules.Deal, property func(*Game, []Choice, *rng.Stream) error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	r := rng.New(deal, rng.Player)
	var choices []Choice
	for g.Start(m, deal); !g.Over(); {
		choices = g.Choices(choices[:0])
		if err := property(g, choices, &r); err != nil {
			return err
		}
		c := choices[r.Below(len(choices))]
		// Uniform play ends most turns at once; a second try gets further into them.
		if c.Verb == EndTurn {
			c = choices[r.Below(len(choices))]
		}
		if err := g.Apply(c); err != nil {
			return err
		}
	}
	if g.outcome.Result == rules.Unfinished && g.outcome.Turns < maxTurns {
		return fmt.Errorf("stopped at a cap, in turn %d", g.number)
	}
	return nil
}

func TestEveryCardIsInExactlyOneZone(t *testing.T) {
	overRandomPlay(t, 8, func(g *Game, _ []Choice, _ *rng.Stream) error { return g.check() })
}

func TestEveryListedChoiceAppliesAndNoOther(t *testing.T) {
	overRandomPlay(t, 2, func(g *Game, choices []Choice, r *rng.Stream) error {
		if len(choices) < 2 {
			return fmt.Errorf("asked with the choices %v", choices)
		}
		for i, c := range choices {
			copied := *g
			copied.tape = nil
			if slices.Contains(choices[:i], c) || copied.Apply(c) != nil {
				return fmt.Errorf("%q is listed twice, or does not apply", g.Describe(c))
			}
			// A choice that differs in one field is legal only if it is listed.
			c.Verb = Verb(r.Below(int(Answer) + 2))
			switch r.Below(4) {
			case 0:
				c.Card = Card(r.Next())
			case 1:
				c.Target = Card(r.Next())
			case 2:
				c.Index = uint8(r.Below(70))
			}
			copied = *g
			if !slices.Contains(choices, c) && (copied.Apply(c) == nil || copied != *g) {
				return fmt.Errorf("the unlisted choice %+v changed the game", c)
			}
		}
		return nil
	})
}

func TestACopyPlaysOnIdentically(t *testing.T) {
	overRandomPlay(t, 1, func(g *Game, _ []Choice, r *rng.Stream) error {
		if r.Below(40) > 0 {
			return nil
		}
		// The first copy is narrated and runs ahead, so neither can affect the second.
		told, plain := *g, *g
		told.Narrate(func(string) {})
		told.tape = &link.Tape{} // and it takes no shortcuts
		plain.tape = nil
		for _, copied := range []*Game{&told, &plain} {
			for player := *r; !copied.Over(); {
				choices := copied.Choices(nil)
				if err := copied.Apply(choices[player.Below(len(choices))]); err != nil {
					return err
				}
			}
		}
		if told.state != plain.state {
			return fmt.Errorf("the copies ended as %+v and %+v", told.Outcome(), plain.Outcome())
		}
		return nil
	})
}

// sight is all that a view shows.
func sight(v View) string {
	g := v.g
	text := fmt.Sprint(v.Seat(), v.Purpose(), v.Turn(), v.Hand(), v.Stadium(), g.Choices(nil))
	for s := range rules.Seat(2) {
		text += fmt.Sprint(v.HandSize(s), v.DeckSize(s), v.PrizesLeft(s), v.Discard(s), v.Active(s), v.Bench(s))
	}
	for z := range link.Zones {
		if z < link.Them || g.frame.running {
			text += fmt.Sprint(g.zoneAsSeen(z))
		}
	}
	return text
}

// Dealing the hidden cards differently must change neither the view nor the
// guesses made from it, and must leave a game that can be played.
func TestNoViewLeaksAHiddenCard(t *testing.T) {
	redealt := 0
	overRandomPlay(t, 1, func(g *Game, _ []Choice, r *rng.Stream) error {
		var other, first, second Game
		g.View().Guess(&other, r.Next())
		if err := other.check(); err != nil {
			return fmt.Errorf("in a guess: %w", err)
		}
		if sight(g.View()) != sight(other.View()) {
			return fmt.Errorf("the views differ:\n%s\n%s", sight(g.View()), sight(other.View()))
		}
		seed := r.Next()
		g.View().Guess(&first, seed)
		other.View().Guess(&second, seed)
		if first != second {
			return fmt.Errorf("a guess depends on the hidden cards:\n%+v\n%+v", first.state, second.state)
		}
		if theirs := g.Decider().Other(); other.zone[link.Hand].Of(theirs) != g.zone[link.Hand].Of(theirs) {
			redealt++
		}
		for range 8 {
			if choices := other.Choices(nil); !other.Over() {
				if err := errors.Join(other.Apply(choices[r.Below(len(choices))]), other.check()); err != nil {
					return fmt.Errorf("playing on from a guess: %w", err)
				}
			}
		}
		return nil
	})
	if redealt < *matchups {
		t.Errorf("only %d guesses changed the opponent's hand", redealt)
	}
}

func TestAGameStaysSmall(t *testing.T) {
	if size := unsafe.Sizeof(Game{}); size > 42*64 {
		t.Errorf("a game takes %d bytes", size)
	}
}

func TestRandomGamesAllocateNothing(t *testing.T) {
	g, choices := new(Game), make([]Choice, 0, MaxChoices)
	for seed := range uint64(*matchups) {
		r := rng.Stream(seed)
		m := pool().randomMatchup(&r)
		allocations := testing.AllocsPerRun(2, func() {
			for g.Start(m, rules.Deal{Seed: r.Next(), Opening: rules.Toss}); !g.Over(); {
				choices = g.Choices(choices[:0])
				if err := g.Apply(choices[r.Below(len(choices))]); err != nil {
					t.Fatal(err)
				}
			}
		})
		if allocations > 0 {
			t.Errorf("matchup %d: %v allocations in a game", seed, allocations)
		}
	}
}

// Each shortcut must agree with the plain way that it stands for.
func TestShortcutsAgreeWithThePlainRules(t *testing.T) {
	settled := 0
	overRandomPlay(t, 2, func(g *Game, _ []Choice, r *rng.Stream) error {
		if g.q.form != turnQuestion {
			return nil
		}
		plain := *g
		plain.tape = &link.Tape{}
		for c := range g.p.FirstCopies(link.Side(g.current)).All() {
			d, sc := g.def(c), scopeOf(c)
			if d.PlayGate.Open {
				settled++
			}
			usable := d.Use != nil && (d.Use.N != effect.UsedInPlay || g.live.Has(c))
			if g.canStart(&d.PlayGate, d.Play, sc) != plain.wouldChange(d.Play, sc) ||
				usable && g.canStart(&d.UseGate, d.Use.Body, sc) != plain.wouldChange(d.Use.Body, sc) {
				return fmt.Errorf("the gate of %s is wrong", d.Name)
			}
		}
		plain.listMoves(g.current)
		plain.menu.easy = 0
		if g.step == stepMain && !slices.Equal(plain.Choices(nil), g.Choices(nil)) {
			return fmt.Errorf("the moves are %v, not %v", g.Choices(nil), plain.Choices(nil))
		}
		plain.resolveLocks()
		if plain.locks.muted.And(g.live) != g.locks.muted.And(g.live) {
			return fmt.Errorf("%s are muted, not %s", g.names(g.locks.muted), g.names(plain.locks.muted))
		}
		some := link.OfSlots(rules.A, r.Next()).Or(link.OfSlots(rules.B, r.Next())).And(link.Every)
		for c := range some.All() {
			if lowest := some.And(g.def(c).Copies).Of(c.Seat()).First() == c; g.p.FirstCopies(some).Has(c) != lowest {
				return fmt.Errorf("FirstCopies is wrong about slot %d", c)
			}
		}
		return nil
	})
	if settled == 0 {
		t.Error("no card has a gate")
	}
}
