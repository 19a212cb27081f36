package simt

// Each region becomes a range over one of the runtime's iterators, unless something shorter does the same:
//
//	threads x { t := x; s[t] = in[t] }         for t := range block.Threads(256) { s[t] = in[t] }
//	threads x, y { s[y][x] = 0 }               for thread := range block.Threads2D(16, 16) { s[thread.Y][thread.X] = 0 }
//	threads x { if x == 0 { *out = s[x] } }    *out = s[0]
//	threads x { lanes[x] = sum[x] }            lanes = sum

import (
	"slices"

	"decuda/internal/ir"
)

// position is cuda.Position, with the fields that Go promotes from its Dim3.
var position = func() *ir.Struct {
	s := ir.Handle("cuda.Position")
	s.Handle, s.Opaque, s.Bytes, s.AlignC = false, false, 16, 4
	s.Fields = append(slices.Clone(ir.Dim3.Fields),
		&ir.Field{Name: "Dim3", GoName: "Dim3", Type: ir.Dim3}, &ir.Field{Name: "Rank", GoName: "Rank", Type: ir.Uint32, Offset: 12})
	return s
}()

// A sweep is a region on its way to being a loop.
type sweep struct {
	*ir.Threads
	// count is the number of threads that take part or, if Y is not nil, of the values of X that do.
	count   ir.Expr
	limited bool    // count is less than the block has
	paused  *ir.Var // if not nil, only the threads whose element of it is 0 take part
}

// loopOverThreads replaces the regions in body.
func (f *finisher) loopOverThreads(body *ir.Block) {
	sweeps := map[ir.Stmt]*sweep{}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		r, ok := s.(*ir.Threads)
		if !ok {
			return []ir.Stmt{s}
		}
		resumes := f.takeResumes(r)
		f.joinGuards(r.Body)
		sweeps[r] = f.newSweep(r)
		return append(resumes, r)
	})
	f.askWhoIsActive(body, sweeps)
	f.fuse(body, sweeps)
	f.shrinkArrays(body)
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if sweeps[s] == nil {
			return []ir.Stmt{s}
		}
		return f.plainGo(sweeps[s])
	})
}

func (f *finisher) newSweep(r *ir.Threads) *sweep {
	s := &sweep{Threads: r, count: f.extent(0)}
	if r.Y != nil && !holds(r, func(e ir.Expr) bool {
		return ir.VarOf(e) != nil && slices.Contains([]*ir.Var{r.X, r.Y, r.Z}, ir.VarOf(e))
	}) {
		// Threads that do not ask for their coordinates might as well be in one row.
		if r.Rank != nil {
			r.X = r.Rank
		}
		r.Y, r.Z, r.Rank, s.count = nil, nil, nil, f.size()
	}
	if r.Y == nil {
		s.paused = takeSkip(r)
	}
	count := f.limit(r, r.X, s.count)
	s.count, s.limited = count, count != s.count
	return s
}

func (f *finisher) plainGo(s *sweep) []ir.Stmt {
	if !slices.ContainsFunc(s.Body.Stmts, func(s ir.Stmt) bool { return !is[*ir.Empty](s) }) {
		return s.Body.Stmts
	}
	if loop := f.loopOverIndices(s); loop != nil {
		return []ir.Stmt{loop}
	}
	if s.Y != nil {
		return []ir.Stmt{f.loopOverPositions(s)}
	}
	if s.paused != nil {
		return []ir.Stmt{f.iterate(s, adoptIndex(s, ir.Uint32), "Active", firstOf(s.paused, s.count))}
	}
	if whole := f.onWholeArrays(s); whole != nil {
		return keepComments(s.Body.Stmts[0], []ir.Stmt{whole})
	}
	// The sanitizer moves the number of the running thread by itself.
	if n, _ := ir.IntValue(s.count); n == 1 && !f.sanitized {
		return []ir.Stmt{firstThreadAlone(s)}
	}
	v := adoptIndex(s, ir.Uint32, ir.Int32)
	if ir.KindOf(v.Type) == ir.Int32 {
		return []ir.Stmt{f.iterate(s, v, "IntThreads", s.count)}
	}
	return []ir.Stmt{f.iterate(s, v, "Threads", s.count)}
}

