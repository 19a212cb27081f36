package consteval

import (
	"cmp"
	"math"

	"decuda/internal/ast"
	"decuda/internal/types"
)

func arithmeticType(t types.Type) (types.Basic, bool) {
	switch t := types.Plain(t).(type) {
	case types.Basic:
		return t, t != types.Void && t != types.NullPtr
	case *types.Enum:
		return t.Underlying, true
	}
	return types.Void, false
}

func isFloat(t types.Basic) bool {
	return t == types.Float || t == types.Double || t == types.LongDouble
}

func isSigned(t types.Basic) bool {
	switch t {
	case types.Char, types.SChar, types.Short, types.Int, types.Long, types.LongLong, types.Int128, types.WChar:
		return true
	}
	return false
}

func width(t types.Basic) int64 {
	switch t {
	case types.Bool, types.Char, types.SChar, types.UChar:
		return 8
	case types.Short, types.UShort, types.Char16:
		return 16
	case types.Int, types.UInt, types.WChar, types.Char32:
		return 32
	case types.Int128, types.UInt128:
		return 128
	}
	return 64
}

func truncate(n, bits int64, signed bool) int64 {
	if signed {
		return n << (64 - bits) >> (64 - bits)
	}
	return int64(uint64(n) << (64 - bits) >> (64 - bits))
}

// integer wraps n around to t, as gcc does when it folds an overflow.
func integer(n int64, t types.Basic) scalar { return scalar{n: truncate(n, width(t), isSigned(t))} }

func floating(f float64, t types.Basic) scalar {
	if t == types.Float {
		f = float64(float32(f))
	}
	return scalar{kind: Float, f: f}
}

func boolean(b bool) scalar {
	if b {
		return scalar{n: 1}
	}
	return scalar{}
}

func (s scalar) isTrue() bool { return s.kind == Address || s.n != 0 || s.excess != 0 || s.f != 0 }

func convert(at node, s scalar, fromType, toType types.Type) scalar {
	from, _ := arithmeticType(fromType)
	to, ok := arithmeticType(toType)
	switch {
	case !ok:
		return s
	case to == types.Bool:
		return boolean(s.isTrue())
	case types.IsInt128(from) || types.IsInt128(to):
		return convertWide(at, s, from, to)
	case isFloat(from) && isFloat(to):
		return floating(s.f, to)
	case isFloat(from):
		return floatToInteger(at, s.f, to)
	case !isFloat(to):
		return integer(s.n, to)
	case isSigned(from):
		return integerToFloat(s.n, to)
	}
	return integerToFloat(uint64(s.n), to)
}

// integerToFloat rounds once; through float64 it could round twice.
func integerToFloat[T int64 | uint64](n T, to types.Basic) scalar {
	if to == types.Float {
		return floating(float64(float32(n)), to)
	}
	return floating(float64(n), to)
}

// requireFit fails unless the integer type to can hold the whole number f.
func requireFit(at node, f float64, to types.Basic) {
	low, high := 0.0, math.Ldexp(1, int(width(to)))
	if isSigned(to) {
		low, high = -high/2, high/2
	}
	if math.IsNaN(f) || f < low || f >= high {
		fail(at, "the value does not fit in the integer type")
	}
}

func floatToInteger(at node, f float64, to types.Basic) scalar {
	f = math.Trunc(f)
	if requireFit(at, f, to); isSigned(to) {
		return scalar{n: int64(f)}
	}
	return scalar{n: int64(uint64(f))}
}

func isComparison(op ast.Op) bool { return op >= ast.Eq && op <= ast.Ge }

func compare[T cmp.Ordered](op ast.Op, x, y T) scalar {
	switch op {
	case ast.Eq:
		return boolean(x == y)
	case ast.Ne:
		return boolean(x != y)
	case ast.Lt:
		return boolean(x < y)
	case ast.Le:
		return boolean(x <= y)
	case ast.Gt:
		return boolean(x > y)
	}
	return boolean(x >= y)
}

// operate applies a binary operator whose left operand has type operand.
func operate(at node, op ast.Op, x, y scalar, operand types.Type) scalar {
	switch t, ok := arithmeticType(operand); {
	case !ok:
		return operateOnPointer(at, op, x, y)
	case isFloat(t):
		return operateOnFloats(op, x.f, y.f, t)
	case (op == ast.Div || op == ast.Rem) && !y.isTrue():
		fail(at, "it divides by zero")
	case (op == ast.Shl || op == ast.Shr) && (y.n < 0 || y.n >= width(t)):
		fail(at, "the shift count is out of range")
	case t == types.Int128:
		return operateOnWide(op, x.wide(), y.wide())
	case t == types.UInt128:
		return operateOnWide(op, x.wide().Uint(), y.wide().Uint())
	case isSigned(t):
		return operateOnIntegers(op, x.n, y.n, t)
	default:
		return operateOnIntegers(op, uint64(x.n), uint64(y.n), t)
	}
	return scalar{}
}

// operateOnFloats works in float64, which for these operators rounds to the same float32 as float32 would.
func operateOnFloats(op ast.Op, x, y float64, t types.Basic) scalar {
	switch op {
	case ast.Add:
		return floating(x+y, t)
	case ast.Sub:
		return floating(x-y, t)
	case ast.Mul:
		return floating(x*y, t)
	case ast.Div:
		return floating(x/y, t)
	}
	return compare(op, x, y)
}

func operateOnIntegers[T int64 | uint64](op ast.Op, x, y T, t types.Basic) scalar {
	switch op {
	case ast.Add:
		x += y
	case ast.Sub:
		x -= y
	case ast.Mul:
		x *= y
	case ast.Div:
		x /= y
	case ast.Rem:
		x %= y
	case ast.Shl:
		x <<= y
	case ast.Shr:
		x >>= y
	case ast.And:
		x &= y
	case ast.Or:
		x |= y
	case ast.Xor:
		x ^= y
	default:
		return compare(op, x, y)
	}
	return integer(int64(x), t)
}

func operateOnPointer(at node, op ast.Op, x, y scalar) scalar {
	sameObject := x.base == y.base && x.inArray == y.inArray
	switch {
	case op == ast.Add:
		return x.advance(at, y.n)
	case op == ast.Sub && y.kind == Int:
		return x.advance(at, -y.n)
	case op == ast.Sub && sameObject:
		return scalar{n: x.n - y.n}
	case op == ast.Eq || op == ast.Ne:
		return boolean((x == y) == (op == ast.Eq))
	case !isComparison(op) || !sameObject:
		fail(at, "the pointers point into different objects")
	}
	return compare(op, x.n, y.n)
}
