package sema_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"decuda/internal/ast"
	"decuda/internal/types"
)

// TestLayoutAgainstGCC lays out random classes, and has gcc confirm each size, alignment and offset.
func TestLayoutAgainstGCC(t *testing.T) {
	text := randomClasses(rand.New(rand.NewPCG(1, 2)), 600)
	program, diags := check(write(t, "classes.cpp", text))
	if len(diags.All) > 0 {
		t.Fatal(diags)
	}
	var claims strings.Builder
	for _, d := range program.Units[0].Decls {
		if decl, ok := d.(*ast.TypeDecl); ok {
			class := decl.Type.(*types.Class)
			fmt.Fprintf(&claims, "static_assert(sizeof(%s) == %d && alignof(%[1]s) == %[3]d);\n", class.Name, class.Size, class.Align)
			for _, f := range class.Fields {
				if !f.BitField {
					fmt.Fprintf(&claims, "static_assert(__builtin_offsetof(%s, %s) == %d);\n", class.Name, f.Name, f.Offset)
				}
			}
		}
	}
	if claims.Len() == 0 {
		t.Fatal("the unit lists no class")
	}
	compile(t, "-std=c++17", write(t, "claims.cpp", text+claims.String()))
}

func randomClasses(r *rand.Rand, n int) string {
	const family = 6 // classes use only those of their own family, which keeps them small
	scalars := []struct {
		name string
		bits int
	}{{"char", 8}, {"short", 16}, {"int", 32}, {"unsigned", 32}, {"long", 64}}
	var b strings.Builder
	for i := range n {
		first := i / family * family
		packing := r.IntN(12)
		if packing < 2 {
			fmt.Fprintf(&b, "#pragma pack(push, %d)\n", 1<<r.IntN(3))
		}
		fmt.Fprintf(&b, "struct %s C%d", []string{"", "", "", "", "", "", "alignas(16)"}[r.IntN(7)], i)
		separator := " : "
		for _, base := range r.Perm(i - first)[:min(i-first, r.IntN(3))] {
			fmt.Fprintf(&b, "%sC%d", separator, first+base)
			separator = ", "
		}
		b.WriteString(" { ")
		for j := range r.IntN(5) {
			switch scalar := scalars[r.IntN(len(scalars))]; r.IntN(9) {
			case 0, 1:
				fmt.Fprintf(&b, "%s f%d : %d; ", scalar.name, j, 1+r.IntN(scalar.bits))
			case 2:
				fmt.Fprintf(&b, "%s : %d; ", scalar.name, r.IntN(2)*3)
			case 3:
				fmt.Fprintf(&b, "%s f%d[3]; ", scalar.name, j)
			case 4:
				fmt.Fprintf(&b, "%s f%d __attribute__((packed)); ", scalar.name, j)
			case 5:
				if i > first {
					fmt.Fprintf(&b, "C%d f%d; ", first+r.IntN(i-first), j)
				}
			default:
				fmt.Fprintf(&b, "%s f%d; ", scalar.name, j)
			}
		}
		b.WriteString([]string{"", "", "", "", "virtual void run(); ", fmt.Sprintf("C%d(); ", i)}[r.IntN(6)] + "};\n")
		if packing < 2 {
			b.WriteString("#pragma pack(pop)\n")
		}
	}
	return b.String()
}
