package parse

import (
	"regexp"
	"slices"

	"decuda/internal/diag"
	"decuda/parse/internal/headers"
	"decuda/parse/internal/preprocess"
	"decuda/parse/internal/token"
)

// libraryHeaders are those whose functions old C programs call without including them.
var libraryHeaders = []string{"stdio.h", "stdlib.h", "string.h", "strings.h", "ctype.h", "math.h", "time.h", "sys/time.h", "unistd.h", "fcntl.h"}

var declaredFunction = regexp.MustCompile(`(?m)^\[\[.*\]\].*?\b(\w+)\(`)

// withImplicitHeaders preprocesses a C unit again if it calls library functions that nothing declares,
// with the headers of those. gcc before version 14 accepts such calls.
func withImplicitHeaders(unit *preprocess.Result, name string, options preprocess.Options, diags *diag.List) *preprocess.Result {
	if options.Language != preprocess.C || unit.Incomplete {
		return unit
	}
	called := undeclaredCalls(unit.Tokens)
	var missing []string
	for _, header := range libraryHeaders {
		text, _ := headers.Read(header)
		if slices.ContainsFunc(declaredFunction.FindAllStringSubmatch(text, -1), func(m []string) bool { return called[m[1]] }) {
			missing = append(missing, header)
		}
	}
	if len(missing) == 0 {
		return unit
	}
	options.ForceIncludes = slices.Concat(options.ForceIncludes, missing)
	return preprocess.Run(name, options, diags)
}

// undeclaredCalls returns the names that precede a parenthesis within braces, but never outside them.
func undeclaredCalls(tokens []token.Token) map[string]bool {
	called := map[string]bool{}
	depth := 0
	for i, t := range tokens {
		switch {
		case t.Text == "{":
			depth++
		case t.Text == "}":
			depth--
		case t.Kind == token.Ident && tokens[i+1].Text == "(":
			inside, seen := called[t.Text]
			called[t.Text] = depth > 0 && (inside || !seen)
		}
	}
	return called
}
