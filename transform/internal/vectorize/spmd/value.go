package spmd

import "decuda/internal/ir"

func (f *flattener) number(e ir.Expr) *Expr { return f.value(e)[0].number }

func (f *flattener) pointer(e ir.Expr) item { return f.value(e)[0] }

func one(e *Expr) []item { return []item{{number: e}} }

// value returns the leaves of e, after emitting what they need.
func (f *flattener) value(e ir.Expr) []item {
	switch e := e.(type) {
	case *ir.Literal:
		return one(literal(e))
	case *ir.ConstantRef:
		return f.value(e.Constant.Value)
	case *ir.Zero:
		return f.zeroValue(e.Of)
	case *ir.Text:
		return f.text(e)
	case *ir.FuncRef:
		return []item{{number: word(0), root: f.root(rootKey{function: e.Func})}}
	case *ir.VarRef, *ir.Deref, *ir.Index, *ir.Select, *ir.Element:
		return f.load(f.place(e))
	case *ir.Addr:
		return []item{f.addressOf(e.X)}
	case *ir.Decay:
		return []item{f.addressOf(e.X)}
	case *ir.Offset:
		return []item{f.advance(f.pointer(e.X), e.Count, ir.ElemOf(e.Type()))}
	case *ir.Distance:
		x, y := f.positions(f.pointer(e.X), f.pointer(e.Y))
		return one(binary(ir.Div, binary(ir.Sub, x, y), word(f.sizeOf(ir.ElemOf(e.X.Type())))))
	case *ir.Unary:
		f.kernel.Size++
		return one(unary(e.Op, f.number(e.X)))
	case *ir.Binary:
		f.kernel.Size++
		return one(f.binaryValue(e))
	case *ir.Choice:
		return f.choice(e)
	case *ir.Convert:
		return f.conversion(e)
	case *ir.Composite:
		return f.composite(e)
	case *ir.Call:
		return f.call(e, true)
	}
	f.refuse("it allocates memory")
	return nil
}

func (f *flattener) zeroValue(t ir.Type) []item {
	var items []item
	for _, l := range f.leavesOf(t) {
		it := f.null()
		if kindOf(l.typ) != ir.NoKind {
			it = item{number: zero(kindOf(l.typ))}
		}
		items = append(items, it)
	}
	return items
}

func (f *flattener) text(e *ir.Text) []item {
	array, ok := e.Of.(*ir.Array)
	if !ok {
		return []item{{number: word(0), root: f.root(rootKey{arg: argKey{text: e}})}}
	}
	items := f.zeroValue(array)
	for i := range min(len(items), len(e.Value)) {
		items[i].number = integer(kindOf(array.Elem), int64(e.Value[i]))
	}
	return items
}

func (f *flattener) composite(e *ir.Composite) []item {
	var items []item
	for i, elem := range e.Elems {
		switch s, ok := e.Of.(*ir.Struct); {
		case elem != nil:
			items = append(items, f.value(elem)...)
		case ok:
			items = append(items, f.zeroValue(s.Fields[i].Type)...)
		default:
			items = append(items, f.zeroValue(ir.ElemOf(e.Of))...)
		}
	}
	return append(items, f.zeroValue(e.Of)[len(items):]...)
}

func (f *flattener) binaryValue(e *ir.Binary) *Expr {
	if e.Op.IsLogical() {
		return f.logical(e)
	}
	if kindOf(e.Y.Type()) != ir.NoKind {
		x := f.number(e.X)
		return f.arithmetic(e.Op, x, f.number(e.Y))
	}
	p, q := f.pointer(e.X), f.pointer(e.Y)
	if (p.root.isNull() || q.root.isNull()) && (e.Op == ir.Eq || e.Op == ir.Ne) {
		return binary(e.Op, f.isNull(p), f.isNull(q))
	}
	x, y := f.positions(p, q)
	return binary(e.Op, x, y)
}

