package ir

import (
	"fmt"
	"strconv"
	"strings"
)

// Print returns the program as text for people, as --dump-ir shows it.
func Print(p *Program) string {
	var w printer
	for _, d := range p.Decls {
		w.decl(d)
	}
	return w.String()
}

// FuncString returns one function in the form of Print.
func FuncString(f *Func) string {
	var w printer
	w.decl(f)
	return w.String()
}

// StmtString returns one statement in the form of Print.
func StmtString(s Stmt) string {
	var w printer
	w.stmt(s)
	return w.String()
}

// ExprString returns one expression in the form of Print.
func ExprString(e Expr) string { return new(printer).expr(e) }

type printer struct {
	strings.Builder
	depth  int
	labels map[*Label]string
}

func (w *printer) linef(format string, args ...any) {
	fmt.Fprintf(w, "%s%s\n", strings.Repeat("\t", w.depth), fmt.Sprintf(format, args...))
}

var spaceNames = [...]string{"", "device ", "constant ", "managed ", "shared ", "dynamic shared "}

func (w *printer) decl(d Decl) {
	switch d := d.(type) {
	case *Func:
		kind := [...]string{"func", "host func", "device func", "func"}[d.Side]
		if d.Kernel {
			kind = "kernel"
		}
		w.labels = nil
		w.block(kind+" "+fullName(&d.Symbol)+signatureString(d), d.Body)
	case *Var:
		w.linef("%svar %s %s%s", spaceNames[d.Space], fullName(&d.Symbol), d.Type, w.optional(" = ", d.Init))
	case *Constant:
		w.linef("const %s %s = %s", d.Name, d.Value.Type(), w.expr(d.Value))
	case *Alias:
		w.linef("type %s = %s", d.Name, d.Kind)
	case *Struct:
		w.linef("type %s struct { // %d bytes", fullName(&d.Symbol), d.Bytes)
		for _, f := range d.Fields {
			w.linef("\t%s %s // at %d", f.Name, f.Type, f.Offset)
		}
		w.linef("}")
	}
}

func fullName(s *Symbol) string {
	switch {
	case s.IsBound():
		return strings.TrimPrefix(s.Bound.Package+"."+s.Bound.Name, ".")
	case s.Instance:
		return s.Name + "<" + strings.Join(s.Suffixes, ", ") + ">"
	}
	return s.Name
}

func signatureString(f *Func) string {
	var params []string
	for _, p := range f.Params {
		params = append(params, p.Name+" "+p.Type.String())
	}
	if f.Variadic {
		params = append(params, "...")
	}
	return strings.TrimSuffix("("+strings.Join(params, ", ")+") "+f.Result.String(), " void")
}

func (w *printer) block(head string, b *Block) {
	w.linef("%s", strings.TrimLeft(head+" {", " "))
	w.depth++
	if b != nil {
		for _, s := range b.Stmts {
			w.stmt(s)
		}
	}
	w.depth--
	w.linef("}")
}

func (w *printer) label(l *Label) string {
	if l == nil {
		return ""
	}
	if w.labels == nil {
		w.labels = map[*Label]string{}
	}
	if _, ok := w.labels[l]; !ok {
		w.labels[l] = fmt.Sprintf("@%s%d", l.Name, len(w.labels)+1)
	}
	return w.labels[l]
}

func (w *printer) stmt(s Stmt) {
	switch s := s.(type) {
	case *Block:
		w.block(w.label(s.Label), s)
	case *Declare:
		w.linef("var %s %s%s", s.Var.Name, s.Var.Type, w.optional(" = ", s.Init))
	case *Assign:
		w.linef("%s %s= %s", w.expr(s.Dst), s.Op, w.expr(s.Src))
	case *Eval:
		w.linef("%s", w.expr(s.Call))
	case *If:
		w.block("if "+w.expr(s.Cond), s.Then)
		w.optionalBlock("else", s.Else)
	case *Loop:
		w.optionalBlock("init", s.Init)
		w.block("loop"+w.label(s.Label)+w.optional(" while ", s.Cond), s.Body)
		w.optionalBlock("post", s.Post)
	case *Switch:
		w.linef("switch%s %s", w.label(s.Label), w.expr(s.Tag))
		for _, c := range s.Cases {
			w.switchCase(c)
		}
	case *Break:
		w.linef("break %s", w.label(s.Target))
	case *Continue:
		w.linef("continue %s", w.label(s.Target))
	case *Goto:
		w.linef("goto %s", w.label(s.Target))
	case *Mark:
		w.linef("%s:", w.label(s.Label))
	case *Return:
		w.linef("return%s", w.optional(" ", s.Value))
	case *Try:
		w.block("try", s.Body)
		w.block("catch", s.Handler)
	case *Launch:
		w.linef("%s<<<%s>>>(%s)", w.expr(s.Kernel), w.list([]Expr{s.Grid, s.Block, s.Shared, s.Stream}), w.list(s.Args))
	case *Threads:
		w.block("threads"+w.label(s.Label)+" of "+w.expr(s.BlockDim), s.Body)
	}
}

