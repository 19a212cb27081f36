package memory

import "decuda/internal/ir"

// typeCopies turns copies and fills that stand alone into Go's own, and drops frees.
func (m *pass) typeCopies(body *ir.Block) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		switch s := s.(type) {
		case *ir.Eval:
			return m.typeCopy(s)
		case *ir.If:
			if s.Else == nil && len(s.Then.Stmts) == 0 && m.isInert(s.Cond) {
				return dropped(s) // if (p) free(p);
			}
		}
		m.remarkOnStatus(s)
		return []ir.Stmt{s}
	})
}

// remarkOnStatus reports the call whose status s uses, if there is one.
func (m *pass) remarkOnStatus(s ir.Stmt) {
	if slot := callIn(s, isStatusCall); slot != nil {
		m.remark(ir.Kept, (*slot).(*ir.Call), s.Info().Pos, "the program looks at its status")
	}
}

func (m *pass) typeCopy(s *ir.Eval) []ir.Stmt {
	call := s.Call
	if m.mayBeCaptured(call) {
		m.remark(ir.Kept, call, s.Pos, "its stream may be capturing a graph")
		return []ir.Stmt{s}
	}
	var replacement ir.Stmt
	switch call.Intrinsic() {
	case ir.Free, ir.DeviceFree:
		if m.isInert(call.Args...) {
			return append(m.flush(s), dropped(s)...)
		}
	case ir.Memcpy, ir.DeviceMemcpy:
		if m.isInert(call.Args[3:]...) {
			replacement = m.copyOf(s)
		}
	case ir.Memset, ir.DeviceMemset:
		if m.isInert(call.Args[3:]...) {
			replacement = m.clearOf(s)
		}
	default:
		m.remarkOnStatus(s)
	}
	if replacement == nil {
		m.remark(ir.Kept, call, s.Pos, "it is not a copy of whole elements of one evident type")
		return []ir.Stmt{s}
	}
	m.remark(ir.Kept, call, s.Pos, "became Go's copy: the two buffers were not shown to be interchangeable")
	return append(m.flush(s), replacement)
}

// flush returns the synchronisation that a blocking call of CUDA's implied, where that can show.
func (m *pass) flush(s *ir.Eval) []ir.Stmt {
	call := s.Call
	if !waits(call) || !m.devicePrints || m.settled[call]&output != 0 || m.fn.Side != ir.Host {
		return nil
	}
	return []ir.Stmt{&ir.Eval{StmtInfo: ir.At(s.Pos), Call: synchronize(call.Type(), call.Pos)}}
}

// typed returns the pointer that a void pointer was made from, or nil if its type is not evident.
func typed(p ir.Expr) ir.Expr {
	p = ir.Uncast(p, nil)
	t := p.Type().(*ir.Pointer)
	if _, null := p.(*ir.Zero); null || t.Elem == ir.Void || t.Elem.Size() == 0 {
		return nil
	}
	if s, ok := t.Elem.(*ir.Struct); ok && s.Handle {
		return nil
	}
	// &array is the same address as array, and reads better.
	if addr, ok := p.(*ir.Addr); ok {
		if array, ok := addr.X.Type().(*ir.Array); ok {
			return &ir.Decay{X: addr.X, Of: ir.PointerTo(array.Elem)}
		}
	}
	return ir.ConvertTo(ir.PointerTo(t.Elem), p)
}

func (m *pass) copyOf(s *ir.Eval) ir.Stmt {
	dst, src, bytes := typed(s.Call.Args[0]), typed(s.Call.Args[1]), s.Call.Args[2]
	if dst == nil || src == nil {
		return nil
	}
	elem := ir.ElemOf(dst.Type())
	if !ir.Identical(elem, ir.ElemOf(src.Type())) {
		if elem = ir.Innermost(elem); ir.HoldsPointers(elem) || !ir.Identical(elem, ir.Innermost(ir.ElemOf(src.Type()))) {
			return nil
		}
		dst, src = ir.ConvertTo(ir.PointerTo(elem), dst), ir.ConvertTo(ir.PointerTo(elem), src)
	}
	if n, known := ir.IntValue(bytes); known && n == elem.Size() {
		return &ir.Assign{StmtInfo: s.StmtInfo, Dst: ir.DerefOf(dst), Src: ir.DerefOf(src)}
	}
	if overruns(dst, bytes) || overruns(src, bytes) {
		return nil
	}
	var call *ir.Call
	if count := m.sizes.exactCount(bytes, elem); count != nil && m.isInert(bytes) {
		call = ir.CallRuntime("copy", ir.Writes, ir.Void, span(dst, count), span(src, ir.Clone(count)))
	} else if !ir.HoldsPointers(elem) {
		call = ir.CallRuntime("mem.CopyBytes", ir.Writes, ir.Void, asSlice(dst), asSlice(src), ir.ConvertTo(ir.Int, unwidened(bytes)))
	} else {
		return nil
	}
	call.Pos = s.Call.Pos
	return &ir.Eval{StmtInfo: s.StmtInfo, Call: call}
}

// overruns reports whether several elements at p, of the given size in all, evidently run from a field on into others.
func overruns(p, bytes ir.Expr) bool {
	switch p := ir.Uncast(p, nil).(type) {
	case *ir.Addr:
		_, field := p.X.(*ir.Select)
		return field
	case *ir.Decay:
		_, field := p.X.(*ir.Select)
		n, known := ir.IntValue(bytes)
		return field && known && n > p.X.Type().Size()
	}
	return false
}

func (m *pass) clearOf(s *ir.Eval) ir.Stmt {
	dst, bytes := typed(s.Call.Args[0]), s.Call.Args[2]
	if fill, known := ir.IntValue(s.Call.Args[1]); dst == nil || !known || fill != 0 {
		return nil
	}
	elem := ir.ElemOf(dst.Type())
	if n, known := ir.IntValue(bytes); known && n == elem.Size() {
		return &ir.Assign{StmtInfo: s.StmtInfo, Dst: ir.DerefOf(dst), Src: ir.ZeroOf(elem)}
	}
	count := m.sizes.exactCount(bytes, elem)
	if count == nil || overruns(dst, bytes) {
		return nil
	}
	return &ir.Eval{StmtInfo: s.StmtInfo, Call: ir.CallRuntime("clear", ir.Writes, ir.Void, span(dst, count))}
}

func asSlice(p ir.Expr) ir.Expr {
	return ir.ConvertTo(&ir.Pointer{Elem: ir.ElemOf(p.Type()), Rep: ir.Slice}, p)
}

func span(p, count ir.Expr) ir.Expr { return &ir.Span{X: asSlice(p), Count: count} }
