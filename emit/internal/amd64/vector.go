package amd64

import (
	"strconv"

	"decuda/internal/vir"
)

// pick returns the first for AVX2 and the second for AVX-512.
func (fn *function) pick(avx2, avx512 string) string {
	if fn.avx512 {
		return avx512
	}
	return avx2
}

func (fn *function) vectorName(i int) string { return fn.pick("Y", "Z") + strconv.Itoa(i) }

// half names the lower half of a vector register; a place in memory stays as it is.
func half(name string) string {
	switch name[0] {
	case 'Y':
		return "X" + name[1:]
	case 'Z':
		return "Y" + name[1:]
	}
	return name
}

// quarter names the lowest 128 bits of a vector register.
func quarter(name string) string { return "X" + name[1:] }

func laneSize(t vir.Type) string {
	if t.Bits() == 64 {
		return "Q"
	}
	return "D"
}

func precision(t vir.Type) string {
	if t.Bits() == 64 {
		return "PD"
	}
	return "PS"
}

var (
	integerNames = map[vir.Op]string{vir.Add: "VPADD", vir.Sub: "VPSUB", vir.Mul: "VPMULL"}
	shiftNames   = map[vir.Op]string{vir.Shl: "VPSLL", vir.Shr: "VPSRL", vir.Sar: "VPSRA"}
	logicNames   = map[vir.Op]string{vir.And: "AND", vir.Or: "OR", vir.Xor: "XOR", vir.AndNot: "ANDN"}
	floatNames   = map[vir.Op]string{vir.FAdd: "VADD", vir.FSub: "VSUB", vir.FMul: "VMUL", vir.FDiv: "VDIV", vir.FMin: "VMIN", vir.FMax: "VMAX"}
	widenNames   = map[vir.Op]string{vir.SignExtend: "VPMOVSXDQ", vir.ZeroExtend: "VPMOVZXDQ", vir.FloatWiden: "VCVTPS2PD", vir.IntToFloat: "VCVTDQ2PD"}
	// floatConditions are the quiet predicates of VCMPPS.
	floatConditions = map[vir.Cond]int64{vir.Eq: 0x00, vir.Ne: 0x04, vir.Lt: 0x11, vir.Le: 0x12}
)

// binary writes "dst = x name y". Only y may stay in memory.
func (fn *function) binary(name string, x, y *vir.Value, dst string) {
	fn.put(name, fn.at(y).text, fn.inRegister(x, 0), dst)
}

func (fn *function) commutative(name string, x, y *vir.Value, dst string) {
	if !fn.at(x).register {
		x, y = y, x
	}
	fn.binary(name, x, y, dst)
}

