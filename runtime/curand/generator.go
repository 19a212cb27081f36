package curand

import (
	"decuda/runtime/cmath"
	"decuda/runtime/cuda"
	"decuda/runtime/internal/parallel"
)

// Status is curandStatus_t.
type Status = int32

// The status codes.
const (
	StatusSuccess                 Status = 0
	StatusVersionMismatch         Status = 100
	StatusNotInitialized          Status = 101
	StatusAllocationFailed        Status = 102
	StatusTypeError               Status = 103
	StatusOutOfRange              Status = 104
	StatusLengthNotMultiple       Status = 105
	StatusDoublePrecisionRequired Status = 106
	StatusLaunchFailure           Status = 201
	StatusPreexistingFailure      Status = 202
	StatusInitializationFailed    Status = 203
	StatusArchMismatch            Status = 204
	StatusInternalError           Status = 999
)

// RngType is curandRngType_t.
type RngType = int32

// The generators.
const (
	RngDefault  RngType = 100
	RngXORWOW   RngType = 101
	RngMRG32k3a RngType = 121
	RngPhilox   RngType = 161
)

// Ordering is curandOrdering_t.
type Ordering = int32

// The orderings. They differ only for MRG32k3a.
const (
	OrderingBest    Ordering = 100
	OrderingDefault Ordering = 101
	OrderingLegacy  Ordering = 103
)

// A host generator deals its draws out to this many subsequences in turn.
const (
	xorwowLanes = 4096
	mrgLanes    = 81920
	philoxLanes = 65536
)

// A source is the state of one subsequence.
type source interface {
	Init(seed, subsequence, offset uint64)
	Next() uint32
	Uniform() float32
	UniformDouble() float64
	Normal2() cuda.Float2
	Normal2Double() cuda.Double2
}

// Generator is what a curandGenerator_t points to.
type Generator struct {
	kind         RngType
	ordering     Ordering
	seed, offset uint64
	stream       *cuda.Stream

	// The state of each lane, from the first use of a seed and an offset on.
	lanes     []source
	positions []uint64 // for Philox
}

// CreateGenerator is curandCreateGenerator and curandCreateGeneratorHost.
func CreateGenerator(g **Generator, kind RngType) Status {
	if kind != RngDefault && kind != RngXORWOW && kind != RngMRG32k3a && kind != RngPhilox {
		return StatusTypeError
	}
	*g = &Generator{kind: kind}
	return StatusSuccess
}

func (g *Generator) edit(change func()) Status {
	if g == nil {
		return StatusNotInitialized
	}
	change()
	return StatusSuccess
}

// DestroyGenerator is curandDestroyGenerator.
func DestroyGenerator(g *Generator) Status { return SetOffset(g, 0) }

// SetSeed is curandSetPseudoRandomGeneratorSeed. As in cuRAND, the offset goes on.
func SetSeed(g *Generator, seed uint64) Status {
	return g.edit(func() { g.seed, g.lanes, g.positions = seed, nil, nil })
}

// SetOffset is curandSetGeneratorOffset.
func SetOffset(g *Generator, offset uint64) Status {
	return g.edit(func() { g.offset, g.lanes, g.positions = offset, nil, nil })
}

// SetStream is curandSetStream.
func SetStream(g *Generator, stream *cuda.Stream) Status { return g.edit(func() { g.stream = stream }) }

// SetOrdering is curandSetGeneratorOrdering.
func SetOrdering(g *Generator, ordering Ordering) Status {
	return g.edit(func() { g.ordering, g.lanes = ordering, nil })
}

// A recipe draws an item from a source: one value, or a pair.
type recipe[T any] struct {
	values int
	double bool // a value takes two words, where the generator makes words
	draw   func(source) (T, T)
}

// steps returns how far an item moves a source.
func (r recipe[T]) steps(kind RngType) uint64 {
	if r.double && kind != RngMRG32k3a {
		return 2 * uint64(r.values)
	}
	return uint64(r.values)
}

// eachTurn takes turns in parallel, but those of one lane in order.
func eachTurn(turns, lanes int, take func(turn int)) {
	parallel.Ranges(min(turns, lanes), 8*(1+turns/lanes), func(from, to int) {
		for round := 0; round < turns; round += lanes {
			for turn := round + from; turn < min(round+to, turns); turn++ {
				take(turn)
			}
		}
	})
}

func generate[T any](g *Generator, out []T, n uint64, r recipe[T]) Status {
	switch {
	case g == nil:
		return StatusNotInitialized
	case g.kind != RngPhilox && n%uint64(r.values) != 0:
		return StatusLengthNotMultiple
	}
	out, fill := out[:n:len(out)], r.fillLanes
	if g.kind == RngPhilox {
		fill = r.fillPhilox
	}
	if g.stream.Do(func() { fill(g, out) }) != cuda.Success {
		return StatusPreexistingFailure
	}
	return StatusSuccess
}

