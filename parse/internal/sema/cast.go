package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// constructExpr checks T(args) and T{args}.
func (c *Checker) constructExpr(t types.Type, init *initializer, pos source.Pos) ast.Expr {
	if placeholderIn(t) != nil {
		t = c.deduceVariable(t, init, pos)
	}
	if init.kind == syntax.ParenInit && len(init.args) == 1 && !isBraced(init.args[0]) {
		return c.castExpr(syntax.CStyleCast, t, init.args[0], pos)
	}
	if types.IsVoid(t) {
		return nothing(pos)
	}
	x := c.initialize(t, init, pos)
	c.requireConcrete(t, pos)
	if lit, ok := x.(*ast.IntLit); ok {
		lit.Spelling = "" // it is no null pointer
	}
	return qualifiedAs(t, x)
}

// qualifiedAs gives the qualifiers of t to x, which initialises a t, if that is a class. Other values have none.
func qualifiedAs(t types.Type, x ast.Expr) ast.Expr {
	if types.IsClass(t) && types.QualifiersOf(t) != types.QualifiersOf(typeOf(x)) {
		x.Info().Type = t
	}
	return x
}

func (c *Checker) castExpr(kind syntax.CastKind, t types.Type, x ast.Expr, pos source.Pos) ast.Expr {
	if set, ok := x.(*overloadSet); ok && !types.IsClass(t) {
		if f := c.functionFor(set, t); f != nil {
			x = c.chosenFunction(f, set)
		}
		x = c.value(x)
	}
	var result ast.Expr
	switch kind {
	case syntax.CStyleCast:
		if result = c.constCast(t, x); result == nil {
			result = c.staticCast(t, x, pos, true)
		}
		if result == nil {
			result = c.reinterpretCast(t, x)
		}
	case syntax.StaticCast:
		result = c.staticCast(t, x, pos, false)
	case syntax.ConstCast:
		result = c.constCast(t, x)
	case syntax.ReinterpretCast:
		result = c.reinterpretCast(t, x)
	case syntax.DynamicCast:
		result = c.dynamicCast(t, x, pos)
	}
	if result == nil {
		if cls := c.classOf(typeOf(x)); cls != nil && cls.broken {
			panic(consequence())
		}
		panic(c.errorf(pos, "%s cannot be cast to %s", describe(x), t))
	}
	if step, ok := result.(*ast.Cast); ok && result != x {
		step.Explicit = true
	}
	return result
}

// referenceCast returns the glvalue x as what a reference of type t refers to.
func (c *Checker) referenceCast(kind ast.CastKind, x ast.Expr, t types.Type) ast.Expr {
	info := resultInfo(t, x.Position())
	if kind == ast.Requalify && types.Identical(typeOf(x), info.Type) && x.Info().Category == info.Category {
		return x
	}
	return view(kind, x, info.Type, info.Category)
}

func (c *Checker) constCast(t types.Type, x ast.Expr) ast.Expr {
	switch from := typeOf(x); {
	case types.IsReference(t) && !isPRValue(x) && differInQualifiers(from, types.Elem(t)) && !isBitField(x):
		return c.referenceCast(ast.Requalify, x, t)
	case types.IsPointer(t) && differInQualifiers(decayed(from), t):
		return c.convertScalar(x, t)
	}
	return nil
}

// staticCast returns nil if there is no such cast. A lenient one may also drop qualifiers.
func (c *Checker) staticCast(t types.Type, x ast.Expr, pos source.Pos, lenient bool) ast.Expr {
	from := typeOf(x)
	switch {
	case types.IsVoid(t):
		return cast(ast.ToVoid, c.value(x), types.Void)
	case types.IsReference(t):
		return c.staticReferenceCast(t, x, pos, lenient)
	case types.IsClass(t):
		c.requireConcrete(t, pos)
		return qualifiedAs(t, c.directInit(t, []ast.Expr{x}, pos))
	case types.IsClass(from):
		if c.userConversion(x, t, true).rank == noConversion {
			return nil
		}
		return c.directInit(t, []ast.Expr{x}, pos)
	case (types.IsArithmetic(from) || types.IsEnum(from)) && (types.IsArithmetic(t) || types.IsEnum(t)),
		c.standardConversion(x, t).rank != noConversion && (!c.unit.C || !types.IsPointer(t) || c.isNullConstant(x)):
		return c.convertScalar(x, t)
	case types.IsBool(t) && types.Plain(from) == types.NullPtr:
		return boolLit(false, pos)
	case !types.IsPointer(t) || !types.IsPointer(decayed(from)):
		return nil
	}
	source, target := types.Elem(decayed(from)), types.Elem(t)
	switch {
	case !lenient && types.QualifiersOf(source)&^types.QualifiersOf(target) != 0:
		return nil
	case c.derivation(target, source) > 0:
		down := cast(ast.ToDerived, c.rvalue(x), types.Unqualified(t))
		down.Path = c.uniqueBasePath(target, source, pos)
		return down
	case types.IsVoid(source) || c.derivation(source, target) > 0:
		return c.convertScalar(x, t)
	}
	return nil
}

