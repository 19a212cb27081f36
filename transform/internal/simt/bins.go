package simt

import (
	"math"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// privatize gives each goroutine bins of its own for the integer counters to which a kernel does nothing but add:
//
//	atomicAdd(&counts[i], 1)
//
// becomes
//
//	if bin := i; bin < len(myCounts) { myCounts[bin] += 1 } else { atomicAdd(&counts[bin], 1) }
//
// It returns the statements that make the bins, and those that add them to the counters.
func privatize(k *ir.Kernel, graph *analysis.CallGraph) (before, after []ir.Stmt) {
	f := k.Func
	if k.Schedule != ir.AnyOrder || k.Coroutines || !seesOnlyItsArguments(f, graph) {
		return nil, nil
	}
	usages := analysis.UsagesIn(f.Body)
	for _, param := range f.Params {
		adds, notes := 0, 0
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			if binOf(s, param) != nil {
				adds++
			} else if note, ok := s.(*ir.Eval); ok && sanitizerCall(note.Call, "Argument") != nil {
				notes += analysis.UsagesIn(s).Of(param).Mentions
			}
			return true
		})
		if adds == 0 || adds+notes < usages.Of(param).Mentions {
			continue
		}
		counters := asSlice(param)
		bins := named("my"+capitalized(param.Name), counters.Type())
		before = append(before, declare(f.Pos, bins, ir.CallRuntime("cuda.Bins", ir.Writes, bins.Type, ir.Use(k.Block), counters, overlapsAnother(param, f.Params))))
		after = append(after, eval(f.Pos, ir.CallRuntime("cuda.MergeBins", ir.Writes, ir.Void, asSlice(param), ir.Use(bins))))
		ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
			if index := binOf(s, param); index != nil {
				return keepComments(s, addToBin(s.(*ir.Eval), index, param, bins))
			}
			return []ir.Stmt{s}
		})
	}
	return before, after
}

// seesOnlyItsArguments reports whether all pointers that the kernel f is given are plain parameters.
func seesOnlyItsArguments(f *ir.Func, graph *analysis.CallGraph) bool {
	for reached := range graph.ReachableFrom(f) {
		if reached.Body != nil && (findStmt(reached.Body, is[*ir.Launch]) != nil || holds(reached.Body, func(e ir.Expr) bool {
			v := ir.VarOf(e)
			return v != nil && v.Global && !isSiteTable(v) && (v.Space != ir.ConstantSpace && !v.ReadOnly || ir.HoldsPointers(v.Type))
		})) {
			return false
		}
	}
	return !slices.ContainsFunc(f.Params, func(param *ir.Var) bool {
		if pointer, ok := param.Type.(*ir.Pointer); ok {
			return pointer.Rep == ir.General || ir.HoldsPointers(pointer.Elem)
		}
		return ir.HoldsPointers(param.Type)
	})
}

func isSiteTable(v *ir.Var) bool {
	site, ok := ir.ElemOf(v.Type).(*ir.Struct)
	return ok && site.Bound == ir.ParseBinding("sanitize.Site")
}

// binOf returns i if s is an atomic addition to the integer counters[i] that discards its result, and otherwise nil.
func binOf(s ir.Stmt, counters *ir.Var) ir.Expr {
	stmt, ok := s.(*ir.Eval)
	if !ok || stmt.Call.Intrinsic() != ir.AtomicAdd || !ir.KindOf(stmt.Call.Type()).IsInteger() {
		return nil
	}
	switch place := pointee(*counterOf(stmt.Call)).(type) {
	case *ir.Deref:
		if ir.VarOf(place.X) == counters {
			return ir.ZeroOf(ir.Int)
		}
	case *ir.Index:
		if ir.VarOf(place.X) == counters {
			return place.Index
		}
	}
	return nil
}

// sanitizerCall returns e if it calls the named function of the sanitizer, and otherwise nil.
func sanitizerCall(e ir.Expr, name string) *ir.Call {
	if call, ok := e.(*ir.Call); ok && call.Func() != nil && call.Func().Bound == ir.ParseBinding("sanitize."+name) {
		return call
	}
	return nil
}

// counterOf returns the pointer of an atomic operation, which under --sanitize lies between a checker and a site.
func counterOf(atomic *ir.Call) *ir.Expr {
	if check := sanitizerCall(atomic.Args[0], "Accumulate"); check != nil {
		return &check.Args[1]
	}
	return &atomic.Args[0]
}

func asSlice(param *ir.Var) ir.Expr {
	return ir.ConvertTo(&ir.Pointer{Elem: ir.ElemOf(param.Type), Rep: ir.Slice}, ir.Use(param))
}

func overlapsAnother(param *ir.Var, params []*ir.Var) ir.Expr {
	var overlaps ir.Expr = ir.BoolLiteral(false)
	for _, other := range params {
		if _, ok := other.Type.(*ir.Pointer); !ok || other == param {
			continue
		}
		if test := ir.CallRuntime("cuda.Overlap", ir.Pure, ir.Bool, asSlice(param), asSlice(other)); ir.Fold(overlaps) != nil {
			overlaps = test
		} else {
			overlaps = binary(ir.LogicalOr, overlaps, test)
		}
	}
	return overlaps
}

func addToBin(s *ir.Eval, index ir.Expr, counters, bins *ir.Var) (stmts []ir.Stmt) {
	length := ir.CallRuntime("len", ir.Pure, ir.Int, ir.Use(bins))
	var hasBin ir.Expr
	if i, constant := ir.IntValue(index); constant && i >= 0 && i < math.MaxInt32 {
		hasBin = binary(ir.Gt, length, ir.IntLiteral(ir.Int, i))
	} else {
		bin := named("bin", index.Type())
		stmts, index = append(stmts, declare(s.Pos, bin, index)), ir.Use(bin)
		*counterOf(s.Call) = refOf(&ir.Index{X: ir.Use(counters), Index: ir.Use(bin)})
		hasBin = binary(ir.Lt, ir.ConvertTo(ir.Uint64, ir.Use(bin)), ir.ConvertTo(ir.Uint64, length))
	}
	if check := sanitizerCall(s.Call.Args[0], "Accumulate"); check != nil {
		stmts, s.Call.Args[0] = append(stmts, eval(s.Pos, check)), ir.Clone(*counterOf(s.Call))
	}
	add := &ir.Assign{StmtInfo: ir.At(s.Pos), Op: ir.Add, Dst: &ir.Index{X: ir.Use(bins), Index: ir.Clone(index)}, Src: ir.Clone(s.Call.Args[1])}
	branch := when(s.Pos, hasBin, add)
	branch.Else = ir.NewBlock(s)
	return append(stmts, branch)
}
