// Package generic gives the instances of a template one Go function or struct, wherever they differ in nothing but
// types, constants and the functions that they call:
//
//	func scaleFloat32_2(v []float32) { v[0] *= 2 }        func scale[T float32 | int32](v []T, n T) { v[0] *= n }
//	func scaleInt32_3(v []int32)     { v[0] *= 3 }
//	scaleInt32_3(v)                                       scale(v, 3)
//
// It runs last, when each instance says in plain Go what it does, and walks the instances side by side. What differs
// becomes a parameter, so that the arguments of an instance give back its own code. Instances that differ in another
// way are sorted by that difference, and each sort is tried again.
package generic

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
)

// A family is the instances of one function or struct of the source.
type family struct {
	members []ir.Decl
	started bool
	done    bool
}

type familyKey struct {
	pos              source.Pos
	stem             string
	isStruct, kernel bool
}

// A merger holds what all families share.
type merger struct {
	program  *ir.Program
	families map[ir.Decl]*family
	// replacements are what the program lists in place of a declaration.
	replacements map[ir.Decl][]ir.Decl
	extraArgs    map[*ir.Func][]ir.Expr // what the calls of an instance must add
	isValue      map[*ir.Func]bool      // used other than by a call, so that its parameters are fixed
	isTable      map[*ir.Var]bool       // of a vector path
	ids          map[any]int
}

// Merge leaves as few functions and structs of each template as it can.
func Merge(p *ir.Program) {
	m := &merger{
		program: p, families: familiesOf(p), replacements: map[ir.Decl][]ir.Decl{}, extraArgs: map[*ir.Func][]ir.Expr{},
		isValue: funcValues(p), isTable: map[*ir.Var]bool{}, ids: map[any]int{},
	}
	for _, f := range p.Funcs() {
		if f.Vector != nil {
			m.isTable[f.Vector.Table] = true
		}
	}
	for _, d := range p.Decls {
		if _, ok := d.(*ir.Struct); ok {
			m.visit(d)
		}
	}
	for _, d := range p.Decls {
		m.visit(d)
	}
	var decls []ir.Decl
	for _, d := range p.Decls {
		if replacement, ok := m.replacements[d]; ok {
			decls = append(decls, replacement...)
		} else {
			decls = append(decls, d)
		}
	}
	p.Decls = decls
	for _, d := range decls {
		m.completeCalls(d)
	}
	m.shortenNames()
}

func keyOf(d ir.Decl) familyKey {
	f, isFunc := d.(*ir.Func)
	return familyKey{pos: d.Info().Pos, stem: d.Info().Origin.Stem, isStruct: !isFunc, kernel: isFunc && f.Kernel}
}

func familiesOf(p *ir.Program) map[ir.Decl]*family {
	families, byKey := map[ir.Decl]*family{}, map[familyKey]*family{}
	for _, d := range p.Decls {
		if !hasOrigin(d) {
			continue
		}
		if byKey[keyOf(d)] == nil {
			byKey[keyOf(d)] = new(family)
		}
		families[d] = byKey[keyOf(d)]
		families[d].members = append(families[d].members, d)
	}
	return families
}

func hasOrigin(d ir.Decl) bool {
	f, isFunc := d.(*ir.Func)
	return (is[*ir.Struct](d) || isFunc && f.Body != nil) && d.Info().Origin.Stem != "" && d.Info().Pos.IsValid()
}

// isExported reports whether callers outside the package know d by its name and its type.
func (m *merger) isExported(d ir.Decl) bool { return m.program.Main == nil && d.Info().Public }

// isSettled reports whether d has its final form.
func (m *merger) isSettled(d ir.Decl) bool { return m.families[d] == nil || m.families[d].done }

// visit merges the family of d, after those that it uses as far as recursion allows.
func (m *merger) visit(d ir.Decl) {
	f := m.families[d]
	if f == nil || f.started {
		return
	}
	if f.started = true; len(f.members) > 1 {
		for _, member := range f.members {
			eachUsed(member, m.visit)
		}
		if is[*ir.Struct](d) {
			m.mergeStructs(as[*ir.Struct](f.members))
		} else {
			m.mergeFuncs(as[*ir.Func](f.members))
		}
	}
	f.done = true
}

// eachUsed calls visit with the functions that a function names, or with the structs that a struct's fields name.
func eachUsed(d ir.Decl, visit func(ir.Decl)) {
	if s, ok := d.(*ir.Struct); ok {
		for _, field := range s.Fields {
			eachStruct(field.Type, visit)
		}
	}
	inspect(d, func(e ir.Expr) {
		if ref, ok := e.(*ir.FuncRef); ok {
			visit(ref.Func)
		}
	})
}

func eachStruct(t ir.Type, visit func(ir.Decl)) {
	var parts []ir.Type
	switch t := t.(type) {
	case *ir.Pointer, *ir.Array:
		parts = []ir.Type{ir.ElemOf(t)}
	case *ir.Signature:
		parts = append(slices.Clip(t.Params), t.Result)
	case *ir.Struct:
		visit(t)
		parts = t.TypeArgs
	}
	for _, part := range parts {
		eachStruct(part, visit)
	}
}

// inspect calls visit with each expression of d, a node before its operands.
func inspect(d ir.Decl, visit func(ir.Expr)) {
	enter := func(e ir.Expr) bool {
		visit(e)
		return true
	}
	switch d := d.(type) {
	case *ir.Func:
		if d.Body != nil {
			ir.WalkExprs(d.Body, enter)
		}
	case *ir.Var:
		if d.Init != nil {
			ir.Inspect(d.Init, enter)
		}
	}
}

func funcValues(p *ir.Program) map[*ir.Func]bool {
	isValue := map[*ir.Func]bool{}
	for _, d := range p.Decls {
		var callee ir.Expr
		inspect(d, func(e ir.Expr) {
			if ref, ok := e.(*ir.FuncRef); ok && e != callee {
				isValue[ref.Func] = true
			}
			if callee = nil; is[*ir.Call](e) {
				callee = e.(*ir.Call).Callee
			}
		})
	}
	return isValue
}

// completeCalls gives the calls in d the arguments that merging has added since.
func (m *merger) completeCalls(d ir.Decl) {
	inspect(d, func(e ir.Expr) {
		if call, ok := e.(*ir.Call); ok && call.Func() != nil && len(call.Args) < len(call.Func().Params) {
			call.Args = slices.Concat(call.Args, each(m.extraArgs[call.Func()], ir.Clone))
		}
	})
}
