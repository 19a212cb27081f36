// Package ptx translates inline PTX into IR:
//
//	asm("bfe.u32 %0, %1, 8, 4;" : "=r"(field) : "r"(word));      field = cmath.ExtractBits(word, 8, 4)
//
// It knows the instructions that programs use in place of a missing intrinsic. One with a modifier that it does
// not know is refused, so none is ever ignored.
package ptx

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A Translator handles the asm statements of one function, which share the carry flag.
type Translator struct {
	// Carry is the carry flag, a Uint32, once an instruction has set it. The caller declares it.
	Carry *ir.Var
	// InKernel says that the function is a kernel, so that leaving it ends the thread.
	InKernel bool

	labels    map[string]*ir.Label
	guarded   bool // the instruction has a predicate
	pos       source.Pos
	registers map[string]*ir.Var
	stmts     []ir.Stmt
	err       error
}

// An instruction is one line of PTX, such as "@p add.cc.u32 %0, %1, 4".
type instruction struct {
	*Translator
	name      string
	modifiers []string // those that nothing has taken yet
	types     []string
	operands  []string
}

var (
	comments = regexp.MustCompile(`//.*|(?s:/\*.*?\*/)`)
	// A statement ends at a semicolon; braces before its first word open or close a scope.
	statement = regexp.MustCompile(`^[\s{}]*(?:@(!?)(\S+)\s+)?([\w.:]*)(?s:(.*))$`)
	labelled  = regexp.MustCompile(`^[\s{}]*([\w$%=]+):(?:\s|$)`)
	operand   = regexp.MustCompile(`\{[^}]*\}|[^,]+`)
)

var kinds = map[string]ir.Kind{
	"pred": ir.Bool, "b8": ir.Uint8, "b16": ir.Uint16, "b32": ir.Uint32, "b64": ir.Uint64, "u8": ir.Uint8, "u16": ir.Uint16,
	"u32": ir.Uint32, "u64": ir.Uint64, "s8": ir.Int8, "s16": ir.Int16, "s32": ir.Int32, "s64": ir.Int64,
	"f32": ir.Float32, "f64": ir.Float64,
}

// narrowFloats are the types that only cvt and mma take, by the kinds of their registers.
var narrowFloats = map[string]ir.Kind{"f16": ir.Uint16, "bf16": ir.Uint16, "f16x2": ir.Uint32, "bf16x2": ir.Uint32, "tf32": ir.Uint32}

// Translate returns the statements for a template, in which %N is operands[N].
func (t *Translator) Translate(template string, operands []*ir.Var, pos source.Pos) ([]ir.Stmt, error) {
	t.pos, t.registers, t.labels, t.stmts, t.err = pos, map[string]*ir.Var{}, map[string]*ir.Label{}, nil, nil
	for i, v := range operands {
		t.registers["%"+strconv.Itoa(i)] = v
	}
	template = strings.ReplaceAll(comments.ReplaceAllString(template, " "), "%%", "%")
	marks := 0
	for text := range strings.SplitSeq(template, ";") {
		if label := labelled.FindStringSubmatch(text); label != nil {
			t.emit(&ir.Mark{Label: t.label(label[1])})
			marks, text = marks+1, text[len(label[0]):]
		}
		parts := statement.FindStringSubmatch(text)
		if parts[3] == "" && strings.TrimSpace(parts[4]) == "" {
			continue
		}
		if t.statement(parts[1] == "!", parts[2], parts[3], parts[4]); t.err != nil {
			return nil, fmt.Errorf("the PTX instruction '%s' is not supported%w", parts[3], t.err)
		}
	}
	if marks != len(t.labels) {
		return nil, errors.New("a PTX branch to a label that is not defined once in its own asm statement is not supported")
	}
	return t.stmts, nil
}

func (t *Translator) label(name string) *ir.Label {
	if t.labels[name] == nil {
		t.labels[name] = &ir.Label{Name: "branch"}
	}
	return t.labels[name]
}

// isOperand reports whether a register is one of the asm statement's, such as %0.
func isOperand(name string) bool {
	_, err := strconv.Atoi(strings.TrimPrefix(name, "%"))
	return err == nil
}

