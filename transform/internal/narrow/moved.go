package narrow

// A parameter that its function only moves and indexes gets a local copy. Then only the copy has to be a general
// pointer, and tidying makes an index of that:
//
//	func last(v mem.Ptr[int32], n int32) {        func last(v []int32, n int32) {
//		                                          	v2 := mem.Of(v)
//		v = v.Add(n - 1)                          	v2 = v2.Add(n - 1)

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// copyMovedParams returns the declarations of the copies, with which the body of f now begins.
func copyMovedParams(f *ir.Func) (copies []ir.Stmt) {
	usages, locals := analysis.UsagesIn(f.Body), map[*ir.Var]ir.Expr{}
	accesses := map[*ir.Var]int{}
	ir.WalkExprs(f.Body, func(e ir.Expr) bool {
		accesses[ir.VarOf(analysis.Unmoved(analysis.AccessedThrough(e)))]++
		return true
	})
	for _, param := range f.Params {
		const inMove = 2
		usage := usages.Of(param)
		if moves := len(usage.Assigns); moves > 0 && usage.Mentions == accesses[param]+inMove*moves && !slices.ContainsFunc(usage.Assigns, isNoMove) {
			local := *param
			locals[param] = ir.Use(&local)
			copies = append(copies, &ir.Declare{StmtInfo: ir.At(f.Pos), Var: &local, Init: ir.Use(param)})
		}
	}
	ir.Substitute(f.Body, locals)
	f.Body.Stmts = slices.Concat(copies, f.Body.Stmts)
	return copies
}

func isNoMove(s *ir.Assign) bool {
	_, moves := s.Src.(*ir.Offset)
	return !moves || !ir.Equal(analysis.Unmoved(s.Src), s.Dst)
}

// dropIdleCopies takes back those of the copies that got the type of their parameter.
func dropIdleCopies(f *ir.Func, copies []ir.Stmt) {
	params := map[*ir.Var]ir.Expr{}
	needed := slices.DeleteFunc(slices.Clone(copies), func(s ir.Stmt) bool {
		declare := s.(*ir.Declare)
		if param := ir.VarOf(declare.Init); param != nil {
			params[declare.Var] = ir.Use(param)
		}
		return params[declare.Var] != nil
	})
	f.Body.Stmts = append(needed, f.Body.Stmts[len(copies):]...)
	ir.Substitute(f.Body, params)
}
