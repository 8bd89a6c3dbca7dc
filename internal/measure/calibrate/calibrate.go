// Package calibrate measures how well simulated win rates, and forecasts, agree with real ones.
package calibrate

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/input/sheet"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/forecast"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

// Options are the settings of a calibration.
type Options struct {
	// Folder has a subfolder of lists, or one list, for each archetype.
	Folder string
	// Cards is how lists are read.
	Cards []deck.Option
	// MinMatches is the fewest real matches of a pair that is played.
	MinMatches int
	// Lists is the most lists of an archetype that are played.
	Lists int
	// Among, unless nil, names the only archetypes to play.
	Among []string
	// Games is for each pair.
	Games, Seed uint64
	Policy      policy.Policy
	// Practice, if set, bears on the simulated rates. The forecasts do without it, as a study's do.
	Practice *sim.Practice
	// Evidence is what the forecasts lean on; nil is the bundled current format,
	// unless that is the table itself. NoEvidence has them lean on nothing.
	Evidence   *metagame.Metagame
	NoEvidence bool
	// Workers is how many games are played at once; 0 is one for each core.
	Workers int
	// Progress, if set, is told the games played so far, by one goroutine at a time.
	Progress func(sim.Progress)
}

// Pair is two archetypes' real and simulated rates. Both are Deck's share of
// the games that somebody won.
type Pair struct {
	Deck      string  `json:"deck"`
	Opponent  string  `json:"opponent"`
	Matches   float64 `json:"matches"`
	Real      float64 `json:"real"`
	Simulated float64 `json:"simulated"`
	// Error is Simulated less Real.
	Error float64 `json:"error"`
	// Forecast is nil where the lists or the player have none.
	Forecast *results.Estimate `json:"forecast,omitempty"`

	realDecided float64
	played
}

// played counts simulated games.
type played struct{ games, wins, losses, unfinished, deckOuts, turns uint64 }

func (p *played) add(q played) {
	*p = played{p.games + q.games, p.wins + q.wins, p.losses + q.losses, p.unfinished + q.unfinished, p.deckOuts + q.deckOuts, p.turns + q.turns}
}

func countsOf(m results.Matchup) played {
	p := played{games: m.Games, wins: m.A.Wins, losses: m.B.Wins, unfinished: m.Unfinished, deckOuts: m.Endings["deck_out"]}
	for turns, games := range m.Turns {
		p.turns += uint64(turns) * games
	}
	return p
}

// Largest names the n archetypes with the largest shares.
func Largest(shares []sheet.Share, n int) []string {
	shares = slices.DeleteFunc(slices.Clone(shares), sheet.Share.Rest)
	slices.SortStableFunc(shares, func(a, b sheet.Share) int { return cmp.Compare(b.Share, a.Share) })
	names := []string{}
	for _, s := range shares[:min(n, len(shares))] {
		names = append(names, s.Name)
	}
	return names
}

// Run plays each pair of a file of results that has enough real matches, and compares.
func Run(ctx context.Context, file string, o Options) (*Report, error) {
	text, err := sheet.ReadText(file)
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	records, err := sheet.ParseResults(file, text)
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	shelf, err := metagame.OpenShelf(o.Folder, o.Lists, o.Cards...)
	if err != nil {
		return nil, study.Invalid("%w", err)
	}
	wanted, err := choose(records, shelf, o)
	if err != nil {
		return nil, err
	}
	leftOut := slices.Clone(shelf.LeftOut)
	whole := metagame.Assemble(nil, records, shelf.Find)
	whole.DateBy(text)
	forecasting, err := prepareForecasts(whole, wanted, shelf, o)
	if err != nil {
		return nil, err
	}

	var pairs []Pair
	for _, r := range wanted {
		pairs = append(pairs, Pair{Deck: shelf.Find(r.Deck).Name, Opponent: shelf.Find(r.Opponent).Name, Matches: r.Matches, Real: r.Rate(), realDecided: r.Wins + r.Losses})
	}
	if err := play(ctx, pairs, shelf, o); err != nil {
		return nil, err
	}
	var forecasts *Forecasts
	why := forecasting.beyond(o.Policy)
	if why == "" {
		if forecasts, err = forecasting.judge(ctx, pairs, o); err != nil {
			return nil, err
		}
	}
	r := compare(pairs)
	r.Policy, r.Seed, r.MinMatches, r.LeftOut, r.Forecast = o.Policy.Name(), o.Seed, o.MinMatches, leftOut, forecasts
	r.Practice = (*results.Practice)((*practice.Practice)(o.Practice).Record())
	if why != "" {
		r.NoForecast = forecast.Lacking(why)
	}
	for i := range r.Archetypes {
		r.Archetypes[i].Lists = shelf.Find(r.Archetypes[i].Deck).Files
	}
	return r, nil
}

