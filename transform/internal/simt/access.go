package simt

import (
	"decuda/internal/ir"
)

// finishAccesses gives atomic and volatile accesses their form in Go:
//
//	unshared atomicAdd(&bins[i], 1)    bins[i] += 1
//	volatile flags[i] = flags[j]       cuda.Store(&flags[i], cuda.Load(&flags[j]))
func finishAccesses(f *ir.Func) {
	ir.RewriteStmts(f.Body, func(s ir.Stmt) []ir.Stmt {
		if call, ok := s.(*ir.Eval); ok {
			s = plainAtomic(call)
		}
		store, ok := s.(*ir.Assign)
		if !ok {
			ir.Exprs(s, loadVolatiles)
			return []ir.Stmt{s}
		}
		eachIndex(store.Dst, loadVolatiles)
		loadVolatiles(&store.Src)
		if !isVolatileNumber(store.Dst) {
			return []ir.Stmt{s}
		}
		return keepComments(s, storeVolatile(store))
	})
}

var atomicOps = map[ir.Intrinsic]ir.Op{
	ir.AtomicAdd: ir.Add, ir.AtomicSub: ir.Sub, ir.AtomicAnd: ir.And, ir.AtomicOr: ir.Or, ir.AtomicXor: ir.Xor, ir.AtomicExch: ir.NoOp,
}

func plainAtomic(s *ir.Eval) ir.Stmt {
	atomic, unshared := s.Call.Intrinsic().Atomic()
	op, ok := atomicOps[atomic]
	if !unshared || !ok {
		return s
	}
	return &ir.Assign{StmtInfo: s.StmtInfo, Op: op, Dst: ir.DerefOf(s.Call.Args[0]), Src: s.Call.Args[1]}
}

func isVolatileNumber(e ir.Expr) bool { return ir.IsVolatile(e) && ir.KindOf(e.Type()) != ir.NoKind }

func loadVolatiles(e *ir.Expr) {
	switch place := addressed(*e); {
	case place != nil:
		eachIndex(place, loadVolatiles)
	case isVolatileNumber(*e):
		eachIndex(*e, loadVolatiles)
		*e = load(volatileAddress(*e))
	default:
		ir.Operands(*e, loadVolatiles)
	}
}

func load(address ir.Expr) ir.Expr {
	return ir.CallRuntime("cuda.Load", ir.Writes, ir.ElemOf(address.Type()), address)
}

func volatileAddress(place ir.Expr) ir.Expr {
	switch root := ir.Outermost(place).(type) {
	case *ir.Deref:
		root.Volatile = false
	case *ir.Index:
		root.Volatile = false
	}
	return refOf(place)
}

func storeVolatile(s *ir.Assign) (stmts []ir.Stmt) {
	address, value := volatileAddress(s.Dst), s.Src
	if s.Op != ir.NoOp {
		p := ir.NewTemp("address", address.Type())
		stmts = append(stmts, declare(s.Pos, p, address))
		address, value = ir.Use(p), binary(s.Op, load(ir.Use(p)), value)
	}
	return append(stmts, eval(s.Pos, ir.CallRuntime("cuda.Store", ir.Writes, ir.Void, address, value)))
}
