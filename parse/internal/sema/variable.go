package sema

import (
	"slices"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/consteval"
	"decuda/parse/internal/syntax"
)

// A variable is a variable or a parameter.
type variable struct {
	*ast.Var
	body    *body  // the function of an automatic variable
	owner   *class // of a static member
	refusal *refusal
	pending *pendingInit
	order   int
	uses    int // that remain in the checked program
	listed  bool
	failed  bool
	binding bool // a structured binding
	// wideString says that it stands for a literal.
	wideString bool
	// fixedType says that it is local to a template, and has the same type in every instance.
	fixedType bool
	// inlined says that the variable belongs to a template or a library, so that its value reads better than its name.
	inlined bool
}

// A pendingInit is the definition of a global variable, which is checked when the variable is first needed.
type pendingInit struct {
	*declared
	scope *scope
}

func (c *Checker) newVariable(d *declared, target *scope, t types.Type) *variable {
	attrs := c.attributes(d.specs.Attrs, d.Attrs)
	if d.has(syntax.Constexpr) {
		t = types.Qualify(t, types.Const)
	}
	if types.IsVoid(t) {
		panic(c.errorf(d.position(), "the variable %s cannot be void", d.name()))
	}
	v := &variable{Var: &ast.Var{Type: t, Space: spaceIn(d.specs.Flags)}, refusal: attrs.refusal}
	v.Entity = types.Entity{Name: d.name(), Scope: target.owner().path, Pos: d.position(), Comments: d.comments, Attrs: attrs.Attrs}
	v.InInstance = target.class != nil && target.class.instantiated
	if d.has(syntax.ThreadLocal) {
		c.threadLocals = append(c.threadLocals, v)
	}
	c.variables[v.Var] = v
	return v
}

// newGlobal returns the variable at namespace scope, or the static member, that d declares in target.
func (c *Checker) newGlobal(d *declared, target *scope) *variable {
	v := c.newVariable(d, target, c.applyOps(d.base, d.Ops))
	v.Storage, v.owner = ast.Global, target.class
	if cls := types.ClassOf(v.Type); cls != nil && cls.Attrs.Managed {
		v.Space = ast.ManagedSpace
	}
	v.Inline = d.has(syntax.Inline) || c.scope.inTemplate() || v.owner != nil && !d.Name.IsQualified() && d.MemberInit.IsValid()
	v.inlined = c.scope.inTemplate() || v.Pos.IsBuiltin()
	constant := types.QualifiersOf(v.Type) == types.Const && !c.unit.C && !d.has(syntax.Extern) && !v.Inline
	v.Internal = target.owner().internal || v.owner == nil && (d.has(syntax.Static) || constant)
	switch v.Key = target.owner().key + v.Name; {
	case v.Pos.IsBuiltin():
		v.Key = "<built-in>" + v.Key
	case v.Internal && !target.owner().internal:
		v.Key = c.internalKey() + v.Key
	case c.linkC && !v.Internal:
		v.Key = v.Name
	}
	return v
}

func (c *Checker) globalVariable(d *declared) {
	defer c.restore(c.env)
	here := c.scope.home()
	target := c.declarationTarget(d)
	v := c.newGlobal(d, target)
	if old := c.redeclaredVariable(v, d, target); old != nil {
		v = old
	} else {
		c.bind(target.table(), v.Name, v.Pos, binding{symbol: v, restriction: currentRestriction(target)})
	}
	if here.isBlock() {
		c.bind(&here.own, v.Name, v.Pos, binding{symbol: v})
	}
	hasInit := d.Init != nil || d.MemberInit.IsValid()
	switch {
	case here.class != nil && !d.Name.IsQualified() && !hasInit && !d.has(syntax.Inline):
	case d.has(syntax.Extern) && !hasInit && v.Space != ast.DynamicSharedSpace, v.Attrs.Go != "", v.Attrs.Intrinsic != "" && !hasInit:
	case v.Defined && !hasInit && (c.unit.C || v.owner != nil || v.Space == ast.DynamicSharedSpace):
	case v.Defined && !d.specializes && (!c.unit.C || v.pending == nil || v.pending.Init != nil):
		panic(c.redefinition(d.position(), v.Name, v, v.Pos))
	default:
		c.defineGlobal(v, d)
	}
}