func (t *Translator) statement(negated bool, guard, opcode, operands string) {
	if strings.HasPrefix(opcode, ".reg") {
		t.declare(opcode + operands)
		return
	}
	words := strings.Split(opcode, ".")
	in := &instruction{Translator: t, name: words[0]}
	for _, word := range words[1:] {
		if kinds[word] != ir.NoKind || narrowFloats[word] != ir.NoKind && (in.name == "cvt" || in.name == "mma") {
			in.types = append(in.types, word)
		} else {
			in.modifiers = append(in.modifiers, word)
		}
	}
	in.operands = operand.FindAllString(strings.Join(strings.Fields(operands), ""), -1)
	start := len(t.stmts)
	t.guarded = guard != ""
	if in.translate(); len(in.modifiers) > 0 {
		t.refuse("")
	}
	if guard != "" {
		cond := t.read(guard, ir.Bool)
		if negated {
			cond = ir.Negate(cond)
		}
		t.stmts = append(t.stmts[:start:start], &ir.If{StmtInfo: ir.At(t.pos), Cond: cond, Then: ir.NewBlock(slices.Clone(t.stmts[start:])...)})
	}
}

// refuse notes the first failure. The reason may be empty.
func (t *Translator) refuse(reason string) {
	if reason != "" {
		reason = ": " + reason
	}
	if t.err == nil {
		t.err = errors.New(reason)
	}
}

// declare handles ".reg .u32 a, b".
func (t *Translator) declare(text string) {
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("., \t\n", r) })
	if len(words) < 3 || registerKind(words[1]) == ir.NoKind {
		t.refuse("its type is unknown")
		return
	}
	for _, declarator := range words[2:] {
		for _, name := range registerNames(declarator) {
			t.registers[name] = ir.NewTemp("register", registerKind(words[1]))
			t.emit(&ir.Declare{Var: t.registers[name]})
		}
	}
}

func registerKind(name string) ir.Kind { return cmp.Or(kinds[name], narrowFloats[name]) }

// registerNames expands "r<2>" to r0 and r1.
func registerNames(declarator string) (names []string) {
	stem, count, _ := strings.Cut(strings.TrimSuffix(declarator, ">"), "<")
	n, err := strconv.ParseUint(count, 10, 8)
	if err != nil {
		return []string{declarator}
	}
	for i := range n {
		names = append(names, stem+strconv.FormatUint(i, 10))
	}
	return names
}

func (t *Translator) emit(s ir.Stmt) {
	s.Info().Pos = t.pos
	t.stmts = append(t.stmts, s)
}

func (t *Translator) save(x ir.Expr) *ir.Var {
	v := ir.NewTemp("value", x.Type())
	t.emit(&ir.Declare{Var: v, Init: x})
	return v
}

// read returns the bits of a register or a constant as a value of that type.
func (t *Translator) read(name string, as ir.Type) ir.Expr {
	if v := t.registers[name]; v != nil {
		return t.reinterpret(ir.Use(v), as)
	}
	kind := ir.KindOf(as)
	if predicate, negated := strings.CutPrefix(name, "!"); negated && kind == ir.Bool {
		return ir.Negate(t.read(predicate, kind))
	}
	if x := specialRegister(name); x != nil {
		return t.reinterpret(x, kind)
	}
	if hex, ok := strings.CutPrefix(strings.ToLower(name), "0f"); ok {
		if bits, err := strconv.ParseUint(hex, 16, 32); err == nil {
			return t.reinterpret(ir.FloatLiteral(ir.Float32, float64(math.Float32frombits(uint32(bits)))), kind)
		}
	}
	if hex, ok := strings.CutPrefix(strings.ToLower(name), "0d"); ok {
		if bits, err := strconv.ParseUint(hex, 16, 64); err == nil {
			return t.reinterpret(ir.FloatLiteral(ir.Float64, math.Float64frombits(bits)), kind)
		}
	}
	digits, negative := strings.CutPrefix(strings.TrimSuffix(name, "U"), "-")
	if v, err := strconv.ParseUint(digits, 0, 64); err == nil && kind.IsInteger() {
		if negative {
			v = -v
		}
		return ir.IntLiteral(kind, int64(v))
	}
	if v, err := strconv.ParseFloat(name, 64); err == nil && kind.IsFloat() {
		return ir.FloatLiteral(kind, v)
	}
	t.refuse("its operand '" + name + "' is unknown")
	return ir.ZeroOf(as)
}

func (t *Translator) write(name string, x ir.Expr) {
	v := t.registers[name]
	switch {
	case name == "_":
	case v == nil:
		t.refuse("its operand '" + name + "' is no register")
	default:
		t.emit(&ir.Assign{Dst: ir.Use(v), Src: t.reinterpret(x, v.Type)})
	}
}

