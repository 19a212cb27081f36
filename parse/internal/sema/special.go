package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// A specialKind is one of the members that a class can have without declaring it.
type specialKind uint8

const (
	notSpecial specialKind = iota
	defaultConstructor
	copyConstructor
	moveConstructor
	copyAssignment
	moveAssignment
	destructor
)

func (k specialKind) copies() bool  { return copyConstructor <= k && k <= moveAssignment }
func (k specialKind) assigns() bool { return k == copyAssignment || k == moveAssignment }
func (k specialKind) moves() bool   { return k == moveConstructor || k == moveAssignment }

func specialKindOf(f *function) specialKind {
	params := f.Type.Params
	switch {
	case f.Kind == ast.Destructor:
		return destructor
	case f.Kind == ast.Constructor && len(params) == 0:
		return defaultConstructor
	case len(params) == 0 || len(params) > 1 && !f.defaults[1].tokens.IsValid() || !types.Similar(types.NonReference(params[0]), f.owner.Class):
		return notSpecial
	}
	ref, _ := types.Plain(params[0]).(*types.Reference)
	moves := ref != nil && ref.RValue
	switch {
	case f.Kind == ast.Constructor && moves:
		return moveConstructor
	case f.Kind == ast.Constructor:
		return copyConstructor
	case f.Name == "operator=" && moves:
		return moveAssignment
	case f.Name == "operator=":
		return copyAssignment
	}
	return notSpecial
}

// copyMembers returns the constructors and assignments of cls that copy or move.
func (c *Checker) copyMembers(cls *class) overloads {
	return slices.DeleteFunc(append(c.ownFunctions(cls, "operator="), cls.constructors...), func(f *function) bool { return !f.special.copies() })
}

// generatedMember returns a member function of cls whose body the checker writes.
func (c *Checker) generatedMember(cls *class, name string, kind ast.FuncKind, t *types.Function) *function {
	home := &scope{parent: cls.scope, class: cls}
	f := &function{Func: &ast.Func{Kind: kind, Type: t, Class: cls.Class, Side: ast.Both, Inline: true, Constexpr: true}}
	f.owner, f.home, f.generated, f.anySide, f.declaredResult = cls, home, true, true, t.Result
	f.Entity = types.Entity{Name: name, Scope: cls.owner.path, Pos: cls.Pos}
	f.Key = c.functionKey(f, home, "")
	f.defaults = make([]lazy, len(t.Params))
	for _, param := range t.Params {
		f.Params = append(f.Params, &ast.Var{Entity: types.Entity{Name: "other", Pos: cls.Pos}, Type: param, Defined: true})
	}
	c.functions[f.Func] = f
	return f
}

func (c *Checker) implicitMember(cls *class, kind specialKind) *function {
	t := &types.Function{Result: types.Void}
	if kind.moves() {
		t.Params = []types.Type{referenceTo(cls.Class, true)}
	} else if kind.copies() {
		t.Params = []types.Type{referenceTo(types.Qualify(cls.Class, types.Const), false)}
	}
	var f *function
	switch {
	case kind == destructor:
		f = c.generatedMember(cls, "~"+cls.Name, ast.Destructor, t)
		f.NoThrow = true
	case kind.assigns():
		t.Result = referenceTo(cls.Class, false)
		f = c.generatedMember(cls, "operator=", ast.Ordinary, t)
		c.bind(&cls.members, f.Name, cls.Pos, binding{symbol: f})
	default:
		f = c.generatedMember(cls, cls.Name, ast.Constructor, t)
		cls.constructors = append(cls.constructors, f)
	}
	f.special, f.defaulted = kind, true
	return f
}

func (c *Checker) declareDestructor(cls *class) {
	if cls.declaresDestructor = cls.destructor != nil; !cls.declaresDestructor {
		cls.destructor = c.implicitMember(cls, destructor)
	}
}

// declareImplicit declares the constructors and assignments that cls does not.
func (c *Checker) declareImplicit(cls *class) {
	if cls.implicit || cls.state != defined {
		return
	}
	cls.implicit = true
	var has [destructor]bool
	declared := c.copyMembers(cls)
	for _, f := range declared {
		has[f.special] = true
	}
	if len(cls.constructors) == 0 {
		c.implicitMember(cls, defaultConstructor)
	}
	for _, kind := range []specialKind{copyConstructor, copyAssignment} {
		if !has[kind] {
			c.implicitMember(cls, kind).deleted = has[moveConstructor] || has[moveAssignment]
		}
	}
	if len(declared) == 0 && !cls.declaresDestructor {
		c.implicitMember(cls, moveConstructor)
		c.implicitMember(cls, moveAssignment)
	}
}

