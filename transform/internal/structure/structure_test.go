package structure

import (
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"decuda/internal/ir"
)

// A generator draws a function whose gotos lead anywhere. Each statement and condition leaves a number in a trace.
type generator struct {
	random  *rand.Rand
	labels  []*ir.Label
	placed  int
	events  int64
	loops   []*ir.Label
	visible []*ir.Var
}

func (g *generator) draw(n int) int { return g.random.IntN(n) }

func (g *generator) event(result ir.Type) *ir.Call {
	g.events++
	var value ir.Expr = ir.IntLiteral(ir.Int32, g.events)
	if len(g.visible) > 0 && g.draw(2) == 0 {
		// The variable tests scopes. Its value does not count, since a goto may have skipped its declaration.
		return ir.CallRuntime("test.Event", ir.Writes, result, value, ir.Use(g.visible[g.draw(len(g.visible))]))
	}
	return ir.CallRuntime("test.Event", ir.Writes, result, value)
}

func (g *generator) block(depth int) *ir.Block {
	b, visible := ir.NewBlock(), len(g.visible)
	for range g.draw(5) {
		b.Stmts = append(b.Stmts, g.statement(depth))
	}
	g.visible = g.visible[:visible]
	return b
}

func (g *generator) statement(depth int) ir.Stmt {
	switch kind := g.draw(10); {
	case kind < 2 && g.placed < len(g.labels):
		g.placed++
		return &ir.Mark{Label: g.labels[g.placed-1]}
	case kind < 4:
		return &ir.If{Cond: g.event(ir.Bool), Then: ir.NewBlock(&ir.Goto{Target: g.labels[g.draw(len(g.labels))]})}
	case kind == 4:
		d := &ir.Declare{Var: ir.NewTemp("v", ir.Int32), Init: g.event(ir.Int32)}
		g.visible = append(g.visible, d.Var)
		return d
	case kind == 5 && len(g.loops) > 0:
		exits := []ir.Stmt{&ir.Break{Target: g.loops[0]}, &ir.Continue{Target: g.loops[len(g.loops)-1]}}
		return &ir.If{Cond: g.event(ir.Bool), Then: ir.NewBlock(exits[g.draw(2)])}
	case depth == 0:
	case kind == 6:
		return &ir.If{Cond: g.event(ir.Bool), Then: g.block(depth - 1), Else: g.block(depth - 1)}
	case kind == 7:
		init := &ir.Declare{Var: ir.NewTemp("i", ir.Int32), Init: g.event(ir.Int32)}
		loop := &ir.Loop{Label: &ir.Label{}, Init: ir.NewBlock(init), Cond: g.event(ir.Bool), Post: ir.NewBlock(&ir.Eval{Call: g.event(ir.Void)})}
		g.loops = append(g.loops, loop.Label)
		loop.Body = g.block(depth - 1)
		g.loops = g.loops[:len(g.loops)-1]
		return loop
	case kind == 8:
		return &ir.Switch{Tag: g.event(ir.Int32), Cases: []*ir.Case{
			{Values: []ir.Expr{ir.IntLiteral(ir.Int32, 0)}, Body: g.block(depth - 1), Fallthrough: g.draw(2) == 0},
			{Default: true, Body: g.block(depth - 1)},
		}}
	case kind == 9:
		return g.block(depth - 1)
	}
	return &ir.Eval{Call: g.event(ir.Void)}
}

func generate(seed uint64) *ir.Func {
	g := &generator{random: rand.New(rand.NewPCG(seed, 1))}
	for range 1 + g.draw(5) {
		g.labels = append(g.labels, &ir.Label{Name: "label"})
	}
	f := &ir.Func{Result: ir.Void, Body: g.block(3)}
	for g.placed < len(g.labels) {
		f.Body.Stmts = append(f.Body.Stmts, g.statement(3), &ir.Eval{Call: g.event(ir.Void)})
	}
	return f
}

const maxTrace = 200

// A machine runs a function. While it seeks a mark, it skips statements and enters only those that hold the mark.
type machine struct {
	random  uint64
	trace   []int64
	vars    map[*ir.Var]int64
	seeking *ir.Label
}

