package sema

import (
	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// need has the body of f checked, sooner or later.
func (c *Checker) need(f *function, pos source.Pos) {
	if f.needed {
		return
	}
	f.needed, f.chain = true, c.chain
	c.startsThreads = c.startsThreads || f.Attrs.Go == "pthread.Create" || f.Attrs.Go == "std.StartThread"
	if c.unit.C && f.Pos.IsBuiltin() {
		c.prototyped = append(c.prototyped, prototype{f, f.Name})
	}
	if f.isInstance() {
		if f.InstantiatedAt = pos; c.body != nil {
			f.InstantiatedBy = c.body.function.Func
		}
	}
	f.neededAt = pos
	c.queue = append(c.queue, f)
	if f.OtherSide != nil {
		c.need(c.functions[f.OtherSide], pos)
	}
}

// use notes that the program calls f at pos, or takes its address.
func (c *Checker) use(f *function, pos source.Pos) {
	if c.analyze(f); f.deleted {
		panic(c.errorf(pos, "%s is deleted", f.signatureText()).note(f.Pos, "declared here"))
	}
	if c.checkAccess(f.restriction, pos); f.refusal != nil {
		c.refuse(f.refusal, pos)
	}
	if !c.unevaluated {
		if c.need(f, pos); f.Attrs.Throws {
			c.cannotThrow(f) // a bound function has no body, whose checking would settle its noexcept
		}
	}
	if placeholderIn(f.declaredResult) == nil || placeholderIn(f.Type.Result) == nil && !f.failed {
		return
	}
	if !f.needed {
		f.chain, f.neededAt = c.chain, pos
	}
	if c.checkBody(f); f.failed {
		panic(consequence())
	} else if placeholderIn(f.Type.Result) != nil {
		panic(c.errorf(pos, "%s is used before its result type is known", f.Name))
	}
}

// checkSides reports a call in non-template code of a function that does not exist on the caller's side.
func (c *Checker) checkSides(callee *function, pos source.Pos) {
	if c.body == nil || c.unevaluated || callee.anySide {
		return
	}
	caller, sides := c.body.function, callee.Side
	if callee.OtherSide != nil {
		sides = ast.Both
	}
	if caller.Side&sides != 0 || caller.Side&c.unit.Side == 0 || caller.anySide || caller.isInstance() {
		return
	}
	here, there := "host", "device"
	if caller.Side == ast.Device {
		here, there = there, here
	}
	f := c.errorf(pos, "%s is a %s function, so the %s function %s cannot call it", callee.QualifiedName(), there, here, caller.Name)
	if !callee.Pos.IsBuiltin() {
		f.hint("declare it __host__ __device__, or call it from " + there + " code")
	}
	panic(f)
}

// signatureText spells f for a message.
func (f *function) signatureText() string {
	if f.template != nil {
		return "template " + f.QualifiedName()
	}
	t := *f.Type
	t.Result = types.Void
	return f.QualifiedName() + types.String(&t)[len("void "):]
}

// cannotThrow reports whether f is declared noexcept.
func (c *Checker) cannotThrow(f *function) bool {
	if condition := f.noexceptIf; condition.tokens.IsValid() {
		f.noexceptIf = lazy{}
		_ = c.catch(func() { // a condition that fails leaves the function free to throw
			c.scope, c.unevaluated, c.this = condition.scope, true, f.thisType()
			f.NoThrow = c.constantInt(c.condition(c.operand(c.open(condition.tokens).Expr())), "the condition") != 0
		})
	}
	return f.NoThrow
}

// thisType returns what "this" points to within f, or nil.
func (f *function) thisType() types.Type {
	if f.Class == nil {
		return nil
	}
	return types.Qualify(f.Class, f.Type.This)
}
