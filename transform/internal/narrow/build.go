package narrow

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A builder makes the graph of a program.
type builder struct {
	graph
	prog    *ir.Program
	calls   *analysis.CallGraph
	signs   *analysis.Signs
	cells   cells
	vars    map[*ir.Var]*node
	fields  map[*ir.Field]*node
	results map[*ir.Func]*node
	exposed map[*ir.Struct]bool

	families     []*family
	familyByType map[*ir.Signature]*family

	// What the rewriter must know of expressions, noted while their types are still the old ones.
	exprs    map[ir.Expr]*node   // the pointer that one makes
	elems    map[ir.Expr]ir.Type // and what that points to
	pointers map[ir.Expr]*node   // the operand of an Index or an Offset
	casts    map[*ir.Convert]bool
	compared map[*ir.Binary]func() ir.Rep
	variadic map[ir.Expr]ir.Rep

	fn *ir.Func
}

func newBuilder(p *ir.Program, calls *analysis.CallGraph, cells cells) *builder {
	return &builder{
		prog: p, calls: calls, cells: cells, signs: analysis.SignsOf(p, calls),
		vars: map[*ir.Var]*node{}, fields: map[*ir.Field]*node{}, results: map[*ir.Func]*node{},
		exposed: map[*ir.Struct]bool{}, exprs: map[ir.Expr]*node{}, elems: map[ir.Expr]ir.Type{}, pointers: map[ir.Expr]*node{},
		casts: map[*ir.Convert]bool{}, compared: map[*ir.Binary]func() ir.Rep{}, variadic: map[ir.Expr]ir.Rep{},
		familyByType: map[*ir.Signature]*family{},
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
				d.Init = ir.Rewrite(d.Init, b.cells.canonical)
			}
			b.store(d.Init, b.variable(d))
		case *ir.Struct:
			for _, f := range d.Fields {
				b.noteSignatures(f.Type, false)
			}
			if d.Overlaid {
				b.expose(d)
			}
		case *ir.Func:
			b.function(d, b.calls.IsValue(d))
		}
	}
}

func (b *builder) function(f *ir.Func, isValue bool) {
	outer := b.fn
	b.fn = f
	for _, param := range f.Params {
		// The arguments of main are whole arrays, which the runtime has in every form.
		for n := b.variable(param); n != nil && f == b.prog.Main; n = n.elem {
			n.find().facts |= several
		}
		if !isValue && len(b.calls.Callers(f)) == 0 {
			expectText(b.variable(param), param.Type)
		}
	}
	b.noteSignatures(f.Result, false)
	if isValue {
		b.join(f)
	}
	b.block(f.Body)
	b.fn = outer
}

// expectText takes the characters to which n leads for strings, as a later caller of an unused function would.
func expectText(n *node, t ir.Type) {
	for p := pointerIn(t); p != nil; p, n = pointerIn(p.Elem), n.find().elem {
		if p.Elem == ir.Int8 {
			n.find().facts |= several
		}
	}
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
	b.noteSignatures(v.Type, false)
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
	b.noteSignatures(t, true)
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
	given := unknown
	if f != nil && isAllocator(f) {
		given = several | dangling
	}
	for i, arg := range call.Args {
		switch {
		case i >= len(signature.Params):
			b.noteSignatures(arg.Type(), true)
			if n := b.expr(arg); ir.IsPointer(arg.Type()) {
				freeze(n.find().elem, ir.ElemOf(arg.Type()), unknown)
				b.variadic[arg] = variadicRep(arg, f)
				b.demand(n, b.variadic[arg])
			}
		case own:
			b.store(arg, b.variable(f.Params[i]))
		case f == nil:
			b.store(arg, b.familyOf(signature).params[i])
		default:
			b.store(arg, b.given(signature.Params[i], given))
		}
	}
	switch {
	case own:
		return b.result(f)
	case f == nil:
		return b.familyOf(signature).result
	}
	for _, t := range f.TypeArgs {
		b.noteSignatures(t, true)
	}
	return b.given(signature.Result, given)
}

var otherAllocators = []ir.Binding{ir.ParseBinding("cuda.MallocPitch"), ir.ParseBinding("libc.PosixMemalign")}

// isAllocator reports whether the pointers that f gives are the starts of allocations.
func isAllocator(f *ir.Func) bool {
	switch f.Intrinsic {
	case ir.Malloc, ir.Calloc, ir.Realloc, ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc:
		return true
	}
	return slices.Contains(otherAllocators, f.Bound)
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
