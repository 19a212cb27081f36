package analysis

import "decuda/internal/ir"

// Signs knows which integers are never negative. It takes sums and products not to overflow, as C does; a client must
// stay safe, if no longer exact, where they do.
type Signs struct {
	doubtful map[quantity]bool
	visiting func(quantity) // told of each quantity that natural consults
}

// A quantity is a variable, or a function standing for its result.
type quantity ir.Decl

// A source is one value that a quantity gets.
type source struct {
	target quantity
	value  ir.Expr
}

// SignsOf starts from the hope that no variable is ever negative, and gives it up wherever a source may be.
func SignsOf(p *ir.Program, calls *CallGraph) *Signs {
	s := &Signs{doubtful: map[quantity]bool{}}
	sources := s.collect(p, calls)
	dependents := map[quantity][]source{}
	var work []quantity
	judge := func(src source) {
		if !s.doubtful[src.target] && !s.natural(src.value) {
			s.doubtful[src.target] = true
			work = append(work, src.target)
		}
	}
	for _, src := range sources {
		s.visiting = func(q quantity) { dependents[q] = append(dependents[q], src) }
		judge(src)
	}
	s.visiting = nil
	for len(work) > 0 {
		q := work[len(work)-1]
		work = work[:len(work)-1]
		for _, src := range dependents[q] {
			judge(src)
		}
	}
	return s
}

// NonNegative reports whether the integer e, used as an index, is never below zero.
func (s *Signs) NonNegative(e ir.Expr) bool {
	kind := ir.KindOf(e.Type())
	return kind.IsUnsigned() && kind.Size() < 8 || s.natural(e)
}

func (s *Signs) collect(p *ir.Program, calls *CallGraph) []source {
	var sources []source
	add := func(target quantity, value ir.Expr) {
		if value != nil && ir.KindOf(value.Type()).IsInteger() {
			sources = append(sources, source{target, value})
		}
	}
	addArguments := func(callee ir.Expr, args []ir.Expr) {
		if ref, ok := callee.(*ir.FuncRef); ok && ref.Func.Body != nil {
			for i, param := range ref.Func.Params {
				add(param, args[i])
			}
		}
	}
	for v, usage := range UsagesOf(p) {
		s.doubtful[v] = usage.AddressTaken || v.IsBound() || v.Global && p.Main == nil && !v.ReadOnly
	}
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok {
			add(v, v.Init)
		}
	}
	for _, f := range p.Funcs() {
		if f != p.Main && (calls.IsValue(f) || f.Public && p.Main == nil) {
			for _, param := range f.Params {
				s.doubtful[param] = true
			}
		}
		ir.WalkStmts(f.Body, func(stmt ir.Stmt) bool {
			switch stmt := stmt.(type) {
			case *ir.Declare:
				add(stmt.Var, stmt.Init)
			case *ir.Assign:
				if dst, ok := stmt.Dst.(*ir.VarRef); ok && stmt.Op == ir.NoOp {
					add(dst.Var, stmt.Src)
				} else if ok {
					add(dst.Var, &ir.Binary{Op: stmt.Op, X: dst, Y: stmt.Src})
				}
			case *ir.Return:
				add(f, stmt.Value)
			case *ir.Launch:
				addArguments(stmt.Kernel, stmt.Args)
			}
			return true
		})
		ir.WalkExprs(f.Body, func(e ir.Expr) bool {
			if call, ok := e.(*ir.Call); ok {
				addArguments(call.Callee, call.Args)
			}
			return true
		})
	}
	return sources
}

// natural reports whether e is non-negative with no wrapping: "threadIdx.x - 1" is not, although it is unsigned.
func (s *Signs) natural(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Literal, *ir.ConstantRef:
		v, ok := ir.IntValue(e)
		return ok && v >= 0
	case *ir.VarRef:
		return s.trusts(e.Var)
	case *ir.Binary:
		switch e.Op {
		case ir.Add, ir.Mul, ir.Div, ir.Or, ir.Xor:
			return s.natural(e.Y) && s.natural(e.X)
		case ir.Rem:
			return s.natural(e.X) || ir.KindOf(e.Type()).IsUnsigned()
		case ir.Shl, ir.Shr:
			return s.natural(e.X)
		case ir.And:
			return s.natural(e.Y) || s.natural(e.X)
		}
		v, ok := ir.IntValue(e)
		return ok && v >= 0
	case *ir.Choice:
		return s.natural(e.Then) && s.natural(e.Else)
	case *ir.Convert:
		from, to := ir.KindOf(e.X.Type()), ir.KindOf(e.Of)
		widened := (from == ir.Bool || from.IsUnsigned()) && from.Size() < to.Size()
		return widened || from == ir.Bool || from.IsInteger() && (to.Size() >= 4 || to.IsUnsigned()) && s.natural(e.X)
	case *ir.Call:
		if f := e.Func(); f != nil && f.Body != nil {
			return s.trusts(f)
		}
		if f := e.Func(); f != nil && (f.Bound.Name == "min" || f.Bound.Name == "max") && len(e.Args) == 2 {
			x, y := s.natural(e.Args[0]), s.natural(e.Args[1])
			return x && y || f.Bound.Name == "max" && (x || y)
		}
	case *ir.Unary, *ir.Distance:
		return false
	}
	return ir.KindOf(e.Type()).IsUnsigned()
}

func (s *Signs) trusts(q quantity) bool {
	if s.visiting != nil {
		s.visiting(q)
	}
	return !s.doubtful[q]
}
