package practice

import (
	"archive/zip"
	"bytes"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/pokemon/player/heuristic"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fileOf returns a practice that adds 0.5 to one weight, after an edit to its header.
func fileOf(edit func(*header)) []byte {
	list := List{Name: "mine", Text: must(deck.LoadBundled("dragapult")).String(), Share: 1}
	h := header{Version, builtInPlayer(), Course{Lists: []List{list}, Field: []List{list}, Steps: 1}}
	edit(&h)
	changes := heuristic.NewWeights(nil, nil)
	changes.Vectors[1][2] = 0.5
	return must(encode(h, changes))
}

func TestAFileAddsItsChangesToTheBuiltInWeights(t *testing.T) {
	want := slices.Clone(heuristic.Fitted().Vectors)
	want[1][2] += 0.5
	if p := must(Decode("a", fileOf(func(*header) {}))); !slices.Equal(p.weights.Vectors, want) {
		t.Error("the weights are not the built-in ones with the change")
	}
	if p := must(Decode("a", fileOf(func(h *header) { h.Player = "another" }))); !p.Outdated() {
		t.Error("the changes to other weights are used")
	}
}

func TestABadFileIsRefusedByItsCause(t *testing.T) {
	var other bytes.Buffer
	archive := zip.NewWriter(&other)
	if pack(archive, "manifest.json", []byte("{}")) != nil || archive.Close() != nil {
		t.Fatal("cannot make an archive")
	}
	whole := fileOf(func(*header) {})
	for name, c := range map[string]struct {
		file  []byte
		cause string
	}{
		"empty":           {nil, "not a practice"},
		"a list":          {[]byte(must(deck.LoadBundled("dragapult")).String()), "not a practice"},
		"another archive": {other.Bytes(), "not a practice"},
		"cut short":       {whole[:len(whole)/2], "cut short"},
		"newer":           {fileOf(func(h *header) { h.Version++ }), "use a newer build"},
		"no steps":        {fileOf(func(h *header) { h.Steps = 0 }), "0 steps"},
		"no field":        {fileOf(func(h *header) { h.Field = nil }), "0 opponents"},
		"no share":        {fileOf(func(h *header) { h.Field[0].Share = 0 }), "share above 0"},
		"a bad list":      {fileOf(func(h *header) { h.Lists[0].Text = "what" }), "list that this build cannot read"},
	} {
		if _, err := Decode(name, c.file); err == nil || !strings.Contains(err.Error(), c.cause) {
			t.Errorf("%s: the error is %v", name, err)
		}
	}
}

// An archive has bytes that nothing reads, such as dates, so a flipped bit may also do no harm.
func TestAFlippedBitNeverGivesOtherWeights(t *testing.T) {
	whole, random := fileOf(func(*header) {}), rand.New(rand.NewPCG(1, 2))
	want := must(Decode("a", whole)).weights.Vectors
	for range 60 {
		file, at := slices.Clone(whole), random.IntN(len(whole))
		file[at] ^= 1 << random.IntN(8)
		if p, err := Decode("a", file); err == nil && (p.Outdated() || !slices.Equal(p.weights.Vectors, want)) {
			t.Errorf("damage to byte %d of %d goes unseen", at, len(file))
		}
	}
}