func (c *Checker) redeclaredVariable(v *variable, d *declared, target *scope) *variable {
	for _, b := range target.table().get(v.Name) {
		old, ok := b.symbol.(*variable)
		repeatsBuiltin := ok && d.has(syntax.Extern) && types.Similar(old.Type, v.Type)
		switch _, failed := b.symbol.(*failure); {
		case b.tag || failed || b.builtin != v.Pos.IsBuiltin() && v.owner == nil && !repeatsBuiltin:
		case !ok:
			panic(c.errorf(v.Pos, "%s is already declared as something else", v.Name))
		case !compatible(old.Type, v.Type):
			panic(c.errorf(v.Pos, "%s was declared with the type %s", v.Name, old.Type).note(old.Pos, "the earlier declaration"))
		default:
			if !hasUnknownLen(v.Type) && placeholderIn(v.Type) == nil {
				old.Type = v.Type
			}
			if old.Space = max(old.Space, v.Space); !v.Comments.IsZero() {
				old.Comments = v.Comments
			}
			return old
		}
	}
	if d.Name.IsQualified() {
		panic(c.errorf(v.Pos, "%s matches no earlier declaration", d.Name))
	}
	return nil
}

func hasUnknownLen(t types.Type) bool {
	array, ok := types.Plain(t).(*types.Array)
	return ok && array.Len == types.UnknownLen && array.Spelling == nil
}

func compatible(a, b types.Type) bool {
	if types.IsArray(a) && types.IsArray(b) && (hasUnknownLen(a) || hasUnknownLen(b)) {
		return types.Identical(types.Elem(a), types.Elem(b))
	}
	return types.Identical(a, b) || placeholderIn(a) != nil
}

func (c *Checker) defineGlobal(v *variable, d *declared) {
	v.Defined, v.pending, v.order = true, &pendingInit{d, c.frozen()}, c.order(c.scope)
	if v.inlined && !d.specializes {
		return
	}
	if v.Pos = d.position(); !v.Internal {
		c.external[v.Key] = v
	}
	inClass := v.owner != nil && !d.Name.IsQualified()
	v.Root = c.isRoot(v.Pos) && !inClass || c.mayHaveEffects(v, d)
	if v.Root && (inClass || c.unit.C && d.Init == nil) {
		c.laterRoots = append(c.laterRoots, v) // its class is not yet complete, or a later definition may give it a value
	} else if v.Root || v.uses > 0 {
		c.needVariable(v, v.Pos)
	}
}

// mayHaveEffects reports whether the initialisation of a variable can matter even if nothing uses the variable.
func (c *Checker) mayHaveEffects(v *variable, d *declared) bool {
	if d.has(syntax.Constexpr) || v.Space != ast.NoSpace || c.unit.C {
		return false
	}
	if cls := c.classOf(types.Innermost(v.Type)); cls != nil && !cls.Pos.IsBuiltin() && c.isComplete(cls.Class, v.Pos) {
		if !c.isAggregate(cls) || !cls.TrivialDestructor {
			return true
		}
	}
	callsUserCode := false
	(&walker{name: func(name string) {
		switch found := c.find(name, v.Pos, anyName); found.best.symbol.(type) {
		case *function, *namespace, *template, typeName:
			callsUserCode = callsUserCode || !found.best.builtin || name == "atexit" || strings.HasPrefix(name, "cuda")
		}
	}}).init(d.Init)
	return callsUserCode
}

// needVariable checks the definition of the global v, and lists it.
func (c *Checker) needVariable(v *variable, pos source.Pos) {
	v.uses++
	if !v.Defined && v.owner != nil && v.owner.instantiated {
		c.loadOutOfLine(v.owner, v.Name)
	}
	if !v.Defined {
		c.wanted = append(c.wanted, v.Key)
		return
	}
	if !v.listed {
		v.listed = true
		c.initializeGlobalFor(v, pos)
		c.listed = append(c.listed, listing{v.order, v.Var})
	}
}

func (c *Checker) initializeGlobal(v *variable) { c.initializeGlobalFor(v, c.pos) }

func (c *Checker) initializeGlobalFor(v *variable, pos source.Pos) {
	if !v.Defined && v.owner != nil && v.owner.instantiated {
		c.loadOutOfLine(v.owner, v.Name)
	}
	def := v.pending
	if def == nil {
		return
	}
	v.pending = nil
	v.failed = c.guard(func() {
		outer := c.chain
		if c.begin(def.scope, &v.Entity, pos); !v.inlined {
			c.chain = outer
		}
		init := def.Init
		if def.MemberInit.IsValid() {
			init = c.parsedInit(def.MemberInit)
		}
		c.initializeVariable(v, c.initializer(init), def.has(syntax.Constexpr))
	}) != nil
}

