package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// divergence sorts the statements of a kernel into three levels:
//
//   - The skeleton is those that hold a barrier, or a jump that the whole block takes. They stay as they are,
//     around the loops over the threads.
//   - Uniform ones compute the same in every thread, and run once for the block.
//   - The rest run in each thread.
//
// It starts from the hope that everything is uniform, and gives up one variable and one jump after another.
// The only jumps out of a statement of the skeleton are Breaks.
type divergence struct {
	*program
	kernel *ir.Kernel
	owned  map[*ir.Var]bool // variables of the block, to which threads store
	masks  bool             // nothing counts as uniform

	usages   analysis.Usages
	exposed  map[*ir.Var]bool
	varying  map[*ir.Var]bool
	partial  map[ir.Stmt]bool   // Breaks that only some threads take
	thinned  map[*ir.Label]bool // their targets
	parted   map[*ir.Call]bool  // barriers that some threads may miss
	depth    map[*ir.Var]int    // of frames at each declaration
	frames   []frame
	changed  bool
	barriers map[ir.Stmt]bool
	jumps    map[ir.Stmt][]ir.Stmt

	recomputed map[*ir.Var]recipe
	inputs     map[*ir.Var]bool // what recipes read
}

// A frame is an enclosing statement of the skeleton.
type frame struct {
	label *ir.Label
	split bool // some of the threads that came to it may be waiting for its end
}

func (p *program) findDivergence(k *ir.Kernel, body *ir.Block, owned map[*ir.Var]bool, masks bool) *divergence {
	d := &divergence{
		program: p, kernel: k, owned: owned, masks: masks,
		usages: analysis.UsagesIn(body), exposed: p.exposedVars(body),
		varying: map[*ir.Var]bool{p.threadIdx: true, p.rank: true}, partial: map[ir.Stmt]bool{}, thinned: map[*ir.Label]bool{},
		parted: map[*ir.Call]bool{}, depth: map[*ir.Var]int{}, barriers: map[ir.Stmt]bool{}, jumps: map[ir.Stmt][]ir.Stmt{},
		recomputed: map[*ir.Var]recipe{}, inputs: map[*ir.Var]bool{},
	}
	for v := range d.exposed {
		if !v.Global && !owned[v] && d.usages.Of(v).Declare != nil {
			d.varying[v] = true
		}
	}
	for d.changed = true; d.changed; {
		d.changed = false
		d.skeleton(body)
	}
	if !masks {
		d.findRecipes(body)
	}
	return d
}

func (d *divergence) hasBarrier(s ir.Stmt) bool {
	has, known := d.barriers[s]
	if !known {
		has = holds(s, isCollectiveCall)
		d.barriers[s] = has
	}
	return has
}

func (d *divergence) jumpsOut(s ir.Stmt) []ir.Stmt {
	jumps, known := d.jumps[s]
	if !known {
		jumps = jumpsOut(s)
		d.jumps[s] = jumps
	}
	return jumps
}

func (d *divergence) isSkeleton(s ir.Stmt) bool {
	return d.hasBarrier(s) || !is[*ir.Loop](s) && slices.ContainsFunc(d.jumpsOut(s), func(jump ir.Stmt) bool { return !d.partial[jump] })
}

// sheds reports whether some threads may jump out of s while others stay.
func (d *divergence) sheds(s ir.Stmt) bool {
	return slices.ContainsFunc(d.jumpsOut(s), func(jump ir.Stmt) bool { return d.partial[jump] })
}

// isUniform reports whether e has no effect, and the same value in all threads. In lockstep, that holds for loads too.
func (d *divergence) isUniform(e ir.Expr) bool {
	return e == nil || !d.masks && d.effects.Expr(e) != ir.Writes && !ir.Contains(e, func(e ir.Expr) bool {
		_, allocates := e.(*ir.Make)
		return allocates || d.varying[ir.VarOf(e)]
	})
}

// runsOnce reports whether s, which is not of the skeleton, is uniform.
func (d *divergence) runsOnce(s ir.Stmt) bool {
	if declaration, ok := s.(*ir.Declare); ok && d.owned[declaration.Var] {
		return true
	}
	if d.masks || is[*ir.Empty](s) || len(d.jumpsOut(s)) > 0 || d.effects.Stmt(s) == ir.Writes {
		return false
	}
	return findStmt(s, func(s ir.Stmt) bool {
		varies := d.varying[writtenVar(s)]
		ir.Exprs(s, func(e *ir.Expr) { varies = varies || !d.isUniform(*e) })
		return varies
	}) == nil
}

func (d *divergence) allRunOnce(b *ir.Block) bool {
	return !slices.ContainsFunc(b.Stmts, func(s ir.Stmt) bool { return d.isSkeleton(s) || !d.runsOnce(s) })
}

func (d *divergence) vary(v *ir.Var) {
	if v != nil && !v.Global && !d.owned[v] && !d.varying[v] {
		d.varying[v], d.changed = true, true
	}
}

func (d *divergence) thin(jump ir.Stmt) {
	if !d.partial[jump] {
		d.partial[jump], d.thinned[targetOf(jump)], d.changed = true, true, true
	}
}

// isSplitFrom reports whether a frame from the given depth on has parted the threads.
func (d *divergence) isSplitFrom(depth int) bool {
	return slices.ContainsFunc(d.frames[min(depth, len(d.frames)):], func(f frame) bool { return f.split })
}

