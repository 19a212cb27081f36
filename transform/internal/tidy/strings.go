package tidy

// A char pointer that only ever holds literals, and is only ever read as a whole text, is a Go string:
//
//	func report(name []int8) {                        func report(name string) {
//		libc.Puts(mem.String(mem.Of(name)))               libc.Puts(name)
//	}                                                 }
//	report(program.Text("sum").Slice())               report("sum")

import (
	"slices"
	"strings"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A textSlot is a variable, a result or an argument. Slots that values pass between become strings together.
type textSlot struct {
	merged  *textSlot
	pointer bool     // must stay one
	typ     *ir.Type // nil for an argument
	unknown int      // its uses that are no flow of text
	values  []*ir.Expr
}

func (s *textSlot) root() *textSlot {
	for s.merged != nil {
		if s.merged.merged != nil {
			s.merged = s.merged.merged
		}
		s = s.merged
	}
	return s
}

type textFinder struct {
	all   []*textSlot
	slots map[*ir.Symbol]*textSlot
}

var copyOfString = ir.ParseBinding("mem.CString")

func useStrings(p *ir.Program, calls *analysis.CallGraph) {
	t := &textFinder{slots: map[*ir.Symbol]*textSlot{}}
	for _, d := range p.Decls {
		if !d.Info().Public || p.Main != nil {
			t.addCandidates(d, d != ir.Decl(p.Main), calls)
		}
	}
	for _, d := range p.Decls {
		switch d := d.(type) {
		case *ir.Var:
			if d.Init != nil {
				t.store(&d.Init, t.slots[&d.Symbol])
				ir.Inspect(d.Init, t.expr)
			}
		case *ir.Func:
			t.function(d)
		}
	}
	for _, s := range t.all {
		s.root().pointer = s.root().pointer || s.pointer || s.unknown != 0
	}
	texts := slices.DeleteFunc(t.all, func(s *textSlot) bool { return s.root().pointer })
	for _, s := range texts {
		if s.typ != nil {
			*s.typ = asStringType(*s.typ)
		}
	}
	for _, s := range texts {
		for _, value := range s.values {
			*value = asString(*value)
		}
	}
}

func (t *textFinder) addCandidates(d ir.Decl, mayChangeSignature bool, calls *analysis.CallGraph) {
	switch d := d.(type) {
	case *ir.Var:
		if d.Init != nil {
			t.add(&d.Symbol, &d.Type)
		}
	case *ir.Func:
		if mayChangeSignature && !d.Kernel && !calls.IsValue(d) {
			t.add(&d.Symbol, &d.Result)
			for _, param := range d.Params {
				t.add(&param.Symbol, &param.Type)
			}
		}
	}
}

func (t *textFinder) add(symbol *ir.Symbol, typ *ir.Type) {
	held := *typ
	if array, ok := held.(*ir.Array); ok {
		held = array.Elem
	}
	if isCharPointer(held) {
		t.slots[symbol] = t.newSlot(typ)
	}
}

func (t *textFinder) newSlot(typ *ir.Type) *textSlot {
	t.all = append(t.all, &textSlot{typ: typ})
	return t.all[len(t.all)-1]
}

func isCharPointer(t ir.Type) bool {
	p, ok := t.(*ir.Pointer)
	return ok && p.Elem == ir.Type(ir.Int8)
}

func (t *textFinder) function(f *ir.Func) {
	inClosure := map[ir.Stmt]bool{}
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		closuresOf(s, func(closure *ir.Func) {
			ir.WalkStmts(closure.Body, func(s ir.Stmt) bool { inClosure[s] = true; return true })
		})
		switch s := s.(type) {
		case *ir.Declare:
			if t.add(&s.Var.Symbol, &s.Var.Type); s.Init != nil {
				t.store(&s.Init, t.slots[&s.Var.Symbol])
			}
		case *ir.Assign:
			t.store(&s.Src, t.use(s.Dst))
		case *ir.Eval:
			t.use(s.Call)
		case *ir.Return:
			if s.Value != nil && !inClosure[s] {
				t.store(&s.Value, t.slots[&f.Symbol])
			}
		}
		ir.Exprs(s, func(e *ir.Expr) { ir.Inspect(*e, t.expr) })
		return true
	})
}

