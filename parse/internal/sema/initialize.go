package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// An initializer is a checked initialiser. Nil stands for none.
type initializer struct {
	pos     source.Pos
	kind    syntax.InitKind
	args    []ast.Expr
	written syntax.Expr // the only argument, for decltype(auto)
}

func (c *Checker) initializer(init *syntax.Init) *initializer {
	if init == nil {
		return nil
	}
	checked := &initializer{pos: init.Pos, kind: init.Kind, args: c.exprs(init.Args)}
	if len(init.Args) == 1 {
		checked.written = init.Args[0]
	}
	return checked
}

func direct(pos source.Pos, args ...ast.Expr) *initializer {
	return &initializer{pos: pos, kind: syntax.ParenInit, args: args}
}

func equal(x ast.Expr) *initializer {
	return &initializer{pos: x.Position(), kind: syntax.EqualInit, args: []ast.Expr{x}}
}

// initialize returns the prvalue that initialises a t or, for a reference, the glvalue that it refers to.
func (c *Checker) initialize(t types.Type, init *initializer, pos source.Pos) ast.Expr {
	switch {
	case init == nil:
		return c.defaultInit(t, pos)
	case init.kind == syntax.EqualInit:
		return c.copyInit(t, init.args[0])
	case init.kind == syntax.BraceInit:
		return c.listInit(t, init.args[0].(*braced), true)
	case len(init.args) == 0:
		return c.valueInit(t, pos)
	}
	return c.directInit(t, init.args, pos)
}

func (c *Checker) defaultInit(t types.Type, pos source.Pos) ast.Expr {
	if types.IsReference(t) {
		panic(c.errorf(pos, "a reference of type %s needs an initialiser", t))
	}
	c.requireComplete(types.Innermost(t), pos)
	if cls := c.classOf(types.Innermost(t)); cls != nil {
		f := c.choose(c.constructors(cls), &callSite{pos: pos}, constructorText(cls))
		if c.analyze(f); !f.trivial || f.deleted || f.owner != cls || !c.reaches(f.restriction) || !c.reaches(cls.destructor.restriction) {
			return c.construct(t, f, nil, pos)
		}
	}
	return &ast.Uninitialized{ExprInfo: prvalue(types.Unqualified(t), pos)}
}

func constructorText(cls *class) string { return "constructor of " + cls.QualifiedName() }

func (c *Checker) valueInit(t types.Type, pos source.Pos) ast.Expr {
	switch x := c.defaultInit(t, pos).(type) {
	case *ast.Construct:
		x.ZeroFirst = c.functions[x.Constructor].defaulted
		return x
	default:
		if types.IsInteger(t) || types.IsEnum(t) {
			return intLit(0, typeOf(x), pos)
		}
		return &ast.Zero{ExprInfo: *x.Info()}
	}
}

// construct returns a t, or an array of them, made by the chosen constructor f.
func (c *Checker) construct(t types.Type, f *function, args []ast.Expr, pos source.Pos) ast.Expr {
	cls := c.classOf(types.Innermost(t))
	c.checkAccess(f.restriction, pos)
	c.checkAccess(cls.destructor.restriction, pos)
	if f.owner != cls {
		f = c.inheritedConstructor(cls, f)
	}
	t = types.Unqualified(t)
	c.useDestructor(t, pos)
	if c.analyze(f); f.trivial && !f.deleted {
		if f.special == defaultConstructor {
			return &ast.Zero{ExprInfo: prvalue(t, pos)}
		}
		return c.trivialCopy(t, c.copyInit(f.Type.Params[0], args[0]))
	}
	c.use(f, pos)
	c.checkSides(f, pos)
	return &ast.Construct{ExprInfo: prvalue(t, pos), Constructor: f.Func, Args: c.arguments(f, args, pos)}
}

func (c *Checker) directInit(t types.Type, args []ast.Expr, pos source.Pos) ast.Expr {
	x := args[0]
	if cls := c.classOf(t); cls != nil {
		if c.requireComplete(t, pos); len(args) == 1 && isPRValue(x) && types.Similar(typeOf(x), t) {
			return x
		}
		site := &callSite{pos: pos, args: args}
		viable := c.viable(c.constructors(cls), site)
		if len(args) == 1 && types.IsClass(typeOf(x)) && (len(viable) == 0 || c.best(viable, 1) == nil) {
			if conv := c.userConversion(x, t, true); conv.via != nil && conv.via.conversion {
				return c.copyInit(t, c.callFunction(conv.via, x, nil, pos))
			}
		}
		if len(viable) > 0 {
			if best := c.best(viable, len(args)); best != nil {
				return c.construct(t, best.function, args, pos)
			}
		}
		return c.construct(t, c.choose(c.constructors(cls), site, constructorText(cls)), args, pos)
	}
	switch {
	case len(args) > 1:
		panic(c.errorf(pos, "%s takes one initialiser, not %d", t, len(args)))
	case types.IsClass(typeOf(x)) && c.related(typeOf(x), types.NonReference(t)) < 0:
		if conv := c.userConversion(x, t, true); conv.via != nil {
			x = c.callFunction(conv.via, x, nil, pos)
		}
	case types.IsBool(t) && types.Plain(typeOf(x)) == types.NullPtr:
		return boolLit(false, pos)
	}
	return c.copyInit(t, x)
}

