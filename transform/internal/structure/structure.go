// Package structure removes every Goto and Mark:
//
//	if a { goto done }           done: {
//	f()                              if a { break done }
//	done: again: g()                 f()
//	if b { goto again }          }
//	                             again: for { g(); if b { continue again }; break again }
//
// A jump forward becomes a break out of a block, and one backward a continue. A jump into a statement first becomes a
// jump to its start, with a flag that steers each condition on the way down to the mark.
package structure

import (
	"slices"

	"decuda/internal/ir"
)

// Program structures every function of p.
func Program(p *ir.Program) {
	for _, f := range p.Funcs() {
		function(f)
	}
}

// A structurer rewrites one function.
type structurer struct {
	jumps   map[*ir.Label][]*jump // by their present target
	bySite  map[ir.Stmt]*jump
	flags   map[*ir.Label]*ir.Var // shared by a mark and those that lead to it
	prelude []ir.Stmt             // declares the flags
}

// A jump is one goto. A block holds it for the time being, so that statements can take its place.
type jump struct {
	site    *ir.Block
	flagged bool
}

func function(f *ir.Func) {
	if !hasMark(f.Body) {
		return
	}
	s := &structurer{jumps: map[*ir.Label][]*jump{}, bySite: map[ir.Stmt]*jump{}, flags: map[*ir.Label]*ir.Var{}}
	ir.RewriteStmts(f.Body, func(stmt ir.Stmt) []ir.Stmt {
		if g, ok := stmt.(*ir.Goto); ok {
			stmt = s.newJump(g).site
		}
		return []ir.Stmt{stmt}
	})
	s.liftMarks(f.Body)
	s.resolve(f.Body)
	ir.RewriteStmts(f.Body, func(stmt ir.Stmt) []ir.Stmt {
		if j := s.bySite[stmt]; j != nil {
			return j.site.Stmts
		}
		return []ir.Stmt{stmt}
	})
	f.Body.Stmts = append(s.prelude, f.Body.Stmts...)
}

func hasMark(body *ir.Block) bool {
	found := false
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		found = found || isMark(s)
		return !found
	})
	return found
}

func isMark(s ir.Stmt) bool {
	_, ok := s.(*ir.Mark)
	return ok
}

func (s *structurer) newJump(g *ir.Goto) *jump {
	j := &jump{site: ir.NewBlock(g)}
	s.jumps[g.Target], s.bySite[j.site] = append(s.jumps[g.Target], j), j
	return j
}

// jumpsIn returns, for each jump within stmts, the index of the statement that holds it.
func (s *structurer) jumpsIn(stmts []ir.Stmt) map[*jump]int {
	within := map[*jump]int{}
	for i, stmt := range stmts {
		ir.WalkStmts(stmt, func(inner ir.Stmt) bool {
			if j := s.bySite[inner]; j != nil {
				within[j] = i
			}
			return true
		})
	}
	return within
}

// become replaces the goto of a jump.
func (j *jump) become(stmt ir.Stmt) {
	last := &j.site.Stmts[len(j.site.Stmts)-1]
	*stmt.Info() = *(*last).Info()
	*last = stmt
}

// liftMarks structures the statements of b. Marks that are entered from outside one of them end up in b.
func (s *structurer) liftMarks(b *ir.Block) {
	var stmts []ir.Stmt
	for _, stmt := range b.Stmts {
		var parts []*ir.Block
		ir.Blocks(stmt, func(part *ir.Block) { parts = append(parts, part) })
		for _, part := range parts {
			s.liftMarks(part)
			stmts = append(stmts, s.openEntries(stmt, part)...)
			s.resolve(part)
		}
		stmts = append(stmts, stmt)
	}
	b.Stmts = stmts
}

// resolve removes the marks of b, all of whose jumps lie within b.
func (s *structurer) resolve(b *ir.Block) {
	if !slices.ContainsFunc(b.Stmts, isMark) {
		return
	}
	s.makeLoops(b)
	s.makeBlocks(b)
}