// choose returns the results whose pairs are to be played.
func choose(records []sheet.Result, shelf *metagame.Shelf, o Options) ([]sheet.Result, error) {
	among := func(name string) bool {
		return o.Among == nil || slices.ContainsFunc(o.Among, func(s string) bool { return sheet.Slug(s) == sheet.Slug(name) })
	}
	var wanted []sheet.Result
	enough := 0
	for _, r := range records {
		if r.Matches < float64(o.MinMatches) || r.Wins+r.Losses == 0 || !among(r.Deck) || !among(r.Opponent) {
			continue
		}
		enough++
		if a, b := shelf.Find(r.Deck), shelf.Find(r.Opponent); a.Lists != nil && b.Lists != nil && a != b {
			wanted = append(wanted, r)
		}
	}
	switch {
	case enough == 0:
		return nil, study.Invalid("no pair of the archetypes has at least %d real matches: lower --min-matches", o.MinMatches)
	case wanted == nil:
		return nil, study.Invalid("no pair has playable lists in %s:%s", o.Folder, metagame.Omissions(shelf.LeftOut))
	}
	return wanted, nil
}

// portion returns the games of the i-th of n pairings of lists. They are handed
// out two at a time, so that each list starts as often as the other.
func portion(games uint64, i, n int) uint64 {
	upTo := func(i int) uint64 { return min(games, 2*((games+1)/2*uint64(i)/uint64(n))) }
	return upTo(i+1) - upTo(i)
}

// play has every list of each pair meet every list of the other archetype.
func play(ctx context.Context, pairs []Pair, shelf *metagame.Shelf, o Options) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(cmp.Or(o.Workers, runtime.GOMAXPROCS(0)))
	var counting sync.Mutex
	progress := sim.Progress{Total: o.Games * uint64(len(pairs))}
	for p := range pairs {
		pair := &pairs[p]
		mine, theirs := shelf.Find(pair.Deck), shelf.Find(pair.Opponent)
		n := len(mine.Lists) * len(theirs.Lists)
		for i := range n {
			a, b, games := i/len(theirs.Lists), i%len(theirs.Lists), portion(o.Games, i, n)
			if games == 0 {
				continue
			}
			group.Go(func() error {
				if err := ctx.Err(); err != nil {
					return err
				}
				// Two archetypes' lists can be alike, and should not repeat each other's deals.
				seed := o.Seed + uint64(i)<<32
				s, err := sim.Run(ctx, mine.Lists[a], theirs.Lists[b], sim.Options{Games: games, Seed: seed, Policies: [2]policy.Policy{o.Policy, o.Policy}, Practice: o.Practice, Workers: 1, NoForecast: true})
				if err != nil {
					return fmt.Errorf("%s against %s, with seed %d: %w", mine.Files[a], theirs.Files[b], seed, err)
				}
				counting.Lock()
				defer counting.Unlock()
				pair.add(countsOf(s.Matchups[0]))
				if progress.Done += games; o.Progress != nil {
					o.Progress(progress)
				}
				return nil
			})
		}
	}
	return group.Wait()
}
