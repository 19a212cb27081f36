package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
)

// mergeSides drops the functions that nothing uses, and makes one function of the host's and the device's version
// wherever both do the same.
func (l *lowerer) mergeSides() {
	used := l.usedFunctions()
	hostOf := map[*ir.Func]*ir.Func{}
	var pairs []*function
	for _, device := range l.ordered {
		if host := l.functions[sidedKey{device.key, ast.Host}]; device.side == ast.Device && host != nil && used[host.ir] && used[device.ir] {
			pairs = append(pairs, device)
			if !dependsOnSide(device.ir) {
				hostOf[device.ir] = host.ir
			}
		}
	}
	// Assume that all pairs merge, and give up those that differ until none does. Callees mostly come last.
	same := func(host, device *ir.Func) bool {
		return hostOf[device] == host || host.IsBound() && host.Bound == device.Bound && ir.Identical(host.Signature(), device.Signature())
	}
	for changed := true; changed; {
		changed = false
		for _, device := range slices.Backward(pairs) {
			if host := hostOf[device.ir]; host != nil && !ir.EqualFuncs(host, device.ir, same) {
				delete(hostOf, device.ir)
				changed = true
			}
		}
	}
	for _, device := range pairs {
		if host := hostOf[device.ir]; host != nil {
			host.Side = ir.Both
		} else {
			device.ir.Name, device.ir.Public = joinWords(device.ir.Name, "onDevice"), false
		}
	}
	l.decls = slices.DeleteFunc(l.decls, func(d rankedDecl) bool {
		f, ok := d.decl.(*ir.Func)
		return ok && (!used[f] || hostOf[f] != nil)
	})
	for _, d := range l.decls {
		eachFuncRef(d.decl, func(ref *ir.FuncRef) {
			if host := hostOf[ref.Func]; host != nil {
				ref.Func = host
			}
		})
	}
}

func (l *lowerer) usedFunctions() map[*ir.Func]bool {
	used := map[*ir.Func]bool{}
	var use func(*ir.FuncRef)
	use = func(ref *ir.FuncRef) {
		if !used[ref.Func] {
			used[ref.Func] = true
			eachFuncRef(ref.Func, use)
		}
	}
	for _, fn := range l.ordered {
		if fn.root {
			use(&ir.FuncRef{Func: fn.ir})
		}
	}
	for _, d := range l.decls {
		if v, ok := d.decl.(*ir.Var); ok {
			eachFuncRef(v, use)
		}
	}
	return used
}

func eachFuncRef(d ir.Decl, visit func(*ir.FuncRef)) {
	inspect := func(x ir.Expr) bool {
		if ref, ok := x.(*ir.FuncRef); ok {
			visit(ref)
		}
		return true
	}
	switch d := d.(type) {
	case *ir.Func:
		if d.Body != nil {
			ir.WalkExprs(d.Body, inspect)
		}
	case *ir.Var:
		if d.Init != nil {
			ir.Inspect(d.Init, inspect)
		}
	}
}

// dependsOnSide reports whether f does arithmetic or accesses that the host and the device do differently.
func dependsOnSide(f *ir.Func) bool {
	depends := false
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		if assign, ok := s.(*ir.Assign); ok {
			depends = depends || mayTrap(assign.Op, assign.Src)
		}
		return !depends
	})
	ir.WalkExprs(f.Body, func(x ir.Expr) bool {
		switch x := x.(type) {
		case *ir.Binary:
			depends = depends || mayTrap(x.Op, x.Y)
		case *ir.Convert:
			depends = depends || ir.KindOf(x.Of).IsInteger() && ir.KindOf(x.X.Type()).IsFloat() && ir.Fold(x) == nil
		case *ir.Deref, *ir.Index:
			depends = depends || ir.IsVolatile(x)
		case *ir.Call:
			depends = depends || x.Func() == nil // the device passes more to a function pointer
		}
		return !depends
	})
	return depends
}

// mayTrap reports whether an operation is an integer division by what may be 0 or -1.
func mayTrap(op ir.Op, right ir.Expr) bool {
	value, known := ir.IntValue(right)
	return (op == ir.Div || op == ir.Rem) && ir.KindOf(right.Type()).IsInteger() && (!known || value == 0 || value == -1)
}
