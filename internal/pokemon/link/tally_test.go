package link

import (
	"testing"

	"github.com/tcgsim/tcgsim/internal/pokemon/effect"
	"github.com/tcgsim/tcgsim/internal/rng"
)

func TestTalliesAgreeWithCountingTypeByType(t *testing.T) {
	r, paid := rng.Stream(1), 0
	for range 20_000 {
		var have, cost effect.Cost
		for range r.Below(MaxTally + 1) {
			have[r.Below(tallyTypes)]++
		}
		for range r.Below(7) {
			cost[r.Below(tallyTypes)]++
		}
		cost[effect.ColorlessIndex] = uint8(r.Below(5))
		typed, types := 0, effect.Types(0)
		for i := range tallyTypes {
			if cost[i] > have[i] {
				typed, types = typed+int(cost[i]-have[i]), types|1<<i
			}
		}
		missing := max(typed, cost.Total()-have.Total())
		energy, _ := tallyOfCost(have)
		price, _ := tallyOfCost(cost)
		if m, n, which := energy.Lacks(price); m != missing || n != typed || which != types || (energy.Pays(price) != 0) != (missing == 0) {
			t.Fatalf("%v for %v lacks %d, %d of %v; want %d, %d of %v", have, cost, m, n, which, missing, typed, types)
		}
		if energy.Pays(Priceless) != 0 {
			t.Fatalf("%v pays for no attack", have)
		}
		if missing == 0 {
			paid++
		}
	}
	if paid == 0 {
		t.Error("no cost was paid")
	}
}
