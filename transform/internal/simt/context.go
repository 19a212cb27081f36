package simt

import (
	"slices"

	"decuda/internal/ir"
	"decuda/transform/internal/analysis"
)

// What a thread knows about its place is at first a set of variables that belong to no function: the keys below, and
// the shared variables. Device functions then get those that they need as parameters:
//
//	func id() uint32 { return blockIdx().x*blockDim().x + threadIdx().x }
//
// becomes
//
//	func id(threadIdx, blockIdx, blockDim Dim3) uint32 { return blockIdx.x*blockDim.x + threadIdx.x }
//
// Kernels, and the adaptors of functions that are called through pointers, declare them last of all.
type keys struct {
	thread, block                          *ir.Var
	threadIdx, blockIdx, blockDim, gridDim *ir.Var
	rank                                   *ir.Var
}

// threadState is cuda.Thread.
var threadState = func() *ir.Struct {
	s := ir.Handle("cuda.Thread")
	s.Fields = []*ir.Field{
		{Name: "Block", GoName: "Block", Type: refTo(ir.BlockState)},
		{Name: "Idx", GoName: "Idx", Type: ir.Dim3, Offset: 8},
		{Name: "Rank", GoName: "Rank", Type: ir.Uint32, Offset: 20},
	}
	return s
}()

func newKeys() *keys {
	key := func(name string, t ir.Type) *ir.Var {
		return &ir.Var{Symbol: ir.Symbol{Name: name}, Type: t, Global: true, ReadOnly: true}
	}
	return &keys{
		thread: key("thread", refTo(threadState)), block: key("block", refTo(ir.BlockState)),
		threadIdx: key("threadIdx", ir.Dim3), blockIdx: key("blockIdx", ir.Dim3),
		blockDim: key("blockDim", ir.Dim3), gridDim: key("gridDim", ir.Dim3), rank: key("rank", ir.Uint32),
	}
}

// context returns the keys and the static shared variables, in the order in which they are passed.
func (p *program) context() []*ir.Var {
	vars := []*ir.Var{p.thread, p.block, p.threadIdx, p.blockIdx, p.blockDim, p.gridDim, p.rank}
	for _, d := range p.Decls {
		if v, ok := d.(*ir.Var); ok && v.Space == ir.SharedSpace {
			vars = append(vars, v)
		}
	}
	return vars
}

// useKeys replaces the intrinsics in f that ask for the thread's place.
func (p *program) useKeys(f *ir.Func) {
	indices := map[ir.Intrinsic]*ir.Var{
		ir.ThreadIdx: p.threadIdx, ir.BlockIdx: p.blockIdx, ir.BlockDim: p.blockDim, ir.GridDim: p.gridDim, ir.ThreadRank: p.rank,
	}
	var dynamic []ir.Stmt
	ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr {
		if key := indices[intrinsicOf(e)]; key != nil {
			return ir.Use(key)
		}
		if intrinsicOf(e) == ir.BlockMethod {
			return withReceiver(e.(*ir.Call), p.block)
		}
		if v := ir.VarOf(addressed(e)); v != nil && v.Space == ir.DynamicSharedSpace {
			return p.dynamicShared(f, v, e.Type().(*ir.Pointer), &dynamic)
		}
		return e
	})
	f.Body.Stmts = append(dynamic, f.Body.Stmts...)
	ir.WalkStmts(f.Body, func(s ir.Stmt) bool {
		// A child grid runs at once, so all it needs of a stream is the block that waits for it.
		if launch, ok := s.(*ir.Launch); ok && (f.Kernel || f.Side == ir.Device) {
			launch.Stream = ir.Use(p.block)
		}
		return true
	})
}

func withReceiver(call *ir.Call, receiver *ir.Var) *ir.Call {
	method := *call.Func()
	method.Params = append([]*ir.Var{twinOf(receiver)}, method.Params...)
	return ir.CallOf(&method, call.Pos, append([]ir.Expr{ir.Use(receiver)}, call.Args...)...)
}

// dynamicShared returns a pointer of type t to the dynamic shared memory. It adds the local that holds it to declared.
func (p *program) dynamicShared(f *ir.Func, v *ir.Var, t *ir.Pointer, declared *[]ir.Stmt) ir.Expr {
	held, getter := t, "cuda.SharedPtr"
	if t.Rep != ir.General {
		held, getter = &ir.Pointer{Elem: t.Elem, Rep: ir.Slice}, "cuda.SharedSlice"
	}
	for _, s := range *declared {
		if local := s.(*ir.Declare).Var; local.Name == v.Name && ir.Identical(local.Type, held) {
			return ir.ConvertTo(t, ir.Use(local))
		}
	}
	call := intrinsicCall(ir.DynamicShared, getter, ir.Pure, held, ir.Use(p.block))
	call.Func().TypeArgs = []ir.Type{t.Elem}
	local := named(v.Name, held)
	*declared = append(*declared, declare(f.Pos, local, call))
	return ir.ConvertTo(t, ir.Use(local))
}

