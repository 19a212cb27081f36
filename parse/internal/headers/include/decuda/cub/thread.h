// CUB's operators, small types and helpers for one thread.
#pragma once
#include <decuda/thrust/iterators.h>
#include <limits>

#define CUB_VERSION 300001
#define CUB_PTX_WARP_THREADS 32
#define CUB_MAX(a,b) (((b) > (a)) ? (b) : (a))
#define CUB_MIN(a,b) (((b) < (a)) ? (b) : (a))
#define CubDebug(e) (e)
#define CubDebugExit(e) if (e) { exit(1); }

namespace cub {
struct NullType {};
template <int N> struct Int2Type { enum { VALUE = N }; };
template <int N> struct Log2 { enum { VALUE = N <= 1 ? 0 : Log2<(N + 1) / 2>::VALUE + 1 }; };
template <> struct Log2<1> { enum { VALUE = 0 }; };

template <class K, class V> struct KeyValuePair {
    typedef K Key;
    typedef V Value;
    K key;
    V value;
    KeyValuePair() = default;
    [[decuda::inline]] KeyValuePair(K key, V value) : key(key), value(value) {}
};

template <class T> struct DoubleBuffer {
    T *d_buffers[2];
    int selector = 0;
    DoubleBuffer(T *current = nullptr, T *alternate = nullptr) : d_buffers{current, alternate} {}
    T *Current() { return d_buffers[selector]; }
    T *Alternate() { return d_buffers[selector ^ 1]; }
};

// Traits maps a number's bits to unsigned ones in the same order, and back.
template <class T> struct Traits {
    typedef std::conditional_t<sizeof(T) == 1, unsigned char, std::conditional_t<sizeof(T) == 2, unsigned short, std::conditional_t<sizeof(T) == 4, unsigned, unsigned long long>>> UnsignedBits;
    static constexpr UnsignedBits HIGH_BIT = (UnsignedBits)1 << (8 * sizeof(T) - 1), flipped = std::is_unsigned<T>::value ? 0 : HIGH_BIT;
    static UnsignedBits TwiddleIn(UnsignedBits bits) { return !std::is_integral<T>::value && (bits & HIGH_BIT) ? ~bits : bits ^ flipped; }
    static UnsignedBits TwiddleOut(UnsignedBits bits) { return !std::is_integral<T>::value && !(bits & HIGH_BIT) ? ~bits : bits ^ flipped; }
    static T Max() { return std::numeric_limits<T>::max(); }
    static T Lowest() { return std::numeric_limits<T>::lowest(); }
};

struct CachingDeviceAllocator {
    CachingDeviceAllocator(bool skip_cleanup = false) {}
    CachingDeviceAllocator(unsigned growth, unsigned least = 1, unsigned most = ~0u, size_t cached = ~0ul, bool skip_cleanup = false) {}
    [[decuda::inline]] cudaError_t FreeAllCached() { return cudaSuccess; }
    [[decuda::inline]] cudaError_t DeviceAllocate(void **p, size_t bytes, cudaStream_t stream = 0) { return cudaMalloc(p, bytes); }
    [[decuda::inline]] cudaError_t DeviceFree(void *p) { return cudaFree(p); }
};

typedef thrust::plus<> Sum;
typedef thrust::minus<> Difference;
typedef thrust::minimum<> Min;
typedef thrust::maximum<> Max;
typedef thrust::equal_to<> Equality;
typedef thrust::not_equal_to<> Inequality;
typedef thrust::divides<> Division;
template <class To> struct CastOp { template <class T> To operator()(const T &x) const { return (To)x; } };
struct ArgMin { template <class P> P operator()(const P &a, const P &b) const { return b.value < a.value || (a.value == b.value && b.key < a.key) ? b : a; } };
struct ArgMax { template <class P> P operator()(const P &a, const P &b) const { return b.value > a.value || (a.value == b.value && b.key < a.key) ? b : a; } };

template <class T, class Offset = long> using CountingInputIterator = thrust::counting_iterator<T>;
template <class T, class Offset = long> using ConstantInputIterator = thrust::constant_iterator<T>;
template <class Offset = long> using DiscardOutputIterator = thrust::discard_iterator<>;
template <class T, class F, class It, class Offset = long> using TransformInputIterator = thrust::transform_iterator<F, It, T>;

[[decuda::inline]] inline __device__ int thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
[[decuda::inline]] inline __device__ unsigned LaneId() { return thread_rank() % 32; }
[[decuda::inline]] inline __device__ unsigned WarpId() { return thread_rank() / 32; }

template <class T, int N, class F> __device__ T ThreadReduce(const T (&items)[N], F f)
{
    T sum = items[0];
    for (int i = 1; i < N; i++) sum = f(sum, items[i]);
    return sum;
}

#each (Name, Threads, position) in (Blocked, , rank * N + i) (Striped, int Threads,, i * Threads + rank) (WarpStriped, , rank / 32 * 32 * N + i * 32 + rank % 32)
template <${Threads} class It, class T, int N> __device__ void LoadDirect${Name}(int rank, It from, T (&items)[N], int valid = 1024 * N)
{
    for (int i = 0; i < N; i++) if (${position} < valid) items[i] = from[${position}];
}

template <${Threads} class It, class T, int N, class Fill> __device__ void LoadDirect${Name}(int rank, It from, T (&items)[N], int valid, Fill fill)
{
    for (int i = 0; i < N; i++) items[i] = ${position} < valid ? (T)from[${position}] : (T)fill;
}

template <${Threads} class It, class T, int N> __device__ void StoreDirect${Name}(int rank, It to, T (&items)[N], int valid = 1024 * N)
{
    for (int i = 0; i < N; i++) if (${position} < valid) to[${position}] = items[i];
}
#end

// Cache hints have no effect.
enum CacheLoadModifier { LOAD_DEFAULT, LOAD_CA, LOAD_CG, LOAD_CS, LOAD_CV, LOAD_LDG, LOAD_VOLATILE };
enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };
template <CacheLoadModifier Modifier, class T> __device__ T ThreadLoad(const T *p)
{
    if constexpr (std::is_arithmetic<T>::value && Modifier != LOAD_DEFAULT && Modifier != LOAD_LDG) return *(const volatile T *)p;
    else return *p;
}
template <CacheStoreModifier, class T, class U> __device__ void ThreadStore(T *p, U value)
{
    if constexpr (std::is_arithmetic<T>::value) *(volatile T *)p = value;
    else *p = value;
}
}
