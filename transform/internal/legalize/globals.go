package legalize

// Go rejects an initialiser that may refer back to its variable, and its linker a few gigabytes of variables:
//
//	Node head = {&head};        var head Node
//	float grid[1 << 28];        var grid = new([1 << 28]float32)
//
//	                            func setGlobals() { head = Node{next: &head} }

import (
	"slices"

	"decuda/internal/ir"
)

// largestStatic is the size in bytes above which a variable goes to the heap.
const largestStatic = 16 << 20

func legalizeGlobals(p *ir.Program) {
	var globals []*ir.Var
	for _, d := range p.Decls {
		switch d := d.(type) {
		case *ir.Var:
			globals = append(globals, d)
			if d.Init != nil {
				d.Init = ir.Rewrite(d.Init, decided)
			}
		case *ir.Constant:
			d.Value = ir.Rewrite(d.Value, decided)
		}
	}
	setup := &ir.Func{Symbol: ir.Symbol{Name: "setGlobals"}, Result: ir.Void, Body: ir.NewBlock(), Side: ir.Host}
	tangles := tangles{}
	for _, v := range globals {
		if v.Init != nil && (isHuge(v) || ir.Contains(v.Init, isChoice) || tangles.mentionedBy(v.Init) && !isKernelTable(v)) {
			setup.Body.Stmts = append(setup.Body.Stmts, &ir.Assign{StmtInfo: ir.At(v.Pos), Dst: ir.Use(v), Src: v.Init})
			setup.Pos, v.Init = v.Pos, nil
		}
	}
	if len(setup.Body.Stmts) > 0 {
		p.Decls, p.Inits = append(p.Decls, setup), slices.Insert(p.Inits, 0, setup)
	}
	moveToHeap(p, slices.DeleteFunc(slices.Clone(globals), func(v *ir.Var) bool { return !isHuge(v) }), globals)
}

func isHuge(v *ir.Var) bool { return v.Type.Size() > largestStatic }

// isKernelTable reports whether v is the table of a package. Nothing refers to it, so it is in no cycle.
func isKernelTable(v *ir.Var) bool {
	call, ok := v.Init.(*ir.Call)
	return ok && call.Func() != nil && call.Func().Bound == ir.ParseBinding("cuda.Index")
}

// tangles remembers whether a function leads to a variable whose initialiser names a function or a variable.
// Any cycle of initialisation has such a variable in it.
type tangles map[*ir.Func]bool

func (t tangles) mentionedBy(e ir.Expr) bool {
	return ir.Contains(e, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			return e.Var.Init != nil && ir.Contains(e.Var.Init, isName)
		case *ir.FuncRef:
			return t.reachedFrom(e.Func)
		case *ir.Closure:
			return true
		}
		return false
	})
}

func (t tangles) reachedFrom(f *ir.Func) bool {
	if reached, known := t[f]; known || f.Body == nil {
		return reached
	}
	t[f] = true // the safe answer for a recursive call
	reached := false
	ownStmts(f.Body, func(s ir.Stmt) {
		ir.Exprs(s, func(e *ir.Expr) { reached = reached || t.mentionedBy(*e) })
	})
	t[f] = reached
	return reached
}

func isName(e ir.Expr) bool {
	switch e.(type) {
	case *ir.VarRef, *ir.FuncRef:
		return true
	}
	return false
}

func moveToHeap(p *ir.Program, huge, globals []*ir.Var) {
	if len(huge) == 0 {
		return
	}
	moved := map[*ir.Var]bool{}
	for _, v := range huge {
		t := &ir.Pointer{Elem: v.Type, Rep: ir.Ref}
		moved[v], v.Type, v.Init = true, t, &ir.Make{Of: t, Count: ir.IntLiteral(ir.Int, 1)}
	}
	throughPointer := func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.VarRef); ok && moved[ref.Var] {
			return &ir.Deref{X: ref}
		}
		return e
	}
	for _, v := range globals {
		if v.Init != nil {
			v.Init = ir.Rewrite(v.Init, throughPointer)
		}
	}
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, throughPointer)
	}
}