// vector writes an operation that gives a vector or a mask.
func (fn *function) vector(v *vir.Value, dst string) {
	x, y := v.Args[0], v.Args[len(v.Args)-1]
	switch v.Op {
	case vir.Add, vir.Mul:
		fn.commutative(integerNames[v.Op]+laneSize(v.Type), x, y, dst)
	case vir.Sub:
		fn.binary(integerNames[v.Op]+laneSize(v.Type), x, y, dst)
	case vir.MulLow:
		fn.commutative([]string{"VPMULUDQ", "VPMULDQ"}[v.Imm], x, y, dst)
	case vir.MulHigh:
		fn.multiplyHigh(x, y, dst)
	case vir.Min:
		fn.commutative([]string{"VPMINUD", "VPMINSD"}[v.Imm], x, y, dst)
	case vir.Max:
		fn.commutative([]string{"VPMAXUD", "VPMAXSD"}[v.Imm], x, y, dst)
	case vir.And, vir.Or, vir.Xor, vir.AndNot:
		fn.logic(v, dst)
	case vir.Shl, vir.Shr, vir.Sar:
		if count, ok := y.Constant(); ok {
			fn.put(shiftNames[v.Op]+laneSize(v.Type), number(int64(min(uint64(count), 64))), fn.inRegister(x, 0), dst)
		} else {
			fn.binary(shiftNames[v.Op]+"V"+laneSize(v.Type), x, y, dst)
		}
	case vir.Compare:
		fn.binary("VPCMP"+conditions[v.Imm]+laneSize(x.Type), x, y, dst)
	case vir.Select:
		if fn.avx512 {
			fn.put("VBLENDM"+precision(v.Type), fn.at(v.Args[1]).text, fn.inRegister(y, 0), fn.inRegister(x, 0), dst)
		} else {
			fn.blend(x, v.Args[1], y, dst)
		}
	case vir.Permute:
		fn.binary("VPERMPS", y, x, dst)
	case vir.Arrange:
		fn.move(v.Type, fn.file.constant(constant{bits: digits, first: v.Imm}), fn.scratch(v.Type, 1))
		fn.put("VPERMPS", fn.at(x).text, fn.scratch(v.Type, 1).text, dst)
	case vir.Shuffle:
		fn.put("VSHUFPS", number(v.Imm), fn.at(y).text, fn.inRegister(x, 0), dst)
	case vir.Blend:
		if fn.avx512 {
			fn.put("KMOVW", fn.file.constant(constant{bits: 32, first: v.Imm}).text, "K7")
			fn.put("VBLENDMPS", fn.at(y).text, fn.inRegister(x, 0), "K7", dst)
		} else {
			fn.put("VPBLENDD", number(v.Imm), fn.at(y).text, fn.inRegister(x, 0), dst)
		}
	case vir.FAdd, vir.FMul:
		fn.commutative(floatNames[v.Op]+precision(v.Type), x, y, dst)
	case vir.FSub, vir.FDiv, vir.FMin, vir.FMax:
		fn.binary(floatNames[v.Op]+precision(v.Type), x, y, dst)
	case vir.FSqrt:
		fn.put("VSQRT"+precision(v.Type), fn.at(x).text, dst)
	case vir.FRsqrt:
		fn.put("VRSQRT14PS", fn.at(x).text, dst)
	case vir.FMA:
		fn.multiplyAdd(v, dst)
	case vir.Round:
		fn.put(fn.pick("VROUND", "VRNDSCALE")+precision(v.Type), number(v.Imm|8), fn.at(x).text, dst)
	case vir.FCompare:
		fn.put("VCMP"+precision(x.Type), number(floatConditions[vir.Cond(v.Imm)]), fn.at(y).text, fn.inRegister(x, 0), dst)
	default:
		fn.reshape(v, dst)
	}
}

func (fn *function) logic(v *vir.Value, dst string) {
	x, y, name := v.Args[0], v.Args[1], logicNames[v.Op]
	switch {
	case fn.classOf(v.Type) == predicate && v.Op == vir.Xor && y.Is(-1):
		fn.put("KNOTW", fn.inRegister(x, 0), dst)
	case fn.classOf(v.Type) == predicate:
		fn.put("K"+name+"W", fn.inRegister(x, 0), fn.inRegister(y, 1), dst)
	case v.Op == vir.AndNot:
		fn.binary("VANDNPS", y, x, dst)
	default:
		fn.commutative("V"+name+"PS", x, y, dst)
	}
}

func (fn *function) blend(mask, x, y *vir.Value, dst string) {
	switch {
	case y.Is(0):
		fn.commutative("VANDPS", mask, x, dst)
	case x.Is(0):
		fn.binary("VANDNPS", mask, y, dst)
	default:
		fn.put("VBLENDVPS", fn.inRegister(mask, 1), fn.at(x).text, fn.inRegister(y, 0), dst)
	}
}

// multiplyHigh multiplies the even lanes and the odd ones apart, and interleaves the high halves.
func (fn *function) multiplyHigh(x, y *vir.Value, dst string) {
	even, odd := fn.scratch(vir.V32, 0).text, fn.scratch(vir.V32, 1).text
	source := fn.inRegister(x, 0)
	fn.put("VPSRLQ", "$32", source, odd)
	fn.put("VPMULUDQ", fn.at(y).text, odd, odd)
	fn.put("VPMULUDQ", fn.at(y).text, source, even)
	fn.put("VSHUFPS", "$0xDD", odd, even, dst)
	fn.put("VPSHUFD", "$0xD8", dst, dst)
}

