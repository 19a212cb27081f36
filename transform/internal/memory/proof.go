package memory

import "decuda/internal/ir"

// A proof runs a function in the abstract with a host buffer and a device buffer sharing one storage, and holds if
// neither is ever read while the storage has the other's content.
type proof struct {
	host, device *buffer
	hostUses     map[ir.Stmt]access
	deviceUses   map[ir.Stmt]access
	transfers    map[*ir.Eval]*buffer // the copies of one whole buffer to the other, and their source
	rounds       map[*ir.Label]state  // the states at Continue
	breaks       map[*ir.Label]state  // the states at Break
	loops, steps int
	failed       bool
}

// A state is what is certain at one point. Where paths join, states are intersected.
type state uint8

const (
	hostValid   state = 1 << iota // the storage holds what the host buffer would
	deviceValid                   // and what the device buffer would
	hostExists
	deviceExists
	hostZero

	unreachable = ^state(0)
)

func (m *pass) newProof(host, device *buffer) *proof {
	p := &proof{
		host: host, device: device, hostUses: map[ir.Stmt]access{}, deviceUses: map[ir.Stmt]access{},
		transfers: map[*ir.Eval]*buffer{}, rounds: map[*ir.Label]state{}, breaks: map[*ir.Label]state{},
	}
	for _, u := range host.uses {
		p.hostUses[u.stmt] = u.access
	}
	for _, u := range device.uses {
		p.deviceUses[u.stmt] = u.access
		eval, ok := u.stmt.(*ir.Eval)
		if !ok || eval.Call.Intrinsic() != ir.DeviceMemcpy || !m.isInert(eval.Call.Args...) {
			continue
		}
		dst, src := wholeVar(eval.Call.Args[0]), wholeVar(eval.Call.Args[1])
		if m.sizes.product(eval.Call.Args[2], 1).equals(host.bytes) {
			if dst == device.v && src == host.v {
				p.transfers[eval] = host
			} else if dst == host.v && src == device.v {
				p.transfers[eval] = device
			}
		}
	}
	return p
}

func (p *proof) holds() bool {
	p.block(p.host.block, 0)
	return !p.failed
}

func (p *proof) require(s, certain state) { p.failed = p.failed || s&certain != certain }

func (p *proof) block(b *ir.Block, s state) state {
	for _, stmt := range b.Stmts {
		if p.failed {
			break
		}
		s = p.stmt(stmt, s)
	}
	return s
}

func (p *proof) stmt(stmt ir.Stmt, s state) state {
	p.steps++
	label := ir.LabelOf(stmt)
	if label != nil {
		p.breaks[label], p.rounds[label] = unreachable, unreachable
	}
	if loop, ok := stmt.(*ir.Loop); ok {
		s = p.loop(loop, s)
	} else {
		s = p.control(stmt, p.step(stmt, s))
	}
	if label != nil {
		s &= p.breaks[label]
	}
	return s
}

// control follows the flow through stmt, whose own expressions have run.
func (p *proof) control(stmt ir.Stmt, s state) state {
	switch stmt := stmt.(type) {
	case *ir.Block:
		return p.block(stmt, s)
	case *ir.If:
		if stmt.Else != nil {
			return p.block(stmt.Then, s) & p.block(stmt.Else, s)
		}
		return p.block(stmt.Then, s) & s
	case *ir.Switch:
		out, previous := s, unreachable
		for _, c := range stmt.Cases {
			previous = p.block(c.Body, s&previous)
			out &= previous
		}
		return out
	case *ir.Break:
		p.breaks[stmt.Target] &= s
		return unreachable
	case *ir.Continue:
		p.rounds[stmt.Target] &= s
		return unreachable
	case *ir.Return:
		return unreachable
	case *ir.Try:
		// An exception may leave the body anywhere, so nothing is certain of the contents in the handler.
		return p.block(stmt.Body, s) & p.block(stmt.Handler, s&(hostExists|deviceExists))
	}
	return s
}

func (p *proof) loop(loop *ir.Loop, s state) state {
	s = p.block(loop.Init, s)
	p.loops++
	defer func() { p.loops-- }()
	for {
		tested := p.step(loop, s)
		end := p.block(loop.Body, tested)
		if loop.Label != nil {
			end &= p.rounds[loop.Label]
		}
		again := s & p.block(loop.Post, end)
		if again == s || p.failed || p.steps > maxTwinWork {
			p.failed = p.failed || again != s
			return tested
		}
		s = again
	}
}

// step applies the expressions that stmt holds directly.
func (p *proof) step(stmt ir.Stmt, s state) state {
	if stmt == p.host.alloc || stmt == p.device.alloc {
		return p.allocate(stmt, s)
	}
	onHost, onDevice := p.hostUses[stmt], p.deviceUses[stmt]
	eval, _ := stmt.(*ir.Eval)
	if eval != nil && (eval.Call.Intrinsic() == ir.DeviceFree || eval.Call.Intrinsic() == ir.Free) {
		return s
	}
	if onDevice != 0 {
		p.require(s, hostExists|deviceExists)
	}
	if source := p.transfers[eval]; source != nil {
		if source == p.host {
			p.require(s, hostValid)
			return s | deviceValid
		}
		p.require(s, deviceValid)
		return s | hostValid
	}
	// One statement that writes one buffer and uses the other could see its own writes.
	p.failed = p.failed || onHost != 0 && onDevice != 0 && (onHost|onDevice)&writes != 0
	if onHost&reads != 0 {
		p.require(s, hostValid)
	}
	if onDevice&reads != 0 {
		p.require(s, deviceValid)
	}
	if onHost&writes != 0 {
		s &^= deviceValid | hostZero
	}
	if onDevice&writes != 0 {
		s &^= hostValid | hostZero
	}
	return s
}

func (p *proof) allocate(stmt ir.Stmt, s state) state {
	p.failed = p.failed || p.loops > 0
	if stmt == p.device.alloc {
		s = s&^deviceValid | deviceExists
	} else {
		s = s&^(deviceValid|hostZero) | hostExists | hostValid
		if p.host.made != nil || ir.IsZero(p.host.declare.Init) {
			s |= hostZero
		}
	}
	// Device memory starts zeroed, and cannot have been touched before both buffers exist.
	if s&hostZero != 0 {
		s |= deviceValid
	}
	return s
}