// constructors returns all constructors of cls, with those that it inherits.
func (c *Checker) constructors(cls *class) overloads {
	c.declareImplicit(cls)
	all := slices.Clip(cls.constructors)
	for _, base := range cls.inheritsFrom {
		for _, f := range c.constructors(base) {
			if !f.special.copies() {
				all = append(all, f)
			}
		}
	}
	return all
}

// analyze finds out whether the defaulted member f is trivial, or deleted.
func (c *Checker) analyze(f *function) {
	if !f.defaulted || f.analyzed || f.owner.state != defined {
		return
	}
	f.analyzed = true
	cls := f.owner
	if f.special == destructor {
		f.trivial = cls.TrivialDestructor
		return
	}
	f.trivial = !cls.Polymorphic && (f.special != defaultConstructor || len(cls.memberInits) == 0)
	f.NoThrow = true
	for _, base := range cls.bases {
		c.analyzeSubobject(f, base.Class)
	}
	for _, member := range cls.Fields {
		_, hasDefault := cls.memberInits[member]
		switch t := member.Type; {
		case f.special == defaultConstructor && hasDefault:
			f.NoThrow = false
		case f.special == defaultConstructor && types.IsReference(t),
			f.special.assigns() && (types.IsReference(t) || types.QualifiersOf(t)&types.Const != 0 && !c.unit.C):
			f.deleted = true
		case types.IsClass(types.Innermost(t)):
			c.analyzeSubobject(f, types.Innermost(t))
		}
	}
	if cls.Union && !f.trivial && f.special.copies() {
		f.deleted = true
	}
}

func (c *Checker) analyzeSubobject(f *function, t types.Type) {
	inner := c.classOf(t)
	var chosen *function
	_ = c.catch(func() { // without a usable member in the subobject, f is deleted
		c.unevaluated = true
		call := &callSite{pos: f.Pos}
		if f.special.copies() {
			quals := types.QualifiersOf(types.NonReference(f.Type.Params[0]))
			call.args = []ast.Expr{standIn(referenceTo(types.Qualify(t, quals), f.special.moves()), f.Pos)}
		}
		candidates := c.constructors(inner)
		if f.special.assigns() {
			call.object, candidates = standIn(referenceTo(types.Unqualified(t), false), f.Pos), c.ownFunctions(inner, "operator=")
		}
		chosen = c.choose(candidates, call, "")
		c.analyze(chosen)
	})
	if chosen == nil || chosen.deleted || chosen.restriction.class != nil && !c.classReaches(f.owner, chosen.restriction) {
		f.deleted = f.deleted || !inner.broken
		return
	}
	f.trivial = f.trivial && chosen.trivial && chosen.owner == inner
	f.NoThrow = f.NoThrow && c.cannotThrow(chosen)
}

// standIn returns an expression like a call of a function that returns t, for questions about types.
func standIn(t types.Type, pos source.Pos) ast.Expr {
	return &ast.Uninitialized{ExprInfo: resultInfo(t, pos)}
}

// inheritedConstructor returns the constructor of cls that passes its arguments to the constructor base.
func (c *Checker) inheritedConstructor(cls *class, base *function) *function {
	if f := cls.inherited[base]; f != nil {
		return f
	}
	f := c.generatedMember(cls, cls.Name, ast.Constructor, base.Type)
	f.Key += "/" + base.Key
	f.inherits, f.defaults, f.explicit, f.deleted = base, base.defaults, base.explicit, base.deleted
	for i, p := range base.Params {
		f.Params[i].Name = p.Name
	}
	setIn(&cls.inherited, base, f)
	return f
}

// forwarded returns the parameters of f as the arguments of a call that passes them on.
func forwarded(f *function) (args []ast.Expr) {
	for _, p := range f.Params {
		if p.Name == "" {
			p.Name = "other"
		}
		var x ast.Expr = varRef(p, f.Pos)
		if ref, ok := types.Plain(p.Type).(*types.Reference); !ok || ref.RValue {
			x = moved(x)
		}
		args = append(args, x)
	}
	return args
}

func (c *Checker) generateBody(f *function) {
	cls := f.owner
	block := &ast.Block{StmtInfo: ast.StmtInfo{Pos: f.Pos}}
	switch {
	case f.invokes != nil:
		block.Stmts = []ast.Stmt{c.invokerBody(f)}
	case f.conversion:
		block.Stmts = []ast.Stmt{c.closureConversionBody(f)}
	case f.inherits != nil:
		i := slices.IndexFunc(cls.bases, func(b *class) bool { return c.derivation(b.Class, f.inherits.Class) >= 0 })
		c.constructorInits(f, []writtenInit{{class: cls.bases[i], init: direct(f.Pos, forwarded(f)...)}})
	case f.special == destructor:
		c.useSubobjectDestructors(cls)
	case f.special == defaultConstructor:
		c.constructorInits(f, nil)
	case f.special.assigns():
		block.Stmts = c.memberwiseAssignment(f)
	default:
		c.memberwiseInits(f)
	}
	f.Body = block
}

