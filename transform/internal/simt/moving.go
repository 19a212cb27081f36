package simt

import (
	"slices"

	"decuda/internal/ir"
)

// movingVars returns the variables that every round of loop computes from their own last value, as a counter or
// a cursor in a list, and those that every round computes from such a one.
func movingVars(loop *ir.Loop) map[*ir.Var]bool {
	sources, _ := alwaysComputed(slices.Concat(loop.Post.Stmts, loop.Body.Stmts), loop.Label)
	moving := map[*ir.Var]bool{}
	var isCyclic func(v *ir.Var) bool
	isCyclic = func(v *ir.Var) bool {
		if known, ok := moving[v]; ok {
			return known
		}
		moving[v] = true // Whoever comes back to v has found a cycle.
		moving[v] = slices.ContainsFunc(sources[v], isCyclic)
		return moving[v]
	}
	for v := range sources {
		isCyclic(v)
	}
	// A variable that is declared in a branch moves with its initialiser.
	ir.WalkStmts(loop.Body, func(s ir.Stmt) bool {
		if d, ok := s.(*ir.Declare); ok {
			eachVar(s, func(v *ir.Var) { moving[d.Var] = moving[d.Var] || moving[v] })
		}
		return true
	})
	return moving
}

// alwaysComputed returns the variables that stmts assign on every way to the next round of the loop with the label,
// each with the variables that go into it. If there is no such way, it reports that stmts leave the loop.
func alwaysComputed(stmts []ir.Stmt, loop *ir.Label) (sources map[*ir.Var][]*ir.Var, leaves bool) {
	sources = map[*ir.Var][]*ir.Var{}
	for _, s := range stmts {
		var more map[*ir.Var][]*ir.Var
		switch s := s.(type) {
		case *ir.Return:
			return nil, true
		case *ir.Break:
			if s.Target == loop {
				return nil, true
			}
		case *ir.Declare, *ir.Assign:
			if v := writtenVar(s); v != nil {
				sources[v] = append(sources[v], sourcesOf(s)...)
			}
		case *ir.Block:
			more, leaves = alwaysComputed(s.Stmts, loop)
		case *ir.If:
			more, leaves = computedInBoth(s, loop)
		}
		if leaves {
			return nil, true
		}
		for v, from := range more {
			sources[v] = append(sources[v], from...)
		}
		if slices.ContainsFunc(jumpsOut(s), continues(loop)) {
			break
		}
	}
	return sources, false
}

func computedInBoth(s *ir.If, loop *ir.Label) (sources map[*ir.Var][]*ir.Var, leaves bool) {
	var rest []ir.Stmt
	if s.Else != nil {
		rest = s.Else.Stmts
	}
	then, thenLeaves := alwaysComputed(s.Then.Stmts, loop)
	otherwise, elseLeaves := alwaysComputed(rest, loop)
	if thenLeaves {
		return otherwise, elseLeaves
	}
	for v := range then {
		if from, ok := otherwise[v]; ok || elseLeaves {
			then[v] = append(then[v], from...)
		} else {
			delete(then, v)
		}
	}
	return then, false
}

func sourcesOf(s ir.Stmt) (vars []*ir.Var) {
	if store, ok := s.(*ir.Assign); ok && store.Op == ir.NoOp {
		s = declare(store.Pos, nil, store.Src)
	}
	eachVar(s, func(v *ir.Var) { vars = append(vars, v) })
	return vars
}
