package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A placeholder is a type that an initialiser or a return statement decides.
type placeholder struct {
	types.Type
	decltype bool      // decltype(auto)
	template *template // whose arguments are to be deduced
}

func (*placeholder) String() string { return "auto" }

// placeholderIn returns the placeholder that t is built on, or nil.
func placeholderIn(t types.Type) *placeholder {
	for t != nil {
		if p, ok := types.Plain(t).(*placeholder); ok {
			return p
		}
		t = types.Elem(t)
	}
	return nil
}

var basicTypes = [...]types.Basic{
	syntax.Void: types.Void, syntax.Bool: types.Bool, syntax.Char: types.Char, syntax.SignedChar: types.SChar,
	syntax.UnsignedChar: types.UChar, syntax.WChar: types.WChar, syntax.Char16: types.Char16, syntax.Char32: types.Char32,
	syntax.Short: types.Short, syntax.UnsignedShort: types.UShort, syntax.Int: types.Int, syntax.UnsignedInt: types.UInt,
	syntax.Long: types.Long, syntax.UnsignedLong: types.ULong, syntax.LongLong: types.LongLong,
	syntax.UnsignedLongLong: types.ULongLong, syntax.Float: types.Float, syntax.Double: types.Double,
	syntax.LongDouble: types.LongDouble, syntax.Int128: types.Int128, syntax.UnsignedInt128: types.UInt128,
}

// refuseInt128 fails if t has 128 bits, which the construct that it is the type of cannot have.
func (c *Checker) refuseInt128(t types.Type, pos source.Pos, construct string) {
	if types.IsInt128(t) {
		panic(c.unsupported(pos, construct+" of 128 bits"))
	}
}

func qualifiersIn(flags syntax.Flags) (q types.Qualifiers) {
	if flags.Has(syntax.Const) {
		q |= types.Const
	}
	if flags.Has(syntax.Volatile) {
		q |= types.Volatile
	}
	return q
}

func (c *Checker) typeID(t *syntax.TypeID) types.Type { return c.applyOps(c.specType(&t.Specs), t.Ops) }

// specType returns the type that the specifiers name. Without one it is void.
func (c *Checker) specType(specs *syntax.Specs) types.Type {
	var t types.Type = types.Void
	switch spec := specs.Type.(type) {
	case syntax.Basic:
		t = basicTypes[spec]
	case syntax.Auto:
		t = &placeholder{decltype: spec.Decltype}
	case *syntax.NamedType:
		t = c.typeFromSymbol(c.resolve(spec.Name, anyName), &spec.Name.Last, true)
	case *syntax.ClassType:
		t = c.classSpecifier(spec, tagContext{})
	case *syntax.EnumType:
		t = c.enumSpecifier(spec, tagContext{})
	case *syntax.Decltype:
		t = c.decltypeSpecifier(spec)
	case *syntax.UnderlyingType:
		enum, ok := types.Plain(c.typeID(spec.Enum)).(*types.Enum)
		if !ok {
			panic(c.errorf(specs.Pos, "only an enumeration has an underlying type"))
		}
		t = enum.Underlying
	}
	return types.Qualify(t, qualifiersIn(specs.Flags))
}

// typeFromSymbol returns the type that seg names, given what its identifier means.
func (c *Checker) typeFromSymbol(s symbol, seg *syntax.Segment, deducible bool) types.Type {
	if t := c.typeTemplate(s); t != nil && seg.HasArgs {
		return c.applyTypeTemplate(t, c.templateArgs(seg.Args), seg.Pos)
	}
	switch s := s.(type) {
	case typeName:
		if seg.HasArgs {
			panic(c.errorf(seg.Pos, "%s is not a template", seg.Text))
		}
		c.useType(s.typ, seg.Pos)
		return s.typ
	case *template:
		if s.kind == classTemplate && deducible {
			return &placeholder{template: s}
		}
		panic(c.errorf(seg.Pos, "the template %s needs arguments", seg.Text))
	}
	panic(c.errorf(seg.Pos, "%s is not a type", seg.Text))
}

