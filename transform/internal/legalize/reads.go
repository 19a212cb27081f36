package legalize

// Volatile accesses, and device loads under --reads=lenient, go through the runtime:
//
//	*flag = *flag + 1;        mem.StoreVolatile(flag, mem.LoadVolatile(flag)+1)
//	x = a[i];                 x = *program.Lenient(a, int(i))

import "decuda/internal/ir"

// rewriteLoads replaces each place that s reads directly by what load returns, inner ones first.
func rewriteLoads(s ir.Stmt, load func(place ir.Expr) ir.Expr) {
	var value, place func(*ir.Expr)
	place = func(e *ir.Expr) {
		switch e := (*e).(type) {
		case *ir.Select:
			place(&e.X)
		case *ir.Element:
			place(&e.X)
			value(&e.Index)
		case *ir.Addr:
			place(&e.X)
		case *ir.Decay:
			place(&e.X)
		default:
			ir.Operands(e, value)
		}
	}
	value = func(e *ir.Expr) {
		place(e)
		if ir.IsPlace(*e) {
			*e = load(*e)
		}
	}
	if assign, ok := s.(*ir.Assign); ok {
		place(&assign.Dst)
		value(&assign.Src)
		return
	}
	ir.Exprs(s, value)
}

func lowerVolatile(body *ir.Block) {
	rewriteOwnStmts(body, func(s ir.Stmt) []ir.Stmt {
		if assign, ok := s.(*ir.Assign); ok && assign.Op != ir.NoOp && ir.IsVolatile(assign.Dst) {
			return expand(assign)
		}
		return []ir.Stmt{s}
	})
	rewriteOwnStmts(body, func(s ir.Stmt) []ir.Stmt {
		rewriteLoads(s, func(place ir.Expr) ir.Expr {
			if !ir.IsVolatile(place) {
				return place
			}
			return ir.CallRuntime("mem.LoadVolatile", ir.Writes, place.Type(), checkedRef(place))
		})
		if assign, ok := s.(*ir.Assign); ok && ir.IsVolatile(assign.Dst) {
			s = &ir.Eval{StmtInfo: assign.StmtInfo, Call: ir.CallRuntime("mem.StoreVolatile", ir.Writes, ir.Void, checkedRef(assign.Dst), assign.Src)}
		}
		return []ir.Stmt{s}
	})
}

// checkedRef returns Go's address of a place, which faults as an access to it does.
func checkedRef(place ir.Expr) ir.Expr {
	if deref, ok := place.(*ir.Deref); ok && deref.X.Type().(*ir.Pointer).Rep != ir.Ref {
		place = &ir.Index{X: deref.X, Index: ir.ZeroOf(ir.Int)}
	}
	return refTo(place)
}

func tolerateReads(body *ir.Block) {
	ownStmts(body, func(s ir.Stmt) { rewriteLoads(s, tolerant) })
}

func tolerant(place ir.Expr) ir.Expr {
	switch e := place.(type) {
	case *ir.Select:
		e.X = tolerant(e.X)
	case *ir.Element:
		e.X = tolerant(e.X)
		if index, constant := ir.IntValue(e.Index); !constant || index < 0 || index >= e.X.Type().(*ir.Array).Len {
			return tolerantIndex(&ir.Decay{X: e.X, Of: &ir.Pointer{Elem: e.Type(), Rep: ir.Slice}}, e.Index)
		}
	case *ir.Index:
		return tolerantIndex(e.X, e.Index)
	case *ir.Deref:
		if e.X.Type().(*ir.Pointer).Rep != ir.Ref {
			return tolerantIndex(e.X, ir.ZeroOf(ir.Int))
		}
	}
	return place
}

func tolerantIndex(pointer, index ir.Expr) ir.Expr {
	t, name := pointer.Type().(*ir.Pointer), "program.Lenient"
	if t.Rep == ir.General {
		name = "program.LenientPtr"
	}
	return &ir.Deref{X: ir.CallRuntime(name, ir.Reads, &ir.Pointer{Elem: t.Elem, Rep: ir.Ref}, pointer, ir.ConvertTo(ir.Int, index))}
}
