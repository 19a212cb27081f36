package tidy

// A value that nothing reads is not stored. Dropped checks leave many:
//
//	err = cuda.Success
//	err = cuda.EventCreate(&start)          cuda.EventCreate(&start)
//	err = cuda.GetLastError()               err = cuda.GetLastError()

import (
	"math/big"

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
	own := append([]*ir.Var(nil), f.Params...)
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
	for i := len(b.Stmts) - 1; i >= 0; i-- {
		b.Stmts[i] = d.withoutDeadStore(b.Stmts[i], live)
		live = d.before(b.Stmts[i], live)
	}
	return live
}

func (d storeFinder) isDead(v *ir.Var, live liveSet) bool {
	bit, followed := d.bits[v]
	return followed && live.Bit(bit) == 0
}

func (d storeFinder) withoutDeadStore(s ir.Stmt, live liveSet) ir.Stmt {
	costsNothing := func(e ir.Expr) bool { return ir.Fold(e) != nil || ir.VarOf(e) != nil || ir.IsZero(e) }
	switch s := s.(type) {
	case *ir.Declare:
		if d.isDead(s.Var, live) && costsNothing(s.Init) {
			s.Init = nil
		}
	case *ir.Assign:
		if s.Op != ir.NoOp || !d.isDead(ir.VarOf(s.Dst), live) {
			break
		}
		if costsNothing(s.Src) {
			return &ir.Empty{StmtInfo: s.StmtInfo}
		}
		if call, ok := s.Src.(*ir.Call); ok && d.effects.Call(call) == ir.Writes {
			return &ir.Eval{StmtInfo: s.StmtInfo, Call: call}
		}
	}
	return s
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
		for i := len(s.Cases) - 1; i >= 0; i-- {
			if !s.Cases[i].Fallthrough {
				next = after
			}
			next = d.block(s.Cases[i].Body, next)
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
	for i := len(s.Init.Stmts) - 1; i >= 0; i-- {
		live = d.before(s.Init.Stmts[i], live)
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
