package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, explainMatchupCommand) }

func explainMatchupCommand() *cobra.Command {
	var (
		flags studyFlags
		page  string
	)
	cmd := &cobra.Command{
		Use:   "explain A B",
		Short: "Say why a Pokémon matchup is won and lost",
		Long: "Play deck A against deck B, and say from A's side why the games are won and lost: the Prize race, which\n" +
			"Pokémon take and give up the Prizes, what stops an attacker and which card answers it, what in the deal\n" +
			"decides games, whether to go first, which Pokémon to start with, and which cards go unused.",
		Example:           "  sim explain dragapult crustle\n  sim explain mine.txt dragapult --games 10000 --html why.html",
		Args:              cobra.ExactArgs(2),
		ValidArgsFunction: completeDecks,
		RunE:              func(cmd *cobra.Command, args []string) error { return runExplain(cmd, args, &flags, page) },
	}
	f := cmd.Flags()
	flags.addPlayers(f)
	addTimeoutFlag(cmd)
	f.Var((*gameCount)(&flags.Games), "games", "the deals to play, each going first and going second (default 2000)")
	f.IntVar(&flags.Workers, "workers", 0, "the `number` of games played at once (default: one for each core)")
	f.StringVar(&page, "html", "", "also write one offline web page, with charts, to this `file`")
	f.BoolVar(&flags.json, "json", false, "print JSON")
	return cmd
}

func runExplain(cmd *cobra.Command, args []string, flags *studyFlags, page string) error {
	o, err := flags.options(cmd)
	if err != nil {
		return badInput(err)
	}
	decks, err := loadDecks(cmd, args)
	if err != nil {
		return err
	}
	var bar progress
	o.Progress = bar.onTerminal()
	e, err := sim.Explain(cmd.Context(), decks[0], decks[1], o)
	bar.clear()
	if err != nil {
		return blame(err)
	}
	if flags.json {
		err = writeIndented(cmd.OutOrStdout(), e)
	} else {
		err = report.ExplanationText(cmd.OutOrStdout(), e)
	}
	if page == "" {
		return err
	}
	// After the printing, so that a page that cannot be saved loses no games.
	if saveErr := report.SaveExplanation(page, e); saveErr != nil {
		return errors.Join(err, blame(saveErr))
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "The page is %s.\n", page)
	return err
}
