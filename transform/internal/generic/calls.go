package generic

import (
	"slices"

	"decuda/internal/ir"
)

func argsOf(c *ir.Call) []ir.Expr { return c.Args }

func (u *unifier) call(calls []*ir.Call) *ir.Call {
	call, fs := *calls[0], each(calls, (*ir.Call).Func)
	switch {
	case agree(fs, func(f *ir.Func) bool { return f == nil }):
		call.Callee = u.expr(each(calls, func(c *ir.Call) ir.Expr { return c.Callee }))
	case slices.Equal(fs, u.instances):
		call.Callee, u.recursive = &ir.FuncRef{Func: u.self}, append(u.recursive, &call)
		u.self.Result = u.typ(each(fs, resultOf))
	case alike(fs, nameOf):
		call.Callee = u.funcValue(fs)
	case isPrecisionPair(fs):
		return u.byPrecision(calls)
	default:
		u.checkIndirect(calls)
		call.Callee = u.funcValue(fs)
	}
	call.Args = nil
	for i, args := range columns(calls, argsOf) {
		name := ""
		if fs[0] != nil && i < len(fs[0].Params) {
			name = fs[0].Params[i].Name
		}
		if fs[0] != nil && (fs[0].Bound.Package == "fmt" || fs[0].Variadic && i < len(fs[0].Params)) && all(args, is[*ir.Text]) {
			agree(args, u.exprKey) // A format stays where readers and vet look for it.
		}
		if fs[0] != nil && fs[0].Variadic && i >= len(fs[0].Params) && !u.isKnown(typesOf(args)) {
			args = each(args, promoted)
		}
		call.Args = append(call.Args, u.named(name, args))
	}
	if f := call.Func(); f != nil && isBuiltin(f.Bound) && len(call.Args) > 0 && all(call.Args, isGenericConstant) {
		panic(u.byType(typesOf(each(calls, func(c *ir.Call) ir.Expr { return c.Args[0] })))) // The result would have no type.
	}
	return &call
}

// promoted returns e as C passes it to "...". Earlier passes leave that to the runtime.
func promoted(e ir.Expr) ir.Expr {
	switch kind := ir.KindOf(e.Type()); {
	case kind.IsFloat():
		return ir.ConvertTo(ir.Float64, e)
	case kind.IsInteger() && kind.Size() < ir.Int32.Size():
		return ir.ConvertTo(ir.Int32, e)
	}
	return e
}

func isGenericConstant(e ir.Expr) bool {
	return is[*ir.Convert](e) && is[*ir.TypeParam](e.Type()) && isConstant(e.(*ir.Convert).X)
}

// checkIndirect gives up unless calls of different functions can be one call of a parameter.
func (u *unifier) checkIndirect(calls []*ir.Call) {
	agree(u.instances, func(f *ir.Func) ir.Side { return f.Side })
	callees := each(calls, func(c *ir.Call) ir.Expr { return c.Callee })
	// Go would move the variable to the heap.
	escapes := func(arg ir.Expr) bool {
		return (is[*ir.Addr](arg) || is[*ir.Decay](arg)) && is[*ir.VarRef](ir.Outermost(operandsOf(arg)[0]))
	}
	if u.onDevice && slices.ContainsFunc(calls[0].Args, escapes) {
		panic(sortedBy(each(calls, (*ir.Call).Func), nameOf))
	}
	u.noteSlowdown(callees)
}

// funcValue returns the function of which fs are instances, or else a parameter.
func (u *unifier) funcValue(fs []*ir.Func) ir.Expr {
	if alike(fs, func(f *ir.Func) *ir.Func { return f }) {
		return &ir.FuncRef{Func: fs[0]}
	}
	if !alike(fs, nameOf) {
		if !all(fs, func(f *ir.Func) bool { return !f.IsBound() && u.isSettled(f) }) || !alike(fs, func(f *ir.Func) int { return len(f.Params) }) {
			panic(sortedBy(fs, nameOf))
		}
		return u.parameter(fs[0].Origin.Stem, each(fs, func(f *ir.Func) ir.Expr { return &ir.FuncRef{Func: f} }))
	}
	agree(fs, func(f *ir.Func) ir.Intrinsic { return f.Intrinsic })
	f := *fs[0]
	f.TypeArgs = each(columns(fs, func(f *ir.Func) []ir.Type { return f.TypeArgs }), u.typ)
	f.Result = u.typ(each(fs, resultOf))
	f.Params = each(columns(fs, func(f *ir.Func) []*ir.Var { return f.Params }), func(vs []*ir.Var) *ir.Var {
		param := *vs[0]
		param.Type = u.typ(typesOfVars(vs))
		return &param
	})
	u.checkConstraints(f.Bound, append(slices.Clip(f.TypeArgs), f.Signature()))
	return &ir.FuncRef{Func: &f}
}

// isPrecisionPair reports whether fs are one mathematical function of the runtime for float32, and one for float64.
func isPrecisionPair(fs []*ir.Func) bool {
	byKind := map[ir.Kind]ir.Binding{}
	return all(fs, func(f *ir.Func) bool {
		kind := ir.KindOf(f.Result)
		if _, ok := byKind[kind]; !ok {
			byKind[kind] = f.Bound
		}
		return kind.IsFloat() && byKind[kind] == f.Bound && (f.Bound.Package == "cmath" || f.Bound.Package == "math") &&
			len(f.TypeArgs) == 0 && len(f.Params) > 0 && len(f.Params) <= len(precisionHelpers) &&
			all(f.Params, func(v *ir.Var) bool { return ir.KindOf(v.Type) == kind })
	})
}

// precisionHelpers take one argument, two and three.
var precisionHelpers = []string{"cmath.Either", "cmath.Either2", "cmath.Either3"}

// byPrecision makes "cmath.Either(cmath.Sqrtf, math.Sqrt, x)" of the two calls.
func (u *unifier) byPrecision(calls []*ir.Call) *ir.Call {
	var args []ir.Expr
	for _, kind := range []ir.Kind{ir.Float32, ir.Float64} {
		i := slices.IndexFunc(calls, func(c *ir.Call) bool { return ir.KindOf(c.Type()) == kind })
		args = append(args, ir.Clone(calls[i].Callee))
	}
	operands := each(columns(calls, argsOf), u.expr)
	return ir.CallRuntime(precisionHelpers[len(operands)-1], calls[0].Func().Effect, operands[0].Type(), append(args, operands...)...)
}
