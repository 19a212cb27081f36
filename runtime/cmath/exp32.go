package cmath

import "math"

// Exponentials and logarithms of a float32 compute in float64, with bits to spare, and round once. Kernels call them
// in their innermost loops, so they call nothing themselves, and branch only for rare arguments.

const (
	stepBits = 7
	stepSize = math.Ln2 / steps

	// Beyond stepLimit an exponential is 0 or infinite in float32.
	stepLimit = 200 * steps

	// logStart is the bits of a float64 near the root of 1/2, such that 1 lies in the middle of one of the
	// intervals that follow it.
	logStart = 0x3fe6b00000000000
)

var (
	stepPowers   = tabulateStepPowers()
	logIntervals = tabulateLogIntervals()
)

// tabulateStepPowers returns the bits of 2^(i/steps), less what adding i to them along with the exponent adds.
func tabulateStepPowers() (table [steps]uint64) {
	for i := range table {
		table[i] = math.Float64bits(powersOfTwo[i].hi) - uint64(i)<<(52-stepBits)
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

// expSteps returns 2^(z/steps) to 38 bits, or a value beyond float32's range where that is.
func expSteps(z float64) float64 {
	if z < -stepLimit {
		z = -stepLimit
	}
	if z > stepLimit {
		z = stepLimit
	}
	n := math.Float64bits(z + roundShift)
	z -= z + roundShift - roundShift
	return math.Float64frombits(stepPowers[n%steps]+n<<(52-stepBits)) *
		(1 + z*stepSize + z*z*(stepSize*stepSize/2+z*(stepSize*stepSize*stepSize/6)))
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
func Expf(x float32) float32 { return float32(expSteps(float64(x) * (1 / stepSize))) }

// Exp2f is exp2f.
func Exp2f(x float32) float32 { return float32(expSteps(float64(x) * steps)) }

// Exp10f is exp10f.
func Exp10f(x float32) float32 { return float32(expSteps(float64(x) * (math.Ln10 / stepSize))) }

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
	return float32(expSteps(float64(y) * (1 / stepSize) * logShort(x)))
}

// Tanhf is tanhf.
func Tanhf(x float32) float32 {
	wide := float64(x)
	if z := wide * wide; z < 1.0/1024 {
		return float32(wide * (1 - z*(1.0/3-z*(2.0/15-z*(17.0/315)))))
	}
	return float32(1 - 2/(expSteps(wide*(2/stepSize))+1))
}
