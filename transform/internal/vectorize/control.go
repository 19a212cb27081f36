package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// Control flow that all lanes agree on stays a branch. Where they may disagree, both ways run under masks, and the
// lanes that are off wait at the end of a scope. An assignment blends with the old value only if a waiting lane may
// still read it, so the counter of a loop under a condition stays a scalar. At least one lane is on at every access.

// A mask has a register for each part of the tile.
type mask []*vir.Value

// A state is what differs from one path to another.
type state struct {
	vars    []*value // by ID; nil before the first assignment
	mask    mask
	waiting []mask // by scope: the lanes that have jumped to its end, or nil
	// clean means that the tile has done nothing yet that starting it again would repeat, or that took long.
	clean bool
}

func (s state) clone() state {
	s.vars, s.waiting = slices.Clone(s.vars), slices.Clone(s.waiting)
	return s
}

// A scope is a stretch of code whose end several paths may reach.
type scope struct {
	block   *spmd.Block // that a Break names, if any
	arm     bool        // of an If under a mask: the other lanes wait throughout
	live    spmd.Set    // what waiting lanes may read
	kept    spmd.Set    // what any lane may read after the end
	exit    *vir.Block
	arrived []state
	escaped bool // lanes have jumped past the end, and wait further out
}

func (w *widener) masked(op vir.Op, x, y mask) mask {
	m := make(mask, len(x))
	for i := range m {
		m[i] = w.b.Op(op, x[i], y[min(i, len(y)-1)])
	}
	return m
}

func (w *widener) filled(on bool) mask { return slices.Repeat(mask{w.b.Mask(on)}, len(w.mask)) }

func (m mask) is(bits int64) bool {
	return !slices.ContainsFunc(m, func(v *vir.Value) bool { return !v.Is(bits) })
}

func (w *widener) asValue(m mask) *value {
	parts := make([]part, len(m))
	for i, v := range m {
		parts[i] = w.computed(ir.Bool, v)
	}
	return newValue(ir.Bool, parts...)
}

func (w *widener) waits(i int) bool { return w.scopes[i].arm || w.waiting[i] != nil }

// within runs write in a scope, and joins the paths that reach its end.
func (w *widener) within(s *scope, write func()) {
	depth, loads := len(w.scopes), len(w.loads)
	if s.exit, s.kept = w.b.NewBlock(), s.kept.Union(s.live); depth > 0 {
		s.kept = s.kept.Union(w.scopes[depth-1].kept)
	}
	w.scopes, w.waiting = append(w.scopes, s), append(slices.Clip(w.waiting), nil)
	write()
	w.goTo(depth)
	w.scopes, w.loads = w.scopes[:depth], w.loads[:min(loads, len(w.loads))]
	if w.b.Start(s.exit); w.b.Current == nil {
		return
	}
	w.join(s, depth)
	if returned := w.waiting[depth]; returned != nil {
		w.mask = w.masked(vir.Or, w.mask, returned)
	}
	w.waiting = w.waiting[:depth]
}

// goTo jumps to the end of a scope.
func (w *widener) goTo(depth int) {
	if s := w.scopes[depth]; w.b.Current != nil {
		s.arrived = append(s.arrived, w.clone())
		w.b.Jump(s.exit)
	}
}

func (w *widener) join(s *scope, depth int) {
	w.state = s.arrived[0].clone()
	if w.waiting = w.waiting[:depth+1]; len(s.arrived) == 1 {
		return
	}
	values := make([]*value, len(s.arrived))
	for id, first := range w.vars {
		differs := false
		for i, from := range s.arrived {
			values[i], differs = from.vars[id], differs || from.vars[id] != first
		}
		if w.vars[id] = first; differs {
			if w.vars[id] = nil; s.kept.Has(id) {
				w.vars[id] = w.merge(values...)
			}
		}
	}
	w.mask = w.joinMasks(s.arrived, func(from state) mask { return from.mask })
	for i := range w.waiting {
		w.waiting[i] = w.joinMasks(s.arrived, func(from state) mask { return from.waiting[i] })
	}
	w.clean = !slices.ContainsFunc(s.arrived, func(from state) bool { return !from.clean })
}

func (w *widener) joinMasks(states []state, pick func(state) mask) mask {
	if !slices.ContainsFunc(states, func(s state) bool { return pick(s) != nil }) {
		return nil
	}
	joined := w.filled(false)
	for i, none := range joined {
		args := make([]*vir.Value, len(states))
		for j, s := range states {
			if args[j] = none; pick(s) != nil {
				args[j] = pick(s)[i]
			}
		}
		joined[i] = w.b.Merge(args...)
	}
	return joined
}

// either runs two ways under a branch, each from the present state. Each must end its path.
func (w *widener) either(cond *vir.Value, then, otherwise func()) {
	yes, no := w.b.Branch(cond)
	yes.Weight *= armWeight
	no.Weight *= armWeight
	before, loads := w.clone(), len(w.loads)
	for i, block := range []*vir.Block{yes, no} {
		if w.b.Start(block); w.b.Current != nil {
			w.state, w.loads = before.clone(), w.loads[:min(loads, len(w.loads))]
			[]func(){then, otherwise}[i]()
		}
	}
}

// armWeight is how often an arm of a branch is taken to run.
const armWeight = 0.75

// skipIfOff leaves for the end of a scope if no lane is on.
func (w *widener) skipIfOff(depth int) (goesOn *vir.Block) {
	on, off := w.b.Branch(w.b.Any(w.mask...))
	w.b.Start(off)
	w.goTo(depth)
	w.b.Start(on)
	return on
}

