// Package curand has cuRAND's XORWOW, Philox and MRG32k3a generators, on the device and on the host.
// Integers and uniform values have the GPU's bits; others agree with it to rounding.
package curand

import (
	"sync"

	"decuda/runtime/cuda"
)

// XORWOW is curandState: Marsaglia's xorshift generator, added to a Weyl sequence.
type XORWOW struct {
	D uint32
	V [5]uint32
	spare
	_ uint64
}

const (
	weylStep = 362437

	// Subsequences lie 2^subsequenceShift draws apart.
	subsequenceShift = 67
)

// Init is curand_init.
func (s *XORWOW) Init(seed, subsequence, offset uint64) {
	low, high := 1099087573*(uint32(seed)^0xaad26b49), 2591861531*(uint32(seed>>32)^0xf7dcefdd)
	*s = XORWOW{D: 6615241 + high + low, V: [5]uint32{123456789 + low, 362436069 ^ low, 521288629 + high, 88675123 ^ high, 5783321 + low}}
	s.SkipSubsequences(subsequence)
	s.Skip(offset)
}

func xorshift(oldest, newest uint32) uint32 {
	t := oldest ^ oldest>>2
	return newest ^ newest<<4 ^ t ^ t<<1
}

// Next is curand.
func (s *XORWOW) Next() uint32 {
	v := &s.V
	v[0], v[1], v[2], v[3], v[4] = v[1], v[2], v[3], v[4], xorshift(v[0], v[4])
	s.D += weylStep
	return v[4] + s.D
}

// Skip is skipahead.
func (s *XORWOW) Skip(n uint64) {
	s.D += weylStep * uint32(n)
	s.jump(n, &drawJumps)
}

// SkipSubsequences is skipahead_sequence.
func (s *XORWOW) SkipSubsequences(n uint64) { s.jump(n, &subsequenceJumps) }

// A step of the xorshift is a linear map T over GF(2). It satisfies its characteristic polynomial,
// so T^n is the remainder of x^n by that polynomial, evaluated at T: 160 steps for any n.
type polynomial [3]uint64

const degree = 160

var characteristic = polynomial{0x861003000060001, 0xf3c003500062121, 0x100000f0e}

func (p polynomial) mask(i int) uint64 { return -(p[i/64] >> (i % 64) & 1) }

func (p polynomial) times(q polynomial) (product polynomial) {
	for i := degree - 1; i >= 0; i-- {
		product = polynomial{product[0] << 1, product[1]<<1 | product[0]>>63, product[2]<<1 | product[1]>>63}
		reduce, add := product.mask(degree), q.mask(i)
		for w := range product {
			product[w] ^= characteristic[w]&reduce ^ p[w]&add
		}
	}
	return product
}

// jumps gives, for each byte of a count, the polynomial of each value of that byte.
type jumps [8]func() *[256]polynomial

var drawJumps, subsequenceJumps = jumpsFrom(0), jumpsFrom(subsequenceShift)

func jumpsFrom(shift int) (j jumps) {
	for place := range j {
		j[place] = sync.OnceValue(func() *[256]polynomial {
			unit, table := polynomial{2}, &[256]polynomial{{1}}
			for range shift + 8*place {
				unit = unit.times(unit)
			}
			for i := 1; i < len(table); i++ {
				table[i] = table[i-1].times(unit)
			}
			return table
		})
	}
	return j
}

func (s *XORWOW) jump(n uint64, j *jumps) {
	for place := 0; n != 0; place, n = place+1, n>>8 {
		if digit := uint8(n); digit != 0 {
			s.evaluate(j[place]()[digit])
		}
	}
}

func (s *XORWOW) evaluate(p polynomial) {
	a, b, c, d, e := s.V[0], s.V[1], s.V[2], s.V[3], s.V[4]
	var sa, sb, sc, sd, se uint32
	for i := range degree {
		m := uint32(p.mask(i))
		sa, sb, sc, sd, se = sa^a&m, sb^b&m, sc^c&m, sd^d&m, se^e&m
		a, b, c, d, e = b, c, d, e, xorshift(a, e)
	}
	s.V = [5]uint32{sa, sb, sc, sd, se}
}

// Uniform is curand_uniform: a value in (0, 1].
func (s *XORWOW) Uniform() float32 { return uniform(s.Next()) }

// UniformDouble is curand_uniform_double.
func (s *XORWOW) UniformDouble() float64 { return uniformDouble(s.Next(), s.Next()) }

// Normal2 is curand_normal2.
func (s *XORWOW) Normal2() cuda.Float2 { return boxMuller(s.Next(), s.Next()) }

// Normal2Double is curand_normal2_double.
func (s *XORWOW) Normal2Double() cuda.Double2 {
	return polarDouble(s.UniformDouble(), s.UniformDouble())
}

// Normal is curand_normal.
func (s *XORWOW) Normal() float32 { return s.normal(s.Normal2) }

// NormalDouble is curand_normal_double.
func (s *XORWOW) NormalDouble() float64 { return s.normalDouble(s.Normal2Double) }

// LogNormal is curand_log_normal.
func (s *XORWOW) LogNormal(mean, deviation float32) float32 {
	return s.logNormal(s.Normal2, mean, deviation)
}

// LogNormalDouble is curand_log_normal_double.
func (s *XORWOW) LogNormalDouble(mean, deviation float64) float64 {
	return s.logNormalDouble(s.Normal2Double, mean, deviation)
}
