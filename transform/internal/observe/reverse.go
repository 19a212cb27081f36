package observe

import (
	"slices"
	"strings"

	"decuda/internal/ir"
)

// reverse mirrors the indices of threads and blocks, which runs them in the opposite order: threadIdx.x becomes
// blockDim.x - 1 - threadIdx.x. It does so only if the order can show, and not where threads are tied to their
// warps' lanes, or blocks may wait for earlier ones.
func reverse(p *ir.Program) {
	device := slices.DeleteFunc(p.Funcs(), func(f *ir.Func) bool { return f.Side&ir.Device == 0 })
	var u orderUse
	for _, f := range device {
		ir.WalkExprs(f.Body, func(e ir.Expr) bool { return u.note(f, e) })
	}
	if !u.shows {
		return
	}
	extents := map[ir.Intrinsic]ir.Intrinsic{}
	if !u.lanes {
		extents[ir.ThreadIdx] = ir.BlockDim
	}
	if !u.waits {
		extents[ir.BlockIdx] = ir.GridDim
	}
	for _, f := range device {
		ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr { return mirrored(e, extents) })
	}
}

// orderUse is what a program's kernels do that bears on the order of threads.
type orderUse struct{ shows, lanes, waits bool }

func (u *orderUse) note(in *ir.Func, e ir.Expr) bool {
	if ir.IsVolatile(e) {
		u.lanes, u.waits = true, true
	}
	call, ok := e.(*ir.Call)
	if !ok {
		return true
	}
	switch intrinsic := call.Intrinsic(); intrinsic {
	case ir.Fence, ir.Sleep:
		u.waits = true
	case ir.WarpBarrier, ir.ActiveMask, ir.Ballot, ir.VoteAny, ir.VoteAll, ir.Shuffle, ir.ShuffleUp, ir.ShuffleDown, ir.ShuffleXor, ir.WarpCombine, ir.ThreadRank:
		u.lanes = true
	default:
		u.shows = u.shows || strings.HasPrefix(string(intrinsic), "atomic") || in.Side == ir.Device && boundName(e) == "printf"
	}
	return true
}

func mirrored(e ir.Expr, extents map[ir.Intrinsic]ir.Intrinsic) ir.Expr {
	switch e := e.(type) {
	case *ir.Select: // of an index that has just been mirrored
		if index, ok := e.X.(*ir.Composite); ok && index.Of == ir.Dim3 && len(index.Elems) == len(ir.Dim3.Fields) && !slices.Contains(index.Elems, nil) {
			if i := slices.Index(ir.Dim3.Fields, e.Field); i >= 0 && !ir.Contains(index, hasEffect) {
				return index.Elems[i]
			}
		}
	case *ir.Call:
		extentOf, ok := extents[e.Intrinsic()]
		if !ok {
			break
		}
		extent := *e.Func()
		extent.Intrinsic, extent.Name = extentOf, string(extentOf)
		index := &ir.Composite{Of: ir.Dim3}
		for _, axis := range ir.Dim3.Fields {
			last := &ir.Binary{Op: ir.Sub, X: &ir.Select{X: ir.CallOf(&extent, e.Pos), Field: axis}, Y: ir.IntLiteral(ir.Uint32, 1)}
			index.Elems = append(index.Elems, &ir.Binary{Op: ir.Sub, X: last, Y: &ir.Select{X: ir.Clone(e), Field: axis}})
		}
		return index
	}
	return e
}

func hasEffect(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	return ok && !slices.Contains([]ir.Intrinsic{ir.ThreadIdx, ir.BlockIdx, ir.BlockDim, ir.GridDim}, call.Intrinsic())
}
