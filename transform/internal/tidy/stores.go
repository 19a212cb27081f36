package tidy

// A value that nothing reads is not stored. Dropped checks leave many:
//
//	err = cuda.Success
//	err = cuda.EventCreate(&start)          cuda.EventCreate(&start)
//	err = cuda.GetLastError()               err = cuda.GetLastError()

import (
	"math/big"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A liveSet has a bit for each variable whose value may still be read. Sets are never changed in place.
type liveSet = *big.Int

// union takes a nil b for the empty set.
func union(a, b liveSet) liveSet {
	if b == nil {
		return a
	}
	return new(big.Int).Or(a, b)
}

type storeFinder struct {
	effects           *analysis.Effects
	bits              map[*ir.Var]int // of the variables that only their own function can reach
	breaks, continues map[*ir.Label]liveSet
}

func dropDeadStores(f *ir.Func, effects *analysis.Effects) {
	d := storeFinder{effects, map[*ir.Var]int{}, map[*ir.Label]liveSet{}, map[*ir.Label]liveSet{}}
	usages, captured, catches := analysis.UsagesIn(f.Body), map[*ir.Var]bool{}, false
	own := slices.Clone(f.Params)
	var visit func(b *ir.Block)
	visit = func(b *ir.Block) {
		for _, s := range b.Stmts {
			switch s := s.(type) {
			case *ir.Declare:
				own = append(own, s.Var)
			case *ir.Try:
				catches = true
			}
			closuresOf(s, func(closure *ir.Func) {
				dropDeadStores(closure, effects)
				for v := range analysis.UsagesIn(closure.Body) {
					captured[v] = true
				}
			})
			ir.Blocks(s, visit)
		}
	}
	visit(f.Body)
	for _, v := range own {
		if usage := usages.Of(v); len(usage.Assigns) > 0 && !usage.AddressTaken && !captured[v] {
			d.bits[v] = len(d.bits)
		}
	}
	if !catches && len(d.bits) > 0 {
		d.block(f.Body, new(big.Int))
	}
}

// block drops the dead stores of b, and returns what is live before it.
func (d storeFinder) block(b *ir.Block, live liveSet) liveSet {
	var kept []ir.Stmt
	for _, s := range slices.Backward(b.Stmts) {
		for _, s := range slices.Backward(d.withoutDeadStore(s, live)) {
			kept, live = append(kept, s), d.before(s, live)
		}
	}
	slices.Reverse(kept)
	b.Stmts = kept
	return live
}

func (d storeFinder) isDead(v *ir.Var, live liveSet) bool {
	bit, followed := d.bits[v]
	return followed && live.Bit(bit) == 0
}

func (d storeFinder) withoutDeadStore(s ir.Stmt, live liveSet) []ir.Stmt {
	switch s := s.(type) {
	case *ir.Declare:
		if s.Init != nil && d.isDead(s.Var, live) {
			if effects, ok := d.effectsOf(s.Init, ir.At(s.Pos)); ok {
				s.Init = nil
				return append([]ir.Stmt{s}, effects...)
			}
		}
	case *ir.Assign:
		if s.Op == ir.NoOp && d.isDead(ir.VarOf(s.Dst), live) {
			if effects, ok := d.effectsOf(s.Src, s.StmtInfo); ok && effects != nil {
				return effects
			} else if ok {
				return ir.OnlyComments(s)
			}
		}
	}
	return []ir.Stmt{s}
}

// effectsOf returns the statement, if one is needed, that does what value does, and reports whether there is such.
func (d storeFinder) effectsOf(value ir.Expr, at ir.StmtInfo) ([]ir.Stmt, bool) {
	if call, ok := value.(*ir.Call); ok && d.effects.Call(call) == ir.Writes {
		return []ir.Stmt{&ir.Eval{StmtInfo: at, Call: call}}, true
	}
	return nil, d.effects.Expr(value) != ir.Writes
}

// before returns what is live before s.
func (d storeFinder) before(s ir.Stmt, live liveSet) liveSet {
	if label := ir.LabelOf(s); label != nil {
		d.breaks[label] = live
	}
	switch s := s.(type) {
	case *ir.Declare:
		live = d.marked(live, s.Var, 0)
	case *ir.Assign:
		if v := overwrites(s); v != nil {
			return d.reading(d.marked(live, v, 0), s.Src)
		}
	case *ir.Block:
		live = d.block(s, live)
	case *ir.If:
		otherwise := live
		if s.Else != nil {
			otherwise = d.block(s.Else, live)
		}
		live = union(d.block(s.Then, live), otherwise)
	case *ir.Loop:
		return d.beforeLoop(s, live)
	case *ir.Switch:
		after, next := live, live
		for _, c := range slices.Backward(s.Cases) {
			if !c.Fallthrough {
				next = after
			}
			next = d.block(c.Body, next)
			live = union(live, next)
		}
	case *ir.Break:
		live = d.breaks[s.Target]
	case *ir.Continue:
		live = d.continues[s.Target]
	case *ir.Return:
		live = new(big.Int)
	}
	ir.Exprs(s, func(e *ir.Expr) { live = d.reading(live, *e) })
	return live
}

// beforeLoop takes all that a loop reads to be live at each turn, which spares a search for a fixed point.
func (d storeFinder) beforeLoop(s *ir.Loop, live liveSet) liveSet {
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		if overwrites(s) != nil {
			live = d.reading(live, s.(*ir.Assign).Src)
			return true
		}
		ir.Exprs(s, func(e *ir.Expr) { live = d.reading(live, *e) })
		// A jump may lead past what follows the loop.
		switch s := s.(type) {
		case *ir.Break:
			live = union(live, d.breaks[s.Target])
		case *ir.Continue:
			live = union(live, d.continues[s.Target])
		}
		return true
	})
	d.continues[s.Label] = live
	d.block(s.Body, live)
	for _, start := range slices.Backward(s.Init.Stmts) {
		live = d.before(start, live)
	}
	return live
}

func (d storeFinder) reading(live liveSet, e ir.Expr) liveSet {
	ir.Inspect(e, func(e ir.Expr) bool {
		live = d.marked(live, ir.VarOf(e), 1)
		return true
	})
	return live
}

func (d storeFinder) marked(live liveSet, v *ir.Var, isLive uint) liveSet {
	if bit, followed := d.bits[v]; followed && live.Bit(bit) != isLive {
		return new(big.Int).SetBit(live, bit, isLive)
	}
	return live
}
