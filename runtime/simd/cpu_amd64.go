//go:build !purego

package simd

func cpuid(leaf uint32) (eax, ebx, ecx uint32)

// savedState returns the registers that the operating system preserves, as XCR0 does.
func savedState() uint32

// Bits of CPUID, and of XCR0.
const (
	basicFeatures    = 1<<12 | 1<<23 | 1<<27 | 1<<28 // FMA, POPCNT, OSXSAVE, AVX
	extendedFeatures = 1 << 5                        // LZCNT
	avx2Features     = 1<<3 | 1<<5 | 1<<8            // BMI1, AVX2, BMI2
	avx512Features   = 1<<16 | 1<<17 | 1<<30 | 1<<31 // F, DQ, BW, VL
	avx2State        = 0x06
	avx512State      = 0xE6
)

func supported() Path {
	has := func(bits, wanted uint32) bool { return bits&wanted == wanted }
	leaves, _, _ := cpuid(0)
	_, _, basic := cpuid(1)
	if leaves < 7 || !has(basic, basicFeatures) {
		return Go
	}
	_, features, _ := cpuid(7)
	_, _, extended := cpuid(0x80000001)
	switch state := savedState(); {
	case !has(features, avx2Features) || !has(extended, extendedFeatures) || !has(state, avx2State):
		return Go
	case has(features, avx512Features) && has(state, avx512State):
		return AVX512
	}
	return AVX2
}
