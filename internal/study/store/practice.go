package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/atomicfile"
)

// practiceName is the study's own copy of its practice, so that it needs no file outside its directory.
const practiceName = "study.practice"

func (m *Manifest) writePractice(dir string) error {
	if m.Practice == nil {
		return nil
	}
	return atomicfile.Write(filepath.Join(dir, practiceName), m.PracticeFile)
}

// ReadPractice returns the file of the study's practice, or nil if it has none.
func (m *Manifest) ReadPractice(dir string) ([]byte, error) {
	if m.Practice == nil {
		return nil, nil
	}
	err := File{Path: practiceName, SHA256: m.Practice.SHA256}.verify(dir)
	if d, ok := errors.AsType[*damage](err); ok {
		return nil, study.Invalid("%s is damaged: %v. Copy the practice %v there", d.path, d.cause, m.Practice)
	} else if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(dir, practiceName))
}

// practiceMismatch says how another study's practice differs from this one's, or returns "".
func practiceMismatch(mine, theirs *study.Practice) string {
	switch {
	case mine == nil && theirs == nil:
	case theirs == nil:
		return "it was played without --practice"
	case mine == nil:
		return fmt.Sprintf("it was played with --practice %v", theirs)
	case mine.SHA256 != theirs.SHA256:
		return fmt.Sprintf("its practice is %v, not %v", theirs, mine)
	}
	return ""
}
