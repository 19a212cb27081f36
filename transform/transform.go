// Package transform turns the checked program into IR, and that into IR which the emitter can print as Go.
package transform

import (
	"fmt"

	"decuda/internal/ast"
	"decuda/internal/diag"
	"decuda/internal/ir"
	"decuda/transform/internal/closure"
	"decuda/transform/internal/dot"
	"decuda/transform/internal/export"
	"decuda/transform/internal/generic"
	"decuda/transform/internal/legalize"
	"decuda/transform/internal/library"
	"decuda/transform/internal/lower"
	"decuda/transform/internal/memory"
	"decuda/transform/internal/narrow"
	"decuda/transform/internal/observe"
	"decuda/transform/internal/pad"
	"decuda/transform/internal/power"
	"decuda/transform/internal/sanitize"
	"decuda/transform/internal/simt"
	"decuda/transform/internal/structure"
	"decuda/transform/internal/tidy"
	"decuda/transform/internal/vectorize"
)

// A pass rewrites the program in place.
type pass struct {
	name string
	run  func(*ir.Program, *diag.List)
}

// quiet adapts a pass that has nothing to report.
func quiet(run func(*ir.Program)) func(*ir.Program, *diag.List) {
	return func(p *ir.Program, _ *diag.List) { run(p) }
}

var passes = []pass{
	{"select exports", quiet(export.Select)},
	{"structure", quiet(structure.Program)},
	{"power", power.Program},
	{"pad allocations", quiet(pad.Allocations)},
	{"observe", quiet(observeIfAsked)},
	{"prepare kernels", quiet(simt.Prepare)},
	{"memory", quiet(memory.Program)},
	{"narrow", quiet(narrow.Program)},
	{"sanitize accesses", quiet(sanitize.Accesses)},
	{"split kernels", simt.Split},
	{"sanitize blocks", quiet(sanitize.Blocks)},
	{"vectorize", quiet(vectorize.Kernels)},
	{"finish kernels", quiet(simt.Finish)},
	{"dot products", quiet(dot.Products)},
	{"wrap exports", quiet(export.Wrap)},
	{"add capture", quiet(export.AddCapture)},
	{"library", quiet(library.Program)},
	{"tidy", quiet(tidy.Run)},
	{"legalize", quiet(legalize.Run)},
	{"closures", quiet(closure.Lambdas)},
	{"prune", quiet(tidy.Prune)},
	{"merge instances", quiet(generic.Merge)},
	{"drop identities", quiet(tidy.DropIdentities)},
}

func observeIfAsked(p *ir.Program) {
	if p.Options.Observe {
		observe.Program(p, p.Options.ReverseThreads)
	}
}

// Program lowers checked and runs every pass. It returns nil if it reported an error.
func Program(checked *ast.Program, options ir.Options, diags *diag.List) *ir.Program {
	p := lower.Program(checked, options, diags)
	if diags.Errors() > 0 {
		return nil
	}
	verify(p, "lower")
	for _, pass := range passes {
		pass.run(p, diags)
		if diags.Errors() > 0 {
			return nil
		}
		verify(p, pass.name)
	}
	return p
}

// verify panics if the named pass broke the IR, which is a fault of decuda's and never of the input.
func verify(p *ir.Program, pass string) {
	if !p.Options.Verify {
		return
	}
	if err := ir.Check(p); err != nil {
		panic(fmt.Sprintf("invalid IR after %s:\n%v", pass, err))
	}
}
