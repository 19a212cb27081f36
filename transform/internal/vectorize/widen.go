package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// A widener writes a kernel for one target. It follows the statements in order, and knows of each value whether it
// is uniform, affine in the lane or neither.
type widener struct {
	*plan
	b *vir.Builder
	state
	temps  []*value
	scopes []*scope
	loads  []remembered

	blockIdx, blockDim [3]*vir.Value
	tile               *tile      // nil outside a region
	general            bool       // the form of the tile
	restart            *vir.Block // of the fast form: where the general one begins
	lane               *vir.Value // of the thread that runs alone, if one does

	offsets    map[frameKey]int64
	frameBytes int64
	guesses    map[loopKey]*loopGuess
	scattered  int  // counts the accesses whose lanes are not adjacent
	stale      bool // a guess was wrong
	walked     bool // a load has met itself, one number further on
	diverged   bool // the code being written is within some that lanes are likely to skip
	notes      []note
	effort     effort
}

// A plan is what the variants of a kernel share.
type plan struct {
	kernel   *spmd.Kernel
	capacity int64 // the most threads in a block
	thrift   thrift
	limit    int // the values of a variant beyond which thrift grows
	sites    *siteTable
	sparse   map[*spmd.Threads]bool // regions that are better off with one register in a tile
	quads    map[quadKey]reach
	walks    map[walkKey]bool // whether a loop is unrolled, once that has been tried
}

// A note is a line of --explain.
type note struct {
	pos  source.Pos
	text string
}

type siteTable struct {
	list    []vir.Site
	numbers map[vir.Site]int
}

func (t *siteTable) number(site vir.Site) int {
	if _, ok := t.numbers[site]; !ok {
		t.numbers[site], t.list = len(t.list), append(t.list, site)
	}
	return t.numbers[site]
}

// note records something slow. Of a tile with two forms, only the fast one counts.
func (w *widener) note(pos source.Pos, text string) {
	if !w.isAlone() && (!w.general || !w.hasFastForm(w.tile)) {
		w.notes = append(w.notes, note{pos, text})
	}
}

// widen writes the kernel until its guesses hold and it is within its limit.
func widen(p *plan, target vir.Target) *widener {
	guesses := map[loopKey]*loopGuess{}
	for {
		w := &widener{plan: p, b: vir.NewBuilder(target), temps: make([]*value, p.kernel.Temps), offsets: map[frameKey]int64{}, guesses: guesses}
		w.reserve(vir.FrameArgs + int64(len(p.kernel.Args))*vir.ArgBytes)
		if w.blocks(); w.isTooLarge() {
			p.thrift++
		} else if !w.stale {
			return w
		}
	}
}

func (w *widener) isTooLarge() bool { return w.thrift < frugal && w.b.Size() > w.limit }

// blocks writes the loop over a range of blocks, which keeps blockIdx in the frame for faults and callouts to see.
func (w *widener) blocks() {
	b, limits := w.b, spmd.MaxGrid(w.kernel.Shape)
	for i, extent := range w.kernel.Shape {
		if w.blockDim[i] = b.Const(vir.S32, int64(extent)); extent == 0 {
			w.blockDim[i] = b.Input(vir.S32, vir.FrameBlockDim+8*int64(i)).Within(1, ir.MaxThreads)
		}
	}
	w.count(b.Input(vir.S64, vir.FrameBlockCount).Within(1, 1<<60), 1, false, func(*vir.Value) {
		for i, limit := range limits {
			w.blockIdx[i] = b.Load(vir.Bits32, b.InFrame(vir.FrameBlock+8*int64(i))).Within(0, limit-1)
		}
		w.state = state{vars: make([]*value, w.kernel.Vars), mask: mask{b.Mask(true)}}
		if w.kernel.DynamicShared {
			bytes := b.Input(vir.S64, vir.FrameSharedBytes).Within(0, 1<<30)
			w.clearBytes(b.Input(vir.S64, vir.FrameShared), b.Extreme(vir.Max, true, bytes, b.Const(vir.S64, 1)), false)
		}
		if w.stmts(w.kernel.Body); b.Current != nil {
			w.nextBlock(0)
		}
	})
}

func (w *widener) nextBlock(axis int64) *value {
	b, at := w.b, w.b.InFrame(vir.FrameBlock+8*axis)
	next := b.With(vir.Add, b.Load(vir.Bits32, at), 1)
	if b.Store(vir.Bits32, at, next, nil); axis == 2 {
		return nil
	}
	return w.mostly(b.Compare(vir.Below, next, b.Input(vir.S32, vir.FrameGridDim+8*axis)), noValue, func() *value {
		b.Store(vir.Bits32, at, b.Const(vir.S32, 0), nil)
		return w.nextBlock(axis + 1)
	})
}

func (w *widener) stmts(stmts []spmd.Stmt) {
	var held record
	for _, s := range stmts {
		if w.b.Current == nil || w.isTooLarge() {
			return
		}
		if store, ok := s.(*spmd.Store); ok {
			held = w.hold(held, store)
		} else {
			if !held.passes(s) {
				held = w.flush(held)
			}
			w.stmt(s)
		}
		w.forgetLoads(s)
	}
	w.flush(held)
}

func (w *widener) stmt(s spmd.Stmt) {
	switch s := s.(type) {
	case *spmd.Assign:
		w.assign(s.Var, w.expr(s.Value))
	case *spmd.Load:
		w.loadStmt(s)
	case *spmd.Atomic:
		w.atomic(s)
	case *spmd.Clear:
		w.clear(s.Memory)
	case *spmd.Fence:
		w.b.Fence()
	case *spmd.Callout:
		w.callout(s)
	case *spmd.If:
		w.ifStmt(s)
	case *spmd.Block:
		w.blockStmt(s)
	case *spmd.Break:
		w.breakStmt(s)
	case *spmd.Loop:
		w.loop(s)
	case *spmd.Threads:
		w.threads(s)
	}
}
