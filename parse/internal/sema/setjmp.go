package sema

import (
	"slices"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// The statement that holds a setjmp, and the rest of its block, run again when they catch a longjmp to it:
//
//	if (setjmp(place)) a();      again: try { if (__decuda_set_jump(place, &target, jumped)) a(); b(); }
//	b();                         catch (jump) { if (jump.target != target) throw; jumped = jump.value; goto again; }

// A landing is a setjmp whose block is being checked.
type landing struct {
	target, jumped *ast.Var
	first          int // among the statements of the block
	earlierGotos   []*ast.Goto
}

func (c *Checker) setjmp(place ast.Expr, pos source.Pos) ast.Expr {
	if c.body == nil || c.body.landing != nil {
		panic(c.errorf(pos, "setjmp must stand in a function, once in a statement"))
	}
	local := func(name string, t types.Type) *ast.Var {
		return &ast.Var{Entity: types.Entity{Name: name, Pos: pos}, Type: t, Init: intLit(0, t, pos), Defined: true}
	}
	l := &landing{target: local("target", types.Long), jumped: local("jumped", types.Int), earlierGotos: c.body.gotos}
	c.body.landing = l
	args := []ast.Expr{place, addressOf(varRef(l.target, pos)), varRef(l.jumped, pos)}
	return c.call(c.nameExpr(plainName("__decuda_set_jump", pos)), args, pos)
}

// catchJumps rewrites the statements that have been emitted since that of l.
func (c *Checker) catchJumps(l *landing) {
	pos := l.target.Pos
	info, rest := ast.StmtInfo{Pos: pos}, slices.Clone(c.body.stmts[l.first:])
	if slices.ContainsFunc(rest, l.isEnteredAt) {
		panic(c.unsupported(pos, "a jump past a setjmp").hint("put it, with the statements that may call longjmp, in braces"))
	}
	jumpType := c.lookupIn(c.global, "__decuda_long_jump", source.Pos{}, tagNames).(typeName).typ
	c.requireComplete(jumpType, pos)
	jump := &ast.Var{Entity: types.Entity{Name: "jump", Pos: pos}, Type: referenceTo(jumpType, false), Defined: true}
	member := func(i int) ast.Expr { return c.fieldOf(varRef(jump, pos), types.ClassOf(jumpType).Fields[i], false) }
	rethrow := &ast.ExprStmt{StmtInfo: info, X: &ast.Throw{ExprInfo: prvalue(types.Void, pos)}}
	again := c.keyByPlace("again", pos)
	handler := &ast.Block{StmtInfo: info, Stmts: []ast.Stmt{
		&ast.If{StmtInfo: info, Cond: c.condition(c.binary("!=", member(0), varRef(l.target, pos), pos)), Then: rethrow},
		&ast.ExprStmt{StmtInfo: info, X: c.binary("=", varRef(l.jumped, pos), member(1), pos)},
		&ast.Goto{StmtInfo: info, Name: again},
	}}
	c.body.stmts = append(c.body.stmts[:l.first],
		&ast.VarDecl{StmtInfo: info, Var: l.target}, &ast.VarDecl{StmtInfo: info, Var: l.jumped}, &ast.Label{StmtInfo: info, Name: again},
		&ast.Try{StmtInfo: info, Body: &ast.Block{StmtInfo: info, Stmts: rest}, Handlers: []*ast.Handler{{Type: jumpType, Var: jump, Body: handler}}})
}

// isEnteredAt reports whether control can come to s without passing the setjmp.
func (l *landing) isEnteredAt(s ast.Stmt) bool {
	if label, ok := s.(*ast.Label); ok {
		return slices.ContainsFunc(l.earlierGotos, func(g *ast.Goto) bool { return g.Name == label.Name })
	}
	_, isCase := s.(*ast.Case)
	return isCase
}
