package lower

import (
	"decuda/internal/ir"
	"decuda/internal/types"
)

// Go has no integer of 128 bits, so those are structs of the runtime, and their operators are methods:
//
//	(unsigned __int128)a * b % m      int128.FromUint64(a).Mul(int128.FromUint64(b)).Rem(int128.FromUint64(m))

var wideSigned, wideUnsigned = wideStruct("int128.Int"), wideStruct("int128.Uint")

var wideMethods = map[ir.Op]string{
	ir.Neg: "Neg", ir.Complement: "Not", ir.Add: "Add", ir.Sub: "Sub", ir.Mul: "Mul", ir.Div: "Div", ir.Rem: "Rem",
	ir.Shl: "Shl", ir.Shr: "Shr", ir.And: "And", ir.Or: "Or", ir.Xor: "Xor",
}

func wideStruct(name string) *ir.Struct {
	bound, size := ir.ParseBinding(name), types.SizeOf(types.Int128)
	return &ir.Struct{Symbol: ir.Symbol{Name: bound.Name, Bound: bound}, Bytes: size, AlignC: size, Fields: []*ir.Field{
		{Name: "lo", GoName: "Lo", Type: ir.Uint64}, {Name: "hi", GoName: "Hi", Type: ir.Uint64, Offset: ir.Uint64.Size()},
	}}
}

func isWide(t ir.Type) bool { return t == wideSigned || t == wideUnsigned }

// convertWide converts between two arithmetic types that differ, of which at least one is wide.
func convertWide(t ir.Type, x ir.Expr) ir.Expr {
	switch from, to := ir.KindOf(x.Type()), ir.KindOf(t); {
	case from.IsFloat():
		return convert(t, ir.CallRuntime("int128.FromFloat64", ir.Pure, wideSigned, convert(ir.Float64, x)))
	case from.IsSigned() && (t == wideSigned || !isLiteral(x) || folded(x).Int < 0):
		return convert(t, ir.CallRuntime("int128.FromInt64", ir.Pure, wideSigned, convert(ir.Int64, x)))
	case from != ir.NoKind:
		return convert(t, ir.CallRuntime("int128.FromUint64", ir.Pure, wideUnsigned, convert(ir.Uint64, x)))
	case isWide(t):
		return ir.CallRuntime(t.(*ir.Struct).Name, ir.Pure, t, x)
	case to == ir.Bool:
		return truth(x)
	case to == ir.Float32:
		return ir.CallRuntime("Float32", ir.Pure, t, x)
	case to == ir.Float64:
		return ir.CallRuntime("Float64", ir.Pure, t, x)
	}
	return convert(t, &ir.Select{X: x, Field: x.Type().(*ir.Struct).Fields[0]})
}

// operateWide applies a binary operator whose left operand is wide.
func operateWide(op ir.Op, x, y ir.Expr) ir.Expr {
	switch {
	case op.IsComparison():
		return &ir.Binary{Op: op, X: ir.CallRuntime("Cmp", ir.Pure, ir.Int, x, y), Y: ir.ZeroOf(ir.Int)}
	case op.IsShift():
		y = convert(ir.Uint64, y)
	}
	return ir.CallRuntime(wideMethods[op], ir.Pure, x.Type(), x, y)
}
