package sim

import (
	"cmp"
	"errors"
	"runtime"
	"slices"
	"strings"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
)

// Options are the settings of a study. The zero value is ready to use.
type Options struct {
	// Games is the games of each pairing, or its matches under BestOf or Clock.
	// Left at 0, it is 10,000 for a run and 1,000 for other studies. Under
	// Precision it is the most to play, and 0 sets no limit.
	Games uint64
	// Precision, if above 0, plays until the main figure's interval is at most
	// this far either way. It is a fraction: 0.005 is half a point. The opponents
	// of a field then get games by their share, unless Games leaves too little room.
	Precision float64
	// Seed chooses the deals. The sim command's default is 1.
	Seed uint64
	// Policies is by seat. Against a field, the deck being studied is in seat A.
	Policies [2]policy.Policy
	// Practice, if set, is what the heuristic and search have learned, in both seats and for
	// every list. A stored study keeps a copy, which [LoadPractice] finds by its directory.
	Practice *Practice
	// Rules names the rule set; "" is the one that suits the decks.
	Rules string
	// First says who starts: "alternate" (the default), "a", "b", or "flip" for
	// the choice of whoever wins a coin toss.
	First string
	// BestOf is 1 (the default) or 3.
	BestOf int
	// Clock, if set, plays each match against a round clock.
	Clock *results.Clock
	// PerCard also records what became of each card.
	PerCard bool
	// PerTurn also stores a row for each turn, and what became of each card. It needs Out, and is for Pokémon.
	PerTurn bool

	// Evidence is the real results that forecasts may lean on; nil is the bundled
	// current format's. NoEvidence has them lean on none.
	Evidence   *Metagame
	NoEvidence bool
	// FieldFrom is the metagame whose [Metagame.Field] the study is against, if any.
	// The results then name and date it, and its lists count as tournament lists.
	FieldFrom *Metagame
	// NoForecast gives the simulated rates alone, and saves the games that forecasts need.
	NoForecast bool

	// Workers is how many games are played at once; 0 is one for each core, or as many as a policy wants in flight.
	Workers int
	// Shard, of Shards, is the part of the study to play, counted from 0. See [Merge].
	Shard, Shards int
	// Out, if set, is a new or empty directory in which to store the results.
	Out string
	// OutFormat is "parquet" (the default) or "arrow".
	OutFormat string
	// Resume lets Out hold part of the same study, and goes on from there.
	Resume bool
	// Progress, if set, is called on the study's own goroutine as it begins, as it
	// ends, and up to ten times a second between. Play waits for it to return.
	Progress func(Progress)
	// Warn, if set, is told of a risk that is no reason to stop, such as that Out cannot be locked.
	Warn func(warning string)
}

// Progress is how far a study has come.
type Progress struct {
	// Done and Total count games, or matches. Total is the most that there can
	// be, and falls as a study finds that it needs fewer.
	Done, Total uint64

	tally *study.Tally
}

// Summary works out the figures so far. Call it only before the callback
// returns, and sparingly in a large matrix, whose ranking takes seconds.
func (p Progress) Summary() (*results.Summary, error) {
	if p.tally == nil {
		return nil, errors.New("this study has no figures until it ends")
	}
	return results.Summarize(p.tally)
}

const (
	runGames     = 10_000
	studyGames   = 1_000
	maxWorkers   = 4096
	minPrecision = 1e-5
)

// resolve checks the options and fills in their defaults.
func (o Options) resolve(kind study.Kind) (Options, error) {
	o.First = cmp.Or(o.First, "alternate")
	o.OutFormat = cmp.Or(o.OutFormat, string(columnar.Parquet))
	o.Workers = cmp.Or(o.Workers, max(runtime.GOMAXPROCS(0), o.Policies[0].InFlight(), o.Policies[1].InFlight()))
	o.Shards = cmp.Or(o.Shards, 1)
	switch {
	case o.Games > study.MaxGames:
		return o, study.Invalid("%d games is too many: the most is %d", o.Games, study.MaxGames)
	case o.Precision != 0 && !(o.Precision >= minPrecision && o.Precision <= 0.5):
		return o, study.Invalid("a precision of %.6g points: it must be from %g to 50", 100*o.Precision, 100*minPrecision)
	case !slices.Contains(study.Openings(), o.First):
		return o, study.Invalid("%q does not say who goes first: use one of %s", o.First, strings.Join(study.Openings(), ", "))
	case o.Workers < 1 || o.Workers > maxWorkers:
		return o, study.Invalid("%d workers: there must be from 1 to %d", o.Workers, maxWorkers)
	case o.PerTurn && o.Out == "":
		return o, study.Invalid("a row for each turn needs a directory to go in: add --out DIR")
	case o.Resume && o.Out == "":
		return o, study.Invalid("there is nothing to resume without a directory of results: add --out DIR")
	}
	if err := cmp.Or(o.shard().Check(), columnar.Format(o.OutFormat).Check()); err != nil {
		return o, study.Invalid("%w", err)
	}
	switch {
	case o.Games > 0:
	case o.Precision > 0:
		o.Games = study.GamesFor(kind, o.Precision)
	case kind == study.Run:
		o.Games = runGames
	default:
		o.Games = studyGames
	}
	return o, nil
}

func (o Options) shard() study.Shard { return study.Shard{Index: o.Shard, Count: o.Shards} }
