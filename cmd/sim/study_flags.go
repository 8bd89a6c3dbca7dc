package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/internal/study/shardenv"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

// studyFlags are the flags that every study has.
type studyFlags struct {
	sim.Options
	policy   string
	policies [2]string
	clock    results.Clock
	points   float64
	spread   float64 // of paces, in percent
	concede  float64 // in percent
	shard    string
	evidence string
	json     bool
}

// decidesPlay annotates the flags that decide how a game goes.
const decidesPlay = "decides-play"

// addPlay adds the flags that a replay needs too.
func (s *studyFlags) addPlay(cmd *cobra.Command) {
	f := pflag.NewFlagSet("play", pflag.ContinueOnError)
	s.addPlayers(f)
	f.StringVar(&s.First, "first", "alternate", "`who` starts: "+strings.Join(study.Openings(), ", "))
	f.IntVar(&s.BestOf, "best-of", 1, "the `games` of a match, 1 or 3; the loser of one chooses who starts the next")
	f.StringVar(&s.clock.Procedure, "clock", "", "play against a round clock that ends by this `procedure`; Pokémon has swiss and elimination, Yu-Gi-Oh! extra-turns, end-of-phase and double-loss")
	f.Float64Var(&s.clock.Minutes, "round-minutes", 0, "the length of a round in `minutes` (default: the procedure's usual one)")
	f.Float64Var(&s.clock.SetupSeconds, "setup-seconds", match.SetupSeconds, "the `seconds` on the clock to set up a game")
	f.Float64Var(&s.clock.TurnSeconds, "turn-seconds", match.TurnSeconds, "the `seconds` on the clock for a turn, beside its decisions")
	f.Float64Var(&s.clock.DecisionSeconds, "decision-seconds", match.DecisionSeconds, "the `seconds` on the clock for a decision")
	f.Float64Var(&s.spread, "pace-spread", 100*match.PaceSpread, "how much the players' paces differ: a standard deviation, in `percent`")
	f.Float64Var(&s.concede, "concede-below", 100*match.ConcedeBelow, "concede a Pokémon game to save time when its chance is under this `percent`; 0 never does")
	f.VisitAll(func(flag *pflag.Flag) { flag.Annotations = map[string][]string{decidesPlay: nil} })
	cmd.Flags().AddFlagSet(f)
	addTimeoutFlag(cmd)
}

// addPlayers adds those of them that apply to any single game.
func (s *studyFlags) addPlayers(f *pflag.FlagSet) {
	f.Uint64Var(&s.Seed, "seed", 1, "the `number` that chooses the deals")
	f.StringVar(&s.policy, "policy", policy.Default, "the `player` of both decks, such as heuristic, random, search:200 or exec:COMMAND")
	f.StringVar(&s.policies[0], "policy-a", "", "the `player` of the first deck, or of yours against a field")
	f.StringVar(&s.policies[1], "policy-b", "", "the `player` of the second deck, or of the field")
	f.StringVar(&s.Rules, "rules", "", "the rule `set` (default: the one that suits the decks)")
	addPractice(f)
}

// playArguments writes out the flags of addPlay that were given, each after a space.
func playArguments(cmd *cobra.Command) string {
	var given strings.Builder
	cmd.Flags().Visit(func(flag *pflag.Flag) {
		if _, ok := flag.Annotations[decidesPlay]; ok {
			fmt.Fprintf(&given, " --%s %s", flag.Name, report.Quote(flag.Value.String()))
		}
	})
	return given.String()
}

// addSize adds the flags that an event has too, though it is not stored.
func (s *studyFlags) addSize(cmd *cobra.Command, games string) {
	f := cmd.Flags()
	f.Var((*gameCount)(&s.Games), "games", games+"; 1e6 and 1_000_000 work")
	addEvidence(cmd, &s.evidence)
	f.BoolVar(&s.NoForecast, "no-forecast", false, "give the simulated win rates alone")
	f.IntVar(&s.Workers, "workers", 0, "the `number` of games played at once (default: one for each core)")
	f.BoolVar(&s.json, "json", false, "print JSON")
}

