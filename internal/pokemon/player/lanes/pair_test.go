package lanes

import (
	"testing"

	"github.com/tcgsim/tcgsim/internal/rng"
)

func TestTwoBanksAtOnceComeToTheSameAsEachAlone(t *testing.T) {
	const rows = 20
	r := rng.Stream(1)
	fill := func(list []Index, oneIn int) {
		for i := range list {
			if r.Below(oneIn) == 0 {
				list[i] = Index(r.Below(rows))
			}
		}
	}
	for name, kernels := range map[string]struct {
		sum     func(dst, base *Pair, tables *Tables, rows []Index)
		score   func(scores []int32, base *Pair, tables *Tables, options []Option)
		replace func(sums *Pair, tables *Tables, was, now *Slots)
	}{"kernels": {SumPair, ScorePair, Replace}, "twins": {sumEach, scoreEach, replaceEach}} {
		tables := Tables{make([]Row, rows), make([]Row, rows)}
		for _, table := range tables {
			for i := 1; i < rows; i++ {
				for j := range Width {
					table[i][j] = int16(r.Next()) >> (i % 8) // the largest overflow
				}
			}
		}
		var kept Pair
		var was, now Slots
		for trial := range 200 {
			fill(now[:], 1+trial%100)
			kernels.replace(&kept, &tables, &was, &now)

			more, options := make([]Index, trial%23), make([]Option, trial%70)
			fill(more, 1)
			for i := range options {
				fill(options[i].In[:], 1+i%20)
				fill(options[i].Out[:], 1)
			}
			var sums Pair
			kernels.sum(&sums, &kept, &tables, more)
			scores := make([]int32, len(options))
			kernels.score(scores, &sums, &tables, options)

			for bank, table := range tables {
				var want Row
				sumPortable(&want, &table[0], table, now[:])
				if kept[bank] != want || was != now {
					t.Fatalf("%s: Replace differs in trial %d", name, trial)
				}
				sumPortable(&want, &want, table, more)
				if sums[bank] != want {
					t.Fatalf("%s: SumPair differs in trial %d", name, trial)
				}
				part := make([]int32, len(options))
				scorePortable(part, &want, table, options)
				for i := range scores {
					scores[i] -= part[i]
				}
			}
			for _, left := range scores {
				if left != 0 {
					t.Fatalf("%s: ScorePair differs in trial %d", name, trial)
				}
			}
		}
	}
}
