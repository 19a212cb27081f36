package emit

import (
	"go/constant"
	"go/token"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// An operand is a printed expression, with what Go makes of it.
type operand struct {
	code       *jen.Statement
	precedence int
	op         ir.Op // of an infix expression
	typing     typing
	isRune     bool // an untyped constant whose default type is rune
	// A Go constant has Go's value in exact and C's in value. Converted to the expression's type, they are equal.
	exact constant.Value
	value *ir.Literal
}

type typing uint8

const (
	typed    typing = iota
	untyped         // a constant or nil, which takes its type from where it stands
	eitherOf        // a constant of the runtime, whose declaration may or may not have a type
)

func primary(code *jen.Statement) operand { return operand{code: code, precedence: token.HighestPrec} }

func prefixed(op string, x operand) operand {
	return operand{code: jen.Op(op).Add(x.atLeast(token.HighestPrec)), precedence: token.UnaryPrec, isRune: x.isRune}
}

var tokens = [...]token.Token{ir.Neg: token.SUB, ir.Complement: token.XOR, ir.Not: token.NOT,
	ir.Add: token.ADD, ir.Sub: token.SUB, ir.Mul: token.MUL, ir.Div: token.QUO, ir.Rem: token.REM,
	ir.Shl: token.SHL, ir.Shr: token.SHR, ir.And: token.AND, ir.Or: token.OR, ir.Xor: token.XOR,
	ir.Eq: token.EQL, ir.Ne: token.NEQ, ir.Lt: token.LSS, ir.Le: token.LEQ, ir.Gt: token.GTR, ir.Ge: token.GEQ,
	ir.LogicalAnd: token.LAND, ir.LogicalOr: token.LOR}

// infix extends the code of x, so that a long chain stays one flat statement.
func infix(x operand, op ir.Op, y operand) operand {
	precedence := tokens[op].Precedence()
	right := precedence + 1
	if op.IsLogical() {
		right = precedence
	}
	left := precedence
	if op.IsComparison() || x.op != op && (isBitwise(op) || isBitwise(x.op)) {
		left++ // Go and C rank these differently, so a reader should not have to know.
	}
	code := x.atLeast(left).Op(op.String()).Add(y.atLeast(right))
	return operand{code: code, precedence: precedence, op: op, isRune: x.isRune || y.isRune}
}

func isBitwise(op ir.Op) bool { return op >= ir.Shl && op <= ir.Xor }

// atLeast returns the code of x, in parentheses if it binds less tightly than precedence.
func (x operand) atLeast(precedence int) *jen.Statement {
	if x.precedence < precedence {
		return jen.Parens(x.code)
	}
	return x.code
}

// method returns x.name(args).
func (x operand) method(name string, args ...jen.Code) operand {
	return primary(x.atLeast(token.HighestPrec).Dot(name).Call(args...))
}

// named returns the constant x under a name.
func (x operand) named(name *jen.Statement) operand {
	x.code, x.precedence = name, token.HighestPrec
	return x
}

// hasType reports whether Go gives x, which was printed from e, the type of e where nothing else gives it one.
func (x operand) hasType(e ir.Expr) bool {
	switch kind := ir.KindOf(e.Type()); {
	case x.typing == typed || kind == ir.Bool:
		return true
	case x.typing == eitherOf:
		return false
	case kind == ir.Float64:
		return x.exact.Kind() == constant.Float
	case kind == ir.Int:
		return !x.isRune
	}
	return false
}

// withType returns x as a t, by a conversion if it has no type of its own.
func (p *printer) withType(t ir.Type, x operand) operand {
	if x.typing == typed {
		return x
	}
	result := primary(p.conversion(t, x.code))
	if x.exact != nil {
		result.exact, result.value = exactOf(x.value), x.value
	}
	return result
}

// value prints e for a place that gives it its type.
func (p *printer) value(e ir.Expr) *jen.Statement { return p.expr(e).code }

// typedValue prints e for a place that takes its type from it.
func (p *printer) typedValue(e ir.Expr) *jen.Statement { return p.standalone(e, p.expr(e)).code }

func (p *printer) standalone(e ir.Expr, x operand) operand {
	if x.hasType(e) {
		return x
	}
	return p.withType(e.Type(), x)
}
