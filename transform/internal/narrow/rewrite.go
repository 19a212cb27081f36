package narrow

import "decuda/internal/ir"

// A rewriter gives the program the types that the solved graph calls for.
type rewriter struct {
	*builder
	sure map[*ir.Var]bool // the pointers that are dereferenced whenever they get their first value
}

// typeOf returns t with the representations of n.
func typeOf(t ir.Type, n *node) ir.Type {
	if n == nil {
		return t
	}
	n = n.find()
	if array, ok := t.(*ir.Array); ok {
		return &ir.Array{Elem: typeOf(array.Elem, n), Len: array.Len, Spelling: array.Spelling}
	}
	return &ir.Pointer{Elem: typeOf(t.(*ir.Pointer).Elem, n.elem), Rep: n.rep}
}

func (r *rewriter) program() {
	r.sure = surelyDereferenced(r.calls)
	r.retypeSignatures()
	for v, n := range r.vars {
		v.Type = typeOf(v.Type, n)
	}
	for f, n := range r.fields {
		f.Type = typeOf(f.Type, n)
	}
	for f, n := range r.results {
		f.Result = typeOf(f.Result, n)
	}
	for _, d := range r.prog.Decls {
		switch d := d.(type) {
		case *ir.Var:
			d.Init = r.as(d.Init, d.Type, false)
		case *ir.Func:
			r.function(d)
		}
	}
}

func (r *rewriter) function(f *ir.Func) {
	outer := r.fn
	r.fn = f
	r.block(f.Body)
	r.fn = outer
}

func (r *rewriter) block(b *ir.Block) {
	for i, s := range b.Stmts {
		if declare, ok := s.(*ir.Declare); ok && i+1 < len(b.Stmts) && ir.IsPointer(declare.Var.Type) {
			r.sure[declare.Var] = isDereferencedBy(b.Stmts[i+1], declare.Var)
		}
		r.stmt(s)
		ir.Blocks(s, r.block)
	}
}

func (r *rewriter) stmt(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Declare:
		s.Init = r.as(s.Init, s.Var.Type, s.Var.Reference || r.sure[s.Var])
	case *ir.Assign:
		s.Dst = r.expr(s.Dst)
		if s.Op == ir.NoOp {
			s.Src = r.as(s.Src, s.Dst.Type(), false)
		} else {
			s.Src = r.expr(s.Src)
		}
	case *ir.Return:
		s.Value = r.as(s.Value, r.fn.Result, r.fn.ResultIsReference)
	case *ir.Launch:
		for _, e := range []*ir.Expr{&s.Grid, &s.Block, &s.Shared, &s.Stream} {
			*e = r.expr(*e)
		}
		call := &ir.Call{Callee: s.Kernel, Args: s.Args}
		r.arguments(call, true)
		s.Kernel = call.Callee
	default:
		ir.Exprs(s, func(e *ir.Expr) { *e = r.expr(*e) })
	}
}

func (r *rewriter) arguments(call *ir.Call, launch bool) {
	call.Callee = r.expr(call.Callee)
	f, params := call.Func(), call.Callee.Type().(*ir.Signature).Params
	for i, arg := range call.Args {
		rep, pointer := r.variadic[arg]
		switch {
		case i < len(params):
			used := f != nil && !launch && (f.Body == nil || f.Params[i].Reference || r.sure[f.Params[i]])
			call.Args[i] = r.as(arg, params[i], used)
		case pointer:
			call.Args[i] = r.pointer(arg, rep, true)
		default:
			call.Args[i] = r.expr(arg)
		}
	}
}

// as rewrites e, which may be nil, into a value of type t. If e is a pointer, used says that it is certain to be
// dereferenced, so that forming it may fault.
func (r *rewriter) as(e ir.Expr, t ir.Type, used bool) ir.Expr {
	if p, ok := t.(*ir.Pointer); ok && e != nil {
		return r.pointer(e, p.Rep, used)
	}
	return r.expr(e)
}

