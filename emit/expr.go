package emit

import (
	"go/constant"
	"go/token"
	"math"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

func (p *printer) expr(e ir.Expr) operand {
	switch e := e.(type) {
	case *ir.Literal:
		return p.literal(e)
	case *ir.Text:
		return p.text(e)
	case *ir.Zero:
		return p.zero(e.Of)
	case *ir.ConstantRef:
		return p.constantValue(e.Constant).named(p.symbol(&e.Constant.Symbol))
	case *ir.VarRef:
		return p.variable(e.Var)
	case *ir.FuncRef:
		return primary(p.funcName(e.Func))
	case *ir.Closure:
		return primary(p.closure(e.Func))
	case *ir.Select:
		return primary(p.member(e.X, p.names.field(e.Field)))
	case *ir.Element:
		return p.element(e)
	case *ir.Index:
		return p.pointee(e.X, e.Index)
	case *ir.Deref:
		return p.pointee(e.X, nil)
	case *ir.Addr:
		return p.address(e.X, e.Of)
	case *ir.Decay:
		return p.decay(e.X, e.Of)
	case *ir.Offset:
		return p.offset(p.pointer(e.X), pointerOf(e.X), e.Count)
	case *ir.Span:
		return p.span(e)
	case *ir.Distance:
		return primary(p.conversion(ir.Int64, p.distance(e)))
	case *ir.Unary:
		return p.unary(e)
	case *ir.Binary:
		return p.binary(e)
	case *ir.Convert:
		return p.convert(e)
	case *ir.Composite:
		return primary(p.composite(e))
	case *ir.Make:
		return primary(p.make(e))
	case *ir.Call:
		return p.call(e)
	}
	panic(invalidf("expression %T", e))
}

func (p *printer) element(e *ir.Element) operand {
	index, length := unwidened(e.Index), e.X.Type().(*ir.Array).Len
	// A value that changes with its sign is outside the array with either.
	if convert, ok := index.(*ir.Convert); ok && length <= anyLength && convert.Of.Size() == 4 && convert.X.Type().Size() == 4 &&
		ir.KindOf(convert.X.Type()).IsInteger() {
		index = convert.X
	}
	return primary(p.container(e.X).Index(p.index(index, length)))
}

func (p *printer) zero(t ir.Type) operand {
	switch t := t.(type) {
	case *ir.Struct, *ir.Array:
		return primary(p.typ(t).Values())
	case *ir.TypeParam:
		return prefixed("*", primary(p.global("new").Call(p.typ(t))))
	case *ir.Pointer:
		if t.Rep == ir.General {
			return primary(p.typ(t).Values())
		}
	}
	null := primary(p.global("nil"))
	null.typing = untyped
	return null
}

func (p *printer) text(e *ir.Text) operand {
	quoted := jen.Id(strconv.Quote(e.Value))
	switch t := e.Of.(type) {
	case *ir.Pointer:
		characters := primary(p.qualified("program.Text").Call(quoted))
		return p.repoint(characters, &ir.Pointer{Elem: ir.Int8}, t)
	case *ir.Array:
		characters := p.qualified("program.Chars").Types(p.typ(t.Elem)).Call(quoted, p.length(t))
		return primary(p.conversion(t, characters))
	}
	return primary(quoted)
}

// goString returns the Go string for e, if e is a string literal.
func goString(e ir.Expr) (*ir.Text, bool) {
	switch e := e.(type) {
	case *ir.Text:
		if ir.KindOf(e.Of) == ir.String {
			return e, true
		}
		value, _, _ := strings.Cut(e.Value, "\x00")
		return &ir.Text{Of: ir.String, Value: value}, ir.ElemOf(e.Of).Size() == 1
	case *ir.Decay:
		return goString(e.X)
	case *ir.Convert:
		if ir.Identical(ir.ElemOf(e.Of), ir.Int8) {
			return goString(e.X)
		}
	}
	return nil, false
}

func (p *printer) unary(e *ir.Unary) operand {
	x := p.expr(e.X)
	if x.exact != nil {
		return p.constantUnary(e, x)
	}
	return prefixed(e.Op.String(), x)
}

func (p *printer) binary(e *ir.Binary) operand {
	if e.Op.IsComparison() && ir.KindOf(e.Y.Type()) == ir.NoKind && !ir.IsNumber(e.Y.Type()) {
		return p.comparePointers(e)
	}
	x, y := p.expr(e.X), p.expr(e.Y)
	if x.exact != nil && y.exact != nil {
		return p.constantBinary(e, x, y)
	}
	if e.Op.IsShift() {
		x = p.withType(e.X.Type(), x)
	}
	return infix(x, e.Op, p.rightOperand(e.Op, e.X, e.Y, y))
}

// rightOperand hides y, printed from right, if Go rejects it as a constant divisor or count.
func (p *printer) rightOperand(op ir.Op, left, right ir.Expr, y operand) operand {
	if y.exact == nil {
		return y
	}
	divides := (op == ir.Div || op == ir.Rem) && ir.KindOf(right.Type()).IsInteger()
	if divides && constant.Sign(y.exact) == 0 || op.IsShift() && !isValidShift(left.Type(), y) {
		return p.hidden(right.Type(), y)
	}
	return y
}

func (p *printer) convert(e *ir.Convert) operand {
	if _, isPointer := e.X.Type().(*ir.Pointer); isPointer {
		return p.convertPointer(e)
	}
	if distance, ok := e.X.(*ir.Distance); ok {
		return primary(p.conversion(e.Of, p.distance(distance)))
	}
	if param, ok := e.Of.(*ir.TypeParam); ok {
		return p.convertToTypeParam(param, e.X)
	}
	from := ir.KindOf(e.X.Type())
	x := p.expr(e.X)
	switch same := ir.Identical(e.Of, e.X.Type()); {
	case same && (x.exact != nil || !from.IsFloat() || !isProduct(e.X)):
		return x
	case x.exact != nil:
		return p.constantConvert(e, x)
	case from == ir.Bool:
		return primary(p.qualified("cmath.FromBool").Types(p.typ(e.Of)).Call(x.code))
	}
	return primary(p.conversion(e.Of, x.code))
}

// isProduct reports whether Go could fuse e with an addition. A conversion to its own type forbids that.
func isProduct(e ir.Expr) bool {
	product, ok := e.(*ir.Binary)
	return ok && product.Op == ir.Mul
}

// unwidened returns the integer e without the conversions that change nothing in an index.
func unwidened(e ir.Expr) ir.Expr {
	for {
		convert, ok := e.(*ir.Convert)
		if !ok {
			return e
		}
		from, to := ir.KindOf(convert.X.Type()), ir.KindOf(convert.Of)
		keeps := to.Size() > from.Size() && (from.IsUnsigned() || to.IsSigned())
		if !from.IsInteger() || to.Size() < 8 && !keeps {
			return e
		}
		e = convert.X
	}
}

// index prints the integer e for a place where Go rejects a constant that is negative or not below limit.
func (p *printer) index(e ir.Expr, limit int64) *jen.Statement {
	e = unwidened(e)
	if distance, ok := e.(*ir.Distance); ok {
		return p.distance(distance)
	}
	x := p.expr(e)
	if x.exact != nil && (x.value.Int < 0 || x.value.Int >= limit) {
		return p.hidden(e.Type(), x).code
	}
	return x.code
}

// anyLength is the limit of a constant index or length that compiles where int has 32 bits.
const anyLength = math.MaxInt32

// count prints the integer e as a Go int.
func (p *printer) count(e ir.Expr) *jen.Statement {
	e = unwidened(e)
	if distance, ok := e.(*ir.Distance); ok {
		return p.distance(distance)
	}
	x := p.expr(e)
	switch {
	case x.exact != nil && !constant.Compare(x.exact, token.EQL, constant.MakeInt64(x.value.Int)):
		return jen.Lit(int(x.value.Int))
	case x.typing == untyped || ir.KindOf(e.Type()) == ir.Int:
		return x.code
	}
	return p.conversion(ir.Int, x.code)
}

func (p *printer) make(e *ir.Make) *jen.Statement {
	switch {
	case e.Of.Rep == ir.Ref:
		return p.global("new").Call(p.typ(e.Of.Elem))
	case e.Of.Rep == ir.Slice:
		return p.global("make").Call(p.typ(e.Of), p.index(e.Count, anyLength))
	case isVoid(e.Of.Elem):
		return p.qualified("mem.Allocate").Call(p.count(e.Count))
	}
	return p.qualified("mem.Make").Types(p.typ(e.Of.Elem)).Call(p.count(e.Count))
}
