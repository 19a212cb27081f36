package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

type templateKind uint8

const (
	classTemplate templateKind = iota
	functionTemplate
	variableTemplate
	aliasTemplate
)

// A template is one template with all its declarations and instances.
type template struct {
	types.Entity
	kind   templateKind
	target *scope    // the namespace or class that it belongs to
	forms  []*form   // its declarations; each may add default arguments
	def    *form     // the one that is a definition, or nil
	shell  *function // of a function template

	partials  []*partial
	outOfLine []*outOfLine
	guides    []*guide
	instances map[string]symbol
	refusal   *refusal
}

// A form is one declaration of a template, as syntax.
type form struct {
	params  []*syntax.TemplateParam
	decl    *syntax.SimpleDecl
	alias   *syntax.Alias
	scope   *scope
	packing int64
	shape   *shape // of a function template, once it is needed
}

// A partial is a partial specialisation.
type partial struct {
	*form
	args     []syntax.Arg
	patterns []*pattern
}

// An outOfLine is the definition of a member of a class template outside that.
type outOfLine struct {
	*partial // the arguments of the class in the qualifier
	name     string
	syntax   *syntax.TemplateDecl
}

func (t *template) params() []*syntax.TemplateParam { return t.forms[0].params }

// declaredIn checks the specifiers of the function or variable template f, whose parameters are bound.
func (c *Checker) declaredIn(f *form) *declared {
	return &declared{Declarator: f.decl.Declarators[0], specs: &f.decl.Specs, base: c.specType(&f.decl.Specs), comments: f.decl.Comments}
}

// declaredName returns the name that a template declares, or nil.
func declaredName(d syntax.Decl) *syntax.Name {
	switch d := d.(type) {
	case *syntax.TemplateDecl:
		return declaredName(d.Decl)
	case *syntax.SimpleDecl:
		if len(d.Declarators) > 0 {
			return d.Declarators[0].Name
		}
		if spec, ok := d.Specs.Type.(*syntax.ClassType); ok {
			return spec.Name
		}
	}
	return nil
}

func (c *Checker) templateDecl(d *syntax.TemplateDecl) {
	defer c.restore(c.env)
	c.linkC = false
	if info := d.Decl.Common(); info.Comments.IsZero() {
		info.Comments = d.Comments
	}
	if len(d.Params) == 0 {
		c.explicitSpecialization(d)
		return
	}
	f := &form{params: d.Params, packing: c.currentPacking()}
	switch inner := d.Decl.(type) {
	case *syntax.Alias:
		f.alias, f.scope = inner, c.frozen()
		c.declare(inner.Name, inner.Pos, c.newTemplate(aliasTemplate, inner.Name, inner.Pos, f, inner.Attrs))
		return
	case *syntax.DeductionGuide:
		c.deductionGuide(inner, d.Params)
		return
	case *syntax.SimpleDecl:
		f.decl, f.params = inner, slices.Concat(f.params, abbreviatedParams(inner))
	}
	name := declaredName(d.Decl)
	switch {
	case name == nil || f.decl != nil && len(f.decl.Declarators) > 1:
		if f.decl == nil || !f.decl.Specs.Flags.Has(syntax.Friend) {
			panic(c.errorf(d.Pos, "a template must declare one name"))
		}
	case f.decl != nil && f.decl.Specs.Flags.Has(syntax.Friend) && (len(f.decl.Declarators) == 0 || !f.decl.Declarators[0].Body.IsValid()):
	case c.outOfLineMember(d, name):
	case f.decl == nil:
		panic(c.errorf(d.Pos, "%s has too many lists of template parameters", name))
	case len(f.decl.Declarators) > 0 && f.decl.Declarators[0].Func() != nil:
		c.functionTemplateDecl(f)
	default:
		c.classOrVariableTemplate(f, name)
	}
}

func (c *Checker) newTemplate(kind templateKind, name string, pos source.Pos, f *form, attrs []syntax.Attr) *template {
	target := c.scope.home()
	t := &template{Entity: c.tagEntity(target, name, pos), kind: kind, target: target, forms: []*form{f}, instances: map[string]symbol{}}
	a := c.attributes(bindingAttrs(attrs))
	t.Attrs, t.refusal = a.Attrs, a.refusal
	return t
}

