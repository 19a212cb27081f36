package legalize

// Only a function can recover, so the body of a try becomes one. A jump out of it is noted, and made afterwards:
//
//	try {                        var jump int
//		if (done()) break;       caught := cxx.Try(func() {
//	} catch (...) {                  if done() { jump = 1; return }
//		report();                })
//	}                            if caught != nil { report() }
//	                             if jump == 1 { break }

import (
	"slices"

	"decuda/internal/ir"
)

func lowerTries(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		try, ok := s.(*ir.Try)
		if !ok {
			return []ir.Stmt{s}
		}
		at := ir.At(try.Pos)
		before, after := captureJumps(try.Body, at)
		closure := &ir.Closure{Func: &ir.Func{Result: ir.Void, Body: try.Body}}
		run := &ir.Declare{StmtInfo: at, Var: try.Caught, Init: ir.CallRuntime("cxx.Try", ir.Writes, try.Caught.Type, closure)}
		handle := &ir.If{StmtInfo: at, Then: try.Handler,
			Cond: &ir.Binary{Op: ir.Ne, X: ir.Use(try.Caught), Y: &ir.Zero{Of: try.Caught.Type}}}
		if len(after) > 0 {
			handle.Else = ir.NewBlock(after...)
		}
		return inPlaceOf(s, append(before, run, handle)...)
	})
}

// captureJumps turns the jumps that leave body into returns. It gives the statements that must surround it.
func captureJumps(body *ir.Block, at ir.StmtInfo) (before, after []ir.Stmt) {
	inside := map[*ir.Label]bool{}
	ownStmts(body, func(s ir.Stmt) { inside[ir.LabelOf(s)] = true })
	delete(inside, nil)
	taken := ir.NewTemp("jump", ir.Int)
	var result *ir.Var
	var exits []jump
	rewriteOwnStmts(body, func(s ir.Stmt) []ir.Stmt {
		var way jump
		var stmts []ir.Stmt
		switch s := s.(type) {
		case *ir.Break:
			way.target = s.Target
		case *ir.Continue:
			way = jump{s.Target, true}
		case *ir.Return:
			if s.Value != nil {
				if result == nil {
					result = ir.NewTemp("result", s.Value.Type())
					before = append(before, &ir.Declare{StmtInfo: at, Var: result})
				}
				stmts = append(stmts, &ir.Assign{StmtInfo: ir.At(s.Pos), Dst: ir.Use(result), Src: s.Value})
				s.Value = ir.Use(result)
			}
		default:
			return []ir.Stmt{s}
		}
		if inside[way.target] {
			return []ir.Stmt{s}
		}
		if !slices.Contains(exits, way) {
			exits = append(exits, way)
			isTaken := &ir.Binary{Op: ir.Eq, X: ir.Use(taken), Y: ir.IntLiteral(ir.Int, int64(len(exits)))}
			after = append(after, &ir.If{StmtInfo: at, Cond: isTaken, Then: ir.NewBlock(s)})
		}
		note := &ir.Assign{StmtInfo: at, Dst: ir.Use(taken), Src: ir.IntLiteral(ir.Int, int64(slices.Index(exits, way)+1))}
		return inPlaceOf(s, append(stmts, note, &ir.Return{StmtInfo: at})...)
	})
	if len(exits) > 0 {
		before = append(before, &ir.Declare{StmtInfo: at, Var: taken})
	}
	return before, after
}
