package vir

import (
	"math/bits"
	"slices"
)

// A Builder makes a Func, block after block.
type Builder struct {
	Target Target
	// Current receives what does not float. It is nil where no path leads.
	Current *Block

	fn      *Func
	shared  map[valueKey]*Value
	checked map[*Value]*Block // where each condition was last made sure of
	loops   int
}

// A valueKey has neither pointers nor padding, which makes it quick to hash.
type valueKey struct {
	imm, aux int64
	op, typ  uint16
	args     [3]int32 // each ID plus 1
}

// NewBuilder returns a builder at the entry of a new function.
func NewBuilder(target Target) *Builder {
	entry := &Block{Weight: 1}
	return &Builder{Target: target, Current: entry, fn: &Func{Blocks: []*Block{entry}}, shared: map[valueKey]*Value{}, checked: map[*Value]*Block{}}
}

// Size returns the number of values made so far.
func (b *Builder) Size() int { return b.fn.Values }

// Finish ends the function and schedules it.
func (b *Builder) Finish(frameBytes int64) *Func {
	if b.Current != nil {
		b.end(Return, 0)
	}
	b.fn.FrameBytes = frameBytes
	schedule(b.fn)
	return b.fn
}

func (b *Builder) newValue(op Op, t Type, imm, aux int64, args []*Value) *Value {
	v := &Value{ID: b.fn.Values, Op: op, Type: t, Imm: imm, Aux: aux, Args: slices.Clone(args), Block: b.Current}
	v.Min, v.Max = limits(t)
	b.fn.Values++
	return v
}

// float returns the one value with these parts.
func (b *Builder) float(op Op, t Type, imm, aux int64, args ...*Value) *Value {
	key := valueKey{op: uint16(op), typ: uint16(t), imm: imm, aux: aux}
	for i, arg := range args {
		key.args[i] = int32(arg.ID + 1)
	}
	if v := b.shared[key]; v != nil {
		return v
	}
	v := b.newValue(op, t, imm, aux, args)
	v.origin, v.Block = b.Current, b.fn.Blocks[0]
	for _, arg := range args {
		if arg.Block.depth > v.Block.depth {
			v.Block = arg.Block
		}
	}
	b.bound(v)
	b.shared[key] = v
	return v
}

func (b *Builder) pin(op Op, t Type, imm, aux int64, args ...*Value) *Value {
	v := b.newValue(op, t, imm, aux, args)
	b.Current.Values = append(b.Current.Values, v)
	return v
}

// NewBlock returns a block that runs as often as the current one, to be started later.
func (b *Builder) NewBlock() *Block {
	return &Block{Weight: b.Current.Weight, Cold: b.Current.Cold, Heat: b.Current.Heat, Loops: b.loops}
}

// Start makes block the current one, if anything leads to it.
func (b *Builder) Start(block *Block) {
	if len(block.Preds) == 0 {
		b.Current = nil
		return
	}
	block.dominator = block.Preds[0]
	for _, pred := range block.Preds[1:] {
		block.dominator = commonDominator(block.dominator, pred)
	}
	block.depth, block.ID = block.dominator.depth+1, len(b.fn.Blocks)
	b.fn.Blocks = append(b.fn.Blocks, block)
	b.Current = block
}

func (b *Builder) end(op Op, imm int64, succs ...*Block) *Value {
	block := b.Current
	block.End, block.Succs = b.newValue(op, None, imm, 0, nil), succs
	for _, succ := range succs {
		succ.Preds = append(succ.Preds, block)
	}
	b.Current = nil
	return block.End
}

// Jump ends the current block, if there is one.
func (b *Builder) Jump(to *Block) {
	if b.Current != nil {
		b.end(Jump, 0, to)
	}
}

// Branch ends the current block, and returns new blocks for when the scalar cond is and is not 0. Nothing leads to
// one of them if cond is constant.
func (b *Builder) Branch(cond *Value) (yes, no *Block) {
	yes, no = b.NewBlock(), b.NewBlock()
	b.branch(cond, yes, no)
	return yes, no
}

func (b *Builder) branch(cond *Value, yes, no *Block) {
	switch c, constant := cond.Constant(); {
	case constant && c != 0:
		b.Jump(yes)
	case constant:
		b.Jump(no)
	case cond.Op == And && cond.Args[0].isFlag() && cond.Args[1].isFlag():
		second := b.NewBlock()
		b.branch(cond.Args[0], second, no)
		b.Start(second)
		b.branch(cond.Args[1], yes, no)
	case cond.Op == Or:
		second := b.NewBlock()
		b.branch(cond.Args[0], yes, second)
		b.Start(second)
		b.branch(cond.Args[1], yes, no)
	default:
		if cond.Op != Compare {
			cond = b.float(Compare, S32, int64(Ne), 0, cond, b.Const(cond.Type, 0))
		}
		b.end(Branch, cond.Imm, yes, no).Args = slices.Clone(cond.Args)
	}
}

