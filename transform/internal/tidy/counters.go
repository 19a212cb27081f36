package tidy

// A variable that only counts in loops belongs to each, and is an int if that needs fewer conversions:
//
//	var i int32
//	for i = 0; i < N; i++ { a[i] = 0 }            for i := range N { a[i] = 0 }
//	for i = 0; i < n; i++ { sum += i }            for i := range n { sum += i }

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// startedBy returns the variable that loop overwrites before all else, or nil.
func startedBy(loop *ir.Loop) *ir.Var {
	if len(loop.Init.Stmts) == 0 {
		return nil
	}
	return overwrites(loop.Init.Stmts[0])
}

func splitCounters(body *ir.Block) {
	loops := map[*ir.Var][]*ir.Loop{} // the outermost ones that start the variable
	open, usedOutside := map[*ir.Var]bool{}, map[*ir.Var]bool{}
	var visit func(ir.Stmt) bool
	visit = func(s ir.Stmt) bool {
		if loop, ok := s.(*ir.Loop); ok {
			if v := startedBy(loop); v != nil && !open[v] {
				loops[v], open[v] = append(loops[v], loop), true
				ir.WalkStmts(loop, visit)
				open[v] = false
				return false
			}
		}
		ownExprs(s, func(e ir.Expr) {
			if v := ir.VarOf(e); v != nil && !open[v] {
				usedOutside[v] = true
			}
		})
		return true
	}
	ir.WalkStmts(body, visit)
	if len(loops) == 0 {
		return
	}
	usages := analysis.UsagesIn(body)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		declare, ok := s.(*ir.Declare)
		if !ok || loops[declare.Var] == nil || usedOutside[declare.Var] || usages.Of(declare.Var).AddressTaken || !isPlaceholder(declare) {
			return []ir.Stmt{s}
		}
		for _, loop := range loops[declare.Var] {
			own, start := *declare.Var, loop.Init.Stmts[0].(*ir.Assign)
			loop.Init.Stmts[0] = &ir.Declare{StmtInfo: start.StmtInfo, Var: &own, Init: start.Src}
			ir.RewriteExprs(loop, func(e ir.Expr) ir.Expr {
				if ir.VarOf(e) == declare.Var {
					return ir.Use(&own)
				}
				return e
			})
		}
		return ir.OnlyComments(s)
	})
}

// countInInt gives the type int to the counter of a loop from one constant up to another, if every use is
// an index, prints it, or converts it anyway.
func countInInt(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	free := map[*ir.Var]int{} // the uses that any type of integer serves
	ir.WalkExprs(body, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Index:
			free[ir.VarOf(e.Index)]++
		case *ir.Element:
			free[ir.VarOf(e.Index)]++
		case *ir.Offset:
			free[ir.VarOf(e.Count)]++
		case *ir.Convert:
			free[ir.VarOf(e.X)]++
		case *ir.Call:
			for _, arg := range formatted(e) {
				free[ir.VarOf(arg)]++
			}
		}
		return true
	})
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		start, test, step := counterOf(s)
		if start == nil {
			return true
		}
		v := start.Var
		const inTestAndStep = 2
		if v.Type.Size() >= 4 && usages.Of(v).Mentions == free[v]+inTestAndStep && isSmall(start.Init) && isSmall(test.Y) && isSmall(step.Src) {
			v.Type = ir.Int
			start.Init, test.Y, step.Src = asInt(start.Init), asInt(test.Y), asInt(step.Src)
		}
		return true
	})
}

// counterOf returns the clauses of s if it is "for i := a; i < b; i += c" over integers, or the same with <=.
func counterOf(s ir.Stmt) (*ir.Declare, *ir.Binary, *ir.Assign) {
	loop, ok := s.(*ir.Loop)
	if !ok || len(loop.Init.Stmts) != 1 || len(loop.Post.Stmts) != 1 {
		return nil, nil, nil
	}
	start, declares := loop.Init.Stmts[0].(*ir.Declare)
	test, compares := loop.Cond.(*ir.Binary)
	step, assigns := loop.Post.Stmts[0].(*ir.Assign)
	if !declares || !compares || !assigns || test.Op != ir.Lt && test.Op != ir.Le || step.Op != ir.Add ||
		ir.VarOf(test.X) != start.Var || ir.VarOf(step.Dst) != start.Var || !ir.KindOf(start.Var.Type).IsInteger() {
		return nil, nil, nil
	}
	return start, test, step
}

// isSmall reports whether e is a constant that is not negative, and of which two add up in any int.
func isSmall(e ir.Expr) bool {
	value, constant := ir.IntValue(e)
	return constant && value >= 0 && value < 1<<30
}

func asInt(e ir.Expr) ir.Expr {
	if convert, ok := e.(*ir.Convert); ok && isSmall(convert.X) {
		e = convert.X
	}
	return ir.ConvertTo(ir.Int, e)
}
