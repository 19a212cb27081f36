// Package consteval evaluates constant expressions of the checked program, by C's rules of arithmetic.
// It interprets constexpr functions over a small model of objects, in which any access outside an
// object, or to one that is not constant, ends the evaluation.
package consteval

import (
	"fmt"

	"decuda/internal/ast"
	"decuda/internal/source"
	"decuda/internal/types"
)

// The limits of one evaluation.
const (
	MaxSteps = 10_000_000 // expressions and statements
	MaxDepth = 512        // nested calls
)

// An Evaluator evaluates expressions, and remembers the values of constant variables. Its callbacks may call Eval.
type Evaluator struct {
	// NeedBody is called before a constexpr function without a Body is run, to have that checked.
	NeedBody func(*ast.Func)
	// NeedInit is called before a variable without an Init is read, to have Init and Constexpr set.
	NeedInit func(*ast.Var)

	variables map[*ast.Var]*object
}

// Kind is the sort of a Value.
type Kind uint8

// The kinds of value.
const (
	Int       Kind = iota // also bool, characters and enumerations
	Wide                  // an integer of 128 bits that Value.Int cannot stand for
	Float                 // long double is a double
	Null                  // a null pointer
	Address               // of Value.Var or Value.Func or, with neither, of a part of a variable or of a string
	Composite             // a class or an array, all of which is constant
)

// A Value is a constant.
type Value struct {
	Kind  Kind
	Int   int64 // as in ast.IntLit
	Float float64
	Var   *ast.Var
	Func  *ast.Func
	Field *types.Field // of a pointer to a data member
}

// A Failure says why an expression is not constant.
type Failure struct {
	Pos    source.Pos
	Reason string
	// Limit says that the evaluation was stopped at MaxSteps or MaxDepth.
	Limit bool
}

// Eval returns the value of a prvalue, or the address of a glvalue.
func (e *Evaluator) Eval(x ast.Expr) (result Value, failure *Failure) {
	if lit, ok := x.(*ast.IntLit); ok {
		return Value{Int: lit.Value}, nil
	}
	defer func() {
		if r := recover(); r != nil {
			var ours bool
			if failure, ours = r.(*Failure); !ours {
				panic(r)
			}
		}
	}()
	m := &machine{Evaluator: e, frame: &frame{}}
	switch info := x.Info(); {
	case info.Category != ast.PRValue:
		return export(x, m.address(x)), nil
	case isComposite(info.Type):
		o := newObject(info.Type)
		m.initialize(o, x)
		o.checkPermanent(x, o.storage)
		return Value{Kind: Composite}, nil
	}
	return export(x, m.scalar(x)), nil
}

func export(x ast.Expr, s scalar) Value {
	v := Value{Kind: s.kind, Int: s.n, Float: s.f, Func: s.function, Field: s.field}
	if s.excess != 0 {
		v.Kind = Wide
	}
	if s.base != nil {
		s.checkPermanent(x, nil)
		if v.Int = 0; s.base.parent == nil && s.n == 0 {
			v.Var = s.base.storage.variable
		}
	}
	return v
}

// A machine is one evaluation.
type machine struct {
	*Evaluator
	*frame
	steps, depth int
}

// A frame is one call.
type frame struct {
	locals map[*ast.Var]*object
	this   *object
	result *object
	// filling are the aggregates that are being initialised, innermost last.
	filling []*object
}

type node interface{ Position() source.Pos }

func fail(at node, reason string) { panic(&Failure{Pos: at.Position(), Reason: reason}) }

func (m *machine) step(pos source.Pos) {
	if m.steps++; m.steps > MaxSteps {
		panic(&Failure{pos, fmt.Sprintf("its evaluation takes more than %d steps", MaxSteps), true})
	}
}

// enter starts a call, and returns the caller's frame for leave.
func (m *machine) enter(at node, callee *frame) (caller *frame) {
	if m.depth++; m.depth > MaxDepth {
		panic(&Failure{at.Position(), fmt.Sprintf("its calls nest more than %d deep", MaxDepth), true})
	}
	caller, m.frame = m.frame, callee
	return caller
}

func (m *machine) leave(caller *frame) {
	for _, local := range m.locals {
		local.storage.dead = true
	}
	m.frame = caller
	m.depth--
}

// variable returns the object of v. One that is not constant has an address, but cannot be read.
func (m *machine) variable(at node, v *ast.Var) *object {
	if o, ok := m.locals[v]; ok {
		return o
	}
	if o, ok := m.variables[v]; ok && (!o.storage.unknown || !v.Constexpr) {
		return o
	}
	if v.Init == nil && m.NeedInit != nil {
		m.NeedInit(v)
	}
	if m.variables == nil {
		m.variables = map[*ast.Var]*object{}
	}
	o := newObject(v.Type)
	o.storage.variable, o.storage.permanent = v, v.Storage != ast.Automatic
	m.variables[v] = o
	if v.Constexpr && v.Init != nil {
		m.initializeConstant(at, o, v)
	} else {
		o.storage.unknown = true
	}
	return o
}

func (m *machine) initializeConstant(at node, o *object, v *ast.Var) {
	defer func() { o.storage.unknown = !o.storage.frozen }() // if it fails, the next use tries again
	caller := m.enter(at, &frame{})
	m.initialize(o, v.Init)
	m.leave(caller)
	o.storage.frozen = true
}