// adaptValues gives each function that needs a context, and is used as a value, an adaptor with its old signature.
func (p *program) adaptValues() {
	p.graph = analysis.Calls(p.Program)
	context := map[*ir.Var]bool{}
	for _, v := range p.context() {
		context[v] = true
	}
	needy := p.graph.Reaching(func(f *ir.Func) bool {
		return isCollective(f.Intrinsic) || f.Body != nil && holds(f.Body, func(e ir.Expr) bool { return context[ir.VarOf(e)] })
	})
	p.adaptors = map[*ir.Func]bool{}
	var decls []ir.Decl
	for _, d := range p.Decls {
		decls = append(decls, d)
		if f, ok := d.(*ir.Func); ok && needy[f] && !f.Kernel && f.Side == ir.Device && p.graph.IsValue(f) {
			decls = append(decls, p.moveBody(f))
			p.adaptors[f] = true
		}
	}
	p.Decls = decls
	p.graph = analysis.Calls(p.Program)
}

// moveBody moves the body of f to a new function, which f and its direct callers call.
func (p *program) moveBody(f *ir.Func) *ir.Func {
	inner := *f
	inner.Name, inner.Public = f.Name+"InThread", false
	for _, caller := range p.graph.Callers(f) {
		eachCall(caller.Body, func(call *ir.Call) {
			if call.Func() == f {
				call.Callee = &ir.FuncRef{Func: &inner}
			}
		})
	}
	call := ir.CallOf(&inner, f.Pos)
	f.Params = nil
	for _, param := range inner.Params {
		twin := twinOf(param)
		f.Params, call.Args = append(f.Params, twin), append(call.Args, ir.Use(twin))
	}
	f.Body = ir.NewBlock(&ir.Return{StmtInfo: ir.At(f.Pos), Value: call})
	if f.Result == ir.Void {
		f.Body = ir.NewBlock(eval(f.Pos, call))
	}
	return &inner
}

// passContext turns the context that device functions use into parameters.
func (p *program) passContext() {
	context := p.context()
	order := map[*ir.Var]int{}
	for i, v := range context {
		order[v] = i
	}
	needs := p.findNeeds(order)
	for _, f := range deviceFuncs(p.Program) {
		eachCall(f.Body, func(call *ir.Call) {
			if vars := needs[call.Func()]; len(vars) > 0 {
				call.Args = slices.Insert(call.Args, contextSlot(call.Func()), contextArgs(vars)...)
			}
		})
	}
	for _, f := range deviceFuncs(p.Program) {
		if len(needs[f]) > 0 {
			takeContext(f, needs[f])
		}
	}
}

// findNeeds returns what each function must be given, in order.
func (p *program) findNeeds(order map[*ir.Var]int) map[*ir.Func][]*ir.Var {
	needs := map[*ir.Func][]*ir.Var{}
	var add func(f *ir.Func, v *ir.Var)
	add = func(f *ir.Func, v *ir.Var) {
		i, known := slices.BinarySearchFunc(needs[f], v, func(a, b *ir.Var) int { return order[a] - order[b] })
		if known || f.Kernel || p.adaptors[f] {
			return
		}
		needs[f] = slices.Insert(needs[f], i, v)
		for _, caller := range p.graph.Callers(f) {
			add(caller, v)
		}
	}
	for _, f := range deviceFuncs(p.Program) {
		eachVar(f.Body, func(v *ir.Var) {
			if _, ok := order[v]; ok {
				add(f, v)
			}
		})
	}
	return needs
}

// contextSlot returns the position of the context among the parameters of f.
func contextSlot(f *ir.Func) int {
	if f.Receiver != nil {
		return 1
	}
	return 0
}

func contextArgs(vars []*ir.Var) (args []ir.Expr) {
	for _, v := range vars {
		if v.Space == ir.SharedSpace {
			args = append(args, refOf(ir.Use(v)))
		} else {
			args = append(args, ir.Use(v))
		}
	}
	return args
}

