//go:build !purego

#include "textflag.h"

// A Row is eight V registers, and a Vec sixteen.
// R1 holds the table, and V16 to V23 are for values on their way.

// Go's assembler lacks these instructions. They take the numbers of their registers, the destination last.
#define ENCODE(op, m, n, d) WORD $(op | (m)<<16 | (n)<<5 | (d))
#define SMAX_8H(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMULL_4S(m, n, d) ENCODE(0x0e60c000, m, n, d)
#define SMULL2_4S(m, n, d) ENCODE(0x4e60c000, m, n, d)
#define SMLAL_4S(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2_4S(m, n, d) ENCODE(0x4e608000, m, n, d)
#define FADD_4S(m, n, d) ENCODE(0x4e20d400, m, n, d)
#define FMUL_4S(m, n, d) ENCODE(0x6e20dc00, m, n, d)
#define SXTL_4S(n, d) ENCODE(0x0f10a400, 0, n, d)
#define SXTL2_4S(n, d) ENCODE(0x4f10a400, 0, n, d)
#define SCVTF_4S(n, d) ENCODE(0x4e21d800, 0, n, d)
#define FCVTNS_4S(n, d) ENCODE(0x4e21a800, 0, n, d)
#define SQXTN_4H(n, d) ENCODE(0x0e614800, 0, n, d)
#define SQXTN2_8H(n, d) ENCODE(0x4e614800, 0, n, d)

// These read the Row at R5, and move R5.
#define LOAD_ROW(a, b, c, d, e, f, k, l) \
	VLD1.P 64(R5), [a.H8, b.H8, c.H8, d.H8]; VLD1 (R5), [e.H8, f.H8, k.H8, l.H8]

#define ADD_ROW(a, b, c, d, e, f, k, l) \
	LOAD_ROW(V16, V17, V18, V19, V20, V21, V22, V23); \
	VADD V16.H8, a.H8, a.H8; VADD V17.H8, b.H8, b.H8; VADD V18.H8, c.H8, c.H8; VADD V19.H8, d.H8, d.H8; \
	VADD V20.H8, e.H8, e.H8; VADD V21.H8, f.H8, f.H8; VADD V22.H8, k.H8, k.H8; VADD V23.H8, l.H8, l.H8

// NEXT_ROW points R5 at the row whose index is at R2, and moves R2 to the next index.
#define NEXT_ROW MOVHU.P 2(R2), R5; ADD R5<<7, R1, R5

#define LOAD_BASE MOVD R4, R5; LOAD_ROW(V0, V1, V2, V3, V4, V5, V6, V7)
#define ADD_IN NEXT_ROW; ADD_ROW(V0, V1, V2, V3, V4, V5, V6, V7)
#define ADD_OUT NEXT_ROW; ADD_ROW(V8, V9, V10, V11, V12, V13, V14, V15)

// INPUTS leaves the positive part of base (R4) plus an option's (R2) inputs in V0 to V7, and its output weights in V8 to V15.
// It moves R2 to the next option. V30 is 0.
#define INPUTS \
	NEXT_ROW; LOAD_ROW(V8, V9, V10, V11, V12, V13, V14, V15); ADD_OUT; ADD_OUT; \
	LOAD_BASE; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; ADD_IN; \
	SMAX_8H(30, 0, 0); SMAX_8H(30, 1, 1); SMAX_8H(30, 2, 2); SMAX_8H(30, 3, 3); \
	SMAX_8H(30, 4, 4); SMAX_8H(30, 5, 5); SMAX_8H(30, 6, 6); SMAX_8H(30, 7, 7)

// These move the Vec in V0 to V15 from or to a pointer, and move the pointer past it.
#define LOAD_VEC(p) \
	VLD1.P 64(p), [V0.S4, V1.S4, V2.S4, V3.S4]; VLD1.P 64(p), [V4.S4, V5.S4, V6.S4, V7.S4]; \
	VLD1.P 64(p), [V8.S4, V9.S4, V10.S4, V11.S4]; VLD1.P 64(p), [V12.S4, V13.S4, V14.S4, V15.S4]

