package lower

import (
	"decuda/internal/ast"
	"decuda/internal/ir"
)

// elementsOf returns the initialiser of an array as a list, and what fills the rest.
func elementsOf(init ast.Expr) *ast.Aggregate {
	list := &ast.Aggregate{ExprInfo: *init.Info()}
	switch init := init.(type) {
	case *ast.Aggregate:
		return init
	case *ast.Construct:
		one := *init
		one.Type, list.Rest = arrayOf(init.Type).Elem, &one
	}
	return list
}

func (b *builder) fillArray(place ir.Expr, init ast.Expr, fresh bool) {
	element := func(i ir.Expr) ir.Expr { return &ir.Element{X: ir.Clone(place), Index: i} }
	b.fillElements(element, ir.IntLiteral(ir.Int64, arrayOf(init.Info().Type).Len), init, fresh)
}

// fillAllocation initialises the elements to which p points.
func (b *builder) fillAllocation(p *ir.Var, count ir.Expr, init ast.Expr, fresh bool) {
	b.fillElements(func(i ir.Expr) ir.Expr { return index(ir.Use(p), i) }, count, init, fresh)
}

// fillElements initialises the elements of an array in order. If one throws, those before it are destroyed.
func (b *builder) fillElements(element func(i ir.Expr) ir.Expr, length ir.Expr, init ast.Expr, fresh bool) {
	list, t := elementsOf(init), arrayOf(init.Info().Type).Elem
	var built *ir.Var
	if b.unwinds() && needsDestruction(t) && b.branchDepth == b.expression.branchDepth {
		built = b.blank("built", ir.Int64)
		b.onUnwind(func() { b.countDown(ir.Use(built), func(i *ir.Var) { b.destroy(element(ir.Use(i)), t) }) })
		defer b.assign(ir.Use(built), ir.IntLiteral(ir.Int64, 0))
	}
	build := func(i ir.Expr, e ast.Expr) {
		if b.initialize(element(i), e, fresh); built != nil {
			b.emit(&ir.Assign{Op: ir.Add, Dst: ir.Use(built), Src: ir.IntLiteral(ir.Int64, 1)})
		}
	}
	for i, e := range list.Elems {
		build(ir.IntLiteral(ir.Int32, int64(i)), e)
	}
	rest := list.Rest
	if rest == nil {
		rest = &ast.Zero{ExprInfo: ast.ExprInfo{Pos: list.Pos, Type: t}}
	}
	if count, known := ir.IntValue(length); !known || count > int64(len(list.Elems)) {
		b.countUp(int64(len(list.Elems)), length, func(i *ir.Var) { b.fullStatement(func() { build(ir.Use(i), rest) }) })
	}
}

// countUp emits a loop from start to before end, unless it would be empty.
func (b *builder) countUp(start int64, end ir.Expr, body func(i *ir.Var)) {
	i := ir.NewTemp("i", end.Type())
	cond := &ir.Binary{Op: ir.Lt, X: ir.Use(i), Y: end}
	b.countingLoop(i, ir.IntLiteral(i.Type, start), cond, ir.Add, body)
}

// countDown emits a loop from before end to 0, unless it would be empty.
func (b *builder) countDown(end ir.Expr, body func(i *ir.Var)) {
	i := ir.NewTemp("i", ir.Int64)
	last := &ir.Binary{Op: ir.Sub, X: convert(ir.Int64, end), Y: ir.IntLiteral(ir.Int64, 1)}
	b.countingLoop(i, last, &ir.Binary{Op: ir.Ge, X: ir.Use(i), Y: ir.IntLiteral(ir.Int64, 0)}, ir.Sub, body)
}

func (b *builder) countingLoop(i *ir.Var, start, cond ir.Expr, step ir.Op, body func(i *ir.Var)) {
	stmts := b.capture(func() { body(i) })
	if len(stmts) == 0 {
		return
	}
	b.emit(&ir.Loop{
		Label: &ir.Label{Name: "elements"},
		Init:  ir.NewBlock(&ir.Declare{StmtInfo: ir.At(b.pos), Var: i, Init: start}),
		Cond:  cond,
		Post:  ir.NewBlock(&ir.Assign{StmtInfo: ir.At(b.pos), Op: step, Dst: ir.Use(i), Src: ir.IntLiteral(i.Type, 1)}),
		Body:  ir.NewBlock(stmts...),
	})
}

// eachElement calls visit with every innermost element of an array from the last, or with any other place itself.
func (b *builder) eachElement(place ir.Expr, visit func(ir.Expr)) {
	array, ok := place.Type().(*ir.Array)
	if !ok {
		visit(place)
		return
	}
	b.countDown(ir.IntLiteral(ir.Int64, array.Len), func(i *ir.Var) { b.eachElement(&ir.Element{X: place, Index: ir.Use(i)}, visit) })
}
