package main

import (
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tcgsim/tcgsim/internal/pokemon/practice"
	"github.com/tcgsim/tcgsim/internal/study/report"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/sim"
)

const practiceFlag = "practice"

func addPractice(f *pflag.FlagSet) {
	f.String(practiceFlag, "", "have the Pokémon players play by this `file` from sim practice, or by the practice of the study in this directory")
}

// loadPractice reads the practice that a flag names. Without the flag, it returns nil.
func loadPractice(cmd *cobra.Command, name string) (*practice.Practice, error) {
	flag := cmd.Flags().Lookup(name)
	path := flag.Value.String()
	switch {
	case !flag.Changed:
		return nil, nil
	case path == "":
		return nil, badInput(fmt.Errorf("--%s is empty: give a file from sim practice", name))
	}
	p, err := practice.Read(path)
	if err != nil || !p.Outdated() {
		return p, blame(err)
	}
	loaderOf(cmd).Notice("%s was made by the player of another release, so this one is learning it again. To do that only once: sim practice --renew %s",
		path, report.Quote(path))
	return renew(cmd, p)
}

func renew(cmd *cobra.Command, p *practice.Practice) (*practice.Practice, error) {
	bar := progress{unit: "steps"}
	defer bar.clear()
	show := bar.onTerminal()
	return p.Renew(cmd.Context(), func(done int) {
		if show != nil {
			show(sim.Progress{Done: uint64(done), Total: uint64(p.Course().Steps)})
		}
	})
}

// studyPractice is loadPractice for a study. One that is resumed by the command that began it
// goes on with its own copy, whatever has become of the file.
func studyPractice(cmd *cobra.Command, o sim.Options) (*practice.Practice, error) {
	if flag := cmd.Flags().Lookup(practiceFlag); flag.Changed && o.Resume && o.Out != "" {
		for _, dir := range []string{o.Out, filepath.Join(o.Out, store.StepsDir, "1")} {
			kept, err := practice.OfStudy(dir)
			if err == nil && !kept.Outdated() && kept.Record().Name == filepath.Base(flag.Value.String()) {
				loaderOf(cmd).Notice("Going on with the study's own copy of the practice %v.", kept.Record())
				return kept, nil
			}
		}
	}
	return loadPractice(cmd, practiceFlag)
}
