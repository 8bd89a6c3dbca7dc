//go:build !purego

#include "textflag.h"

// A Pair is Y0 to Y7. SI and R8 hold the two tables.

#define TABLES(arg) MOVQ arg, R8; MOVQ (R8), SI; MOVQ 24(R8), R8

#define EACH(step) step(0, Y0); step(32, Y1); step(64, Y2); step(96, Y3); step(128, Y4); step(160, Y5); step(192, Y6); step(224, Y7)
#define LOAD(at, y) VMOVDQU at(BX), y
#define STORE(at, y) VMOVDQU y, at(DI)

// ROWS_AT points first and second to a row in each table.
#define ROWS_AT(index, first, second) MOVWLZX index, first; SHLQ $7, first; LEAQ (R8)(first*1), second; ADDQ SI, first

// APPLY adds a row to the Pair, or subtracts it.
#define APPLY(op, index) \
	ROWS_AT(index, AX, R9); \
	op (AX), Y0, Y0; op 32(AX), Y1, Y1; op 64(AX), Y2, Y2; op 96(AX), Y3, Y3; \
	op (R9), Y4, Y4; op 32(R9), Y5, Y5; op 64(R9), Y6, Y6; op 96(R9), Y7, Y7

#define ADD(index) APPLY(VPADDW, index)

// func sumPairFast(dst, base *Pair, tables *Tables, rows []Index)
TEXT ·sumPairFast(SB), NOSPLIT, $0-48
	MOVQ  base+8(FP), BX
	TABLES(tables+16(FP))
	MOVQ  rows_base+24(FP), DX
	MOVQ  rows_len+32(FP), CX
	EACH(LOAD)
	TESTQ CX, CX
	JZ    done

row:
	ADD((DX))
	ADDQ $2, DX
	DECQ CX
	JNZ  row

done:
	MOVQ dst+0(FP), DI
	EACH(STORE)
	VZEROUPPER
	RET

// WEIGH multiplies the positive part of y by the sum of a quarter of three rows. Y8 is 0.
#define WEIGH(at, a, b, c, y) \
	VMOVDQU at(a), Y9; VPADDW at(b), Y9, Y9; VPADDW at(c), Y9, Y9; VPMAXSW Y8, y, y; VPMADDWD Y9, y, y

#define WEIGH_ROW(a, b, c, y0, y1, y2, y3) \
	WEIGH(0, a, b, c, y0); WEIGH(32, a, b, c, y1); WEIGH(64, a, b, c, y2); WEIGH(96, a, b, c, y3); \
	VPADDD y1, y0, y0; VPADDD y3, y2, y2; VPADDD y2, y0, y0

// func scorePairFast(scores []int32, base *Pair, tables *Tables, options []Option)
TEXT ·scorePairFast(SB), NOSPLIT, $0-64
	MOVQ  scores_base+0(FP), DI
	MOVQ  base+24(FP), BX
	TABLES(tables+32(FP))
	MOVQ  options_base+40(FP), DX
	MOVQ  options_len+48(FP), CX
	VPXOR Y8, Y8, Y8
	TESTQ CX, CX
	JZ    done
	MOVQ  DX, R10
	XORQ  R11, R11

	// A third of the inputs are row 0, and are passed over. Until an option is scored, its score has two bits
	// for each that is. Finding them all first lets a wrong guess at a loop's end be put right while rows are being added.
zeros:
	VPCMPEQW  (R10), Y8, Y9
	VPMOVMSKB Y9, AX
	MOVL      AX, (DI)(R11*4)
	ADDQ      $32, R10
	INCQ      R11
	CMPQ      R11, CX
	JNE       zeros

option:
	EACH(LOAD)
	MOVL (DI), R10
	NOTL R10
	ANDL $0x55555540, R10 // the first byte of each of In
	JZ   weigh

input:
	TZCNTL R10, R11
	ADD((DX)(R11*1))
	LEAL   -1(R10), R11
	ANDL   R11, R10
	JNZ    input

weigh:
	ROWS_AT((DX), AX, R9)
	ROWS_AT(2(DX), R10, R11)
	ROWS_AT(4(DX), R12, R13)
	WEIGH_ROW(AX, R10, R12, Y0, Y1, Y2, Y3)
	WEIGH_ROW(R9, R11, R13, Y4, Y5, Y6, Y7)
	VPADDD       Y4, Y0, Y0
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

// SAME sets a bit of mask for each of 32 slots that is the same at DX and at CX.
#define SAME(at, mask) \
	VMOVDQU at(DX), Y8; VMOVDQU (at+32)(DX), Y9; VPCMPEQW at(CX), Y8, Y8; VPCMPEQW (at+32)(CX), Y9, Y9; \
	VPACKSSWB Y9, Y8, Y8; VPERMQ $0xd8, Y8, Y8; VPMOVMSKB Y8, mask

// func replaceFast(sums *Pair, tables *Tables, was, now *Slots)
TEXT ·replaceFast(SB), NOSPLIT, $0-32
	MOVQ sums+0(FP), BX
	TABLES(tables+8(FP))
	MOVQ was+16(FP), DX
	MOVQ now+24(FP), CX
	EACH(LOAD)
	LEAQ 256(DX), R12

half:
	SAME(0, R10)
	SAME(64, R11)
	SHLQ $32, R11
	ORQ  R11, R10
	XORQ $-1, R10
	JZ   next

slot:
	TZCNTQ R10, R11
	APPLY(VPSUBW, (DX)(R11*2))
	ADD((CX)(R11*2))
	LEAQ -1(R10), R11
	ANDQ R11, R10
	JNZ  slot

next:
	VMOVDQU (CX), Y8; VMOVDQU 32(CX), Y9; VMOVDQU 64(CX), Y10; VMOVDQU 96(CX), Y11
	VMOVDQU Y8, (DX); VMOVDQU Y9, 32(DX); VMOVDQU Y10, 64(DX); VMOVDQU Y11, 96(DX)
	ADDQ    $128, DX
	ADDQ    $128, CX
	CMPQ    DX, R12
	JNE     half
	MOVQ    BX, DI
	EACH(STORE)
	VZEROUPPER
	RET
