package simt

import "decuda/internal/ir"

var atomicOps = map[ir.Intrinsic]ir.Op{
	ir.AtomicAdd: ir.Add, ir.AtomicSub: ir.Sub, ir.AtomicAnd: ir.And, ir.AtomicOr: ir.Or, ir.AtomicXor: ir.Xor, ir.AtomicExch: ir.NoOp,
}

// relaxAtomics turns an unshared "atomicAdd(&bins[i], 1)" into "bins[i] += 1".
func relaxAtomics(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if stmt, ok := s.(*ir.Eval); ok {
			atomic, unshared := stmt.Call.Intrinsic().Atomic()
			if op, ok := atomicOps[atomic]; ok && unshared {
				s = &ir.Assign{StmtInfo: stmt.StmtInfo, Op: op, Dst: pointee(stmt.Call.Args[0]), Src: stmt.Call.Args[1]}
			}
		}
		return []ir.Stmt{withoutBranch(s)}
	})
}

// withoutBranch shortens the tally of a vote, and returns any other s as it is:
//
//	if p { count += 1 }                                count += int32(p)
//	if p { votes[rank/32] |= 1 << (rank % 32) }        cuda.Vote(votes[:], rank, p)
func withoutBranch(s ir.Stmt) ir.Stmt {
	branch, ok := s.(*ir.If)
	if !ok || branch.Else != nil || len(branch.Then.Stmts) != 1 {
		return s
	}
	tally, ok := branch.Then.Stmts[0].(*ir.Assign)
	switch {
	case ok && tally.Op == ir.Add && isTemp(ir.VarOf(tally.Dst), countName) && ir.Equal(tally.Src, ir.IntLiteral(ir.Int32, 1)):
		return &ir.Assign{StmtInfo: branch.StmtInfo, Op: ir.Add, Dst: tally.Dst, Src: ir.ConvertTo(ir.Int32, branch.Cond)}
	case ok && tally.Op == ir.Or && isTemp(writtenVar(tally), votesName):
		rank := tally.Dst.(*ir.Element).Index.(*ir.Binary).X
		return &ir.Eval{StmtInfo: branch.StmtInfo, Call: intrinsicCall(vote, "cuda.Vote", ir.Writes, ir.Void, sliceOf(writtenVar(tally)), rank, branch.Cond)}
	}
	return s
}

// pointee returns the place to which a Ref points, without the conversion that made it one.
func pointee(ref ir.Expr) ir.Expr {
	convert, ok := ref.(*ir.Convert)
	if !ok || !ir.Identical(ir.ElemOf(convert.X.Type()), ir.ElemOf(convert.Of)) {
		return ir.DerefOf(ref)
	}
	if offset, ok := convert.X.(*ir.Offset); ok {
		return &ir.Index{X: offset.X, Index: offset.Count}
	}
	return ir.DerefOf(convert.X)
}