// pointer rewrites e into a pointer of the given representation.
func (r *rewriter) pointer(e ir.Expr, rep ir.Rep, used bool) ir.Expr {
	return represent(r.nearest(e, rep, used), rep)
}

func represent(p ir.Expr, rep ir.Rep) ir.Expr {
	return ir.ConvertTo(&ir.Pointer{Elem: ir.ElemOf(p.Type()), Rep: rep}, p)
}

// expr rewrites e, which may be nil. A pointer gets the representation of its node.
func (r *rewriter) expr(e ir.Expr) ir.Expr {
	if n := r.exprs[e]; n != nil && ir.IsPointer(e.Type()) {
		return r.nearest(e, n.find().rep, false)
	}
	switch e := e.(type) {
	case nil:
	case *ir.Deref:
		return r.deref(e.X, e.Volatile)
	case *ir.Index:
		return r.index(e)
	case *ir.Call:
		r.arguments(e, false)
	case *ir.Closure:
		r.function(e.Func)
	case *ir.Distance:
		e.X, e.Y = r.pointer(e.X, ir.General, false), r.pointer(e.Y, ir.General, false)
	case *ir.Binary:
		r.binary(e)
	case *ir.Convert:
		switch {
		case e.Of == ir.String:
			e.X = r.text(e.X)
		case ir.IsPointer(e.X.Type()):
			e.X = r.pointer(e.X, ir.General, false)
		default:
			e.X = r.expr(e.X)
		}
	case *ir.Zero:
		e.Of = typeOf(e.Of, r.exprs[e])
	case *ir.Composite:
		r.composite(e)
	default:
		ir.Operands(e, func(operand *ir.Expr) { *operand = r.expr(*operand) })
	}
	return e
}

// text rewrites a pointer that is read as a C string.
func (r *rewriter) text(e ir.Expr) ir.Expr {
	if e = r.nearest(e, ir.Slice, true); repOf(e) == ir.Ref {
		return represent(e, ir.Slice)
	}
	return e
}

func repOf(p ir.Expr) ir.Rep { return p.Type().(*ir.Pointer).Rep }

func (r *rewriter) deref(p ir.Expr, volatile bool) ir.Expr {
	p = r.nearest(p, ir.Ref, true)
	if addr, ok := p.(*ir.Addr); ok && !volatile {
		return addr.X
	}
	return &ir.Deref{X: p, Volatile: volatile}
}

func (r *rewriter) index(e *ir.Index) ir.Expr {
	n := r.pointers[e].find()
	if ir.IsZero(e.Index) && n.rep == ir.Ref {
		return r.deref(e.X, e.Volatile)
	}
	rep := min(n.rep, r.indexRep(n, e.Index))
	e.X, e.Index = r.nearest(e.X, rep, true), r.expr(e.Index)
	if repOf(e.X) > rep {
		e.X = represent(e.X, rep)
	}
	return e
}

func (r *rewriter) binary(e *ir.Binary) {
	if rep, ok := r.compared[e]; ok {
		e.X, e.Y = r.pointer(e.X, rep(), false), r.pointer(e.Y, rep(), false)
		return
	}
	if tested := testedAgainstNull(e); tested != nil && ir.IsPointer(e.Y.Type()) {
		p := r.expr(*tested)
		e.X, e.Y = p, &ir.Zero{Of: p.Type()}
		return
	}
	e.X, e.Y = r.expr(e.X), r.expr(e.Y)
}

func (r *rewriter) composite(e *ir.Composite) {
	e.Of = typeOf(e.Of, r.exprs[e])
	for i, elem := range e.Elems {
		if s, ok := e.Of.(*ir.Struct); ok {
			e.Elems[i] = r.as(elem, s.Fields[i].Type, false)
		} else {
			e.Elems[i] = r.as(elem, ir.ElemOf(e.Of), false)
		}
	}
}
