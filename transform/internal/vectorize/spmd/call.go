package spmd

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/vmath"
)

// siteOf returns the identity of e within the inlined copy that is being made.
func (f *flattener) siteOf(e ir.Expr) *callSite {
	key := callSite{f.frame.site, e}
	if f.calls[key] == nil {
		f.calls[key] = &key
	}
	return f.calls[key]
}

func (f *flattener) call(c *ir.Call, wanted bool) []item {
	fn := c.Func()
	if fn == nil {
		r := f.pointer(c.Callee).root
		if r == nil || r.key.function == nil {
			f.refuse("it calls through a pointer")
		}
		fn = r.key.function
	}
	args := make([][]item, len(c.Args))
	for i, arg := range c.Args {
		args[i] = f.value(arg)
	}
	switch op, unshared := fn.Intrinsic.Atomic(); {
	case fn.Body != nil:
		return f.inline(c, fn, args)
	case op != ir.NotIntrinsic:
		return f.atomic(&Atomic{Op: op, Unshared: unshared}, ir.ElemOf(c.Args[0].Type()), args, wanted)
	}
	if items, ok := f.intrinsic(fn.Intrinsic, args); ok {
		return items
	}
	if result := f.math(c, fn, args); result != nil {
		return one(result)
	}
	return f.callout(c, fn, args)
}

func (f *flattener) inline(c *ir.Call, fn *ir.Func, args [][]item) []item {
	for outer := f.frame; outer != nil; outer = outer.caller {
		if outer.fn == fn {
			f.refuse("%s is recursive", fn.Name)
		}
	}
	if fn.Variadic {
		f.refuse("%s takes a variable number of arguments", fn.Name)
	}
	defer func(caller *frame, pos source.Pos) { f.frame, f.pos = caller, pos }(f.frame, f.pos)
	f.frame = newFrame(fn, f.siteOf(c), f.frame)
	for i, p := range fn.Params {
		f.define(p, args[i])
	}
	stmts := fn.Body.Stmts
	if last := soleReturn(fn); last != nil {
		f.stmts(stmts[:len(stmts)-1])
		f.at(last.Pos)
		return f.value(last.Value)
	}
	if fn.Result == ir.Void {
		f.block(f.frame.end, func() { f.stmts(stmts) })
		return nil
	}
	f.frame.result = f.newLocal(nil, fn.Result)
	f.block(f.frame.end, func() { f.stmts(stmts) })
	return f.load(f.placeOf(f.frame.result))
}

// soleReturn returns the last statement of fn, if that returns a value and nothing else returns.
func soleReturn(fn *ir.Func) *ir.Return {
	var returns []*ir.Return
	ir.WalkStmts(fn.Body, func(s ir.Stmt) bool {
		if r, ok := s.(*ir.Return); ok {
			returns = append(returns, r)
		}
		return true
	})
	if len(returns) == 1 && returns[0].Value != nil && fn.Body.Stmts[len(fn.Body.Stmts)-1] == ir.Stmt(returns[0]) {
		return returns[0]
	}
	return nil
}

func (f *flattener) atomic(s *Atomic, t ir.Type, args [][]item, wanted bool) []item {
	k, target := kindOf(t), place{at: args[0][0]}
	if k.Size() < 4 {
		f.refuse("it has an atomic of %d bits", 8*k.Size())
	}
	for _, arg := range args[1:] {
		s.Args = append(s.Args, arg[0].number)
	}
	if s.Op == ir.AtomicSub {
		s.Op, s.Args[0] = ir.AtomicAdd, unary(ir.Neg, s.Args[0])
	}
	if s.Op == ir.AtomicAdd && k.IsInteger() && !wanted {
		s.At = f.access(target, k, 0)
	} else {
		s.At = f.plainAccess(target, k, 0)
	}
	s.Unshared = s.Unshared || s.At.Memory != nil && s.At.Memory.Class != Argument
	f.kernel.Size += 20
	f.emit(s)
	if !wanted {
		return nil
	}
	s.Old = f.newTemp(k)
	return one(read(s.Old))
}

func (f *flattener) intrinsic(which ir.Intrinsic, args [][]item) (result []item, ok bool) {
	switch which {
	case ir.Fence:
		f.emit(&Fence{})
	case ir.Sleep:
	case ir.DynamicShared:
		result = []item{{number: word(0), root: f.root(rootKey{dynamic: true})}}
	case ir.LaneAt, ir.LaneUp, ir.LaneDown, ir.LaneXor:
		result = one(f.shuffled(which, f.keep(args[0][0].number), f.keep(args[1][0].number), f.keep(args[2][0].number)))
	default:
		return nil, false
	}
	return result, true
}

