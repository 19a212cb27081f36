// Package sanitize adds the calls of the runtime's package of that name.
//
//	s[t] = in[i]
//	barrier()
//
// becomes
//
//	sanitize.Write(checker, &s[t], *sanitize.Read(checker, &in[i], &sites[0]), &sites[1])
//	sanitize.Arrive(checker, &sites[2])
//	barrier()
//	sanitize.Depart(checker, false)
//
// Accesses runs while a kernel is still what one thread does, and Blocks, which adds the checker, once it has been split.
package sanitize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/hoist"
)

var siteType = &ir.Struct{Symbol: ir.Symbol{Name: "Site", Bound: ir.ParseBinding("sanitize.Site")}, Bytes: 8, AlignC: 8, Opaque: true}

type instrumenter struct {
	sites     *ir.Var
	count     int64
	hostOnly  bool     // the current function never runs in a kernel
	discarded *ir.Call // the call that is the current statement
	updated   ir.Expr  // a read that the check of the current statement's store covers
}

// Accesses checks every access to memory, every synchronisation and every call that allocates, copies or frees.
func Accesses(p *ir.Program) {
	funcs := p.Funcs()
	if !p.Options.Sanitize || len(funcs) == 0 {
		return
	}
	table := &ir.Array{Elem: siteType}
	pos := funcs[0].Pos
	in := &instrumenter{sites: &ir.Var{Symbol: ir.Symbol{Name: "sanitizerSites", Pos: pos}, Type: table, Global: true}}
	for _, f := range funcs {
		in.hostOnly = !f.Kernel && f.Side == ir.Host
		hoist.Block(f.Body, needsStatement)
		ir.RewriteStmts(f.Body, in.statement)
	}
	table.Len = in.count
	register := &ir.Func{Symbol: ir.Symbol{Name: "registerDeviceVariables", Pos: pos}, Result: ir.Void, Body: ir.NewBlock(), Side: ir.Host}
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok && slices.Contains([]ir.Space{ir.DeviceSpace, ir.ConstantSpace, ir.ManagedSpace}, v.Space) {
			register.Body.Stmts = append(register.Body.Stmts, note(v.Pos, "Variable", untyped(ir.AddrOf(ir.Use(v))), text(v.Name)))
		}
	}
	p.Decls, p.Inits = append(p.Decls, in.sites, register), slices.Insert(p.Inits, 0, register)
}

// isData reports whether t is a pointer to something other than an object of the runtime.
func isData(t ir.Type) bool {
	pointer, ok := t.(*ir.Pointer)
	if !ok {
		return false
	}
	s, ok := pointer.Elem.(*ir.Struct)
	return !ok || !s.Handle
}

func untyped(p ir.Expr) ir.Expr {
	return ir.ConvertTo(ir.PointerTo(ir.Void), ir.ConvertTo(ir.PointerTo(ir.ElemOf(p.Type())), p))
}

func text(s string) ir.Expr { return &ir.Text{Of: ir.String, Value: s} }

func note(pos source.Pos, name string, args ...ir.Expr) ir.Stmt {
	return &ir.Eval{StmtInfo: ir.At(pos), Call: ir.CallRuntime("sanitize."+name, ir.Writes, ir.Void, args...)}
}

func refTo(place ir.Expr) ir.Expr {
	if deref, ok := place.(*ir.Deref); ok && deref.X.Type().(*ir.Pointer).Rep != ir.Ref {
		place = &ir.Index{X: deref.X, Index: ir.ZeroOf(ir.Int)} // This one faults as the access would.
	}
	return &ir.Addr{X: place, Of: &ir.Pointer{Elem: place.Type(), Rep: ir.Ref}}
}

func (in *instrumenter) site() ir.Expr {
	in.count++
	return refTo(&ir.Element{X: ir.Use(in.sites), Index: ir.IntLiteral(ir.Int, in.count-1)})
}

// through returns a call of a function that checks its first argument and returns it.
func (in *instrumenter) through(name string, args ...ir.Expr) ir.Expr {
	return ir.CallRuntime("sanitize."+name, ir.Writes, args[0].Type(), append(args, in.site())...)
}

