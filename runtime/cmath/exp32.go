package cmath

import "math"

// Exponentials and logarithms of a float32 compute in float64, with bits to spare, and round once. Kernels call them
// in their innermost loops, so they call nothing themselves, and branch only for rare arguments.

const (
	stepBits = 7 // steps is 1<<stepBits

	tickBits = 10
	ticks    = 1 << tickBits // from one power of two to the next
	tickSize = math.Ln2 / ticks

	// Beyond tickLimit an exponential is 0 or infinite in float32.
	tickLimit = 200 * ticks

	roundShiftBits = 0x4338 << 48 // math.Float64bits(roundShift)

	// logStart is the bits of a float64 near the root of 1/2, such that 1 lies in the middle of one of the
	// intervals that follow it.
	logStart = 0x3fe6b00000000000
)

var (
	tickPowers   = tabulateTickPowers()
	logIntervals = tabulateLogIntervals()
)

// tabulateTickPowers returns the bits of 2^(i/ticks), less what adding i to them along with the exponent adds.
func tabulateTickPowers() (table [ticks]uint64) {
	const perStep = ticks / steps
	for i := range table {
		r := float64(i%perStep) * tickSize
		power := powersOfTwo[i/perStep].hi * (1 + r*(1+r*(1.0/2+r*(1.0/6+r*(1.0/24)))))
		table[i] = math.Float64bits(power) - uint64(i)<<(52-tickBits)
	}
	return table
}

// A logInterval holds the reciprocal and the logarithm of its middle.
type logInterval struct{ reciprocal, log float64 }

func tabulateLogIntervals() (table [steps]logInterval) {
	for i := range table {
		reciprocal := 1 / math.Float64frombits(logStart+uint64(2*i+1)<<(51-stepBits))
		table[i] = logInterval{reciprocal, 0 - math.Log(reciprocal)}
	}
	return table
}

// expTicks returns 2^(z/ticks) to 37 bits, or a value beyond float32's range where that is.
func expTicks(z float64) float64 {
	n := math.Float64bits(z + roundShift)
	if n-(roundShiftBits-tickLimit) > 2*tickLimit {
		return max(z, 0) * math.MaxFloat32
	}
	z -= z + roundShift - roundShift
	return math.Float64frombits(tickPowers[n%ticks]+n<<(52-tickBits)) * (1 + z*(tickSize+z*(tickSize*tickSize/2)))
}

// logShort returns the logarithm of x to 42 bits. It widens x itself, since on amd64 a conversion into
// another register waits for whatever that register held.
func logShort(x float32) float64 {
	const infinity = 0x7ff << 52
	bits := math.Float64bits(float64(x))
	if bits-1 >= infinity-1 {
		if bits<<1 == 0 {
			return math.Inf(-1)
		}
		return math.Sqrt(math.Float64frombits(bits)) // infinity, or a NaN
	}
	place := bits - logStart
	interval := &logIntervals[place>>(52-stepBits)%steps]
	r := math.Float64frombits(bits-place>>52<<52)*interval.reciprocal - 1
	r2 := r * r
	return float64(int64(place)>>52)*math.Ln2 + interval.log + r + r2*(-1.0/2+r*(1.0/3)+r2*(-1.0/4+r*(1.0/5)))
}

// Expf is expf.
func Expf(x float32) float32 { return float32(expTicks(float64(x) * (1 / tickSize))) }

// Exp2f is exp2f.
func Exp2f(x float32) float32 { return float32(expTicks(float64(x) * ticks)) }

// Exp10f is exp10f.
func Exp10f(x float32) float32 { return float32(expTicks(float64(x) * (math.Ln10 / tickSize))) }

// Logf is logf.
func Logf(x float32) float32 { return float32(logShort(x)) }

// Log2f is log2f.
func Log2f(x float32) float32 { return float32(logShort(x) * math.Log2E) }

// Log10f is log10f.
func Log10f(x float32) float32 { return float32(logShort(x) * math.Log10E) }

// Powf is powf.
func Powf(x, y float32) float32 {
	switch {
	case y == 2:
		return x * x
	case x > 0 && IsFinitef(x) && IsFinitef(y):
		return FastPowf(x, y)
	}
	return float32(Pow(float64(x), float64(y)))
}

// FastPowf is __powf: e^(y log x), which is a NaN for any negative x.
func FastPowf(x, y float32) float32 {
	return float32(expTicks(float64(y) * (1 / tickSize) * logShort(x)))
}

// Tanhf is tanhf.
func Tanhf(x float32) float32 {
	wide := float64(x)
	if z := wide * wide; z < 1.0/1024 {
		return float32(wide * (1 - z*(1.0/3-z*(2.0/15-z*(17.0/315)))))
	}
	return float32(1 - 2/(expTicks(wide*(2/tickSize))+1))
}
