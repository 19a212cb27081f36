package sema

import (
	"math"
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// builtinName returns what an undeclared name means to the compiler, or nil.
func (c *Checker) builtinName(n *syntax.Name) ast.Expr {
	switch n.Last.Text {
	case "__null":
		return &ast.IntLit{ExprInfo: prvalue(types.Long, n.Pos), Spelling: "0"}
	case "__func__", "__FUNCTION__", "__PRETTY_FUNCTION__":
		if c.body == nil {
			return c.stringLit("", n.Pos)
		}
		f := c.body.function
		if n.Last.Text != "__PRETTY_FUNCTION__" || c.unit.C {
			return c.stringLit(f.Name, n.Pos)
		}
		return c.stringLit(strings.ReplaceAll(types.String(f.Type.Result)+" "+f.signatureText(), " *", "*"), n.Pos)
	}
	return nil
}

// builtinCall returns the call of an undeclared function that the compiler knows, or nil.
func (c *Checker) builtinCall(name string, e *syntax.Call) ast.Expr {
	float := func(t types.Type, value float64) ast.Expr {
		return &ast.FloatLit{ExprInfo: prvalue(t, e.Pos), Value: value}
	}
	argument := func(i int) ast.Expr {
		if i >= len(e.Args) {
			panic(c.errorf(e.Pos, "%s needs more arguments", name))
		}
		return c.operand(e.Args[i])
	}
	switch name {
	case "__decuda_on_device":
		return &ast.OnDevice{ExprInfo: prvalue(types.Bool, e.Pos)}
	case "__builtin_inff", "__builtin_huge_valf":
		return float(types.Float, math.Inf(1))
	case "__builtin_inf", "__builtin_huge_val":
		return float(types.Double, math.Inf(1))
	case "__builtin_nanf":
		return float(types.Float, math.Float64frombits(0x7ff8<<48))
	case "__builtin_nan":
		return float(types.Double, math.Float64frombits(0x7ff8<<48))
	case "__builtin_expect":
		return c.rvalue(argument(0))
	case "__builtin_unreachable", "__builtin_assume", "__assume", "__builtin_prefetch":
		return nothing(e.Pos)
	case "__builtin_assume_aligned":
		return c.castExpr(syntax.CStyleCast, pointerTo(types.Void), argument(0), e.Pos)
	case "__builtin_addressof":
		return c.builtinUnary("&", false, argument(0), e.Pos)
	case "__builtin_constant_p":
		return intLit(0, types.Int, e.Pos)
	case "__builtin_va_start":
		return &ast.VaStart{ExprInfo: prvalue(types.Void, e.Pos), List: argument(0)}
	case "__builtin_setjmp":
		return c.setjmp(argument(0), e.Pos)
	case "__builtin_longjmp":
		return &ast.Throw{ExprInfo: prvalue(types.Void, e.Pos), X: c.copyInit(decayed(typeOf(argument(0))), argument(0))}
	case "__builtin_trap":
		name = "__builtin_abort"
	}
	return c.libraryBuiltin(name, e)
}

// libraryBuiltin returns the call of the C library's function that a name such as __builtin_sqrt stands for, or nil.
func (c *Checker) libraryBuiltin(name string, e *syntax.Call) ast.Expr {
	plain, ok := strings.CutPrefix(name, "__builtin_")
	if !ok {
		return nil
	}
	functions, _ := c.lookupIn(c.global, plain, e.Pos, anyName).(overloads)
	functions = slices.DeleteFunc(functions, func(f *function) bool { return !f.Pos.IsBuiltin() })
	if len(functions) == 0 {
		return nil
	}
	return c.finishCall(c.newOverloadSet(functions, plainName(plain, e.Pos)), e)
}

// typeBuiltin checks a built-in that takes types.
func (c *Checker) typeBuiltin(e *syntax.Builtin) ast.Expr {
	switch {
	case e.Name == "__builtin_offsetof" && len(e.Args) == 2 && e.Args[0].Type != nil:
		offset, _ := c.offsetOf(c.typeID(e.Args[0].Type), e.Args[1].Expr, e.Pos)
		return intLit(offset, types.ULong, e.Pos)
	case e.Name == "__builtin_va_arg" && len(e.Args) == 2 && e.Args[1].Type != nil:
		return &ast.VaArg{ExprInfo: resultInfo(c.typeID(e.Args[1].Type), e.Pos), List: c.operand(e.Args[0].Expr)}
	case e.Name == "__builtin_bit_cast" && len(e.Args) == 2 && e.Args[0].Type != nil:
		t := c.typeID(e.Args[0].Type)
		c.requireComplete(t, e.Pos)
		return cast(ast.Load, view(ast.Reinterpret, c.glvalue(c.operand(e.Args[1].Expr)), t, ast.LValue), types.Unqualified(t))
	}
	var operands []types.Type
	for _, a := range c.templateArgs(e.Args) {
		if a.kind != typeArg {
			panic(c.errorf(e.Pos, "%s takes types", e.Name))
		}
		operands = append(operands, a.typ)
	}
	if len(operands) == 0 {
		panic(c.errorf(e.Pos, "%s takes types", e.Name))
	}
	return boolLit(c.trait(e.Name, operands[0], operands[1:], e.Pos), e.Pos)
}

func (c *Checker) offsetOf(t types.Type, designator syntax.Expr, pos source.Pos) (int64, types.Type) {
	var offset int64
	var name *syntax.Name
	switch e := designator.(type) {
	case *syntax.Index:
		if offset, t = c.offsetOf(t, e.X, pos); types.IsArray(t) {
			return offset + c.constantInt(c.operand(e.Index), "the index")*types.SizeOf(types.Elem(t)), types.Elem(t)
		}
	case *syntax.Member:
		offset, t = c.offsetOf(t, e.X, pos)
		name = e.Name
	case *syntax.NameExpr:
		name = e.Name
	}
	if name == nil {
		panic(c.errorf(pos, "offsetof needs a member"))
	}
	c.requireComplete(t, pos)
	member, ok := c.require(typeName{typ: t}, &name.Last, anyName).(*field)
	if !ok {
		panic(c.errorf(pos, "%s is not a data member", name))
	}
	for _, base := range c.uniqueBasePath(t, member.owner.Class, pos) {
		offset += base.Offset
	}
	for _, f := range member.path {
		offset, t = offset+f.Offset, f.Type
	}
	return offset, t
}

func (c *Checker) trait(name string, t types.Type, more []types.Type, pos source.Pos) bool {
	if name != "__is_class" && name != "__is_union" && name != "__is_enum" && name != "__is_function" && name != "__is_same" {
		c.isComplete(t, pos)
	}
	cls, elem := c.classOf(t), c.classOf(types.Innermost(t))
	scalar := types.IsScalar(types.Innermost(t))
	switch name {
	case "__is_class":
		return cls != nil && !cls.Union
	case "__is_union":
		return cls != nil && cls.Union
	case "__is_enum":
		return types.IsEnum(t)
	case "__is_function":
		return types.IsFunction(t)
	case "__is_empty":
		return cls != nil && cls.Empty
	case "__is_polymorphic":
		return cls != nil && cls.Polymorphic
	case "__is_abstract":
		return cls != nil && cls.pureVirtual() != nil
	case "__is_final":
		return cls != nil && cls.definition != nil && cls.definition.Final
	case "__is_aggregate":
		return types.IsArray(t) || cls != nil && c.isAggregate(cls)
	case "__has_virtual_destructor":
		return cls != nil && cls.Complete && cls.destructor.Virtual
	case "__is_trivially_destructible", "__has_trivial_destructor":
		return scalar || types.IsReference(t) || elem != nil && elem.TrivialDestructor
	case "__is_trivially_copyable":
		return scalar || elem != nil && elem.TrivialCopy && elem.TrivialDestructor
	case "__is_standard_layout":
		return scalar || elem != nil && !elem.Polymorphic
	case "__is_trivial", "__is_pod":
		return c.trait("__is_trivially_copyable", t, nil, pos) && c.relation("__is_trivially_constructible", t, nil, pos)
	}
	return c.relation(name, t, more, pos)
}

// relation answers the traits that take several types.
func (c *Checker) relation(name string, t types.Type, more []types.Type, pos source.Pos) bool {
	if !strings.HasSuffix(name, "_constructible") && len(more) != 1 {
		panic(c.unsupported(pos, name))
	}
	declval := func(t types.Type) ast.Expr { return standIn(referenceTo(t, true), pos) }
	var build func() ast.Expr
	switch strings.NewReplacer("nothrow_", "", "trivially_", "").Replace(name) {
	case "__is_same", "__is_same_as":
		return types.Identical(t, more[0])
	case "__builtin_types_compatible_p":
		return types.Similar(t, more[0])
	case "__is_base_of":
		return c.derivation(more[0], t) >= 0
	case "__is_convertible", "__is_convertible_to":
		if types.IsVoid(t) || types.IsVoid(more[0]) {
			return types.IsVoid(t) && types.IsVoid(more[0])
		}
		build = func() ast.Expr { return c.copyInit(more[0], declval(t)) }
	case "__is_assignable":
		build = func() ast.Expr { return c.binary("=", declval(t), declval(more[0]), pos) }
	case "__is_constructible":
		build = func() ast.Expr {
			init := direct(pos)
			for _, from := range more {
				init.args = append(init.args, declval(from))
			}
			c.requireConcrete(t, pos)
			return c.initialize(t, init, pos)
		}
	default:
		panic(c.unsupported(pos, name))
	}
	var x ast.Expr
	if slices.ContainsFunc(more, types.IsVoid) || c.attempt(func() { c.unevaluated = true; x = build() }) != nil {
		return false
	}
	switch x.(type) {
	case *ast.Construct, *ast.Call:
		return !strings.Contains(name, "trivially") && (!strings.Contains(name, "nothrow") || !c.mayThrow(x))
	}
	return true
}
