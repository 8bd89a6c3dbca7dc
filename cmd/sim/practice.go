package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tcgsim/tcgsim/internal/input/sheet"
	"github.com/tcgsim/tcgsim/internal/measure/pilots"
	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/sim"
)

func init() { commands = append(commands, practiceCommand) }

// practiceFlags are those of sim practice.
type practiceFlags struct {
	measureFlags
	field      *string
	steps      int
	deals      uint64
	out, renew string
}

func practiceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "practice DECK...",
		Short: "Let the Pokémon players learn your lists",
		Long: "Have the players learn to play some lists against a field, and the field against them, in a few minutes.\n" +
			"What they learn goes in a file, which studies take as --practice FILE. It helps most with cards that\n" +
			"are new to them. A folder stands for the lists in it, and the lists share the steps.",
		Example: "  sim practice mine.txt && sim gauntlet mine.txt --practice mine.practice\n" +
			"  sim practice lists/ --field next --cards new-set --steps 1000 --out next.practice",
		ValidArgsFunction: completeDecks,
	}
	flags, f := practiceFlags{deals: 4000, field: addField(cmd)}, cmd.Flags()
	flags.addBasic(cmd)
	f.Lookup("seed").Usage = "the `number` that chooses the games"
	f.Lookup("workers").Usage = "the `number` of games played at once to measure the gain; learning takes two cores (default: one for each core)"
	f.IntVar(&flags.steps, "steps", practice.DefaultSteps, "learn for this `number` of steps; 100 take up to a minute of one core")
	f.Var((*gameCount)(&flags.deals), "games", "the deals of each list that measure its gain")
	f.StringVar(&flags.out, "out", "", "the `file` to write, which may replace a practice (default: the first list's name, with .practice)")
	f.StringVar(&flags.renew, "renew", "", "in place of lists, learn this practice `file` again and replace it, as after a new release")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return blame(flags.run(cmd, args)) }
	return cmd
}

func (f *practiceFlags) run(cmd *cobra.Command, args []string) error {
	measuring := pilots.Options{Deals: f.deals, Seed: f.seed, Workers: f.workers, Progress: f.progress()}
	if err := cmp.Or(requirePositive(cmd, "workers", "steps"), measuring.Check()); err != nil {
		return err
	}
	learn := f.learn
	if cmd.Flags().Changed("renew") {
		learn = f.learnAgain
	}
	p, err := learn(cmd, args)
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("%w, and nothing was written", err)
	} else if err != nil {
		return err
	}
	if err := p.Save(f.out); err != nil {
		return err
	}
	fmt.Fprintf(cmd.ErrOrStderr(), "The practice is saved. To play by it, add to a study: --practice %s\n", report.Quote(f.out))

	f.bar.unit, measuring.Seed = "deals", p.Course().Seed
	gains, err := pilots.MeasureGains(cmd.Context(), p, measuring)
	f.bar.clear()
	if err != nil {
		return fmt.Errorf("its gain was not measured: %w", err)
	}
	gains.Practice.Name = filepath.Base(f.out)
	return printReport(cmd, gains, f.json)
}

// learn practises the lists that the arguments name, once it knows that the result can be saved.
func (f *practiceFlags) learn(cmd *cobra.Command, args []string) (*practice.Practice, error) {
	if len(args) == 0 {
		return nil, badInput(errors.New("name the lists to practise, as in: sim practice mine.txt"))
	}
	mine, err := loadDecksAndFolders(cmd, args)
	if err != nil {
		return nil, err
	}
	if err := practice.CheckGame(mine...); err != nil {
		return nil, err
	}
	field, err := loadField(cmd, *f.field, mine[0].Game(), &sim.Options{NoForecast: true})
	if err != nil {
		return nil, err
	}
	if f.out == "" {
		f.out = cmp.Or(sheet.Slug(mine[0].Name()), "lists") + ".practice"
		if _, err := os.Stat(f.out); err == nil {
			return nil, badInput(fmt.Errorf("there is a %s already: name it with --out to replace it, or name another file", f.out))
		}
	}
	if err := practice.CheckTarget(f.out); err != nil {
		return nil, err
	}
	bar := progress{unit: "steps"}
	defer bar.clear()
	p, err := sim.Practise(cmd.Context(), mine, field, sim.PracticeOptions{Steps: f.steps, Seed: f.seed, Progress: bar.onTerminal()})
	return (*practice.Practice)(p), err
}

// learnAgain is learn for --renew.
func (f *practiceFlags) learnAgain(cmd *cobra.Command, args []string) (*practice.Practice, error) {
	if len(args) > 0 || slices.ContainsFunc([]string{"field", "steps", "seed", cardsFlag}, cmd.Flags().Changed) {
		return nil, badInput(errors.New("--renew takes the lists, their cards, the field, the steps and the seed from the file: leave them out"))
	}
	p, err := practice.Read(f.renew)
	if err != nil {
		return nil, err
	}
	f.out = cmp.Or(f.out, f.renew)
	if err := practice.CheckTarget(f.out); err != nil || !p.Outdated() {
		return p, err
	}
	return renew(cmd, p)
}
