package analysis

import "decuda/internal/ir"

// Unmoved returns the pointer from which p is reached by offsets.
func Unmoved(p ir.Expr) ir.Expr {
	for offset, ok := p.(*ir.Offset); ok; offset, ok = p.(*ir.Offset) {
		p = offset.X
	}
	return p
}

// AccessedThrough returns p if e is *p or p[i] and is not volatile, and else nil.
func AccessedThrough(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Deref:
		if !e.Volatile {
			return e.X
		}
	case *ir.Index:
		if !e.Volatile {
			return e.X
		}
	}
	return nil
}
