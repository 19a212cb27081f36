package spmd

import (
	"math"
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/vectorize/vmath"
)

// A generator is a state of cuRAND's XORWOW or Philox, which advances in lanes as runtime/curand has it do.
// Each ends with an array of 64-bit cells, in which that package keeps its own fields.
type generator struct {
	*flattener
	state    place
	isPhilox bool
}

// The cells of a Philox.
const (
	philoxBlock = iota
	philoxSubsequence
	philoxWords // two cells
	_
	philoxKey
	philoxUsed
	philoxSpare
	philoxCells = 8
)

// call writes out a method, unless it is one that is left to Go.
func (g generator) call(method string, args [][]item) (result []item, ok bool) {
	count, approximates := 1, !g.options.StrictFP
	if method == "Next4" || method == "Uniform4" || method == "Normal4" {
		method, count = method[:len(method)-1], 4
	}
	var numbers []*Expr
	switch {
	case method == "Init" && g.isPhilox:
		g.startPhilox(g.keep(args[0][0].number), g.keep(args[1][0].number), g.keep(args[2][0].number))
	case method == "Next":
		numbers = g.draw(count)
	case method == "Uniform":
		for _, bits := range g.draw(count) {
			numbers = append(numbers, fraction(ir.Float32, bits, 0x1p-32, 0x1p-33))
		}
	case method == "UniformDouble" && g.isPhilox:
		numbers = append(numbers, fraction(ir.Float64, g.draw(1)[0], 0x1p-32, 0x1p-32))
	case method == "UniformDouble":
		bits := g.draw(2)
		wide := binary(ir.Xor, convert(ir.Uint64, bits[0]), shifted(ir.Shl, convert(ir.Uint64, bits[1]), 21))
		numbers = append(numbers, fraction(ir.Float64, wide, 0x1p-53, 0x1p-54))
	case method == "Normal2" && approximates:
		numbers = g.normals(2)
	case method == "Normal" && approximates && count == 4:
		numbers = g.normals(4)
	case method == "Normal" && approximates:
		numbers = append(numbers, g.normal())
	default:
		return nil, false
	}
	for _, n := range numbers {
		result = append(result, item{number: g.keep(n)})
	}
	return result, true
}

func shifted(op ir.Op, x *Expr, n int64) *Expr { return binary(op, x, integer(ir.Uint32, n)) }

func fraction(k ir.Kind, bits *Expr, scale, least float64) *Expr {
	return binary(ir.Add, binary(ir.Mul, convert(k, bits), literal(ir.FloatLiteral(k, scale))), literal(ir.FloatLiteral(k, least)))
}

func halves(cell *Expr) []*Expr {
	return []*Expr{convert(ir.Uint32, cell), convert(ir.Uint32, shifted(ir.Shr, cell, 32))}
}

func joined(low, high *Expr) *Expr {
	return binary(ir.Or, convert(ir.Uint64, low), shifted(ir.Shl, convert(ir.Uint64, high), 32))
}

func (g generator) part(i int) place { return g.field(g.state, g.state.typ.(*ir.Struct).Fields[i]) }

func (g generator) cell(i int64) place {
	p := g.part(len(g.state.typ.(*ir.Struct).Fields) - 1)
	p.at.number, p.typ = plus(p.at.number, i*wordBytes), p.typ.(*ir.Array).Elem
	return p
}

func (g generator) get(cell int64) *Expr    { return g.keep(g.load(g.cell(cell))[0].number) }
func (g generator) set(cell int64, x *Expr) { g.store(g.cell(cell), one(x)) }

// apply returns a function of package vmath, for arguments that are not rare.
func (g generator) apply(name string, args ...*Expr) *Expr {
	known, _ := vmath.Lookup(name)
	g.kernel.Size += known.Cost
	return g.keep(&Expr{Op: Math, Kind: args[0].Kind, Name: name, Args: args})
}

// draw returns the next words, of which there are at most four.
func (g generator) draw(count int) (words []*Expr) {
	if g.isPhilox {
		return g.drawPhilox(count)
	}
	mix := func(op ir.Op, x *Expr, n int64) *Expr { return binary(ir.Xor, x, shifted(op, x, n)) }
	for range count {
		v := g.keepAll(g.load(g.part(1)))
		next := g.keep(binary(ir.Xor, mix(ir.Shl, v[4].number, 4), mix(ir.Shl, g.keep(mix(ir.Shr, v[0].number, 2)), 1)))
		d := g.keep(binary(ir.Add, g.load(g.part(0))[0].number, integer(ir.Uint32, 362437)))
		g.store(g.part(1), append(v[1:], item{number: next}))
		g.store(g.part(0), one(d))
		words = append(words, binary(ir.Add, next, d))
	}
	return words
}

func (g generator) startPhilox(seed, subsequence, offset *Expr) {
	for cell := int64(philoxSpare); cell < philoxCells; cell++ {
		g.set(cell, zero(ir.Uint64))
	}
	g.set(philoxKey, seed)
	g.set(philoxUsed, binary(ir.And, offset, integer(ir.Uint64, 3)))
	g.encipher(g.keep(shifted(ir.Shr, offset, 2)), subsequence)
}

