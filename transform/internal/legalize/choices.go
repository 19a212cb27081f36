package legalize

// Go has no conditional expression:
//
//	int low = a < b ? a : b;        low := min(a, b)
//	puts(ok ? "yes" : "no");        libc.Puts(cmath.If(ok, "yes", "no"))
//	float y = i < n ? x[i] : 0;     var y float32
//	                                if i < n {
//	                                    y = x[i]
//	                                }

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/hoist"
)

func isChoice(e ir.Expr) bool {
	_, ok := e.(*ir.Choice)
	return ok
}

func lowerChoices(body *ir.Block) {
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if choice, ok := e.(*ir.Choice); ok {
			return asOperator(choice)
		}
		return e
	})
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		callIfs(s)
		stmts := hoist.Stmt(s, isChoice)
		for i := 1; i < len(stmts); i++ {
			startWithElse(stmts[i-1], stmts[i])
		}
		return stmts
	})
}

const ifFunction = "cmath.If"

// longestBranch bounds the nodes of a branch that is computed whether it is taken or not.
const longestBranch = 9

// callIfs turns the choices of s between two cheap values into calls. A return reads better with an if.
func callIfs(s ir.Stmt) {
	var returned []ir.Expr
	if leave, ok := s.(*ir.Return); ok {
		for choice, ok := leave.Value.(*ir.Choice); ok; choice, ok = choice.Else.(*ir.Choice) {
			returned = append(returned, choice)
		}
	}
	ir.Exprs(s, func(root *ir.Expr) {
		*root = ir.Rewrite(*root, func(e ir.Expr) ir.Expr {
			choice, ok := e.(*ir.Choice)
			if !ok || slices.Contains(returned, e) || !isCheap(choice.Then, choice.Else, choice.Cond) || !isCheap(choice.Else, choice.Then, choice.Cond) {
				return e
			}
			return ir.CallRuntime(ifFunction, ir.Pure, choice.Type(), choice.Cond, choice.Then, choice.Else)
		})
	})
}

// isCheap reports whether branch can be computed before cond, or when other is taken, and no one can tell.
func isCheap(branch, other, cond ir.Expr) bool {
	const largest = 16 // bytes
	cheap := branch.Type().Size() <= largest && ir.Nodes(branch) <= longestBranch
	ir.Inspect(branch, func(e ir.Expr) bool {
		switch x := e.(type) {
		case *ir.Text:
			cheap = cheap && x.Of == ir.String // Its storage is looked up.
		case *ir.VarRef:
			cheap = cheap && !hasEffect(cond)
		case *ir.Call:
			cheap = cheap && (!analysis.MayFault(e) || x.Func() != nil && x.Func().Bound == ir.ParseBinding(ifFunction))
		default:
			if ir.IsPlace(e) && !hasEffect(e) && !hasEffect(cond) && (alwaysReads(cond, e) || alwaysReads(other, e)) {
				return false
			}
			cheap = cheap && !analysis.MayFault(e)
		}
		return cheap
	})
	return cheap
}

// alwaysReads reports whether computing e is certain to read the place.
func alwaysReads(e, place ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Addr, *ir.Decay:
		return false
	case *ir.Choice:
		return alwaysReads(e.Cond, place)
	case *ir.Binary:
		if e.Op.IsLogical() {
			return alwaysReads(e.X, place)
		}
	}
	reads := ir.Equal(e, place)
	ir.Operands(e, func(operand *ir.Expr) { reads = reads || alwaysReads(*operand, place) })
	return reads
}

// decided returns the branch of e that is taken, if e is a Choice with a constant condition, and else e.
func decided(e ir.Expr) ir.Expr {
	choice, ok := e.(*ir.Choice)
	if !ok {
		return e
	}
	switch taken, constant := ir.IntValue(choice.Cond); {
	case !constant:
		return e
	case taken != 0:
		return choice.Then
	}
	return choice.Else
}

// asOperator returns an expression that does what e does with no Choice, or else e.
func asOperator(e *ir.Choice) ir.Expr {
	if extreme := asExtreme(e); extreme != nil {
		return extreme
	}
	if ir.KindOf(e.Type()) != ir.Bool {
		return decided(e)
	}
	then, thenFixed := e.Then.(*ir.Literal)
	otherwise, elseFixed := e.Else.(*ir.Literal)
	switch {
	case thenFixed && elseFixed && then.Int > otherwise.Int:
		return e.Cond
	case thenFixed && elseFixed && then.Int < otherwise.Int:
		return ir.Negate(e.Cond)
	case thenFixed && then.Int != 0:
		return &ir.Binary{Op: ir.LogicalOr, X: e.Cond, Y: e.Else}
	case thenFixed:
		return &ir.Binary{Op: ir.LogicalAnd, X: ir.Negate(e.Cond), Y: e.Else}
	case elseFixed && otherwise.Int != 0:
		return &ir.Binary{Op: ir.LogicalOr, X: ir.Negate(e.Cond), Y: e.Then}
	case elseFixed:
		return &ir.Binary{Op: ir.LogicalAnd, X: e.Cond, Y: e.Then}
	}
	return decided(e)
}

// asExtreme returns e as Go's min or max, or nil. For floating point, those treat NaN and zeros differently.
func asExtreme(e *ir.Choice) ir.Expr {
	test, ok := e.Cond.(*ir.Binary)
	if !ok || test.Op < ir.Lt || test.Op > ir.Ge || !ir.KindOf(e.Type()).IsInteger() {
		return nil
	}
	picksLess := test.Op == ir.Lt || test.Op == ir.Le
	switch {
	case ir.Equal(test.X, e.Then) && ir.Equal(test.Y, e.Else):
	case ir.Equal(test.X, e.Else) && ir.Equal(test.Y, e.Then):
		picksLess = !picksLess
	default:
		return nil
	}
	if hasEffect(test) {
		return nil
	}
	if picksLess {
		return ir.CallRuntime("min", ir.Pure, e.Type(), test.X, test.Y)
	}
	return ir.CallRuntime("max", ir.Pure, e.Type(), test.X, test.Y)
}

// startWithElse turns "var x; if c { x = a } else { x = b }" into "x := b; if c { x = a }", if b costs nothing.
func startWithElse(first, second ir.Stmt) {
	declare, declares := first.(*ir.Declare)
	branch, branches := second.(*ir.If)
	if !declares || !branches || declare.Init != nil || branch.Else == nil || len(branch.Else.Stmts) != 1 {
		return
	}
	assign, ok := branch.Else.Stmts[0].(*ir.Assign)
	if !ok || !ir.Equal(assign.Dst, ir.Use(declare.Var)) {
		return
	}
	_, variable := assign.Src.(*ir.VarRef)
	_, null := assign.Src.(*ir.Zero)
	_, text := assign.Src.(*ir.Text)
	if null || text || ir.Fold(assign.Src) != nil || variable && !hasEffect(branch.Cond) {
		declare.Init, branch.Else = assign.Src, nil
	}
	if text && declare.Var.Temporary {
		declare.Var.Name = "text"
	}
}
