package curand

import (
	"math"
	"sync"

	"decuda/runtime/cmath"
	"decuda/runtime/cuda"
)

// MRG32k3a is curandStateMRG32k3a: L'Ecuyer's combination of two recurrences of order three.
type MRG32k3a struct {
	history [2][3]uint32 // of each recurrence, the oldest first
	_       uint64
	spare
}

const (
	modulus1, modulus2 = 1<<32 - 209, 1<<32 - 22853

	// Subsequences and sequences lie this many doublings of a draw apart.
	mrgSubsequenceShift, mrgSequenceShift = 76, 127
)

// A transition is the matrix that moves a recurrence on by some steps.
type transition struct {
	rows    [3][3]uint32
	modulus uint64
}

func (t *transition) apply(v [3]uint32) (moved [3]uint32) {
	for i, row := range t.rows {
		var sum uint64
		for j, factor := range row {
			sum = (sum + uint64(factor)*uint64(v[j])) % t.modulus
		}
		moved[i] = uint32(sum)
	}
	return moved
}

func (t transition) squared() transition {
	square := t
	for j := range 3 {
		for i, element := range t.apply([3]uint32{t.rows[0][j], t.rows[1][j], t.rows[2][j]}) {
			square.rows[i][j] = element
		}
	}
	return square
}

// doublings holds at i the transitions by 2^i steps.
var doublings = sync.OnceValue(func() (table *[mrgSequenceShift + 64][2]transition) {
	table = new([mrgSequenceShift + 64][2]transition)
	table[0] = [2]transition{
		{[3][3]uint32{{0, 1, 0}, {0, 0, 1}, {modulus1 - 810728, 1403580, 0}}, modulus1},
		{[3][3]uint32{{0, 1, 0}, {0, 0, 1}, {modulus2 - 1370589, 0, 527612}}, modulus2},
	}
	for i := 1; i < len(table); i++ {
		table[i] = [2]transition{table[i-1][0].squared(), table[i-1][1].squared()}
	}
	return table
})

func (s *MRG32k3a) jump(n uint64, shift int) {
	for table := doublings(); n != 0; n, shift = n>>1, shift+1 {
		if n&1 != 0 {
			s.history = [2][3]uint32{table[shift][0].apply(s.history[0]), table[shift][1].apply(s.history[1])}
		}
	}
}

// Init is curand_init.
func (s *MRG32k3a) Init(seed, subsequence, offset uint64) {
	low, high := uint64(1), uint64(1)
	if seed != 0 {
		low, high = uint64(uint32(seed)^0x55555555), seed>>32^0xaaaaaaaa
	}
	start := func(outer, middle, modulus uint64) [3]uint32 {
		return [3]uint32{uint32(12345 * outer % modulus), uint32(12345 * middle % modulus), uint32(12345 * outer % modulus)}
	}
	*s = MRG32k3a{history: [2][3]uint32{start(low, high, modulus1), start(high, low, modulus2)}}
	s.SkipSubsequences(subsequence)
	s.Skip(offset)
}

// Skip is skipahead.
func (s *MRG32k3a) Skip(n uint64) { s.jump(n, 0) }

// SkipSubsequences is skipahead_subsequence.
func (s *MRG32k3a) SkipSubsequences(n uint64) { s.jump(n, mrgSubsequenceShift) }

// SkipSequences is skipahead_sequence.
func (s *MRG32k3a) SkipSequences(n uint64) { s.jump(n, mrgSequenceShift) }

// draw returns an integer from 1 to modulus1.
func (s *MRG32k3a) draw() float64 {
	a, b := &s.history[0], &s.history[1]
	a[0], a[1], a[2] = a[1], a[2], uint32((1403580*uint64(a[1])+810728*(modulus1-uint64(a[0])))%modulus1)
	b[0], b[1], b[2] = b[1], b[2], uint32((527612*uint64(b[2])+1370589*(modulus2-uint64(b[0])))%modulus2)
	difference := int64(a[2]) - int64(b[2])
	if difference <= 0 {
		difference += modulus1
	}
	return float64(difference)
}

// Next is curand. It stretches a draw over 32 bits.
func (s *MRG32k3a) Next() uint32 { return cmath.ToUint32(s.draw() * 1.000000048662) }

// Uniform is curand_uniform: a value in (0, 1].
func (s *MRG32k3a) Uniform() float32 { return float32(s.UniformDouble()) }

// UniformDouble is curand_uniform_double.
func (s *MRG32k3a) UniformDouble() float64 { return s.draw() * (1.0 / modulus1) }

// Normal2 is curand_normal2.
func (s *MRG32k3a) Normal2() cuda.Float2 { return polar(s.Uniform(), s.Uniform()*(2*math.Pi)) }

// Normal2Double is curand_normal2_double.
func (s *MRG32k3a) Normal2Double() cuda.Double2 {
	return polarDouble(s.UniformDouble(), s.UniformDouble())
}

// Normal is curand_normal.
func (s *MRG32k3a) Normal() float32 { return s.normal(s.Normal2) }

// NormalDouble is curand_normal_double.
func (s *MRG32k3a) NormalDouble() float64 { return s.normalDouble(s.Normal2Double) }

// LogNormal is curand_log_normal.
func (s *MRG32k3a) LogNormal(mean, deviation float32) float32 {
	return s.logNormal(s.Normal2, mean, deviation)
}

// LogNormalDouble is curand_log_normal_double.
func (s *MRG32k3a) LogNormalDouble(mean, deviation float64) float64 {
	return s.logNormalDouble(s.Normal2Double, mean, deviation)
}
