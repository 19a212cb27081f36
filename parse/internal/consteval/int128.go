package consteval

import (
	"math"

	"decuda/internal/ast"
	"decuda/internal/types"
	"decuda/runtime/int128"
)

// A scalar of 128 bits has its low half in n. Its high half is kept as the difference from the sign of n, so that a
// small number is the same scalar in every integer type.

func wide(x int128.Int) scalar {
	return scalar{n: int64(x.Lo), excess: x.Hi ^ int128.FromInt64(int64(x.Lo)).Hi}
}

func (s scalar) wide() int128.Int {
	x := int128.FromInt64(s.n)
	x.Hi ^= s.excess
	return x
}

// convertWide converts between arithmetic types of which at least one has 128 bits.
func convertWide(at node, s scalar, from, to types.Basic) scalar {
	x := s.wide()
	switch {
	case isFloat(from):
		return floatToWide(at, s.f, to)
	case !types.IsInt128(from) && !isSigned(from):
		x.Hi = 0
	}
	switch {
	case types.IsInt128(to):
		return wide(x)
	case !isFloat(to):
		return integer(s.n, to)
	case isSigned(from):
		return wideToFloat(x, to)
	}
	return wideToFloat(x.Uint(), to)
}

func floatToWide(at node, f float64, to types.Basic) scalar {
	requireFit(at, math.Trunc(f), to)
	return wide(int128.FromFloat64(f))
}

// A wideInteger is an int128.Int or an int128.Uint.
type wideInteger[T any] interface {
	int128.Int | int128.Uint
	Add(T) T
	Sub(T) T
	Mul(T) T
	Div(T) T
	Rem(T) T
	And(T) T
	Or(T) T
	Xor(T) T
	Shl(uint64) T
	Shr(uint64) T
	Cmp(T) int
	Float32() float32
	Float64() float64
}

func wideToFloat[T wideInteger[T]](x T, to types.Basic) scalar {
	if to == types.Float {
		return floating(float64(x.Float32()), to)
	}
	return floating(x.Float64(), to)
}

func operateOnWide[T wideInteger[T]](op ast.Op, x, y T) scalar {
	switch op {
	case ast.Add:
		x = x.Add(y)
	case ast.Sub:
		x = x.Sub(y)
	case ast.Mul:
		x = x.Mul(y)
	case ast.Div:
		x = x.Div(y)
	case ast.Rem:
		x = x.Rem(y)
	case ast.Shl:
		x = x.Shl(int128.Int(y).Lo)
	case ast.Shr:
		x = x.Shr(int128.Int(y).Lo)
	case ast.And:
		x = x.And(y)
	case ast.Or:
		x = x.Or(y)
	case ast.Xor:
		x = x.Xor(y)
	default:
		return compare(op, x.Cmp(y), 0)
	}
	return wide(int128.Int(x))
}
