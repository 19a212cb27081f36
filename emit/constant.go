package emit

// Go computes with constants exactly and rejects one that overflows; C rounds and wraps at each step. So each constant
// expression is tried in three forms, and printed in the first whose Go value is C's:
//
//	2 * PI                with no types
//	float32(0.1) + 0.2    with a type, which makes Go round
//	4294967295            folded, here from 0u - 1

import (
	"go/constant"
	"go/token"
	"math"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// exactOf returns the Go constant that equals l, or nil if Go has none.
func exactOf(l *ir.Literal) constant.Value {
	switch kind := ir.KindOf(l.Of); {
	case kind == ir.Bool:
		return constant.MakeBool(l.Int != 0)
	case kind.IsUnsigned():
		return constant.MakeUint64(uint64(l.Int))
	case kind.IsSigned():
		return constant.MakeInt64(l.Int)
	case math.IsInf(l.Float, 0) || math.IsNaN(l.Float) || l.Float == 0 && math.Signbit(l.Float):
		return nil
	}
	return constant.MakeFloat64(l.Float)
}

// denotes reports whether the Go constant exact becomes l when it is converted to the type of l.
func denotes(exact constant.Value, l *ir.Literal) bool {
	want := exactOf(l)
	if want == nil || exact.Kind() == constant.Unknown {
		return false
	}
	switch ir.KindOf(l.Of) {
	case ir.Bool:
		return exact.Kind() == constant.Bool && constant.BoolVal(exact) == (l.Int != 0)
	case ir.Float32:
		rounded, _ := constant.Float32Val(exact)
		return float64(rounded) == l.Float
	case ir.Float64:
		rounded, _ := constant.Float64Val(exact)
		return rounded == l.Float
	}
	return exact.Kind() == constant.Int && constant.Compare(exact, token.EQL, want)
}

func (p *printer) literal(l *ir.Literal) operand {
	exact, kind := exactOf(l), ir.KindOf(l.Of)
	if exact == nil {
		return p.nonFinite(l)
	}
	x := operand{precedence: token.HighestPrec, typing: untyped, exact: exact, value: l}
	if kind == ir.Bool {
		return x.named(p.global(exact.String()))
	}
	text, spelled := sourceSpelling(l)
	switch {
	case spelled != nil:
		x.exact, x.isRune = spelled, text[0] == '\''
	case kind.IsFloat():
		text = strconv.FormatFloat(l.Float, 'g', -1, int(8*kind.Size()))
		if !strings.ContainsAny(text, ".e") {
			text += ".0"
		}
		x.exact = constant.MakeFromLiteral(text, token.FLOAT, 0)
	default:
		text = exact.ExactString()
	}
	if text[0] == '-' {
		x.precedence = token.UnaryPrec
	}
	x.code = jen.Id(text)
	return x
}

// sourceSpelling returns the user's spelling of l and its Go value, if Go reads it as the same number.
func sourceSpelling(l *ir.Literal) (string, constant.Value) {
	text, form := l.Spelling, token.INT
	switch {
	case text == "" || text[0] == '-' || text[0] == '+':
		return "", nil
	case text[0] == '\'':
		if _, err := strconv.Unquote(text); err != nil || ir.KindOf(l.Of) == ir.Int || plainText(text) != text {
			return "", nil
		}
		form = token.CHAR
	default:
		text = strings.ReplaceAll(text, "'", "_")
		if hex := strings.ContainsAny(text, "xX"); strings.ContainsAny(text, ".pP") || !hex && strings.ContainsAny(text, "eE") {
			form = token.FLOAT
		}
		if text[0] == '.' {
			text = "0" + text
		}
		if strings.HasSuffix(text, ".") {
			text += "0"
		}
	}
	if exact := constant.MakeFromLiteral(text, form, 0); denotes(exact, l) {
		return text, exact
	}
	return "", nil
}

// nonFinite prints the floating-point values that are not Go constants.
func (p *printer) nonFinite(l *ir.Literal) operand {
	sign := 1
	if math.Signbit(l.Float) {
		sign = -1
	}
	var code *jen.Statement
	switch {
	case math.IsInf(l.Float, 0):
		code = p.qualified("math.Inf").Call(jen.Lit(sign))
	case l.Float == 0:
		code = p.qualified("math.Copysign").Call(jen.Lit(0), jen.Lit(-1))
	case sign < 0:
		code = p.qualified("math.Copysign").Call(p.qualified("math.NaN").Call(), jen.Lit(-1))
	default:
		code = p.qualified("math.NaN").Call()
	}
	if ir.KindOf(l.Of) == ir.Float32 {
		code = p.conversion(l.Of, code)
	}
	return primary(code)
}

var goPi = ir.ParseBinding("math.Pi")

// digitsOfPi are those with which Go declares math.Pi, and so computes.
const digitsOfPi = "3.14159265358979323846264338327950288419716939937510582097494459"

// constantValue returns what Go makes of the declaration of c. Its code is not for use.
func (p *printer) constantValue(c *ir.Constant) operand {
	x, known := p.constants[c]
	if !known {
		inside := p.function
		p.function = nil
		x = p.expr(c.Value)
		p.function = inside
		switch {
		case c.Bound == goPi:
			x.typing, x.exact = untyped, constant.MakeFromLiteral(digitsOfPi, token.FLOAT, 0)
		case c.IsBound() && x.exact != nil && p.library.isUntyped(c.Bound):
			x.typing, x.exact, x.isRune = untyped, exactOf(x.value), false
		case c.IsBound() && x.exact != nil:
			x.typing, x.exact = eitherOf, exactOf(x.value)
		case p.enumerators[c] != nil:
			x.typing = typed
		}
		p.constants[c] = x
	}
	return x
}

// folded returns x if Go's value for it is right, and else the literal.
func (p *printer) folded(x operand, exact constant.Value, value *ir.Literal) operand {
	if !denotes(exact, value) {
		return p.literal(value)
	}
	x.exact, x.value = exact, value
	if x.typing == typed {
		x.exact = exactOf(value)
	}
	return x
}

// hidden returns the constant x as a value that Go computes at run time, and so cannot reject.
func (p *printer) hidden(t ir.Type, x operand) operand {
	return primary(p.qualified("cmath.AtRunTime").Call(p.withType(t, x).code))
}

func (p *printer) constantUnary(e *ir.Unary, x operand) operand {
	value := ir.Fold(&ir.Unary{Op: e.Op, X: x.value})
	bits := uint(0)
	if kind := ir.KindOf(value.Of); kind.IsUnsigned() && e.Op == ir.Complement {
		x, bits = p.withType(e.Type(), x), uint(8*kind.Size())
	}
	result := prefixed(e.Op.String(), x)
	result.typing = x.typing
	return p.folded(result, constant.UnaryOp(tokens[e.Op], x.exact, bits), value)
}

func (p *printer) constantBinary(e *ir.Binary, x, y operand) operand {
	t := e.X.Type()
	isFloat := ir.KindOf(t).IsFloat()
	value := ir.Fold(&ir.Binary{Op: e.Op, X: x.value, Y: y.value})
	switch {
	case value == nil || e.Op.IsShift() && !isValidShift(t, y):
		return infix(p.withType(t, x), e.Op, p.hidden(e.Y.Type(), y))
	case exactOf(value) == nil || e.Op == ir.Div && constant.Sign(y.exact) == 0:
		return p.literal(value)
	}
	if isFloat && (x.typing != untyped || y.typing != untyped || !denotes(compute(x.exact, e.Op, y.exact), value)) {
		if y.typing != typed {
			x = p.withType(t, x)
		}
		x.exact, y.exact = exactOf(x.value), exactOf(y.value)
	}
	result := infix(x, e.Op, y)
	switch {
	case e.Op.IsComparison():
		result.typing = untyped
	case e.Op.IsShift() || y.typing == untyped:
		result.typing = x.typing
	case x.typing != typed:
		result.typing = y.typing
	}
	return p.folded(result, compute(x.exact, e.Op, y.exact), value)
}

// compute does what Go's compiler does with two constants.
func compute(x constant.Value, op ir.Op, y constant.Value) constant.Value {
	switch {
	case op.IsComparison():
		return constant.MakeBool(constant.Compare(x, tokens[op], y))
	case op.IsShift():
		count, _ := constant.Uint64Val(y)
		return constant.Shift(x, tokens[op], uint(count))
	case op == ir.Div && x.Kind() == constant.Int && y.Kind() == constant.Int:
		return constant.BinaryOp(x, token.QUO_ASSIGN, y)
	}
	return constant.BinaryOp(x, tokens[op], y)
}

// isValidShift reports whether the compiler and vet accept count for shifting a t.
func isValidShift(t ir.Type, count operand) bool {
	return count.exact == nil || count.value.Int >= 0 && count.value.Int < 8*t.Size()
}

func (p *printer) constantConvert(e *ir.Convert, x operand) operand {
	value := ir.Fold(&ir.Convert{Of: e.Of, X: x.value})
	from, to := ir.KindOf(e.X.Type()), ir.KindOf(e.Of)
	switch {
	case value == nil:
		return primary(p.conversion(e.Of, p.hidden(e.X.Type(), x).code))
	case from == ir.Bool || from.IsFloat() && !to.IsFloat() || exactOf(value) == nil:
		return p.literal(value)
	case x.typing == untyped && denotes(x.exact, value):
		x.value = value
		return x
	case from.IsFloat():
		x = p.withType(e.X.Type(), x)
	}
	return p.folded(primary(p.conversion(e.Of, x.code)), x.exact, value)
}

// constantExtreme prints min or max of constants, which Go computes itself.
func (p *printer) constantExtreme(name string, t ir.Type, args []operand) operand {
	op, best := ir.Lt, args[0].value
	if name == "max" {
		op = ir.Gt
	}
	codes := make([]jen.Code, len(args))
	for i, arg := range args {
		if constant.Compare(exactOf(arg.value), tokens[op], exactOf(best)) {
			best = arg.value
		}
		if i == 0 {
			arg = p.withType(t, arg)
		}
		codes[i] = arg.code
	}
	return p.folded(primary(p.global(name).Call(codes...)), exactOf(best), best)
}
