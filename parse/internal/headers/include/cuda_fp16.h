// __half and its pairs.
#pragma once
#include <cuda_runtime.h>
#include <decuda/math/float_intrinsics.h>
#include <decuda/math/integer_intrinsics.h>

namespace __decuda {
template <class T> using if_16_bits = typename T::__raw;

// These saturate, on the host too.
#each (name, To, Go) in (int, int, Int32) (uint, unsigned, Uint32) (ll, long long, Int64) (ull, unsigned long long, Uint64)
[[decuda::go("cmath.To${Go}"), decuda::pure]] __host__ __device__ ${To} to_${name}(float x);
#end
#each (name, To, low, high) in (char, signed char, -128, 127) (uchar, unsigned char, 0, 255) (short, short, -32768, 32767) (ushort, unsigned short, 0, 65535)
[[decuda::inline]] inline ${To} to_${name}(float x) { return (${To})clamp(to_int(x), ${low}, ${high}); }
#end
}

#each (H, T, B, GoName, TAG, one, infinity) in (half, __half, , Half, FP16, 0x3c00, 0x7c00)
#paste decuda/cuda/half.inc
#end

typedef __half half, __nv_half;
typedef __half2 half2, __nv_half2;
