package tidy

// A temporary that only the next statement uses goes into it, if no order of effects changes:
//
//	tmp := f(x)
//	if tmp > limit {        if f(x) > limit {
//
// So does one that only gives an argument an address:
//
//	tmp := int32(8)
//	resize(&tmp)            resize(new(int32(8)))
//	tmp := [2]int32{1, 2}
//	sum(tmp[:])             sum([]int32{1, 2})
//
// One whose last use is to start a variable becomes that variable:
//
//	old := n                before := n
//	n++                     n++
//	before := old

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
)

type inliner struct {
	usages  analysis.Usages
	effects *analysis.Effects
	copies  map[source.Pos]int // how often the passes have repeated each declaration of the source
}

// manyCopies is the number of declarations of one variable from which its name no longer helps the reader.
const manyCopies = 4

// isNameless reports whether s declares what a pass made, or what came with the body of a function of the library.
func isNameless(s *ir.Declare) bool {
	return s.Var.Temporary || s.Var.Pos.IsBuiltin() && !s.Pos.IsBuiltin()
}

func (in inliner) isDispensable(s *ir.Declare) bool {
	return isNameless(s) || s.Var.Pos.IsValid() && in.copies[s.Var.Pos] >= manyCopies && s.Comments.IsZero()
}

// longestMerge bounds the temporaries that go into one statement, and with that its length and the time taken.
const longestMerge = 8

func inlineTemporaries(body *ir.Block, effects *analysis.Effects) {
	in := inliner{analysis.UsagesIn(body), effects, map[source.Pos]int{}}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if declare, ok := s.(*ir.Declare); ok {
			in.copies[declare.Var.Pos]++
		}
		return true
	})
	eachBlock(body, func(b *ir.Block) {
		in.raiseLambdas(b.Stmts)
		kept, merged := len(b.Stmts), 0
		for _, s := range slices.Backward(b.Stmts) {
			if declare, ok := s.(*ir.Declare); ok && kept < len(b.Stmts) && merged < longestMerge && in.merge(declare, b.Stmts[kept]) {
				merged++
				continue
			}
			kept, merged = kept-1, 0
			b.Stmts[kept] = s
		}
		b.Stmts = b.Stmts[kept:]
	})
}

// raiseLambdas moves a lambda that is an argument above the other arguments, which it would keep from their call.
func (in inliner) raiseLambdas(stmts []ir.Stmt) {
	for i, s := range stmts {
		lambda, ok := s.(*ir.Declare)
		if !ok || !isNameless(lambda) || !isLambda(lambda.Var) || !lambda.Comments.IsZero() {
			continue
		}
		for at := i; at > max(0, i-longestMerge); at-- {
			other, ok := stmts[at-1].(*ir.Declare)
			if !ok || !isNameless(other) || other.Init == nil || in.effects.Expr(other.Init) == ir.Writes ||
				lambda.Init != nil && (in.effects.Expr(lambda.Init) == ir.Writes || mentions(lambda.Init, other.Var)) {
				break
			}
			stmts[at-1], stmts[at] = lambda, other
			lambda.Comments, other.Comments = other.Comments, lambda.Comments
		}
	}
}

func isLambda(v *ir.Var) bool {
	object, ok := v.Type.(*ir.Struct)
	return ok && object.Origin.Lambda
}

func (in inliner) merge(s *ir.Declare, next ir.Stmt) bool {
	_, repeats := next.(*ir.Loop)
	if !in.isDispensable(s) || s.Init == nil || repeats || in.usages.Of(s.Var).Mentions != 1 ||
		!next.Info().Comments.IsZero() && !s.Comments.IsZero() {
		return false
	}
	address := lentBy(next, s)
	if address == nil && !in.usages.IsFixed(s.Var) {
		return false
	}
	var slot *ir.Expr
	effect, safe := in.effects.Expr(s.Init), true
	if effect == ir.Pure && ir.Contains(s.Init, in.isShared) {
		effect = ir.Reads
	}
	call, startsWithCall := s.Init.(*ir.Call)
	startsWithCall = startsWithCall && in.effects.Call(call) == ir.Writes
	printsOnly := startsWithCall && !ir.Contains(call, in.mayStore)
	// visit reports whether *e holds the temporary. Such an e runs after it, wherever the value is computed.
	var visit func(e *ir.Expr) bool
	visit = func(e *ir.Expr) bool {
		if ir.VarOf(*e) == s.Var || *e == address {
			slot = e
			return true
		}
		holds := false
		ir.Operands(*e, func(operand *ir.Expr) {
			if visit(operand) {
				holds = true
				safe = safe && (effect != ir.Writes || !isConditional(*e, operand))
			}
		})
		// Go makes calls from left to right, and each after its own arguments.
		_, isCall := (*e).(*ir.Call)
		inOrder := slot != nil && startsWithCall && (isCall || printsOnly)
		safe = safe && (holds || inOrder || !in.conflicts(*e, effect))
		return holds
	}
	ir.Exprs(next, func(e *ir.Expr) {
		if assign, ok := next.(*ir.Assign); !ok || e != &assign.Dst || assign.Op != ir.NoOp || ir.VarOf(*e) == nil {
			visit(e)
		}
	})
	if slot == nil || !safe {
		return false
	}
	switch address := address.(type) {
	case *ir.Addr:
		*slot = newObject(address.Of, s.Init)
	case *ir.Decay:
		address.X = &ir.Deref{X: newObject(&ir.Pointer{Elem: s.Var.Type, Rep: ir.Ref}, s.Init)}
	default:
		*slot = s.Init
	}
	if !s.Comments.IsZero() {
		next.Info().Comments = s.Comments
	}
	return true
}

