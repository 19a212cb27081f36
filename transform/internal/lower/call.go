package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/types"
	"decuda/transform/internal/library"
)

// call lowers a call. The result is a pointer if the function returns a reference; it may be nil if there is none.
// If the function builds its result in place, that is result.
func (b *builder) call(e *ast.Call, result ir.Expr) ir.Expr {
	if e.Func == nil {
		return b.indirectCall(e, result)
	}
	f, ok := b.onThisSide(e.Func, e.Pos)
	switch {
	case !ok:
		return b.failedCall(f.Type)
	case ir.Intrinsic(f.Attrs.Intrinsic) == library.Callback:
		return b.callback(e)
	case f.Attrs.Intrinsic == onHostIntrinsic:
		return ir.BoolLiteral(b.side == ast.Host)
	case f.Kind == ast.Destructor && !e.Virtual:
		b.destroy(b.place(e.Object), f.Class)
		return nil
	case f.Attrs.Inline && !e.Virtual && result == nil && b.canSubstitute(f):
		return b.substitute(f, e.Object, e.Args, e.Order)
	}
	var target *ir.Func
	switch {
	case isBound(f) && (!e.Virtual || !isStandardError(f.Class)):
		target = b.boundFunction(f)
	case e.Virtual:
		target = b.dispatcher(f, b.side)
	default:
		target = b.function(f, b.side, e.Pos).ir
	}
	args := b.arguments(f.Type, e.Object, e.Args, e.Order, target)
	return b.callFunc(target, b.withResult(args, e.Object != nil, result), e.Pos)
}

func (b *builder) failedCall(f *types.Function) ir.Expr {
	if types.IsVoid(f.Result) {
		return nil
	}
	return ir.ZeroOf(b.typ(f.Result))
}

func (b *builder) vaStart(e *ast.VaStart) {
	if b.varArgs == nil {
		b.errorf(e.Pos, "va_start is used in a function with fixed arguments")
		return
	}
	b.assign(b.place(e.List), ir.Use(b.varArgs))
}

func (b *builder) vaArg(e *ast.VaArg, t ir.Type) ir.Expr {
	next := ir.CallRuntime("libc.VaArg", ir.Writes, t, convert(&ir.Pointer{Elem: b.vaList(), Rep: ir.Ref}, b.address(e.List)))
	next.Func().TypeArgs, next.Pos = []ir.Type{t}, e.Pos
	b.impureCalls++
	return next
}

func (b *builder) withResult(args []ir.Expr, hasObject bool, result ir.Expr) []ir.Expr {
	switch {
	case result == nil:
		return args
	case hasObject:
		return slices.Insert(args, 1, b.addr(result))
	}
	return slices.Insert(args, 0, b.addr(result))
}

// callFunc returns a call of f, with the arguments converted to its parameters.
func (b *builder) callFunc(f *ir.Func, args []ir.Expr, pos source.Pos) ir.Expr {
	if len(args) < len(f.Params) || len(args) > len(f.Params) && !f.Variadic {
		b.errorf(pos, "'%s' is called with %d arguments, but is defined with %d", f.Name, len(args), len(f.Params)).Notef(f.Pos, "defined here")
		return ir.ZeroOf(f.Result)
	}
	if b.takesCopies(f) {
		b.copyArguments(f, args)
	}
	for i, p := range f.Params {
		args[i] = b.coerce(p.Type, args[i])
	}
	if pos.IsBuiltin() && !b.pos.IsBuiltin() {
		pos = b.pos
	}
	if f.IsBound() {
		f = b.withCallbacks(f, args)
	}
	call := ir.CallOf(f, pos, args...)
	if b.callEffects(call)&writes != 0 {
		b.impureCalls++
	}
	return call
}

func (b *builder) indirectCall(e *ast.Call, result ir.Expr) ir.Expr {
	var f *types.Function
	switch t := types.Plain(e.Pointer.Info().Type).(type) {
	case *types.MemberPointer:
		f = types.Plain(t.Elem).(*types.Function)
	case *types.Pointer:
		f = types.Plain(t.Elem).(*types.Function)
	case *types.Function:
		f = t
	}
	var args []ir.Expr
	callee := b.value(e.Pointer)
	stmts := b.capture(func() { args = b.withResult(b.arguments(f, e.Object, e.Args, e.Order, nil), e.Object != nil, result) })
	if slices.ContainsFunc(args, b.hasEffect) && b.footprintOf(callee).loose != 0 {
		callee = b.save(callee)
	}
	callee = b.before(callee, stmts)
	params := callee.Type().(*ir.Signature).Params
	if len(args) != len(params) {
		b.unsupportedf(e.Pos, "unprototyped function pointer", "a pointer to a function with no prototype is called with arguments").
			Hintf("declare the parameters in the pointer's type")
		return b.failedCall(f)
	}
	for i, t := range params {
		args[i] = b.coerce(t, args[i])
	}
	b.impureCalls++
	return &ir.Call{Callee: callee, Args: args, Pos: e.Pos}
}

