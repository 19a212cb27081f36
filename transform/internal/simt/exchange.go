package simt

import (
	"slices"

	"decuda/internal/ir"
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
	kernel *ir.Kernel
	owned  map[*ir.Var]bool // the variables of the block that it made
	head   []ir.Stmt        // declares those that serve the whole kernel
	latest *ir.Var          // of those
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
	x.add(declare(x.pos, v, nil))
	return v
}

// tally applies an atomic in the threads whose predicate is true, and waits for all.
func (*arrays) tally(x *expansion, predicate ir.Expr, op ir.Intrinsic, name string, place, value ir.Expr) {
	var vote ir.Stmt = eval(x.pos, intrinsicCall(op.Unshared(), name, ir.Writes, value.Type(), refOf(place), value))
	if predicate != nil {
		vote = when(x.pos, predicate, vote)
	}
	x.add(vote, convergence(vote))
}

func (m *arrays) count(x *expansion, predicate ir.Expr) ir.Expr {
	count := m.fresh(x, "count", ir.Int32)
	m.tally(x, predicate, ir.AtomicAdd, "cuda.AtomicAdd", ir.Use(count), ir.IntLiteral(ir.Int32, 1))
	return ir.Use(count)
}

func (m *arrays) activeMask(x *expansion) ir.Expr { return m.votes(x, nil) }

func (m *arrays) votes(x *expansion, predicate ir.Expr) ir.Expr {
	votes := m.fresh(x, "votes", &ir.Array{Elem: ir.Uint32, Len: m.kernel.Capacity() / ir.WarpSize})
	ofWarp := element(votes, binary(ir.Div, ir.Use(x.rank), u32(ir.WarpSize)))
	m.tally(x, predicate, ir.AtomicOr, "cuda.AtomicOr", ofWarp, binary(ir.Shl, u32(1), binary(ir.Rem, ir.Use(x.rank), u32(ir.WarpSize))))
	return ir.Clone(ofWarp)
}

func (m *arrays) ballot(x *expansion, mask, predicate ir.Expr) ir.Expr {
	return within(m.votes(x, predicate), mask)
}

func isWholeWarp(mask ir.Expr) bool {
	lanes, _ := ir.IntValue(mask)
	return lanes == 1<<ir.WarpSize-1
}

func within(lanes, mask ir.Expr) ir.Expr {
	if isWholeWarp(mask) {
		return lanes
	}
	return binary(ir.And, lanes, mask)
}

// publish stores each thread's value in an array of the block. Two arrays of each type take turns, since threads
// may still be reading the values of the exchange before.
func (m *arrays) publish(x *expansion, value ir.Expr) *ir.Var {
	t := &ir.Array{Elem: value.Type(), Len: m.kernel.Capacity()}
	i := slices.IndexFunc(m.head, func(s ir.Stmt) bool { return writtenVar(s) != m.latest && ir.Identical(writtenVar(s).Type, t) })
	if i < 0 {
		i, m.head = len(m.head), append(m.head, declare(x.pos, ir.NewTemp("lanes", t), nil))
	}
	m.latest = writtenVar(m.head[i])
	m.owned[m.latest] = true
	x.add(assign(x.pos, element(m.latest, ir.Use(x.rank)), value))
	return m.latest
}

func (m *arrays) shuffle(x *expansion, _, value, source ir.Expr) ir.Expr {
	lanes := m.publish(x, value)
	x.add(convergence(x.stmts[0]))
	return element(lanes, source)
}

func (m *arrays) gather(x *expansion, mask, value ir.Expr) ir.Expr {
	values := &ir.Decay{X: ir.Use(m.publish(x, value)), Of: &ir.Pointer{Elem: value.Type(), Rep: ir.Slice}}
	return ir.CallRuntime("cuda.LanesOf", ir.Reads, lanesOf(value.Type()), values, ir.Use(x.rank), within(m.activeMask(x), mask))
}
