package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/input/sheet"
	"github.com/tcgsim/tcgsim/internal/measure/calibrate"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, calibrateCommand) }

func calibrateCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "calibrate RESULTS.csv FOLDER",
		Short: "Compare forecasts and simulated win rates with real ones",
		Long: "Play the pairs of a table of real results, and print how well the two agree.\n" +
			"The table has the columns deck,opponent,wins,losses (and perhaps ties) or deck,opponent,win_rate,matches,\n" +
			"or is pasted from Limitless or Trainer Hill.\n" +
			"FOLDER has a subfolder of lists, or one list, for each archetype: \"Rocket's Mewtwo\" is rockets-mewtwo.\n" +
			"Rates leave out ties.",
		Example: "  sim calibrate matchups.csv lists/\n  sim calibrate matchups.csv lists/ --shares shares.csv --top 16\n  sim calibrate new/matchups.csv new/decks --evidence old --html agreement.html",
		Args:    cobra.ExactArgs(2),
	}
	var flags measureFlags
	flags.add(cmd)
	o, f := calibrate.Options{Games: 1000}, cmd.Flags()
	f.Var((*gameCount)(&o.Games), "games", "the games of each pair, spread over its lists")
	f.IntVar(&o.MinMatches, "min-matches", 100, "play the pairs with at least this `number` of real matches")
	f.IntVar(&o.Lists, "lists", 4, "play up to this `number` of each archetype's lists: the first playable ones, by file name")
	player := f.String("policy", policy.Default, "the `player` of both decks")
	addPractice(f)
	shares := f.String("shares", "", "a CSV `file` of archetypes and their shares, for --top")
	top := f.Int("top", 0, "play only among this `number` of the archetypes with the largest shares")
	page := f.String("html", "", "also write a page, with the plot of forecast against real, to this `file`")
	var evidence string
	addEvidence(cmd, &evidence)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		err := requirePositive(cmd, "workers", "min-matches", "lists", "top")
		if err != nil {
			return err
		}
		if f.Changed("shares") != f.Changed("top") {
			return badInput(errors.New("--shares and --top go together, as in: --shares shares.csv --top 16"))
		}
		if o.Policy, err = policyOf(cmd, *player); err != nil {
			return badInput(err)
		}
		if f.Changed("shares") {
			rows, err := sheet.ReadShares(*shares, func(string) bool { return false })
			if err != nil {
				return badInput(err)
			}
			o.Among = calibrate.Largest(rows, *top)
		}
		if o.NoEvidence, err = evidenceIsNone(cmd, evidence); err != nil {
			return badInput(err)
		}
		if f.Changed("evidence") && !o.NoEvidence {
			if o.Evidence, err = metagame.LoadWith(loaderOf(cmd), evidence); err != nil {
				return badInput(fmt.Errorf("--evidence: %w", err))
			}
		}
		learned, err := loadPractice(cmd, practiceFlag)
		if err != nil {
			return err
		}
		o.Practice = (*sim.Practice)(learned)
		o.Folder, o.Cards = args[1], []deck.Option{withCards(cmd)}
		o.Seed, o.Workers, o.Progress = flags.seed, flags.workersFor(o.Policy), flags.progress()
		r, err := calibrate.Run(cmd.Context(), args[0], o)
		flags.bar.clear()
		if err != nil {
			return blame(err)
		}
		if f.Changed("html") {
			if err := r.SaveHTML(*page); err != nil {
				return errors.Join(printReport(cmd, r, flags.json), blame(err))
			}
		}
		return printReport(cmd, r, flags.json)
	}
	return cmd
}
