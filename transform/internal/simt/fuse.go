package simt

// Go runs the threads of a block one after the other, so some barriers separate nothing. Two loops become one if either
// keeps to the threads' own variables, or if each thread stores only where the later ones do not read:
//
//	threads x { staged[x] = s[x] + s[x+16] }
//	threads x { s[x] = staged[x] }                 threads x { staged := s[x] + s[x+16]; s[x] = staged }

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

func (f *finisher) fuse(body *ir.Block, sweeps map[ir.Stmt]*sweep) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if sweeps[s] == nil {
			ir.Blocks(s, func(b *ir.Block) { b.Stmts = f.fuseNeighbours(b.Stmts, sweeps) })
		}
		return sweeps[s] == nil
	})
}

// maxFused bounds the statements of a loop that takes in the next, and so the time that fusing takes.
const maxFused = 40

func (f *finisher) fuseNeighbours(stmts []ir.Stmt, sweeps map[ir.Stmt]*sweep) (fused []ir.Stmt) {
	at := -1 // of the last sweep in fused, if only comments follow it
	for _, s := range stmts {
		next := sweeps[s]
		if next == nil || at < 0 || !haveSameThreads(sweeps[fused[at]], next) || len(sweeps[fused[at]].Body.Stmts) > maxFused {
			if next != nil {
				at = len(fused)
			} else if !is[*ir.Empty](s) {
				at = -1
			}
			fused = append(fused, s)
			continue
		}
		switch first := sweeps[fused[at]]; {
		case f.isPrivate(next.Body, first.Body) || f.storesBehind(first, next):
			f.absorb(first, next)
		case f.isPrivate(first.Body, next.Body):
			f.absorb(first, next)
			fused, at = append(slices.Delete(fused, at, at+1), first.Threads), len(fused)-1 // The barrier now comes before both.
		default:
			fused, at = append(fused, s), len(fused)
		}
	}
	return fused
}

func haveSameThreads(a, b *sweep) bool {
	return (a.Y == nil) == (b.Y == nil) && a.paused == b.paused && ir.Equal(a.count, b.count) && findStmt(a.Body, continues(a.Label)) == nil
}

// isOwn reports whether the place e belongs to one thread.
func (f *finisher) isOwn(e ir.Expr, local analysis.Usages) bool {
	v := analysis.RootVar(e)
	return v != nil && (f.perThread[v] || local.Of(v).Declare != nil)
}

// isPrivate reports whether no thread that runs code can notice or affect what another thread does in other.
func (f *finisher) isPrivate(code, other *ir.Block) bool {
	local, changed := analysis.UsagesIn(code), analysis.UsagesIn(other)
	return findStmt(code, func(stmt ir.Stmt) bool {
		store, stores := stmt.(*ir.Assign)
		shares := is[*ir.Launch](stmt) || stores && !f.isOwn(store.Dst, local)
		ir.Exprs(stmt, func(e *ir.Expr) {
			shares = shares || !isArithmetic(*e) || ir.Contains(*e, func(e ir.Expr) bool {
				v := ir.VarOf(e)
				return v != nil && !f.isOwn(e, local) && (f.usages.Of(v).AddressTaken || len(changed.Of(v).Assigns) > 0)
			})
		})
		return shares
	}) == nil
}

// storesBehind reports whether second is one store to m[x+c], and all that first shares is loads of m[x+d] with d >= c.
func (f *finisher) storesBehind(first, second *sweep) bool {
	last := len(second.Body.Stmts) - 1
	if second.Y != nil || last < 0 {
		return false
	}
	store, ok := second.Body.Stmts[last].(*ir.Assign)
	if !ok || store.Op != ir.NoOp {
		return false
	}
	memory, stored := f.offsetIn(store.Dst, second.X, analysis.UsagesIn(second.Body))
	if memory == nil || holds(first.Body, func(e ir.Expr) bool { return addressed(e) != nil }) {
		return false
	}
	// With those accesses taken out, both must be private.
	loads := ir.CloneBlock(first.Body)
	local := analysis.UsagesIn(loads)
	ir.RewriteExprs(loads, func(e ir.Expr) ir.Expr {
		if m, offset := f.offsetIn(e, first.X, local); m == memory && offset >= stored {
			return ir.ZeroOf(e.Type())
		}
		return e
	})
	value := ir.NewBlock(append(slices.Clone(second.Body.Stmts[:last]), when(store.Pos, store.Src))...)
	return f.isPrivate(loads, second.Body) && f.isPrivate(value, second.Body)
}

