package main

import (
	"archive/zip"
	"bytes"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// recordFiles packs a release's card files and scenarios, and the studies that
// p has stored, each with the report that the release makes of it.
func (p program) recordFiles(tree, archive string) {
	packed := p.t.TempDir()
	for folder, pattern := range map[string]string{
		"cards":            "cards/pokemon/*.txt",
		"scenarios/cards":  "cards/testdata/scenarios/*.txt",
		"scenarios/rules":  "rules/pokemon/testdata/*.txt",
		"scenarios/yugioh": "internal/yugioh/scenario/testdata/*.txt",
	} {
		paths, _ := filepath.Glob(filepath.Join(tree, pattern))
		if len(paths) == 0 {
			p.t.Fatalf("the release has no %s", pattern)
		}
		must(p.t, os.MkdirAll(filepath.Join(packed, folder), 0o777))
		for _, path := range paths {
			data, err := os.ReadFile(path)
			must(p.t, err)
			must(p.t, os.WriteFile(filepath.Join(packed, folder, filepath.Base(path)), data, 0o666))
		}
	}
	for name := range studies {
		stored := filepath.Join(packed, "stored", name)
		must(p.t, os.CopyFS(stored, os.DirFS(filepath.Join(p.dir, name))))
		must(p.t, os.WriteFile(stored+".json", p.run("report --json "+name), 0o666))
	}
	var buffer bytes.Buffer
	w := zip.NewWriter(&buffer)
	must(p.t, w.AddFS(os.DirFS(packed)))
	must(p.t, w.Close())
	must(p.t, os.WriteFile(archive, buffer.Bytes(), 0o666))
}

// withFilesOf returns this build, in a folder that holds a release's files.
func withFilesOf(t *testing.T, release string) program {
	archive, err := zip.OpenReader(filepath.Join(release, "files.zip"))
	must(t, err)
	p := program{t, "sim", t.TempDir()}
	must(t, os.CopyFS(p.dir, archive))
	must(t, archive.Close())
	return p
}

func (p program) glob(pattern string) []string {
	paths, _ := filepath.Glob(filepath.Join(p.dir, pattern))
	if len(paths) == 0 {
		p.t.Fatalf("the release's files have no %s", pattern)
	}
	return paths
}

func TestPromisedCardFilesOpen(t *testing.T) {
	forEachRelease(t, func(t *testing.T, release string) {
		withFilesOf(t, release).run("run --cards cards dragapult crustle --games 2")
	})
}

// Only a corrected result may make a released scenario fail, and overruled.txt names each.
func TestPromisedScenariosPass(t *testing.T) {
	failure := regexp.MustCompile(`(?m)^scenario (.*)$`)
	forEachRelease(t, func(t *testing.T, release string) {
		p := withFilesOf(t, release)
		overruled := readLines(t, filepath.Join(release, "overruled.txt"))
		out, err := p.command(append([]string{"scenario", "--quiet"}, p.glob("scenarios/*/*.txt")...)...).CombinedOutput()
		if !regexp.MustCompile(`\d+ of \d+ scenarios (passed|failed)`).Match(out) {
			t.Fatalf("the scenarios did not run: %v\n%s", err, out)
		}
		var failed []string
		for _, found := range failure.FindAllSubmatch(out, -1) {
			failed = append(failed, string(found[1]))
		}
		slices.Sort(failed)
		slices.Sort(overruled)
		if !slices.Equal(failed, overruled) || err != nil && failed == nil {
			t.Errorf("these fail: %q\nthese are overruled: %q\n%s", failed, overruled, out)
		}
	})
}

func TestPromisedResultsOpenWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, release string) {
		p := withFilesOf(t, release)
		corrected := regexp.MustCompile("^(" + strings.Join(readLines(t, filepath.Join(release, "corrected.txt")), "|") + ")$")
		for _, path := range p.glob("stored/*.json") {
			released, err := os.ReadFile(path)
			must(t, err)
			study := "stored/" + strings.TrimSuffix(filepath.Base(path), ".json")
			got := p.leaves(p.run("report --json --html " + study + ".html --csv " + study + "-csv " + study))
			for key, want := range p.leaves(released) {
				if want != nil && !sameValue(got[key], want) && !corrected.MatchString(study+" "+key) {
					t.Errorf("%s: %s is %v, and was %v", study, key, got[key], want)
				}
			}
		}
	})
}

// sameValue allows for the last digits of a figure, which differ between processors.
func sameValue(got, want any) bool {
	x, gotNumber := got.(float64)
	y, wantNumber := want.(float64)
	return got == want || gotNumber && wantNumber && math.Abs(x-y) < 1e-9
}