func (c *Checker) classOrVariableTemplate(f *form, name *syntax.Name) {
	kind, isDefinition := variableTemplate, true
	attrs := f.decl.Specs.Attrs
	if spec, ok := f.decl.Specs.Type.(*syntax.ClassType); ok && len(f.decl.Declarators) == 0 {
		kind, isDefinition, attrs = classTemplate, spec.Body.IsValid(), slices.Concat(attrs, spec.Attrs)
	}
	c.enterQualifier(name)
	f.scope = c.freezeLater()
	defer c.freeze(f.scope)
	if name.Last.HasArgs {
		t, ok := c.require(nil, &name.Last, anyName).(*template)
		if !ok || t.kind != kind {
			panic(c.errorf(name.Pos, "%s is not a template that can be specialised", name.Last.Text))
		}
		c.addPartial(t, &partial{form: f, args: name.Last.Args}, isDefinition)
		return
	}
	t := c.earlierTemplate(name, kind)
	if t == nil {
		t = c.newTemplate(kind, name.Last.Text, name.Last.Pos, f, attrs)
		c.declare(t.Name, t.Pos, t)
	} else if t.forms = append(t.forms, f); len(f.params) != len(t.params()) {
		panic(c.errorf(name.Pos, "%s was declared with other template parameters", t.Name).note(t.Pos, "the earlier declaration"))
	} else if a := c.attributes(bindingAttrs(attrs)); a.Go != "" {
		t.Attrs = a.Attrs
	}
	if isDefinition && t.def != nil && kind == classTemplate {
		panic(c.redefinition(name.Pos, t.Name, t, t.Pos))
	} else if isDefinition {
		t.def = f
	}
}

func (c *Checker) earlierTemplate(name *syntax.Name, kind templateKind) *template {
	for _, b := range c.scope.home().table().get(name.Last.Text) {
		if t, ok := b.symbol.(*template); ok && t.kind == kind && (b.builtin == name.Pos.IsBuiltin() || t.target.namespace != c.global) {
			return t
		}
	}
	return nil
}

// addPartial adds a partial specialisation, or completes one that was only declared.
func (c *Checker) addPartial(t *template, p *partial, isDefinition bool) {
	if t.kind == classTemplate && isDefinition {
		for i, old := range t.partials {
			if !old.decl.Specs.Type.(*syntax.ClassType).Body.IsValid() && spellAll(c.patternsOf(old)) == spellAll(c.patternsOf(p)) {
				t.partials[i] = p
				return
			}
		}
	}
	t.partials = append(t.partials, p)
}

func (c *Checker) functionTemplateDecl(f *form) {
	here := c.scope.home()
	d := &declared{Declarator: f.decl.Declarators[0], specs: &f.decl.Specs, comments: f.decl.Comments}
	if d.Name.Last.HasArgs {
		panic(c.errorf(d.position(), "a function template cannot be partially specialised"))
	}
	target := c.declarationTarget(d)
	f.scope = c.freezeLater()
	defer c.freeze(f.scope)
	shell := c.functionShell(d, target)
	t := c.earlierFunctionTemplate(shell, f, d, target)
	if t == nil {
		if d.Name.IsQualified() {
			panic(c.errorf(shell.Pos, "%s matches no earlier declaration", d.Name))
		}
		t = &template{Entity: shell.Entity, kind: functionTemplate, target: target, shell: shell, instances: map[string]symbol{}}
		shell.template = t
		c.addFunction(shell, d, here, target)
	} else if side := sideIn(d.specs.Flags); side != 0 {
		t.shell.Side |= side
	}
	if t.forms = append(t.forms, f); d.Body.IsValid() {
		t.def = f
	}
}

