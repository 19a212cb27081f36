package consteval

import (
	"decuda/internal/ast"
)

// An outcome is how a statement ends.
type outcome uint8

const (
	completed outcome = iota
	broke
	continued
	returned
)

func (m *machine) execute(s ast.Stmt) outcome {
	if s == nil {
		return completed
	}
	m.step(s.Info().Pos)
	switch s := s.(type) {
	case *ast.Empty, *ast.Case, *ast.Label:
	case *ast.Block:
		return m.executeAll(s.Stmts)
	case *ast.VarDecl:
		m.declare(s.Var)
	case *ast.ExprStmt:
		m.discard(s.X)
	case *ast.If:
		if m.executeAll(s.Init); m.scalar(s.Cond).isTrue() {
			return m.execute(s.Then)
		}
		return m.execute(s.Else)
	case *ast.For:
		m.executeAll(s.Init)
		if s.Cond == nil || m.scalar(s.Cond).isTrue() {
			return m.loop(s.Body, s.Post, s.Cond)
		}
	case *ast.DoWhile:
		return m.loop(s.Body, nil, s.Cond)
	case *ast.Switch:
		return m.dispatch(s)
	case *ast.Break:
		return broke
	case *ast.Continue:
		return continued
	case *ast.Return:
		if s.X != nil {
			m.initialize(m.result, s.X)
		}
		return returned
	default:
		panic(&Failure{Pos: s.Info().Pos, Reason: notConstant})
	}
	return completed
}

func (m *machine) executeAll(stmts []ast.Stmt) outcome {
	for _, s := range stmts {
		if end := m.execute(s); end != completed {
			return end
		}
	}
	return completed
}

func (m *machine) declare(v *ast.Var) {
	if v.Storage != ast.Automatic {
		return
	}
	o := newObject(v.Type)
	m.locals[v] = o
	if v.Init != nil {
		m.initialize(o, v.Init)
	}
}

// loop runs body, post and cond in turn.
func (m *machine) loop(body ast.Stmt, post, cond ast.Expr) outcome {
	for {
		switch m.execute(body) {
		case broke:
			return completed
		case returned:
			return returned
		}
		if post != nil {
			m.discard(post)
		}
		if cond != nil && !m.scalar(cond).isTrue() {
			return completed
		}
	}
}

func (m *machine) dispatch(s *ast.Switch) outcome {
	m.executeAll(s.Init)
	tag := m.scalar(s.Tag).n
	rest, found := stmtsFrom(s.Body.Stmts, func(c *ast.Case) bool { return c.X != nil && c.Value == tag })
	if !found {
		rest, _ = stmtsFrom(s.Body.Stmts, func(c *ast.Case) bool { return c.X == nil })
	}
	if end := m.executeAll(rest); end != broke {
		return end
	}
	return completed
}

// stmtsFrom returns the statements that run after a jump to the matching case.
func stmtsFrom(stmts []ast.Stmt, matches func(*ast.Case) bool) (rest []ast.Stmt, found bool) {
	for i, s := range stmts {
		var inside []ast.Stmt
		switch s := s.(type) {
		case *ast.Case:
			found = matches(s)
		case *ast.Block:
			inside, found = stmtsFrom(s.Stmts, matches)
		case *ast.If:
			refuseJumpInto(matches, s.Then, s.Else)
		case *ast.For:
			refuseJumpInto(matches, s.Body)
		case *ast.DoWhile:
			refuseJumpInto(matches, s.Body)
		}
		if found {
			return append(inside, stmts[i+1:]...), true
		}
	}
	return nil, false
}

func refuseJumpInto(matches func(*ast.Case) bool, bodies ...ast.Stmt) {
	if _, found := stmtsFrom(bodies, matches); found {
		panic(&Failure{Pos: bodies[0].Info().Pos, Reason: "decuda does not evaluate a case inside a nested statement"})
	}
}