func (v *Value) isFlag() bool { return v.Min >= 0 && v.Max <= 1 }

// Rarely marks a block that has not been started as one that seldom runs.
func (b *Block) Rarely() {
	b.Weight /= 1000
	b.Cold = true
}

// A Loop is a loop being built.
type Loop struct {
	Before, Head *Block // Before runs once, just ahead of Head
	size         int
}

// StartLoop starts the head of a loop that may make the given number of trips.
func (b *Builder) StartLoop(trips float64) *Loop {
	loop := &Loop{Before: b.Current, size: b.Size()}
	b.loops++
	loop.Head = b.NewBlock()
	loop.Head.Weight *= trips
	loop.Head.Heat++
	b.Jump(loop.Head)
	b.Start(loop.Head)
	return loop
}

// EndLoop jumps back to the head, unless no path leads here. Each Phi of the head then needs its second operand.
// A brief loop has a small bound on its trips, and never yields.
func (b *Builder) EndLoop(loop *Loop, brief bool) {
	b.loops--
	switch {
	case b.Current == nil:
	case brief:
		b.Jump(loop.Head)
	default:
		b.end(Repeat, int64(b.Size()-loop.size), loop.Head)
	}
}

// Leaves marks a block that has not been started as one that follows the loop in some of its runs.
func (l *Loop) Leaves(block *Block) {
	block.Weight, block.Loops, block.Heat = l.Before.Weight/4, l.Before.Loops, l.Before.Heat-1
}

// Phi joins, in the current block, one value for each predecessor. At the head of a loop it takes the first alone.
func (b *Builder) Phi(args ...*Value) *Value {
	if args[0].Op == Pair {
		var low, high []*Value
		for _, arg := range args {
			low, high = append(low, arg.Args[0]), append(high, arg.Args[1])
		}
		return b.pair(b.Phi(low...), b.Phi(high...))
	}
	v := b.newValue(Phi, args[0].Type, 0, 0, args)
	b.Current.Phis = append(b.Current.Phis, v)
	return v
}

// Merge is a Phi that is left out if its operands are all the same. It does not serve at the head of a loop.
func (b *Builder) Merge(args ...*Value) *Value {
	if !slices.ContainsFunc(args, func(v *Value) bool { return v != args[0] }) {
		return args[0]
	}
	v := b.Phi(args...)
	v.Min, v.Max = args[0].Min, args[0].Max
	for _, arg := range args {
		v.Min, v.Max = min(v.Min, arg.Min), max(v.Max, arg.Max)
	}
	return v
}

// Carry gives a Phi at the head of a loop its value for the next trip.
func (v *Value) Carry(next *Value) {
	if v.Op == Pair {
		v.Args[0].Carry(next.Args[0])
		v.Args[1].Carry(next.Args[1])
		return
	}
	v.Args = append(v.Args, next)
}

// Within promises that the new value v lies in a range, and returns it.
func (v *Value) Within(least, most int64) *Value {
	v.Min, v.Max = least, most
	return v
}

// MultipleOf promises that the new scalar v is a multiple of n, and returns it.
func (v *Value) MultipleOf(n int64) *Value {
	v.Zeros = bits.TrailingZeros64(uint64(n))
	return v
}

// An Address is Base + Index*Scale + Bias. Index may be nil; Scale is 1, 2, 4 or 8.
type Address struct {
	Base, Index *Value
	Scale, Bias int64
}

// Plus returns the address n bytes on.
func (a Address) Plus(n int64) Address {
	a.Bias += n
	return a
}

// InFrame returns the address at an offset of the frame.
func (b *Builder) InFrame(offset int64) Address { return Address{Base: b.Frame(), Bias: offset} }

func (b *Builder) access(op Op, t Type, mem Mem, at Address, rest ...*Value) *Value {
	if at.Index == nil {
		at.Index, at.Scale = b.Const(S64, 0), 1
	}
	if root, c := at.Base.Split(); root != nil && small(c) {
		at.Base, at.Bias = root, at.Bias+c
	}
	if c, ok := at.Index.Constant(); ok && at.Index.Type == S64 && small(c) {
		at.Index, at.Bias = b.Const(S64, 0), at.Bias+c*at.Scale
	}
	if !small(at.Bias) {
		at.Base, at.Bias = b.Op(Add, at.Base, b.Const(S64, at.Bias)), 0
	}
	args := []*Value{at.Base, at.Index}
	for _, arg := range rest {
		if arg != nil {
			args = append(args, arg)
		}
	}
	v := b.pin(op, t, at.Bias, at.Scale, args...)
	v.Mem = mem
	if mem < Bits32 && t != None {
		v.Min, v.Max = [...]int64{Int8: -128, Int16: -32768, Uint16: 0}[mem], [...]int64{Int8: 127, Uint8: 255, Int16: 32767, Uint16: 65535}[mem]
	}
	return v
}

