package memory

import (
	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

const hostToDevice = 1 // cudaMemcpyHostToDevice

// dropChecks takes allocations, copies and frees out of the error checks that could only abort, so that each
// stands alone as a statement. Their replacements fault where they would have failed.
func (m *pass) dropChecks(body *ir.Block) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ir.Blocks(s, m.dropChecksIn)
		return true
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		// The braces of a checking macro now hold one call.
		if b, ok := s.(*ir.Block); ok && b.Label == nil && len(b.Stmts) == 1 && b.Stmts[0].Info().Comments.IsZero() {
			if eval, ok := b.Stmts[0].(*ir.Eval); ok && isStatusCall(eval.Call) {
				eval.Comments = b.Comments
				return b.Stmts
			}
		}
		return []ir.Stmt{s}
	})
}

func (m *pass) dropChecksIn(b *ir.Block) {
	var out []ir.Stmt
	for i := 0; i < len(b.Stmts); i++ {
		s := b.Stmts[i]
		if eval, ok := s.(*ir.Eval); ok && m.callIdles(eval.Call, isSuccess, 0) == fallsThrough {
			out = append(out, dropped(s)...)
			continue
		}
		slot := callIn(s, isStatusCall)
		if slot == nil {
			out = append(out, s)
			continue
		}
		call := (*slot).(*ir.Call)
		status := savedStatus(s, call)
		check, isStatus := checkOf(b.Stmts[i:], call)
		if check == nil || !m.canDropCheck(check, isStatus, call) {
			out = append(out, s)
			continue
		}
		out = append(out, &ir.Eval{StmtInfo: *s.Info(), Call: call})
		*s.Info() = ir.At(s.Info().Pos)
		switch {
		case awaitsLaunch(call) && m.settled[call]&fault == 0:
			*slot, m.settled[call] = synchronize(call.Type(), call.Pos), output
			out = append(out, s)
		case status != nil:
			*slot = ir.ZeroOf(call.Type())
			out = append(out, m.clearedStatus(s, status, check)...)
			out = append(out, dropped(check)...)
			i++
		}
	}
	b.Stmts = out
}

var success = ir.ParseBinding("cuda.Success")

func isSuccess(e ir.Expr) bool {
	ref, ok := e.(*ir.ConstantRef)
	return ok && ref.Constant.Bound == success
}

// checkOf returns the statement that may look at the status of call, which stands in stmts[0], and a test for the
// expressions that are that status. The statement is nil if the status is saved for later.
func checkOf(stmts []ir.Stmt, call *ir.Call) (ir.Stmt, func(ir.Expr) bool) {
	status := savedStatus(stmts[0], call)
	isStatus := func(e ir.Expr) bool { return e == ir.Expr(call) || status != nil && ir.VarOf(e) == status }
	switch {
	case status == nil:
		return stmts[0], isStatus
	case len(stmts) > 1 && isCode(stmts[1]):
		return stmts[1], isStatus
	}
	return nil, isStatus
}

func isCode(s ir.Stmt) bool {
	_, empty := s.(*ir.Empty)
	return !empty
}

// clearedStatus returns s, which sets status to success, unless only the dropped check looked at that.
func (m *pass) clearedStatus(s ir.Stmt, status *ir.Var, check ir.Stmt) []ir.Stmt {
	if _, declared := s.(*ir.Declare); declared && m.usages.Of(status).Mentions == analysis.UsagesIn(check).Of(status).Mentions {
		return nil
	}
	return []ir.Stmt{s}
}

// awaitsLaunch reports whether call is a copy whose status may be the first news of a kernel's fault.
func awaitsLaunch(call *ir.Call) bool {
	if call.Intrinsic() != ir.DeviceMemcpy || len(call.Args) != 4 {
		return false
	}
	kind, known := ir.IntValue(call.Args[3])
	return !known || kind != hostToDevice
}

func isStatusCall(call *ir.Call) bool {
	switch call.Intrinsic() {
	case ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc, ir.DeviceFree, ir.DeviceMemcpy, ir.DeviceMemset:
		return true
	}
	return false
}

// callIn returns the slot of the one matching call that s always makes and whose result it uses, or nil.
func callIn(s ir.Stmt, match func(*ir.Call) bool) *ir.Expr {
	var slots []*ir.Expr
	var visit func(*ir.Expr)
	visit = func(slot *ir.Expr) {
		if call, ok := (*slot).(*ir.Call); ok && match(call) {
			slots = append(slots, slot)
		} else if binary, ok := (*slot).(*ir.Binary); !ok || !binary.Op.IsLogical() {
			if _, choice := (*slot).(*ir.Choice); !choice {
				ir.Operands(*slot, visit)
			}
		}
	}
	switch s := s.(type) {
	case *ir.Eval:
		ir.Operands(s.Call, visit)
	case *ir.Declare, *ir.Assign, *ir.If:
		ir.Exprs(s, visit)
	}
	if len(slots) != 1 {
		return nil
	}
	return slots[0]
}

