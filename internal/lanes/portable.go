package lanes

import "math"

func sumPortable(dst, base *Row, table []Row, rows []Index) {
	sum := *base
	for _, i := range rows {
		if i == 0 {
			continue
		}
		for j, w := range &table[i] {
			sum[j] += w
		}
	}
	*dst = sum
}

func scorePortable(scores []int32, base *Row, table []Row, options []Option) {
	for i := range options {
		var in, out Row
		sumPortable(&in, base, table, options[i].In[:])
		sumPortable(&out, &out, table, options[i].Out[:])
		scores[i] = 0
		for j, x := range &in {
			scores[i] += int32(max(x, 0)) * int32(out[j])
		}
	}
}

func slopesPortable(dIn, dOut *Vec, base *Row, table []Row, o *Option, scale float32) {
	var in, out Row
	sumPortable(&in, base, table, o.In[:])
	sumPortable(&out, &out, table, o.Out[:])
	for j, x := range &in {
		if x <= 0 {
			x, out[j] = 0, 0
		}
		dIn[j], dOut[j] = scale*float32(out[j]), scale*float32(x)
	}
}

func scatterPortable(table []Vec, rows []Index, v *Vec) {
	for _, i := range rows {
		for j, x := range v {
			table[i][j] += x
		}
	}
}

// The conversions in these two keep the compiler from fusing a multiply and an add.

func mulAddPortable(dst, x *Vec, m *Matrix) {
	for i, scale := range x {
		for j, w := range &m[i] {
			dst[j] += float32(scale * w)
		}
	}
}

func outerPortable(m *Matrix, x, y *Vec) {
	for i, scale := range x {
		for j, w := range y {
			m[i][j] += float32(scale * w)
		}
	}
}

func roundPortable(dst *Row, v *Vec) {
	for j, x := range v {
		dst[j] = int16(min(max(math.RoundToEven(float64(x*One)), math.MinInt16), math.MaxInt16))
	}
}
