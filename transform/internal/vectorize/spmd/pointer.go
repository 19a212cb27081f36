package spmd

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
)

// An item is the value of a leaf: a number, or a pointer as a byte offset from a root. A pointer whose root is
// not known when converting has a base and a size instead.
type item struct {
	number     *Expr
	root       *root
	base, size *Expr
	sure       *Expr // if not nil, the constant offset of a pointer that is not null
}

// NullOffset marks a null pointer that is held where others have a root. No access through it passes its check.
const NullOffset = -1 << 60

// maxBytes bounds an allocation.
const maxBytes = 1 << 48

// A root is what a pointer is known to point into.
type root struct {
	key        rootKey
	variable   *variable // if that is in registers
	memory     *Allocation
	base, size *Expr
	uses       rootUses
}

// A rootKey names a root from one attempt to the next. The zero key is that of the null pointer.
type rootKey struct {
	variable varKey
	arg      argKey
	function *ir.Func
	block    bool // the *cuda.Block
	dynamic  bool // dynamic shared memory
	texture  bool // the offset is the number of a texture object
}

type rootUses struct {
	sizes   int64 // a bit for the size of each access
	cast    bool
	escapes bool // into a pointer that has no root
	plain   bool // by anything but an atomic addition whose result is unused
}

func (f *flattener) null() item { return item{number: word(NullOffset), root: f.root(rootKey{})} }

// target returns p for a use that presumes it is not null.
func (p item) target() item {
	if p.sure != nil {
		p.number, p.sure = p.sure, nil
	}
	return p
}

func (r *root) isNull() bool { return r != nil && r.key == rootKey{} }

func (f *flattener) root(key rootKey) *root {
	r := f.rootOf[key]
	if r != nil {
		return r
	}
	r = &root{key: key, base: word(0), size: word(0)}
	f.rootOf[key], f.roots = r, append(f.roots, r)
	switch {
	case key.dynamic:
		r.memory, f.kernel.DynamicShared = &Allocation{Class: Dynamic}, true
		r.base, r.size = input(ir.Int64, vir.FrameShared, 1, 1<<60), input(ir.Int64, vir.FrameSharedBytes, 0, 1<<30)
	case key.arg.v != nil:
		f.passArgument(r, key.arg)
	}
	return r
}

// passArgument makes r the allocation of a pointer that Go passes.
func (f *flattener) passArgument(r *root, key argKey) {
	arg := f.argument(key, func() ir.Expr {
		if key.text != nil {
			return &ir.Text{Of: &ir.Pointer{Elem: ir.Int8}, Value: key.text.Value}
		}
		if key.offset < 0 {
			return &ir.Addr{X: ir.Use(key.v), Of: &ir.Pointer{Elem: key.v.Type, Rep: ir.Ref}}
		}
		pointer := f.partAt(ir.Use(key.v), key.offset)
		if ir.ElemOf(pointer.Type()) == ir.Void {
			// An allocation gets its memory when it gets a type.
			return &ir.Convert{Of: &ir.Pointer{Elem: ir.Uint8}, X: pointer}
		}
		return pointer
	})
	r.memory = &Allocation{Class: Argument, Arg: arg}
	r.base, r.size = input(ir.Int64, argumentOffset(arg, 0), 0, 0), input(ir.Int64, argumentOffset(arg, 1), 0, maxBytes)
	if key.text == nil && key.offset < 0 {
		r.size = word(f.sizeOf(key.v.Type))
		r.memory.Constant = key.v.Space == ir.ConstantSpace || !key.v.Global
	}
}

// variableRoot returns the root of pointers into v.
func (f *flattener) variableRoot(v *variable) *root {
	if v.class == Argument && v.leaves == nil {
		return f.root(rootKey{arg: argKey{v: v.key.v, offset: -1}})
	}
	r := f.root(rootKey{variable: v.key})
	if v.leaves != nil {
		r.variable = v
	} else if r.variable = nil; r.memory == nil {
		r.memory = &Allocation{Class: v.class, Bytes: f.sizeOf(v.typ)}
		r.base, r.size = &Expr{Op: Address, Kind: ir.Int64, Memory: r.memory}, word(r.memory.Bytes)
		if v.class != Shared && r.memory.Bytes > maxThreadBytes {
			f.refuse("each thread has a variable of %d bytes", r.memory.Bytes)
		}
	}
	return r
}

// maxThreadBytes bounds a variable of which each lane has a copy.
const maxThreadBytes = 1 << 18

// window returns the base and the size of a pointer, for uses that do not let it escape.
func (f *flattener) window(p item) (base, size *Expr) {
	r := p.root
	switch {
	case r == nil:
		return p.base, p.size
	case r.variable != nil:
		f.demote(r.variable.key, inMemory)
	case r.key.arg.text != nil && r.memory == nil:
		f.passArgument(r, r.key.arg)
	case r.key.texture:
		f.refuse("it looks into a texture object")
	case r.key.function != nil:
		f.refuse("it chooses a function at run time")
	case r.memory != nil && r.memory.Class == PerThread:
		f.demote(r.key.variable, inOneArray)
	}
	return r.base, r.size
}

