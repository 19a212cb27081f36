package amd64

import (
	"fmt"

	"decuda/internal/vir"
)

var (
	scalarLoads = [...]string{vir.Int8: "MOVBLSX", vir.Uint8: "MOVBLZX", vir.Int16: "MOVWLSX", vir.Uint16: "MOVWLZX", vir.Bits32: "MOVL", vir.Bits64: "MOVQ"}
	vectorLoads = [...]string{vir.Int8: "VPMOVSXBD", vir.Uint8: "VPMOVZXBD", vir.Int16: "VPMOVSXWD", vir.Uint16: "VPMOVZXWD", vir.Bits32: "VMOVUPS", vir.Bits64: "VMOVUPS"}
	sizeLetters = [...]string{1: "B", 2: "W", 4: "L", 8: "Q"}
	// extractLetters are those of VPEXTR.
	extractLetters = [...]string{1: "B", 2: "W", 4: "D", 8: "Q"}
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

// scatterByLane stores lane after lane: in a row if all are on, and else in a loop over the bits of the mask.
func (fn *function) scatterByLane(v *vir.Value) {
	base := fn.at(v.Args[0])
	if !base.register {
		defer fn.borrow("CX")()
		fn.move(vir.S64, base, register("CX"))
		base = register("CX")
	}
	size := v.Args[2].Type.Bits() / 8
	store := func(numbers string, lane int64, index string) {
		fn.put("VPEXTR"+extractLetters[v.Mem.Size()], number(lane*size/v.Mem.Size()), numbers, fmt.Sprintf("%d(%s)(%s*%d)", v.Imm, base.text, index, v.Aux))
	}
	if !v.Args[3].Is(-1) {
		fn.scatterInLoop(v, store)
		return
	}
	var indices, numbers string
	for lane, some := int64(0), 16/size; lane < int64(fn.target.Lanes)*4/size; lane += 2 {
		if lane%4 == 0 {
			indices = fn.sixteenBytes(v.Args[1], lane/4, 1)
		}
		if lane%some == 0 {
			numbers = fn.sixteenBytes(v.Args[2], lane/some, 0)
		}
		fn.put("VPEXTRQ", number(lane%4/2), indices, "DX")
		fn.put("MOVLQSX", "DX", "AX")
		store(numbers, lane%some, "AX")
		fn.put("SARQ", "$32", "DX")
		store(numbers, lane%some+1, "DX")
	}
}

// sixteenBytes returns a register that holds the nth sixteen bytes of v, which is scratch register i if need be.
func (fn *function) sixteenBytes(v *vir.Value, n int64, i int) string {
	source := fn.inRegister(v, i)
	if n == 0 {
		return quarter(source)
	}
	dst := quarter(fn.scratch(v.Type, i).text)
	fn.put(fn.pick("VEXTRACTF128", "VEXTRACTF32X4"), number(n), source, dst)
	return dst
}

// scatterInLoop reads the lanes that are on from copies in the frame.
func (fn *function) scatterInLoop(v *vir.Value, store func(numbers string, lane int64, index string)) {
	t, indices, copied := v.Args[2].Type, inFrame(fn.copies[0]), inFrame(fn.copies[1])
	fn.move(vir.V32, fn.at(v.Args[1]), indices)
	fn.move(t, fn.at(v.Args[2]), copied)
	next, done, through := fmt.Sprint("n", v.ID), fmt.Sprint("d", v.ID), quarter(fn.scratch(t, 0).text)
	fn.put(fn.pick("VMOVMSK"+precision(t), "KMOVW"), fn.inRegister(v.Args[3], 0), "DX")
	fn.put("TESTL", "DX", "DX")
	fn.put("JEQ", done)
	fn.label(next)
	fn.put("TZCNTL", "DX", "AX")
	fn.put("VMOV"+laneSize(t), fmt.Sprintf("%s(AX*%d)", copied.text, t.Bits()/8), through)
	fn.put("MOVLQSX", indices.text+"(AX*4)", "AX")
	store(through, 0, "AX")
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
