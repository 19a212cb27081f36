package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A cutter writes the skeleton of a kernel, and gathers the statements between its barriers into regions.
//
// A thread that takes a Break which others do not take pauses: it notes the target, and sits out every region
// until the block reaches the end of that target.
type cutter struct {
	*divergence
	exit    *ir.Label
	out     []ir.Stmt
	open    *region
	regions []*ir.Threads
	resumes []ir.Stmt // for the start of the next region
	guards  []*guard
	paused  *ir.Var // for each thread, 0 or the number of a label
	numbers map[*ir.Label]int64
	full    map[*ir.Var]bool // masks of active lanes that always hold all

	mayPause   bool // some threads may be paused here
	mayBeEmpty bool // all threads may be paused, or fail a guard
}

// A guard is the condition of an enclosing If, which each region tests anew.
type guard struct {
	cond ir.Expr
	info ir.StmtInfo
}

type region struct {
	*ir.Threads
	guards []*guard    // those that are open at its end
	tips   []*ir.Block // the body, and that of each such guard
	stores bool
	reads  map[*ir.Var]bool
}

func (d *divergence) cut(body *ir.Block) []ir.Stmt {
	c := &cutter{divergence: d, exit: body.Label, numbers: map[*ir.Label]int64{}, full: map[*ir.Var]bool{}}
	c.paused = ir.NewTemp(pausedName, &ir.Array{Elem: ir.Int32, Len: d.kernel.Capacity()})
	code := c.nested(func() { c.list(body.Stmts) })
	fillMasks(code, c.full)
	head := d.placeVariables(c.regions)
	if len(c.numbers) > 0 {
		head = append(head, declare(d.kernel.Func.Pos, c.paused, nil))
	}
	ir.RewriteStmts(code, func(s ir.Stmt) []ir.Stmt {
		if threads, ok := s.(*ir.Threads); ok {
			if !slices.ContainsFunc(threads.Body.Stmts, func(s ir.Stmt) bool { return !is[*ir.Empty](s) }) {
				return threads.Body.Stmts
			}
			d.bindRegion(d.kernel, threads)
		}
		return []ir.Stmt{s}
	})
	return append(head, code.Stmts...)
}

// nested returns the block of what build writes.
func (c *cutter) nested(build func()) *ir.Block {
	c.close()
	outer := c.out
	c.out = nil
	build()
	c.close()
	b := ir.NewBlock(c.out...)
	c.out = outer
	return b
}

// emit adds a statement of the block after all that the threads have done so far.
func (c *cutter) emit(s ir.Stmt) {
	c.close()
	c.out = append(c.out, s)
}

func (c *cutter) close() {
	if c.open == nil && len(c.resumes) > 0 {
		c.begin()
	}
	if c.open != nil {
		c.out, c.open = append(c.out, c.open.Threads), nil
	}
}

func (c *cutter) begin() {
	threads := c.newRegion(c.kernel)
	threads.Body.Stmts, c.resumes = c.resumes, nil
	c.regions = append(c.regions, threads)
	c.open = &region{Threads: threads, tips: []*ir.Block{threads.Body}, reads: map[*ir.Var]bool{}}
}

func (c *cutter) state() ir.Expr { return element(c.paused, ir.Use(c.rank)) }

func (c *cutter) numberOf(label *ir.Label) ir.Expr {
	if c.numbers[label] == 0 {
		c.numbers[label] = int64(len(c.numbers) + 1)
	}
	return ir.IntLiteral(ir.Int32, c.numbers[label])
}

// inThreads adds a statement for each active thread to run.
func (c *cutter) inThreads(s ir.Stmt) {
	pos := s.Info().Pos
	if c.open == nil {
		c.begin()
		if c.open.Pos = pos; c.mayPause {
			c.open.add(when(pos, binary(ir.Ne, c.state(), ir.ZeroOf(ir.Int32)), continueTo(c.open.Label)(ir.At(pos))))
		}
	}
	r := c.open
	r.guardBy(c.guards)
	r.stores = r.stores || c.effects.Stmt(s) == ir.Writes
	jumps := c.jumpsOut(s)
	b := ir.NewBlock(s)
	ir.RewriteStmts(b, func(s ir.Stmt) []ir.Stmt {
		if !slices.Contains(jumps, s) {
			return []ir.Stmt{s}
		}
		pos := s.Info().Pos
		return keepComments(s, []ir.Stmt{assign(pos, c.state(), c.numberOf(targetOf(s))), continueTo(r.Label)(ir.At(pos))})
	})
	r.add(b.Stmts...)
}

