package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// Portable libraries have their own memcpy and memset. Objects that hold pointers cannot be reached byte by byte in Go,
// so the runtime does the work of such a loop, which then finds nothing left:
//
//	for (i = 0; i < n; i++)                      if i == 0 && i < n && !(from < to && to < from+n) { memmove(to, from, n); i = n }
//	    ((char *)to)[i] = ((char *)from)[i];     for ; i < n; i++ { ... }

// doBytewiseLoop emits the call that stands for the loop s, if that copies or fills what void pointers point to.
func (b *builder) doBytewiseLoop(s *ast.For) {
	cond, isBinary := s.Cond.(*ast.Binary)
	step, isStep := s.Post.(*ast.IncDec)
	store := onlyAssignment(s.Body)
	if !isBinary || !isStep || store == nil || cond.Op != ast.Lt || step.Op != ast.Add {
		return
	}
	counter := b.privateVariable(cond.X)
	to := b.untypedBase(store.X, counter)
	if to == nil || b.privateVariable(step.X) != counter || !b.isInvariant(cond.Y, counter) {
		return
	}
	size := func() ir.Expr { return convert(ir.Uint64, b.value(cond.Y)) }
	guard := both(ir.Negate(truth(b.value(cond.X))), b.value(cond))
	var call *ir.Call
	if from := b.untypedBase(withoutValueCasts(store.Y), counter); from != nil {
		bytes := func(p ast.Expr) ir.Expr { return convert(bytePointer, b.value(p)) }
		ahead := both(comparePointers(ir.Lt, bytes(from), bytes(to)), comparePointers(ir.Lt, bytes(to), offset(bytes(from), ir.Add, size())))
		guard = both(guard, ir.Negate(ahead))
		call = ir.CallRuntime("libc.Memmove", ir.Writes, voidPointer, b.value(to), b.value(from), size())
		call.Func().Intrinsic = ir.Memcpy
	} else if b.isInvariant(store.Y, counter) {
		call = ir.CallRuntime("libc.Memset", ir.Writes, voidPointer, b.value(to), convert(ir.Int32, b.value(store.Y)), size())
		call.Func().Intrinsic = ir.Memset
	} else {
		return
	}
	b.emitIf(guard, b.capture(func() {
		b.emit(&ir.Eval{Call: call})
		b.assign(b.place(step.X), convert(b.typ(counter.Type), size()))
	}), nil)
}

func both(x, y ir.Expr) ir.Expr { return &ir.Binary{Op: ir.LogicalAnd, X: x, Y: y} }

func onlyAssignment(s ast.Stmt) *ast.Assign {
	switch s := s.(type) {
	case *ast.Block:
		if len(s.Stmts) == 1 {
			return onlyAssignment(s.Stmts[0])
		}
	case *ast.ExprStmt:
		if assign, ok := s.X.(*ast.Assign); ok && assign.Op == ast.NoOp {
			return assign
		}
	}
	return nil
}

// withoutValueCasts returns the object that e loads and converts among integers, or else e.
func withoutValueCasts(e ast.Expr) ast.Expr {
	if cast, ok := e.(*ast.Cast); ok && (cast.Kind == ast.Load || cast.Kind == ast.Arithmetic && types.IsInteger(cast.Type)) {
		return withoutValueCasts(cast.X)
	}
	return e
}

// privateVariable returns the local that e is or loads, if nothing can point to it, and else nil.
func (b *builder) privateVariable(e ast.Expr) *ast.Var {
	if ref, ok := withoutValueCasts(e).(*ast.VarRef); ok && ref.Var.Storage == ast.Automatic && !b.exposedAST[ref.Var] && !types.IsReference(ref.Var.Type) {
		return ref.Var
	}
	return nil
}

func (b *builder) isInvariant(e ast.Expr, counter *ast.Var) bool {
	v := b.privateVariable(e)
	return types.IsInteger(e.Info().Type) && (v != nil && v != counter || isStatic(e))
}

// untypedBase returns the void pointer p if e is ((char *)p)[counter] on the host, and else nil.
func (b *builder) untypedBase(e ast.Expr, counter *ast.Var) ast.Expr {
	element, ok := e.(*ast.Index)
	if !ok || counter == nil || b.side != ast.Host || b.privateVariable(element.Index) != counter ||
		!types.IsInteger(element.Type) || types.IsBool(element.Type) || types.SizeOf(element.Type) != 1 || isVolatile(element.Type) {
		return nil
	}
	if cast := asCast(element.X, ast.Reinterpret); cast != nil && types.IsVoid(pointee(cast.X.Info().Type)) && b.privateVariable(cast.X) != nil {
		return cast.X
	}
	return nil
}
