// Random kernels. Each line of the output is a kernel's name and a hash of its results.
#include <stdio.h>
#include <string.h>

#define INPUTS 1024
#define THREADS 1024
#define SLOTS 4
#define TOTALS 48
#define BINS 8
#define PLANES 6
#define RANK ((threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x)

// out and alias are the same memory. Each thread has one place in each of the planes of bytes, shorts, words and longs.
#define PARAMETERS const int *ints, const float *floats, unsigned *out, unsigned *alias, unsigned *totals, unsigned *bins, \
    unsigned long long *wideBins, unsigned char *bytes, short *shorts, unsigned *words, long long *longs, Record *list
#define ARGUMENTS b.ints, b.floats, b.out, b.out, b.totals, b.bins, b.wideBins, b.bytes, b.shorts, b.words, b.longs, b.list

__constant__ unsigned primes[8] = {2, 3, 5, 7, 11, 13, 17, 19};

__device__ unsigned bits(int v) { return v; }
__device__ unsigned bits(unsigned v) { return v; }
__device__ unsigned bits(unsigned long long v) { return (unsigned)v + (unsigned)(v >> 32) * 31; }
__device__ unsigned bits(long long v) { return bits((unsigned long long)v); }
__device__ unsigned bits(float v) { return v != v ? 1 : __float_as_uint(v); }
__device__ unsigned bits(double v) { return v != v ? 1 : bits(__double_as_longlong(v)); }

template <class T> __device__ T clamped(T v) { return v > -100 ? (v < 100 ? v : 100) : -100; }

struct Pair {
    unsigned low, high;
    __device__ unsigned mixed() const { return low * 3 + (high >> 2); }
};

// It has no padding, so that all its bytes are defined.
struct Record {
    long long wide;
    Pair pair;
    unsigned words[3];
    short half;
    signed char small;
    bool flag;

    __device__ Record &add(unsigned v)
    {
        words[v % 3] += v;
        flag = !flag;
        return *this;
    }
    __device__ unsigned hash() const { return bits(wide) + pair.mixed() + words[0] * 3 + words[1] * 5 + words[2] * 7 + half * 9 + small * 11 + flag; }
};

__device__ Record recordOf(unsigned a, unsigned b)
{
    if (a % 5 == 0) return Record{};
    return Record{(long long)a << 20, {a, b}, {b, 1, a ^ b}, (short)(b * 999), (signed char)a, a > b};
}

__device__ float4 turned(float4 q, float by) { return make_float4(q.y, q.z * by, q.w, q.x - by); }

__device__ unsigned hashed(const unsigned *values, int count)
{
    unsigned hash = 0;
    for (const unsigned *end = values + count; values != end;) hash = hash * 31 + *values++;
    return hash;
}

__device__ unsigned advance(unsigned &state) { return state = state * 5 + 1; }

__device__ unsigned replace(unsigned *place, unsigned v)
{
    if (!place) return 7;
    unsigned old = *place;
    *place = v;
    return old;
}

__device__ unsigned &larger(unsigned &a, unsigned &b) { return a > b ? a : b; }

template <class T> __device__ void exchange(T &a, T &b)
{
    T first = a;
    a = b;
    b = first;
}

template <class T> __device__ T split(T a, T b)
{
    int exponent;
    T whole, fraction = modf(clamped(a), &whole);
    fraction += frexp(clamped(b), &exponent);
    return fraction + whole * exponent;
}

__device__ unsigned firstFactor(unsigned v)
{
    for (unsigned d = 2; d < 7; d++)
        if (v % d == 0) return d;
    return v;
}

__device__ void order(unsigned &a, unsigned *b)
{
    if (a <= *b) return;
    unsigned larger = a;
    a = *b;
    *b = larger;
}

__device__ unsigned rotated(unsigned *slots, unsigned v, unsigned distance)
{
    if (distance % 4 == 0) return v;
    __syncthreads();
    slots[RANK] = v;
    __syncthreads();
    return slots[(RANK + distance % 64) % (blockDim.x * blockDim.y * blockDim.z)];
}

__device__ unsigned butterfly(unsigned mask, unsigned v)
{
    for (int distance = 16; distance > 0; distance /= 2) {
        unsigned other = __shfl_xor_sync(mask, v, distance);
        if (mask >> (RANK % 32 ^ distance) & 1) v += other;
    }
    return v;
}

struct Buffers {
    int *ints;
    float *floats;
    unsigned *out, *totals, *bins, *words;
    unsigned long long *wideBins;
    unsigned char *bytes;
    short *shorts;
    long long *longs;
    Record *list;
};

template <class T> T *zeros(int count)
{
    T *values;
    cudaMallocManaged(&values, count * sizeof(T));
    memset(values, 0, count * sizeof(T));
    return values;
}

Buffers allocate()
{
    Buffers b;
    b.ints = zeros<int>(INPUTS);
    b.floats = zeros<float>(INPUTS);
    b.out = zeros<unsigned>(THREADS * SLOTS);
    b.totals = zeros<unsigned>(TOTALS);
    b.bins = zeros<unsigned>(BINS);
    b.wideBins = zeros<unsigned long long>(BINS);
    b.bytes = zeros<unsigned char>(THREADS * PLANES);
    b.shorts = zeros<short>(THREADS * PLANES);
    b.words = zeros<unsigned>(THREADS * PLANES);
    b.longs = zeros<long long>(THREADS * PLANES);
    b.list = zeros<Record>(THREADS);
    unsigned state = 1;
    for (int i = 0; i < INPUTS; i++) {
        state = state * 1664525 + 1013904223;
        b.ints[i] = (int)state >> (i % 3 * 12 + 3);
        b.floats[i] = (int)(state >> 16) / 4099.0f - 8;
    }
    return b;
}

template <class T> void drain(unsigned &hash, T *values, int count)
{
    unsigned *words = (unsigned *)values;
    for (size_t i = 0; i < count * sizeof(T) / sizeof(unsigned); i++) {
        hash = (hash << 5 | hash >> 27) * 16777619 ^ words[i];
        words[i] = 0;
    }
}

void report(const char *name, Buffers b)
{
    cudaError_t status = cudaDeviceSynchronize();
    unsigned hash = 1;
    drain(hash, b.out, THREADS * SLOTS);
    drain(hash, b.totals, TOTALS);
    drain(hash, b.bins, BINS);
    drain(hash, b.wideBins, BINS);
    drain(hash, b.bytes, THREADS * PLANES);
    drain(hash, b.shorts, THREADS * PLANES);
    drain(hash, b.words, THREADS * PLANES);
    drain(hash, b.longs, THREADS * PLANES);
    drain(hash, b.list, THREADS);
    printf("%s %08x %d\n", name, hash, (int)status);
}
