package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

// operand checks an expression that needs a type of its own.
func (c *Checker) operand(e syntax.Expr) ast.Expr { return c.value(c.expr(e)) }

// value resolves a name of one function, and rejects any other operand without a type.
func (c *Checker) value(x ast.Expr) ast.Expr {
	switch x := x.(type) {
	case *braced:
		panic(c.errorf(x.Pos, "a list in braces cannot be used here"))
	case *overloadSet:
		f := c.onlyFunction(x)
		if f == nil {
			panic(c.errorf(x.Pos, "%s names no single function here", x.name))
		}
		return c.chosenFunction(f, x)
	}
	return x
}

// exprs checks a list of arguments, and expands its packs.
func (c *Checker) exprs(list []syntax.Expr) (xs []ast.Expr) {
	for _, e := range list {
		if expansion, ok := e.(*syntax.Expansion); ok {
			c.expand(exprPiece(expansion.X), expansion.Pos, func() { xs = append(xs, c.expr(expansion.X)) })
		} else {
			xs = append(xs, c.expr(e))
		}
	}
	return xs
}

// expr checks an expression. The result may be an *overloadSet or a *braced.
func (c *Checker) expr(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case nil, *syntax.BadExpr:
		panic(consequence())
	case *syntax.NameExpr:
		return c.nameExpr(e.Name)
	case *syntax.Paren:
		x := c.expr(e.X)
		if set, ok := x.(*overloadSet); ok && set.associated {
			if set.associated = false; len(set.functions) == 0 {
				panic(c.undeclared(nil, set.name, set.Pos))
			}
		}
		return x
	case *syntax.MacroUse:
		return c.macroUse(e)
	case *syntax.This:
		return c.thisPointer(e.Pos)
	case *syntax.Unary:
		return c.unaryExpr(e)
	case *syntax.Binary:
		x, y := c.expr(e.X), c.expr(e.Y)
		c.operation = e
		return c.binary(e.Op, x, y, e.Pos)
	case *syntax.Conditional:
		return c.conditional(e)
	case *syntax.Call:
		return c.callExpr(e)
	case *syntax.Index:
		return c.index(c.operand(e.X), c.expr(e.Index), e.Pos)
	case *syntax.Member:
		return c.memberExpr(e)
	case *syntax.Cast:
		return c.castExpr(e.Kind, c.typeID(e.Type), c.expr(e.X), e.Pos)
	case *syntax.Construct:
		return c.constructExpr(c.typeID(e.Type), c.initializer(e.Init), e.Pos)
	case *syntax.CompoundLit:
		return c.compoundLiteral(e)
	case *syntax.InitList:
		return c.bracedList(e)
	}
	return c.rareExpr(e)
}

func (c *Checker) rareExpr(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *syntax.Query:
		return c.query(e)
	case *syntax.SizeofPack:
		group := c.packNamed(e.Name, e.Pos)
		if group == nil {
			panic(c.errorf(e.Pos, "%s is not a pack", e.Name))
		}
		return intLit(int64(len(group.elems)), types.ULong, e.Pos)
	case *syntax.Builtin:
		return c.typeBuiltin(e)
	case *syntax.New:
		return c.newExpr(e)
	case *syntax.Delete:
		return c.deleteExpr(e)
	case *syntax.Throw:
		return c.throwExpr(e)
	case *syntax.Lambda:
		return c.lambdaExpr(e)
	case *syntax.Constraint:
		return boolLit(c.holds(e.X), e.Pos)
	case *syntax.Requires:
		return boolLit(c.meets(e), e.Pos)
	case *syntax.StmtExpr:
		return c.stmtExpr(e)
	case *syntax.Fold:
		return c.fold(e)
	case *syntax.UserLit:
		return c.userLiteral(e)
	}
	return c.literal(e)
}

func (c *Checker) literal(e syntax.Expr) ast.Expr {
	switch e := e.(type) {
	case *syntax.IntLit:
		return &ast.IntLit{ExprInfo: prvalue(basicTypes[e.Type], e.Pos), Value: int64(e.Value), Spelling: e.Text}
	case *syntax.FloatLit:
		return &ast.FloatLit{ExprInfo: prvalue(basicTypes[e.Type], e.Pos), Value: e.Value, Spelling: e.Text}
	case *syntax.CharLit:
		return &ast.IntLit{ExprInfo: prvalue(basicTypes[e.Type], e.Pos), Value: e.Value, Spelling: e.Text}
	case *syntax.BoolLit:
		return boolLit(e.Value, e.Pos)
	case *syntax.Nullptr:
		return &ast.Zero{ExprInfo: prvalue(types.NullPtr, e.Pos)}
	case *syntax.StringLit:
		if e.Elem != syntax.Char {
			return c.wideString(e)
		}
		return c.stringLit(e.Value, e.Pos)
	}
	panic(c.errorf(e.Position(), "this cannot stand here"))
}