func (d *divergence) skeleton(s ir.Stmt) {
	if jump, ok := s.(*ir.Break); ok {
		if d.isSplitFrom(1 + slices.IndexFunc(d.frames, func(f frame) bool { return f.label == jump.Target })) {
			d.thin(jump)
		}
		return
	}
	if barrier, ok := s.(*ir.Eval); ok {
		d.parted[barrier.Call] = d.isSplitFrom(0)
	}
	label := ir.LabelOf(s)
	split := d.thinned[label]
	ir.Exprs(s, func(e *ir.Expr) { split = split || !d.isUniform(*e) })
	d.frames = append(d.frames, frame{label, split})
	ir.Blocks(s, func(b *ir.Block) { d.list(b.Stmts) })
	d.frames = d.frames[:len(d.frames)-1]
}

func (d *divergence) list(stmts []ir.Stmt) {
	stored := false // by the threads, since the last barrier
	for i, s := range stmts {
		if declaration, ok := s.(*ir.Declare); ok {
			d.depth[declaration.Var] = len(d.frames)
			if stored && d.loads(s) && !d.steers(declaration.Var, stmts[i+1:]) {
				d.vary(declaration.Var) // Loading it once would cost one more loop over the threads.
			}
		}
		switch {
		case d.isSkeleton(s):
			d.skeleton(s)
			stored = false
		case d.runsOnce(s):
			ir.WalkStmts(s, func(s ir.Stmt) bool {
				if depth, outer := d.depth[writtenVar(s)]; outer && d.isSplitFrom(depth) {
					d.vary(writtenVar(s))
				}
				return true
			})
		default:
			ir.WalkStmts(s, func(s ir.Stmt) bool { d.vary(writtenVar(s)); return true })
			for _, jump := range d.jumpsOut(s) {
				d.thin(jump)
			}
			stored = stored || d.effects.Stmt(s) == ir.Writes
		}
	}
}

// loads reports whether s may read memory, and so may fault or see a store.
func (d *divergence) loads(s ir.Stmt) bool {
	if declaration, ok := s.(*ir.Declare); ok && ir.VarOf(addressed(declaration.Init)) != nil {
		return false
	}
	return d.effects.Stmt(s) != ir.Pure || holds(s, func(e ir.Expr) bool {
		_, indexes := e.(*ir.Element)
		return indexes
	})
}

// steers reports whether the skeleton in rest may depend on v.
func (d *divergence) steers(v *ir.Var, rest []ir.Stmt) bool {
	return slices.ContainsFunc(rest, func(s ir.Stmt) bool {
		return mentions(s, v) && (d.isSkeleton(s) || is[*ir.Declare](s) && d.runsOnce(s) && d.steers(writtenVar(s), rest[slices.Index(rest, s)+1:]))
	})
}

// A recipe is the declaration of a value that is cheaper to compute again after a barrier than to keep.
type recipe struct {
	*ir.Declare
	cost  int
	order int // among the recipes
}

// Costs, in additions.
const (
	maxRecipeCost = 12
	divisionCost  = 8
)

func (d *divergence) findRecipes(b *ir.Block) {
	for i, s := range b.Stmts {
		declaration, ok := s.(*ir.Declare)
		if ok && declaration.Init != nil && d.varying[declaration.Var] && d.usages.IsFixed(declaration.Var) {
			if cost := d.cost(declaration.Init, b.Stmts[i+1:]); cost <= maxRecipeCost {
				d.recomputed[declaration.Var] = recipe{declaration, cost, len(d.recomputed)}
				eachVar(s, func(v *ir.Var) { d.inputs[v] = true })
			}
		}
		if loop, ok := s.(*ir.Loop); ok && d.isSkeleton(s) {
			d.findRecipes(loop.Body)
		} else if d.isSkeleton(s) {
			ir.Blocks(s, d.findRecipes)
		}
	}
}

// cost returns the price of computing e anywhere in scope. It is prohibitive if e might fault or differ there.
func (d *divergence) cost(e ir.Expr, scope []ir.Stmt) (cost int) {
	const never = maxRecipeCost + 1
	switch e := e.(type) {
	case *ir.Literal, *ir.ConstantRef, *ir.Select, *ir.Composite, *ir.Zero:
	case *ir.Unary, *ir.Choice, *ir.Offset:
		cost = 1
	case *ir.Binary:
		if cost = 1; (e.Op == ir.Div || e.Op == ir.Rem) && ir.Fold(e.Y) == nil {
			cost = divisionCost
		}
	case *ir.Convert:
		if ir.KindOf(e.Of) == ir.NoKind || e.Of == ir.String {
			return never
		}
	case *ir.Addr, *ir.Decay:
		if v := ir.VarOf(addressed(e)); v != nil && v.Global {
			return 1
		}
		return never
	case *ir.VarRef:
		if recipe, ok := d.recomputed[e.Var]; ok {
			return recipe.cost
		}
		if !d.keepsValue(e.Var, scope) {
			return never
		}
	default:
		return never
	}
	ir.Operands(e, func(operand *ir.Expr) { cost += d.cost(*operand, scope) })
	return cost
}

// keepsValue reports whether v needs no storage for each thread, and does not change in scope.
func (d *divergence) keepsValue(v *ir.Var, scope []ir.Stmt) bool {
	if v.Global {
		return v.ReadOnly
	}
	return !d.varying[v] && !d.owned[v] && (len(d.usages.Of(v).Assigns) == 0 ||
		findStmt(ir.NewBlock(scope...), func(s ir.Stmt) bool { return writtenVar(s) == v }) == nil)
}

// isGuard reports whether cond can be tested anew in each loop over the threads that scope gives rise to.
func (d *divergence) isGuard(cond ir.Expr, scope ...ir.Stmt) bool {
	return !d.masks && d.cost(cond, scope) <= maxRecipeCost
}

// isFlag reports whether cond is a variable that keeps its value, and so can serve as a guard.
func (d *divergence) isFlag(cond ir.Expr) bool {
	v := ir.VarOf(cond)
	return !d.masks && v != nil && !v.Global && d.usages.IsFixed(v)
}
