package simt

import (
	"cmp"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// Finish leaves nothing of kernels but plain Go. The body of a split kernel becomes
//
//	func scale(cfg cuda.Config, v []float32) error {
//		return cfg.EachBlock("scale", func(block *cuda.Block) {
//			for thread := range block.Threads(block.Dim.X) { ... }
//		})
//	}
//
// and a launch becomes a call of that. A kernel with storage that serves many blocks loops over them itself:
//
//	return cfg.Launch("scale", func(block *cuda.Block) {
//		var sum [1024]float32
//		for block.Next() { ... }
//	})
func Finish(p *ir.Program) {
	graph := analysis.Calls(p)
	printing := graph.Reaching(func(f *ir.Func) bool { return f.Intrinsic == ir.BlockMethod })
	device := deviceFuncs(p)
	for _, f := range device {
		relaxAtomics(f.Body)
	}
	geometries := commonGeometries(p.Kernels)
	for _, k := range p.Kernels {
		f := &finisher{Kernel: k, geometry: geometries[k.Func.Pos], sanitized: p.Options.Sanitize, perThread: map[*ir.Var]bool{}}
		interleaveOutput(k, printing)
		f.finish(graph)
	}
	for _, f := range device {
		loosenLanes(f.Body)
	}
	finishLaunches(p, graph)
	p.Kernels = nil
}

// A finisher is the state of Finish for one kernel.
type finisher struct {
	*ir.Kernel
	geometry
	sanitized bool
	usages    analysis.Usages // in the split body
	perThread map[*ir.Var]bool
	onHeap    map[*ir.Var]bool
}

func (f *finisher) finish(graph *analysis.CallGraph) {
	before, after := privatize(f.Kernel, graph)
	body := ir.NewBlock(slices.DeleteFunc(f.Func.Body.Stmts, func(s ir.Stmt) bool {
		return is[*ir.Declare](s) && slices.Contains([]*ir.Var{f.Block, f.BlockIdx, f.BlockDim, f.GridDim}, writtenVar(s))
	})...)
	f.usages = analysis.UsagesIn(body)
	for _, array := range f.PerThread {
		f.perThread[array] = true
	}
	f.findEscapes(body)
	f.loopOverThreads(body)
	f.askBlock(body)
	groupDeclarations(body)
	if len(before) == 0 && f.Schedule != ir.Resident && !slices.ContainsFunc(body.Stmts, f.isCostly) {
		f.dropClears(body)
		f.launchWith("EachBlock", body)
		return
	}
	before = append(before, f.hoistStorage(body)...)
	worker := ir.NewBlock(slices.Concat(before, []ir.Stmt{f.loopOverBlocks(body)}, after)...)
	if f.Schedule == ir.Resident {
		f.launchWith("LaunchResident", worker)
	} else {
		f.launchWith("Launch", worker)
	}
}

// launchWith makes the kernel a function that hands body to a method of its configuration.
func (f *finisher) launchWith(method string, body *ir.Block) {
	kernel, cfg := f.Func, named("cfg", ir.LaunchConfig)
	var stmts []ir.Stmt
	if f.Cover != nil {
		stmts = append(stmts, assign(kernel.Pos, ir.Use(cfg), ir.CallRuntime("Cover", ir.Pure, cfg.Type, ir.Use(cfg), f.Cover)))
	}
	stmts = append(stmts, vectorPath(kernel, cfg)...)
	worker := &ir.Func{Params: []*ir.Var{f.Block}, Result: ir.Void, Body: body, Side: ir.Device}
	var how ir.Expr = ir.Use(cfg)
	if f.Schedule == ir.Serial || f.sanitized {
		how = ir.CallRuntime("Serial", ir.Pure, cfg.Type, how)
	}
	launch := ir.CallRuntime(method, ir.Writes, ir.Error, how, &ir.Text{Of: ir.String, Value: kernel.Name}, &ir.Closure{Func: worker})
	kernel.Params, kernel.Result = append([]*ir.Var{cfg}, kernel.Params...), ir.Error
	kernel.Body = ir.NewBlock(append(stmts, &ir.Return{StmtInfo: ir.At(kernel.Pos), Value: launch})...)
}

func (f *finisher) loopOverBlocks(body *ir.Block) *ir.Loop {
	loop := &ir.Loop{
		StmtInfo: ir.At(f.Func.Pos), Label: &ir.Label{Name: "blocks"}, Init: ir.NewBlock(), Post: ir.NewBlock(), Body: body,
		Cond: ir.CallRuntime("Next", ir.Writes, ir.Bool, ir.Use(f.Block)),
	}
	if !f.Coroutines {
		replaceStmts(body, is[*ir.Return], continueTo(loop.Label))
	}
	return loop
}

// maxStackBytes is a size up to which Go keeps a variable on the stack.
const maxStackBytes = 64 << 10

// isCostly reports whether s declares what each block would allocate, or clear for threads that it may not have.
func (f *finisher) isCostly(s ir.Stmt) bool {
	d, ok := s.(*ir.Declare)
	return ok && d.Init == nil && (f.onHeap[d.Var] || d.Var.Type.Size() > maxStackBytes || f.perThread[d.Var] && f.threads == 0)
}

// findEscapes notes the variables to which a mem.Ptr points, since Go may move those to the heap.
func (f *finisher) findEscapes(body *ir.Block) {
	f.onHeap = map[*ir.Var]bool{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		if pointer, ok := e.Type().(*ir.Pointer); ok && pointer.Rep == ir.General {
			if convert, ok := e.(*ir.Convert); ok {
				e = convert.X
			}
			f.onHeap[analysis.RootVar(addressed(e))] = true
		}
		return true
	})
}

