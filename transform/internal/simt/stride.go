package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A thread that runs a grid-stride loop to its end touches one word of each of many distant cache lines.
// If its rounds are independent, each can be a thread of a wider grid instead:
//
//	for i := blockIdx.x*blockDim.x + threadIdx.x; i < n; i += gridDim.x*blockDim.x { body }
//
// becomes, with Kernel.Cover = n,
//
//	i := blockIdx.x*blockDim.x + threadIdx.x
//	if i < n { body }
//
// Otherwise the threads of the block take each round together:
//
//	for first := blockIdx.x*blockDim.x; first < n; first += gridDim.x*blockDim.x {
//		i := first + threadIdx.x
//		if i < n { body }
//		converge()
//	}
func (p *program) straightenStrides(k *ir.Kernel, body *ir.Block) {
	if !mentions(body, p.gridDim) {
		return
	}
	localize(body)
	m := matcher{p.keys, analysis.UsagesIn(body)}
	m.gatherClauses(body)
	for i := range body.Stmts {
		stride := m.strideLoop(body.Stmts[i])
		if stride == nil {
			continue
		}
		if i == len(body.Stmts)-1 && p.canWiden(k, stride, m, body.Stmts[:i]) {
			k.Cover = ir.ConvertTo(ir.Int64, m.expand(stride.test.Y))
			body.Stmts = append(body.Stmts[:i], stride.widened(m)...)
			return
		}
		body.Stmts[i] = stride.byRounds(m)
	}
}

// A matcher recognises arithmetic on indices, through conversions and variables that never change.
type matcher struct {
	*keys
	usages analysis.Usages
}

func (m matcher) definition(v *ir.Var) ir.Expr {
	if v == nil || v.Global || m.usages.Of(v).Declare == nil || !m.usages.IsFixed(v) {
		return nil
	}
	return m.usages.Of(v).Declare.Init
}

func isWideInteger(t ir.Type) bool { return ir.KindOf(t).IsInteger() && t.Size() >= 4 }

func (m matcher) resolve(e ir.Expr) ir.Expr {
	if convert, ok := e.(*ir.Convert); ok && isWideInteger(convert.Of) && isWideInteger(convert.X.Type()) {
		return m.resolve(convert.X)
	}
	if value := m.definition(ir.VarOf(e)); value != nil {
		return m.resolve(value)
	}
	return e
}

// expand returns a copy of e in which variables are replaced by their definitions.
func (m matcher) expand(e ir.Expr) ir.Expr {
	const maxSteps = 64 // Definitions that repeat each other would grow exponentially.
	steps := 0
	var replace func(ir.Expr) ir.Expr
	replace = func(e ir.Expr) ir.Expr {
		if value := m.definition(ir.VarOf(e)); value != nil && steps < maxSteps {
			steps++
			return ir.Rewrite(ir.Clone(value), replace)
		}
		return e
	}
	return ir.Rewrite(ir.Clone(e), replace)
}

func (m matcher) isAxis(e ir.Expr, dim *ir.Var) bool { return axisIn(m.resolve(e), dim) == 0 }

func (m matcher) isPair(e ir.Expr, op ir.Op, a, b func(ir.Expr) bool) bool {
	pair, ok := m.resolve(e).(*ir.Binary)
	return ok && pair.Op == op && (a(pair.X) && b(pair.Y) || a(pair.Y) && b(pair.X))
}

func (m matcher) axis(dim *ir.Var) func(ir.Expr) bool {
	return func(e ir.Expr) bool { return m.isAxis(e, dim) }
}

func (m matcher) isGlobalIndex(e ir.Expr) bool {
	isBlockStart := func(e ir.Expr) bool { return m.isPair(e, ir.Mul, m.axis(m.blockIdx), m.axis(m.blockDim)) }
	return m.isPair(e, ir.Add, isBlockStart, m.axis(m.threadIdx))
}

