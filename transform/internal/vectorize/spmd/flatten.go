package spmd

import (
	"fmt"
	"slices"

	"decuda/internal/ir"
	"decuda/internal/source"
	"decuda/internal/vir"
)

// maxSize bounds a kernel once its calls are inlined, in operations.
const maxSize = 60_000

// A flattener makes one attempt at a kernel. It hopes that each variable can live in registers and that each pointer
// stays within one allocation; where it finds otherwise, it notes that in facts and another attempt follows.
type flattener struct {
	*facts
	source  *ir.Kernel
	options ir.Options
	kernel  *Kernel
	stale   bool // facts have changed since this attempt began

	loadsPointers bool // from memory, and so may reach any allocation

	out       []Stmt
	pos       source.Pos
	frame     *frame
	region    *region
	variables map[*ir.Var]*variable
	roots     []*root
	rootOf    map[rootKey]*root
	args      map[argKey]int
}

// facts outlast an attempt, and only ever get worse.
type facts struct {
	layouts   map[*ir.Struct]layout
	calls     map[callSite]*callSite
	usages    map[*ir.Func]usage
	placement map[varKey]placement
	pointers  map[leafKey]pointerFact
}

// A callSite identifies one inlined copy of a function.
type callSite struct {
	caller *callSite
	call   ir.Expr
}

// A frame is a function being inlined.
type frame struct {
	fn      *ir.Func
	site    *callSite
	caller  *frame
	breaks  map[*ir.Label]*Block
	repeats map[*ir.Label]*Block
	end     *Block
	result  *variable
}

// Flatten reduces a kernel, or says why it cannot.
func Flatten(k *ir.Kernel, options ir.Options) (*Kernel, *Refusal) {
	known := &facts{layouts: map[*ir.Struct]layout{}, calls: map[callSite]*callSite{}, usages: map[*ir.Func]usage{},
		placement: map[varKey]placement{}, pointers: map[leafKey]pointerFact{}}
	for {
		f := &flattener{facts: known, source: k, options: options, pos: k.Func.Pos,
			variables: map[*ir.Var]*variable{}, rootOf: map[rootKey]*root{}, args: map[argKey]int{}}
		switch refusal := f.attempt(); {
		case f.stale:
		case refusal != nil:
			return nil, refusal
		default:
			f.settleMemory()
			markLive(f.kernel.Body)
			return f.kernel, nil
		}
	}
}

func (f *flattener) refuse(format string, args ...any) {
	panic(&Refusal{f.pos, fmt.Sprintf(format, args...)})
}

func (f *flattener) attempt() (refusal *Refusal) {
	defer func() {
		switch r := recover().(type) {
		case nil:
		case *Refusal:
			refusal = r
		default:
			panic(r)
		}
	}()
	f.kernel = &Kernel{}
	for i, extent := range f.source.Shape {
		f.kernel.Shape[i] = int(extent)
	}
	for _, p := range f.source.Func.Params {
		f.variables[p] = f.newParameter(p)
	}
	f.frame = newFrame(f.source.Func, nil, nil)
	f.bindIndices()
	f.kernel.Body = f.capture(func() { f.block(f.frame.end, func() { f.stmts(f.source.Func.Body.Stmts) }) })
	return nil
}

func newFrame(fn *ir.Func, site *callSite, caller *frame) *frame {
	return &frame{fn: fn, site: site, caller: caller, breaks: map[*ir.Label]*Block{}, repeats: map[*ir.Label]*Block{}, end: &Block{}}
}

// MaxGrid returns the largest gridDim that vector code serves. Where blockDim.x is known it keeps
// blockIdx.x*blockDim.x + threadIdx.x positive.
func MaxGrid(shape [3]int) [3]int64 {
	return [3]int64{(1<<31 - 1<<16) / int64(max(shape[0], 1)), 65535, 65535}
}

func (f *flattener) bindIndices() {
	var blockIdx, blockDim, gridDim []item
	for i, most := range MaxGrid(f.kernel.Shape) {
		at := int64(i) * wordBytes
		extent := input(ir.Uint32, vir.FrameBlockDim+at, 1, ir.MaxThreads)
		if n := f.kernel.Shape[i]; n > 0 {
			extent = integer(ir.Uint32, int64(n))
		}
		blockIdx = append(blockIdx, item{number: &Expr{Op: BlockIdx, Kind: ir.Uint32, Offset: int64(i)}})
		blockDim = append(blockDim, item{number: extent})
		gridDim = append(gridDim, item{number: input(ir.Uint32, vir.FrameGridDim+at, 1, most)})
	}
	f.bind(f.source.BlockIdx, blockIdx)
	f.bind(f.source.BlockDim, blockDim)
	f.bind(f.source.GridDim, gridDim)
	f.bind(f.source.Block, []item{{number: word(0), root: f.root(rootKey{block: true})}})
}

func (f *flattener) stmts(stmts []ir.Stmt) {
	for _, s := range stmts {
		f.stmt(s)
	}
}

// block emits what write does, within target if anything leaves that.
func (f *flattener) block(target *Block, write func()) {
	target.Body = f.capture(write)
	if target.used {
		f.emit(target)
	} else {
		f.out = append(f.out, target.Body...)
	}
}

func (f *flattener) leave(target *Block) {
	target.used = true
	f.emit(&Break{target})
}

func (f *flattener) target(targets map[*ir.Label]*Block, label *ir.Label) *Block {
	targets[label] = &Block{}
	return targets[label]
}

// branch emits an If, or one arm alone if cond is constant.
func (f *flattener) branch(cond *Expr, then, otherwise func()) {
	switch pos := f.pos; {
	case cond.is(1):
		then()
	case cond.is(0):
		otherwise()
	default:
		f.emit(&If{Cond: cond, Then: f.capture(then), Else: f.capture(otherwise), Pos: pos})
	}
}