// multiplyAdd picks the form that overwrites the operand which is in dst already.
func (fn *function) multiplyAdd(v *vir.Value, dst string) {
	x, y, z := v.Args[0], v.Args[1], v.Args[2]
	name := func(form string) string {
		return []string{"VFMADD", "VFMSUB", "VFNMADD", "VFNMSUB"}[v.Imm] + form + precision(v.Type)
	}
	if fn.at(y).text == dst || !fn.at(x).register {
		x, y = y, x
	}
	switch {
	case fn.at(x).text != dst:
		fn.move(v.Type, fn.at(z), register(dst))
		fn.put(name("231"), fn.at(y).text, fn.inRegister(x, 1), dst)
	case fn.at(y).register:
		fn.put(name("213"), fn.at(z).text, fn.at(y).text, dst)
	default:
		fn.put(name("132"), fn.at(y).text, fn.inRegister(z, 1), dst)
	}
}

// reshape writes an operation that changes the size or the order of lanes.
func (fn *function) reshape(v *vir.Value, dst string) {
	x := v.Args[0]
	switch v.Op {
	case vir.Splat:
		source := fn.at(x)
		if source.register && !fn.avx512 {
			fn.put(fn.laneMove(v.Type), source.text, quarter(dst))
			source.text = quarter(dst)
		}
		fn.put("VPBROADCAST"+laneSize(v.Type), source.text, dst)
	case vir.SignExtend, vir.ZeroExtend, vir.FloatWiden, vir.IntToFloat:
		if v.Type == vir.V32 {
			fn.put("VCVTDQ2PS", fn.at(x).text, dst)
		} else {
			fn.put(widenNames[v.Op], half(fn.at(x).text), dst)
		}
	case vir.FloatToInt:
		if x.Type == vir.V32 {
			fn.put("VCVTTPS2DQ", fn.at(x).text, dst)
		} else {
			fn.put(fn.pick("VCVTTPD2DQY", "VCVTTPD2DQ"), fn.at(x).text, half(dst))
		}
	case vir.FloatNarrow:
		fn.put(fn.pick("VCVTPD2PSY", "VCVTPD2PS"), fn.at(x).text, half(dst))
	case vir.Truncate:
		if fn.avx512 {
			fn.put("VPMOVQD", fn.inRegister(x, 0), half(dst))
		} else {
			fn.put("VPSHUFD", "$0x88", fn.at(x).text, dst)
			fn.put("VPERMQ", "$0x08", dst, dst)
		}
	case vir.Upper:
		fn.put(fn.pick("VEXTRACTF128", "VEXTRACTF64X4"), "$1", fn.inRegister(x, 0), half(dst))
	case vir.Concat:
		fn.put(fn.pick("VINSERTF128", "VINSERTF64X4"), "$1", half(fn.at(v.Args[1]).text), fn.inRegister(x, 0), dst)
	default:
		fn.reshapeMask(v, dst)
	}
}

func (fn *function) reshapeMask(v *vir.Value, dst string) {
	x := fn.inRegister(v.Args[0], 0)
	switch {
	case v.Op == vir.MaskJoin && fn.avx512:
		fn.put("KUNPCKBW", x, fn.inRegister(v.Args[1], 1), dst)
	case v.Op == vir.MaskJoin:
		fn.put("VSHUFPS", "$0x88", fn.at(v.Args[1]).text, x, dst)
		fn.put("VPERMPD", "$0xD8", dst, dst)
	case fn.avx512:
		fn.put("KSHIFTRW", number(8*v.Imm), x, dst)
	case v.Imm == 0:
		fn.put("VPMOVSXDQ", half(x), dst)
	default:
		fn.put("VEXTRACTF128", "$1", x, half(dst))
		fn.put("VPMOVSXDQ", half(dst), dst)
	}
}