// lentBy returns the argument of a call in s that is the address of the declared variable, or a slice of all its
// items, or nil. A receiver reads better with a name, and a lambda needs one.
func lentBy(s ir.Stmt, declare *ir.Declare) (address ir.Expr) {
	v := declare.Var
	if isLambda(v) {
		return nil
	}
	ownExprs(s, func(e ir.Expr) {
		call, ok := e.(*ir.Call)
		if !ok || call.Func() == nil {
			return
		}
		f := call.Func()
		hasReceiver := f.Receiver != nil || f.IsBound() && f.Bound.Package == ""
		for i, arg := range call.Args {
			all, decays := arg.(*ir.Decay)
			if decays && isSlice(all) && ir.VarOf(all.X) == v && ir.ListsAll(declare.Init) || ir.VarOf(addressed(arg)) == v && (i > 0 || !hasReceiver) {
				address = arg
			}
		}
	})
	return address
}

// printers are the methods of the runtime's streams that change nothing but the stream.
var printers = []string{"Text", "Str", "Char", "Uchar", "Bool", "Int", "Int16", "Int64", "Uint", "Uint16", "Uint64", "Float", "Double", "With", "Apply", "Endl"}

// mayStore reports whether e is a call that may change the program's variables.
func (in inliner) mayStore(e ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Call:
		if in.effects.Call(e) != ir.Writes {
			return false
		}
		f := e.Func()
		if f == nil || !slices.Contains(printers, f.Bound.Name) {
			return true
		}
		stream, ok := ir.ElemOf(f.Result).(*ir.Struct)
		return !ok || stream.Bound != ir.ParseBinding("std.Stream") || slices.ContainsFunc(e.Args, func(arg ir.Expr) bool {
			_, isFunc := arg.Type().(*ir.Signature)
			manipulator, isNamed := arg.(*ir.FuncRef)
			return isFunc && (!isNamed || !manipulator.Func.IsBound())
		})
	case *ir.Closure:
		return true
	}
	return false
}

// isShared reports whether e is a variable that a call could change.
func (in inliner) isShared(e ir.Expr) bool {
	v := ir.VarOf(e)
	return v != nil && (v.Global && !v.ReadOnly || v.IsBound() || in.usages.Of(v).AddressTaken)
}

// conflicts reports whether the node e, its operands aside, cannot change places with something of the effect.
func (in inliner) conflicts(e ir.Expr, effect ir.Effect) bool {
	own := ir.Pure
	switch e := e.(type) {
	case *ir.Call:
		own = in.effects.Call(e)
	case *ir.Closure:
		return assigns(e.Func.Body)
	case *ir.Deref, *ir.Index, *ir.Convert:
		if ir.IsVolatile(e) {
			own = ir.Writes
		} else if _, converts := e.(*ir.Convert); !converts || e.Type() == ir.String {
			own = ir.Reads
		}
	default:
		if in.isShared(e) {
			own = ir.Reads
		}
	}
	return own != ir.Pure && effect != ir.Pure && min(own, effect) == ir.Writes
}

func assigns(body *ir.Block) (found bool) {
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		_, ok := s.(*ir.Assign)
		found = found || ok
		return !found
	})
	return found
}

func isConditional(e ir.Expr, operand *ir.Expr) bool {
	switch e := e.(type) {
	case *ir.Binary:
		return e.Op.IsLogical() && operand == &e.Y
	case *ir.Choice:
		return operand != &e.Cond
	}
	return false
}

func adoptTemporaries(body *ir.Block) {
	usages := analysis.UsagesIn(body)
	homes := homesIn(body)
	seen, adopters := map[*ir.Var]int{}, map[*ir.Var]*ir.Declare{}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		ownExprs(s, func(e ir.Expr) { seen[ir.VarOf(e)]++ })
		if declare, ok := s.(*ir.Declare); ok && ir.VarOf(declare.Init) != nil && ir.VarOf(declare.Init).Temporary {
			temporary := ir.VarOf(declare.Init)
			if usage := usages.Of(temporary); seen[temporary] == usage.Mentions && !usage.AddressTaken &&
				usage.Declare != nil && homes[usage.Declare] == homes[s] {
				adopters[temporary], usage.Declare.Var = declare, declare.Var
				usages.Of(declare.Var).Declare = usage.Declare
			}
		}
		return true
	})
	if len(adopters) == 0 {
		return
	}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if declare, ok := s.(*ir.Declare); ok && adopters[ir.VarOf(declare.Init)] == declare {
			return ir.OnlyComments(s)
		}
		return []ir.Stmt{s}
	})
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		for adopters[ir.VarOf(e)] != nil {
			e = ir.Use(adopters[ir.VarOf(e)].Var)
		}
		return e
	})
}
