//go:build !purego

#include "textflag.h"

// A Row is four Y registers or two Z registers, and a Vec four Z registers.
// SI holds the table.

#define LOAD_ROW(p, a, b, c, d) \
	VMOVDQU (p), a; VMOVDQU 32(p), b; VMOVDQU 64(p), c; VMOVDQU 96(p), d

#define ROW_AT(index) \
	MOVWLZX index, AX; SHLQ $7, AX; ADDQ SI, AX

#define ADD_ROW(index, a, b, c, d) \
	ROW_AT(index); VPADDW (AX), a, a; VPADDW 32(AX), b, b; VPADDW 64(AX), c, c; VPADDW 96(AX), d, d

#define ADD_EVEN(index) ADD_ROW(index, Y0, Y1, Y2, Y3)
#define ADD_ODD(index) ADD_ROW(index, Y4, Y5, Y6, Y7)
#define JOIN VPADDW Y4, Y0, Y0; VPADDW Y5, Y1, Y1; VPADDW Y6, Y2, Y2; VPADDW Y7, Y3, Y3

#define LOAD_VEC(p) VMOVUPS (p), Z0; VMOVUPS 64(p), Z1; VMOVUPS 128(p), Z2; VMOVUPS 192(p), Z3
#define STORE_VEC(p, a, b, c, d) VMOVUPS a, (p); VMOVUPS b, 64(p); VMOVUPS c, 128(p); VMOVUPS d, 192(p)

// ADD_INTO adds four registers to the Vec at p.
#define ADD_INTO(p, a, b, c, d) \
	VADDPS (p), a, Z4; VADDPS 64(p), b, Z5; VADDPS 128(p), c, Z6; VADDPS 192(p), d, Z7; \
	STORE_VEC(p, Z4, Z5, Z6, Z7)

// func sumFast(dst, base *Row, table []Row, rows []Index)
TEXT ·sumFast(SB), NOSPLIT, $0-64
	MOVQ base+8(FP), BX
	MOVQ table_base+16(FP), SI
	MOVQ rows_base+40(FP), DX
	MOVQ rows_len+48(FP), CX
	LOAD_ROW(BX, Y0, Y1, Y2, Y3)
	TESTQ CX, CX
	JZ    done

row:
	ADD_EVEN((DX))
	ADDQ $2, DX
	DECQ CX
	JNZ  row

done:
	MOVQ    dst+0(FP), DI
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	VZEROUPPER
	RET

// func scoreFast(scores []int32, base *Row, table []Row, options []Option)
TEXT ·scoreFast(SB), NOSPLIT, $0-80
	MOVQ  scores_base+0(FP), DI
	MOVQ  base+24(FP), BX
	MOVQ  table_base+32(FP), SI
	MOVQ  options_base+56(FP), DX
	MOVQ  options_len+64(FP), CX
	VPXOR Y8, Y8, Y8
	TESTQ CX, CX
	JZ    done

option:
	LOAD_ROW(BX, Y0, Y1, Y2, Y3)
	ROW_AT(6(DX))
	LOAD_ROW(AX, Y4, Y5, Y6, Y7)
	ADD_EVEN(8(DX))
	ADD_ODD(10(DX))
	ADD_EVEN(12(DX))
	ADD_ODD(14(DX))
	ADD_EVEN(16(DX))
	ADD_ODD(18(DX))
	ADD_EVEN(20(DX))
	ADD_ODD(22(DX))
	ADD_EVEN(24(DX))
	ADD_ODD(26(DX))
	ADD_EVEN(28(DX))
	ADD_ODD(30(DX))
	JOIN
	VPMAXSW Y8, Y0, Y0
	VPMAXSW Y8, Y1, Y1
	VPMAXSW Y8, Y2, Y2
	VPMAXSW Y8, Y3, Y3

	ROW_AT((DX))
	LOAD_ROW(AX, Y4, Y5, Y6, Y7)
	ADD_ODD(2(DX))
	ADD_ODD(4(DX))

	VPMADDWD     Y4, Y0, Y0
	VPMADDWD     Y5, Y1, Y1
	VPMADDWD     Y6, Y2, Y2
	VPMADDWD     Y7, Y3, Y3
	VPADDD       Y1, Y0, Y0
	VPADDD       Y3, Y2, Y2
	VPADDD       Y2, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, (DI)

	ADDQ $4, DI
	ADDQ $32, DX
	DECQ CX
	JNZ  option

done:
	VZEROUPPER
	RET

// WIDEN stores 32 integers at p as floats, times Z15.
#define WIDEN(z, y, p, at) \
	VEXTRACTI64X4 $1, z, Y7; VPMOVSXWD y, Z6; VPMOVSXWD Y7, Z7; VCVTDQ2PS Z6, Z6; VCVTDQ2PS Z7, Z7; \
	VMULPS Z15, Z6, Z6; VMULPS Z15, Z7, Z7; VMOVUPS Z6, at(p); VMOVUPS Z7, (at+64)(p)