func (c *Checker) stringLit(s string, pos source.Pos) ast.Expr {
	var elem types.Type = types.Char
	if !c.unit.C {
		elem = types.Qualify(elem, types.Const)
	}
	return &ast.StringLit{ExprInfo: lvalue(&types.Array{Elem: elem, Len: int64(len(s)) + 1}, pos), Value: s}
}

func (c *Checker) userLiteral(e *syntax.UserLit) ast.Expr {
	name := `operator""` + e.Suffix
	functions, ok := c.lookup(name, e.Pos, anyName).(overloads)
	if !ok {
		panic(c.errorf(e.Pos, "there is no literal with the suffix %s", e.Suffix))
	}
	args := []ast.Expr{c.literal(e.X)}
	if array, ok := types.Plain(typeOf(args[0])).(*types.Array); ok {
		args = append(args, intLit(array.Len-1, types.ULong, e.Pos))
	}
	return c.call(&overloadSet{ExprInfo: prvalue(types.Void, e.Pos), name: name, functions: functions}, args, e.Pos)
}

func (c *Checker) nameExpr(n *syntax.Name) ast.Expr {
	container := c.qualifier(n)
	if container == nil && c.lookupSegment(nil, &n.Last, anyName) == nil {
		if x := c.builtinName(n); x != nil {
			return x
		}
	}
	return c.symbolExpr(c.require(container, &n.Last, anyName), n)
}

// symbolExpr returns a use of the name n, which means s.
func (c *Checker) symbolExpr(s symbol, n *syntax.Name) ast.Expr {
	pos := n.Last.Pos
	switch s := s.(type) {
	case *variable:
		return c.variableExpr(s, pos)
	case *enumerator:
		return c.enumeratorRef(s, prvalue(nil, pos))
	case arg:
		return c.argExpr(s, pos)
	case overloads:
		return c.newOverloadSet(s, n)
	case *unionMember:
		return c.selectField(c.variableExpr(s.of, pos), s.field, pos)
	case *field:
		if c.unevaluated && (c.this == nil || c.derivation(c.this, s.owner.Class) < 0) {
			return c.selectField(standIn(referenceTo(s.owner.Class, false), pos), s, pos)
		}
		if c.this == nil {
			panic(c.errorf(pos, "the member %s is used without an object", n))
		}
		return c.selectField(deref(c.thisPointer(pos)), s, pos)
	case *template:
		if s.kind == variableTemplate && n.Last.HasArgs {
			return c.variableExpr(c.applyVariableTemplate(s, c.templateArgs(n.Last.Args), pos), pos)
		}
	}
	panic(c.errorf(pos, "%s is not a value", n))
}

func (c *Checker) newOverloadSet(functions overloads, n *syntax.Name) *overloadSet {
	return &overloadSet{
		ExprInfo: prvalue(types.Void, n.Last.Pos), name: n.Last.Text, functions: functions,
		hasArgs: n.Last.HasArgs, args: c.templateArgs(n.Last.Args), qualified: n.IsQualified(),
	}
}

func (c *Checker) variableExpr(v *variable, pos source.Pos) ast.Expr {
	if v.refusal != nil {
		c.refuse(v.refusal, pos)
	}
	switch {
	case v.Storage != ast.Global:
	case !c.unevaluated:
		c.needVariable(v, pos)
	case placeholderIn(v.Type) != nil || hasUnknownLen(v.Type) || v.inlined && types.IsScalar(v.Type):
		c.initializeGlobalFor(v, pos)
	}
	if v.failed || placeholderIn(v.Type) != nil {
		panic(consequence())
	}
	if v.body != nil && v.body != c.body && !c.unevaluated {
		return c.outerVariable(v, pos)
	}
	return varRef(v.Var, pos)
}

// thisPointer returns "this", which a lambda takes from its captures.
func (c *Checker) thisPointer(pos source.Pos) ast.Expr {
	if c.this == nil {
		panic(c.errorf(pos, "there is no this here"))
	}
	if c.body != nil && c.body.lambda != nil && !c.ownThis && !c.unevaluated {
		return c.capturedThis(pos)
	}
	return &ast.This{ExprInfo: prvalue(pointerTo(c.this), pos), InMemberInit: c.ownThis}
}

