package ir

import "math"

// Fold returns the value of a constant expression of numbers by C's rules, or nil if e is not one.
// What the host and the device would compute differently, such as a division by zero, is not constant.
func Fold(e Expr) *Literal {
	switch e := e.(type) {
	case *Literal:
		return e
	case *ConstantRef:
		return Fold(e.Constant.Value)
	case *Unary:
		if x := Fold(e.X); x != nil {
			return foldUnary(e.Op, x)
		}
	case *Binary:
		// The right operand first: it is the short one in a long chain.
		if y := Fold(e.Y); y != nil {
			if x := Fold(e.X); x != nil {
				return foldBinary(e.Op, x, y)
			}
		}
	case *Choice:
		if cond := Fold(e.Cond); cond != nil {
			if cond.Int != 0 {
				return Fold(e.Then)
			}
			return Fold(e.Else)
		}
	case *Convert:
		if x := Fold(e.X); x != nil {
			return foldConvert(e.Of, x)
		}
	}
	return nil
}

// IntValue returns the value of a constant integer or Bool expression.
func IntValue(e Expr) (int64, bool) {
	if l := Fold(e); l != nil && !KindOf(l.Of).IsFloat() {
		return l.Int, true
	}
	return 0, false
}

// FloatLiteral returns v, rounded, as a literal of the floating-point type t.
func FloatLiteral(t Type, v float64) *Literal {
	if KindOf(t) == Float32 {
		v = float64(float32(v))
	}
	return &Literal{Of: t, Float: v}
}

func foldUnary(op Op, x *Literal) *Literal {
	switch {
	case op == Not:
		return BoolLiteral(x.Int == 0)
	case op == Complement:
		return IntLiteral(x.Of, ^x.Int)
	case KindOf(x.Of).IsFloat():
		return FloatLiteral(x.Of, -x.Float)
	}
	return IntLiteral(x.Of, -x.Int)
}

func foldBinary(op Op, x, y *Literal) *Literal {
	kind := KindOf(x.Of)
	switch {
	case op == LogicalAnd:
		return BoolLiteral(x.Int&y.Int != 0)
	case op == LogicalOr:
		return BoolLiteral(x.Int|y.Int != 0)
	case op.IsComparison() && kind.IsFloat():
		return compare(op, x.Float, y.Float)
	case op.IsComparison() && kind.IsUnsigned():
		return compare(op, uint64(x.Int), uint64(y.Int))
	case op.IsComparison():
		return compare(op, x.Int, y.Int)
	case kind.IsFloat():
		// Rounding twice is harmless: a float64 has more than twice the digits of a float32.
		return FloatLiteral(x.Of, arithmetic(op, x.Float, y.Float))
	case (op == Div || op == Rem) && y.Int == 0, op.IsShift() && uint64(y.Int) >= uint64(8*kind.Size()):
		return nil
	case kind.IsUnsigned():
		return IntLiteral(x.Of, int64(integerArithmetic(op, uint64(x.Int), uint64(y.Int))))
	}
	return IntLiteral(x.Of, integerArithmetic(op, x.Int, y.Int))
}

func compare[T int64 | uint64 | float64](op Op, x, y T) *Literal {
	return BoolLiteral([...]bool{x == y, x != y, x < y, x <= y, x > y, x >= y}[op-Eq])
}

func arithmetic[T int64 | uint64 | float64](op Op, x, y T) T {
	switch op {
	case Add:
		return x + y
	case Sub:
		return x - y
	case Mul:
		return x * y
	}
	return x / y
}

func integerArithmetic[T int64 | uint64](op Op, x, y T) T {
	switch op {
	case Rem:
		return x % y
	case Shl:
		return x << y
	case Shr:
		return x >> y
	case And:
		return x & y
	case Or:
		return x | y
	case Xor:
		return x ^ y
	}
	return arithmetic(op, x, y)
}

func foldConvert(t Type, x *Literal) *Literal {
	to, from := KindOf(t), KindOf(x.Of)
	switch {
	case to.IsInteger() && from.IsFloat():
		whole := math.Trunc(x.Float)
		if !(math.Abs(whole) < 1<<63) || to.Wrap(int64(whole)) != int64(whole) || whole < 0 && to.IsUnsigned() {
			return nil
		}
		return IntLiteral(t, int64(whole))
	case to.IsInteger():
		return IntLiteral(t, x.Int)
	case !to.IsFloat():
		return nil
	case from.IsFloat():
		return FloatLiteral(t, x.Float)
	case from.IsUnsigned():
		return floatOfInteger(t, uint64(x.Int))
	}
	return floatOfInteger(t, x.Int)
}

func floatOfInteger[T int64 | uint64](t Type, v T) *Literal {
	if KindOf(t) == Float32 {
		return FloatLiteral(t, float64(float32(v)))
	}
	return FloatLiteral(t, float64(v))
}
