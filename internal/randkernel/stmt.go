package randkernel

import (
	"fmt"
	"strings"
)

// A scope says what the statements at some place may do.
type scope struct {
	spread    spread // of the path that leads here
	mask      string // the variable that holds exactly the lanes that are here, if one does
	depth     int
	mayReturn bool
	jumps     spread // of the conditions under which the enclosing loop may be left or continued
	inLoop    bool
	loopMask  string // the mask that a lane must leave before it breaks
}

func (g *generator) stmts(s scope, n int) (list []*stmt) {
	for len(list) < n {
		makers := []func(scope) *stmt{g.assignment, g.assignment, g.store, g.atomic, g.jump, g.exit, g.barrier, g.barrier, g.warp, g.warp,
			g.output, g.object, g.object, g.pointer, g.pointer}
		if s.depth > 0 {
			makers = append(makers, g.branch, g.branch, g.loop, g.loop, g.choice, g.stride)
		}
		if next := pick(g, makers...)(s); next != nil {
			list = append(list, next)
		}
	}
	return list
}

func (g *generator) body(s scope) []*stmt {
	s.depth--
	return g.stmts(s, 1+g.IntN(3))
}

// diverged returns the scope in which only some of the threads of s go on. The mask may be empty.
func (s scope) diverged(mask string) scope {
	s.mayReturn = s.mayReturn && s.mask == ""
	s.inLoop = s.inLoop && s.jumps == perThread && s.loopMask == ""
	s.spread, s.mask = perThread, mask
	return s
}

func (g *generator) target(s spread) variable {
	for {
		if v := pick(g, g.vars...); v.spread >= s {
			return v
		}
	}
}

func simple(text string, exprs ...*expr) *stmt { return &stmt{text: text, exprs: exprs} }

func (g *generator) assignment(s scope) *stmt {
	v := g.target(s.spread)
	op := " = $0;"
	if v.typ.isFloat() || v.typ == unsigned {
		op = pick(g, op, " += $0;", " -= $0;")
	}
	return simple(v.name+op, g.expr(v.typ, v.spread, 2+g.IntN(2)))
}

func (g *generator) word() *expr { return g.expr(unsigned, perThread, g.IntN(3)) }

func (g *generator) store(scope) *stmt {
	return simple(pick(g, "own[$0 % 4] += $1;", "out[id * SLOTS + 1 + $0 % 3] += $1;", "out[id * SLOTS + 2] ^= $0 + $1;",
		"own[2] = $0;\norder(v1, &own[$1 % 4]);"), g.word(), g.word())
}

func (g *generator) atomic(scope) *stmt {
	if !g.has(Atomics) {
		return nil
	}
	return simple(pick(g, "atomicAdd(&totals[$0 % 16], $1);", "atomicMax(&totals[16 + $0 % 16], $1);", "atomicXor(totals + 32 + $0 % 16, $1);",
		"atomicAdd(&bins[$0 % BINS], $1);", "atomicAdd(bins + $0 % BINS, 1);\natomicSub(bins + 2, $1);", "atomicAdd(&wideBins[$0 % BINS], (unsigned long long)$1 << 9);",
		"atomicAdd(totals, $0 + $1);", "if ($0 % 2) atomicMax(totals + 16, $1);", "v1 += atomicCAS(&words[id], $0 % 2, $1);",
		"v1 ^= atomicExch(&words[id], $0) + $1;", "v1 += atomicInc(&words[THREADS + id], $0 % 3) * $1;"), g.word(), g.word())
}

func (g *generator) anySpread() spread { return pick(g, perBlock, perThread, perThread) }

func (g *generator) jump(s scope) *stmt {
	if !s.inLoop {
		return nil
	}
	cond := g.condition(s.jumps, 1)
	if s.loopMask != "" {
		return simple(leaving(s.loopMask, "break;"), cond)
	}
	return simple(pick(g, "if ($0) break;", "if ($0) continue;"), cond)
}