// nearestWait returns the innermost scope at whose end lanes wait, or -1.
func (w *widener) nearestWait() int {
	depth := len(w.scopes) - 1
	for depth >= 0 && !w.waits(depth) {
		depth--
	}
	return depth
}

// settle sets the mask after a statement that began under entry.
func (w *widener) settle(entry mask, escaped bool) {
	switch {
	case w.b.Current == nil:
	case !escaped || w.nearestWait() < 0:
		w.mask = entry
	default:
		w.skipIfOff(w.nearestWait())
	}
}

func (w *widener) blockStmt(s *spmd.Block) {
	entry, inner := w.mask, &scope{block: s, live: s.Live}
	w.within(inner, func() { w.stmts(s.Body) })
	w.settle(entry, inner.escaped)
}

func (w *widener) breakStmt(s *spmd.Break) {
	target := slices.IndexFunc(w.scopes, func(outer *scope) bool { return outer.block == s.Target })
	nearest := w.nearestWait()
	if nearest <= target {
		w.goTo(target)
		return
	}
	if w.waiting[target] == nil {
		w.waiting[target] = w.filled(false)
	}
	w.waiting[target], w.mask = w.masked(vir.Or, w.waiting[target], w.mask), w.filled(false)
	for _, passed := range w.scopes[target+1:] {
		passed.escaped = true
	}
	w.goTo(nearest)
}

func (w *widener) ifStmt(s *spmd.If) {
	cond := w.expr(s.Cond)
	all, none := w.agreement(cond)
	if !cond.isUniform() && (all == nil || w.restart == nil || !w.clean || !w.mask.is(-1)) {
		w.maskedIf(s, cond)
		return
	}
	depth := len(w.scopes)
	arm := func(stmts []spmd.Stmt) func() {
		return func() {
			w.stmts(stmts)
			w.goTo(depth)
		}
	}
	w.within(&scope{kept: s.Live}, func() {
		w.either(all, func() {
			if s.Seldom {
				w.b.Current.Rarely()
				w.measure(arm(s.Then))
				return
			}
			arm(s.Then)()
		}, func() {
			if cond.isUniform() {
				arm(s.Else)()
				return
			}
			// Where the lanes disagree, the tile starts again in its general form.
			w.either(none, arm(s.Else), func() { w.b.Jump(w.restart) })
		})
	})
}

func (w *widener) maskedIf(s *spmd.If, cond *value) {
	if !s.Seldom {
		w.note(s.Pos, "runs under a mask")
	}
	entry, then, otherwise := w.mask, &scope{arm: true, live: s.LiveElse, kept: s.Live}, &scope{arm: true, live: s.Live}
	// Neighbours mostly agree about their indices.
	arms, share := w.measureDivergent(cond.likely() == random, func() {
		after := w.arm(then, w.masked(vir.And, entry, cond.vectors()), s.Then, s.Seldom)
		if after.is(0) {
			otherwise.live, otherwise.kept = spmd.Set{}, s.Live
		}
		w.mask = w.masked(vir.Or, after, w.arm(otherwise, w.masked(vir.AndNot, entry, cond.vectors()), s.Else, false))
	})
	if cond.likely() == random && w.mayBeRare(s) {
		arms = arms.times(rareArmWeight, rareArmWeight)
	}
	if !s.Seldom {
		w.spend(maskEffort.plus(arms.times(1, share)))
	}
	w.settle(entry, then.escaped || otherwise.escaped)
}

// arm runs statements under a mask, and returns the lanes that reach their end.
func (w *widener) arm(s *scope, lanes mask, stmts []spmd.Stmt, seldom bool) mask {
	if len(stmts) == 0 || lanes.is(0) {
		return lanes
	}
	w.mask = lanes
	w.within(s, func() {
		if !isLight(stmts) {
			if body := w.skipIfOff(len(w.scopes) - 1); seldom {
				body.Rarely()
			} else {
				body.Weight *= armWeight
			}
		}
		w.stmts(stmts)
	})
	switch _, jumps := stmts[len(stmts)-1].(*spmd.Break); {
	case jumps && s.escaped:
		return w.filled(false)
	case s.escaped:
		return w.mask
	}
	return lanes
}

// maxLightCost bounds the statements that cost less to run than to skip.
const maxLightCost = 12

// isLight reports whether the statements are few, and harmless with no lane on.
func isLight(stmts []spmd.Stmt) bool {
	cost := 0
	var add func(e *spmd.Expr)
	add = func(e *spmd.Expr) {
		if cost += min(len(e.Args), 1); e.Op == spmd.Math || e.Operator == ir.Div || e.Operator == ir.Rem {
			cost += maxLightCost / 2
		}
		for _, arg := range e.Args {
			add(arg)
		}
	}
	for _, s := range stmts {
		switch s := s.(type) {
		case *spmd.Assign:
			add(s.Value)
		case *spmd.Break:
		default:
			return false
		}
	}
	return cost <= maxLightCost
}

func (w *widener) read(v *spmd.Var) *value {
	held := w.temps
	if !v.Temp {
		held = w.vars
	}
	if held[v.ID] == nil {
		return w.literal(v.Kind, &ir.Literal{})
	}
	return held[v.ID]
}

func (w *widener) assign(v *spmd.Var, x *value) {
	if v.Temp {
		w.temps[v.ID] = x
		return
	}
	for i, s := range w.scopes {
		if w.waits(i) && s.live.Has(v.ID) && w.vars[v.ID] != nil {
			if x = w.choose(w.asValue(w.mask), x, w.vars[v.ID]); w.diverged {
				x = x.having(random)
			}
			break
		}
	}
	w.vars[v.ID] = x
}
