package legalize

// Go's main has no parameters and no status:
//
//	int main(int argc, char **argv) {         func main() {
//		                                          defer program.Start().Finish()
//		                                          argc := program.Argc()
//		if (argc < 2) return 1;                   if argc < 2 { program.Exit(1) }
//		work(atoi(argv[1]));                      work(libc.Atoi(os.Args[1]))
//		return 0;                             }
//	}

import (
	"slices"
	"strings"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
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
			if i == 1 {
				useOSArgs(param, main.Body)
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

// useOSArgs replaces argv by os.Args, if the program only reads whole arguments as text.
func useOSArgs(argv *ir.Var, body *ir.Block) {
	var texts []*ir.Expr
	argument := func(e ir.Expr) (index ir.Expr) {
		switch e := e.(type) {
		case *ir.Index:
			if ir.VarOf(e.X) == argv {
				return e.Index
			}
		case *ir.Deref:
			if ir.VarOf(e.X) == argv {
				return ir.IntLiteral(ir.Int, 0)
			}
		}
		return nil
	}
	// printf prints a null pointer, so only the argument that always exists can be a string there.
	isName := func(e ir.Expr) bool { return argument(e) != nil && ir.IsZero(argument(e)) }
	var visit func(slot *ir.Expr)
	visit = func(slot *ir.Expr) {
		switch e := (*slot).(type) {
		case *ir.Convert:
			if e.Of == ir.String && argument(ir.Uncast(e, nil)) != nil {
				texts = append(texts, slot)
			}
		case *ir.Call:
			for i, arg := range e.Args {
				if isName(ir.Uncast(arg, nil)) && printsAsText(e, i) {
					texts = append(texts, &e.Args[i])
				}
			}
		}
		ir.Operands(*slot, visit)
	}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ir.Exprs(s, visit)
		return true
	})
	if len(texts) != analysis.UsagesIn(body).Of(argv).Mentions {
		return
	}
	args := &ir.Var{Symbol: ir.Symbol{Name: "Args", Bound: ir.ParseBinding("os.Args")}, Type: &ir.Pointer{Elem: ir.String, Rep: ir.Slice}, Global: true}
	for _, slot := range slices.Backward(texts) {
		*slot = &ir.Index{X: ir.Use(args), Index: argument(ir.Uncast(*slot, nil))}
	}
}

// printsAsText reports whether call is of the printf family, and formats its argument i but no address.
func printsAsText(call *ir.Call, i int) bool {
	f := call.Func()
	if f == nil || !strings.HasSuffix(strings.ToLower(f.Bound.Name), "printf") || !f.Variadic || i < len(f.Params) {
		return false
	}
	format, ok := call.Args[len(f.Params)-1].(*ir.Text)
	return ok && !strings.Contains(format.Value, "%p")
}

// becomeGoMain makes main start and end the process by itself.
func becomeGoMain(main *ir.Func, inits []*ir.Func) {
	main.Result = ir.Void
	rewriteOwnStmts(main.Body, func(s ir.Stmt) []ir.Stmt {
		leave, ok := s.(*ir.Return)
		if !ok {
			return []ir.Stmt{s}
		}
		status := leave.Value
		if n, constant := ir.IntValue(status); constant && n == 0 {
			leave.Value = nil
			return []ir.Stmt{s}
		}
		return []ir.Stmt{&ir.Eval{StmtInfo: leave.StmtInfo, Call: ir.CallRuntime("program.Exit", ir.Writes, ir.Void, status)}}
	})
	var initialisers []ir.Expr
	for _, f := range inits {
		initialisers = append(initialisers, &ir.FuncRef{Func: f})
	}
	process := ir.CallRuntime("program.Start", ir.Writes, ir.PointerTo(ir.Handle("program.Process")), initialisers...)
	finish := ir.CallRuntime("Finish", ir.Writes, ir.Void, process)
	finish.Func().Intrinsic = ir.Deferred
	main.Body.Stmts = slices.Insert(main.Body.Stmts, 0, ir.Stmt(&ir.Eval{Call: finish}))
}
