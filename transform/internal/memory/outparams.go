package memory

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/hoist"
)

// separateOutParameters gives each "(void **)&p" argument a void pointer of its own, since a pointer cannot be
// stored through a view of another type:
//
//	allocate((void **)&p)  =>  untyped := (void *)p; allocate(&untyped); p = (T *)untyped
func (m *pass) separateOutParameters(body *ir.Block) {
	ir.WalkStmts(body, unpunStore)
	ir.RewriteExprs(body, unpunLoad)
	hoist.Block(body, func(e ir.Expr) bool {
		call, ok := e.(*ir.Call)
		return ok && slices.ContainsFunc(call.Args, isOutParameter)
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		var before, after []ir.Stmt
		ir.Exprs(s, func(e *ir.Expr) {
			call, ok := (*e).(*ir.Call)
			if !ok {
				return
			}
			for i, arg := range call.Args {
				if isOutParameter(arg) {
					in, out := m.separate(call, i, ir.At(s.Info().Pos))
					before, after = append(before, in...), append(after, out)
				}
			}
		})
		if len(before) > 0 {
			before[0].Info().Comments, s.Info().Comments = s.Info().Comments, before[0].Info().Comments
		}
		return slices.Concat(before, []ir.Stmt{s}, after)
	})
}

// punned returns the pointer p if the place x is "*(U **)&p" and p points to some other type.
func punned(x ir.Expr) ir.Expr {
	if deref, ok := x.(*ir.Deref); ok && !deref.Volatile && isPun(deref.X) {
		return ir.DerefOf(ir.Uncast(deref.X, nil))
	}
	return nil
}

func unpunStore(s ir.Stmt) bool {
	if assign, ok := s.(*ir.Assign); ok {
		if p := punned(assign.Dst); p != nil {
			assign.Dst, assign.Src = p, ir.ConvertTo(p.Type(), assign.Src)
		}
	}
	return true
}

func unpunLoad(e ir.Expr) ir.Expr {
	if p := punned(e); p != nil {
		return ir.ConvertTo(e.Type(), p)
	}
	return e
}

// isPun reports whether address points to a pointer that it takes for one of another type, void or not.
func isPun(address ir.Expr) bool {
	if _, cast := address.(*ir.Convert); !cast {
		return false
	}
	seen, ok := ir.ElemOf(address.Type()).(*ir.Pointer)
	actual, isPointer := ir.ElemOf(ir.Uncast(address, nil).Type()).(*ir.Pointer)
	return ok && isPointer && !ir.Identical(seen, actual) && seen.Rep == ir.General && actual.Rep == ir.General
}

// isOutParameter reports whether arg is such an address of one pointer, and not of a whole array of them.
func isOutParameter(arg ir.Expr) bool {
	if !isPun(arg) {
		return false
	}
	_, single := ir.Uncast(arg, nil).(*ir.Addr)
	return single || arg.Type().(*ir.Pointer).Rep == ir.Ref
}

// separate redirects argument i of call, and returns the statements that go before and after the call.
func (m *pass) separate(call *ir.Call, i int, at ir.StmtInfo) (before []ir.Stmt, after ir.Stmt) {
	address, param := ir.Uncast(call.Args[i], nil), call.Args[i].Type()
	place := ir.DerefOf(address)
	if _, variable := place.(*ir.VarRef); !variable {
		target := ir.NewTemp("target", address.Type())
		target.Reference = true
		before = append(before, &ir.Declare{StmtInfo: at, Var: target, Init: address})
		place = ir.DerefOf(ir.Use(target))
	}
	untyped := &ir.Declare{StmtInfo: at, Var: ir.NewTemp("untyped", ir.ElemOf(param))}
	if !isStatusCall(call) {
		untyped.Init = ir.ConvertTo(untyped.Var.Type, ir.Clone(place))
	}
	m.remark(ir.Kept, call, at.Pos, "the runtime decides whether it can be granted")
	call.Args[i] = ir.ConvertTo(param, ir.AddrOf(ir.Use(untyped.Var)))
	return append(before, untyped), &ir.Assign{StmtInfo: at, Dst: place, Src: ir.ConvertTo(place.Type(), ir.Use(untyped.Var))}
}
