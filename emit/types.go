package emit

import (
	"github.com/dave/jennifer/jen"

	"decuda/internal/ir"
)

func (p *printer) typ(t ir.Type) *jen.Statement {
	switch t := t.(type) {
	case ir.Kind:
		if t == ir.Void {
			return jen.Struct()
		}
		return p.global(t.String())
	case *ir.Alias:
		return p.symbol(&t.Symbol)
	case *ir.Struct:
		return p.symbol(&t.Symbol).Types(p.types(t.TypeArgs)...)
	case *ir.TypeParam:
		return p.global(p.typeParams[t])
	case *ir.Pointer:
		return p.pointerType(t)
	case *ir.Fallible:
		return jen.Params(p.typ(t.Value), p.typ(ir.Error))
	case *ir.Array:
		return jen.Index(p.length(t)).Add(p.typ(t.Elem))
	case *ir.Signature:
		params := p.types(t.Params)
		if t.Variadic {
			params = append(params, jen.Op("...").Add(p.global("any")))
		}
		return jen.Func().Params(params...).Add(p.result(t.Result))
	}
	panic(invalidf("type %T", t))
}

func (p *printer) types(types []ir.Type) []jen.Code {
	codes := make([]jen.Code, len(types))
	for i, t := range types {
		codes[i] = p.typ(t)
	}
	return codes
}

func (p *printer) pointerType(t *ir.Pointer) *jen.Statement {
	switch {
	case t.Rep == ir.Ref:
		return jen.Op("*").Add(p.typ(t.Elem))
	case t.Rep == ir.Slice:
		return jen.Index().Add(p.typ(t.Elem))
	case isVoid(t.Elem):
		return p.qualified("mem.Void")
	}
	return p.qualified("mem.Ptr").Types(p.typ(t.Elem))
}

func (p *printer) length(t *ir.Array) *jen.Statement {
	if t.Spelling != nil && p.knows(t.Spelling) {
		if length := p.expr(t.Spelling); length.exact != nil && length.value.Int == t.Len {
			return length.code
		}
	}
	return jen.Lit(int(t.Len))
}

// knows reports whether the constants that e names are part of the program.
func (p *printer) knows(e ir.Expr) bool {
	return !ir.Contains(e, func(e ir.Expr) bool {
		ref, ok := e.(*ir.ConstantRef)
		return ok && !ref.Constant.IsBound() && p.names.of(&ref.Constant.Symbol) == ""
	})
}

func (p *printer) result(t ir.Type) *jen.Statement {
	if isVoid(t) {
		return jen.Null()
	}
	return p.typ(t)
}

// conversion returns T(x).
func (p *printer) conversion(t ir.Type, x *jen.Statement) *jen.Statement {
	code := p.typ(t)
	_, isFunc := t.(*ir.Signature)
	if pointer, ok := t.(*ir.Pointer); isFunc || ok && pointer.Rep == ir.Ref {
		code = jen.Parens(code)
	}
	return code.Call(x)
}

func isVoid(t ir.Type) bool { return ir.KindOf(t) == ir.Void }
