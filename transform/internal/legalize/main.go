package legalize

// program.Run calls a function with no parameters and a status:
//
//	void main(int argc, char **argv) {        func run() int32 {
//		...                                       argc := program.Argc()
//		return;                                   argv := program.Argv[[]int8]()
//	}                                             ...
//	                                              return 0
//	                                          }

import (
	"slices"

	"decuda/internal/ir"
)

// runtimeArch is the compute capability that the runtime reports unless it is told another.
const runtimeArch = 90

func announceArch(p *ir.Program) {
	arch := int64(p.Options.Arch)
	if arch == 0 || arch == runtimeArch {
		return
	}
	call := ir.CallRuntime("cuda.SetCapability", ir.Writes, ir.Void, ir.IntLiteral(ir.Int32, arch/10), ir.IntLiteral(ir.Int32, arch%10))
	setup := &ir.Func{Symbol: ir.Symbol{Name: "initDevice"}, Result: ir.Void, Body: ir.NewBlock(&ir.Eval{Call: call}), Side: ir.Host}
	if p.Main != nil {
		setup.Pos = p.Main.Pos
	}
	p.Decls, p.Inits = append(p.Decls, setup), slices.Insert(p.Inits, 0, setup)
}

func adaptMain(main *ir.Func) {
	if main == nil {
		return
	}
	var prologue []ir.Stmt
	for i, param := range main.Params {
		value := ir.CallRuntime("program.Argc", ir.Reads, ir.Int32)
		if i > 0 {
			texts := &ir.Pointer{Elem: ir.ElemOf(param.Type), Rep: ir.Slice}
			value = ir.CallRuntime([]string{1: "program.Argv", 2: "program.Envp"}[i], ir.Reads, texts)
			value.Func().TypeArgs = []ir.Type{texts.Elem}
			if isOnlyIndexed(param, main.Body) {
				param.Type = texts
			}
		}
		prologue = append(prologue, &ir.Declare{StmtInfo: ir.At(main.Pos), Var: param, Init: ir.ConvertTo(param.Type, value)})
	}
	main.Params, main.Result, main.Body.Stmts = nil, ir.Int32, append(prologue, main.Body.Stmts...)
	ownStmts(main.Body, func(s ir.Stmt) {
		if leave, ok := s.(*ir.Return); ok {
			if leave.Value == nil {
				leave.Value = ir.ZeroOf(ir.Int32)
			}
			leave.Value = ir.ConvertTo(ir.Int32, leave.Value)
		}
	})
}

func isOnlyIndexed(v *ir.Var, body *ir.Block) bool {
	otherUses := 0
	ir.WalkExprs(body, func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.VarRef:
			if e.Var == v {
				otherUses++
			}
		case *ir.Index:
			if ref, ok := e.X.(*ir.VarRef); ok && ref.Var == v {
				otherUses--
			}
		}
		return true
	})
	return otherUses == 0
}
