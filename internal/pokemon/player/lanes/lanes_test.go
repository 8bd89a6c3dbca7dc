package lanes

import (
	"math"
	"slices"
	"testing"

	"github.com/tcgsim/tcgsim/internal/rng"
)

func TestAScoreIsADotProductOfThePositiveInputs(t *testing.T) {
	table := []Row{{}, {2, -7, 1}, {10, 20, 30}}
	var score [1]int32
	Score(score[:], &Row{1, 1, 1}, table, []Option{{Out: [3]Index{2, 2}, In: [13]Index{1, 12: 1}}})
	if want := int32(5*20 + 0*40 + 3*60); score[0] != want {
		t.Errorf("the score is %d, not %d", score[0], want)
	}
}

func TestRoundingGoesToTheEvenAndStopsAtTheEnds(t *testing.T) {
	var got Row
	Round(&got, &Vec{0.5 / One, 1.5 / One, -2.5 / One, 2.51 / One, 200, 63: -200})
	if want := (Row{0, 2, -2, 3, math.MaxInt16, 63: math.MinInt16}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestTheKernelsEqualTheirPortableTwins(t *testing.T) {
	r := rng.Stream(1)
	vec := func() (v Vec) {
		for j := range v {
			v[j] = float32(r.Below(1<<20)-1<<19) / 3000
		}
		return v
	}
	for trial := range 200 {
		table := make([]Row, 20)
		for i := 1; i < len(table); i++ {
			for j := range Width {
				table[i][j] = int16(r.Next()) >> (trial % 8) // the largest overflow
			}
		}
		options, rows := make([]Option, trial%5+1), make([]Index, trial%23)
		lists := [][]Index{rows}
		for i := range options {
			lists = append(lists, options[i].In[:], options[i].Out[:])
		}
		for _, list := range lists {
			for i := range list {
				list[i] = Index(r.Below(len(table)))
			}
		}
		agree := func(kernel string, same bool) {
			if !same {
				t.Fatalf("%s differs in trial %d", kernel, trial)
			}
		}

		var a, b Row
		Sum(&a, &table[1], table, rows)
		sumPortable(&b, &table[1], table, rows)
		agree("Sum", a == b)

		scores, twin := make([]int32, len(options)), make([]int32, len(options))
		Score(scores, &a, table, options)
		scorePortable(twin, &a, table, options)
		agree("Score", slices.Equal(scores, twin))

		var u, v [2]Vec
		Slopes(&u[0], &u[1], &a, table, &options[0], 0.37)
		slopesPortable(&v[0], &v[1], &a, table, &options[0], 0.37)
		agree("Slopes", u == v)

		x, y := vec(), vec()
		var m, n Matrix
		Outer(&m, &x, &y)
		outerPortable(&n, &x, &y)
		agree("Outer", m == n)
		Scatter(m[:], rows, &x)
		scatterPortable(n[:], rows, &x)
		agree("Scatter", m == n)
		MulAdd(&u[0], &y, &m)
		mulAddPortable(&v[0], &y, &m)
		agree("MulAdd", u == v)
		Add(&u[1], &x)
		scatterPortable(v[:], []Index{1}, &x)
		agree("Add", u == v)
		Round(&a, &x)
		roundPortable(&b, &x)
		agree("Round", a == b)
	}
}
