package hoist

import (
	"strings"
	"testing"

	"decuda/internal/ir"
)

func call(name string, result ir.Type) ir.Expr { return ir.CallRuntime("p."+name, ir.Writes, result) }

func isF(e ir.Expr) bool {
	c, ok := e.(*ir.Call)
	return ok && c.Func().Name == "f"
}

func TestOrderAndShortCircuitSurvive(t *testing.T) {
	sum := &ir.Binary{Op: ir.Add, X: call("g", ir.Int32), Y: call("f", ir.Int32)}
	positive := &ir.Binary{Op: ir.Gt, X: sum, Y: ir.IntLiteral(ir.Int32, 0)}
	cond := &ir.Binary{Op: ir.LogicalOr, X: call("a", ir.Bool), Y: positive}
	b := ir.NewBlock(&ir.Loop{Init: ir.NewBlock(), Cond: cond, Post: ir.NewBlock(), Body: ir.NewBlock()})
	Block(b, isF)
	const want = "{ loop@loop1 { var cond bool = p.a() if !cond { var tmp int32 = p.g() var tmp int32 = p.f() cond = ((tmp + tmp) > 0) } " +
		"if !cond { break @loop1 } } }"
	if got := strings.Join(strings.Fields(ir.StmtString(b)), " "); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
