package legalize

// A Go loop starts and steps with one statement, and makes its variables anew for each iteration. What does not
// fit, and a variable whose address is taken, moves out:
//
//	for (int i = 0, j = i; c; f(), g()) {        i := int32(0)
//		body;                                    for j := i; c; {
//	}                                                body; f(); g()
//	                                             }

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func simplifyClauses(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	bodyLabels := map[*ir.Label]*ir.Label{} // of the loops whose Post moves into the body
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		loop, ok := s.(*ir.Loop)
		if !ok {
			return []ir.Stmt{s}
		}
		loop.Init.Stmts, loop.Post.Stmts = flatCode(loop.Init), flatCode(loop.Post)
		if post := loop.Post.Stmts; !isClause(post, false) {
			inner := &ir.Block{StmtInfo: ir.At(loop.Pos), Label: &ir.Label{Name: "next"}, Stmts: loop.Body.Stmts}
			bodyLabels[loop.Label] = inner.Label
			loop.Body.Stmts, loop.Post.Stmts = append([]ir.Stmt{inner}, post...), nil
		}
		start := loop.Init.Stmts
		fits := func(stmts []ir.Stmt) bool {
			return isClause(stmts, true) && !slices.ContainsFunc(stmts, func(s ir.Stmt) bool {
				declare, ok := s.(*ir.Declare)
				return ok && usages.Of(declare.Var).AddressTaken
			})
		}
		if fits(start) {
			return []ir.Stmt{s}
		}
		moved := len(start)
		if fits(start[moved-1:]) {
			moved--
		}
		loop.Init.Stmts = start[moved:]
		return inPlaceOf(s, append(start[:moved:moved], s)...)
	})
	if len(bodyLabels) == 0 {
		return
	}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if jump, ok := s.(*ir.Continue); ok && bodyLabels[jump.Target] != nil {
			s = &ir.Break{StmtInfo: jump.StmtInfo, Target: bodyLabels[jump.Target]}
		}
		return []ir.Stmt{s}
	})
}

// flatCode returns the statements of a clause without empty ones and plain blocks.
func flatCode(b *ir.Block) (stmts []ir.Stmt) {
	for _, s := range b.Stmts {
		if inner, ok := s.(*ir.Block); ok && inner.Label == nil {
			stmts = append(stmts, flatCode(inner)...)
		} else if _, isEmpty := s.(*ir.Empty); !isEmpty {
			stmts = append(stmts, s)
		}
	}
	return stmts
}

// isClause reports whether Go can say stmts in one simple statement, such as "i, j = i+1, j-1".
func isClause(stmts []ir.Stmt, mayDeclare bool) bool {
	set := map[*ir.Var]bool{}
	declarations := 0
	for _, s := range stmts {
		var place, value ir.Expr
		switch s := s.(type) {
		case *ir.Eval:
			return len(stmts) == 1
		case *ir.Declare:
			place, value = ir.Use(s.Var), s.Init
			if declarations++; value == nil {
				value = ir.ZeroOf(s.Var.Type)
			}
		case *ir.Assign:
			place, value = s.Dst, s.Src
		default:
			return false
		}
		switch value.(type) {
		case *ir.Zero, *ir.Composite:
			return false // Go would take its brace for the loop's.
		}
		if len(stmts) == 1 {
			break
		}
		variable, ok := place.(*ir.VarRef)
		if !ok || set[variable.Var] || ir.Contains(value, func(e ir.Expr) bool { return mayDependOn(e, set) }) {
			return false
		}
		set[variable.Var] = true
	}
	return declarations == 0 || mayDeclare && declarations == len(stmts)
}

func mayDependOn(e ir.Expr, set map[*ir.Var]bool) bool {
	switch e := e.(type) {
	case *ir.VarRef:
		return set[e.Var]
	case *ir.Deref, *ir.Index:
		return len(set) > 0
	case *ir.Call:
		return acts(e) || e.Func().Effect != ir.Pure
	}
	return false
}
