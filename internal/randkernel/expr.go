package randkernel

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A ctype is an arithmetic type of C.
type ctype struct {
	name    string
	wraps   string // the unsigned type in which its sums cannot overflow; empty for floating point
	bits    int
	feature Features
}

var (
	boolean  = &ctype{name: "bool"}
	unsigned = &ctype{"unsigned", "unsigned", 32, 0}
	signed   = &ctype{"int", "unsigned", 32, 0}
	numbers  = []*ctype{
		unsigned, signed,
		{"signed char", "unsigned", 8, Widths}, {"unsigned char", "unsigned", 8, Widths},
		{"short", "unsigned", 16, Widths}, {"unsigned short", "unsigned", 16, Widths},
		{"long long", "unsigned long long", 64, Widths}, {"unsigned long long", "unsigned long long", 64, Widths},
		{"float", "", 32, Floats}, {"double", "", 64, Floats},
	}
)

func (t *ctype) isFloat() bool { return t.feature == Floats }

func (t *ctype) inputs() string {
	if t.isFloat() {
		return "floats"
	}
	return "ints"
}

func (t *ctype) literal(value any) *expr { return t.of(fmt.Sprintf("((T)%v)", value)) }

// of returns an expression of type t. In text, (T) is a cast to t and (U) one to t.wraps.
func (t *ctype) of(text string, operands ...*expr) *expr {
	return &expr{t, strings.NewReplacer("(T)", "("+t.name+")", "(U)", "("+t.wraps+")").Replace(text), operands}
}

type generator struct {
	*rand.Rand
	features Features
	vars     []variable // those that can be assigned
	counters []variable // of the enclosing loops
	names    int
	strides  bool // the grid's size and blockIdx are kept out of expressions, so that the grid can be widened
}

func pick[T any](g *generator, choices ...T) T { return choices[g.IntN(len(choices))] }

func (g *generator) has(f Features) bool { return g.features&f == f }

func (g *generator) name(prefix string) string {
	g.names++
	return fmt.Sprint(prefix, g.names)
}

func (g *generator) anyType() *ctype {
	for {
		if t := pick(g, numbers...); g.has(t.feature) {
			return t
		}
	}
}

func (g *generator) declare() []variable {
	g.vars = []variable{{g.name("v"), unsigned, perThread}, {g.name("u"), unsigned, perBlock}}
	for range 2 + g.IntN(4) {
		g.vars = append(g.vars, variable{g.name("v"), g.anyType(), perThread})
	}
	g.vars = append(g.vars, variable{g.name("u"), g.anyType(), perBlock})
	return g.vars
}

// expr returns a value of type t that differs among threads no more than s allows.
func (g *generator) expr(t *ctype, s spread, depth int) *expr {
	if t == boolean {
		return g.condition(s, depth)
	}
	if depth <= 0 {
		return g.leaf(t, s)
	}
	operand := func(t *ctype) *expr { return g.expr(t, s, depth-1-g.IntN(2)) }
	switch g.IntN(14) {
	case 0:
		return t.of("($0 ? $1 : $2)", operand(boolean), operand(t), operand(t))
	case 1, 2:
		return convert(t, operand(g.anyType()))
	case 3:
		return t.of("((T)"+t.inputs()+"[$0 % INPUTS])", operand(unsigned))
	case 4:
		if g.has(Barriers) {
			return convert(t, unsigned.of("shared[$0 % size]", operand(unsigned)))
		}
	case 5:
		return convert(t, unsigned.of(pick(g, "firstFactor($0 + $1)", "(Pair{$0, $1}.mixed())", "min($0, $1)", "((U)__popc($0 ^ $1))"), operand(unsigned), operand(unsigned)))
	case 6, 7:
		if s == perThread {
			return convert(t, g.read(operand(unsigned)))
		}
	}
	return t.of(g.operation(t), operand(t), operand(t))
}

func (g *generator) operation(t *ctype) string {
	if t.isFloat() && g.IntN(12) == 0 {
		return pick(g, "fmod($0, $1)", "split($0, $1)")
	}
	if t.isFloat() {
		return pick(g, "($0 + $1)", "($0 - $1)", "($0 * $1)", "($0 * $1 + (T)0.3)", "($0 / $1)", "(sqrt(fabs($0)) - $1)", "(-$0 + floor($1))")
	}
	count := fmt.Sprintf("($1 & %d)", t.bits-1)
	return "((T)(" + pick(g, "(U)$0 + (U)$1", "(U)$0 + (U)$1", "(U)$0 - (U)$1", "(U)$0 * (U)$1", "$0 & $1", "$0 | $1", "$0 ^ ~$1",
		"$0 / (($1 & 15) + 1)", "$0 % (($1 & 63) + 1)", "(U)($0 / 7) + (U)($1 % 8)", "(U)$0 << "+count, "$0 >> "+count) + "))"
}

func convert(t *ctype, e *expr) *expr {
	switch {
	case e.typ == t:
		return e
	case e.typ.isFloat() && !t.isFloat():
		return t.of("((T)(int)clamped($0))", e)
	}
	return t.of("((T)$0)", e)
}

func (g *generator) leaf(t *ctype, s spread) *expr {
	switch n := g.IntN(10); {
	case n == 0 && t.isFloat():
		return t.literal(float64(g.IntN(200)-100) / 10)
	case n == 0:
		return t.literal(pick(g, 0, 1, 2, 3, 5, 16, 31, 100, -1, -7, 1<<30, g.IntN(1<<16)))
	case n == 1 && !g.strides:
		return convert(t, unsigned.of(pick(g, "blockIdx.x", "blockDim.x", "gridDim.x", "((U)n)")))
	case n == 2 && s == perThread:
		return convert(t, unsigned.of(pick(g, "threadIdx.x", "threadIdx.y", "rank", "id", "lane", "own[id % 4]", "own[1]")))
	case n == 3 && s == perThread:
		return t.of("((T)" + t.inputs() + pick(g, "[id]", "[id / 2]", "[id % 256 * 3]", "[INPUTS - 1 - id]", "[threadIdx.x + 5]") + ")")
	case n == 4 && s == perBlock && !g.strides:
		return convert(t, unsigned.of("(gridDim.x + threadIdx.x / 4096)")) // uniform, but not visibly
	}
	vars := slices.Concat(g.vars, g.counters)
	for {
		if v := pick(g, vars...); v.spread <= s {
			return convert(t, v.typ.of(v.name))
		}
	}
}

func (g *generator) condition(s spread, depth int) *expr {
	switch n := g.IntN(8); {
	case n == 0 && depth > 0:
		return boolean.of(pick(g, "($0 && $1)", "($0 || $1)", "(!$0 && $1)"), g.condition(s, depth-1), g.condition(s, depth-1))
	case n <= 2 && s == perThread:
		return boolean.of("(" + fmt.Sprintf(pick(g, "threadIdx.x < %d", "rank >= %d", "(int)id < n - %d", "lane %% 3 == %d %% 3", "rank / 32 == %d %% 2", "threadIdx.x == %d / 40"), g.IntN(70)) + ")")
	case n <= 5:
		return boolean.of(pick(g, "($0 % 3 == 0)", "($0 % 2 != 0)", "($0 % 7 < 5)"), g.expr(unsigned, s, depth))
	}
	t := g.anyType()
	return boolean.of("($0 "+pick(g, "<", "<=", ">", ">=", "!=")+" $1)", g.expr(t, s, depth-1), g.expr(t, s, depth-1))
}
