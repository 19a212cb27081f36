package vir

// Numbers that lie a few places apart, as the fields of an array of structs do, move by whole registers. Counted from
// the first, element e belongs to lane e/step.

// lanesOf returns how many numbers of 32 or 64 bits fill a register.
func (b *Builder) lanesOf(mem Mem) int64 { return int64(b.Target.Lanes) * 4 / mem.Size() }

// spacing returns the elements from one load to the next, such that no two want the same place of their registers.
// It returns 0 if there is no such number.
func spacing(lanes, step int64) int64 {
	for _, n := range []int64{lanes - 1, lanes} {
		divisor, rest := n, step
		for rest != 0 {
			divisor, rest = rest, divisor%rest
		}
		if divisor == 1 {
			return n
		}
	}
	return 0
}

// StridedReach returns the bytes that LoadStrided reads, or 0 if it does not serve the step.
func (b *Builder) StridedReach(mem Mem, step int64) int64 {
	lanes := b.lanesOf(mem)
	if step < 2 || step > min(lanes, 8) || spacing(lanes, step) == 0 {
		return 0
	}
	return ((int64(b.Target.Lanes)-lanes)*step + (step-1)*spacing(lanes, step) + lanes) * mem.Size()
}

// LoadStrided reads every step-th number of 32 or 64 bits.
func (b *Builder) LoadStrided(mem Mem, at Address, step int64) *Value {
	if mem == Bits64 {
		return b.pair(b.loadStrided(V64, mem, at, step), b.loadStrided(V64, mem, at.Plus(4*int64(b.Target.Lanes)*step), step))
	}
	return b.loadStrided(V32, mem, at, step)
}

func (b *Builder) loadStrided(t Type, mem Mem, at Address, step int64) (mixed *Value) {
	lanes := b.lanesOf(mem)
	apart, order, wanted := spacing(lanes, step), make([]int64, lanes), make([][]int64, step)
	for lane := range lanes {
		n := min(lane*step/apart, step-1)
		order[lane] = lane*step - n*apart
		wanted[n] = append(wanted[n], order[lane])
	}
	for n, places := range wanted {
		mixed = b.blend(mixed, b.access(Load, t, mem, at.Plus(int64(n)*apart*mem.Size())), places)
	}
	return b.arrange(mixed, order)
}

// LoadPacked reads a register's worth of memory, and gives each lane every step-th byte of it as its lowest.
func (b *Builder) LoadPacked(at Address, step int64) *Value {
	bytes := b.Ramp(V32, 0, step)
	return b.Op(Shr, b.Op(Permute, b.LoadVector(Bits32, at, nil), b.With(Shr, bytes, 2)), b.With(Shl, b.With(And, bytes, 3), 3))
}

// StorePacked writes the low two or three bytes of each lane with no gaps. The other bytes of x must be 0.
func (b *Builder) StorePacked(at Address, x *Value, bytes int64) {
	if bytes == 2 {
		b.Store(Uint16, at, x, nil)
		return
	}
	// Word n starts in lane 4n/3, and ends in the next.
	lane := b.With(Shr, b.Ramp(V32, 0, 171), 7)
	skipped := b.Op(Sub, b.Ramp(V32, 0, 32), b.With(Mul, lane, 24))
	start := b.Op(Shr, b.Op(Permute, x, lane), skipped)
	end := b.Op(Shl, b.Op(Permute, x, b.With(Add, lane, 1)), b.Op(Sub, b.Const(V32, 24), skipped))
	b.Store(Bits32, at, b.Op(Or, start, end), b.Compare(Lt, b.Ramp(V32, 0, 1), b.Const(V32, int64(b.Target.Lanes)*3/4)))
}

// MaxFields is the most that StoreInterleaved takes.
const MaxFields = 4

