// Package handover lets a program that was built for any amd64 processor give
// way to a build of itself for current ones, since Go chooses instructions only as it compiles.
package handover

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/klauspost/cpuid/v2"
)

// level is the GOAMD64 of the faster build.
const level = 3

// To has the program of some name, in this one's folder, take this one's place with its
// arguments. It returns nil if the processor is too old for that program or there is none.
func To(name string) error {
	if cpuid.CPU.X64Level() < level {
		return nil
	}
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if err != nil {
		return fmt.Errorf("%s cannot be found: %w", name, err)
	}
	path := filepath.Join(filepath.Dir(self), name)
	if err := become(path); !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s cannot be started: %w", path, err)
	}
	return nil
}
