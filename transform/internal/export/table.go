package export

import (
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

var (
	kernelType = runtimeType("Kernel")
	tableType  = runtimeType("Kernels")
)

func runtimeType(name string) *ir.Struct {
	return &ir.Struct{Symbol: ir.Symbol{Name: name, Bound: ir.Binding{Package: "cuda", Name: name}}, Bytes: 8, AlignC: 8, Opaque: true}
}

// kernelTable returns the variable through which callers find a kernel by its name in CUDA.
func kernelTable(kernels []*ir.Func) *ir.Var {
	text := func(value string) ir.Expr { return &ir.Text{Of: ir.String, Value: value} }
	var entries []ir.Expr
	for _, f := range kernels {
		args := []ir.Expr{text(cudaName(f)), &ir.FuncRef{Func: f}}
		for _, param := range f.Params[1:] {
			args = append(args, text(param.Name))
		}
		entries = append(entries, ir.CallRuntime("cuda.Describe", ir.Pure, kernelType, args...))
	}
	doc := source.Comment{Text: "Kernels holds the kernels of this package by their names in CUDA."}
	return &ir.Var{
		// The suffix serves only if the user has something of this name too.
		Symbol: ir.Symbol{Name: "Kernels", Suffixes: []string{"table"}, Public: true, Comments: source.Comments{Leading: []source.Comment{doc}}},
		Type:   tableType, Global: true, Init: ir.CallRuntime("cuda.Index", ir.Pure, tableType, entries...),
	}
}

func cudaName(f *ir.Func) string {
	name := strings.Join(append(f.Qualifiers[:len(f.Qualifiers):len(f.Qualifiers)], f.Name), "::")
	if f.Instance {
		name += "<" + strings.Join(f.Suffixes, ", ") + ">"
	}
	return name
}
