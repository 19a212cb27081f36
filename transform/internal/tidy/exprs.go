package tidy

// C computes in int at least, and lowering spells out every address:
//
//	int32(c) == 'a'                c == 'a'
//	c = int8(int32(c) + 1)         c++
//	int32(a < b) != 0              a < b
//	0 == n                         n == 0
//	(&v)->x                        v.x
//	*(row + i + j)                 row[int(i)+int(j)]

import (
	"slices"
	"strings"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func simplifyExprs(body *ir.Block, effects *analysis.Effects) {
	ir.RewriteExprs(body, simplify)
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok {
			shorten(assign, effects)
		} else if choice, ok := s.(*ir.Switch); ok {
			unpromoteTag(choice)
		}
		return true
	})
}

// shorten turns "x = x op y" into "x op= y".
func shorten(s *ir.Assign, effects *analysis.Effects) {
	e, ok := s.Src.(*ir.Binary)
	if ok && s.Op == ir.NoOp && e.Op < ir.Eq && ir.Equal(s.Dst, e.X) && effects.Expr(e) != ir.Writes {
		s.Op, s.Src = e.Op, e.Y
	}
}

func simplify(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Convert:
		return simplifyConvert(e)
	case *ir.Binary:
		if e.Op.IsComparison() {
			return simplifyComparison(e)
		}
		if length := arrayLength(e); length != nil {
			return length
		}
	case *ir.Unary:
		if e.Op == ir.Not {
			return ir.Negate(e.X)
		}
	case *ir.Deref:
		if addr, ok := e.X.(*ir.Addr); ok && !e.Volatile && addr.Of.Rep == ir.Ref {
			return addr.X
		}
		if offset, ok := e.X.(*ir.Offset); ok && sliceBehind(offset.X) != nil {
			return simplify(&ir.Index{X: offset.X, Index: offset.Count, Volatile: e.Volatile})
		}
	case *ir.Index:
		if slice := sliceBehind(e.X); slice != nil {
			for offset, ok := e.X.(*ir.Offset); ok; offset, ok = offset.X.(*ir.Offset) {
				e.Index = sumOfIndices(offset.Count, e.Index)
			}
			e.X = slice
		}
		if array, ok := e.X.(*ir.Decay); ok && !e.Volatile && (array.Of.Rep == ir.Slice || ir.VarOf(array.X) != nil) {
			return &ir.Element{X: array.X, Index: e.Index}
		}
	case *ir.Choice:
		return simplifyChoice(e)
	case *ir.Call:
		unpromote(e)
	}
	return e
}

// sliceBehind returns the slice from which the pointer p is reached by offsets, or nil.
func sliceBehind(p ir.Expr) ir.Expr {
	p = analysis.Unmoved(p)
	if general, ok := p.(*ir.Convert); ok && isSlice(general.X) && ir.Identical(ir.ElemOf(general.Of), ir.ElemOf(general.X.Type())) {
		return general.X
	}
	if array, ok := p.(*ir.Decay); ok && ir.VarOf(array.X) != nil || isSlice(p) {
		return p
	}
	return nil
}

func isSlice(p ir.Expr) bool {
	t, ok := p.Type().(*ir.Pointer)
	return ok && t.Rep == ir.Slice
}

// sumOfIndices adds in int, since a pointer moves by each in turn and so does not wrap as their own type would.
func sumOfIndices(a, b ir.Expr) ir.Expr {
	if ir.IsZero(a) {
		return simplify(ir.ConvertTo(ir.Int, b))
	}
	a = simplify(ir.ConvertTo(ir.Int, a))
	switch n, constant := ir.IntValue(b); {
	case constant && n == 0:
		return a
	case constant && n < 0 && n > -1<<30:
		return &ir.Binary{Op: ir.Sub, X: a, Y: ir.IntLiteral(ir.Int, -n)}
	}
	return &ir.Binary{Op: ir.Add, X: a, Y: simplify(ir.ConvertTo(ir.Int, b))}
}

// arrayLength returns the value of e if it is like "sizeof a / sizeof a[0]", whose sizes no one wrote, and else nil.
func arrayLength(e *ir.Binary) ir.Expr {
	whole, isLiteral := e.X.(*ir.Literal)
	part, bothAre := e.Y.(*ir.Literal)
	if e.Op != ir.Div || !isLiteral || !bothAre || whole.Spelling != "" || part.Spelling != "" || part.Int <= 0 {
		return nil
	}
	return ir.Fold(e)
}

// unpromoteTag turns "switch int32(c)" into "switch c", if every case is a value of c.
func unpromoteTag(s *ir.Switch) {
	tag := widened(s.Tag)
	if tag == nil || !ir.KindOf(tag.Type()).IsInteger() || slices.ContainsFunc(s.Cases, func(c *ir.Case) bool {
		return slices.ContainsFunc(c.Values, func(value ir.Expr) bool { return constantIn(tag.Type(), value) == nil })
	}) {
		return
	}
	s.Tag = tag
	for _, c := range s.Cases {
		for i, value := range c.Values {
			c.Values[i] = constantIn(tag.Type(), value)
		}
	}
}