func nothing() {}

func (f *flattener) at(pos source.Pos) {
	if pos.IsValid() && !pos.IsBuiltin() {
		f.pos = pos
	}
}

func (f *flattener) stmt(s ir.Stmt) {
	f.at(s.Info().Pos)
	if f.kernel.Size > maxSize {
		f.refuse("it is too large once its calls are inlined")
	}
	switch s := s.(type) {
	case *ir.Empty:
	case *ir.Block:
		f.block(f.target(f.frame.breaks, s.Label), func() { f.stmts(s.Stmts) })
	case *ir.Declare:
		f.declare(s)
	case *ir.Assign:
		f.assign(s)
	case *ir.Eval:
		f.call(s.Call, false)
	case *ir.If:
		f.branch(f.number(s.Cond), func() { f.stmt(s.Then) }, func() {
			if s.Else != nil {
				f.stmt(s.Else)
			}
		})
	case *ir.Loop:
		f.loop(s)
	case *ir.Switch:
		f.switchStmt(s)
	case *ir.Break:
		f.jump(f.frame.breaks[s.Target])
	case *ir.Continue:
		f.jump(f.frame.repeats[s.Target])
	case *ir.Return:
		if s.Value != nil {
			f.store(f.placeOf(f.frame.result), f.value(s.Value))
		}
		f.leave(f.frame.end)
	case *ir.Threads:
		f.threads(s)
	case *ir.Launch:
		f.refuse("it launches a kernel")
	default:
		f.refuse("it has a jump that could not be structured")
	}
}

func (f *flattener) jump(target *Block) {
	if target == nil {
		f.refuse("one thread ends the work of the others")
	}
	f.leave(target)
}

func (f *flattener) assign(s *ir.Assign) {
	dst := f.place(s.Dst)
	if s.Op == ir.NoOp {
		f.storeValue(dst, s.Src)
		return
	}
	dst.at.number = f.keep(dst.at.number)
	old := f.load(dst)[0].number
	f.store(dst, []item{{number: f.arithmetic(s.Op, old, f.number(s.Src))}})
}

// switchStmt nests a block for each case, so that leaving it enters the case and falling through needs nothing.
func (f *flattener) switchStmt(s *ir.Switch) {
	tag, end := f.keep(f.number(s.Tag)), f.target(f.frame.breaks, s.Label)
	entries := make([]*Block, len(s.Cases))
	for i := range entries {
		entries[i] = &Block{}
	}
	var upTo func(n int)
	upTo = func(n int) {
		if n == 0 {
			f.dispatch(s, tag, entries, end)
			return
		}
		f.block(entries[n-1], func() { upTo(n - 1) })
		f.stmt(s.Cases[n-1].Body)
		if !s.Cases[n-1].Fallthrough {
			f.leave(end)
		}
	}
	f.block(end, func() { upTo(len(s.Cases)) })
}

func (f *flattener) dispatch(s *ir.Switch, tag *Expr, entries []*Block, otherwise *Block) {
	for i, c := range s.Cases {
		if c.Default {
			otherwise = entries[i]
			continue
		}
		matches := zero(ir.Bool)
		for _, v := range c.Values {
			matches = binary(ir.LogicalOr, matches, binary(ir.Eq, tag, f.number(v)))
		}
		f.branch(matches, func() { f.leave(entries[i]) }, nothing)
	}
	f.leave(otherwise)
}

// A region is a Threads being flattened.
type region struct {
	rank *Var
	// cached are the per-thread variables whose numbers it holds in registers.
	cached []*variable
	// printed, if not nil, is a flag that a thread raises when it prints.
	printed *Access
}

func (f *flattener) threads(s *ir.Threads) {
	t := &Threads{X: f.newTemp(ir.Uint32), Y: f.newTemp(ir.Uint32), Z: f.newTemp(ir.Uint32), Rank: f.newTemp(ir.Uint32)}
	if f.source.IsFlat() {
		t.Rank = t.X
	}
	for i, v := range []*ir.Var{s.X, s.Y, s.Z, s.Rank} {
		if v != nil {
			f.bind(v, []item{{number: read([]*Var{t.X, t.Y, t.Z, t.Rank}[i])}})
		}
	}
	f.region = &region{rank: t.Rank}
	start := f.kernel.Size
	body := f.capture(func() { f.block(f.target(f.frame.repeats, s.Label), func() { f.stmt(s.Body) }) })
	before, after := f.flushCached()
	t.Body, t.Size = slices.Concat(before, body, after), f.kernel.Size-start
	printed := f.region.printed
	if f.region = nil; printed == nil {
		f.emit(t)
		return
	}
	f.emit(&Store{*printed, integer(ir.Int32, 0)})
	f.emit(t)
	order := ir.CallRuntime("OrderOutput", ir.Writes, ir.Void, ir.Use(f.source.Block))
	f.branch(convert(ir.Bool, f.loadNumber(*printed)), func() { f.call(order, false) }, nothing)
}

// notePrinting has the output of the region put in a GPU's order, in those blocks that get here.
func (f *flattener) notePrinting() {
	if f.region.printed == nil {
		flag := &Allocation{Class: Shared, Bytes: ir.Int32.Size()}
		f.region.printed = &Access{Kind: ir.Int32, Memory: flag, Base: &Expr{Op: Address, Kind: ir.Int64, Memory: flag}, Size: word(flag.Bytes), Offset: word(0)}
	}
	f.emit(&Store{*f.region.printed, integer(ir.Int32, 1)})
}
