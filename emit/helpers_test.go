package emit

import (
	"os"
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

var testOptions = Options{Package: "sample", RuntimePath: "decuda/runtime", Runtime: os.DirFS("../runtime")}

// failer is what testing.T and rapid.T share.
type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// goText returns the Go for a program of decls, from its first declaration on.
func goText(t failer, decls ...ir.Decl) string {
	t.Helper()
	files, err := Package(&ir.Program{Decls: decls}, testOptions)
	if err != nil || len(files) != 1 {
		t.Fatalf("got %d files and error %v", len(files), err)
	}
	return string(files[0].Data)
}

// squeezed returns text with one space for each run of white space.
func squeezed(text string) string { return strings.Join(strings.Fields(text), " ") }

func symbol(name string) ir.Symbol { return ir.Symbol{Name: name} }

func variable(name string, t ir.Type) *ir.Var { return &ir.Var{Symbol: symbol(name), Type: t} }

func procedure(name string, params []*ir.Var, body ...ir.Stmt) *ir.Func {
	return &ir.Func{Symbol: symbol(name), Params: params, Result: ir.Void, Body: ir.NewBlock(body...)}
}

func leading(texts ...string) (c source.Comments) {
	for _, text := range texts {
		c.Leading = append(c.Leading, source.Comment{Text: text})
	}
	return c
}
