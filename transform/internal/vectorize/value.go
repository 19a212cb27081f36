package vectorize

import (
	"slices"

	"decuda/internal/ir"
	"decuda/internal/vir"
)

// A part is a number in the lanes of one register.
type part struct {
	// vec always holds it: a mask for a truth value, and with narrow integers extended to 32 bits. Where base says
	// enough, nothing uses vec, and it is never computed.
	vec *vir.Value
	// base, if not nil, is a scalar such that lane l holds base + l*stride + scale*index[l].
	base   *vir.Value
	stride int64
	index  *vir.Value // a V32, within a 64-bit integer; nil if there is no such term
	scale  int64
	signed bool // how index extends
	// inexact means that base and stride presume that a 32-bit index did not wrap between lanes. That serves for an
	// address, since a lane that wrapped would be out of range, and for nothing else.
	inexact bool
	uniform bool // every lane holds the same; an integer or a truth value then has a base
	habit   habit
}

// A habit is how the lanes of an index are likely to lie, which tells what is worth testing before a gather.
// What is computed from several numbers has the last of their habits.
type habit int8

const (
	level   habit = iota - 1 // all the same, as in i / n
	rising                   // one after another, as in i % n, but for a few that may repeat, as in min(i, n)
	swapped                  // the same aligned run in another order, as in i ^ 1
	apart                    // a row for each lane, as in i * n, though n may be 1
	random                   // it depends on data
)

func (p part) likely() habit {
	if p.uniform {
		return level
	}
	return p.habit
}

func (v *value) likely() habit { return v.parts[0].likely() }

// having returns v with another habit.
func (v *value) having(h habit) *value {
	parts := slices.Clone(v.parts)
	for i, p := range parts {
		if !p.uniform && !p.isAffine() {
			parts[i].habit = h
		}
	}
	return &value{v.kind, parts, v.all, v.none}
}

// A value is a number in all the lanes of a tile. If it has a single part, that stands for each.
type value struct {
	kind  ir.Kind
	parts []part
	// all and none are scalar flags which, if set, show that a truth value holds in every lane, or in none.
	// They are nil unless lanes mostly agree.
	all, none *vir.Value
}

func (v *value) part(i int) part { return v.parts[min(i, len(v.parts)-1)] }

func (v *value) isUniform() bool { return len(v.parts) == 1 && v.parts[0].uniform }

// scalar returns a uniform integer or truth value.
func (v *value) scalar() *vir.Value { return v.parts[0].base }

func (p part) isAffine() bool { return p.base != nil && p.index == nil }

func vectorType(k ir.Kind) vir.Type {
	switch {
	case k == ir.Bool:
		return vir.M32
	case k.Size() == 8:
		return vir.V64
	}
	return vir.V32
}

func scalarType(k ir.Kind) vir.Type {
	if k.Size() == 8 {
		return vir.S64
	}
	return vir.S32
}

func newValue(k ir.Kind, parts ...part) *value {
	if !slices.ContainsFunc(parts, func(p part) bool { return p != parts[0] }) {
		parts = parts[:1]
	}
	return &value{kind: k, parts: parts}
}

// each applies f to the corresponding parts of the operands.
func each(k ir.Kind, f func(args []part) part, operands ...*value) *value {
	count := 1
	for _, v := range operands {
		count = max(count, len(v.parts))
	}
	parts, args := make([]part, count), make([]part, len(operands))
	for i := range parts {
		likely := level
		for j, v := range operands {
			args[j] = v.part(i)
			likely = max(likely, args[j].likely())
		}
		if parts[i] = f(args); !parts[i].uniform && !parts[i].isAffine() {
			parts[i].habit = likely
		}
	}
	return newValue(k, parts...)
}

// maxStride keeps the lanes of an affine value close together.
const maxStride = 1 << 20

// affine returns the integer base + l*stride, or the truth value base.
func (w *widener) affine(k ir.Kind, base *vir.Value, stride int64) part {
	p := part{base: base, stride: stride, uniform: stride == 0}
	switch root, c := base.Split(); {
	case k == ir.Bool:
		p.vec = w.b.MaskOf(base)
	case stride == 0:
		p.vec = w.b.Splat(base)
	case root == nil:
		p.vec = w.b.Ramp(vectorType(k), c, stride)
	default:
		p.vec = w.b.Op(vir.Add, w.b.Splat(root), w.b.Ramp(vectorType(k), c, stride))
	}
	return p
}

func (w *widener) uniform(k ir.Kind, scalar *vir.Value) *value {
	if k.IsFloat() {
		return newValue(k, part{vec: w.b.Splat(scalar), uniform: true})
	}
	return newValue(k, w.affine(k, scalar, 0))
}

// computed returns vec as a part, which is uniform if all that it was computed from are.
func (w *widener) computed(k ir.Kind, vec *vir.Value, from ...part) part {
	_, constant := vec.Constant()
	switch {
	case !constant && (len(from) == 0 || !allUniform(from)):
		return part{vec: vec}
	case k == ir.Float64:
		return part{vec: w.b.Twice(vec.Args[0]), uniform: true}
	case k.IsFloat():
		return part{vec: vec, uniform: true}
	case k == ir.Bool:
		return part{vec: vec, uniform: true, base: w.b.Any(vec)}
	}
	return part{vec: vec, uniform: true, base: w.b.First(vec)}
}

