package simt

import (
	"cmp"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// findShapes sets the extents of each kernel's blocks on which all its launches agree.
func findShapes(p *ir.Program, graph *analysis.CallGraph) {
	c := &constants{usages: analysis.UsagesOf(p), arguments: map[*ir.Var][]ir.Expr{}, known: map[part]int64{}, isPackage: p.Main == nil}
	blocks := map[*ir.Func][]ir.Expr{}
	var indirect []ir.Expr // the blocks of launches through pointers
	isOpen := func(f *ir.Func) bool { return graph.IsValue(f) || f.Public && c.isPackage }
	unpackers := launchesByAddress(p, blocks)
	for _, f := range p.Funcs() {
		eachCall(f.Body, func(call *ir.Call) {
			if callee := call.Func(); callee != nil && callee.Body != nil && !isOpen(callee) {
				for i, param := range callee.Params {
					c.arguments[param] = append(c.arguments[param], call.Args[i])
				}
			}
		})
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			if launch, ok := s.(*ir.Launch); ok {
				if kernel, ok := launch.Kernel.(*ir.FuncRef); ok {
					blocks[kernel.Func] = append(blocks[kernel.Func], launch.Block)
				} else if !unpackers[f] {
					indirect = append(indirect, launch.Block)
				}
			}
			return true
		})
	}
	for _, k := range p.Kernels {
		if c.isPackage && isOpen(k.Func) {
			continue
		}
		if graph.IsValue(k.Func) {
			blocks[k.Func] = append(blocks[k.Func], indirect...)
		}
		for axis, field := range ir.Dim3.Fields {
			if extent := c.agreed(blocks[k.Func], field); extent <= ir.MaxThreads {
				k.Shape[axis] = uint32(extent)
			}
		}
	}
}

// launchesByAddress adds to blocks those of the calls cudaLaunchKernel((void *)kernel, ...) that name their kernel.
// It returns the functions that unpack the arguments of no other launches.
func launchesByAddress(p *ir.Program, blocks map[*ir.Func][]ir.Expr) (unpackers map[*ir.Func]bool) {
	const blockArg = 2
	unpackers, named := map[*ir.Func]bool{}, map[*ir.Call]bool{}
	var all []*ir.Call
	rewriteProgram(p, func(e ir.Expr) ir.Expr {
		if entry := callOf(e, entryName); entry != nil {
			all = append(all, entry)
		}
		if launch := cmp.Or(callOf(e, "cuda.LaunchKernel"), callOf(e, "cuda.LaunchCooperativeKernel")); launch != nil {
			if entry := callOf(launch.Args[0], entryName); entry != nil {
				if kernel, ok := entry.Args[0].(*ir.FuncRef); ok {
					blocks[kernel.Func], named[entry] = append(blocks[kernel.Func], launch.Args[blockArg]), true
				}
			}
		}
		return e
	})
	for _, entry := range all {
		unpacker := entry.Args[1].(*ir.FuncRef).Func
		only, seen := unpackers[unpacker]
		unpackers[unpacker] = named[entry] && (only || !seen)
	}
	return unpackers
}

// callOf returns e if it is a call of the runtime's function with that name, and otherwise nil.
func callOf(e ir.Expr, name string) *ir.Call {
	if call, ok := e.(*ir.Call); ok && call.Func() != nil && call.Func().Bound == ir.ParseBinding(name) {
		return call
	}
	return nil
}

// constants finds the positive integers that never change. It gives 0 for all others.
type constants struct {
	usages    analysis.Usages
	arguments map[*ir.Var][]ir.Expr // of the parameters whose callers are all known
	known     map[part]int64
	isPackage bool
}

// A part is a variable or, if field is not nil, one of its fields.
type part struct {
	v     *ir.Var
	field *ir.Field
}

func (c *constants) agreed(values []ir.Expr, field *ir.Field) (agreed int64) {
	for i, e := range values {
		value := c.value(e, field)
		if i > 0 && value != agreed {
			return 0
		}
		agreed = value
	}
	return agreed
}

func (c *constants) value(e ir.Expr, field *ir.Field) int64 {
	switch e := e.(type) {
	case nil:
		return 0
	case *ir.VarRef:
		return c.variable(part{e.Var, field})
	case *ir.Choice:
		return c.agreed([]ir.Expr{e.Then, e.Else}, field)
	case *ir.Composite:
		for i, elem := range e.Elems {
			if e.Of == ir.Type(ir.Dim3) && ir.Dim3.Fields[i] == field {
				return c.value(elem, nil)
			}
		}
		return 0
	case *ir.Select:
		if field == nil && e.X.Type() == ir.Type(ir.Dim3) {
			return c.value(e.X, e.Field)
		}
		return 0
	}
	if field != nil || !ir.KindOf(e.Type()).IsInteger() {
		return 0
	}
	folded := ir.Clone(e)
	ir.Operands(folded, func(operand *ir.Expr) {
		if t := (*operand).Type(); ir.KindOf(t).IsInteger() {
			if n := c.value(*operand, nil); n > 0 {
				*operand = ir.IntLiteral(t, n)
			}
		}
	})
	n, _ := ir.IntValue(folded)
	return max(n, 0)
}

func (c *constants) variable(p part) int64 {
	if n, ok := c.known[p]; ok {
		return n
	}
	c.known[p] = 0 // A value that depends on itself is not constant.
	usage := c.usages.Of(p.v)
	if usage.AddressTaken || p.v.Global && p.v.Public && c.isPackage && !p.v.ReadOnly {
		return 0
	}
	values := []ir.Expr{p.v.Init}
	if usage.Declare != nil {
		values[0] = usage.Declare.Init
	} else if len(c.arguments[p.v]) > 0 {
		values = c.arguments[p.v]
	}
	n := c.agreed(values, p.field)
	for _, a := range usage.Assigns {
		field := p.field
		if selected, ok := a.Dst.(*ir.Select); ok {
			if selected.Field != field {
				continue
			}
			field = nil
		}
		if a.Op != ir.NoOp || c.value(a.Src, field) != n {
			return 0
		}
	}
	c.known[p] = n
	return n
}
