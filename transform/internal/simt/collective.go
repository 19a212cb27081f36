package simt

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/hoist"
)

// Intrinsics that exist only during Split.
const (
	converge ir.Intrinsic = "converge" // the active lanes of the warp get here together
	poll     ir.Intrinsic = "poll"     // other threads get a turn
	progress ir.Intrinsic = "progress"
)

// The functions that give the rank from which each shuffle reads.
var shuffleSources = map[ir.Intrinsic]struct {
	intrinsic ir.Intrinsic
	name      string
}{
	ir.Shuffle:     {ir.LaneAt, "cuda.LaneAt"},
	ir.ShuffleUp:   {ir.LaneUp, "cuda.LaneUp"},
	ir.ShuffleDown: {ir.LaneDown, "cuda.LaneDown"},
	ir.ShuffleXor:  {ir.LaneXor, "cuda.LaneXor"},
}

func isBlockBarrier(i ir.Intrinsic) bool {
	return i == ir.Barrier || i == ir.BarrierCount || i == ir.BarrierAnd || i == ir.BarrierOr || i == ir.GridBarrier
}

// isMasked reports whether i is a warp operation whose first argument names the lanes that must meet.
func isMasked(i ir.Intrinsic) bool {
	_, shuffle := shuffleSources[i]
	return shuffle || i == ir.WarpBarrier || i == ir.Ballot || i == ir.VoteAny || i == ir.VoteAll || i == ir.WarpCombine
}

// isCollective reports whether i involves other threads.
func isCollective(i ir.Intrinsic) bool {
	return isBlockBarrier(i) || isMasked(i) || i == ir.ActiveMask || i == converge || i == poll || i == progress
}

func isCollectiveCall(e ir.Expr) bool { return isCollective(intrinsicOf(e)) }

// A medium carries values between threads. Each method may add statements to the expansion, and returns the result.
type medium interface {
	// meet is a barrier, a warp barrier, or an intrinsic of Split's own.
	meet(x *expansion, call *ir.Call)
	count(x *expansion, predicate ir.Expr) ir.Expr
	activeMask(x *expansion) ir.Expr
	ballot(x *expansion, mask, predicate ir.Expr) ir.Expr
	shuffle(x *expansion, mask, value, source ir.Expr) ir.Expr
	gather(x *expansion, mask, value ir.Expr) ir.Expr
}

// An expansion is the statements that replace one collective call.
type expansion struct {
	*keys
	pos   source.Pos
	stmts []ir.Stmt
}

func (x *expansion) add(stmts ...ir.Stmt) { x.stmts = append(x.stmts, stmts...) }

// expandCollectives rewrites the collective calls in body in the terms of m.
func (k *keys) expandCollectives(body *ir.Block, m medium) {
	hoist.Block(body, isCollectiveCall)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		x := &expansion{keys: k, pos: s.Info().Pos}
		switch s := s.(type) {
		case *ir.Eval:
			if isCollectiveCall(s.Call) {
				if result := x.expand(s.Call, m); result != nil {
					x.add(declare(x.pos, ir.NewTemp("unused", result.Type()), result))
				}
				return keepComments(s, x.stmts)
			}
		case *ir.Declare:
			if isCollectiveCall(s.Init) {
				s.Init = x.expand(s.Init.(*ir.Call), m)
			}
		case *ir.Assign:
			if isCollectiveCall(s.Src) {
				s.Src = x.expand(s.Src.(*ir.Call), m)
			}
		}
		return keepComments(s, append(x.stmts, s))
	})
}

func (x *expansion) expand(call *ir.Call, m medium) ir.Expr {
	intrinsic, args := call.Intrinsic(), call.Args
	if isMasked(intrinsic) {
		x.settle(args)
	}
	compare := func(op ir.Op, n ir.Expr) ir.Expr {
		return ir.ConvertTo(call.Type(), binary(op, n, ir.ZeroOf(n.Type())))
	}
	switch intrinsic {
	case ir.BarrierCount:
		return m.count(x, isTrue(args[0]))
	case ir.BarrierOr:
		return compare(ir.Ne, m.count(x, isTrue(args[0])))
	case ir.BarrierAnd:
		return compare(ir.Eq, m.count(x, ir.Negate(isTrue(args[0]))))
	case ir.ActiveMask:
		return m.activeMask(x)
	case ir.Ballot:
		return m.ballot(x, args[0], isTrue(args[1]))
	case ir.VoteAny:
		return compare(ir.Ne, m.ballot(x, args[0], isTrue(args[1])))
	case ir.VoteAll:
		return compare(ir.Eq, m.ballot(x, args[0], ir.Negate(isTrue(args[1]))))
	case ir.WarpCombine:
		bound := call.Func().Bound
		return ir.CallRuntime(bound.Package+"."+bound.Name, ir.Reads, call.Type(), m.gather(x, args[0], args[1]))
	}
	if lane, ok := shuffleSources[intrinsic]; ok {
		source := intrinsicCall(lane.intrinsic, lane.name, ir.Pure, ir.Uint32, ir.Use(x.rank), ir.ConvertTo(ir.Uint32, args[2]), ir.ConvertTo(ir.Uint32, args[3]))
		return m.shuffle(x, args[0], args[1], source)
	}
	m.meet(x, call)
	return nil
}

// settle evaluates the arguments of a warp operation now, if any but its operand would give another value
// once the lanes have met.
func (x *expansion) settle(args []ir.Expr) {
	const operand = 1
	needed := false
	for i, arg := range args {
		needed = needed || i != operand && !isArithmetic(arg)
	}
	for i, arg := range args {
		if needed && !isArithmetic(arg) {
			v := ir.NewTemp("arg", arg.Type())
			x.add(declare(x.pos, v, arg))
			args[i] = ir.Use(v)
		}
	}
}

// lanesOf returns the type cuda.Lanes[T].
func lanesOf(t ir.Type) ir.Type {
	lanes := ir.Handle("cuda.Lanes")
	lanes.Handle, lanes.TypeArgs = false, []ir.Type{t}
	return lanes
}