func leaving(mask, jump string) string {
	return fmt.Sprintf("{\nbool leaves = $0;\n%s = __ballot_sync(%[1]s, !leaves);\nif (leaves) { %s }\n}", mask, jump)
}

func (g *generator) exit(s scope) *stmt {
	if !s.mayReturn || g.IntN(2) == 0 {
		return nil
	}
	text := pick(g, "if ($0) { FINISH return; }", "if ($0) return;")
	if s.mask != "" {
		text = leaving(s.mask, "FINISH return;")
	}
	if g.IntN(3) == 0 {
		return simple(text, boolean.of(fmt.Sprintf("(rank >= %d)", 5+g.IntN(100))))
	}
	return simple(text, boolean.of("($0 % 7 == 3)", g.expr(unsigned, g.anySpread(), 1)))
}

func (g *generator) branch(s scope) *stmt {
	by := g.anySpread()
	text, then, otherwise := "if ($0) {\n@0\n}", s, s
	switch {
	case by == perThread && s.mask != "" && g.IntN(3) > 0:
		taken, rest := g.name("mask"), g.name("mask")
		text = fmt.Sprintf("bool in%s = $0;\nunsigned %[1]s = __ballot_sync(%[2]s, in%[1]s), %[3]s = %[2]s & ~%[1]s;\nif (in%[1]s) {\n@0\n}", taken, s.mask, rest)
		then, otherwise = s.diverged(taken), s.diverged(pick(g, rest, "", ""))
	case by == perThread:
		then, otherwise = s.diverged(""), s.diverged("")
	}
	branch := &stmt{text, []*expr{g.condition(by, 1)}, [][]*stmt{g.body(then)}}
	if g.IntN(2) == 0 {
		branch.text, branch.bodies = text+" else {\n@1\n}", append(branch.bodies, g.body(otherwise))
	}
	return branch
}

func (g *generator) loop(s scope) *stmt {
	by, i := g.anySpread(), g.name("i")
	text := pick(g, "for (unsigned I = 0, endI = $0 % 5; I < endI; I++) {\n@0\n}", "for (unsigned I = $0 % 9; I > 0; I /= 2) {\n@0\n}",
		"unsigned I = $0 % 3;\ndo {\n@0\n} while (++I < 3);", "unsigned I = 0;\nwhile (I++ < 4 && $0 % 5 != 0) {\n@0\n}",
		"for (unsigned I = 0; I < 3; I++) {\nif ($0 % 5 == I) continue;\n@0\n}", "for (unsigned I = 0, endI = $0 % 16 == 3 ? 21 : 1; I < endI; I++) {\n@0\n}")
	inner, loopMask := s, ""
	switch {
	case by == perThread && s.mask != "" && g.IntN(3) > 0:
		loopMask = g.name("mask")
		text = fmt.Sprintf("unsigned %s = %s;\nfor (unsigned I = 0, endI = $0 %% 5;; I++) {\n%[1]s = __ballot_sync(%[1]s, I < endI);\nif (I >= endI) break;\n@0\n}", loopMask, s.mask)
		fallthrough
	case by == perThread:
		inner = s.diverged(loopMask)
	}
	inner.inLoop, inner.jumps, inner.loopMask = true, by, loopMask
	count := g.expr(unsigned, by, 1)
	g.counters = append(g.counters, variable{i, unsigned, by})
	defer func() { g.counters = g.counters[:len(g.counters)-1] }()
	return &stmt{strings.ReplaceAll(text, "I", i), []*expr{count}, [][]*stmt{g.body(inner)}}
}

