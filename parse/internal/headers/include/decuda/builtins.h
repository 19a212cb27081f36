// The built-in functions of gcc that are ordinary calls.
#pragma once
#include <decuda/base.h>

[[decuda::go("cmath.Popc"), decuda::pure]] __host__ __device__ int __builtin_popcount(unsigned x);
[[decuda::go("cmath.Clz"), decuda::pure]] __host__ __device__ int __builtin_clz(int x);
[[decuda::go("cmath.Ffs"), decuda::pure]] __host__ __device__ int __builtin_ffs(int x);
[[decuda::inline]] inline int __builtin_ctz(unsigned x) { return __builtin_ffs(x) - 1; }
[[decuda::inline]] inline int __builtin_parity(unsigned x) { return __builtin_popcount(x) & 1; }
[[decuda::go("cmath.Popcll"), decuda::pure]] __host__ __device__ int __builtin_popcountl(unsigned long x);
[[decuda::go("cmath.Clzll"), decuda::pure]] __host__ __device__ int __builtin_clzl(long x);
[[decuda::go("cmath.Ffsll"), decuda::pure]] __host__ __device__ int __builtin_ffsl(long x);
[[decuda::inline]] inline int __builtin_ctzl(unsigned long x) { return __builtin_ffsl(x) - 1; }
[[decuda::inline]] inline int __builtin_parityl(unsigned long x) { return __builtin_popcountl(x) & 1; }
[[decuda::go("cmath.Popcll"), decuda::pure]] __host__ __device__ int __builtin_popcountll(unsigned long long x);
[[decuda::go("cmath.Clzll"), decuda::pure]] __host__ __device__ int __builtin_clzll(long long x);
[[decuda::go("cmath.Ffsll"), decuda::pure]] __host__ __device__ int __builtin_ffsll(long long x);
[[decuda::inline]] inline int __builtin_ctzll(unsigned long long x) { return __builtin_ffsll(x) - 1; }
[[decuda::inline]] inline int __builtin_parityll(unsigned long long x) { return __builtin_popcountll(x) & 1; }
[[decuda::go("math/bits.ReverseBytes16"), decuda::pure]] __host__ __device__ unsigned short __builtin_bswap16(unsigned short x);
[[decuda::go("math/bits.ReverseBytes32"), decuda::pure]] __host__ __device__ unsigned __builtin_bswap32(unsigned x);
[[decuda::go("math/bits.ReverseBytes64"), decuda::pure]] __host__ __device__ unsigned long __builtin_bswap64(unsigned long x);
[[decuda::go("libc.Memmove"), decuda::intrinsic("memcpy")]] __host__ __device__ void *__builtin_memcpy(void *to, const void *from, size_t bytes);
[[decuda::go("libc.Memset"), decuda::intrinsic("memset")]] __host__ __device__ void *__builtin_memset(void *to, int byte, size_t bytes);
[[decuda::go("math.IsNaN"), decuda::pure]] __host__ __device__ __decuda_bool __builtin_isnan(double x);
[[decuda::go("cmath.IsInf"), decuda::pure]] __host__ __device__ __decuda_bool __builtin_isinf(double x);
[[decuda::inline]] inline void __builtin_prefetch(const void *p) { return (void)0; }
[[decuda::inline]] inline void __builtin_assume(__decuda_bool fact) { return (void)0; }
[[decuda::inline]] inline void *__builtin_assume_aligned(const void *p, size_t alignment) { return (void *)p; }
#ifdef __cplusplus
template <class A, class B, class R> constexpr bool __builtin_add_overflow(A a, B b, R *result) { return (*result = (__int128)a + b) != (__int128)a + b; }
template <class A, class B, class R> constexpr bool __builtin_sub_overflow(A a, B b, R *result) { return (*result = (__int128)a - b) != (__int128)a - b; }
// The product of two unsigned 64-bit numbers may wrap to a negative one.
template <class A, class B, class R> constexpr bool __builtin_mul_overflow(A a, B b, R *result) {
    __int128 product = (unsigned __int128)a * b;
    return (*result = product) != product || (product < 0 && a > 0 && b > 0);
}
#endif
#ifdef __CUDACC__
#include <decuda/ptx.h>
#endif
