// Command sim simulates trading card game matches.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/internal/study/store"
)

// The exit statuses.
const (
	exitDone        = 0
	exitFailed      = 1
	exitBadInput    = 2
	exitInterrupted = 130
)

// commands holds each command's constructor; its own file adds it.
var commands []func() *cobra.Command

// inputError marks an error as a fault of what the user gave.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

// badInput makes err, if there is one, exit with exitBadInput.
func badInput(err error) error {
	if err == nil {
		return nil
	}
	return inputError{err}
}

// explainArguments has a wrong number of arguments say which ones the command takes.
func explainArguments(parent *cobra.Command) {
	for _, cmd := range parent.Commands() {
		explainArguments(cmd)
		if check := cmd.Args; check != nil {
			cmd.Args = func(cmd *cobra.Command, args []string) error {
				if check(cmd, args) == nil {
					return nil
				}
				return fmt.Errorf("wrong number of arguments (%d); use: %s", len(args), cmd.UseLine())
			}
		}
	}
}

func main() {
	preferFasterBuild()
	os.Exit(execute())
}

func execute() int {
	ctx := catchSignals()

	started := false
	root := &cobra.Command{
		Use:   "sim",
		Short: "Simulate trading card game matches",
		Long: "Simulate matches of the Pokémon Trading Card Game and Yu-Gi-Oh!.\n" +
			"A DECK is a file, - for standard input, or a name from 'sim decks'.",
		Example:       "  sim check mine.txt\n  sim odds mine.txt\n  sim run mine.txt dragapult\n  sim gauntlet mine.txt\n  sim serve",
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			started = true
			return loadCards(cmd)
		},
	}
	addCardsFlag(root)
	addVersionFlag(root)
	for _, command := range commands {
		root.AddCommand(command())
	}
	explainArguments(root)
	root.SetErr(report.Messages{W: os.Stderr})
	cmd, err := root.ExecuteContextC(ctx)
	err = errors.Join(err, closePlayers())
	if err == nil {
		return exitDone
	}
	fmt.Fprintln(root.ErrOrStderr(), "sim:", strings.ReplaceAll(err.Error(), context.Canceled.Error(), "interrupted"))
	switch {
	case !started:
		fmt.Fprintf(root.ErrOrStderr(), "See '%s --help'.\n", cmd.CommandPath())
		return exitBadInput
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case errors.Is(err, store.ErrInUse):
		return exitFailed // a scheduler may try again
	case errors.As(err, new(inputError)):
		return exitBadInput
	}
	return exitFailed
}