// formatted returns the arguments of e that a function of the printf family formats.
func formatted(e *ir.Call) []ir.Expr {
	if f := e.Func(); f != nil && f.Variadic && strings.HasSuffix(strings.ToLower(f.Bound.Name), "printf") {
		return e.Args[len(f.Params):]
	}
	return nil
}

// unpromote drops the conversions that the runtime's printf makes by itself.
func unpromote(e *ir.Call) {
	args := formatted(e)
	for i, arg := range args {
		// It reads an int32 as the register that holds it, which has no sign in its upper half.
		if x := widened(arg); x != nil && ir.KindOf(x.Type()) != ir.Int32 && ir.KindOf(x.Type()).IsFloat() == ir.KindOf(arg.Type()).IsFloat() {
			args[i] = x
		}
		if kind, isPlain := args[i].Type().(ir.Kind); isPlain && kind.IsInteger() && isSmall(args[i]) {
			args[i] = asInt(args[i])
		}
	}
}

// simplifyChoice turns "c ? 1 : 0" into a conversion.
func simplifyChoice(e *ir.Choice) ir.Expr {
	then, thenFixed := e.Then.(*ir.Literal)
	otherwise, elseFixed := e.Else.(*ir.Literal)
	if thenFixed && elseFixed && ir.KindOf(then.Of).IsInteger() && then.Int == 1 && otherwise.Int == 0 {
		return &ir.Convert{Of: then.Of, X: e.Cond}
	}
	return e
}

// keepsValue reports whether every value of the kind from is one of the kind to.
func keepsValue(from, to ir.Kind) bool {
	switch {
	case from == to || from == ir.Bool:
		return true
	case from == ir.Int || to == ir.Int:
		return from == ir.Int && to == ir.Int64
	case from.IsInteger() && to.IsInteger():
		return to.Size() > from.Size() && (from.IsUnsigned() || to.IsSigned())
	}
	return to.IsFloat() && (from.IsInteger() || from.IsFloat()) && to.Size() > from.Size()
}

// widened returns x if e converts it to a kind that holds all its values, and else nil.
func widened(e ir.Expr) ir.Expr {
	convert, ok := e.(*ir.Convert)
	if ok && ir.KindOf(convert.Of) != ir.NoKind && keepsValue(ir.KindOf(convert.X.Type()), ir.KindOf(convert.Of)) {
		return convert.X
	}
	return nil
}

// resigned returns x if e converts it to the integer of the same size and the other sign, and else nil.
func resigned(e ir.Expr) ir.Expr {
	convert, ok := e.(*ir.Convert)
	if !ok {
		return nil
	}
	from, to := ir.KindOf(convert.X.Type()), ir.KindOf(convert.Of)
	if from.IsInteger() && to.IsInteger() && from != ir.Int && from.Size() == to.Size() && from.IsSigned() != to.IsSigned() {
		return convert.X
	}
	return nil
}

func simplifyConvert(e *ir.Convert) ir.Expr {
	to := ir.KindOf(e.Of)
	if to == ir.String && ir.KindOf(e.X.Type()) == ir.String {
		return e.X
	}
	if general, ok := e.X.(*ir.Convert); ok && to == ir.String && isCharPointer(general.X.Type()) {
		e.X = general.X
	}
	if inner := widened(e.X); inner != nil && (to.IsFloat() || !ir.KindOf(e.X.Type()).IsFloat()) {
		return simplify(ir.ConvertTo(e.Of, inner))
	}
	if choice, ok := e.X.(*ir.Choice); ok && to.IsInteger() {
		if then, otherwise := constantIn(e.Of, choice.Then), constantIn(e.Of, choice.Else); then != nil && otherwise != nil {
			return &ir.Choice{Cond: choice.Cond, Then: then, Else: otherwise}
		}
	}
	if from := ir.KindOf(e.X.Type()); to.IsInteger() && from.IsInteger() && to.Size() <= from.Size() && ir.Fold(e.X) == nil {
		if narrow := computedIn(e.Of, e.X); narrow != nil {
			return narrow
		}
		if partly := partlyComputedIn(e.Of, e.X); partly != nil {
			return partly
		}
	}
	if outer, ok := e.Of.(*ir.Pointer); ok {
		return simplifyRepresentation(e, outer)
	}
	return e
}

// simplifyRepresentation drops a detour through a general pointer, or through another type on the way to void.
func simplifyRepresentation(e *ir.Convert, to *ir.Pointer) ir.Expr {
	if offset, ok := e.X.(*ir.Offset); ok && to.Rep == ir.Slice {
		if general, ok := offset.X.(*ir.Convert); ok && ir.Identical(general.X.Type(), to) && sliceBehind(general) != nil {
			return &ir.Offset{X: general.X, Count: offset.Count}
		}
	}
	inner, ok := e.X.(*ir.Convert)
	if !ok {
		return withBegin(e)
	}
	from, middle := inner.X.Type().(*ir.Pointer), inner.Of.(*ir.Pointer)
	if middle.Rep == ir.General && (from.Rep != ir.General || middle.Elem == ir.Void) && ir.Identical(from.Elem, to.Elem) {
		return ir.ConvertTo(to, inner.X)
	}
	// A cast from void may give an allocation its type, so that one stays.
	if ir.KindOf(to.Elem) == ir.Void && from.Rep == ir.General && ir.KindOf(from.Elem) != ir.Void {
		return ir.ConvertTo(to, inner.X)
	}
	return e
}

