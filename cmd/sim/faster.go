package main

import (
	"fmt"
	"os"

	"github.com/tcgsim/tcgsim/internal/handover"
)

// fasterBuild is set by make dist, in the build for any amd64 processor: it names the one for current processors.
var fasterBuild string

// preferFasterBuild returns if this build is to do the work.
func preferFasterBuild() {
	if fasterBuild == "" {
		return
	}
	if err := handover.To(fasterBuild); err != nil {
		fmt.Fprintln(os.Stderr, "sim: going on more slowly, as", err)
	}
}
