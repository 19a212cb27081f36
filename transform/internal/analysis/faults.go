package analysis

import "decuda/internal/ir"

// MayFault reports whether the node e, its operands aside, may panic or do more than compute.
func MayFault(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal, *ir.ConstantRef, *ir.Text, *ir.Zero, *ir.VarRef, *ir.FuncRef, *ir.Select, *ir.Unary, *ir.Choice,
		*ir.Addr, *ir.Decay, *ir.Offset, *ir.Composite:
		return false
	case *ir.Element:
		i, constant := ir.IntValue(e.Index)
		return !constant || i < 0 || i >= e.X.Type().(*ir.Array).Len
	case *ir.Binary:
		if (e.Op == ir.Div || e.Op == ir.Rem) && ir.KindOf(e.Y.Type()).IsInteger() {
			divisor, _ := ir.IntValue(e.Y)
			return divisor == 0
		}
		return false
	case *ir.Convert:
		from := e.X.Type()
		return ir.IsPointer(from) && (!ir.IsPointer(e.Of) || !ir.Identical(ir.ElemOf(from), ir.ElemOf(e.Of)))
	case *ir.Call:
		f := e.Func()
		return f == nil || f.Bound != ir.Binding{Name: "min"} && f.Bound != ir.Binding{Name: "max"}
	}
	return true
}
