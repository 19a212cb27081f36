package lower

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/ir"
	"decuda/internal/types"
)

// A constructor that keeps no address of its object returns a value; any other is a method:
//
//	Vec(float x) : x(x), y(0) {}         func newVec(x float32) Vec { return Vec{x: x} }
//	Ring() : next(this) {}               func (this *Ring) construct() { this.next = this }

// constructValue lowers a call of a constructor that returns a value.
func (b *builder) constructValue(e *ast.Construct) ir.Expr {
	f, ok := b.onThisSide(e.Constructor, e.Pos)
	switch {
	case !ok:
		return ir.ZeroOf(b.class(f.Class))
	case isBound(f):
		return b.callFunc(b.boundFunction(f), b.arguments(f.Type, nil, e.Args, e.Order, b.boundFunction(f)), e.Pos)
	case (f.Attrs.Inline || f.Class.Attrs.Go == goBase) && b.canSubstitute(f):
		return b.substitute(f, nil, e.Args, e.Order)
	}
	target := b.function(f, b.side, e.Pos).ir
	if len(e.Args) == 0 && returnsZero(target) {
		return ir.ZeroOf(target.Result)
	}
	return b.callFunc(target, b.arguments(f.Type, nil, e.Args, e.Order, target), e.Pos)
}

func returnsZero(f *ir.Func) bool {
	if len(f.Body.Stmts) != 1 {
		return false
	}
	r, ok := f.Body.Stmts[0].(*ir.Return)
	return ok && isZero(r.Value)
}

// constructAt runs a constructor on a place or, if that is an array, on each element.
func (b *builder) constructAt(place ir.Expr, e *ast.Construct, fresh bool) {
	if arrayOf(e.Type) != nil {
		b.fillArray(place, e, fresh)
		return
	}
	f, ok := b.onThisSide(e.Constructor, e.Pos)
	if !ok {
		return
	}
	target := b.function(f, b.side, e.Pos).ir
	args := b.arguments(f.Type, nil, e.Args, e.Order, target)
	if e.ZeroFirst && !fresh && !f.Class.Empty {
		b.assign(ir.Clone(place), ir.ZeroOf(place.Type()))
	}
	b.drop(b.callFunc(target, slices.Insert(args, 0, b.addr(place)), e.Pos))
}

func (b *builder) constructorBody(def *ast.Func) {
	if b.this != nil {
		b.initializeMembers(def, false)
		b.statements(def.Body.Stmts)
		return
	}
	if value := b.builtValue(def); !terminates(b.stmts) {
		value = b.before(value, b.capture(func() { b.leave(0) }))
		b.emit(&ir.Return{Value: value})
	}
}

// builtValue emits the work of a constructor on a new variable, and returns the finished object.
func (b *builder) builtValue(def *ast.Func) ir.Expr {
	self := &ir.Var{Symbol: ir.Symbol{Name: "this", Pos: def.Pos}, Type: b.class(def.Class)}
	b.this = addressOf(ir.Use(self))
	whole := &ir.Composite{Of: self.Type, Elems: make([]ir.Expr, len(b.class(def.Class).Fields))}
	stmts := b.capture(func() {
		b.initializeMembers(def, true)
		b.exposed[self] = true
		if len(b.substituting) == 0 {
			b.builtObject = self
			b.statements(def.Body.Stmts)
		}
	})
	stmts = b.absorb(whole, self, stmts)
	value := ir.Expr(whole)
	if !slices.ContainsFunc(whole.Elems, func(x ir.Expr) bool { return x != nil }) {
		value = ir.ZeroOf(self.Type)
		last := len(stmts) - 1
		if (last == 0 || last > 0 && len(b.substituting) > 0) && isAssignmentTo(stmts[last], self) && !usedIn(stmts[:last])[self] {
			b.stmts = append(b.stmts, stmts[:last]...)
			return stmts[last].(*ir.Assign).Src
		}
	}
	if len(stmts) == 0 {
		return value
	}
	b.declareAs(self, func() ir.Expr { return value })
	b.stmts = append(b.stmts, stmts...)
	return ir.Use(self)
}