// copyInit converts x implicitly.
func (c *Checker) copyInit(t types.Type, x ast.Expr) ast.Expr {
	pos := x.Position()
	if list, ok := x.(*braced); ok {
		return c.listInit(t, list, false)
	}
	if set, ok := x.(*overloadSet); ok && !types.IsClass(types.NonReference(t)) {
		f := c.functionFor(set, t)
		if f == nil {
			panic(c.noConversion(x, t))
		}
		x = c.chosenFunction(f, set)
	}
	from := typeOf(x)
	if ref, ok := types.Plain(t).(*types.Reference); ok {
		return c.bindReference(ref, x)
	}
	if types.IsArray(t) {
		return c.arrayFrom(t, x)
	}
	if !types.IsClass(from) && !types.IsClass(t) {
		if c.standardConversion(x, t).rank == noConversion {
			panic(c.noConversion(x, t))
		}
		return c.convertScalar(x, t)
	}
	c.requireComplete(t, pos)
	if steps := c.derivation(from, t); steps == 0 && isPRValue(x) {
		return x
	} else if cls := c.classOf(t); steps >= 0 {
		return c.construct(t, c.choose(withoutExplicit(c.constructors(cls)), &callSite{pos: pos, args: []ast.Expr{x}}, constructorText(cls)), []ast.Expr{x}, pos)
	}
	f := c.userStep(c.userConversion(x, t, false), x, t)
	if f.conversion {
		return c.initialize(t, direct(pos, c.callFunction(f, x, nil, pos)), pos)
	}
	return c.construct(t, f, []ast.Expr{x}, pos)
}

func (c *Checker) userStep(conv conversion, x ast.Expr, t types.Type) *function {
	if conv.rank == noConversion {
		panic(c.noConversion(x, t))
	} else if conv.via == nil {
		panic(c.errorf(x.Position(), "the conversion of %s to %s is ambiguous", describe(x), t))
	}
	return conv.via
}

func (c *Checker) noConversion(x ast.Expr, t types.Type) *failure {
	for _, side := range []types.Type{typeOf(x), types.NonReference(t)} {
		if cls := c.classOf(side); cls != nil && cls.broken {
			return consequence()
		}
	}
	return c.errorf(x.Position(), "%s", c.whyNoConversion(x, t))
}

func (c *Checker) bindReference(ref *types.Reference, x ast.Expr) ast.Expr {
	if c.referenceConversion(x, ref, true).rank == noConversion {
		panic(c.noConversion(x, ref))
	}
	if isBitField(x) && !takesTemporaries(ref) {
		panic(c.errorf(x.Position(), "%s cannot refer to a bit-field", ref))
	}
	if c.related(typeOf(x), ref.Elem) < 0 || isBitField(x) {
		if conv := c.userConversion(x, ref, false); conv.rank != noConversion {
			x = c.callFunction(c.userStep(conv, x, ref), x, nil, x.Position())
		} else {
			x = c.copyInit(types.Unqualified(ref.Elem), x)
		}
	}
	if x = c.glvalue(x); types.IsClass(ref.Elem) {
		c.checkBaseAccess(typeOf(x), ref.Elem, x.Position())
		return c.toBase(x, ref.Elem)
	}
	return x
}

// arrayFrom initialises an array from a string literal, or from a prvalue that the checker made.
func (c *Checker) arrayFrom(t types.Type, x ast.Expr) ast.Expr {
	array := types.Plain(t).(*types.Array)
	if isPRValue(x) && types.IsArray(typeOf(x)) && compatible(types.Unqualified(typeOf(x)), types.Unqualified(t)) {
		return x
	}
	if !c.initializesChars(array, x) {
		panic(c.errorf(x.Position(), "the array %s needs a list in braces, not %s", t, describe(x)))
	}
	length := types.Plain(typeOf(x)).(*types.Array).Len
	if array.Len == types.UnknownLen {
		t = &types.Array{Elem: array.Elem, Len: length}
	} else if array.Len < length && (!c.unit.C || array.Len < length-1) {
		panic(c.errorf(x.Position(), "the string is too long for %s", t))
	}
	if v := c.wideStringFor(array, x); v != nil {
		v.uses--
		return &ast.Aggregate{ExprInfo: prvalue(t, x.Position()), Elems: v.Init.(*ast.Aggregate).Elems}
	}
	return &ast.StringLit{ExprInfo: prvalue(t, x.Position()), Value: withoutMacro(x).(*ast.StringLit).Value}
}

