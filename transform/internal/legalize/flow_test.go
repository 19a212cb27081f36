package legalize

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"decuda/emit"
	"decuda/internal/ir"
)

// A flowMaker draws functions whose control flow depends on, and changes, one number.
type flowMaker struct {
	*rand.Rand
	state   *ir.Var
	targets []ir.Stmt
	result  ir.Type
}

func number(v int) ir.Expr { return ir.IntLiteral(ir.Uint32, int64(v)) }

func binary(x ir.Expr, op ir.Op, y ir.Expr) ir.Expr { return &ir.Binary{Op: op, X: x, Y: y} }

func (m *flowMaker) digit(base int) ir.Expr { return binary(ir.Use(m.state), ir.Rem, number(base)) }

func (m *flowMaker) cond() ir.Expr { return binary(m.digit(3+2*m.IntN(3)), ir.Lt, number(2)) }

func (m *flowMaker) step(by ir.Expr) ir.Stmt {
	return &ir.Assign{Dst: ir.Use(m.state), Src: binary(binary(ir.Use(m.state), ir.Mul, number(31)), ir.Add, by)}
}

func (m *flowMaker) block(depth int) *ir.Block {
	b := ir.NewBlock()
	for range m.IntN(4) {
		b.Stmts = append(b.Stmts, m.stmts(depth)...)
	}
	return b
}

func (m *flowMaker) inside(target ir.Stmt, depth int) *ir.Block {
	m.targets = append(m.targets, target)
	defer func() { m.targets = m.targets[:len(m.targets)-1] }()
	return m.block(depth - 1)
}

func (m *flowMaker) jump() ir.Stmt {
	if choice := m.IntN(2*len(m.targets) + 1); choice < 2*len(m.targets) {
		target := m.targets[choice/2]
		if _, isLoop := target.(*ir.Loop); isLoop && choice%2 == 0 {
			return &ir.Continue{Target: ir.LabelOf(target)}
		}
		return &ir.Break{Target: ir.LabelOf(target)}
	}
	if m.result == ir.Void {
		return &ir.Return{}
	}
	return &ir.Return{Value: number(m.IntN(100))}
}

func (m *flowMaker) stmts(depth int) []ir.Stmt {
	switch m.IntN(4 + 6*min(depth, 1)) {
	case 0:
		return []ir.Stmt{m.step(number(m.IntN(100)))}
	case 1:
		v := &ir.Var{Symbol: ir.Symbol{Name: "v"}, Type: ir.Uint32}
		declare := &ir.Declare{Var: v, Init: &ir.Choice{Cond: m.cond(), Then: m.digit(11), Else: number(5)}}
		return []ir.Stmt{declare, m.step(ir.Use(v))}[:1+m.IntN(2)]
	case 2:
		return []ir.Stmt{&ir.If{Cond: m.cond(), Then: ir.NewBlock(m.jump())}}
	case 3:
		return []ir.Stmt{m.step(number(7)), m.jump()}[:1+m.IntN(3)/2]
	case 4:
		return []ir.Stmt{&ir.If{Cond: m.cond(), Then: m.block(depth - 1), Else: m.block(depth - 1)}}
	case 5, 6:
		b := &ir.Block{Label: &ir.Label{}}
		b.Stmts = m.inside(b, depth).Stmts
		return []ir.Stmt{b}
	case 7:
		s := &ir.Switch{Label: &ir.Label{}, Tag: m.digit(3)}
		for i := range 3 {
			s.Cases = append(s.Cases, &ir.Case{Values: []ir.Expr{number(i)}, Default: i == 2, Body: m.inside(s, depth), Fallthrough: m.IntN(3) == 0})
		}
		return []ir.Stmt{s}
	}
	i := &ir.Var{Symbol: ir.Symbol{Name: "i"}, Type: ir.Uint32}
	post := []ir.Stmt{&ir.Assign{Op: ir.Add, Dst: ir.Use(i), Src: number(1)}, m.step(ir.Use(i))}
	loop := &ir.Loop{Label: &ir.Label{}, Init: ir.NewBlock(&ir.Declare{Var: i, Init: number(0)}),
		Cond: binary(ir.Use(i), ir.Lt, number(3)), Post: ir.NewBlock(post[:1+m.IntN(2)]...)}
	loop.Body = m.inside(loop, depth)
	return []ir.Stmt{loop}
}

