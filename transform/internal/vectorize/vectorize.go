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
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// targets are AVX2 and AVX-512. Each is faster than the one before, and fewer processors can run it.
var targets = []vir.Target{{Lanes: 8, Registers: 16}, {Lanes: 16, Registers: 32, Predicated: true}}

// minThreads is the smallest block that is faster in lanes than in a loop.
const minThreads = 4

// minGain is the least expected gain over Go for which a variant is kept. Estimates near 1 are more often low than high.
const minGain = 0.9

// A candidate is a kernel on its way to the vector path. It ends with code or with a refusal.
type candidate struct {
	source  *ir.Kernel
	flat    *spmd.Kernel
	code    *vir.Kernel
	notes   []note
	refusal *spmd.Refusal
}

// Kernels sets the Vector of each kernel that can have one, and remarks on every kernel.
func Kernels(p *ir.Program) {
	var all, flattened []*candidate
	for _, k := range p.Kernels {
		c := &candidate{source: k}
		if reason := obstacle(p.Options, k); reason != "" {
			c.refusal = &spmd.Refusal{Pos: k.Func.Pos, Reason: reason}
		} else if c.flat, c.refusal = spmd.Flatten(k, p.Options); c.refusal == nil {
			flattened = append(flattened, c)
		}
		all = append(all, c)
	}
	slices.SortStableFunc(flattened, func(x, y *candidate) int { return x.flat.Size - y.flat.Size })
	total := newBudget(p, len(flattened))
	for _, c := range flattened {
		c.compile(total.share())
		total.spend(c.code)
	}
	for _, c := range all {
		fn := c.source.Func
		if c.refusal != nil {
			p.Remark(ir.NotVectorized, fn.Name, c.refusal.Pos, c.refusal.Reason)
			continue
		}
		fn.Vector = dispatch(c.flat, c.code)
		p.Remark(ir.Vectorized, fn.Name, fn.Pos, "")
		explain(p, fn.Name, c.notes)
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

// compile writes the variants, in about so many values. If those do not suffice, the first target alone gets one.
func (c *candidate) compile(values int) {
	c.code = &vir.Kernel{}
	p := &plan{kernel: c.flat, capacity: c.source.Capacity(), thrift: thrift(min(c.flat.Size/kernelStep, int(frugal))),
		limit: values / len(targets), sparse: map[*spmd.Threads]bool{}, quads: map[quadKey]reach{}, walks: map[walkKey]bool{},
		sites: &siteTable{numbers: map[vir.Site]int{}}}
	for i, target := range targets {
		width := c.flat.Shape[0]
		wastesLanes := !isPacked(c.flat.Shape) && width%target.Lanes != 0 && width < 3*target.Lanes
		if i > 0 && (wastesLanes || c.code.Variants[0].Func.Values > values) {
			break
		}
		w := widen(p, target)
		if w.effort.gain(target.Lanes) < minGain {
			break
		}
		variant := &vir.Variant{Target: target, Block: c.flat.Shape, Func: w.b.Finish(w.frameBytes)}
		if c.code.Variants = slices.Insert(c.code.Variants, 0, variant); i == 0 {
			c.notes = w.notes
		}
	}
	if len(c.code.Variants) == 0 {
		c.refusal = &spmd.Refusal{Pos: c.source.Func.Pos, Reason: "most of its work would be done thread by thread, which Go does faster"}
	}
	c.code.Sites = p.sites.list
	for _, bin := range c.flat.Bins {
		c.code.Bins = append(c.code.Bins, vir.Bin{Arg: bin.Arg, Size: int(bin.Counter)})
	}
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
