package ir

import "slices"

func (c *checker) want(e Expr, t Type) {
	if e != nil && !Identical(e.Type(), t) {
		c.failf("%s is a %s, not a %s", ExprString(e), e.Type(), t)
	}
}

// must reports e unless ok.
func (c *checker) must(ok bool, e Expr, fault string) {
	if !ok {
		c.failf("%s: %s", ExprString(e), fault)
	}
}

func (c *checker) wantInteger(e Expr) { c.must(sampleKind(e.Type()).IsInteger(), e, "not an integer") }

func (c *checker) wantPointer(e Expr, reps ...Rep) {
	p, ok := e.Type().(*Pointer)
	c.must(ok && slices.Contains(reps, p.Rep), e, "not a pointer that can do this")
}

func (c *checker) expr(e Expr) {
	faults := len(c.faults)
	leaf := true
	Operands(e, func(operand *Expr) {
		leaf = false
		c.expr(*operand)
	})
	if len(c.faults) > faults || faults == maxFaults {
		return // The types of faulty operands mean nothing.
	}
	if !leaf {
		c.must(!c.seen[e], e, "stands in two places")
		c.seen[e] = true
	}
	c.node(e)
}

func (c *checker) node(e Expr) {
	switch e := e.(type) {
	case *VarRef:
		c.must(c.inScope[e.Var] || c.declared[e.Var] || e.Var.IsBound(), e, "not in scope")
	case *FuncRef:
		c.must(c.declared[e.Func] || c.declared[e.Func.Generic] || e.Func.IsBound() || e.Func.Body == nil && e.Func.Intrinsic != NotIntrinsic, e, "not in the program")
	case *Closure:
		c.function(e.Func)
	case *Select:
		s, ok := e.X.Type().(*Struct)
		c.must(ok && (slices.Contains(s.Fields, e.Field) || s.Opaque || s.Generic != nil), e, "no such field")
	case *Element:
		_, ok := e.X.Type().(*Array)
		c.must(ok, e, "not an array")
		c.wantInteger(e.Index)
	case *Index:
		c.wantPointer(e.X, General, Slice)
		c.wantInteger(e.Index)
	case *Deref:
		c.wantPointer(e.X, General, Slice, Ref)
	case *Addr:
		c.must(IsPlace(e.X), e, "not a place")
		c.want(e.X, e.Of.Elem)
	case *Decay:
		a, ok := e.X.Type().(*Array)
		c.must(ok && IsPlace(e.X) && Identical(a.Elem, e.Of.Elem), e, "not an array of the pointer's elements")
	case *Offset:
		c.wantPointer(e.X, General, Slice)
		c.wantInteger(e.Count)
	case *Span:
		c.wantPointer(e.X, Slice)
		c.wantInteger(e.Count)
	case *Distance:
		c.wantPointer(e.X, General)
		c.want(e.Y, e.X.Type())
	case *Unary:
		kind := sampleKind(e.X.Type())
		c.must(e.Op == Not && kind == Bool || e.Op != Not && kind.IsInteger() || e.Op == Neg && kind.IsFloat(), e, "wrong operand")
	case *Binary:
		c.binary(e)
	case *Choice:
		c.want(e.Cond, Bool)
		c.want(e.Else, e.Then.Type())
	case *Convert:
		c.must(convertible(e.X.Type(), e.Of), e, "no conversion from "+e.X.Type().String())
	case *Composite:
		c.composite(e)
	case *Make:
		c.wantInteger(e.Count)
	case *Call:
		c.arguments(e.Callee, e.Args)
	}
}

func (c *checker) binary(e *Binary) {
	if e.Op.IsShift() {
		c.wantInteger(e.X)
		c.wantInteger(e.Y)
		return
	}
	t := e.Y.Type()
	c.want(e.X, t)
	kind := sampleKind(t)
	switch {
	case e.Op.IsLogical():
		c.want(e.Y, Bool)
	case e.Op.IsComparison():
		_, nullX := e.X.(*Zero)
		_, nullY := e.Y.(*Zero)
		if p, ok := t.(*Pointer); ok {
			identity := p.Rep == Ref || nullX || nullY
			c.must(p.Rep == General || identity && (e.Op == Eq || e.Op == Ne), e, "these pointers do not compare")
		}
	default:
		c.must(kind.IsInteger() || kind.IsFloat() && e.Op <= Div || kind == String && e.Op == Add, e, "wrong operands")
	}
}

func convertible(from, to Type) bool {
	source, target := sampleKind(from), sampleKind(to)
	if _, kernel := from.(*Signature); kernel && ElemOf(to) == Void {
		return true // for cudaLaunchKernel, until kernels are prepared
	}
	p, ok := from.(*Pointer)
	if !ok {
		number := source == Bool || source.IsInteger() || source.IsFloat()
		return Identical(from, to) || number && (target.IsInteger() || target.IsFloat())
	}
	if q, ok := to.(*Pointer); ok {
		return Identical(p.Elem, q.Elem) || p.Rep == General && q.Rep == General
	}
	return target == Uint64 && p.Rep == General || target == String && sampleKind(p.Elem) == Int8
}

func (c *checker) composite(e *Composite) {
	switch t := e.Of.(type) {
	case *Array:
		c.must(int64(len(e.Elems)) <= t.Len, e, "too many elements")
		for _, elem := range e.Elems {
			c.want(elem, t.Elem)
		}
	case *Struct:
		c.must(len(e.Elems) <= len(t.Fields), e, "too many elements")
		for i, elem := range e.Elems[:min(len(e.Elems), len(t.Fields))] {
			c.want(elem, t.Fields[i].Type)
		}
	default:
		c.must(false, e, "neither an array nor a struct")
	}
}

func (c *checker) arguments(callee Expr, args []Expr) {
	sig, ok := callee.Type().(*Signature)
	if !ok || len(args) < len(sig.Params) || len(args) > len(sig.Params) && !sig.Variadic {
		c.must(false, callee, "does not take these arguments")
		return
	}
	for i, param := range sig.Params {
		c.want(args[i], param)
	}
}

// sampleKind is KindOf that takes a type parameter of numbers for one of them.
func sampleKind(t Type) Kind {
	if param, ok := t.(*TypeParam); ok && IsNumber(t) {
		t = param.Types[0]
	}
	return KindOf(t)
}