// typeTemplate returns the class or alias template that s can stand for, or nil.
func (c *Checker) typeTemplate(s symbol) *template {
	switch s := s.(type) {
	case *template:
		if s.kind != variableTemplate {
			return s
		}
	case typeName:
		if s.injected {
			return c.classOf(s.typ).template
		}
	}
	return nil
}

// useType lists a typedef or an enumeration of a header at its first use.
func (c *Checker) useType(t types.Type, pos source.Pos) {
	if r := c.refusedTypes[t]; r != nil {
		c.refuse(r, pos)
	}
	if order, ok := c.unlistedTypes[t]; ok {
		delete(c.unlistedTypes, t)
		c.listed = append(c.listed, listing{order, &ast.TypeDecl{Type: t}})
	}
}

// listType lists a typedef or an enumeration now if it is a root, and else at its first use.
func (c *Checker) listType(t types.Type, pos source.Pos) {
	if c.isRoot(pos) {
		c.list(&ast.TypeDecl{Type: t})
	} else if !pos.IsBuiltin() {
		c.unlistedTypes[t] = c.order(c.scope)
	}
}

func (c *Checker) decltypeSpecifier(spec *syntax.Decltype) types.Type {
	if spec.Operand.Type != nil {
		return c.typeID(spec.Operand.Type)
	}
	defer c.restore(c.env)
	c.unevaluated = true
	x := c.operand(spec.Operand.Expr)
	if spec.Typeof {
		return typeOf(x)
	}
	return c.decltype(spec.Operand.Expr, x)
}

// decltype returns the declared type of x, which was written e.
func (c *Checker) decltype(e syntax.Expr, x ast.Expr) types.Type {
	switch e.(type) {
	case *syntax.NameExpr, *syntax.Member:
		switch x := x.(type) {
		case *ast.VarRef:
			if v := c.variables[x.Var]; v != nil && v.binding {
				return typeOf(x)
			}
			return x.Var.Type
		case *ast.Member:
			if v := c.captured[x.Field]; v != nil {
				return v.Type
			}
			return x.Field.Type
		case *ast.FuncRef:
			return x.Func.Type
		}
	}
	if x.Info().Category == ast.PRValue {
		return typeOf(x)
	}
	return referenceTo(typeOf(x), x.Info().Category == ast.XValue)
}

// referenceTo returns a reference to t, collapsing references to references.
func referenceTo(t types.Type, rvalue bool) types.Type {
	if r, ok := types.Plain(t).(*types.Reference); ok {
		return &types.Reference{Elem: r.Elem, RValue: r.RValue && rvalue}
	}
	return &types.Reference{Elem: t, RValue: rvalue}
}

func pointerTo(t types.Type) types.Type { return &types.Pointer{Elem: t} }

func (c *Checker) applyOps(t types.Type, ops []syntax.TypeOp) types.Type {
	for _, op := range ops {
		switch op := op.(type) {
		case *syntax.PointerOp:
			t = types.Qualify(c.pointerType(t, op), qualifiersIn(op.Flags))
		case *syntax.ReferenceOp:
			if types.IsVoid(t) {
				panic(c.errorf(op.Pos, "there is no reference to void"))
			}
			t = referenceTo(t, op.Kind == syntax.RValueRef)
		case *syntax.ArrayOp:
			array, count := c.arrayType(t, op)
			if t = array; count != nil {
				array.Spelling = &types.Spelling{Expr: c.fixedLength(count)}
			}
		case *syntax.FuncOp:
			t = c.signature(t, op).typ
		}
	}
	return t
}

func (c *Checker) pointerType(elem types.Type, op *syntax.PointerOp) types.Type {
	if types.IsReference(elem) {
		panic(c.errorf(op.Pos, "there is no pointer to the reference %s", elem))
	}
	if op.Class == nil {
		return pointerTo(elem)
	}
	t := c.typeFromSymbol(c.resolve(op.Class, scopeNames), &op.Class.Last, false)
	if !types.IsClass(t) {
		panic(c.errorf(op.Pos, "%s is not a class", t))
	}
	return &types.MemberPointer{Class: types.ClassOf(t), Elem: elem}
}

