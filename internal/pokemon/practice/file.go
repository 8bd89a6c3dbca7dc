package practice

import (
	"archive/zip"
	"bytes"
	"compress/flate"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"sync"

	"github.com/tcgsim/tcgsim/internal/input/metagame"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/selfplay"
	"github.com/tcgsim/tcgsim/internal/study"
)

// Version is that of the file's format.
const Version = 1

// The file is a ZIP archive of these two, whose checksums show any damage.
const (
	headerName  = "practice.json"
	changesName = "changes.bin"
)

// maxFile bounds the file, and each of its parts once unpacked.
const maxFile = 32 << 20

// header is what every later build must be able to read.
type header struct {
	Version int `json:"format_version"`
	// Player is the SHA-256 of the weights that the changes are to.
	Player string `json:"player"`
	Course
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

var builtInPlayer = sync.OnceValue(func() string { return hashOf(heuristic.Fitted().Encode()) })

func encode(h header, changes *heuristic.Weights) ([]byte, error) {
	text, err := json.MarshalIndent(h, "", "  ")
	if err != nil {
		return nil, err
	}
	var file bytes.Buffer
	archive := zip.NewWriter(&file)
	// The changes have no repeats, and looking for some packs them worse.
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.HuffmanOnly) })
	err = errors.Join(pack(archive, headerName, text), pack(archive, changesName, changes.Encode()), archive.Close())
	return file.Bytes(), err
}

func pack(archive *zip.Writer, name string, data []byte) error {
	w, err := archive.Create(name)
	if err == nil {
		_, err = w.Write(data)
	}
	return err
}

func unpack(archive *zip.Reader, name string) ([]byte, error) {
	part, err := archive.Open(name)
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(part, maxFile+1))
	if len(data) > maxFile {
		err = fmt.Errorf("its %s is over %d MB", name, maxFile>>20)
	}
	return data, errors.Join(err, part.Close())
}

var errForeign = errors.New("is not a practice: sim practice makes one")

func damaged(cause error) error { return fmt.Errorf("is damaged: %w", cause) }

// Decode reads a practice's file. Its errors complete a sentence that starts with the file's name.
func Decode(name string, file []byte) (*Practice, error) {
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil && startsAsPractice(file) {
		return nil, damaged(errors.New("it is cut short, or was changed as if it were text"))
	} else if err != nil {
		return nil, errForeign
	}
	h, err := readHeader(archive)
	if err != nil {
		return nil, err
	}
	p := &Practice{record: study.Practice{Name: name, SHA256: hashOf(file)}, file: file, course: h.Course}
	mine, field, err := h.Decks()
	if err != nil {
		return nil, fmt.Errorf("has a list that this build cannot read: %w", err)
	}
	for _, d := range slices.Concat(mine, field) {
		p.known = append(p.known, metagame.CardsOf(d))
	}
	if h.Player != builtInPlayer() {
		return p, nil
	}
	data, err := unpack(archive, changesName)
	if err != nil {
		return nil, damaged(err)
	}
	changes, err := heuristic.Decode(data)
	if err != nil {
		return nil, damaged(errors.New("its changes do not fit the player"))
	}
	p.weights = selfplay.Changed(heuristic.Fitted(), changes)
	return p, nil
}

// startsAsPractice looks for the name of the first part, where an archive has it.
func startsAsPractice(file []byte) bool {
	const nameAt = 30
	return len(file) > nameAt && bytes.HasPrefix(file[nameAt:], []byte(headerName))
}

func readHeader(archive *zip.Reader) (h header, err error) {
	text, err := unpack(archive, headerName)
	if errors.Is(err, fs.ErrNotExist) {
		return h, errForeign
	} else if err != nil {
		return h, damaged(err)
	}
	switch err := json.Unmarshal(text, &h); {
	case h.Version > Version:
		return h, fmt.Errorf("has format version %d, and this build reads version %d: use a newer build", h.Version, Version)
	case err != nil || h.Version < 1:
		return h, errForeign
	}
	if err := h.check(); err != nil {
		return h, damaged(err)
	}
	return h, nil
}
