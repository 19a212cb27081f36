// Package observe makes a program report its downloads to "decuda diff".
//
//	check(cudaMemcpy(host, device, bytes, cudaMemcpyDeviceToHost));
//
// becomes
//
//	status := cuda.Memcpy(host, device, bytes, cuda.DeviceToHost)
//	observe.Download(host, "main.cu", 12, cuda.DeviceToHost, bytes, bytes, 1)
//	check(status)
//
// The report reads the host's side as a slice, so later passes may still drop the copy and narrow the pointers.
// The calls that count are those which the recording of the original intercepts: the user's own.
package observe

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/hoist"
)

// Program adds the reports. With reverseThreads it also turns the order of threads around, where that is safe.
func Program(p *ir.Program, reverseThreads bool) {
	for _, f := range p.Funcs() {
		if f.Side&ir.Host != 0 && !f.Pos.IsBuiltin() {
			observeIn(f.Body)
		}
	}
	if reverseThreads {
		reverse(p)
	}
}

// A copyShape gives the positions of a copy's arguments, or none. The destination comes first.
type copyShape struct{ source, pitch, width, height, kind int }

const none = -1

var copies = map[string]copyShape{
	"cudaMemcpy":                {1, 2, 2, none, 3},
	"cudaMemcpyAsync":           {1, 2, 2, none, 3},
	"cudaMemcpyFromSymbol":      {1, 2, 2, none, 4},
	"cudaMemcpyFromSymbolAsync": {1, 2, 2, none, 4},
	"cudaMemcpy2D":              {2, 1, 4, 5, 6},
	"cudaMemcpy2DAsync":         {2, 1, 4, 5, 6},
}

// boundName returns the C name of the bound function that e calls, or "".
func boundName(e ir.Expr) string {
	if call, ok := e.(*ir.Call); ok && call.Func() != nil && call.Func().IsBound() {
		return call.Func().Name
	}
	return ""
}

func isObserved(e ir.Expr) bool {
	switch name := boundName(e); name {
	case "cudaMallocManaged", "cudaDeviceSynchronize", "cudaThreadSynchronize", "cudaStreamSynchronize", "cudaEventSynchronize":
		return true
	default:
		_, isCopy := copies[name]
		return isCopy
	}
}

func observeIn(body *ir.Block) {
	// The report uses the arguments again, so calls among them get statements of their own too.
	lifted := map[ir.Expr]bool{}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		if !isObserved(e) {
			return true
		}
		ir.Inspect(e, func(part ir.Expr) bool {
			_, lifted[part] = part.(*ir.Call)
			return true
		})
		return false
	})
	hoist.Block(body, func(e ir.Expr) bool { return lifted[e] })
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		stmts := []ir.Stmt{s}
		if report := reportAfter(s); report != nil {
			stmts = append(stmts, &ir.Eval{StmtInfo: ir.At(s.Info().Pos), Call: report})
		}
		return stmts
	})
}

// reportAfter returns the call that must follow s, or nil.
func reportAfter(s ir.Stmt) (report *ir.Call) {
	if launch, ok := s.(*ir.Launch); ok {
		name := "(through a pointer)"
		if kernel, ok := launch.Kernel.(*ir.FuncRef); ok {
			name = kernel.Func.Name
		}
		return ir.CallRuntime("observe.Launched", ir.Writes, ir.Void, text(name))
	}
	ir.Exprs(s, func(e *ir.Expr) {
		if isObserved(*e) {
			report = reportOf((*e).(*ir.Call), s.Info().Pos)
		}
	})
	return report
}

func reportOf(call *ir.Call, pos source.Pos) *ir.Call {
	if call.Pos.IsValid() && !call.Pos.IsBuiltin() {
		pos = call.Pos
	}
	site := []ir.Expr{text(""), ir.IntLiteral(ir.Int, int64(pos.Line()))}
	if pos.IsValid() {
		site[0] = text(pos.File.Name)
	}
	argument := func(i int, t ir.Type) ir.Expr {
		if i == none {
			return ir.IntLiteral(t, 1)
		}
		return ir.ConvertTo(t, ir.Clone(call.Args[i]))
	}
	if call.Intrinsic() == ir.ManagedMalloc {
		return withData("observe.Managed", ir.DerefOf(ir.Clone(ir.Uncast(call.Args[0], isUntyped))), nil, argument(1, ir.Uint64))
	}
	shape, isCopy := copies[boundName(call)]
	if !isCopy {
		return ir.CallRuntime("observe.Synchronized", ir.Writes, ir.Void, site...)
	}
	if kind, constant := ir.IntValue(call.Args[shape.kind]); constant && kind != deviceToHost && kind != inferred {
		return nil
	}
	return withData("observe.Download", ir.Clone(ir.Uncast(call.Args[0], isUntyped)), ir.ElemOf(ir.Uncast(call.Args[shape.source], isUntyped).Type()),
		append(site, argument(shape.kind, ir.Int32), argument(shape.pitch, ir.Uint64), argument(shape.width, ir.Uint64), argument(shape.height, ir.Uint64))...)
}

// The values of cudaMemcpyKind that can mean a download.
const (
	deviceToHost = 2
	inferred     = 4
)

// withData returns a call of the named function with the pointer as a slice, or of its variant for void pointers.
// A void pointer takes the type other, if that is plain data.
func withData(name string, pointer ir.Expr, other ir.Type, rest ...ir.Expr) *ir.Call {
	elem := ir.ElemOf(pointer.Type())
	if elem == ir.Void && other != nil && !ir.HoldsPointers(other) {
		elem = other
	}
	pointer = ir.ConvertTo(&ir.Pointer{Elem: elem}, pointer)
	if elem == ir.Void {
		name += "Void"
	} else {
		pointer = ir.ConvertTo(&ir.Pointer{Elem: elem, Rep: ir.Slice}, pointer)
	}
	return ir.CallRuntime(name, ir.Writes, ir.Void, append([]ir.Expr{pointer}, rest...)...)
}

// isUntyped reports whether t is a void pointer, a pointer to one, or a pointer to an array of unknown length.
func isUntyped(t ir.Type) bool {
	if array, ok := ir.ElemOf(t).(*ir.Array); ok {
		return array.Size() == 0
	}
	return ir.ElemOf(t) == ir.Void || ir.ElemOf(ir.ElemOf(t)) == ir.Void
}

func text(value string) ir.Expr { return &ir.Text{Of: ir.String, Value: value} }
