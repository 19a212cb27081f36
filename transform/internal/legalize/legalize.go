// Package legalize is the last pass. It rewrites what C allows and Go or its vet tool does not, and spells out
// the arithmetic in which they differ. Each step has a file, which opens with an example.
package legalize

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/transform/internal/analysis"
	"decuda/transform/internal/hoist"
)

// Run leaves only the IR that the emitter prints.
func Run(p *ir.Program) {
	calls := analysis.Calls(p)
	notePurity(p, analysis.EffectsOf(calls))
	adaptMain(p.Main)
	legalizeGlobals(p)
	announceArch(p)
	for _, f := range p.Funcs() {
		eachBody(f, f.Side, func(body *ir.Block, side ir.Side) {
			lowerVolatile(body)
			lowerArithmetic(body, side)
			if side != ir.Device || p.Options.StrictFP {
				roundProducts(body, side)
			}
			if side&ir.Device != 0 && p.Options.LenientReads {
				tolerateReads(body)
			}
		})
		lowerChoices(f.Body)
		dropRepeatedTests(f.Body)
		lowerTries(f.Body)
		simplifyClauses(f.Body)
		if f == p.Main && len(calls.Callers(f)) == 0 && !calls.IsValue(f) {
			becomeGoMain(f, p.Inits)
		}
		eachFunc(f, removeUnreachable)
		removeUnused(f.Body)
		eachFunc(f, lowerBlocks)
		pushNegations(f.Body)
		dropRepeatedTests(f.Body) // Two chains may have become one.
	}
}

// eachFunc calls visit with f and with the closures in it.
func eachFunc(f *ir.Func, visit func(*ir.Func)) {
	visit(f)
	for _, closure := range closuresIn(f.Body) {
		eachFunc(closure, visit)
	}
}

// eachBody is eachFunc with the side, which a closure may inherit.
func eachBody(f *ir.Func, side ir.Side, visit func(*ir.Block, ir.Side)) {
	if f.Side != 0 {
		side = f.Side
	}
	visit(f.Body, side)
	for _, closure := range closuresIn(f.Body) {
		eachBody(closure, side, visit)
	}
}

func closuresIn(b *ir.Block) (closures []*ir.Func) {
	ownStmts(b, func(s ir.Stmt) {
		ir.Exprs(s, func(root *ir.Expr) {
			ir.Inspect(*root, func(e ir.Expr) bool {
				if closure, ok := e.(*ir.Closure); ok {
					closures = append(closures, closure.Func)
				}
				return true
			})
		})
	})
	return closures
}

// ownStmts visits the statements in b at any depth, but not those of closures.
func ownStmts(b *ir.Block, visit func(ir.Stmt)) {
	for _, s := range b.Stmts {
		visit(s)
		ir.Blocks(s, func(inner *ir.Block) { ownStmts(inner, visit) })
	}
}

// rewriteOwnStmts is ir.RewriteStmts that leaves closures alone.
func rewriteOwnStmts(b *ir.Block, replace func(ir.Stmt) []ir.Stmt) {
	stmts := make([]ir.Stmt, 0, len(b.Stmts))
	for _, s := range b.Stmts {
		ir.Blocks(s, func(inner *ir.Block) { rewriteOwnStmts(inner, replace) })
		stmts = append(stmts, replace(s)...)
	}
	b.Stmts = stmts
}

// notePurity gives each function of the program an Effect, as the bound ones have: Pure, or else Writes.
func notePurity(p *ir.Program, effects *analysis.Effects) {
	for _, f := range p.Funcs() {
		if f.Effect = ir.Writes; effects.Call(ir.CallOf(f, f.Pos)) == ir.Pure {
			f.Effect = ir.Pure
		}
	}
}

// acts reports whether e is a call that may do more than compute its result.
func acts(e ir.Expr) bool {
	call, ok := e.(*ir.Call)
	if !ok {
		return false
	}
	f := call.Func()
	return f == nil || f.Effect == ir.Writes || f.Throws || f.NoReturn
}

func hasEffect(e ir.Expr) bool { return e != nil && ir.Contains(e, acts) }

// expand turns s from "x op= y" into "x = x op y", and returns the statements that replace it.
func expand(s *ir.Assign) []ir.Stmt {
	inPlace := map[ir.Expr]bool{}
	ir.Inspect(s.Dst, func(e ir.Expr) bool {
		inPlace[e] = acts(e)
		return true
	})
	stmts := hoist.Stmt(s, func(e ir.Expr) bool { return inPlace[e] })
	s.Op, s.Src = ir.NoOp, &ir.Binary{Op: s.Op, X: ir.Clone(s.Dst), Y: s.Src}
	return stmts
}

// inPlaceOf gives the comments of s to the first of stmts, which replace it.
func inPlaceOf(s ir.Stmt, stmts ...ir.Stmt) []ir.Stmt {
	if len(stmts) == 0 || stmts[0] != s && !stmts[0].Info().Comments.IsZero() {
		stmts = append(ir.OnlyComments(s), stmts...)
		s.Info().Comments = source.Comments{}
		return stmts
	}
	s.Info().Comments, stmts[0].Info().Comments = stmts[0].Info().Comments, s.Info().Comments
	return stmts
}

// lastCode returns the index of the last statement that is not Empty, or -1.
func lastCode(stmts []ir.Stmt) int {
	last := len(stmts) - 1
	for last >= 0 {
		if _, isEmpty := stmts[last].(*ir.Empty); !isEmpty {
			break
		}
		last--
	}
	return last
}

func refTo(place ir.Expr) ir.Expr {
	return &ir.Addr{X: place, Of: &ir.Pointer{Elem: place.Type(), Rep: ir.Ref}}
}