// encipher sets the counter of a Philox, and the four words that belong to it.
func (g generator) encipher(block, subsequence *Expr) {
	g.set(philoxBlock, block)
	g.set(philoxSubsequence, subsequence)
	var vars [6]*Var // the words and the key
	for i, x := range slices.Concat(halves(block), halves(subsequence), halves(g.get(philoxKey))) {
		vars[i] = g.newVar(ir.Uint32)
		g.emit(&Assign{vars[i], x})
	}
	g.repeat(word(10), 1, func(*Expr) {
		v := func(i int) *Expr { return read(vars[i]) }
		p, q := integer(ir.Uint32, 0xd2511f53), integer(ir.Uint32, 0xcd9e8d57)
		for i, next := range g.keepAll([]item{
			{number: binary(ir.Xor, g.apply("cmath.Umulhi", v(2), q), binary(ir.Xor, v(1), v(4)))}, {number: binary(ir.Mul, v(2), q)},
			{number: binary(ir.Xor, g.apply("cmath.Umulhi", v(0), p), binary(ir.Xor, v(3), v(5)))}, {number: binary(ir.Mul, v(0), p)},
			{number: binary(ir.Add, v(4), integer(ir.Uint32, 0x9e3779b9))}, {number: binary(ir.Add, v(5), integer(ir.Uint32, 0xbb67ae85))},
		}) {
			g.emit(&Assign{vars[i], next.number})
		}
	})
	g.set(philoxWords, joined(read(vars[0]), read(vars[1])))
	g.set(philoxWords+1, joined(read(vars[2]), read(vars[3])))
}

// drawPhilox takes words from those that the state holds, followed by those of the next counter.
func (g generator) drawPhilox(count int) (words []*Expr) {
	held := func() []*Expr { return slices.Concat(halves(g.get(philoxWords)), halves(g.get(philoxWords+1))) }
	used, supply := g.keep(convert(ir.Uint32, g.get(philoxUsed))), held()
	end := g.keep(binary(ir.Add, used, integer(ir.Uint32, int64(count))))
	g.set(philoxUsed, convert(ir.Uint64, binary(ir.And, end, integer(ir.Uint32, 3))))
	g.branch(binary(ir.Ge, end, integer(ir.Uint32, 4)), func() {
		block := g.keep(binary(ir.Add, g.get(philoxBlock), integer(ir.Uint64, 1)))
		carry := convert(ir.Uint64, binary(ir.Eq, block, zero(ir.Uint64)))
		g.encipher(block, g.keep(binary(ir.Add, g.get(philoxSubsequence), carry)))
	}, nothing)
	supply = append(supply, held()...)
	for i := range count {
		next := supply[i]
		for skipped := 1; skipped < 4; skipped++ {
			next = choose(binary(ir.Eq, used, integer(ir.Uint32, int64(skipped))), supply[i+skipped], next)
		}
		words = append(words, g.keep(next))
	}
	return words
}

// normals draws pairs by the transform of Box and Muller.
func (g generator) normals(count int) (values []*Expr) {
	const turn = float64(float32(2*math.Pi)) * 0x1p-32
	float := func(x float64) *Expr { return literal(ir.FloatLiteral(ir.Float32, x)) }
	for pair := range slices.Chunk(g.draw(count), 2) {
		radius := g.apply("cmath.Sqrtf", binary(ir.Mul, float(-2), g.apply("cmath.Logf", fraction(ir.Float32, pair[0], 0x1p-32, 0x1p-33))))
		angle := g.apply("cmath.Fmaf", convert(ir.Float32, pair[1]), float(turn), float(turn/2))
		values = append(values, binary(ir.Mul, g.apply("cmath.Sinf", angle), radius), binary(ir.Mul, g.apply("cmath.Cosf", angle), radius))
	}
	return values
}

// normal gives the spare value if there is one, and else keeps one. Its cell has the value in the upper half, and in
// the lowest 16 bits the distribution, which is 1 for this one.
func (g generator) normal() *Expr {
	cell := int64(0)
	if g.isPhilox {
		cell = philoxSpare
	}
	spare, value := halves(g.get(cell)), g.newVar(ir.Float32)
	others, normal := binary(ir.And, spare[0], integer(ir.Uint32, 0xFFFF0000)), integer(ir.Uint32, 1)
	g.branch(binary(ir.Eq, binary(ir.Xor, spare[0], others), normal), func() {
		g.emit(&Assign{value, bitcast(ir.Float32, spare[1])})
		g.set(cell, joined(others, spare[1]))
	}, func() {
		pair := g.normals(2)
		g.emit(&Assign{value, pair[0]})
		g.set(cell, joined(binary(ir.Or, others, normal), bitcast(ir.Uint32, pair[1])))
	})
	return read(value)
}
