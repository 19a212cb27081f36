package sema

import (
	"math"

	"decuda/internal/ast"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

func (c *Checker) enumSpecifier(spec *syntax.EnumType, context tagContext) types.Type {
	declares := spec.Body.IsValid() || context.alone
	enum := c.earlierEnum(spec, declares)
	if enum == nil {
		enum = c.declareEnum(spec, context)
	}
	if spec.Body.IsValid() {
		if len(enum.Enumerators) > 0 {
			panic(c.errorf(spec.Pos, "%s is defined twice", enum).note(enum.Pos, "the first definition"))
		}
		enum.Comments = context.comments
		c.defineEnum(enum, spec)
		c.listType(enum, spec.Pos)
	}
	if !declares || !context.alone && !spec.Pos.IsBuiltin() {
		c.useType(enum, spec.Pos)
	}
	return enum
}

func (c *Checker) earlierEnum(spec *syntax.EnumType, declares bool) *types.Enum {
	if spec.Name == nil {
		return nil
	}
	found := c.earlierTag(spec.Name, declares)
	if found == nil {
		return nil
	}
	if name, ok := found.(typeName); ok && types.IsEnum(name.typ) {
		return types.Plain(name.typ).(*types.Enum)
	}
	panic(c.errorf(spec.Name.Pos, "%s is not an enumeration", spec.Name))
}

// tagHome returns the scope that receives a class or an enumeration. In C that is never a struct.
func (c *Checker) tagHome() *scope {
	home := c.scope.home()
	for c.unit.C && home.class != nil {
		home = home.parent.home()
	}
	return home
}

// earlierTag returns the class or enumeration that n has already been declared as, or nil.
// A declaration looks only in its own scope, where the user's does not continue a built-in definition.
func (c *Checker) earlierTag(n *syntax.Name, declares bool) symbol {
	if n.IsQualified() {
		return c.resolve(n, tagNames)
	}
	if !declares {
		return c.lookup(n.Last.Text, n.Pos, tagNames)
	}
	var found symbol
	for _, b := range c.tagHome().table().get(n.Last.Text) {
		if b.tag && (b.builtin == n.Pos.IsBuiltin() || found == nil && c.continuesTag(b, n)) {
			found = b.symbol
		}
	}
	return found
}

// continuesTag reports whether b, which the other party declared, is a class that still lacks a definition.
func (c *Checker) continuesTag(b binding, n *syntax.Name) bool {
	name, ok := b.symbol.(typeName)
	if cls := c.classOf(name.typ); !ok || cls == nil || cls.definition != nil || cls.Attrs.Go != "" {
		return false
	}
	c.bind(c.tagHome().table(), n.Last.Text, n.Pos, b)
	return true
}

func (c *Checker) declareEnum(spec *syntax.EnumType, context tagContext) *types.Enum {
	home := c.tagHome()
	name, pos := context.name, spec.Pos
	if spec.Name != nil {
		name, pos = spec.Name.Last.Text, spec.Name.Pos
	}
	enum := &types.Enum{Entity: c.tagEntity(home, name, pos), Underlying: types.Int, Scoped: spec.Scoped}
	attrs := c.attributes(spec.Attrs, context.attrs)
	enum.Attrs = attrs.Attrs
	if spec.Underlying != nil {
		t := c.typeID(spec.Underlying)
		if !types.IsInteger(t) {
			panic(c.errorf(spec.Pos, "the underlying type %s is not an integer", t))
		}
		c.refuseInt128(t, pos, "an enumeration")
		enum.Underlying = types.Plain(t).(types.Basic)
	} else if attrs.packed {
		panic(c.unsupported(spec.Pos, "a packed enumeration"))
	}
	c.fixedEnums[enum] = spec.Scoped || spec.Underlying != nil
	c.enumerators[enum] = &table{}
	c.enumHomes[enum] = home.enclosingNamespace().namespace
	if attrs.refusal != nil {
		c.refusedTypes[enum] = attrs.refusal
	}
	if spec.Name != nil {
		c.bind(home.table(), name, pos, binding{symbol: typeName{typ: enum}, tag: true})
	}
	return enum
}

func (c *Checker) defineEnum(enum *types.Enum, spec *syntax.EnumType) {
	defer c.restore(c.env)
	home := c.tagHome()
	inside := *home.owner()
	if enum.Scoped {
		inside = inside.inside(&enum.Entity)
	}
	c.pushBlock()
	var all []*enumerator
	next := int64(0)
	p := c.open(spec.Body)
	for item := p.Enumerator(); item != nil; item = p.Enumerator() {
		e := &enumerator{Enumerator: &types.Enumerator{Enum: enum, Value: next}, open: enum.Underlying}
		e.Entity = types.Entity{Name: item.Name, Scope: inside.path, Key: enum.Key + "::" + item.Name, Pos: item.Pos, Comments: item.Comments}
		e.InInstance = c.scope.inTemplate()
		c.guard(func() { c.enumeratorValue(e, item) })
		next = e.Value + 1
		all = append(all, e)
		enum.Enumerators = append(enum.Enumerators, e.Enumerator)
		c.declare(item.Name, item.Pos, e)
		c.bind(c.enumerators[enum], item.Name, item.Pos, binding{symbol: e})
		if !enum.Scoped {
			c.bind(home.table(), item.Name, item.Pos, binding{symbol: e})
		}
	}
	if !c.fixedEnums[enum] {
		enum.Underlying = underlyingType(all)
	}
	for _, e := range all {
		e.open = nil
	}
}

func (c *Checker) enumeratorValue(e *enumerator, item *syntax.Enumerator) {
	e.Attrs = c.attributes(item.Attrs).Attrs
	if item.Value != nil {
		x := c.integer(c.operand(item.Value))
		e.Value = c.constantInt(x, "the value of an enumerator")
		if !c.fixedEnums[e.Enum] {
			e.open = typeOf(x)
		}
	} else if !c.fixedEnums[e.Enum] && e.Value > math.MaxInt32 {
		e.open = types.Long
	}
	if c.fixedEnums[e.Enum] && wrap(e.Value, e.Enum.Underlying) != e.Value {
		panic(c.errorf(item.Pos, "the value %d does not fit in %s", e.Value, e.Enum.Underlying))
	}
}

// underlyingType returns the type that g++ gives to an enumeration with these values.
func underlyingType(all []*enumerator) types.Basic {
	var low, high int64
	for _, e := range all {
		if e.Value < 0 && types.IsUnsigned(e.open) {
			return types.ULong
		}
		low, high = min(low, e.Value), max(high, e.Value)
	}
	switch {
	case low == 0 && high <= math.MaxUint32:
		return types.UInt
	case low == 0:
		return types.ULong
	case low >= math.MinInt32 && high <= math.MaxInt32:
		return types.Int
	}
	return types.Long
}

// promotedEnum returns the integer type that a value of an unscoped enumeration is promoted to.
func (c *Checker) promotedEnum(enum *types.Enum) types.Type {
	if c.fixedEnums[enum] || c.unit.C {
		return c.promoted(enum.Underlying)
	}
	signed := types.Long
	if types.SizeOf(enum) == types.SizeOf(types.Int) {
		signed = types.Int
	}
	for _, e := range enum.Enumerators {
		if wrap(e.Value, signed) != e.Value || e.Value < 0 && types.IsUnsigned(enum) {
			return enum.Underlying
		}
	}
	return signed
}

// enumeratorRef returns a use of e.
func (c *Checker) enumeratorRef(e *enumerator, info ast.ExprInfo) ast.Expr {
	if e.open != nil {
		info.Type = e.open
		return &ast.IntLit{ExprInfo: info, Value: e.Value}
	}
	c.useType(e.Enum, info.Pos)
	info.Type = e.Enum
	x := &ast.EnumeratorRef{ExprInfo: info, Enumerator: e.Enumerator}
	if c.unit.C && wrap(e.Value, types.Int) == e.Value {
		return cast(ast.Arithmetic, x, types.Int)
	}
	return x
}

// wrap returns n as a value of the integer type t.
func wrap(n int64, t types.Type) int64 {
	unused := 64 - 8*types.SizeOf(t)
	if types.IsUnsigned(t) {
		return int64(uint64(n) << unused >> unused)
	}
	return n << unused >> unused
}