// localVariable declares a variable in a block. If init is not nil, it takes the place of the written initialiser.
func (c *Checker) localVariable(d *declared, init *initializer) *variable {
	if c.body == nil {
		panic(c.errorf(d.position(), "a variable cannot be declared here"))
	}
	t, count := c.applyOpsWithCount(d.base, d.Ops)
	v := c.newVariable(d, c.scope, t)
	v.Count, v.Defined, v.Comments = count, true, source.Comments{}
	v.fixedType = c.declaresFixedType(t, d.specs, d.Declarator)
	if d.has(syntax.Static|syntax.ThreadLocal) || v.Space != ast.NoSpace {
		v.Storage, v.Key = ast.StaticLocal, c.entity(c.scope, v.Name, v.Pos).Key
		if count != nil {
			panic(c.notConstant(count, "the length of the array "+v.Name))
		} else if isVariablySized(t) {
			panic(c.errorf(v.Pos, "the size of the array %s is not a constant", v.Name))
		}
	} else {
		if count != nil {
			v.Count = c.fixedLength(count)
		} else if isVariablySized(t) {
			v.Type, v.Count = outermostLength(t, v.Pos)
		}
		v.body = c.body
	}
	for _, b := range c.scope.home().own.get(v.Name) {
		if old, ok := b.symbol.(*variable); ok {
			panic(c.errorf(v.Pos, "%s is declared twice", v.Name).note(old.Pos, "the first declaration"))
		}
	}
	c.declare(v.Name, v.Pos, v)
	v.failed = placeholderIn(t) != nil // until its type is known
	if init == nil {
		init = c.initializer(d.Init)
	}
	c.initializeVariable(v, init, d.has(syntax.Constexpr))
	v.failed = false
	c.emit(&ast.VarDecl{StmtInfo: ast.StmtInfo{Pos: v.Pos}, Var: v.Var})
	return v
}

// hiddenVariable declares a local variable that the source does not name, and returns it.
func (c *Checker) hiddenVariable(name string, t types.Type, init *initializer) *ast.Var {
	v := &variable{Var: &ast.Var{Entity: types.Entity{Name: name, Pos: init.pos}, Type: t, Defined: true}, body: c.body}
	c.initializeVariable(v, init, false)
	c.emit(&ast.VarDecl{StmtInfo: ast.StmtInfo{Pos: v.Pos}, Var: v.Var})
	return v.Var
}

func (c *Checker) initializeVariable(v *variable, init *initializer, constexpr bool) {
	if placeholderIn(v.Type) != nil {
		v.Type = c.deduceVariable(v.Type, init, v.Pos)
	}
	switch {
	case v.Space == ast.SharedSpace || v.Space == ast.DynamicSharedSpace:
		c.sharedVariable(v, init)
		return
	case init == nil && hasUnknownLen(v.Type) && v.Count == nil:
		panic(c.errorf(v.Pos, "the array %s needs a length or an initialiser", v.Name))
	}
	x := c.initialize(v.Type, init, v.Pos)
	if hasUnknownLen(v.Type) && v.Count == nil {
		v.Type = &types.Array{Elem: types.Elem(v.Type), Len: types.Plain(typeOf(x)).(*types.Array).Len}
	} else if v.Count != nil {
		x.Info().Type = v.Type
	}
	c.requireConcrete(v.Type, v.Pos)
	c.useDestructor(v.Type, v.Pos)
	if !isUninitialized(x) {
		extendLifetime(x, v.Var)
		v.Init = x
		c.foldVariable(v, constexpr)
	}
}

func (c *Checker) sharedVariable(v *variable, init *initializer) {
	if init != nil {
		panic(c.errorf(v.Pos, "the __shared__ variable %s cannot have an initialiser", v.Name))
	}
	if v.Space == ast.DynamicSharedSpace && types.IsArray(v.Type) {
		c.requireComplete(types.Elem(v.Type), v.Pos)
	} else {
		c.requireComplete(v.Type, v.Pos)
	}
}

func (c *Checker) requireConcrete(t types.Type, pos source.Pos) {
	if cls := c.classOf(types.Innermost(t)); cls != nil && cls.pureVirtual() != nil {
		f := cls.pureVirtual()
		panic(c.errorf(pos, "%s is abstract, so there can be no object of it", cls.Class).note(f.Pos, "%s is pure virtual", f.Name))
	}
}

