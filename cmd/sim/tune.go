package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/input/lists"
	"github.com/tcgsim/tcgsim/internal/input/sheet"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, tuneCommand) }

func tuneCommand() *cobra.Command {
	var (
		candidates string
		lock, cut  []string
		swaps      sim.Swaps
	)
	cmd := fieldCommand(&cobra.Command{
		Use:   "tune DECK",
		Short: "Find the best change of a few cards",
		Long: "Try swaps of the deck's cards for candidates, dropping the losers in stages. Then confirm the winner on\n" +
			"new deals, and print its list. Without --candidates, it tries what other lists of the archetype play.",
		Example: "  sim tune mine.txt --slots 3\n" +
			"  sim tune mine.txt --candidates ideas.txt --lock 'Dragapult ex' --lock Dreepy\n" +
			"  sim tune mine.txt --candidates ideas.txt --cut Judge --cut Budew",
		Args: cobra.ExactArgs(1),
	}, "the games or matches against each opponent that confirm the winner (default 1000)",
		func(cmd *cobra.Command, decks []*deck.Deck, field []sim.Opponent, o sim.Options) (*results.Summary, error) {
			mine := decks[0]
			var errIn, errLock error
			if cmd.Flags().Changed("candidates") {
				swaps.Candidates, swaps.Packages, errIn = sheet.ReadCards(candidates, mine)
			}
			swaps.Locked, errLock = lists.Locked(mine, lock, cut)
			if err := errors.Join(errIn, errLock, requirePositive(cmd, "slots")); err != nil {
				return nil, badInput(err)
			}
			return sim.Tune(cmd.Context(), mine, swaps, field, o)
		})
	f := cmd.Flags()
	f.StringVar(&candidates, "candidates", "", "a `file` of the cards that may come in, one to a line (default: what the archetype plays)")
	f.IntVar(&swaps.Slots, "slots", 1, "change up to this `number` of cards")
	f.StringArrayVar(&lock, "lock", nil, "a `card` that may not go out; repeat it for more")
	f.StringArrayVar(&cut, "cut", nil, "a `card` that may go out, locking all that are not named; repeat it for more")
	f.Var((*gameCount)(&swaps.SearchGames), "search-games", "the most games against each opponent that a swap plays in the search (default: by their share, worth 48000 shared equally)")
	return cmd
}
