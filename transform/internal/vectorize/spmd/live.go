package spmd

import (
	"math/big"
	"slices"
)

// A Set holds variables that are not temporaries. It is never changed in place.
type Set struct{ bits *big.Int }

var noBits = new(big.Int)

func (s Set) number() *big.Int {
	if s.bits == nil {
		return noBits
	}
	return s.bits
}

// Has reports whether the variable with this ID is in s.
func (s Set) Has(id int) bool { return s.number().Bit(id) == 1 }

// Union returns the variables of either set.
func (s Set) Union(t Set) Set { return Set{new(big.Int).Or(s.number(), t.number())} }

func (s Set) with(v *Var, bit uint) Set {
	if v.Temp || s.number().Bit(v.ID) == bit {
		return s
	}
	return Set{new(big.Int).SetBit(s.number(), v.ID, bit)}
}

// A liveness finds the variables that may be read later, by going backwards until no loop's set grows.
type liveness struct{ grown bool }

func markLive(body []Stmt) {
	for l := (liveness{grown: true}); l.grown; {
		l.grown = false
		l.before(body, Set{})
	}
	Walk(body, func(s Stmt) {
		if loop, ok := s.(*Loop); ok {
			loop.Carried = slices.DeleteFunc(assignedIn(loop.Body), func(v *Var) bool { return v.Temp })
		}
	})
}

func (l *liveness) before(stmts []Stmt, live Set) Set {
	for _, s := range slices.Backward(stmts) {
		switch s := s.(type) {
		case *Assign:
			live = live.with(s.Var, 0)
		case *If:
			s.Live, s.LiveElse = live, l.before(s.Else, live)
			live = l.before(s.Then, live).Union(s.LiveElse)
		case *Block:
			s.Live = live
			live = l.before(s.Body, live)
		case *Break:
			live = s.Target.Live
		case *Loop:
			live = l.before(s.Body, s.live)
			l.grown = l.grown || live.number().Cmp(s.live.number()) != 0
			s.live = live
		case *Threads:
			live = l.before(s.Body, live)
		}
		Reads(s, func(v *Var) { live = live.with(v, 1) })
	}
	return live
}

// Live returns the variables that may be read from the start of a trip on.
func (l *Loop) Live() Set { return l.live }

// Inputs returns the variables and the temporaries whose values from before a trip the loop may read, each once.
func (l *Loop) Inputs() (inputs []*Var) {
	seen := map[*Var]bool{}
	for _, v := range assignedIn(l.Body) {
		if seen[v] = true; !v.Temp && l.live.Has(v.ID) {
			inputs = append(inputs, v)
		}
	}
	Walk(l.Body, func(s Stmt) {
		Reads(s, func(v *Var) {
			if !seen[v] {
				seen[v], inputs = true, append(inputs, v)
			}
		})
	})
	return inputs
}

// Exits returns the blocks around the loop that it may leave.
func (l *Loop) Exits() (exits []*Block) {
	seen := map[*Block]bool{}
	Walk(l.Body, func(s Stmt) {
		switch s := s.(type) {
		case *Block:
			seen[s] = true
		case *Break:
			if !seen[s.Target] {
				seen[s.Target], exits = true, append(exits, s.Target)
			}
		}
	})
	return exits
}

// assignedIn returns the variables that the statements set, each once.
func assignedIn(stmts []Stmt) []*Var {
	var vars []*Var
	seen := map[*Var]bool{nil: true}
	add := func(set ...*Var) {
		for _, v := range set {
			if !seen[v] {
				seen[v], vars = true, append(vars, v)
			}
		}
	}
	Walk(stmts, func(s Stmt) {
		switch s := s.(type) {
		case *Assign:
			add(s.Var)
		case *Load:
			add(s.Var)
		case *Atomic:
			add(s.Old)
		case *Callout:
			for _, slot := range s.Slots {
				add(slot.Out)
			}
		case *Threads:
			add(s.X, s.Y, s.Z, s.Rank)
		}
	})
	return vars
}

// hoistLoads takes out of a loop's body the loads that every trip makes from the same unchanged place.
func hoistLoads(loop *Loop) (hoisted []Stmt) {
	changing := map[*Var]bool{}
	for _, v := range assignedIn(loop.Body) {
		changing[v] = true
	}
	var written []*Allocation
	Walk(loop.Body, func(s Stmt) {
		if memory, writes := Written(s); writes && !slices.Contains(written, memory) {
			written = append(written, memory)
		}
	})
	certain := true
	loop.Body = slices.DeleteFunc(loop.Body, func(s Stmt) bool {
		var result *Var
		switch s := s.(type) {
		case *Assign:
			result = s.Var
		case *Load:
			if !s.From.Volatile && !slices.ContainsFunc(written, func(a *Allocation) bool { return MayOverlap(a, s.From.Memory) }) {
				result = s.Var
			}
		default:
			certain = certain && !mayLeave(s)
		}
		invariant := certain && result != nil && result.Temp
		Reads(s, func(v *Var) { invariant = invariant && !changing[v] })
		if invariant {
			changing[result], hoisted = false, append(hoisted, s)
		}
		return invariant
	})
	return hoisted
}

// mayLeave reports whether what follows s may not run.
func mayLeave(s Stmt) bool {
	inside, leaves := map[*Block]bool{}, false
	Walk([]Stmt{s}, func(s Stmt) {
		switch s := s.(type) {
		case *Block:
			inside[s] = true
		case *Break:
			leaves = leaves || !inside[s.Target]
		case *Callout:
			leaves = leaves || !s.Pure
		}
	})
	return leaves
}