// StoreInterleaved writes lane 0 of each field, then lane 1 of each, and so on.
func (b *Builder) StoreInterleaved(mem Mem, at Address, fields []*Value) {
	if mem != Bits64 {
		b.storeInterleaved(mem, at, fields)
		return
	}
	for half := range 2 {
		var halves []*Value
		for _, field := range fields {
			halves = append(halves, field.Args[half])
		}
		b.storeInterleaved(mem, at.Plus(int64(half*4*b.Target.Lanes*len(fields))), halves)
	}
}

// storeInterleaved moves each number to the place that it has in memory. With an even number of fields those of one
// field would collide, so each register is blended in a rotation of its own, and then turned back.
func (b *Builder) storeInterleaved(mem Mem, at Address, fields []*Value) {
	lanes, step := b.lanesOf(mem), int64(len(fields))
	place := func(e int64) int64 { return (e + e/lanes*(1-step%2)) % lanes }
	placed := make([]*Value, step)
	for f := range step {
		order := make([]int64, lanes)
		for lane := range lanes {
			order[place(lane*step+f)] = lane
		}
		placed[f] = b.arrange(fields[f], order)
	}
	for n := range step {
		order, wanted := make([]int64, lanes), make([][]int64, step)
		for i := range lanes {
			e := n*lanes + i
			order[i], wanted[e%step] = place(e), append(wanted[e%step], place(e))
		}
		var mixed *Value
		for f, places := range wanted {
			mixed = b.blend(mixed, placed[f], places)
		}
		b.access(Store, None, mem, at.Plus(n*lanes*mem.Size()), b.arrange(mixed, order))
	}
}

// QuadBytes is what LoadQuads reads for each lane.
const QuadBytes = 16

// LoadQuads reads four numbers of 32 bits or two of 64 at each lane's address. It returns the first of every lane,
// then the second, and so on.
func (b *Builder) LoadQuads(mem Mem, at func(lane int64) Address) []*Value {
	// row holds the quads of every step-th lane from the first on.
	row := func(first, step int64) (quads *Value) {
		for i := range int64(b.Target.Lanes / 4) {
			quads = b.blend(quads, b.access(LoadQuad, V32, Bits32, at(first+i*step)), []int64{4 * i, 4*i + 1, 4*i + 2, 4*i + 3})
		}
		return quads
	}
	const lower, upper, even, odd = 0x44, 0xEE, 0x88, 0xDD
	if mem == Bits64 {
		half := b.lanesOf(mem)
		p, q, r, s := row(0, 2), row(1, 2), row(half, 2), row(half+1, 2)
		field := func(which int64) *Value {
			return b.pair(b.float(Shuffle, V64, which, 0, p, q), b.float(Shuffle, V64, which, 0, r, s))
		}
		return []*Value{field(lower), field(upper)}
	}
	var fields []*Value
	p, q, r, s := row(0, 4), row(1, 4), row(2, 4), row(3, 4)
	for _, which := range []int64{lower, upper} {
		x, y := b.float(Shuffle, V32, which, 0, p, q), b.float(Shuffle, V32, which, 0, r, s)
		fields = append(fields, b.float(Shuffle, V32, even, 0, x, y), b.float(Shuffle, V32, odd, 0, x, y))
	}
	return fields
}

// blend returns x, which may be nil, with some lanes of y.
func (b *Builder) blend(x, y *Value, lanes []int64) *Value {
	if x == nil {
		return y
	}
	words, chosen := y.Type.Bits()/32, int64(0)
	for _, lane := range lanes {
		chosen |= (1<<words - 1) << (lane * words)
	}
	return b.float(Blend, y.Type, chosen, 0, x, y)
}

// arrange returns the lanes of x in an order.
func (b *Builder) arrange(x *Value, order []int64) *Value {
	words, digits, moved := x.Type.Bits()/32, int64(0), false
	for word := range int64(b.Target.Lanes) {
		from := order[word/words]*words + word%words
		digits, moved = digits|from<<(4*word), moved || from != word
	}
	if _, constant := x.Constant(); constant || x.Op == Splat || !moved {
		return x
	}
	return b.float(Arrange, x.Type, digits, 0, x)
}
