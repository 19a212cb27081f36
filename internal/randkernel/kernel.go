// Package randkernel makes random CUDA kernels that have no undefined behaviour and no race, so that every correct
// way of running one gives the same bits (with -fmad=false and --fp=strict). A seed always gives the same kernel.
package randkernel

import (
	_ "embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Features is a set of what a kernel may use besides 32-bit integers, branches, loops and loads.
type Features uint

// The features.
const (
	Widths   Features = 1 << iota // 8-, 16- and 64-bit integers
	Floats                        // float and double
	Atomics                       // whose order does not matter
	Barriers                      // and shared memory
	Warps                         // shuffles, votes, matches and reductions
	Objects                       // structs, vectors, arrays of each thread, and lambdas
	Pointers                      // that move, overlap or are chosen at run time, and calls that write through them

	All = Widths | Floats | Atomics | Barriers | Warps | Objects | Pointers
)

// A Kernel is one random kernel with the shape of its launch.
type Kernel struct {
	Seed   uint64
	blocks int
	shape  [3]int
	hidden bool // the shape is not a constant
	// strides means that the whole kernel is a loop with the stride of the grid.
	strides bool
	vars    []variable
	body    []*stmt
}

// A stmt is text in which $0, $1 and so on stand for its expressions, and @0, @1 for its bodies.
// Whatever keeps it well defined is in the text, so any part can be simplified.
type stmt struct {
	text   string
	exprs  []*expr
	bodies [][]*stmt
}

// An expr is text in which $0, $1 and so on stand for its operands.
type expr struct {
	typ      *ctype
	text     string
	operands []*expr
}

type variable struct {
	name   string
	typ    *ctype
	spread spread
}

// spread says among which threads a value, or the path through the code, may differ.
type spread uint8

const (
	perBlock spread = iota
	perThread
)

// Generate returns the kernel of a seed, which uses some of the features.
func Generate(seed uint64, features Features) *Kernel {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0x5eed))}
	g.features = features & Features(g.Uint32()|g.Uint32())
	meeting, strides := features&(Barriers|Warps), g.IntN(8) == 0
	if strides || g.IntN(4) == 0 {
		g.features &^= meeting
	} else if g.features&meeting == 0 {
		g.features |= meeting
	}
	shapes := [][3]int{{32, 1, 1}, {64, 1, 1}, {128, 1, 1}, {256, 1, 1}, {45, 1, 1}, {100, 1, 1}, {7, 1, 1}, {8, 8, 1}, {16, 5, 1}, {32, 3, 1}, {5, 3, 4},
		{16, 16, 1}, {2, 16, 1}, {4, 4, 2}, {24, 4, 1}}
	k := &Kernel{Seed: seed, blocks: 1 + g.IntN(4), shape: pick(g, shapes...), hidden: g.IntN(4) == 0, strides: strides}
	if strides {
		k.shape = [3]int{k.shape[0], 1, 1}
	}
	g.strides = strides
	k.vars = g.declare()
	outermost := scope{spread: perBlock, depth: pick(g, 1, 2, 2, 3), mayReturn: !strides}
	if g.has(Warps) {
		outermost.mask = "live"
	}
	k.body = g.stmts(outermost, 3+g.IntN(5))
	return k
}

// Name returns the name of the kernel, with which its line of the program's output begins.
func (k *Kernel) Name() string { return fmt.Sprintf("k%d", k.Seed) }

//go:embed prelude.cu
var prelude string

// Program returns a CUDA program that prints, for each kernel, its name and a hash of its results.
func Program(kernels ...*Kernel) string {
	var text strings.Builder
	text.WriteString(prelude)
	for _, k := range kernels {
		text.WriteString(k.source())
	}
	text.WriteString("\nint main()\n{\n    Buffers b = allocate();\n")
	for _, k := range kernels {
		shape := fmt.Sprintf("dim3(%d, %d, %d)", k.shape[0], k.shape[1], k.shape[2])
		if k.hidden {
			shape = fmt.Sprintf("dim3(b.out[0] + %d, b.out[0] + %d, %d)", k.shape[0], k.shape[1], k.shape[2])
		}
		fmt.Fprintf(&text, "    %s<<<%d, %s>>>(ARGUMENTS, %d);\n    report(%[1]q, b);\n", k.Name(), k.blocks, shape, 40+k.Seed*37%900)
	}
	text.WriteString("}\n")
	return text.String()
}

const kernelText = `__global__ void %s(PARAMETERS, int n)
{
const unsigned size = blockDim.x * blockDim.y * blockDim.z, lane = RANK %% 32;
const unsigned rank = RANK;
%s
}`

