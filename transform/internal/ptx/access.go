package ptx

import (
	"slices"
	"strconv"
	"strings"

	"decuda/internal/ir"
)

var scopes = []string{"cta", "gl", "gpu", "sys"}

func (in *instruction) translate() {
	switch in.name {
	case "mov":
		in.move()
	case "ld", "ldu":
		in.eachElement(0, 1, func(name string, place ir.Expr) func() {
			loaded := in.save(place)
			return func() { in.write(name, ir.Use(loaded)) }
		})
	case "st":
		in.eachElement(1, 0, func(name string, place ir.Expr) func() {
			return func() { in.emit(&ir.Assign{Dst: place, Src: in.read(name, in.kind(0))}) }
		})
	case "prefetch", "prefetchu":
		in.modifiers = nil
	case "membar", "fence":
		in.take(append(scopes, "sc", "acq_rel")...)
		in.emit(&ir.Eval{Call: intrinsic("Fence", ir.Fence, ir.Writes, ir.Void)})
	case "bar", "barrier":
		if in.take("aligned"); in.take("sync") == "" || len(in.operands) != 1 {
			in.refuse("only a barrier for the whole block is")
		}
		in.emit(&ir.Eval{Call: intrinsic("Sync", ir.Barrier, ir.Writes, ir.Void)})
	case "trap":
		in.emit(&ir.Eval{Call: ir.CallRuntime("cuda.Trap", ir.Writes, ir.Void)})
	case "activemask":
		in.write(in.operand(0), intrinsic("ActiveMask", ir.ActiveMask, ir.Writes, ir.Uint32))
	case "vote":
		if in.take("sync") == "" || in.take("ballot") == "" {
			in.refuse("")
		}
		in.write(in.operand(0), intrinsic("Ballot", ir.Ballot, ir.Writes, ir.Uint32, in.argAs(2, ir.Uint32), ir.ConvertTo(ir.Int32, in.argAs(1, ir.Bool))))
	case "shfl":
		in.shuffle()
	default:
		if x := in.result(); x != nil {
			in.write(in.operand(0), x)
		} else {
			in.refuse("")
		}
	}
}

// move copies a register, or joins or splits the parts of one.
func (in *instruction) move() {
	to, from, kind := in.vector(0), in.vector(1), in.kind(0)
	parts := int64(max(len(to), len(from)))
	if parts == 1 {
		in.write(to[0], in.arg(1))
		return
	}
	part := sized(kind.Size()/parts, false)
	if len(to) > 1 {
		whole := in.save(in.argAs(1, unsigned(kind)))
		for i, name := range to {
			in.write(name, ir.ConvertTo(part, binary(ir.Shr, ir.Use(whole), word(int64(i)*8*part.Size()))))
		}
		return
	}
	whole := ir.ConvertTo(unsigned(kind), in.read(from[0], part))
	for i, name := range from[1:] {
		whole = binary(ir.Or, whole, binary(ir.Shl, ir.ConvertTo(unsigned(kind), in.read(name, part)), word(int64(i+1)*8*part.Size())))
	}
	in.write(to[0], whole)
}

// eachElement pairs the registers of a load or a store with their places. What plan returns runs after all of plan.
func (in *instruction) eachElement(registers, address int, plan func(name string, place ir.Expr) func()) {
	// Hints to the caches change no result.
	in.take(append(scopes, "global", "weak", "nc", "ca", "cg", "cs", "lu", "wb", "wt", "v2", "v4")...)
	in.modifiers = slices.DeleteFunc(in.modifiers, func(m string) bool { return strings.HasPrefix(m, "L1::") || strings.HasPrefix(m, "L2::") })
	volatile := in.take("volatile", "cv", "relaxed", "acquire", "release") != ""
	base, displacement, _ := strings.Cut(strings.Trim(in.operand(address), "[]"), "+")
	bytes, err := strconv.ParseInt("0"+displacement, 10, 64)
	v := in.registers[base]
	if err != nil || v == nil || !ir.IsPointer(v.Type) {
		in.refuse("its address is no pointer among the operands")
		return
	}
	var steps []func()
	for i, name := range in.vector(registers) {
		p := ir.Expr(ir.Use(v))
		if bytes != 0 {
			p = &ir.Offset{X: ir.ConvertTo(ir.PointerTo(ir.Uint8), p), Count: ir.IntLiteral(ir.Int64, bytes)}
		}
		steps = append(steps, plan(name, &ir.Index{X: ir.ConvertTo(ir.PointerTo(in.kind(0)), p), Index: word(int64(i)), Volatile: volatile}))
	}
	for _, step := range steps {
		step()
	}
}

// shuffle translates a shfl.sync over the whole warp.
func (in *instruction) shuffle() {
	mode := in.take("idx", "up", "down", "bfly")
	name := map[string]ir.Intrinsic{"idx": ir.Shuffle, "up": ir.ShuffleUp, "down": ir.ShuffleDown, "bfly": ir.ShuffleXor}[mode]
	whole := int64(warpSize - 1)
	if mode == "up" {
		whole = 0
	}
	if clamp, ok := ir.IntValue(in.argAs(3, ir.Uint32)); in.take("sync") == "" || name == "" || !ok || clamp != whole {
		in.refuse("use __shfl_sync and its relatives")
		return
	}
	laneKind := ir.Int32
	if mode == "up" || mode == "down" {
		laneKind = ir.Uint32
	}
	lane := ir.ConvertTo(laneKind, binary(ir.And, in.argAs(2, ir.Uint32), word(warpSize-1)))
	in.write(in.operand(0), intrinsic("Shuffle", name, ir.Writes, in.kind(0), in.argAs(4, ir.Uint32), in.arg(1), lane, ir.IntLiteral(ir.Int32, warpSize)))
}
