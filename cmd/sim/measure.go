package main

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/sim"
)

// measureFlags are the flags of the commands that measure the players.
type measureFlags struct {
	seed    uint64
	workers int
	json    bool
	bar     progress
}

func (m *measureFlags) add(cmd *cobra.Command) {
	m.addBasic(cmd)
	addTimeoutFlag(cmd)
}

// addBasic is add for a command that has only built-in players.
func (m *measureFlags) addBasic(cmd *cobra.Command) {
	f := cmd.Flags()
	f.Uint64Var(&m.seed, "seed", 1, "the `number` that chooses the deals")
	f.IntVar(&m.workers, "workers", 0, "the `number` of games played at once (default: one for each core)")
	f.BoolVar(&m.json, "json", false, "print JSON")
}

// progress returns nil unless there is a terminal to show a bar on.
func (m *measureFlags) progress() func(sim.Progress) { return m.bar.onTerminal() }

// requirePositive refuses a value under 1 for any of these whole-number flags.
func requirePositive(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if n, err := cmd.Flags().GetInt(name); err != nil || n < 1 && cmd.Flags().Changed(name) {
			return badInput(fmt.Errorf("--%s must be above 0", name))
		}
	}
	return nil
}

// printReport prints a measurement as text or as JSON.
func printReport(cmd *cobra.Command, r interface{ Print(io.Writer) error }, asJSON bool) error {
	if asJSON {
		return writeIndented(cmd.OutOrStdout(), r)
	}
	return r.Print(cmd.OutOrStdout())
}
