package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A body is a function whose statements are being checked.
type body struct {
	function *function
	lambda   *lambda
	stmts    []ast.Stmt // of the innermost block
	loops    int
	switches []*switchState
	labels   map[string]bool
	gotos    []*ast.Goto
	landing  *landing // of a setjmp in the current statement of the innermost block
	damaged  bool     // a statement was lost to a syntax error
}

// checkBody checks the definition of f, if the unit has one.
func (c *Checker) checkBody(f *function) {
	if f == nil || f.checked || f.checking || f.Attrs.Go != "" {
		return
	}
	f.checking = true
	before := c.diags.Errors()
	failure := c.guard(func() {
		if c.chain = f.chain; f.isInstance() || f.Pos.IsBuiltin() || f.generated {
			c.begin(f.home, &f.Entity, f.neededAt)
		} else {
			c.begin(f.home, &f.Entity, f.Pos)
			c.chain = nil
		}
		c.findDefinition(f)
		if f.def == nil && !f.generated {
			c.wanted = append(c.wanted, f.Key)
			return
		}
		f.checked = true
		c.listed = append(c.listed, listing{c.order(f.definitionScope()), f.Func})
		c.functionBody(f)
	})
	f.checking, f.failed = false, failure != nil || c.diags.Errors() > before
}

func (f *function) definitionScope() *scope {
	if f.def != nil {
		return f.def.scope
	}
	return f.home
}

// findDefinition sets f.def for an instance whose template has a definition.
func (c *Checker) findDefinition(f *function) {
	if f.def != nil || f.generated {
		return
	}
	if f.owner != nil && f.owner.instantiated && (f.from == nil || f.from.def == nil) {
		name := f.Name
		if f.conversion {
			name = "operator"
		}
		c.loadOutOfLine(f.owner, name)
	}
	if f.def != nil || f.from == nil || f.from.def == nil || f.specialized {
		return
	}
	defer c.restore(c.env)
	def := f.from.def
	c.scope = bindArgs(def.params, f.args, def.scope)
	d := c.declaredIn(def)
	f.def = &definition{d.Declarator, c.functionSignature(d, f.owner)}
	if f.Pos = d.position(); len(def.decl.Comments.Leading) > 0 {
		f.Comments = def.decl.Comments
	}
}

func (c *Checker) functionBody(f *function) {
	c.cannotThrow(f)
	c.body, c.this = &body{function: f}, f.thisType()
	if f.owner != nil && f.owner.lambda != nil && !f.generated {
		c.body.lambda, c.this = f.owner.lambda, f.owner.lambda.outerThis
	}
	if f.def != nil {
		c.scope = f.def.scope
		c.adoptParameters(f)
	}
	inside := f.home.owner().inside(&f.Entity)
	c.scope = &scope{parent: c.scope, function: &inside}
	if t := f.Type.Result; !types.IsVoid(t) && placeholderIn(t) == nil {
		c.requireComplete(t, f.Pos)
	}
	if f.generated {
		c.generateBody(f)
		return
	}
	if f.Kind == ast.Constructor {
		c.constructorInits(f, c.writtenInits(f))
	}
	block := c.block(f.def.Body)
	if f.Kind == ast.Destructor {
		c.useSubobjectDestructors(f.owner)
	}
	if placeholderIn(f.Type.Result) != nil {
		c.setResult(f, types.Void)
	}
	f.Body = block
	for _, g := range c.body.gotos {
		if !c.body.labels[g.Name] && !c.body.damaged {
			c.report(c.errorf(g.Pos, "there is no label %s in this function", g.Name))
		}
	}
}

func (c *Checker) adoptParameters(f *function) {
	declared := f.Params
	f.setParams(f.def.signature)
	for i, p := range f.def.params {
		p.body = c.body
		if i < len(declared) && p.Attrs == (types.Attrs{}) {
			p.Attrs = declared[i].Attrs
		}
		c.requireComplete(p.Type, p.Pos)
		c.useDestructor(p.Type, p.Pos)
	}
}

func (c *Checker) setResult(f *function, t types.Type) {
	deduced := *f.Type
	deduced.Result = t
	f.Type = &deduced
}

// A writtenInit is one item of a constructor's initialiser list.
type writtenInit struct {
	class *class       // a base, or the class itself
	field *types.Field // or else a member
	init  *initializer
}

func (c *Checker) writtenInits(f *function) (inits []writtenInit) {
	if !f.def.CtorInits.IsValid() {
		return nil
	}
	p := c.open(f.def.CtorInits)
	for item := p.CtorInit(); item != nil; item = p.CtorInit() {
		spelled := func(w *walker) { w.qualified(item.Name); w.init(item.Init) }
		c.guard(func() {
			c.expandIf(item.Pack, spelled, item.Pos, func() { inits = append(inits, c.writtenInit(f, item)) })
		})
	}
	return inits
}

