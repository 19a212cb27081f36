package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// isVariablySized reports whether t is an array with a length that is known only at run time, which its Spelling holds.
func isVariablySized(t types.Type) bool {
	array, ok := types.Plain(t).(*types.Array)
	return ok && (array.Len == types.UnknownLen && array.Spelling != nil || isVariablySized(array.Elem))
}

// fixedLength returns an expression that keeps the value which the length of an array has now.
func (c *Checker) fixedLength(count ast.Expr) ast.Expr {
	var named *ast.Var
	if load, ok := count.(*ast.Cast); ok && load.Kind == ast.Load {
		if ref, ok := load.X.(*ast.VarRef); ok {
			named = ref.Var
		}
	}
	switch home := c.scope.home(); {
	case home.prototype && c.unit.C && named != nil:
		return count
	case home.prototype && c.unit.C, c.unevaluated && c.body != nil:
		panic(c.unsupported(count.Position(), "a variable length of this form"))
	case c.body == nil || !home.isBlock() || home.prototype:
		panic(c.notConstant(count, "the length of an array"))
	case named != nil && !types.IsReference(named.Type) && types.QualifiersOf(named.Type) == types.Const:
		return count
	}
	length := c.hiddenVariable("length", types.Qualify(typeOf(count), types.Const), equal(count))
	return c.rvalue(varRef(length, count.Position()))
}

// outermostLength splits the variably sized t into an array of unknown length, and that length.
func outermostLength(t types.Type, pos source.Pos) (types.Type, ast.Expr) {
	array := types.Plain(t).(*types.Array)
	open := &types.Array{Elem: array.Elem, Len: types.UnknownLen}
	if array.Len == types.UnknownLen {
		return open, array.Spelling.Expr.(ast.Expr)
	}
	return open, intLit(array.Len, types.Long, pos)
}

// variableSize returns the size of x, or of the type t if x is nil, unless that is a constant.
func (c *Checker) variableSize(t types.Type, x ast.Expr, pos source.Pos) ast.Expr {
	var count ast.Expr
	if ref, ok := x.(*ast.VarRef); ok && ref.Var.Count != nil {
		count = ref.Var.Count
	} else if isVariablySized(t) {
		_, count = outermostLength(t, pos)
	} else {
		return nil
	}
	elem := c.variableSize(types.Elem(t), nil, pos)
	if elem == nil {
		elem = &ast.Sizeof{ExprInfo: prvalue(types.ULong, pos), Of: types.Elem(t), Value: types.SizeOf(types.Elem(t))}
	}
	return c.builtinBinary("*", count, elem, pos)
}
