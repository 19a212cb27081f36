package vectorize

import (
	"decuda/internal/ir"
	"decuda/internal/vir"
	"decuda/transform/internal/vectorize/spmd"
)

// A region runs tile by tile. A tile is a few registers of threads: some side by side along X, in some rows.
//
// It is written twice. The fast form has every lane on, and takes conditions on the indices as branches; the general
// form runs one register at a time under a mask. A tile that hangs over the block's edge, or whose lanes disagree
// before it has changed anything, runs in the general form.
type tile struct {
	threads      *spmd.Threads
	across, down int
	loops        bool // the region has one
}

// minRow is the narrowest block whose rows get registers of their own. Narrower ones are packed by rank.
const minRow = 8

func isPacked(shape [3]int) bool { return shape[0] != 0 && shape[0] < minRow && shape[1]*shape[2] != 1 }

// Sizes of a region, in operations, up to which a tile has four registers or two, and up to which it has a fast form.
const (
	maxQuadSize = 160
	maxPairSize = 700
	maxFastSize = 2500
)

// registersPerTile weighs the latency that independent registers hide against the spills that they cause.
func (w *widener) registersPerTile(s *spmd.Threads) int {
	carried, straight, retries := 0, true, false
	spmd.Walk(s.Body, func(s spmd.Stmt) {
		// Lanes that retry a compare-and-swap on one address get through one at a time.
		if atomic, ok := s.(*spmd.Atomic); ok && atomic.Op == ir.AtomicCAS && !straight {
			retries = true
		}
		if loop, ok := s.(*spmd.Loop); ok {
			count := 0
			for _, v := range loop.Carried {
				if loop.Live().Has(v.ID) {
					count += int(max(v.Kind.Size()/4, 1))
				}
			}
			carried, straight = max(carried, count), false
		}
	})
	room := w.b.Target.Registers / 16
	switch {
	case retries || w.sparse[s] || w.thrift >= frugal:
		return 1
	case w.thrift == lavish && s.Size <= maxQuadSize && carried <= 2*room && (!straight || s.Size <= maxQuadSize/3*room || w.mostlyMemory(s)):
		return 4
	case s.Size <= maxPairSize && carried <= 7*room:
		return 2
	}
	return 1
}

// mostlyMemory reports whether a region does little but load and store, and so keeps few values at once.
func (w *widener) mostlyMemory(s *spmd.Threads) bool {
	accesses := 0
	spmd.Walk(s.Body, func(s spmd.Stmt) {
		switch s.(type) {
		case *spmd.Load, *spmd.Store:
			accesses++
		}
	})
	return accesses*6 >= s.Size
}

func (w *widener) tileFor(s *spmd.Threads, extent [3]*vir.Value) *tile {
	t, lanes, registers := &tile{threads: s, across: 1, down: 1, loops: has[*spmd.Loop](s.Body)}, w.b.Target.Lanes, w.registersPerTile(s)
	width, known := extent[0].Constant()
	if !known {
		// Blocks are mostly whole warps, or 16 by 16.
		if width = ir.WarpSize; readsVar(s.Body, s.Y) && !extent[1].Is(1) {
			width = 16
		}
	}
	for 2*t.across <= registers && (int(width)%(2*t.across*lanes) == 0 || int(width) >= 8*t.across*lanes) {
		t.across *= 2
	}
	if height, ok := extent[1].Constant(); ok && known {
		for 2*t.across*t.down <= registers && int(height)%(2*t.down) == 0 {
			t.down *= 2
		}
	}
	return t
}

func readsVar(stmts []spmd.Stmt, v *spmd.Var) (reads bool) {
	spmd.Walk(stmts, func(s spmd.Stmt) { spmd.Reads(s, func(read *spmd.Var) { reads = reads || read == v }) })
	return reads
}

// rowLanes returns how many lanes a row of the running tile has.
func (w *widener) rowLanes() int {
	if w.tile == nil {
		return 1
	}
	return w.tile.across * w.b.Target.Lanes
}

func (w *widener) threads(s *spmd.Threads) {
	b, extent := w.b, w.blockDim
	if isPacked(w.kernel.Shape) {
		one := b.Const(vir.S32, 1)
		extent = [3]*vir.Value{b.Op(vir.Mul, extent[0], b.Op(vir.Mul, extent[1], extent[2])), one, one}
	}
	spmd.Walk(s.Body, w.forgetLoads)
	t, outside, scopes, loads := w.tileFor(s, extent), w.clone(), w.scopes, w.loads
	w.scopes = nil
	w.count(extent[2], 1, true, func(z *vir.Value) {
		w.count(extent[1], int64(t.down), true, func(y *vir.Value) {
			w.count(extent[0], int64(t.across*b.Target.Lanes), false, func(x *vir.Value) {
				w.runTile(t, outside, extent, [3]*vir.Value{x, y, z})
			})
		})
	})
	w.state, w.scopes, w.loads, w.tile, w.general = outside, scopes, loads, nil, false
}

