package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// runOnCoroutines leaves the kernel as what one thread does, and lets the runtime switch among the threads:
//
//	block.Run(func(thread *cuda.Thread) {
//		s[thread.Idx.X] = ...
//		thread.Sync()
//	})
func (p *program) runOnCoroutines(k *ir.Kernel) {
	f := k.Func
	p.expandCollectives(f.Body, &switching{})
	body := &ir.Func{Params: []*ir.Var{twinOf(p.thread)}, Result: ir.Void, Body: f.Body, Side: ir.Device}
	f.Body = ir.NewBlock(eval(f.Pos, ir.CallRuntime("Run", ir.Writes, ir.Void, ir.Use(p.block), &ir.Closure{Func: body})))
}

// lowerCooperating removes the cooperating functions that were inlined wherever they were called. The others
// get their thread as a parameter.
func (p *program) lowerCooperating() {
	var roots []*ir.Func
	for _, f := range p.Funcs() {
		if !p.cooperating[f] || f.Kernel || p.adaptors[f] {
			roots = append(roots, f)
		}
	}
	live := analysis.Calls(p.Program).ReachableFrom(roots...)
	p.Decls = slices.DeleteFunc(p.Decls, func(d ir.Decl) bool {
		f, ok := d.(*ir.Func)
		return ok && f.Body != nil && !live[f]
	})
	for _, f := range deviceFuncs(p.Program) {
		if p.cooperating[f] && !f.Kernel {
			p.expandCollectives(f.Body, &switching{})
		}
	}
	p.graph = analysis.Calls(p.Program)
	p.passContext()
	for _, k := range p.Kernels {
		if k.Coroutines {
			p.bindThread(k)
		}
	}
}

func (p *program) bindThread(k *ir.Kernel) {
	stmts := k.Func.Body.Stmts
	body := stmts[len(stmts)-1].(*ir.Eval).Call.Args[1].(*ir.Closure).Func
	thread := ir.Use(body.Params[0])
	ir.Substitute(body.Body, map[*ir.Var]ir.Expr{p.thread: thread, p.threadIdx: fieldOf(thread, "Idx"), p.rank: fieldOf(thread, "Rank")})
}

// switching is the medium of threads that run as coroutines.
type switching struct{ places int64 }

func (x *expansion) threadCall(name string, result ir.Type, args ...ir.Expr) *ir.Call {
	return ir.CallRuntime(name, ir.Writes, result, append([]ir.Expr{ir.Use(x.thread)}, args...)...)
}

// Places at which lanes converge are numbered by statements.
func (*switching) needsStatement(e ir.Expr) bool { return intrinsicOf(e) == ir.ActiveMask }

func (*switching) settle(*expansion, []ir.Expr) {}

var threadMethods = map[ir.Intrinsic]string{
	ir.Barrier: "Sync", ir.GridBarrier: "SyncGrid", ir.WarpBarrier: "SyncWarp", poll: "Poll", progress: "Progress",
}

func (m *switching) meet(x *expansion, call *ir.Call) {
	if call.Intrinsic() == converge {
		x.add(eval(x.pos, m.activeMask(x).(*ir.Call)))
		return
	}
	x.add(eval(x.pos, x.threadCall(threadMethods[call.Intrinsic()], ir.Void, call.Args...)))
}

func (*switching) count(x *expansion, predicate ir.Expr) ir.Expr {
	return x.threadCall("SyncCount", ir.Int32, predicate)
}

// placesPerLine spaces the numbers of the places at which lanes converge. They follow the order of the source.
const placesPerLine = 100

func (m *switching) activeMask(x *expansion) ir.Expr {
	m.places = max(m.places+1, int64(x.pos.Line())*placesPerLine)
	return x.threadCall("Converge", ir.Uint32, ir.IntLiteral(ir.Int, m.places))
}

func (*switching) ballot(x *expansion, mask, predicate ir.Expr) ir.Expr {
	return x.threadCall("Ballot", ir.Uint32, mask, predicate)
}

func (*switching) shuffle(x *expansion, mask, value, source ir.Expr) ir.Expr {
	call := x.threadCall("cuda.Shuffle", value.Type(), mask, value, source)
	call.Func().TypeArgs = []ir.Type{value.Type()}
	return call
}

func (*switching) gather(x *expansion, mask, value ir.Expr) ir.Expr {
	call := x.threadCall("cuda.Gather", lanesOf(value.Type()), mask, value)
	call.Func().TypeArgs = []ir.Type{value.Type()}
	return call
}
