package spmd

import (
	"decuda/internal/ir"
	"decuda/internal/source"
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
	if result, ok := f.bulk(c, fn); ok {
		return result
	}
	if result, ok := f.combined(c, goName(fn)); ok {
		return result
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
	if items, ok := f.library(c, fn, args); ok {
		return items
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
		// A later call in the same expression may change what the value reads.
		return f.keepAll(f.value(last.Value))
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
