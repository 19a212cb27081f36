package spmd

import "decuda/internal/ir"

// shuffled returns the rank from which a shuffle reads.
func (f *flattener) shuffled(which ir.Intrinsic, rank, n, width *Expr) *Expr {
	last := binary(ir.Sub, width, integer(ir.Uint32, 1))
	lane, distance := binary(ir.And, rank, last), binary(ir.And, n, integer(ir.Uint32, ir.WarpSize-1))
	first := binary(ir.And, rank, unary(ir.Complement, last))
	switch which {
	case ir.LaneAt:
		return binary(ir.Add, first, binary(ir.And, n, last))
	case ir.LaneUp:
		return choose(binary(ir.Ge, lane, distance), binary(ir.Sub, rank, distance), rank)
	case ir.LaneDown:
		return choose(binary(ir.Lt, binary(ir.Add, lane, distance), width), binary(ir.Add, rank, distance), rank)
	}
	other := binary(ir.Xor, rank, distance)
	return choose(binary(ir.Lt, other, binary(ir.Add, first, width)), other, rank)
}

// warpOps are the reductions over a warp that are plain operators.
var warpOps = map[string]ir.Op{"cuda.ReduceAdd": ir.Add, "cuda.ReduceAnd": ir.And, "cuda.ReduceOr": ir.Or, "cuda.ReduceXor": ir.Xor}

// combined writes out a reduction or a match over the values that the threads of a warp have put in an array.
func (f *flattener) combined(c *ir.Call, name string) (result []item, ok bool) {
	if len(c.Args) != 1 {
		return nil, false
	}
	lanes, ok := c.Args[0].(*ir.Call)
	if !ok || lanes.Func() == nil || goName(lanes.Func()) != "cuda.LanesOf" {
		return nil, false
	}
	values := place{at: f.pointer(lanes.Args[0]), typ: ir.ElemOf(lanes.Args[0].Type())}
	rank, members := f.keep(f.number(lanes.Args[1])), f.keep(f.number(lanes.Args[2]))
	valueOf := func(rank *Expr) *Expr {
		p := values
		p.at.number = binary(ir.Mul, convert(ir.Int64, rank), word(p.typ.Size()))
		return f.load(p)[0].number
	}
	own, total := valueOf(rank), f.newVar(kindOf(c.Type()))
	first, step := f.warpStep(name, own)
	f.emit(&Assign{total, first})
	f.repeat(word(ir.WarpSize), 1, func(n *Expr) {
		lane := convert(ir.Uint32, n)
		bit := f.keep(binary(ir.Shl, integer(ir.Uint32, 1), lane))
		other := valueOf(binary(ir.Add, binary(ir.And, rank, integer(ir.Uint32, -ir.WarpSize)), lane))
		f.emit(&Assign{total, choose(convert(ir.Bool, binary(ir.And, members, bit)), step(read(total), other, bit), read(total))})
	})
	if name == "cuda.MatchAll" {
		return one(choose(binary(ir.Eq, read(total), members), members, zero(ir.Uint32))), true
	}
	return one(read(total)), true
}

// warpStep returns how a combination starts, and how it takes in the value of the lane with a bit.
func (f *flattener) warpStep(name string, own *Expr) (first *Expr, step func(total, other, bit *Expr) *Expr) {
	switch name {
	case "cuda.MatchAny", "cuda.MatchAll":
		bits := map[int64]ir.Kind{4: ir.Uint32, 8: ir.Uint64}[own.Kind.Size()]
		return zero(ir.Uint32), func(total, other, bit *Expr) *Expr {
			return choose(binary(ir.Eq, bitcast(bits, other), bitcast(bits, own)), binary(ir.Or, total, bit), total)
		}
	case "cuda.ReduceMin", "cuda.ReduceMax":
		better := map[string]ir.Op{"cuda.ReduceMin": ir.Lt, "cuda.ReduceMax": ir.Gt}[name]
		return own, func(total, other, _ *Expr) *Expr { return choose(binary(better, other, total), other, total) }
	}
	op, ok := warpOps[name]
	if !ok {
		f.refuse("it calls %s", name)
	}
	if first = zero(own.Kind); op == ir.And {
		first = own
	}
	return first, func(total, other, _ *Expr) *Expr { return binary(op, total, other) }
}
