package export

import (
	"path/filepath"
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// AddCapture starts each exported kernel with the statement through which a test captures its launches:
//
//	if capture.Wants(cfg) {
//		return capture.Launch(Shift, "shift", "shift.cu", cfg, v, n, capture.Global("taps", &Taps))
//	}
func AddCapture(p *ir.Program) {
	if p.Main != nil {
		return
	}
	globals := map[*source.File][]*ir.Var{}
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok && v.Public && v.Space != ir.NoSpace && !ir.HoldsPointers(v.Type) {
			globals[unitOf(v.Pos)] = append(globals[unitOf(v.Pos)], v)
		}
	}
	for _, f := range p.Funcs() {
		if f.Public && f.Kernel {
			f.Body.Stmts = slices.Insert(f.Body.Stmts, 0, captureHook(f, globals[unitOf(f.Pos)]))
		}
	}
}

func captureHook(kernel *ir.Func, globals []*ir.Var) ir.Stmt {
	text := func(value string) ir.Expr { return &ir.Text{Of: ir.String, Value: value} }
	args := []ir.Expr{&ir.FuncRef{Func: kernel}, text(cudaName(kernel)), text(filepath.Base(unitOf(kernel.Pos).Name))}
	for _, param := range kernel.Params {
		args = append(args, ir.Use(param))
	}
	variable := &ir.Struct{Symbol: ir.Symbol{Name: "Variable", Bound: ir.Binding{Package: "capture", Name: "Variable"}}, Bytes: 8, AlignC: 8, Opaque: true}
	for _, v := range globals {
		address := &ir.Addr{X: ir.Use(v), Of: &ir.Pointer{Elem: v.Type, Rep: ir.Ref}}
		args = append(args, ir.CallRuntime("capture.Global", ir.Pure, variable, text(cudaName(&ir.Func{Symbol: v.Symbol})), address))
	}
	return &ir.If{
		Cond: ir.CallRuntime("capture.Wants", ir.Reads, ir.Bool, ir.Use(kernel.Params[0])),
		Then: ir.NewBlock(&ir.Return{Value: ir.CallRuntime("capture.Launch", ir.Writes, ir.Error, args...)}),
	}
}

// unitOf returns the file on the command line through which pos was first reached.
func unitOf(pos source.Pos) *source.File {
	for pos.File.IncludedAt.IsValid() {
		pos = pos.File.IncludedAt
	}
	return pos.File
}