// dependsOnParamsAlone reports whether e is arithmetic on constants and unchanged parameters.
func (m matcher) dependsOnParamsAlone(e ir.Expr) bool {
	e = m.expand(e)
	return isArithmetic(e) && !ir.Contains(e, func(e ir.Expr) bool {
		v := ir.VarOf(e)
		return v != nil && (v.Global || m.usages.Of(v).Declare != nil || !m.usages.IsFixed(v))
	})
}

// A strideLoop is "for index := global index; test; index += step".
type strideLoop struct {
	*ir.Loop
	index *ir.Declare
	test  *ir.Binary
	step  ir.Expr
}

func (m matcher) strideLoop(s ir.Stmt) *strideLoop {
	loop, ok := s.(*ir.Loop)
	if !ok || len(loop.Init.Stmts) != 1 || len(loop.Post.Stmts) != 1 || holds(loop, isCollectiveCall) {
		return nil
	}
	index, _ := loop.Init.Stmts[0].(*ir.Declare)
	test, _ := loop.Cond.(*ir.Binary)
	step, _ := loop.Post.Stmts[0].(*ir.Assign)
	if index == nil || test == nil || step == nil || index.Init == nil || !isWideInteger(index.Var.Type) {
		return nil
	}
	usage := m.usages.Of(index.Var)
	increment := m.incrementOf(step, index.Var)
	if increment == nil || !m.isPair(increment, ir.Mul, m.axis(m.gridDim), m.axis(m.blockDim)) || !m.isGlobalIndex(index.Init) ||
		test.Op != ir.Lt || ir.VarOf(m.resolve(test.X)) != index.Var || !m.dependsOnParamsAlone(test.Y) ||
		len(usage.Assigns) > 1 || usage.AddressTaken || slices.ContainsFunc(jumpsOut(loop.Body), func(s ir.Stmt) bool { return !continues(loop.Label)(s) }) {
		return nil
	}
	return &strideLoop{loop, index, test, ir.ConvertTo(index.Var.Type, m.expand(increment))}
}

// gatherClauses turns "i := global index; ...; for i < n { ...; i += step }" in b into a loop with three clauses.
func (m matcher) gatherClauses(b *ir.Block) {
	for _, s := range slices.Clone(b.Stmts) {
		loop, ok := s.(*ir.Loop)
		if !ok || len(loop.Init.Stmts) > 0 || len(loop.Body.Stmts) == 0 {
			continue
		}
		gathered := *loop
		if last := len(loop.Body.Stmts) - 1; len(loop.Post.Stmts) == 0 && findStmt(loop, continues(loop.Label)) == nil {
			gathered.Body, gathered.Post = ir.NewBlock(loop.Body.Stmts[:last]...), ir.NewBlock(loop.Body.Stmts[last])
		}
		if len(gathered.Post.Stmts) != 1 {
			continue
		}
		index := writtenVar(gathered.Post.Stmts[0])
		usage := m.usages.Of(index)
		at := slices.Index(b.Stmts, ir.Stmt(usage.Declare))
		if at < 0 || analysis.UsagesIn(loop).Of(index).Mentions < usage.Mentions {
			continue
		}
		if gathered.Init = ir.NewBlock(usage.Declare); m.strideLoop(&gathered) != nil {
			*loop, b.Stmts = gathered, slices.Delete(b.Stmts, at, at+1)
		}
	}
}

// incrementOf returns what s adds to v, or nil.
func (m matcher) incrementOf(s *ir.Assign, v *ir.Var) ir.Expr {
	sum, ok := m.resolve(s.Src).(*ir.Binary)
	switch {
	case ir.VarOf(s.Dst) != v:
	case s.Op == ir.Add:
		return s.Src
	case s.Op == ir.NoOp && ok && sum.Op == ir.Add && ir.VarOf(m.resolve(sum.X)) == v:
		return sum.Y
	}
	return nil
}

