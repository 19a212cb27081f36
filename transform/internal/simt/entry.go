package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

const entryName = "cuda.Entry"

// Prepare replaces each conversion of a kernel to a void pointer, as cudaLaunchKernel takes it:
//
//	(void *)scale
//
// becomes
//
//	cuda.Entry(scale, launchWithArguments)
//
//	func launchWithArguments(kernel, grid, block, args, shared, stream) {
//		kernel<<<grid, block, shared, stream>>>(*(**float32)(args[0]), *(*int32)(args[1]))
//	}
//
// It runs before pointers are narrowed, since the new function reads memory that holds pointers.
func Prepare(p *ir.Program) {
	var unpackers []*ir.Func
	kernels := slices.DeleteFunc(p.Funcs(), func(f *ir.Func) bool { return !f.Kernel })
	rewriteProgram(p, func(e ir.Expr) ir.Expr {
		convert, ok := e.(*ir.Convert)
		if !ok {
			return e
		}
		signature, ok := convert.X.Type().(*ir.Signature)
		if !ok || ir.ElemOf(convert.Of) != ir.Void {
			return e
		}
		i := slices.IndexFunc(unpackers, func(f *ir.Func) bool { return ir.Identical(f.Params[0].Type, signature) })
		if i < 0 {
			like := slices.IndexFunc(kernels, func(f *ir.Func) bool { return ir.Identical(f.Signature(), signature) })
			if like < 0 {
				return e
			}
			i, unpackers = len(unpackers), append(unpackers, newUnpacker(signature, kernels[like].Pos))
		}
		return ir.CallRuntime(entryName, ir.Writes, convert.Of, convert.X, &ir.FuncRef{Func: unpackers[i]})
	})
	for _, f := range unpackers {
		p.Decls = append(p.Decls, f)
	}
}

func newUnpacker(signature *ir.Signature, pos source.Pos) *ir.Func {
	kernel, grid, block := named("kernel", signature), named("grid", ir.Dim3), named("block", ir.Dim3)
	args, shared, stream := named("args", ir.PointerTo(ir.PointerTo(ir.Void))), named("shared", ir.Uint64), named("stream", ir.PointerTo(ir.Stream))
	launch := &ir.Launch{StmtInfo: ir.At(pos), Kernel: ir.Use(kernel), Grid: ir.Use(grid), Block: ir.Use(block), Shared: ir.Use(shared), Stream: ir.Use(stream)}
	for i, t := range signature.Params {
		arg := &ir.Index{X: ir.Use(args), Index: ir.IntLiteral(ir.Int32, int64(i))}
		launch.Args = append(launch.Args, &ir.Deref{X: ir.ConvertTo(ir.PointerTo(t), arg)})
	}
	return &ir.Func{
		Symbol: ir.Symbol{Name: "launchWithArguments", Pos: pos},
		Params: []*ir.Var{kernel, grid, block, args, shared, stream}, Result: ir.Void, Body: ir.NewBlock(launch), Side: ir.Host,
	}
}
