package spmd

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// maxRegisterLeaves bounds a variable that is kept as separate numbers.
const maxRegisterLeaves = 128

// placement is where a variable must live.
type placement uint8

const (
	inRegisters placement = iota
	inMemory              // it is indexed by what is not constant, or threads share it
	inOneArray            // a per-thread array that is used as a whole
)

// A varKey identifies a variable of one inlined copy of a function. That of a result has no Var.
type varKey struct {
	site *callSite
	v    *ir.Var
}

type leafKey struct {
	varKey
	offset int64
}

// A variable is where the numbers of an ir.Var are. Of a per-thread array, it is the running thread's element.
type variable struct {
	key    varKey
	typ    ir.Type
	leaves []leaf // nil if it is in memory
	class  Class  // Argument for a parameter of the kernel or a global

	fixed []item // by leaf, if it never changes
	known *Expr  // the value of a loop's counter in the trip being unrolled
	cells map[cellKey]*cell
	order []cellKey
}

// A cellKey is a leaf and, for a pointer, its offset (0), base (1) or size (2).
type cellKey struct {
	offset int64
	word   int
}

// A cell is one number of a variable. That of a per-thread variable lies in memory between regions.
type cell struct {
	*Var
	between  *Allocation
	assigned bool
}

func (f *flattener) demote(key varKey, to placement) {
	if f.placement[key] < to {
		f.placement[key], f.stale = to, true
	}
}

func (f *flattener) newVariable(key varKey, t ir.Type, class Class) *variable {
	v := &variable{key: key, typ: t, class: class, cells: map[cellKey]*cell{}}
	if f.placement[key] == inRegisters && f.layoutOf(t).leaves <= maxRegisterLeaves {
		v.leaves = append([]leaf{}, f.leavesOf(t)...)
	}
	return v
}

func (f *flattener) newParameter(p *ir.Var) *variable {
	return f.newVariable(varKey{v: p}, p.Type, Argument)
}

func (f *flattener) localClass() Class {
	if f.region == nil {
		return Shared
	}
	return Private
}

func (f *flattener) newLocal(v *ir.Var, t ir.Type) *variable {
	return f.newVariable(varKey{f.frame.site, v}, t, f.localClass())
}

// bind makes v stand for items, which nothing will change.
func (f *flattener) bind(v *ir.Var, items []item) {
	local := f.newLocal(v, v.Type)
	f.variables[v] = local
	if local.leaves == nil {
		f.store(f.placeOf(local), items)
		return
	}
	local.fixed = f.keepAll(items)
}

func (f *flattener) define(v *ir.Var, items []item) {
	if !f.usage().changed[v] {
		f.bind(v, items)
		return
	}
	f.variables[v] = f.newLocal(v, v.Type)
	f.store(f.placeOf(f.variables[v]), items)
}

func (f *flattener) declare(s *ir.Declare) {
	k := f.source
	switch _, isZero := s.Init.(*ir.Zero); {
	case s.Var == k.Block || s.Var == k.BlockIdx || s.Var == k.BlockDim || s.Var == k.GridDim:
	case slices.Contains(k.PerThread, s.Var) && f.placement[varKey{v: s.Var}] != inOneArray:
		f.variables[s.Var] = f.newVariable(varKey{v: s.Var}, ir.ElemOf(s.Var.Type), PerThread)
	case s.Init != nil && !isZero && f.layoutOf(s.Var.Type).leaves > maxRegisterLeaves:
		f.variables[s.Var] = f.newLocal(s.Var, s.Var.Type)
		f.storeValue(f.placeOf(f.variables[s.Var]), s.Init)
	case s.Init != nil && !isZero:
		f.define(s.Var, f.value(s.Init))
	default:
		local := f.newLocal(s.Var, s.Var.Type)
		f.variables[s.Var] = local
		if at := f.placeOf(local); local.leaves != nil {
			f.store(at, f.zeroValue(local.typ))
		} else if !slices.Contains(k.PerThread, s.Var) {
			f.emit(&Clear{at.at.root.memory})
		}
	}
}

func (f *flattener) variableOf(v *ir.Var) *variable {
	if f.variables[v] == nil {
		if !v.Global || v.Space == ir.SharedSpace || v.Space == ir.DynamicSharedSpace {
			f.refuse("it uses %s from outside the kernel", v.Name)
		}
		f.variables[v] = &variable{key: varKey{v: v}, typ: v.Type, class: Argument}
	}
	return f.variables[v]
}

// cell returns a number of v, making it at its first use.
func (f *flattener) cell(v *variable, key cellKey, k ir.Kind) *cell {
	c := v.cells[key]
	if c == nil {
		c = &cell{}
		v.cells[key], v.order = c, append(v.order, key)
		if v.class == PerThread {
			c.between = &Allocation{Class: PerThread, Bytes: max(k.Size(), 4), Interleaved: true}
		}
	}
	if c.Var == nil {
		c.Var = f.newVar(k)
		if v.class == PerThread && f.region != nil && !slices.Contains(f.region.cached, v) {
			f.region.cached = append(f.region.cached, v)
		}
	}
	return c
}

// betweenRegions is where a thread's number waits. Narrow ones take 32 bits there, which masks can handle.
func (f *flattener) betweenRegions(c *cell, k ir.Kind, thread *Expr) Access {
	if k.Size() < 4 {
		k = ir.Int32
	}
	return Access{Kind: k, Memory: c.between, Offset: word(0), Thread: thread, Pos: f.pos}
}

