package generic

import (
	"math"
	"math/big"
	"slices"
	"strconv"

	"decuda/internal/ir"
)

func isConstant(e ir.Expr) bool { return ir.Fold(e) != nil }

func isZero(e ir.Expr) bool {
	value := ir.Fold(e)
	return value != nil && value.Int == 0 && value.Float == 0
}

// exactValue spells the constant e, alike for equal numbers of any type.
func exactValue(e ir.Expr) string {
	switch l := ir.Fold(e); {
	case ir.KindOf(l.Of) == ir.Bool:
		return strconv.FormatBool(l.Int != 0)
	case ir.KindOf(l.Of).IsUnsigned():
		return strconv.FormatUint(uint64(l.Int), 10)
	case ir.KindOf(l.Of).IsSigned():
		return strconv.FormatInt(l.Int, 10)
	case math.IsNaN(l.Float):
		return "NaN" + strconv.FormatUint(math.Float64bits(l.Float), 16)
	case l.Float == math.Trunc(l.Float):
		return big.NewFloat(l.Float).Text('f', 0)
	default:
		return strconv.FormatFloat(l.Float, 'x', -1, 64)
	}
}

func (u *unifier) constant(es []ir.Expr) ir.Expr {
	ts := typesOf(es)
	if identical(ts) && alike(es, exactValue) {
		return ir.Clone(es[0])
	}
	if size := u.sizeOfType(es); size != nil {
		return size
	}
	if hasConstantParts(es) {
		return u.node(es)
	}
	u.requireNumbers(ts)
	for _, candidate := range widestFirst(es) {
		if gives(slices.Repeat([]ir.Expr{candidate}, len(es)), es) {
			return &ir.Convert{Of: u.typ(ts), X: ir.Clone(candidate)}
		}
	}
	for _, h := range u.holes {
		if all(h.args, isConstant) && ir.IsNumber(h.param.Type) && gives(h.args, es) {
			return ir.ConvertTo(u.typ(ts), ir.Use(h.param))
		}
	}
	if alike(es, constantName) {
		return u.parameter(constantName(es[0]), es)
	}
	return u.parameter("", es)
}

// constantName returns the name of the constant that e is, converted or not, or else nothing.
func constantName(e ir.Expr) string {
	switch e := e.(type) {
	case *ir.ConstantRef:
		return e.Constant.Name
	case *ir.Convert:
		return constantName(e.X)
	}
	return ""
}

// hasConstantParts reports whether the constants es are one operation, which Go would do alike at run time.
// It might fuse a floating-point product with what follows.
func hasConstantParts(es []ir.Expr) bool {
	if !alike(es, headOf) || !identical(typesOf(es)) {
		return false
	}
	switch e := es[0].(type) {
	case *ir.Binary:
		if e.Op == ir.Mul && ir.KindOf(e.Type()).IsFloat() {
			return false
		}
	case *ir.Convert:
		if ir.KindOf(e.X.Type()).IsFloat() || len(operandsOf(e.X)) == 0 {
			return false
		}
	case *ir.Unary:
	default:
		return false
	}
	return all(columns(es, operandsOf), func(operands []ir.Expr) bool { return identical(typesOf(operands)) })
}

// widestFirst returns those of the constants es from which the others may follow: an integer, and the most precise.
func widestFirst(es []ir.Expr) []ir.Expr {
	var candidates []ir.Expr
	for _, wanted := range []func(ir.Kind) bool{ir.Kind.IsInteger, func(k ir.Kind) bool { return k == ir.Float64 }} {
		if i := slices.IndexFunc(es, func(e ir.Expr) bool { return wanted(ir.KindOf(e.Type())) }); i >= 0 {
			candidates = append(candidates, es[i])
		}
	}
	return candidates
}

// gives reports whether converting each of the constants from gives that of to, with no more loss than rounding.
func gives(from, to []ir.Expr) bool {
	for i, e := range to {
		converted := ir.Fold(&ir.Convert{Of: e.Type(), X: from[i]})
		if converted == nil || exactValue(converted) != exactValue(e) {
			return false
		}
		if ir.KindOf(e.Type()).IsInteger() && (exactValue(from[i]) != exactValue(e) || ir.KindOf(from[i].Type()).IsFloat()) {
			return false
		}
	}
	return true
}

// sizeOfType returns a call of mem.SizeOf if es are the sizes of a type that the function names already, and else nil.
// That call is too slow for a kernel's threads unless the type is a number.
func (u *unifier) sizeOfType(es []ir.Expr) ir.Expr {
	isSize := func(e ir.Expr) bool {
		l, ok := e.(*ir.Literal)
		return ok && l.SizeOf != nil && l.Int == l.SizeOf.Size()
	}
	if !all(es, isSize) || !identical(typesOf(es)) {
		return nil
	}
	t := u.known[u.typesKey(parts(es, func(l *ir.Literal) ir.Type { return l.SizeOf }))]
	name := "mem.SizeOf"
	switch {
	case t == nil, u.onDevice && !ir.IsNumber(t):
		return nil
	case u.onDevice:
		name = "cmath.SizeOf"
	}
	size := ir.CallRuntime(name, ir.Pure, ir.Int)
	size.Func().TypeArgs = []ir.Type{t}
	return ir.ConvertTo(es[0].Type(), size)
}
