package sema

import (
	"slices"

	"decuda/internal/source"
	"decuda/parse/internal/syntax"
	"decuda/parse/internal/token"
)

// A walker visits the names in a piece of syntax that unqualified lookup would resolve.
type walker struct {
	name func(string)
	// word, if not nil, gets the other spellings that tell one expression from another.
	word func(string)
	// unexpanded leaves out the patterns of pack expansions.
	unexpanded bool
}

// A piece is syntax that a walker can visit.
type piece func(*walker)

func exprPiece(e syntax.Expr) piece    { return func(w *walker) { w.expr(e) } }
func typePiece(t *syntax.TypeID) piece { return func(w *walker) { w.typeID(t) } }
func argPiece(a syntax.Arg) piece      { return func(w *walker) { w.typeID(a.Type); w.expr(a.Expr) } }

func (w *walker) say(word string) {
	if w.word != nil {
		w.word(word)
	}
}

func (w *walker) qualified(n *syntax.Name) { w.segments(n, n != nil && !n.Global) }

func (w *walker) segments(n *syntax.Name, lookedUp bool) {
	if n == nil {
		return
	}
	for i := range len(n.Qualifier) + 1 {
		seg := &n.Last
		if i < len(n.Qualifier) {
			seg = &n.Qualifier[i]
		}
		if i == 0 && lookedUp {
			w.name(seg.Text)
		} else {
			w.say(seg.Text)
		}
		w.args(seg.Args)
		w.typeID(seg.Type)
	}
}

func (w *walker) args(args []syntax.Arg) {
	for _, a := range args {
		if !a.Pack || !w.unexpanded {
			argPiece(a)(w)
		}
	}
}

func (w *walker) typeID(t *syntax.TypeID) {
	if t != nil {
		w.declared(t.Specs.Type, t.Ops)
	}
}

func (w *walker) declared(spec syntax.TypeSpec, ops []syntax.TypeOp) {
	switch spec := spec.(type) {
	case syntax.Basic:
		w.say(string(rune('A' + spec)))
	case *syntax.NamedType:
		w.qualified(spec.Name)
	case *syntax.ClassType:
		w.qualified(spec.Name)
	case *syntax.Decltype:
		argPiece(spec.Operand)(w)
	case *syntax.UnderlyingType:
		w.typeID(spec.Enum)
	}
	for _, op := range ops {
		switch op := op.(type) {
		case *syntax.PointerOp:
			w.qualified(op.Class)
		case *syntax.ArrayOp:
			w.expr(op.Len)
		case *syntax.FuncOp:
			w.function(op)
		}
	}
}

func (w *walker) function(op *syntax.FuncOp) {
	if op == nil {
		return
	}
	for _, p := range op.Params {
		if !p.Declarator.Pack || !w.unexpanded {
			w.declared(p.Specs.Type, p.Declarator.Ops)
		}
	}
	w.typeID(op.Result)
}

func (w *walker) exprs(list ...syntax.Expr) {
	for _, e := range list {
		w.expr(e)
	}
}

func (w *walker) init(init *syntax.Init) {
	if init != nil {
		w.exprs(init.Args...)
	}
}

// tokens visits a body that has not been parsed. It takes every identifier that is no member for a name.
func (w *walker) tokens(r syntax.Range) {
	previous := ""
	for _, t := range r.Tokens() {
		if t.Kind == token.Ident && previous != "." && previous != "->" && previous != "::" {
			w.name(t.Text)
		}
		previous = t.Text
	}
}