func (c *Checker) initializesChars(array *types.Array, x ast.Expr) bool {
	_, literal := withoutMacro(x).(*ast.StringLit)
	return literal && types.IsInteger(array.Elem) && types.SizeOf(array.Elem) == 1 && !types.IsBool(array.Elem) || c.wideStringFor(array, x) != nil
}

// convertScalar converts x to the scalar type t, which the caller has found it can be.
func (c *Checker) convertScalar(x ast.Expr, t types.Type) ast.Expr {
	t = types.Unqualified(t)
	null := c.isNullConstant(x)
	x = c.rvalue(x)
	from := typeOf(x)
	switch {
	case types.Similar(from, t):
		return x
	case types.IsBool(t):
		if inner, ok := x.(*ast.Cast); ok && inner.Kind == ast.Arithmetic && types.IsBool(typeOf(inner.X)) {
			return inner.X
		}
		return cast(ast.ToBool, x, t)
	case types.IsArithmetic(t) || types.IsEnum(t):
		return cast(ast.Arithmetic, x, t)
	case null:
		return c.afterNull(x, &ast.Zero{ExprInfo: prvalue(t, x.Position())})
	case types.IsMemberPointer(t):
		if types.Plain(from).(*types.MemberPointer).Class != types.Plain(t).(*types.MemberPointer).Class {
			panic(c.unsupported(x.Position(), "converting a pointer to a member between classes"))
		}
		return cast(ast.Requalify, x, t)
	case differInQualifiers(from, t):
		return cast(ast.Requalify, x, t)
	case c.derivation(types.Elem(from), types.Elem(t)) > 0:
		c.checkBaseAccess(types.Elem(from), types.Elem(t), x.Position())
		converted := cast(ast.ToBase, x, t)
		converted.Path = c.uniqueBasePath(types.Elem(from), types.Elem(t), x.Position())
		return converted
	}
	return cast(ast.Reinterpret, x, t)
}

// afterNull returns zero, after the evaluation of a null pointer that comes from a call.
func (c *Checker) afterNull(null, zero ast.Expr) ast.Expr {
	if _, isCall := null.(*ast.Call); isCall {
		return c.afterEffects(null, zero)
	}
	return zero
}

// differInQualifiers reports whether a and b are equal but for qualifiers at any level.
func differInQualifiers(a, b types.Type) bool {
	if types.IsPointer(a) && types.IsPointer(b) {
		return differInQualifiers(types.Elem(a), types.Elem(b))
	}
	return types.Identical(types.Unqualified(a), types.Unqualified(b))
}

// condition converts x to bool, as an if statement does.
func (c *Checker) condition(x ast.Expr) ast.Expr {
	return c.directInit(types.Bool, []ast.Expr{c.value(x)}, x.Position())
}

// integer returns x as a prvalue of an integer or enumeration type.
func (c *Checker) integer(x ast.Expr) ast.Expr {
	isIntegral := func(t types.Type) bool { return types.IsInteger(t) || types.IsEnum(t) }
	if types.IsClass(typeOf(x)) {
		if t := c.scalarTypeOf(x, isIntegral); t != nil {
			return c.copyInit(t, x)
		}
	}
	if !isIntegral(typeOf(x)) {
		panic(c.errorf(x.Position(), "an integer is needed here, not %s", describe(x)))
	}
	return c.rvalue(x)
}

func (c *Checker) listInit(t types.Type, list *braced, isDirect bool) ast.Expr {
	pos := list.Pos
	var only ast.Expr
	if len(list.elems) == 1 && list.designators == nil {
		only = list.elems[0]
	}
	if ref, ok := types.Plain(t).(*types.Reference); ok {
		if only == nil || c.related(typeOf(only), ref.Elem) < 0 {
			only = c.listInit(types.Unqualified(ref.Elem), list, isDirect)
		}
		return c.bindReference(ref, only)
	}
	if array, ok := types.Plain(t).(*types.Array); ok {
		if only != nil && c.initializesChars(array, only) {
			return c.arrayFrom(t, only)
		}
		return c.aggregate(t, list)
	}
	c.requireComplete(t, pos)
	cls := c.classOf(t)
	switch {
	case cls != nil && only != nil && c.derivation(typeOf(only), t) >= 0 && (c.isAggregate(cls) || isPRValue(only) && !c.hasListConstructor(cls)):
		return c.copyInit(t, only)
	case cls != nil:
		return c.classFromList(cls, t, list, isDirect)
	case len(list.elems) == 0:
		return c.valueInit(t, pos)
	case only == nil:
		panic(c.errorf(pos, "%s takes one initialiser, not %d", t, len(list.elems)))
	case isDirect && types.IsEnum(t) && types.IsInteger(typeOf(only)):
		return c.convertScalar(only, t)
	case isDirect:
		return c.directInit(t, list.elems, pos)
	}
	return c.copyInit(t, only)
}