func allUniform(parts []part) bool {
	return !slices.ContainsFunc(parts, func(p part) bool { return !p.uniform })
}

// apply computes on scalars if all operands are uniform integers, and else on vectors.
func (w *widener) apply(k ir.Kind, f func(args ...*vir.Value) *vir.Value, args ...part) part {
	nodes := make([]*vir.Value, len(args))
	if allUniform(args) {
		for i, arg := range args {
			nodes[i] = arg.base
		}
		return w.affine(k, f(nodes...), 0)
	}
	for i, arg := range args {
		nodes[i] = arg.vec
	}
	return w.computed(k, f(nodes...))
}

// A form is what is known of one part of a variable wherever paths join.
type form struct {
	affine, inexact, uniform bool
	stride                   int64
	// leader is the first part whose base differs from this one's by the constant delta, or, if there is no base,
	// whose vector is the same.
	leader int
	delta  int64
	twin   int // the first part with the same vector
}

// A shape has a form for each part of a tile.
type shape []form

func (w *widener) shapeOf(v *value) shape {
	s := make(shape, len(w.mask))
	for i := range s {
		p := v.part(i)
		s[i] = form{affine: p.isAffine(), inexact: p.inexact && p.isAffine(), uniform: p.uniform, stride: p.stride, leader: i, twin: i}
		for j := i - 1; j >= 0; j-- {
			q := v.part(j)
			if q.vec == p.vec {
				s[i].twin = j
			}
			if delta, ok := distance(q, p); ok && (v.kind != ir.Bool || delta == 0) {
				s[i].leader, s[i].delta = j, delta
			}
		}
	}
	return s.join(s)
}

// distance returns q's base less p's, if both are affine alike and that is constant.
func distance(p, q part) (int64, bool) {
	if !p.isAffine() || !q.isAffine() || p.stride != q.stride {
		return 0, false
	}
	pRoot, pc := p.base.Split()
	qRoot, qc := q.base.Split()
	return qc - pc, pRoot == qRoot
}

// join returns what holds for both shapes.
func (s shape) join(t shape) shape {
	joined := make(shape, len(s))
	for i := range s {
		a, b := s[i], t[i]
		f := form{uniform: a.uniform && b.uniform, leader: i, twin: i}
		if a.affine && b.affine && a.stride == b.stride {
			f.affine, f.stride, f.inexact = true, a.stride, a.inexact || b.inexact
		}
		for j := i - 1; j >= 0; j-- {
			if s[j].twin == a.twin && t[j].twin == b.twin {
				f.twin = j
			}
			if f.affine && joined[j].affine && s[j].leader == a.leader && t[j].leader == b.leader && a.delta-s[j].delta == b.delta-t[j].delta {
				f.leader, f.delta = j, a.delta-s[j].delta
			}
		}
		joined[i] = f
	}
	return joined
}

// assemble returns a value of a shape. It asks join for each register that the shape needs, passing a function that
// picks the same register out of any value which has the shape.
func (w *widener) assemble(k ir.Kind, s shape, likely habit, join func(pick func(*value) *vir.Value) *vir.Value) *value {
	parts := make([]part, len(s))
	for i, f := range s {
		p := &parts[i]
		switch {
		case f.affine && f.leader == i:
			*p = w.affine(k, join(func(v *value) *vir.Value { return v.part(i).base }), f.stride)
		case f.affine:
			*p = w.affine(k, w.b.With(vir.Add, parts[f.leader].base, f.delta), f.stride)
		}
		switch {
		case f.affine && !f.inexact:
			continue
		case f.twin == i && f.uniform && k == ir.Float64:
			p.vec = w.b.Twice(join(func(v *value) *vir.Value { return v.part(i).vec.Args[0] }))
		case f.twin == i:
			p.vec = join(func(v *value) *vir.Value { return v.part(i).vec })
		default:
			p.vec = parts[f.twin].vec
		}
		p.inexact, p.uniform = f.inexact, f.uniform
	}
	return newValue(k, parts...).having(likely)
}

// merge joins one value for each predecessor of the current block. Any but one may be nil, for no value.
func (w *widener) merge(values ...*value) *value {
	var s shape
	var some *value
	likely := level
	for _, v := range values {
		if v == nil {
			continue
		}
		if s == nil {
			s = w.shapeOf(v)
		}
		s, some, likely = s.join(w.shapeOf(v)), v, max(likely, v.likely())
	}
	if some == nil {
		return nil
	}
	return w.assemble(some.kind, s, likely, func(pick func(*value) *vir.Value) *vir.Value {
		args := make([]*vir.Value, len(values))
		for i, v := range values {
			if args[i] = w.b.ZeroLike(pick(some)); v != nil {
				args[i] = pick(v)
			}
		}
		return w.b.Merge(args...)
	})
}