func (w *walker) expr(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.NameExpr:
		w.qualified(e.Name)
	case *syntax.IntLit:
		w.say(e.Text)
	case *syntax.Paren:
		w.expr(e.X)
	case *syntax.MacroUse:
		w.expr(e.X)
	case *syntax.Unary:
		w.say(string(e.Op))
		w.expr(e.X)
	case *syntax.Binary:
		w.say(string(e.Op))
		w.exprs(e.X, e.Y)
	case *syntax.Conditional:
		w.exprs(e.Cond, e.Then, e.Else)
	case *syntax.Call:
		w.expr(e.Func)
		w.exprs(e.Launch...)
		w.exprs(e.Args...)
	case *syntax.Index:
		w.exprs(e.X, e.Index)
	case *syntax.Member:
		w.expr(e.X)
		w.segments(e.Name, e.Name.IsQualified())
	case *syntax.InitList:
		w.exprs(e.Elems...)
	case *syntax.Designated:
		w.expr(e.X)
	case *syntax.Delete:
		w.expr(e.X)
	case *syntax.Throw:
		w.expr(e.X)
	case *syntax.StmtExpr:
		w.tokens(e.Body)
	default:
		w.exprWithTypes(e)
	}
}

func (w *walker) exprWithTypes(e syntax.Expr) {
	switch e := e.(type) {
	case *syntax.Cast:
		w.typeID(e.Type)
		w.expr(e.X)
	case *syntax.Construct:
		w.typeID(e.Type)
		w.init(e.Init)
	case *syntax.CompoundLit:
		w.typeID(e.Type)
		w.expr(e.List)
	case *syntax.Query:
		argPiece(e.Operand)(w)
	case *syntax.Builtin:
		w.say(e.Name)
		w.args(e.Args)
	case *syntax.New:
		w.exprs(e.Placement...)
		w.typeID(e.Type)
		w.init(e.Init)
	case *syntax.Constraint:
		w.expr(e.X)
	case *syntax.Requires:
		w.function(e.Func)
		w.tokens(e.Body)
	case *syntax.Lambda:
		for _, capture := range e.Captures {
			w.init(capture.Init)
		}
		w.function(e.Func)
		w.tokens(e.Body)
	}
	if w.unexpanded {
		return
	}
	switch e := e.(type) {
	case *syntax.SizeofPack:
		w.name(e.Name)
	case *syntax.Expansion:
		w.expr(e.X)
	case *syntax.Fold:
		w.exprs(e.Left, e.Right)
	}
}

// isDependent reports whether p mentions a bound template parameter.
func (c *Checker) isDependent(p piece) (dependent bool) {
	p(&walker{name: func(name string) {
		dependent = dependent || c.find(name, c.pos, anyName).best.dependent
	}})
	return dependent
}

// packNamed returns the pack that name means, even within an expansion of it, or nil.
func (c *Checker) packNamed(name string, pos source.Pos) *pack {
	switch s := c.find(name, pos, anyName).best.symbol.(type) {
	case *pack:
		return s
	case packElement:
		return s.of
	}
	return nil
}

// packsIn returns the names of the packs that an expansion of p expands.
func (c *Checker) packsIn(p piece, pos source.Pos) (names []string) {
	p(&walker{unexpanded: true, name: func(name string) {
		if !slices.Contains(names, name) && c.packNamed(name, pos) != nil {
			names = append(names, name)
		}
	}})
	return names
}

// expand calls f for each element of the packs in p, in a scope where their names mean that element.
func (c *Checker) expand(p piece, pos source.Pos, f func()) {
	names := c.packsIn(p, pos)
	if len(names) == 0 {
		panic(c.errorf(pos, "the pattern before ... holds no pack"))
	}
	packs := make([]*pack, len(names))
	for i, name := range names {
		if packs[i] = c.packNamed(name, pos); len(packs[i].elems) != len(packs[0].elems) {
			panic(c.errorf(pos, "the packs %s and %s differ in length", names[0], name))
		}
	}
	outer := c.scope
	for index := range packs[0].elems {
		c.scope = &scope{parent: outer, transparent: true}
		for i, name := range names {
			c.scope.own.add(name, binding{symbol: packElement{packs[i], index}, dependent: true})
		}
		f()
	}
	c.scope = outer
}

// expandIf is expand if isPack is set, and else calls f once.
func (c *Checker) expandIf(isPack bool, p piece, pos source.Pos, f func()) {
	if isPack {
		c.expand(p, pos, f)
	} else {
		f()
	}
}
