package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// Finish leaves nothing of kernels but plain Go. The body of a split kernel becomes
//
//	func scale(cfg cuda.Config, v []float32) error {
//		return cfg.Launch("scale", func(block *cuda.Block) {
//			for block.Next() {
//				for threadIdxX := range block.Dim.X { ... }
//			}
//		})
//	}
//
// and a launch becomes a call of that.
func Finish(p *ir.Program) {
	graph := analysis.Calls(p)
	printing := graph.Reaching(func(f *ir.Func) bool { return f.Intrinsic == ir.BlockMethod })
	for _, f := range p.Funcs() {
		if f.Kernel || f.Side&ir.Device != 0 {
			relaxAtomics(f.Body)
		}
	}
	for _, k := range p.Kernels {
		interleaveOutput(k, printing)
		makeBins, mergeBins := privatize(k, graph)
		worker := ir.NewBlock(slices.Concat(makeBins, workerBody(k), mergeBins)...)
		finishKernel(k, worker, k.Schedule == ir.Serial || p.Options.Sanitize)
	}
	finishLaunches(p, graph)
	p.Kernels = nil
}

func finishKernel(k *ir.Kernel, body *ir.Block, serial bool) {
	f := k.Func
	cfg := named("cfg", ir.LaunchConfig)
	var stmts []ir.Stmt
	if k.Cover != nil {
		stmts = append(stmts, assign(f.Pos, ir.Use(cfg), ir.CallRuntime("Cover", ir.Pure, cfg.Type, ir.Use(cfg), k.Cover)))
	}
	stmts = append(stmts, vectorPath(f, cfg)...)
	worker := &ir.Func{Params: []*ir.Var{k.Block}, Result: ir.Void, Body: body, Side: ir.Device}
	var how ir.Expr = ir.Use(cfg)
	if serial {
		how = ir.CallRuntime("Serial", ir.Pure, cfg.Type, how)
	}
	method := "Launch"
	if k.Schedule == ir.Resident {
		method = "LaunchResident"
	}
	launch := ir.CallRuntime(method, ir.Writes, ir.Error, how, &ir.Text{Of: ir.String, Value: f.Name}, &ir.Closure{Func: worker})
	f.Params, f.Result = append([]*ir.Var{cfg}, f.Params...), ir.Error
	f.Body = ir.NewBlock(append(stmts, &ir.Return{StmtInfo: ir.At(f.Pos), Value: launch})...)
}

// workerBody returns the loop over the blocks, and before it what all of them can use.
func workerBody(k *ir.Kernel) []ir.Stmt {
	pos := k.Func.Pos
	body := ir.NewBlock(slices.DeleteFunc(k.Func.Body.Stmts, func(s ir.Stmt) bool {
		return is[*ir.Declare](s) && slices.Contains([]*ir.Var{k.Block, k.BlockIdx, k.BlockDim, k.GridDim}, writtenVar(s))
	})...)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if threads, ok := s.(*ir.Threads); ok {
			return []ir.Stmt{threadLoops(k, threads)}
		}
		return []ir.Stmt{s}
	})
	loop := &ir.Loop{
		StmtInfo: ir.At(pos), Label: &ir.Label{Name: "blocks"}, Init: ir.NewBlock(), Post: ir.NewBlock(), Body: body,
		Cond: ir.CallRuntime("Next", ir.Writes, ir.Bool, ir.Use(k.Block)),
	}
	if !k.Coroutines {
		replaceStmts(body, is[*ir.Return], continueTo(loop.Label))
	}
	usages := analysis.UsagesIn(body)
	var head []ir.Stmt
	if usages[k.BlockDim] != nil {
		head = append(head, declare(pos, k.BlockDim, blockDimOf(k)))
	}
	if usages[k.GridDim] != nil {
		head = append(head, declare(pos, k.GridDim, fieldOf(ir.Use(k.Block), "GridDim")))
	}
	head = append(head, hoistStorage(k, body, usages)...)
	if usages[k.BlockIdx] != nil {
		body.Stmts = slices.Insert(body.Stmts, 0, ir.Stmt(declare(pos, k.BlockIdx, fieldOf(ir.Use(k.Block), "Idx"))))
	}
	return append(head, loop)
}

func blockDimOf(k *ir.Kernel) ir.Expr {
	if k.Size() == 0 {
		return fieldOf(ir.Use(k.Block), "Dim")
	}
	return &ir.Composite{Of: ir.Dim3, Elems: []ir.Expr{u32(int64(k.Shape[0])), u32(int64(k.Shape[1])), u32(int64(k.Shape[2]))}}
}

// maxStackBytes is a size up to which Go keeps a variable on the stack.
const maxStackBytes = 64 << 10

// hoistStorage takes from body the declarations that would allocate or clear memory in vain for each block.
func hoistStorage(k *ir.Kernel, body *ir.Block, usages analysis.Usages) (hoisted []ir.Stmt) {
	var rest []ir.Stmt
	for _, s := range body.Stmts {
		d, ok := s.(*ir.Declare)
		switch {
		case ok && (slices.Contains(k.PerThread, d.Var) || declaresDynamicShared(s) && usages.IsFixed(d.Var)):
			hoisted = append(hoisted, s)
		case ok && d.Init == nil && (usages.Of(d.Var).AddressTaken || d.Var.Type.Size() > maxStackBytes):
			hoisted, rest = append(hoisted, s), append(rest, assign(d.Pos, ir.Use(d.Var), ir.ZeroOf(d.Var.Type)))
		default:
			rest = append(rest, s)
		}
	}
	body.Stmts = rest
	return hoisted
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
	if !printing[k.Func] || findStmt(k.Func.Body, func(s ir.Stmt) bool { return is[*ir.Threads](s) && printsTwice(s) }) == nil {
		return
	}
	ir.RewriteStmts(k.Func.Body, func(s ir.Stmt) []ir.Stmt {
		if is[*ir.Threads](s) && holds(s, prints) {
			return []ir.Stmt{s, eval(s.Info().Pos, ir.CallRuntime("InterleaveOutput", ir.Writes, ir.Void, ir.Use(k.Block)))}
		}
		return []ir.Stmt{s}
	})
}
