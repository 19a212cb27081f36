package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
)

// switchStatement lowers the body with a Mark for each case. If all marks lie at its top level, they divide it into
// the arms of a Switch. Otherwise, as in Duff's device, a Switch of gotos precedes it.
func (b *builder) switchStatement(s *ast.Switch) {
	sw := &ir.Switch{Label: &ir.Label{Name: "cases"}, Tag: b.fullExpression(b.valueOf(s.Tag))}
	if ir.KindOf(sw.Tag.Type()) == ir.Bool {
		sw.Tag = convert(ir.Int32, sw.Tag)
	}
	outer, cases := b.cases, map[*ir.Label]*ast.Case{}
	b.cases, b.breaks = cases, append(b.breaks, &target{label: sw.Label, depth: len(b.scopes)})
	body := b.block(s.Body)
	b.cases, b.breaks = outer, b.breaks[:len(b.breaks)-1]

	isCase := func(s ir.Stmt) bool {
		mark, ok := s.(*ir.Mark)
		return ok && cases[mark.Label] != nil
	}
	first := slices.IndexFunc(body, isCase)
	if first < 0 {
		first = len(body)
	}
	if countFunc(body, isCase) < len(cases) || containsStmt(s.Body, isLabel) && holdsMark(body[:first]) {
		b.switchOfGotos(sw, body, cases)
		return
	}
	// What precedes the first case never runs, but may declare variables or carry comments.
	prelude := slices.DeleteFunc(slices.Clone(body[:first]), func(s ir.Stmt) bool {
		if d, ok := s.(*ir.Declare); ok {
			d.Init = nil
			return false
		}
		_, comment := s.(*ir.Empty)
		return !comment
	})
	b.divide(sw, body[first:], cases)
	b.emitScope(append(append(prelude, shareVariables(sw.Cases)...), b.capture(func() { b.emit(sw) })...))
}

func isLabel(s ast.Stmt) bool {
	_, ok := s.(*ast.Label)
	return ok
}

func holdsMark(stmts []ir.Stmt) bool {
	found := false
	ir.WalkStmts(ir.NewBlock(stmts...), func(s ir.Stmt) bool {
		_, mark := s.(*ir.Mark)
		found = found || mark
		return !found
	})
	return found
}

func countFunc[T any](all []T, match func(T) bool) int {
	n := 0
	for _, x := range all {
		if match(x) {
			n++
		}
	}
	return n
}

// divide makes the arms of sw from statements that start with the mark of a case.
func (b *builder) divide(sw *ir.Switch, stmts []ir.Stmt, cases map[*ir.Label]*ast.Case) {
	var arm *ir.Case
	for _, s := range stmts {
		mark, ok := s.(*ir.Mark)
		if !ok || cases[mark.Label] == nil {
			arm.Body.Stmts = append(arm.Body.Stmts, s)
			continue
		}
		if arm == nil || slices.ContainsFunc(arm.Body.Stmts, func(s ir.Stmt) bool { return !isComment(s) }) {
			arm = &ir.Case{Body: ir.NewBlock()}
			sw.Cases = append(sw.Cases, arm)
		}
		b.addCase(arm, cases[mark.Label], sw.Tag.Type())
		if comments := mark.Comments; len(comments.Leading)+len(comments.Trailing) > 0 {
			mark.Comments.Leading, mark.Comments.Trailing = slices.Concat(comments.Leading, comments.Trailing), nil
			arm.Body.Stmts = append(arm.Body.Stmts, &ir.Empty{StmtInfo: mark.StmtInfo})
		}
	}
	for i, arm := range sw.Cases {
		arm.Fallthrough = i < len(sw.Cases)-1 && !terminates(arm.Body.Stmts)
		dropFinalBreak(arm.Body, sw.Label)
	}
}

func isComment(s ir.Stmt) bool {
	_, ok := s.(*ir.Empty)
	return ok
}

func (b *builder) addCase(arm *ir.Case, c *ast.Case, tag ir.Type) {
	if c.X == nil {
		arm.Default, arm.Values = true, nil
		return
	}
	if arm.Default {
		return
	}
	value := b.constantExpr(c.X, b.side)
	if value == nil || !ir.Identical(value.Type(), tag) || folded(value).Int != ir.KindOf(tag).Wrap(c.Value) {
		value = ir.IntLiteral(tag, c.Value)
	}
	arm.Values = append(arm.Values, value)
}

// dropFinalBreak removes the break that Go's cases imply, and the braces around a whole case.
func dropFinalBreak(body *ir.Block, label *ir.Label) {
	last := len(body.Stmts) - 1
	for last >= 0 && isComment(body.Stmts[last]) {
		last--
	}
	if last < 0 {
		return
	}
	switch s := body.Stmts[last].(type) {
	case *ir.Break:
		if s.Target != label {
			return
		}
		if len(s.Comments.Leading)+len(s.Comments.Trailing) > 0 {
			body.Stmts[last] = &ir.Empty{StmtInfo: s.StmtInfo}
		} else {
			body.Stmts = slices.Delete(body.Stmts, last, last+1)
		}
	case *ir.Block:
		dropFinalBreak(s, label)
	}
	if len(body.Stmts) == 1 {
		if inner, ok := body.Stmts[0].(*ir.Block); ok && inner.Label == nil && inner.Comments.IsZero() {
			body.Stmts = inner.Stmts
		}
	}
}

// shareVariables takes out of the arms the declarations that later arms use.
func shareVariables(arms []*ir.Case) []ir.Stmt {
	var shared []ir.Stmt
	later := map[*ir.Var]bool{}
	for _, arm := range slices.Backward(arms) {
		var declarations []ir.Stmt
		declarations, arm.Body.Stmts = splitDeclarations(arm.Body.Stmts, func(v *ir.Var) bool { return later[v] })
		shared = append(declarations, shared...)
		ir.WalkExprs(arm.Body, func(x ir.Expr) bool {
			if ref, ok := x.(*ir.VarRef); ok {
				later[ref.Var] = true
			}
			return true
		})
	}
	return shared
}

func (b *builder) switchOfGotos(sw *ir.Switch, body []ir.Stmt, cases map[*ir.Label]*ast.Case) {
	whole := &ir.Block{Label: sw.Label, Stmts: body}
	sw.Label = &ir.Label{Name: "entry"}
	ir.WalkStmts(whole, func(s ir.Stmt) bool {
		if mark, ok := s.(*ir.Mark); ok && cases[mark.Label] != nil {
			arm := &ir.Case{Body: ir.NewBlock(&ir.Goto{StmtInfo: ir.At(mark.Pos), Target: mark.Label})}
			b.addCase(arm, cases[mark.Label], sw.Tag.Type())
			sw.Cases = append(sw.Cases, arm)
		}
		return true
	})
	whole.Stmts = append(b.capture(func() {
		b.emit(sw)
		b.emit(&ir.Break{Target: whole.Label})
	}), body...)
	b.emit(whole)
}