// An interpreter runs the IR that a flowMaker draws, as the reference.
type interpreter map[*ir.Var]ir.Expr

func (in interpreter) value(e ir.Expr) *ir.Literal {
	return ir.Fold(ir.Rewrite(ir.Clone(e), func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.VarRef); ok {
			return in[ref.Var]
		}
		return e
	}))
}

// run returns the jump that leaves stmts, or nil.
func (in interpreter) run(stmts ...ir.Stmt) ir.Stmt {
	for _, s := range stmts {
		leaving := in.stmt(s)
		if leave, ok := leaving.(*ir.Break); leaving != nil && (!ok || leave.Target != ir.LabelOf(s)) {
			return leaving
		}
	}
	return nil
}

func (in interpreter) stmt(s ir.Stmt) ir.Stmt {
	switch s := s.(type) {
	case *ir.Declare:
		in[s.Var] = in.value(s.Init)
	case *ir.Assign:
		value := s.Src
		if s.Op != ir.NoOp {
			value = binary(s.Dst, s.Op, s.Src)
		}
		in[s.Dst.(*ir.VarRef).Var] = in.value(value)
	case *ir.Block:
		return in.run(s.Stmts...)
	case *ir.If:
		if in.value(s.Cond).Int != 0 {
			return in.run(s.Then)
		} else if s.Else != nil {
			return in.run(s.Else)
		}
	case *ir.Switch:
		for _, c := range s.Cases[in.value(s.Tag).Int:] {
			if leaving := in.run(c.Body); leaving != nil || !c.Fallthrough {
				return leaving
			}
		}
	case *ir.Loop:
		for in.run(s.Init); in.value(s.Cond).Int != 0; in.run(s.Post) {
			leaving := in.run(s.Body)
			if next, ok := leaving.(*ir.Continue); leaving != nil && (!ok || next.Target != s.Label) {
				return leaving
			}
		}
	default:
		return s
	}
	return nil
}

func TestRandomControlFlowKeepsItsMeaning(t *testing.T) {
	state := &ir.Var{Symbol: ir.Symbol{Name: "state"}, Type: ir.Uint32, Global: true}
	main := &ir.Func{Symbol: ir.Symbol{Name: "main"}, Result: ir.Int32, Body: ir.NewBlock(), Side: ir.Host}
	p := &ir.Program{Decls: []ir.Decl{state, main}, Main: main}
	m := &flowMaker{Rand: rand.New(rand.NewPCG(1, 2)), state: state}
	in := interpreter{state: number(0)}
	var want strings.Builder
	for n := range 400 {
		m.result = []ir.Type{ir.Void, ir.Uint32}[n%2]
		f := &ir.Func{Symbol: ir.Symbol{Name: fmt.Sprint("f", n)}, Result: m.result, Body: m.block(4), Side: ir.Host}
		p.Decls = append(p.Decls, f)
		for range 3 {
			stir := m.step(number(n))
			in.run(stir)
			in.run(f.Body)
			fmt.Fprintln(&want, n, in.value(ir.Use(state)).Int)
			main.Body.Stmts = append(main.Body.Stmts, stir, &ir.Eval{Call: ir.CallOf(f, f.Pos)},
				&ir.Eval{Call: ir.CallRuntime("println", ir.Writes, ir.Void, number(n), ir.Use(state))})
		}
	}
	Run(p)
	if err := ir.Check(p); err != nil {
		t.Fatal(err)
	}
	file := writeGo(t, p)
	goTool(t, "vet", file)
	got := strings.Split(goTool(t, "run", file), "\n")
	for i, line := range strings.Split(want.String(), "\n") {
		if got[i] != line {
			t.Fatalf("function and state are %s, want %s", got[i], line)
		}
	}
}

func writeGo(t *testing.T, p *ir.Program) (path string) {
	t.Helper()
	files, err := emit.Package(p, emit.Options{RuntimePath: "decuda/runtime", Runtime: os.DirFS("../../../runtime")})
	if err != nil {
		t.Fatal(err)
	}
	path = filepath.Join(t.TempDir(), files[0].Name)
	if err := os.WriteFile(path, files[0].Data, 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func goTool(t *testing.T, args ...string) string {
	t.Helper()
	output, err := exec.CommandContext(t.Context(), "go", args...).CombinedOutput()
	if err != nil {
		t.Fatalf("go %s: %v\n%s", args[0], err, output)
	}
	return string(output)
}