// rootless returns p with a base and a size instead of a root.
func (f *flattener) rootless(p item) item {
	base, size := f.window(p)
	if p.root != nil {
		p.root.uses.escapes, p.root.uses.plain = true, true
	}
	return item{number: p.number, base: base, size: size}
}

func (f *flattener) isNull(p item) *Expr {
	marked := binary(ir.Eq, p.number, word(NullOffset))
	switch r := p.root; {
	case r == nil:
		return binary(ir.LogicalOr, marked, binary(ir.Eq, binary(ir.Or, p.base, p.number), word(0)))
	case r.key.arg.v != nil && r.key.arg.offset >= 0:
		return binary(ir.LogicalOr, marked, binary(ir.Eq, binary(ir.Or, r.base, p.number), word(0)))
	}
	return marked
}

// address returns a pointer as a number, 0 if it is null.
func (f *flattener) address(p item) *Expr {
	p = f.rootless(p)
	offset := f.keep(p.number)
	return choose(binary(ir.Eq, offset, word(NullOffset)), word(0), binary(ir.Add, p.base, offset))
}

// positions returns two numbers that compare and subtract as two pointers do.
func (f *flattener) positions(p, q item) (x, y *Expr) {
	if p.root != nil && p.root == q.root {
		return p.number, q.number
	}
	return f.address(p), f.address(q)
}

// A pointerFact is what all the pointers stored in one leaf have in common, null ones aside.
type pointerFact struct {
	root     rootKey // zero if none has been seen
	offset   int64
	moves    bool // the offset is not one constant
	nullable bool
	rootless bool
	read     bool // in an attempt that relied on the fact
}

func (f *flattener) readPointerCells(p place, l leaf) item {
	key := leafKey{p.at.root.variable.key, l.offset}
	fact := f.pointers[key]
	fact.read = true
	f.pointers[key] = fact
	cell := func(word int) *Expr { return f.readCell(p, cellKey{l.offset, word}, ir.Int64) }
	switch r := f.rootFor(fact.root); {
	case fact.rootless:
		return item{number: cell(0), base: cell(1), size: cell(2)}
	case r == nil || r.isNull():
		return f.null()
	case fact.moves || fact.nullable && r.variable == nil:
		return item{number: cell(0), root: r}
	case fact.nullable:
		// A constant offset keeps the variable in registers, but only the cell tells whether the pointer is null.
		return item{number: cell(0), root: r, sure: word(fact.offset)}
	default:
		return item{number: word(fact.offset), root: r}
	}
}

// rootFor returns the root with a key, which is nil if it is a variable that is declared further on.
func (f *flattener) rootFor(key rootKey) *root {
	if key.variable != (varKey{}) && f.rootOf[key] == nil {
		v := f.variables[key.variable.v]
		if v == nil || v.key != key.variable {
			f.refuse("it keeps a pointer to a variable beyond the variable's scope")
		}
		return f.variableRoot(v)
	}
	return f.root(key)
}

func (f *flattener) writePointerCells(p place, l leaf, it item) {
	key := leafKey{p.at.root.variable.key, l.offset}
	old := f.pointers[key]
	fact := old.admit(it)
	if fact != old {
		f.pointers[key], f.stale = fact, f.stale || old.read || fact.rootless
	}
	if fact.rootless {
		it = f.keepAll([]item{f.rootless(it)})[0]
		f.writeCell(p, cellKey{l.offset, 1}, it.base)
		f.writeCell(p, cellKey{l.offset, 2}, it.size)
	}
	f.writeCell(p, cellKey{l.offset, 0}, it.number)
}

// admit returns the fact that also holds for p.
func (fact pointerFact) admit(p item) pointerFact {
	offset, constant := p.target().number.constant()
	fact.nullable = fact.nullable || p.sure != nil
	switch {
	case p.root.isNull():
		fact.nullable = true
	case p.root == nil || fact.root != rootKey{} && fact.root != p.root.key:
		fact.rootless = true
	case fact.root == rootKey{}:
		fact.root, fact.offset, fact.moves = p.root.key, offset, fact.moves || !constant
	default:
		fact.moves = fact.moves || !constant || offset != fact.offset
	}
	return fact
}

// settleMemory chooses the layout of each thread's own memory, and finds the bins.
func (f *flattener) settleMemory() {
	for _, r := range f.roots {
		oneSize := r.uses.sizes&(r.uses.sizes-1) == 0
		switch {
		case r.memory == nil:
		case r.memory.Class == PerThread || r.memory.Class == Private:
			r.memory.Interleaved = !r.uses.escapes && (oneSize || !r.uses.cast)
		case r.memory.Class == Argument && !f.loadsPointers && !r.uses.plain && oneSize && r.uses.sizes != 0:
			r.memory.Counter = r.uses.sizes
			f.kernel.Bins = append(f.kernel.Bins, r.memory)
		}
	}
}