func small(c int64) bool { return c > -1<<27 && c < 1<<27 }

// ScalarType returns the type that holds one number of this form.
func (m Mem) ScalarType() Type {
	if m == Bits64 {
		return S64
	}
	return S32
}

// Load reads a scalar.
func (b *Builder) Load(mem Mem, at Address) *Value { return b.access(Load, mem.ScalarType(), mem, at) }

// LoadSplat reads a number of 32 or 64 bits into every lane.
func (b *Builder) LoadSplat(mem Mem, at Address) *Value {
	if mem == Bits64 {
		half := b.access(LoadSplat, V64, mem, at)
		return b.pair(half, half)
	}
	return b.access(LoadSplat, V32, mem, at)
}

// maskHalves returns the masks for the halves of a Pair: nil if mask is.
func (b *Builder) maskHalves(mask *Value) (low, high *Value) {
	if mask == nil {
		return nil, nil
	}
	return b.maskHalf(mask, 0), b.maskHalf(mask, 1)
}

// LoadVector reads adjacent numbers. Only those of 32 or 64 bits can have a mask; nil means every lane.
func (b *Builder) LoadVector(mem Mem, at Address, mask *Value) *Value {
	if mem != Bits64 {
		return b.access(Load, V32, mem, at, mask)
	}
	low, high := b.maskHalves(mask)
	return b.pair(b.access(Load, V64, mem, at, low), b.access(Load, V64, mem, at.Plus(4*int64(b.Target.Lanes)), high))
}

// Store writes a scalar, or a vector to adjacent places under a mask as for LoadVector. On a Predicated target
// narrow numbers can have a mask too.
func (b *Builder) Store(mem Mem, at Address, v, mask *Value) {
	if v.Op != Pair {
		b.access(Store, None, mem, at, v, mask)
		return
	}
	low, high := b.maskHalves(mask)
	b.access(Store, None, mem, at, v.Args[0], low)
	b.access(Store, None, mem, at.Plus(4*int64(b.Target.Lanes)), v.Args[1], high)
}

func (b *Builder) upperIndices(at Address) Address {
	at.Index = b.upper(at.Index)
	return at
}

// Gather reads numbers of 32 or 64 bits at an address whose index is a V32.
func (b *Builder) Gather(mem Mem, at Address, mask *Value) *Value {
	if mem != Bits64 {
		return b.access(Gather, V32, mem, at, mask)
	}
	low, high := b.maskHalves(mask)
	return b.pair(b.access(Gather, V64, mem, at, low), b.access(Gather, V64, mem, b.upperIndices(at), high))
}

// Scatter is the reverse of Gather, and serves narrow numbers too.
func (b *Builder) Scatter(mem Mem, at Address, v, mask *Value) {
	if mem != Bits64 {
		b.access(Scatter, None, mem, at, v, mask)
		return
	}
	low, high := b.maskHalves(mask)
	b.access(Scatter, None, mem, at, v.Args[0], low)
	b.access(Scatter, None, mem, b.upperIndices(at), v.Args[1], high)
}

// Atomic makes an AtomicAdd or a CompareSwap.
func (b *Builder) Atomic(op Op, mem Mem, at Address, operands ...*Value) *Value {
	return b.access(op, mem.ScalarType(), mem, at, operands...)
}

// Check faults at a site unless index is Below limit.
func (b *Builder) Check(site int, index, limit, size, lane *Value) {
	fits := b.Compare(Below, index, limit)
	if earlier := b.checked[fits]; fits.Is(1) || earlier != nil && earlier.Dominates(b.Current) {
		return
	}
	b.checked[fits] = b.Current
	b.pin(Check, None, int64(site), 0, index, limit, size, lane)
}

// Prefetch asks for the cache line at an address, which may be out of range.
func (b *Builder) Prefetch(at Address) { b.access(Prefetch, None, NoMem, at) }

// Fence orders all accesses before it ahead of all after it.
func (b *Builder) Fence() { b.pin(Fence, None, 0, 0) }

// Call lets Go run a callout.
func (b *Builder) Call(callout int) { b.pin(Call, None, int64(callout), 0) }