// extendLifetime ties to v the temporaries that its initialiser x binds references to.
func extendLifetime(x ast.Expr, v *ast.Var) {
	switch x := x.(type) {
	case *ast.Temporary:
		x.Extender = v
		extendLifetime(x.X, v)
	case *ast.Member:
		if !types.IsReference(x.Field.Type) {
			extendLifetime(x.X, v)
		}
	case *ast.Cast:
		if x.Category != ast.PRValue {
			extendLifetime(x.X, v)
		} else if t, ok := x.X.(*ast.Temporary); ok && x.Kind == ast.ArrayDecay {
			extendLifetime(t, v) // the elements of an initializer_list, or a compound literal
		}
	case *ast.AddrOf:
		if t, ok := x.X.(*ast.Temporary); ok {
			extendLifetime(t, v)
		}
	case *ast.Conditional:
		extendLifetime(x.Then, v)
		extendLifetime(x.Else, v)
	case *ast.Aggregate:
		for _, elem := range x.Elems {
			extendLifetime(elem, v)
		}
	}
}

// foldVariable finds out whether v is a constant. An initialiser that a reader would not follow gives way to its value.
func (c *Checker) foldVariable(v *variable, constexpr bool) {
	if !types.IsArithmetic(v.Type) && !types.IsEnum(v.Type) {
		v.Constexpr = constexpr
		return
	}
	spellable := isSpellable(v.Init)
	if types.QualifiersOf(v.Type) != types.Const || types.IsFloat(v.Type) && !constexpr && !spellable {
		return
	}
	value, failure := c.eval.Eval(v.Init)
	if failure != nil {
		if constexpr && failure.Limit {
			panic(c.notConstant(v.Init, "the initialiser of "+v.Name))
		}
		return // it gets the same value at run time
	}
	if v.Constexpr = true; (!spellable || v.inlined) && value.Kind != consteval.Wide {
		v.Init = literalOf(value, typeOf(v.Init), v.Init.Position())
	}
}

func literalOf(value consteval.Value, t types.Type, pos source.Pos) ast.Expr {
	if value.Kind == consteval.Float {
		return &ast.FloatLit{ExprInfo: prvalue(t, pos), Value: value.Float}
	}
	return intLit(value.Int, t, pos)
}

// deduceVariable returns the type that the placeholder in t gets from init.
func (c *Checker) deduceVariable(t types.Type, init *initializer, pos source.Pos) types.Type {
	p := placeholderIn(t)
	if p.template != nil {
		return types.Qualify(c.deduceClass(p.template, init, pos), types.QualifiersOf(t))
	}
	if init == nil || len(init.args) != 1 {
		panic(c.errorf(pos, "a variable of type auto needs one initialiser"))
	}
	x := init.args[0]
	if list, ok := x.(*braced); ok && len(list.elems) > 0 {
		if x = list.elems[0]; init.kind != syntax.BraceInit {
			x = standIn(c.initializerListOf(decayed(typeOf(c.value(x))), pos), pos)
		}
	}
	return c.deducePlaceholder(t, c.value(x), init.written)
}

// deducePlaceholder returns the type that t, which holds auto, gets from x. That was written e, which may be nil.
func (c *Checker) deducePlaceholder(t types.Type, x ast.Expr, e syntax.Expr) types.Type {
	if placeholderIn(t).decltype {
		return c.decltype(e, x)
	}
	if _, plain := types.Plain(t).(*placeholder); plain {
		return types.Qualify(decayed(typeOf(x)), types.QualifiersOf(t))
	}
	d := c.newDeduction([]*syntax.TemplateParam{{}})
	if !d.fromArgument(patternOfPlaceholder(t), x) {
		panic(c.errorf(x.Position(), "%s cannot be deduced from %s", t, typeOf(x)))
	}
	return replacePlaceholder(t, d.args[0].typ)
}

func replacePlaceholder(t, by types.Type) types.Type {
	plain, quals := types.Split(t)
	switch u := plain.(type) {
	case *types.Pointer:
		by = pointerTo(replacePlaceholder(u.Elem, by))
	case *types.Reference:
		by = referenceTo(replacePlaceholder(u.Elem, by), u.RValue)
	}
	return types.Qualify(by, quals)
}

// standardName returns what std::name means, or nil.
func (c *Checker) standardName(name string, pos source.Pos) symbol {
	if std, ok := c.lookupIn(c.global, "std", source.Pos{}, scopeNames).(*namespace); ok {
		return c.lookupIn(std, name, pos, anyName)
	}
	return nil
}

// refuseThreadLocals reports the thread_local variables of a program that starts threads. In any other they are static.
func (c *Checker) refuseThreadLocals(all []*Checker) {
	if !slices.ContainsFunc(all, func(other *Checker) bool { return other.startsThreads }) {
		return
	}
	for _, v := range c.threadLocals {
		if v.Storage == ast.StaticLocal || v.listed {
			c.report(c.unsupported(v.Pos, "thread_local in a program that starts threads"))
		}
	}
}
