package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
)

// finishLaunches turns launches into calls. C++ gives a pointer to a kernel the type of any other function's, so such
// a pointer leads to a stub with the old signature, and the configuration takes another way:
//
//	scale<<<2, 64>>>(v)     scale(cuda.Config1D(2, 64), v)
//	p = scale               p = launchScale // func(v) { scale(cuda.PopConfig(), v) }
//	p<<<2, 64>>>(v)         cuda.PushConfig(cuda.Config1D(2, 64)); p(v)
func finishLaunches(p *ir.Program, graph *analysis.CallGraph) {
	inPackage := p.Main == nil
	stubs, launched := map[*ir.Func]*ir.Func{}, map[ir.Expr]bool{}
	var decls []ir.Decl
	for _, d := range p.Decls {
		decls = append(decls, d)
		if f, ok := d.(*ir.Func); ok && f.Kernel && graph.IsValue(f) {
			stubs[f] = stubOf(f, inPackage)
			decls = append(decls, stubs[f])
		}
	}
	for _, f := range p.Funcs() {
		ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
			launch, ok := s.(*ir.Launch)
			if !ok {
				return []ir.Stmt{s}
			}
			launched[launch.Kernel] = true
			return keepComments(s, finishLaunch(launch, inPackage))
		})
	}
	rewriteProgram(p, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.FuncRef); ok && stubs[ref.Func] != nil && !launched[e] {
			return &ir.FuncRef{Func: stubs[ref.Func]}
		}
		return e
	})
	p.Decls = decls
}

func stubOf(kernel *ir.Func, inPackage bool) *ir.Func {
	stub := &ir.Func{Symbol: kernel.Symbol, Result: ir.Void, Side: ir.Host}
	stub.Name, stub.Public, stub.Comments = "launch"+capitalized(kernel.Name), false, source.Comments{}
	call := ir.CallOf(kernel, kernel.Pos, ir.CallRuntime("cuda.PopConfig", ir.Writes, ir.LaunchConfig))
	for _, param := range kernel.Params[1:] {
		twin := twinOf(param)
		stub.Params, call.Args = append(stub.Params, twin), append(call.Args, ir.Use(twin))
	}
	stub.Body = ir.NewBlock(eval(kernel.Pos, checked(call, inPackage)))
	return stub
}

// checked returns the call of a kernel. A program's runtime takes note of the error, but a package must pass it on.
func checked(call *ir.Call, inPackage bool) *ir.Call {
	if inPackage {
		return ir.CallRuntime("cuda.Must", ir.Writes, ir.Void, call)
	}
	return call
}

func finishLaunch(s *ir.Launch, inPackage bool) (stmts []ir.Stmt) {
	var parent ir.Expr
	if s.Stream != nil && ir.ElemOf(s.Stream.Type()) == ir.Type(ir.BlockState) {
		parent, s.Stream = s.Stream, nil
	}
	cfg := configOf(s)
	if parent != nil {
		cfg = ir.CallRuntime("Child", ir.Pure, ir.LaunchConfig, parent, cfg)
	}
	if _, direct := s.Kernel.(*ir.FuncRef); direct {
		call := &ir.Call{Callee: s.Kernel, Args: append([]ir.Expr{cfg}, s.Args...)}
		return []ir.Stmt{eval(s.Pos, checked(call, inPackage && parent == nil))}
	}
	// Nothing may fault or launch between the push and the call.
	operands := append([]ir.Expr{s.Kernel, cfg}, s.Args...)
	for i, e := range operands {
		if !isArithmetic(e) {
			v := ir.NewTemp("arg", e.Type())
			stmts, operands[i] = append(stmts, declare(s.Pos, v, e)), ir.Use(v)
		}
	}
	push := ir.CallRuntime("cuda.PushConfig", ir.Writes, ir.Void, operands[1])
	return append(stmts, eval(s.Pos, push), eval(s.Pos, &ir.Call{Callee: operands[0], Args: operands[2:]}))
}

func configOf(s *ir.Launch) ir.Expr {
	if _, null := s.Stream.(*ir.Zero); null {
		s.Stream = nil
	}
	if s.Shared != nil {
		if n, constant := ir.IntValue(s.Shared); constant && n == 0 {
			s.Shared = nil
		}
	}
	if blocks, threads := lengthOf(s.Grid), lengthOf(s.Block); blocks != nil && threads != nil && s.Shared == nil && s.Stream == nil {
		return ir.CallRuntime("cuda.Config1D", ir.Pure, ir.LaunchConfig, blocks, threads)
	}
	return &ir.Composite{Of: ir.LaunchConfig, Elems: []ir.Expr{s.Grid, s.Block, s.Shared, s.Stream}}
}

// lengthOf returns X of a Dim3 whose Y and Z are written as 1, or nil.
func lengthOf(dim ir.Expr) ir.Expr {
	literal, ok := dim.(*ir.Composite)
	if !ok || len(literal.Elems) < len(ir.Dim3.Fields) || slices.Contains(literal.Elems, nil) {
		return nil
	}
	y, _ := ir.IntValue(literal.Elems[1])
	z, _ := ir.IntValue(literal.Elems[2])
	if y != 1 || z != 1 {
		return nil
	}
	return literal.Elems[0]
}
