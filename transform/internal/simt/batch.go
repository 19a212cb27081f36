package simt

// Warp operations that do not depend on each other share one meeting, and so one loop over the threads:
//
//	lanes[rank] = key; converge()            lanes[rank] = key
//	otherKey := lanes[source]                lanes2[rank] = value; converge()
//	lanes2[rank] = value; converge()         otherKey := lanes[source]
//	otherValue := lanes2[source]             otherValue := lanes2[source]

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// maxBatch bounds the operations that share a meeting, since each needs an array.
const maxBatch = 4

// batch joins such operations in body. It then gives the shuffles their arrays, and returns the declarations of those.
func (m *arrays) batch(body *ir.Block, effects *analysis.Effects) []ir.Stmt {
	meetingOf := map[ir.Stmt]ir.Stmt{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ir.Blocks(s, func(b *ir.Block) { m.batchIn(b, effects, meetingOf) })
		return true
	})
	return m.shareArrays(body, meetingOf)
}

func (m *arrays) batchIn(b *ir.Block, effects *analysis.Effects, meetingOf map[ir.Stmt]ir.Stmt) {
	var stmts, offers []ir.Stmt
	at, size := -1, 0 // of the last meeting in stmts, if only arithmetic follows it
	for _, s := range b.Stmts {
		switch {
		case m.offers[s]:
			offers = append(offers, s)
			continue
		case !m.meetings[s]:
			if at >= 0 && (effects.Stmt(s) != ir.Pure || len(jumpsOut(s)) > 0) {
				at = -1
			}
			stmts = append(stmts, s)
			continue
		case at >= 0 && size < maxBatch && canPrecede(offers, stmts[at+1:], effects):
			stmts = append(slices.Insert(stmts, at, offers...), keepComments(s, nil)...)
			at, size = at+len(offers), size+1
		case len(offers) == 0: // The arrays of the meeting before are still read after this one, so it starts no batch.
			stmts, at = append(stmts, s), -1
		default:
			stmts = append(append(stmts, offers...), s)
			at, size = len(stmts)-1, 1
		}
		for _, offer := range offers {
			meetingOf[offer] = stmts[at]
		}
		offers = nil
	}
	b.Stmts = stmts
}

// canPrecede reports whether the offers would be the same before the arithmetic in stmts, and before the meeting there.
func canPrecede(offers, stmts []ir.Stmt, effects *analysis.Effects) bool {
	changed := analysis.UsagesIn(stmts...)
	return !slices.ContainsFunc(offers, func(s ir.Stmt) bool {
		var value ir.Expr
		switch s := s.(type) {
		case *ir.Assign:
			value = s.Src
		case *ir.If:
			value = s.Cond
		default:
			return false
		}
		return effects.Expr(value) != ir.Pure || ir.Contains(value, func(e ir.Expr) bool {
			v := ir.VarOf(e)
			return v != nil && (changed.Of(v).Declare != nil || len(changed.Of(v).Assigns) > 0)
		})
	})
}

// shareArrays lets few arrays serve all exchanges. They take turns, since threads may still be reading those of the
// meeting before.
func (m *arrays) shareArrays(body *ir.Block, meetingOf map[ir.Stmt]ir.Stmt) (declarations []ir.Stmt) {
	var pool, previous, current []*ir.Var
	var meeting ir.Stmt
	shared := map[*ir.Var]ir.Expr{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if !m.offers[s] || !is[*ir.Assign](s) {
			return true
		}
		if meetingOf[s] != meeting {
			meeting, previous, current = meetingOf[s], current, nil
		}
		lanes := writtenVar(s)
		i := slices.IndexFunc(pool, func(v *ir.Var) bool {
			return ir.Identical(v.Type, lanes.Type) && !slices.Contains(previous, v) && !slices.Contains(current, v)
		})
		if i < 0 {
			i, pool, declarations = len(pool), append(pool, lanes), append(declarations, declare(s.Info().Pos, lanes, nil))
		}
		current, shared[lanes] = append(current, pool[i]), ir.Use(pool[i])
		return true
	})
	ir.Substitute(body, shared)
	return declarations
}
