package std

import (
	"math"
	"math/bits"
	"math/rand/v2"

	"decuda/runtime/internal/trial"
)

// An Engine gives random bits, from Min to Max.
type Engine interface {
	Next() uint64
	Min() uint64
	Max() uint64
}

// MT19937 is std::mt19937.
type MT19937 struct {
	state [624]uint32 `c:"5000"`
	used  int
}

// NewMT19937 returns a seeded engine.
func NewMT19937(seed uint64) MT19937 {
	var e MT19937
	e.Seed(seed)
	return e
}

// Seed restarts the engine.
func (e *MT19937) Seed(seed uint64) {
	word := uint32(seed)
	for i := range e.state {
		e.state[i] = word
		word = 1812433253*(word^word>>30) + uint32(i+1)
	}
	e.used = len(e.state)
}

// SeedFrom restarts the engine from a sequence.
func (e *MT19937) SeedFrom(seeds *SeedSequence) {
	seeds.generate(e.state[:])
	e.used = len(e.state)
}

// twist computes the next state of a Mersenne Twister.
func twist[T uint32 | uint64](state []T, shift int, matrix T) {
	const low = 1<<31 - 1
	next, far := 1, shift
	for i := range state {
		joined := state[i]&^low | state[next]&low
		state[i] = state[far] ^ joined>>1 ^ joined&1*matrix
		if next++; next == len(state) {
			next = 0
		}
		if far++; far == len(state) {
			far = 0
		}
	}
}

// Next returns the next value.
func (e *MT19937) Next() uint64 {
	if e.used == len(e.state) {
		twist(e.state[:], 397, 0x9908b0df)
		e.used = 0
	}
	x := e.state[e.used]
	e.used++
	x ^= x >> 11
	x ^= x << 7 & 0x9d2c5680
	x ^= x << 15 & 0xefc60000
	return uint64(x ^ x>>18)
}

// Min returns the least value of Next.
func (*MT19937) Min() uint64 { return 0 }

// Max returns the greatest value of Next.
func (*MT19937) Max() uint64 { return math.MaxUint32 }

// MT19937x64 is std::mt19937_64.
type MT19937x64 struct {
	state [312]uint64 `c:"2504"`
	used  int
}

// NewMT19937x64 returns a seeded engine.
func NewMT19937x64(seed uint64) MT19937x64 {
	var e MT19937x64
	e.Seed(seed)
	return e
}

// Seed restarts the engine.
func (e *MT19937x64) Seed(seed uint64) {
	for i := range e.state {
		e.state[i] = seed
		seed = 6364136223846793005*(seed^seed>>62) + uint64(i+1)
	}
	e.used = len(e.state)
}

// SeedFrom restarts the engine from a sequence.
func (e *MT19937x64) SeedFrom(seeds *SeedSequence) {
	var halves [2 * len(e.state)]uint32
	seeds.generate(halves[:])
	for i := range e.state {
		e.state[i] = uint64(halves[2*i]) | uint64(halves[2*i+1])<<32
	}
	e.used = len(e.state)
}

// Next returns the next value.
func (e *MT19937x64) Next() uint64 {
	if e.used == len(e.state) {
		twist(e.state[:], 156, 0xb5026f5aa96619e9)
		e.used = 0
	}
	x := e.state[e.used]
	e.used++
	x ^= x >> 29 & 0x5555555555555555
	x ^= x << 17 & 0x71d67fffeda60000
	x ^= x << 37 & 0xfff7eee000000000
	return x ^ x>>43
}

// Min returns the least value of Next.
func (*MT19937x64) Min() uint64 { return 0 }

// Max returns the greatest value of Next.
func (*MT19937x64) Max() uint64 { return math.MaxUint64 }

// Congruential is std::linear_congruential_engine, and so std::minstd_rand and std::default_random_engine.
type Congruential struct {
	state                          uint64 `c:"32"`
	multiplier, increment, modulus uint64 // a modulus of 0 is 2^64
}

const minstdModulus = 1<<31 - 1

// NewCongruential returns a seeded engine.
func NewCongruential(multiplier, increment, modulus, seed uint64) Congruential {
	e := Congruential{multiplier: multiplier, increment: increment, modulus: modulus}
	e.Seed(seed)
	return e
}