func (r *region) add(stmts ...ir.Stmt) {
	tip := r.tips[len(r.tips)-1]
	tip.Stmts = append(tip.Stmts, stmts...)
	eachVar(ir.NewBlock(stmts...), func(v *ir.Var) { r.reads[v] = true })
}

// guardBy makes the end of r lie within exactly the given guards.
func (r *region) guardBy(guards []*guard) {
	n := 0
	for n < len(guards) && n < len(r.guards) && guards[n] == r.guards[n] {
		n++
	}
	r.guards, r.tips = slices.Clone(guards), r.tips[:n+1]
	for _, g := range guards[n:] {
		test := &ir.If{StmtInfo: g.info, Cond: ir.Clone(g.cond), Then: ir.NewBlock()}
		g.info.Comments = source.Comments{}
		r.add(test)
		r.tips = append(r.tips, test.Then)
	}
}

// once adds a uniform statement. Where nothing can tell, it goes before the open region and spares that a cut.
func (c *cutter) once(s ir.Stmt) {
	if r := c.open; r != nil {
		clashes := findStmt(s, func(s ir.Stmt) bool { return is[*ir.Assign](s) && (r.reads[writtenVar(s)] || c.inputs[writtenVar(s)]) })
		if clashes != nil || r.stores && c.loads(s) {
			c.close()
		}
	}
	c.out = append(c.out, s)
}

// anyActive returns a variable that says whether any thread has got this far.
func (c *cutter) anyActive(pos source.Pos) ir.Expr {
	active := ir.NewTemp(activeName, ir.Bool)
	c.out = append(c.out, declare(pos, active, ir.BoolLiteral(false)))
	c.inThreads(assign(pos, ir.Use(active), ir.BoolLiteral(true)))
	c.close()
	return ir.Use(active)
}

func (c *cutter) list(stmts []ir.Stmt) {
	for i, s := range stmts {
		if c.mayBeEmpty && c.needsAThread(s) {
			pos := s.Info().Pos
			active := c.anyActive(pos)
			c.mayBeEmpty = false
			c.emit(when(pos, active, c.nested(func() { c.list(stmts[i:]) }).Stmts...))
			return
		}
		mayPause, mayBeEmpty, sheds := c.mayPause, c.mayBeEmpty, c.sheds(s)
		switch {
		case c.isSkeleton(s):
			c.skeleton(s)
		case c.runsOnce(s):
			c.once(s)
		case calls(ir.Attendance)(s) && !mayPause && len(c.guards) == 0:
			c.emit(attendedByAll(s.(*ir.Eval)))
		case rollCallOf(s) != nil && !mayPause && len(c.guards) == 0 && c.kernel.Size() > 0 && c.kernel.Size()%ir.WarpSize == 0:
			c.full[rollCallOf(s)] = true
		case is[*ir.Empty](s) && c.open == nil:
			c.out = append(c.out, s)
		default:
			c.inThreads(s)
		}
		c.mayPause, c.mayBeEmpty = mayPause || sheds, mayBeEmpty || sheds
	}
}

func attendedByAll(s *ir.Eval) ir.Stmt {
	bound := s.Call.Func().Bound
	return eval(s.Pos, ir.CallRuntime(bound.Package+"."+bound.Name+"All", ir.Writes, ir.Void, s.Call.Args...))
}

// needsAThread reports whether the block could fault or hang by running s on behalf of no thread.
func (c *cutter) needsAThread(s ir.Stmt) bool {
	if !c.isSkeleton(s) {
		return c.runsOnce(s) && (c.loads(s) || findStmt(s, is[*ir.Loop]) != nil)
	}
	switch s := s.(type) {
	case *ir.Eval:
		return s.Call.Intrinsic() == ir.GridBarrier
	case *ir.Loop:
		header := ir.NewBlock(s.Init, s.Post, when(s.Pos, s.Cond))
		return s.Cond == nil || holds(header, func(e ir.Expr) bool {
			v := ir.VarOf(e)
			return v != nil && !slices.ContainsFunc(s.Init.Stmts, func(s ir.Stmt) bool { return is[*ir.Declare](s) && writtenVar(s) == v })
		})
	}
	loads := false
	ir.Exprs(s, func(e *ir.Expr) { loads = loads || c.loads(when(s.Info().Pos, *e)) })
	return loads
}

