package cmath

import "math"

// TruncatedPow is pow in device code whose result is cut to an integer, where the last bit shows:
// a GPU's pow(3, 1) lies just below 3. It rounds at the steps at which a GPU does, and so errs as that does
// for most integer powers.
func TruncatedPow(x, y float64) float64 {
	exact := Pow(x, y)
	if size := math.Abs(exact); !(size > 1 && size < 0x1p64) {
		return exact
	}
	exponent := logTwofold(math.Abs(x)).mul(twofold{hi: y})
	doublings := math.RoundToEven(exponent.hi / math.Ln2)
	rest := math.FMA(-doublings, ln2.lo, math.FMA(-doublings, ln2.hi, exponent.hi))

	const terms, lastFactorial = 16, 20922789888000
	series, factorial := 0.0, float64(lastFactorial)
	for n := float64(terms); n >= 0; n, factorial = n-1, factorial/n {
		series = math.FMA(series, rest, 1/factorial)
	}
	series *= pow2(int(doublings))
	return math.Copysign(math.FMA(series, exponent.lo, series), exact)
}

// TruncatedLog2 is to log2 as [TruncatedPow] is to pow. A GPU scales the rounded natural logarithm, so that its
// log2(8) lies just below 3.
func TruncatedLog2(x float64) float64 {
	natural := Log(x)
	if !positiveFinite(x) {
		return natural
	}
	return math.FMA(natural, log2E.hi, natural*log2E.lo)
}