func (s *studyFlags) addStudy(cmd *cobra.Command, games string) {
	s.addSize(cmd, games)
	f := cmd.Flags()
	f.Float64Var(&s.points, "precision", 0, "play until the interval is within this many `points` either way, or --games run out")
	f.BoolVar(&s.PerCard, "per-card", false, "also record how often each card is drawn, played and Prized")
	f.BoolVar(&s.PerTurn, "per-turn", false, "also store a row for each turn in --out, and each game's opening hands and Prizes")
	f.StringVar(&s.shard, "shard", "", "play only part `I/N`, with I from 0; auto or auto/N reads it from Slurm or Kubernetes")
	f.StringVar(&s.Out, "out", "", "store the results in this new `directory`")
	f.StringVar(&s.OutFormat, "out-format", "parquet", "the `format` of the stored files: parquet or arrow")
	f.BoolVar(&s.Resume, "resume", false, "go on from what --out already holds of this study")
}

// options checks what the library cannot see: there, 0 asks for a default.
func (s *studyFlags) options(cmd *cobra.Command) (sim.Options, error) {
	o, given := s.Options, cmd.Flags().Changed
	o.Precision = s.points / 100
	for name, zero := range map[string]bool{
		"precision": s.points == 0, "workers": o.Workers == 0, "best-of": o.BestOf == 0, "round-minutes": s.clock.Minutes == 0,
	} {
		if zero && given(name) {
			return o, fmt.Errorf("--%s must be above 0", name)
		}
	}
	if given("out") && o.Out == "" {
		return o, errors.New("--out is empty: give a directory")
	}
	var err error
	for seat, name := range s.policies {
		if o.Policies[seat], err = policyOf(cmd, cmp.Or(name, s.policy)); err != nil {
			return o, err
		}
	}
	if given("clock") {
		o.Clock = &s.clock
		s.clock.PaceSpread, s.clock.ConcedeBelow = s.spread/100, s.concede/100
		if s.clock.SetupSeconds == 0 && s.clock.TurnSeconds == 0 && s.clock.DecisionSeconds == 0 {
			return o, errors.New("with every pace at 0 seconds the clock would never run")
		}
	} else {
		for _, name := range []string{"round-minutes", "setup-seconds", "turn-seconds", "decision-seconds", "pace-spread", "concede-below"} {
			if given(name) {
				return o, fmt.Errorf("--%s needs a round clock: add one, such as --clock swiss", name)
			}
		}
	}
	if o.Evidence, o.NoEvidence, err = loadEvidence(cmd, s.evidence); err != nil {
		return o, err
	}
	if given("shard") {
		shard, err := shardenv.Parse(s.shard, os.Getenv)
		if err != nil {
			return o, fmt.Errorf("--shard %s: %w", s.shard, err)
		}
		o.Shard, o.Shards = shard.Index, shard.Count
	}
	learned, err := studyPractice(cmd, o)
	o.Practice = (*sim.Practice)(learned)
	return o, err
}

// gameCount is a flag for a number of games.
type gameCount uint64

var countForm = regexp.MustCompile(`^(\d+(_\d+)*|\d{1,3}(,\d{3})+|\d+(\.\d+)?[eE]\+?\d+)$`)

func (c *gameCount) Set(text string) error {
	n, err := strconv.ParseFloat(strings.NewReplacer("_", "", ",", "").Replace(text), 64)
	if err != nil || !countForm.MatchString(text) || n < 1 || n > study.MaxGames || n != math.Trunc(n) {
		return errors.New("give a whole number from 1 to 1e12, such as 5000, 1e6 or 1_000_000")
	}
	*c = gameCount(n)
	return nil
}

func (c *gameCount) String() string { return strconv.FormatUint(uint64(*c), 10) }
func (*gameCount) Type() string     { return "number" }
