package export

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// Wrap puts a function with the promised signature before each public one that lacks it, and adds the table of kernels.
// Kernels must be Go functions by now.
func Wrap(p *ir.Program) {
	if p.Main != nil {
		return
	}
	var decls []ir.Decl
	var kernels []*ir.Func
	for _, d := range p.Decls {
		if f, ok := d.(*ir.Func); ok && f.Public {
			if f.Kernel && !isDocumented(f) {
				doc := source.Comment{Text: f.Name + " launches the kernel " + cudaName(f) + ".", BlankBefore: true}
				f.Comments.Leading, f.Comments.BlankBefore = append(slices.Clip(f.Comments.Leading), doc), false
			}
			if !f.Kernel || !keepsPromise(f) {
				outer := wrapper(f)
				decls, f = append(decls, outer), outer
			}
			if f.Kernel {
				kernels = append(kernels, f)
			}
		}
		decls = append(decls, d)
	}
	if p.Decls = decls; len(kernels) > 0 {
		p.Decls = append(p.Decls, kernelTable(kernels))
	}
}

func isDocumented(f *ir.Func) bool { return len(f.Comments.Leading) > 0 && !f.Comments.BlankBefore }

// promised returns the type that callers see for a parameter or a result, whose type is now t.
func promised(t ir.Type, isReference bool) ir.Type {
	pointer, ok := t.(*ir.Pointer)
	switch {
	case !ok || ir.KindOf(pointer.Elem) == ir.Void:
		return t
	case isReference || ir.PointerTo(pointer.Elem).Rep == ir.Ref:
		return &ir.Pointer{Elem: pointer.Elem, Rep: ir.Ref}
	}
	return &ir.Pointer{Elem: pointer.Elem, Rep: ir.Slice}
}

func keepsPromise(f *ir.Func) bool {
	return !slices.ContainsFunc(f.Params, func(v *ir.Var) bool { return !ir.Identical(v.Type, promised(v.Type, v.Reference)) })
}

// wrapper returns the function that takes the name and the comments of f, which is no longer public.
func wrapper(f *ir.Func) *ir.Func {
	outer := &ir.Func{Symbol: f.Symbol, Receiver: f.Receiver, Side: ir.Host, Kernel: f.Kernel, Result: ir.Error}
	f.Public, f.Comments = false, source.Comments{}
	var args []ir.Expr
	for _, inner := range f.Params {
		param := &ir.Var{Symbol: ir.Symbol{Name: inner.Name}, Type: promised(inner.Type, inner.Reference), Reference: inner.Reference}
		outer.Params = append(outer.Params, param)
		var arg ir.Expr = ir.Use(param)
		if pointer, ok := inner.Type.(*ir.Pointer); ok && pointer.Rep == ir.Slice && !inner.Reference && !f.Kernel {
			arg = ir.CallRuntime("slices.Clip", ir.Pure, param.Type, arg) // Copies check their range by slicing.
		}
		args = append(args, ir.ConvertTo(inner.Type, arg))
	}
	call := ir.CallOf(f, f.Pos, args...)
	if !f.Kernel {
		call = guarded(call)
		outer.Result = call.Type()
	}
	outer.Body = ir.NewBlock(&ir.Return{Value: call})
	return outer
}

// guarded returns a call that makes the given one, and returns an exit or a fault in it as an error.
func guarded(call *ir.Call) *ir.Call {
	work := &ir.Func{Result: promised(call.Type(), call.Func().ResultIsReference), Side: ir.Host}
	if ir.KindOf(work.Result) == ir.Void {
		work.Body = ir.NewBlock(&ir.Eval{Call: call})
		return ir.CallRuntime("program.Do", ir.Writes, ir.Error, &ir.Closure{Func: work})
	}
	work.Body = ir.NewBlock(&ir.Return{Value: ir.ConvertTo(work.Result, call)})
	return ir.CallRuntime("program.Call", ir.Writes, &ir.Fallible{Value: work.Result}, &ir.Closure{Func: work})
}
