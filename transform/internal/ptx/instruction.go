package ptx

import (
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
			return func() { in.emit(&ir.Assign{Dst: place, Src: in.read(name, place.Type())}) }
		})
	case "prefetch", "prefetchu":
		in.modifiers = nil
	case "membar", "fence":
		in.take(append(scopes, "sc", "acq_rel")...)
		in.emit(&ir.Eval{Call: intrinsic("Fence", ir.Fence, ir.Writes, ir.Void)})
	case "bar", "barrier":
		in.barrier()
	case "trap":
		in.emit(&ir.Eval{Call: ir.CallRuntime("cuda.Trap", ir.Writes, ir.Void)})
	case "activemask":
		in.write(in.operand(0), intrinsic("ActiveMask", ir.ActiveMask, ir.Writes, ir.Uint32))
	case "vote":
		in.vote()
	case "shfl":
		in.shuffle()
	case "cvta":
		in.convertAddress()
	case "cp":
		in.copyAsync()
	case "atom":
		in.write(in.operand(0), in.atomic(1))
	case "red":
		in.emit(&ir.Eval{Call: in.atomic(0)})
	case "ldmatrix":
		in.loadMatrix()
	case "stmatrix":
		in.storeMatrix()
	case "mma":
		in.multiplyMatrices()
	case "nanosleep":
		in.emit(&ir.Eval{Call: intrinsic("Nanosleep", ir.Sleep, ir.Writes, ir.Void, in.argAs(0, ir.Uint32))})
	case "bra":
		in.take("uni")
		in.emit(&ir.Goto{Target: in.label(in.operand(0))})
	case "exit":
		if !in.InKernel {
			in.refuse("it stands in a function that a kernel calls")
		}
		in.emit(&ir.Return{})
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
	if p := in.pointer(from[0]); p != nil && parts == 1 {
		in.writePointer(to[0], p)
		return
	}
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

func (in *instruction) barrier() {
	in.take("aligned", "cta")
	switch {
	case in.take("sync") == "" || len(in.operands) != 1:
		in.refuse("only a barrier for a whole block or for a warp is")
	case in.take("warp") != "":
		in.syncWarp(in.argAs(0, ir.Uint32))
	default:
		in.emit(&ir.Eval{Call: intrinsic("Sync", ir.Barrier, ir.Writes, ir.Void)})
	}
}
