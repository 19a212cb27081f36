package tidy

// Allocations and copies say no more than they must:
//
//	d := make([]float32, n)
//	copy(d[:n], h[:n])                   d := mem.Clone(h[:n])
//	sum := make([]float32, n)            sum := make([]float32, n)
//	clear(sum[:n])
//	...                                  ...
//	copy(h[:n], sum[:n])                 copy(h[:n], sum)
//
//	status := cuda.Reserve(4 * n)        status := cuda.Make(&d, n)
//	if status == 0 { d = make([]float32, n) }

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// joinReservation reports whether s reserves what next allocates, and now does both.
func joinReservation(s, next ir.Stmt) (joined bool) {
	granted, ok := next.(*ir.If)
	if !ok {
		return false
	}
	assign, ok := onlyStmt[*ir.Assign](granted.Then)
	if !ok {
		return false
	}
	var count ir.Expr
	if made, ok := assign.Src.(*ir.Make); ok {
		count = made.Count
	} else if aligned := boundCall(assign.Src, "mem.Aligned"); aligned != nil {
		count = aligned.Args[0]
	}
	// A count that was rounded up may have wrapped around, where the bytes are refused.
	if count == nil || !isSlice(assign.Dst) || ir.Contains(count, isRoundedUp) {
		return false
	}
	ir.Exprs(s, func(e *ir.Expr) {
		if reserve := boundCall(*e, "cuda.Reserve"); reserve != nil {
			target := &ir.Addr{X: assign.Dst, Of: &ir.Pointer{Elem: assign.Dst.Type(), Rep: ir.Ref}}
			*e, joined = ir.CallRuntime("cuda.Make", ir.Writes, reserve.Type(), target, ir.ConvertTo(ir.Int, count)), true
		}
	})
	return joined
}

func isRoundedUp(e ir.Expr) bool {
	quotient, ok := e.(*ir.Binary)
	if !ok || quotient.Op != ir.Div {
		return false
	}
	sum, ok := quotient.X.(*ir.Binary)
	return ok && sum.Op == ir.Add
}

type copyShortener struct {
	usages  analysis.Usages
	effects *analysis.Effects
	lengths map[*ir.Var]ir.Expr // of the slices that keep theirs, and whose expression keeps its value
}

func shortenCopies(body *ir.Block, effects *analysis.Effects) {
	c := copyShortener{analysis.UsagesIn(body), effects, map[*ir.Var]ir.Expr{}}
	for v, usage := range c.usages {
		if usage.Declare != nil && c.usages.IsFixed(v) {
			if made, ok := usage.Declare.Init.(*ir.Make); ok && made.Of.Rep == ir.Slice && c.isSteady(made.Count) {
				c.lengths[v] = made.Count
			}
		}
	}
	eachBlock(body, c.firstFills)
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if span, ok := e.(*ir.Span); ok && c.lengths[ir.VarOf(span.X)] != nil && sameCount(c.lengths[ir.VarOf(span.X)], span.Count) {
			return span.X
		}
		return e
	})
}

// isSteady reports whether e has one value wherever its variables are in scope.
func (c copyShortener) isSteady(e ir.Expr) bool {
	return c.effects.Expr(e) == ir.Pure && !ir.Contains(e, func(e ir.Expr) bool {
		v := ir.VarOf(e)
		return v != nil && (v.IsBound() || !c.usages.IsFixed(v))
	})
}

func sameCount(a, b ir.Expr) bool {
	x, isConstant := ir.IntValue(a)
	y, bothAre := ir.IntValue(b)
	return isConstant && bothAre && x == y || ir.Equal(a, b)
}

// firstFills joins each zeroed buffer of b with the copy or the clearing of all of it that is its first use.
func (c copyShortener) firstFills(b *ir.Block) {
	// The buffers that nothing has used yet, by the statement that declares them. Those whose count may change last
	// only through other allocations.
	steady, unsteady := map[*ir.Var]int{}, map[*ir.Var]int{}
	for i, s := range b.Stmts {
		if eval, ok := s.(*ir.Eval); ok && (c.fill(b, i, eval, steady) || c.fill(b, i, eval, unsteady)) {
			s = b.Stmts[i]
		} else if _, isEmpty := s.(*ir.Empty); !isEmpty && c.zeroedCount(s) == nil {
			clear(unsteady)
		}
		if len(steady)+len(unsteady) > 0 {
			ir.WalkExprs(s, func(e ir.Expr) bool {
				delete(steady, ir.VarOf(e))
				delete(unsteady, ir.VarOf(e))
				return true
			})
		}
		if count := c.zeroedCount(s); count != nil && c.isSteady(count) {
			steady[s.(*ir.Declare).Var] = i
		} else if count != nil {
			unsteady[s.(*ir.Declare).Var] = i
		}
	}
}

// zeroedCount returns the number of elements if s declares a zeroed array or slice, and else nil.
func (c copyShortener) zeroedCount(s ir.Stmt) ir.Expr {
	declare, ok := s.(*ir.Declare)
	if !ok {
		return nil
	}
	if array, ok := declare.Var.Type.(*ir.Array); ok && ir.IsZero(declare.Init) {
		return ir.IntLiteral(ir.Int64, array.Len)
	}
	if made, ok := declare.Init.(*ir.Make); ok && made.Of.Rep == ir.Slice && c.effects.Expr(made.Count) != ir.Writes {
		return made.Count
	}
	return nil
}

// fill reports whether s, statement i of b, fills one of the unused buffers, and is now part of its declaration.
func (c copyShortener) fill(b *ir.Block, i int, s *ir.Eval, unused map[*ir.Var]int) bool {
	clears, copies := boundCall(s.Call, "clear") != nil, boundCall(s.Call, "copy") != nil
	if !clears && !copies {
		return false
	}
	buffer, count := s.Call.Args[0], ir.Expr(nil)
	if span, ok := buffer.(*ir.Span); ok {
		buffer, count = span.X, span.Count
	}
	if array, ok := buffer.(*ir.Decay); ok && clears {
		buffer = array.X
	}
	at, isUnused := unused[ir.VarOf(buffer)]
	if !isUnused || count != nil && !sameCount(count, c.zeroedCount(b.Stmts[at])) {
		return false
	}
	declare := b.Stmts[at].(*ir.Declare)
	switch source := s.Call.Args[len(s.Call.Args)-1]; {
	case clears:
		b.Stmts[i] = &ir.Empty{StmtInfo: s.StmtInfo}
		return true
	case count == nil || mentions(source, declare.Var) || c.effects.Expr(source) == ir.Writes:
		return false
	default:
		declare.Init = ir.CallRuntime("mem.Clone", ir.Reads, declare.Var.Type, source)
	}
	// What stood above the allocation stays, since it often heads several.
	above := &ir.Empty{StmtInfo: declare.StmtInfo}
	above.Comments.Trailing, s.Comments.Trailing = nil, append(declare.Comments.Trailing, s.Comments.Trailing...)
	declare.StmtInfo = s.StmtInfo
	b.Stmts[at], b.Stmts[i] = above, declare
	delete(unused, declare.Var)
	return true
}
