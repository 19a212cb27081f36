package emit

import (
	"math"
	"strings"
	"testing"

	"decuda/internal/ir"
)

func wantText(t *testing.T, got string, wants ...string) {
	t.Helper()
	for _, want := range wants {
		if !strings.Contains(squeezed(got), want) {
			t.Errorf("no %q in\n%s", want, got)
		}
	}
}

func TestExpressions(t *testing.T) {
	slice := &ir.Pointer{Elem: ir.Int32, Rep: ir.Slice}
	a, b, s, p := variable("a", ir.Int32), variable("b", ir.Int32), variable("s", slice), variable("p", general(ir.Int32))
	row := variable("row", &ir.Array{Elem: ir.Int32, Len: 4})
	number := func(v int64) ir.Expr { return ir.IntLiteral(ir.Int32, v) }
	binary := func(x ir.Expr, op ir.Op, y ir.Expr) ir.Expr { return &ir.Binary{Op: op, X: x, Y: y} }
	for want, e := range map[string]ir.Expr{
		"a << (b + 1)":                      binary(ir.Use(a), ir.Shl, binary(ir.Use(b), ir.Add, number(1))),
		"a - (b - 1)":                       binary(ir.Use(a), ir.Sub, binary(ir.Use(b), ir.Sub, number(1))),
		"(a + b) & 3":                       binary(binary(ir.Use(a), ir.Add, ir.Use(b)), ir.And, number(3)),
		"int32(1) << a":                     binary(number(1), ir.Shl, ir.Use(a)),
		"-(-a)":                             &ir.Unary{Op: ir.Neg, X: &ir.Unary{Op: ir.Neg, X: ir.Use(a)}},
		"a / cmath.AtRunTime(int32(0))":     binary(ir.Use(a), ir.Div, number(0)),
		"row[cmath.AtRunTime(int32(4))]":    &ir.Element{X: ir.Use(row), Index: number(4)},
		"s[a]":                              &ir.Index{X: ir.Use(s), Index: &ir.Convert{Of: ir.Int64, X: ir.Use(a)}},
		"*p.At(int(a))":                     &ir.Index{X: ir.Use(p), Index: ir.Use(a)},
		"mem.Of(row[:]).Add(2)":             ir.AddrOf(&ir.Element{X: ir.Use(row), Index: number(2)}),
		"!p.IsNull()":                       binary(ir.Use(p), ir.Ne, &ir.Zero{Of: p.Type}),
		"float32(math.Inf(-1))":             ir.FloatLiteral(ir.Float32, math.Inf(-1)),
		"math.Copysign(0, -1)":              &ir.Unary{Op: ir.Neg, X: ir.FloatLiteral(ir.Float64, 0)},
		"cmath.Div(a, 3)":                   ir.CallRuntime("cmath.Div", ir.Pure, ir.Int32, ir.Use(a), number(3)),
		"cmath.Div(int32(6), 3)":            ir.CallRuntime("cmath.Div", ir.Pure, ir.Int32, number(6), number(3)),
		`program.Text("a\x00\xff").Slice()`: &ir.Text{Of: &ir.Pointer{Elem: ir.Int8, Rep: ir.Slice}, Value: "a\x00\xff"},
	} {
		f := procedure("f", []*ir.Var{a, b, s, p, row}, &ir.Declare{Var: variable("x", e.Type()), Init: e})
		wantText(t, goText(t, f), "{ x := "+want+" }")
	}
}

func TestLocalsAreRenamedOnlyIfTheyHideSomething(t *testing.T) {
	total := &ir.Var{Symbol: symbol("total"), Type: ir.Int32, Global: true}
	local, length, outer, inner := variable("total", ir.Int32), variable("len", ir.Int32), variable("i", ir.Int32), variable("i", ir.Int32)
	got := goText(t, total,
		procedure("hides", []*ir.Var{local}, &ir.Assign{Dst: ir.Use(total), Src: ir.Use(local)}),
		procedure("harmless", []*ir.Var{local, length}, &ir.Assign{Dst: ir.Use(length), Src: ir.Use(local)}),
		procedure("nested", []*ir.Var{outer}, ir.NewBlock(&ir.Declare{Var: inner}, &ir.Assign{Dst: ir.Use(inner), Src: ir.Use(outer)})),
		procedure("range", []*ir.Var{variable("type", ir.Bool)}))
	wantText(t, got, "hides(total2 int32) { total = total2 }", "harmless(total, length int32) { length = total }", "var i2 int32 i2 = i", "rng(typ bool)")
}

func TestNamesOfAPackage(t *testing.T) {
	public := func(name string, qualifiers, suffixes []string) *ir.Func {
		f := procedure(name, nil)
		f.Public, f.Qualifiers, f.Suffixes = true, qualifiers, suffixes
		return f
	}
	instance := public("reduce", nil, []string{"float32", "256"})
	instance.Instance = true
	got := goText(t, procedure("ApplyGain", nil), public("apply_gain", []string{"audio"}, []string{"float32 *"}), instance,
		public("scale", nil, []string{"int32"}), public("scale", nil, []string{"float32 *"}),
		public("run", []string{"cpu"}, nil), public("run", []string{"gpu"}, nil), public("合計", nil, nil), procedure("min", nil))
	wantText(t, got, "func applyGain(", "func ApplyGain(", "func ReduceFloat32_256(", "func ScaleInt32(", "func ScaleFloat32Ptr(",
		"func CpuRun(", "func GpuRun(", "func X合計(", "func min_(")
}

func TestStructsHaveTheLayoutOfC(t *testing.T) {
	padded := &ir.Struct{Symbol: symbol("padded"), Bytes: 24, AlignC: 8, Fields: []*ir.Field{
		{Name: "tag", Type: ir.Int8}, {Name: "next", Type: general(ir.Int8), Offset: 8}, {Name: "count", Type: ir.Int16, Offset: 16}}}
	wantText(t, goText(t, padded, &ir.Struct{Symbol: symbol("empty"), Bytes: 1, AlignC: 1}),
		"{ tag int8 _ [7]byte next mem.Ptr[int8] count int16 _ [6]byte }", "empty struct { _ [1]byte }")
}

func TestCommentsStayText(t *testing.T) {
	f := procedure("f", nil)
	f.Comments = leading("go:build ignore", " +build ignore", "line a.go:1", "\n//go:generate echo\n*/ \x00\uFEFF\rx")
	got := goText(t, f)
	for line := range strings.Lines(got) {
		text, isComment := strings.CutPrefix(line, "//")
		if isComment && (text[0] > ' ' || strings.Contains(text, "+build") || strings.HasPrefix(text, " go:")) {
			t.Errorf("%q could be a directive", line)
		}
	}
	wantText(t, got, "go:build ignore", "+ build ignore", "line a.go:1", "go:generate echo")
}

func TestFileNames(t *testing.T) {
	taken := map[string]bool{}
	for _, c := range [][2]string{{"src/Vector Add.cu", "vector_add.go"}, {"vector_add.h", "vector_add_h.go"}, {"lib/vector_add.h", "vector_add_h_2.go"},
		{"main_test.cu", "main_test_cu.go"}, {"kernel_windows.cu", "kernel_windows_cu.go"}, {"_x_arm64.c", "x_arm64_c.go"},
		{"aux.cu", "aux_cu.go"}, {"合計.cu", "source.go"}, {"", "builtin.go"}} {
		got := fileName(c[0], taken)
		if taken[got] = true; got != c[1] {
			t.Errorf("%q gives %q, want %q", c[0], got, c[1])
		}
	}
}
