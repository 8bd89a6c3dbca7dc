// Package lanes is the vector arithmetic of the players' networks.
//
// Each function has a portable form, and for AVX2 and NEON one in assembly that
// gives the same bits: integers wrap alike, and no float multiply is fused with an
// add. The assembly does not check indexes.
package lanes

// Width is the length of every vector.
const Width = 64

// One is a Row's 1.0.
const One = 256

// Row is a vector in fixed point.
type Row [Width]int16

// Vec is a vector in floating point.
type Vec [Width]float32

// Matrix has a row for each element of the vector that it multiplies.
type Matrix [Width]Vec

// Index names a row of a table.
type Index = uint16

// Option is the rows that describe one thing to score.
type Option struct {
	// Out are added up to make the output weights, and In to the inputs.
	Out [3]Index
	In  [13]Index
}
