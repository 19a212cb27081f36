package amd64

import (
	"cmp"
	"slices"
	"strconv"

	"decuda/internal/vir"
)

// class is a file of registers.
type class uint8

const (
	general class = iota
	vector
	predicate
	classes
)

// An operand is a register, a place in memory or an immediate number.
type operand struct {
	text     string // for a vector register, at full width
	register bool
}

func (o operand) immediate() bool { return o.text[0] == '$' }

func register(name string) operand { return operand{name, true} }

func inFrame(offset int64) operand { return operand{text: strconv.FormatInt(offset, 10) + "(DI)"} }

func number(n int64) string { return "$" + strconv.FormatInt(n, 10) }

// DI holds the frame and R15 the work left before a yield. AX and DX, the last two vector registers, and K7 and K0
// are scratch: an instruction reaches spilled values through them.
var generalRegisters = []string{"BX", "CX", "SI", "R8", "R9", "R10", "R11", "R12", "R13", "R14", "BP"}

// An allocator gives each web one register for all its life, or else a slot in the frame. Webs of inner loops choose
// first, and among those the ones that are used most for their length. Since most instructions can take an operand
// from memory, a value that finds no register costs little.
type allocator struct {
	*liveness
	fn        *function
	registers [classes][]string
	taken     [classes][]occupancy
	slots     [classes][]slot
}

type slot struct {
	offset int64
	taken  occupancy
}

func (fn *function) classOf(t vir.Type) class {
	switch {
	case t.IsScalar():
		return general
	case t.IsMask() && fn.avx512:
		return predicate
	}
	return vector
}

func (fn *function) allocate() {
	a := &allocator{liveness: analyze(fn.code), fn: fn}
	a.coalesce(fn.code)
	a.registers[general] = generalRegisters
	for i := range fn.target.Registers - 2 {
		a.registers[vector] = append(a.registers[vector], fn.vectorName(i))
	}
	if fn.avx512 {
		a.registers[predicate] = []string{"K1", "K2", "K3", "K4", "K5", "K6"}
	}
	for c, names := range a.registers {
		for range names {
			a.taken[c] = append(a.taken[c], a.newOccupancy())
		}
	}
	for _, w := range a.inOrder() {
		a.place(w)
	}
	fn.webs = a.webs
}

func (a *allocator) newOccupancy() occupancy { return make(occupancy, a.positions/64+1) }

func (a *allocator) inOrder() []*web {
	// elapsed tells how many instructions may run up to each position.
	elapsed := make([]float64, a.positions+1)
	for _, b := range a.fn.code.Blocks {
		for at := a.start[b.ID]; at < a.end[b.ID]; at++ {
			elapsed[at+1] = elapsed[at] + b.Weight
		}
	}
	var webs []*web
	density := map[*web]float64{}
	for id, w := range a.webs {
		if w == nil || w.values[0].ID != id {
			continue
		}
		length := 1e-9
		for _, s := range w.spans {
			length += elapsed[s.to] - elapsed[s.from]
		}
		webs, density[w] = append(webs, w), w.weight/length
	}
	slices.SortStableFunc(webs, func(x, y *web) int { return cmp.Or(cmp.Compare(y.heat, x.heat), cmp.Compare(density[y], density[x])) })
	return webs
}

func (a *allocator) place(w *web) {
	v := w.values[0]
	c := a.fn.classOf(v.Type)
	if w.weight > 0 || !hasHome(v) {
		for _, i := range a.candidates(w, c) {
			if a.taken[c][i].claim(w.spans) {
				w.place = register(a.registers[c][i])
				if !slices.Contains(a.fn.used[c], w.place.text) {
					a.fn.used[c] = append(a.fn.used[c], w.place.text)
				}
				return
			}
		}
	}
	if hasHome(v) {
		w.place = a.fn.home(v)
		return
	}
	for _, s := range a.slots[c] {
		if s.taken.claim(w.spans) {
			w.place = inFrame(s.offset)
			return
		}
	}
	s := slot{a.fn.reserve(c), a.newOccupancy()}
	s.taken.claim(w.spans)
	a.slots[c], w.place = append(a.slots[c], s), inFrame(s.offset)
}

