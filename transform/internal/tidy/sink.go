package tidy

// A declaration with no value moves to its first assignment, into the only block that needs it, or else close to
// its first use:
//
//	var a []float32
//	var t float32
//	a = make([]float32, n)              a := make([]float32, n)
//	for ... { t = a[i]; ... }           for ... { t := a[i]; ... }

import (
	"slices"

	"decuda/internal/ir"
)

// A scope is a block on the path of the walk. That of a loop's Init encloses the rest of the loop.
type scope struct {
	parent   *scope
	owner    ir.Stmt // the statement of the parent that holds it
	open     bool
	isClause bool // only an assignment can become a declaration here
	repeats  bool // may run more than once each time the parent does
	current  ir.Stmt
}

// A span is the smallest scope with every use of a variable, and its first statement that has one.
type span struct {
	declare      *ir.Declare
	home         *scope
	scope        *scope
	first        ir.Stmt
	addressTaken bool
}

type sinker struct {
	spans   map[*ir.Var]*span
	order   []*span
	here    *scope
	actions int             // the statements so far that are no declaration
	numbers map[ir.Stmt]int // the value of actions at each
}

// nearby is the number of statements across which a reader still sees a declaration.
const nearby = 12

func sinkDeclarations(body *ir.Block) {
	k := &sinker{spans: map[*ir.Var]*span{}, numbers: map[ir.Stmt]int{}}
	k.block(body, &scope{}, nil)
	replacements, insertions := map[ir.Stmt][]ir.Stmt{}, map[ir.Stmt][]ir.Stmt{}
	for _, sp := range k.order {
		if sp.scope == nil {
			continue
		}
		switch declare := sp.declare; {
		case sp.startsWithValue():
			replacements[declare], replacements[sp.first] = leftBehind(declare), []ir.Stmt{merged(declare, sp.first.(*ir.Assign))}
		case declare.Init == nil && (sp.narrows() || k.numbers[sp.first]-k.numbers[declare] > nearby):
			replacements[declare], insertions[sp.first] = leftBehind(declare), append(insertions[sp.first], declare)
		}
	}
	if len(replacements) == 0 {
		return
	}
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		if stmts, replaced := replacements[s]; replaced {
			return append(insertions[s], stmts...)
		}
		return append(insertions[s], s)
	})
}

// leftBehind takes the leading comments from s, unless they lie directly above it, and returns them as a statement.
func leftBehind(s *ir.Declare) []ir.Stmt {
	if !s.Comments.BlankBefore {
		return nil
	}
	empty := &ir.Empty{StmtInfo: s.StmtInfo}
	empty.Comments.Trailing, s.Comments.Leading, s.Comments.BlankBefore = nil, nil, false
	return []ir.Stmt{empty}
}

func merged(declare *ir.Declare, assign *ir.Assign) *ir.Declare {
	both := &ir.Declare{StmtInfo: assign.StmtInfo, Var: declare.Var, Init: assign.Src}
	both.Comments.Leading = slices.Concat(assign.Comments.Leading, declare.Comments.Leading)
	both.Comments.Trailing = slices.Concat(declare.Comments.Trailing, assign.Comments.Trailing)
	return both
}

func (sp *span) startsWithValue() bool {
	if sp.first == nil || overwrites(sp.first) != sp.declare.Var || sp.scope.isClause && !sp.declare.Comments.IsZero() {
		return false
	}
	for s := sp.scope; s != sp.home; s = s.parent {
		if s.repeats && sp.addressTaken {
			return false
		}
	}
	return true
}

// narrows moves the span out of every loop, clause and plain block, and reports whether it is then still smaller than its home.
func (sp *span) narrows() bool {
	for s := sp.scope; s != sp.home; s = s.parent {
		if _, plain := s.owner.(*ir.Block); s.repeats || s.isClause || plain && s == sp.scope {
			sp.scope, sp.first = s.parent, s.owner
		}
	}
	return sp.scope != sp.home
}

// block walks b as the scope s, and calls rest while s is still open.
func (k *sinker) block(b *ir.Block, s *scope, rest func()) {
	if s.parent, s.open = k.here, true; k.here != nil {
		s.owner = k.here.current
	}
	k.here = s
	for _, s.current = range b.Stmts {
		k.stmt(s.current)
	}
	if s.current = nil; rest != nil {
		rest()
	}
	s.open, k.here = false, s.parent
}

func (k *sinker) stmt(s ir.Stmt) {
	if _, declares := s.(*ir.Declare); !declares {
		k.actions++
	}
	k.numbers[s] = k.actions
	switch s := s.(type) {
	case *ir.Loop:
		k.block(s.Init, &scope{isClause: true}, func() {
			ownExprs(s, k.expr)
			k.block(s.Body, &scope{repeats: true}, nil)
			k.block(s.Post, &scope{repeats: true, isClause: true}, nil)
		})
		return
	case *ir.Declare:
		if isPlaceholder(s) && !k.here.isClause {
			k.spans[s.Var] = &span{declare: s, home: k.here}
			k.order = append(k.order, k.spans[s.Var])
		}
	}
	ownExprs(s, k.expr)
	ir.Blocks(s, func(b *ir.Block) { k.block(b, &scope{}, nil) })
}

func (k *sinker) expr(e ir.Expr) {
	switch e := e.(type) {
	case *ir.Closure:
		k.block(e.Func.Body, &scope{repeats: true}, nil)
	case *ir.Addr:
		k.escape(e.X)
	case *ir.Decay:
		k.escape(e.X)
	case *ir.VarRef:
		sp := k.spans[e.Var]
		if sp == nil {
			return
		}
		if sp.scope == nil {
			sp.scope, sp.first = k.here, k.here.current
		}
		for !sp.scope.open {
			sp.scope, sp.first = sp.scope.parent, sp.scope.owner
		}
	}
}

func (k *sinker) escape(place ir.Expr) {
	if sp := k.spans[ir.VarOf(ir.Outermost(place))]; sp != nil {
		sp.addressTaken = true
	}
}
