package compare

import "math"

// A Tolerance says how far floating-point values may differ: by Absolute plus Relative times the larger
// magnitude, or by ULP units in the last place. Unless Custom, the defaults apply instead.
type Tolerance struct {
	Custom             bool
	Relative, Absolute float64
	ULP                float64
}

// A precision describes a floating-point format.
type precision struct {
	fractionBits int
	relative     float64 // the default tolerance
}

var precisions = map[string]precision{
	"b2": {7, 2e-2},
	"f2": {10, 4e-3},
	"f4": {23, 1e-4},
	"f8": {52, 1e-8},
}

// A bound is a tolerance for one kind of value.
type bound struct{ relative, absolute, ulps float64 }

// boundFor returns the bound for values whose typical magnitude is given. By default, a value that is small by
// cancellation may be as wrong as a typical one.
func (t Tolerance) boundFor(p precision, typical float64) bound {
	if t.Custom {
		return bound{t.Relative, t.Absolute, math.Ldexp(t.ULP, -p.fractionBits)}
	}
	return bound{relative: p.relative, absolute: p.relative * typical}
}

// boundForText returns the bound for printed numbers, whose format and neighbours are unknown.
func (t Tolerance) boundForText() bound {
	const typical = 0.1
	return t.boundFor(precisions["f4"], typical)
}

// allowed returns the error allowed at a magnitude.
func (b bound) allowed(magnitude float64) float64 {
	_, exponent := math.Frexp(magnitude)
	return max(b.absolute+b.relative*magnitude, math.Ldexp(b.ulps, exponent-1))
}

func (b bound) accepts(x, y float64) bool {
	if x == y || math.IsNaN(x) && math.IsNaN(y) {
		return true
	}
	return !math.IsInf(x, 0) && !math.IsInf(y, 0) && math.Abs(x-y) <= b.allowed(max(math.Abs(x), math.Abs(y)))
}