func takeContext(f *ir.Func, vars []*ir.Var) {
	var params []*ir.Var
	values, pointers := map[*ir.Var]ir.Expr{}, map[*ir.Var]bool{}
	for _, v := range vars {
		param := named(v.Name, v.Type)
		params, values[v] = append(params, param), ir.Use(param)
		if v.Space == ir.SharedSpace {
			param.Type, param.Reference = refTo(v.Type), true
			values[v], pointers[param] = &ir.Deref{X: ir.Use(param)}, true
		}
	}
	f.Params, f.Public = slices.Insert(f.Params, contextSlot(f), params...), false
	ir.Substitute(f.Body, values)
	ir.RewriteExprs(f.Body, func(e ir.Expr) ir.Expr {
		place := addressed(e)
		root, ok := ir.Outermost(place).(*ir.Deref)
		switch {
		case !ok || !pointers[ir.VarOf(root.X)]:
		case e.Type().(*ir.Pointer).Rep == ir.General:
			root.X = ir.ConvertTo(ir.PointerTo(root.Type()), root.X) // A General address takes its bounds from a General pointer.
		case place == ir.Expr(root) && ir.Identical(e.Type(), root.X.Type()):
			return root.X
		}
		return e
	})
}

// bindRoots declares the context in kernels and adaptors, and removes the shared variables from the package.
func (p *program) bindRoots() {
	// Blocks that use adaptors run one at a time, so the shared variables of adaptors stay global.
	ambient := map[*ir.Var]bool{}
	for _, f := range p.Funcs() {
		if p.adaptors[f] {
			eachVar(f.Body, func(v *ir.Var) { ambient[v] = v.Space == ir.SharedSpace })
			p.bindAdaptor(f)
		}
	}
	context := p.context()
	for _, k := range p.Kernels {
		p.bindKernel(k, context, ambient)
	}
	p.Decls = slices.DeleteFunc(p.Decls, func(d ir.Decl) bool {
		v, ok := d.(*ir.Var)
		if ok && ambient[v] {
			v.Space = ir.DeviceSpace
		}
		return ok && (v.Space == ir.SharedSpace || v.Space == ir.DynamicSharedSpace)
	})
}

func (p *program) bindAdaptor(f *ir.Func) {
	thread := twinOf(p.thread)
	block := func() ir.Expr { return fieldOf(ir.Use(thread), "Block") }
	ir.Substitute(f.Body, map[*ir.Var]ir.Expr{
		p.thread: ir.Use(thread), p.threadIdx: fieldOf(ir.Use(thread), "Idx"), p.rank: fieldOf(ir.Use(thread), "Rank"),
		p.block: block(), p.blockIdx: fieldOf(block(), "Idx"), p.blockDim: fieldOf(block(), "Dim"), p.gridDim: fieldOf(block(), "GridDim"),
	})
	f.Body.Stmts = slices.Insert(f.Body.Stmts, 0, ir.Stmt(declare(f.Pos, thread, ir.CallRuntime("cuda.RunningThread", ir.Reads, thread.Type))))
}

func (p *program) bindKernel(k *ir.Kernel, context []*ir.Var, ambient map[*ir.Var]bool) {
	f := k.Func
	var head []ir.Stmt
	values := map[*ir.Var]ir.Expr{}
	bind := func(key *ir.Var, intrinsic ir.Intrinsic) *ir.Var {
		local := twinOf(key)
		values[key] = ir.Use(local)
		head = append(head, declare(f.Pos, local, intrinsicCall(intrinsic, "cuda."+string(intrinsic), ir.Pure, key.Type)))
		return local
	}
	k.Block, k.BlockIdx = bind(p.block, ir.CurrentBlock), bind(p.blockIdx, ir.BlockIdx)
	k.BlockDim, k.GridDim = bind(p.blockDim, ir.BlockDim), bind(p.gridDim, ir.GridDim)
	used := analysis.UsagesIn(f.Body)
	for _, v := range context {
		switch {
		case v.Space != ir.SharedSpace:
		case ambient[v] && k.Schedule == ir.Serial:
			head = append(head, assign(v.Pos, ir.Use(v), ir.ZeroOf(v.Type)))
		case used[v] != nil:
			local := twinOf(v)
			values[v], k.Shared = ir.Use(local), append(k.Shared, local)
			head = append(head, &ir.Declare{StmtInfo: ir.StmtInfo{Pos: v.Pos, Comments: v.Comments}, Var: local})
		}
	}
	ir.Substitute(f.Body, values)
	f.Body.Stmts = append(head, f.Body.Stmts...)
}