// shuffled returns the rank from which a shuffle reads.
func (f *flattener) shuffled(which ir.Intrinsic, rank, n, width *Expr) *Expr {
	last := binary(ir.Sub, width, integer(ir.Uint32, 1))
	lane, distance := binary(ir.And, rank, last), binary(ir.And, n, integer(ir.Uint32, ir.WarpSize-1))
	first := binary(ir.And, rank, unary(ir.Complement, last))
	switch which {
	case ir.LaneAt:
		return binary(ir.Add, first, binary(ir.And, n, last))
	case ir.LaneUp:
		return choose(binary(ir.Ge, lane, distance), binary(ir.Sub, rank, distance), rank)
	case ir.LaneDown:
		return choose(binary(ir.Lt, binary(ir.Add, lane, distance), width), binary(ir.Add, rank, distance), rank)
	}
	other := binary(ir.Xor, rank, distance)
	return choose(binary(ir.Lt, other, binary(ir.Add, first, width)), other, rank)
}

// math returns a call as vector arithmetic, or nil. Arguments that the arithmetic does not serve go to Go.
func (f *flattener) math(c *ir.Call, fn *ir.Func, args [][]item) *Expr {
	name := fn.Bound.Name
	if fn.Bound.Package != "" {
		name = fn.Bound.Package + "." + name
	}
	known, ok := vmath.Lookup(name)
	if !ok || known.Approximate && f.options.StrictFP || known.Scalars && kindOf(fn.Result).IsFloat() {
		return nil
	}
	var numbers []*Expr
	for i := range args {
		args[i] = f.keepAll(args[i])
		numbers = append(numbers, args[i][0].number)
	}
	f.kernel.Size += known.Cost
	e := &Expr{Op: Math, Kind: kindOf(fn.Result), Name: name, Args: numbers}
	if known.Rare == nil {
		return e
	}
	result := f.newVar(e.Kind)
	f.emit(&Assign{result, e})
	exact := f.capture(func() { f.emit(&Assign{result, f.callout(c, fn, args)[0].number}) })
	f.emit(&If{Cond: &Expr{Op: Rare, Kind: ir.Bool, Name: name, Args: numbers}, Then: exact, Seldom: true, Pos: f.pos})
	return read(result)
}

// callout has Go make a call for each thread in turn.
func (f *flattener) callout(c *ir.Call, fn *ir.Func, args [][]item) []item {
	s := &Callout{Results: []*Var{nil}, Pure: fn.Effect == ir.Pure, Pos: f.pos, Name: fn.Name, prints: fn.Intrinsic == ir.BlockMethod}
	out := ir.Callout{Func: fn.Bound, Result: kindOf(fn.Result), Pos: f.pos}
	if len(fn.TypeArgs) > 0 || out.Result == ir.NoKind && fn.Result != ir.Void {
		f.refuse("it calls %s", fn.Name)
	}
	var copyBack []func()
	for i, arg := range c.Args {
		passed, back := f.calloutArg(s, arg.Type(), args[i])
		out.Args, copyBack = append(out.Args, passed), append(copyBack, back)
	}
	if len(s.Args) >= vir.LaneSlots {
		f.refuse("it calls %s with more than %d numbers", fn.Name, vir.LaneSlots-1)
	}
	if s.Number = slices.IndexFunc(f.kernel.Callouts, out.Same); s.Number < 0 {
		s.Number, f.kernel.Callouts = len(f.kernel.Callouts), append(f.kernel.Callouts, out)
	}
	if f.kernel.Size += 4; s.prints && f.region != nil {
		f.notePrinting()
	}
	f.emit(s)
	for _, back := range copyBack {
		back()
	}
	if out.Result == ir.NoKind {
		return nil
	}
	s.Results[0] = f.newTemp(out.Result)
	return one(read(s.Results[0]))
}

// calloutArg adds an argument to s. A number that is passed by reference is copied in, and back by the function returned.
func (f *flattener) calloutArg(s *Callout, t ir.Type, items []item) (arg ir.CalloutArg, copyBack func()) {
	add := func(value *Expr, result *Var) int {
		s.Args, s.Results = append(s.Args, value), append(s.Results, result)
		return len(s.Args)
	}
	pointer, isPointer := t.(*ir.Pointer)
	switch {
	case kindOf(t) != ir.NoKind:
		return ir.CalloutArg{Form: ir.PassNumber, Kind: ir.KindOf(t), Slot: add(items[0].number, nil)}, nothing
	case len(items) != 1:
	case items[0].root != nil && items[0].root.key.block:
		return ir.CalloutArg{Form: ir.PassBlock}, nothing
	case items[0].root != nil && items[0].root.key.arg.text != nil && items[0].number.is(0) && (!isPointer || s.prints):
		return ir.CalloutArg{Form: ir.PassText, Text: items[0].root.key.arg.text.Value}, nothing
	case isPointer && pointer.Rep == ir.Ref && kindOf(pointer.Elem) != ir.NoKind && !s.prints:
		p, result := place{at: f.keepAll(items)[0].target(), typ: pointer.Elem}, f.newTemp(kindOf(pointer.Elem))
		arg = ir.CalloutArg{Form: ir.PassRef, Kind: ir.KindOf(pointer.Elem), Slot: add(f.load(p)[0].number, result)}
		return arg, func() { f.store(p, one(read(result))) }
	}
	f.refuse("it passes a pointer or a struct to %s", s.Name)
	return arg, nil
}
