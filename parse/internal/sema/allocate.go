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
	x := &ast.New{ExprInfo: prvalue(pointerTo(t), e.Pos), Placement: c.placement(e)}
	if array, ok := types.Plain(t).(*types.Array); ok {
		x.Type = decayed(t)
		x.Init, x.Count = c.newArray(array, count, init, e.Pos)
	} else {
		x.Init = c.initialize(t, init, e.Pos)
	}
	c.requireConcrete(t, e.Pos)
	if x.Placement == nil {
		c.refuseAllocator(t, "operator new", e.Global, e.Pos)
	}
	return x
}

func (c *Checker) placement(e *syntax.New) ast.Expr {
	args := c.exprs(e.Placement)
	switch {
	case len(args) == 0 || len(args) == 1 && types.IsClass(typeOf(args[0])) && types.ClassOf(typeOf(args[0])).Key == "std::nothrow_t":
		return nil
	case len(args) == 1 && types.IsPointer(decayed(typeOf(args[0]))):
		return c.rvalue(args[0])
	}
	panic(c.unsupported(e.Pos, "new with these placement arguments"))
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

// refuseAllocator refuses new or delete on a t if that would call a function of the user's.
func (c *Checker) refuseAllocator(t types.Type, name string, global bool, pos source.Pos) {
	for _, name := range []string{name, name + "[]"} {
		functions, _ := c.lookupIn(c.global, name, source.Pos{}, anyName).(overloads)
		if cls := c.classOf(types.Innermost(t)); cls != nil && cls.Complete && !global {
			members, _ := c.member(cls, name, pos).(overloads)
			functions = append(functions, members...)
		}
		if i := slices.IndexFunc(functions, func(f *function) bool { return !f.Pos.IsBuiltin() }); i >= 0 && !allocatesManaged(functions[i]) {
			panic(c.unsupported(pos, "a user-defined "+name).note(functions[i].Pos, "declared here"))
		}
	}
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
	c.refuseAllocator(t, "operator delete", e.Global, e.Pos)
	return &ast.Delete{ExprInfo: prvalue(types.Void, e.Pos), X: x, Array: e.Array}
}
