package tidy

// A general pointer that stays in one slice, and serves to reach its elements, is an index:
//
//	row := mem.Of(cells).Add(int(y * width))        rowAt := int(y * width)
//	*row.At(-1) = *row.At(int(x))                   cells[rowAt-1] = cells[rowAt+int(x)]
//	row = row.Add(1)                                rowAt++

import (
	"strings"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// A cursor is a local general pointer.
type cursor struct {
	declare *ir.Declare
	// start is the general pointer to the first element of a variable, from which the cursor is reached by offsets.
	start ir.Expr
	index *ir.Var
	// served counts the mentions for which an index will do, and accesses those that reach an element.
	served, accesses int
	moves            []*ir.Assign
	firstMove        *ir.Assign // if that is sure to find the cursor at its start
}

type cursorFinder struct {
	usages  analysis.Usages
	homes   map[ir.Stmt]*ir.Block
	cursors map[*ir.Var]*cursor
	inOrder []*cursor
}

func indexSlices(body *ir.Block) {
	f := &cursorFinder{usages: analysis.UsagesIn(body), homes: homesIn(body), cursors: map[*ir.Var]*cursor{}}
	ir.WalkStmts(body, func(s ir.Stmt) bool {
		f.survey(s)
		return true
	})
	changes := false
	for _, c := range f.inOrder {
		v := c.declare.Var
		if from := f.cursorOf(c.declare.Init); c.accesses > 0 && c.served == f.usages.Of(v).Mentions && (from == nil || from.index != nil) {
			c.index, changes = &ir.Var{Symbol: v.Symbol, Type: ir.Int, Temporary: v.Temporary}, true
			c.index.Name = indexName(v.Name)
		}
	}
	if changes {
		f.rewrite(body)
	}
}

func indexName(pointer string) string {
	for _, suffix := range []string{"_ptr", "Ptr"} {
		if stem := strings.TrimSuffix(pointer, suffix); stem != "" {
			pointer = stem
		}
	}
	return pointer + "_at"
}

func isGeneral(p ir.Expr) bool {
	t, ok := p.Type().(*ir.Pointer)
	return ok && t.Rep == ir.General
}

func (f *cursorFinder) cursorOf(p ir.Expr) *cursor { return f.cursors[ir.VarOf(analysis.Unmoved(p))] }

// startOf returns the start of the variable in which the general pointer p lies, if that never changes, and else nil.
func (f *cursorFinder) startOf(p ir.Expr) ir.Expr {
	if c := f.cursorOf(p); c != nil {
		return c.start
	}
	switch start := analysis.Unmoved(p).(type) {
	case *ir.Convert:
		if v := ir.VarOf(sliceBehind(start)); v != nil && isGeneral(start) && !v.Global && !v.IsBound() && f.usages.IsFixed(v) {
			return start
		}
	case *ir.Decay:
		if ir.VarOf(start.X) != nil && isGeneral(start) && start.X.Type().Size() > 0 {
			return start
		}
	}
	return nil
}

func (f *cursorFinder) survey(s ir.Stmt) {
	switch s := s.(type) {
	case *ir.Declare:
		if s.Init == nil || !isGeneral(s.Init) || f.startOf(s.Init) == nil {
			break
		}
		if from := f.cursorOf(s.Init); from != nil {
			from.served++
		}
		f.cursors[s.Var] = &cursor{declare: s, start: f.startOf(s.Init)}
		f.inOrder = append(f.inOrder, f.cursors[s.Var])
	case *ir.Assign:
		c, from := f.cursors[ir.VarOf(s.Dst)], f.cursorOf(s.Src)
		if c != nil && (from == c || from == nil && ir.Equal(analysis.Unmoved(s.Src), c.start)) {
			if from == c && c.served == 0 && f.homes[s] == f.homes[c.declare] && ir.Equal(c.declare.Init, c.start) {
				c.firstMove = s
			}
			c.moves = append(c.moves, s)
			if c.served++; from == c {
				c.served++
			}
		}
	}
	ownExprs(s, func(e ir.Expr) {
		if c := f.cursorOf(analysis.AccessedThrough(e)); c != nil {
			c.served++
			c.accesses++
		}
	})
}

// rewrite writes each use of a cursor as an offset from its start, which simplifyExprs then makes an element.
func (f *cursorFinder) rewrite(body *ir.Block) {
	for _, c := range f.inOrder {
		if c.index == nil {
			continue
		}
		c.declare.Var, c.declare.Init = c.index, f.indexOf(c.declare.Init, false)
		for _, move := range c.moves {
			move.Dst, move.Src = ir.Use(c.index), f.indexOf(move.Src, move == c.firstMove)
		}
	}
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if c := f.cursors[ir.VarOf(e)]; c != nil && c.index != nil {
			return &ir.Offset{X: ir.Clone(c.start), Count: ir.Use(c.index)}
		}
		return e
	})
}

// indexOf returns how far the pointer p lies from its start, at which a cursor in p may be known to be.
func (f *cursorFinder) indexOf(p ir.Expr, atStart bool) ir.Expr {
	if offset, ok := p.(*ir.Offset); ok {
		return sumOfIndices(f.indexOf(offset.X, atStart), offset.Count)
	}
	if c := f.cursorOf(p); c != nil && !atStart {
		return ir.Use(c.index)
	}
	return ir.IntLiteral(ir.Int, 0)
}