#define STORE_VEC(p) \
	VST1.P [V0.S4, V1.S4, V2.S4, V3.S4], 64(p); VST1.P [V4.S4, V5.S4, V6.S4, V7.S4], 64(p); \
	VST1.P [V8.S4, V9.S4, V10.S4, V11.S4], 64(p); VST1.P [V12.S4, V13.S4, V14.S4, V15.S4], 64(p)

// QUARTERS does something for each quarter of a Vec, given its first register. FOUR does a step
// for each register of a quarter, given that register and the one of V16 to V19 that goes with it.
#define QUARTERS(do) do(0); do(4); do(8); do(12)
#define FOUR(step, first) step(first, 16); step(first+1, 17); step(first+2, 18); step(first+3, 19)

// V31 is a scale.
#define ADD_TO_LOADED(v, loaded) FADD_4S(v, loaded, loaded)
#define SCALE_TO_LOADED(v, loaded) FMUL_4S(31, v, loaded+4); FADD_4S(loaded+4, loaded, loaded)
#define SCALE_FROM_LOADED(v, loaded) FMUL_4S(31, loaded, loaded); FADD_4S(loaded, v, v)

// The first two change the Vec at R0, and the third reads the one at R4. Each moves its pointer.
#define CHANGE(step, first) VLD1 (R0), [V16.S4, V17.S4, V18.S4, V19.S4]; FOUR(step, first); VST1.P [V16.S4, V17.S4, V18.S4, V19.S4], 64(R0)
#define ADD_INTO(first) CHANGE(ADD_TO_LOADED, first)
#define SCALE_INTO(first) CHANGE(SCALE_TO_LOADED, first)
#define ADD_SCALED(first) VLD1.P 64(R4), [V16.S4, V17.S4, V18.S4, V19.S4]; FOUR(SCALE_FROM_LOADED, first)

// func sumFast(dst, base *Row, table []Row, rows []Index)
TEXT ·sumFast(SB), NOSPLIT, $0-64
	MOVD base+8(FP), R4
	MOVD table_base+16(FP), R1
	MOVD rows_base+40(FP), R2
	MOVD rows_len+48(FP), R3
	LOAD_BASE
	CBZ  R3, done

row:
	ADD_IN
	SUB  $1, R3
	CBNZ R3, row

done:
	MOVD   dst+0(FP), R0
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1   [V4.H8, V5.H8, V6.H8, V7.H8], (R0)
	RET

// These add up an input register times its weights, in two registers of sums.
#define FIRST_PRODUCTS(in, sums) SMULL_4S(in+8, in, sums); SMULL2_4S(in+8, in, sums+1)
#define ADD_PRODUCTS(in, sums) SMLAL_4S(in+8, in, sums); SMLAL2_4S(in+8, in, sums+1)

// func scoreFast(scores []int32, base *Row, table []Row, options []Option)
TEXT ·scoreFast(SB), NOSPLIT, $0-80
	MOVD scores_base+0(FP), R0
	MOVD base+24(FP), R4
	MOVD table_base+32(FP), R1
	MOVD options_base+56(FP), R2
	MOVD options_len+64(FP), R3
	VEOR V30.B16, V30.B16, V30.B16
	CBZ  R3, done

option:
	INPUTS
	FIRST_PRODUCTS(0, 24)
	FIRST_PRODUCTS(1, 26)
	ADD_PRODUCTS(2, 24)
	ADD_PRODUCTS(3, 26)
	ADD_PRODUCTS(4, 24)
	ADD_PRODUCTS(5, 26)
	ADD_PRODUCTS(6, 24)
	ADD_PRODUCTS(7, 26)
	VADD    V25.S4, V24.S4, V24.S4
	VADD    V27.S4, V26.S4, V26.S4
	VADD    V26.S4, V24.S4, V24.S4
	VADDV   V24.S4, V24
	FMOVS.P F24, 4(R0)

	SUB  $1, R3
	CBNZ R3, option

done:
	RET

