package sema

import (
	"slices"

	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// declarations checks the declarations of a file or a namespace. One that fails in a header is
// reported only if its name is used.
func (c *Checker) declarations(r syntax.Range) {
	p := c.open(r)
	for {
		before := c.diags.Errors()
		d := p.Decl()
		c.damaged = c.damaged || c.diags.Errors() > before
		if d == nil {
			break
		}
		f := c.catch(func() { c.declaration(d) })
		if f != nil && f.redefines != nil && c.forget(declaredName(d), f.redefines) {
			c.report(f)
			f = c.catch(func() { c.declaration(d) }) // the second definition may have faults of its own
		}
		if f != nil {
			c.failDeclaration(d, f)
		}
	}
	c.listComments(r.Closing())
}

// forget takes from the current scope the declaration of n that means s, and reports whether there was one.
func (c *Checker) forget(n *syntax.Name, s symbol) bool {
	if n == nil || n.IsQualified() {
		return false
	}
	bindings := c.scope.home().table().get(n.Last.Text)
	i := slices.IndexFunc(bindings, func(b binding) bool { return b.symbol == s })
	if i >= 0 {
		bindings[i].symbol = consequence()
	}
	return i >= 0
}

// failDeclaration makes the names that d declares stand for its failure.
func (c *Checker) failDeclaration(d syntax.Decl, f *failure) {
	names := declaredNames(d)
	if pos := d.Common().Pos; len(names) == 0 || c.isRoot(pos) || pos.IsBuiltin() || f.Feature == "" || c.body != nil {
		c.report(f)
	}
	for _, name := range names {
		c.declare(name, d.Common().Pos, f)
	}
}

func declaredNames(d syntax.Decl) (names []string) {
	add := func(n *syntax.Name) {
		if n != nil && !n.IsQualified() {
			names = append(names, n.Last.Text)
		}
	}
	switch d := d.(type) {
	case *syntax.SimpleDecl:
		for _, declarator := range d.Declarators {
			add(declarator.Name)
			for _, n := range declarator.Bindings {
				add(n)
			}
		}
	case *syntax.TemplateDecl:
		return declaredNames(d.Decl)
	case *syntax.Linkage:
		return declaredNames(d.Decl)
	case *syntax.Alias:
		return []string{d.Name}
	case *syntax.NamespaceAlias:
		return []string{d.Name}
	case *syntax.Using:
		for _, n := range d.Names {
			names = append(names, n.Last.Text)
		}
	}
	return names
}

// declaration checks a declaration in any scope.
func (c *Checker) declaration(d syntax.Decl) {
	c.pos = d.Common().Pos
	switch d := d.(type) {
	case *syntax.SimpleDecl:
		if params := abbreviatedParams(d); params != nil {
			c.templateDecl(&syntax.TemplateDecl{Info: d.Info, Params: params, Decl: d})
		} else {
			c.simpleDecl(d)
		}
		return
	case *syntax.TemplateDecl:
		c.templateDecl(d)
		return
	case *syntax.Linkage:
		if d.Decl != nil && d.Decl.Common().Comments.IsZero() {
			d.Decl.Common().Comments, d.Comments = d.Comments, d.Decl.Common().Comments
		}
	case *syntax.Alias:
		c.typedef(d.Name, d.Pos, c.typeID(d.Type), d.Comments, c.attributes(d.Attrs), typePiece(d.Type))
		return
	}
	if c.scope.home().namespace != nil {
		c.listComments(d.Common().Comments.Leading)
	}
	switch d := d.(type) {
	case *syntax.Instantiation:
		c.explicitInstantiation(d)
	case *syntax.DeductionGuide:
		c.deductionGuide(d, nil)
	case *syntax.Namespace:
		c.namespaceDecl(d)
	case *syntax.NamespaceAlias:
		c.declare(d.Name, d.Pos, c.namespaceNamed(d.Target))
	case *syntax.UsingNamespace:
		t := c.scope.home().table()
		c.declared++
		t.directives = append(t.directives, directive{c.namespaceNamed(d.Name), c.declared})
	case *syntax.Using:
		for _, n := range d.Names {
			c.expandIf(d.Pack, func(w *walker) { w.qualified(n) }, d.Pos, func() { c.usingDecl(n) })
		}
	case *syntax.Linkage:
		c.linkage(d)
	case *syntax.StaticAssert:
		c.staticAssert(d)
	case *syntax.Pragma:
		c.pragma(d)
	case *syntax.Asm:
		panic(c.unsupported(d.Pos, "assembly outside a function"))
	}
}

func (c *Checker) linkage(d *syntax.Linkage) {
	defer c.restore(c.env)
	c.linkC = d.C
	if d.Decl != nil {
		c.declaration(d.Decl)
	} else {
		c.declarations(d.Body)
	}
}

func (c *Checker) staticAssert(d *syntax.StaticAssert) {
	if c.constantInt(c.condition(c.operand(d.Cond)), "the condition of static_assert") != 0 {
		return
	}
	if d.Message == "" {
		panic(c.errorf(d.Pos, "static assertion failed"))
	}
	panic(c.errorf(d.Pos, "static assertion failed: %s", d.Message))
}

func (c *Checker) namespaceNamed(n *syntax.Name) *namespace {
	found, ok := c.resolve(n, scopeNames).(*namespace)
	if !ok {
		panic(c.errorf(n.Pos, "%s is not a namespace", n))
	}
	return found
}

func (c *Checker) namespaceDecl(d *syntax.Namespace) {
	defer c.restore(c.env)
	n := c.scope.home().namespace
	if n == nil {
		panic(c.errorf(d.Pos, "a namespace cannot be defined here"))
	}
	if len(d.Path) == 0 {
		if n.unnamed == nil {
			n.unnamed = &namespace{parent: n, owner: owner{path: n.path, key: c.internalKey() + n.key + "()::", internal: true}}
			n.inlines = append(n.inlines, n.unnamed)
		}
		c.scope = &scope{parent: c.scope, namespace: n.unnamed}
	}
	for _, name := range d.Path {
		n = c.openNamespace(n, name, d)
		c.scope = &scope{parent: c.scope, namespace: n}
	}
	c.declarations(d.Body)
}

func (c *Checker) openNamespace(parent *namespace, name string, d *syntax.Namespace) *namespace {
	for _, b := range parent.get(name) {
		if n, ok := b.symbol.(*namespace); ok {
			if d.Pos.IsBuiltin() && !n.builtin {
				n.builtin = true
				c.declare(name, d.Pos, n)
			}
			return n
		}
	}
	n := &namespace{parent: parent, builtin: d.Pos.IsBuiltin()}
	n.owner = owner{path: append(slices.Clip(parent.path), name), key: parent.key + name + "::", internal: parent.internal}
	if d.Inline {
		parent.inlines = append(parent.inlines, n)
	}
	c.declare(name, d.Pos, n)
	return n
}

func (c *Checker) usingDecl(n *syntax.Name) {
	container := c.qualifier(n)
	if cls := c.scope.home().class; cls != nil {
		if base, ok := container.(typeName); ok && c.namesConstructor(n, base.typ) {
			cls.inheritsFrom = append(cls.inheritsFrom, c.requireClass(base.typ, n.Pos))
			return
		}
	}
	name := c.segmentName(&n.Last)
	found := c.require(container, &n.Last, anyName)
	functions, ok := found.(overloads)
	if !ok {
		c.declare(name, n.Pos, found)
	}
	for _, f := range functions {
		if home := c.scope.home(); home.class != nil && home.class.access == syntax.Public {
			f.restriction = restriction{} // it is public under this name, and access does not tell the names apart
		}
		c.declare(name, n.Pos, f)
	}
}

func (c *Checker) namesConstructor(n *syntax.Name, base types.Type) bool {
	cls := types.ClassOf(base)
	return cls != nil && (n.Last.Text == cls.Name || n.Last.Text == n.Qualifier[len(n.Qualifier)-1].Text)
}

// A tagContext is what a class or enumeration takes from the declaration around it.
type tagContext struct {
	alone    bool   // there are no declarators
	name     string // of the typedef, for an unnamed type
	comments source.Comments
	attrs    []syntax.Attr
}

// declaredType returns the type of the specifiers of d, and the comments that are left for its declarators.
func (c *Checker) declaredType(d *syntax.SimpleDecl) (types.Type, source.Comments) {
	context := tagContext{alone: len(d.Declarators) == 0, comments: d.Comments}
	if context.alone {
		context.attrs = d.Specs.Attrs
	}
	for _, declarator := range d.Declarators {
		if d.Specs.Flags.Has(syntax.Typedef) && len(declarator.Ops) == 0 && declarator.Name != nil && context.name == "" {
			context.name = declarator.Name.Last.Text
			context.attrs = slices.Concat(d.Specs.Attrs, declarator.Attrs)
		}
	}
	var t types.Type
	var body syntax.Range
	switch spec := d.Specs.Type.(type) {
	case *syntax.ClassType:
		t, body = c.classSpecifier(spec, context), spec.Body
	case *syntax.EnumType:
		t, body = c.enumSpecifier(spec, context), spec.Body
	default:
		return c.specType(&d.Specs), d.Comments
	}
	t = types.Qualify(t, qualifiersIn(d.Specs.Flags))
	if body.IsValid() {
		return t, source.Comments{}
	}
	return t, d.Comments
}

// A declared is one declarator with what it shares with the others of its declaration.
type declared struct {
	*syntax.Declarator
	specs    *syntax.Specs
	base     types.Type // of the specifiers
	comments source.Comments
	// specializes says that "template <>" precedes the declaration.
	specializes bool
}

func (d *declared) has(flags syntax.Flags) bool { return d.specs.Flags.Has(flags) }

func (d *declared) name() string {
	if d.Name == nil {
		return ""
	}
	return d.Name.Last.Text
}

func (d *declared) position() source.Pos {
	if d.Name == nil {
		return d.Pos
	}
	return d.Name.Last.Pos
}

func (c *Checker) simpleDecl(d *syntax.SimpleDecl) {
	if d.Specs.Flags.Has(syntax.Friend) && len(d.Declarators) == 0 {
		return // see befriend
	}
	base, comments := c.declaredType(d)
	if spec, ok := d.Specs.Type.(*syntax.ClassType); ok && len(d.Declarators) == 0 && spec.Name == nil {
		c.anonymousMember(base, d)
	}
	for _, declarator := range d.Declarators {
		c.declarator(&declared{Declarator: declarator, specs: &d.Specs, base: base, comments: comments})
		comments = source.Comments{}
	}
}

func (c *Checker) declarator(d *declared) {
	home := c.scope.home()
	switch {
	case d.has(syntax.Typedef):
		c.typedef(d.name(), d.position(), c.applyOps(d.base, d.Ops), d.comments, c.attributes(d.specs.Attrs, d.Attrs),
			func(w *walker) { w.declared(d.specs.Type, d.Ops) })
	case d.Func() != nil || len(d.Ops) == 0 && types.IsFunction(d.base):
		c.functionDecl(d)
	case d.Bindings != nil:
		c.structuredBinding(d, nil)
	case home.class != nil && !d.has(syntax.Static):
		c.fieldDecl(home.class, d)
	case d.Name == nil:
		panic(c.errorf(d.Pos, "the declaration lacks a name"))
	case home.isBlock() && (!d.has(syntax.Extern) || d.has(syntax.Shared)):
		c.localVariable(d, nil)
	default:
		c.globalVariable(d)
	}
}

// typedef declares a name for t. That within an instantiation is not kept, since it says nothing about one use.
func (c *Checker) typedef(name string, pos source.Pos, t types.Type, comments source.Comments, attrs attributes, spelled piece) {
	home := c.scope.home()
	for _, b := range home.table().get(name) {
		old, isType := b.symbol.(typeName)
		switch _, failed := b.symbol.(*failure); {
		case failed || b.tag && c.unit.C:
		case isType && types.Identical(old.typ, t) && b.builtin == pos.IsBuiltin():
			return
		case !b.builtin && !pos.IsBuiltin():
			panic(c.errorf(pos, "%s is already declared as something else", name))
		}
	}
	aligns := attrs.align != 0 && c.isComplete(t, pos) && attrs.align > types.AlignOf(t)
	inTemplate := c.scope.inTemplate()
	if named := entityOfTag(t); !inTemplate && (named == nil || named.Name != name) || attrs.Go != "" || aligns {
		def := &types.Typedef{Entity: c.entity(home, name, pos), Type: t}
		if def.Comments, def.Attrs = comments, attrs.Attrs; aligns {
			def.Align = attrs.align
		}
		c.listType(def, pos)
		t = def
	}
	if attrs.refusal != nil {
		c.refusedTypes[t] = attrs.refusal
	}
	b := binding{symbol: typeName{typ: t}, restriction: currentRestriction(home)}
	if inTemplate {
		b.dependent, b.fixed = c.isDependent(spelled), !pos.IsBuiltin() && c.isFixed(spelled)
	}
	c.bind(home.table(), name, pos, b)
}

func entityOfTag(t types.Type) *types.Entity {
	switch t := t.(type) {
	case *types.Class:
		return &t.Entity
	case *types.Enum:
		return &t.Entity
	}
	return nil
}
