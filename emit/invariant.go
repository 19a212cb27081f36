package emit

import (
	"slices"
	"strings"

	"decuda/internal/ir"
)

// isInvariant reports whether limit has one value for all of loop, so that Go may compute it once.
func (p *printer) isInvariant(limit ir.Expr, loop *ir.Loop, counter *ir.Var) bool {
	var inMemory []ir.Type // of what limit reads from anywhere but a local of its own
	varies := ir.Contains(limit, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			if p.facts.keptBy(loop, e.Var) {
				return e.Var == counter
			}
			inMemory = append(inMemory, e.Type())
			return e.Var.IsBound() || !p.facts.isShared(e.Var)
		case *ir.Call:
			f := e.Func()
			if isSizeMethod(f) {
				inMemory = append(inMemory, e.Args[0].Type())
				return false
			}
			return f == nil || !f.IsBound() || f.Effect != ir.Pure
		case *ir.Deref, *ir.Index, *ir.Select, *ir.Element:
			if v := rootVar(e); v == nil || p.facts.isShared(v) {
				inMemory = append(inMemory, e.Type())
			}
		}
		return false
	})
	return !varies && (len(inMemory) == 0 || !p.mayStore(loop.Body, inMemory))
}

// isSizeMethod reports whether f, which may be nil, gives the length of one of the runtime's containers.
func isSizeMethod(f *ir.Func) bool {
	return f != nil && f.Bound == ir.Binding{Name: "Size"} && f.Effect != ir.Writes && len(f.Params) == 1
}

// mayStore reports whether body may change memory that holds one of the types.
func (p *printer) mayStore(body *ir.Block, types []ir.Type) (stores bool) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok {
			v := rootVar(assign.Dst)
			stores = stores || (v == nil || p.facts.isShared(v)) && mayOverlap(assign.Dst.Type(), types)
		}
		ir.Exprs(s, func(e *ir.Expr) { stores = stores || ir.Contains(*e, isStoringCall) })
		return !stores
	})
	return stores
}

// mayOverlap reports whether C lets a store of the type change a value of one of the others.
func mayOverlap(stored ir.Type, others []ir.Type) bool {
	kind := ir.KindOf(stored)
	return kind == ir.NoKind || kind.Size() == 1 || slices.ContainsFunc(others, func(other ir.Type) bool {
		_, isGeneric := other.(*ir.TypeParam)
		return isGeneric || ir.KindOf(other).Size() == kind.Size() && ir.KindOf(other).IsFloat() == kind.IsFloat()
	})
}

// isStoringCall reports whether e is a call that may change the program's memory, or wait while another thread does.
func isStoringCall(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	if !ok {
		return false
	}
	f := call.Func()
	if f == nil || f.Effect != ir.Writes {
		return f == nil
	}
	if f.Bound.Name == "Printf" || f.Bound.Name == "Fprintf" {
		format, ok := call.Args[len(f.Params)-1].(*ir.Text)
		return !ok || strings.Contains(format.Value, "%n")
	}
	return f.Bound != ir.ParseBinding("libc.Rand")
}
