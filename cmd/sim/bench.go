package main

import (
	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/internal/measure/speed"
	"github.com/tcgsim/tcgsim/internal/measure/workload"
)

func init() { commands = append(commands, benchCommand) }

func benchCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bench",
		Short: "Measure the speed of play, and print its signature",
		Long: "Time the " + workload.Deck + " mirror on one core, under the random and heuristic players.\n" +
			"The signature hashes fixed games of every bundled deck. It changes when play does, and no flag affects it.",
		Example: "  sim bench\n  sim bench --decks\n  sim bench --scaling --games 200000 --json",
		Args:    cobra.NoArgs,
	}
	o, f := speed.Options{Games: 20_000}, cmd.Flags()
	f.Var((*gameCount)(&o.Games), "games", "the games to time under random; heuristic plays a quarter as many")
	f.BoolVar(&o.Decks, "decks", false, "also time a decision with each bundled deck, relative to the benchmark deck")
	f.BoolVar(&o.Scaling, "scaling", false, "also time whole studies: with more workers, and with every game written to Parquet")
	asJSON := f.Bool("json", false, "print JSON")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		r, err := speed.Measure(cmd.Context(), o)
		if err != nil {
			return err
		}
		return printReport(cmd, r, *asJSON)
	}
	return cmd
}
