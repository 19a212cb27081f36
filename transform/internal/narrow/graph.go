package narrow

import "decuda/internal/ir"

// facts are what may be true of a pointer.
type facts uint8

const (
	// several: its allocation may hold more than the one object that it points to.
	several facts = 1 << iota
	// interior: it may point elsewhere than to the start of its allocation.
	interior
	// ragged: as a slice, it may leave out some bytes after its last whole element.
	ragged
	// before: it may point before that start, where no slice can.
	before
	// dangling: it may be neither null nor the address of an object.
	dangling

	unknown = several | interior | ragged | before | dangling
)

// A node is a pointer. The stronger of two representations is the smaller ir.Rep.
type node struct {
	merged *node
	elem   *node // the pointer that this one points to, if any
	facts  facts
	rep    ir.Rep
	fixed  bool // rep is given
	// passing marks an expression that makes a new pointer. It has the form that its one consumer wants.
	passing bool
	tested  bool // compared with null
	// bound marks a C++ reference, which refers to an object whatever it was made from.
	bound   bool
	in, out []*edge
}

// An edge says that the value of to is derived from that of from.
type edge struct {
	from, to *node
	adds     facts
	floor    ir.Rep // the least that from must be
	// cast says that from must convert to atLeast whatever to is.
	cast    bool
	atLeast ir.Rep
	// bounded says that to, as a slice, ends with a field of *from, so that only a general pointer sees more of from.
	bounded bool
	// mayRetreat marks an offset that is not known to be non-negative.
	mayRetreat bool
}

func (n *node) find() *node {
	for n.merged != nil {
		if n.merged.merged != nil {
			n.merged = n.merged.merged
		}
		n = n.merged
	}
	return n
}

type graph struct {
	nodes []*node
	edges []*edge
	// demands are the needs of uses. They wait until the facts are known.
	demands []func()
	work    []*node
}

// fresh returns the node for a new thing of type t, or nil if t has no pointer outside structs.
func (g *graph) fresh(t ir.Type) *node {
	p := pointerIn(t)
	if p == nil {
		return nil
	}
	n := &node{elem: g.fresh(p.Elem), rep: ir.Ref}
	g.nodes = append(g.nodes, n)
	switch {
	case p.Rep == ir.Slice:
		n.fixed, n.rep, n.facts = true, ir.Slice, several|dangling
	case p.Rep == ir.Ref:
		n.fixed = true
	case p.Elem == ir.Void:
		n.fixed, n.rep = true, ir.General
	}
	return n
}

// freeze keeps every pointer of n as its type t has it, and gives the general ones the facts.
func freeze(n *node, t ir.Type, f facts) {
	for p := pointerIn(t); p != nil; p, n = pointerIn(p.Elem), n.elem {
		n = n.find()
		n.fixed, n.rep = true, p.Rep
		if p.Rep == ir.General {
			n.facts |= f
		}
	}
}

// unify makes a and b, which lie in the same memory, one node.
func unify(a, b *node) {
	if a == nil || b == nil {
		return
	}
	if a, b = a.find(), b.find(); a == b {
		return
	}
	if b.fixed {
		a, b = b, a
	}
	b.merged = a
	a.facts |= b.facts
	a.tested, a.bound = a.tested || b.tested, a.bound && b.bound
	unify(a.elem, b.elem)
}

func (g *graph) connect(e edge) { g.edges = append(g.edges, &e) }

// flow records that a value goes from one node to another of the same C type.
func (g *graph) flow(from, to *node, t ir.Type) {
	switch {
	case from == nil:
	case ir.IsPointer(t):
		unify(from.elem, to.elem)
		g.connect(edge{from: from, to: to, floor: ir.Ref})
	default:
		unify(from, to)
	}
}

// demand records that a use converts n to rep.
func (g *graph) demand(n *node, rep ir.Rep) {
	g.demands = append(g.demands, func() { g.raise(n, rep, ir.Ref) })
}

func (g *graph) solve() {
	for _, e := range g.edges {
		e.from, e.to = e.from.find(), e.to.find()
		e.from.out = append(e.from.out, e)
		e.to.in = append(e.to.in, e)
	}
	g.spreadFacts()
	g.spreadTests()
	for _, n := range g.nodes {
		if n.merged == nil {
			// A *T is nil when it dangles, which a test must not take for null.
			if n.tested && n.facts&dangling != 0 {
				g.raise(n, ir.Slice, ir.Slice)
			}
			g.work = append(g.work, n)
		}
	}
	for _, demand := range g.demands {
		demand()
	}
	g.drain(g.passNeeds)
}

func (g *graph) drain(visit func(*node)) {
	for len(g.work) > 0 {
		n := g.work[len(g.work)-1]
		g.work = g.work[:len(g.work)-1]
		visit(n)
	}
}

func (g *graph) spreadFacts() {
	g.work = append(g.work, g.nodes...)
	g.drain(func(n *node) {
		for _, e := range n.out {
			f := n.facts | e.adds
			if e.to.bound {
				f &^= dangling | before
			}
			// What a given slice or *T points to is all that can be reached from it.
			if e.to.fixed && e.to.rep != ir.General {
				continue
			}
			if f&^e.to.facts != 0 {
				e.to.facts |= f
				g.work = append(g.work, e.to)
			}
		}
	})
}

func (g *graph) spreadTests() {
	g.work = append(g.work, g.nodes...)
	g.drain(func(n *node) {
		for _, e := range n.in {
			if n.tested && !e.from.tested && e.adds == 0 {
				e.from.tested = true
				g.work = append(g.work, e.from)
			}
		}
	})
}

func (g *graph) passNeeds(n *node) {
	for _, e := range n.in {
		need := n.rep
		switch {
		case e.cast:
			need = min(need, e.atLeast)
		case e.mayRetreat && e.from.facts&interior != 0:
			need = ir.General
		case e.bounded && need == ir.Slice:
			need = ir.Ref
		}
		g.raise(e.from, need, e.floor)
	}
}

// raise makes n convertible to need without loss, and at least floor itself.
func (g *graph) raise(n *node, need, floor ir.Rep) {
	n = n.find()
	if n.fixed {
		return
	}
	if !n.passing && n.facts&(interior|ragged) == 0 {
		need = max(need, ir.Slice)
		if n.facts&several == 0 {
			need = ir.Ref
		}
	}
	need = min(need, floor)
	if need == ir.Slice && n.facts&before != 0 {
		need = ir.General
	}
	if need < n.rep {
		n.rep = need
		g.work = append(g.work, n)
	}
}
