package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync/atomic"
	"time"

	"github.com/gofrs/flock"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/atomicfile"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
)

const (
	batchRows = 1 << 15
	// fileRows bounds the index of batches, which a file's writer holds in memory until it is closed.
	fileRows = 1 << 23
	// A file is also closed after a tenth of the time run so far, within these
	// bounds. That is the most that a crash loses, and keeps the files few.
	minFileAge = time.Second
	maxFileAge = 5 * time.Minute
)

// Writer adds to a directory, which it holds locked until Close.
type Writer struct {
	dir        string
	manifest   *Manifest
	lock       *flock.Flock
	fields     []field
	turnFields []turnField
	// series holds the games, and then any turns. Their files end together.
	series []*series

	rows            uint64 // since the last file was closed
	started, closed time.Time
	unlisted        []File // closed since the manifest was last written
	unsaved         bool   // there are rows that the manifest on disk does not cover
}

// unsavedWriters counts the writers that have unsaved rows.
var unsavedWriters atomic.Int32

// Unsaved reports whether ending the process now would lose games that a writer was given.
func Unsaved() bool { return unsavedWriters.Load() > 0 }

func (w *Writer) setUnsaved(unsaved bool) {
	switch {
	case unsaved && !w.unsaved:
		unsavedWriters.Add(1)
	case w.unsaved && !unsaved:
		unsavedWriters.Add(-1)
	}
	w.unsaved = unsaved
}

// Create starts a directory of results for the study that m describes. With
// resume, the directory may hold part of that study, whose rows Stored reads;
// the games of a damaged file, and of those after it, are dropped.
func Create(dir string, m *Manifest, resume bool) (*Writer, error) {
	// Look before locking too, to leave no lock file among other people's files.
	if _, err := existing(dir, m, true); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return nil, fmt.Errorf("cannot write results: %w", err)
	}
	held, err := lock(dir)
	if err != nil {
		return nil, err
	}
	w := &Writer{dir: dir, manifest: m, lock: held, fields: fields(&m.Plan), started: time.Now(), closed: time.Now()}
	w.series = []*series{{dir: dir, folder: gamesDir, format: m.FileFormat, files: &m.GameFiles, batch: gameColumns(&m.Plan, w.fields)}}
	if m.PerTurn {
		w.turnFields = turnFields(&m.Plan)
		w.series = append(w.series, &series{dir: dir, folder: turnsDir, format: m.FileFormat, files: &m.TurnFiles, batch: turnColumns(w.turnFields)})
	}
	if err := w.takeOver(resume); err != nil {
		w.Close()
		return nil, err
	}
	return w, nil
}

// existing returns the manifest of the results in dir, or nil if it is empty.
// It fails unless m may be written there.
func existing(dir string, m *Manifest, resume bool) (*Manifest, error) {
	entries, err := entriesOf(dir)
	if err != nil {
		return nil, err
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return e.Name() == lockName || e.Name() == manifestName+atomicfile.Suffix || isSteps(dir, e)
	})
	if len(entries) == 0 {
		return nil, nil
	}
	if !slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return e.Name() == manifestName }) {
		return nil, study.Invalid("%s holds other files, such as %q: choose a new or empty directory", dir, entries[0].Name())
	}
	old, err := ReadManifest(dir)
	if err != nil {
		return nil, err
	}
	mismatch := m.Mismatch(old)
	switch {
	case mismatch != "":
	case old.Shard != m.Shard:
		mismatch = fmt.Sprintf("it is shard %v, not %v", old.Shard, m.Shard)
	case old.FileFormat != m.FileFormat:
		mismatch = fmt.Sprintf("its files are %s, not %s", old.FileFormat, m.FileFormat)
	case !resume:
		return nil, study.Invalid("%s already holds results of this study: add --resume to go on with them, or choose another directory", dir)
	default:
		return old, nil
	}
	return nil, study.Invalid("%s already holds results of another study (%s): choose another directory", dir, mismatch)
}

// takeOver makes the directory hold the new manifest and the files that are still good.
func (w *Writer) takeOver(resume bool) error {
	old, err := existing(w.dir, w.manifest, resume)
	if err != nil {
		return err
	}
	m := w.manifest
	m.Version, m.Complete, m.Signature, m.GameFiles, m.TurnFiles, m.Tables = Version, false, "", []File{}, nil, []File{}
	if old != nil {
		for i, f := range old.GameFiles {
			if err := old.verifyPart(w.dir, i); errors.As(err, new(*damage)) {
				break
			} else if err != nil {
				return err
			}
			m.GameFiles = append(m.GameFiles, f)
		}
		if m.PerTurn {
			m.TurnFiles = old.TurnFiles[:len(m.GameFiles)]
		}
	}
	if err := m.write(w.dir); err != nil {
		return w.failed(err)
	}
	err = m.writePractice(w.dir)
	for _, s := range w.series {
		err = errors.Join(err, s.tidy())
	}
	return w.failed(err)
}

