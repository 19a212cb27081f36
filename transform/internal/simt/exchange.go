package simt

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// arrays is the medium of threads that run in lockstep. They write to a variable of the block, meet, and read:
//
//	x = shuffleDown(mask, v, 1, 32)
//
// becomes
//
//	lanes[rank] = v
//	barrier()
//	x = lanes[laneDown(rank, 1, 32)]
type arrays struct {
	kernel   *ir.Kernel
	owned    map[*ir.Var]bool // the variables of the block that it made
	offers   map[ir.Stmt]bool // the statements that prepare or fill those
	meetings map[ir.Stmt]bool // the convergences after offers

	latest   *ir.Var          // the array of the last exchange
	repeated map[ir.Expr]bool // operands whose values are in it already
}

func newArrays(k *ir.Kernel, body *ir.Block) *arrays {
	return &arrays{
		kernel: k, owned: map[*ir.Var]bool{}, offers: map[ir.Stmt]bool{}, meetings: map[ir.Stmt]bool{},
		repeated: findRepeatedOperands(body),
	}
}

func (m *arrays) offer(x *expansion, s ir.Stmt) {
	m.offers[s] = true
	x.add(s)
}

// awaitOffers lets every thread make its offers before any goes on.
func (m *arrays) awaitOffers(x *expansion) {
	meeting := convergenceAt(x.pos)
	m.meetings[meeting] = true
	x.add(meeting)
}

func (*arrays) needsStatement(e ir.Expr) bool { return isCollectiveCall(e) }

// settle evaluates the arguments of a warp operation now, if any but its operand would give another value
// once the lanes have met.
func (*arrays) settle(x *expansion, args []ir.Expr) {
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

func (m *arrays) meet(x *expansion, call *ir.Call) {
	if call.Intrinsic() == ir.WarpBarrier {
		call = intrinsicCall(converge, "cuda.Converge", ir.Writes, ir.Void)
	}
	x.add(eval(x.pos, call))
}

func (m *arrays) fresh(x *expansion, name string, t ir.Type) *ir.Var {
	v := ir.NewTemp(name, t)
	m.owned[v] = true
	m.offer(x, declare(x.pos, v, nil))
	return v
}

// tally applies an atomic in the threads whose predicate is true, and waits for all.
func (m *arrays) tally(x *expansion, predicate ir.Expr, op ir.Intrinsic, name string, place, value ir.Expr) {
	var update ir.Stmt = eval(x.pos, intrinsicCall(op.Unshared(), name, ir.Writes, value.Type(), refOf(place), value))
	if predicate != nil {
		update = when(x.pos, predicate, update)
	}
	m.offer(x, update)
	m.awaitOffers(x)
}

func (m *arrays) count(x *expansion, predicate ir.Expr) ir.Expr {
	count := m.fresh(x, countName, ir.Int32)
	m.tally(x, predicate, ir.AtomicAdd, "cuda.AtomicAdd", ir.Use(count), ir.IntLiteral(ir.Int32, 1))
	return ir.Use(count)
}

func (m *arrays) activeMask(x *expansion) ir.Expr { return m.votes(x, nil) }

func (m *arrays) votes(x *expansion, predicate ir.Expr) ir.Expr {
	votes := m.fresh(x, votesName, &ir.Array{Elem: ir.Uint32, Len: m.kernel.Capacity() / ir.WarpSize})
	ofWarp := element(votes, binary(ir.Div, ir.Use(x.rank), u32(ir.WarpSize)))
	m.tally(x, predicate, ir.AtomicOr, "cuda.AtomicOr", ofWarp, binary(ir.Shl, u32(1), binary(ir.Rem, ir.Use(x.rank), u32(ir.WarpSize))))
	return ir.Clone(ofWarp)
}

// rollCallOf returns the array of masks in which s marks every active lane, or nil.
func rollCallOf(s ir.Stmt) *ir.Var {
	if calls(ir.AtomicOr.Unshared())(s) {
		if votes := analysis.RootVar(addressed(s.(*ir.Eval).Call.Args[0])); isTemp(votes, votesName) {
			return votes
		}
	}
	return nil
}

// fillMasks replaces the elements of the given arrays by the mask of all lanes.
func fillMasks(body *ir.Block, full map[*ir.Var]bool) {
	replaceStmts(body, func(s ir.Stmt) bool { return full[writtenVar(s)] }, nothing)
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if mask, ok := e.(*ir.Element); ok && full[ir.VarOf(mask.X)] {
			return &ir.Literal{Of: ir.Uint32, Int: allLanes, Spelling: "0xffffffff"}
		}
		if both, ok := e.(*ir.Binary); ok && both.Op == ir.And && len(full) > 0 && ir.KindOf(e.Type()) == ir.Uint32 && isWholeWarp(both.X) {
			return both.Y
		}
		return e
	})
}

