package parse

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"decuda/parse/internal/headers"
	"decuda/parse/internal/preprocess"
	"decuda/parse/internal/token"
)

// Programs use names without including their headers: glibc, libstdc++ and CUDA include one another in more ways than
// the built-in headers do, and gcc before version 14 lets C call undeclared functions. These are the headers in question.
var (
	implicitC = []string{
		"stddef.h", "stdint.h", "stdio.h", "stdlib.h", "string.h", "strings.h", "ctype.h", "math.h", "time.h", "sys/time.h",
		"sys/types.h", "unistd.h", "fcntl.h", "cuda_runtime.h", "decuda/builtins.h",
	}
	implicitCXX = []string{
		"cstddef", "cstdint", "cstdio", "cstdlib", "cstring", "cctype", "cmath", "ctime", "climits", "cfloat", "cassert", "cerrno",
		"cstdarg", "sys/time.h", "sys/types.h", "unistd.h", "pthread.h", "algorithm", "array", "atomic", "chrono", "functional",
		"iomanip", "iostream", "iterator", "limits", "memory", "numeric", "optional", "sstream", "stdexcept", "string", "tuple",
		"type_traits", "typeinfo", "unordered_map", "utility", "vector", "decuda/builtins.h", "cuda_fp16.h", "cuda_bf16.h",
	}
)

// checkUnit checks one file, and again with more headers while those declare names that it lacks.
// It returns those headers.
func (r *reader) checkUnit(name string, options preprocess.Options) (implied []string) {
	before := r.snapshot()
	r.checkSides(name, options)
	for {
		lacking := r.undeclaredSince(before)
		more := headersMentioning(lacking, options)
		if implied = options.BuiltinIncludes; len(more) == 0 {
			return implied
		}
		failed := r.snapshot()
		*r = before
		options.BuiltinIncludes = slices.Concat(options.BuiltinIncludes, more)
		r.checkSides(name, options)
		still := r.undeclaredSince(before)
		if !slices.ContainsFunc(lacking, func(name string) bool { return !slices.Contains(still, name) }) {
			*r = failed
			return implied
		}
	}
}

// snapshot returns a copy of r that later additions to r leave alone.
func (r *reader) snapshot() reader {
	r.diags.All, r.checkers, r.files = slices.Clip(r.diags.All), slices.Clip(r.checkers), slices.Clip(r.files)
	return *r
}

// undeclaredSince returns the names that are undeclared in the units checked since the snapshot before.
func (r *reader) undeclaredSince(before reader) (names []string) {
	for _, c := range r.checkers[len(before.checkers):] {
		names = append(names, c.Undeclared()...)
	}
	return names
}

// headersMentioning returns the implicit headers that options do not yet force and that hold one of names.
func headersMentioning(names []string, options preprocess.Options) (found []string) {
	if len(names) == 0 {
		return nil
	}
	candidates := implicitCXX
	if options.Language == preprocess.C {
		candidates = implicitC
	}
	wanted := map[string]bool{}
	for _, name := range names {
		wanted[name] = true
	}
	known := map[string]bool{}
	for _, header := range candidates {
		if !slices.Contains(options.BuiltinIncludes, header) && mentions(header, wanted, known) {
			found = append(found, header)
		}
	}
	return found
}

var privateInclude = regexp.MustCompile(`(?m)^#include <(decuda/.*|.*\.h)>`)

// mentions reports whether a header, or a part of it in another file, holds one of the wanted words. known keeps the answers.
func mentions(header string, wanted, known map[string]bool) bool {
	if answer, ok := known[header]; ok {
		return answer
	}
	known[header] = false
	text, _ := headers.Read(header)
	words := strings.FieldsFunc(text, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	known[header] = slices.ContainsFunc(words, func(word string) bool { return wanted[word] }) ||
		slices.ContainsFunc(privateInclude.FindAllStringSubmatch(text, -1), func(m []string) bool { return mentions(m[1], wanted, known) })
	return known[header]
}

// namesConcept reports whether tokens hold a concept of namespace std. Most headers of C++20 bring those, and the
// parser must know them at once. They are not always there, since C++17 programs have such names of their own.
func namesConcept(tokens []token.Token) bool {
	text, _ := headers.Read("concepts")
	for i := 2; i < len(tokens); i++ {
		if t := tokens[i]; tokens[i-1].Text == "::" && tokens[i-2].Text == "std" && !t.Pos.IsBuiltin() && strings.Contains(text, "concept "+t.Text+" =") {
			return true
		}
	}
	return false
}
