package memory

// Plain bytes cannot hold a Go pointer. So a buffer that serves only as room for such objects gets their type:
//
//	char room[2 * sizeof(List)];         var room [2]List
//	char *heap = new char[n];            heap := mem.Allocate(n)

import "decuda/internal/ir"

// A room is a variable that is an array of bytes, or that points to one which was made for it.
type room struct {
	elem  ir.Type // to which it is cast
	casts int     // its uses that are such a cast, or a free
}

func (m *pass) typeBuffers() {
	rooms := map[*ir.Var]*room{}
	m.each(func(body *ir.Block) { ir.WalkExprs(body, func(e ir.Expr) bool { return noteRoom(e, rooms) }) })
	retyped := map[*ir.Var]bool{}
	for v, r := range rooms {
		if r.elem != nil && r.casts == m.usages.Of(v).Mentions && (!v.Public || m.prog.Main != nil) {
			retyped[v] = m.retype(v, r.elem)
		}
	}
	if len(retyped) == 0 {
		return
	}
	m.each(func(body *ir.Block) {
		ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
			switch e := e.(type) {
			case *ir.Decay:
				if retyped[ir.VarOf(e.X)] {
					e.Of = ir.PointerTo(ir.ElemOf(e.X.Type()))
				}
			case *ir.Convert:
				if start := ir.Uncast(e, nil); retyped[wholeVar(start)] {
					return ir.ConvertTo(e.Of, start)
				}
			}
			return e
		})
	})
}

// noteRoom reports whether the operands of e remain to be seen.
func noteRoom(e ir.Expr, rooms map[*ir.Var]*room) bool {
	var elem ir.Type
	switch x := e.(type) {
	case *ir.Convert:
		if elem = ir.ElemOf(x.Of); elem == nil || !ir.HoldsPointers(elem) {
			return true
		}
	case *ir.Call:
		if x.Intrinsic() != ir.Free {
			return true
		}
		e = x.Args[0]
	default:
		return true
	}
	v := wholeVar(e)
	if v == nil || ir.KindOf(ir.ElemOf(v.Type)) != ir.Int8 && ir.KindOf(ir.ElemOf(v.Type)) != ir.Uint8 {
		return true
	}
	if rooms[v] == nil {
		rooms[v] = new(room)
	}
	r := rooms[v]
	if r.elem == nil {
		r.elem = elem
	}
	if elem == nil || ir.Identical(elem, r.elem) {
		r.casts++
	}
	return false
}

// retype reports whether it could make v room for elements of the type elem.
func (m *pass) retype(v *ir.Var, elem ir.Type) bool {
	init := &v.Init
	if declare := m.usages.Of(v).Declare; declare != nil {
		init = &declare.Init
	}
	if array, ok := v.Type.(*ir.Array); ok && array.Len >= elem.Size() && ir.IsZero(*init) {
		v.Type, *init = &ir.Array{Elem: elem, Len: array.Len / elem.Size()}, nil
		return true
	}
	untyped := ir.PointerTo(ir.Void)
	if made, ok := (*init).(*ir.Make); ok {
		v.Type, made.Of = untyped, untyped
		return true
	}
	if call, ok := ir.Uncast(*init, nil).(*ir.Call); ok && call.Intrinsic() == ir.Malloc {
		v.Type, *init = untyped, call
		return true
	}
	return false
}
