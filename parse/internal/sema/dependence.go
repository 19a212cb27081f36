package sema

import (
	"slices"

	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// An instance is checked with its parameters bound, so its types do not show what depended on them. That is read from
// the syntax here, with caution: what is not plainly the same in every instance counts as dependent.

// hasFixedOperands reports whether the operands of a call or an operator have the same types in every instance.
func (c *Checker) hasFixedOperands(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.Unary:
		return c.haveFixedTypes(e.X)
	case *syntax.Binary:
		return c.haveFixedTypes(e.X, e.Y)
	case *syntax.Call:
		return c.hasFixedType(e.Func) && c.haveFixedTypes(e.Args...)
	}
	return false
}

func (c *Checker) haveFixedTypes(list ...syntax.Expr) bool {
	return !slices.ContainsFunc(list, func(e syntax.Expr) bool { return !c.hasFixedType(e) })
}

func (c *Checker) hasFixedType(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.IntLit, *syntax.FloatLit, *syntax.CharLit, *syntax.BoolLit, *syntax.StringLit, *syntax.Nullptr,
		*syntax.Query, *syntax.SizeofPack:
		return true
	case *syntax.Paren:
		return c.hasFixedType(e.X)
	case *syntax.MacroUse:
		return c.hasFixedType(e.X)
	case *syntax.Conditional:
		return c.haveFixedTypes(e.Cond, e.Else) && (e.Then == nil || c.hasFixedType(e.Then))
	case *syntax.This:
		return c.this != nil && !c.classOf(c.this).instantiated
	case *syntax.Index:
		return c.haveFixedTypes(e.X, e.Index)
	case *syntax.Member:
		return !e.Name.IsQualified() && !e.Name.Last.HasArgs && c.hasFixedType(e.X)
	case *syntax.Cast:
		return c.isFixed(typePiece(e.Type))
	case *syntax.Construct:
		return c.isFixed(typePiece(e.Type)) && c.haveFixedTypes(e.Init.Args...)
	case *syntax.NameExpr:
		return !e.Name.IsQualified() && hasFixedType(c.find(e.Name.Last.Text, e.Pos, anyName).best.symbol) || c.isFixed(exprPiece(e))
	}
	return c.hasFixedOperands(e)
}

func hasFixedType(s symbol) bool {
	switch s := s.(type) {
	case *variable:
		return s.fixedType
	case *field:
		return s.fixedType
	}
	return false
}

// isFixed reports whether all names in p mean the same in every instance.
func (c *Checker) isFixed(p piece) bool {
	fixed := true
	p(&walker{name: func(name string) { fixed = fixed && !c.mayVary(name) }})
	return fixed
}

// mayVary reports whether name is declared within a template, other than as a typedef of a fixed type.
func (c *Checker) mayVary(name string) bool {
	s := c.newSearch(name, c.pos, anyName)
	for at := c.scope; at != nil; at = at.parent {
		if at.class != nil {
			s.inClass(at.class, true)
		} else {
			s.inBlock(&at.own)
		}
		if s.found() {
			return at.inTemplate() && !s.best.fixed
		}
	}
	return false
}

// declaresFixedType reports whether a variable or field in the user's template has its type t in every instance.
func (c *Checker) declaresFixedType(t types.Type, specs *syntax.Specs, d *syntax.Declarator) bool {
	if specs.Pos.IsBuiltin() || !c.scope.inTemplate() || hasUnknownLen(t) || placeholderIn(t) != nil && (d.Init == nil || !c.haveFixedTypes(d.Init.Args...)) {
		return false
	}
	switch specs.Type.(type) {
	case syntax.Basic, syntax.Auto, *syntax.NamedType:
		return c.isFixed(func(w *walker) { w.declared(specs.Type, d.Ops) })
	}
	return false
}
