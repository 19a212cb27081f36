package lower

import (
	"strconv"
	"strings"

	"decuda/internal/ir"
)

// folded returns the value of a constant expression, or an empty literal.
func folded(x ir.Expr) *ir.Literal {
	if value := ir.Fold(x); value != nil {
		return value
	}
	return &ir.Literal{}
}

// knownTruth returns the value of a condition that has literals alone. One with named constants stays for the reader.
func knownTruth(cond ir.Expr) (value, known bool) {
	literal := ir.Fold(cond)
	if literal == nil || ir.Contains(cond, isNamedConstant) {
		return false, false
	}
	return literal.Int != 0, true
}

func isNamedConstant(x ir.Expr) bool {
	ref, ok := x.(*ir.ConstantRef)
	return ok && !ref.Constant.IsBound()
}

// convert returns x as a t, in as few steps as the IR allows.
func convert(t ir.Type, x ir.Expr) ir.Expr {
	if ir.Identical(t, x.Type()) {
		return x
	}
	if to, ok := t.(*ir.Pointer); ok {
		return convertPointer(to, x)
	}
	if !isZero(x) && (isWide(t) || isWide(x.Type())) {
		return convertWide(t, x)
	}
	switch x := x.(type) {
	case *ir.Zero:
		return ir.ZeroOf(t)
	case *ir.Text:
		if t == ir.String {
			text, _, _ := strings.Cut(x.Value, "\x00")
			return &ir.Text{Of: t, Value: text}
		}
	case *ir.Literal:
		if literal := convertLiteral(t, x); literal != nil {
			return literal
		}
	case *ir.Unary:
		if literal, ok := x.X.(*ir.Literal); ok && x.Op == ir.Neg && keepsNegation(t, literal) {
			return &ir.Unary{Op: ir.Neg, X: convert(t, literal)}
		}
	case *ir.Choice:
		if isLiteral(x.Then) && isLiteral(x.Else) {
			return &ir.Choice{Cond: x.Cond, Then: convert(t, x.Then), Else: convert(t, x.Else)}
		}
	case *ir.Convert:
		if from, to := ir.KindOf(x.X.Type()), ir.KindOf(t); isWidening(from, ir.KindOf(x.Of)) && (to.IsInteger() || to == from) {
			return convert(t, x.X)
		}
	}
	if t == ir.String {
		x = convert(ir.PointerTo(ir.Int8), x)
	}
	return &ir.Convert{Of: t, X: x}
}

func isLiteral(x ir.Expr) bool {
	switch x.(type) {
	case *ir.Literal, *ir.Text:
		return true
	}
	return false
}

// keepsNegation reports whether converting the negated literal to t equals negating the converted one.
func keepsNegation(t ir.Type, literal *ir.Literal) bool {
	from, to := ir.KindOf(literal.Of), ir.KindOf(t)
	return from.IsFloat() && to.IsFloat() || from.IsSigned() && literal.Int > 0 && (to.IsFloat() || to.IsSigned() && to.Wrap(literal.Int) == literal.Int)
}

// isWidening reports whether the integer kind to holds every value of from.
func isWidening(from, to ir.Kind) bool {
	return to.IsInteger() && (from == ir.Bool || from.IsInteger() && from.Size() < to.Size() && (from.IsUnsigned() || to.IsSigned()))
}

// convertLiteral keeps the spelling where that still denotes the value. It returns nil if the sides would differ.
func convertLiteral(t ir.Type, x *ir.Literal) *ir.Literal {
	value := ir.Fold(&ir.Convert{Of: t, X: x})
	if value == nil {
		return nil
	}
	result := &ir.Literal{Of: t, Int: value.Int, Float: value.Float}
	switch from, to := ir.KindOf(x.Of), ir.KindOf(t); {
	case from.IsInteger() && to.IsInteger() && result.Int == x.Int && (x.Int >= 0 || from.IsSigned() == to.IsSigned()):
		result.Spelling, result.SizeOf = x.Spelling, x.SizeOf
	case from.IsFloat() && to.IsFloat():
		if spelled, err := strconv.ParseFloat(x.Spelling, int(8*to.Size())); err == nil && spelled == result.Float {
			result.Spelling = x.Spelling
		}
	}
	return result
}

func convertPointer(to *ir.Pointer, x ir.Expr) ir.Expr {
	from, ok := x.Type().(*ir.Pointer)
	if _, null := x.(*ir.Zero); null {
		return &ir.Zero{Of: to}
	}
	switch {
	case x.Type() == ir.String:
		return convert(to, ir.CallRuntime("mem.CString", ir.Pure, ir.PointerTo(ir.Int8), x))
	case !ok:
		return &ir.Convert{Of: to, X: x}
	case ir.Identical(to.Elem, from.Elem):
		return changeRep(to, x)
	}
	if inner, ok := x.(*ir.Convert); ok && isPointer(inner.X) && ir.Identical(ir.ElemOf(inner.X.Type()), to.Elem) {
		return convert(to, inner.X)
	}
	return convert(to, &ir.Convert{Of: &ir.Pointer{Elem: to.Elem}, X: convert(&ir.Pointer{Elem: from.Elem}, x)})
}

// changeRep gives a pointer another representation.
func changeRep(to *ir.Pointer, x ir.Expr) ir.Expr {
	switch x := x.(type) {
	case *ir.Addr:
		if to.Rep != ir.Slice {
			return &ir.Addr{X: x.X, Of: to}
		}
	case *ir.Convert:
		if isRepChange(x) {
			return convert(to, x.X)
		}
	}
	return &ir.Convert{Of: to, X: x}
}