// hasFastForm reports whether writing a region twice is worth its size.
func (w *widener) hasFastForm(t *tile) bool {
	return t.threads.Size <= maxFastSize && (w.thrift < frugal || t.loops)
}

// has reports whether the statements hold an S at any depth.
func has[S spmd.Stmt](stmts []spmd.Stmt) (found bool) {
	spmd.Walk(stmts, func(s spmd.Stmt) {
		_, is := s.(S)
		found = found || is
	})
	return found
}

func (w *widener) runTile(t *tile, outside state, extent, origin [3]*vir.Value) {
	b, lanes := w.b, int64(w.b.Target.Lanes)
	done, general := b.NewBlock(), b.NewBlock()
	width, known := extent[0].Constant()
	whole := b.Compare(vir.Le, b.With(vir.Add, origin[0], int64(t.across)*lanes), extent[0])
	if !w.hasFastForm(t) {
		whole = b.Const(vir.S32, 0)
	} else {
		// This outweighs the two loops around the general form.
		general.Weight /= 4 * tripsPerLoop
		general.Heat -= 3
	}
	yes, no := b.Branch(whole)
	b.Start(no)
	b.Jump(general)
	if b.Start(yes); b.Current != nil {
		w.general, w.restart = false, general
		w.runLanes(t, outside, origin, func(*value) mask { return w.filled(true) })
		defer func(fast effort) { w.effort = fast }(w.effort) // The general form is for the edges.
		b.Jump(done)
	}
	if b.Start(general); b.Current != nil {
		w.general, w.restart = true, nil
		row := b.Const(vir.S32, int64(t.across)*lanes)
		if !whole.Is(1) {
			row = b.Extreme(vir.Min, true, row, b.Op(vir.Sub, extent[0], origin[0]))
		}
		w.count(b.Const(vir.S32, int64(t.down)), 1, true, func(dy *vir.Value) {
			w.count(row, lanes, true, func(dx *vir.Value) {
				at := [3]*vir.Value{b.Op(vir.Add, origin[0], dx), b.Op(vir.Add, origin[1], dy), origin[2]}
				w.runLanes(&tile{t.threads, 1, 1, t.loops}, outside, at, func(x *value) mask {
					if known && width%lanes == 0 {
						return w.filled(true)
					}
					return w.compare(ir.Lt, x, w.uniform(ir.Uint32, extent[0])).vectors()
				})
			})
		})
		b.Jump(done)
	}
	b.Start(done)
}

// runLanes writes the region's body for one tile, whose lanes are those that on gives for threadIdx.x.
func (w *widener) runLanes(t *tile, outside state, origin [3]*vir.Value, on func(x *value) mask) {
	b, s := w.b, t.threads
	w.tile, w.loads = t, nil
	w.state = state{vars: outside.clone().vars, mask: make(mask, t.across*t.down), clean: true}
	var xs, ys []part
	for i := range w.mask {
		xs = append(xs, w.affine(ir.Uint32, b.With(vir.Add, origin[0], int64(i%t.across*b.Target.Lanes)), 1))
		ys = append(ys, w.affine(ir.Uint32, b.With(vir.Add, origin[1], int64(i/t.across)), 0))
	}
	for i, coordinate := range origin {
		if !coordinate.Is(0) || !w.blockDim[i].Is(1) {
			b.Store(vir.Bits32, b.InFrame(vir.FrameTile+8*int64(i)), coordinate, nil)
		}
	}
	x, y, z := newValue(ir.Uint32, xs...), newValue(ir.Uint32, ys...), w.uniform(ir.Uint32, origin[2])
	w.mask = on(x)
	width, height := w.uniform(ir.Uint32, w.blockDim[0]), w.uniform(ir.Uint32, w.blockDim[1])
	rank := w.binary(ir.Add, x, w.binary(ir.Mul, width, w.binary(ir.Add, y, w.binary(ir.Mul, height, z))))
	if isPacked(w.kernel.Shape) {
		row := w.binary(ir.Div, rank, width)
		x, y = w.binary(ir.Rem, rank, width), row
		if !w.blockDim[2].Is(1) {
			y, z = w.binary(ir.Rem, row, height), w.binary(ir.Div, row, height)
		}
	}
	w.temps[s.Rank.ID] = rank
	w.temps[s.X.ID], w.temps[s.Y.ID], w.temps[s.Z.ID] = x, y, z
	w.spend(threadEffort)
	w.stmts(s.Body)
}
