package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
	"decuda/parse/internal/token"
)

func (c *Checker) newExpr(e *syntax.New) ast.Expr {
	t, count := c.applyOpsWithCount(c.specType(&e.Type.Specs), e.Type.Ops)
	init := c.initializer(e.Init)
	if placeholderIn(t) != nil {
		t = c.deduceVariable(t, init, e.Pos)
	}
	if types.IsReference(t) || types.IsFunction(t) || types.IsVoid(t) {
		panic(c.errorf(e.Pos, "%s cannot be allocated", t))
	}
	x := &ast.New{ExprInfo: prvalue(pointerTo(t), e.Pos)}
	if array, ok := types.Plain(t).(*types.Array); ok {
		x.Type = decayed(t)
		x.Init, x.Count = c.newArray(array, count, init, e.Pos)
	} else {
		x.Init = c.initialize(t, init, e.Pos)
	}
	c.requireConcrete(t, e.Pos)
	x.Placement = c.placement(e, x)
	return x
}

// placement returns the memory for x if the program supplies it, and else nil.
func (c *Checker) placement(e *syntax.New, x *ast.New) ast.Expr {
	args, t := c.exprs(e.Placement), types.Elem(x.Type)
	allocators := slices.DeleteFunc(c.allocators(t, "operator new", x.Count != nil, e.Global, e.Pos), func(f *function) bool {
		return f.template == nil && len(f.Type.Params) != len(args)+1
	})
	allocate := func() ast.Expr {
		size := intLit(types.SizeOf(t), types.ULong, e.Pos)
		return c.call(&overloadSet{name: "operator new", functions: allocators}, append([]ast.Expr{size}, args...), e.Pos)
	}
	if len(allocators) > 0 && c.catch(func() { c.unevaluated = true; allocate() }) != nil {
		allocators = nil
	}
	switch {
	case len(allocators) > 0 && x.Count != nil:
		panic(c.unsupported(e.Pos, "a user-defined operator new[]").note(allocators[0].Pos, "declared here"))
	case len(allocators) > 0:
		return allocate()
	case len(args) == 0 || len(args) == 1 && types.IsClass(typeOf(args[0])) && types.ClassOf(typeOf(args[0])).Key == "std::nothrow_t":
		return nil
	case len(args) == 1 && types.IsPointer(decayed(typeOf(args[0]))):
		return c.rvalue(args[0])
	}
	panic(c.errorf(e.Pos, "no operator new takes these placement arguments"))
}

func (c *Checker) newArray(array *types.Array, count ast.Expr, init *initializer, pos source.Pos) (elems, length ast.Expr) {
	all := &ast.Aggregate{ExprInfo: prvalue(&types.Array{Elem: array.Elem, Len: types.UnknownLen}, pos)}
	switch {
	case init == nil:
		all.Rest = c.defaultInit(array.Elem, pos)
	case len(init.args) == 0:
		all.Rest = c.valueInit(array.Elem, pos)
	case init.kind != syntax.BraceInit:
		panic(c.errorf(pos, "an array needs a list in braces"))
	default:
		all.Elems = c.aggregate(all.Type, init.args[0].(*braced)).(*ast.Aggregate).Elems
		if count != nil || array.Len > int64(len(all.Elems)) {
			all.Rest = c.emptyInit(array.Elem, pos)
		}
	}
	if isZero(all.Rest) {
		all.Rest = nil
	}
	switch {
	case count != nil:
	case array.Spelling != nil:
		count = array.Spelling.Expr.(ast.Expr)
	default:
		count = intLit(max(array.Len, int64(len(all.Elems))), types.Long, pos)
	}
	return all, c.promote(count)
}

// allocators returns the user's functions that new or delete of a t may call.
func (c *Checker) allocators(t types.Type, name string, array, global bool, pos source.Pos) overloads {
	if array {
		name += "[]"
	}
	var functions overloads
	if cls := c.classOf(types.Innermost(t)); cls != nil && cls.Complete && !global {
		functions, _ = c.member(cls, name, pos).(overloads)
	}
	if len(functions) == 0 {
		functions, _ = c.lookupIn(c.global, name, source.Pos{}, anyName).(overloads)
	}
	return slices.DeleteFunc(slices.Clone(functions), func(f *function) bool { return f.Pos.IsBuiltin() || allocatesManaged(f) })
}

// allocatesManaged reports whether all that the allocator f calls is CUDA's allocation of managed memory, which all memory is here.
func allocatesManaged(f *function) bool {
	if f.def == nil {
		return false
	}
	tokens := f.def.Body.Tokens()
	found := false
	for i, t := range tokens {
		switch t.Text {
		case "cudaMallocManaged", "cudaFree":
			found = true
		case "cudaDeviceSynchronize", "return", "sizeof":
		case "++", "--", "+=", "-=", "<<":
			return false
		default:
			if i+1 < len(tokens) && tokens[i+1].Text == "(" && t.Kind == token.Ident {
				return false
			}
		}
	}
	return found
}

func (c *Checker) deleteExpr(e *syntax.Delete) ast.Expr {
	x := c.rvalue(c.operand(e.X))
	if types.IsClass(typeOf(x)) {
		if t := c.scalarTypeOf(x, types.IsPointer); t != nil {
			x = c.copyInit(t, x)
		}
	}
	if !types.IsPointer(typeOf(x)) {
		panic(c.errorf(e.Pos, "delete needs a pointer, not %s", typeOf(x)))
	}
	t := types.Elem(typeOf(x))
	c.isComplete(t, e.Pos)
	c.useDestructor(t, e.Pos)
	destruction := &ast.Delete{ExprInfo: prvalue(types.Void, e.Pos), X: x, Array: e.Array}
	for _, f := range c.allocators(t, "operator delete", e.Array, e.Global, e.Pos) {
		if params := f.Type.Params; len(params) == 1 || len(params) == 2 && types.IsInteger(params[1]) {
			return c.deleteWith(f, destruction)
		}
	}
	return destruction
}

// deleteWith returns "({ p = X; if (p) { delete p; deallocator(p); } })".
func (c *Checker) deleteWith(deallocator *function, x *ast.Delete) ast.Expr {
	t, info := types.Elem(typeOf(x.X)), ast.StmtInfo{Pos: x.Pos}
	sized, cls := len(deallocator.Type.Params) == 2, types.ClassOf(t)
	if x.Array || c.body == nil || sized && cls != nil && cls.Polymorphic {
		panic(c.unsupported(x.Pos, "this use of a user-defined operator delete").note(deallocator.Pos, "declared here"))
	}
	return &ast.StmtExpr{ExprInfo: x.ExprInfo, Body: c.collect(func() {
		p := c.hiddenVariable("doomed", typeOf(x.X), equal(x.X))
		x.X = c.rvalue(varRef(p, x.Pos))
		args := []ast.Expr{cast(ast.Reinterpret, c.rvalue(varRef(p, x.Pos)), pointerTo(types.Void))}
		if sized {
			args = append(args, intLit(types.SizeOf(t), types.ULong, x.Pos))
		}
		release := c.callFunction(deallocator, nil, args, x.Pos)
		both := []ast.Stmt{&ast.ExprStmt{StmtInfo: info, X: x}, &ast.ExprStmt{StmtInfo: info, X: release}}
		c.emit(&ast.If{StmtInfo: info, Cond: c.condition(varRef(p, x.Pos)), Then: &ast.Block{StmtInfo: info, Stmts: both}})
	})}
}