// iterate returns the loop in which v takes the values that a method of the block yields.
func (f *finisher) iterate(s *sweep, v *ir.Var, method string, args ...ir.Expr) *ir.Loop {
	var counter ir.Expr = ir.Use(v)
	if v.Type == ir.Type(position) {
		counter = rankIn(v)
	}
	return &ir.Loop{
		StmtInfo: ir.At(s.Pos), Label: s.Label, Body: s.Body,
		Init: ir.NewBlock(declare(s.Pos, v, ir.CallRuntime("cuda.Yielded", ir.Reads, v.Type))),
		Cond: intrinsicCall(ir.Iterator, method, ir.Writes, ir.Bool, append([]ir.Expr{ir.Use(f.Block), ir.Use(v)}, args...)...),
		Post: ir.NewBlock(&ir.Assign{StmtInfo: ir.At(s.Pos), Op: ir.Add, Dst: counter, Src: ir.IntLiteral(counter.Type(), 1)}),
	}
}

func indexIn(thread *ir.Var) ir.Expr { return &ir.Select{X: ir.Use(thread), Field: position.Fields[3]} }
func rankIn(thread *ir.Var) ir.Expr  { return &ir.Select{X: ir.Use(thread), Field: position.Fields[4]} }

func (f *finisher) loopOverPositions(s *sweep) *ir.Loop {
	thread := named("thread", position)
	values := map[*ir.Var]ir.Expr{s.Rank: rankIn(thread)}
	for axis, v := range []*ir.Var{s.X, s.Y, s.Z} {
		values[v] = axisOf(ir.Use(thread), axis)
	}
	delete(values, nil)
	ir.RewriteExprs(s.Body, func(e ir.Expr) ir.Expr {
		if ir.Equal(e, indexOf(s.Threads)) {
			return indexIn(thread)
		}
		return e
	})
	ir.Substitute(s.Body, values)
	switch {
	case s.limited:
		return f.iterate(s, thread, "Columns", s.count)
	case s.Z == nil && f.shape[0] != 0:
		return f.iterate(s, thread, "Threads2D", s.count, f.extent(1))
	}
	return f.iterate(s, thread, "AllThreads")
}

func firstThreadAlone(s *sweep) ir.Stmt {
	v := adoptIndex(s, ir.Uint32, ir.Int32)
	ir.Substitute(s.Body, map[*ir.Var]ir.Expr{v: ir.ZeroOf(v.Type)})
	alone := labelled(s.Pos, &ir.Label{Name: "first"}, s.Body.Stmts...)
	if !replaceStmts(alone, continues(s.Label), breakTo(alone.Label)) {
		alone.Label = nil
	}
	return alone
}

// onWholeArrays returns one statement for a sweep that only zeroes or copies an array, or nil.
func (f *finisher) onWholeArrays(s *sweep) ir.Stmt {
	store, ok := s.Body.Stmts[0].(*ir.Assign)
	if !ok || len(s.Body.Stmts) > 1 || store.Op != ir.NoOp {
		return nil
	}
	n, constant := ir.IntValue(s.count)
	if !constant {
		n = f.Capacity()
	}
	arrayOf := func(e ir.Expr) *ir.Var {
		if element, ok := e.(*ir.Element); ok && ir.VarOf(element.Index) == s.X && element.X.Type().(*ir.Array).Len >= n {
			return ir.VarOf(element.X)
		}
		return nil
	}
	to, from := arrayOf(store.Dst), arrayOf(store.Src)
	switch {
	case to == nil:
	case isZero(store.Src):
		return eval(store.Pos, ir.CallRuntime("clear", ir.Writes, ir.Void, firstOf(to, s.count)))
	case from == nil:
	case constant && to.Type.(*ir.Array).Len == n && ir.Identical(to.Type, from.Type):
		return assign(store.Pos, ir.Use(to), ir.Use(from))
	default:
		return eval(store.Pos, ir.CallRuntime("copy", ir.Writes, ir.Void, firstOf(to, s.count), sliceOf(from)))
	}
	return nil
}

func sliceOf(array *ir.Var) ir.Expr {
	return &ir.Decay{X: ir.Use(array), Of: &ir.Pointer{Elem: ir.ElemOf(array.Type), Rep: ir.Slice}}
}

// firstOf returns array[:count].
func firstOf(array *ir.Var, count ir.Expr) ir.Expr {
	if n, _ := ir.IntValue(count); n == array.Type.(*ir.Array).Len {
		return sliceOf(array)
	}
	return &ir.Span{X: sliceOf(array), Count: ir.Clone(count)}
}