// reinterpret keeps the bits of x. Integers are cut or extended.
func (t *Translator) reinterpret(x ir.Expr, to ir.Type) ir.Expr {
	from, kind := ir.KindOf(x.Type()), ir.KindOf(to)
	switch {
	case ir.Identical(x.Type(), to) || from.IsInteger() && kind.IsInteger():
		return ir.ConvertTo(to, x)
	case from.IsFloat() && kind.IsInteger() && from.Size() == kind.Size():
		return ir.ConvertTo(to, pure("math."+title(from)+"bits", unsigned(from), x))
	case from.IsInteger() && kind.IsFloat() && from.Size() == kind.Size():
		return pure("math."+title(kind)+"frombits", kind, ir.ConvertTo(unsigned(from), x))
	}
	t.refuse(fmt.Sprintf("it uses a %s as a %s", x.Type(), to))
	return ir.ZeroOf(to)
}

func title(k ir.Kind) string { return "F" + k.String()[1:] }

// sized returns the integer kind of that many bytes.
func sized(bytes int64, signed bool) ir.Kind {
	for k := ir.Int8; k <= ir.Uint64; k++ {
		if k.Size() == bytes && k.IsSigned() == signed {
			return k
		}
	}
	return ir.Uint64
}

func unsigned(k ir.Kind) ir.Kind { return sized(k.Size(), false) }

func pure(name string, result ir.Type, args ...ir.Expr) ir.Expr {
	return ir.CallRuntime(name, ir.Pure, result, args...)
}

// intrinsic calls a function of the cuda package that the splitting of kernels knows.
func intrinsic(goName string, name ir.Intrinsic, effect ir.Effect, result ir.Type, args ...ir.Expr) *ir.Call {
	call := ir.CallRuntime("cuda."+goName, effect, result, args...)
	call.Func().Intrinsic, call.Func().Side = name, ir.Device
	return call
}

func binary(op ir.Op, x, y ir.Expr) ir.Expr { return &ir.Binary{Op: op, X: x, Y: y} }

func word(v int64) ir.Expr { return ir.IntLiteral(ir.Uint32, v) }

const warpSize = 32

var indexRegisters = map[string]ir.Intrinsic{"%tid": ir.ThreadIdx, "%ntid": ir.BlockDim, "%ctaid": ir.BlockIdx, "%nctaid": ir.GridDim}

// specialRegister returns the value of a register such as %laneid, or nil.
func specialRegister(name string) ir.Expr {
	if vector, axis, _ := strings.Cut(name, "."); indexRegisters[vector] != "" && len(axis) == 1 && strings.Contains("xyz", axis) {
		which := indexRegisters[vector]
		return &ir.Select{X: intrinsic(string(which), which, ir.Pure, ir.Dim3), Field: ir.Dim3.Fields[axis[0]-'x']}
	}
	lane := laneID()
	switch name {
	case "%laneid":
		return lane
	case "%warpid":
		return binary(ir.Div, threadRank(), word(warpSize))
	case "%smid":
		return word(0)
	case "WARP_SZ":
		return word(warpSize)
	case "%lanemask_eq":
		return binary(ir.Shl, word(1), lane)
	case "%lanemask_ge":
		return binary(ir.Shl, word(-1), lane)
	case "%lanemask_gt":
		return binary(ir.Shl, word(-2), lane)
	case "%lanemask_lt":
		return &ir.Unary{Op: ir.Complement, X: binary(ir.Shl, word(-1), lane)}
	case "%lanemask_le":
		return &ir.Unary{Op: ir.Complement, X: binary(ir.Shl, word(-2), lane)}
	case "%clock", "%clock64", "%globaltimer":
		return ir.CallRuntime("cuda.Clock", ir.Writes, ir.Int64)
	}
	return nil
}

// take removes the modifiers of these names, and returns the last one found or "".
func (in *instruction) take(names ...string) string {
	found := ""
	in.modifiers = slices.DeleteFunc(in.modifiers, func(m string) bool {
		if slices.Contains(names, m) {
			found = m
			return true
		}
		return false
	})
	return found
}

// kind returns the instruction's type, of which it may have two.
func (in *instruction) kind(i int) ir.Kind {
	if i >= len(in.types) {
		in.refuse("")
		return ir.Uint32
	}
	return registerKind(in.types[i])
}

func (in *instruction) operand(i int) string {
	if i >= len(in.operands) {
		in.refuse("an operand is missing")
		return "0"
	}
	return in.operands[i]
}

func (in *instruction) arg(i int) ir.Expr              { return in.read(in.operand(i), in.kind(0)) }
func (in *instruction) argAs(i int, k ir.Kind) ir.Expr { return in.read(in.operand(i), k) }

// vector returns the names in an operand such as "{%0, %1}".
func (in *instruction) vector(i int) []string {
	return strings.Split(strings.Trim(in.operand(i), "{}"), ",")
}
