package cmath

import "math/bits"

// Abs is abs.
func Abs(x int32) int32 { return max(x, -x) }

// Labs is labs and llabs.
func Labs(x int64) int64 { return max(x, -x) }

// Popc is __popc.
func Popc(x uint32) int32 { return int32(bits.OnesCount32(x)) }

// Popcll is __popcll.
func Popcll(x uint64) int32 { return int32(bits.OnesCount64(x)) }

// Clz is __clz.
func Clz(x int32) int32 { return int32(bits.LeadingZeros32(uint32(x))) }

// Clzll is __clzll.
func Clzll(x int64) int32 { return int32(bits.LeadingZeros64(uint64(x))) }

// Ffs is __ffs.
func Ffs(x int32) int32 { return int32(bits.Len32(uint32(x & -x))) }

// Ffsll is __ffsll.
func Ffsll(x int64) int32 { return int32(bits.Len64(uint64(x & -x))) }

// Mulhi is __mulhi.
func Mulhi(x, y int32) int32 { return int32(int64(x) * int64(y) >> 32) }

// Umulhi is __umulhi.
func Umulhi(x, y uint32) uint32 { return uint32(uint64(x) * uint64(y) >> 32) }

// Mul64hi is __mul64hi.
func Mul64hi(x, y int64) int64 { return int64(Umul64hi(uint64(x), uint64(y))) - x>>63&y - y>>63&x }

// Mul24 is __mul24.
func Mul24(x, y int32) int32 { return (x << 8 >> 8) * (y << 8 >> 8) }

// Umul24 is __umul24.
func Umul24(x, y uint32) uint32 { return (x & 0xffffff) * (y & 0xffffff) }

// Sad is __sad.
func Sad(x, y int32, z uint32) uint32 { return uint32(max(x, y)-min(x, y)) + z }

// Usad is __usad.
func Usad(x, y, z uint32) uint32 { return max(x, y) - min(x, y) + z }

// Hadd is __hadd.
func Hadd(x, y int32) int32 { return x&y + (x^y)>>1 }

// Rhadd is __rhadd.
func Rhadd(x, y int32) int32 { return (x | y) - (x^y)>>1 }

// Uhadd is __uhadd.
func Uhadd(x, y uint32) uint32 { return x&y + (x^y)>>1 }

// Urhadd is __urhadd.
func Urhadd(x, y uint32) uint32 { return (x | y) - (x^y)>>1 }

// FunnelshiftL is __funnelshift_l.
func FunnelshiftL(lo, hi, shift uint32) uint32 { return uint32(join(lo, hi) << (shift & 31) >> 32) }

// FunnelshiftLC is __funnelshift_lc.
func FunnelshiftLC(lo, hi, shift uint32) uint32 { return uint32(join(lo, hi) << min(shift, 32) >> 32) }

// FunnelshiftR is __funnelshift_r.
func FunnelshiftR(lo, hi, shift uint32) uint32 { return uint32(join(lo, hi) >> (shift & 31)) }

// FunnelshiftRC is __funnelshift_rc.
func FunnelshiftRC(lo, hi, shift uint32) uint32 { return uint32(join(lo, hi) >> min(shift, 32)) }

func join(lo, hi uint32) uint64 { return uint64(hi)<<32 | uint64(lo) }

// Umul64hi is __umul64hi.
func Umul64hi(x, y uint64) uint64 {
	hi, _ := bits.Mul64(x, y)
	return hi
}

// BytePerm is __byte_perm: each nibble of the selector picks one of the eight bytes of x and y.
func BytePerm(x, y, selector uint32) (word uint32) {
	for i := range 4 {
		word |= uint32(uint8(join(x, y)>>(selector>>(4*i)&7*8))) << (8 * i)
	}
	return word
}

// Fns is __fns: the position of the offset'th set bit, counting up or down from base.
func Fns(mask, base uint32, offset int32) uint32 {
	const none = 0xffffffff
	step := uint32(1)
	switch {
	case offset == 0 && mask>>base&1 != 0:
		return base
	case offset == 0:
		return none
	case offset < 0:
		step, offset = none, -offset
	}
	for ; base < 32; base += step {
		if offset -= int32(mask >> base & 1); offset == 0 {
			return base
		}
	}
	return none
}

// Dp4a is __dp4a: z plus the dot product of the signed bytes of x and y.
func Dp4a(x, y, z int32) int32 {
	for shift := 0; shift < 32; shift += 8 {
		z += int32(int8(x>>shift)) * int32(int8(y>>shift))
	}
	return z
}

// Udp4a is __dp4a on unsigned bytes.
func Udp4a(x, y, z uint32) uint32 {
	for shift := 0; shift < 32; shift += 8 {
		z += (x >> shift & 0xff) * (y >> shift & 0xff)
	}
	return z
}