func (c *Checker) writtenInit(f *function, item *syntax.CtorInit) writtenInit {
	if !item.Name.IsQualified() {
		for _, b := range f.owner.members.get(item.Name.Last.Text) {
			if member, ok := b.symbol.(*field); ok {
				return writtenInit{field: member.path[len(member.path)-1], init: c.initializer(item.Init)}
			}
		}
	}
	if f.owner.broken {
		panic(consequence())
	}
	found := c.lookupSegment(c.qualifier(item.Name), &item.Name.Last, scopeNames)
	if found != nil {
		cls := c.classOf(c.typeFromSymbol(c.resolve(item.Name, scopeNames), &item.Name.Last, false))
		if cls == f.owner || slices.Contains(f.owner.bases, cls) {
			return writtenInit{class: cls, init: c.initializer(item.Init)}
		}
	}
	panic(c.errorf(item.Pos, "%s is neither a member nor a direct base of %s", item.Name, f.Class))
}

// constructorInits sets the initialisers of all bases and members of the constructor f.
func (c *Checker) constructorInits(f *function, written []writtenInit) {
	cls := f.owner
	errorsBefore := c.diags.Errors()
	add := func(init *ast.MemberInit, build func() ast.Expr) {
		c.guard(func() {
			if c.diags.Errors() > errorsBefore || cls.broken {
				return
			}
			if init.Init = build(); !isUninitialized(init.Init) {
				f.Inits = append(f.Inits, init)
			}
		})
	}
	find := func(match func(writtenInit) bool) *initializer {
		if i := slices.IndexFunc(written, match); i >= 0 {
			return written[i].init
		}
		return nil
	}
	if init := find(func(w writtenInit) bool { return w.class == cls }); init != nil {
		add(&ast.MemberInit{}, func() ast.Expr { return c.initialize(cls.Class, init, init.pos) })
		return
	}
	c.useVirtuals(cls, f.Pos)
	for i, base := range cls.bases {
		init := find(func(w writtenInit) bool { return w.class == base })
		add(&ast.MemberInit{Base: cls.Bases[i]}, func() ast.Expr { return c.initialize(base.Class, init, f.Pos) })
	}
	var fields func(of *class, path []*types.Field)
	fields = func(of *class, path []*types.Field) {
		chosen := of.Union && slices.ContainsFunc(c.namedFields(of), func(p []*types.Field) bool {
			return find(func(w writtenInit) bool { return w.field == p[len(p)-1] }) != nil
		})
		for _, member := range of.Fields {
			path := append(slices.Clip(path), member)
			init := find(func(w writtenInit) bool { return w.field == member })
			switch _, hasDefault := of.memberInits[member]; {
			case isAnonymous(member):
				fields(c.classOf(member.Type), path)
			case hasDefault && init == nil && !chosen:
				add(&ast.MemberInit{Path: path}, func() ast.Expr { return c.defaultMemberInit(of, member) })
			case init != nil || !of.Union && member.Name != "":
				add(&ast.MemberInit{Path: path}, func() ast.Expr { return c.initialize(member.Type, init, f.Pos) })
			}
		}
	}
	fields(cls, nil)
}

func isUninitialized(x ast.Expr) bool {
	_, ok := x.(*ast.Uninitialized)
	return ok
}

func (c *Checker) defaultMemberInit(cls *class, f *types.Field) ast.Expr {
	defer c.restore(c.env)
	init := cls.memberInits[f]
	c.scope, c.this, c.ownThis = init.scope, cls.Class, true
	if c.depth++; c.depth > maxDepth {
		panic(c.errorf(f.Pos, "the initialiser of %s needs itself", f.Name))
	}
	return c.initialize(f.Type, c.initializer(c.parsedInit(init.tokens)), f.Pos)
}

func (c *Checker) parsedInit(r syntax.Range) *syntax.Init {
	init := c.open(r).Init()
	if init == nil {
		panic(consequence())
	}
	return init
}

// useVirtuals asks for the functions that a virtual call on an object of cls can reach.
func (c *Checker) useVirtuals(cls *class, pos source.Pos) {
	if cls.constructed || c.unevaluated {
		return
	}
	cls.constructed = true
	for _, o := range cls.overrides {
		if !o.final.Abstract {
			c.need(o.final, pos)
		}
	}
	c.useDestructor(cls.Class, pos)
}

// useDestructor asks for the destructor of an object of type t.
func (c *Checker) useDestructor(t types.Type, pos source.Pos) {
	if cls := c.classOf(types.Innermost(t)); cls != nil && cls.Complete && !cls.TrivialDestructor && !c.unevaluated && !cls.destructor.deleted {
		c.need(cls.destructor, pos)
	}
}

func (c *Checker) useSubobjectDestructors(cls *class) {
	if !cls.Union {
		for _, inner := range c.subobjectClasses(cls) {
			c.useDestructor(inner.Class, cls.Pos)
		}
	}
}