// makeLoops turns the backward jumps of b into loops.
func (s *structurer) makeLoops(b *ir.Block) {
	where, lastUse := s.jumpsIn(b.Stmts), lastUses(b.Stmts)
	lastJumpTo := func(i int) int {
		last := -1
		if mark, ok := b.Stmts[i].(*ir.Mark); ok {
			for _, j := range s.jumps[mark.Label] {
				last = max(last, where[j])
			}
		}
		return last
	}
	var stmts []ir.Stmt
	for i := 0; i < len(b.Stmts); i++ {
		stmts = append(stmts, b.Stmts[i])
		end := lastJumpTo(i)
		if end <= i {
			continue
		}
		for inner := i + 1; inner < end; inner++ {
			end = max(end, lastJumpTo(inner))
		}
		mark := b.Stmts[i].(*ir.Mark)
		loop := &ir.Loop{StmtInfo: ir.At(mark.Pos), Label: &ir.Label{Name: mark.Label.Name}, Init: ir.NewBlock(), Post: ir.NewBlock()}
		s.jumps[mark.Label] = slices.DeleteFunc(s.jumps[mark.Label], func(j *jump) bool {
			if where[j] > i {
				j.become(&ir.Continue{Target: loop.Label})
			}
			return where[j] > i
		})
		body := b.Stmts[i+1 : end+1]
		skips := slices.ContainsFunc(body, isMark)
		declarations, body := takeDeclarations(body, true, func(v *ir.Var) bool { return skips || lastUse[v] > end })
		loop.Body = ir.NewBlock(append(body, &ir.Break{StmtInfo: ir.At(mark.Pos), Target: loop.Label})...)
		stmts = slices.Concat(stmts, declarations, s.openEntries(loop, loop.Body), []ir.Stmt{loop})
		s.resolve(loop.Body)
		i = end
	}
	b.Stmts = stmts
}

// makeBlocks turns the forward jumps of b into breaks.
func (s *structurer) makeBlocks(b *ir.Block) {
	where, lastUse := s.jumpsIn(b.Stmts), lastUses(b.Stmts)
	var stmts []ir.Stmt
	var ends []int // for each of stmts, the last statement of b that it covers
	for i, stmt := range b.Stmts {
		mark, ok := stmt.(*ir.Mark)
		if !ok {
			stmts, ends = append(stmts, stmt), append(ends, i)
			continue
		}
		if jumps := s.jumps[mark.Label]; len(jumps) > 0 {
			first, block := i, &ir.Block{StmtInfo: ir.At(mark.Pos), Label: &ir.Label{Name: mark.Label.Name}}
			for _, j := range jumps {
				first = min(first, where[j])
				j.become(&ir.Break{Target: block.Label})
			}
			start, _ := slices.BinarySearch(ends, first)
			var declarations []ir.Stmt
			declarations, block.Stmts = takeDeclarations(stmts[start:], false, func(v *ir.Var) bool { return lastUse[v] > i })
			stmts, ends = append(append(stmts[:start], declarations...), block), ends[:start]
			for range declarations {
				ends = append(ends, lastOf(ends))
			}
			ends = append(ends, i)
		}
		if !mark.Comments.IsZero() {
			stmts, ends = append(stmts, &ir.Empty{StmtInfo: mark.StmtInfo}), append(ends, i)
		}
	}
	b.Stmts = stmts
}

// lastOf returns the last of ends, for a statement that covers nothing.
func lastOf(ends []int) int {
	if len(ends) == 0 {
		return -1
	}
	return ends[len(ends)-1]
}

// lastUses returns for each variable the index of the last statement that uses it.
func lastUses(stmts []ir.Stmt) map[*ir.Var]int {
	last := map[*ir.Var]int{}
	for i, stmt := range stmts {
		ir.WalkExprs(stmt, func(x ir.Expr) bool {
			if ref, ok := x.(*ir.VarRef); ok {
				last[ref.Var] = i
			}
			return true
		})
	}
	return last
}

// takeDeclarations takes out the declarations of some variables, and leaves assignments in their place.
// Where the statements may repeat, a variable with no initialiser is set to zero.
func takeDeclarations(stmts []ir.Stmt, repeats bool, wanted func(*ir.Var) bool) (declarations, rest []ir.Stmt) {
	for _, s := range stmts {
		d, ok := s.(*ir.Declare)
		if !ok || !wanted(d.Var) {
			rest = append(rest, s)
			continue
		}
		if d.Init == nil && !repeats {
			declarations = append(declarations, d)
			continue
		}
		assign := &ir.Assign{StmtInfo: d.StmtInfo, Dst: ir.Use(d.Var), Src: d.Init}
		if d.Init == nil {
			assign.Src = ir.ZeroOf(d.Var.Type)
		}
		d.Var.ReadOnly = false
		declarations, rest = append(declarations, &ir.Declare{StmtInfo: ir.At(d.Pos), Var: d.Var}), append(rest, assign)
	}
	return declarations, rest
}
