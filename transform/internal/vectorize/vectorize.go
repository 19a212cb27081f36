// Package vectorize gives split kernels a vector path, with a thread in each lane.
//
//	threads x {                           for x := 0; x < 256; x += 32 {
//		i := 256*blockIdx.x + x               i := 256*blockIdx.x + x                 a scalar
//		if i < n { y[i] += a * v[i] }         if i+31 < n { check both ranges; 4 times: y[i:i+8] += a * v[i:i+8] }
//	}                                         else if i < n { the same under masks, a register at a time } }
//
// Package spmd first reduces the kernel to code over plain numbers; this package then writes that in the vector IR,
// once for each target. The kernel's own body stays as it is, for other processors and as the reference.
package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// targets are AVX-512 and AVX2, the better first.
var targets = []vir.Target{{Lanes: 16, Registers: 32, Predicated: true}, {Lanes: 8, Registers: 16}}

// minThreads is the smallest block that is faster in lanes than in a loop.
const minThreads = 4

// minGain is the least expected gain for which a variant is kept. Estimates of gathers err on the dear side.
const minGain = 0.65

// Kernels sets the Vector of each kernel that can have one, and remarks on every kernel.
func Kernels(p *ir.Program) {
	kernels, refusals := make([]*spmd.Kernel, len(p.Kernels)), make([]*spmd.Refusal, len(p.Kernels))
	var total budget
	for i, k := range p.Kernels {
		if reason := obstacle(p.Options, k); reason != "" {
			refusals[i] = &spmd.Refusal{Pos: k.Func.Pos, Reason: reason}
		} else if kernels[i], refusals[i] = spmd.Flatten(k, p.Options); refusals[i] == nil {
			total.operations += kernels[i].Size
		}
	}
	for i, k := range p.Kernels {
		if refusal := refusals[i]; refusal != nil {
			p.Remark(ir.NotVectorized, k.Func.Name, refusal.Pos, refusal.Reason)
			continue
		}
		code, notes := compile(&plan{kernel: kernels[i], capacity: k.Capacity(), thrift: total.thriftFor(kernels[i].Size)})
		if len(code.Variants) == 0 {
			p.Remark(ir.NotVectorized, k.Func.Name, k.Func.Pos, "most of its work would be done thread by thread, which Go does faster")
			continue
		}
		total.spend(kernels[i].Size, code)
		k.Func.Vector = dispatch(kernels[i], code)
		p.Remark(ir.Vectorized, k.Func.Name, k.Func.Pos, "")
		explain(p, k.Func.Name, notes)
	}
}

// explain makes a remark of each note, once for a line.
func explain(p *ir.Program, kernel string, notes []note) {
	type lineNote struct {
		file *source.File
		line int
		text string
	}
	seen := map[lineNote]bool{}
	for _, n := range notes {
		if key := (lineNote{n.pos.File, n.pos.Line(), n.text}); !seen[key] {
			seen[key] = true
			p.Remark(ir.Explanation, kernel, n.pos, n.text)
		}
	}
}

func obstacle(options ir.Options, k *ir.Kernel) string {
	switch {
	case options.NoSIMD:
		return "--no-simd was given"
	case options.Sanitize:
		return "--sanitize watches each access in Go"
	case options.LenientReads:
		return "--reads=lenient checks each load in Go"
	case k.Coroutines:
		return "its threads run as coroutines"
	case k.Schedule == ir.Resident:
		return "its blocks wait for each other"
	case k.Schedule != ir.AnyOrder:
		return "it calls functions through pointers"
	case k.Size() > 0 && k.Size() < minThreads:
		return "its blocks have too few threads to fill lanes"
	}
	return ""
}

func compile(p *plan) (*vir.Kernel, []note) {
	p.sparse = map[*spmd.Threads]bool{}
	p.sites = &siteTable{numbers: map[vir.Site]int{}}
	kernel, code := p.kernel, &vir.Kernel{}
	var notes []note
	for i, target := range targets {
		width := kernel.Shape[0]
		wastesLanes := !isPacked(kernel.Shape) && width%target.Lanes != 0 && width < 3*target.Lanes
		if i+1 < len(targets) && (wastesLanes || p.thrift == miserly) {
			continue
		}
		fn, remarks, effort := widen(p, target)
		if effort.gain(target.Lanes) >= minGain {
			code.Variants, notes = append(code.Variants, &vir.Variant{Target: target, Block: kernel.Shape, Func: fn}), remarks
		}
	}
	code.Sites = p.sites.list
	for _, bin := range kernel.Bins {
		code.Bins = append(code.Bins, vir.Bin{Arg: bin.Arg, Size: int(bin.Counter)})
	}
	return code, notes
}

// Types of runtime/simd.
var (
	kernelType = ir.Handle("simd.Kernel")
	argType    = &ir.Struct{Symbol: ir.Symbol{Name: "Arg", Bound: ir.ParseBinding("simd.Arg")}, Bytes: 8, AlignC: 8, Opaque: true}
)

func dispatch(kernel *spmd.Kernel, code *vir.Kernel) *ir.VectorKernel {
	v := &ir.VectorKernel{Code: code, Callouts: kernel.Callouts, MaxBlocks: spmd.MaxGrid(kernel.Shape)[0]}
	v.Table = &ir.Var{Symbol: ir.Symbol{Name: "vector", Bound: ir.Binding{Name: "vector"}}, Type: ir.PointerTo(kernelType), Global: true}
	for _, arg := range kernel.Args {
		wrapper := "simd.Number"
		if pointer, ok := arg.Type().(*ir.Pointer); ok {
			wrapper = [...]string{ir.General: "simd.Ptr", ir.Slice: "simd.Slice", ir.Ref: "simd.Ref"}[pointer.Rep]
		}
		v.Args = append(v.Args, ir.CallRuntime(wrapper, ir.Reads, argType, arg))
	}
	return v
}
