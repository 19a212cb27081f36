package memory

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/hoist"
)

// hugeBytes is the size from which a constant request is taken for a test of failure, and left to the runtime.
const hugeBytes = 1 << 34

func isHuge(bytes ir.Expr) bool {
	n, known := ir.IntValue(bytes)
	return known && uint64(n) >= hugeBytes
}

// typeAllocations turns the allocations whose type is evident into Make.
func (m *pass) typeAllocations(body *ir.Block) {
	ir.RewriteExprs(body, m.typedMalloc)
	hoist.Block(body, func(e ir.Expr) bool { return typedDeviceMalloc(e) != nil })
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		switch s := s.(type) {
		case *ir.Eval:
			if call := typedDeviceMalloc(s.Call); call != nil {
				return []ir.Stmt{m.allocation(call, s.StmtInfo)}
			}
			if dst := m.alignedTarget(s.Call); dst != nil {
				t := dst.Type().(*ir.Pointer)
				return []ir.Stmt{&ir.Assign{StmtInfo: s.StmtInfo, Dst: dst, Src: &ir.Make{Of: t, Count: m.sizes.roundedCount(s.Call.Args[2], t.Elem)}}}
			}
		case *ir.Declare:
			if call := typedDeviceMalloc(s.Init); call != nil {
				return m.budgeted(s, &s.Init, ir.Use(s.Var))
			}
		case *ir.Assign:
			if call := typedDeviceMalloc(s.Src); call != nil {
				return m.budgeted(s, &s.Src, ir.Clone(s.Dst))
			}
		}
		return []ir.Stmt{s}
	})
}

// typedMalloc rewrites "(T *)malloc(bytes)" and "(T *)calloc(count, size)".
func (m *pass) typedMalloc(e ir.Expr) ir.Expr {
	cast, ok := e.(*ir.Convert)
	if !ok {
		return e
	}
	call, ok := cast.X.(*ir.Call)
	t, isPointer := cast.Of.(*ir.Pointer)
	if !ok || !isPointer || !canMake(t) {
		return e
	}
	var bytes ir.Expr
	switch call.Intrinsic() {
	case ir.Malloc:
		bytes = call.Args[0]
	case ir.Calloc:
		bytes = &ir.Binary{Op: ir.Mul, X: call.Args[0], Y: call.Args[1]}
	default:
		return e
	}
	if isHuge(bytes) {
		return e
	}
	return &ir.Make{Of: t, Count: m.sizes.roundedCount(bytes, t.Elem)}
}

var posixMemalign = ir.ParseBinding("libc.PosixMemalign")

// alignedTarget returns p if call is "posix_memalign(&p, alignment, bytes)" and nothing can tell the alignment.
func (m *pass) alignedTarget(call *ir.Call) ir.Expr {
	if f := call.Func(); f == nil || f.Bound != posixMemalign || m.seesAddresses || isHuge(call.Args[2]) {
		return nil
	}
	if alignment, _ := ir.IntValue(call.Args[1]); alignment < 8 || alignment&(alignment-1) != 0 {
		return nil
	}
	return outPointer(call.Args[0])
}

func canMake(t *ir.Pointer) bool {
	return t.Rep == ir.General && t.Elem != ir.Void && t.Elem.Size() > 0
}

// outPointer returns the place p if arg is "(void **)&p", where p is a pointer to a type that can be made.
func outPointer(arg ir.Expr) ir.Expr {
	address := ir.Uncast(arg, nil)
	if t, ok := ir.ElemOf(address.Type()).(*ir.Pointer); ok && canMake(t) {
		if _, null := address.(*ir.Zero); !null {
			return ir.DerefOf(address)
		}
	}
	return nil
}

// typedDeviceMalloc returns e if it is one of CUDA's allocations and its type is evident.
func typedDeviceMalloc(e ir.Expr) *ir.Call {
	call, ok := e.(*ir.Call)
	if !ok {
		return nil
	}
	switch call.Intrinsic() {
	case ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc:
		if outPointer(call.Args[0]) != nil && !isHuge(call.Args[1]) && !hasCalls(call.Args[2:]...) {
			return call
		}
	}
	return nil
}

func hasCalls(exprs ...ir.Expr) bool {
	return slices.ContainsFunc(exprs, func(e ir.Expr) bool {
		return ir.Contains(e, func(e ir.Expr) bool { _, ok := e.(*ir.Call); return ok })
	})
}

// allocation returns "p = make(...)" for a call that cannot be seen to fail.
func (m *pass) allocation(call *ir.Call, at ir.StmtInfo) ir.Stmt {
	dst := outPointer(call.Args[0])
	t := dst.Type().(*ir.Pointer)
	count := m.sizes.roundedCount(call.Args[1], t.Elem)
	m.remark(ir.Dropped, call, at.Pos, "Go allocates and collects the memory")
	if m.seesAddresses && !ir.HoldsPointers(t.Elem) {
		aligned := ir.CallRuntime("mem.Aligned", ir.Reads, &ir.Pointer{Elem: t.Elem, Rep: ir.Slice}, ir.ConvertTo(ir.Int, count))
		aligned.Func().TypeArgs = []ir.Type{t.Elem}
		return &ir.Assign{StmtInfo: at, Dst: dst, Src: ir.ConvertTo(t, aligned)}
	}
	made := &ir.Make{Of: t, Count: count}
	m.deviceAllocs[made] = call.Intrinsic() == ir.DeviceMalloc
	return &ir.Assign{StmtInfo: at, Dst: dst, Src: made}
}

// budgeted rewrites "status = cudaMalloc(&p, bytes)", where the program goes on after a failure, into
// "status = cuda.Reserve(bytes); if status == 0 { p = make(...) }".
func (m *pass) budgeted(s ir.Stmt, slot *ir.Expr, status ir.Expr) []ir.Stmt {
	call, at := (*slot).(*ir.Call), ir.At(s.Info().Pos)
	var out []ir.Stmt
	for i, name := range []string{"target", "bytes"} {
		if arg := ir.Uncast(call.Args[i], nil); !m.isInert(arg) {
			saved := ir.NewTemp(name, arg.Type())
			out = append(out, &ir.Declare{StmtInfo: at, Var: saved, Init: arg})
			call.Args[i] = ir.Use(saved)
		}
	}
	*slot = ir.CallRuntime("cuda.Reserve", ir.Writes, call.Type(), ir.Clone(call.Args[1]))
	granted := &ir.Binary{Op: ir.Eq, X: status, Y: ir.ZeroOf(call.Type())}
	return append(out, s, &ir.If{StmtInfo: at, Cond: granted, Then: ir.NewBlock(m.allocation(call, at))})
}