func (m *machine) value(x ir.Expr) int64 {
	switch x := x.(type) {
	case *ir.Literal:
		return x.Int
	case *ir.VarRef:
		return m.vars[x.Var]
	case *ir.Unary:
		return 1 - m.value(x.X)
	case *ir.Choice:
		if m.value(x.Cond) != 0 {
			return m.value(x.Then)
		}
		return m.value(x.Else)
	case *ir.Binary:
		if left := m.value(x.X); (left != 0) == (x.Op == ir.LogicalOr) {
			return left
		}
		return m.value(x.Y)
	}
	m.trace = append(m.trace, m.value(x.(*ir.Call).Args[0]))
	m.random = m.random*6364136223846793005 + 1442695040888963407
	return int64(m.random >> 63)
}

func (m *machine) holdsSought(s ir.Stmt) bool {
	found := false
	ir.WalkStmts(s, func(s ir.Stmt) bool {
		mark, ok := s.(*ir.Mark)
		found = found || ok && mark.Label == m.seeking
		return true
	})
	return found
}

// run returns the jump that leaves s, or nil.
func (m *machine) run(s ir.Stmt) ir.Stmt {
	if len(m.trace) >= maxTrace {
		return &ir.Return{}
	}
	if m.seeking != nil && !m.holdsSought(s) {
		return nil
	}
	exit := m.enter(s)
	if leave, ok := exit.(*ir.Break); ok && leave.Target == ir.LabelOf(s) {
		return nil
	}
	return exit
}

func (m *machine) enter(s ir.Stmt) ir.Stmt {
	switch s := s.(type) {
	case *ir.Mark:
		m.seeking = nil
	case *ir.Eval:
		m.value(s.Call)
	case *ir.Declare:
		if m.vars[s.Var] = 0; s.Init != nil {
			m.vars[s.Var] = m.value(s.Init)
		}
	case *ir.Assign:
		m.vars[s.Dst.(*ir.VarRef).Var] = m.value(s.Src)
	case *ir.Block:
		for _, inner := range s.Stmts {
			if exit := m.run(inner); exit != nil {
				return exit
			}
		}
	case *ir.If:
		if m.seeking != nil && m.holdsSought(s.Then) || m.seeking == nil && m.value(s.Cond) != 0 {
			return m.run(s.Then)
		} else if s.Else != nil {
			return m.run(s.Else)
		}
	case *ir.Switch:
		if m.seeking != nil && m.holdsSought(s.Cases[0].Body) || m.seeking == nil && m.value(s.Tag) == 0 {
			if exit := m.run(s.Cases[0].Body); exit != nil || !s.Cases[0].Fallthrough {
				return exit
			}
		}
		return m.run(s.Cases[1].Body)
	case *ir.Loop:
		return m.loop(s)
	default:
		return s
	}
	return nil
}

func (m *machine) loop(s *ir.Loop) ir.Stmt {
	for m.run(s.Init); m.seeking != nil || s.Cond == nil || m.value(s.Cond) != 0; m.run(s.Post) {
		exit := m.run(s.Body)
		if next, ok := exit.(*ir.Continue); exit != nil && (!ok || next.Target != s.Label) {
			return exit
		}
	}
	return nil
}

func trace(f *ir.Func, seed uint64) []int64 {
	m := &machine{random: seed, vars: map[*ir.Var]int64{}}
	for {
		jump, ok := m.run(f.Body).(*ir.Goto)
		if !ok {
			return m.trace[:min(len(m.trace), maxTrace)]
		}
		m.seeking = jump.Target
	}
}

func TestStructuringKeepsEveryPath(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		shape := rapid.Uint64().Draw(t, "shape")
		original, f := generate(shape), generate(shape)
		p := &ir.Program{Decls: []ir.Decl{f}}
		Program(p)
		if err := ir.Check(p); err != nil || hasMark(f.Body) {
			t.Fatalf("invalid result (%v):\n%s", err, ir.FuncString(f))
		}
		for seed := range uint64(20) {
			if want, got := trace(original, seed), trace(f, seed); !slices.Equal(want, got) {
				t.Fatalf("%s\nbecame\n%s\ntrace %v, want %v", ir.FuncString(original), ir.FuncString(f), got, want)
			}
		}
	})
}
