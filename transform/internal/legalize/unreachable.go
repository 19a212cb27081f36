package legalize

// Vet rejects code that cannot run, and the compiler a function that seems to reach its end with no result:
//
//	int f(int x) {                    func f(x int32) int32 {
//		if (x) { return 1; g(); }         if x != 0 { return 1 }
//		exit(2);                          libc.Exit(2)
//	}                                     return 0
//	                                  }

import "decuda/internal/ir"

// A flow holds the labels that a reachable break names.
type flow map[*ir.Label]bool

func removeUnreachable(f *ir.Func) {
	if (flow{}).block(f.Body) && ir.KindOf(f.Result) != ir.Void {
		f.Body.Stmts = append(f.Body.Stmts, &ir.Return{Value: ir.ZeroOf(f.Result)})
	}
}

// block drops what cannot run in b, and reports whether b can reach its end.
func (broken flow) block(b *ir.Block) bool {
	for i, s := range b.Stmts {
		b.Stmts[i] = takenBranch(s)
		if !broken.stmt(b.Stmts[i]) {
			kept := b.Stmts[:i+1]
			for _, dead := range b.Stmts[i+1:] {
				if comments := dead.Info().Comments; len(comments.Leading)+len(comments.Trailing) > 0 {
					kept = append(kept, &ir.Empty{StmtInfo: *dead.Info()})
				}
			}
			b.Stmts = kept
			return false
		}
	}
	return true
}

// takenBranch replaces an If whose condition is a literal by the block that runs.
func takenBranch(s ir.Stmt) ir.Stmt {
	branch, ok := s.(*ir.If)
	if !ok {
		return s
	}
	taken, known := literalCondition(branch.Cond)
	switch {
	case !known:
		return s
	case taken:
		return &ir.Block{StmtInfo: branch.StmtInfo, Stmts: branch.Then.Stmts}
	case branch.Else != nil:
		return &ir.Block{StmtInfo: branch.StmtInfo, Stmts: branch.Else.Stmts}
	}
	return &ir.Block{StmtInfo: branch.StmtInfo}
}

// literalCondition returns the value of a constant condition that names no constant, which someone might change.
func literalCondition(cond ir.Expr) (value, known bool) {
	folded, constant := ir.IntValue(cond)
	return folded != 0, constant && !ir.Contains(cond, func(e ir.Expr) bool {
		_, named := e.(*ir.ConstantRef)
		return named
	})
}

func (broken flow) stmt(s ir.Stmt) (continues bool) {
	switch s := s.(type) {
	case *ir.Return, *ir.Continue:
		return false
	case *ir.Break:
		broken[s.Target] = true
		return false
	case *ir.Eval:
		f := s.Call.Func()
		return f == nil || f.Bound != ir.Binding{Name: "panic"}
	case *ir.Block:
		return broken.block(s) || broken[s.Label]
	case *ir.If:
		continues = broken.block(s.Then)
		return s.Else == nil || broken.block(s.Else) || continues
	case *ir.Loop:
		if always, known := literalCondition(s.Cond); known && always {
			s.Cond = nil
		}
		broken.block(s.Body)
		return s.Cond != nil || broken[s.Label]
	case *ir.Switch:
		complete := false
		for i, c := range s.Cases {
			ends := broken.block(c.Body)
			c.Fallthrough = c.Fallthrough && ends && i+1 < len(s.Cases)
			continues = continues || ends && !c.Fallthrough
			complete = complete || c.Default
		}
		return continues || !complete || broken[s.Label]
	}
	return true
}
