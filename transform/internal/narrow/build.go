package narrow

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A builder makes the graph of a program.
type builder struct {
	graph
	prog    *ir.Program
	calls   *analysis.CallGraph
	signs   *analysis.Signs
	vars    map[*ir.Var]*node
	fields  map[*ir.Field]*node
	results map[*ir.Func]*node
	exposed map[*ir.Struct]bool

	// What the rewriter must know of expressions, noted while their types are still the old ones.
	exprs    map[ir.Expr]*node   // the pointer that one makes
	elems    map[ir.Expr]ir.Type // and what that points to
	pointers map[ir.Expr]*node   // the operand of an Index or an Offset
	casts    map[*ir.Convert]bool
	compared map[*ir.Binary]func() ir.Rep
	variadic map[ir.Expr]ir.Rep

	fn *ir.Func
}

func newBuilder(p *ir.Program, calls *analysis.CallGraph) *builder {
	return &builder{
		prog: p, calls: calls, signs: analysis.SignsOf(p, calls),
		vars: map[*ir.Var]*node{}, fields: map[*ir.Field]*node{}, results: map[*ir.Func]*node{},
		exposed: map[*ir.Struct]bool{}, exprs: map[ir.Expr]*node{}, elems: map[ir.Expr]ir.Type{}, pointers: map[ir.Expr]*node{},
		casts: map[*ir.Convert]bool{}, compared: map[*ir.Binary]func() ir.Rep{}, variadic: map[ir.Expr]ir.Rep{},
	}
}

func (b *builder) program() {
	for _, d := range b.prog.Decls {
		if b.prog.Main == nil && d.Info().Public {
			b.export(d)
		}
		switch d := d.(type) {
		case *ir.Var:
			if d.Init != nil {
				d.Init = ir.Rewrite(d.Init, canonical)
				b.store(d.Init, b.variable(d))
			}
		case *ir.Struct:
			if d.Overlaid {
				b.expose(d)
			}
		case *ir.Func:
			b.function(d, b.calls.IsValue(d) || d == b.prog.Main)
		}
	}
}

// function adds f. If it is open, callers that the graph does not show rely on its signature.
func (b *builder) function(f *ir.Func, open bool) {
	outer := b.fn
	b.fn = f
	for _, param := range f.Params {
		if n := b.variable(param); open {
			freeze(n, param.Type, unknown)
		}
	}
	if open {
		freeze(b.result(f), f.Result, unknown)
	}
	b.block(f.Body)
	b.fn = outer
}

func (b *builder) block(block *ir.Block) {
	for _, s := range block.Stmts {
		b.stmt(s)
		ir.Blocks(s, b.block)
	}
}

func (b *builder) stmt(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Declare:
		b.store(s.Init, b.variable(s.Var))
	case *ir.Assign:
		b.store(s.Src, b.expr(s.Dst))
	case *ir.Return:
		b.store(s.Value, b.result(b.fn))
	case *ir.Launch:
		for _, e := range []ir.Expr{s.Grid, s.Block, s.Shared, s.Stream} {
			if e != nil {
				b.expr(e)
			}
		}
		b.call(&ir.Call{Callee: s.Kernel, Args: s.Args})
	default:
		ir.Exprs(s, func(e *ir.Expr) { b.expr(*e) })
	}
}

// store records that the value of e, which may be nil, goes to dst.
func (b *builder) store(e ir.Expr, dst *node) {
	if e != nil {
		b.flow(b.expr(e), dst, e.Type())
	}
}

func (b *builder) variable(v *ir.Var) *node {
	if v.IsBound() {
		return b.given(v.Type, unknown)
	}
	return lookup(b, b.vars, v, v.Type, v.Reference)
}

func (b *builder) result(f *ir.Func) *node {
	return lookup(b, b.results, f, f.Result, f.ResultIsReference)
}

func (b *builder) field(owner *ir.Struct, f *ir.Field) *node {
	if owner.IsBound() {
		return b.given(f.Type, unknown)
	}
	return lookup(b, b.fields, f, f.Type, false)
}

func lookup[Key comparable](b *builder, nodes map[Key]*node, key Key, t ir.Type, reference bool) *node {
	n := nodes[key]
	if n == nil {
		if n = b.fresh(t); n != nil {
			nodes[key], n.bound = n, reference
		}
	}
	return n
}

// given returns a node for something whose type t cannot change.
func (b *builder) given(t ir.Type, f facts) *node {
	n := b.fresh(t)
	freeze(n, t, f)
	return n
}

// expose keeps the pointers in the fields of t general, because its memory is seen as another type too.
func (b *builder) expose(t ir.Type) {
	s, ok := ir.Innermost(t).(*ir.Struct)
	if !ok || b.exposed[s] {
		return
	}
	b.exposed[s] = true
	for _, f := range s.Fields {
		freeze(b.field(s, f), f.Type, unknown)
		b.expose(f.Type)
	}
}

// call adds a call and returns the node of its result.
func (b *builder) call(call *ir.Call) *node {
	b.expr(call.Callee)
	f, signature := call.Func(), call.Callee.Type().(*ir.Signature)
	own := f != nil && f.Body != nil
	// An allocator's pointers are the starts of allocations.
	given := unknown
	switch call.Intrinsic() {
	case ir.Malloc, ir.Calloc, ir.Realloc, ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc:
		given = several | dangling
	}
	for i, arg := range call.Args {
		switch {
		case i >= len(signature.Params):
			if n := b.expr(arg); ir.IsPointer(arg.Type()) {
				freeze(n.find().elem, ir.ElemOf(arg.Type()), unknown)
				b.variadic[arg] = variadicRep(arg, f)
				b.demand(n, b.variadic[arg])
			}
		case own:
			b.store(arg, b.variable(f.Params[i]))
		default:
			b.store(arg, b.given(signature.Params[i], given))
		}
	}
	if own {
		return b.result(f)
	}
	return b.given(signature.Result, given)
}

// variadicRep returns the form in which a pointer goes to the "..." of f. The runtime takes all three.
func variadicRep(arg ir.Expr, f *ir.Func) ir.Rep {
	p := arg.Type().(*ir.Pointer)
	switch {
	case p.Rep != ir.General:
		return p.Rep
	case f == nil || f.Body != nil || p.Elem == ir.Void:
		return ir.General
	}
	if _, text := arg.(*ir.Text); text {
		return ir.General
	}
	// Only "%s" and "%c" go past the first element.
	if _, address := arg.(*ir.Addr); address && p.Elem.Size() > 1 {
		return ir.Ref
	}
	return ir.Slice
}
