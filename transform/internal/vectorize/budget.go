package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
)

// thrift is how much speed a kernel gives up to keep its code small, and so quick to build.
type thrift uint8

const (
	lavish   thrift = iota
	moderate        // at most two registers in a tile
	frugal          // one, and no loop over lanes is unrolled
)

// A kernel starts out moderate from kernelStep operations on, and frugal from twice that.
const kernelStep = 1000

// Vector code may add about half to the time of converting and building, which is a fixed part and one that grows
// with the program. These are the values of the vector IR that can be made and assembled meanwhile.
const (
	valuesPerProgram   = 30_000
	valuesPerStatement = 27
)

// A budget shares out those values. Kernels draw on it from the smallest up, so a large one gets what they leave.
type budget struct{ values, kernels int }

func newBudget(p *ir.Program, kernels int) *budget {
	b := &budget{valuesPerProgram, kernels}
	for _, f := range p.Funcs() {
		if f.Body != nil {
			ir.WalkStmts(f.Body, func(ir.Stmt) bool {
				b.values += valuesPerStatement
				return true
			})
		}
	}
	return b
}

func (b *budget) share() int { return b.values / b.kernels }

func (b *budget) spend(code *vir.Kernel) {
	b.kernels--
	for _, variant := range code.Variants {
		b.values -= variant.Func.Values
	}
}
