// Package pad gives each allocation, under --allocations=padded, the spare bytes that glibc and CUDA leave after it.
// Many programs run only because they overrun into those.
//
//	name = (char *)malloc(strlen(s));    name = (char *)malloc(mem.PadHost(strlen(s)))
//	cudaMalloc(&d, 4000);                cudaMalloc(&d, mem.PadDevice(4000))
package pad

import "decuda/internal/ir"

// Allocations pads every allocation of p, if its options ask for that.
func Allocations(p *ir.Program) {
	if !p.Options.PadAllocations {
		return
	}
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr {
			switch e := e.(type) {
			case *ir.Call:
				padCall(e)
			case *ir.Make:
				padNew(e)
			}
			return e
		})
	}
}

func padCall(call *ir.Call) {
	switch args := call.Args; call.Intrinsic() {
	case ir.Malloc:
		args[0] = padded("mem.PadHost", args[0])
	case ir.Calloc:
		args[0], args[1] = padded("mem.PadHost", &ir.Binary{Op: ir.Mul, X: args[0], Y: args[1]}), ir.IntLiteral(args[1].Type(), 1)
	case ir.Realloc:
		args[1] = padded("mem.PadHost", args[1])
	case ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc:
		args[1] = padded("mem.PadDevice", args[1])
	}
}

// padNew pads "new T[n]" for numbers. Other types may have destructors, which run for every element.
func padNew(allocation *ir.Make) {
	elem := allocation.Of.Elem
	if kind := ir.KindOf(elem); allocation.Count == nil || !kind.IsInteger() && !kind.IsFloat() {
		return
	}
	size := ir.IntLiteral(ir.Uint64, elem.Size())
	bytes := padded("mem.PadHost", &ir.Binary{Op: ir.Mul, X: ir.ConvertTo(ir.Uint64, allocation.Count), Y: size})
	allocation.Count = ir.ConvertTo(allocation.Count.Type(), &ir.Binary{Op: ir.Div, X: bytes, Y: ir.Clone(size)})
}

func padded(rule string, bytes ir.Expr) ir.Expr {
	return ir.CallRuntime(rule, ir.Pure, bytes.Type(), bytes)
}
