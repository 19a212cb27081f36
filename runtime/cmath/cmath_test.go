package cmath

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

type binary = func(x, y float64) float64

func unary(f func(float64) float64) binary { return func(x, _ float64) float64 { return f(x) } }

func binaryf(f func(x, y float32) float32) binary {
	return func(x, y float64) float64 { return float64(f(float32(x), float32(y))) }
}

func unaryf(f func(float32) float32) binary {
	return binaryf(func(x, _ float32) float32 { return f(x) })
}

// Each function, and the units in the last place by which it may differ from glibc.
var functions = map[string]struct {
	compute binary
	ulps    int64
}{
	"exp": {unary(Exp), 0}, "exp2": {unary(Exp2), 0}, "log": {unary(Log), 0}, "log2": {unary(Log2), 0},
	"log10": {unary(Log10), 1}, "sin": {unary(Sin), 1}, "cos": {unary(Cos), 1}, "tan": {unary(Tan), 1},
	"asin": {unary(Asin), 2}, "acos": {unary(Acos), 2}, "pow": {Pow, 0}, "fmod": {Fmod, 0}, "fdim": {Fdim, 0},
	"sinh": {unary(Sinh), 2}, "cosh": {unary(Cosh), 2}, "lgamma": {unary(Lgamma), 1}, "y0": {unary(Y0), 2},
	"fma":  {func(x, y float64) float64 { return math.FMA(x, y, -x) }, 0},
	"expf": {unaryf(Expf), 0}, "exp2f": {unaryf(Exp2f), 0}, "logf": {unaryf(Logf), 0}, "log2f": {unaryf(Log2f), 0},
	"log10f": {unaryf(Log10f), 1}, "sinf": {unaryf(Sinf), 1}, "cosf": {unaryf(Cosf), 1}, "tanf": {unaryf(Tanf), 1},
	"asinf": {unaryf(Asinf), 1}, "acosf": {unaryf(Acosf), 1}, "powf": {binaryf(Powf), 0}, "fmodf": {binaryf(Fmodf), 0},
	"fdimf": {binaryf(Fdimf), 0}, "fmaf": {binaryf(func(x, y float32) float32 { return Fmaf(x, y, -x) }), 0},
}

func TestAgainstGlibc(t *testing.T) {
	table, err := os.ReadFile("testdata/glibc.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(table)) {
		var name string
		var xBits, yBits, wantBits uint64
		if _, err := fmt.Sscanf(line, "%s %x %x %x", &name, &xBits, &yBits, &wantBits); err != nil {
			t.Fatal(err)
		}
		f, x, y, want := functions[name], math.Float64frombits(xBits), math.Float64frombits(yBits), math.Float64frombits(wantBits)
		got := f.compute(x, y)
		apart := Labs(int64(math.Float64bits(got) - wantBits))
		if strings.HasSuffix(name, "f") {
			apart >>= 52 - 23
		}
		if (apart < 0 || apart > f.ulps) && (!math.IsNaN(got) || !math.IsNaN(want)) {
			t.Errorf("%s(%v, %v) = %v, want %v", name, x, y, got, want)
		}
	}
}

func TestFloat32FunctionsRoundNearlyAsFloat64Does(t *testing.T) {
	for name, pair := range map[string]struct {
		narrow func(float32) float32
		wide   func(float64) float64
	}{
		"expf": {Expf, Exp}, "exp10f": {Exp10f, Exp10}, "logf": {Logf, Log}, "log2f": {Log2f, Log2},
		"sinf": {Sinf, Sin}, "cosf": {Cosf, Cos}, "tanhf": {Tanhf, math.Tanh}, "rsqrtf": {Rsqrtf, Rsqrt},
	} {
		check := func(bits uint32) {
			x := math.Float32frombits(bits)
			got, want := pair.narrow(x), float32(pair.wide(float64(x)))
			if Labs(int64(math.Float32bits(got))-int64(math.Float32bits(want))) > 1 && (!IsNaNf(got) || !IsNaNf(want)) {
				t.Fatalf("%s(%v) = %v, want %v", name, x, got, want)
			}
		}
		for i := range uint32(1 << 16) {
			check(i << 16)
			check(i * 65521)
			check(math.Float32bits(1) - 1<<15 + i)
		}
	}
}

func TestPowersAndLogarithmsOfTenAreExact(t *testing.T) {
	for n, power := 0.0, 1.0; n <= 22; n, power = n+1, power*10 {
		if Log10(power) != n || Pow(10, n) != power || Exp10(n) != power {
			t.Errorf("10^%v: log10 %v, pow %v, exp10 %v", n, Log10(power), Pow(10, n), Exp10(n))
		}
	}
}

func TestRoundingAgainstBigFloats(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	draw := func() float32 { // few digits, so that ties are common
		return float32(math.Ldexp(float64(random.IntN(1<<14)-1<<13)+0.5, random.IntN(80)-40))
	}
	exact := func(x float32) *big.Float { return new(big.Float).SetPrec(400).SetFloat64(float64(x)) }
	round := func(x *big.Float, mode big.RoundingMode) float32 {
		narrow, _ := new(big.Float).SetMode(mode).SetPrec(24).Set(x).Float32()
		return narrow
	}
	for range 5000 {
		x, y, z := draw(), draw(), draw()
		product := exact(0).Mul(exact(x), exact(y))
		fused := exact(0).Add(product, exact(z))
		if got, want := Fmaf(x, y, z), round(fused, big.ToNearestEven); got != want {
			t.Fatalf("Fmaf(%v, %v, %v) = %v, want %v", x, y, z, got, want)
		}
		for mode, bigMode := range [...]big.RoundingMode{TowardZero: big.ToZero, Upward: big.ToPositiveInf, Downward: big.ToNegativeInf} {
			m := Rounding(mode)
			got := [...]float32{DirectedAddf(x, y, m), DirectedMulf(x, y, m), DirectedDivf(x, y, m), DirectedFmaf(x, y, z, m)}
			for i, value := range [...]*big.Float{exact(0).Add(exact(x), exact(y)), product, exact(0).Quo(exact(x), exact(y)), fused} {
				if want := round(value, bigMode); got[i] != want {
					t.Fatalf("operation %d on %v, %v, %v, rounded %v = %v, want %v", i, x, y, z, bigMode, got[i], want)
				}
			}
		}
	}
}

// The device's values were recorded on an H100, and the host's come from gcc on x86-64.
func TestConversionsOutOfRange(t *testing.T) {
	for _, c := range []struct {
		x            float64
		device, host string
	}{
		{-1.5, "-1 0 -1 0", "-1 4294967295 -1 18446744073709551615"},
		{3e9, "2147483647 3000000000 3000000000 3000000000", "-2147483648 3000000000 3000000000 3000000000"},
		{1e20, "2147483647 4294967295 9223372036854775807 18446744073709551615", "-2147483648 0 -9223372036854775808 0"},
		{math.NaN(), "-2147483648 2147483648 -9223372036854775808 9223372036854775808", "-2147483648 0 -9223372036854775808 9223372036854775808"},
	} {
		if got := fmt.Sprint(ToInt32(c.x), ToUint32(c.x), ToInt64(c.x), ToUint64(c.x)); got != c.device {
			t.Errorf("%v on the device: %s, want %s", c.x, got, c.device)
		}
		if got := fmt.Sprint(HostInt32(c.x), HostUint32(c.x), HostInt64(c.x), HostUint64(c.x)); got != c.host {
			t.Errorf("%v on the host: %s, want %s", c.x, got, c.host)
		}
	}
}