// isWatched reports whether place may lie in memory that is not the thread's own.
func (in *instrumenter) isWatched(place ir.Expr) bool {
	if v := analysis.RootVar(place); v != nil {
		return !in.hostOnly && !v.ReadOnly && v.Space != ir.NoSpace && v.Space != ir.ConstantSpace
	}
	return ir.IsPlace(place) && place.Type().Size() > 0
}

// watched returns place as reached through the named check.
func (in *instrumenter) watched(place ir.Expr, check string) ir.Expr {
	volatile := ir.IsVolatile(place)
	switch root := ir.Outermost(place).(type) {
	case *ir.Deref:
		root.Volatile = false
	case *ir.Index:
		root.Volatile = false
	}
	isWrite := check == "Expose" || check == "Update"
	switch {
	case in.hostOnly:
		return &ir.Deref{X: in.through("OnHost", refTo(place), ir.BoolLiteral(isWrite)), Volatile: volatile}
	case volatile && check != "Expose":
		check = "Observe"
	}
	return &ir.Deref{X: in.through(check, refTo(place)), Volatile: volatile}
}

// value checks the reads that evaluating e makes.
func (in *instrumenter) value(e *ir.Expr) {
	in.operands(*e)
	switch call, isCall := (*e).(*ir.Call); {
	case isCall:
		*e = in.call(call)
	case !in.isWatched(*e) || *e == in.updated:
	case ir.KindOf((*e).Type()) != ir.NoKind:
		*e = in.watched(*e, "Read")
	default:
		*e = in.watched(*e, "ReadWhole")
	}
}

// operands checks the reads that finding the place e, or computing the value e, makes beforehand.
func (in *instrumenter) operands(e ir.Expr) {
	place := func(x *ir.Expr) {
		if ir.IsPlace(*x) {
			in.operands(*x)
		} else {
			in.value(x)
		}
	}
	switch e := e.(type) {
	case *ir.Select:
		place(&e.X)
	case *ir.Element:
		place(&e.X)
		in.value(&e.Index)
	case *ir.Addr:
		place(&e.X)
	case *ir.Decay:
		place(&e.X)
	default:
		ir.Operands(e, in.value)
	}
}

func (in *instrumenter) statement(s ir.Stmt) []ir.Stmt {
	if eval, ok := s.(*ir.Eval); ok {
		in.discarded = eval.Call
	}
	store, ok := s.(*ir.Assign)
	if !ok {
		ir.Exprs(s, in.value)
		return in.around(s)
	}
	in.updated = in.ownRead(store)
	in.operands(store.Dst)
	in.value(&store.Src)
	switch {
	case !in.isWatched(store.Dst):
	case store.Op != ir.NoOp || in.updated != nil:
		store.Dst = in.watched(store.Dst, "Update")
	case in.hostOnly || ir.IsVolatile(store.Dst):
		store.Dst = in.watched(store.Dst, "Expose")
	default:
		write := note(store.Pos, "Write", refTo(store.Dst), store.Src, in.site())
		write.Info().Comments = store.Comments
		return []ir.Stmt{write}
	}
	return in.around(s)
}

// ownRead returns the operand y[i] of a store such as "y[i] = a*x[i] + y[i]", which one check then serves, or nil.
func (in *instrumenter) ownRead(store *ir.Assign) (read ir.Expr) {
	mayChangeOrSkip := func(e ir.Expr) bool {
		switch e := e.(type) {
		case *ir.Call:
			return ir.DeclaredEffect(e) != ir.Pure
		case *ir.Binary:
			return e.Op.IsLogical()
		case *ir.Choice, *ir.Addr:
			return true
		}
		return false
	}
	if in.hostOnly || !ir.IsNumber(store.Dst.Type()) || ir.IsVolatile(store.Dst) ||
		ir.Contains(store.Dst, mayChangeOrSkip) || ir.Contains(store.Src, mayChangeOrSkip) {
		return nil
	}
	ir.Inspect(store.Src, func(e ir.Expr) bool {
		if e != store.Src && ir.Equal(e, store.Dst) {
			read = e
		}
		return true
	})
	return read
}