// startLanes places each lane where it would be if every earlier item had taken some steps.
func (g *Generator) startLanes(steps uint64) {
	count, fresh := uint64(xorwowLanes), func() source { return new(XORWOW) }
	if g.kind == RngMRG32k3a {
		if fresh = func() source { return new(MRG32k3a) }; g.ordering != OrderingLegacy {
			count = mrgLanes
		}
	}
	g.lanes = make([]source, count)
	parallel.Each(len(g.lanes), 1000, func(lane int) {
		g.lanes[lane] = fresh()
		g.lanes[lane].Init(g.seed, uint64(lane), (g.offset+count-1-uint64(lane))/count*steps)
	})
}

// fillLanes counts the offset in items.
func (r recipe[T]) fillLanes(g *Generator, out []T) {
	if g.lanes == nil {
		g.startLanes(r.steps(g.kind))
	}
	items := len(out) / r.values
	eachTurn(items, len(g.lanes), func(item int) {
		first, second := r.draw(g.lanes[(g.offset+uint64(item))%uint64(len(g.lanes))])
		out[(item+1)*r.values-1], out[item*r.values] = second, first
	})
	g.offset += uint64(items)
}

// widePhilox is Philox as the host uses it, with two words for each uniform double.
type widePhilox struct{ Philox }

func (s *widePhilox) UniformDouble() float64 { return uniformDouble(s.Next(), s.Next()) }

// fillPhilox counts the offset in values. Each lane gives four at its turn, and moves on only
// when the last of them is taken.
func (r recipe[T]) fillPhilox(g *Generator, out []T) {
	const perTurn = 4
	wordsPerTurn := uint64(perTurn/r.values) * r.steps(g.kind)
	first, skipped := g.offset/perTurn, int(g.offset%perTurn)
	if g.positions == nil {
		g.positions = make([]uint64, philoxLanes)
		for lane := range g.positions {
			g.positions[lane] = (first + philoxLanes - 1 - uint64(lane)) / philoxLanes * wordsPerTurn
		}
	}
	turns := (skipped + len(out) + perTurn - 1) / perTurn
	eachTurn(turns, philoxLanes, func(turn int) {
		lane, start := (first+uint64(turn))%philoxLanes, turn*perTurn-skipped
		var s widePhilox
		s.Init(g.seed, lane, g.positions[lane])
		var values [perTurn + 1]T // each item writes two
		for i := 0; i < perTurn; i += r.values {
			values[i], values[i+1] = r.draw(&s)
		}
		copy(out[max(start, 0):], values[max(-start, 0):perTurn])
		if start+perTurn <= len(out) {
			g.positions[lane] += wordsPerTurn
		}
	})
	g.offset += uint64(len(out))
}

// Generate is curandGenerate.
func Generate(g *Generator, out []uint32, n uint64) Status {
	return generate(g, out, n, recipe[uint32]{1, false, func(s source) (_, _ uint32) { return s.Next(), 0 }})
}

// GenerateUniform is curandGenerateUniform.
func GenerateUniform(g *Generator, out []float32, n uint64) Status {
	return generate(g, out, n, recipe[float32]{1, false, func(s source) (_, _ float32) { return s.Uniform(), 0 }})
}

// GenerateUniformDouble is curandGenerateUniformDouble.
func GenerateUniformDouble(g *Generator, out []float64, n uint64) Status {
	return generate(g, out, n, recipe[float64]{1, true, func(s source) (_, _ float64) { return s.UniformDouble(), 0 }})
}

func normals(shape func(float32) float32) recipe[float32] {
	return recipe[float32]{2, false, func(s source) (_, _ float32) {
		pair := s.Normal2()
		return shape(pair.X), shape(pair.Y)
	}}
}

func doubleNormals(shape func(float64) float64) recipe[float64] {
	return recipe[float64]{2, true, func(s source) (_, _ float64) {
		pair := s.Normal2Double()
		return shape(pair.X), shape(pair.Y)
	}}
}

// GenerateNormal is curandGenerateNormal.
func GenerateNormal(g *Generator, out []float32, n uint64, mean, deviation float32) Status {
	return generate(g, out, n, normals(func(x float32) float32 { return x*deviation + mean }))
}

// GenerateNormalDouble is curandGenerateNormalDouble.
func GenerateNormalDouble(g *Generator, out []float64, n uint64, mean, deviation float64) Status {
	return generate(g, out, n, doubleNormals(func(x float64) float64 { return x*deviation + mean }))
}

// GenerateLogNormal is curandGenerateLogNormal.
func GenerateLogNormal(g *Generator, out []float32, n uint64, mean, deviation float32) Status {
	return generate(g, out, n, normals(func(x float32) float32 { return cmath.Expf(x*deviation + mean) }))
}

// GenerateLogNormalDouble is curandGenerateLogNormalDouble.
func GenerateLogNormalDouble(g *Generator, out []float64, n uint64, mean, deviation float64) Status {
	return generate(g, out, n, doubleNormals(func(x float64) float64 { return cmath.Exp(x*deviation + mean) }))
}