func (m *arrays) ballot(x *expansion, mask, predicate ir.Expr) ir.Expr {
	return within(m.votes(x, predicate), mask)
}

// Masks of lanes. No valid operation has an empty mask, so that value is free.
const (
	allLanes     = 1<<ir.WarpSize - 1
	whoeverComes = 0
)

func isWholeWarp(mask ir.Expr) bool {
	lanes, _ := ir.IntValue(mask)
	return lanes == allLanes
}

func isWhoeverComes(mask ir.Expr) bool {
	lanes, constant := ir.IntValue(mask)
	return constant && lanes == whoeverComes
}

// dropActiveMasks spares a warp operation on __activemask() the count of its lanes: in lockstep, no others take part.
func dropActiveMasks(body *ir.Block) {
	eachCall(body, func(call *ir.Call) {
		if isMasked(call.Intrinsic()) && intrinsicOf(call.Args[0]) == ir.ActiveMask {
			call.Args[0] = u32(whoeverComes)
		}
	})
}

// findRepeatedOperands returns the operands of the shuffles that exchange the same variable as the operation before,
// among the same threads.
func findRepeatedOperands(body *ir.Block) map[ir.Expr]bool {
	repeated, usages := map[ir.Expr]bool{}, analysis.UsagesIn(body)
	visit := func(b *ir.Block) {
		var previous *ir.Var
		for _, s := range b.Stmts {
			var operand ir.Expr
			ir.Exprs(s, func(e *ir.Expr) {
				if _, shuffles := shuffleSources[intrinsicOf(*e)]; shuffles {
					operand = (*e).(*ir.Call).Args[1]
				}
			})
			if v := ir.VarOf(operand); v != nil && !v.Global && usages.IsFixed(v) {
				repeated[operand], previous = v == previous, v
			} else if previous != nil && (holds(s, isCollectiveCall) || len(jumpsOut(s)) > 0) {
				previous = nil
			}
		}
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool { ir.Blocks(s, visit); return true })
	return repeated
}

func within(lanes, mask ir.Expr) ir.Expr {
	if isWholeWarp(mask) || isWhoeverComes(mask) {
		return lanes
	}
	return binary(ir.And, lanes, mask)
}

// publish stores each thread's value in an array of the block, which batch declares.
func (m *arrays) publish(x *expansion, value ir.Expr) *ir.Var {
	m.latest = ir.NewTemp("lanes", &ir.Array{Elem: value.Type(), Len: m.kernel.Capacity()})
	m.owned[m.latest] = true
	m.offer(x, assign(x.pos, element(m.latest, ir.Use(x.rank)), value))
	return m.latest
}

func (m *arrays) shuffle(x *expansion, _, value, source ir.Expr) ir.Expr {
	if !m.repeated[value] {
		m.publish(x, value)
	}
	m.awaitOffers(x)
	return element(m.latest, source)
}

func (m *arrays) gather(x *expansion, mask, value ir.Expr) ir.Expr {
	values := &ir.Decay{X: ir.Use(m.publish(x, value)), Of: &ir.Pointer{Elem: value.Type(), Rep: ir.Slice}}
	return ir.CallRuntime("cuda.LanesOf", ir.Reads, lanesOf(value.Type()), values, ir.Use(x.rank), within(m.activeMask(x), mask))
}
