package simt

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/hoist"
)

// Intrinsics that exist only in this package.
const (
	converge ir.Intrinsic = "converge" // the active lanes of the warp get here together
	poll     ir.Intrinsic = "poll"     // other threads get a turn
	progress ir.Intrinsic = "progress"
	vote     ir.Intrinsic = "vote" // (votes, rank, predicate)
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
	// needsStatement reports whether e is a collective call that must be all of a statement.
	needsStatement(e ir.Expr) bool
	// settle may replace the arguments of a warp operation by their values.
	settle(x *expansion, args []ir.Expr)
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
	hoist.Block(body, m.needsStatement)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		x := &expansion{keys: k, pos: s.Info().Pos}
		expandIn := func(root *ir.Expr) {
			*root = ir.Rewrite(*root, func(e ir.Expr) ir.Expr {
				if isCollectiveCall(e) {
					return x.expand(e.(*ir.Call), m)
				}
				return e
			})
		}
		stmt, ok := s.(*ir.Eval)
		if !ok || !isCollectiveCall(stmt.Call) {
			ir.Exprs(s, expandIn)
			return keepComments(s, append(x.stmts, s))
		}
		ir.Operands(stmt.Call, expandIn)
		if result := x.expand(stmt.Call, m); result != nil {
			x.add(declare(x.pos, ir.NewTemp("unused", result.Type()), result))
		}
		return keepComments(s, x.stmts)
	})
}

func (x *expansion) expand(call *ir.Call, m medium) ir.Expr {
	intrinsic, args := call.Intrinsic(), call.Args
	if isMasked(intrinsic) {
		m.settle(x, args)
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

// lanesOf returns the type cuda.Lanes[T].
func lanesOf(t ir.Type) ir.Type {
	lanes := ir.Handle("cuda.Lanes")
	lanes.Handle, lanes.TypeArgs = false, []ir.Type{t}
	return lanes
}
