package spmd

import (
	"cmp"
	"slices"

	"decuda/internal/ir"
)

// A place is an object that can be loaded and stored.
type place struct {
	at       item
	typ      ir.Type
	thread   *Expr // the rank of another thread, in a per-thread variable
	volatile bool
	// fence, if not nil, is the field free of pointers, within an object that has some, which indexing must not leave.
	fence *fence
}

type fence struct {
	offset *Expr
	size   int64
}

func (f *flattener) placeOf(v *variable) place {
	return place{at: item{number: word(0), root: f.variableRoot(v)}, typ: v.typ}
}

func (f *flattener) place(e ir.Expr) place {
	switch e := e.(type) {
	case *ir.VarRef:
		v := f.variableOf(e.Var)
		if v.class == PerThread {
			f.demote(v.key, inOneArray)
			return place{at: f.null(), typ: e.Type()}
		}
		return f.placeOf(v)
	case *ir.Deref:
		return place{at: f.pointer(e.X).target(), typ: e.Type(), volatile: e.Volatile}
	case *ir.Index:
		return place{at: f.advance(f.pointer(e.X), e.Index, e.Type()), typ: e.Type(), volatile: e.Volatile}
	case *ir.Select:
		return f.field(f.place(e.X), e.Field)
	case *ir.Element:
		return f.element(e)
	}
	// The part of a value that is no place.
	holder := f.newVariable(varKey{site: f.siteOf(e)}, e.Type(), f.localClass())
	items := f.value(e)
	if holder.leaves == nil {
		f.store(f.placeOf(holder), items)
	} else {
		holder.fixed = f.keepAll(items)
	}
	return f.placeOf(holder)
}

func (f *flattener) field(p place, field *ir.Field) place {
	s := p.typ.(*ir.Struct)
	i, l := slices.Index(s.Fields, field), f.layoutOf(s)
	if ir.HoldsPointers(s) && !ir.HoldsPointers(field.Type) {
		first, last := i, i
		for first > 0 && !ir.HoldsPointers(s.Fields[first-1].Type) {
			first--
		}
		for last+1 < len(s.Fields) && !ir.HoldsPointers(s.Fields[last+1].Type) {
			last++
		}
		p.fence = &fence{plus(p.at.number, l.fields[first]), l.fields[last] + f.sizeOf(s.Fields[last].Type) - l.fields[first]}
	} else if _, isArray := field.Type.(*ir.Array); isArray && ir.HoldsPointers(s) {
		p.fence = &fence{plus(p.at.number, l.fields[i]), f.sizeOf(field.Type)}
	}
	p.at.number, p.typ = plus(p.at.number, l.fields[i]), field.Type
	return p
}

func (f *flattener) element(e *ir.Element) place {
	if ref, ok := e.X.(*ir.VarRef); ok && f.variableOf(ref.Var).class == PerThread {
		p, rank := f.placeOf(f.variables[ref.Var]), f.number(e.Index)
		if f.region == nil || rank.Op != Read || rank.Var != f.region.rank {
			p.thread = f.keep(rank)
		}
		return p
	}
	p := f.place(e.X)
	if _, constant := ir.IntValue(e.Index); !constant {
		p.at, p.fence = f.fenced(p), nil
	}
	p.at, p.typ = f.advance(p.at, e.Index, e.Type()), e.Type()
	return p
}

// fenced returns a pointer to p through which no pointer beside it can be read or forged.
func (f *flattener) fenced(p place) item {
	if r := p.at.root; p.fence == nil || r != nil && r.variable != nil {
		return p.at
	}
	outer, start := f.rootless(p.at), f.keep(p.fence.offset)
	inside := binary(ir.LogicalAnd, binary(ir.Ge, start, word(0)), binary(ir.Le, plus(start, p.fence.size), outer.size))
	return item{number: binary(ir.Sub, outer.number, start), base: binary(ir.Add, outer.base, start), size: choose(inside, word(p.fence.size), word(0))}
}

func (f *flattener) addressOf(e ir.Expr) item {
	p := f.place(e)
	if p.thread != nil {
		f.demote(p.at.root.key.variable, inOneArray)
	}
	return f.fenced(p)
}

func (f *flattener) advance(p item, count ir.Expr, elem ir.Type) item {
	p = p.target()
	p.number = binary(ir.Add, p.number, binary(ir.Mul, convert(ir.Int64, f.number(count)), word(f.sizeOf(elem))))
	return p
}

// access returns the number of kind k that lies offset bytes into p.
func (f *flattener) access(p place, k ir.Kind, offset int64) Access {
	a := Access{Kind: k, Offset: plus(p.at.number, offset), Volatile: p.volatile, Pos: f.pos}
	r := p.at.root
	if r != nil && r.memory != nil && (r.memory.Class == PerThread || r.memory.Class == Private) {
		if a.Thread = p.thread; a.Thread == nil && r.memory.Class == PerThread {
			a.Thread = read(f.region.rank)
		}
	} else {
		a.Base, a.Size = f.window(p.at)
	}
	if r != nil {
		a.Memory = r.memory
		r.uses.sizes |= k.Size()
	}
	return a
}

func (f *flattener) plainAccess(p place, k ir.Kind, offset int64) Access {
	if p.at.root != nil {
		p.at.root.uses.plain = true
	}
	return f.access(p, k, offset)
}

func (f *flattener) loadNumber(from Access) *Expr {
	v := f.newTemp(from.Kind)
	f.kernel.Size += 2
	f.emit(&Load{v, from})
	return read(v)
}

