package ptx

import (
	"maps"
	"slices"
	"strings"

	"decuda/internal/ir"
)

var voidPointer = ir.PointerTo(ir.Void)

// blockMethod calls a method of the running cuda.Block.
func blockMethod(name string, result ir.Type, args ...ir.Expr) ir.Expr {
	call := ir.CallRuntime(name, ir.Writes, result, args...)
	call.Func().Intrinsic, call.Func().Side = ir.BlockMethod, ir.Device
	return call
}

// pointer returns the pointer in a register, or nil.
func (t *Translator) pointer(name string) ir.Expr {
	if v := t.registers[name]; v != nil && ir.IsPointer(v.Type) {
		return ir.Use(v)
	}
	return nil
}

// splitAddress returns the register and the displacement, or nil, of an operand such as "[%1+16]".
func (in *instruction) splitAddress(i int) (base string, bytes ir.Expr) {
	base, displacement, _ := strings.Cut(strings.Trim(in.operand(i), "[]"), "+")
	if displacement == "" {
		return base, nil
	}
	return base, in.read(displacement, ir.Int64)
}

// sharedAddress returns the number for an address operand in shared memory.
func (in *instruction) sharedAddress(i int) ir.Expr {
	base, bytes := in.splitAddress(i)
	var address ir.Expr
	if p := in.pointer(base); p != nil {
		address = blockMethod("SharedAddress", ir.Uint32, ir.ConvertTo(voidPointer, p))
	} else {
		address = in.read(base, ir.Uint32)
	}
	if bytes != nil {
		return binary(ir.Add, address, ir.ConvertTo(ir.Uint32, bytes))
	}
	return address
}

func sharedPointer(address ir.Expr, elem ir.Type) ir.Expr {
	return ir.ConvertTo(ir.PointerTo(elem), blockMethod("SharedPointer", voidPointer, address))
}

// address returns an address operand as a pointer to elem, which can be evaluated many times.
func (in *instruction) address(i int, shared bool, elem ir.Type) ir.Expr {
	base, bytes := in.splitAddress(i)
	p := in.pointer(base)
	switch {
	case p == nil && shared:
		return ir.Use(in.save(sharedPointer(in.sharedAddress(i), elem)))
	case p == nil:
		in.refuse("its address is no pointer among the operands")
		return ir.ZeroOf(ir.PointerTo(elem))
	case bytes != nil:
		p = &ir.Offset{X: ir.ConvertTo(ir.PointerTo(ir.Uint8), p), Count: bytes}
	}
	return ir.ConvertTo(ir.PointerTo(elem), p)
}

// takeSpace removes the state space with the hints to caches, and reports whether that is shared memory.
func (in *instruction) takeSpace() bool {
	in.take(append(scopes, "global", "weak", "nc", "ca", "cg", "cs", "lu", "wb", "wt")...)
	in.modifiers = slices.DeleteFunc(in.modifiers, func(m string) bool { return strings.HasPrefix(m, "L1::") || strings.HasPrefix(m, "L2::") })
	return in.take("shared", "shared::cta") != ""
}

// convertAddress translates cvta.
func (in *instruction) convertAddress() {
	to, p := in.operand(0), in.pointer(in.operand(1))
	switch shared := in.takeSpace(); {
	case in.take("to") == "" || p == nil:
		in.refuse("it converts no pointer among the operands")
	case shared:
		in.write(to, in.sharedAddress(1))
	default:
		in.writePointer(to, p)
	}
}

// writePointer lets a register that the template declares hold a pointer from here on.
func (t *Translator) writePointer(name string, p ir.Expr) {
	if v := t.registers[name]; v == nil || isOperand(name) || t.guarded {
		t.write(name, p)
	} else {
		t.registers[name] = t.save(p)
	}
}

// eachElement pairs the registers of a load or a store with their places. What plan returns runs after all of plan.
func (in *instruction) eachElement(registers, address int, plan func(name string, place ir.Expr) func()) {
	in.take("v2", "v4")
	volatile := in.take("volatile", "cv", "relaxed", "acquire", "release") != ""
	names := in.vector(registers)
	var elem ir.Type = in.kind(0)
	if p := in.pointer(names[0]); p != nil && elem.Size() == p.Type().Size() {
		elem = p.Type()
	}
	p := in.address(address, in.takeSpace(), elem)
	var steps []func()
	for i, name := range names {
		steps = append(steps, plan(name, &ir.Index{X: ir.Clone(p), Index: word(int64(i)), Volatile: volatile}))
	}
	for _, step := range steps {
		step()
	}
}

// copyAsync translates cp.async. The copy is complete at once, so there is nothing to commit or to wait for.
func (in *instruction) copyAsync() {
	if in.take("async") == "" {
		in.refuse("")
	}
	if in.take("commit_group", "wait_group", "wait_all") != "" {
		return
	}
	if !in.takeSpace() || len(in.modifiers) > 0 {
		in.refuse("")
		return
	}
	to, size := in.address(0, true, ir.Void), in.argAs(2, ir.Uint64)
	if len(in.operands) > 3 {
		in.callLibrary("libc.Memset", ir.Memset, ir.Clone(to), ir.IntLiteral(ir.Int32, 0), size)
		size = in.argAs(3, ir.Uint64)
	}
	in.callLibrary("libc.Memmove", ir.Memcpy, to, in.address(1, false, ir.Void), size)
}

func (t *Translator) callLibrary(goName string, name ir.Intrinsic, args ...ir.Expr) {
	call := ir.CallRuntime(goName, ir.Writes, voidPointer, args...)
	call.Func().Intrinsic, call.Pos = name, t.pos
	t.emit(&ir.Eval{Call: call})
}

var atomics = map[string]ir.Intrinsic{
	"add": ir.AtomicAdd, "min": ir.AtomicMin, "max": ir.AtomicMax, "and": ir.AtomicAnd, "or": ir.AtomicOr, "xor": ir.AtomicXor,
	"inc": ir.AtomicInc, "dec": ir.AtomicDec, "exch": ir.AtomicExch, "cas": ir.AtomicCAS,
}

// atomic returns the call for atom or red, whose address is that operand.
func (in *instruction) atomic(address int) *ir.Call {
	in.take("relaxed", "acquire", "release", "acq_rel")
	name, kind := atomics[in.take(slices.Collect(maps.Keys(atomics))...)], in.kind(0)
	if name == "" || kind.Size() < 4 {
		in.refuse("")
		name = ir.AtomicAdd
	}
	goName := "A" + string(name[1:])
	if kind.IsFloat() && name == ir.AtomicAdd {
		goName += "Float"
	}
	args := []ir.Expr{&ir.Convert{Of: &ir.Pointer{Elem: kind, Rep: ir.Ref}, X: in.address(address, in.takeSpace(), kind)}, in.arg(address + 1)}
	if name == ir.AtomicCAS {
		args = append(args, in.arg(address+2))
	}
	return intrinsic(goName, name, ir.Writes, kind, args...)
}