func (c *Checker) classFromList(cls *class, t types.Type, list *braced, isDirect bool) ast.Expr {
	pos := list.Pos
	if elem := c.initializerListElem(t); elem != nil {
		return c.initializerList(t, elem, list)
	}
	if c.isAggregate(cls) {
		return c.aggregate(t, list)
	}
	if list.designators != nil {
		panic(c.errorf(pos, "%s is not an aggregate, so its members cannot be designated", t))
	}
	viable, site := c.listConstructors(cls, list)
	if len(viable) == 0 {
		panic(c.noMatch(c.constructors(cls), site, constructorText(cls)))
	}
	best := c.best(viable, len(site.args))
	switch {
	case best == nil:
		panic(c.ambiguous(viable, site, constructorText(cls)))
	case len(site.args) == 0:
		return c.valueInit(t, pos)
	case best.explicit && !isDirect:
		panic(c.errorf(pos, "the %s is explicit, so braces alone cannot call it", constructorText(cls)))
	}
	x := c.construct(t, best.function, site.args, pos)
	if construct, ok := x.(*ast.Construct); ok {
		construct.Order = ast.LeftToRight
	}
	return x
}

// listConstructors returns the viable constructors for a list: those that take an initializer_list, or else any.
func (c *Checker) listConstructors(cls *class, list *braced) ([]*candidate, *callSite) {
	all := c.constructors(cls)
	site := &callSite{pos: list.Pos, args: list.elems, noCopyByConversion: len(list.elems) == 1 && isBraced(list.elems[0])}
	if len(list.elems) == 0 {
		if viable := c.viable(all, site); len(viable) > 0 {
			return viable, site
		}
	}
	whole := &callSite{pos: list.Pos, args: []ast.Expr{list}}
	if viable := c.viable(slices.DeleteFunc(slices.Clone(all), func(f *function) bool { return !c.takesList(f) }), whole); len(viable) > 0 {
		return viable, whole
	}
	return c.viable(all, site), site
}

func (c *Checker) hasListConstructor(cls *class) bool {
	return slices.ContainsFunc(c.constructors(cls), c.takesList)
}

func (c *Checker) takesList(f *function) bool {
	if f.template == nil {
		return len(f.Type.Params) > 0 && c.initializerListElem(types.NonReference(f.Type.Params[0])) != nil
	}
	params := c.shapeOf(f.template.forms[0]).params
	if len(params) == 0 {
		return false
	}
	p := params[0]
	if p.isReference() {
		p = p.parts[0]
	}
	return p.kind == instancePattern && isInitializerListTemplate(p.parts[0].arg.template) ||
		p.kind == fixedPattern && c.initializerListElem(types.NonReference(p.arg.typ)) != nil
}

func isInitializerListTemplate(t *template) bool { return t != nil && t.Key == "std::initializer_list" }

// initializerListElem returns E if t is std::initializer_list<E>, and else nil.
func (c *Checker) initializerListElem(t types.Type) types.Type {
	if cls := c.classOf(t); cls != nil && isInitializerListTemplate(cls.template) {
		return cls.args[0].typ
	}
	return nil
}

func (c *Checker) initializerListOf(elem types.Type, pos source.Pos) types.Type {
	t, ok := c.standardName("initializer_list", pos).(*template)
	if !ok {
		panic(c.errorf(pos, "a list in braces needs #include <initializer_list> here"))
	}
	return c.applyTypeTemplate(t, []arg{typeArgOf(elem)}, pos)
}

func (c *Checker) initializerList(t, elem types.Type, list *braced) ast.Expr {
	n, pos := int64(len(list.elems)), list.Pos
	if n == 0 {
		return &ast.Zero{ExprInfo: prvalue(types.Unqualified(t), pos)}
	}
	array := &ast.Aggregate{ExprInfo: prvalue(&types.Array{Elem: types.Qualify(elem, types.Const), Len: n}, pos)}
	for _, x := range list.elems {
		array.Elems = append(array.Elems, c.copyInit(elem, x))
	}
	return &ast.Aggregate{ExprInfo: prvalue(types.Unqualified(t), pos), Elems: []ast.Expr{c.rvalue(array), intLit(n, types.ULong, pos)}}
}
