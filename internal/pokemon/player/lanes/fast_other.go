//go:build !(amd64 || arm64) || purego

package lanes

const hasFast = false

// The compiler drops the calls to these.
var (
	sumFast     = sumPortable
	scoreFast   = scorePortable
	slopesFast  = slopesPortable
	scatterFast = scatterPortable
	mulAddFast  = mulAddPortable
	outerFast   = outerPortable
	roundFast   = roundPortable
	addFast     func(dst, v *Vec)
)
