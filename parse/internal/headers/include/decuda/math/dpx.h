// The instructions for dynamic programming: sums, minima and maxima in one.
#pragma once
#include <decuda/math/cuda.h>
#include <decuda/math/integer_intrinsics.h>

#each (m, op) in (max, >=) (min, <=)
#each (t, T) in (s32, int) (u32, unsigned)
[[decuda::inline]] inline ${T} __vi${m}3_${t}(${T} a, ${T} b, ${T} c) { return ::${m}(::${m}(a, b), c); }
[[decuda::inline]] inline ${T} __viadd${m}_${t}(${T} a, ${T} b, ${T} c) { return ::${m}(a + b, c); }
inline ${T} __vib${m}_${t}(${T} a, ${T} b, bool *first) { return (*first = a ${op} b) ? a : b; }
#end
#each (s, Lane) in (s, short) (u, unsigned short)
[[decuda::inline]] inline unsigned __vi${m}3_${s}16x2(unsigned a, unsigned b, unsigned c) { return __v${m}${s}2(__v${m}${s}2(a, b), c); }
[[decuda::inline]] inline unsigned __viadd${m}_${s}16x2(unsigned a, unsigned b, unsigned c) { return __v${m}${s}2(__vadd2(a, b), c); }
inline unsigned __vib${m}_${s}16x2(unsigned a, unsigned b, bool *high, bool *low)
{
    *high = (${Lane})(a >> 16) ${op} (${Lane})(b >> 16);
    *low = (${Lane})a ${op} (${Lane})b;
    return __v${m}${s}2(a, b);
}
#end
#each (t, T, extreme, greater) in (s32, int, ::${m}, ::max) (s16x2, unsigned, __v${m}s2, __vmaxs2)
[[decuda::inline]] inline ${T} __vi${m}_${t}_relu(${T} a, ${T} b) { return ${greater}(${extreme}(a, b), 0); }
[[decuda::inline]] inline ${T} __vi${m}3_${t}_relu(${T} a, ${T} b, ${T} c) { return ${greater}(__vi${m}3_${t}(a, b, c), 0); }
[[decuda::inline]] inline ${T} __viadd${m}_${t}_relu(${T} a, ${T} b, ${T} c) { return ${greater}(__viadd${m}_${t}(a, b, c), 0); }
#end
#end
