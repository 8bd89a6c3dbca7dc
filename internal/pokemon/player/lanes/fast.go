//go:build (amd64 || arm64) && !purego

package lanes

import (
	"runtime"

	"golang.org/x/sys/cpu"
)

// Every arm64 processor has NEON.
var hasFast = runtime.GOARCH == "arm64" || cpu.X86.HasAVX2

//go:noescape
func sumFast(dst, base *Row, table []Row, rows []Index)

//go:noescape
func scoreFast(scores []int32, base *Row, table []Row, options []Option)

//go:noescape
func slopesFast(dIn, dOut *Vec, base *Row, table []Row, o *Option, scale float32)

//go:noescape
func scatterFast(table []Vec, rows []Index, v *Vec)

//go:noescape
func mulAddFast(dst, x *Vec, m *Matrix)

//go:noescape
func outerFast(m *Matrix, x, y *Vec)

//go:noescape
func roundFast(dst *Row, v *Vec)

//go:noescape
func addFast(dst, v *Vec)
