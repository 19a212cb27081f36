// CUB's reductions and scans over a warp, or a part of one.
#pragma once
#include <decuda/cub/thread.h>

namespace cub {
template <int Width> struct warp_group {
    static_assert((Width & (Width - 1)) == 0, "decuda's CUB needs a logical warp whose size is a power of two");
    struct TempStorage {};
    __device__ static int lane() { return thread_rank() % Width; }
    __device__ static unsigned mask() { return Width == 32 ? ~0u : ((1u << Width % 32) - 1) << (LaneId() - lane()); }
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
    __device__ void InclusiveSum(T x, T &result) { InclusiveScan(x, result, Sum()); }
    __device__ void InclusiveSum(T x, T &result, T &total) { InclusiveScan(x, result, Sum(), total); }
    __device__ void ExclusiveSum(T x, T &result) { ExclusiveScan(x, result, T(), Sum()); }
    __device__ void ExclusiveSum(T x, T &result, T &total) { ExclusiveScan(x, result, T(), Sum(), total); }
};
}
