package sema

import (
	"fmt"

	"decuda/internal/ast"
	"decuda/internal/types"
	"decuda/parse/internal/consteval"
	"decuda/parse/internal/syntax"
)

// constant returns the value of x, which the message for a failure calls what.
func (c *Checker) constant(x ast.Expr, what string) consteval.Value {
	value, failure := c.eval.Eval(x)
	if failure != nil {
		panic(c.constantFailure(x, what, failure))
	}
	if value.Kind == consteval.Wide {
		panic(c.unsupported(x.Position(), "a constant of more than 64 bits as "+what))
	}
	return value
}

func (c *Checker) constantInt(x ast.Expr, what string) int64 {
	return c.constant(c.integer(x), what).Int
}

func (c *Checker) tryInt(x ast.Expr) (int64, bool) {
	value, failure := c.eval.Eval(x)
	if failure != nil && failure.Limit {
		panic(c.constantFailure(x, "the expression", failure))
	}
	return value.Int, failure == nil && value.Kind != consteval.Wide
}

func (c *Checker) notConstant(x ast.Expr, what string) *failure {
	_, failure := c.eval.Eval(x)
	return c.constantFailure(x, what, failure)
}

func (c *Checker) constantFailure(x ast.Expr, what string, cause *consteval.Failure) *failure {
	f := c.errorf(x.Position(), "%s is not a constant: %s", what, cause.Reason)
	if f.hard = cause.Limit; cause.Pos.IsValid() && cause.Pos.Line() != x.Position().Line() {
		f.note(cause.Pos, "the evaluation stops here")
	}
	return f
}

// isSpellable reports whether x is arithmetic on numbers and named constants, which the Go can repeat.
func isSpellable(x ast.Expr) bool { return isMadeOfConstants(x, true) }

func isMadeOfConstants(x ast.Expr, variables bool) bool {
	switch x := x.(type) {
	case *ast.IntLit, *ast.FloatLit, *ast.ConstantRef, *ast.EnumeratorRef, *ast.Sizeof:
		return true
	case *ast.VarRef:
		return variables && x.Var.Constexpr && types.IsArithmetic(x.Type)
	case *ast.Cast:
		return (x.Kind == ast.Arithmetic || x.Kind == ast.ToBool || x.Kind == ast.Load) && isMadeOfConstants(x.X, variables)
	case *ast.Unary:
		return isMadeOfConstants(x.X, variables)
	case *ast.Binary:
		return x.Op != ast.Comma && isMadeOfConstants(x.X, variables) && isMadeOfConstants(x.Y, variables)
	case *ast.Conditional:
		return isMadeOfConstants(x.Cond, variables) && isMadeOfConstants(x.Then, variables) && isMadeOfConstants(x.Else, variables)
	}
	return false
}

// A macroConstant is a macro that stood for a constant at its first use.
type macroConstant struct {
	*ast.Constant
	value string
}

// macroUse keeps the name of a macro that stands for the same constant as at its first use.
func (c *Checker) macroUse(e *syntax.MacroUse) ast.Expr {
	x := c.expr(e.X)
	value := c.macroValue(x)
	if value == "" || c.scope.inTemplate() && c.isDependent(exprPiece(e.X)) {
		return x
	}
	known := c.constants[e.Macro]
	if known == nil {
		m := e.Macro
		entity := types.Entity{Name: m.Name, Key: "#" + m.Name + "=" + value, Pos: m.Pos, Comments: m.Comments}
		known = &macroConstant{&ast.Constant{Entity: entity, Value: x}, value}
		c.constants[m] = known
	}
	if known.value != value {
		return x
	}
	info := *x.Info()
	info.Pos = e.Pos
	return &ast.ConstantRef{ExprInfo: info, Constant: known.Constant}
}

// macroValue spells the type and value of x, or returns "" if x cannot be a named constant.
func (c *Checker) macroValue(x ast.Expr) string {
	if s, ok := x.(*ast.StringLit); ok {
		return fmt.Sprintf("%q", s.Value)
	}
	if !isPRValue(x) || !types.IsArithmetic(typeOf(x)) || types.IsInt128(typeOf(x)) || !isMadeOfConstants(x, false) {
		return ""
	}
	value, failure := c.eval.Eval(x)
	if failure != nil {
		return ""
	}
	return fmt.Sprintf("%s %d %v", types.Key(typeOf(x)), value.Int, value.Float)
}

// withoutMacro returns what x stands for if it is the use of a macro, and else x.
func withoutMacro(x ast.Expr) ast.Expr {
	for {
		ref, ok := x.(*ast.ConstantRef)
		if !ok {
			return x
		}
		x = ref.Constant.Value
	}
}

func (c *Checker) isNullConstant(x ast.Expr) bool {
	if types.Plain(typeOf(x)) == types.NullPtr {
		return true
	}
	switch x := withoutMacro(x).(type) {
	case *ast.IntLit:
		return x.Value == 0 && types.IsInteger(x.Type) && (x.Spelling != "" && x.Type != types.Char || c.unit.C)
	case *ast.Zero:
		return c.unit.C && types.IsPointer(x.Type) && types.IsVoid(types.Elem(x.Type))
	}
	return false
}
