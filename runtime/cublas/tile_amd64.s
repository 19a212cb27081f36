#include "textflag.h"

// Each function keeps a tile of two vectors by 6 or 12 columns in registers. SI walks the panel
// of A, DX that of B, and CX counts the depth. V0 and V1 hold A, and V2 an element of B.

#define COLUMN(n, low, high) \
	BROADCAST (n*SIZE)(DX), V2; \
	FMA       V0, V2, low;      \
	FMA       V1, V2, high

#define CLEAR(n, low, high) \
	VXORPS low, low, low; \
	VXORPS high, high, high

#define STORE(n, low, high) \
	VMOVUPS low, (2*n*WIDTH)(DI); \
	VMOVUPS high, ((2*n+1)*WIDTH)(DI)

#define TILE \
	MOVQ    k+0(FP), CX;         \
	MOVQ    a+8(FP), SI;         \
	MOVQ    b+16(FP), DX;        \
	MOVQ    tile+24(FP), DI;     \
	EACH_COLUMN(CLEAR);          \
loop:                            \
	VMOVUPS (SI), V0;            \
	VMOVUPS WIDTH(SI), V1;       \
	EACH_COLUMN(COLUMN);         \
	ADDQ    $(2*WIDTH), SI;      \
	ADDQ    $(COLUMNS*SIZE), DX; \
	DECQ    CX;                  \
	JNZ     loop;                \
	EACH_COLUMN(STORE);          \
	VZEROUPPER;                  \
	RET

#define WIDTH 32
#define COLUMNS 6
#define V0 Y0
#define V1 Y1
#define V2 Y2
#define EACH_COLUMN(do) \
	do(0, Y3, Y4); do(1, Y5, Y6); do(2, Y7, Y8); \
	do(3, Y9, Y10); do(4, Y11, Y12); do(5, Y13, Y14)

#define SIZE 4
#define BROADCAST VBROADCASTSS
#define FMA VFMADD231PS
TEXT ·tile32AVX2(SB), NOSPLIT, $0-32
	TILE
#undef SIZE
#undef BROADCAST
#undef FMA

#define SIZE 8
#define BROADCAST VBROADCASTSD
#define FMA VFMADD231PD
TEXT ·tile64AVX2(SB), NOSPLIT, $0-32
	TILE
#undef SIZE
#undef BROADCAST
#undef FMA

#undef WIDTH
#undef COLUMNS
#undef V0
#undef V1
#undef V2
#undef EACH_COLUMN

#define WIDTH 64
#define COLUMNS 12
#define V0 Z0
#define V1 Z1
#define V2 Z2
#define EACH_COLUMN(do) \
	do(0, Z3, Z4); do(1, Z5, Z6); do(2, Z7, Z8); \
	do(3, Z9, Z10); do(4, Z11, Z12); do(5, Z13, Z14); \
	do(6, Z15, Z16); do(7, Z17, Z18); do(8, Z19, Z20); \
	do(9, Z21, Z22); do(10, Z23, Z24); do(11, Z25, Z26)

#define SIZE 4
#define BROADCAST VBROADCASTSS
#define FMA VFMADD231PS
TEXT ·tile32AVX512(SB), NOSPLIT, $0-32
	TILE
#undef SIZE
#undef BROADCAST
#undef FMA

#define SIZE 8
#define BROADCAST VBROADCASTSD
#define FMA VFMADD231PD
TEXT ·tile64AVX512(SB), NOSPLIT, $0-32
	TILE
#undef SIZE
#undef BROADCAST
#undef FMA
