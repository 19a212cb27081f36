package amd64

import (
	"fmt"

	"decuda/internal/vir"
)

var (
	scalarLoads = [...]string{vir.Int8: "MOVBLSX", vir.Uint8: "MOVBLZX", vir.Int16: "MOVWLSX", vir.Uint16: "MOVWLZX", vir.Bits32: "MOVL", vir.Bits64: "MOVQ"}
	vectorLoads = [...]string{vir.Int8: "VPMOVSXBD", vir.Uint8: "VPMOVZXBD", vir.Int16: "VPMOVSXWD", vir.Uint16: "VPMOVZXWD", vir.Bits32: "VMOVUPS", vir.Bits64: "VMOVUPS"}
	sizeLetters = [...]string{1: "B", 2: "W", 4: "L", 8: "Q"}
)

// address returns the operand for an access with a scalar index. It leaves AX free.
func (fn *function) address(v *vir.Value) string {
	base, index := v.Args[0], v.Args[1]
	switch {
	case index.Is(0):
		return fmt.Sprintf("%d(%s)", v.Imm, fn.inRegister(base, 1))
	case !fn.at(base).register && !fn.at(index).register:
		fn.put("LEAQ", fmt.Sprintf("(%s)(%s*%d)", fn.inRegister(base, 1), fn.inRegister(index, 0), v.Aux), "DX")
		return fmt.Sprintf("%d(DX)", v.Imm)
	}
	return fmt.Sprintf("%d(%s)(%s*%d)", v.Imm, fn.inRegister(base, 1), fn.inRegister(index, 1), v.Aux)
}

func (fn *function) access(v *vir.Value) {
	switch {
	case v.Op == vir.Scatter && (!fn.avx512 || v.Mem < vir.Bits32):
		fn.scatterByLane(v)
		return
	case v.Op == vir.Gather || v.Op == vir.Scatter:
		fn.indexed(v)
		return
	}
	at := fn.address(v)
	switch v.Op {
	case vir.Load:
		fn.define(v, func(dst string) { fn.load(v, at, dst) })
	case vir.LoadSplat:
		fn.define(v, func(dst string) { fn.put("VPBROADCAST"+laneSize(v.Type), at, dst) })
	case vir.LoadQuad:
		fn.define(v, func(dst string) { fn.put(fn.pick("VBROADCASTF128", "VBROADCASTF32X4"), at, dst) })
	case vir.Store:
		fn.store(v, at)
	case vir.Prefetch:
		fn.put("PREFETCHT0", at)
	case vir.AtomicAdd:
		fn.move(v.Type, fn.at(v.Args[2]), register("AX"))
		fn.put("LOCK")
		fn.put("XADD"+width(v.Type), "AX", at)
		fn.move(v.Type, register("AX"), fn.at(v))
	case vir.CompareSwap:
		fn.put("LEAQ", at, "DX")
		fn.move(v.Type, fn.at(v.Args[2]), register("AX"))
		restore := fn.borrow("CX")
		fn.move(v.Type, fn.at(v.Args[3]), register("CX"))
		fn.put("LOCK")
		fn.put("CMPXCHG"+width(v.Type), "CX", "(DX)")
		restore()
		fn.move(v.Type, register("AX"), fn.at(v))
	}
}

func (fn *function) load(v *vir.Value, at, dst string) {
	switch {
	case v.Type.IsScalar():
		fn.put(scalarLoads[v.Mem], at, dst)
	case len(v.Args) == 2:
		fn.put(vectorLoads[v.Mem], at, dst)
	case fn.avx512:
		fn.put("VMOVU"+precision(v.Type)+".Z", at, fn.inRegister(v.Args[2], 0), dst)
	default:
		fn.put("VMASKMOV"+precision(v.Type), at, fn.inRegister(v.Args[2], 0), dst)
	}
}

func (fn *function) store(v *vir.Value, at string) {
	x, size := v.Args[2], v.Mem.Size()
	if o := fn.at(x); x.Type.IsScalar() && o.immediate() && size >= 4 {
		fn.put("MOV"+sizeLetters[size], o.text, at)
		return
	}
	source := fn.inRegister(x, 0)
	switch {
	case x.Type.IsScalar():
		fn.put("MOV"+sizeLetters[size], source, at)
	case size < 4 && len(v.Args) > 3:
		fn.put("VPMOVD"+sizeLetters[size], source, fn.inRegister(v.Args[3], 0), at)
	case size < 4:
		fn.storeNarrow(size, source, at)
	case len(v.Args) == 3:
		fn.put("VMOVUPS", source, at)
	case fn.avx512:
		fn.put("VMOVU"+precision(x.Type), source, fn.inRegister(v.Args[3], 0), at)
	default:
		fn.put("VMASKMOV"+precision(x.Type), source, fn.inRegister(v.Args[3], 1), at)
	}
}