// earlierFunctionTemplate returns the template that f declares again, or nil. Two definitions are never the same.
func (c *Checker) earlierFunctionTemplate(shell *function, f *form, d *declared, target *scope) *template {
	var similar *template
	for _, peer := range c.peers(shell, target) {
		t := peer.template
		if t == nil || t.def != nil && d.Body.IsValid() || peer.Pos.IsBuiltin() != shell.Pos.IsBuiltin() || peer.ref != shell.ref {
			continue
		}
		first := t.forms[0]
		if len(first.params) != len(f.params) || len(first.function().Params) != len(f.function().Params) ||
			qualifiersIn(first.function().Flags) != qualifiersIn(f.function().Flags) {
			continue
		}
		switch mine, theirs := c.shapeOf(f), c.shapeOf(first); {
		case spellAll(mine.params) != spellAll(theirs.params):
		case mine.fingerprint == theirs.fingerprint:
			return t
		case d.Name.IsQualified():
			similar = t
		}
	}
	return similar
}

func (f *form) function() *syntax.FuncOp { return f.decl.Declarators[0].Func() }

// outOfLineMember records d if the qualifier of its name holds a class template with d's parameters.
func (c *Checker) outOfLineMember(d *syntax.TemplateDecl, name *syntax.Name) bool {
	var container symbol
	if name.Global {
		container = c.global
	}
	b := c.newBuilder(d.Params, c.scope)
	for i := range name.Qualifier {
		seg := &name.Qualifier[i]
		if !b.mentions(func(w *walker) { w.args(seg.Args) }) {
			container = c.scopeSegment(container, seg)
			continue
		}
		t := c.typeTemplate(c.require(container, seg, scopeNames))
		if t == nil {
			panic(c.errorf(seg.Pos, "%s is not a class template", seg.Text))
		}
		p := &partial{form: &form{params: d.Params, scope: c.frozen()}, args: seg.Args}
		t.outOfLine = append(t.outOfLine, &outOfLine{p, name.Last.Text, d})
		return true
	}
	return false
}

// loadOutOfLine reads the definitions of the members of cls with the given name that stand outside its template.
func (c *Checker) loadOutOfLine(cls *class, name string) {
	for ; cls != nil; cls = cls.outer {
		if cls.template == nil || !cls.instantiated {
			continue
		}
		for _, def := range cls.template.outOfLine {
			if def.name != name || cls.applied[def] || !c.definesMemberOf(def, cls) {
				continue
			}
			args := c.matchPartial(def.partial, cls.template, cls.args)
			if args == nil {
				continue
			}
			setIn(&cls.applied, def, true)
			c.guard(func() {
				c.scope, c.body, c.this = bindArgs(def.params, args, def.scope), nil, nil
				if d := c.open(def.syntax.Tokens).Decl(); d != nil {
					d.Common().Comments = def.syntax.Comments
					c.declaration(d)
				}
			})
		}
	}
}

// definesMemberOf reports whether def belongs to the primary template or partial specialisation that cls came from.
func (c *Checker) definesMemberOf(def *outOfLine, cls *class) bool {
	patterns := c.patternsOf(def.partial)
	if cls.partial != nil {
		return spellAll(patterns) == spellAll(c.patternsOf(cls.partial))
	}
	for i, p := range patterns {
		if p.kind != paramPattern || p.index != i || p.quals != 0 {
			return false
		}
	}
	return true
}

func (c *Checker) explicitSpecialization(d *syntax.TemplateDecl) {
	if inner, ok := d.Decl.(*syntax.TemplateDecl); ok {
		c.templateDecl(inner)
		return
	}
	simple, ok := d.Decl.(*syntax.SimpleDecl)
	name := declaredName(d.Decl)
	if !ok || name == nil {
		panic(c.errorf(d.Pos, "a specialisation must declare one name"))
	}
	if len(simple.Declarators) == 0 {
		c.specializeClass(simple.Specs.Type.(*syntax.ClassType), simple.Comments)
		return
	}
	one := &declared{Declarator: simple.Declarators[0], specs: &simple.Specs, base: c.specType(&simple.Specs), comments: simple.Comments, specializes: true}
	if one.Func() == nil && name.Last.HasArgs {
		c.specializeVariable(one)
	} else {
		c.declarator(one)
	}
}

