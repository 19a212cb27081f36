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
		return []ir.Stmt{s}
	})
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
