package ptx

import (
	"strings"

	"decuda/internal/ir"
	"decuda/runtime/mma"
)

func threadRank() ir.Expr { return intrinsic("ThreadRank", ir.ThreadRank, ir.Pure, ir.Uint32) }

func laneID() ir.Expr { return binary(ir.Rem, threadRank(), word(warpSize)) }

func wholeWarp() ir.Expr { return word(-1) }

func (t *Translator) syncWarp(mask ir.Expr) {
	t.emit(&ir.Eval{Call: intrinsic("SyncWarp", ir.WarpBarrier, ir.Writes, ir.Void, mask)})
}

// memberMask returns the operand that names the lanes which take part. An instruction from before sm_70 has none.
func (in *instruction) memberMask(i int) ir.Expr {
	if in.take("sync") == "" {
		return intrinsic("ActiveMask", ir.ActiveMask, ir.Writes, ir.Uint32)
	}
	return in.argAs(i, ir.Uint32)
}

func (in *instruction) vote() {
	mask, holds := ir.Use(in.save(in.memberMask(2))), ir.ConvertTo(ir.Int32, in.argAs(1, ir.Bool))
	var x ir.Expr
	switch in.take("ballot", "any", "all") {
	case "ballot":
		x = intrinsic("Ballot", ir.Ballot, ir.Writes, ir.Uint32, mask, holds)
	case "any":
		x = binary(ir.Ne, intrinsic("Any", ir.VoteAny, ir.Writes, ir.Int32, mask, holds), ir.ZeroOf(ir.Int32))
	case "all":
		x = binary(ir.Ne, intrinsic("All", ir.VoteAll, ir.Writes, ir.Int32, mask, holds), ir.ZeroOf(ir.Int32))
	default:
		in.refuse("")
		return
	}
	in.write(in.operand(0), x)
}

func shuffle(name ir.Intrinsic, mask, value, lane ir.Expr) ir.Expr {
	laneKind := ir.Int32
	if name == ir.ShuffleUp || name == ir.ShuffleDown {
		laneKind = ir.Uint32
	}
	return intrinsic("Shuffle", name, ir.Writes, value.Type(), mask, value, ir.ConvertTo(laneKind, lane), ir.IntLiteral(ir.Int32, warpSize))
}

func laneBits(x ir.Expr) ir.Expr { return binary(ir.And, x, word(warpSize-1)) }

// shuffle translates shfl, whose destination may be "register|predicate".
func (in *instruction) shuffle() {
	mode := in.take("idx", "up", "down", "bfly")
	name := map[string]ir.Intrinsic{"idx": ir.Shuffle, "up": ir.ShuffleUp, "down": ir.ShuffleDown, "bfly": ir.ShuffleXor}[mode]
	if name == "" {
		in.refuse("")
		return
	}
	mask := ir.Use(in.save(in.memberMask(4)))
	to, predicate, _ := strings.Cut(in.operand(0), "|")
	whole := int64(warpSize - 1)
	if name == ir.ShuffleUp {
		whole = 0
	}
	if clamp, ok := ir.IntValue(in.argAs(3, ir.Uint32)); ok && clamp == whole && predicate == "" {
		in.write(to, shuffle(name, mask, in.arg(1), laneBits(in.argAs(2, ir.Uint32))))
		return
	}
	source, inRange := in.sourceLane(name)
	in.write(to, shuffle(ir.Shuffle, mask, in.arg(1), &ir.Choice{Cond: ir.Use(inRange), Then: ir.Use(source), Else: ir.ConvertTo(ir.Int32, laneID())}))
	if predicate != "" {
		in.write(predicate, ir.Use(inRange))
	}
}

// sourceLane returns the lane that a shuffle asks for, and whether that lies in the caller's segment of the warp.
func (in *instruction) sourceLane(name ir.Intrinsic) (source, inRange *ir.Var) {
	segment := in.save(laneBits(binary(ir.Shr, in.argAs(3, ir.Uint32), word(8))))
	inSegment := func(x ir.Expr) ir.Expr {
		within := binary(ir.And, laneBits(x), &ir.Unary{Op: ir.Complement, X: ir.Use(segment)})
		return binary(ir.Or, binary(ir.And, laneID(), ir.Use(segment)), within)
	}
	lane, comparison := inSegment(in.argAs(2, ir.Uint32)), ir.Le
	if op, ok := map[ir.Intrinsic]ir.Op{ir.ShuffleUp: ir.Sub, ir.ShuffleDown: ir.Add, ir.ShuffleXor: ir.Xor}[name]; ok {
		lane = binary(op, laneID(), laneBits(in.argAs(2, ir.Uint32)))
	}
	if name == ir.ShuffleUp {
		comparison = ir.Ge
	}
	source = in.save(ir.ConvertTo(ir.Int32, lane))
	return source, in.save(binary(comparison, ir.Use(source), ir.ConvertTo(ir.Int32, inSegment(in.argAs(3, ir.Uint32)))))
}

