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
		name, ok := e.Func.(*syntax.NameExpr)
		return ok && c.isFixed(exprPiece(name)) && c.haveFixedTypes(e.Args...)
	}
	return false
}

func (c *Checker) haveFixedTypes(list ...syntax.Expr) bool {
	return !slices.ContainsFunc(list, func(e syntax.Expr) bool { return !c.hasFixedType(e) })
}

func (c *Checker) hasFixedType(e syntax.Expr) bool {
	switch e := e.(type) {
	case *syntax.IntLit, *syntax.FloatLit, *syntax.CharLit, *syntax.BoolLit, *syntax.StringLit, *syntax.Nullptr:
		return true
	case *syntax.Paren:
		return c.hasFixedType(e.X)
	case *syntax.MacroUse:
		return c.hasFixedType(e.X)
	case *syntax.Index:
		return c.haveFixedTypes(e.X, e.Index)
	case *syntax.Member:
		return !e.Name.IsQualified() && !e.Name.Last.HasArgs && c.hasFixedType(e.X)
	case *syntax.Cast:
		return c.isFixed(typePiece(e.Type))
	case *syntax.Construct:
		return c.isFixed(typePiece(e.Type)) && c.haveFixedTypes(e.Init.Args...)
	case *syntax.NameExpr:
		v, ok := c.find(e.Name.Last.Text, e.Pos, anyName).best.symbol.(*variable)
		return ok && v.fixedType && !e.Name.IsQualified() || c.isFixed(exprPiece(e))
	}
	return c.hasFixedOperands(e)
}

// isFixed reports whether all names in p belong to namespaces, as opposed to templates, classes and blocks.
func (c *Checker) isFixed(p piece) bool {
	fixed := true
	p(&walker{name: func(name string) { fixed = fixed && !c.isInnerName(name) }})
	return fixed
}

func (c *Checker) isInnerName(name string) bool {
	s := c.newSearch(name, c.pos, anyName)
	for at := c.scope; at != nil && !s.found(); at = at.parent {
		if at.class != nil {
			s.inClass(at.class, true)
		} else {
			s.inBlock(&at.own)
		}
	}
	return s.found()
}

// declaresFixedType reports whether a variable in the user's template has its type t in every instance.
func (c *Checker) declaresFixedType(t types.Type, specs *syntax.Specs, d *syntax.Declarator) bool {
	switch specs.Type.(type) {
	case syntax.Basic, *syntax.NamedType:
		return !specs.Pos.IsBuiltin() && c.scope.inTemplate() && placeholderIn(t) == nil && !hasUnknownLen(t) &&
			c.isFixed(func(w *walker) { w.declared(specs.Type, d.Ops) })
	}
	return false
}
