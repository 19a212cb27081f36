package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/parse/internal/syntax"
)

func (c *Checker) callExpr(e *syntax.Call) ast.Expr {
	name, _ := e.Func.(*syntax.NameExpr)
	e = unquoteSymbol(name, e)
	if name != nil && !name.Name.IsQualified() && c.lookupSegment(nil, &name.Name.Last, anyName) == nil {
		if x := c.builtinCall(name.Name.Last.Text, e); x != nil {
			return x
		}
		if c.unit.C {
			return c.callUndeclared(name.Name, c.exprs(e.Args))
		}
		set := c.newOverloadSet(nil, name.Name)
		set.associated = true
		return c.finishCall(set, e)
	}
	if name != nil && name.Name.IsQualified() && c.namesType(name.Name) {
		t := c.typeFromSymbol(c.resolve(name.Name, anyName), &name.Name.Last, true)
		return c.constructExpr(t, direct(e.Pos, c.exprs(e.Args)...), e.Pos)
	}
	callee := c.expr(e.Func)
	if set, ok := callee.(*overloadSet); ok && name != nil && !set.qualified {
		set.associated = set.functions[0].owner == nil && !c.unit.C
	}
	return c.finishCall(callee, e)
}

func (c *Checker) finishCall(callee ast.Expr, e *syntax.Call) ast.Expr {
	if e.Launch != nil {
		return c.launch(callee, e)
	}
	args := c.exprs(e.Args)
	c.operation = e
	return c.call(callee, args, e.Pos)
}

func (c *Checker) call(callee ast.Expr, args []ast.Expr, pos source.Pos) ast.Expr {
	set, ok := callee.(*overloadSet)
	switch {
	case !ok && types.IsClass(typeOf(callee)):
		return c.callObject(callee, args, pos)
	case !ok:
		return c.callPointer(c.rvalue(c.value(callee)), nil, args, pos)
	case set.pointer != nil:
		return c.callPointer(set.pointer, set.object, args, pos)
	case set.object != nil && len(set.functions) == 0:
		return cast(ast.ToVoid, set.object, types.Void) // a trivial destructor
	}
	if len(set.functions) == 1 && set.functions[0].noPrototype && set.functions[0].def == nil && len(args) > 0 {
		return c.callWithoutPrototype(set.functions[0].Entity, set.functions[0].Type.Result, args, pos)
	}
	f := c.chooseFromSet(set, args, pos)
	if f.Kind == ast.Kernel {
		panic(c.errorf(pos, "%s is a __global__ function, so it needs a launch: %[1]s<<<grid, block>>>(...)", f.Name))
	}
	object := set.object
	if f.Class == nil {
		x := c.callFunction(f, nil, args, pos)
		if object != nil {
			x = c.afterEffects(object, x)
		}
		return x
	}
	if object == nil && c.this != nil && c.derivation(c.this, f.Class) >= 0 {
		object = deref(c.thisPointer(pos))
	} else if object == nil {
		panic(c.errorf(pos, "the member function %s is called without an object", f.QualifiedName()))
	}
	x := c.callFunction(f, object, args, pos)
	if call, ok := x.(*ast.Call); ok && set.qualified {
		call.Virtual = false
	}
	return x
}

func (c *Checker) chooseFromSet(set *overloadSet, args []ast.Expr, pos source.Pos) *function {
	functions := set.functions
	if set.associated {
		functions = c.withAssociated(functions, set.name, args, pos)
	}
	if len(functions) == 0 {
		panic(c.undeclared(nil, set.name, pos))
	}
	site := &callSite{pos: pos, object: set.object, args: args, hasArgs: set.hasArgs, written: set.args}
	if owner := functions[0].owner; site.object == nil && owner != nil && c.this != nil && c.derivation(c.this, owner.Class) >= 0 {
		site.object = standIn(referenceTo(c.this, false), pos)
	}
	return c.choose(functions, site, set.name)
}

// callFunction returns a call of f, which has been chosen for these operands.
func (c *Checker) callFunction(f *function, object ast.Expr, args []ast.Expr, pos source.Pos) ast.Expr {
	if object != nil {
		object = c.toBase(c.glvalue(object), f.Class)
	}
	c.checkAccess(f.restriction, pos)
	if c.analyze(f); f.special.assigns() && f.trivial && !f.deleted {
		return &ast.Assign{ExprInfo: lvalue(typeOf(object), pos), X: object, Y: c.trivialCopy(f.Class, c.copyInit(f.Type.Params[0], args[0]))}
	}
	c.use(f, pos)
	c.checkSides(f, pos)
	call := &ast.Call{ExprInfo: c.callInfo(f.Type.Result, pos), Func: f.Func, Object: object, Args: c.arguments(f, args, pos)}
	call.Virtual = f.Virtual
	return call
}

func (c *Checker) callInfo(result types.Type, pos source.Pos) ast.ExprInfo {
	if types.IsClass(result) && !c.unevaluated {
		c.requireComplete(result, pos)
		c.useDestructor(result, pos)
	}
	return resultInfo(result, pos)
}

// trivialCopy returns the value of the glvalue x, as a prvalue of the class t.
func (c *Checker) trivialCopy(t types.Type, x ast.Expr) ast.Expr {
	for {
		inner, ok := x.(*ast.Cast)
		if !ok || inner.Kind != ast.Requalify {
			break
		}
		x = inner.X
	}
	if temporary, ok := x.(*ast.Temporary); ok && types.ClassOf(t).TrivialDestructor {
		return temporary.X
	}
	return cast(ast.Load, x, types.Unqualified(t))
}

