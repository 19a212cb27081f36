package lower

import "decuda/internal/ast"

// operandsOf returns the expressions that e holds directly. Some may be nil.
func operandsOf(e ast.Expr) []ast.Expr {
	switch e := e.(type) {
	case *ast.Member:
		return []ast.Expr{e.X}
	case *ast.MemberAt:
		return []ast.Expr{e.X, e.Pointer}
	case *ast.Deref:
		return []ast.Expr{e.X}
	case *ast.Index:
		return []ast.Expr{e.X, e.Index}
	case *ast.AddrOf:
		return []ast.Expr{e.X}
	case *ast.Unary:
		return []ast.Expr{e.X}
	case *ast.Binary:
		return []ast.Expr{e.X, e.Y}
	case *ast.Assign:
		return []ast.Expr{e.X, e.Y}
	case *ast.IncDec:
		return []ast.Expr{e.X}
	case *ast.Conditional:
		return []ast.Expr{e.Cond, e.Then, e.Else}
	case *ast.Cast:
		return []ast.Expr{e.X}
	case *ast.Call:
		return append([]ast.Expr{e.Pointer, e.Object}, e.Args...)
	case *ast.Construct:
		return e.Args
	case *ast.Aggregate:
		return append([]ast.Expr{e.Rest}, e.Elems...)
	case *ast.Temporary:
		return []ast.Expr{e.X}
	case *ast.New:
		return []ast.Expr{e.Count, e.Placement, e.Init}
	case *ast.Delete:
		return []ast.Expr{e.X}
	case *ast.Throw:
		return []ast.Expr{e.X}
	case *ast.Launch:
		return append([]ast.Expr{e.Kernel, e.Grid, e.Block, e.Shared, e.Stream}, e.Args...)
	case *ast.VaStart:
		return []ast.Expr{e.List}
	case *ast.VaArg:
		return []ast.Expr{e.List}
	case *ast.StmtExpr:
		return []ast.Expr{e.Result}
	}
	return nil
}

// partsOf returns the statements and expressions that s holds directly. Some may be nil.
func partsOf(s ast.Stmt) (stmts []ast.Stmt, exprs []ast.Expr) {
	switch s := s.(type) {
	case *ast.Block:
		return s.Stmts, nil
	case *ast.VarDecl:
		return nil, []ast.Expr{s.Var.Count, s.Var.Init}
	case *ast.ExprStmt:
		return nil, []ast.Expr{s.X}
	case *ast.If:
		return append(append(stmts, s.Init...), s.Then, s.Else), []ast.Expr{s.Cond}
	case *ast.For:
		return append(append(stmts, s.Init...), s.Body), []ast.Expr{s.Cond, s.Post}
	case *ast.DoWhile:
		return []ast.Stmt{s.Body}, []ast.Expr{s.Cond}
	case *ast.Switch:
		return append(append(stmts, s.Init...), s.Body), []ast.Expr{s.Tag}
	case *ast.Return:
		return nil, []ast.Expr{s.X}
	case *ast.Try:
		stmts = append(stmts, s.Body)
		for _, h := range s.Handlers {
			stmts = append(stmts, h.Body)
		}
	case *ast.Asm:
		for _, operands := range [...][]ast.AsmOperand{s.Outputs, s.Inputs} {
			for _, operand := range operands {
				exprs = append(exprs, operand.X)
			}
		}
	}
	return stmts, exprs
}

// walkExpr visits e and all within it, outer nodes first. Either visitor may be nil.
func walkExpr(e ast.Expr, onStmt func(ast.Stmt), onExpr func(ast.Expr)) {
	if e == nil {
		return
	}
	if onExpr != nil {
		onExpr(e)
	}
	if compound, ok := e.(*ast.StmtExpr); ok {
		for _, s := range compound.Body {
			walkStmt(s, onStmt, onExpr)
		}
	}
	for _, operand := range operandsOf(e) {
		walkExpr(operand, onStmt, onExpr)
	}
}

func walkStmt(s ast.Stmt, onStmt func(ast.Stmt), onExpr func(ast.Expr)) {
	if s == nil {
		return
	}
	if onStmt != nil {
		onStmt(s)
	}
	stmts, exprs := partsOf(s)
	for _, e := range exprs {
		walkExpr(e, onStmt, onExpr)
	}
	for _, inner := range stmts {
		walkStmt(inner, onStmt, onExpr)
	}
}

func walkFunc(f *ast.Func, onStmt func(ast.Stmt), onExpr func(ast.Expr)) {
	for _, init := range f.Inits {
		walkExpr(init.Init, onStmt, onExpr)
	}
	walkStmt(f.Body, onStmt, onExpr)
}

// containsStmt reports whether s or a statement within it matches.
func containsStmt(s ast.Stmt, match func(ast.Stmt) bool) bool {
	found := false
	walkStmt(s, func(s ast.Stmt) { found = found || match(s) }, nil)
	return found
}

// namedFunc returns the function that e itself calls or names, or nil.
func namedFunc(e ast.Expr) *ast.Func {
	switch e := e.(type) {
	case *ast.Call:
		return e.Func
	case *ast.Construct:
		return e.Constructor
	case *ast.FuncRef:
		return e.Func
	}
	return nil
}

// asCast returns e if it is a cast of that kind, and else nil.
func asCast(e ast.Expr, kind ast.CastKind) *ast.Cast {
	if cast, ok := e.(*ast.Cast); ok && cast.Kind == kind {
		return cast
	}
	return nil
}

// unqualified strips the casts that change only qualifiers.
func unqualified(e ast.Expr) ast.Expr {
	for asCast(e, ast.Requalify) != nil && isGLValue(e) == isGLValue(e.(*ast.Cast).X) {
		e = e.(*ast.Cast).X
	}
	return e
}

func isGLValue(e ast.Expr) bool { return e.Info().Category != ast.PRValue }