// withBegin writes mem.Of(v.Storage()), the first of the two pointers that the algorithms take, as v.Begin().
func withBegin(conversion *ir.Convert) ir.Expr {
	call, _ := conversion.X.(*ir.Call)
	if call == nil || call.Func() == nil || !ir.Identical(conversion.Of, &ir.Pointer{Elem: ir.ElemOf(call.Type())}) {
		return conversion
	}
	f := call.Func()
	if f.Receiver == nil || f.Receiver.Bound.Package != "std" || f.Bound.Name != "Storage" && f.Bound.Name != "Chars" {
		return conversion
	}
	return ir.CallRuntime("Begin", f.Effect, conversion.Of, call.Args...)
}

// computedIn returns the low bits of the integer e as a t, computed with no conversion, or nil if it needs one.
func computedIn(t ir.Type, e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Convert:
		if ir.Identical(e.X.Type(), t) {
			return e.X
		}
	case *ir.Unary:
		if x := computedIn(t, e.X); x != nil {
			return &ir.Unary{Op: e.Op, X: x}
		}
	case *ir.Binary:
		switch e.Op {
		case ir.Add, ir.Sub, ir.Mul, ir.And, ir.Or, ir.Xor:
			if y := computedIn(t, e.Y); y != nil {
				if x := computedIn(t, e.X); x != nil {
					return &ir.Binary{Op: e.Op, X: x, Y: y}
				}
			}
			return nil
		}
	}
	return constantIn(t, e)
}

// partlyComputedIn turns "int32(uint32(i) + n)" into "i + int32(n)", and returns nil for anything else.
func partlyComputedIn(t ir.Type, e ir.Expr) ir.Expr {
	sum, ok := e.(*ir.Binary)
	if !ok || sum.Op != ir.Add && sum.Op != ir.Sub {
		return nil
	}
	if x := resigned(sum.X); x != nil && ir.Identical(x.Type(), t) && ir.Fold(x) == nil {
		return &ir.Binary{Op: sum.Op, X: x, Y: ir.ConvertTo(t, sum.Y)}
	}
	if y := resigned(sum.Y); y != nil && ir.Identical(y.Type(), t) && ir.Fold(y) == nil {
		return &ir.Binary{Op: sum.Op, X: ir.ConvertTo(t, sum.X), Y: y}
	}
	return nil
}

// constantIn returns e as a t if it is a constant that a t holds, and else nil.
func constantIn(t ir.Type, e ir.Expr) ir.Expr {
	value, kind := ir.Fold(e), ir.KindOf(t)
	switch {
	case value == nil || ir.KindOf(value.Of).IsFloat() != kind.IsFloat():
		return nil
	case kind == ir.Float32 && float64(float32(value.Float)) != value.Float:
		return nil
	case kind.IsInteger() && (kind.Wrap(value.Int) != value.Int || value.Int < 0 && kind.IsSigned() != ir.KindOf(value.Of).IsSigned()):
		return nil
	}
	if inner := widened(e); inner != nil {
		e = inner
	}
	return ir.ConvertTo(t, e)
}

func simplifyComparison(e *ir.Binary) ir.Expr {
	if (e.Op == ir.Eq || e.Op == ir.Ne) && ir.Fold(e.X) != nil && ir.Fold(e.Y) == nil {
		e.X, e.Y = e.Y, e.X
	}
	x, y := widened(e.X), widened(e.Y)
	if left, right := resigned(e.X), resigned(e.Y); left != nil && right != nil && (e.Op == ir.Eq || e.Op == ir.Ne) {
		x, y = left, right
	}
	if x != nil && ir.KindOf(x.Type()) == ir.Bool {
		if value, constant := ir.IntValue(e.Y); constant && (value == 0 || value == 1) && (e.Op == ir.Eq || e.Op == ir.Ne) {
			if (value == 1) == (e.Op == ir.Eq) {
				return x
			}
			return ir.Negate(x)
		}
		if e.Op != ir.Eq && e.Op != ir.Ne {
			return e
		}
	}
	switch {
	case x != nil && y != nil && ir.Identical(x.Type(), y.Type()):
	case x != nil && ir.KindOf(x.Type()) != ir.Bool && ir.Fold(x) == nil && constantIn(x.Type(), e.Y) != nil:
		y = constantIn(x.Type(), e.Y)
	case y != nil && ir.KindOf(y.Type()) != ir.Bool && ir.Fold(y) == nil && constantIn(y.Type(), e.X) != nil:
		x = constantIn(y.Type(), e.X)
	default:
		return e
	}
	return &ir.Binary{Op: e.Op, X: x, Y: y}
}