// eachMatrixHalf serves ldmatrix and stmatrix. Each register belongs to an 8 by 8 matrix of 16-bit elements, of which
// eight lanes in turn give the addresses of the rows. It visits the two elements that each register of this lane holds.
func (in *instruction) eachMatrixHalf(registers, address int, visit func(name string, low, high ir.Expr)) {
	const side, quad = 8, 4
	in.take("sync", "aligned", "x1", "x2", "x4")
	if in.takeSpace(); in.take("m8n8") == "" || in.kind(0) != ir.Uint16 {
		in.refuse("")
	}
	transposed, given := in.take("trans") != "", in.save(in.sharedAddress(address))
	group := func() ir.Expr { return binary(ir.Div, laneID(), word(quad)) }
	pair := func(i int64) ir.Expr {
		return binary(ir.Add, binary(ir.Mul, binary(ir.Rem, laneID(), word(quad)), word(2)), word(i))
	}
	for i, name := range in.vector(registers) {
		row := func(n ir.Expr) *ir.Var {
			start := in.save(shuffle(ir.Shuffle, wholeWarp(), ir.Use(given), binary(ir.Add, word(int64(i)*side), n)))
			return in.save(sharedPointer(ir.Use(start), ir.Uint16))
		}
		if transposed {
			visit(name, &ir.Index{X: ir.Use(row(pair(0))), Index: group()}, &ir.Index{X: ir.Use(row(pair(1))), Index: group()})
		} else {
			own := row(group())
			visit(name, &ir.Index{X: ir.Use(own), Index: pair(0)}, &ir.Index{X: ir.Use(own), Index: pair(1)})
		}
	}
	in.syncWarp(wholeWarp())
}

func joinHalves(low, high ir.Expr) ir.Expr {
	return binary(ir.Or, ir.ConvertTo(ir.Uint32, low), binary(ir.Shl, ir.ConvertTo(ir.Uint32, high), word(16)))
}

// half returns the low or the high 16 bits of a register.
func (t *Translator) half(name string, i int) ir.Expr {
	return ir.ConvertTo(ir.Uint16, binary(ir.Shr, t.read(name, ir.Uint32), word(16*int64(i))))
}

func (in *instruction) loadMatrix() {
	in.eachMatrixHalf(0, 1, func(name string, low, high ir.Expr) { in.write(name, joinHalves(low, high)) })
}

func (in *instruction) storeMatrix() {
	in.eachMatrixHalf(1, 0, func(name string, low, high ir.Expr) {
		in.emit(&ir.Assign{Dst: low, Src: in.half(name, 0)})
		in.emit(&ir.Assign{Dst: high, Src: in.half(name, 1)})
	})
}

var formats = map[string]mma.Format{"f16": mma.F16, "bf16": mma.BF16, "tf32": mma.TF32, "s8": mma.S8, "u8": mma.U8}

// multiplyMatrices translates mma, whose types are those of D, A, B and C.
func (in *instruction) multiplyMatrices() {
	in.take("sync", "aligned", "row", "col")
	d, c := in.vector(0), in.vector(3)
	if in.take("m16n8k4", "m16n8k8", "m16n8k16", "m16n8k32") == "" || len(in.types) != 4 || in.types[0] != in.types[3] || len(d) != len(c) {
		in.refuse("")
		return
	}
	formatA, knownA := formats[in.types[1]]
	formatB, knownB := formats[in.types[2]]
	if !knownA || !knownB {
		in.refuse("")
		return
	}
	words := in.save(blockMethod("WarpWords", &ir.Pointer{Elem: ir.Uint32, Rep: ir.Slice}, threadRank(), word(mma.Words)))
	posted := append([]ir.Expr{ir.Use(words), laneID()}, append(in.padded(1, 4), in.padded(2, 2)...)...)
	in.emit(&ir.Eval{Call: ir.CallRuntime("mma.Post", ir.Writes, ir.Void, posted...)})
	in.syncWarp(wholeWarp())
	sum := func(element int, addend ir.Expr) ir.Expr {
		args := []ir.Expr{ir.Use(words), laneID(), word(int64(element)), word(int64(formatA)), word(int64(formatB))}
		return binary(ir.Add, ir.CallRuntime("mma.Product", ir.Reads, ir.Float64, args...), ir.ConvertTo(ir.Float64, addend))
	}
	results := make([]*ir.Var, len(d))
	for i := range d {
		results[i] = in.save(in.accumulate(c[i], i, sum))
	}
	for i, name := range d {
		in.write(name, ir.Use(results[i]))
	}
	in.syncWarp(wholeWarp())
}

// accumulate returns register i of D, given the name of that of C.
func (in *instruction) accumulate(c string, i int, sum func(element int, addend ir.Expr) ir.Expr) ir.Expr {
	switch in.types[0] {
	case "f16":
		half := func(j int) ir.Expr {
			return pure("mma.ToF16", ir.Uint16, sum(2*i+j, pure("mma.FromF16", ir.Float64, in.half(c, j))))
		}
		return joinHalves(half(0), half(1))
	case "s32":
		return ir.ConvertTo(ir.Int32, ir.ConvertTo(ir.Int64, sum(i, in.read(c, ir.Int32))))
	}
	return ir.ConvertTo(ir.Float32, sum(i, in.read(c, ir.Float32)))
}

// padded returns the registers of a vector operand, and zeros after them up to n.
func (in *instruction) padded(operand, n int) []ir.Expr {
	names := in.vector(operand)
	if len(names) > n {
		in.refuse("")
	}
	registers := make([]ir.Expr, n)
	for i := range registers {
		if registers[i] = word(0); i < len(names) {
			registers[i] = in.read(names[i], ir.Uint32)
		}
	}
	return registers
}
