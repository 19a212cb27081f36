package ir

// Operands calls visit with the address of each direct operand of e, in the order of evaluation.
// The body of a Closure is not an operand.
func Operands(e Expr, visit func(*Expr)) {
	switch e := e.(type) {
	case *Select:
		visit(&e.X)
	case *Element:
		visitEach(visit, &e.X, &e.Index)
	case *Index:
		visitEach(visit, &e.X, &e.Index)
	case *Deref:
		visit(&e.X)
	case *Addr:
		visit(&e.X)
	case *Decay:
		visit(&e.X)
	case *Offset:
		visitEach(visit, &e.X, &e.Count)
	case *Span:
		visitEach(visit, &e.X, &e.Count)
	case *Distance:
		visitEach(visit, &e.X, &e.Y)
	case *Unary:
		visit(&e.X)
	case *Binary:
		visitEach(visit, &e.X, &e.Y)
	case *Choice:
		visitEach(visit, &e.Cond, &e.Then, &e.Else)
	case *Convert:
		visit(&e.X)
	case *Composite:
		visitList(visit, e.Elems)
	case *Make:
		visit(&e.Count)
	case *Call:
		visit(&e.Callee)
		visitList(visit, e.Args)
	}
}

// Exprs calls visit with the address of each expression that s holds directly, in the order of evaluation.
// The call of an Eval must stay a call.
func Exprs(s Stmt, visit func(*Expr)) {
	switch s := s.(type) {
	case *Declare:
		visitEach(visit, &s.Init)
	case *Assign:
		visitEach(visit, &s.Dst, &s.Src)
	case *Eval:
		var call Expr = s.Call
		visit(&call)
		s.Call = call.(*Call)
	case *If:
		visit(&s.Cond)
	case *Loop:
		visitEach(visit, &s.Cond)
	case *Switch:
		visit(&s.Tag)
		for _, c := range s.Cases {
			visitList(visit, c.Values)
		}
	case *Return:
		visitEach(visit, &s.Value)
	case *Launch:
		visitEach(visit, &s.Kernel, &s.Grid, &s.Block, &s.Shared, &s.Stream)
		visitList(visit, s.Args)
	case *Threads:
		visit(&s.BlockDim)
	}
}

func visitEach(visit func(*Expr), exprs ...*Expr) {
	for _, e := range exprs {
		if *e != nil {
			visit(e)
		}
	}
}

func visitList(visit func(*Expr), exprs []Expr) {
	for i := range exprs {
		if exprs[i] != nil {
			visit(&exprs[i])
		}
	}
}

// Blocks calls visit with each block that s holds directly or, if s is a Block, with s.
func Blocks(s Stmt, visit func(*Block)) {
	switch s := s.(type) {
	case *Block:
		visit(s)
	case *If:
		visit(s.Then)
		if s.Else != nil {
			visit(s.Else)
		}
	case *Loop:
		visit(s.Init)
		visit(s.Body)
		visit(s.Post)
	case *Switch:
		for _, c := range s.Cases {
			visit(c.Body)
		}
	case *Try:
		visit(s.Body)
		visit(s.Handler)
	case *Threads:
		visit(s.Body)
	}
}

// Inspect calls visit with e and, while visit returns true, with its operands at every depth.
func Inspect(e Expr, visit func(Expr) bool) {
	if visit(e) {
		Operands(e, func(operand *Expr) { Inspect(*operand, visit) })
	}
}

// Contains reports whether e or an operand at any depth matches.
func Contains(e Expr, match func(Expr) bool) bool {
	found := false
	Inspect(e, func(e Expr) bool {
		found = found || match(e)
		return !found
	})
	return found
}

// IsLocatedBy reports whether one of the pointers and indices that decide where place lies contains a match.
func IsLocatedBy(place Expr, match func(Expr) bool) (found bool) {
	switch e := place.(type) {
	case *Select:
		return IsLocatedBy(e.X, match)
	case *Element:
		return IsLocatedBy(e.X, match) || Contains(e.Index, match)
	}
	Operands(place, func(operand *Expr) { found = found || Contains(*operand, match) })
	return found
}

// Substitute replaces each use of a variable in s by a copy of its value, if it has one.
func Substitute(s Stmt, values map[*Var]Expr) {
	if len(values) == 0 {
		return
	}
	RewriteExprs(s, func(e Expr) Expr {
		if value := values[VarOf(e)]; value != nil {
			return Clone(value)
		}
		return e
	})
}

// closureBodies calls visit with the body of each Closure in the expressions that s holds directly.
func closureBodies(s Stmt, visit func(*Block)) {
	Exprs(s, func(root *Expr) {
		Inspect(*root, func(e Expr) bool {
			if closure, ok := e.(*Closure); ok {
				visit(closure.Func.Body)
			}
			return true
		})
	})
}

// WalkStmts calls visit with s and, while visit returns true, with the statements in it, those of closures too.
// The blocks that are parts of an If, a Loop and the like are not visited themselves.
func WalkStmts(s Stmt, visit func(Stmt) bool) {
	if !visit(s) {
		return
	}
	each := func(b *Block) {
		for _, inner := range b.Stmts {
			WalkStmts(inner, visit)
		}
	}
	closureBodies(s, each)
	Blocks(s, each)
}

// WalkExprs inspects every expression in s at any depth.
func WalkExprs(s Stmt, visit func(Expr) bool) {
	WalkStmts(s, func(s Stmt) bool {
		Exprs(s, func(e *Expr) { Inspect(*e, visit) })
		return true
	})
}

// Rewrite replaces the operands of e at every depth, and then e, by what replace returns.
func Rewrite(e Expr, replace func(Expr) Expr) Expr {
	Operands(e, func(operand *Expr) { *operand = Rewrite(*operand, replace) })
	return replace(e)
}

// RewriteExprs rewrites every expression in s at any depth.
func RewriteExprs(s Stmt, replace func(Expr) Expr) {
	WalkStmts(s, func(s Stmt) bool {
		Exprs(s, func(e *Expr) { *e = Rewrite(*e, replace) })
		return true
	})
}

// RewriteStmts replaces each statement in b, inner ones first and those of closures too, by what replace returns.
func RewriteStmts(b *Block, replace func(Stmt) []Stmt) {
	stmts := make([]Stmt, 0, len(b.Stmts))
	inner := func(b *Block) { RewriteStmts(b, replace) }
	for _, s := range b.Stmts {
		closureBodies(s, inner)
		Blocks(s, inner)
		stmts = append(stmts, replace(s)...)
	}
	b.Stmts = stmts
}

// LabelOf returns the label by which a Break leaves s, or nil.
func LabelOf(s Stmt) *Label {
	switch s := s.(type) {
	case *Block:
		return s.Label
	case *Loop:
		return s.Label
	case *Switch:
		return s.Label
	case *Threads:
		return s.Label
	}
	return nil
}
