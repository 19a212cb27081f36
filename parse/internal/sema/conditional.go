package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

func (c *Checker) conditional(e *syntax.Conditional) ast.Expr {
	if e.Then == nil {
		return c.orElse(e)
	}
	return c.choice(c.condition(c.expr(e.Cond)), c.operand(e.Then), c.operand(e.Else), e.Pos)
}

// orElse checks GNU's "a ?: b", which evaluates a once.
func (c *Checker) orElse(e *syntax.Conditional) ast.Expr {
	x := c.operand(e.Cond)
	if c.body == nil || isPlainObject(x) || isSpellable(x) {
		return c.choice(c.condition(x), c.operand(e.Cond), c.operand(e.Else), e.Pos)
	}
	var first *ast.Var
	body := c.collect(func() { first = c.hiddenVariable("first", decayed(typeOf(x)), equal(x)) })
	result := c.choice(c.condition(varRef(first, e.Pos)), varRef(first, e.Pos), c.operand(e.Else), e.Pos)
	t := decayed(typeOf(result))
	return &ast.StmtExpr{ExprInfo: prvalue(t, e.Pos), Body: body, Result: c.copyInit(t, result)}
}

func (c *Checker) choice(cond, x, y ast.Expr, pos source.Pos) ast.Expr {
	result := &ast.Conditional{Cond: cond}
	_, xThrows := x.(*ast.Throw)
	_, yThrows := y.(*ast.Throw)
	xt, yt := typeOf(x), typeOf(y)
	if !xThrows && !yThrows {
		x, y = c.commonOperands(x, y, pos)
	}
	if result.ExprInfo = *x.Info(); xThrows {
		result.ExprInfo = *y.Info()
	}
	for _, t := range []types.Type{xt, yt} {
		if c.derivation(t, result.Type) == 0 { // a value of a class keeps the qualifiers of its sources
			result.Type = types.Qualify(result.Type, types.QualifiersOf(t))
		}
	}
	result.Pos, result.Then, result.Else = pos, x, y
	return result
}

// commonOperands gives the branches of ?: one type and category.
func (c *Checker) commonOperands(x, y ast.Expr, pos source.Pos) (ast.Expr, ast.Expr) {
	xt, yt := typeOf(x), typeOf(y)
	if types.IsVoid(xt) && types.IsVoid(yt) {
		return x, y
	}
	if category := x.Info().Category; category != ast.PRValue && category == y.Info().Category && !c.unit.C && !isBitField(x) && !isBitField(y) && !types.IsFunction(xt) {
		base := xt
		if c.derivation(xt, yt) > 0 {
			base = yt
		}
		if c.related(xt, base) >= 0 && c.related(yt, base) >= 0 && (!types.IsArray(xt) || c.unevaluated) {
			t := types.Qualify(base, types.QualifiersOf(xt)|types.QualifiersOf(yt))
			return c.viewAs(x, t), c.viewAs(y, t)
		}
	}
	if c.unit.C && types.IsArithmetic(xt) && types.IsArithmetic(yt) {
		x, y = c.promote(c.rvalue(x)), c.promote(c.rvalue(y))
	}
	if !types.IsClass(xt) && !types.IsClass(yt) {
		if t := c.compositeType(x, y); t != nil {
			return c.convertScalar(x, t), c.convertScalar(y, t)
		}
	}
	xt, yt = decayed(xt), decayed(yt)
	toY, toX := c.conversionTo(x, yt, true).rank != noConversion, c.conversionTo(y, xt, true).rank != noConversion
	switch {
	case types.IsScalar(xt) && toX && !toY && c.scalarTypeOf(y, types.IsScalar) != nil:
		return c.commonOperands(x, c.copyInit(c.scalarTypeOf(y, types.IsScalar), y), pos)
	case types.IsScalar(yt) && toY && !toX && c.scalarTypeOf(x, types.IsScalar) != nil:
		return c.commonOperands(c.copyInit(c.scalarTypeOf(x, types.IsScalar), x), y, pos)
	case toX && (!toY || types.Similar(xt, yt)):
		return c.copyInit(xt, x), c.copyInit(xt, y)
	case toY && !toX:
		return c.copyInit(yt, x), c.copyInit(yt, y)
	}
	panic(c.errorf(pos, "the branches of ?: have the types %s and %s", xt, yt))
}

// viewAs returns the glvalue x as a t, which is its own type or a base, perhaps with more qualifiers.
func (c *Checker) viewAs(x ast.Expr, t types.Type) ast.Expr {
	if types.IsClass(t) {
		x = c.toBase(x, t)
	}
	if types.Identical(typeOf(x), t) {
		return x
	}
	return view(ast.Requalify, x, t, x.Info().Category)
}
