package spmd

import (
	"strings"

	"decuda/internal/ir"
	"decuda/transform/internal/vectorize/vmath"
)

// goName returns a name such as "cmath.Expf", or "half.Float16.Float32" for a method.
func goName(fn *ir.Func) string {
	if fn.Bound.Package != "" {
		return fn.Bound.Package + "." + fn.Bound.Name
	}
	if len(fn.Params) > 0 {
		if receiver, ok := ir.ElemOf(fn.Params[0].Type).(*ir.Struct); ok {
			return receiver.Bound.Package + "." + receiver.Bound.Name + "." + fn.Bound.Name
		}
	}
	return fn.Bound.Name
}

// library computes a function of the runtime in lanes, if it is one of those that hot loops call.
func (f *flattener) library(c *ir.Call, fn *ir.Func, args [][]item) (result []item, ok bool) {
	pointee := func(i int) place { return place{at: f.keepAll(args[i])[0].target(), typ: ir.ElemOf(c.Args[i].Type())} }
	name := goName(fn)
	if kind, method, ok := strings.Cut(strings.TrimPrefix(name, "curand."), "."); ok && (kind == "XORWOW" || kind == "Philox") {
		return generator{f, pointee(0), kind == "Philox"}.call(method, args[1:])
	}
	switch name {
	case "cuda.TextureOf":
		return []item{{number: convert(ir.Int64, args[0][0].number), root: f.root(rootKey{texture: true})}}, true
	case "half.Float16.Float32", "half.BFloat16.Float32":
		return f.math(c, fn, name, [][]item{f.load(pointee(0))})
	case "cmath.Sincosf", "cmath.Sincos":
		angle := f.keepAll(args[0])
		for i, part := range []string{"cmath.Sin", "cmath.Cos"} {
			single := ir.CallRuntime(part+name[len("cmath.Sincos"):], ir.Pure, c.Args[0].Type(), c.Args[0])
			if result, ok = f.math(single, single.Func(), goName(single.Func()), [][]item{angle}); !ok {
				return nil, false
			}
			f.store(pointee(i+1), result)
		}
		return nil, true
	default:
		return f.math(c, fn, name, args)
	}
}

// math returns a call as vector arithmetic. Arguments that the arithmetic does not serve go to Go.
func (f *flattener) math(c *ir.Call, fn *ir.Func, name string, args [][]item) (result []item, ok bool) {
	known, ok := vmath.Lookup(name)
	if !ok || known.Approximate && f.options.StrictFP || known.Scalars && kindOf(fn.Result).IsFloat() {
		return nil, false
	}
	var numbers []*Expr
	for i := range args {
		args[i] = f.keepAll(args[i])
		numbers = append(numbers, args[i][0].number)
	}
	f.kernel.Size += known.Cost
	e := &Expr{Op: Math, Kind: kindOf(f.leavesOf(fn.Result)[0].typ), Name: name, Args: numbers}
	if known.Rare == nil {
		return one(e), true
	}
	v := f.newVar(e.Kind)
	f.emit(&Assign{v, e})
	exact := f.capture(func() { f.emit(&Assign{v, f.callout(c, fn, args)[0].number}) })
	f.emit(&If{Cond: &Expr{Op: Rare, Kind: ir.Bool, Name: name, Args: numbers}, Then: exact, Seldom: true, Pos: f.pos})
	return one(read(v)), true
}

// bulk writes out a call that copies or fills memory.
func (f *flattener) bulk(c *ir.Call, fn *ir.Func) (result []item, ok bool) {
	name := goName(fn)
	copies := name == "copy" || name == "mem.CopyBytes" || fn.Intrinsic == ir.Memcpy
	if !copies && name != "clear" && fn.Intrinsic != ir.Memset {
		return nil, false
	}
	dst, bytes := f.firstElement(c.Args[0])
	var src place
	var fill *Expr
	if copies {
		src, _ = f.firstElement(c.Args[1])
	} else if fill = zero(ir.Uint8); name != "clear" {
		fill = f.keep(convert(ir.Uint8, f.number(c.Args[1])))
	}
	if bytes == nil {
		bytes = convert(ir.Int64, f.number(c.Args[2]))
	}
	if ir.HoldsPointers(dst.typ) || copies && ir.HoldsPointers(src.typ) {
		f.refuse("it copies or fills memory that holds pointers")
	}
	if !isMultiple(bytes, dst.typ.Size()) || !copies && !fill.is(0) {
		dst.typ = ir.Uint8
	}
	f.eachElement(bytes, dst.typ.Size(), func(offset *Expr) {
		moved := func(p place) place {
			p.at.number, p.typ = binary(ir.Add, p.at.number, offset), dst.typ
			return p
		}
		switch {
		case copies:
			f.store(moved(dst), f.load(moved(src)))
		case fill.is(0):
			f.store(moved(dst), f.zeroValue(dst.typ))
		default:
			f.store(moved(dst), one(fill))
		}
	})
	return []item{dst.at}, true
}

// firstElement returns what a pointer or a span points to, with the type that it had before any cast, and the size of a span.
func (f *flattener) firstElement(e ir.Expr) (first place, bytes *Expr) {
	if span, ok := e.(*ir.Span); ok {
		first, _ = f.firstElement(span.X)
		return first, binary(ir.Mul, convert(ir.Int64, f.number(span.Count)), word(ir.ElemOf(span.X.Type()).Size()))
	}
	if cast, ok := e.(*ir.Convert); ok && ir.ElemOf(cast.Of) == ir.Void {
		e = cast.X
	}
	first = place{at: f.keepAll(f.value(e))[0].target(), typ: ir.ElemOf(e.Type())}
	for array, ok := first.typ.(*ir.Array); ok; array, ok = first.typ.(*ir.Array) {
		first.typ = array.Elem
	}
	if first.typ == ir.Void {
		first.typ = ir.Uint8
	}
	if first.at.root != nil {
		first.at.root.uses.cast = true
	}
	return first, nil
}

func isMultiple(bytes *Expr, size int64) bool {
	n, constant := bytes.constant()
	return constant && n%size == 0 || bytes.Op == Binary && bytes.Operator == ir.Mul && (isMultiple(bytes.Args[0], size) || isMultiple(bytes.Args[1], size)) ||
		bytes.Op == Convert && isMultiple(bytes.Args[0], size)
}

// eachElement emits body for the offsets 0, size, and so on below bytes.
func (f *flattener) eachElement(bytes *Expr, size int64, body func(offset *Expr)) {
	if n, constant := bytes.constant(); constant && n >= 0 && n/size <= maxUnrolledTrips {
		for offset := int64(0); offset < n; offset += size {
			body(word(offset))
		}
		return
	}
	f.repeat(f.keep(bytes), size, body)
}

// repeat emits a loop over 0, step, and so on below limit.
func (f *flattener) repeat(limit *Expr, step int64, body func(n *Expr)) {
	offset, end := f.newVar(ir.Int64), &Block{}
	f.emit(&Assign{offset, word(0)})
	f.block(end, func() {
		f.emit(&Loop{Pos: f.pos, Body: f.capture(func() {
			f.branch(binary(ir.Ge, read(offset), limit), func() { f.leave(end) }, nothing)
			body(read(offset))
			f.emit(&Assign{offset, plus(read(offset), step)})
		})})
	})
}