// WIDEN stores a register's 8 integers at p as floats, times V31, and moves p.
#define WIDEN(v, p) \
	SXTL_4S(v, 16); SXTL2_4S(v, 17); SCVTF_4S(16, 16); SCVTF_4S(17, 17); \
	FMUL_4S(31, 16, 16); FMUL_4S(31, 17, 17); VST1.P [V16.S4, V17.S4], 32(p)

#define SLOPES(in, out, number) \
	VCMTST in.H8, in.H8, V16.H8; VAND V16.B16, out.B16, out.B16; WIDEN(number+8, R0); WIDEN(number, R4)

// func slopesFast(dIn, dOut *Vec, base *Row, table []Row, o *Option, scale float32)
TEXT ·slopesFast(SB), NOSPLIT, $0-60
	MOVD  base+16(FP), R4
	MOVD  table_base+24(FP), R1
	MOVD  o+48(FP), R2
	FMOVS scale+56(FP), F31
	VDUP  V31.S[0], V31.S4
	VEOR  V30.B16, V30.B16, V30.B16
	INPUTS
	MOVD  dIn+0(FP), R0
	MOVD  dOut+8(FP), R4
	SLOPES(V0, V8, 0)
	SLOPES(V1, V9, 1)
	SLOPES(V2, V10, 2)
	SLOPES(V3, V11, 3)
	SLOPES(V4, V12, 4)
	SLOPES(V5, V13, 5)
	SLOPES(V6, V14, 6)
	SLOPES(V7, V15, 7)
	RET

// func scatterFast(table []Vec, rows []Index, v *Vec)
TEXT ·scatterFast(SB), NOSPLIT, $0-56
	MOVD table_base+0(FP), R1
	MOVD rows_base+24(FP), R2
	MOVD rows_len+32(FP), R3
	MOVD v+48(FP), R4
	LOAD_VEC(R4)
	CBZ  R3, done

row:
	MOVHU.P 2(R2), R0
	ADD     R0<<8, R1, R0
	QUARTERS(ADD_INTO)
	SUB     $1, R3
	CBNZ    R3, row

done:
	RET

// func mulAddFast(dst, x *Vec, m *Matrix)
TEXT ·mulAddFast(SB), NOSPLIT, $0-24
	MOVD dst+0(FP), R0
	MOVD x+8(FP), R2
	MOVD m+16(FP), R4
	MOVD R0, R5
	LOAD_VEC(R5)
	MOVD $64, R3

row:
	VLD1R.P 4(R2), [V31.S4]
	QUARTERS(ADD_SCALED)
	SUB     $1, R3
	CBNZ    R3, row
	STORE_VEC(R0)
	RET

// func outerFast(m *Matrix, x, y *Vec)
TEXT ·outerFast(SB), NOSPLIT, $0-24
	MOVD m+0(FP), R0
	MOVD x+8(FP), R2
	MOVD y+16(FP), R4
	LOAD_VEC(R4)
	MOVD $64, R3

row:
	VLD1R.P 4(R2), [V31.S4]
	QUARTERS(SCALE_INTO)
	SUB     $1, R3
	CBNZ    R3, row
	RET

#define ROUND(v, rounded) FMUL_4S(31, v, rounded); FCVTNS_4S(rounded, rounded)

#define NARROW(first) \
	FOUR(ROUND, first); SQXTN_4H(16, 20); SQXTN2_8H(17, 20); SQXTN_4H(18, 21); SQXTN2_8H(19, 21); \
	VST1.P [V20.H8, V21.H8], 32(R0)

// func roundFast(dst *Row, v *Vec)
TEXT ·roundFast(SB), NOSPLIT, $0-16
	MOVD dst+0(FP), R0
	MOVD v+8(FP), R4
	MOVW $0x43800000, R5 // One
	VDUP R5, V31.S4
	LOAD_VEC(R4)
	QUARTERS(NARROW)
	RET

// func addFast(dst, v *Vec)
TEXT ·addFast(SB), NOSPLIT, $0-16
	MOVD dst+0(FP), R0
	MOVD v+8(FP), R4
	LOAD_VEC(R4)
	QUARTERS(ADD_INTO)
	RET
