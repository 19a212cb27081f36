package ptx

import (
	"strings"

	"decuda/internal/ir"
)

var bitOperators = map[string]ir.Op{"and": ir.And, "or": ir.Or, "xor": ir.Xor}

// approximations are the functions of one float32, by the instruction that approximates each.
var approximations = map[string]string{
	"ex2": "Exp2f", "lg2": "Log2f", "sin": "Sinf", "cos": "Cosf", "tanh": "Tanhf", "rsqrt": "Rsqrtf", "sqrt": "Sqrtf",
}

var comparisons = map[string]ir.Op{
	"eq": ir.Eq, "ne": ir.Ne, "lt": ir.Lt, "le": ir.Le, "gt": ir.Gt, "ge": ir.Ge, "lo": ir.Lt, "ls": ir.Le, "hi": ir.Gt, "hs": ir.Ge,
}

// result returns what an instruction with one destination computes, or nil if it is unknown.
func (in *instruction) result() ir.Expr {
	switch in.name {
	case "cvt":
		return in.conversion()
	case "setp":
		return in.comparison()
	case "selp":
		return &ir.Choice{Cond: in.argAs(3, ir.Bool), Then: in.arg(1), Else: in.arg(2)}
	}
	switch kind := in.kind(0); {
	case kind.IsFloat():
		return in.floatResult(kind)
	case kind == ir.Bool:
		return in.predicateResult()
	default:
		if x := in.integerResult(kind); x != nil {
			return x
		}
		return in.bitResult(kind)
	}
}

func (in *instruction) predicateResult() ir.Expr {
	if in.name == "not" {
		return ir.Negate(in.arg(1))
	}
	if op, ok := map[string]ir.Op{"and": ir.LogicalAnd, "or": ir.LogicalOr, "xor": ir.Ne}[in.name]; ok {
		return binary(op, in.arg(1), in.arg(2))
	}
	return nil
}

func (in *instruction) comparison() ir.Expr {
	op, ok := comparisons[in.take("eq", "ne", "lt", "le", "gt", "ge", "lo", "ls", "hi", "hs")]
	switch {
	case !ok:
		return nil
	case op == ir.Ne && in.kind(0).IsFloat(): // false for a NaN
		return binary(ir.LogicalOr, binary(ir.Lt, in.arg(1), in.arg(2)), binary(ir.Gt, in.arg(1), in.arg(2)))
	}
	return binary(op, in.arg(1), in.arg(2))
}

func (in *instruction) conversion() ir.Expr {
	to, from := in.kind(0), in.kind(1)
	x := in.argAs(1, from)
	if in.err == nil && (narrowFloats[in.types[0]] != ir.NoKind || narrowFloats[in.types[1]] != ir.NoKind) {
		return in.narrowConversion(x)
	}
	if from.IsFloat() {
		wide := ir.ConvertTo(ir.Float64, x)
		if round := map[string]string{"rni": "RoundToEven", "rzi": "Trunc", "rmi": "Floor", "rpi": "Ceil"}[in.take("rni", "rzi", "rmi", "rpi")]; round != "" {
			x = pure("math."+round, ir.Float64, wide)
		}
	}
	if to.IsFloat() {
		in.take("rn")
	}
	return ir.ConvertTo(to, x)
}

// narrowConversion converts between float or double and one of narrowFloats.
func (in *instruction) narrowConversion(x ir.Expr) ir.Expr {
	to, from := in.types[0], in.types[1]
	rounded := func(x ir.Expr) ir.Expr {
		return pure("mma.To"+strings.ToUpper(strings.TrimSuffix(to, "x2")), ir.Uint16, ir.ConvertTo(ir.Float64, x))
	}
	switch {
	case kinds[to].IsFloat() && narrowFloats[from] == ir.Uint16:
		return ir.ConvertTo(kinds[to], pure("mma.From"+strings.ToUpper(from), ir.Float64, x))
	case to == "tf32" && from == "f32" && in.take("rna") != "":
		return pure("mma.ToTF32", ir.Uint32, x)
	case to == "tf32" || !kinds[from].IsFloat() || in.take("rn") == "":
		return nil
	case narrowFloats[to] == ir.Uint16:
		return rounded(x)
	}
	return joinHalves(rounded(in.argAs(2, ir.Float32)), rounded(x))
}

func (in *instruction) floatResult(kind ir.Kind) ir.Expr {
	// An approximation may be as good as the exact function; its flushing of tiny values is within its error.
	if in.take("approx", "full") != "" {
		in.take("ftz")
	}
	in.take("rn")
	library := func(single, double string, args ...ir.Expr) ir.Expr {
		if kind == ir.Float32 {
			return pure(single, kind, args...)
		}
		return pure(double, kind, args...)
	}
	switch in.name {
	case "add":
		return binary(ir.Add, in.arg(1), in.arg(2))
	case "sub":
		return binary(ir.Sub, in.arg(1), in.arg(2))
	case "mul":
		return library("cmath.FmulRN", "cmath.DmulRN", in.arg(1), in.arg(2))
	case "div":
		return binary(ir.Div, in.arg(1), in.arg(2))
	case "rcp":
		return binary(ir.Div, ir.FloatLiteral(kind, 1), in.arg(1))
	case "fma", "mad":
		return library("cmath.Fmaf", "math.FMA", in.arg(1), in.arg(2), in.arg(3))
	case "min":
		return library("cmath.Fminf", "cmath.Fmin", in.arg(1), in.arg(2))
	case "max":
		return library("cmath.Fmaxf", "cmath.Fmax", in.arg(1), in.arg(2))
	case "abs":
		return library("cmath.Fabsf", "math.Abs", in.arg(1))
	case "neg":
		return &ir.Unary{Op: ir.Neg, X: in.arg(1)}
	case "sqrt":
		return library("cmath.Sqrtf", "math.Sqrt", in.arg(1))
	}
	if name := approximations[in.name]; name != "" && kind == ir.Float32 {
		return pure("cmath."+name, kind, in.arg(1))
	}
	return nil
}

