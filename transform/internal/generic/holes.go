package generic

import (
	"cmp"
	"fmt"
	"slices"

	"decuda/internal/ir"
)

// A hole is a parameter that merging adds, with its argument in each instance.
type hole struct {
	param *ir.Var
	args  []ir.Expr // constants, texts, functions, addresses of globals or tables of vector paths
	rank  int       // the number of the template's parameter that it is, or noRank
}

// What a reader will put up with.
const (
	maxHoles           = 6
	nodesPerHole       = 12 // for each that is no parameter of the template
	nodesPerTypeParam  = 60 // likewise
	maxSpareTypeParams = 2
	// worthSlowdown is the number of nodes that merging must save if it makes a kernel call or divide by a parameter.
	worthSlowdown = 300
)

// exprKey is equal for arguments that have the same type and value.
func (m *merger) exprKey(e ir.Expr) string {
	value := ir.ExprString(e)
	switch e := e.(type) {
	case *ir.FuncRef:
		value = fmt.Sprint(m.id(nameOf(e.Func)), m.typesKey(e.Func.TypeArgs))
	case *ir.VarRef:
		value = fmt.Sprint(m.id(e.Var))
	case *ir.Addr:
		value = m.exprKey(e.X)
	case *ir.Text:
		value = e.Value
	default:
		if isConstant(e) {
			value = exactValue(e)
		}
	}
	return m.typeKey(e.Type()) + " " + value
}

// parameter returns a use of the parameter for which the instances pass args. Its name may be left open.
func (u *unifier) parameter(name string, args []ir.Expr) ir.Expr {
	keys := each(args, u.exprKey)
	for _, h := range u.holes {
		if slices.Equal(each(h.args, u.exprKey), keys) {
			return ir.Use(h.param)
		}
	}
	h := &hole{param: &ir.Var{Symbol: ir.Symbol{Name: name}, Type: u.typ(typesOf(args))}, args: each(args, ir.Clone)}
	h.rank = u.rankOf(func(instance int, word string) bool { return spellsValue(word, args[instance]) })
	if u.holes = append(u.holes, h); len(u.holes) > maxHoles {
		panic(u.withoutOneOf(u.holes))
	}
	return ir.Use(h.param)
}

// named is expr that gives a name to the parameter that es turn out to be, if it has none.
func (u *unifier) named(name string, es []ir.Expr) ir.Expr {
	e := u.expr(es)
	if ref, ok := e.(*ir.VarRef); ok && ref.Var.Name == "" && slices.ContainsFunc(u.holes, func(h *hole) bool { return h.param == ref.Var }) {
		ref.Var.Name = name
	}
	return e
}

// sortsOf returns how args differ. Differences of type alone count only if there are no others.
func (m *merger) sortsOf(args []ir.Expr) mismatch {
	switch {
	case all(args, isConstant) && !alike(args, exactValue):
		return sortedBy(args, exactValue)
	case all(args, is[*ir.FuncRef]):
		return sortedBy(args, func(e ir.Expr) goName { return nameOf(e.(*ir.FuncRef).Func) })
	}
	return sortedBy(args, m.exprKey)
}

// withoutOneOf returns the coarsest mismatch that makes one of the holes needless.
func (u *unifier) withoutOneOf(holes []*hole) mismatch {
	sorts := each(holes, func(h *hole) mismatch { return u.sortsOf(h.args) })
	return slices.MinFunc(sorts, func(a, b mismatch) int { return cmp.Compare(slices.Max(a), slices.Max(b)) })
}

// noteSlowdown notes that the code will call, or divide by, a parameter in place of es.
func (u *unifier) noteSlowdown(es []ir.Expr) {
	if u.onDevice && u.slowdown == nil {
		u.slowdown = u.sortsOf(es)
	}
}

// settleHoles gives up if the holes cost more than they save, and else names them and puts them in order.
func (u *unifier) settleHoles(generic *ir.Func) {
	size := sizeOf(generic)
	if u.slowdown != nil && size*(len(u.instances)-1) < worthSlowdown {
		panic(u.slowdown)
	}
	unexpected := slices.DeleteFunc(slices.Clone(u.holes), func(h *hole) bool { return h.rank != noRank })
	if len(unexpected)*nodesPerHole > size {
		panic(u.withoutOneOf(unexpected))
	}
	if size <= smallFunc && slices.ContainsFunc(u.instances, u.keepsSignature) && len(u.holes) > 0 {
		panic(u.withoutOneOf(u.holes))
	}
	slices.SortStableFunc(u.holes, func(a, b *hole) int { return cmp.Compare(a.rank, b.rank) })
	taken := map[string]bool{}
	for _, v := range u.vars {
		taken[v.Name] = true
	}
	for _, h := range u.holes {
		h.param.Name = u.holeName(h, taken)
	}
}
