package sema

import (
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// typeid returns a std::type_info, whose two fields are the key of the type and the name that g++ gives it.
// That is a null pointer where it would need the rules for templates and repeated parts.
func (c *Checker) typeid(e *syntax.Query) ast.Expr {
	info, ok := c.standardName("type_info", e.Pos).(typeName)
	if !ok {
		panic(c.undeclared(nil, "type_info", e.Pos).hint("typeid needs #include <typeinfo>"))
	}
	c.useType(info.typ, e.Pos)
	c.requireComplete(info.typ, e.Pos)
	operand := c.templateArg(e.Operand)
	t := operand.typ
	if operand.expr != nil {
		t = typeOf(c.value(operand.expr))
		if cls := c.classOf(t); cls != nil && c.isComplete(t, e.Pos) && cls.Polymorphic && !isPRValue(operand.expr) {
			panic(c.unsupported(e.Pos, "typeid of an object with virtual functions").hint("use dynamic_cast, or a virtual function"))
		}
	}
	t = types.Unqualified(types.NonReference(t))
	var name ast.Expr = &ast.Zero{ExprInfo: prvalue(types.NullPtr, e.Pos)}
	if text, ok := c.mangled(t); ok {
		name = c.stringLit(text, e.Pos)
	}
	list := &braced{ExprInfo: prvalue(types.Void, e.Pos), elems: []ast.Expr{c.stringLit(types.Key(t), e.Pos), name}}
	return view(ast.Requalify, c.glvalue(c.aggregate(info.typ, list)), types.Qualify(info.typ, types.Const), ast.LValue)
}

var mangledBasics = [...]string{
	types.Void: "v", types.Bool: "b", types.Char: "c", types.SChar: "a", types.UChar: "h", types.Short: "s", types.UShort: "t",
	types.Int: "i", types.UInt: "j", types.Long: "l", types.ULong: "m", types.LongLong: "x", types.ULongLong: "y", types.WChar: "w",
	types.Int128: "n", types.UInt128: "o", types.Char16: "Ds", types.Char32: "Di", types.Float: "f", types.Double: "d", types.LongDouble: "e", types.NullPtr: "Dn",
}

// mangled spells t as the Itanium ABI does.
func (c *Checker) mangled(t types.Type) (text string, ok bool) {
	plain, quals := types.Split(t)
	text = [...]string{"", "K", "V", "VK"}[quals]
	switch plain := plain.(type) {
	case types.Basic:
		return text + mangledBasics[plain], true
	case *types.Pointer:
		elem, ok := c.mangled(plain.Elem)
		return text + "P" + elem, ok
	case *types.Array:
		elem, ok := c.mangled(plain.Elem)
		return "A" + strconv.FormatInt(plain.Len, 10) + "_" + elem, ok
	}
	e := entityOfTag(plain)
	if e == nil || e.Key != e.Name {
		return "", false
	}
	return text + strconv.Itoa(len(e.Name)) + e.Name, true
}
