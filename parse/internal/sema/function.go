package sema

import (
	"slices"
	"strconv"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// A function is a function or, with template set, stands for a function template among overloads.
type function struct {
	*ast.Func
	owner       *class // of any member, static or not
	ref         syntax.RefKind
	special     specialKind
	explicit    bool
	conversion  bool
	deleted     bool
	defaulted   bool // implicit, or "= default" where it is first declared
	generated   bool // the checker writes its body
	trivial     bool
	analyzed    bool
	anySide     bool // its side was not stated, and calls of it are not checked
	refusal     *refusal
	restriction restriction
	// replacement is the user's definition of a built-in function.
	replacement *function

	template    *template
	from        *template // of which it is an instance
	args        []arg     // one for each parameter of from
	noPrototype bool      // declared with "()" in C
	specialized bool      // explicitly, so that the body of from is not its own
	inherits    *function // the constructor of a base that it passes its arguments to
	invokes     *function // the call operator of a lambda that it stands for

	declaredResult types.Type // with its placeholder
	defaults       []lazy
	noexceptIf     lazy
	def            *definition
	home           *scope // where it was declared

	lastLookup int // see distinct

	needed   bool
	chain    *instantiation // at the first need
	neededAt source.Pos
	checking bool
	checked  bool
	failed   bool
}

// A definition is the syntax of a function's body.
type definition struct {
	*syntax.Declarator
	*signature
}

// A signature is a checked parameter list.
type signature struct {
	typ      *types.Function
	scope    *scope // holds the parameters
	params   []*variable
	defaults []lazy
}

func (f *function) userProvided() bool { return !f.defaulted && !f.deleted }

func (f *function) isInstance() bool { return f.from != nil || f.home.inTemplate() }

func (c *Checker) signature(result types.Type, op *syntax.FuncOp) *signature {
	defer c.restore(c.env)
	outer := c.scope
	c.scope = &scope{parent: outer, prototype: true}
	s := &signature{typ: &types.Function{Variadic: op.Variadic, This: qualifiersIn(op.Flags)}, scope: c.scope}
	for _, p := range op.Params {
		spelled := func(w *walker) { w.declared(p.Specs.Type, p.Declarator.Ops) }
		name := (&declared{Declarator: p.Declarator}).name()
		if !p.Declarator.Pack {
			c.declare(name, p.Declarator.Pos, c.parameter(s, p, name, outer))
			continue
		}
		group := &pack{}
		c.expand(spelled, p.Declarator.Pos, func() {
			numbered := name
			if name != "" {
				numbered += strconv.Itoa(len(group.elems))
			}
			group.elems = append(group.elems, c.parameter(s, p, numbered, outer))
		})
		c.declare(name, p.Declarator.Pos, group)
	}
	if len(s.params) == 1 && types.IsVoid(s.params[0].Type) && !c.scope.inTemplate() {
		s.params, s.defaults, s.typ.Params = nil, nil, nil
	}
	if i := slices.IndexFunc(s.typ.Params, types.IsVoid); i >= 0 {
		panic(c.errorf(s.params[i].Pos, "a parameter cannot be void"))
	}
	if op.Result != nil {
		result = c.typeID(op.Result)
	}
	if types.IsArray(result) || types.IsFunction(result) {
		panic(c.errorf(op.Pos, "a function cannot return %s", result))
	}
	s.typ.Result = result
	return s
}

func (c *Checker) parameter(s *signature, p *syntax.Param, name string, outer *scope) *variable {
	d := declared{Declarator: p.Declarator}
	t, _ := c.applyOpsWithCount(c.specType(&p.Specs), p.Declarator.Ops)
	if types.IsArray(t) || types.IsFunction(t) {
		t = decayed(t)
	}
	if placeholderIn(t) != nil {
		panic(c.unsupported(d.position(), "a parameter of type auto in this place"))
	}
	v := &variable{Var: &ast.Var{Entity: types.Entity{Name: name, Pos: d.position()}, Type: t, Defined: true}}
	v.Attrs = c.attributes(p.Specs.Attrs, p.Declarator.Attrs).Attrs
	v.fixedType = c.declaresFixedType(t, &p.Specs, p.Declarator)
	s.params = append(s.params, v)
	s.typ.Params = append(s.typ.Params, types.Unqualified(t))
	s.defaults = append(s.defaults, lazy{p.Default, outer})
	return v
}

// functionShell returns what a declaration says of a function apart from its type. It belongs to the scope target.
func (c *Checker) functionShell(d *declared, target *scope) *function {
	last := &d.Name.Last
	attrs := c.attributes(d.specs.Attrs, d.Attrs)
	f := &function{Func: &ast.Func{}, owner: target.class, home: c.scope, refusal: attrs.refusal, restriction: currentRestriction(target)}
	f.Entity = types.Entity{Name: last.Text, Scope: target.owner().path, Pos: last.Pos, Comments: d.comments, Attrs: attrs.Attrs}
	f.explicit, f.deleted, f.conversion = d.has(syntax.Explicit), d.Deleted, last.Kind == syntax.ConversionName
	f.defaulted, f.generated = d.Defaulted, d.Defaulted
	f.NoReturn, f.Virtual, f.Abstract, f.Constexpr = attrs.noReturn, d.has(syntax.Virtual), d.Pure, d.has(syntax.Constexpr)
	f.Internal = target.owner().internal || d.has(syntax.Static) && f.owner == nil
	f.Inline = d.has(syntax.Inline|syntax.Constexpr|syntax.Friend) || f.owner != nil && !d.Name.IsQualified() || c.scope.inTemplate()
	switch {
	case d.has(syntax.Global):
		f.Kind = ast.Kernel
	case last.Kind == syntax.DestructorName:
		f.Kind = ast.Destructor
	case f.owner != nil && d.specs.Type == nil && last.Kind == syntax.Identifier:
		f.Kind = ast.Constructor
	}
	if f.owner != nil && !d.has(syntax.Static) && !isAllocationName(f.Name) {
		f.Class = f.owner.Class
	}
	if op := d.Func(); op != nil {
		f.ref, f.noPrototype = op.Ref, op.NoPrototype
		f.NoThrow = op.Noexcept && !op.NoexceptIf.IsValid() || f.Kind == ast.Destructor && !op.NoexceptIf.IsValid()
	}
	f.setSide(d)
	return f
}

func isAllocationName(name string) bool {
	return name == "operator new" || name == "operator new[]" || name == "operator delete" || name == "operator delete[]"
}

func (f *function) setSide(d *declared) {
	f.Side = sideIn(d.specs.Flags)
	switch {
	case f.Side == 0 && (d.Defaulted || d.Pos.IsBuiltin() && (d.Body.IsValid() || f.Attrs.Go == "" && f.Attrs.Intrinsic == "")):
		f.Side, f.anySide = ast.Both, true
	case f.Constexpr && f.Side != ast.Device:
		f.Side, f.anySide = ast.Both, true
	case f.Side == 0:
		f.Side = ast.Host
	}
}

// functionSignature checks the type of the function that d declares as a member of owner, which may be nil.
func (c *Checker) functionSignature(d *declared, owner *class) *signature {
	op := d.Func()
	if op == nil {
		s := &signature{typ: types.Plain(d.base).(*types.Function)}
		for _, t := range s.typ.Params {
			s.params = append(s.params, &variable{Var: &ast.Var{Entity: types.Entity{Pos: d.Pos}, Type: t}})
			s.defaults = append(s.defaults, lazy{})
		}
		return s
	}
	defer c.restore(c.env)
	result := d.base
	if d.Name.Last.Kind == syntax.ConversionName {
		result = c.typeID(d.Name.Last.Type)
	} else if d.specs.Type == nil && owner == nil {
		result = types.Int
	}
	result = c.applyOps(result, d.Ops[:len(d.Ops)-1])
	if c.this = nil; owner != nil {
		c.this = types.Qualify(owner.Class, qualifiersIn(op.Flags))
	}
	return c.signature(result, op)
}

// setSignature completes the shell f.
func (c *Checker) setSignature(f *function, d *declared, s *signature) {
	if d.Requires != nil && !within(c, s.scope, func() bool { return c.holds(d.Requires.X) }) {
		if f.from != nil {
			panic(c.errorf(d.Pos, "its requires-clause is not satisfied"))
		}
		f.deleted = true // It stays among the overloads, but no call of it passes.
	}
	f.Type, f.declaredResult, f.defaults = s.typ, s.typ.Result, s.defaults
	f.setParams(s)
	if f.conversion {
		f.Name = conversionName(s.typ.Result)
	}
	if op := d.Func(); op != nil {
		f.noexceptIf = lazy{op.NoexceptIf, s.scope}
	}
	if f.Kind == ast.Kernel && (!types.IsVoid(s.typ.Result) || f.Class != nil) {
		panic(c.errorf(f.Pos, "a __global__ function must return void, and cannot be a non-static member"))
	}
	c.functions[f.Func] = f
}

func (f *function) setParams(s *signature) {
	f.Params = make([]*ast.Var, len(s.params))
	for i, p := range s.params {
		f.Params[i] = p.Var
	}
}

// functionKey returns the key of f, which is declared in target with the given template arguments.
func (c *Checker) functionKey(f *function, target *scope, args string) string {
	key := target.owner().key + f.Name + args + types.Key(&types.Function{Result: types.Void, Params: f.Type.Params, Variadic: f.Type.Variadic, This: f.Type.This})[len("void "):]
	switch {
	case f.Pos.IsBuiltin() && f.Side == ast.Device:
		return "<device>" + key
	case f.Pos.IsBuiltin():
		key = "<built-in>" + key
	case f.owner == nil && args == "" && (c.linkC || f.Name == "main" && target.namespace == c.global) && !target.owner().internal:
		key = f.Name
	}
	if f.Internal && !target.owner().internal {
		key = c.internalKey() + key
	}
	return key + [...]string{"", "&", "&&"}[f.ref]
}

// declarationTarget enters the scope of the qualifier of d, and returns the scope that what d declares belongs to.
func (c *Checker) declarationTarget(d *declared) *scope {
	c.enterQualifier(d.Name)
	target := c.scope.home()
	if d.has(syntax.Friend) && !d.Name.IsQualified() || target.isBlock() {
		return target.enclosingNamespace()
	}
	return target
}

func (c *Checker) functionDecl(d *declared) {
	if d.Name == nil {
		panic(c.errorf(d.Pos, "the function lacks a name"))
	}
	defer c.restore(c.env)
	here := c.scope.home()
	if d.has(syntax.Friend) && !d.Body.IsValid() && (d.Name.IsQualified() || d.Name.Last.HasArgs || c.scope.inTemplate()) {
		return // it only grants access
	}
	target := c.declarationTarget(d)
	frozen := c.freezeLater()
	c.scope = frozen
	f := c.functionShell(d, target)
	s := c.functionSignature(d, f.owner)
	c.setSignature(f, d, s)
	f.Key = c.functionKey(f, target, "")
	if old := c.redeclared(f, d, target); old != nil {
		c.mergeFunction(old, f, d)
		f = old
	} else {
		c.addFunction(f, d, here, target)
	}
	if here.isBlock() {
		c.bind(&here.own, f.Name, d.Pos, binding{symbol: f})
	}
	c.freeze(frozen)
	if d.Body.IsValid() || d.Defaulted && !f.defaulted {
		c.defineFunction(f, d, s)
	}
}

// addFunction files the new function or function template f, whose declaration lies in the scope here.
func (c *Checker) addFunction(f *function, d *declared, here, target *scope) {
	cls := f.owner
	if cls == nil && (f.conversion || f.Kind == ast.Destructor || f.Virtual) {
		panic(c.errorf(f.Pos, "%s must be a member of a class", f.Name))
	}
	if cls != nil && f.template == nil {
		f.special = specialKindOf(f)
		if f.Virtual {
			cls.virtuals = append(cls.virtuals, f)
		}
	}
	if f.generated && f.special == notSpecial {
		panic(c.unsupported(f.Pos, "a defaulted "+f.Name))
	}
	switch {
	case f.Kind == ast.Constructor:
		cls.constructors = append(cls.constructors, f)
	case f.Kind == ast.Destructor:
		cls.destructor = f
	case d.has(syntax.Friend) && d.Body.IsValid() && here.class != nil && (here.class.instantiated || f.Pos.IsBuiltin()):
		c.bind(&here.class.friends, f.Name, f.Pos, binding{symbol: f})
	default:
		if f.conversion {
			cls.conversions = append(cls.conversions, f)
		}
		if d.has(syntax.Friend) && here.class != nil { // the bodies of earlier members find it too
			c.bind(&here.class.friends, f.Name, f.Pos, binding{symbol: f})
		}
		c.declared++
		// A friend in a class that is read late still ranks with its class.
		target.table().add(f.Name, binding{symbol: f, rank: c.order(c.scope), builtin: f.Pos.IsBuiltin()})
	}
}

func (c *Checker) defineFunction(f *function, d *declared, s *signature) {
	if f.def != nil && (!d.specializes || f.checked) {
		panic(c.redefinition(d.position(), f.Name, f, f.Pos))
	}
	f.def, f.generated = &definition{d.Declarator, s}, d.Defaulted
	if c.unit.C {
		f.Type, f.defaults = s.typ, s.defaults
	}
	if f.Pos.IsBuiltin() && d.Pos.IsBuiltin() {
		return
	}
	f.Pos = d.position()
	if c.scope.inTemplate() && !d.specializes {
		return
	}
	if !f.Internal {
		c.external[f.Key] = f
	}
	if f.Root = c.isRoot(f.Pos) && c.body == nil && !c.reachedOnly || f.Key == "main"; f.Root {
		c.need(f, f.Pos)
	}
}
