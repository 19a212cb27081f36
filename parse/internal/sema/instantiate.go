package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// applyTypeTemplate returns the type that a class or alias template gives for written arguments. A class is only named.
func (c *Checker) applyTypeTemplate(t *template, written []arg, pos source.Pos) types.Type {
	if t.refusal != nil {
		c.refuse(t.refusal, pos)
	}
	args, given := c.completeArgs(t, written, pos)
	key := argsKey(args)
	if known, ok := t.instances[key].(typeName); ok {
		return known.typ
	}
	c.countInstantiation(key, pos)
	e := t.Entity
	e.Key, e.TemplateArgs = t.Key+key, publicArgs(t, args, given)
	var result types.Type
	if t.kind == aliasTemplate {
		defer c.restore(c.env)
		f := t.forms[0]
		c.begin(bindArgs(f.params, grouped(f.params, args), f.scope), &e, pos)
		result = c.typeID(f.alias.Type)
	} else {
		cls := c.newClass(t.target, e, false)
		cls.template, cls.args, cls.instantiated = t, args, true
		result = cls.Class
	}
	t.instances[key] = typeName{typ: result}
	return result
}

// chooseForm returns the definition of t that serves args, with the scope that binds its parameters.
func (c *Checker) chooseForm(t *template, args []arg, pos source.Pos) (*form, *partial, *scope) {
	type match struct {
		*partial
		bound []arg
	}
	var matches []match
	for _, p := range t.partials {
		if bound := c.matchPartial(p, t, args); bound != nil {
			matches = append(matches, match{p, bound})
		}
	}
	// Traits of functions repeat themselves for noexcept and the like. Any other use of those cannot be decided.
	isRefined := func(m match) bool { return slices.ContainsFunc(m.patterns, (*pattern).holdsRefined) }
	if slices.ContainsFunc(matches, isRefined) {
		if matches = slices.DeleteFunc(matches, isRefined); len(matches) == 0 {
			panic(c.unsupported(pos, "a specialisation for noexcept or ref-qualified function types alone"))
		}
	}
	if len(matches) == 0 {
		if t.def == nil {
			return nil, nil, nil
		}
		return t.def, nil, bindArgs(t.def.params, grouped(t.def.params, args), t.def.scope)
	}
	best, ok := bestOf(matches, func(a, b match) bool {
		return c.covers(t, b.partial, a.partial) && (!c.covers(t, a.partial, b.partial) || c.moreConstrained(a.form, b.form))
	})
	if !ok {
		f := c.errorf(pos, "several partial specialisations of %s fit equally well", t.Name)
		for _, m := range matches {
			f.note(m.decl.Pos, "a candidate")
		}
		panic(f)
	}
	return best.form, best.partial, bindArgs(best.params, best.bound, best.scope)
}

// bestOf returns the element that is better than all others, if there is one.
func bestOf[T any](list []T, better func(a, b T) bool) (best T, ok bool) {
	winner := 0
	for i := 1; i < len(list); i++ {
		if better(list[i], list[winner]) {
			winner = i
		}
	}
	for i := range list {
		if i != winner && !better(list[winner], list[i]) {
			return best, false
		}
	}
	return list[winner], true
}

// matchPartial returns the arguments with which p gives args to t, or nil.
func (c *Checker) matchPartial(p *partial, t *template, args []arg) (bound []arg) {
	d := c.newDeduction(p.params)
	if !d.list(c.patternsOf(p), args, true) {
		return nil
	}
	failed := c.attempt(func() {
		bound = c.finishDeduction(d, []*form{p.form}, c.pos)
		c.scope, c.body, c.this = bindArgs(p.params, bound, p.scope), nil, nil
		if again, _ := c.completeArgs(t, c.templateArgs(p.args), c.pos); !slices.EqualFunc(again, args, sameArg) {
			bound = nil
		}
	})
	if failed != nil {
		return nil
	}
	return bound
}

// covers reports whether general fits all the arguments that special does.
func (c *Checker) covers(t *template, general, special *partial) bool {
	return c.newDeduction(general.params).list(c.withDefaults(t, general), c.inventAll(c.withDefaults(t, special), special.params), true)
}

// withDefaults returns the patterns of p, and those for the default arguments of t that it leaves out.
func (c *Checker) withDefaults(t *template, p *partial) []*pattern {
	patterns := slices.Clip(c.patternsOf(p))
	for i := len(patterns); i > 0 && i < len(t.params()) && t.params()[i].Default != nil && !patterns[i-1].expansion; i++ {
		omitted := c.newBuilder(t.params(), t.forms[0].scope).arg(*t.params()[i].Default)
		if omitted.kind != fixedPattern {
			omitted = &pattern{kind: opaquePattern}
		}
		patterns = append(patterns, omitted)
	}
	return patterns
}

