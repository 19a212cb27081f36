package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/hoist"
)

// lockstep returns body, which holds no call of a cooperating function, as what a block does.
func (p *program) lockstep(k *ir.Kernel, body *ir.Block) (*ir.Block, *obstacle) {
	dissolveGroups(body)
	p.foldFlatAxes(k, body)
	p.straightenStrides(k, body)
	body = labelled(k.Func.Pos, &ir.Label{Name: "kernel"}, body)
	replaceStmts(body, is[*ir.Return], breakTo(body.Label))
	flatten(body)
	waits, blocker := p.findBlockWaits(k, body)
	switch {
	case blocker != nil:
		return nil, blocker
	case !holds(body, isCollectiveCall):
		return p.singleRegion(k, body), nil
	}
	isolateCollectives(body)
	medium, branches := newArrays(k, body), p.collectivesByBlock(body)
	mergeWaits(body)
	p.expandCollectives(body, medium)
	flatten(body)
	head := medium.batch(body, p.effects)
	d := p.findDivergence(k, body, medium.owned, false)
	if i := slices.IndexFunc(waits, func(w blockWait) bool { return d.parted[w.meeting] }); i >= 0 {
		return nil, waitObstacle(waits[i].Loop)
	}
	if blocker := d.findMeetingBranches(body, branches); blocker != nil {
		return nil, blocker
	}
	return ir.NewBlock(append(head, d.simplified(body).cut(body)...)...), nil
}

// isolateCollectives gives each barrier and warp operation a statement of its own, and keeps variables and jumps from
// crossing it without need.
func isolateCollectives(body *ir.Block) {
	dropActiveMasks(body)
	hoist.Block(body, isCollectiveCall)
	localize(body)
	breakInsteadOfContinue(body)
	confineTails(body)
}

// simplified makes body ready to be cut, and returns its divergence then.
func (d *divergence) simplified(body *ir.Block) *divergence {
	masks := d.Options.Lowering == ir.Masks
	if d.coalesce(body) || masks {
		d = d.findDivergence(d.kernel, body, d.owned, masks)
	}
	for d.simplify(body) {
		d = d.findDivergence(d.kernel, body, d.owned, masks)
	}
	return d
}

// foldFlatAxes replaces by 0 the thread's index along an axis of extent 1.
func (p *program) foldFlatAxes(k *ir.Kernel, body *ir.Block) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if axis := axisIn(e, p.threadIdx); axis > 0 && k.Shape[axis] == 1 {
			return u32(0)
		}
		return e
	})
}

// axisIn returns the axis of the Dim3 v that e selects, or -1.
func axisIn(e ir.Expr, v *ir.Var) int {
	if selected, ok := e.(*ir.Select); ok && ir.VarOf(selected.X) == v {
		return slices.Index(ir.Dim3.Fields, selected.Field)
	}
	return -1
}

// singleRegion handles a kernel whose threads never meet.
func (p *program) singleRegion(k *ir.Kernel, body *ir.Block) *ir.Block {
	var once []ir.Stmt
	for len(body.Stmts) > 0 && declaresDynamicShared(body.Stmts[0]) {
		once, body.Stmts = append(once, body.Stmts[0]), body.Stmts[1:]
	}
	region := p.newRegion(k)
	region.Body.Stmts = []ir.Stmt{body}
	p.bindRegion(k, region)
	return ir.NewBlock(append(once, region)...)
}

func declaresDynamicShared(s ir.Stmt) bool {
	d, ok := s.(*ir.Declare)
	return ok && intrinsicOf(d.Init) == ir.DynamicShared
}

// flatten merges into their parents the blocks that only give a scope to variables and hold a barrier, or are the whole parent.
func flatten(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		b, ok := s.(*ir.Block)
		if !ok || b.Label != nil && findStmt(b, breaks(b.Label)) != nil || !holds(b, isCollectiveCall) && s != body.Stmts[0] {
			return []ir.Stmt{s}
		}
		return append(keepComments(s, nil), b.Stmts...)
	})
}

// breakInsteadOfContinue leaves one kind of jump in the loops that hold a barrier.
func breakInsteadOfContinue(body *ir.Block) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		loop, ok := s.(*ir.Loop)
		if !ok || loop.Label == nil || !holds(s, isCollectiveCall) {
			return true
		}
		round := labelled(loop.Pos, &ir.Label{Name: "round"}, loop.Body.Stmts...)
		if replaceStmts(round, continues(loop.Label), breakTo(round.Label)) {
			loop.Body.Stmts = []ir.Stmt{round}
		}
		return true
	})
}

// confineTails gives the statements after the last barrier of a labelled block a block of their own to leave.
// Threads that leave it have no barrier to miss, so nothing need remember them.
func confineTails(body *ir.Block) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		b, ok := s.(*ir.Block)
		if !ok || b.Label == nil || !holds(b, isCollectiveCall) {
			return true
		}
		start := len(b.Stmts)
		for i := start - 1; !holds(b.Stmts[i], isCollectiveCall); i-- {
			if findStmt(b.Stmts[i], breaks(b.Label)) != nil {
				start = i
			}
		}
		tail := labelled(b.Pos, &ir.Label{Name: b.Label.Name}, slices.Clone(b.Stmts[start:])...)
		if replaceStmts(tail, breaks(b.Label), breakTo(tail.Label)) {
			b.Stmts = append(b.Stmts[:start], tail)
		}
		return true
	})
}

