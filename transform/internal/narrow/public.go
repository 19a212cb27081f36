package narrow

import "decuda/internal/ir"

// export allows for what the Go callers of a package may do with d. They pass whole slices, and see every other
// pointer as a general one.
func (b *builder) export(d ir.Decl) {
	switch d := d.(type) {
	case *ir.Var:
		freeze(b.variable(d), d.Type, unknown)
	case *ir.Struct:
		b.expose(d)
	case *ir.Func:
		freeze(b.result(d), d.Result, unknown)
		for _, param := range d.Params {
			if !ir.IsPointer(param.Type) {
				continue
			}
			n, elem := b.variable(param).find(), ir.ElemOf(param.Type)
			switch {
			case elem == ir.Void:
				n.facts |= unknown
			case !param.Reference:
				n.facts |= several | dangling
			}
			freeze(n.elem, elem, unknown)
		}
	}
}