// arrayType returns an array of elem and, if its length is not constant, that.
func (c *Checker) arrayType(elem types.Type, op *syntax.ArrayOp) (t *types.Array, count ast.Expr) {
	if types.IsVoid(elem) || types.IsReference(elem) || types.IsFunction(elem) {
		panic(c.errorf(op.Pos, "there is no array of %s", elem))
	}
	t = &types.Array{Elem: elem, Len: types.UnknownLen}
	if op.Len == nil {
		return t, nil
	}
	length := c.integer(c.operand(op.Len))
	n, ok := c.tryInt(length)
	switch {
	case !ok:
		return t, length
	case n < 0:
		panic(c.errorf(op.Len.Position(), "the length of the array is negative, or too large"))
	case n > maxObjectSize/max(types.SizeOf(elem), 1):
		panic(c.errorf(op.Len.Position(), "the array is too large"))
	}
	t.Len = n
	if _, plain := length.(*ast.IntLit); !plain && isSpellable(length) {
		t.Spelling = &types.Spelling{Expr: length}
	}
	return t, nil
}

// applyOpsWithCount is applyOps for a place where the outermost length of an array may vary.
func (c *Checker) applyOpsWithCount(t types.Type, ops []syntax.TypeOp) (types.Type, ast.Expr) {
	if len(ops) > 0 {
		if op, ok := ops[len(ops)-1].(*syntax.ArrayOp); ok {
			return c.arrayType(c.applyOps(t, ops[:len(ops)-1]), op)
		}
	}
	return c.applyOps(t, ops), nil
}

// decayed returns the type of a value that is copied from one of type t.
func decayed(t types.Type) types.Type {
	switch {
	case types.IsArray(t):
		return pointerTo(types.Elem(t))
	case types.IsFunction(t):
		return pointerTo(t)
	}
	return types.Unqualified(t)
}

// canonical returns t without any typedef.
func canonical(t types.Type) types.Type {
	plain, quals := types.Split(t)
	switch u := plain.(type) {
	case *types.Pointer:
		plain = pointerTo(canonical(u.Elem))
	case *types.Reference:
		plain = &types.Reference{Elem: canonical(u.Elem), RValue: u.RValue}
	case *types.Array:
		plain = &types.Array{Elem: canonical(u.Elem), Len: u.Len}
	}
	return types.Qualify(plain, quals)
}

// isComplete instantiates t if need be, and reports whether its size is known.
func (c *Checker) isComplete(t types.Type, pos source.Pos) bool {
	switch t := types.Plain(t).(type) {
	case *types.Array:
		return c.isComplete(t.Elem, pos) && !hasUnknownLen(t)
	case *types.Class:
		c.completeClass(c.classes[t], pos)
		return t.Complete
	case *placeholder:
		return false
	}
	return !types.IsVoid(t)
}

func (c *Checker) requireComplete(t types.Type, pos source.Pos) {
	if !c.isComplete(t, pos) {
		panic(c.incomplete(t, pos))
	}
}

func (c *Checker) incomplete(t types.Type, pos source.Pos) *failure {
	cls := c.classOf(types.Innermost(t))
	if c.damaged || cls != nil && cls.broken {
		return consequence()
	}
	f := c.errorf(pos, "the type %s is incomplete", t)
	if cls != nil && cls.Pos.IsBuiltin() {
		f.undeclared = cls.Name // another header defines it
	}
	return f
}

// classOf returns the class that t is, or nil.
func (c *Checker) classOf(t types.Type) *class {
	if cls := types.ClassOf(t); cls != nil {
		return c.classes[cls]
	}
	return nil
}

// requireClass returns the class that t is, with its members known, or being declared.
func (c *Checker) requireClass(t types.Type, pos source.Pos) *class {
	cls := c.classOf(t)
	if cls == nil {
		panic(c.errorf(pos, "%s is not a class", t))
	}
	if c.completeClass(cls, pos); cls.state == declaredOnly {
		panic(c.incomplete(t, pos))
	}
	return cls
}
