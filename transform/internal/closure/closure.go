// Package closure turns lambdas, which lowering made structs with one method, into Go's function literals:
//
//	add := addLambda{sum: &sum, k: k}                  add := func(x int32) { sum += k * x }
//	repeat(&add)                                       repeat(add)
//	func repeat(f *addLambda) { f.call(1) }            func repeat(f func(int32)) { f(1) }
//
// A lambda stays a struct if it is stored in anything but a variable or another lambda, if a copy of it could change,
// or if device code passes it on, where a direct call is faster.
//
// It runs after the passes that take a local for unchanged by a call unless its address is taken.
package closure

import (
	"slices"

	"decuda/internal/ir"
)

// A lambda is a struct that may become a function value.
type lambda struct {
	method   *ir.Func
	refused  bool
	sites    []site
	passed   bool // to a function
	copied   bool
	onDevice bool
	changes  bool               // its method may write to a field
	reads    map[*ir.Field]bool // the fields whose variables its method reads
}

// A site is an expression that makes a lambda.
type site struct {
	captures []ir.Expr
	hasRoom  bool // for declarations before it
}

type converter struct {
	lambdas map[*ir.Struct]*lambda
	changed map[*ir.Var]bool // assigned, or has its address taken
	read    map[*ir.Var]bool // other than by being captured
	holders map[*ir.Var]bool // of converted lambdas; none is ever assigned
}

// Lambdas converts each lambda that can be a function literal.
func Lambdas(p *ir.Program) {
	c := &converter{lambdas: lambdasOf(p), changed: map[*ir.Var]bool{}, read: map[*ir.Var]bool{}, holders: map[*ir.Var]bool{}}
	if len(c.lambdas) == 0 {
		return
	}
	for _, d := range p.Decls {
		c.survey(d)
	}
	for s, l := range c.lambdas {
		if !c.suits(s, l) {
			delete(c.lambdas, s)
		}
	}
	p.Decls = slices.DeleteFunc(p.Decls, c.isReplaced)
	for _, f := range p.Funcs() {
		c.convert(f)
	}
	c.retype(p)
	for _, f := range p.Funcs() {
		ir.RewriteExprs(f.Body, c.withoutAdapter)
		c.restoreArguments(f.Body)
	}
}

func lambdasOf(p *ir.Program) map[*ir.Struct]*lambda {
	lambdas := map[*ir.Struct]*lambda{}
	for _, f := range p.Funcs() {
		if f.Origin.Lambda && f.Receiver != nil {
			// A generic lambda has a method for each instance.
			lambdas[f.Receiver] = &lambda{method: f, reads: map[*ir.Field]bool{}, refused: lambdas[f.Receiver] != nil}
		}
	}
	return lambdas
}

// lambdaOf returns the lambda that t is, or to which it is a Go pointer, or nil.
func (c *converter) lambdaOf(t ir.Type) *lambda {
	if pointer, ok := t.(*ir.Pointer); ok && pointer.Rep == ir.Ref {
		t = pointer.Elem
	}
	s, _ := t.(*ir.Struct)
	return c.lambdas[s]
}

// calledBy returns the lambda whose method f is, or nil.
func (c *converter) calledBy(f *ir.Func) *lambda {
	if f != nil && c.lambdas[f.Receiver] != nil && c.lambdas[f.Receiver].method == f {
		return c.lambdas[f.Receiver]
	}
	return nil
}

func (c *converter) isReplaced(d ir.Decl) bool {
	switch d := d.(type) {
	case *ir.Struct:
		return c.lambdas[d] != nil
	case *ir.Func:
		return c.calledBy(d) != nil
	}
	return false
}

func (c *converter) suits(s *ir.Struct, l *lambda) bool {
	if l.refused || len(l.sites) != 1 || l.changes && l.copied || l.passed && l.onDevice || len(l.sites[0].captures) != len(s.Fields) {
		return false
	}
	for i, capture := range l.sites[0].captures {
		// Go rejects a variable that nothing reads.
		v := c.shared(l, capture)
		if !l.reads[s.Fields[i]] && (v == nil || !c.read[v]) || v == nil && !l.sites[0].hasRoom {
			return false
		}
	}
	return true
}

// shared returns the variable that a function literal can use in place of the capture, or nil if it needs a copy.
func (c *converter) shared(l *lambda, capture ir.Expr) *ir.Var {
	if addr, ok := capture.(*ir.Addr); ok && addr.Of.Rep == ir.Ref && !l.changes {
		return ir.VarOf(addr.X)
	}
	if v := ir.VarOf(capture); v != nil && !v.Global && !v.IsBound() && !c.changed[v] && !l.changes {
		return v
	}
	return nil
}

// capturedField returns the field that e selects from the receiver of l's method, or nil.
func (l *lambda) capturedField(e ir.Expr) *ir.Field {
	if field, ok := e.(*ir.Select); ok && l != nil {
		if object, ok := field.X.(*ir.Deref); ok && ir.VarOf(object.X) == l.method.Params[0] {
			return field.Field
		}
	}
	return nil
}