// offsetIn returns m and c if e is m[x+c], for a constant c and a variable m of the block.
func (f *finisher) offsetIn(e ir.Expr, x *ir.Var, local analysis.Usages) (memory *ir.Var, offset int64) {
	var index ir.Expr
	switch e := e.(type) {
	case *ir.Element:
		memory, index = ir.VarOf(e.X), e.Index
	case *ir.Index:
		memory, index = ir.VarOf(e.X), e.Index
	}
	if memory == nil || ir.IsVolatile(e) {
		return nil, 0
	}
	m := matcher{usages: local}
	if sum, ok := m.resolve(index).(*ir.Binary); ok && sum.Op == ir.Add {
		if n, constant := ir.IntValue(sum.Y); constant && n >= 0 && n <= ir.MaxThreads {
			index, offset = sum.X, n
		}
	}
	if ir.VarOf(m.resolve(index)) != x || f.isOwn(ir.Use(memory), local) {
		return nil, 0
	}
	return memory, offset
}

// absorb appends the statements of next to s, but for the indices that s has computed already.
func (f *finisher) absorb(s, next *sweep) {
	if s.Rank == nil {
		s.Rank = next.Rank
	}
	same := map[*ir.Var]ir.Expr{next.X: ir.Use(s.X), next.Y: ir.Use(s.Y), next.Z: ir.Use(s.Z), next.Rank: ir.Use(s.Rank)}
	delete(same, nil)
	replaceStmts(next.Body, continues(next.Label), continueTo(s.Label))
	usages := analysis.UsagesIn(s.Body, next.Body)
	isSteady := func(d *ir.Declare) bool {
		return d.Init != nil && usages.IsFixed(d.Var) && isArithmetic(d.Init) && !f.mayChangeUnseen(d.Init) &&
			!holds(d, func(e ir.Expr) bool { return ir.VarOf(e) != nil && !usages.IsFixed(ir.VarOf(e)) })
	}
	for _, stmt := range next.Body.Stmts {
		ir.Substitute(stmt, same)
		if d, ok := stmt.(*ir.Declare); ok && isSteady(d) {
			if i := slices.IndexFunc(s.Body.Stmts, func(earlier ir.Stmt) bool {
				twin, ok := earlier.(*ir.Declare)
				return ok && twin.Var.Name == d.Var.Name && isSteady(twin) && ir.Equal(twin.Init, d.Init)
			}); i >= 0 {
				same[d.Var] = ir.Use(writtenVar(s.Body.Stmts[i]))
				s.Body.Stmts = append(s.Body.Stmts, keepComments(d, nil)...)
				continue
			}
		}
		s.Body.Stmts = append(s.Body.Stmts, stmt)
	}
}

// shrinkArrays turns into plain locals the per-thread arrays whose values no longer leave a region.
func (f *finisher) shrinkArrays(body *ir.Block) {
	starts, needed := map[*ir.Var][]*ir.Block{}, map[*ir.Var]bool{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		r, ok := s.(*ir.Threads)
		if !ok {
			return true
		}
		for v := range analysis.UsagesIn(r.Body) {
			if f.perThread[v] {
				start := blockThatSets(r.Body, v)
				starts[v], needed[v] = append(starts[v], start), needed[v] || start == nil || f.usages.Of(v).AddressTaken
			}
		}
		return false
	})
	names := map[string]int{} // A name that several have tells the reader nothing.
	for _, array := range f.PerThread {
		names[array.Name]++
	}
	for _, array := range f.PerThread {
		if needed[array] {
			continue
		}
		for _, b := range starts[array] {
			local, at := twinOf(array), firstMention(b.Stmts, array)
			local.Type, local.Temporary = ir.ElemOf(array.Type), local.Temporary || names[array.Name] > 1
			b.Stmts[at] = &ir.Declare{StmtInfo: *b.Stmts[at].Info(), Var: local, Init: b.Stmts[at].(*ir.Assign).Src}
			ir.RewriteExprs(b, func(e ir.Expr) ir.Expr {
				if element, ok := e.(*ir.Element); ok && ir.VarOf(element.X) == array {
					return ir.Use(local)
				}
				return e
			})
		}
	}
	body.Stmts = slices.DeleteFunc(body.Stmts, func(s ir.Stmt) bool {
		return is[*ir.Declare](s) && f.perThread[writtenVar(s)] && !needed[writtenVar(s)]
	})
}

// blockThatSets returns the block in b that holds every mention of array, and begins with a new value for its element.
func blockThatSets(b *ir.Block, array *ir.Var) *ir.Block {
	at := firstMention(b.Stmts, array)
	switch s := b.Stmts[at].(type) {
	case *ir.Assign:
		if element, ok := s.Dst.(*ir.Element); ok && s.Op == ir.NoOp && ir.VarOf(element.X) == array && !ir.Contains(s.Src, refersTo(array)) {
			return b
		}
	case *ir.If:
		if s.Else == nil && !ir.Contains(s.Cond, refersTo(array)) && firstMention(b.Stmts[at+1:], array) < 0 {
			return blockThatSets(s.Then, array)
		}
	}
	return nil
}
