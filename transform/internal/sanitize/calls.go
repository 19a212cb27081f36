package sanitize

import (
	"strings"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// The runtime's spaces.
const (
	hostMemory = iota
	deviceMemory
	managedMemory
)

func space(n int64) ir.Expr { return ir.IntLiteral(ir.Uint8, n) }

// call checks what a call of the runtime does with memory, as far as that needs no statement.
func (in *instrumenter) call(call *ir.Call) ir.Expr {
	f := call.Func()
	if f == nil || f.Body != nil || needsStatement(call) {
		return call
	}
	intrinsic := f.Intrinsic
	if f.Bound.Package == "cuda" {
		if f.Bound.Name == "Malloc3D" {
			return in.through("Allocated3D", call, ir.Clone(call.Args[0]))
		}
		if alike, ok := likeIntrinsics[f.Bound.Name]; ok {
			intrinsic = alike
		}
	}
	switch intrinsic {
	case ir.DeviceMalloc:
		return in.through("Allocated", call, ir.Clone(call.Args[0]), space(deviceMemory))
	case ir.ManagedMalloc, ir.PinnedMalloc:
		return in.through("Allocated", call, ir.Clone(call.Args[0]), space(managedMemory))
	case ir.Free, ir.DeviceFree:
		call.Args[0] = in.through("Freeing", call.Args[0], ir.BoolLiteral(intrinsic == ir.DeviceFree))
	case ir.Realloc:
		call.Args[0] = in.through("Freeing", call.Args[0], ir.BoolLiteral(false))
		fallthrough
	case ir.Malloc, ir.Calloc:
		if in.hostOnly {
			return in.through("Heap", call, space(hostMemory))
		}
		return in.through("Heap", call, ir.CallRuntime("sanitize.OwnSpace", ir.Reads, ir.Uint8))
	default:
		in.lend(call)
	}
	return call
}

// likeIntrinsics are the functions of the CUDA runtime that allocate or free as an intrinsic does.
var likeIntrinsics = map[string]ir.Intrinsic{"MallocPitch": ir.DeviceMalloc, "FreeAsync": ir.DeviceFree}

var firstArgumentChecks = map[string]string{"HostRegister": "Pinned", "Memcpy3D": "Copying3D", "Memcpy3DAsync": "Copying3D"}

// lend checks the pointers that call hands to a library.
func (in *instrumenter) lend(call *ir.Call) {
	f := call.Func()
	if atomic, _ := f.Intrinsic.Atomic(); atomic != ir.NotIntrinsic {
		check := "Observe"
		if atomic == ir.AtomicExch {
			check = "Expose"
		} else if call == in.discarded && atomic != ir.AtomicCAS {
			check = "Accumulate"
		}
		call.Args[0] = in.through(check, call.Args[0])
		return
	}
	if check, ok := firstArgumentChecks[f.Bound.Name]; ok && f.Bound.Package == "cuda" {
		call.Args[0] = in.through(check, call.Args[0])
		return
	}
	hostOnly := ir.BoolLiteral(f.Bound.Package == "libc")
	for i, arg := range call.Args[:min(len(call.Args), len(f.Params))] {
		if _, null := arg.(*ir.Zero); null || !isData(arg.Type()) || f.Effect != ir.Writes {
			continue
		}
		switch rep := arg.Type().(*ir.Pointer).Rep; {
		case rep == ir.General:
			call.Args[i] = in.through("Lend", arg, ir.Clone(hostOnly))
		case rep == ir.Slice:
			call.Args[i] = in.through("LendSlice", arg, ir.Clone(hostOnly))
		case !isLocalAddress(arg):
			call.Args[i] = in.through("LendOne", arg)
		}
	}
}

func isLocalAddress(e ir.Expr) bool {
	addr, ok := e.(*ir.Addr)
	if !ok {
		return false
	}
	ref, ok := ir.Outermost(addr.X).(*ir.VarRef)
	return ok && ref.Var.Space == ir.NoSpace
}

var laneFunctions = map[ir.Intrinsic]string{
	ir.Shuffle: "cuda.LaneAt", ir.ShuffleUp: "cuda.LaneUp", ir.ShuffleDown: "cuda.LaneDown", ir.ShuffleXor: "cuda.LaneXor",
}

func isBarrier(i ir.Intrinsic) bool {
	return strings.HasPrefix(string(i), string(ir.Barrier)) || i == ir.GridBarrier
}

func isWarpOperation(i ir.Intrinsic) bool {
	return laneFunctions[i] != "" || i == ir.WarpBarrier || i == ir.Ballot || i == ir.VoteAny || i == ir.VoteAll || i == ir.WarpCombine
}

// needsStatement reports whether e is a call whose checks stand before and after it.
func needsStatement(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	if !ok {
		return false
	}
	i := call.Intrinsic()
	return isBarrier(i) || isWarpOperation(i) || i == ir.Fence || i == ir.DeviceMemcpy || i == ir.DeviceMemset
}

// around returns s with the checks of the call that it makes, if that needs statements.
func (in *instrumenter) around(s ir.Stmt) []ir.Stmt {
	var call *ir.Call
	ir.Exprs(s, func(e *ir.Expr) {
		if needsStatement(*e) {
			call = (*e).(*ir.Call)
		}
	})
	if call == nil {
		return []ir.Stmt{s}
	}
	pos := s.Info().Pos
	stmts := saveArguments(call, pos)
	arg := func(i int) ir.Expr { return ir.Clone(call.Args[i]) }
	switch i := call.Intrinsic(); {
	case isBarrier(i):
		return append(stmts, attendance(pos, "Arrive", in.site()), s, attendance(pos, "Depart", ir.BoolLiteral(i == ir.GridBarrier)))
	case i == ir.Fence:
		return append(stmts, note(pos, "Fence"), s)
	case i == ir.DeviceMemset:
		return append(stmts, s, note(pos, "Filled", arg(0), arg(2), in.site()))
	case i == ir.DeviceMemcpy:
		if !pos.IsBuiltin() {
			stmts = append(stmts, note(pos, "Direction", arg(0), arg(1), arg(3), in.site()))
		}
		return append(stmts, s, note(pos, "Copied", arg(0), arg(1), arg(2), in.site()))
	case laneFunctions[i] != "":
		rank := ir.CallRuntime("cuda.ThreadRank", ir.Pure, ir.Uint32)
		rank.Func().Intrinsic = ir.ThreadRank
		source := ir.CallRuntime(laneFunctions[i], ir.Pure, ir.Uint32, rank, ir.ConvertTo(ir.Uint32, arg(2)), ir.ConvertTo(ir.Uint32, arg(3)))
		stmts = append(stmts, note(pos, "Shuffle", arg(0), source, in.site()))
	}
	return append(stmts, note(pos, "ArriveInWarp", arg(0), in.site()), s, note(pos, "DepartInWarp"))
}

func attendance(pos source.Pos, name string, arg ir.Expr) ir.Stmt {
	s := note(pos, name, arg)
	s.(*ir.Eval).Call.Func().Intrinsic = ir.Attendance
	return s
}

// saveArguments evaluates the arguments of call into variables, so that the checks can use them too.
func saveArguments(call *ir.Call, pos source.Pos) (stmts []ir.Stmt) {
	for i, arg := range call.Args {
		if ir.Fold(arg) == nil {
			v := ir.NewTemp("arg", arg.Type())
			stmts, call.Args[i] = append(stmts, &ir.Declare{StmtInfo: ir.At(pos), Var: v, Init: arg}), ir.Use(v)
		}
	}
	return stmts
}
