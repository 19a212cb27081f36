package simt

import (
	"decuda/internal/ir"
	"decuda/internal/source"
)

// A geometry is what the Go of a kernel takes for granted about its blocks. What it does not is 0.
type geometry struct {
	shape   [3]uint32
	threads int64
}

// commonGeometries returns what holds for all kernels that are declared at one place, so that the instances of a template
// get the same loops.
func commonGeometries(kernels []*ir.Kernel) map[source.Pos]geometry {
	common := map[source.Pos]geometry{}
	for _, k := range kernels {
		g, seen := common[k.Func.Pos]
		if !seen {
			g = geometry{k.Shape, k.Size()}
		}
		for axis, extent := range k.Shape {
			if extent != g.shape[axis] {
				g.shape[axis] = 0
			}
		}
		if k.Size() != g.threads {
			g.threads = 0
		}
		common[k.Func.Pos] = g
	}
	return common
}

// extent returns an axis of blockDim.
func (f *finisher) extent(axis int) ir.Expr {
	switch {
	case f.shape[axis] != 0:
		return u32(int64(f.shape[axis]))
	case axis == 0 && f.IsFlat() && f.threads != 0:
		return u32(f.threads)
	}
	return axisOf(ir.Use(f.BlockDim), axis)
}

// size returns the number of threads in the block.
func (f *finisher) size() ir.Expr {
	if f.threads != 0 {
		return u32(f.threads)
	}
	return fieldOf(ir.Use(f.Block), "Size")
}

// askBlock makes body read blockIdx, blockDim and gridDim from the runtime's block. An extent that is known stays
// a constant in divisors, which spares the processor a division.
func (f *finisher) askBlock(body *ir.Block) {
	withConstants := func(e ir.Expr) ir.Expr {
		if axis := axisIn(e, f.BlockDim); axis >= 0 {
			return f.extent(axis)
		}
		return e
	}
	f.nameFormulas(body)
	f.eachDivisor(body, func(divisor *ir.Expr) { *divisor = ir.Rewrite(*divisor, withConstants) })
	block := ir.Use(f.Block)
	ir.Substitute(body, map[*ir.Var]ir.Expr{f.BlockIdx: fieldOf(block, "Idx"), f.BlockDim: fieldOf(block, "Dim"), f.GridDim: fieldOf(block, "GridDim")})
}

// nameFormulas replaces the formulas for the size and the rank of a block, as cooperative groups write them.
func (f *finisher) nameFormulas(body *ir.Block) {
	along := func(t ir.Type, dim *ir.Var, axis int) ir.Expr { return ir.ConvertTo(t, axisOf(ir.Use(dim), axis)) }
	volume := func(t ir.Type, dim *ir.Var) ir.Expr {
		return binary(ir.Mul, binary(ir.Mul, along(t, dim, 0), along(t, dim, 1)), along(t, dim, 2))
	}
	rank := along(ir.Uint64, f.BlockIdx, 2)
	for axis := 1; axis >= 0; axis-- {
		rank = binary(ir.Add, binary(ir.Mul, rank, along(ir.Uint64, f.GridDim, axis)), along(ir.Uint64, f.BlockIdx, axis))
	}
	threads, blocks := volume(ir.Uint32, f.BlockDim), volume(ir.Uint64, f.GridDim)
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		switch {
		case ir.Equal(e, threads):
			return fieldOf(ir.Use(f.Block), "Size")
		case ir.Equal(e, blocks):
			return ir.CallRuntime("GridSize", ir.Reads, ir.Uint64, ir.Use(f.Block))
		case ir.Equal(e, rank):
			return ir.CallRuntime("Rank", ir.Reads, ir.Uint64, ir.Use(f.Block))
		}
		return e
	})
}

// eachDivisor visits the divisors in body, and the values of the variables that never change and go into one.
func (f *finisher) eachDivisor(body *ir.Block, visit func(*ir.Expr)) {
	seen := map[*ir.Var]bool{}
	var follow func(*ir.Expr)
	follow = func(divisor *ir.Expr) {
		visit(divisor)
		ir.Inspect(*divisor, func(e ir.Expr) bool {
			if v := ir.VarOf(e); !seen[v] && (matcher{usages: f.usages}).definition(v) != nil {
				seen[v] = true
				follow(&f.usages.Of(v).Declare.Init)
			}
			return true
		})
	}
	ir.WalkExprs(body, func(e ir.Expr) bool {
		if quotient, ok := e.(*ir.Binary); ok && (quotient.Op == ir.Div || quotient.Op == ir.Rem) {
			follow(&quotient.Y)
		}
		return true
	})
}