func isRepChange(c *ir.Convert) bool {
	return isPointer(c) && isPointer(c.X) && ir.Identical(ir.ElemOf(c.Of), ir.ElemOf(c.X.Type()))
}

// direct returns the pointer of a bound signature in its own representation, which serves for an access.
func direct(p ir.Expr) ir.Expr {
	if c, ok := p.(*ir.Convert); ok && isRepChange(c) {
		return c.X
	}
	return p
}

// deref returns the place to which p points.
func deref(p ir.Expr) ir.Expr {
	switch q := direct(p).(type) {
	case *ir.Addr:
		return q.X
	case *ir.Decay:
		if q.X.Type().Size() > 0 {
			return &ir.Element{X: q.X, Index: ir.IntLiteral(ir.Int32, 0)}
		}
	}
	if q := direct(p); q.Type().(*ir.Pointer).Rep != ir.Slice {
		return &ir.Deref{X: q}
	}
	return &ir.Index{X: direct(p), Index: ir.IntLiteral(ir.Int32, 0)}
}

// index returns the place p[i].
func index(p, i ir.Expr) ir.Expr {
	if q := direct(p); q.Type().(*ir.Pointer).Rep == ir.Slice {
		p = q
	}
	return &ir.Index{X: p, Index: i}
}

// addressOf returns a pointer to a place.
func addressOf(place ir.Expr) ir.Expr {
	t := ir.PointerTo(place.Type())
	if d, ok := place.(*ir.Deref); ok {
		return convert(t, d.X)
	}
	return &ir.Addr{X: place, Of: t}
}

// truth returns "x != 0".
func truth(x ir.Expr) ir.Expr {
	if ir.KindOf(x.Type()) == ir.Bool {
		return x
	}
	if isWide(x.Type()) {
		return operateWide(ir.Ne, x, ir.ZeroOf(x.Type()))
	}
	switch x := x.(type) {
	case *ir.Literal:
		return ir.BoolLiteral(x.Int != 0 || x.Float != 0)
	case *ir.Zero:
		return ir.BoolLiteral(false)
	case *ir.Text, *ir.FuncRef:
		return ir.BoolLiteral(true)
	case *ir.Convert:
		if isWidening(ir.KindOf(x.X.Type()), ir.KindOf(x.Of)) || isRepChange(x) && x.X.Type().(*ir.Pointer).Rep == ir.Ref {
			return truth(x.X)
		}
	}
	return &ir.Binary{Op: ir.Ne, X: x, Y: ir.ZeroOf(x.Type())}
}

// asBool returns the Bool of which the integer x is a conversion, or nil.
func asBool(x ir.Expr) ir.Expr {
	if c, ok := x.(*ir.Convert); ok && ir.KindOf(c.X.Type()) == ir.Bool {
		return c.X
	}
	return nil
}

// compare returns a comparison, of Bools where C promoted them.
func compare(op ir.Op, x, y ir.Expr) ir.Expr {
	if left := asBool(x); left != nil && (op == ir.Eq || op == ir.Ne) {
		if right := asBool(y); right != nil {
			return &ir.Binary{Op: op, X: left, Y: right}
		}
		if literal, ok := y.(*ir.Literal); ok && ir.KindOf(literal.Of).IsInteger() && (literal.Int == 0 || literal.Int == 1) {
			if (literal.Int == 1) == (op == ir.Eq) {
				return left
			}
			return ir.Negate(left)
		}
	}
	if ir.KindOf(x.Type()) == ir.Bool && op != ir.Eq && op != ir.Ne {
		x, y = convert(ir.Int32, x), convert(ir.Int32, y)
	}
	return &ir.Binary{Op: op, X: x, Y: y}
}

// simplified applies the rules above again, to a node whose operands were replaced.
func simplified(x ir.Expr) ir.Expr {
	switch x := x.(type) {
	case *ir.Convert:
		return convert(x.Of, x.X)
	case *ir.Deref:
		if !x.Volatile {
			return deref(x.X)
		}
	case *ir.Addr:
		return convert(x.Of, addressOf(x.X))
	case *ir.Decay:
		if text, ok := x.X.(*ir.Text); ok {
			return convert(x.Of, &ir.Text{Of: ir.PointerTo(ir.Int8), Value: text.Value})
		}
	case *ir.Select:
		if whole, ok := x.X.(*ir.Composite); ok && !ir.Contains(whole, isCall) {
			return elementOf(whole, x.Field)
		}
	}
	return x
}

func elementOf(whole *ir.Composite, field *ir.Field) ir.Expr {
	for i, f := range whole.Of.(*ir.Struct).Fields {
		if f == field && i < len(whole.Elems) && whole.Elems[i] != nil {
			return whole.Elems[i]
		}
	}
	return ir.ZeroOf(field.Type)
}

func isCall(x ir.Expr) bool {
	_, ok := x.(*ir.Call)
	return ok
}

func isZero(x ir.Expr) bool {
	_, ok := x.(*ir.Zero)
	return ok
}

func mentions(x ir.Expr, v *ir.Var) bool {
	return ir.Contains(x, func(x ir.Expr) bool { return isUseOf(x, v) })
}

func isUseOf(x ir.Expr, v *ir.Var) bool {
	ref, ok := x.(*ir.VarRef)
	return ok && ref.Var == v
}
