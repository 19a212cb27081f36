package sema

import (
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// wideString returns a constant array at namespace scope that holds the elements of a literal such as L"ab".
func (c *Checker) wideString(e *syntax.StringLit) ast.Expr {
	var elem types.Type = basicTypes[e.Elem]
	if c.unit.C { // where the character types are typedefs
		elem = map[syntax.Basic]types.Basic{syntax.WChar: types.Int, syntax.Char16: types.UShort, syntax.Char32: types.UInt}[e.Elem]
	}
	units := &ast.Aggregate{ExprInfo: prvalue(&types.Array{Elem: elem, Len: int64(len(e.Units)) + 1}, e.Pos)}
	for _, unit := range e.Units {
		lit := &ast.IntLit{ExprInfo: prvalue(elem, e.Pos), Value: int64(unit), Spelling: strconv.QuoteRune(rune(unit))}
		if e.Elem == syntax.WChar {
			lit.Value = int64(int32(unit))
		}
		units.Elems = append(units.Elems, lit)
	}
	v := &variable{wideString: true, order: c.order(c.scope), Var: &ast.Var{
		Entity: types.Entity{Name: "wideText", Key: c.keyByPlace(c.internalKey()+"wide text", e.Pos), Pos: e.Pos},
		Type:   types.Qualify(units.Type, types.Const), Storage: ast.Global, Init: units, Defined: true, Internal: true, Constexpr: true,
	}}
	c.variables[v.Var] = v
	return c.variableExpr(v, e.Pos)
}

// wideStringFor returns the variable of x if that is a wide string which can initialise array, and else nil.
func (c *Checker) wideStringFor(array *types.Array, x ast.Expr) *variable {
	if ref, ok := x.(*ast.VarRef); ok {
		if v := c.variables[ref.Var]; v != nil && v.wideString && types.Similar(array.Elem, types.Elem(v.Type)) {
			return v
		}
	}
	return nil
}
