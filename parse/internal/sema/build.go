package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// Two kinds of operand have no type until their use gives them one. Neither reaches the checked program.
type (
	// An overloadSet is a name of functions, perhaps with the object that they are members of.
	overloadSet struct {
		ast.ExprInfo
		name       string
		functions  overloads
		hasArgs    bool
		args       []arg
		object     ast.Expr
		pointer    ast.Expr // in place of functions, after .* or ->*
		qualified  bool     // so a call is not virtual
		associated bool     // a call adds what argument-dependent lookup finds
		addressed  bool     // "&" precedes it
	}

	// A braced is a list in braces.
	braced struct {
		ast.ExprInfo
		elems       []ast.Expr
		designators map[int][]designator // by the index of the element
	}
)

func typeOf(x ast.Expr) types.Type { return x.Info().Type }

func isPRValue(x ast.Expr) bool { return x.Info().Category == ast.PRValue }

func isLValue(x ast.Expr) bool { return x.Info().Category == ast.LValue }

func prvalue(t types.Type, pos source.Pos) ast.ExprInfo { return ast.ExprInfo{Pos: pos, Type: t} }

func lvalue(t types.Type, pos source.Pos) ast.ExprInfo {
	return ast.ExprInfo{Pos: pos, Type: t, Category: ast.LValue}
}

// resultInfo describes a call of a function that returns t.
func resultInfo(t types.Type, pos source.Pos) ast.ExprInfo {
	ref, ok := types.Plain(t).(*types.Reference)
	switch {
	case !ok && types.IsClass(t):
		return prvalue(t, pos)
	case !ok:
		return prvalue(types.Unqualified(t), pos)
	case ref.RValue && !types.IsFunction(ref.Elem):
		return ast.ExprInfo{Pos: pos, Type: ref.Elem, Category: ast.XValue}
	}
	return lvalue(ref.Elem, pos)
}

func intLit(n int64, t types.Type, pos source.Pos) ast.Expr {
	return &ast.IntLit{ExprInfo: prvalue(t, pos), Value: n}
}

func boolLit(b bool, pos source.Pos) ast.Expr {
	if b {
		return intLit(1, types.Bool, pos)
	}
	return intLit(0, types.Bool, pos)
}

func varRef(v *ast.Var, pos source.Pos) *ast.VarRef {
	return &ast.VarRef{ExprInfo: lvalue(types.NonReference(v.Type), pos), Var: v}
}

// cast returns a conversion whose result is a prvalue.
func cast(kind ast.CastKind, x ast.Expr, t types.Type) *ast.Cast {
	return &ast.Cast{ExprInfo: prvalue(t, x.Position()), Kind: kind, X: x}
}

// view returns the glvalue x as one of type t.
func view(kind ast.CastKind, x ast.Expr, t types.Type, category ast.Category) *ast.Cast {
	return &ast.Cast{ExprInfo: ast.ExprInfo{Pos: x.Position(), Type: t, Category: category}, Kind: kind, X: x}
}

func moved(x ast.Expr) ast.Expr { return view(ast.Requalify, x, typeOf(x), ast.XValue) }

func deref(pointer ast.Expr) ast.Expr {
	return &ast.Deref{ExprInfo: lvalue(types.Elem(typeOf(pointer)), pointer.Position()), X: pointer}
}

func addressOf(x ast.Expr) ast.Expr {
	return &ast.AddrOf{ExprInfo: prvalue(pointerTo(typeOf(x)), x.Position()), X: x}
}

func isBitField(x ast.Expr) bool {
	m, ok := x.(*ast.Member)
	return ok && m.Field.BitField
}

// glvalue returns x, or a temporary object that holds it.
func (c *Checker) glvalue(x ast.Expr) ast.Expr {
	if !isPRValue(x) {
		return x
	}
	c.requireComplete(typeOf(x), x.Position())
	c.useDestructor(typeOf(x), x.Position())
	return &ast.Temporary{ExprInfo: ast.ExprInfo{Pos: x.Position(), Type: typeOf(x), Category: ast.XValue}, X: x}
}

// rvalue decays an array or function, and loads a scalar. It leaves an object of a class as it is.
func (c *Checker) rvalue(x ast.Expr) ast.Expr {
	switch t := typeOf(x); {
	case types.IsArray(t):
		return cast(ast.ArrayDecay, c.glvalue(x), decayed(t))
	case types.IsFunction(t):
		return cast(ast.FuncDecay, x, decayed(t))
	case isPRValue(x) || !types.IsScalar(t):
		return x
	}
	if ref, ok := x.(*ast.VarRef); ok && ref.Var.Constexpr {
		if v := c.variables[ref.Var]; v != nil && v.inlined {
			if literal := copyOfLiteral(v.Init, ref.Pos); literal != nil {
				if !c.unevaluated {
					v.uses--
				}
				return literal
			}
		}
	}
	if viewed, ok := x.(*ast.Cast); ok && viewed.Kind == ast.Requalify {
		if copied, ok := viewed.X.(*ast.Temporary); ok && copyOfLiteral(copied.X, copied.Pos) != nil {
			return copyOfLiteral(copied.X, copied.Pos)
		}
	}
	return cast(ast.Load, x, types.Unqualified(typeOf(x)))
}

// copyOfLiteral returns the number x at another place, or nil if x is none.
func copyOfLiteral(x ast.Expr, pos source.Pos) ast.Expr {
	switch x := x.(type) {
	case *ast.IntLit:
		return intLit(x.Value, x.Type, pos)
	case *ast.FloatLit:
		return &ast.FloatLit{ExprInfo: prvalue(x.Type, pos), Value: x.Value}
	}
	return nil
}

// toBase returns the glvalue x as its base class, which may be its own class.
func (c *Checker) toBase(x ast.Expr, base types.Type) ast.Expr {
	if types.Similar(typeOf(x), base) {
		return x
	}
	converted := view(ast.ToBase, x, types.Qualify(types.Plain(base), types.QualifiersOf(typeOf(x))), x.Info().Category)
	converted.Path = c.uniqueBasePath(typeOf(x), base, x.Position())
	return converted
}

// fieldOf returns a direct field of the glvalue x.
func (c *Checker) fieldOf(x ast.Expr, f *types.Field, mutable bool) ast.Expr {
	info := *x.Info()
	quals := types.QualifiersOf(info.Type)
	if mutable {
		quals &^= types.Const
	}
	if info.Type = types.Qualify(f.Type, quals); types.IsReference(f.Type) {
		info.Type, info.Category = types.NonReference(f.Type), ast.LValue
	}
	return &ast.Member{ExprInfo: info, X: x, Field: f}
}