func isAssignmentTo(s ir.Stmt, v *ir.Var) bool {
	assign, ok := s.(*ir.Assign)
	return ok && assign.Op == ir.NoOp && isUseOf(assign.Dst, v) && !mentions(assign.Src, v)
}

// absorb moves the leading assignments to the fields of v into a literal, and returns the other statements.
func (b *builder) absorb(whole *ir.Composite, v *ir.Var, stmts []ir.Stmt) []ir.Stmt {
	fields, next := v.Type.(*ir.Struct).Fields, 0
	var earlier footprint
	for i, s := range stmts {
		assign, ok := s.(*ir.Assign)
		if !ok || assign.Op != ir.NoOp || !assign.Comments.IsZero() || mentions(assign.Src, v) {
			return stmts[i:]
		}
		field, ok := assign.Dst.(*ir.Select)
		if !ok || !isUseOf(field.X, v) || !slices.Contains(fields[next:], field.Field) {
			return stmts[i:]
		}
		// Go may read a variable before or after a call beside it.
		own := b.footprintOf(assign.Src)
		if own.all.disturbs(earlier.loose) || earlier.all.disturbs(own.loose) {
			return stmts[i:]
		}
		earlier.add(own)
		next = slices.Index(fields, field.Field) + 1
		whole.Elems[next-1] = assign.Src
	}
	return nil
}

func (b *builder) object() ir.Expr { return deref(ir.Clone(b.this)) }

// initializeMembers runs the initialisers of a constructor. The object gets its class after its bases are built
// or, if it is a fresh value on which nothing can make a virtual call, last.
func (b *builder) initializeMembers(def *ast.Func, fresh bool) {
	classified := !def.Class.Polymorphic
	for _, init := range def.Inits {
		switch {
		case classified || init.Base != nil:
		case len(init.Path) == 0:
			classified = true // by the constructor that this one delegates to
		case !fresh:
			classified = true
			b.setClass(def.Class)
		}
		b.initializeMember(def.Class, init, fresh)
	}
	if !classified {
		b.setClass(def.Class)
	}
}

func (b *builder) initializeMember(c *types.Class, init *ast.MemberInit, fresh bool) {
	var t types.Type = c
	place := b.object
	switch {
	case init.Base != nil:
		t, place = init.Base.Class, func() ir.Expr { return b.baseOf(b.object(), []*types.Base{init.Base}) }
	case len(init.Path) > 0:
		last := init.Path[len(init.Path)-1]
		holder := func() ir.Expr {
			x := b.object()
			for _, f := range init.Path[:len(init.Path)-1] {
				x = b.fieldOf(x, f, f.Offset)
			}
			return x
		}
		b.fullStatement(func() { b.initializeField(holder(), last, init.Init, fresh && !c.Union && len(init.Path) == 1) })
		if len(b.substituting) == 0 && needsDestruction(last.Type) {
			b.onUnwind(func() { b.destroy(b.fieldOf(holder(), last, last.Offset), last.Type) })
		}
		return
	}
	b.fullStatement(func() {
		if init.Base != nil && b.isFlattened(c, init.Base) && !b.needsPlace(init.Init) && !isZeroInit(init.Init) {
			b.copyData(b.object(), init.Base.Offset, b.value(init.Init), init.Base.Class.DataSize)
		} else {
			b.initialize(place(), init.Init, fresh)
		}
	})
	if len(b.substituting) == 0 {
		b.onUnwind(func() { b.destroy(place(), t) })
	}
}

// destructorBody runs the body, and then destroys members and bases however the body is left.
func (b *builder) destructorBody(def *ast.Func) {
	c := def.Class
	for _, base := range c.Bases {
		b.onExit(func() { b.destroy(b.baseOf(b.object(), []*types.Base{base}), base.Class) })
	}
	for _, f := range c.Fields {
		if !c.Union && needsDestruction(f.Type) && (f.Name != "" || !types.ClassOf(f.Type).Union) {
			b.onExit(func() { b.destroy(b.fieldOf(b.object(), f, f.Offset), f.Type) })
		}
	}
	if c.Polymorphic && b.escapes.leaks(def, objectIndex) {
		b.setClass(c) // for virtual calls in the body
	}
	b.statements(def.Body.Stmts)
}

