package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// effects is a set of what code may do. Memory is what a pointer can reach; state is what the runtime hides, such as
// a stream or the seed of rand.
type effects uint8

const (
	readsMemory effects = 1 << iota
	writesMemory
	readsState
	writesState
	throws

	reads       = readsMemory | readsState
	writes      = writesMemory | writesState | throws
	everyEffect = reads | writes
)

// disturbs reports whether code with the effects e may change what code with other effects does.
func (e effects) disturbs(other effects) bool {
	return e&writesMemory != 0 && other&(readsMemory|writesMemory) != 0 ||
		e&(writesState|throws) != 0 && other&(readsState|writesState|throws) != 0 ||
		e&throws != 0 && other&writesMemory != 0
}

func (e effects) conflicts(other effects) bool { return e.disturbs(other) || other.disturbs(e) }

// A footprint is what some code of one function does.
type footprint struct {
	all effects
	// loose is what it reads outside the arguments of any call: Go may do that before or after the calls beside it.
	loose         effects
	used, changed map[*ir.Var]bool // local variables
}

func (f *footprint) add(g footprint) {
	f.all |= g.all
	f.loose |= g.loose
	for v := range g.used {
		insert(&f.used, v)
	}
	for v := range g.changed {
		insert(&f.changed, v)
	}
}

func insert(set *map[*ir.Var]bool, v *ir.Var) {
	if *set == nil {
		*set = map[*ir.Var]bool{}
	}
	(*set)[v] = true
}

// conflicts reports whether an expression with the footprint f must not move past code with the footprint g.
func (f footprint) conflicts(g footprint) bool {
	for v := range f.used {
		if g.changed[v] {
			return true
		}
	}
	return f.all.conflicts(g.all)
}

// A surveyor adds up a footprint.
type surveyor struct {
	*lowerer
	exposed map[*ir.Var]bool // locals that count as memory
	footprint
}

func (b *builder) footprintOf(x ir.Expr) footprint {
	s := surveyor{lowerer: b.lowerer, exposed: b.exposed}
	s.value(x, true)
	return s.footprint
}

func (b *builder) footprintOfStmts(stmts []ir.Stmt) footprint {
	s := surveyor{lowerer: b.lowerer, exposed: b.exposed}
	s.stmts(stmts)
	return s.footprint
}

// summarize returns what a caller can see of a function's body.
func (l *lowerer) summarize(body *ir.Block) effects {
	s := surveyor{lowerer: l}
	s.stmts(body.Stmts)
	return s.all
}

func (s *surveyor) stmts(stmts []ir.Stmt) {
	ir.WalkStmts(ir.NewBlock(stmts...), func(stmt ir.Stmt) bool {
		switch stmt := stmt.(type) {
		case *ir.Assign:
			s.store(stmt.Dst)
		case *ir.Launch:
			s.all |= everyEffect &^ throws
		}
		ir.Exprs(stmt, func(x *ir.Expr) { s.value(*x, false) })
		return true
	})
}

func (s *surveyor) store(place ir.Expr) {
	ref, ok := ir.Outermost(place).(*ir.VarRef)
	if !ok || ref.Var.Global || s.exposed[ref.Var] {
		s.all |= writesMemory
	} else {
		insert(&s.changed, ref.Var)
	}
}

func (s *surveyor) note(e effects, loose bool) {
	s.all |= e
	if loose {
		s.loose |= e
	}
}

func (s *surveyor) value(x ir.Expr, loose bool) {
	switch x := x.(type) {
	case *ir.VarRef:
		if x.Var.Global && !x.Var.ReadOnly || s.exposed[x.Var] {
			s.note(readsMemory, loose)
		}
		insert(&s.used, x.Var)
	case *ir.Deref, *ir.Index:
		s.note(readsMemory, loose)
	case *ir.Select:
		if owner, ok := x.X.Type().(*ir.Struct); ok && owner.Opaque {
			s.note(readsState, loose)
		}
	case *ir.Addr:
		s.address(x.X, loose)
		return
	case *ir.Decay:
		s.address(x.X, loose)
		return
	case *ir.Call:
		e := s.callEffects(x)
		s.all |= e
		loose = loose && e == 0
	}
	ir.Operands(x, func(operand *ir.Expr) { s.value(*operand, loose) })
}

// address surveys the finding of a place, which does not read it.
func (s *surveyor) address(place ir.Expr, loose bool) {
	switch place := place.(type) {
	case *ir.VarRef:
	case *ir.Select:
		s.address(place.X, loose)
	case *ir.Element:
		s.address(place.X, loose)
		s.value(place.Index, loose)
	case *ir.Deref, *ir.Index:
		ir.Operands(place, func(operand *ir.Expr) { s.value(*operand, loose) })
	default:
		s.value(place, loose)
	}
}

func (l *lowerer) callEffects(c *ir.Call) effects {
	f := c.Func()
	if f == nil {
		return everyEffect
	}
	e, known := l.summaries[f]
	switch {
	case !known && f.IsBound():
		e = declaredEffects(f)
	case !known:
		return everyEffect
	}
	if f.Variadic && e&writesState != 0 && slices.ContainsFunc(c.Args[len(f.Params):], isPointer) {
		e |= writesMemory
	}
	return e
}

func declaredEffects(f *ir.Func) effects {
	e := [...]effects{ir.Pure: 0, ir.Reads: reads, ir.Writes: everyEffect &^ throws}[f.Effect]
	if f.Throws {
		e |= throws
	}
	return e
}

// boundEffects narrows what a bound function declares: it writes memory only through its parameters,
// unless it lets other threads do so.
func boundEffects(decl *ast.Func, f *ir.Func) effects {
	writable := decl.Attrs.Synchronizes || f.Intrinsic != ir.NotIntrinsic || slices.ContainsFunc(decl.Type.Params, givesMemory) ||
		decl.Class != nil && decl.Kind != ast.Constructor && decl.Type.This&types.Const == 0 && !isState(decl.Class)
	if writable {
		return declaredEffects(f)
	}
	return declaredEffects(f) &^ writesMemory
}

// givesMemory reports whether a parameter of type t lets a bound function change what the program can read.
func givesMemory(t types.Type) bool {
	if target := pointee(t); target != nil {
		return !isConst(target) && !isState(types.ClassOf(target))
	}
	return types.ClassOf(t) != nil
}

// isState reports whether c is a class of the runtime that holds none of the program's objects.
func isState(c *types.Class) bool {
	return c != nil && (c.Attrs.Handle || c.Attrs.OpaqueSize > 0 && len(c.TemplateArgs) == 0)
}

func isPointer(x ir.Expr) bool {
	_, ok := x.Type().(*ir.Pointer)
	return ok
}

// hasEffect reports whether evaluating x changes anything.
func (b *builder) hasEffect(x ir.Expr) bool {
	return ir.Contains(x, func(x ir.Expr) bool {
		call, ok := x.(*ir.Call)
		return ok && b.callEffects(call)&writes != 0
	})
}
