// CUB's collectives over a block. Threads put their values in shared memory, and the first combines them.
#pragma once
#include <decuda/cub/warp.h>

namespace cub {
enum BlockReduceAlgorithm { BLOCK_REDUCE_RAKING_COMMUTATIVE_ONLY, BLOCK_REDUCE_RAKING, BLOCK_REDUCE_WARP_REDUCTIONS };
enum BlockScanAlgorithm { BLOCK_SCAN_RAKING, BLOCK_SCAN_RAKING_MEMOIZE, BLOCK_SCAN_WARP_SCANS };

template <class T, int X, BlockReduceAlgorithm = BLOCK_REDUCE_WARP_REDUCTIONS, int Y = 1, int Z = 1, int = 0> struct BlockReduce {
    struct TempStorage { T slots[X * Y * Z]; };
    TempStorage &shared;

    __device__ static TempStorage &own_storage() { __shared__ TempStorage storage; return storage; }
    __device__ BlockReduce() : shared(own_storage()) {}
    __device__ BlockReduce(TempStorage &storage) : shared(storage) {}

    // It adds in the order of the default algorithm: a tree within each warp, and then warp by warp.
    template <class F> __device__ T Reduce(T x, F f, int valid = X * Y * Z)
    {
        shared.slots[thread_rank()] = x;
        __syncthreads();
        if (thread_rank() == 0) {
            if (valid > X * Y * Z) valid = X * Y * Z;
            for (int offset = 1; offset < 32; offset *= 2)
                for (int i = 0; i + offset < valid; i += 2 * offset) shared.slots[i] = f(shared.slots[i], shared.slots[i + offset]);
            x = shared.slots[0];
            for (int i = 32; i < valid; i += 32) x = f(x, shared.slots[i]);
        }
        __syncthreads();
        return x;
    }
    template <int N, class F> __device__ T Reduce(T (&items)[N], F f) { return Reduce(ThreadReduce(items, f), f); }
    template <int N> __device__ T Sum(T (&items)[N]) { return Reduce(items, cub::Sum()); }
    __device__ T Sum(T x, int valid = X * Y * Z) { return Reduce(x, cub::Sum(), valid); }
};

template <class T, int X, BlockScanAlgorithm = BLOCK_SCAN_RAKING, int Y = 1, int Z = 1, int = 0> struct BlockScan {
    struct TempStorage { T slots[X * Y * Z], start; };
    TempStorage &shared;

    __device__ static TempStorage &own_storage() { __shared__ TempStorage storage; return storage; }
    __device__ BlockScan() : shared(own_storage()) {}
    __device__ BlockScan(TempStorage &storage) : shared(storage) {}

    struct fixed {
        T start;
        __device__ T operator()(const T &) const { return start; }
    };
    template <class F> using if_operator = std::enable_if_t<!std::is_convertible<F, T>::value>;
    template <class Prefix> using if_callback = std::enable_if_t<!std::is_same<Prefix, T>::value>;

    // scan returns the block's total. The first warp asks prefix what comes before the block; NullType means nothing.
    template <bool Inclusive, int N, class F, class Prefix> __device__ T scan(const T *x, T *result, F f, Prefix &&prefix)
    {
        constexpr bool prefixed = !std::is_same<Prefix, NullType>::value;
        const int rank = thread_rank(), threads = X * Y * Z;
        T sum = x[0];
        for (int i = 1; i < N; i++) sum = f(sum, x[i]);
        shared.slots[rank] = sum;
        __syncthreads();
        if (rank == 0)
            for (int i = 1; i < threads; i++) shared.slots[i] = f(shared.slots[i - 1], shared.slots[i]);
        __syncthreads();
        const T total = shared.slots[threads - 1];
        if (rank > 0) sum = shared.slots[rank - 1];
        if constexpr (prefixed) {
            if (rank < 32) {
                const T start = prefix(total);
                if (rank == 0) shared.start = start;
            }
            __syncthreads();
            sum = rank > 0 ? (T)f(shared.start, sum) : shared.start;
        }
        for (int i = 0; i < N; i++) {
            const T next = prefixed || rank > 0 || i > 0 ? (T)f(sum, x[i]) : x[i];
            result[i] = Inclusive ? next : sum;
            sum = next;
        }
        __syncthreads();
        return total;
    }

#each (Kind, inclusive) in (Inclusive, true) (Exclusive, false)
    template <int N> __device__ void ${Kind}Sum(T (&x)[N], T (&result)[N]) { scan<${inclusive}, N>(x, result, Sum(), fixed{T()}); }
    template <int N> __device__ void ${Kind}Sum(T (&x)[N], T (&result)[N], T &total) { total = scan<${inclusive}, N>(x, result, Sum(), fixed{T()}); }
    template <int N, class Prefix, class = if_callback<Prefix>> __device__ void ${Kind}Sum(T (&x)[N], T (&result)[N], Prefix &prefix) { scan<${inclusive}, N>(x, result, Sum(), prefix); }
    template <int N, class F, class Prefix, class = if_operator<F>, class = if_callback<Prefix>> __device__ void ${Kind}Scan(T (&x)[N], T (&result)[N], F f, Prefix &prefix) { scan<${inclusive}, N>(x, result, f, prefix); }
    template <int N, class F> __device__ void ${Kind}Scan(T (&x)[N], T (&result)[N], F f) { scan<${inclusive}, N>(x, result, f, NullType()); }
    template <int N, class F, class = if_operator<F>> __device__ void ${Kind}Scan(T (&x)[N], T (&result)[N], F f, T &total) { total = scan<${inclusive}, N>(x, result, f, NullType()); }
    template <int N, class F, class = if_operator<F>> __device__ void ${Kind}Scan(T (&x)[N], T (&result)[N], T start, F f) { scan<${inclusive}, N>(x, result, f, fixed{start}); }
    template <int N, class F> __device__ void ${Kind}Scan(T (&x)[N], T (&result)[N], T start, F f, T &total) { total = scan<${inclusive}, N>(x, result, f, fixed{start}); }

    __device__ void ${Kind}Sum(T x, T &result) { scan<${inclusive}, 1>(&x, &result, Sum(), fixed{T()}); }
    __device__ void ${Kind}Sum(T x, T &result, T &total) { total = scan<${inclusive}, 1>(&x, &result, Sum(), fixed{T()}); }
    template <class Prefix, class = if_callback<Prefix>> __device__ void ${Kind}Sum(T x, T &result, Prefix &prefix) { scan<${inclusive}, 1>(&x, &result, Sum(), prefix); }
    template <class F, class Prefix, class = if_operator<F>, class = if_callback<Prefix>> __device__ void ${Kind}Scan(T x, T &result, F f, Prefix &prefix) { scan<${inclusive}, 1>(&x, &result, f, prefix); }
    template <class F> __device__ void ${Kind}Scan(T x, T &result, F f) { scan<${inclusive}, 1>(&x, &result, f, NullType()); }
    template <class F, class = if_operator<F>> __device__ void ${Kind}Scan(T x, T &result, F f, T &total) { total = scan<${inclusive}, 1>(&x, &result, f, NullType()); }
    template <class F, class = if_operator<F>> __device__ void ${Kind}Scan(T x, T &result, T start, F f) { scan<${inclusive}, 1>(&x, &result, f, fixed{start}); }
    template <class F> __device__ void ${Kind}Scan(T x, T &result, T start, F f, T &total) { total = scan<${inclusive}, 1>(&x, &result, f, fixed{start}); }
#end
};

// Only the striped algorithm changes which thread has which item.
#each (Way, WAY) in (Load, LOAD) (Store, STORE)
enum Block${Way}Algorithm { BLOCK_${WAY}_DIRECT, BLOCK_${WAY}_STRIPED, BLOCK_${WAY}_VECTORIZE, BLOCK_${WAY}_TRANSPOSE, BLOCK_${WAY}_WARP_TRANSPOSE, BLOCK_${WAY}_WARP_TRANSPOSE_TIMESLICED };
template <class T, int X, int N, Block${Way}Algorithm Algorithm = BLOCK_${WAY}_DIRECT, int Y = 1, int Z = 1, int = 0> struct Block${Way} {
    struct TempStorage {};
    __device__ Block${Way}() {}
    __device__ Block${Way}(TempStorage &) {}

    template <class It, class... Limits> __device__ void ${Way}(It block, T (&items)[N], Limits... limits)
    {
        if constexpr (Algorithm > BLOCK_${WAY}_VECTORIZE) __syncthreads(); // programs lean on the transposition's barrier
        if constexpr (Algorithm == BLOCK_${WAY}_STRIPED) ${Way}DirectStriped<X * Y * Z>(thread_rank(), block, items, limits...);
        else ${Way}DirectBlocked(thread_rank(), block, items, limits...);
        if constexpr (Algorithm > BLOCK_${WAY}_VECTORIZE) __syncthreads();
    }
};
#end

template <class T, int X, int N, bool = false, int Y = 1, int Z = 1, int = 0> struct BlockExchange {
    struct TempStorage { T slots[X * Y * Z * N]; };
    TempStorage &shared;

    __device__ static TempStorage &own_storage() { __shared__ TempStorage storage; return storage; }
    __device__ BlockExchange() : shared(own_storage()) {}
    __device__ BlockExchange(TempStorage &storage) : shared(storage) {}

    // Each arrangement gives the position in the tile of a thread's i'th item.
    struct blocked { __device__ int operator[](int i) const { return thread_rank() * N + i; } };
    struct striped { __device__ int operator[](int i) const { return i * X * Y * Z + thread_rank(); } };
    struct warp_striped { __device__ int operator[](int i) const { return (WarpId() * N + i) * 32 + LaneId(); } };

    template <class U, class From, class To> __device__ void exchange(const T *in, U *out, From from, To to)
    {
        for (int i = 0; i < N; i++) shared.slots[from[i]] = in[i];
        __syncthreads();
        for (int i = 0; i < N; i++) out[i] = shared.slots[to[i]];
        __syncthreads();
    }

    template <class U> __device__ void BlockedToStriped(const T (&in)[N], U (&out)[N]) { exchange(in, out, blocked(), striped()); }
    __device__ void BlockedToStriped(T (&items)[N]) { BlockedToStriped(items, items); }
    template <class U> __device__ void StripedToBlocked(const T (&in)[N], U (&out)[N]) { exchange(in, out, striped(), blocked()); }
    __device__ void StripedToBlocked(T (&items)[N]) { StripedToBlocked(items, items); }
    template <class U> __device__ void BlockedToWarpStriped(const T (&in)[N], U (&out)[N]) { exchange(in, out, blocked(), warp_striped()); }
    __device__ void BlockedToWarpStriped(T (&items)[N]) { BlockedToWarpStriped(items, items); }
    template <class U> __device__ void WarpStripedToBlocked(const T (&in)[N], U (&out)[N]) { exchange(in, out, warp_striped(), blocked()); }
    __device__ void WarpStripedToBlocked(T (&items)[N]) { WarpStripedToBlocked(items, items); }
    template <class U, class R> __device__ void ScatterToBlocked(const T (&in)[N], U (&out)[N], R (&ranks)[N]) { exchange(in, out, +ranks, blocked()); }
    template <class R> __device__ void ScatterToBlocked(T (&items)[N], R (&ranks)[N]) { ScatterToBlocked(items, items, ranks); }
    template <class U, class R> __device__ void ScatterToStriped(const T (&in)[N], U (&out)[N], R (&ranks)[N]) { exchange(in, out, +ranks, striped()); }
    template <class R> __device__ void ScatterToStriped(T (&items)[N], R (&ranks)[N]) { ScatterToStriped(items, items, ranks); }
};

// neighbours lets each thread see the items next to its own.
template <class T, int Threads> struct neighbours {
    struct TempStorage { T edges[Threads]; };
    TempStorage &shared;
    __device__ neighbours(TempStorage &storage) : shared(storage) {}

    // visit sets out[i] to pair(item, the item Step away, position), or to lone(item) where the valid items end and beyond is null.
    template <int Step, int N, class Out, class Pair, class Lone> __device__ void visit(T (&in)[N], Out (&out)[N], Pair pair, Lone lone, T *beyond, int valid)
    {
        const int rank = thread_rank(), first = Step < 0 ? N - 1 : 0, last = N - 1 - first;
        shared.edges[rank] = in[first];
        __syncthreads();
        for (int i = first; i != last + Step; i += Step) {
            const int at = rank * N + i, other = at + Step;
            if (at < valid && other >= 0 && other < valid) out[i] = pair(in[i], i == last ? shared.edges[rank + Step] : in[i + Step], at);
            else if (at < valid && beyond) out[i] = pair(in[i], *beyond, at);
            else out[i] = lone(in[i]);
        }
        __syncthreads();
    }
};

template <class T, int X, int Y = 1, int Z = 1, int = 0> struct BlockAdjacentDifference : neighbours<T, X * Y * Z> {
    using neighbours<T, X * Y * Z>::neighbours;

    template <int Step, int N, class Out, class F> __device__ void subtract(T (&in)[N], Out (&out)[N], F f, T *beyond, int valid = X * Y * Z * N)
    {
        this->template visit<Step>(in, out, [&](T x, T other, int) { return f(x, other); }, thrust::identity<>(), beyond, valid);
    }

#each (Side, step) in (Left, -1) (Right, 1)
    template <int N, class Out, class F> __device__ void Subtract${Side}(T (&in)[N], Out (&out)[N], F f) { subtract<${step}>(in, out, f, nullptr); }
    template <int N, class Out, class F> __device__ void Subtract${Side}(T (&in)[N], Out (&out)[N], F f, T beyond) { subtract<${step}>(in, out, f, &beyond); }
    template <int N, class Out, class F> __device__ void Subtract${Side}PartialTile(T (&in)[N], Out (&out)[N], F f, int valid) { subtract<${step}>(in, out, f, nullptr, valid); }
#end
    template <int N, class Out, class F> __device__ void SubtractLeftPartialTile(T (&in)[N], Out (&out)[N], F f, int valid, T beyond) { subtract<-1>(in, out, f, &beyond, valid); }
};

template <class T, int X, int Y = 1, int Z = 1, int = 0> struct BlockDiscontinuity : neighbours<T, X * Y * Z> {
    using neighbours<T, X * Y * Z>::neighbours;

    // The test may take the position of its second item too.
    template <class F> __device__ static bool differ(F &f, const T &a, const T &b, int at)
    {
        if constexpr (std::is_invocable<F &, const T &, const T &, int>::value) return f(a, b, at);
        else return f(a, b);
    }

    template <int Step, int N, class Flag, class F> __device__ void flag(Flag (&flags)[N], T (&in)[N], F f, T *beyond)
    {
        auto pair = [&](T x, T other, int at) { return Step < 0 ? differ(f, other, x, at) : differ(f, x, other, at + 1); };
        this->template visit<Step>(in, flags, pair, [](T) { return true; }, beyond, X * Y * Z * N);
    }

#each (Ends, step) in (Heads, -1) (Tails, 1)
    template <int N, class Flag, class F> __device__ void Flag${Ends}(Flag (&flags)[N], T (&in)[N], F f) { flag<${step}>(flags, in, f, nullptr); }
    template <int N, class Flag, class F> __device__ void Flag${Ends}(Flag (&flags)[N], T (&in)[N], F f, T beyond) { flag<${step}>(flags, in, f, &beyond); }
#end
    template <int N, class Flag, class F> __device__ void FlagHeadsAndTails(Flag (&heads)[N], Flag (&tails)[N], T (&in)[N], F f) { FlagHeads(heads, in, f); FlagTails(tails, in, f); }
};

enum BlockHistogramAlgorithm { BLOCK_HISTO_SORT, BLOCK_HISTO_ATOMIC };
template <class T, int X, int N, int Bins, BlockHistogramAlgorithm = BLOCK_HISTO_SORT, int Y = 1, int Z = 1> struct BlockHistogram {
    struct TempStorage {};
    __device__ BlockHistogram() {}
    __device__ BlockHistogram(TempStorage &) {}

    template <class C> __device__ void InitHistogram(C *bins) { for (int i = thread_rank(); i < Bins; i += X * Y * Z) bins[i] = 0; }
    template <class C> __device__ void Histogram(T (&items)[N], C *bins) { InitHistogram(bins); Composite(items, bins); }
    template <class C> __device__ void Composite(T (&items)[N], C *bins)
    {
        __syncthreads();
        for (int i = 0; i < N; i++) atomicAdd(bins + items[i], (C)1);
        __syncthreads();
    }
};

struct block_group {
    __device__ static int lane() { return thread_rank(); }
    __device__ static void sync() { __syncthreads(); }
};
template <class K, int X, int N, class V = NullType, int Y = 1, int Z = 1> using BlockMergeSort = merge_sorter<block_group, K, X * Y * Z, N, V>;

template <class K, int X, int N, class V = NullType, int = 4, bool = true, BlockScanAlgorithm = BLOCK_SCAN_WARP_SCANS, int = 0, int Y = 1, int Z = 1> struct BlockRadixSort {
    struct TempStorage { K keys[X * Y * Z * N]; V values[X * Y * Z * N]; unsigned order[X * Y * Z * N]; };
    TempStorage &shared;

    __device__ static TempStorage &own_storage() { __shared__ TempStorage storage; return storage; }
    __device__ BlockRadixSort() : shared(own_storage()) {}
    __device__ BlockRadixSort(TempStorage &storage) : shared(storage) {}

    __device__ void sort(K *keys, V *values, int from_bit, int to_bit, bool descending, bool striped)
    {
        const int rank = thread_rank(), threads = X * Y * Z;
        for (int i = 0; i < N; i++) { shared.keys[rank * N + i] = keys[i]; shared.values[rank * N + i] = values[i]; }
        __syncthreads();
        if (rank == 0) thrust::detail::radix_order(shared.order, shared.keys, threads * N, descending, from_bit, to_bit);
        __syncthreads();
        for (int i = 0; i < N; i++) {
            const unsigned from = shared.order[striped ? i * threads + rank : rank * N + i];
            keys[i] = shared.keys[from];
            values[i] = shared.values[from];
        }
        __syncthreads();
    }

#each (Name, descending, striped) in (Sort, false, false) (SortBlockedToStriped, false, true) (SortDescending, true, false) (SortDescendingBlockedToStriped, true, true)
    __device__ void ${Name}(K (&keys)[N], int from_bit = 0, int to_bit = 64) { V values[N] = {}; sort(keys, values, from_bit, to_bit, ${descending}, ${striped}); }
    __device__ void ${Name}(K (&keys)[N], V (&values)[N], int from_bit = 0, int to_bit = 64) { sort(keys, values, from_bit, to_bit, ${descending}, ${striped}); }
#end
};
}
