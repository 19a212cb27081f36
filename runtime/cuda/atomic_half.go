package cuda

import "decuda/runtime/half"

// AtomicAddHalf is atomicAdd on a __half.
func AtomicAddHalf(p *half.Float16, value half.Float16) half.Float16 {
	return half.Float16{Bits: update16(&p.Bits, func(old uint16) uint16 {
		return half.From32(half.Float16{Bits: old}.Float32() + value.Float32()).Bits
	})}
}

// AtomicAddBFloat16 is atomicAdd on a __nv_bfloat16.
func AtomicAddBFloat16(p *half.BFloat16, value half.BFloat16) half.BFloat16 {
	return half.BFloat16{Bits: update16(&p.Bits, func(old uint16) uint16 {
		return half.BFrom32(half.BFloat16{Bits: old}.Float32() + value.Float32()).Bits
	})}
}

// update16 applies a change atomically, and returns the value before it.
func update16(p *uint16, change func(uint16) uint16) uint16 {
	for expected := uint16(0); ; {
		seen := AtomicCAS(p, expected, change(expected))
		if seen == expected {
			return seen
		}
		expected = seen
	}
}
