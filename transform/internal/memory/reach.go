package memory

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// access is what code may do with a buffer.
type access uint8

const (
	mentions access = 1 << iota
	reads
	writes
	// escapes: the buffer's address is kept, compared or otherwise lost from sight.
	escapes
)

// reach works out what is done with the buffer that a pointer variable points to, or that an array variable is.
type reach struct {
	params map[*ir.Var]access
}

func newReach(calls *analysis.CallGraph) *reach {
	r := &reach{params: map[*ir.Var]access{}}
	for _, f := range calls.Funcs {
		if calls.IsRecursive(f) {
			continue
		}
		// A pointer that is copied to a local suffers what the local does, so repeat until that settles.
		w := &walker{reach: r, found: map[*ir.Var]access{}, followsLocals: true, changed: true}
		for w.changed {
			w.changed = false
			ir.WalkStmts(f.Body, func(s ir.Stmt) bool { w.stmt(s); return true })
		}
		for _, param := range f.Params {
			r.params[param] = w.found[param] | mentions
		}
	}
	return r
}

// directly returns the accesses of the expressions that s holds directly. A copy of a pointer is an escape.
func (r *reach) directly(s ir.Stmt) map[*ir.Var]access {
	w := &walker{reach: r, found: map[*ir.Var]access{}}
	w.stmt(s)
	return w.found
}

type walker struct {
	*reach
	found         map[*ir.Var]access
	followsLocals bool
	changed       bool
}

func (w *walker) note(v *ir.Var, a access) {
	if a |= mentions; w.found[v]&a != a {
		w.found[v] |= a
		w.changed = true
	}
}

func (w *walker) stmt(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Declare:
		if s.Init != nil {
			w.value(s.Init, w.fate(s.Var))
		}
	case *ir.Assign:
		if dst, ok := s.Dst.(*ir.VarRef); ok && ir.IsPointer(dst.Type()) {
			w.note(dst.Var, w.repointing())
			w.value(s.Src, w.fate(dst.Var))
			return
		}
		if s.Op != ir.NoOp {
			w.place(s.Dst, reads)
		}
		w.place(s.Dst, writes)
		w.value(s.Src, escapes)
	case *ir.Launch:
		for _, e := range []ir.Expr{s.Grid, s.Block, s.Shared, s.Stream} {
			w.value(e, escapes)
		}
		w.call(&ir.Call{Callee: s.Kernel, Args: s.Args}, 0)
	case *ir.Eval:
		w.call(s.Call, 0)
	default:
		ir.Exprs(s, func(e *ir.Expr) { w.value(*e, escapes) })
	}
}

// fate returns what happens to a buffer whose address is stored in v.
func (w *walker) fate(v *ir.Var) access {
	if w.followsLocals && !v.Global && ir.IsPointer(v.Type) {
		return w.found[v]
	}
	return escapes
}

// repointing returns what it means for a variable's buffer that the variable is assigned.
func (w *walker) repointing() access {
	if w.followsLocals {
		return mentions
	}
	return escapes
}

// value walks e, which may be nil. If it is a pointer, a is what happens to its buffer.
func (w *walker) value(e ir.Expr, a access) {
	switch e := e.(type) {
	case nil:
	case *ir.VarRef:
		if !ir.IsPointer(e.Type()) {
			a = reads
		}
		w.note(e.Var, a)
	case *ir.Select, *ir.Element, *ir.Index, *ir.Deref:
		w.place(e, reads)
	case *ir.Addr:
		w.place(e.X, a)
	case *ir.Decay:
		w.place(e.X, a)
	case *ir.Offset:
		w.value(e.X, a)
		w.value(e.Count, 0)
	case *ir.Convert:
		if e.Of == ir.String {
			a = reads
		} else if !ir.IsPointer(e.Type()) {
			a = escapes
		}
		w.value(e.X, a)
	case *ir.Choice, *ir.Span:
		ir.Operands(e, func(operand *ir.Expr) { w.value(*operand, a) })
	case *ir.Binary:
		a = escapes
		if _, null := e.Y.(*ir.Zero); null {
			a = mentions
		}
		w.value(e.X, a)
		w.value(e.Y, a)
	case *ir.Call:
		w.call(e, a)
	default:
		ir.Operands(e, func(operand *ir.Expr) { w.value(*operand, escapes) })
	}
}

// place walks the place x, to which a happens.
func (w *walker) place(x ir.Expr, a access) {
	switch x := x.(type) {
	case *ir.VarRef:
		if ir.IsPointer(x.Type()) {
			a = escapes // The variable itself, not its buffer.
		}
		w.note(x.Var, a)
	case *ir.Select:
		w.place(x.X, a)
	case *ir.Element:
		w.place(x.X, a)
		w.value(x.Index, 0)
	case *ir.Index:
		w.value(x.X, a)
		w.value(x.Index, 0)
	case *ir.Deref:
		w.value(x.X, a)
	default:
		w.value(x, escapes)
	}
}

// call walks a call. If its result is a pointer, result is what happens to that one's buffer.
func (w *walker) call(call *ir.Call, result access) {
	if !ir.IsPointer(call.Type()) {
		result = 0
	}
	for i, arg := range call.Args {
		w.value(arg, w.argument(call.Func(), i)|result)
	}
}

// argument returns what f does with the buffer of its argument i.
func (w *walker) argument(f *ir.Func, i int) access {
	if f == nil {
		return escapes
	}
	if f.Body != nil {
		if i < len(f.Params) && w.params[f.Params[i]] != 0 {
			return w.params[f.Params[i]]
		}
		return escapes
	}
	switch f.Intrinsic {
	case ir.Free, ir.DeviceFree:
		return mentions
	case ir.Memset, ir.DeviceMemset:
		return writes
	case ir.Memcpy, ir.DeviceMemcpy:
		return [...]access{writes, reads}[min(i, 1)]
	}
	if f.Effect != ir.Writes {
		return reads
	}
	// The runtime keeps only general pointers, and none that an intrinsic or a "..." gets.
	if i < len(f.Params) && f.Intrinsic == ir.NotIntrinsic {
		if p, ok := f.Params[i].Type.(*ir.Pointer); ok && p.Rep == ir.General {
			return escapes
		}
	}
	return reads | writes
}
