// Warp matrix operations. Each lane holds the elements of a fragment that it holds on an H100.
#pragma once
#include <cuda_bf16.h>

namespace nvcuda {
namespace wmma {
struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major { static constexpr bool by_rows = true; };
struct col_major { static constexpr bool by_rows = false; };
enum layout_t { mem_row_major, mem_col_major };
namespace precision { struct tf32; }

namespace detail {
template <class T> struct storage { typedef T type; };
template <> struct storage<precision::tf32> { typedef float type; };

// A tile consists of blocks of 8 lines, which are rows or, if Upright, columns. Four lanes share a line, with Run elements each.
// A lane goes through the blocks along the lines first, or else across them in pairs.
template <int Rows, int Columns, class T, int Run, bool Upright, bool AlongFirst> struct tile {
    typedef typename storage<T>::type element_type, storage_element_type;
    enum { rows = Rows, columns = Columns, num_elements = Rows * Columns / 32, num_storage_elements = num_elements };
    element_type x[num_elements];

    // A lane has elements on some lines, at some places along them.
    static constexpr bool upright = Upright;
    static constexpr int blocks = (Upright ? Rows : Columns) / (4 * Run), pair = AlongFirst ? 1 : 2, places = blocks * Run, lines = num_elements / places;
    __device__ static int line_of(int i) { return i / Run / (pair * blocks) * pair + i / Run % pair; }
    __device__ static int place_of(int i) { return i / Run / pair % blocks * Run + i % Run; }
    __device__ static unsigned line(int n, unsigned lane) { return n * 8 + lane / 4; }
    __device__ static unsigned place(int n, unsigned lane) { return (n / Run * 4 + lane % 4) * Run + n % Run; }

    // offset returns where a lane's i'th element lies in memory.
    __device__ static unsigned offset(int i, unsigned lane, unsigned lead, bool by_rows)
    {
        const unsigned across = line(line_of(i), lane), along = place(place_of(i), lane);
        return by_rows == Upright ? along * lead + across : across * lead + along;
    }
};
[[decuda::inline]] __device__ inline unsigned thread_rank() { return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x; }
template <class T> constexpr int run = sizeof(typename storage<T>::type) < 4 ? 4 / sizeof(typename storage<T>::type) : 1;

// Products are summed in float, unless the accumulator is wider or an integer.
template <class T> struct sum_of { typedef T type; };
template <> struct sum_of<half> { typedef float type; };
template <class T> __device__ T factor(T x) { return x; }
__device__ inline float factor(float x) { return __uint_as_float(__float_as_uint(x) & 0xffffe000); } // tf32
}

template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment : detail::tile<M, N, T, 2, N == 32, false> {};
template <int M, int N, int K, class T, class Layout> struct fragment<matrix_a, M, N, K, T, Layout> : detail::tile<M, K, T, detail::run<T>, false, M == 8> {};
template <int M, int N, int K, class T, class Layout> struct fragment<matrix_b, M, N, K, T, Layout> : detail::tile<K, N, T, detail::run<T>, true, N != 32> {};

__device__ inline float __float_to_tf32(float x) { return __uint_as_float((__float_as_uint(x) + 0x1000) & 0xffffe000); }

template <class Fragment> __device__ void fill_fragment(Fragment &f, typename Fragment::element_type value)
{
    for (int i = 0; i < Fragment::num_elements; i++) f.x[i] = value;
}

template <class Fragment> __device__ void load_matrix_sync(Fragment &f, const typename Fragment::element_type *from, unsigned lead, layout_t layout)
{
    __syncwarp();
    for (int i = 0; i < Fragment::num_elements; i++) f.x[i] = from[Fragment::offset(i, detail::thread_rank() % 32, lead, layout == mem_row_major)];
    __syncwarp();
}

template <class Use, int M, int N, int K, class T, class Layout>
__device__ void load_matrix_sync(fragment<Use, M, N, K, T, Layout> &f, const typename detail::storage<T>::type *from, unsigned lead)
{
    load_matrix_sync(f, from, lead, Layout::by_rows ? mem_row_major : mem_col_major);
}

template <class Fragment> __device__ void store_matrix_sync(typename Fragment::element_type *to, const Fragment &f, unsigned lead, layout_t layout)
{
    __syncwarp();
    for (int i = 0; i < Fragment::num_elements; i++) to[Fragment::offset(i, detail::thread_rank() % 32, lead, layout == mem_row_major)] = f.x[i];
    __syncwarp();
}

// The lanes pool A and B in shared memory, a region for each warp. Both lie there with the inner dimension outermost.
template <class D, class A, class B, class C> __device__ void mma_sync(D &d, const A &a, const B &b, const C &c, bool saturate = false)
{
    typedef typename detail::sum_of<typename D::element_type>::type Sum;
    __shared__ Sum pool_a[32][A::rows * A::columns], pool_b[32][B::rows * B::columns];
    const unsigned warp = detail::thread_rank() / 32, lane = detail::thread_rank() % 32;
    for (int i = 0; i < A::num_elements; i++) pool_a[warp][A::offset(i, lane, A::rows, false)] = detail::factor(a.x[i]);
    for (int i = 0; i < B::num_elements; i++) pool_b[warp][B::offset(i, lane, B::columns, true)] = detail::factor(b.x[i]);
    __syncwarp();
    Sum sums[D::num_elements], across[D::lines], along[D::places];
    for (int i = 0; i < D::num_elements; i++) sums[i] = c.x[i];
    for (int k = 0; k < A::columns; k++) {
        for (int n = 0; n < D::lines; n++) across[n] = D::upright ? pool_b[warp][k * B::columns + D::line(n, lane)] : pool_a[warp][k * A::rows + D::line(n, lane)];
        for (int n = 0; n < D::places; n++) along[n] = D::upright ? pool_a[warp][k * A::rows + D::place(n, lane)] : pool_b[warp][k * B::columns + D::place(n, lane)];
        for (int i = 0; i < D::num_elements; i++) sums[i] += across[D::line_of(i)] * along[D::place_of(i)];
    }
    for (int i = 0; i < D::num_elements; i++) d.x[i] = sums[i];
    __syncwarp();
}
}
}