func (c *Checker) selectField(object ast.Expr, f *field, pos source.Pos) ast.Expr {
	x := c.toBase(c.glvalue(object), f.owner.Class)
	for _, step := range f.path {
		x = c.fieldOf(x, step, f.mutable)
		x.Info().Pos = pos
	}
	return x
}

func (c *Checker) memberExpr(e *syntax.Member) ast.Expr {
	object := c.operand(e.X)
	if e.Arrow {
		object = c.arrow(object, e.Pos)
	}
	if e.Name.Last.Kind == syntax.DestructorName {
		return c.destructorName(object, e)
	}
	if !types.IsClass(typeOf(object)) {
		f := c.errorf(e.Pos, "%s has no member named %s", typeOf(object), e.Name.Last.Text)
		if types.IsPointer(typeOf(object)) {
			f.hint("use -> on a pointer")
		}
		panic(f)
	}
	cls := c.requireClass(typeOf(object), e.Pos)
	var container symbol = typeName{typ: cls.Class}
	if e.Name.IsQualified() {
		container = within(c, &scope{parent: c.scope, class: cls}, func() symbol { return c.qualifier(e.Name) })
	}
	switch found := c.require(container, &e.Name.Last, anyName).(type) {
	case *field:
		return c.selectField(object, found, e.Pos)
	case overloads:
		set := c.newOverloadSet(found, e.Name)
		if set.object = object; e.Name.IsQualified() && c.derivation(typeOf(object), container.(typeName).typ) > 0 {
			set.object = c.toBase(c.glvalue(object), container.(typeName).typ)
		}
		return set
	default:
		return c.afterEffects(object, c.symbolExpr(found, e.Name))
	}
}

// afterEffects returns x, after an evaluation of object if that can have an effect.
func (c *Checker) afterEffects(object, x ast.Expr) ast.Expr {
	if c.unevaluated || isPlainObject(object) {
		return x
	}
	return &ast.Binary{ExprInfo: *x.Info(), Op: ast.Comma, X: object, Y: x}
}

func isPlainObject(x ast.Expr) bool {
	switch x := x.(type) {
	case *ast.VarRef, *ast.This, *ast.Zero:
		return true
	case *ast.Member:
		return isPlainObject(x.X)
	case *ast.Deref:
		return isPlainObject(x.X)
	case *ast.Cast:
		return isPlainObject(x.X)
	case *ast.Aggregate:
		return !slices.ContainsFunc(x.Elems, func(elem ast.Expr) bool { return !isPlainObject(elem) })
	}
	return false
}

// arrow returns the object that "x->" selects from.
func (c *Checker) arrow(x ast.Expr, pos source.Pos) ast.Expr {
	for steps := 0; types.IsClass(typeOf(x)); steps++ {
		functions, ok := c.member(c.classOf(typeOf(x)), "operator->", pos).(overloads)
		if !ok || steps > maxDepth {
			panic(c.errorf(pos, "%s is not a pointer", typeOf(x)).hint("use . on an object"))
		}
		x = c.call(&overloadSet{name: "operator->", functions: functions, object: x}, nil, pos)
	}
	if x = c.rvalue(x); !types.IsPointer(typeOf(x)) {
		panic(c.errorf(pos, "%s is not a pointer", typeOf(x)))
	}
	return deref(x)
}

// destructorName returns "object.~T". For a scalar that is a set without functions.
func (c *Checker) destructorName(object ast.Expr, e *syntax.Member) ast.Expr {
	set := &overloadSet{ExprInfo: prvalue(types.Void, e.Pos), name: e.Name.Last.Text, object: object, qualified: e.Name.IsQualified()}
	if types.IsClass(typeOf(object)) {
		cls := c.requireClass(typeOf(object), e.Pos)
		if base, ok := within(c, &scope{parent: c.scope, class: cls}, func() symbol { return c.qualifier(e.Name) }).(typeName); ok {
			cls = c.requireClass(base.typ, e.Pos)
		}
		c.requireComplete(cls.Class, e.Pos)
		if c.checkAccess(cls.destructor.restriction, e.Pos); !cls.TrivialDestructor {
			set.functions = overloads{cls.destructor}
		}
	}
	return set
}