// canWiden reports whether nothing but the index tells a round of l from a thread of its own.
func (p *program) canWiden(k *ir.Kernel, l *strideLoop, m matcher, before []ir.Stmt) bool {
	for _, s := range before {
		if d, ok := s.(*ir.Declare); !is[*ir.Empty](s) && (!ok || m.definition(d.Var) == nil || p.effects.Stmt(s) != ir.Pure) {
			return false
		}
	}
	knowsItsPlace := holds(l.Body, func(e ir.Expr) bool {
		return ir.VarOf(e) != nil && ir.Contains(m.expand(e), func(e ir.Expr) bool {
			v := ir.VarOf(e)
			return v != nil && (v.Space == ir.SharedSpace || slices.Contains([]*ir.Var{p.block, p.threadIdx, p.blockIdx, p.gridDim, p.rank}, v))
		})
	})
	return !knowsItsPlace && k.Schedule == ir.AnyOrder && findStmt(l.Body, func(s ir.Stmt) bool { return !p.keepsToItsRound(s, l, m) }) == nil
}

// keepsToItsRound reports whether s writes only locals, places that the index picks, and through atomics.
func (p *program) keepsToItsRound(s ir.Stmt, l *strideLoop, m matcher) bool {
	keeps := !is[*ir.Launch](s)
	ir.Exprs(s, func(e *ir.Expr) {
		keeps = keeps && !ir.Contains(*e, func(e ir.Expr) bool {
			call, ok := e.(*ir.Call)
			op, _ := intrinsicOf(e).Atomic()
			return ok && op == ir.NotIntrinsic && p.effects.Call(call) == ir.Writes
		})
	})
	store, ok := s.(*ir.Assign)
	if v := writtenVar(s); !ok || v != nil && !v.Global {
		return keeps
	}
	place := m.expand(store.Dst)
	folds := false
	eachIndex(place, func(index *ir.Expr) {
		folds = folds || !isArithmetic(*index) || ir.Contains(*index, func(e ir.Expr) bool {
			operation, ok := e.(*ir.Binary)
			v := ir.VarOf(e)
			return ok && operation.Op != ir.Add && operation.Op != ir.Sub && operation.Op != ir.Mul ||
				v != nil && v != l.index.Var && !m.usages.IsFixed(v)
		})
	})
	return keeps && !folds && ir.Contains(place, refersTo(l.index.Var))
}

// blockStart returns blockIdx.x*blockDim.x, computed as a t.
func (k *keys) blockStart(t ir.Type) ir.Expr {
	return binary(ir.Mul, ir.ConvertTo(t, axisOf(ir.Use(k.blockIdx), 0)), ir.ConvertTo(t, axisOf(ir.Use(k.blockDim), 0)))
}

// round returns one round of l for the index first + threadIdx.x.
func (l *strideLoop) round(m matcher, first ir.Expr) []ir.Stmt {
	l.index.Init = binary(ir.Add, first, ir.ConvertTo(l.index.Var.Type, axisOf(ir.Use(m.threadIdx), 0)))
	stmts := l.Body.Stmts
	if round := labelled(l.Pos, &ir.Label{Name: "round"}, stmts...); replaceStmts(round, continues(l.Label), breakTo(round.Label)) {
		stmts = []ir.Stmt{round}
	}
	return []ir.Stmt{l.index, when(l.Pos, l.test, stmts...)}
}

func (l *strideLoop) widened(m matcher) []ir.Stmt {
	return keepComments(l.Loop, l.round(m, m.blockStart(l.index.Var.Type)))
}

func (l *strideLoop) byRounds(m matcher) ir.Stmt {
	first := ir.NewTemp("first", l.index.Var.Type)
	test := binary(ir.Lt, ir.ConvertTo(l.test.Y.Type(), ir.Use(first)), ir.Clone(l.test.Y))
	return &ir.Loop{
		StmtInfo: l.StmtInfo,
		Init:     ir.NewBlock(declare(l.Pos, first, m.blockStart(first.Type))),
		Cond:     test,
		Post:     ir.NewBlock(&ir.Assign{StmtInfo: ir.At(l.Pos), Op: ir.Add, Dst: ir.Use(first), Src: l.step}),
		Body:     ir.NewBlock(append(l.round(m, ir.Use(first)), convergence(l.Loop))...),
	}
}
