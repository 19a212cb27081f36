package emit

import (
	"go/token"
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// kernelIndex takes every kernel of a package, which get a line each.
var kernelIndex = ir.ParseBinding("cuda.Index")

var builtinNew = ir.Binding{Name: "new"}

// allocatedLiteral returns T{...} if e is "new(T{...})", and else nil.
func allocatedLiteral(e ir.Expr) *ir.Composite {
	if call, ok := e.(*ir.Call); ok && call.Func() != nil && call.Func().Bound == builtinNew {
		literal, _ := call.Args[0].(*ir.Composite)
		return literal
	}
	return nil
}

// enclosed prints e for a place where Go cannot take the brace of &T{...} for that of a statement.
func (p *printer) enclosed(e ir.Expr) operand {
	if literal := allocatedLiteral(e); literal != nil {
		return prefixed("&", primary(p.typ(literal.Of).Add(p.elements(literal))))
	}
	return p.expr(e)
}

func isBoundMethod(f *ir.Func) bool { return f.Bound.Package == "" && token.IsExported(f.Bound.Name) }

func (p *printer) funcName(f *ir.Func) *jen.Statement {
	switch {
	case isMethod(f):
		return jen.Parens(p.typ(f.Params[0].Type)).Dot(p.names.of(&f.Symbol))
	case isBoundMethod(f):
		return jen.Parens(p.typ(f.Params[0].Type)).Dot(f.Bound.Name)
	}
	return p.symbol(&f.Symbol).Types(p.types(f.TypeArgs)...)
}

func (p *printer) call(e *ir.Call) operand {
	f := e.Func()
	switch {
	case f == nil:
		callee := p.standalone(e.Callee, p.expr(e.Callee)).atLeast(token.HighestPrec)
		return primary(callee.Call(p.arguments(e.Args, len(e.Callee.Type().(*ir.Signature).Params), nil)...))
	case isMethod(f) || isBoundMethod(f):
		name := f.Bound.Name
		if isMethod(f) {
			name = p.names.of(&f.Symbol)
		}
		return primary(p.method(e.Args[0], name).Call(p.arguments(e.Args[1:], len(f.Params)-1, nil)...))
	case f.Generic != nil:
		return p.instanceCall(f, e.Args)
	case f.Bound == builtinNew:
		return primary(p.global("new").Call(p.typedValue(e.Args[0])))
	case f.Bound.Package == "" && (f.Bound.Name == "min" || f.Bound.Name == "max"):
		return p.extreme(f.Bound.Name, e)
	}
	if f.Bound == kernelIndex {
		rows := jen.Options{Open: "(", Close: ")", Separator: ",", Multi: true}
		return primary(p.funcName(f).Custom(rows, p.arguments(e.Args, len(e.Args), nil)...))
	}
	var loose []looseParam
	if len(f.TypeArgs) == 0 {
		loose = p.library.params(f.Bound)
	}
	return primary(p.funcName(f).Call(p.arguments(e.Args, len(f.Params), loose)...))
}

// method prints this.name. Go takes the address of an object by itself.
func (p *printer) method(this ir.Expr, name string) *jen.Statement {
	if addr, ok := this.(*ir.Addr); ok && addr.Of.Rep == ir.Ref {
		return p.member(addr.X, name)
	}
	return p.indexable(this).Dot(name)
}

// member prints object.name, and leaves out the embedded fields from which Go promotes the name.
func (p *printer) member(object ir.Expr, name string) *jen.Statement {
	for {
		base, ok := object.(*ir.Select)
		if !ok || !p.names.promotes(base.X.Type().(*ir.Struct), base.Field, name) {
			return p.container(object).Dot(name)
		}
		object = base.X
	}
}

// arguments prints args, of which the first fixed ones have parameters of their own.
func (p *printer) arguments(args []ir.Expr, fixed int, loose []looseParam) []jen.Code {
	operands := make([]operand, len(args))
	var inferred []string
	for i, arg := range args {
		if text, ok := goString(arg); ok && i >= fixed {
			arg = text
		}
		operands[i] = p.enclosed(arg)
		if i < len(loose) && operands[i].typing == typed {
			inferred = append(inferred, loose[i].mentions...)
		}
	}
	codes := make([]jen.Code, len(args))
	for i, x := range operands {
		switch {
		case i >= fixed:
			x = p.standalone(args[i], x)
		case i >= len(loose):
		case loose[i].variable == "any":
			x = p.standalone(args[i], x)
		case slices.ContainsFunc(loose[i].mentions, func(name string) bool { return !slices.Contains(inferred, name) }):
			if x = p.standalone(args[i], x); x.typing == typed {
				inferred = append(inferred, loose[i].mentions...)
			}
		}
		codes[i] = x.code
	}
	return codes
}

func (p *printer) extreme(name string, e *ir.Call) operand {
	operands, codes := make([]operand, len(e.Args)), make([]jen.Code, len(e.Args))
	for i, arg := range e.Args {
		operands[i] = p.expr(arg)
		codes[i] = operands[i].code
	}
	if !slices.ContainsFunc(operands, func(x operand) bool { return x.exact == nil }) {
		return p.constantExtreme(name, e.Type(), operands)
	}
	return primary(p.global(name).Call(codes...))
}