// arguments lowers the object, if any, and the arguments of a call of target, which is nil behind a pointer.
// Go owns what a bound function takes by value.
func (b *builder) arguments(f *types.Function, object ast.Expr, args []ast.Expr, order ast.Order, target *ir.Func) []ir.Expr {
	bound := target != nil && target.IsBound()
	var operands []operand
	if object != nil {
		operands = append(operands, b.addressOperand(object))
	}
	for i, arg := range args {
		switch {
		case i >= len(f.Params):
			operands = append(operands, func() ir.Expr { return b.variableArgument(arg) })
		case b.copiesArgument(target, f, i):
			operands = append(operands, b.copiedOperand(arg))
		case types.IsReference(f.Params[i]):
			operands = append(operands, b.addressOperand(arg))
		case !bound && b.passedByAddress(f.Params[i]):
			operands = append(operands, func() ir.Expr { return b.addr(b.materialize(arg, false)) })
		default:
			operands = append(operands, b.valueOf(arg))
		}
	}
	lowered := b.inOrder(b.orderedFirst(order, len(operands), len(args)), operands...)
	if !f.Variadic || bound {
		return lowered
	}
	fixed := len(lowered) - len(args) + len(f.Params)
	list := ir.CallRuntime("libc.VaStart", ir.Pure, b.vaList())
	list.Func().Variadic, list.Args = true, slices.Clone(lowered[fixed:])
	return append(lowered[:fixed], list)
}

// orderedFirst returns how many operands of a call are evaluated from left to right. g++ takes arguments from the right.
func (b *builder) orderedFirst(order ast.Order, operands, args int) int {
	switch {
	case order == ast.RightToLeft:
		return 0
	case order == ast.Unspecified && b.side == ast.Host:
		return operands - args
	}
	return operands
}

func (b *builder) variableArgument(e ast.Expr) ir.Expr {
	x := b.value(e)
	if ir.KindOf(x.Type()) == ir.Bool {
		return convert(ir.Int32, x)
	}
	return x
}

// functionValue returns a pointer to a function or to a member function.
func (b *builder) functionValue(e *ast.FuncRef) ir.Expr {
	f, side := versionFor(e.Func, b.side), b.side
	if f.Kind == ast.Kernel || !runsOn(f, side) {
		side = f.Side
	}
	if f.Virtual {
		return &ir.FuncRef{Func: b.dispatcher(f, side)}
	}
	var target *ir.Func
	signature := b.signature(f.Type, f.Class)
	if isBound(f) {
		target = b.boundFunction(f)
	} else if target = b.function(f, side, e.Pos).ir; !b.takesCopies(target) {
		return &ir.FuncRef{Func: target}
	}
	switch {
	case target.Variadic:
		b.unsupportedf(e.Pos, "address of a variadic library function", "the address of '%s' cannot be taken", f.Name)
		return ir.ZeroOf(signature)
	case target.Bound.Package == "std" && len(f.TemplateArgs) == 0 && ir.Identical(target.Signature(), signature):
		return &ir.FuncRef{Func: target} // a manipulator; functions of other packages may be generic in Go
	}
	g := b.forwarder("pointer to "+f.Key, funcName(f), signature, func(b *builder, args []ir.Expr) ir.Expr {
		return b.callFunc(target, args, e.Pos)
	})
	b.forwardsTo[g] = target
	return &ir.FuncRef{Func: g}
}

// forwarder returns a function of that signature which passes its parameters on to one call.
func (b *builder) forwarder(key, name string, signature *ir.Signature, call func(*builder, []ir.Expr) ir.Expr) *ir.Func {
	f := &ir.Func{Symbol: ir.Symbol{Name: joinWords("call", name), Pos: b.pos}, Result: signature.Result}
	var args []ir.Expr
	for _, t := range signature.Params {
		f.Params = append(f.Params, ir.NewTemp("x", t))
		args = append(args, ir.Use(f.Params[len(args)]))
	}
	return b.helper(sidedKey{key, b.side}, f, func(b *builder) { b.returnResult(call(b, args)) })
}

// returnResult ends a function that lowering makes up.
func (b *builder) returnResult(x ir.Expr) {
	if b.fn.ir.Result == ir.Void {
		b.drop(x)
		return
	}
	b.emit(&ir.Return{Value: b.coerce(b.fn.ir.Result, x)})
}

func (b *builder) launch(e *ast.Launch) {
	var operands []operand
	for _, part := range [...]ast.Expr{e.Kernel, e.Grid, e.Block, e.Shared, e.Stream} {
		if part != nil {
			operands = append(operands, b.valueOf(part))
		}
	}
	for _, arg := range e.Args {
		operands = append(operands, b.kernelArgument(arg))
	}
	lowered := b.inOrder(b.orderedFirst(ast.Unspecified, len(operands), len(e.Args)), operands...)
	next := func() ir.Expr {
		x := lowered[0]
		lowered = lowered[1:]
		return x
	}
	s := &ir.Launch{StmtInfo: ir.At(e.Pos), Kernel: next(), Grid: b.coerce(ir.Dim3, next()), Block: b.coerce(ir.Dim3, next())}
	if e.Shared != nil {
		s.Shared = b.coerce(ir.Uint64, next())
	}
	if e.Stream != nil {
		s.Stream = b.coerce(ir.PointerTo(ir.Stream), next())
	}
	for _, t := range s.Kernel.Type().(*ir.Signature).Params {
		s.Args = append(s.Args, b.coerce(t, next()))
	}
	b.emit(s)
}

// kernelArgument gives the bytes of an argument. The host constructs it, and destroys it after the launch.
func (b *builder) kernelArgument(e ast.Expr) operand {
	return func() ir.Expr {
		switch {
		case isGLValue(e):
			return b.address(e)
		case needsDestruction(e.Info().Type):
			return b.materialize(e, false)
		}
		return b.value(e)
	}
}