// candidates lists the registers of a class, those of w's operands first, since sharing one may save a move.
func (a *allocator) candidates(w *web, c class) []int {
	var order []int
	for _, v := range w.values {
		for _, arg := range v.Args {
			if other := a.webs[arg.ID]; other != nil && other.place.register {
				if i := slices.Index(a.registers[c], other.place.text); i >= 0 {
					order = append(order, i)
				}
			}
		}
	}
	for i := range a.registers[c] {
		order = append(order, i)
	}
	return order
}

// reserve returns new room in the frame for one register.
func (fn *function) reserve(c class) int64 {
	size := int64(8)
	if c == vector {
		size = 4 * int64(fn.target.Lanes)
	}
	offset := (fn.frameBytes + size - 1) / size * size
	fn.frameBytes = offset + size
	return offset
}

// home returns where a constant or an input lies when it is in no register.
func (fn *function) home(v *vir.Value) operand {
	switch {
	case v.Op == vir.Input:
		return inFrame(v.Imm)
	case v.Type.IsScalar() && v.Imm == int64(int32(v.Imm)):
		return operand{text: number(v.Imm)}
	}
	return fn.file.constant(constant{bits: v.Type.Bits(), first: v.Imm, step: v.Aux})
}

// at returns where v is.
func (fn *function) at(v *vir.Value) operand {
	switch {
	case v.Op == vir.Frame:
		return register("DI")
	case !hasPlace(v):
		return fn.home(v)
	}
	return fn.webs[v.ID].place
}

// scratch returns scratch register 0 or 1 for a type.
func (fn *function) scratch(t vir.Type, i int) operand {
	switch fn.classOf(t) {
	case general:
		return register([]string{"AX", "DX"}[i])
	case predicate:
		return register([]string{"K7", "K0"}[i])
	}
	return register(fn.vectorName(fn.target.Registers - 1 - i))
}

// inRegister returns v's register, after loading v into scratch register i if it has none.
func (fn *function) inRegister(v *vir.Value, i int) string {
	o := fn.at(v)
	if !o.register {
		fn.move(v.Type, o, fn.scratch(v.Type, i))
		o = fn.scratch(v.Type, i)
	}
	return o.text
}

// define has compute put v in a register, which is scratch register 0 if v lives in memory.
func (fn *function) define(v *vir.Value, compute func(dst string)) {
	dst := fn.at(v)
	if !dst.register {
		dst = fn.scratch(v.Type, 0)
	}
	compute(dst.text)
	fn.move(v.Type, dst, fn.at(v))
}

func (fn *function) move(t vir.Type, from, to operand) {
	if from == to {
		return
	}
	if !from.register && !to.register && !from.immediate() {
		fn.move(t, from, fn.scratch(t, 0))
		from = fn.scratch(t, 0)
	}
	name := [...]string{general: "MOV" + width(t), vector: "VMOVUPS", predicate: "KMOVW"}[fn.classOf(t)]
	fn.put(name, from.text, to.text)
}

// movePhis does at once all the moves on the edge from b to its one successor.
func (fn *function) movePhis(b *vir.Block) {
	type move struct {
		t        vir.Type
		from, to operand
	}
	var moves []move
	edge := slices.Index(b.Succs[0].Preds, b)
	for _, phi := range b.Succs[0].Phis {
		if from, to := fn.at(phi.Args[edge]), fn.at(phi); from != to {
			moves = append(moves, move{phi.Type, from, to})
		}
	}
	for len(moves) > 0 {
		free := slices.IndexFunc(moves, func(m move) bool {
			return !slices.ContainsFunc(moves, func(other move) bool { return other.from == m.to })
		})
		if free < 0 {
			// Only cycles are left.
			m := &moves[0]
			fn.move(m.t, m.from, fn.scratch(m.t, 1))
			m.from = fn.scratch(m.t, 1)
			continue
		}
		fn.move(moves[free].t, moves[free].from, moves[free].to)
		moves = slices.Delete(moves, free, free+1)
	}
}
