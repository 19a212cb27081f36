package structure

import (
	"slices"

	"decuda/internal/ir"
)

// A jump into a statement goes to its start instead, and a flag leads it on from there:
//
//	goto inside                      toInside = true; goto entry
//	for c { f(); inside: g() }       entry: for toInside || c {
//	                                     if toInside { goto inside }
//	                                     f(); inside: toInside = false; g()
//	                                 }

// openEntries redirects the jumps that enter part, a block of owner, from outside. It returns what must precede owner.
func (s *structurer) openEntries(owner ir.Stmt, part *ir.Block) []ir.Stmt {
	if !slices.ContainsFunc(part.Stmts, isMark) {
		return nil
	}
	var before, dispatch, stmts []ir.Stmt
	inside := s.jumpsIn(part.Stmts)
	isInside := func(j *jump) bool { _, ok := inside[j]; return ok }
	for _, stmt := range part.Stmts {
		stmts = append(stmts, stmt)
		mark, ok := stmt.(*ir.Mark)
		if !ok {
			continue
		}
		outside := slices.DeleteFunc(slices.Clone(s.jumps[mark.Label]), isInside)
		if len(outside) == 0 {
			continue
		}
		at := ir.At(mark.Pos)
		flag := s.flags[mark.Label]
		if flag == nil {
			flag = ir.NewTemp("to_"+mark.Label.Name, ir.Bool)
			s.prelude = append(s.prelude, &ir.Declare{StmtInfo: at, Var: flag})
			stmts = append(stmts, &ir.Assign{StmtInfo: at, Dst: ir.Use(flag), Src: ir.BoolLiteral(false)})
		}
		entry := &ir.Mark{StmtInfo: at, Label: &ir.Label{Name: mark.Label.Name}}
		s.flags[mark.Label], s.flags[entry.Label], s.jumps[entry.Label] = flag, flag, outside
		s.jumps[mark.Label] = slices.DeleteFunc(s.jumps[mark.Label], func(j *jump) bool { return !isInside(j) })
		for _, j := range outside {
			j.raise(flag)
		}
		onward := s.newJump(&ir.Goto{StmtInfo: at, Target: mark.Label})
		onward.flagged = true
		dispatch = append(dispatch, &ir.If{StmtInfo: at, Cond: ir.Use(flag), Then: ir.NewBlock(onward.site)})
		before = append(append(steer(owner, part, flag), before...), entry)
	}
	part.Stmts = append(dispatch, stmts...)
	return before
}

// raise makes a jump set the flag, unless it is set by then.
func (j *jump) raise(flag *ir.Var) {
	if !j.flagged {
		set := &ir.Assign{StmtInfo: ir.At(j.site.Stmts[0].Info().Pos), Dst: ir.Use(flag), Src: ir.BoolLiteral(true)}
		j.site.Stmts, j.flagged = slices.Insert(j.site.Stmts, 0, ir.Stmt(set)), true
	}
}

// steer makes owner go straight to part while the flag is set. It returns the declarations that it had to move out.
func steer(owner ir.Stmt, part *ir.Block, flag *ir.Var) []ir.Stmt {
	switch s := owner.(type) {
	case *ir.If:
		if part == s.Then {
			s.Cond = &ir.Binary{Op: ir.LogicalOr, X: ir.Use(flag), Y: s.Cond}
		} else {
			s.Cond = &ir.Binary{Op: ir.LogicalAnd, X: ir.Negate(ir.Use(flag)), Y: s.Cond}
		}
	case *ir.Switch:
		s.Tag = &ir.Choice{Cond: ir.Use(flag), Then: valueFor(s, part), Else: s.Tag}
	case *ir.Loop:
		if s.Cond != nil {
			s.Cond = &ir.Binary{Op: ir.LogicalOr, X: ir.Use(flag), Y: s.Cond}
		}
		declarations, init := takeDeclarations(s.Init.Stmts, true, func(*ir.Var) bool { return true })
		if len(init) > 0 {
			s.Init.Stmts = []ir.Stmt{&ir.If{StmtInfo: ir.At(s.Pos), Cond: ir.Negate(ir.Use(flag)), Then: ir.NewBlock(init...)}}
		}
		return declarations
	}
	return nil
}

// valueFor returns a tag that selects the case with that body.
func valueFor(s *ir.Switch, body *ir.Block) ir.Expr {
	taken := map[int64]bool{}
	for _, arm := range s.Cases {
		if arm.Body == body && len(arm.Values) > 0 {
			return ir.Clone(arm.Values[0])
		}
		for _, v := range arm.Values {
			taken[ir.Fold(v).Int] = true
		}
	}
	var free int64
	for taken[free] {
		free++
	}
	return ir.IntLiteral(s.Tag.Type(), free)
}
