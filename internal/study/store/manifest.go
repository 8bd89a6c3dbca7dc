// Package store keeps a study's results in a directory. The manifest lists the
// files that are whole, with their hashes; nothing else counts, and every file
// appears by rename, so a crash at any moment leaves a readable directory.
package store

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"

	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/atomicfile"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
)

// Version is the version of the format.
const Version = 1

const (
	manifestName = "manifest.json"
	gamesDir     = "games"
	turnsDir     = "turns"
	maxManifest  = 256 << 20
)

// Manifest describes a directory of results.
type Manifest struct {
	Version int    `json:"format_version"`
	Build   string `json:"build"`
	study.Plan
	Shard      study.Shard     `json:"shard"`
	FileFormat columnar.Format `json:"file_format"`
	// Complete, Signature and Tables are set once every game has been played.
	Complete  bool   `json:"complete"`
	Signature string `json:"signature,omitempty"`
	GameFiles []File `json:"game_files"`
	// TurnFiles, under PerTurn, has the turns of each of the GameFiles.
	TurnFiles []File `json:"turn_files,omitempty"`
	Tables    []File `json:"tables"`
	// Checksum is the SHA-256 of the manifest, without white space and with
	// this value empty.
	Checksum string `json:"checksum"`

	// PracticeFile is for [Create] to keep, if the plan has a Practice.
	PracticeFile []byte `json:"-"`
}

// File is one whole file of a directory.
type File struct {
	Path   string `json:"path"`
	Rows   uint64 `json:"rows"`
	SHA256 string `json:"sha256"`
}

// verifyPart checks a games file, and the turns file that goes with it.
func (m *Manifest) verifyPart(dir string, i int) error {
	err := m.GameFiles[i].verify(dir)
	if err == nil && m.PerTurn {
		err = m.TurnFiles[i].verify(dir)
	}
	return err
}

func checksum(manifest []byte, sum string) (string, error) {
	var compact bytes.Buffer
	if err := json.Compact(&compact, manifest); err != nil {
		return "", err
	}
	hash := sha256.Sum256(bytes.Replace(compact.Bytes(), []byte(`"checksum":"`+sum+`"`), []byte(`"checksum":""`), 1))
	return hex.EncodeToString(hash[:]), nil
}

func (m *Manifest) write(dir string) error {
	m.Checksum = ""
	data, err := json.Marshal(m)
	if err == nil {
		m.Checksum, err = checksum(data, "")
	}
	if err == nil {
		data, err = json.MarshalIndent(m, "", "  ")
	}
	if err != nil {
		return err
	}
	err = writeManifest(filepath.Join(dir, manifestName), append(data, '\n'))
	if errors.Is(err, atomicfile.ErrHeld) {
		return fmt.Errorf("%w: %w", errManifestHeld, err)
	}
	return err
}

var errManifestHeld = errors.New("the manifest cannot be replaced")

// writeManifest is a variable so that a test can stand in for Windows.
var writeManifest = atomicfile.Write

// ReadManifest reads and checks a directory's manifest.
func ReadManifest(dir string) (*Manifest, error) {
	path := filepath.Join(dir, manifestName)
	info, err := os.Stat(dir)
	if err != nil {
		return nil, study.Invalid("cannot read results: %w", err)
	} else if !info.IsDir() {
		return nil, study.Invalid("%s is a file: give the directory of the results", dir)
	}
	f, err := open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, study.Invalid("%s holds no results: it has no %s", dir, manifestName)
	} else if err != nil {
		return nil, study.Invalid("cannot read results: %w", err)
	}
	defer closeRead(f)
	data, err := io.ReadAll(io.LimitReader(f, maxManifest))
	if err != nil {
		return nil, err
	}
	m, err := parseManifest(bytes.TrimPrefix(data, []byte("\ufeff")))
	if err != nil {
		return nil, study.Invalid("%s %w", path, err)
	}
	return m, nil
}

func parseManifest(data []byte) (*Manifest, error) {
	m := &Manifest{}
	err := json.Unmarshal(data, m)
	if m.Version > Version {
		return nil, fmt.Errorf("has format version %d, and this build reads version %d: use a newer build", m.Version, Version)
	}
	if err == nil {
		err = m.check(data)
	}
	if err != nil {
		return nil, fmt.Errorf("is damaged, or not a manifest of results: %w", err)
	}
	return m, nil
}

func (m *Manifest) check(data []byte) error {
	if sum, err := checksum(data, m.Checksum); err != nil || sum != m.Checksum || m.Version != Version {
		return errors.New("it does not match its checksum")
	}
	for _, f := range slices.Concat(m.GameFiles, m.TurnFiles, m.Tables) {
		if !filepath.IsLocal(f.Path) {
			return fmt.Errorf("%q is outside the directory", f.Path)
		}
	}
	if m.PerTurn && len(m.TurnFiles) != len(m.GameFiles) {
		return errors.New("its files of turns do not match those of games")
	}
	return errors.Join(m.Check(), m.Shard.Check(), m.FileFormat.Check())
}

// Mismatch says how the study of other differs from this one, or returns "" if
// they play the same games. Their shards and file formats may differ.
func (m *Manifest) Mismatch(other *Manifest) string {
	if m.Build != other.Build {
		return fmt.Sprintf("its build is %q, not %q", other.Build, m.Build)
	}
	if why := practiceMismatch(m.Practice, other.Practice); why != "" {
		return why
	}
	for i := range min(len(m.Decks), len(other.Decks)) {
		switch mine, theirs := m.Decks[i], other.Decks[i]; {
		case m.Kind != other.Kind:
		case mine.Name != theirs.Name:
			return fmt.Sprintf("its deck %d is %q, not %q", i+1, theirs.Name, mine.Name)
		case mine.Key != theirs.Key:
			return fmt.Sprintf("its list of %q has other cards", theirs.Name)
		case mine.Cards != theirs.Cards:
			return fmt.Sprintf("its list of %q was played with other definitions of its cards (--cards)", theirs.Name)
		}
	}
	fields := func(p study.Plan) (byKey map[string]json.RawMessage) {
		p.Decks = slices.Clone(p.Decks)
		for i := range p.Decks {
			p.Decks[i].List = "" // its order and its prints change no game
		}
		p.Practice = nil // its name changes no game
		p.Forecast = nil // it follows from much of the rest, and so is the last to blame
		// A plan is plain data, which cannot fail to make the round trip.
		data, _ := json.Marshal(p)
		_ = json.Unmarshal(data, &byKey)
		return byKey
	}
	mine, theirs := fields(m.Plan), fields(other.Plan)
	// The kind comes first, and a precision before the number of games that follows from it.
	for _, key := range slices.Concat([]string{"study", "precision", "per_card", "per_turn"}, slices.Sorted(maps.Keys(mine)), slices.Sorted(maps.Keys(theirs))) {
		switch a, b := mine[key], theirs[key]; {
		case bytes.Equal(a, b):
		case a == nil:
			return fmt.Sprintf("it has the setting %q", key)
		case b == nil:
			return fmt.Sprintf("it lacks the setting %q", key)
		case len(a)+len(b) > 200:
			return fmt.Sprintf("its %q are different", key)
		default:
			return fmt.Sprintf("its %q is %s, not %s", key, b, a)
		}
	}
	if !reflect.DeepEqual(m.Forecast, other.Forecast) {
		return "its forecasts rest on other evidence (--evidence, --no-forecast)"
	}
	return ""
}
