package legalize

// Go rejects a variable that is never read, and vet one that is assigned to itself:
//
//	int n = 4, twice = 2 * n;
//	int status = work();              work()
//	x = x;

import (
	"go/token"
	"slices"

	"decuda/internal/ir"
)

type readCounter struct {
	reads   map[*ir.Var]int
	writes  map[*ir.Var][]ir.Stmt
	locals  map[*ir.Var]bool
	unread  []*ir.Var
	dropped map[ir.Stmt][]ir.Stmt // what takes the place of each
}

// cascade bounds how often an if that has become empty takes the variables of its condition with it.
const cascade = 3

func removeUnused(body *ir.Block) {
	for round := 0; removeUnread(body) && round < cascade; round++ {
		ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
			if branch, ok := s.(*ir.If); ok && isEmpty(branch.Then) && isEmpty(branch.Else) && !hasEffect(branch.Cond) {
				return ir.OnlyComments(s)
			}
			return []ir.Stmt{s}
		})
	}
}

// isEmpty reports whether b has neither code nor comments.
func isEmpty(b *ir.Block) bool {
	return b == nil || !slices.ContainsFunc(b.Stmts, func(s ir.Stmt) bool {
		_, empty := s.(*ir.Empty)
		return !empty || len(s.Info().Comments.Leading)+len(s.Info().Comments.Trailing) > 0
	})
}

// removeUnread reports whether it removed something.
func removeUnread(body *ir.Block) bool {
	c := &readCounter{reads: map[*ir.Var]int{}, writes: map[*ir.Var][]ir.Stmt{}, locals: map[*ir.Var]bool{}, dropped: map[ir.Stmt][]ir.Stmt{}}
	var declared []*ir.Var
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		if declare, ok := s.(*ir.Declare); ok {
			c.locals[declare.Var] = true
			declared = append(declared, declare.Var)
		}
		c.note(s)
		return true
	})
	for _, v := range declared {
		if c.reads[v] == 0 {
			c.unread = append(c.unread, v)
		}
	}
	for len(c.unread) > 0 {
		v := c.unread[0]
		c.unread = c.unread[1:]
		for _, s := range c.writes[v] {
			_, value := written(s)
			if c.dropped[s] = discard(value, s); len(c.dropped[s]) == 0 && value != nil {
				c.count(value, -1)
			}
		}
	}
	if len(c.dropped) == 0 {
		return false
	}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if rest, dropped := c.dropped[s]; dropped {
			return inPlaceOf(s, rest...)
		}
		if loop, ok := s.(*ir.Loop); ok {
			loop.Init.Stmts, loop.Post.Stmts = flatCode(loop.Init), flatCode(loop.Post)
		}
		return []ir.Stmt{s}
	})
	return true
}

// written returns the variable that s sets as a whole, if any, and the value.
func written(s ir.Stmt) (*ir.Var, ir.Expr) {
	switch s := s.(type) {
	case *ir.Declare:
		return s.Var, s.Init
	case *ir.Assign:
		if ref, ok := s.Dst.(*ir.VarRef); ok {
			return ref.Var, s.Src
		}
	}
	return nil, nil
}

func (c *readCounter) note(s ir.Stmt) {
	assign, isAssign := s.(*ir.Assign)
	eval, isEval := s.(*ir.Eval)
	switch v, value := written(s); {
	case isAssign && assign.Op == ir.NoOp && ir.Equal(assign.Dst, assign.Src) && !hasEffect(assign.Dst):
		c.dropped[s] = nil
	case isEval && !acts(eval.Call):
		if c.dropped[s] = discard(eval.Call, s); len(c.dropped[s]) > 0 {
			c.count(eval.Call, 1)
		}
	case v != nil:
		c.writes[v] = append(c.writes[v], s)
		if value != nil {
			c.count(value, 1)
		}
	default:
		ir.Exprs(s, func(e *ir.Expr) { c.count(*e, 1) })
	}
}

func (c *readCounter) count(e ir.Expr, step int) {
	ir.Inspect(e, func(e ir.Expr) bool {
		if ref, ok := e.(*ir.VarRef); ok {
			if c.reads[ref.Var] += step; c.reads[ref.Var] == 0 && c.locals[ref.Var] {
				c.unread = append(c.unread, ref.Var)
			}
		}
		return true
	})
}

// discard returns the statement, if any is needed, that evaluates e for its effects.
func discard(e ir.Expr, s ir.Stmt) []ir.Stmt {
	at := ir.At(s.Info().Pos)
	if e == nil || !ir.Contains(e, func(e ir.Expr) bool { _, isClosure := e.(*ir.Closure); return isClosure || acts(e) }) {
		return nil
	}
	for convert, ok := e.(*ir.Convert); ok; convert, ok = e.(*ir.Convert) {
		e = convert.X
	}
	if call, ok := e.(*ir.Call); ok && (acts(call) || !call.Func().IsBound() || call.Func().Bound.Package != "" || token.IsExported(call.Func().Bound.Name)) {
		return []ir.Stmt{&ir.Eval{StmtInfo: at, Call: call}}
	}
	blank := &ir.Var{Symbol: ir.Symbol{Name: "_", Bound: ir.Binding{Name: "_"}}, Type: e.Type()}
	return []ir.Stmt{&ir.Assign{StmtInfo: at, Dst: ir.Use(blank), Src: e}}
}
