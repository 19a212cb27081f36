package simt

import (
	"math"
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

func is[T any](s ir.Stmt) bool {
	_, ok := s.(T)
	return ok
}

// findStmt returns the first statement in s, or s itself, that matches.
func findStmt(s ir.Stmt, match func(ir.Stmt) bool) (found ir.Stmt) {
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		if found == nil && match(s) {
			found = s
		}
		return found == nil
	})
	return found
}

// holds reports whether an expression in s matches.
func holds(s ir.Stmt, match func(ir.Expr) bool) (found bool) {
	ir.WalkExprs(s, func(e ir.Expr) bool {
		found = found || match(e)
		return !found
	})
	return found
}

func eachCall(s ir.Stmt, visit func(*ir.Call)) {
	ir.WalkExprs(s, func(e ir.Expr) bool {
		if call, ok := e.(*ir.Call); ok {
			visit(call)
		}
		return true
	})
}

func eachVar(s ir.Stmt, visit func(*ir.Var)) {
	ir.WalkExprs(s, func(e ir.Expr) bool {
		if v := ir.VarOf(e); v != nil {
			visit(v)
		}
		return true
	})
}

func refersTo(v *ir.Var) func(ir.Expr) bool {
	return func(e ir.Expr) bool { return ir.VarOf(e) == v }
}

func mentions(s ir.Stmt, v *ir.Var) bool { return holds(s, refersTo(v)) }

func intrinsicOf(e ir.Expr) ir.Intrinsic {
	if call, ok := e.(*ir.Call); ok {
		return call.Intrinsic()
	}
	return ir.NotIntrinsic
}

// addressed returns the place whose address e is, or nil.
func addressed(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Addr:
		return e.X
	case *ir.Decay:
		return e.X
	}
	return nil
}

// twinOf returns a local variable like v.
func twinOf(v *ir.Var) *ir.Var {
	twin := *v
	twin.Global, twin.Public, twin.Space, twin.Init = false, false, ir.NoSpace, nil
	twin.Qualifiers, twin.Suffixes, twin.Instance = nil, nil, false
	return &twin
}

// The names of the temporaries that later steps recognise.
const (
	pausedName = "paused"
	activeName = "active"
	countName  = "count"
	votesName  = "votes"
	stagedName = "staged" // a value between its computation and its volatile store
)

func isTemp(v *ir.Var, name string) bool { return v != nil && v.Temporary && v.Name == name }

func named(name string, t ir.Type) *ir.Var { return &ir.Var{Symbol: ir.Symbol{Name: name}, Type: t} }

func refTo(t ir.Type) *ir.Pointer { return &ir.Pointer{Elem: t, Rep: ir.Ref} }

func refOf(place ir.Expr) ir.Expr { return &ir.Addr{X: place, Of: refTo(place.Type())} }

func declare(pos source.Pos, v *ir.Var, init ir.Expr) *ir.Declare {
	return &ir.Declare{StmtInfo: ir.At(pos), Var: v, Init: init}
}

func assign(pos source.Pos, dst, src ir.Expr) *ir.Assign {
	return &ir.Assign{StmtInfo: ir.At(pos), Dst: dst, Src: src}
}

func eval(pos source.Pos, call *ir.Call) *ir.Eval {
	call.Pos = pos
	return &ir.Eval{StmtInfo: ir.At(pos), Call: call}
}

func when(pos source.Pos, cond ir.Expr, then ...ir.Stmt) *ir.If {
	return &ir.If{StmtInfo: ir.At(pos), Cond: cond, Then: ir.NewBlock(then...)}
}

func leave(pos source.Pos, target *ir.Label) *ir.Break {
	return &ir.Break{StmtInfo: ir.At(pos), Target: target}
}

func labelled(pos source.Pos, label *ir.Label, stmts ...ir.Stmt) *ir.Block {
	return &ir.Block{StmtInfo: ir.At(pos), Label: label, Stmts: stmts}
}

func binary(op ir.Op, x, y ir.Expr) ir.Expr { return &ir.Binary{Op: op, X: x, Y: y} }

func u32(n int64) ir.Expr { return ir.IntLiteral(ir.Uint32, n) }

func element(array *ir.Var, index ir.Expr) ir.Expr {
	return &ir.Element{X: ir.Use(array), Index: index}
}

// axisOf returns X, Y or Z of a Dim3.
func axisOf(dim ir.Expr, axis int) ir.Expr { return &ir.Select{X: dim, Field: ir.Dim3.Fields[axis]} }

// fieldOf returns a field of the runtime's struct to which p points.
func fieldOf(p ir.Expr, name string) ir.Expr {
	fields := ir.ElemOf(p.Type()).(*ir.Struct).Fields
	return &ir.Select{X: &ir.Deref{X: p}, Field: fields[slices.IndexFunc(fields, func(f *ir.Field) bool { return f.Name == name })]}
}

