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
	RngDefault RngType = 100
	RngXORWOW  RngType = 101
	RngPhilox  RngType = 161
)

// A host generator deals its draws out to this many subsequences in turn.
const (
	xorwowLanes = 4096
	philoxLanes = 65536
)

// Generator is what a curandGenerator_t points to.
type Generator struct {
	philox       bool
	seed, offset uint64
	stream       *cuda.Stream

	// The state of each lane, from the first use of a seed and an offset on.
	lanes     []XORWOW
	positions []uint64 // for Philox
}

// CreateGenerator is curandCreateGenerator and curandCreateGeneratorHost.
func CreateGenerator(g **Generator, kind RngType) Status {
	if kind != RngDefault && kind != RngXORWOW && kind != RngPhilox {
		return StatusTypeError
	}
	*g = &Generator{philox: kind == RngPhilox}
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

// A recipe turns some random words into one value, or into a pair.
type recipe[T any] struct {
	words, values int
	make          func(words cuda.Uint4) (T, T)
}

func (r recipe[T]) draw(next func() uint32) (T, T) {
	var w [4]uint32
	for i := range r.words {
		w[i] = next()
	}
	return r.make(cuda.Uint4{X: w[0], Y: w[1], Z: w[2], W: w[3]})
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
	case !g.philox && n%uint64(r.values) != 0:
		return StatusLengthNotMultiple
	}
	out, fill := out[:n:len(out)], r.fillXORWOW
	if g.philox {
		fill = r.fillPhilox
	}
	if g.stream.Do(func() { fill(g, out) }) != cuda.Success {
		return StatusPreexistingFailure
	}
	return StatusSuccess
}

// startLanes places each lane where it would be if every earlier item had taken some words.
func (g *Generator) startLanes(words int) {
	g.lanes = make([]XORWOW, xorwowLanes)
	parallel.Each(xorwowLanes, 1000, func(lane int) {
		items := (g.offset + xorwowLanes - 1 - uint64(lane)) / xorwowLanes
		g.lanes[lane].Init(g.seed, uint64(lane), items*uint64(words))
	})
}

// fillXORWOW counts the offset in items: values or pairs.
func (r recipe[T]) fillXORWOW(g *Generator, out []T) {
	if g.lanes == nil {
		g.startLanes(r.words)
	}
	items := len(out) / r.values
	eachTurn(items, xorwowLanes, func(item int) {
		first, second := r.draw(g.lanes[(g.offset+uint64(item))%xorwowLanes].Next)
		out[(item+1)*r.values-1], out[item*r.values] = second, first
	})
	g.offset += uint64(items)
}

// fillPhilox counts the offset in values. Each lane gives four at its turn, and moves on only
// when the last of them is taken.
func (r recipe[T]) fillPhilox(g *Generator, out []T) {
	const perTurn = 4
	wordsPerTurn := uint64(perTurn / r.values * r.words)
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
		var s Philox
		s.Init(g.seed, lane, g.positions[lane])
		var values [perTurn + 1]T // each item writes two
		for i := 0; i < perTurn; i += r.values {
			values[i], values[i+1] = r.draw(s.Next)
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
	return generate(g, out, n, recipe[uint32]{1, 1, func(w cuda.Uint4) (_, _ uint32) { return w.X, 0 }})
}

// GenerateUniform is curandGenerateUniform.
func GenerateUniform(g *Generator, out []float32, n uint64) Status {
	return generate(g, out, n, recipe[float32]{1, 1, func(w cuda.Uint4) (_, _ float32) { return uniform(w.X), 0 }})
}

// GenerateUniformDouble is curandGenerateUniformDouble.
func GenerateUniformDouble(g *Generator, out []float64, n uint64) Status {
	return generate(g, out, n, recipe[float64]{2, 1, func(w cuda.Uint4) (_, _ float64) { return uniformDouble(w.X, w.Y), 0 }})
}

func normals(shape func(float32) float32) recipe[float32] {
	return recipe[float32]{2, 2, func(w cuda.Uint4) (_, _ float32) {
		pair := boxMuller(w.X, w.Y)
		return shape(pair.X), shape(pair.Y)
	}}
}

func doubleNormals(shape func(float64) float64) recipe[float64] {
	return recipe[float64]{4, 2, func(w cuda.Uint4) (_, _ float64) {
		pair := boxMullerDouble(w)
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
