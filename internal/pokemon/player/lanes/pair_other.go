//go:build !amd64 || purego

package lanes

const hasFastPairs = false

// The compiler drops the calls to these.
var (
	sumPairFast   = sumEach
	scorePairFast = scoreEach
	replaceFast   = replaceEach
)
