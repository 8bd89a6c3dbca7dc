// Package pilots measures what a Pokémon deck gains against a field when it gets another
// pilot: a stronger one, for its headroom, or one who has practised. Both pilots get the same deals.
package pilots

import (
	"cmp"
	"context"
	"fmt"
	"hash/fnv"
	"math"
	"runtime"
	"runtime/debug"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/dispatch"
	"github.com/tcgsim/tcgsim/internal/game"
	"github.com/tcgsim/tcgsim/internal/game/agent"
	"github.com/tcgsim/tcgsim/internal/game/pairing"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/sim"
)

// Options are the settings that the measurements share.
type Options struct {
	// Deals is for each deck. Its opponents get them by share.
	Deals, Seed uint64
	// Workers is how many games are played at once; 0 is one for each core.
	Workers int
	// Progress, if set, is told the deals played so far, by one goroutine at a time.
	Progress func(sim.Progress)
}

const (
	maxDeals   = 1_000_000
	maxWorkers = 4096
	// boutDeals is enough to hide the cost of seating the players.
	boutDeals = 200
)

// Check reports whether the options are in range.
func (o Options) Check() error {
	switch {
	case o.Deals < 2 || o.Deals > maxDeals:
		return study.Invalid("each deck needs from 2 to %d deals, not %d", maxDeals, o.Deals)
	case o.Workers < 0 || o.Workers > maxWorkers:
		return study.Invalid("%d workers: there must be from 1 to %d", o.Workers, maxWorkers)
	}
	return nil
}

// bout is some consecutive deals of a deck against one opponent.
type bout struct {
	game   pairing.Game
	spec   pairing.Spec
	seed   uint64
	lo, hi uint64
}

// seat returns a dealer for the deck's pilot and the opponent's.
func (b *bout) seat(mine, theirs policy.Policy) (game.Dealer, error) {
	spec := b.spec
	spec.Policies = [2]pairing.Policy{mine, theirs}
	table, err := b.game.Compile(spec)
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	return table.NewDealer(), nil
}

// deal returns one of the deck's deals. Another round gives other cards, and the same player starts.
func (b *bout) deal(index, round uint64) rules.Deal {
	return rules.Deal{Seed: b.seed, Index: round*maxDeals + index, Opening: study.Opening("alternate", index)}
}

// scoreOf is seat A's. A drawn or unfinished game is half a win.
func scoreOf(o rules.Outcome) float64 {
	switch o.Result {
	case rules.WinA:
		return 1
	case rules.WinB:
		return 0
	}
	return 0.5
}

// rematch returns, by deck and deal, what is made of each deal. prepare seats the players of a bout.
// A deck's deals depend on its cards, the field and the seed, and not on the other decks or the workers.
func rematch[T any](ctx context.Context, decks []*deck.Deck, field []sim.Opponent, o Options, prepare func(*bout) (func(index uint64) T, error)) ([][]T, error) {
	bouts, err := boutsOf(decks, field, o)
	if err != nil {
		return nil, err
	}
	played, progress := make([][]T, len(decks)), sim.Progress{Total: uint64(len(decks)) * o.Deals}
	var counting sync.Mutex
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)))
	for d := range decks {
		played[d] = make([]T, o.Deals)
		for _, b := range bouts[d] {
			group.Go(func() error {
				err := playBout(groupCtx, b, prepare, played[d])
				counting.Lock()
				defer counting.Unlock()
				if progress.Done += b.hi - b.lo; err == nil && o.Progress != nil {
					o.Progress(progress)
				}
				return err
			})
		}
	}
	return played, group.Wait()
}

func playBout[T any](ctx context.Context, b *bout, prepare func(*bout) (func(index uint64) T, error), into []T) (err error) {
	if err := ctx.Err(); err != nil {
		return err
	}
	index := b.lo
	defer func() {
		where := fmt.Sprintf("deal %d of %q against %q", index, b.spec.Decks[rules.A].Name(), b.spec.Decks[rules.B].Name())
		switch cause := recover().(type) {
		case nil:
		case *agent.Fault:
			err = fmt.Errorf("%s cannot go on: %w", where, cause)
		default:
			err = fmt.Errorf("%s crashed: %v\n%s", where, cause, debug.Stack())
		}
	}()
	play, err := prepare(b)
	if err != nil {
		return err
	}
	for ; index < b.hi && ctx.Err() == nil; index++ {
		into[index] = play(index)
	}
	return ctx.Err()
}

// boutsOf returns each deck's bouts.
func boutsOf(decks []*deck.Deck, field []sim.Opponent, o Options) ([][]*bout, error) {
	all, total := slices.Clone(decks), 0.0
	for _, opponent := range field {
		all, total = append(all, opponent.Deck), total+opponent.Share
	}
	if len(decks) == 0 || !(total > 0) {
		return nil, study.Invalid("there must be a deck, and a field with a share above 0")
	}
	tcg, err := dispatch.GameOf(all...)
	if err := cmp.Or(o.Check(), err); err != nil {
		return nil, study.Invalid("%w", err)
	}
	bouts, ruleSet := make([][]*bout, len(decks)), tcg.DefaultRules(all)
	for d, mine := range decks {
		lo, shares, seed := uint64(0), 0.0, o.Seed^keyOf(mine)
		for _, opponent := range field {
			shares += opponent.Share
			spec := pairing.Spec{Decks: [2]*deck.Deck{mine, opponent.Deck}, Rules: ruleSet}
			for end := uint64(math.Round(shares / total * float64(o.Deals))); lo < end; lo = min(lo+boutDeals, end) {
				bouts[d] = append(bouts[d], &bout{tcg, spec, seed, lo, min(lo+boutDeals, end)})
			}
		}
	}
	return bouts, nil
}

// keyOf gives each list deals of its own, so that the decks' errors are independent.
func keyOf(d *deck.Deck) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, d)
	return hash.Sum64()
}
