// Package simt turns kernels, which say what one thread does, into code that runs a block of threads.
//
// Split cuts each kernel at its barriers:
//
//	s[t] = in[i]
//	barrier()
//	for step := blockDim.x / 2; step > 0; step >>= 1 {
//		if t < step { s[t] += s[t+step] }
//		barrier()
//	}
//
// becomes
//
//	threads t { s[t] = in[i] }
//	for step := blockDim.x / 2; step > 0; step >>= 1 {
//		threads t { if t < step { s[t] += s[t+step] } }
//	}
//
// The whole block thus runs in lockstep, which serves warp operations as well as barriers. Where threads disagree
// about a branch, some pause while the others go on. A kernel for which lockstep would be wrong runs on coroutines.
// Finish then turns what Split made into plain loops and calls of the runtime.
package simt

import (
	"slices"

	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/inline"
)

// A program is the state of Split.
type program struct {
	*ir.Program
	*keys
	diags   *diag.List
	graph   *analysis.CallGraph
	effects *analysis.Effects

	cooperating map[*ir.Func]bool // functions that reach a barrier or a warp operation
	readOnly    map[*ir.Var]bool  // see onlyReads
	adaptors    map[*ir.Func]bool // stand for functions that need a context and are called through pointers
}

// Split rewrites every kernel into the form that ir.Kernel describes.
func Split(p *ir.Program, diags *diag.List) {
	s := &program{Program: p, keys: newKeys(), diags: diags, graph: analysis.Calls(p), readOnly: map[*ir.Var]bool{}}
	for _, f := range p.Funcs() {
		if f.Kernel {
			p.Kernels = append(p.Kernels, &ir.Kernel{Func: f})
		}
	}
	findShapes(p, s.graph)
	origins := findOrigins(p, s.graph)
	markWaits(deviceFuncs(p), s.graph, origins)
	for _, f := range deviceFuncs(p) {
		origins.relax(f.Body)
		s.useKeys(f)
	}
	s.adaptValues()
	s.passContext()
	s.effects = analysis.EffectsOf(s.graph)
	s.cooperating = s.graph.Reaching(func(f *ir.Func) bool { return isCollective(f.Intrinsic) })
	for _, k := range p.Kernels {
		s.lower(k)
	}
	s.lowerCooperating()
	s.bindRoots()
}

// deviceFuncs returns the functions that a thread may run.
func deviceFuncs(p *ir.Program) []*ir.Func {
	return slices.DeleteFunc(p.Funcs(), func(f *ir.Func) bool { return !f.Kernel && f.Side&ir.Device == 0 })
}

// An obstacle is the reason for which a kernel cannot run in lockstep.
type obstacle struct {
	pos  source.Pos
	text string
}

func (p *program) lower(k *ir.Kernel) {
	reached := p.graph.ReachableFrom(k.Func)
	p.schedule(k, reached)
	copies := p.copyParams(k.Func)
	blocker := p.callObstacle(k, reached)
	if blocker == nil && p.Options.Lowering != ir.Coroutines {
		body := ir.CloneBlock(k.Func.Body)
		inline.Calls(body, func(f *ir.Func) bool { return p.cooperating[f] })
		if body, blocker = p.lockstep(k, body); blocker == nil {
			k.Func.Body.Stmts = append(copies, body.Stmts...)
			return
		}
	}
	if blocker != nil {
		p.Remark(ir.SlowFallback, k.Func.Name, blocker.pos, "runs its threads as coroutines: "+blocker.text)
	}
	k.Coroutines = true
	p.runOnCoroutines(k)
	k.Func.Body.Stmts = append(copies, k.Func.Body.Stmts...)
}

func (p *program) schedule(k *ir.Kernel, reached map[*ir.Func]bool) {
	var waits, serial bool
	for f := range reached {
		waits = waits || f.Intrinsic == ir.GridBarrier || f.Intrinsic == poll
		serial = serial || p.adaptors[f]
	}
	switch {
	case serial && (waits || p.launches(reached)):
		p.diags.Unsupportedf(k.Func.Pos, "thread state behind a function pointer",
			"kernel %s waits for other blocks or launches a kernel, and also calls through a pointer a function that uses thread indices, shared memory or printf", k.Func.Name).
			Hintf("pass what the function needs as arguments")
	case serial:
		k.Schedule = ir.Serial
	case waits:
		k.Schedule = ir.Resident
	}
}

func (p *program) launches(funcs map[*ir.Func]bool) bool {
	for f := range funcs {
		if f.Body != nil && findStmt(f.Body, is[*ir.Launch]) != nil {
			return true
		}
	}
	return false
}

// maxInlined bounds the statements of a kernel once its cooperating functions are inlined.
const maxInlined = 20000

func (p *program) callObstacle(k *ir.Kernel, reached map[*ir.Func]bool) *obstacle {
	sizes := map[*ir.Func]int{}
	for _, f := range p.graph.Funcs {
		if !reached[f] {
			continue
		}
		switch {
		case p.adaptors[f]:
			return &obstacle{f.Pos, f.Name + " is called through a pointer and needs to know its thread, so blocks also run one at a time"}
		case !p.cooperating[f]:
			continue
		case p.graph.IsRecursive(f):
			return &obstacle{f.Pos, f.Name + " is recursive and waits for other threads"}
		}
		if sizes[f] = inlinedSize(f, sizes); sizes[f] > maxInlined && f != k.Func {
			return &obstacle{f.Pos, f.Name + " waits for other threads and is too large to inline"}
		}
	}
	return nil
}

func inlinedSize(f *ir.Func, sizes map[*ir.Func]int) (size int) {
	ir.WalkStmts(f.Body, func(ir.Stmt) bool { size++; return true })
	eachCall(f.Body, func(call *ir.Call) { size += sizes[call.Func()] })
	return size
}