// flushCached returns the statements that bring a region's per-thread numbers into registers, and that put them back.
func (f *flattener) flushCached() (before, after []Stmt) {
	for _, v := range f.region.cached {
		for _, key := range v.order {
			c := v.cells[key]
			if c.Var == nil {
				continue
			}
			at := f.betweenRegions(c, c.Kind, read(f.region.rank))
			before = append(before, f.capture(func() { f.emit(&Assign{c.Var, convert(c.Kind, f.loadNumber(at))}) })...)
			if c.assigned {
				after = append(after, &Store{at, convert(at.Kind, read(c.Var))})
			}
			c.Var, c.assigned = nil, false
		}
	}
	return before, after
}

// foreignCell is cell for another thread's number, which is not brought into a register.
func (f *flattener) foreignCell(v *variable, key cellKey, k ir.Kind, thread *Expr) Access {
	if v.cells[key] == nil {
		region := f.region
		f.region = nil
		f.cell(v, key, k).Var = nil
		f.region = region
	}
	return f.betweenRegions(v.cells[key], k, thread)
}

func (f *flattener) readCell(p place, key cellKey, k ir.Kind) *Expr {
	v := p.at.root.variable
	if p.thread != nil {
		return convert(k, f.loadNumber(f.foreignCell(v, key, k, p.thread)))
	}
	return read(f.cell(v, key, k).Var)
}

func (f *flattener) writeCell(p place, key cellKey, value *Expr) {
	v := p.at.root.variable
	if p.thread != nil {
		at := f.foreignCell(v, key, value.Kind, p.thread)
		f.emit(&Store{at, convert(at.Kind, value)})
		return
	}
	c := f.cell(v, key, value.Kind)
	c.assigned = true
	f.emit(&Assign{c.Var, value})
}

// leafAt returns the leaf of a variable in registers that an access means. If there is none, the variable must be in memory.
func (f *flattener) leafAt(p place, l leaf) (index int, ok bool) {
	v := p.at.root.variable
	if offset, constant := p.at.number.constant(); constant {
		index, ok = slices.BinarySearchFunc(v.leaves, offset+l.offset, func(l leaf, offset int64) int { return int(l.offset - offset) })
	}
	if ok {
		want, have := kindOf(l.typ), kindOf(v.leaves[index].typ)
		ok = want == have || want.Size() == have.Size() && want != ir.Bool && have != ir.Bool
	}
	if !ok {
		f.demote(v.key, inMemory)
	}
	return index, ok
}

func (f *flattener) readVariable(p place, l leaf) item {
	v := p.at.root.variable
	i, ok := f.leafAt(p, l)
	if !ok {
		return f.zeroValue(l.typ)[0]
	}
	var it item
	switch own := v.leaves[i]; {
	case v.known != nil:
		it.number = v.known
	case v.fixed != nil:
		it = v.fixed[i]
	case v.class == Argument:
		it = f.argumentItem(v, own)
	case kindOf(own.typ) == ir.NoKind:
		it = f.readPointerCells(p, own)
	default:
		it.number = f.readCell(p, cellKey{offset: own.offset}, kindOf(own.typ))
	}
	if k := kindOf(l.typ); k != ir.NoKind {
		it.number = bitcast(k, it.number)
	}
	return it
}

func (f *flattener) writeVariable(p place, l leaf, it item) {
	v := p.at.root.variable
	i, ok := f.leafAt(p, l)
	switch {
	case !ok:
	case v.class == Argument || v.class == Shared && f.region != nil:
		f.demote(v.key, inMemory)
	case p.thread != nil && f.region != nil:
		f.demote(v.key, inOneArray)
	case kindOf(l.typ) == ir.NoKind:
		f.writePointerCells(p, v.leaves[i], it)
	default:
		f.writeCell(p, cellKey{offset: v.leaves[i].offset}, bitcast(kindOf(v.leaves[i].typ), it.number))
	}
}

// An argKey is a leaf of a parameter, a whole variable (offset -1), or a string literal.
type argKey struct {
	v      *ir.Var
	offset int64
	text   *ir.Text
}

// argument returns the number of the argument through which Go passes what build returns.
func (f *flattener) argument(key argKey, build func() ir.Expr) int {
	if _, ok := f.args[key]; !ok {
		f.args[key] = len(f.kernel.Args)
		f.kernel.Args = append(f.kernel.Args, build())
	}
	return f.args[key]
}

func argumentOffset(arg, word int) int64 {
	return vir.FrameArgs + int64(arg)*vir.ArgBytes + int64(word)*wordBytes
}

func (f *flattener) argumentItem(v *variable, l leaf) item {
	key := argKey{v: v.key.v, offset: l.offset}
	if k := kindOf(l.typ); k != ir.NoKind {
		arg := f.argument(key, func() ir.Expr { return f.partAt(ir.Use(v.key.v), l.offset) })
		return item{number: input(k, argumentOffset(arg, 0), 0, 0)}
	}
	t, ok := l.typ.(*ir.Pointer)
	if !ok {
		f.refuse("it takes a pointer to a function")
	}
	it := item{number: word(0), root: f.root(rootKey{arg: key})}
	if t.Rep == ir.General {
		it.number = input(ir.Int64, argumentOffset(it.root.memory.Arg, 2), 0, 0)
	}
	return it
}
