package legalize

// Where Go panics or leaves the result open, the code gets the result of its own side:
//
//	               device                  host
//	(int)x         cmath.ToInt32(x)        cmath.HostInt32(x)
//	a / b          cmath.Div(a, b)         a / b
//	a << n         a << uint32(n)          a << (n & 31)

import (
	"strings"

	"decuda/internal/ir"
)

func lowerArithmetic(body *ir.Block, side ir.Side) {
	rewriteOwnStmts(body, func(s ir.Stmt) []ir.Stmt {
		if assign, ok := s.(*ir.Assign); ok && side == ir.Device && mayDivideByZero(assign.Op, assign.Src) {
			return expand(assign)
		}
		return []ir.Stmt{s}
	})
	ownStmts(body, func(s ir.Stmt) {
		ir.Exprs(s, func(e *ir.Expr) {
			*e = ir.Rewrite(*e, func(e ir.Expr) ir.Expr { return sideArithmetic(e, side) })
		})
		if assign, ok := s.(*ir.Assign); ok && assign.Op.IsShift() {
			assign.Src = shiftCount(assign.Dst.Type(), assign.Src, side)
		}
	})
}

func sideArithmetic(e ir.Expr, side ir.Side) ir.Expr {
	switch e := e.(type) {
	case *ir.Convert:
		if ir.KindOf(e.Of).IsInteger() && ir.KindOf(e.X.Type()).IsFloat() && ir.Fold(e) == nil {
			return truncation(e, side)
		}
	case *ir.Binary:
		if e.Op.IsShift() {
			e.Y = shiftCount(e.X.Type(), e.Y, side)
		} else if side == ir.Device && mayDivideByZero(e.Op, e.Y) {
			return deviceDivision(e)
		}
	}
	return e
}

func truncation(e *ir.Convert, side ir.Side) ir.Expr {
	kind, prefix := ir.KindOf(e.Of), "cmath.To"
	if kind == ir.Int {
		kind = ir.Int64
	}
	if side != ir.Device {
		prefix = "cmath.Host"
		if kind.Size() < 4 {
			kind = ir.Int32
		}
	}
	name := prefix + strings.ToUpper(kind.String()[:1]) + kind.String()[1:]
	return ir.ConvertTo(e.Of, ir.CallRuntime(name, ir.Pure, kind, e.X))
}

func mayDivideByZero(op ir.Op, divisor ir.Expr) bool {
	if op != ir.Div && op != ir.Rem {
		return false
	}
	// An Int never comes from C: the pass that made the division knows its divisor.
	kind := ir.KindOf(divisor.Type())
	value, constant := ir.IntValue(divisor)
	return kind.IsInteger() && kind != ir.Int && (!constant || value == 0)
}

func deviceDivision(e *ir.Binary) ir.Expr {
	name, t := "cmath.Div", e.Type()
	if e.Op == ir.Rem {
		name = "cmath.Rem"
	}
	if t.Size() < 4 {
		t = ir.Int32
	}
	return ir.ConvertTo(e.Type(), ir.CallRuntime(name, ir.Pure, t, ir.ConvertTo(t, e.X), ir.ConvertTo(t, e.Y)))
}

// shiftCount returns the count for a shift of a t. A GPU shifts every bit out for a large one, as Go does;
// x86 uses its low bits.
func shiftCount(t ir.Type, count ir.Expr, side ir.Side) ir.Expr {
	highest, kind := 8*max(t.Size(), 4)-1, ir.KindOf(count.Type())
	bound := count
	if masked, ok := count.(*ir.Binary); ok && (masked.Op == ir.And || masked.Op == ir.Rem && kind.IsUnsigned()) {
		bound = masked.Y
	}
	value, constant := ir.IntValue(bound)
	if remainder, ok := count.(*ir.Binary); ok && remainder.Op == ir.Rem && bound != count {
		value--
	}
	switch {
	case constant && value >= 0 && value <= highest, kind == ir.Int:
		return count
	case side == ir.Host && ir.Fold(count) == nil:
		return &ir.Binary{Op: ir.And, X: count, Y: ir.IntLiteral(count.Type(), highest)}
	case kind.IsUnsigned() && kind.Size() <= 4:
		return count
	}
	if promoted, ok := count.(*ir.Convert); ok && ir.KindOf(promoted.X.Type()).IsInteger() && promoted.Of.Size() >= 4 {
		count = promoted.X
	}
	return ir.ConvertTo(ir.Uint32, count)
}
