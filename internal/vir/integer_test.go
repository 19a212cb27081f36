package vir

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"testing"
)

// A sample is a scalar and the number that it must have.
type sample struct {
	value *Value
	want  int64
}

func wrap(t Type, x int64) int64 {
	if t == S32 {
		return int64(int32(x))
	}
	return x
}

func holds(cond Cond, t Type, x, y int64) bool {
	ux, uy := unsigned(t, x), unsigned(t, y)
	return [...]bool{x == y, x != y, x < y, x >= y, x > y, x <= y, ux < uy, ux >= uy, ux > uy, ux <= uy}[cond]
}

func divided(op Op, signed bool, t Type, x, y int64) int64 {
	switch {
	case y == 0:
		return -1
	case signed:
		return map[Op]int64{Div: x / y, Rem: x % y}[op]
	}
	return int64(map[Op]uint64{Div: unsigned(t, x) / unsigned(t, y), Rem: unsigned(t, x) % unsigned(t, y)}[op])
}

// run computes a scalar as a processor would. Inputs are by their offset.
func run(t *testing.T, v *Value, inputs []int64) int64 {
	var args [3]int64
	for i, arg := range v.Args {
		args[i] = run(t, arg, inputs)
	}
	x, y := args[0], args[1]
	switch v.Op {
	case Const:
		return v.Imm
	case Input:
		return inputs[v.Imm]
	case Compare:
		return flag(holds(Cond(v.Imm), v.Args[0].Type, x, y))
	case Select:
		return args[2-flag(x != 0)]
	case SignExtend, Truncate:
		return wrap(v.Type, x)
	case ZeroExtend:
		return int64(uint32(x))
	case Div, Rem:
		if y == 0 || y == -1 && v.Imm == 1 {
			t.Fatalf("a division by %d may trap", y)
		}
		return wrap(v.Type, divided(v.Op, v.Imm == 1, v.Type, x, y))
	case Shl, Shr, Sar:
		y &= v.Type.Bits() - 1
	}
	return wrap(v.Type, fold(v.Op, v.Type, x, y))
}

func derive(b *Builder, r *rand.Rand, x, y sample) sample {
	t, signed := x.value.Type, r.IntN(2) == 0
	switch r.IntN(8) {
	case 0:
		op := []Op{Shl, Shr, Sar}[r.IntN(3)]
		return sample{b.Shift(op, x.value, y.value), fold(op, t, x.want, y.want)}
	case 1:
		op := []Op{Div, Rem}[r.IntN(2)]
		return sample{b.Divide(op, signed, x.value, y.value), divided(op, signed, t, x.want, y.want)}
	case 2:
		cond := Cond(r.IntN(10))
		return sample{b.Compare(cond, x.value, y.value), flag(holds(cond, t, x.want, y.want))}
	case 3:
		if holds(map[bool]Cond{true: Lt, false: Below}[signed], t, x.want, y.want) {
			return sample{b.Extreme(Max, signed, x.value, y.value), y.want}
		}
		return sample{b.Extreme(Min, signed, x.value, y.value), y.want}
	case 4:
		if t == S64 {
			return sample{b.Truncate(x.value), x.want}
		}
		return sample{b.Extend(signed, x.value), map[bool]int64{true: x.want, false: int64(uint32(x.want))}[signed]}
	}
	op := []Op{Add, Add, Sub, Mul, And, Or, Xor, AndNot}[r.IntN(8)]
	return sample{b.Op(op, x.value, y.value), fold(op, t, x.want, y.want)}
}

// Bounds checks are dropped on the word of these ranges, so they must hold at the edges too.
func TestSimplifiedScalarsKeepTheirValuesAndRanges(t *testing.T) {
	edges := []int64{0, 1, -1, 2, 3, 8, 31, 32, 64, 255, -7, 1 << 30, math.MaxInt32, math.MinInt32, math.MaxUint32, 1 << 61, math.MaxInt64, math.MinInt64}
	for seed := range uint64(3000) {
		r, b := rand.New(rand.NewPCG(seed, 0)), NewBuilder(Target{Lanes: 8})
		var inputs []int64
		pool := map[Type][]sample{}
		for i := range 6 {
			typ := []Type{S32, S64}[i%2]
			edge := func() int64 { return wrap(typ, edges[r.IntN(len(edges))]) }
			x, other, c := edge(), edge(), edge()
			inputs = append(inputs, x)
			pool[typ] = append(pool[typ], sample{b.Input(typ, int64(i)).Within(min(x, other), max(x, other)), x}, sample{b.Const(typ, c), c})
		}
		for step := range 20 {
			from := pool[[]Type{S32, S64}[r.IntN(2)]]
			s := derive(b, r, from[r.IntN(len(from))], from[r.IntN(len(from))])
			v := s.value
			s.want = wrap(v.Type, s.want)
			if got := run(t, v, inputs); got != s.want || got < v.Min || got > v.Max || bits.TrailingZeros64(uint64(got)) < v.Zeros {
				t.Fatalf("seed %d, step %d: operation %d gives %d, want %d in [%d, %d] with %d low zeros", seed, step, v.Op, got, s.want, v.Min, v.Max, v.Zeros)
			}
			pool[v.Type] = append(pool[v.Type], s)
		}
	}
}
