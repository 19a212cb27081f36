// CUB's collectives over a warp, or a part of one.
#pragma once
#include <decuda/cub/thread.h>
#include <decuda/thrust/sort.h>

namespace cub {
template <int Width> struct warp_group {
    static_assert((Width & (Width - 1)) == 0, "decuda's CUB needs a logical warp whose size is a power of two");
    struct TempStorage {};
    __device__ static int lane() { return thread_rank() % Width; }
    __device__ static unsigned mask() { return Width == 32 ? ~0u : ((1u << Width % 32) - 1) << (LaneId() - lane()); }
    __device__ static void sync() { __syncwarp(mask()); }
};

template <class T, int Width = 32, int = 0> struct WarpReduce : warp_group<Width> {
    typedef warp_group<Width> group;
    __device__ WarpReduce(typename group::TempStorage &) {}

    template <class F> __device__ T Reduce(T x, F f, int valid = Width)
    {
        for (int offset = 1; offset < Width; offset *= 2) {
            T other = __decuda_shfl_down(group::mask(), x, offset, Width);
            if (group::lane() + offset < valid) x = f(x, other);
        }
        return x;
    }

    // A segment runs from this lane to the first that ends one.
    template <class Flag, class F> __device__ T TailSegmentedReduce(T x, Flag tail, F f)
    {
        const unsigned ends = __ballot_sync(group::mask(), tail || group::lane() == Width - 1) >> LaneId();
        return Reduce(x, f, group::lane() + __ffs(ends));
    }
    template <class Flag, class F> __device__ T HeadSegmentedReduce(T x, Flag head, F f) { return TailSegmentedReduce(x, __decuda_shfl_down(group::mask(), (int)(bool)head, 1, Width), f); }
#each End in Head Tail
    template <class Flag> __device__ T ${End}SegmentedSum(T x, Flag flag) { return ${End}SegmentedReduce(x, flag, cub::Sum()); }
#end
    __device__ T Sum(T x, int valid = Width) { return Reduce(x, cub::Sum(), valid); }
    __device__ T Min(T x, int valid = Width) { return Reduce(x, cub::Min(), valid); }
    __device__ T Max(T x, int valid = Width) { return Reduce(x, cub::Max(), valid); }
};

template <class T, int Width = 32, int = 0> struct WarpScan : warp_group<Width> {
    typedef warp_group<Width> group;
    __device__ WarpScan(typename group::TempStorage &) {}

    __device__ T Broadcast(T x, unsigned lane) { return __decuda_shfl(group::mask(), x, lane, Width); }

    template <class F> __device__ void InclusiveScan(T x, T &result, F f)
    {
        for (int offset = 1; offset < Width; offset *= 2) {
            T other = __decuda_shfl_up(group::mask(), x, offset, Width);
            if (group::lane() >= offset) x = f(other, x);
        }
        result = x;
    }

    template <class F> __device__ void ExclusiveScan(T x, T &result, T start, F f, T &total)
    {
        InclusiveScan(x, x, f, total);
        T before = __decuda_shfl_up(group::mask(), x, 1, Width);
        result = group::lane() ? (T)f(start, before) : start;
    }

    template <class F> __device__ void InclusiveScan(T x, T &result, F f, T &total) { InclusiveScan(x, result, f); total = Broadcast(result, Width - 1); }
    template <class F> __device__ void ExclusiveScan(T x, T &result, T start, F f) { T total; ExclusiveScan(x, result, start, f, total); }
    template <class F> __device__ void ExclusiveScan(T x, T &result, F f) { T inclusive; Scan(x, inclusive, result, f); }
    template <class F> __device__ void Scan(T x, T &inclusive, T &exclusive, F f) { InclusiveScan(x, inclusive, f); exclusive = __decuda_shfl_up(group::mask(), inclusive, 1, Width); }
    template <class F> __device__ void Scan(T x, T &inclusive, T &exclusive, T start, F f) { ExclusiveScan(x, exclusive, start, f); inclusive = f(exclusive, x); }
    __device__ void InclusiveSum(T x, T &result) { InclusiveScan(x, result, Sum()); }
    __device__ void InclusiveSum(T x, T &result, T &total) { InclusiveScan(x, result, Sum(), total); }
    __device__ void ExclusiveSum(T x, T &result) { ExclusiveScan(x, result, T(), Sum()); }
    __device__ void ExclusiveSum(T x, T &result, T &total) { ExclusiveScan(x, result, T(), Sum(), total); }
};

template <int Width, class T> __device__ T ShuffleIndex(T x, int lane, unsigned mask) { return __decuda_shfl(mask, x, lane, Width); }
template <int Width, class T> __device__ T ShuffleUp(T x, int offset, int first, unsigned mask)
{
    const T other = __decuda_shfl_up(mask, x, offset, Width);
    return warp_group<Width>::lane() - offset >= first ? other : x;
}
template <int Width, class T> __device__ T ShuffleDown(T x, int offset, int last, unsigned mask)
{
    const T other = __decuda_shfl_down(mask, x, offset, Width);
    return warp_group<Width>::lane() + offset <= last ? other : x;
}

// Only the striped algorithm changes which thread has which item.
#each (Way, WAY) in (Load, LOAD) (Store, STORE)
enum Warp${Way}Algorithm { WARP_${WAY}_DIRECT, WARP_${WAY}_STRIPED, WARP_${WAY}_VECTORIZE, WARP_${WAY}_TRANSPOSE };
template <class T, int N, Warp${Way}Algorithm Algorithm = WARP_${WAY}_DIRECT, int Width = 32> struct Warp${Way} : warp_group<Width> {
    typedef warp_group<Width> group;
    __device__ Warp${Way}() {}
    __device__ Warp${Way}(typename group::TempStorage &) {}

    template <class It, class... Limits> __device__ void ${Way}(It tile, T (&items)[N], Limits... limits)
    {
        if constexpr (Algorithm == WARP_${WAY}_STRIPED) ${Way}DirectStriped<Width>(group::lane(), tile, items, limits...);
        else ${Way}DirectBlocked(group::lane(), tile, items, limits...);
        group::sync();
    }
};
#end

enum WarpExchangeAlgorithm { WARP_EXCHANGE_SMEM, WARP_EXCHANGE_SHUFFLE };
template <class T, int N, int Width = 32, int = 0, int = 0> struct WarpExchange {
    typedef warp_group<Width> group;
    struct TempStorage { T slots[Width * N]; };
    TempStorage &shared;
    __device__ WarpExchange(TempStorage &storage) : shared(storage) {}

#each (Name, from, to) in (BlockedToStriped, lane * N + i, i * Width + lane) (StripedToBlocked, i * Width + lane, lane * N + i)
    template <class U> __device__ void ${Name}(const T (&in)[N], U (&out)[N])
    {
        const int lane = group::lane();
        for (int i = 0; i < N; i++) shared.slots[${from}] = in[i];
        group::sync();
        for (int i = 0; i < N; i++) out[i] = shared.slots[${to}];
        group::sync();
    }
#end
};

// A merge_sorter sorts the items of a Group of threads, N in each. The first thread does the work.
template <class Group, class K, int Threads, int N, class V> struct merge_sorter {
    struct TempStorage { K keys[Threads * N]; V values[Threads * N]; unsigned order[2][Threads * N]; };
    TempStorage &shared;
    __device__ merge_sorter(TempStorage &storage) : shared(storage) {}

    // arrange leaves the order of the first n keys in shared.order[0].
    template <class Less> __device__ void arrange(int n, Less before)
    {
        const K *keys = shared.keys;
        auto by_key = [&](unsigned a, unsigned b) { return before(keys[a], keys[b]); };
        unsigned *order = shared.order[0], *merged = shared.order[1];
        for (int i = 0; i < Threads * N; i++) order[i] = i;
        for (int run = 1; run < n; run *= 2) {
            for (int start = 0; start < n; start += 2 * run) {
                const int middle = thrust::min(start + run, n), end = thrust::min(middle + run, n);
                thrust::detail::merge_runs(order + start, middle - start, order + middle, end - middle, merged + start, by_key);
            }
            for (int i = 0; i < n; i++) order[i] = merged[i];
        }
    }

    template <class Less> __device__ void sort(K *keys, V *values, Less before, int valid)
    {
        const int first = Group::lane() * N;
        for (int i = 0; i < N; i++) { shared.keys[first + i] = keys[i]; shared.values[first + i] = values[i]; }
        Group::sync();
        if (first == 0) arrange(thrust::min(valid, Threads * N), before);
        Group::sync();
        for (int i = 0; i < N; i++) { keys[i] = shared.keys[shared.order[0][first + i]]; values[i] = shared.values[shared.order[0][first + i]]; }
        Group::sync();
    }

#each Sort in Sort StableSort
    template <class Less> __device__ void ${Sort}(K (&keys)[N], Less before, int valid = Threads * N, K beyond = K()) { V values[N] = {}; sort(keys, values, before, valid); }
    template <class Less> __device__ void ${Sort}(K (&keys)[N], V (&values)[N], Less before, int valid = Threads * N, K beyond = K()) { sort(keys, values, before, valid); }
#end
};

template <class K, int N, int Width = 32, class V = NullType> using WarpMergeSort = merge_sorter<warp_group<Width>, K, Width, N, V>;
}
