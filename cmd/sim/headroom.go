package main

import (
	"cmp"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/measure/pilots"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/rules"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, headroomCommand) }

const probePracticeFlag = "probe-practice"

// headroomFlags are those of sim headroom.
type headroomFlags struct {
	measureFlags
	field         *string
	player, probe string
	top           int
	deals         uint64
}

func headroomCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "headroom [DECK...]",
		Short: "Measure how evenly a Pokémon player pilots the decks of a field",
		Long: "Give each deck of a field, and each DECK, a stronger pilot in turn, and print the log-odds that it gains against\n" +
			"the field. A deck with more headroom than the rest is played worse, and its win rates are too low.\n" +
			"Also count each deck's missed wins and unfinished games. A folder stands for the lists in it.",
		Example:           "  sim headroom --top 8\n  sim headroom mine.txt --top 4 --practice mine.practice --games 4000",
		ValidArgsFunction: completeDecks,
	}
	flags, f := headroomFlags{deals: 1000, field: addField(cmd)}, cmd.Flags()
	flags.add(cmd)
	f.Var((*gameCount)(&flags.deals), "games", "the probe's games with each deck")
	f.IntVar(&flags.top, "top", 0, "measure only this `number` of the field's most played decks, which may be 0; all of it is still their opponent")
	f.StringVar(&flags.player, "policy", policy.Default, "the `player` to measure")
	f.StringVar(&flags.probe, "probe", "search:10", "the stronger `player`")
	addPractice(f)
	f.String(probePracticeFlag, "", "the probe's practice `file` (default: that of --practice)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return blame(flags.run(cmd, args)) }
	return cmd
}

func (f *headroomFlags) run(cmd *cobra.Command, args []string) (err error) {
	if err := requirePositive(cmd, "workers"); err != nil {
		return err
	}
	var s pilots.Survey
	if s.Field, err = loadField(cmd, *f.field, rules.Pokemon, &sim.Options{NoForecast: true}); err != nil {
		return err
	}
	if s.Decks, err = f.decks(cmd, args, s.Field); err != nil {
		return err
	}
	if s.Player, s.Probe, err = f.pilots(cmd); err != nil {
		return err
	}
	f.bar.unit = "deals"
	o := pilots.Options{Deals: f.deals, Seed: f.seed, Workers: f.workersFor(s.Player.Policy, s.Probe.Policy), Progress: f.progress()}
	e, err := pilots.MeasureEvenness(cmd.Context(), s, o)
	f.bar.clear()
	if err != nil {
		return err
	}
	return printReport(cmd, e, f.json)
}

// decks returns those to measure: the arguments, and the field's.
func (f *headroomFlags) decks(cmd *cobra.Command, args []string, field []sim.Opponent) (decks []*deck.Deck, err error) {
	if f.top < 0 || f.top == 0 && cmd.Flags().Changed("top") && len(args) == 0 {
		return nil, badInput(errors.New("--top must be above 0, or 0 if you name decks"))
	}
	if len(args) > 0 {
		if decks, err = loadDecksAndFolders(cmd, args); err != nil {
			return nil, err
		}
	}
	field = slices.SortedStableFunc(slices.Values(field), func(a, b sim.Opponent) int { return cmp.Compare(b.Share, a.Share) })
	if cmd.Flags().Changed("top") {
		field = field[:min(f.top, len(field))]
	}
	for _, o := range field {
		// A list that is given twice gets the same deals, and must not count as two measurements.
		if !slices.ContainsFunc(decks, func(d *deck.Deck) bool { return d.String() == o.Deck.String() }) {
			decks = append(decks, o.Deck)
		}
	}
	return decks, nil
}

func (f *headroomFlags) pilots(cmd *cobra.Command) (player, probe pilots.Pilot, err error) {
	if player.Policy, err = policyOf(cmd, f.player); err != nil {
		return player, probe, badInput(err)
	}
	if probe.Policy, err = policyOf(cmd, f.probe); err != nil {
		return player, probe, badInput(err)
	}
	if player.Practice, err = loadPractice(cmd, practiceFlag); err != nil {
		return player, probe, err
	}
	probe.Practice, err = loadPractice(cmd, probePracticeFlag)
	if probe.Practice == nil && probe.Policy.BuiltIn() {
		probe.Practice = player.Practice
	}
	return player, probe, err
}