// logical evaluates both operands, unless the second needs statements.
func (f *flattener) logical(e *ir.Binary) *Expr {
	x, settled := f.number(e.X), literal(ir.BoolLiteral(e.Op == ir.LogicalOr))
	if x.is(settled.Literal.Int) {
		return settled
	}
	var y *Expr
	stmts := f.capture(func() { y = f.number(e.Y) })
	if x.Op == Const {
		f.out = append(f.out, stmts...)
		return y
	}
	if f.speculate(stmts) {
		return binary(e.Op, x, y)
	}
	result := f.newVar(ir.Bool)
	f.emit(&Assign{result, x})
	cond := read(result)
	if e.Op == ir.LogicalOr {
		cond = unary(ir.Not, cond)
	}
	f.emit(&If{Cond: cond, Then: append(stmts, &Assign{result, y}), Pos: f.pos})
	return read(result)
}

// speculate emits the lists of statements if they only name values, and reports whether it did.
func (f *flattener) speculate(lists ...[]Stmt) bool {
	for _, stmts := range lists {
		for _, s := range stmts {
			if assign, ok := s.(*Assign); !ok || !assign.Var.Temp {
				return false
			}
		}
	}
	for _, stmts := range lists {
		f.out = append(f.out, stmts...)
	}
	return true
}

func (f *flattener) choice(e *ir.Choice) []item {
	cond := f.keep(f.number(e.Cond))
	switch {
	case cond.is(1):
		return f.value(e.Then)
	case cond.is(0):
		return f.value(e.Else)
	}
	var x, y []item
	then, otherwise := f.capture(func() { x = f.value(e.Then) }), f.capture(func() { y = f.value(e.Else) })
	join := func(a, b *Expr) *Expr { return choose(cond, a, b) }
	if !f.speculate(then, otherwise) {
		branch := &If{Cond: cond, Then: then, Else: otherwise, Pos: f.pos}
		f.emit(branch)
		join = func(a, b *Expr) *Expr {
			v := f.newVar(a.Kind)
			branch.Then, branch.Else = append(branch.Then, &Assign{v, a}), append(branch.Else, &Assign{v, b})
			return read(v)
		}
	}
	items := make([]item, len(x))
	for i := range items {
		items[i] = f.joinItems(x[i], y[i], join)
	}
	return items
}

func (f *flattener) joinItems(x, y item, join func(a, b *Expr) *Expr) item {
	switch {
	case x.root == y.root && x.base == nil:
		return item{number: join(x.number, y.number), root: x.root}
	case x.root != nil && y.root.isNull():
		return item{number: join(x.number, y.number), root: x.root}
	case y.root != nil && x.root.isNull():
		return item{number: join(x.number, y.number), root: y.root}
	}
	x, y = f.rootless(x), f.rootless(y)
	return item{number: join(x.number, y.number), base: join(x.base, y.base), size: join(x.size, y.size)}
}

func (f *flattener) conversion(e *ir.Convert) []item {
	from, fromPointer := e.X.Type().(*ir.Pointer)
	to, toPointer := e.Of.(*ir.Pointer)
	switch {
	case !fromPointer && kindOf(e.Of) != ir.NoKind:
		return one(convert(kindOf(e.Of), f.number(e.X)))
	case fromPointer && kindOf(e.Of) != ir.NoKind:
		if ir.HoldsPointers(from.Elem) {
			f.refuse("it uses the address of an object that holds pointers as a number")
		}
		return one(convert(kindOf(e.Of), f.address(f.pointer(e.X))))
	}
	p := f.pointer(e.X)
	if fromPointer && toPointer && !ir.Identical(from.Elem, to.Elem) && !p.root.isNull() {
		if (ir.HoldsPointers(from.Elem) || ir.HoldsPointers(to.Elem)) && !startsWith(from.Elem, to.Elem) {
			f.refuse("it casts a pointer to a type that holds pointers")
		}
		if p.root != nil {
			p.root.uses.cast = true
		}
	}
	return []item{p}
}

// startsWith reports whether outer is an array of inner, at any depth.
func startsWith(outer, inner ir.Type) bool {
	array, ok := outer.(*ir.Array)
	return ok && (ir.Identical(array.Elem, inner) || startsWith(array.Elem, inner))
}
