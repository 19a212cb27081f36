package amd64

import (
	"fmt"
	"math/bits"

	"decuda/internal/vir"
)

// conditions are the suffixes of J, SET and CMOV.
var conditions = [...]string{vir.Eq: "EQ", vir.Ne: "NE", vir.Lt: "LT", vir.Ge: "GE", vir.Gt: "GT", vir.Le: "LE",
	vir.Below: "CS", vir.AboveEq: "CC", vir.Above: "HI", vir.BelowEq: "LS"}

var scalarNames = map[vir.Op]string{vir.Add: "ADD", vir.Sub: "SUB", vir.Mul: "IMUL", vir.And: "AND", vir.Or: "OR", vir.Xor: "XOR",
	vir.Shl: "SHL", vir.Shr: "SHR", vir.Sar: "SAR", vir.TrailingZeros: "TZCNT", vir.LeadingZeros: "LZCNT", vir.OnesCount: "POPCNT"}

func width(t vir.Type) string {
	if t.Bits() == 64 {
		return "Q"
	}
	return "L"
}

// stored returns v's register or place in memory, after loading an immediate into scratch register i.
func (fn *function) stored(v *vir.Value, i int) string {
	if o := fn.at(v); !o.immediate() {
		return o.text
	}
	return fn.inRegister(v, i)
}

// compare sets the flags, and returns the condition to test.
func (fn *function) compare(cond vir.Cond, x, y *vir.Value) vir.Cond {
	if fn.at(x).immediate() {
		cond, x, y = cond.Swap(), y, x
	}
	right := fn.at(y)
	if right.register || right.immediate() {
		fn.put("CMP"+width(x.Type), fn.stored(x, 0), right.text)
	} else {
		fn.put("CMP"+width(x.Type), fn.inRegister(x, 0), right.text)
	}
	return cond
}

func (fn *function) scalar(v *vir.Value) {
	if v.Op == vir.Div || v.Op == vir.Rem {
		fn.divide(v)
		return
	}
	x, w := v.Args[0], width(v.Type)
	fn.define(v, func(dst string) {
		switch v.Op {
		case vir.First:
			fn.put(fn.laneMove(v.Type), quarter(fn.inRegister(x, 0)), dst)
		case vir.MaskBits:
			fn.put(fn.pick("VMOVMSKPS", "KMOVW"), fn.inRegister(x, 0), dst)
		case vir.SignExtend:
			fn.put("MOVLQSX", fn.stored(x, 0), dst)
		case vir.ZeroExtend, vir.Truncate:
			fn.put("MOVL", fn.stored(x, 0), dst)
		case vir.TrailingZeros, vir.LeadingZeros, vir.OnesCount:
			fn.put(scalarNames[v.Op]+w, fn.stored(x, 0), dst)
		case vir.Compare:
			fn.put("SET"+conditions[fn.compare(vir.Cond(v.Imm), x, v.Args[1])], "AL")
			fn.put("MOVBLZX", "AL", dst)
		case vir.Select:
			fn.choose(v, dst)
		case vir.AndNot:
			fn.put("ANDN"+w, fn.stored(x, 0), fn.inRegister(v.Args[1], 1), dst)
		default:
			fn.arithmetic(v, dst)
		}
	})
}

// laneMove names the move between a general register and lane 0.
func (fn *function) laneMove(t vir.Type) string { return "VMOV" + laneSize(t) }

func (fn *function) choose(v *vir.Value, dst string) {
	fn.put("CMPL", fn.stored(v.Args[0], 0), "$0")
	cond, x, y := "NE", v.Args[1], v.Args[2]
	if fn.at(x).text == dst {
		cond, x, y = "EQ", y, x
	}
	// The assembler turns a move of 0 into an XOR, which would change the flags.
	load := func(from *vir.Value, to string) {
		if from.Is(0) {
			fn.put("MOVL", fn.file.constant(constant{bits: 32}).text, to)
		} else {
			fn.move(v.Type, fn.at(from), register(to))
		}
	}
	source := fn.at(x).text
	if fn.at(x).immediate() {
		source = "DX"
		load(x, source)
	}
	load(y, dst)
	fn.put("CMOV"+width(v.Type)+cond, source, dst)
}

func (fn *function) arithmetic(v *vir.Value, dst string) {
	x, y, w := v.Args[0], v.Args[1], width(v.Type)
	left, right := fn.at(x), fn.at(y)
	shift := v.Op == vir.Shl || v.Op == vir.Shr || v.Op == vir.Sar
	switch {
	case shift && !right.immediate():
		fn.put(scalarNames[v.Op]+"X"+w, fn.inRegister(y, 1), fn.stored(x, 0), dst)
	case v.Op == vir.Add && left.register && left.text != dst && right.immediate():
		fn.put("LEA"+w, fmt.Sprintf("%d(%s)", y.Imm, left.text), dst)
	case v.Op == vir.Add && left.register && right.register:
		fn.put("LEA"+w, fmt.Sprintf("(%s)(%s*1)", left.text, right.text), dst)
	case v.Op == vir.Mul && right.immediate() && y.Imm > 0 && y.Imm&(y.Imm-1) == 0:
		fn.move(v.Type, left, register(dst))
		fn.put("SHL"+w, number(int64(bits.TrailingZeros64(uint64(y.Imm)))), dst)
	case v.Op == vir.Mul && right.immediate():
		fn.put("IMUL3"+w, right.text, fn.stored(x, 0), dst)
	case right.text == dst && v.Op == vir.Sub:
		fn.put("NEG"+w, dst)
		fn.put("ADD"+w, left.text, dst)
	case right.text == dst:
		fn.put(scalarNames[v.Op]+w, left.text, dst)
	default:
		fn.move(v.Type, left, register(dst))
		fn.put(scalarNames[v.Op]+w, right.text, dst)
	}
}

func (fn *function) divide(v *vir.Value) {
	divisor, name := fn.at(v.Args[1]), "DIV"+width(v.Type)
	if divisor.immediate() {
		divisor = fn.file.constant(constant{bits: 64, first: v.Args[1].Imm})
	}
	fn.move(v.Type, fn.at(v.Args[0]), register("AX"))
	switch {
	case v.Imm == 0:
		fn.put("XORL", "DX", "DX")
	case v.Type == vir.S32:
		name = "I" + name
		fn.put("CDQ")
	default:
		name = "I" + name
		fn.put("CQO")
	}
	fn.put(name, divisor.text)
	if v.Op == vir.Div {
		fn.move(v.Type, register("AX"), fn.at(v))
	} else {
		fn.move(v.Type, register("DX"), fn.at(v))
	}
}
