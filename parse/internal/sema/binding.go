package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// structuredBinding declares a hidden variable for the whole, and a reference to each part.
func (c *Checker) structuredBinding(d *declared, init *initializer) {
	if c.body == nil {
		panic(c.unsupported(d.Pos, "a structured binding outside a function"))
	}
	if init == nil {
		init = c.initializer(d.Init)
	}
	if init == nil || len(init.args) != 1 {
		panic(c.errorf(d.Pos, "a structured binding needs one initialiser"))
	}
	t := c.applyOps(d.base, d.Ops)
	var whole *ast.Var
	if from := init.args[0]; types.IsArray(typeOf(from)) && !types.IsReference(t) {
		whole = c.hiddenVariable("parts", typeOf(from), direct(d.Pos, c.copyOf(typeOf(from), c.glvalue(from))))
	} else {
		whole = c.hiddenVariable("parts", t, init)
	}
	for i, part := range c.partsOf(whole, len(d.Bindings), d.Pos) {
		name := d.Bindings[i]
		t := typeOf(part)
		if !isBitField(part) {
			t = referenceTo(t, part.Info().Category != ast.LValue)
		}
		v := &variable{Var: c.hiddenVariable(name.Last.Text, t, direct(name.Pos, part)), body: c.body, binding: true}
		c.variables[v.Var] = v
		c.declare(v.Name, name.Pos, v)
	}
}

func (c *Checker) partsOf(whole *ast.Var, n int, pos source.Pos) (parts []ast.Expr) {
	t := types.NonReference(whole.Type)
	if array, ok := types.Plain(t).(*types.Array); ok {
		for i := range min(array.Len, int64(n)+1) {
			parts = append(parts, c.element(varRef(whole, pos), intLit(i, types.Int, pos)))
		}
	} else if cls := c.requireClass(t, pos); c.isTupleLike(cls, pos) && (cls.Name != "pair" || !cls.Pos.IsBuiltin()) {
		for i := range n {
			parts = append(parts, c.tupleElement(whole, int64(i), pos))
		}
	} else {
		for len(cls.Fields) == 0 && len(cls.bases) == 1 {
			cls = cls.bases[0]
		}
		for _, f := range cls.Fields {
			parts = append(parts, c.fieldOf(c.toBase(varRef(whole, pos), cls.Class), f, false))
		}
	}
	if len(parts) != n {
		panic(c.errorf(pos, "%s does not have %d parts", t, n))
	}
	return parts
}

func (c *Checker) isTupleLike(cls *class, pos source.Pos) bool {
	size, ok := c.standardName("tuple_size", pos).(*template)
	return ok && c.isComplete(c.applyTypeTemplate(size, []arg{typeArgOf(cls.Class)}, pos), pos)
}

func (c *Checker) tupleElement(whole *ast.Var, i int64, pos source.Pos) ast.Expr {
	var x ast.Expr = varRef(whole, pos)
	if ref, ok := types.Plain(whole.Type).(*types.Reference); !ok || ref.RValue {
		x = moved(x)
	}
	set := &overloadSet{ExprInfo: prvalue(types.Void, pos), name: "get", hasArgs: true, args: []arg{{kind: valueArg, typ: types.ULong, value: i}}}
	if members, ok := c.member(c.classOf(typeOf(x)), "get", pos).(overloads); ok {
		set.functions, set.object = members, x
		return c.call(set, nil, pos)
	}
	set.associated = true
	return c.call(set, []ast.Expr{x}, pos)
}