func (c *Checker) specializeClass(spec *syntax.ClassType, comments source.Comments) {
	cls := c.earlierClass(spec, false)
	if cls == nil {
		panic(c.errorf(spec.Pos, "%s is not a template", spec.Name))
	}
	if cls.state != declaredOnly {
		panic(c.errorf(spec.Pos, "%s is specialised after it has been instantiated or defined", cls.Class))
	}
	cls.instantiated, cls.definition, cls.Attrs = c.scope.inTemplate(), nil, types.Attrs{}
	if cls.specialized = true; spec.Body.IsValid() {
		cls.Pos, cls.Comments = spec.Name.Last.Pos, comments
		c.enterQualifier(spec.Name)
		c.setDefinition(cls, spec)
	}
}

func (c *Checker) specializeVariable(d *declared) {
	t, ok := c.resolve(d.Name, anyName).(*template)
	if !ok || t.kind != variableTemplate {
		panic(c.errorf(d.position(), "%s is not a variable template", d.Name.Last.Text))
	}
	args, _ := c.completeArgs(t, c.templateArgs(d.Name.Last.Args), d.position())
	t.instances[argsKey(args)] = c.variableInstance(t, d, args)
}

// namedInstance returns the instance of one of the templates among candidates that has the name and type of f.
func (c *Checker) namedInstance(f *function, d *declared, candidates overloads) *function {
	set := &overloadSet{ExprInfo: prvalue(types.Void, f.Pos), name: f.Name, functions: candidates, hasArgs: true}
	set.args = c.templateArgs(d.Name.Last.Args)
	instance := c.pickByType(set, f.Type)
	if instance == nil {
		panic(c.errorf(f.Pos, "no template %s has an instance of type %s", f.Name, f.Type))
	}
	instance.specialized = instance.specialized || d.specializes
	return instance
}

func (c *Checker) explicitInstantiation(d *syntax.Instantiation) {
	if d.Extern {
		return
	}
	defer c.restore(c.env)
	base := c.specType(&d.Decl.Specs)
	if len(d.Decl.Declarators) == 0 {
		c.instantiateMembers(c.requireClass(base, d.Pos), d.Pos)
		return
	}
	one := &declared{Declarator: d.Decl.Declarators[0], specs: &d.Decl.Specs, base: base}
	if one.Name == nil {
		panic(c.errorf(d.Pos, "the instantiation lacks a name"))
	}
	if one.Func() == nil {
		c.nameExpr(one.Name)
		return
	}
	here := c.scope
	target := c.declarationTarget(one)
	f := c.functionShell(one, target)
	c.setSignature(f, one, c.functionSignature(one, f.owner))
	candidates := c.peers(f, target)
	if i := slices.IndexFunc(candidates, func(p *function) bool { return p.template == nil && sameParameters(p, f) }); i >= 0 && f.owner != nil {
		c.export(candidates[i], d.Pos)
		return
	}
	if len(candidates) == 0 {
		candidates, _ = within(c, here, func() symbol { return c.resolve(one.Name, anyName) }).(overloads)
	}
	c.export(c.namedInstance(f, one, candidates), d.Pos)
}

// export makes an explicitly instantiated function a root, or available to other units if it is in a header.
func (c *Checker) export(f *function, pos source.Pos) {
	if c.external[f.Key] = f; c.isRoot(pos) {
		f.Root = true
		c.need(f, pos)
	}
}

func (c *Checker) instantiateMembers(cls *class, pos source.Pos) {
	all := append(slices.Clip(cls.constructors), cls.destructor)
	cls.members.each(func(b binding) {
		switch member := b.symbol.(type) {
		case *function:
			all = append(all, member)
		case *variable:
			c.external[member.Key] = member
		}
	})
	for _, f := range all {
		if f != nil && f.template == nil && f.owner == cls && f.userProvided() {
			c.external[f.Key] = f
			f.neededAt = pos
		}
	}
}

// Instantiate makes a root of the function that the expression in tokens names. It reports whether this unit declares that.
func (c *Checker) Instantiate(tokens syntax.Range) (found bool) {
	c.guard(func() {
		e, ok := c.open(tokens).Expr().(*syntax.NameExpr)
		if !ok || c.catch(func() { c.resolve(e.Name, anyName) }) != nil {
			return
		}
		found = true
		ref, ok := c.operand(e).(*ast.FuncRef)
		if !ok {
			panic(c.errorf(e.Pos, "%s is not a function", e.Name))
		}
		ref.Func.Root = true
	})
	c.drain()
	return found
}