func (c *cutter) skeleton(s ir.Stmt) {
	mayPause, mayBeEmpty := c.mayPause, c.mayBeEmpty
	branch := func(b *ir.Block) {
		c.mayPause, c.mayBeEmpty = mayPause, mayBeEmpty
		b.Stmts = c.nested(func() { c.list(b.Stmts) }).Stmts
	}
	switch s := s.(type) {
	case *ir.Eval:
		c.barrier(s)
	case *ir.Break:
		if s.Target == c.exit {
			c.emit(&ir.Return{StmtInfo: s.StmtInfo})
		} else {
			c.emit(s)
		}
	case *ir.If:
		if !c.isUniform(s.Cond) {
			c.guarded(s)
			return
		}
		ir.Blocks(s, branch)
		c.emit(s)
	case *ir.Switch:
		if c.thinned[s.Label] || c.sheds(s) {
			mayPause, mayBeEmpty = true, true // A case may fall through into the next.
		}
		ir.Blocks(s, branch)
		c.emit(s)
	case *ir.Loop:
		c.loop(s)
	case *ir.Block:
		if findStmt(s, func(jump ir.Stmt) bool { return breaks(s.Label)(jump) && !c.partial[jump] }) == nil {
			c.list(append(keepComments(s, nil), s.Stmts...))
		} else {
			branch(s)
			c.emit(s)
		}
	}
	c.resume(ir.LabelOf(s), s.Info().Pos)
}

func (c *cutter) resume(label *ir.Label, pos source.Pos) {
	if c.numbers[label] == 0 {
		return
	}
	if c.open != nil {
		c.close()
	}
	c.resumes = append(c.resumes, when(pos, binary(ir.Eq, c.state(), c.numberOf(label)), assign(pos, c.state(), ir.ZeroOf(ir.Int32))))
}

func (c *cutter) barrier(s *ir.Eval) {
	if c.open != nil {
		c.close()
	}
	switch s.Call.Intrinsic() {
	case ir.GridBarrier, poll:
		c.emit(c.blockCall(threadMethods[s.Call.Intrinsic()])(s.StmtInfo))
	case ir.Barrier:
		s.Comments.Leading = append(slices.Clip(s.Comments.Leading), source.Comment{Pos: s.Pos, Text: " __syncthreads()"})
		fallthrough
	default:
		c.out = append(c.out, keepComments(s, nil)...)
	}
}

func (c *cutter) guarded(s *ir.If) {
	mayPause := c.mayPause
	branch := func(g *guard, b *ir.Block) {
		c.guards, c.mayPause, c.mayBeEmpty = append(c.guards, g), mayPause, true
		c.list(b.Stmts)
		c.guards = c.guards[:len(c.guards)-1]
	}
	branch(&guard{s.Cond, s.StmtInfo}, s.Then)
	if s.Else != nil {
		branch(&guard{ir.Negate(ir.Clone(s.Cond)), ir.At(s.Pos)}, s.Else)
	}
}

func (c *cutter) loop(s *ir.Loop) {
	sheds := c.thinned[s.Label] || c.sheds(s)
	s.Body = c.nested(func() {
		rest := s.Body.Stmts
		if sheds {
			if s.Label == nil {
				s.Label = &ir.Label{Name: "loop"}
			}
			// The test of the loop's condition shares a region with the search for a thread that is left.
			c.mayPause = true
			for len(rest) > 0 && !c.isSkeleton(rest[0]) && !c.runsOnce(rest[0]) {
				c.inThreads(rest[0])
				rest = rest[1:]
			}
			c.emit(when(s.Pos, ir.Negate(c.anyActive(s.Pos)), leave(s.Pos, s.Label)))
			c.mayBeEmpty = false
		}
		c.list(rest)
	})
	c.emit(s)
}
