package vectorize

import (
	"slices"

	"decuda/internal/vir"
)

// offsetDistance returns y less x, if that is one constant in all lanes.
func offsetDistance(x, y *value) (d int64, ok bool) {
	for i := range max(len(x.parts), len(y.parts)) {
		own, ok := partDistance(x.part(i), y.part(i))
		if !ok || i > 0 && own != d {
			return 0, false
		}
		d = own
	}
	return d, true
}

func partDistance(p, q part) (int64, bool) {
	switch {
	case p.base == nil || q.base == nil:
		return likelyDistance(p.vec, q.vec)
	case p.stride != q.stride || p.scale != q.scale || p.signed != q.signed || p.isAffine() != q.isAffine():
		return 0, false
	}
	d, ok := likelyDistance(p.base, q.base)
	if p.isAffine() {
		return d, ok
	}
	steps, alike := likelyDistance(p.index, q.index)
	return d + steps*p.scale, ok && alike
}

// likelyDistance returns y less x, if that is a constant provided that no 32-bit sum wraps.
func likelyDistance(x, y *vir.Value) (d int64, ok bool) {
	switch {
	case x == y:
		return 0, true
	case x.Op == vir.Const && y.Op == vir.Const:
		return y.Imm - x.Imm, x.Aux == y.Aux
	case addsConstant(x):
		d, ok = likelyDistance(x.Args[0], y)
		return d - x.Args[1].Imm, ok
	case addsConstant(y):
		d, ok = likelyDistance(x, y.Args[0])
		return d + y.Args[1].Imm, ok
	case x.Op != y.Op:
		return 0, false
	}
	switch x.Op {
	case vir.Splat, vir.SignExtend, vir.ZeroExtend, vir.Upper:
		return likelyDistance(x.Args[0], y.Args[0])
	case vir.Pair:
		low, ok := likelyDistance(x.Args[0], y.Args[0])
		high, alike := likelyDistance(x.Args[1], y.Args[1])
		return low, ok && alike && low == high
	case vir.Mul, vir.Shl:
		factor, constant := x.Args[1].Constant()
		if x.Op == vir.Shl {
			factor = 1 << (factor & 63)
		}
		if constant && x.Args[1] == y.Args[1] {
			d, ok = likelyDistance(x.Args[0], y.Args[0])
			return d * factor, ok
		}
	case vir.Add:
		for i, term := range x.Args {
			if j := slices.Index(y.Args, term); j >= 0 {
				return likelyDistance(x.Args[1-i], y.Args[1-j])
			}
		}
	}
	return 0, false
}

func addsConstant(v *vir.Value) bool {
	if v.Op != vir.Add {
		return false
	}
	_, constant := v.Args[1].Constant()
	return constant
}
