package vir

import "slices"

// schedule drops the values that nothing needs, and gives each floating one a block and a place in it.
//
// A value can stand anywhere on the dominator tree's path from its operands down to its uses. It goes to the block
// on that path that runs least often; among equals, to the one that asked for it, so that it stays near its operands.
func schedule(f *Func) {
	splitCriticalEdges(f)
	live := liveValues(f)
	s := &scheduler{f, make([][]use, f.Values)}
	for _, b := range f.Blocks {
		b.Phis, b.Values = slices.DeleteFunc(b.Phis, func(v *Value) bool { return live[v.ID] == nil }), nil
		for _, phi := range b.Phis {
			for i, arg := range phi.Args {
				s.uses[arg.ID] = append(s.uses[arg.ID], use{&phi.Args[i], b.Preds[i]})
			}
		}
	}
	// Operands have smaller numbers than their users, so all uses of a value are placed before it is.
	for _, v := range slices.Backward(live) {
		switch {
		case v == nil || v.Op == Phi:
		case v.Op.floats():
			s.placeFloating(v)
		default:
			s.place(v, v.Block)
		}
	}
	for _, b := range f.Blocks {
		slices.Reverse(b.Values)
		delayOperands(b)
	}
}

type scheduler struct {
	fn   *Func
	uses [][]use // by value
}

type use struct {
	operand **Value
	block   *Block
}

func (s *scheduler) place(v *Value, b *Block) {
	if v.Block = b; v != b.End {
		b.Values = append(b.Values, v)
	}
	for i, arg := range v.Args {
		s.uses[arg.ID] = append(s.uses[arg.ID], use{&v.Args[i], b})
	}
}

// maxCopies bounds the copies of one value in cold blocks.
const maxCopies = 8

// placeFloating gives each use a copy of its own if all are cold, and the one place for all would be hot.
func (s *scheduler) placeFloating(v *Value) {
	uses := s.uses[v.ID]
	latest, weight, cold := uses[0].block, 0.0, len(uses) <= maxCopies && len(v.Args) > 0
	for _, u := range uses {
		latest, weight, cold = commonDominator(latest, u.block), weight+u.block.Weight, cold && u.block.Cold
	}
	best := cheapestBlock(v, latest)
	if !cold || best.Cold || best.Loops == 0 || best.Weight <= weight {
		s.place(v, best)
		return
	}
	copies := map[*Block]*Value{}
	for _, u := range uses {
		if copies[u.block] == nil {
			twin := *v
			twin.ID, twin.Args = s.fn.Values, slices.Clone(v.Args)
			s.fn.Values++
			copies[u.block] = &twin
			s.place(&twin, u.block)
		}
		*u.operand = copies[u.block]
	}
}

// splitCriticalEdges gives a block of its own to each edge from a Branch to a block that others lead to.
func splitCriticalEdges(f *Func) {
	var blocks []*Block
	for _, b := range f.Blocks {
		blocks = append(blocks, b)
		for i, succ := range b.Succs {
			if len(b.Succs) == 1 || len(succ.Preds) == 1 {
				continue
			}
			edge := &Block{Preds: []*Block{b}, Succs: []*Block{succ}, Weight: min(b.Weight, succ.Weight), Cold: b.Cold || succ.Cold,
				Heat:      min(b.Heat, succ.Heat),
				dominator: b, depth: b.depth + 1}
			edge.End = &Value{ID: f.Values, Op: Jump, Block: edge}
			f.Values++
			b.Succs[i], succ.Preds[slices.Index(succ.Preds, b)] = edge, edge
			blocks = append(blocks, edge)
		}
	}
	for i, b := range blocks {
		b.ID = i
	}
	f.Blocks = blocks
}

// liveValues returns the values that an effect depends on, by ID, with nil for the others.
func liveValues(f *Func) []*Value {
	live := make([]*Value, f.Values)
	var work []*Value
	for _, b := range f.Blocks {
		work = append(work, b.End)
		for _, v := range b.Values {
			if v.Op.hasEffect() {
				work = append(work, v)
			}
		}
	}
	for len(work) > 0 {
		v := work[len(work)-1]
		work = work[:len(work)-1]
		if live[v.ID] == nil {
			live[v.ID] = v
			work = append(work, v.Args...)
		}
	}
	return live
}

func cheapestBlock(v *Value, latest *Block) *Block {
	best := latest
	for b := latest; b.depth > v.Block.depth; {
		b = b.dominator
		if b.Weight < best.Weight && b.Loops < best.Loops || b.Weight <= best.Weight && b.Loops == best.Loops && b == v.origin && len(v.Args) > 0 {
			best = b
		}
	}
	return best
}

// delayOperands moves constants, inputs and loads of vectors down to their first use in the block, so that they hold
// no register before. A load does not pass what may change memory.
func delayOperands(b *Block) {
	waiting := map[*Value]bool{}
	var loads []*Value
	values := make([]*Value, 0, len(b.Values))
	var release func(wanted ...*Value)
	release = func(wanted ...*Value) {
		for _, v := range wanted {
			if waiting[v] {
				delete(waiting, v)
				release(v.Args...)
				values = append(values, v)
			}
		}
	}
	for _, v := range b.Values {
		switch {
		case v.Op == Const || v.Op == Input:
			waiting[v] = true
			continue
		case v.Op == Load && !v.Type.IsScalar():
			waiting[v], loads = true, append(loads, v)
			continue
		case v.Op.hasEffect() && v.Op != Check && v.Op != Prefetch:
			release(loads...)
			loads = nil
		}
		release(v.Args...)
		values = append(values, v)
	}
	release(b.Values...)
	b.Values = values
}