// NewDefaultEngine returns a seeded std::default_random_engine, which is std::minstd_rand0.
func NewDefaultEngine(seed uint64) Congruential {
	return NewCongruential(16807, 0, minstdModulus, seed)
}

func (e *Congruential) reduce(high, low uint64) uint64 {
	switch {
	case e.modulus == 0:
		return low
	case e.modulus == minstdModulus && high == 0:
		return low % minstdModulus // a constant needs no division
	}
	return bits.Rem64(high, low, e.modulus)
}

// Seed restarts the engine.
func (e *Congruential) Seed(seed uint64) { e.state = max(e.reduce(0, seed), e.Min()) }

// SeedFrom restarts the engine from a sequence.
func (e *Congruential) SeedFrom(seeds *SeedSequence) {
	var words [5]uint32
	if e.modulus != 0 && bits.Len64(e.modulus) <= 33 {
		seeds.generate(words[:4])
	} else {
		seeds.generate(words[:])
	}
	e.Seed(uint64(words[3]) | uint64(words[4])<<32)
}

// Next returns the next value.
func (e *Congruential) Next() uint64 {
	high, low := bits.Mul64(e.state, e.multiplier)
	low, carry := bits.Add64(low, e.increment, 0)
	e.state = e.reduce(high+carry, low)
	return e.state
}

// Min returns the least value of Next.
func (e *Congruential) Min() uint64 {
	if e.increment == 0 {
		return 1
	}
	return 0
}

// Max returns the greatest value of Next.
func (e *Congruential) Max() uint64 { return e.modulus - 1 }

// RandomDevice is std::random_device.
type RandomDevice struct {
	_ byte `c:"5000"`
}

// Uint32 returns bits that differ in every run, unless the run is compared with a recording.
func (*RandomDevice) Uint32() uint32 {
	if trial.Pinned() {
		return trial.Entropy()
	}
	return rand.Uint32()
}

// Next returns the same as Uint32.
func (d *RandomDevice) Next() uint64 { return uint64(d.Uint32()) }

// Min returns the least value of Next.
func (*RandomDevice) Min() uint64 { return 0 }

// Max returns the greatest value of Next.
func (*RandomDevice) Max() uint64 { return math.MaxUint32 }

// Discard advances an engine by n values.
func Discard(e Engine, n uint64) {
	for range n {
		e.Next()
	}
}

// SeedSequence is std::seed_seq.
type SeedSequence struct {
	seeds []uint32 `c:"24"`
}

// Add appends a seed.
func (q *SeedSequence) Add(seed uint32) { q.seeds = append(q.seeds, seed) }

// Generate fills the first n words.
func (q *SeedSequence) Generate(words []uint32, n uint64) {
	if n > 0 {
		q.generate(words[:n])
	}
}

// generate is the algorithm of [rand.util.seedseq] in the C++ standard.
func (q *SeedSequence) generate(words []uint32) {
	n := len(words)
	gap := (n - 1) / 2
	for _, step := range [...]struct{ from, gap int }{{7, 3}, {39, 5}, {68, 7}, {623, 11}} {
		if n >= step.from {
			gap = step.gap
		}
	}
	for i := range words {
		words[i] = 0x8b8b8b8b
	}
	mix := func(x uint32) uint32 { return x ^ x>>27 }
	rounds := max(len(q.seeds)+1, n)
	for k := range rounds + n {
		here, before := &words[k%n], words[(k+n-1)%n]
		near, far := &words[(k+(n-gap)/2)%n], &words[(k+(n-gap)/2+gap)%n]
		if k >= rounds {
			first := 1566083941 * mix(*here+*near+before)
			*near ^= first
			*far ^= first - uint32(k%n)
			*here = first - uint32(k%n)
			continue
		}
		first := 1664525 * mix(*here^*near^before)
		second := first + uint32(k%n)
		if k == 0 {
			second += uint32(len(q.seeds))
		} else if k <= len(q.seeds) {
			second += q.seeds[k-1]
		}
		*near += first
		*far += second
		*here = second
	}
}
