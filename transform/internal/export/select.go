// Package export gives a program with no main the API of a Go package. Its signatures follow from the declarations
// alone, whatever the other passes make of the functions behind them.
//
//	__global__ void shift(float *v, int n);        func Shift(cfg cuda.Config, v []float32, n int32) error {
//	                                                   return shift(cfg, mem.Of(v), n)
//	                                               }
//	float total(float *v);                         func Total(v []float32) (float32, error) {
//	                                                   return program.Call(func() float32 { return total(v) })
//	                                               }
package export

import "decuda/internal/ir"

// Select decides what the package exports, and leaves Public set on that alone. It runs before every analysis,
// since those must allow for any use of what is public.
func Select(p *ir.Program) {
	if p.Main != nil {
		return
	}
	for _, d := range p.Decls {
		s := d.Info()
		if !s.Pos.IsValid() || s.Pos.IsBuiltin() {
			s.Public = false
			continue
		}
		switch d := d.(type) {
		case *ir.Func:
			s.Public = d.Kernel || s.Public && d.Side&ir.Host != 0
		case *ir.Constant:
			s.Public = true
		case *ir.Var:
			s.Public = d.Space == ir.ConstantSpace || s.Public && d.Space != ir.SharedSpace && d.Space != ir.DynamicSharedSpace
		case *ir.Alias:
			for _, c := range d.Enumerators {
				c.Public = s.Public
			}
		}
	}
	for _, f := range p.Inits {
		f.Public = false
	}
	seen := map[*ir.Struct]bool{}
	for _, d := range p.Decls {
		if d.Info().Public {
			exportParts(d, seen)
		}
	}
}

// exportParts exports the types that a caller needs in order to use d.
func exportParts(d ir.Decl, seen map[*ir.Struct]bool) {
	switch d := d.(type) {
	case *ir.Func:
		exportType(d.Signature(), seen)
	case *ir.Var:
		exportType(d.Type, seen)
	case *ir.Struct:
		exportType(d, seen)
	}
}

func exportType(t ir.Type, seen map[*ir.Struct]bool) {
	switch t := t.(type) {
	case *ir.Pointer, *ir.Array:
		exportType(ir.ElemOf(t), seen)
	case *ir.Signature:
		exportType(t.Result, seen)
		for _, param := range t.Params {
			exportType(param, seen)
		}
	case *ir.Alias:
		t.Public = !t.IsBound()
	case *ir.Struct:
		if seen[t] || t.IsBound() {
			return
		}
		seen[t], t.Public = true, true
		for _, f := range t.Fields {
			exportType(f.Type, seen)
		}
	}
}