func (c *Checker) memberwiseInits(f *function) {
	cls := f.owner
	c.useVirtuals(cls, f.Pos)
	for i, base := range cls.Bases {
		from := c.toBase(forwarded(f)[0], base.Class)
		f.Inits = append(f.Inits, &ast.MemberInit{Base: cls.Bases[i], Init: c.copyOf(base.Class, from)})
	}
	for _, member := range cls.Fields {
		if member.Name != "" || !member.BitField {
			from := c.fieldOf(forwarded(f)[0], member, false)
			f.Inits = append(f.Inits, &ast.MemberInit{Path: []*types.Field{member}, Init: c.copyOf(member.Type, from)})
		}
	}
}

// copyOf initialises a t from an object of the same type, which may be an array.
func (c *Checker) copyOf(t types.Type, from ast.Expr) ast.Expr {
	array, ok := types.Plain(t).(*types.Array)
	if ref, isRef := types.Plain(t).(*types.Reference); isRef && ref.RValue {
		return moved(from)
	} else if !ok {
		return c.initialize(t, direct(from.Position(), from), from.Position())
	}
	if cls := types.ClassOf(types.Innermost(t)); cls == nil || cls.TrivialCopy {
		return cast(ast.Load, from, types.Unqualified(t))
	}
	c.checkCopyLimit(array, from.Position())
	all := &ast.Aggregate{ExprInfo: prvalue(t, from.Position())}
	for i := range array.Len {
		all.Elems = append(all.Elems, c.copyOf(array.Elem, c.element(from, intLit(i, types.Long, from.Position()))))
	}
	return all
}

// element returns array[index], as an xvalue if the array is one.
func (c *Checker) element(array, index ast.Expr) ast.Expr {
	var x ast.Expr = &ast.Index{ExprInfo: lvalue(types.Elem(typeOf(array)), array.Position()), X: c.rvalue(array), Index: index}
	if array.Info().Category == ast.XValue {
		x = moved(x)
	}
	return x
}

func (c *Checker) memberwiseAssignment(f *function) (stmts []ast.Stmt) {
	self := func() ast.Expr { return deref(c.thisPointer(f.Pos)) }
	for _, base := range f.owner.Bases {
		stmts = append(stmts, c.assignObject(c.toBase(self(), base.Class), c.toBase(forwarded(f)[0], base.Class)))
	}
	for _, member := range f.owner.Fields {
		if member.Name != "" || !member.BitField {
			stmts = append(stmts, c.assignObject(c.fieldOf(self(), member, false), c.fieldOf(forwarded(f)[0], member, false)))
		}
	}
	return append(stmts, &ast.Return{StmtInfo: ast.StmtInfo{Pos: f.Pos}, X: self()})
}

// assignObject assigns one object to another of the same type, which may be an array.
func (c *Checker) assignObject(to, from ast.Expr) ast.Stmt {
	pos := to.Position()
	info := ast.StmtInfo{Pos: pos}
	array, ok := types.Plain(typeOf(to)).(*types.Array)
	if !ok {
		return &ast.ExprStmt{StmtInfo: info, X: c.binary("=", to, from, pos)}
	}
	loop, index := c.countingLoop("i", types.Long, intLit(array.Len, types.Long, pos))
	loop.Body = c.assignObject(c.element(to, c.rvalue(varRef(index, pos))), c.element(from, c.rvalue(varRef(index, pos))))
	return loop
}

// countingLoop returns "for (t name = 0; name < limit; ++name)" without a body.
func (c *Checker) countingLoop(name string, t types.Type, limit ast.Expr) (*ast.For, *ast.Var) {
	pos := limit.Position()
	info := ast.StmtInfo{Pos: pos}
	index := &ast.Var{Entity: types.Entity{Name: name, Pos: pos}, Type: t, Init: intLit(0, t, pos), Defined: true, Implicit: true}
	return &ast.For{
		StmtInfo: info,
		Init:     []ast.Stmt{&ast.VarDecl{StmtInfo: info, Var: index}},
		Cond:     c.condition(c.binary("<", varRef(index, pos), limit, pos)),
		Post:     c.unary("++", false, varRef(index, pos), pos),
	}, index
}