// stride returns a loop with the stride of the grid.
func (g *generator) stride(s scope) *stmt {
	if s.spread != perBlock || g.strides || g.IntN(2) == 0 {
		return nil
	}
	i, inner := g.name("i"), s.diverged("")
	inner.depth, inner.inLoop = 1, false
	g.counters = append(g.counters, variable{i, signed, perThread})
	defer func() { g.counters = g.counters[:len(g.counters)-1] }()
	text := "for (int I = blockIdx.x * blockDim.x + threadIdx.x; I < n; I += gridDim.x * blockDim.x) {\n@0\n}"
	return &stmt{text: strings.NewReplacer("Idx", "Idx", "I", i).Replace(text), bodies: [][]*stmt{g.body(inner)}}
}

func (g *generator) choice(s scope) *stmt {
	by := g.anySpread()
	if by == perThread {
		s = s.diverged("")
	}
	s.inLoop = false
	return &stmt{"switch ($0 % 5) {\ncase 0: {\n@0\n}\ncase 1: case 3: {\n@1\nbreak;\n}\ndefault: {\n@2\n}\n}",
		[]*expr{g.expr(unsigned, by, 1)}, [][]*stmt{g.body(s), g.body(s), g.body(s)}}
}

// barrier returns a statement with barriers. Shared memory changes only between two of them, so any expression may read it.
func (g *generator) barrier(s scope) *stmt {
	if !g.has(Barriers) || s.spread != perBlock {
		return nil
	}
	switch g.IntN(5) {
	case 0:
		return simple(pick(g, "u2 += __syncthreads_count($0);", "u2 += __syncthreads_or($0) != 0;", "if (__syncthreads_and($0)) u2 *= 3;"), g.condition(perThread, 1))
	case 1:
		return simple("v1 = rotated(shared, $0, $1);", g.word(), g.expr(unsigned, perBlock, 1))
	case 2:
		return simple("__syncthreads();\nfor (unsigned step = 128; step > 0; step /= 2) {\nif (rank < step && rank + step < size) shared[rank] += shared[rank + step];\n__syncthreads();\n}")
	}
	write := pick(g, "shared[rank] = a + b;", "if (a % 2) shared[size - 1 - rank] = b;", "atomicAdd(&shared[a % size], b);")
	return simple("{\nunsigned a = $0, b = $1;\n__syncthreads();\n"+write+"\n__syncthreads();\n}", g.word(), g.word())
}

// The shuffles, each with the lane that it reads. In them, W is the width.
var shuffles = [][2]string{
	{"__shfl_sync", "lane / W * W + by % W"},
	{"__shfl_up_sync", "lane % W >= by ? lane - by : lane"},
	{"__shfl_down_sync", "lane % W + by < W ? lane + by : lane"},
	{"__shfl_xor_sync", "(lane ^ by) / W <= lane / W ? lane ^ by : lane"},
}

func (g *generator) warp(s scope) *stmt {
	if s.mask == "" {
		return nil
	}
	with := strings.NewReplacer("M", s.mask, "W", pick(g, "32", "32", "16", "4")).Replace
	switch g.IntN(5) {
	case 0:
		return simple(with(pick(g, "v1 ^= __ballot_sync(M, $0);", "v1 += __any_sync(M, $0) != 0;", "if (__all_sync(M, $0)) v1 *= 5;")), g.condition(perThread, 1))
	case 1:
		return simple(with(pick(g, "v1 += __match_any_sync(M, $0 % 5);", "v1 += __reduce_add_sync(M, $0);", "v1 ^= __reduce_max_sync(M, (int)$0);",
			"v1 = butterfly(M, $0);", "v1 += $0;\n__syncwarp(M);")), g.word())
	}
	v, shuffle := g.target(perThread), pick(g, shuffles...)
	text := fmt.Sprintf("{\nunsigned by = $1 %% 12;\n%s got = %s(M, $0, by, W);\nif (M >> (%s) & 1) %s = got;\n}", v.typ.name, shuffle[0], shuffle[1], v.name)
	return simple(with(text), g.expr(v.typ, perThread, 1), g.expr(unsigned, g.anySpread(), 0))
}
