// Indices, barriers, fences, and what a thread can tell the host.
// The Go names of intrinsics that no converted code calls are placeholders.
#pragma once
#include <vector_types.h>

[[decuda::go("cuda.ThreadIdx"), decuda::intrinsic("threadIdx"), decuda::pure]] extern __device__ const uint3 threadIdx;
[[decuda::go("cuda.BlockIdx"), decuda::intrinsic("blockIdx"), decuda::pure]] extern __device__ const uint3 blockIdx;
[[decuda::go("cuda.BlockDim"), decuda::intrinsic("blockDim"), decuda::pure]] extern __device__ const dim3 blockDim;
[[decuda::go("cuda.GridDim"), decuda::intrinsic("gridDim"), decuda::pure]] extern __device__ const dim3 gridDim;
constexpr int warpSize = 32;

[[decuda::go("cuda.ThreadRank"), decuda::intrinsic("threadRank"), decuda::pure]] __device__ unsigned __decuda_thread_rank();
[[decuda::go("cuda.SyncGrid"), decuda::intrinsic("gridBarrier")]] __device__ void __decuda_sync_grid();

[[decuda::go("cuda.Sync"), decuda::intrinsic("barrier")]] __device__ void __syncthreads();
[[decuda::go("cuda.SyncCount"), decuda::intrinsic("barrierCount")]] __device__ int __syncthreads_count(int predicate);
[[decuda::go("cuda.SyncAnd"), decuda::intrinsic("barrierAnd")]] __device__ int __syncthreads_and(int predicate);
[[decuda::go("cuda.SyncOr"), decuda::intrinsic("barrierOr")]] __device__ int __syncthreads_or(int predicate);

[[decuda::go("cuda.Fence"), decuda::intrinsic("fence")]] __device__ void __threadfence();
[[decuda::go("cuda.Fence"), decuda::intrinsic("fence")]] __device__ void __threadfence_block();
[[decuda::go("cuda.Fence"), decuda::intrinsic("fence")]] __device__ void __threadfence_system();
[[decuda::go("cuda.Nanosleep"), decuda::intrinsic("sleep")]] __device__ void __nanosleep(unsigned nanoseconds);

[[decuda::go("cuda.Trap"), noreturn]] __device__ void __trap();
[[decuda::go("cuda.Trap"), noreturn]] __device__ void __brkpt();

extern "C" {
[[decuda::go("Printf"), decuda::intrinsic("blockMethod")]] __device__ int printf([[decuda::string]] const char *format, ...);
[[decuda::go("cuda.AssertFail"), noreturn]] __device__ void __assert_fail([[decuda::string]] const char *condition,
    [[decuda::string]] const char *file, unsigned line, [[decuda::string]] const char *function);
}