func (p place) inRegisters() bool { return p.at.root != nil && p.at.root.variable != nil }

func (f *flattener) load(p place) []item {
	leaves := f.leavesOf(p.typ)
	if len(leaves) > 1 {
		p.at = f.keepAll([]item{p.at})[0]
	}
	items := make([]item, len(leaves))
	for i, l := range leaves {
		switch k := kindOf(l.typ); {
		case p.inRegisters():
			items[i] = f.readVariable(p, l)
		case k == ir.NoKind:
			items[i] = f.loadPointer(p, l)
		default:
			from := f.plainAccess(p, k, l.offset)
			if f.options.LenientReads {
				from.Warning = f.warning()
			}
			items[i].number = f.loadNumber(from)
		}
	}
	return items
}

func (f *flattener) store(p place, items []item) {
	if len(items) > 1 {
		p.at, items = f.keepAll([]item{p.at})[0], f.keepAll(items)
	}
	for i, l := range f.leavesOf(p.typ) {
		switch k := kindOf(l.typ); {
		case p.inRegisters():
			f.writeVariable(p, l, items[i])
		case k == ir.NoKind:
			f.storePointer(p, l, items[i])
		default:
			f.kernel.Size += 2
			f.emit(&Store{f.plainAccess(p, k, l.offset), items[i].number})
		}
	}
}

// storeValue stores e, with a loop if it is a long array.
func (f *flattener) storeValue(dst place, e ir.Expr) {
	array, ok := dst.typ.(*ir.Array)
	if !ok || f.layoutOf(array).leaves <= maxRegisterLeaves {
		f.store(dst, f.value(e))
		return
	}
	size := f.sizeOf(array.Elem)
	element := func(p place, offset *Expr) place {
		p.at.number, p.typ = binary(ir.Add, p.at.number, offset), array.Elem
		return p
	}
	dst.at = f.keepAll([]item{dst.at})[0]
	if ir.IsPlace(e) {
		src := f.place(e)
		src.at = f.keepAll([]item{src.at})[0]
		f.eachElement(word(array.Len*size), size, func(offset *Expr) { f.store(element(dst, offset), f.load(element(src, offset))) })
		return
	}
	var given [][]item
	switch e := e.(type) {
	case *ir.Zero:
	case *ir.Composite:
		for _, elem := range e.Elems {
			given = append(given, f.keepAll(f.value(cmp.Or(elem, ir.ZeroOf(array.Elem)))))
		}
	default:
		f.store(dst, f.value(e))
		return
	}
	f.eachElement(word(array.Len*size), size, func(offset *Expr) { f.store(element(dst, offset), f.zeroValue(array.Elem)) })
	for i, items := range given {
		f.store(element(dst, word(int64(i)*size)), items)
	}
}

func (f *flattener) dataPointer(l leaf) *ir.Pointer {
	t, ok := l.typ.(*ir.Pointer)
	if !ok || t.Elem == ir.Void {
		f.refuse("it keeps a void pointer or a function in memory")
	}
	return t
}

// loadPointer reads the words of a Go pointer, slice or mem.Ptr.
func (f *flattener) loadPointer(p place, l leaf) item {
	t := f.dataPointer(l)
	if p.volatile {
		f.refuse("it reads a pointer that other blocks may change")
	}
	p.at, f.loadsPointers = f.keepAll([]item{p.at})[0], true
	load := func(offset int64) *Expr { return f.loadNumber(f.plainAccess(p, ir.Int64, l.offset+offset)) }
	it, elem := item{number: word(0), base: load(0)}, word(f.sizeOf(t.Elem))
	switch t.Rep {
	case ir.Ref:
		it.size = choose(binary(ir.Eq, it.base, word(0)), word(0), elem)
	case ir.Slice:
		it.size = binary(ir.Mul, load(sliceLenWord), elem)
	default:
		// The size of a pointer that cannot be read through is negative.
		size := load(ptrSizeWord)
		it.number, it.size = load(ptrOffsetWord), choose(binary(ir.Lt, size, word(0)), word(0), size)
	}
	return it
}

// storePointer writes a pointer as Go would, to memory that Go's collector does not see.
func (f *flattener) storePointer(p place, l leaf, it item) {
	t := f.dataPointer(l)
	if r := p.at.root; r == nil || r.memory == nil || r.memory.Class == Argument {
		f.refuse("it stores a pointer in global memory")
	}
	p.at, it = f.keepAll([]item{p.at})[0], f.keepAll([]item{f.rootless(it)})[0]
	store := func(offset int64, value *Expr) { f.emit(&Store{f.plainAccess(p, ir.Int64, l.offset+offset), value}) }
	null, elem := f.keep(f.isNull(it)), word(f.sizeOf(t.Elem))
	inside := f.keep(binary(ir.LogicalAnd, binary(ir.Ge, it.number, word(0)), binary(ir.Le, binary(ir.Add, it.number, elem), it.size)))
	switch address := binary(ir.Add, it.base, it.number); t.Rep {
	case ir.Ref:
		store(0, choose(inside, address, word(0)))
	case ir.Slice:
		store(0, choose(null, word(0), address))
		store(sliceLenWord, choose(inside, binary(ir.Div, binary(ir.Sub, it.size, it.number), elem), word(0)))
	default:
		store(0, choose(null, word(0), it.base))
		store(ptrOffsetWord, choose(null, word(0), it.number))
		store(ptrSizeWord, choose(null, word(0), it.size))
	}
}
