package curand

import (
	"math/bits"

	"decuda/runtime/cuda"
)

// Philox is curandStatePhilox4_32_10_t: a generator that enciphers a counter.
type Philox struct {
	block, subsequence uint64 // the counter
	words              [4]uint32
	key                [2]uint32
	used               uint32 // of the words
	_                  uint32
	spare
}

// Init is curand_init.
func (s *Philox) Init(seed, subsequence, offset uint64) {
	*s = Philox{subsequence: subsequence, key: [2]uint32{uint32(seed), uint32(seed >> 32)}}
	s.Skip(offset)
}

// advance adds to the counter, and enciphers it.
func (s *Philox) advance(blocks uint64) {
	var carry uint64
	s.block, carry = bits.Add64(s.block, blocks, 0)
	s.subsequence += carry
	a, b, c, d := uint32(s.block), uint32(s.block>>32), uint32(s.subsequence), uint32(s.subsequence>>32)
	k0, k1 := s.key[0], s.key[1]
	for range 10 {
		p, q := uint64(a)*0xd2511f53, uint64(c)*0xcd9e8d57
		a, b, c, d = uint32(q>>32)^b^k0, uint32(q), uint32(p>>32)^d^k1, uint32(p)
		k0, k1 = k0+0x9e3779b9, k1+0xbb67ae85
	}
	s.words = [4]uint32{a, b, c, d}
}

// Skip is skipahead.
func (s *Philox) Skip(n uint64) {
	used := s.used + uint32(n%4)
	s.used = used % 4
	s.advance(n/4 + uint64(used/4))
}

// SkipSubsequences is skipahead_sequence.
func (s *Philox) SkipSubsequences(n uint64) {
	s.subsequence += n
	s.advance(0)
}

// Next is curand.
func (s *Philox) Next() uint32 {
	word := s.words[s.used%4]
	if s.used++; s.used == 4 {
		s.used = 0
		s.advance(1)
	}
	return word
}

// Next4 is curand4.
func (s *Philox) Next4() cuda.Uint4 {
	return cuda.Uint4{X: s.Next(), Y: s.Next(), Z: s.Next(), W: s.Next()}
}

// Uniform is curand_uniform: a value in (0, 1].
func (s *Philox) Uniform() float32 { return uniform(s.Next()) }

// Uniform4 is curand_uniform4.
func (s *Philox) Uniform4() cuda.Float4 {
	return cuda.Float4{X: s.Uniform(), Y: s.Uniform(), Z: s.Uniform(), W: s.Uniform()}
}

// UniformDouble is curand_uniform_double, which for this generator has only 32 random bits.
func (s *Philox) UniformDouble() float64 { return float64(s.Next())*0x1p-32 + 0x1p-32 }

// Uniform2Double is curand_uniform2_double.
func (s *Philox) Uniform2Double() cuda.Double2 {
	return cuda.Double2{X: uniformDouble(s.Next(), s.Next()), Y: uniformDouble(s.Next(), s.Next())}
}

// Normal2 is curand_normal2.
func (s *Philox) Normal2() cuda.Float2 { return boxMuller(s.Next(), s.Next()) }

// Normal4 is curand_normal4.
func (s *Philox) Normal4() cuda.Float4 {
	a, b := s.Normal2(), s.Normal2()
	return cuda.Float4{X: a.X, Y: a.Y, Z: b.X, W: b.Y}
}

// Normal2Double is curand_normal2_double.
func (s *Philox) Normal2Double() cuda.Double2 {
	u := s.Uniform2Double()
	return polarDouble(u.X, u.Y)
}

// Normal is curand_normal.
func (s *Philox) Normal() float32 { return s.normal(s.Normal2) }

// NormalDouble is curand_normal_double.
func (s *Philox) NormalDouble() float64 { return s.normalDouble(s.Normal2Double) }

// LogNormal is curand_log_normal.
func (s *Philox) LogNormal(mean, deviation float32) float32 {
	return s.logNormal(s.Normal2, mean, deviation)
}

// LogNormalDouble is curand_log_normal_double.
func (s *Philox) LogNormalDouble(mean, deviation float64) float64 {
	return s.logNormalDouble(s.Normal2Double, mean, deviation)
}
