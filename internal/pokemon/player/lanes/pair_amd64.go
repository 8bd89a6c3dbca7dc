//go:build !purego

package lanes

var hasFastPairs = hasFast

//go:noescape
func sumPairFast(dst, base *Pair, tables *Tables, rows []Index)

//go:noescape
func scorePairFast(scores []int32, base *Pair, tables *Tables, options []Option)

//go:noescape
func replaceFast(sums *Pair, tables *Tables, was, now *Slots)
