//go:build !windows

package handover

import (
	"os"
	"syscall"
)

// become returns only if the program cannot be started.
func become(path string) error { return syscall.Exec(path, os.Args, os.Environ()) }
