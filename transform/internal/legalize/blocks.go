package legalize

// Go cannot break out of a plain block. The jump becomes one that Go has, an else, or at worst a goto:
//
//	for (...) L: { if (a) { if (b) break L; f(); } g(); }        for ... { if a { if b { continue }; f() }; g() }
//	L: { if (a) break L; f(); } g();                             if !a { f() }; g()
//	L: { if (a) { if (b) break L; f(); } g(); } h();             if a { if b { goto L }; f() }; g(); L: h()
//
// Jumps to where the code goes anyway, and braces that serve nothing, are dropped.

import (
	"slices"

	"decuda/internal/ir"
)

// deepestElse is how many guards of one block become an else, each of which indents the rest.
const deepestElse = 3

// A jump is a Break or a Continue of target or, with no target, a Return of nothing.
type jump struct {
	target    *ir.Label
	continues bool
}

func (j jump) at(info ir.StmtInfo) ir.Stmt {
	switch {
	case j.target == nil:
		return &ir.Return{StmtInfo: info}
	case j.continues:
		return &ir.Continue{StmtInfo: info, Target: j.target}
	}
	return &ir.Break{StmtInfo: info, Target: j.target}
}

func jumpOf(s ir.Stmt) (j jump, ok bool) {
	switch s := s.(type) {
	case *ir.Break:
		return jump{target: s.Target}, true
	case *ir.Continue:
		return jump{s.Target, true}, true
	case *ir.Return:
		return jump{}, s.Value == nil
	}
	return jump{}, false
}

type blockLowering struct {
	isBlock map[*ir.Label]bool
	standIn map[*ir.Label]jump // what does the same as a break of the block
	marked  map[*ir.Label]bool // the blocks that a goto leaves
}

func lowerBlocks(f *ir.Func) {
	l := blockLowering{map[*ir.Label]bool{}, map[*ir.Label]jump{}, map[*ir.Label]bool{}}
	var end []jump
	if ir.KindOf(f.Result) == ir.Void {
		end = []jump{{}}
	}
	l.block(f.Body, end)
}

// block lowers b. Reaching its end is the same as any of the jumps in end, of which the first is one that Go has.
func (l blockLowering) block(b *ir.Block, end []jump) {
	last := lastCode(b.Stmts)
	stmts := make([]ir.Stmt, 0, len(b.Stmts))
	for i, s := range b.Stmts {
		if i == last {
			stmts = append(stmts, l.stmt(s, end, true)...)
		} else {
			stmts = append(stmts, l.stmt(s, nil, false)...)
		}
	}
	b.Stmts = stmts
}

func (l blockLowering) stmt(s ir.Stmt, end []jump, isLast bool) []ir.Stmt {
	if j, ok := jumpOf(s); ok {
		standIn, replaced := l.standIn[j.target]
		switch {
		case slices.Contains(end, j):
			return ir.OnlyComments(s)
		case replaced:
			s = standIn.at(*s.Info())
		case l.isBlock[j.target]:
			l.marked[j.target] = true
			s = &ir.Goto{StmtInfo: *s.Info(), Target: j.target}
		}
	}
	switch s := s.(type) {
	case *ir.Block:
		return l.plainBlock(s, end, isLast)
	case *ir.If:
		return l.branch(s, end)
	case *ir.Loop:
		if s.Label == nil {
			s.Label = &ir.Label{}
		}
		l.leftBy(s.Label, end, func() { l.block(s.Body, []jump{{s.Label, true}}) })
	case *ir.Switch:
		if s.Label == nil {
			s.Label = &ir.Label{}
		}
		l.leftBy(s.Label, end, func() {
			for _, c := range s.Cases {
				if c.Fallthrough {
					l.block(c.Body, nil)
				} else {
					l.block(c.Body, append([]jump{{target: s.Label}}, end...))
				}
			}
		})
	}
	return []ir.Stmt{s}
}

// leftBy runs lower, during which a break of label stands in for one of the blocks that end where it does.
func (l blockLowering) leftBy(label *ir.Label, end []jump, lower func()) {
	for _, j := range end {
		if _, replaced := l.standIn[j.target]; l.isBlock[j.target] && !replaced {
			l.standIn[j.target] = jump{target: label}
			defer delete(l.standIn, j.target)
		}
	}
	lower()
}

func (l blockLowering) branch(s *ir.If, end []jump) []ir.Stmt {
	l.block(s.Then, end)
	if s.Else != nil {
		l.block(s.Else, end)
		if len(s.Then.Stmts) == 0 && len(s.Else.Stmts) > 0 {
			s.Cond, s.Then, s.Else = ir.Negate(s.Cond), s.Else, nil
		}
	}
	return []ir.Stmt{s}
}

func (l blockLowering) plainBlock(b *ir.Block, end []jump, isLast bool) []ir.Stmt {
	label := b.Label
	if b.Label = nil; label != nil {
		l.isBlock[label] = true
		if len(end) > 0 && !l.isBlock[end[0].target] {
			l.standIn[label] = end[0]
		} else {
			guardsToElse(b, label, deepestElse)
		}
		end = append(slices.Clip(end), jump{target: label})
	}
	l.block(b, end)
	// A goto may not pass a declaration in the scope of its label.
	needsScope := slices.ContainsFunc(b.Stmts, func(s ir.Stmt) bool {
		declare, ok := s.(*ir.Declare)
		return ok && (l.marked[label] || !isLast && !declare.Var.Temporary && label == nil)
	})
	stmts := []ir.Stmt{b}
	if !needsScope {
		stmts = inPlaceOf(b, b.Stmts...)
	}
	if l.marked[label] {
		stmts = append(stmts, &ir.Mark{Label: label})
	}
	return stmts
}

// guardsToElse moves what follows "if c { ...; break label }" in b into the else, which puts the break at the end.
func guardsToElse(b *ir.Block, label *ir.Label, limit int) {
	for i, s := range b.Stmts {
		guard, ok := s.(*ir.If)
		if !ok || guard.Else != nil || lastCode(guard.Then.Stmts) < 0 || limit == 0 {
			continue
		}
		if j, _ := jumpOf(guard.Then.Stmts[lastCode(guard.Then.Stmts)]); j.target == label {
			guard.Else = ir.NewBlock(b.Stmts[i+1:]...)
			b.Stmts = b.Stmts[: i+1 : i+1]
			guardsToElse(guard.Else, label, limit-1)
			return
		}
	}
}