// simplify rewrites the branches of the skeleton on which threads may disagree, until they part only at a Break or
// at a guard. It reports whether it changed anything.
func (d *divergence) simplify(b *ir.Block) (changed bool) {
	if d.guardRest(b) {
		return true
	}
	var stmts []ir.Stmt
	for _, s := range b.Stmts {
		replacement := []ir.Stmt{s}
		if d.isSkeleton(s) {
			if simpler := d.simplifyStmt(s); simpler != nil {
				replacement, changed = keepComments(s, simpler), true
			} else {
				ir.Blocks(s, func(inner *ir.Block) { changed = d.simplify(inner) || changed })
			}
		}
		stmts = append(stmts, replacement...)
	}
	b.Stmts = stmts
	return changed
}

// guardRest turns "b: { if c { break b }; rest }" into "b: { if !c { rest } }".
func (d *divergence) guardRest(b *ir.Block) bool {
	for i, s := range b.Stmts {
		branch, ok := s.(*ir.If)
		if !ok || b.Label == nil || branch.Else != nil || len(branch.Then.Stmts) != 1 || !breaks(b.Label)(branch.Then.Stmts[0]) {
			continue
		}
		if rest := b.Stmts[i+1:]; !d.isUniform(branch.Cond) && d.isGuard(branch.Cond, rest...) && slices.ContainsFunc(rest, d.hasBarrier) {
			guarded := &ir.If{StmtInfo: branch.StmtInfo, Cond: ir.Negate(branch.Cond), Then: ir.NewBlock(slices.Clone(rest)...)}
			b.Stmts = append(b.Stmts[:i], guarded)
			return true
		}
	}
	return false
}

func (d *divergence) simplifyStmt(s ir.Stmt) []ir.Stmt {
	switch s := s.(type) {
	case *ir.If:
		switch {
		case d.isUniform(s.Cond) || d.isGuard(s.Cond, s) || d.isFlag(s.Cond):
		case d.masks:
			return branchByBreaks(s)
		default:
			return branchByFlag(s)
		}
	case *ir.Switch:
		if !d.isUniform(s.Tag) {
			return switchByBreaks(s)
		}
	case *ir.Loop:
		return d.simplifyLoop(s)
	}
	return nil
}

// branchByFlag lets each thread remember the condition of s, which thus becomes a guard.
func branchByFlag(s *ir.If) []ir.Stmt {
	taken := ir.NewTemp("taken", ir.Bool)
	decision := declare(s.Pos, taken, s.Cond)
	s.Cond = ir.Use(taken)
	return []ir.Stmt{decision, s}
}

func branchByBreaks(s *ir.If) []ir.Stmt {
	then := labelled(s.Pos, &ir.Label{Name: "then"})
	then.Stmts = append([]ir.Stmt{when(s.Pos, ir.Negate(s.Cond), leave(s.Pos, then.Label))}, s.Then.Stmts...)
	if s.Else == nil {
		return []ir.Stmt{then}
	}
	both := labelled(s.Pos, &ir.Label{Name: "branch"}, append([]ir.Stmt{then}, s.Else.Stmts...)...)
	then.Stmts = append(then.Stmts, leave(s.Pos, both.Label))
	return []ir.Stmt{both}
}

// switchByBreaks nests one block for each case. A Break from it leads to the case's statements.
func switchByBreaks(s *ir.Switch) []ir.Stmt {
	end := s.Label
	if end == nil {
		end = &ir.Label{Name: "cases"}
	}
	dispatch := &ir.Switch{StmtInfo: ir.At(s.Pos), Tag: s.Tag}
	stmts := []ir.Stmt{dispatch, leave(s.Pos, end)}
	for _, c := range s.Cases {
		before := labelled(s.Pos, &ir.Label{Name: "before"}, stmts...)
		dispatch.Cases = append(dispatch.Cases, &ir.Case{Values: c.Values, Default: c.Default, Body: ir.NewBlock(leave(s.Pos, before.Label))})
		stmts = append([]ir.Stmt{before}, c.Body.Stmts...)
		if !c.Fallthrough {
			stmts = append(stmts, leave(s.Pos, end))
		}
	}
	return []ir.Stmt{labelled(s.Pos, end, stmts...)}
}

// simplifyLoop leaves in the header of loop only what the block can do once, even after its last thread has left.
func (d *divergence) simplifyLoop(loop *ir.Loop) []ir.Stmt {
	sheds := d.thinned[loop.Label] || d.sheds(loop)
	switch {
	case !d.allRunOnce(loop.Init):
		stmts := loop.Init.Stmts
		loop.Init = ir.NewBlock()
		return append(stmts, loop)
	case loop.Cond != nil && (!d.isUniform(loop.Cond) || sheds && d.loads(when(loop.Pos, loop.Cond))):
		moveCondIntoBody(loop)
	case !d.allRunOnce(loop.Post) || sheds && d.loads(loop.Post):
		loop.Body.Stmts, loop.Post = append(loop.Body.Stmts, loop.Post.Stmts...), ir.NewBlock()
	default:
		return nil
	}
	return []ir.Stmt{loop}
}
