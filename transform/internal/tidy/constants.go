package tidy

// The constants of the C library are not declared again in each program:
//
//	const INT_MAX = 2147483647
//	best := int32(INT_MAX)            best := int32(math.MaxInt32)

import (
	"math"

	"decuda/internal/ir"
)

// goConstants have the very values of the macros, but for math.Pi, which has more digits.
var goConstants = map[string]string{
	"SCHAR_MIN": "math.MinInt8", "SCHAR_MAX": "math.MaxInt8", "UCHAR_MAX": "math.MaxUint8",
	"CHAR_MIN": "math.MinInt8", "CHAR_MAX": "math.MaxInt8",
	"SHRT_MIN": "math.MinInt16", "SHRT_MAX": "math.MaxInt16", "USHRT_MAX": "math.MaxUint16",
	"INT_MIN": "math.MinInt32", "INT_MAX": "math.MaxInt32", "UINT_MAX": "math.MaxUint32",
	"LONG_MIN": "math.MinInt64", "LONG_MAX": "math.MaxInt64", "ULONG_MAX": "math.MaxUint64",
	"LLONG_MIN": "math.MinInt64", "LLONG_MAX": "math.MaxInt64", "ULLONG_MAX": "math.MaxUint64",
	"INT8_MIN": "math.MinInt8", "INT8_MAX": "math.MaxInt8", "UINT8_MAX": "math.MaxUint8",
	"INT16_MIN": "math.MinInt16", "INT16_MAX": "math.MaxInt16", "UINT16_MAX": "math.MaxUint16",
	"INT32_MIN": "math.MinInt32", "INT32_MAX": "math.MaxInt32", "UINT32_MAX": "math.MaxUint32",
	"INT64_MIN": "math.MinInt64", "INT64_MAX": "math.MaxInt64", "UINT64_MAX": "math.MaxUint64",
	"FLT_MAX": "math.MaxFloat32", "DBL_MAX": "math.MaxFloat64", "M_PI": "math.Pi",

	"EOF": "libc.EOF", "SEEK_SET": "libc.SeekSet", "SEEK_CUR": "libc.SeekCur", "SEEK_END": "libc.SeekEnd",
	"EXIT_SUCCESS": "libc.ExitSuccess", "EXIT_FAILURE": "libc.ExitFailure", "RAND_MAX": "libc.RandMax",
	"CLOCKS_PER_SEC": "libc.ClocksPerSec", "CLOCK_REALTIME": "libc.ClockRealtime", "CLOCK_MONOTONIC": "libc.ClockMonotonic",

	"cudaStreamDefault": "cuda.StreamDefault", "cudaStreamNonBlocking": "cuda.StreamNonBlocking",
	"cudaEventDefault": "cuda.EventDefault", "cudaEventBlockingSync": "cuda.EventBlockingSync",
	"cudaEventDisableTiming": "cuda.EventDisableTiming",
}

func bindConstants(p *ir.Program) {
	kept := p.Decls[:0]
	for _, d := range p.Decls {
		if c, ok := d.(*ir.Constant); ok && c.Pos.IsBuiltin() && goConstants[c.Name] != "" {
			c.Bound = ir.ParseBinding(goConstants[c.Name])
		} else {
			kept = append(kept, d)
		}
	}
	p.Decls = kept
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr {
			// Go has no constant for NAN or INFINITY, and says math.NaN() in place.
			if ref, ok := e.(*ir.ConstantRef); ok && ref.Constant.Pos.IsBuiltin() {
				if value := ir.Fold(ref); value != nil && (math.IsNaN(value.Float) || math.IsInf(value.Float, 0)) {
					return ir.FloatLiteral(value.Of, value.Float)
				}
			}
			return e
		})
	}
}
