package main

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"
)

func TestAnOutdatedPracticeIsLearnedAgainUntilItIsRenewed(t *testing.T) {
	t.Parallel()
	p := newProgram(t, "sim")
	old, err := os.ReadFile("../../sim/testdata/format-1.practice")
	must(t, err)
	must(t, os.WriteFile(filepath.Join(p.dir, "old.practice"), old, 0o666))
	play := func() (summary []byte, advised bool) {
		var stderr bytes.Buffer
		cmd := p.command("run", "dragapult", "crustle", "--games", "10", "--no-forecast", "--practice", "old.practice", "--json")
		cmd.Stderr = &stderr
		summary, err := cmd.Output()
		must(t, err)
		return summary, bytes.Contains(stderr.Bytes(), []byte("sim practice --renew old.practice"))
	}
	before, advisedBefore := play()
	p.run("practice --renew old.practice --games 2")
	after, advisedAfter := play()
	if !advisedBefore || advisedAfter || !bytes.Equal(before, after) {
		t.Errorf("advised to renew: %v, and then %v. The studies are\n%s\nand\n%s", advisedBefore, advisedAfter, before, after)
	}
}
