package generic

import (
	"slices"

	"decuda/internal/ir"
)

// A unifier builds the function that stands for several instances. Its methods take one node of each instance, and
// return the node that stands for them. It changes no instance.
type unifier struct {
	*typeUnifier
	instances []*ir.Func
	holes     []*hole
	vars      map[*ir.Var]*ir.Var // of every instance
	labels    map[*ir.Label]*ir.Label
	lengths   map[*ir.Var]mismatch // for each slice that stands for arrays, how those differ
	self      *ir.Func             // what the recursive calls call
	recursive []*ir.Call
	onDevice  bool
	slowdown  mismatch // of the first parameter that makes device code slower
}

// smallFunc is the number of nodes up to which a function is no longer than one that only passes its arguments on.
const smallFunc = 24

func sizeOf(f *ir.Func) (nodes int) {
	inspect(f, func(ir.Expr) { nodes++ })
	return nodes
}

func (m *merger) mergeFuncs(instances []*ir.Func) {
	for _, f := range instances {
		m.completeCalls(f)
	}
	stays := func(f *ir.Func) bool { return f.Variadic || m.isExported(f) && sizeOf(f) <= smallFunc+len(f.Params) }
	mergeSorts(slices.DeleteFunc(instances, stays), maxRetries, m.mergeFuncSort)
}

func (m *merger) mergeFuncSort(instances []*ir.Func) {
	u := &unifier{
		typeUnifier: newTypeUnifier(m, instances), instances: instances, self: new(ir.Func),
		vars: map[*ir.Var]*ir.Var{}, labels: map[*ir.Label]*ir.Label{}, lengths: map[*ir.Var]mismatch{},
	}
	generic := u.function(instances)
	u.nameTypeParams(min(sizeOf(generic)/nodesPerTypeParam, maxSpareTypeParams))
	u.settleHoles(generic)

	generic.Symbol, generic.TypeParams, generic.Vector = sharedSymbol(u.typeUnifier, instances), u.typeParams(), nil
	if generic.Receiver = nil; all(instances, func(f *ir.Func) bool { return f.Receiver != nil && len(f.Params) > 0 }) {
		generic.Receiver, _ = ir.ElemOf(generic.Params[0].Type).(*ir.Struct)
	}
	for _, h := range u.holes {
		generic.Params = append(generic.Params, h.param)
		for _, call := range u.recursive {
			call.Args = append(call.Args, ir.Use(h.param))
		}
	}
	*u.self = *generic
	u.self.Generic, u.self.TypeArgs, u.self.TypeParams, u.self.Body = generic, as[ir.Type](generic.TypeParams), nil, nil
	for i := range instances {
		u.redirect(i, generic)
	}
	m.replacements[instances[0]] = append(m.replacements[instances[0]], generic)
}

// function unifies declared functions or closures.
func (u *unifier) function(fs []*ir.Func) *ir.Func {
	f := *fs[0]
	defer func(outer bool) { u.onDevice = outer }(u.onDevice)
	u.onDevice = u.onDevice || slices.ContainsFunc(fs, func(f *ir.Func) bool { return f.Side&ir.Device != 0 && !f.Kernel })
	f.Params = each(columns(fs, func(f *ir.Func) []*ir.Var { return f.Params }), u.declare)
	f.Result = u.typ(each(fs, resultOf))
	f.Body = u.block(each(fs, func(f *ir.Func) *ir.Block { return f.Body }))
	return &f
}

func resultOf(f *ir.Func) ir.Type { return f.Result }

// keepsSignature reports whether the instance f must remain as a function that calls the generic one.
func (u *unifier) keepsSignature(f *ir.Func) bool {
	return u.isExported(f) || u.isValue[f] && len(u.holes) > 0
}

// redirect makes the uses of an instance use the generic function.
func (u *unifier) redirect(instance int, generic *ir.Func) {
	f := u.instances[instance]
	target := *f
	target.Generic, target.TypeArgs, target.Body, target.Vector = generic, u.typeArgs(instance), nil, nil
	var extra []ir.Expr
	for _, h := range u.holes {
		arg := h.args[instance]
		if ref, ok := arg.(*ir.FuncRef); ok {
			u.isValue[ref.Func] = true
		}
		extra, target.Params = append(extra, arg), append(slices.Clip(target.Params), &ir.Var{Symbol: h.param.Symbol, Type: arg.Type()})
	}
	if u.keepsSignature(f) {
		args := each(f.Params, func(v *ir.Var) ir.Expr { return ir.Use(v) })
		f.Body, u.replacements[f] = forwarding(ir.CallOf(&target, f.Pos, append(args, extra...)...)), []ir.Decl{f}
		return
	}
	if f.Vector != nil {
		u.program.Merged = append(u.program.Merged, &ir.Func{Symbol: f.Symbol, Kernel: true, Vector: f.Vector})
	}
	*f, u.extraArgs[f], u.replacements[f] = target, extra, nil
}

func forwarding(call *ir.Call) *ir.Block {
	if ir.KindOf(call.Type()) == ir.Void {
		return ir.NewBlock(&ir.Eval{Call: call})
	}
	return ir.NewBlock(&ir.Return{Value: call})
}