// hoistStorage takes from body the declarations that would allocate or clear memory in vain for each block.
func (f *finisher) hoistStorage(body *ir.Block) (hoisted []ir.Stmt) {
	var rest []ir.Stmt
	for _, s := range body.Stmts {
		switch v := writtenVar(s); {
		case is[*ir.Declare](s) && (f.perThread[v] || declaresDynamicShared(s) && f.usages.IsFixed(v)):
			hoisted = append(hoisted, s)
		case f.isCostly(s):
			hoisted, rest = append(hoisted, s), append(rest, assign(s.Info().Pos, ir.Use(v), ir.ZeroOf(v.Type)))
		default:
			rest = append(rest, s)
		}
	}
	body.Stmts = rest
	return hoisted
}

// groupDeclarations puts side by side those of the zeroed variables at the start of body that have one type.
func groupDeclarations(body *ir.Block) {
	var types []ir.Type
	placeOf := func(s ir.Stmt) int {
		return slices.IndexFunc(types, func(t ir.Type) bool { return ir.Identical(t, writtenVar(s).Type) })
	}
	n := 0
	for ; n < len(body.Stmts); n++ {
		d, ok := body.Stmts[n].(*ir.Declare)
		if !ok || d.Init != nil || !d.Comments.IsZero() {
			break
		}
		if placeOf(d) < 0 {
			types = append(types, d.Var.Type)
		}
	}
	slices.SortStableFunc(body.Stmts[:n], func(a, b ir.Stmt) int { return placeOf(a) - placeOf(b) })
}

// dropClears removes the statements that zero a per-thread array which nothing has used since body declared it.
func (f *finisher) dropClears(body *ir.Block) {
	used := map[*ir.Var]bool{}
	var visit func(b *ir.Block)
	visit = func(b *ir.Block) {
		for i, s := range b.Stmts {
			if loop, ok := s.(*ir.Loop); ok && ir.IsRange(loop) {
				visit(loop.Body)
			} else if array := zeroed(s); f.perThread[array] && !used[array] {
				b.Stmts[i] = nothing(*s.Info())
			} else {
				eachVar(s, func(v *ir.Var) { used[v] = true })
			}
		}
	}
	visit(body)
	dropEmpty(body)
	body.Stmts = slices.DeleteFunc(body.Stmts, func(s ir.Stmt) bool {
		loop, ok := s.(*ir.Loop)
		return ok && ir.IsRange(loop) && len(loop.Body.Stmts) == 0
	})
}

// zeroed returns the variable that s clears, or of which it zeroes an element, or nil.
func zeroed(s ir.Stmt) (array *ir.Var) {
	switch s := s.(type) {
	case *ir.Assign:
		if element, ok := s.Dst.(*ir.Element); ok && s.Op == ir.NoOp && isZero(s.Src) {
			return ir.VarOf(element.X)
		}
	case *ir.Eval:
		if callOf(s.Call, "clear") != nil {
			eachVar(s, func(v *ir.Var) { array = cmp.Or(array, v) })
		}
	}
	return array
}

// interleaveOutput puts the output of a kernel in which a thread may print twice in one region into a GPU's order.
func interleaveOutput(k *ir.Kernel, printing map[*ir.Func]bool) {
	prints := func(e ir.Expr) bool {
		call, ok := e.(*ir.Call)
		return ok && printing[call.Func()]
	}
	printsTwice := func(s ir.Stmt) bool {
		n := 0
		eachCall(s, func(call *ir.Call) {
			if prints(call) {
				if n++; call.Func().Body != nil {
					n++
				}
			}
		})
		return n > 1 || findStmt(s, func(s ir.Stmt) bool { return is[*ir.Loop](s) && holds(s, prints) }) != nil
	}
	if !printing[k.Func] || k.Size() == 1 || findStmt(k.Func.Body, func(s ir.Stmt) bool { return is[*ir.Threads](s) && printsTwice(s) }) == nil {
		return
	}
	ir.RewriteStmts(k.Func.Body, func(s ir.Stmt) []ir.Stmt {
		if is[*ir.Threads](s) && holds(s, prints) {
			return []ir.Stmt{s, eval(s.Info().Pos, ir.CallRuntime("InterleaveOutput", ir.Writes, ir.Void, ir.Use(k.Block)))}
		}
		return []ir.Stmt{s}
	})
}

// mayChangeUnseen reports whether a store through a pointer may change a variable in e.
func (f *finisher) mayChangeUnseen(e ir.Expr) bool {
	return ir.Contains(e, func(e ir.Expr) bool { return ir.VarOf(e) != nil && f.usages.Of(ir.VarOf(e)).AddressTaken })
}