// storeNarrow stores the low byte or the low two bytes of each lane.
func (fn *function) storeNarrow(size int64, source, at string) {
	if fn.avx512 {
		fn.put("VPMOVD"+sizeLetters[size], source, at)
		return
	}
	low, high := fn.scratch(vir.V32, 0).text, half(fn.scratch(vir.V32, 1).text)
	order, unpack, move := int64(0x0C080400), "VPUNPCKLDQ", "VMOVQ"
	if size == 2 {
		order, unpack, move = 0x0D0C090805040100, "VPUNPCKLQDQ", "VMOVUPS"
	}
	fn.put("VPSHUFB", fn.file.constant(constant{bits: 64, first: order}).text, source, low)
	fn.put("VEXTRACTF128", "$1", low, high)
	fn.put(unpack, high, half(low), half(low))
	fn.put(move, half(low), at)
}

// scatterByLane stores lane after lane, from copies in the frame: in a row if all are on, and else in a loop over the
// bits of the mask.
func (fn *function) scatterByLane(v *vir.Value) {
	numbers, mask := v.Args[2], v.Args[3]
	size, indices, copied := numbers.Type.Bits()/8, fn.copies[0], fn.copies[1]
	fn.move(vir.V32, fn.at(v.Args[1]), inFrame(indices))
	fn.move(numbers.Type, fn.at(numbers), inFrame(copied))
	base := fn.at(v.Args[0])
	if !base.register {
		defer fn.borrow("CX")()
		fn.move(vir.S64, base, register("CX"))
		base = register("CX")
	}
	through, load := quarter(fn.scratch(vir.V32, 0).text), "VMOV"+laneSize(numbers.Type)
	store := func(index, number string) {
		fn.put(load, number, through)
		fn.put("MOVLQSX", index, "AX")
		if to := fmt.Sprintf("%d(%s)(AX*%d)", v.Imm, base.text, v.Aux); v.Mem < vir.Bits32 {
			fn.put("VPEXTR"+sizeLetters[v.Mem.Size()], "$0", through, to)
		} else {
			fn.put(load, through, to)
		}
	}
	if mask.Is(-1) {
		for lane := range int64(fn.target.Lanes) * 4 / size {
			store(inFrame(indices+4*lane).text, inFrame(copied+size*lane).text)
		}
		return
	}
	next, done := fmt.Sprint("n", v.ID), fmt.Sprint("d", v.ID)
	fn.put(fn.pick("VMOVMSK"+precision(numbers.Type), "KMOVW"), fn.inRegister(mask, 0), "DX")
	fn.put("TESTL", "DX", "DX")
	fn.put("JEQ", done)
	fn.label(next)
	fn.put("TZCNTL", "DX", "AX")
	store(inFrame(indices).text+"(AX*4)", fmt.Sprintf("%s(AX*%d)", inFrame(copied).text, size))
	fn.put("BLSRL", "DX", "DX")
	fn.put("JNE", next)
	fn.label(done)
}

// borrow saves a general register, and returns what restores it.
func (fn *function) borrow(name string) (restore func()) {
	fn.move(vir.S64, register(name), fn.borrowed)
	return func() { fn.move(vir.S64, fn.borrowed, register(name)) }
}

// indexed writes a Gather or a Scatter. Both destroy their mask, and a Gather's registers must all differ.
func (fn *function) indexed(v *vir.Value) {
	t, mask := v.Type, v.Args[len(v.Args)-1]
	if v.Op == vir.Scatter {
		t = v.Args[2].Type
	}
	data, copied, index := fn.scratch(t, 0), fn.scratch(mask.Type, 0), fn.at(v.Args[1])
	if !fn.avx512 {
		copied = fn.scratch(mask.Type, 1)
	}
	fn.move(mask.Type, fn.at(mask), copied)
	if !index.register {
		spare := register(fn.vectorName(0))
		if fn.avx512 {
			spare = fn.scratch(t, 1)
		} else {
			fn.move(t, spare, fn.borrowed)
		}
		fn.move(vir.V32, index, spare)
		index = spare
	}
	if t == vir.V64 {
		index.text = half(index.text)
	}
	at := fmt.Sprintf("%d(%s)(%s*%d)", v.Imm, fn.inRegister(v.Args[0], 1), index.text, v.Aux)
	if v.Op == vir.Scatter {
		fn.put("VSCATTERD"+precision(t), fn.inRegister(v.Args[2], 0), copied.text, at)
		return
	}
	fn.put("VXORPS", data.text, data.text, data.text)
	if fn.avx512 {
		fn.put("VGATHERD"+precision(t), at, copied.text, data.text)
	} else {
		fn.put("VGATHERD"+precision(t), copied.text, at, data.text)
		if !fn.at(v.Args[1]).register {
			fn.move(t, fn.borrowed, register(fn.vectorName(0)))
		}
	}
	fn.move(t, data, fn.at(v))
}