// destroy ends the life of the object in a place, whose dynamic type is t.
func (b *builder) destroy(place ir.Expr, t types.Type) {
	if !needsDestruction(t) {
		b.drop(place)
		return
	}
	destructor := b.members(types.ClassOf(types.Innermost(t)), b.side).Destructor
	if destructor == nil {
		return
	}
	f, ok := b.onThisSide(destructor, b.pos)
	if !ok {
		return
	}
	var target *ir.Func
	if isBound(f) {
		target = b.boundFunction(f)
	} else if target = b.function(f, b.side, b.pos).ir; b.doesNothing(target) {
		b.drop(place)
		return
	}
	b.eachElement(b.expose(place), func(object ir.Expr) { b.drop(b.callFunc(target, []ir.Expr{b.addr(object)}, b.pos)) })
}

func (l *lowerer) doesNothing(f *ir.Func) bool {
	_, complete := l.summaries[f]
	return complete && !slices.ContainsFunc(f.Body.Stmts, func(s ir.Stmt) bool {
		_, empty := s.(*ir.Empty)
		return !empty
	})
}

func (b *builder) newExpr(e *ast.New) ir.Expr {
	t := b.typ(e.Type).(*ir.Pointer)
	count := ir.Expr(ir.IntLiteral(ir.Int32, 1))
	if e.Count != nil {
		if count = asIndex(b.value(e.Count)); !isZeroInit(e.Init) || b.tryDepth > 0 {
			count = b.once(count)
		}
		if b.tryDepth > 0 && e.Placement == nil {
			b.callRuntime("cxx.CheckAllocation", convert(ir.Uint64, ir.Clone(count)), ir.IntLiteral(ir.Uint64, t.Elem.Size())).Throws = true
		}
	}
	memory := ir.Expr(&ir.Make{Of: t, Count: ir.Clone(count)})
	if e.Placement != nil {
		memory = convert(t, b.value(e.Placement))
	} else if isZeroInit(e.Init) {
		return memory
	} else if e.Count == nil && b.side == ast.Host && !b.needsPlace(e.Init) {
		return b.addr(ir.Use(b.temporary("object", b.coerce(t.Elem, b.value(e.Init)))))
	}
	p := b.temporary("object", memory)
	p.Reference = e.Count == nil
	if e.Count == nil {
		b.initialize(deref(ir.Use(p)), e.Init, e.Placement == nil)
	} else {
		b.fillAllocation(p, count, e.Init, e.Placement == nil)
	}
	return ir.Use(p)
}

// deleteExpr runs destructors. The collector frees the memory.
func (b *builder) deleteExpr(e *ast.Delete) {
	t := pointee(e.X.Info().Type)
	if !needsDestruction(t) {
		b.discard(e.X)
		return
	}
	p := b.value(e.X)
	if _, plain := p.(*ir.VarRef); !plain || e.Array {
		p = b.save(p)
	}
	destructor := b.members(types.ClassOf(types.Innermost(t)), b.side).Destructor
	b.emitIf(truth(ir.Clone(p)), b.capture(func() {
		switch {
		case e.Array:
			bytes := ir.CallRuntime("mem.Remaining", ir.Pure, ir.Int, convert(voidPointer, ir.Clone(p)))
			count := &ir.Binary{Op: ir.Div, X: bytes, Y: ir.IntLiteral(ir.Int, b.typ(t).Size())}
			b.countDown(count, func(i *ir.Var) { b.destroy(index(p, ir.Use(i)), t) })
		case destructor != nil && destructor.Virtual && !isBound(destructor):
			b.drop(b.callFunc(b.dispatcher(destructor, b.side), []ir.Expr{p}, e.Pos))
		default:
			b.destroy(deref(p), t)
		}
	}), nil)
}