func (in *instruction) integerResult(kind ir.Kind) ir.Expr {
	switch in.name {
	case "add", "addc":
		return in.sum(ir.Add, in.arg(1), in.arg(2))
	case "sub", "subc":
		return in.sum(ir.Sub, in.arg(1), in.arg(2))
	case "mul":
		return in.product(kind)
	case "mad", "madc":
		product := in.product(kind)
		return in.sum(ir.Add, product, in.argAs(3, ir.KindOf(product.Type())))
	case "div":
		return binary(ir.Div, in.arg(1), in.arg(2))
	case "rem":
		return binary(ir.Rem, in.arg(1), in.arg(2))
	case "min", "max":
		return pure(in.name, kind, in.arg(1), in.arg(2))
	case "neg":
		return &ir.Unary{Op: ir.Neg, X: in.arg(1)}
	case "abs":
		return pure("max", kind, in.arg(1), &ir.Unary{Op: ir.Neg, X: in.arg(1)})
	}
	return nil
}

func (in *instruction) product(kind ir.Kind) ir.Expr {
	half := in.take("lo", "hi", "wide")
	switch {
	case half == "lo":
		return binary(ir.Mul, in.arg(1), in.arg(2))
	case half == "hi" && kind == ir.Uint64:
		return pure("cmath.Umul64hi", kind, in.arg(1), in.arg(2))
	case half == "hi" && kind == ir.Int64:
		return pure("cmath.Mul64hi", kind, in.arg(1), in.arg(2))
	case half == "" || kind.Size() == 8:
		in.refuse("")
	}
	wide := sized(2*kind.Size(), kind.IsSigned())
	whole := binary(ir.Mul, ir.ConvertTo(wide, in.arg(1)), ir.ConvertTo(wide, in.arg(2)))
	if half == "wide" {
		return whole
	}
	return ir.ConvertTo(kind, binary(ir.Shr, whole, word(8*kind.Size())))
}

// sum adds or subtracts, with the carry flag where the instruction reads or sets it.
func (in *instruction) sum(op ir.Op, x, y ir.Expr) ir.Expr {
	reads, sets := len(in.name) == len("addc"), in.take("cc") != ""
	if !reads && !sets {
		return binary(op, x, y)
	}
	kind := unsigned(ir.KindOf(x.Type()))
	a, b := in.save(ir.ConvertTo(kind, x)), in.save(ir.ConvertTo(kind, y))
	if in.Carry == nil {
		if in.Carry = ir.NewTemp("carry", ir.Uint32); reads {
			in.refuse("it reads a carry that this function has not set")
		}
	}
	carry := word(0)
	if reads {
		carry = ir.Use(in.Carry)
	}
	total := in.save(binary(op, binary(op, ir.Use(a), ir.Use(b)), ir.ConvertTo(kind, ir.Clone(carry))))
	if sets {
		name := map[ir.Op]string{ir.Add: "cmath.CarryOut", ir.Sub: "cmath.BorrowOut"}[op]
		in.emit(&ir.Assign{Dst: ir.Use(in.Carry), Src: pure(name, ir.Uint32, ir.Use(a), ir.Use(b), carry)})
	}
	return ir.Use(total)
}

func (in *instruction) bitResult(kind ir.Kind) ir.Expr {
	count := func(i int) ir.Expr { return in.argAs(i, ir.Uint32) }
	library := func(name string, result ir.Kind) ir.Expr {
		return pure("math/bits."+name+unsigned(kind).String()[len("uint"):], result, in.argAs(1, unsigned(kind)))
	}
	switch in.name {
	case "and", "or", "xor":
		return binary(bitOperators[in.name], in.arg(1), in.arg(2))
	case "not":
		return &ir.Unary{Op: ir.Complement, X: in.arg(1)}
	case "shl", "shr":
		return pure(map[string]string{"shl": "cmath.ShiftLeft", "shr": "cmath.ShiftRight"}[in.name], kind, in.arg(1), count(2))
	case "popc":
		return library("OnesCount", ir.Int)
	case "clz":
		return library("LeadingZeros", ir.Int)
	case "brev":
		return library("Reverse", unsigned(kind))
	case "bfind":
		return pure("cmath.FindBit", ir.Uint32, in.arg(1), ir.BoolLiteral(in.take("shiftamt") != ""))
	case "bfe":
		return pure("cmath.ExtractBits", kind, in.arg(1), count(2), count(3))
	case "bfi":
		return pure("cmath.InsertBits", kind, in.arg(1), in.arg(2), count(3), count(4))
	case "lop3":
		return pure("cmath.Lop3", ir.Uint32, count(1), count(2), count(3), count(4))
	case "vabsdiff4":
		if in.take("add") != "" && in.kind(1) == ir.Uint32 && in.kind(2) == ir.Uint32 {
			return binary(ir.Add, pure("cmath.SumOfByteDistances", ir.Uint32, count(1), count(2)), count(3))
		}
	case "prmt":
		return pure("cmath.Permute", ir.Uint32, count(1), count(2), count(3))
	case "shf":
		name := map[string]string{"lwrap": "L", "lclamp": "LC", "rwrap": "R", "rclamp": "RC"}[in.take("l", "r")+in.take("wrap", "clamp")]
		if name != "" {
			return pure("cmath.Funnelshift"+name, ir.Uint32, count(1), count(2), count(3))
		}
	}
	return nil
}