// expr counts each use of a slot as unknown, until use explains it.
func (t *textFinder) expr(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.VarRef:
		t.mention(&e.Var.Symbol)
	case *ir.FuncRef:
		t.mention(&e.Func.Symbol)
	case *ir.Convert:
		if e.Of == ir.Type(ir.String) && isCharPointer(e.X.Type()) {
			t.store(&e.X, t.newSlot(nil))
		}
	case *ir.Call:
		t.call(e)
	}
	return true
}

func (t *textFinder) mention(symbol *ir.Symbol) {
	if s := t.slots[symbol]; s != nil {
		s.unknown++
	}
}

func (t *textFinder) call(e *ir.Call) {
	f := e.Func()
	if f == nil {
		return
	}
	printsAddress := slices.ContainsFunc(e.Args, func(arg ir.Expr) bool {
		format, ok := arg.(*ir.Text)
		return ok && strings.Contains(format.Value, "%p")
	})
	for i, arg := range e.Args {
		if i < len(f.Params) {
			t.store(&e.Args[i], t.slots[&f.Params[i].Symbol])
		} else if f.IsBound() && isCharPointer(arg.Type()) && !printsAddress {
			t.store(&e.Args[i], t.newSlot(nil))
		}
	}
}

// use returns the slot that e stands for, if any, and explains that use.
func (t *textFinder) use(e ir.Expr) *textSlot {
	var s *textSlot
	if element, ok := e.(*ir.Element); ok && ir.VarOf(element.X) != nil {
		e = element.X
	}
	if v := ir.VarOf(e); v != nil {
		s = t.slots[&v.Symbol]
	} else if call, ok := e.(*ir.Call); ok && call.Func() != nil {
		s = t.slots[&call.Func().Symbol]
	}
	if s != nil {
		s.unknown--
	}
	return s
}

func (t *textFinder) store(e *ir.Expr, to *textSlot) {
	if to != nil {
		to.values = append(to.values, e)
		t.flow(*e, to)
	}
}

func (t *textFinder) flow(e ir.Expr, to *textSlot) {
	switch e := e.(type) {
	case *ir.Text:
		to.pointer = to.pointer || strings.Contains(e.Value, "\x00")
		return
	case *ir.Convert:
		if isCharPointer(e.X.Type()) {
			t.flow(e.X, to)
			return
		}
	case *ir.Choice:
		t.flow(e.Then, to)
		t.flow(e.Else, to)
		return
	case *ir.Composite:
		to.pointer = to.pointer || int64(len(e.Elems)) < e.Of.(*ir.Array).Len
		for _, element := range e.Elems {
			t.flow(element, to)
		}
		return
	case *ir.Call:
		if e.Func() != nil && e.Func().Bound == copyOfString {
			return
		}
	}
	if from := t.use(e); from == nil {
		to.pointer = true
	} else if from.root() != to.root() {
		from.root().merged = to.root()
	}
}

func asStringType(t ir.Type) ir.Type {
	if array, ok := t.(*ir.Array); ok {
		return &ir.Array{Elem: ir.String, Len: array.Len, Spelling: array.Spelling}
	}
	return ir.String
}

// asString returns a value that flow has accepted as a string. Its slots have their new types already.
func asString(e ir.Expr) ir.Expr {
	switch e := e.(type) {
	case *ir.Text:
		return &ir.Text{Of: ir.String, Value: e.Value}
	case *ir.Convert:
		if e.Of != ir.Type(ir.String) {
			return asString(e.X)
		}
	case *ir.Choice:
		e.Then, e.Else = asString(e.Then), asString(e.Else)
	case *ir.Composite:
		e.Of = asStringType(e.Of)
		for i, element := range e.Elems {
			e.Elems[i] = asString(element)
		}
	case *ir.Call:
		if e.Func().Bound == copyOfString {
			return e.Args[0]
		}
	}
	return e
}