// Stored returns a reader of the rows that Create kept.
func (w *Writer) Stored() *Reader {
	return &Reader{Manifest: w.manifest, Dir: w.dir, verified: len(w.manifest.GameFiles)}
}

// Append adds rows. Files end only between matches, so a stored match is whole.
func (w *Writer) Append(rows []study.Row) error {
	if len(rows) == 0 {
		return nil
	}
	age := min(max(time.Since(w.started)/10, minFileAge), maxFileAge)
	if rows[0].Leg == 0 && (w.rows >= fileRows || w.series[len(w.series)-1].rows >= fileRows || time.Since(w.closed) >= age) {
		// A program that has the manifest open on Windows is no reason to stop: the next one lists this file too.
		if err := w.Flush(); err != nil && !errors.Is(err, errManifestHeld) {
			return err
		}
	}
	w.setUnsaved(true)
	games := w.series[0]
	appendGames(games.batch, w.fields, rows)
	for r := 0; w.manifest.StoresChoices && r < len(rows); r++ {
		choices := &games.batch[len(w.fields)]
		choices.Texts = append(choices.Texts, string(rows[r].Choices))
	}
	w.rows += uint64(len(rows))
	if w.manifest.PerTurn {
		turns := w.series[1]
		// A few games at a time, since their turns may be many.
		for some := range slices.Chunk(rows, 64) {
			appendTurns(turns.batch, w.turnFields, some)
			if err := turns.spill(); err != nil {
				return w.failed(err)
			}
		}
	}
	return w.failed(games.spill())
}

// Flush closes the current games file and lists it in the manifest.
func (w *Writer) Flush() error {
	if !w.unsaved {
		return nil
	}
	if err := w.closeFile(); err != nil {
		return w.failed(err)
	}
	err := w.manifest.write(w.dir)
	w.closed = time.Now()
	if err != nil {
		return w.failed(err)
	}
	w.unlisted = nil
	w.setUnsaved(false)
	return nil
}

func (w *Writer) closeFile() error {
	if w.rows == 0 {
		return nil
	}
	var closed []File
	for _, s := range w.series {
		f, err := s.closeFile()
		if err != nil {
			return err
		}
		closed, w.unlisted = append(closed, f), append(w.unlisted, f)
	}
	for i, s := range w.series {
		*s.files = append(*s.files, closed[i])
	}
	w.rows = 0
	return nil
}

// Table is a small table that sums up a study.
type Table struct {
	Name    string
	Columns []columnar.Column
}

// Finish writes the tables and marks the study complete.
func (w *Writer) Finish(signature string, tables []Table) error {
	if err := w.Flush(); err != nil {
		return err
	}
	for _, t := range tables {
		if err := w.writeTable(t); err != nil {
			return w.failed(err)
		}
	}
	w.manifest.Complete, w.manifest.Signature = true, signature
	return w.failed(w.manifest.write(w.dir))
}

func (w *Writer) writeTable(t Table) error {
	d, err := begin(w.dir, t.Name+"."+string(w.manifest.FileFormat))
	if err != nil {
		return err
	}
	defer d.Discard()
	table, err := columnar.NewWriter(d, w.manifest.FileFormat, t.Columns)
	if err != nil {
		return err
	}
	if err := table.Write(t.Columns); err != nil {
		return err
	}
	if err := table.Close(); err != nil {
		return err
	}
	f, err := d.commit()
	f.Rows = uint64(t.Columns[0].Len())
	w.manifest.Tables = append(w.manifest.Tables, f)
	return err
}

func (w *Writer) failed(err error) error {
	if err == nil {
		return nil
	}
	return &WriteError{w.dir, err}
}

// WriteError is a failure to add to a directory, which leaves it readable.
type WriteError struct {
	Dir   string
	Cause error
}

func (e *WriteError) Error() string {
	return fmt.Sprintf("cannot write results: %v. The games already saved in %s can be read, and --resume goes on from them", e.Cause, e.Dir)
}

func (e *WriteError) Unwrap() error { return e.Cause }

// Close drops any rows not yet flushed, and unlocks the directory.
func (w *Writer) Close() {
	for _, s := range w.series {
		if s.draft != nil {
			s.draft.Discard()
		}
	}
	for _, f := range w.unlisted {
		// Other programs read every file in the folder, listed or not. Failing this, --resume removes it.
		_ = os.Remove(filepath.Join(w.dir, f.Path))
	}
	w.setUnsaved(false)
	_ = w.lock.Close() // the lock ends with the process in any case
}
