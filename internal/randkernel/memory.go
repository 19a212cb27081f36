package randkernel

import "strings"

// Expressions have no effects, since C++ leaves their order open. A statement that has several computes its operands
// first, and then uses only orders that are defined or do not matter.

// places are indices that belong to one thread: adjacent, backwards, permuted, with a stride, and in a plane that $0 picks.
var places = []string{"id", "id", "THREADS + id", "3 * THREADS - 1 - id", "3 * THREADS + id * 37 % THREADS",
	"4 * THREADS + id * 2", "4 * THREADS + id * 2 + $0 % 2", "$0 % 2 * THREADS + id"}

// element returns a number in global memory that only this thread uses.
func (g *generator) element() string {
	array := "words"
	if g.has(Widths) {
		array = pick(g, "words", "bytes", "shorts", "longs")
	}
	return array + "[" + pick(g, places...) + "]"
}

// read returns a word from memory, which may depend on index.
func (g *generator) read(index *expr) *expr {
	texts := []string{g.element(), g.element(), "primes[$0 % 8]", "out[id * SLOTS + 1 + $0 % 3]"}
	if g.has(Objects) {
		texts = append(texts, "table[$0 % 3][id % 7]", "table[1][1]", "record.pair.mixed()", "record.small", "record.words[$0 % 3]",
			"list[id].half", "recordOf($0, id).hash()", "bits(quad.y)", "((const int2 *)ints)[id / 2].y", "((const int4 *)ints)[$0 % 256].z")
	}
	if g.has(Pointers) {
		texts = append(texts, "*cursor", "alias[id * SLOTS + 2]", "($0 % 2 ? own : out + id * SLOTS)[1]", "hashed(own + 1, $0 % 4)",
			"((const unsigned char *)ints)[$0 % 4096]")
	}
	return unsigned.of("((U)"+pick(g, texts...)+")", index)
}

// withOperands returns a statement in which a and b are any two words.
func (g *generator) withOperands(text string) *stmt {
	return simple("{\nunsigned a = $0, b = $1;\n"+text+"\n}", g.word(), g.word())
}

func (g *generator) output(scope) *stmt {
	return g.withOperands(strings.ReplaceAll(g.element(), "$0", "a") + pick(g, " = b;", " ^= b;", " += b % 64;"))
}

func (g *generator) object(scope) *stmt {
	if !g.has(Objects) {
		return nil
	}
	return g.withOperands(pick(g,
		"table[a % 3][b % 7] += a;",
		"for (int j = 0; j < 7; j++) table[0][j] += table[2][6 - j] + a;",
		"memcpy(table[a % 3], own, b % 5 * sizeof(unsigned));",
		"record = recordOf(a, b);",
		"record.add(a).add(b).half ^= a;",
		"record.pair = Pair{record.pair.high + a, record.pair.low};",
		"record.small = a;\nrecord.wide ^= b;\nrecord.flag = a < b;",
		"exchange(record, list[id]);",
		"list[id].add(a).small = b;",
		"record = a % 2 ? list[id] : recordOf(b, record.half);",
		"quad = turned(quad, a % 9);",
		"(&quad.x)[a % 4] += b % 100;",
		"((uint2 *)out)[id * 2 + 1] = make_uint2(a, b);",
		"auto mix = [&](unsigned by) { v1 += by; return v1 ^ a; };\nown[b % 4] = Pair{mix(a), mix(b)}.mixed();",
		"Pair pairs[3] = {{a, b}, {b, 1}};\npairs[a % 3].high += v1;\nv1 = pairs[b % 3].mixed();"))
}

func (g *generator) pointer(scope) *stmt {
	if !g.has(Pointers) {
		return nil
	}
	place := func() string {
		return pick(g, "v1", "own[1]", "own[b % 4]", "*cursor", "out[id * SLOTS + 2]", "alias[id * SLOTS + 1 + b % 3]", "words[id]")
	}
	// Cursor may point to any of the places, but a and b are none of them.
	return g.withOperands(strings.NewReplacer("@P", place(), "@Q", place()).Replace(pick(g,
		"a = advance(@P) + advance(@P);\nv1 ^= a;",
		"a = Pair{@P, advance(@Q)}.mixed();\nv1 ^= a;",
		"a = Pair{advance(@P), replace(&@Q, a)}.mixed();\nv1 += a;",
		"if (advance(@P) % 2 && advance(@Q) % 3) v1 += a;",
		"a = a % 2 ? advance(@P) : replace(&@Q, b);\nv1 -= a;",
		"a = replace(a % 3 ? &@P : nullptr, b);\nv1 += a;",
		"larger(@P, @Q) -= a;",
		"exchange(@P, @Q);",
		"order(@P, &@Q);",
		"unsigned before = @P;\n@Q += a;\nv1 += before * 3 + @P;",
		"unsigned &kept = @P;\nfor (unsigned j = 0; j < a % 4; j++) @Q += kept + j;",
		"cursor = &@P;",
		"cursor = a % 2 ? &@P : &@Q;",
		"*cursor += a;",
		"for (unsigned *p = alias + id * SLOTS + 1; p < out + id * SLOTS + 1 + a % 4; p++) *p += b;",
		"((unsigned char *)&@P)[a % 4] = b;")))
}
