package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// boundFunction returns the Go function or the intrinsic that f stands for.
func (l *lowerer) boundFunction(f *ast.Func) *ir.Func {
	key := sidedKey{f.Key + " " + f.Attrs.Go, f.Side}
	if known := l.bound[key]; known != nil {
		return known
	}
	g := &ir.Func{
		Symbol: l.symbol(&f.Entity), Result: l.boundType(f.Type.Result, f.Attrs.Pass), Variadic: f.Type.Variadic,
		Side: ir.Side(f.Side), Intrinsic: ir.Intrinsic(f.Attrs.Intrinsic), Effect: effectOf(f.Attrs),
		Throws: f.Attrs.Throws && !f.NoThrow, NoReturn: f.NoReturn, ResultIsReference: types.IsReference(f.Type.Result),
	}
	l.bound[key] = g
	if f.Attrs.Go == "" {
		g.Bound.Name = g.Name
	}
	switch {
	case f.Kind == ast.Constructor:
		g.Result = l.class(f.Class)
	case f.Class != nil:
		g.Params = append(g.Params, &ir.Var{Type: &ir.Pointer{Elem: l.class(f.Class), Rep: ir.Ref}, Reference: true})
		if g.Bound.Package == "" {
			g.Receiver = l.class(f.Class)
		}
	}
	for i, t := range f.Type.Params {
		p := &ast.Var{}
		if i < len(f.Params) {
			p = f.Params[i]
		}
		v := &ir.Var{Symbol: ir.Symbol{Name: p.Name}, Type: l.boundType(t, p.Attrs.Pass), Reference: types.IsReference(t)}
		if p.Attrs.Reads {
			v.Type, v.Reference, l.copied[v] = l.typ(pointee(t)), false, true
		}
		g.Params = append(g.Params, v)
	}
	if f.Attrs.TypeArgs {
		g.TypeArgs = l.typeArguments(f.TemplateArgs)
		if len(f.TemplateArgs) == 0 && f.Class != nil {
			g.TypeArgs = l.typeArguments(pickedArguments(f.Class))
		}
	}
	l.summaries[g] = boundEffects(f, g)
	return g
}

func isBound(f *ast.Func) bool { return f.Attrs.Go != "" || f.Attrs.Intrinsic != "" && f.Body == nil }

func effectOf(attrs types.Attrs) ir.Effect {
	switch {
	case attrs.Pure:
		return ir.Pure
	case attrs.Reads:
		return ir.Reads
	}
	return ir.Writes
}
