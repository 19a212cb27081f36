package emit

import (
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"decuda/internal/ir"
)

var numberKinds = []ir.Kind{ir.Int8, ir.Uint8, ir.Int32, ir.Uint32, ir.Int64, ir.Uint64, ir.Float32, ir.Float64}

// A constantMaker draws constant expressions, and declares the named constants in them.
type constantMaker struct {
	t     *rapid.T
	decls []ir.Decl
}

func pick[T any](t *rapid.T, from ...T) T { return rapid.SampledFrom(from).Draw(t, "") }

func (m *constantMaker) literal(kind ir.Kind) ir.Expr {
	if !kind.IsFloat() {
		return ir.IntLiteral(kind, pick[int64](m.t, 1, 2, 3, 7, 31, 100, 255, -1, -9, 1<<24+1, 1<<31-1, 1<<31, 1<<53+1, -1<<63))
	}
	spelling := pick(m.t, "0.1", "0.2", "0.3", "1.", ".5", "3.0", "3.14159265358979323846", "1e-30", "1e30", "16777217.0")
	value, _ := strconv.ParseFloat(spelling, int(8*kind.Size()))
	return &ir.Literal{Of: kind, Float: value, Spelling: spelling}
}

func (m *constantMaker) expr(kind ir.Kind, depth int) ir.Expr {
	if depth == 0 {
		return m.literal(kind)
	}
	switch pick(m.t, "binary", "binary", "unary", "convert", "named", "compare", "literal") {
	case "binary":
		op := pick(m.t, ir.Add, ir.Sub, ir.Mul, ir.Div)
		if !kind.IsFloat() {
			op = pick(m.t, op, op, op, ir.Rem, ir.And, ir.Or, ir.Xor, ir.Shl, ir.Shr)
		}
		return &ir.Binary{Op: op, X: m.expr(kind, depth-1), Y: m.expr(kind, depth-1)}
	case "unary":
		if kind.IsFloat() {
			return &ir.Unary{Op: ir.Neg, X: m.expr(kind, depth-1)}
		}
		return &ir.Unary{Op: pick(m.t, ir.Neg, ir.Complement), X: m.expr(kind, depth-1)}
	case "convert":
		return &ir.Convert{Of: kind, X: m.expr(pick(m.t, numberKinds...), depth-1)}
	case "compare":
		of := pick(m.t, numberKinds...)
		return &ir.Convert{Of: kind, X: &ir.Binary{Op: pick(m.t, ir.Eq, ir.Lt, ir.Ge), X: m.expr(of, depth-1), Y: m.expr(of, depth-1)}}
	case "named":
		named := &ir.Constant{Value: m.expr(kind, depth-1)}
		named.Name = "K" + strconv.Itoa(len(m.decls))
		m.decls = append(m.decls, named)
		return &ir.ConstantRef{Constant: named}
	}
	return m.literal(kind)
}

func TestConstantsHaveTheValueOfC(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 20 {
			m := &constantMaker{t: t}
			kind := pick(t, numberKinds...)
			e := m.expr(kind, 3)
			result := &ir.Var{Symbol: symbol("result"), Type: kind, Global: true, Init: e}
			text := goText(t, append(m.decls, result)...)
			// With an import, some part is not a constant in Go.
			if want := ir.Fold(e); want != nil && !strings.Contains(text, "import") && !ir.IsZero(e) {
				if got := initialValue(t, text, kind); got == nil || !denotes(got, want) {
					t.Fatalf("%s is %s in C, but %v in\n%s", ir.ExprString(e), ir.ExprString(want), got, text)
				}
			}
		}
	})
}

// initialValue returns what Go's type checker computes for the variable "result", which must be of the kind.
func initialValue(t failer, text string, kind ir.Kind) constant.Value {
	positions := token.NewFileSet()
	file, err := parser.ParseFile(positions, "", text, 0)
	if err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	info := &types.Info{Types: map[ast.Expr]types.TypeAndValue{}}
	if _, err := new(types.Config).Check("sample", positions, []*ast.File{file}, info); err != nil {
		t.Fatalf("%v in\n%s", err, text)
	}
	initialiser := info.InitOrder[0]
	if got := initialiser.Lhs[0].Type().String(); got != kind.String() {
		t.Fatalf("result is a %s, not a %s, in\n%s", got, kind, text)
	}
	return info.Types[initialiser.Rhs].Value
}
