// Package memory drops cudaMalloc, cudaMemcpy and cudaFree, and C's own allocation and copying with them.
//
//	CHECK(cudaMalloc((void **)&d, n * sizeof(float)));
//	CHECK(cudaMemcpy(d, h, n * sizeof(float), cudaMemcpyHostToDevice));
//	scale<<<1, n>>>(d);
//	cudaFree(d);
//
// becomes
//
//	d = make([]float32, n)
//	copy(d[:n], h[:n])
//	scale<<<1, n>>>(d)
//
// and then, if nothing can tell d from h, only
//
//	scale<<<1, n>>>(h)
//
// What it cannot prove, it leaves to the runtime's functions of the same names.
package memory

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
)

type pass struct {
	prog    *ir.Program
	calls   *analysis.CallGraph
	effects *analysis.Effects
	usages  analysis.Usages
	sizes   *sizes
	// deviceAllocs are the allocations that were a cudaMalloc.
	deviceAllocs map[*ir.Make]bool
	// devicePrints says that a synchronisation may have output to flush.
	devicePrints bool
	// seesAddresses says that the program can tell how its allocations are aligned.
	seesAddresses bool
	// captures says that work on a stream may be recorded into a graph, and done later.
	captures bool
	// settled says, of the calls that wait for the device, what they can no longer bring to light.
	settled map[*ir.Call]news
	fn      *ir.Func
}

// Program gives allocations and copies their types, and removes those that make no difference.
func Program(p *ir.Program) {
	calls := analysis.Calls(p)
	m := &pass{prog: p, calls: calls, effects: analysis.EffectsOf(calls), deviceAllocs: map[*ir.Make]bool{}}
	m.measure()
	m.typeBuffers()
	if p.Options.Sanitize {
		m.each(m.separateOutParameters)
		return
	}
	m.survey()
	m.findSettled()
	m.each(m.dropChecks)
	m.each(m.typeAllocations)
	m.each(m.separateOutParameters)
	m.measure() // Allocations no longer take their variable's address.
	reach := newReach(calls)
	m.each(func(body *ir.Block) { m.mergeTwins(body, reach) })
	m.each(m.typeCopies)
}

func (m *pass) each(step func(body *ir.Block)) {
	for _, m.fn = range m.prog.Funcs() {
		step(m.fn.Body)
	}
}

// measure works out what the variables of the program hold.
func (m *pass) measure() {
	m.usages = analysis.UsagesOf(m.prog)
	m.sizes = newSizes(m.prog, m.calls, m.usages)
}

// survey notes the features of the program that keep some steps from it.
func (m *pass) survey() {
	for _, f := range m.prog.Funcs() {
		ir.WalkExprs(f.Body, func(e ir.Expr) bool {
			switch e := e.(type) {
			case *ir.Call:
				callee := e.Func()
				m.captures = m.captures || callee != nil && callee.Bound == beginCapture
				m.devicePrints = m.devicePrints || f.Side&ir.Device != 0 && callee != nil && callee.Body == nil && callee.Variadic
			case *ir.Convert:
				_, pointer := e.X.Type().(*ir.Pointer)
				m.seesAddresses = m.seesAddresses || pointer && ir.KindOf(e.Of) == ir.Uint64 && !f.Pos.IsBuiltin()
			}
			return true
		})
	}
}

var beginCapture = ir.ParseBinding("cuda.StreamBeginCapture")

// mayBeCaptured reports whether call is a copy or a fill on a stream, in a program that builds graphs from streams.
func (m *pass) mayBeCaptured(call *ir.Call) bool {
	last := len(call.Args) - 1
	return m.captures && isStatusCall(call) && ir.ElemOf(call.Args[last].Type()) == ir.Type(ir.Stream)
}

// isInert reports whether leaving the expressions out changes nothing.
func (m *pass) isInert(exprs ...ir.Expr) bool {
	for _, e := range exprs {
		if m.effects.Expr(e) == ir.Writes {
			return false
		}
	}
	return true
}

// remark reports on a call of CUDA's in the user's code.
func (m *pass) remark(topic ir.Topic, call *ir.Call, pos source.Pos, text string) {
	switch call.Intrinsic() {
	case ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc, ir.DeviceMemcpy:
		if !pos.IsBuiltin() {
			m.prog.Remark(topic, call.Func().Name, pos, text)
		}
	}
}

// dropped returns what stays of a statement that goes: its comments.
func dropped(s ir.Stmt) []ir.Stmt {
	if info := s.Info(); len(info.Comments.Leading)+len(info.Comments.Trailing) > 0 {
		return []ir.Stmt{&ir.Empty{StmtInfo: *info}}
	}
	return nil
}

// synchronize returns the call that does what is left of a copy or a free: it flushes device output, and gives the
// status of a kernel's fault.
func synchronize(status ir.Type, pos source.Pos) *ir.Call {
	call := ir.CallRuntime("cuda.DeviceSynchronize", ir.Writes, status)
	call.Func().Intrinsic, call.Pos = ir.Synchronize, pos
	return call
}
