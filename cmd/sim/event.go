package main

import (
	"errors"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/internal/match"
	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, eventCommand) }

func eventCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "event DECK... --rounds N --points P",
		Short: "Rank your lists by their chance of a record at a tournament",
		Long: "Give each list's chance of at least P match points in N Swiss rounds, and a sheet of its matchups. The field\n" +
			"plays itself too, so that winners meet winners. Matches are the best of three under the Swiss clock;\n" +
			"--clock none plays without one. A folder stands for the lists in it.",
		Example: "  sim event mine.txt other.txt --rounds 9 --points 19\n" +
			"  sim event lists/ --rounds 5 --points 12 --players 24 --best-of 1 --field locals.csv --tie-rate 10%",
		Args:              cobra.MinimumNArgs(1),
		ValidArgsFunction: completeDecks,
	}
	var (
		flags   studyFlags
		swiss   sim.Swiss
		tieRate fraction
	)
	flags.addPlay(cmd)
	flags.addSize(cmd, "each list's matches against each opponent (default: 12000 shared among them)")
	source, f := addField(cmd), cmd.Flags()
	f.IntVar(&swiss.Rounds, "rounds", 0, "the `number` of Swiss rounds")
	f.IntVar(&swiss.Points, "points", 0, "the match `points` to reach, at 3 for a win and 1 for a tie")
	f.IntVar(&swiss.Players, "players", 1000, "the `number` of players")
	f.Var(&tieRate, "tie-rate", "the `share` of your matches that are tied, as 0.15 or 15% (default: what the clock gives)")
	flags.BestOf, f.Lookup("best-of").DefValue = 3, "3"
	f.Lookup("policy-a").Hidden, f.Lookup("policy-b").Hidden = true, true // the field plays in both seats

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if !f.Changed("rounds") || !f.Changed("points") {
			return badInput(errors.New("event needs the record to reach, as in: --rounds 9 --points 19"))
		}
		if f.Changed("tie-rate") {
			swiss.TieRate = (*float64)(&tieRate)
		}
		mine, err := loadDecksAndFolders(cmd, args)
		if err := errors.Join(err, requirePositive(cmd, "players")); err != nil {
			return err
		}
		clock := f.Lookup("clock")
		if !clock.Changed {
			flags.clock.Procedure = match.SwissProcedure(mine[0].Game())
		}
		clock.Changed = flags.clock.Procedure != "none"
		o, err := flags.options(cmd)
		if err != nil {
			return badInput(err)
		}
		field, err := loadField(cmd, *source, mine[0].Game(), &o)
		if err != nil {
			return err
		}
		var bar progress
		o.Progress = bar.onTerminal()
		e, err := sim.Event(cmd.Context(), mine, field, swiss, o)
		bar.clear()
		switch {
		case e != nil && flags.json:
			err = errors.Join(err, writeIndented(cmd.OutOrStdout(), e))
		case e != nil:
			err = errors.Join(err, report.EventText(cmd.OutOrStdout(), e, report.Options{Color: inColor()}))
		}
		return blame(err)
	}
	return cmd
}

// fraction is a flag for a share, written as 0.15 or as 15%.
type fraction float64

func (f *fraction) Set(text string) error {
	number, isPercent := strings.CutSuffix(text, "%")
	share, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if isPercent {
		share /= 100
	}
	if err != nil || !(share >= 0 && share <= 1) {
		return errors.New("give a share from 0 to 1 such as 0.15, or a percentage with its sign, such as 15%")
	}
	*f = fraction(share)
	return nil
}

func (f *fraction) String() string { return strconv.FormatFloat(float64(*f), 'g', -1, 64) }
func (*fraction) Type() string     { return "share" }