func (c *Checker) staticReferenceCast(t types.Type, x ast.Expr, pos source.Pos, lenient bool) ast.Expr {
	ref := types.Plain(t).(*types.Reference)
	from := typeOf(x)
	keepsQualifiers := lenient || types.QualifiersOf(from)&^types.QualifiersOf(ref.Elem) == 0
	switch {
	case keepsQualifiers && c.derivation(ref.Elem, from) > 0:
		down := c.referenceCast(ast.ToDerived, c.glvalue(x), t).(*ast.Cast)
		down.Path = c.uniqueBasePath(ref.Elem, from, pos)
		return down
	case keepsQualifiers && c.related(from, ref.Elem) >= 0 && (isLValue(x) || takesTemporaries(ref)) && !isBitField(x):
		if x = c.glvalue(x); types.IsClass(from) {
			x = c.toBase(x, ref.Elem)
		}
	case c.conversionTo(x, t, true).rank != noConversion || types.IsClass(from) && c.userConversion(x, t, true).rank != noConversion:
		x = c.directInit(t, []ast.Expr{x}, pos)
	default:
		return nil
	}
	return c.referenceCast(ast.Requalify, x, t)
}

func (c *Checker) reinterpretCast(t types.Type, x ast.Expr) ast.Expr {
	if types.IsReference(t) {
		if isPRValue(x) || isBitField(x) {
			return nil
		}
		if same := c.constCast(t, x); same != nil {
			return same
		}
		c.isComplete(types.Elem(t), x.Position())
		return c.referenceCast(ast.Reinterpret, x, t)
	}
	t = types.Unqualified(t)
	switch from := decayed(typeOf(x)); {
	case types.IsScalar(t) && differInQualifiers(from, t), types.IsPointer(t) && c.isNullConstant(x):
		return c.convertScalar(x, t)
	case types.IsPointer(from) && types.IsPointer(t):
		return cast(ast.Reinterpret, c.rvalue(x), t)
	case types.IsPointer(from) && types.IsInteger(t):
		return cast(ast.PointerToInt, c.rvalue(x), t)
	case types.Plain(from) == types.NullPtr && types.IsInteger(t):
		return intLit(0, t, x.Position())
	case types.IsInt128(from) && types.IsPointer(t):
		return cast(ast.IntToPointer, c.convertScalar(x, types.ULong), t)
	case (types.IsInteger(from) || types.IsEnum(from)) && types.IsPointer(t):
		return cast(ast.IntToPointer, c.rvalue(x), t)
	}
	return nil
}

func (c *Checker) dynamicCast(t types.Type, x ast.Expr, pos source.Pos) ast.Expr {
	source, target := typeOf(x), types.Elem(t)
	if types.IsPointer(t) {
		source = types.Elem(decayed(source))
	}
	if !types.IsClass(source) || !types.IsClass(target) && !types.IsVoid(target) {
		return nil
	}
	if c.derivation(source, target) >= 0 {
		return c.staticCast(t, x, pos, false)
	}
	if c.requireComplete(source, pos); !types.ClassOf(source).Polymorphic {
		panic(c.errorf(pos, "dynamic_cast needs a class with a virtual function, and %s has none", source))
	}
	if !types.IsVoid(target) {
		c.requireComplete(target, pos)
	}
	if types.IsPointer(t) {
		return cast(ast.Dynamic, c.rvalue(x), types.Unqualified(t))
	}
	return c.referenceCast(ast.Dynamic, c.glvalue(x), t)
}