func (w *printer) switchCase(c *Case) {
	head := "case " + w.list(c.Values)
	if c.Default {
		head += "default"
	}
	w.block(head, c.Body)
	if c.Fallthrough {
		w.linef("fallthrough")
	}
}

func (w *printer) optionalBlock(head string, b *Block) {
	if b != nil && len(b.Stmts) > 0 {
		w.block(head, b)
	}
}

func (w *printer) optional(prefix string, e Expr) string {
	if e == nil {
		return ""
	}
	return prefix + w.expr(e)
}

func (w *printer) list(exprs []Expr) string {
	texts := make([]string, len(exprs))
	for i, e := range exprs {
		texts[i] = w.expr(e)
	}
	return strings.Join(texts, ", ")
}

func (w *printer) expr(e Expr) string {
	switch e := e.(type) {
	case *Literal:
		return literalString(e)
	case *Text:
		return strconv.Quote(e.Value)
	case *Zero:
		return "zero"
	case *ConstantRef:
		return e.Constant.Name
	case *VarRef:
		return fullName(&e.Var.Symbol)
	case *FuncRef:
		return fullName(&e.Func.Symbol)
	case *Closure:
		inner := printer{depth: w.depth}
		inner.block("func"+signatureString(e.Func), e.Func.Body)
		return strings.TrimSpace(inner.String())
	case *Select:
		return w.expr(e.X) + "." + e.Field.Name
	case *Element:
		return w.expr(e.X) + "[" + w.expr(e.Index) + "]"
	case *Index:
		return w.expr(e.X) + "[" + volatileMark(e) + w.expr(e.Index) + "]"
	case *Deref:
		return "(*" + volatileMark(e) + w.expr(e.X) + ")"
	case *Addr:
		return "&" + w.expr(e.X)
	case *Decay:
		return w.expr(e.X) + "[:]"
	case *Offset:
		return "offset(" + w.list([]Expr{e.X, e.Count}) + ")"
	case *Span:
		return w.expr(e.X) + "[:" + w.expr(e.Count) + "]"
	case *Distance:
		return "distance(" + w.list([]Expr{e.X, e.Y}) + ")"
	case *Unary:
		return e.Op.String() + w.expr(e.X)
	case *Binary:
		return "(" + w.expr(e.X) + " " + e.Op.String() + " " + w.expr(e.Y) + ")"
	case *Choice:
		return "(" + w.expr(e.Cond) + " ? " + w.expr(e.Then) + " : " + w.expr(e.Else) + ")"
	case *Convert:
		return "(" + e.Of.String() + ")(" + w.expr(e.X) + ")"
	case *Composite:
		return e.Of.String() + "{" + w.list(e.Elems) + "}"
	case *Make:
		return "make(" + e.Of.String() + ", " + w.expr(e.Count) + ")"
	case *Call:
		return w.expr(e.Callee) + "(" + w.list(e.Args) + ")"
	}
	return "_"
}

func volatileMark(e Expr) string {
	if IsVolatile(e) {
		return "volatile "
	}
	return ""
}

func literalString(l *Literal) string {
	switch kind := KindOf(l.Of); {
	case kind == Bool:
		return strconv.FormatBool(l.Int != 0)
	case kind.IsFloat():
		return strconv.FormatFloat(l.Float, 'g', -1, int(8*kind.Size()))
	case kind.IsUnsigned():
		return strconv.FormatUint(uint64(l.Int), 10)
	}
	return strconv.FormatInt(l.Int, 10)
}
