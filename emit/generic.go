package emit

import (
	"go/constant"
	"slices"

	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

// declared returns the struct whose declaration serves for s.
func declared(s *ir.Struct) *ir.Struct {
	if generic, ok := s.Generic.(*ir.Struct); ok {
		return generic
	}
	return s
}

// sharesTypeParams reports whether the member f has the type parameters of its struct and no others, as a method must.
func sharesTypeParams(f *ir.Func) bool {
	ofStruct := declared(f.Receiver).TypeParams
	if len(f.TypeParams) != len(ofStruct) {
		return false
	}
	for i, param := range f.TypeParams {
		if f.Receiver.TypeArgs[i] != ir.Type(param) || len(param.Types) != len(ofStruct[i].Types) {
			return false
		}
	}
	return true
}

// declareTypeParams names the type parameters of a declaration, and returns them with their constraints.
func (p *printer) declareTypeParams(params []*ir.TypeParam) []jen.Code {
	if len(params) == 0 {
		return nil
	}
	local := newNamespace()
	if p.function != nil {
		for name := range p.facts.names {
			local.taken[mixedCaps(name)], local.taken[identifier(name)] = true, true
		}
	}
	p.typeParams = map[*ir.TypeParam]string{}
	codes := make([]jen.Code, len(params))
	for i, param := range params {
		wanted := exported(mixedCaps(param.Name))
		name := local.fresh(wanted)
		for p.names.taken[name] {
			name = local.fresh(wanted)
		}
		p.typeParams[param] = name
		codes[i] = p.global(name).Add(p.constraint(param))
	}
	return codes
}

// constraint lists the numbers for which the code was checked. Values of other types are only copied.
func (p *printer) constraint(param *ir.TypeParam) *jen.Statement {
	if !ir.IsNumber(param) {
		return p.global("any")
	}
	return jen.Union(p.types(param.Types)...)
}

// instanceCall prints a call of a generic function, with no type arguments if Go infers them.
func (p *printer) instanceCall(f *ir.Func, args []ir.Expr) operand {
	generic := f.Generic.(*ir.Func)
	open := slices.Clone(generic.TypeParams)
	codes := make([]jen.Code, len(args))
	for i, arg := range args {
		x := p.expr(arg)
		if codes[i] = x.code; x.typing == typed {
			open = slices.DeleteFunc(open, func(param *ir.TypeParam) bool { return ir.Mentions(generic.Params[i].Type, param) })
		}
	}
	if len(open) > 0 {
		return primary(p.funcName(f).Call(codes...))
	}
	return primary(p.symbol(&f.Symbol).Call(codes...))
}

// convertToTypeParam prints e as a number of the type param. Go's T(1) is no constant, but it is rejected if
// one of the types cannot hold it.
func (p *printer) convertToTypeParam(param *ir.TypeParam, e ir.Expr) operand {
	x := p.expr(e)
	switch {
	case ir.KindOf(e.Type()) == ir.Bool:
		return primary(p.qualified("cmath.FromBool").Types(p.typ(param)).Call(x.code))
	case x.exact == nil:
		return primary(p.conversion(param, x.code))
	case x.typing == untyped && ir.Fold(e) != nil && becomesEach(param, x):
		// No other constant stands beside e, as one may beside a local constant.
		return operand{code: x.code, precedence: x.precedence, op: x.op, typing: untyped}
	}
	if x = p.withType(e.Type(), x); !becomesEach(param, x) {
		x = p.hidden(e.Type(), x)
	}
	return primary(p.conversion(param, x.code))
}

// becomesEach reports whether Go makes of the constant x what C does, in each type of param.
func becomesEach(param *ir.TypeParam, x operand) bool {
	return !slices.ContainsFunc(param.Types, func(t ir.Type) bool {
		value := ir.Fold(&ir.Convert{Of: t, X: x.value})
		if ir.KindOf(t).IsInteger() {
			return value == nil || !denotes(constant.ToInt(x.exact), value)
		}
		return !denotes(x.exact, value)
	})
}
