package ir

import (
	"math"
	"strings"
	"testing"
)

func float(t Type, v float64) Expr { return FloatLiteral(t, v) }

func TestFoldFollowsC(t *testing.T) {
	for _, test := range []struct {
		e    Expr
		want string // as gcc computes it; "_" is no constant
	}{
		{&Binary{Eq, &Binary{Add, float(Float64, 0.1), float(Float64, 0.2)}, float(Float64, 0.3)}, "false"},
		{&Binary{Add, float(Float32, 16777216), float(Float32, 1)}, "1.6777216e+07"},
		{&Binary{Sub, IntLiteral(Uint32, 1), IntLiteral(Uint32, 2)}, "4294967295"},
		{&Binary{Shr, IntLiteral(Uint64, -1), IntLiteral(Int32, 60)}, "15"},
		{&Binary{Rem, IntLiteral(Int32, -7), IntLiteral(Int32, 3)}, "-1"},
		{&Binary{Lt, IntLiteral(Uint64, -1), IntLiteral(Uint64, 1)}, "false"},
		{&Convert{Int8, IntLiteral(Int32, 200)}, "-56"},
		{&Convert{Int32, float(Float64, -2.9)}, "-2"},
		{&Unary{Neg, float(Float64, 0)}, "-0"},
		{&Binary{Div, IntLiteral(Int32, 1), IntLiteral(Int32, 0)}, "_"},
		{&Binary{Shl, IntLiteral(Int32, 1), IntLiteral(Int32, 32)}, "_"},
		{&Convert{Int32, float(Float64, 3e9)}, "_"},
		{&Convert{Uint32, float(Float64, math.NaN())}, "_"},
	} {
		got := "_"
		if value := Fold(test.e); value != nil {
			got = ExprString(value)
		}
		if got != test.want {
			t.Errorf("%s folds to %s, want %s", ExprString(test.e), got, test.want)
		}
	}
}

// countdown returns "func(n) { var i = n; loop { if i == 0 { break }; i -= 1 } }".
func countdown() *Func {
	n, i, label := NewTemp("n", Int32), NewTemp("i", Int32), &Label{Name: "loop"}
	leave := &If{Cond: &Binary{Eq, Use(i), IntLiteral(Int32, 0)}, Then: NewBlock(&Break{Target: label})}
	body := NewBlock(leave, &Assign{Op: Sub, Dst: Use(i), Src: IntLiteral(Int32, 1)})
	loop := &Loop{Label: label, Init: NewBlock(&Declare{Var: i, Init: Use(n)}), Post: NewBlock(), Body: body}
	return &Func{Symbol: Symbol{Name: "countdown"}, Params: []*Var{n}, Result: Void, Body: NewBlock(loop)}
}

func TestCloneIsEqualAndSeparate(t *testing.T) {
	f := countdown()
	twin := NewCloner().Func(f)
	if err := Check(&Program{Decls: []Decl{f, twin}}); err != nil {
		t.Fatal(err)
	}
	if !EqualFuncs(f, twin, nil) {
		t.Errorf("the clone differs:\n%s", FuncString(twin))
	}
	twin.Body.Stmts[0].(*Loop).Body.Stmts[1].(*Assign).Op = Add
	if EqualFuncs(f, twin, nil) {
		t.Error("a change to the clone does not show")
	}
}

func TestCheckFindsFaults(t *testing.T) {
	for cause, damage := range map[string]func(*Loop){
		"not in scope":       func(l *Loop) { l.Init.Stmts = nil },
		"outside its target": func(l *Loop) { l.Label = nil },
		"is a int32, not a":  func(l *Loop) { l.Body.Stmts[1].(*Assign).Src = IntLiteral(Int64, 1) },
		"two places":         func(l *Loop) { l.Cond = l.Body.Stmts[0].(*If).Cond },
	} {
		f := countdown()
		damage(f.Body.Stmts[0].(*Loop))
		if err := Check(&Program{Decls: []Decl{f}}); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
