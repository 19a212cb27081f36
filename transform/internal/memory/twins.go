package memory

import (
	"fmt"

	"decuda/internal/ir"
)

// A buffer is a local array, or a local pointer that is given one allocation.
type buffer struct {
	v       *ir.Var
	block   *ir.Block // that declares v
	declare *ir.Declare
	alloc   ir.Stmt // the statement that allocates it
	made    *ir.Make
	elem    ir.Type
	bytes   *product
	uses    []use
	lost    bool // it escapes, or has been merged
}

// A use is a statement that mentions a buffer directly.
type use struct {
	stmt   ir.Stmt
	access access
}

// pointer returns the address of b's first element.
func (b *buffer) pointer() ir.Expr {
	if b.made == nil {
		return &ir.Decay{X: ir.Use(b.v), Of: ir.PointerTo(b.elem)}
	}
	return ir.Use(b.v)
}

// maxTwinWork bounds the statements that one function's proofs may visit, so that time stays linear.
const maxTwinWork = 2_000_000

// mergeTwins makes each device buffer that cannot be told from a host buffer that very buffer.
func (m *pass) mergeTwins(body *ir.Block, reach *reach) {
	if m.fn.Side != ir.Host || m.captures {
		return
	}
	buffers, copies := m.findBuffers(body, reach)
	gone, hosts := map[ir.Stmt]bool{}, map[*ir.Var]*buffer{}
	work := 0
	for _, s := range copies {
		host, device := buffers[wholeVar(s.Call.Args[0])], buffers[wholeVar(s.Call.Args[1])]
		if host != nil && m.deviceAllocs[host.made] {
			host, device = device, host
		}
		if work > maxTwinWork || !m.areAlike(host, device) {
			continue
		}
		proof := m.newProof(host, device)
		holds := proof.holds()
		if work += proof.steps; !holds {
			continue
		}
		host.lost, device.lost, hosts[device.v] = true, true, host
		gone[device.declare], gone[device.alloc] = true, true
		for _, u := range device.uses {
			if eval, ok := u.stmt.(*ir.Eval); ok && proof.transfers[eval] != nil {
				gone[eval] = true
				m.remark(ir.Dropped, eval.Call, eval.Pos, fmt.Sprintf("kernels work on %s in place of %s", host.v.Name, device.v.Name))
			}
		}
	}
	if len(hosts) > 0 {
		m.replaceTwins(body, gone, hosts)
	}
}

func (m *pass) replaceTwins(body *ir.Block, gone map[ir.Stmt]bool, hosts map[*ir.Var]*buffer) {
	ir.RewriteStmts(body, func(s ir.Stmt) []ir.Stmt {
		eval, isEval := s.(*ir.Eval)
		// The device buffer may be freed where its twin is not in scope yet.
		if isEval && eval.Call.Intrinsic() == ir.DeviceFree && hosts[wholeVar(eval.Call.Args[0])] != nil {
			gone[s] = true
		}
		switch {
		case !gone[s]:
			return []ir.Stmt{s}
		case isEval:
			return append(m.flush(eval), dropped(s)...)
		}
		return dropped(s)
	})
	ir.RewriteExprs(body, func(e ir.Expr) ir.Expr {
		if ref, ok := e.(*ir.VarRef); ok && hosts[ref.Var] != nil {
			return hosts[ref.Var].pointer()
		}
		return e
	})
}

func (m *pass) areAlike(host, device *buffer) bool {
	return host != nil && device != nil && !host.lost && !device.lost &&
		m.deviceAllocs[device.made] && !m.deviceAllocs[host.made] && host.alloc != nil &&
		host.block == device.block && ir.Identical(host.elem, device.elem) && host.bytes.equals(device.bytes)
}

// wholeVar returns the variable at the start of whose buffer p points, or nil.
func wholeVar(p ir.Expr) *ir.Var {
	switch e := ir.Uncast(p, nil).(type) {
	case *ir.VarRef:
		return e.Var
	case *ir.Decay:
		if ref, ok := e.X.(*ir.VarRef); ok {
			return ref.Var
		}
	}
	return nil
}

// findBuffers returns the buffers of a function with their uses, and its copies to and from the device.
func (m *pass) findBuffers(body *ir.Block, reach *reach) (map[*ir.Var]*buffer, []*ir.Eval) {
	buffers := map[*ir.Var]*buffer{}
	var copies []*ir.Eval
	var walk func(b *ir.Block)
	walk = func(b *ir.Block) {
		for _, s := range b.Stmts {
			switch s := s.(type) {
			case *ir.Declare:
				if found := m.bufferOf(s); found != nil {
					found.block, buffers[s.Var] = b, found
				}
			case *ir.Eval:
				if s.Call.Intrinsic() == ir.DeviceMemcpy {
					copies = append(copies, s)
				}
			}
			for v, a := range reach.directly(s) {
				if found := buffers[v]; found != nil && s != found.alloc {
					found.uses = append(found.uses, use{s, a})
					found.lost = found.lost || a&escapes != 0
				}
			}
			ir.Blocks(s, walk)
		}
	}
	walk(body)
	return buffers, copies
}

func (m *pass) bufferOf(d *ir.Declare) *buffer {
	b := &buffer{v: d.Var, declare: d, alloc: d, elem: ir.ElemOf(d.Var.Type)}
	if b.elem == nil || ir.HoldsPointers(b.elem) {
		return nil
	}
	if array, ok := d.Var.Type.(*ir.Array); ok {
		b.bytes = &product{constant: array.Size()}
		return b
	}
	value := d.Init
	if _, null := value.(*ir.Zero); null || value == nil {
		for _, assign := range m.usages.Of(d.Var).Assigns {
			b.alloc, value = assign, assign.Src
		}
	}
	if b.made, _ = value.(*ir.Make); b.made == nil || !m.isInert(b.made.Count) {
		return nil
	}
	b.bytes = m.sizes.product(b.made.Count, b.elem.Size())
	return b
}