// savedStatus returns the variable to which s gives the result of call, or nil.
func savedStatus(s ir.Stmt, call *ir.Call) *ir.Var {
	switch s := s.(type) {
	case *ir.Declare:
		if s.Init == ir.Expr(call) {
			return s.Var
		}
	case *ir.Assign:
		if dst, ok := s.Dst.(*ir.VarRef); ok && s.Op == ir.NoOp && s.Src == ir.Expr(call) {
			return dst.Var
		}
	}
	return nil
}

// canDropCheck reports whether check does nothing if call succeeds and, for an allocation, ends the program if not.
func (m *pass) canDropCheck(check ir.Stmt, isStatus func(ir.Expr) bool, call *ir.Call) bool {
	switch call.Intrinsic() {
	case ir.DeviceMalloc, ir.ManagedMalloc, ir.PinnedMalloc:
		if outPointer(call.Args[0]) == nil || isHuge(call.Args[1]) || !m.aborts(check, 0) {
			return false
		}
	}
	return !m.mayBeCaptured(call) && m.idles([]ir.Stmt{check}, isStatus, 0) == fallsThrough
}

// An outcome is how statements end that do nothing.
type outcome uint8

const (
	acts outcome = iota
	fallsThrough
	returns
)

// maxCheckDepth bounds the chain of functions through which a check is followed.
const maxCheckDepth = 4

// idles says whether stmts do nothing when the expressions that match isStatus are zero.
func (m *pass) idles(stmts []ir.Stmt, isStatus func(ir.Expr) bool, depth int) outcome {
	for _, s := range stmts {
		result := acts
		switch s := s.(type) {
		case *ir.Empty:
			result = fallsThrough
		case *ir.Block:
			result = m.idles(s.Stmts, isStatus, depth)
		case *ir.If:
			result = m.branchIdles(s, isStatus, depth)
		case *ir.Eval:
			result = m.callIdles(s.Call, isStatus, depth)
		case *ir.Return:
			if depth > 0 && (s.Value == nil || m.isInert(s.Value)) {
				result = returns
			}
		}
		if result != fallsThrough {
			return result
		}
	}
	return fallsThrough
}

func (m *pass) branchIdles(s *ir.If, isStatus func(ir.Expr) bool, depth int) outcome {
	taken := onSuccess(s.Cond, isStatus)
	switch {
	case taken == nil:
		return acts
	case taken.Int != 0:
		return m.idles(s.Then.Stmts, isStatus, depth)
	case s.Else != nil:
		return m.idles(s.Else.Stmts, isStatus, depth)
	}
	return fallsThrough
}

func (m *pass) callIdles(call *ir.Call, isStatus func(ir.Expr) bool, depth int) outcome {
	f := call.Func()
	if f == nil || f.Body == nil || depth == maxCheckDepth {
		return acts
	}
	var status *ir.Var
	for i, arg := range call.Args {
		if value := onSuccess(arg, isStatus); value != nil && value.Int == 0 && ir.Contains(arg, isStatus) && i < len(f.Params) {
			status = f.Params[i]
		} else if !m.isInert(arg) {
			return acts
		}
	}
	isParam := func(e ir.Expr) bool {
		ref, ok := e.(*ir.VarRef)
		return ok && ref.Var == status
	}
	if status == nil || m.idles(f.Body.Stmts, isParam, depth+1) == acts {
		return acts
	}
	return fallsThrough
}

// onSuccess returns the value of e when the status is zero, or nil if that does not decide it.
func onSuccess(e ir.Expr, isStatus func(ir.Expr) bool) *ir.Literal {
	var substitute func(ir.Expr) ir.Expr
	substitute = func(e ir.Expr) ir.Expr {
		if isStatus(e) {
			return ir.ZeroOf(e.Type())
		}
		switch e := e.(type) {
		case *ir.Unary:
			return &ir.Unary{Op: e.Op, X: substitute(e.X)}
		case *ir.Convert:
			return &ir.Convert{Of: e.Of, X: substitute(e.X)}
		case *ir.Binary:
			return &ir.Binary{Op: e.Op, X: substitute(e.X), Y: substitute(e.Y)}
		}
		return e
	}
	return ir.Fold(substitute(e))
}

// aborts reports whether s can end the program.
func (m *pass) aborts(s ir.Stmt, depth int) bool {
	found := false
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		switch s := s.(type) {
		case *ir.Return:
			found = found || depth == 0 && m.fn == m.prog.Main
		case *ir.Eval:
			if f := s.Call.Func(); f != nil && !f.Throws {
				found = found || f.NoReturn || f.Body != nil && depth < maxCheckDepth && m.aborts(f.Body, depth+1)
			}
		}
		return !found
	})
	return found
}