// func slopesFast(dIn, dOut *Vec, base *Row, table []Row, o *Option, scale float32)
TEXT ·slopesFast(SB), NOSPLIT, $0-60
	MOVQ         base+16(FP), BX
	MOVQ         table_base+24(FP), SI
	MOVQ         o+48(FP), DX
	VBROADCASTSS scale+56(FP), Z15
	VMOVDQU64    (BX), Z0
	VMOVDQU64    64(BX), Z1
	VPXORQ       Z2, Z2, Z2
	VPXORQ       Z3, Z3, Z3
	VPXORQ       Z4, Z4, Z4
	XORQ         CX, CX

out:
	ROW_AT((DX)(CX*2))
	VPADDW (AX), Z2, Z2
	VPADDW 64(AX), Z3, Z3
	INCQ   CX
	CMPQ   CX, $3
	JNE    out

in:
	ROW_AT((DX)(CX*2))
	VPADDW (AX), Z0, Z0
	VPADDW 64(AX), Z1, Z1
	INCQ   CX
	CMPQ   CX, $16
	JNE    in

	VPCMPGTW    Z4, Z0, K1
	VPCMPGTW    Z4, Z1, K2
	VMOVDQU16.Z Z2, K1, Z2
	VMOVDQU16.Z Z3, K2, Z3
	VPMAXSW     Z4, Z0, Z0
	VPMAXSW     Z4, Z1, Z1
	MOVQ        dIn+0(FP), DI
	MOVQ        dOut+8(FP), BX
	WIDEN(Z2, Y2, DI, 0)
	WIDEN(Z3, Y3, DI, 128)
	WIDEN(Z0, Y0, BX, 0)
	WIDEN(Z1, Y1, BX, 128)
	VZEROUPPER
	RET

// func scatterFast(table []Vec, rows []Index, v *Vec)
TEXT ·scatterFast(SB), NOSPLIT, $0-56
	MOVQ  table_base+0(FP), SI
	MOVQ  rows_base+24(FP), DX
	MOVQ  rows_len+32(FP), CX
	MOVQ  v+48(FP), BX
	LOAD_VEC(BX)
	TESTQ CX, CX
	JZ    done

row:
	MOVWLZX (DX), AX
	SHLQ    $8, AX
	ADDQ    SI, AX
	ADD_INTO(AX, Z0, Z1, Z2, Z3)
	ADDQ    $2, DX
	DECQ    CX
	JNZ     row

done:
	VZEROUPPER
	RET

// func mulAddFast(dst, x *Vec, m *Matrix)
TEXT ·mulAddFast(SB), NOSPLIT, $0-24
	MOVQ dst+0(FP), DI
	MOVQ x+8(FP), BX
	MOVQ m+16(FP), SI
	LOAD_VEC(DI)
	XORQ CX, CX

row:
	VBROADCASTSS (BX)(CX*4), Z8
	VMULPS       (SI), Z8, Z4
	VMULPS       64(SI), Z8, Z5
	VMULPS       128(SI), Z8, Z6
	VMULPS       192(SI), Z8, Z7
	VADDPS       Z4, Z0, Z0
	VADDPS       Z5, Z1, Z1
	VADDPS       Z6, Z2, Z2
	VADDPS       Z7, Z3, Z3
	ADDQ         $256, SI
	INCQ         CX
	CMPQ         CX, $64
	JNE          row
	STORE_VEC(DI, Z0, Z1, Z2, Z3)
	VZEROUPPER
	RET

// func outerFast(m *Matrix, x, y *Vec)
TEXT ·outerFast(SB), NOSPLIT, $0-24
	MOVQ m+0(FP), SI
	MOVQ x+8(FP), BX
	MOVQ y+16(FP), DX
	LOAD_VEC(DX)
	XORQ CX, CX

row:
	VBROADCASTSS (BX)(CX*4), Z8
	VMULPS       Z0, Z8, Z4
	VMULPS       Z1, Z8, Z5
	VMULPS       Z2, Z8, Z6
	VMULPS       Z3, Z8, Z7
	ADD_INTO(SI, Z4, Z5, Z6, Z7)
	ADDQ         $256, SI
	INCQ         CX
	CMPQ         CX, $64
	JNE          row
	VZEROUPPER
	RET

#define NARROW(z, at) VMULPS Z8, z, z; VCVTPS2DQ z, z; VPMOVSDW z, at(DI)

// func roundFast(dst *Row, v *Vec)
TEXT ·roundFast(SB), NOSPLIT, $0-16
	MOVQ         dst+0(FP), DI
	MOVQ         v+8(FP), BX
	MOVL         $0x43800000, AX // One
	VPBROADCASTD AX, Z8
	LOAD_VEC(BX)
	NARROW(Z0, 0)
	NARROW(Z1, 32)
	NARROW(Z2, 64)
	NARROW(Z3, 96)
	VZEROUPPER
	RET

// func addFast(dst, v *Vec)
TEXT ·addFast(SB), NOSPLIT, $0-16
	MOVQ dst+0(FP), DI
	MOVQ v+8(FP), BX
	LOAD_VEC(BX)
	ADD_INTO(DI, Z0, Z1, Z2, Z3)
	VZEROUPPER
	RET