func (c *Checker) chooseDefinition(cls *class, pos source.Pos) {
	t := cls.template
	if t.def == nil && t.target.class != nil {
		c.loadOutOfLine(t.target.class, t.Name)
	}
	f, p, bound := c.chooseForm(t, cls.args, pos)
	if f == nil {
		return
	}
	if spec := f.decl.Specs.Type.(*syntax.ClassType); spec.Body.IsValid() {
		cls.definition, cls.partial, cls.scope, cls.packing = spec, p, bound, f.packing
		cls.Union, cls.Pos, cls.Comments, cls.tagAttrs = spec.Key == syntax.Union, spec.Name.Last.Pos, f.decl.Comments, f.decl.Specs.Attrs
		if p != nil {
			cls.Attrs = types.Attrs{}
		}
	}
}

func (c *Checker) applyVariableTemplate(t *template, written []arg, pos source.Pos) *variable {
	args, _ := c.completeArgs(t, written, pos)
	key := argsKey(args)
	if v, ok := t.instances[key].(*variable); ok {
		return v
	}
	c.countInstantiation(key, pos)
	defer c.restore(c.env)
	f, _, bound := c.chooseForm(t, args, pos)
	c.begin(bound, &t.Entity, pos)
	v := c.variableInstance(t, c.declaredIn(f), args)
	t.instances[key] = v
	return v
}

func (c *Checker) variableInstance(t *template, d *declared, args []arg) *variable {
	v := c.newGlobal(d, t.target)
	v.Key, v.TemplateArgs, v.Inline, v.inlined = v.Key+argsKey(args), publicArgs(t, args, len(args)), true, true
	d.specializes = false
	c.defineGlobal(v, d)
	return v
}

// instantiateFunction substitutes args into the declaration of t. Those after the given ones are defaults. It panics if that fails.
func (c *Checker) instantiateFunction(t *template, args []arg, given int, pos source.Pos) *function {
	key := argsKey(args)
	if f, ok := t.instances[key].(*function); ok {
		return f
	}
	c.countInstantiation(key, pos)
	defer c.restore(c.env)
	first := t.forms[0]
	f := new(function)
	*f = *t.shell
	f.Func = new(ast.Func)
	*f.Func = *t.shell.Func
	f.TemplateArgs = publicArgs(t, args, len(flatten(args[:given])))
	c.begin(bindArgs(first.params, args, first.scope), &f.Entity, pos)
	f.template, f.from, f.args, f.home, f.Inline = nil, t, args, c.scope, true
	d := c.declaredIn(first)
	c.setSignature(f, d, c.functionSignature(d, f.owner))
	f.Key = c.functionKey(f, t.target, key) + " " + types.Key(f.Type.Result)
	// Templates can differ in nothing but how they spell the types that have now become equal.
	if other := c.instanceKeys[f.Key]; other != nil && other != t {
		f.Key += spellAll(c.shapeOf(first).params)
	}
	c.instanceKeys[f.Key] = t
	t.instances[key] = f
	return f
}

// A guide is a deduction guide, or a constructor that serves as one.
type guide struct {
	*form
	op     *syntax.FuncOp
	shapes []*pattern
}

func (c *Checker) deductionGuide(d *syntax.DeductionGuide, params []*syntax.TemplateParam) {
	t, ok := c.lookup(d.Name, d.Pos, scopeNames).(*template)
	if !ok || d.Func.Result == nil {
		panic(c.errorf(d.Pos, "%s is not a class template", d.Name))
	}
	t.guides = append(t.guides, &guide{form: &form{params: params, scope: c.frozen()}, op: d.Func})
}

// constructorGuides reads the constructors of the class template t, without binding its parameters.
func (c *Checker) constructorGuides(t *template) (guides []*guide) {
	if t.def == nil {
		return nil
	}
	defer c.restore(c.env)
	var invented []arg
	for _, p := range t.def.params {
		a := c.invent(p)
		if p.Pack {
			a = arg{kind: packArg, pack: []arg{a}}
		}
		invented = append(invented, a)
	}
	c.scope = bindArgs(t.def.params, invented, t.def.scope)
	c.scope.own.add(t.Name, binding{symbol: typeName{typ: invented[0].typ, injected: true}})
	c.scope = &scope{parent: c.scope}
	p := c.open(t.def.decl.Specs.Type.(*syntax.ClassType).Body)
	for d := p.Member(t.Name); d != nil; d = p.Member(t.Name) {
		params := t.def.params
		if inner, ok := d.(*syntax.TemplateDecl); ok {
			d, params = inner.Decl, slices.Concat(params, inner.Params)
		}
		simple, ok := d.(*syntax.SimpleDecl)
		if _, isAlias := d.(*syntax.Alias); isAlias || ok && simple.Specs.Flags.Has(syntax.Typedef) {
			for _, name := range declaredNames(d) {
				c.declare(name, t.Pos, typeName{typ: types.Int})
			}
		} else if name := declaredName(d); ok && simple.Specs.Type == nil && name != nil && name.Last.Text == t.Name {
			guides = append(guides, &guide{form: &form{params: params, scope: t.def.scope}, op: simple.Declarators[0].Func()})
		}
	}
	return guides
}

