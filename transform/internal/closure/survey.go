package closure

import (
	"slices"

	"decuda/internal/ir"
)

// A surveyor notes what one function does with lambdas and variables.
type surveyor struct {
	*converter
	f   *ir.Func
	own *lambda // whose method f is, or nil
}

func (c *converter) survey(d ir.Decl) {
	switch d := d.(type) {
	case *ir.Var:
		c.refuse(d.Type)
	case *ir.Struct:
		for _, f := range d.Fields {
			if l := c.lambdaOf(f.Type); l != nil && ir.IsPointer(f.Type) && c.lambdas[d] != nil {
				l.passed = true
			} else {
				c.refuse(f.Type)
			}
		}
	case *ir.Func:
		if d.Body != nil {
			(&surveyor{c, d, c.calledBy(d)}).function()
		}
	}
}

// refuse keeps the lambdas that t names as they are.
func (c *converter) refuse(types ...ir.Type) {
	for _, t := range types {
		switch t := t.(type) {
		case *ir.Pointer, *ir.Array:
			c.refuse(ir.ElemOf(t))
		case *ir.Signature:
			c.refuse(append(slices.Clip(t.Params), t.Result)...)
		case *ir.Struct:
			if c.refuse(t.TypeArgs...); c.lambdas[t] != nil {
				c.lambdas[t].refused = true
			}
		}
	}
}

// allow returns the lambda of t, and refuses any that t only contains.
func (s *surveyor) allow(t ir.Type) *lambda {
	l := s.lambdaOf(t)
	if l == nil {
		s.refuse(t)
	} else if s.f.Kernel || s.f.Side&ir.Device != 0 {
		l.onDevice = true
	}
	return l
}

func (s *surveyor) function() {
	s.refuse(s.f.Result)
	params := s.f.Params
	if s.own != nil {
		if len(params) == 0 || s.lambdaOf(params[0].Type) != s.own || !ir.IsPointer(params[0].Type) {
			s.own.refused, s.own = true, nil
		} else {
			s.refuse(&ir.Signature{Params: s.f.Signature().Params[1:], Result: ir.Void})
			params = nil
		}
	} else if s.f.Receiver != nil {
		s.refuse(s.f.Receiver)
	}
	for _, v := range params {
		if l := s.allow(v.Type); l != nil {
			l.passed = true
		}
	}
	s.block(s.f.Body, true)
}

// block surveys b. Declarations can be added to it if isPlain, unless a goto might jump over them.
func (s *surveyor) block(b *ir.Block, isPlain bool) {
	hasRoom := isPlain && !slices.ContainsFunc(b.Stmts, func(s ir.Stmt) bool { _, isMark := s.(*ir.Mark); return isMark })
	for _, stmt := range b.Stmts {
		switch stmt := stmt.(type) {
		case *ir.Declare:
			if l := s.allow(stmt.Var.Type); l != nil && isConstruction(stmt.Init) {
				s.construction(l, stmt.Var.Type, stmt.Init, hasRoom)
			} else if stmt.Init != nil {
				s.expr(stmt.Init)
			}
		case *ir.Assign:
			s.assigned(stmt.Dst)
			s.expr(stmt.Src)
		default:
			ir.Exprs(stmt, func(e *ir.Expr) { s.expr(*e) })
		}
		loop, isLoop := stmt.(*ir.Loop)
		ir.Blocks(stmt, func(inner *ir.Block) { s.block(inner, !isLoop || inner == loop.Body) })
	}
}

// isConstruction reports whether e, if it gives a lambda, makes a new one.
func isConstruction(e ir.Expr) bool {
	switch e.(type) {
	case nil, *ir.Zero, *ir.Composite:
		return true
	}
	return false
}

func capturesOf(e ir.Expr) []ir.Expr {
	if composite, ok := e.(*ir.Composite); ok {
		return composite.Elems
	}
	return nil
}

func (s *surveyor) construction(l *lambda, t ir.Type, e ir.Expr, hasRoom bool) {
	l.sites = append(l.sites, site{capturesOf(e), hasRoom})
	l.refused = l.refused || ir.IsPointer(t) || slices.Contains(capturesOf(e), nil)
	for _, capture := range capturesOf(e) {
		addr, byReference := capture.(*ir.Addr)
		switch {
		case byReference && ir.VarOf(addr.X) != nil:
			s.allow(capture.Type())
			s.changed[ir.VarOf(addr.X)] = true
		case ir.VarOf(capture) != nil && (s.own == nil || ir.VarOf(capture) != s.f.Params[0]):
			s.copyOf(capture)
		case capture != nil:
			s.expr(capture)
		}
	}
}

func (s *surveyor) copyOf(e ir.Expr) {
	if l := s.allow(e.Type()); l != nil && !ir.IsPointer(e.Type()) {
		l.copied = true
	}
}

// assigned surveys a place that is stored to. For Go, that is no use of a whole variable.
func (s *surveyor) assigned(place ir.Expr) {
	s.refuse(place.Type())
	s.mayChange(place)
	if target, ok := place.(*ir.Deref); ok && s.own.capturedField(target.X) != nil {
		return
	}
	if ir.VarOf(place) == nil && s.own.capturedField(place) == nil {
		s.expr(place)
	}
}

func (s *surveyor) mayChange(place ir.Expr) {
	root := ir.Outermost(place)
	if target, ok := root.(*ir.Deref); ok && s.own != nil && ir.VarOf(target.X) == s.f.Params[0] {
		s.own.changes = true
	}
	s.changed[ir.VarOf(root)] = true
}

func (s *surveyor) expr(e ir.Expr) {
	if field := s.own.capturedField(e); field != nil {
		s.own.reads[field] = true
		s.copyOf(e)
		return
	}
	switch e := e.(type) {
	case *ir.VarRef:
		if s.read[e.Var] = true; s.own != nil && e.Var == s.f.Params[0] {
			s.own.refused = true
		}
		s.copyOf(e)
		return
	case *ir.Zero, *ir.Composite:
		if l := s.allow(e.Type()); l != nil {
			s.construction(l, e.Type(), e, false)
			return
		}
	case *ir.Addr:
		if s.mayChange(e.X); s.allow(e.Of) != nil && ir.VarOf(e.X) != nil {
			return
		}
	case *ir.Decay:
		s.mayChange(e.X)
		s.refuse(e.Of)
	case *ir.Deref:
		s.copyOf(e)
	case *ir.Closure:
		s.refuse(e.Type())
		s.block(e.Func.Body, true)
	case *ir.Call:
		if f := e.Func(); f != nil && !f.IsBound() {
			for _, arg := range e.Args {
				s.expr(arg)
			}
			return
		}
		s.operandsOf(e)
		return
	default:
		s.operandsOf(e)
		return
	}
	ir.Operands(e, func(operand *ir.Expr) { s.expr(*operand) })
}

// operandsOf surveys an expression that can neither give nor take a function value in place of a lambda.
func (s *surveyor) operandsOf(e ir.Expr) {
	if ref, ok := e.(*ir.FuncRef); ok {
		s.refuse(ref.Func.TypeArgs...)
	}
	s.refuse(e.Type())
	ir.Operands(e, func(operand *ir.Expr) {
		s.refuse((*operand).Type())
		s.expr(*operand)
	})
}