func intrinsicCall(intrinsic ir.Intrinsic, name string, effect ir.Effect, result ir.Type, args ...ir.Expr) *ir.Call {
	call := ir.CallRuntime(name, effect, result, args...)
	call.Func().Intrinsic = intrinsic
	return call
}

// conjuncts returns the operands of a chain of &&.
func conjuncts(cond ir.Expr) []ir.Expr {
	if and, ok := cond.(*ir.Binary); ok && and.Op == ir.LogicalAnd {
		return append(conjuncts(and.X), conjuncts(and.Y)...)
	}
	return []ir.Expr{cond}
}

// isTrue turns C's truth value into a Bool.
func isTrue(x ir.Expr) ir.Expr {
	if convert, ok := x.(*ir.Convert); ok && ir.KindOf(convert.X.Type()) == ir.Bool {
		return convert.X
	}
	return binary(ir.Ne, x, ir.ZeroOf(x.Type()))
}

// jumpsOut returns the statements that leave s by a Break, a Continue or a Return.
func jumpsOut(s ir.Stmt) (jumps []ir.Stmt) {
	inner := map[*ir.Label]bool{}
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		if label := ir.LabelOf(s); label != nil {
			inner[label] = true
		}
		if target := targetOf(s); target != nil && !inner[target] || is[*ir.Return](s) {
			jumps = append(jumps, s)
		}
		return true
	})
	return jumps
}

func targetOf(s ir.Stmt) *ir.Label {
	switch s := s.(type) {
	case *ir.Break:
		return s.Target
	case *ir.Continue:
		return s.Target
	}
	return nil
}

// replaceStmts replaces the statements in b that match, keeping their comments, and reports whether there were any.
func replaceStmts(b *ir.Block, match func(ir.Stmt) bool, replacement func(ir.StmtInfo) ir.Stmt) (found bool) {
	ir.RewriteStmts(b, func(s ir.Stmt) []ir.Stmt {
		if match(s) {
			s, found = replacement(*s.Info()), true
		}
		return []ir.Stmt{s}
	})
	return found
}

// calls returns a test for the statements that are a call of the intrinsic.
func calls(intrinsic ir.Intrinsic) func(ir.Stmt) bool {
	return func(s ir.Stmt) bool { return is[*ir.Eval](s) && s.(*ir.Eval).Call.Intrinsic() == intrinsic }
}

func breaks(label *ir.Label) func(ir.Stmt) bool {
	return func(s ir.Stmt) bool { return is[*ir.Break](s) && targetOf(s) == label }
}

func continues(label *ir.Label) func(ir.Stmt) bool {
	return func(s ir.Stmt) bool { return is[*ir.Continue](s) && targetOf(s) == label }
}

func breakTo(label *ir.Label) func(ir.StmtInfo) ir.Stmt {
	return func(info ir.StmtInfo) ir.Stmt { return &ir.Break{StmtInfo: info, Target: label} }
}

func continueTo(label *ir.Label) func(ir.StmtInfo) ir.Stmt {
	return func(info ir.StmtInfo) ir.Stmt { return &ir.Continue{StmtInfo: info, Target: label} }
}

func nothing(info ir.StmtInfo) ir.Stmt { return &ir.Empty{StmtInfo: info} }

// dropEmpty removes the statements that neither do nor say anything.
func dropEmpty(b *ir.Block) {
	ir.RewriteStmts(b, func(s ir.Stmt) []ir.Stmt {
		if is[*ir.Empty](s) && s.Info().Comments.IsZero() {
			return nil
		}
		return []ir.Stmt{s}
	})
}

// isZero reports whether all bits of e are.
func isZero(e ir.Expr) bool {
	_, null := e.(*ir.Zero)
	value := ir.Fold(e)
	return null || value != nil && value.Int == 0 && math.Float64bits(value.Float) == 0
}

// keepComments returns the statements that replace s, the first of them with the comments of s.
func keepComments(s ir.Stmt, stmts []ir.Stmt) []ir.Stmt {
	info := *s.Info()
	if info.Comments.IsZero() {
		return stmts
	}
	s.Info().Comments = source.Comments{}
	if len(stmts) == 0 {
		return []ir.Stmt{&ir.Empty{StmtInfo: info}}
	}
	stmts[0].Info().Comments = info.Comments
	return stmts
}

// rewriteProgram rewrites every expression in the functions and the initialisers of p.
func rewriteProgram(p *ir.Program, replace func(ir.Expr) ir.Expr) {
	for _, d := range p.Decls {
		switch d := d.(type) {
		case *ir.Func:
			ir.RewriteExprs(d.Body, replace)
		case *ir.Var:
			if d.Init != nil {
				d.Init = ir.Rewrite(d.Init, replace)
			}
		}
	}
}