// deduceClass returns the instance of t that init can initialise. Written guides win ties with constructors.
func (c *Checker) deduceClass(t *template, init *initializer, pos source.Pos) types.Type {
	var args []ast.Expr
	var asList []ast.Expr
	if init != nil {
		args = init.args
	}
	if len(args) == 1 {
		if list, ok := args[0].(*braced); ok {
			asList, args = args, list.elems
		}
	}
	if len(args) == 1 && c.classOf(typeOf(args[0])) != nil && c.classOf(typeOf(args[0])).template == t {
		return types.Plain(typeOf(args[0]))
	}
	guides := slices.Concat(t.guides, c.constructorGuides(t))
	if asList != nil {
		listGuides := slices.DeleteFunc(slices.Clone(guides), func(g *guide) bool { return !c.isListGuide(g) })
		if result := c.applyBestGuide(t, listGuides, asList, init, pos); result != nil {
			return result
		}
	}
	if result := c.applyBestGuide(t, guides, args, init, pos); result != nil {
		return result
	}
	if !slices.ContainsFunc(t.params(), func(p *syntax.TemplateParam) bool { return p.Default == nil && !p.Pack }) {
		return c.applyTypeTemplate(t, nil, pos)
	}
	panic(c.errorf(pos, "the arguments of %s cannot be deduced from (%s)", t.Name, describeAll(args)))
}

// applyBestGuide returns the type that the best of the guides gives, or nil. Of equal ones the first wins.
func (c *Checker) applyBestGuide(t *template, guides []*guide, args []ast.Expr, init *initializer, pos source.Pos) (result types.Type) {
	var best *guide
	for _, g := range guides {
		if best == nil || c.betterGuide(g, best, args) {
			if c.attempt(func() { result = c.applyGuide(t, g, args, init, pos) }) == nil {
				best = g
			}
		}
	}
	return result
}

func (c *Checker) betterGuide(a, b *guide, args []ast.Expr) bool {
	as, bs := c.guideParams(a), c.guideParams(b)
	wins := false
	for i, x := range args {
		mine, theirs := c.guideConversion(as, i, x), c.guideConversion(bs, i, x)
		if mine.rank > theirs.rank {
			return false
		}
		wins = wins || mine.rank < theirs.rank
	}
	return wins || c.coversParams(b.params, bs, a.params, as) && !c.coversParams(a.params, as, b.params, bs)
}

// guideConversion converts argument i of a guide. A parameter that is deduced fits exactly.
func (c *Checker) guideConversion(params []*pattern, i int, x ast.Expr) conversion {
	if i < len(params) && params[i].kind == fixedPattern {
		return c.conversionTo(x, params[i].arg.typ, true)
	}
	return conversion{}
}

func (c *Checker) guideParams(g *guide) []*pattern {
	if g.shapes == nil {
		g.shapes = c.newBuilder(g.params, g.scope).parameters(g.op)
	}
	return g.shapes
}

// isListGuide reports whether the first parameter of g is a std::initializer_list.
func (c *Checker) isListGuide(g *guide) bool {
	params := c.guideParams(g)
	if len(params) == 0 {
		return false
	}
	p := params[0]
	if p.isReference() {
		p = p.parts[0]
	}
	return p.kind == instancePattern && isInitializerListTemplate(p.parts[0].arg.template)
}

func (c *Checker) applyGuide(t *template, g *guide, args []ast.Expr, init *initializer, pos source.Pos) types.Type {
	d := c.newDeduction(g.params)
	if !fitsCount(g.op, len(args)) || !d.fromArguments(c.guideParams(g), args) {
		panic(c.errorf(pos, "the guide does not fit"))
	}
	forms := []*form{g.form}
	if g.op.Result == nil {
		d.params, d.args, forms = t.params(), d.args[:len(t.params())], t.forms
	}
	bound := c.finishDeduction(d, forms, pos)
	c.unevaluated = true
	if g.op.Result == nil {
		result := c.applyTypeTemplate(t, flatten(bound), pos)
		c.initialize(result, init, pos)
		return result
	}
	c.scope = bindArgs(g.params, bound, g.scope)
	s := c.signature(types.Void, g.op)
	if len(args) > len(s.params) && !s.typ.Variadic {
		panic(c.errorf(pos, "the guide does not fit"))
	}
	for i, x := range args[:min(len(args), len(s.params))] {
		c.copyInit(s.typ.Params[i], x)
	}
	return s.typ.Result
}

// fitsCount reports whether a parameter list can take n arguments.
func fitsCount(op *syntax.FuncOp, n int) bool {
	required, open := 0, op.Variadic
	for _, p := range op.Params {
		if open = open || p.Declarator.Pack; !p.Declarator.Pack && !p.Default.IsValid() {
			required++
		}
	}
	return n >= required && (open || n <= len(op.Params))
}