func (c *Checker) query(e *syntax.Query) ast.Expr {
	if e.Kind == syntax.Typeid {
		return c.typeid(e)
	}
	var x ast.Expr
	var t types.Type
	if name := bareName(e.Operand); name != nil && e.Kind != syntax.Noexcept && c.namesType(name) || name == nil && e.Operand.Type != nil {
		t = types.NonReference(c.templateArg(e.Operand).typ)
	} else {
		saved := c.env
		if c.unevaluated = true; name != nil {
			x = c.value(c.nameExpr(name))
		} else {
			x = c.operand(e.Operand.Expr)
		}
		c.env, t = saved, typeOf(x)
	}
	if e.Kind == syntax.Noexcept {
		return boolLit(!c.mayThrow(x), e.Pos)
	}
	if size := c.variableSize(t, x, e.Pos); size != nil && e.Kind == syntax.Sizeof {
		return size
	}
	if !types.IsVoid(t) {
		c.requireComplete(t, e.Pos)
	}
	size := &ast.Sizeof{ExprInfo: prvalue(types.ULong, e.Pos), Of: t, Value: types.SizeOf(t)}
	if e.Kind == syntax.Alignof {
		size.Align, size.Value = true, types.AlignOf(t)
	}
	return size
}

func (c *Checker) namesType(n *syntax.Name) bool {
	found := c.lookupSegment(c.qualifier(n), &n.Last, anyName)
	_, isType := found.(typeName)
	return isType || c.typeTemplate(found) != nil && n.Last.HasArgs
}

// mayThrow answers the noexcept operator.
func (c *Checker) mayThrow(x ast.Expr) bool {
	anyOf := func(xs ...ast.Expr) bool { return slices.ContainsFunc(xs, c.mayThrow) }
	switch x := x.(type) {
	case *ast.Call:
		return x.Func == nil || !c.cannotThrow(c.functions[x.Func]) || anyOf(x.Object) || anyOf(x.Args...)
	case *ast.Construct:
		return !c.cannotThrow(c.functions[x.Constructor]) || anyOf(x.Args...)
	case *ast.Throw, *ast.New:
		return true
	case *ast.Cast:
		return anyOf(x.X)
	case *ast.Temporary:
		return anyOf(x.X)
	case *ast.Member:
		return anyOf(x.X)
	case *ast.Deref:
		return anyOf(x.X)
	case *ast.Unary:
		return anyOf(x.X)
	case *ast.Binary:
		return anyOf(x.X, x.Y)
	case *ast.Assign:
		return anyOf(x.X, x.Y)
	case *ast.Conditional:
		return anyOf(x.Cond, x.Then, x.Else)
	case *ast.Aggregate:
		return anyOf(x.Elems...)
	}
	return false
}

func (c *Checker) fold(e *syntax.Fold) ast.Expr {
	pattern, seed := e.Left, e.Right
	leftFold := e.Left == nil || len(c.packsIn(exprPiece(e.Left), e.Pos)) == 0
	if leftFold {
		pattern, seed = e.Right, e.Left
	}
	var xs []ast.Expr
	c.expand(exprPiece(pattern), e.Pos, func() { xs = append(xs, c.expr(pattern)) })
	if !leftFold {
		slices.Reverse(xs)
	}
	if seed != nil {
		xs = slices.Insert(xs, 0, c.expr(seed))
	}
	switch {
	case len(xs) > 0:
	case e.Op == "&&" || e.Op == "||":
		return boolLit(e.Op == "&&", e.Pos)
	case e.Op == ",":
		return nothing(e.Pos)
	default:
		panic(c.errorf(e.Pos, "an empty pack cannot be folded over %s", e.Op))
	}
	result := xs[0]
	for _, x := range xs[1:] {
		if leftFold {
			result = c.binary(e.Op, result, x, e.Pos)
		} else {
			result = c.binary(e.Op, x, result, e.Pos)
		}
	}
	return result
}

// nothing returns "(void)0".
func nothing(pos source.Pos) ast.Expr { return cast(ast.ToVoid, intLit(0, types.Int, pos), types.Void) }

func (c *Checker) throwExpr(e *syntax.Throw) ast.Expr {
	throw := &ast.Throw{ExprInfo: prvalue(types.Void, e.Pos)}
	if e.X != nil {
		x := c.operand(e.X)
		throw.X = c.copyInit(decayed(typeOf(x)), x)
		c.useDestructor(typeOf(throw.X), e.Pos)
	}
	return throw
}
