package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/results"
	"github.com/tcgsim/tcgsim/sim"
)

// studyFunc plays a command's study with the options that its flags gave.
type studyFunc func(cmd *cobra.Command, args []string, o sim.Options) (*results.Summary, error)

// studyCommand gives cmd the flags of a study, and has it play one and print it.
func studyCommand(cmd *cobra.Command, games string, play studyFunc) *cobra.Command {
	var flags studyFlags
	flags.addPlay(cmd)
	flags.addStudy(cmd, games)
	cmd.ValidArgsFunction = completeDecks
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		o, err := flags.options(cmd)
		if err != nil {
			return badInput(err)
		}
		o.Warn = func(warning string) { fmt.Fprintln(cmd.ErrOrStderr(), "sim: warning:", warning) }
		var bar progress
		o.Progress = bar.onTerminal()
		s, err := play(cmd, args, o)
		bar.clear()
		if crash, ok := errors.AsType[*sim.GameError](err); ok {
			return fmt.Errorf("%w\n%s", err, howToReplay(cmd, args, o, crash))
		}
		if s != nil {
			err = errors.Join(err, printSummary(cmd, s, flags.json, ""))
		}
		if err == nil && o.Out != "" {
			fmt.Fprintf(cmd.ErrOrStderr(), "Results are in %s.\n", o.Out)
		}
		return blame(err)
	}
	return cmd
}

// blame marks the library's input errors as the user's.
func blame(err error) error {
	if errors.Is(err, sim.ErrInput) {
		return badInput(err)
	}
	return err
}

func howToReplay(cmd *cobra.Command, args []string, o sim.Options, crash *sim.GameError) string {
	// A stored study can replay only those games of an outside player that it holds.
	outside := !o.Policies[0].BuiltIn() || !o.Policies[1].BuiltIn()
	switch {
	case outside && o.Out != "":
		return fmt.Sprintf("The games before it are saved in %s, and the same command with --resume plays the rest.", o.Out)
	case outside && cmd.Name() != "run":
		return "With --out DIR, the games before a failure are saved."
	case o.Out != "":
		return "To see it: " + report.ReplayCommand(o.Out, crash.Matchup, crash.Game)
	case cmd.Name() == "run":
		return fmt.Sprintf("To see it: sim replay %s %s%s --game %d", report.Quote(args[0]), report.Quote(args[1]), playArguments(cmd), crash.Game)
	}
	return "To see it, run this again with --out DIR, and then: " + report.ReplayCommand("DIR", crash.Matchup, crash.Game)
}

// printSummary prints a study. With the directory that stores it, there is more to show.
func printSummary(cmd *cobra.Command, s *results.Summary, asJSON bool, dir string) error {
	if asJSON {
		return writeIndented(cmd.OutOrStdout(), s)
	}
	return report.Text(cmd.OutOrStdout(), s, report.Options{Dir: dir, Color: inColor()})
}

func inColor() bool { return isTerminal(os.Stdout) && os.Getenv("NO_COLOR") == "" }

func isTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb" }

// progress is the bar of a study, on stderr.
type progress struct {
	bar     *progressbar.ProgressBar
	resumed uint64 // games played before, which would flatter the rate
	unit    string // what it counts, if not games
}

// onTerminal returns show, or nil if there is no terminal to show the bar on.
func (p *progress) onTerminal() func(sim.Progress) {
	if !isTerminal(os.Stderr) {
		return nil
	}
	return p.show
}

// show drops the bar's errors, as a broken terminal is no reason to stop a study.
func (p *progress) show(now sim.Progress) {
	if p.bar == nil {
		p.resumed = now.Done
	}
	done, total := int64(now.Done-p.resumed), int64(max(now.Total-p.resumed, 1))
	if p.bar == nil {
		p.bar = progressbar.NewOptions64(total,
			progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(20),
			progressbar.OptionShowCount(), progressbar.OptionShowIts(), progressbar.OptionSetItsString(cmp.Or(p.unit, "games")),
			progressbar.OptionThrottle(50*time.Millisecond), progressbar.OptionClearOnFinish())
	}
	if total != p.bar.GetMax64() {
		p.bar.ChangeMax64(total)
	}
	_ = p.bar.Set64(done)
}

func (p *progress) clear() {
	if p.bar != nil {
		_ = p.bar.Clear()
	}
}
