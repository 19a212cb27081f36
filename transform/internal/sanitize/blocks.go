package sanitize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

var (
	checkerType = &ir.Pointer{Elem: ir.Handle("sanitize.Checker"), Rep: ir.Ref}
	untypedType = &ir.Struct{Symbol: ir.Symbol{Name: "Untyped", Bound: ir.ParseBinding("mem.Untyped")}, Bytes: 1, AlignC: 1}
)

// hostChecks are the functions of the runtime's package that take no checker.
var hostChecks = []string{"OnHost", "Allocated", "Allocated3D", "Copying3D", "Heap", "Variable", "Pinned", "Direction", "Copied", "Filled"}

func isCheck(f *ir.Func) bool {
	return f != nil && f.Bound.Package == "sanitize" && !slices.Contains(hostChecks, f.Bound.Name)
}

// Blocks begins each block with a checker, tells that of the shared memory and of the kernel's arguments, and passes it to the checks.
func Blocks(p *ir.Program) {
	if !p.Options.Sanitize {
		return
	}
	graph := analysis.Calls(p)
	checking := graph.Reaching(isCheck)
	takesChecker := func(f *ir.Func) bool {
		return isCheck(f) || checking[f] && !f.Kernel && f.Side&ir.Device != 0 && !graph.IsValue(f)
	}
	kernels := map[*ir.Func]*ir.Kernel{}
	for _, k := range p.Kernels {
		kernels[k.Func] = k
	}
	for _, f := range p.Funcs() {
		checker := &ir.Var{Symbol: ir.Symbol{Name: "checker"}, Type: checkerType}
		var value ir.Expr = ir.Use(checker)
		switch {
		case f.Kernel:
			begin(kernels[f], checker, isRepeatable(kernels[f], graph))
		case takesChecker(f):
			f.Params, f.Public = slices.Insert(f.Params, checkerSlot(f), checker), false
		case f.Side&ir.Device != 0:
			value = ir.CallRuntime("sanitize.Running", ir.Reads, checkerType)
		default:
			value = ir.ZeroOf(checkerType)
		}
		passChecker(f.Body, value, takesChecker)
	}
}

func checkerSlot(f *ir.Func) int {
	if f.Receiver != nil {
		return 1
	}
	return 0
}

func passChecker(body *ir.Block, checker ir.Expr, takesChecker func(*ir.Func) bool) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		call, ok := e.(*ir.Call)
		if !ok || call.Func() == nil || !takesChecker(call.Func()) || call.Type() == ir.Type(checkerType) {
			return e
		}
		f := call.Func()
		call.Args = slices.Insert(call.Args, checkerSlot(f), ir.Clone(checker))
		if isCheck(f) {
			return ir.CallRuntime("sanitize."+f.Bound.Name, f.Effect, f.Result, call.Args...)
		}
		return call
	})
}

func begin(k *ir.Kernel, checker *ir.Var, repeatable bool) {
	pos := k.Func.Pos
	start := ir.CallRuntime("sanitize.Begin", ir.Writes, checkerType, ir.Use(k.Block), ir.BoolLiteral(pos.IsBuiltin()), ir.BoolLiteral(repeatable))
	dynamic := ir.CallRuntime("cuda.SharedPtr", ir.Writes, ir.PointerTo(ir.Void), ir.Use(k.Block))
	dynamic.Func().TypeArgs = []ir.Type{untypedType}
	notes := []ir.Stmt{&ir.Declare{StmtInfo: ir.At(pos), Var: checker, Init: start}, note(pos, "Shared", dynamic, text("the dynamic shared memory"))}
	for _, param := range k.Func.Params {
		for _, pointer := range pointersIn(ir.Use(param)) {
			notes = append(notes, note(pos, "Argument", untyped(pointer)))
		}
	}
	for _, v := range k.Shared {
		notes = append(notes, note(pos, "Shared", untyped(ir.AddrOf(ir.Use(v))), text("the shared variable "+v.Name)))
	}
	const indices = 4 // The declarations of these come first, and then those of the shared variables.
	at := indices
	for i, s := range k.Func.Body.Stmts {
		if d, ok := s.(*ir.Declare); ok && slices.Contains(k.Shared, d.Var) {
			at = i + 1
		}
	}
	k.Func.Body.Stmts = slices.Insert(k.Func.Body.Stmts, at, notes...)
}

// pointersIn returns the pointers to data that e is, or holds in its fields.
func pointersIn(e ir.Expr) (pointers []ir.Expr) {
	if isData(e.Type()) {
		return []ir.Expr{e}
	}
	if s, ok := e.Type().(*ir.Struct); ok && !s.IsBound() && !s.Overlaid {
		for _, field := range s.Fields {
			pointers = append(pointers, pointersIn(&ir.Select{X: ir.Clone(e), Field: field})...)
		}
	}
	return pointers
}

// hidesPointers reports whether a value of type t may hold pointers that pointersIn does not find.
func hidesPointers(t ir.Type) bool {
	if s, ok := t.(*ir.Struct); ok && !s.IsBound() && !s.Overlaid {
		return slices.ContainsFunc(s.Fields, func(field *ir.Field) bool { return hidesPointers(field.Type) })
	}
	_, isPointer := t.(*ir.Pointer)
	return !isPointer && ir.HoldsPointers(t)
}

// isRepeatable reports whether the checks see all that k changes, so that the runtime can take a launch back.
func isRepeatable(k *ir.Kernel, graph *analysis.CallGraph) bool {
	repeatable := k.Schedule == ir.AnyOrder && !slices.ContainsFunc(k.Func.Params, func(v *ir.Var) bool { return hidesPointers(v.Type) })
	for f := range graph.ReachableFrom(k.Func) {
		if f.Body == nil {
			repeatable = repeatable && !hasLastingEffect(f)
			continue
		}
		repeatable = repeatable && (f.Kernel || !graph.IsValue(f))
		ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
			_, launches := s.(*ir.Launch)
			repeatable = repeatable && !launches
			return repeatable
		})
		ir.WalkExprs(f.Body, func(e ir.Expr) bool {
			ref, ok := e.(*ir.VarRef)
			repeatable = repeatable && (!ok || !leadsToUnwatched(ref.Var))
			return repeatable
		})
	}
	return repeatable
}

func leadsToUnwatched(v *ir.Var) bool {
	return v.Global && ir.ElemOf(v.Type) != ir.Type(siteType) && (v.Space == ir.NoSpace && !v.ReadOnly || ir.HoldsPointers(v.Type))
}

// hasLastingEffect reports whether the bound function f may change more than what its arguments point to.
func hasLastingEffect(f *ir.Func) bool {
	switch f.Intrinsic {
	case ir.NotIntrinsic:
		madeByPass := !f.Pos.IsValid()
		return f.Effect == ir.Writes && !f.NoReturn && !madeByPass && !slices.Contains([]string{"cmath", "curand", "half"}, f.Bound.Package)
	case ir.Malloc, ir.Calloc, ir.Realloc, ir.Free, ir.DeviceMalloc, ir.DeviceFree, ir.DeviceMemcpy, ir.DeviceMemset, ir.Fence:
		return true
	}
	return false
}
