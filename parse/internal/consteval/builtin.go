package consteval

import (
	"math"
	"math/bits"
	"strings"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// These are the library functions that gcc folds although they are not constexpr.
var (
	floatConstants = map[string]float64{"inf": math.Inf(1), "huge_val": math.Inf(1), "nan": math.NaN()}
	unaryMath      = map[string]func(float64) float64{
		"sqrt": math.Sqrt, "cbrt": math.Cbrt, "fabs": math.Abs, "abs": math.Abs, "floor": math.Floor, "ceil": math.Ceil,
		"trunc": math.Trunc, "round": math.Round, "rint": math.RoundToEven, "exp": math.Exp, "exp2": math.Exp2,
		"log": math.Log, "log2": math.Log2, "log10": log10, "sin": math.Sin, "cos": math.Cos, "tan": math.Tan,
		"asin": math.Asin, "acos": math.Acos, "atan": math.Atan, "sinh": math.Sinh, "cosh": math.Cosh, "tanh": math.Tanh,
	}
	binaryMath = map[string]func(x, y float64) float64{
		"pow": math.Pow, "atan2": math.Atan2, "hypot": math.Hypot, "fmod": math.Mod, "copysign": math.Copysign,
		"ldexp": func(x, y float64) float64 { return math.Ldexp(x, int(y)) },
		"fmin":  func(x, y float64) float64 { return pick(x, y, x < y) },
		"fmax":  func(x, y float64) float64 { return pick(x, y, x > y) },
	}
	bitCounts = map[string]func(n uint64, width int) int{
		"popcount": func(n uint64, _ int) int { return bits.OnesCount64(n) },
		"clz":      func(n uint64, width int) int { return width - bits.Len64(n) },
		"ctz":      func(n uint64, width int) int { return min(bits.TrailingZeros64(n), width) },
	}
)

// log10 is exact at powers of ten, where Go's is not: math.Log10(1000) is less than 3.
func log10(x float64) float64 {
	if n := math.Round(math.Log10(x)); math.Pow10(int(n)) == x {
		return n
	}
	return math.Log10(x)
}

func pick(x, y float64, first bool) float64 {
	if first || math.IsNaN(y) {
		return x
	}
	return y
}

// builtin folds a call of a library function, and reports whether it knows that function.
func (m *machine) builtin(x *ast.Call, f *ast.Func, result *object) bool {
	t, ok := arithmeticType(x.Type)
	if !ok || x.Category != ast.PRValue {
		return false
	}
	name := strings.TrimPrefix(f.Name, "__builtin_")
	var s scalar
	if isFloat(t) {
		s, ok = m.floatBuiltin(name, x.Args, t)
	} else {
		s, ok = m.integerBuiltin(name, x.Args, t)
	}
	if ok {
		result.set(s)
	}
	return ok
}

func (m *machine) floatBuiltin(name string, args []ast.Expr, t types.Basic) (scalar, bool) {
	for _, name := range []string{name, name[:len(name)-1]} { // sqrt, sqrtf, sqrtl
		if value, ok := floatConstants[name]; ok {
			return floating(value, t), true
		}
		if f, ok := unaryMath[name]; ok && len(args) == 1 && allArithmetic(args) {
			return floating(f(m.double(args[0])), t), true
		}
		if f, ok := binaryMath[name]; ok && len(args) == 2 && allArithmetic(args) {
			return floating(f(m.double(args[0]), m.double(args[1])), t), true
		}
		if !strings.HasSuffix(name, "f") && !strings.HasSuffix(name, "l") {
			break
		}
	}
	return scalar{}, false
}

func allArithmetic(args []ast.Expr) bool {
	for _, arg := range args {
		if _, ok := arithmeticType(arg.Info().Type); !ok || arg.Info().Category != ast.PRValue {
			return false
		}
	}
	return true
}

func (m *machine) double(x ast.Expr) float64 {
	return convert(x, m.scalar(x), x.Info().Type, types.Double).f
}

func (m *machine) integerBuiltin(name string, args []ast.Expr, t types.Basic) (scalar, bool) {
	if name == "strlen" && len(args) == 1 {
		var n int64
		for s := m.scalar(args[0]); s.advance(args[0], n).target(args[0]).load(args[0]).n != 0; {
			n++
		}
		return scalar{n: n}, true
	}
	if len(args) == 0 || !allArithmetic(args) {
		return scalar{}, false
	}
	switch count := bitCounts[strings.TrimRight(name, "l")]; {
	case name == "expect":
		return m.scalar(args[0]), true
	case name == "abs" || name == "labs" || name == "llabs":
		n := m.scalar(args[0]).n
		return integer(max(n, -n), t), true
	case (name == "min" || name == "max") && len(args) == 2:
		a, b := m.scalar(args[0]), m.scalar(args[1])
		if operate(args[0], ast.Lt, a, b, t).isTrue() == (name == "min") {
			return a, true
		}
		return b, true
	case count != nil:
		operand, _ := arithmeticType(args[0].Info().Type)
		n := truncate(m.scalar(args[0]).n, width(operand), false)
		return scalar{n: int64(count(uint64(n), int(width(operand))))}, true
	}
	return scalar{}, false
}
