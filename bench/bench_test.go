package bench

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/deck"
	"github.com/tcgsim/tcgsim/internal/measure/cputime/cputest"
	"github.com/tcgsim/tcgsim/internal/measure/workload"
	"github.com/tcgsim/tcgsim/internal/study"
	"github.com/tcgsim/tcgsim/internal/study/columnar"
	"github.com/tcgsim/tcgsim/internal/study/store"
	"github.com/tcgsim/tcgsim/policy"
	"github.com/tcgsim/tcgsim/sim"
)

func must(b *testing.B, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

// An op is the same games each time. Revisions are compared by the decision,
// since a change to play also changes how long these games last.
func BenchmarkGames(b *testing.B) {
	const games = 100
	for _, player := range workload.Players {
		b.Run(player, func(b *testing.B) {
			m, work := mirror(b, workload.Deck, player), new(workload.Work)
			meter := cputest.Start(b)
			for b.Loop() {
				m.Play(0, games, work)
			}
			b.ReportMetric(float64(work.Games)/meter.Per("decision", work.Decisions).Seconds(), "games/s")
		})
	}
}

// An op is the same duels each time, as in BenchmarkGames.
func BenchmarkDuels(b *testing.B) {
	const duels = 20
	for _, player := range workload.Players {
		b.Run(player, func(b *testing.B) {
			mirrors, work := goatMirrors(b, player), new(workload.Work)
			meter := cputest.Start(b)
			for b.Loop() {
				for _, m := range mirrors {
					m.Play(0, duels, work)
				}
			}
			b.ReportMetric(float64(work.Games)/meter.Per("decision", work.Decisions).Seconds(), "duels/s")
		})
	}
}

func goatMirrors(b *testing.B, player string) (mirrors []*workload.Mirror) {
	for _, name := range deck.Bundled() {
		if deck.BundledFormat(name) == "goat" {
			mirrors = append(mirrors, mirror(b, name, player))
		}
	}
	if mirrors == nil {
		b.Fatal("no Goat deck is bundled")
	}
	return mirrors
}

// storedGames returns the manifest and rows of a real study.
func storedGames(b *testing.B, games uint64) (*store.Manifest, []study.Row) {
	d, err := deck.LoadBundled(workload.Deck)
	must(b, err)
	random, err := policy.Named("random")
	must(b, err)
	dir := b.TempDir()
	_, err = sim.Run(b.Context(), d, d, sim.Options{Games: games, Policies: [2]policy.Policy{random, random}, Workers: 1, Out: dir})
	must(b, err)
	stored, err := store.Open(dir)
	must(b, err)
	var rows []study.Row
	must(b, stored.Scan(b.Context(), func(row *study.Row) error {
		rows = append(rows, *row)
		return nil
	}))
	return stored.Manifest, rows
}

// An op writes one file, whose rows repeat the outcomes of real games.
func BenchmarkWrite(b *testing.B) {
	const games, repeats = 500, 128
	played, rows := storedGames(b, games)
	rows = slices.Repeat(rows, repeats)
	for i := range rows {
		rows[i].Index = uint64(i)
	}
	played.Games = uint64(len(rows))
	for _, format := range []columnar.Format{columnar.Parquet, columnar.Arrow} {
		b.Run(string(format), func(b *testing.B) {
			dir := filepath.Join(b.TempDir(), "out")
			meter := cputest.Start(b)
			for b.Loop() {
				w, err := store.Create(dir, &store.Manifest{Build: played.Build, Plan: played.Plan, Shard: played.Shard, FileFormat: format}, false)
				must(b, err)
				must(b, w.Append(rows))
				must(b, w.Flush())
				w.Close()
				must(b, os.RemoveAll(dir))
			}
			meter.Per("row", uint64(b.N*len(rows)))
		})
	}
}

// BenchmarkProfile is the workload of profile-guided optimisation: every bundled
// deck under both players, with more of the random games and duels that are timed.
func BenchmarkProfile(b *testing.B) {
	const games = 40
	var mirrors []*workload.Mirror
	for i, name := range deck.Bundled() {
		for _, player := range workload.Players {
			mirrors = append(mirrors, mirror(b, name, player))
		}
		if i%5 == 0 {
			mirrors = append(mirrors, mirror(b, workload.Deck, "random"))
		}
		if i%10 == 0 {
			mirrors = append(mirrors, goatMirrors(b, "random")...)
		}
	}
	var work workload.Work
	for b.Loop() {
		for _, m := range mirrors {
			m.Play(work.Games, work.Games+games, &work)
		}
	}
}