// locals are the objects that a kernel has if it names them, each with its share of the result.
var locals = []struct{ name, declaration, result string }{
	{"own", "unsigned own[4] = {id, 1, 2, 3};", "own[0] + own[1] * 5 + own[2] * 7 + own[3] * 9"},
	{"table", "unsigned table[3][7] = {{id, 2}, {3, rank}};", "hashed(&table[0][0], 21)"},
	{"record", "Record record = recordOf(id, rank);", "record.hash()"},
	{"quad", "float4 quad = ((const float4 *)floats)[id % 256];", "bits(quad.x) + bits(quad.y) * 3 + bits(quad.z) * 5 + bits(quad.w) * 7"},
	{"cursor", "unsigned *cursor = out + id * SLOTS + 1;", "*cursor * 11"},
}

func (k *Kernel) source() string {
	body := render(k.body)
	var head, results []string
	for _, local := range locals {
		if strings.Contains(body, local.name) {
			head, results = append(head, local.declaration), append(results, local.result)
		}
	}
	for i, v := range k.vars {
		index := "blockIdx.x"
		if v.spread == perThread || k.strides {
			index = "id"
		}
		head = append(head, fmt.Sprintf("%s %s = (%[1]s)%[3]s[(%s + %d) %% INPUTS];", v.typ.name, v.name, v.typ.inputs(), index, 97*i))
		results = append(results, fmt.Sprintf("bits(%s) * %du", v.name, 2*i+3))
	}
	if strings.Contains(body, "live") {
		head = append(head, "unsigned live = size - rank / 32 * 32 >= 32 ? ~0u : (1u << size % 32) - 1;")
	}
	if strings.Contains(body, "shared") {
		head = append(head, "__shared__ unsigned shared[256];", "shared[rank] = id;", "__syncthreads();")
	}
	finish := "out[id * SLOTS] = " + strings.Join(results, " + ") + ";"
	code := strings.Join(append(head, body, "FINISH"), "\n")
	if k.strides {
		code = "for (int item = blockIdx.x * blockDim.x + threadIdx.x; item < n; item += gridDim.x * blockDim.x) {\nconst unsigned id = item;\n" + code + "\n}"
	} else {
		code = "const unsigned id = blockIdx.x * size + rank;\n" + code
	}
	return "\n#undef FINISH\n#define FINISH " + finish + "\n" + indent(fmt.Sprintf(kernelText, k.Name(), code))
}

func render(stmts []*stmt) string {
	var lines []string
	for _, s := range stmts {
		pairs := placeholders(s.exprs)
		for i, body := range s.bodies {
			pairs = append(pairs, fmt.Sprint("@", i), render(body))
		}
		lines = append(lines, strings.NewReplacer(pairs...).Replace(s.text))
	}
	return strings.Join(lines, "\n")
}

func placeholders(exprs []*expr) (pairs []string) {
	for i, e := range exprs {
		pairs = append(pairs, fmt.Sprint("$", i), strings.NewReplacer(placeholders(e.operands)...).Replace(e.text))
	}
	return pairs
}

func indent(code string) string {
	var text strings.Builder
	depth := 0
	for line := range strings.Lines(code + "\n") {
		if line[0] == '}' {
			depth--
		}
		if line != "\n" {
			text.WriteString(strings.Repeat("    ", depth) + line)
		}
		if strings.HasSuffix(line, "{\n") {
			depth++
		}
	}
	return text.String()
}

// Shrink simplifies k, in place, for as long as it still fails.
func (k *Kernel) Shrink(fails func(*Kernel) bool) {
	s := &shrinker{fails: func() bool { return fails(k) }, changed: true}
	for s.changed {
		s.changed = false
		s.stmts(&k.body)
		s.exprsIn(k.body)
	}
}

type shrinker struct {
	fails   func() bool
	changed bool
}

// try reports whether the kernel still fails with the value in the slot, and otherwise puts the old one back.
func try[T any](s *shrinker, slot *T, value T) bool {
	old := *slot
	if *slot = value; s.fails() {
		s.changed = true
		return true
	}
	*slot = old
	return false
}

func (s *shrinker) stmts(list *[]*stmt) {
	for n := len(*list); n > 0; n /= 2 {
		for end := len(*list); end >= n; end -= n {
			try(s, list, slices.Concat((*list)[:end-n], (*list)[end:]))
		}
	}
	for _, inner := range *list {
		for i := range inner.bodies {
			s.stmts(&inner.bodies[i])
		}
	}
}

func (s *shrinker) exprsIn(list []*stmt) {
	for _, inner := range list {
		s.exprs(inner.exprs)
		for _, body := range inner.bodies {
			s.exprsIn(body)
		}
	}
}

func (s *shrinker) exprs(list []*expr) {
	for i, e := range list {
		if len(e.operands) == 0 || try(s, &list[i], e.typ.literal(1)) {
			continue
		}
		if !slices.ContainsFunc(e.operands, func(operand *expr) bool { return operand.typ == e.typ && try(s, &list[i], operand) }) {
			s.exprs(e.operands)
		}
	}
}
