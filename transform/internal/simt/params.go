package simt

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// copyParams gives each thread its own copy of the parameters that the kernel may change.
// It returns the declarations of the copies that all threads can share.
func (p *program) copyParams(f *ir.Func) (shared []ir.Stmt) {
	usages, exposed := analysis.UsagesIn(f.Body), p.exposedVars(f.Body)
	var own []ir.Stmt
	for i, param := range f.Params {
		if usages.IsFixed(param) {
			continue
		}
		f.Params[i] = twinOf(param)
		declaration := declare(f.Pos, param, ir.Use(f.Params[i]))
		if sinkCopy(f.Body, declaration) {
			continue
		}
		if exposed[param] || len(usages.Of(param).Assigns) > 0 {
			own = append(own, declaration)
		} else {
			shared = append(shared, declaration)
		}
	}
	f.Body.Stmts = append(own, f.Body.Stmts...)
	return shared
}

// sinkCopy turns "p := param; ...; p += n" into "...; p := param + n", and reports whether body begins so with p.
func sinkCopy(body *ir.Block, declaration *ir.Declare) bool {
	at := firstMention(body.Stmts, declaration.Var)
	store, ok := body.Stmts[at].(*ir.Assign)
	if !ok || ir.VarOf(store.Dst) != declaration.Var {
		return false
	}
	sunk := &ir.Declare{StmtInfo: store.StmtInfo, Var: declaration.Var, Init: store.Src}
	if store.Op != ir.NoOp {
		sunk.Init = binary(store.Op, store.Dst, store.Src)
	}
	if holds(sunk, func(e ir.Expr) bool { return analysis.RootVar(addressed(e)) == sunk.Var }) {
		return false
	}
	ir.Substitute(sunk, map[*ir.Var]ir.Expr{sunk.Var: declaration.Init})
	body.Stmts[at] = sunk
	return true
}

// exposedVars returns the variables whose address is taken other than to lend it to a function that only reads it.
func (p *program) exposedVars(body *ir.Block) map[*ir.Var]bool {
	exposed := map[*ir.Var]bool{}
	p.eachExposed(body, func(place ir.Expr) {
		if v := analysis.RootVar(place); v != nil {
			exposed[v] = true
		}
	})
	return exposed
}

// eachExposed visits the places whose address body takes and does not only lend. It returns the arguments that are lent.
func (p *program) eachExposed(body *ir.Block, visit func(place ir.Expr)) (lent map[ir.Expr]bool) {
	lent = map[ir.Expr]bool{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		if call, ok := e.(*ir.Call); ok {
			for i, arg := range call.Args {
				lent[arg] = p.borrows(call, i)
			}
		}
		if place := addressed(e); place != nil && !lent[e] {
			visit(place)
		}
		return true
	})
	return lent
}

// borrows reports whether call neither writes through its argument i nor keeps it.
func (p *program) borrows(call *ir.Call, i int) bool {
	if _, ok := call.Args[i].Type().(*ir.Pointer); !ok {
		return false
	}
	if p.effects.Call(call) != ir.Writes && !ir.HoldsPointers(call.Type()) {
		return true
	}
	f := call.Func()
	return f != nil && f.Body != nil && i < len(f.Params) && p.onlyReads(f, f.Params[i])
}

// onlyReads reports whether f does nothing with the pointer param but read through it and lend it.
func (p *program) onlyReads(f *ir.Func, param *ir.Var) bool {
	if known, ok := p.readOnly[param]; ok {
		return known
	}
	p.readOnly[param] = false // until it is proved, in case f is recursive
	changes := false
	change := func(place ir.Expr) { changes = changes || ir.VarOf(pointerUnder(ir.Outermost(place))) == param }
	lent := p.eachExposed(f.Body, change)
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		if store, ok := s.(*ir.Assign); ok {
			change(store.Dst)
		}
		return true
	})
	followed := map[ir.Expr]bool{}
	p.readOnly[param] = !changes && !holds(f.Body, func(e ir.Expr) bool {
		followed[pointerUnder(e)] = true
		return ir.VarOf(e) == param && !followed[e] && !lent[e]
	})
	return p.readOnly[param]
}

// pointerUnder returns p for *p and p[i], and otherwise nil.
func pointerUnder(place ir.Expr) ir.Expr {
	switch place := place.(type) {
	case *ir.Deref:
		return place.X
	case *ir.Index:
		return place.X
	}
	return nil
}