// arguments converts args for f, and adds its default arguments.
func (c *Checker) arguments(f *function, args []ast.Expr, pos source.Pos) []ast.Expr {
	converted := c.convertArguments(f.Type, args)
	for i := len(args); i < len(f.Type.Params); i++ {
		converted = append(converted, c.defaultArgument(f, i, pos))
	}
	return converted
}

func (c *Checker) defaultArgument(f *function, i int, pos source.Pos) ast.Expr {
	defer c.restore(c.env)
	if c.depth++; c.depth > 2*maxDepth {
		panic(c.errorf(pos, "a default argument of %s needs itself", f.Name))
	}
	if !f.defaults[i].tokens.IsValid() {
		panic(c.errorf(pos, "parameter %d of %s has no default, though an earlier one has", i+1, f.Name))
	}
	c.scope = f.defaults[i].scope
	x := c.copyInit(f.Type.Params[i], c.expr(c.open(f.defaults[i].tokens).Expr()))
	c.useDestructor(f.Type.Params[i], pos)
	return x
}

func (c *Checker) convertArguments(t *types.Function, args []ast.Expr) []ast.Expr {
	converted := make([]ast.Expr, len(args), max(len(args), len(t.Params)))
	for i, x := range args {
		if i < len(t.Params) {
			converted[i] = c.copyInit(t.Params[i], x)
			c.useDestructor(t.Params[i], x.Position())
		} else {
			converted[i] = c.variadicArgument(c.rvalue(c.value(x)))
		}
	}
	return converted
}

func (c *Checker) variadicArgument(x ast.Expr) ast.Expr {
	switch t := typeOf(x); {
	case types.IsVoid(t):
		panic(c.errorf(x.Position(), "an argument cannot be void"))
	case types.IsClass(t) && c.unevaluated:
		return x
	case types.IsClass(t):
		return c.copyInit(types.Unqualified(t), x)
	case types.Plain(t) == types.Float:
		return c.convertScalar(x, types.Double)
	case types.Plain(t) == types.NullPtr:
		return c.convertScalar(x, pointerTo(types.Void))
	case types.IsEnum(t):
		return c.convertScalar(x, c.promoted(types.Plain(t).(*types.Enum).Underlying))
	}
	return c.promote(x)
}

func (c *Checker) callPointer(pointer, object ast.Expr, args []ast.Expr, pos source.Pos) ast.Expr {
	target := types.Elem(typeOf(pointer))
	if member, ok := types.Plain(typeOf(pointer)).(*types.MemberPointer); ok && object != nil {
		target = member.Elem
	}
	t, ok := types.Plain(target).(*types.Function)
	if !ok {
		panic(c.errorf(pos, "a value of type %s cannot be called", typeOf(pointer)))
	}
	if c.unit.C && len(t.Params) == 0 && len(args) > 0 {
		panic(c.unsupported(pos, "a call through a pointer to a function without a prototype").hint("declare the pointer with its parameters"))
	}
	c.checkArgumentCount(t, len(args), pos)
	return &ast.Call{ExprInfo: c.callInfo(t.Result, pos), Pointer: pointer, Object: object, Args: c.convertArguments(t, args)}
}

func (c *Checker) checkArgumentCount(t *types.Function, n int, pos source.Pos) {
	if n < len(t.Params) || n > len(t.Params) && !t.Variadic {
		panic(c.errorf(pos, "a function of type %s takes %s, not %d", t, countArguments(len(t.Params)), n))
	}
}

func (c *Checker) callObject(object ast.Expr, args []ast.Expr, pos source.Pos) ast.Expr {
	if functions, ok := c.member(c.classOf(typeOf(object)), "operator()", pos).(overloads); ok {
		return c.call(&overloadSet{name: "operator()", functions: functions, object: object}, args, pos)
	}
	if t := c.scalarTypeOf(object, types.IsPointer); t != nil {
		return c.callPointer(c.copyInit(t, object), nil, args, pos)
	}
	panic(c.errorf(pos, "a value of type %s cannot be called", typeOf(object)))
}

func (c *Checker) launch(callee ast.Expr, e *syntax.Call) ast.Expr {
	launch := &ast.Launch{ExprInfo: prvalue(types.Void, e.Pos)}
	builtinType := func(name string) types.Type {
		found, ok := c.lookupIn(c.global, name, e.Pos, anyName).(typeName)
		if !ok {
			panic(c.errorf(e.Pos, "a launch needs a .cu file"))
		}
		return found.typ
	}
	slots := []*ast.Expr{&launch.Grid, &launch.Block, &launch.Shared, &launch.Stream}
	slotTypes := []types.Type{builtinType("dim3"), builtinType("dim3"), types.ULong, builtinType("cudaStream_t")}
	for i, x := range c.exprs(e.Launch) {
		*slots[i] = c.copyInit(slotTypes[i], x)
	}
	args := c.exprs(e.Args)
	if set, ok := callee.(*overloadSet); ok {
		f := c.chooseFromSet(set, args, e.Pos)
		if f.Kind != ast.Kernel {
			panic(c.errorf(e.Pos, "%s is not a __global__ function, so it cannot be launched", f.Name).note(f.Pos, "declared here"))
		}
		launch.Kernel, launch.Args = c.funcRef(f, e.Pos), c.arguments(f, args, e.Pos)
		return launch
	}
	call := c.callPointer(c.rvalue(c.value(callee)), nil, args, e.Pos).(*ast.Call)
	launch.Kernel, launch.Args = call.Pointer, call.Args
	return launch
}
