// Groups passed as a thread_group, split barriers, single calls, and libcu++'s span and bit functions.
#include <cooperative_groups.h>
#include <cuda/std/bit>
#include <cuda/std/span>
#include <stdio.h>
namespace cg = cooperative_groups;

__device__ int next(cg::thread_group &group, int *own)
{
    *own = threadIdx.x * 3;
    group.sync();
    const int found = group.thread_rank() + 1 < group.size() ? own[1] : -1;
    group.sync();
    return found;
}
__device__ int size(cg::thread_group group) { return group.size(); }
__device__ int rank(const cg::thread_group &group) { return group.thread_rank(); }

__global__ void run(cuda::std::span<int> out)
{
    __shared__ int room[64], calls;
    cg::thread_block block = cg::this_thread_block();
    auto tile = cg::tiled_partition<8>(block);
    if (threadIdx.x == 0) calls = 0;
    auto token = block.barrier_arrive();
    auto own = out.subspan(4 * threadIdx.x, 4);
    block.barrier_wait(static_cast<decltype(token) &&>(token));
    cg::invoke_one(tile, [&] { atomicAdd(&calls, 1); });
    own[0] = next(block, room + threadIdx.x);
    cg::coalesced_group part = cg::binary_partition(tile, threadIdx.x % 8 < 3);
    own[1] = next(part, room + threadIdx.x);
    own[2] = size(block) + size(tile) + rank(tile) + 100 * cg::invoke_one_broadcast(tile, [&] { return tile.meta_group_rank(); });
    own.back() = calls + 10 * cuda::std::bit_ceil(threadIdx.x) + 1000 * cuda::std::countr_zero(threadIdx.x);
}

int main()
{
    int *out;
    cudaMallocManaged(&out, 256 * sizeof(int));
    run<<<1, 64>>>({out, 256});
    cudaDeviceSynchronize();
    for (int i = 0; i < 256; i += 28) printf("%d %d %d %d\n", out[i], out[i + 1], out[i + 2], out[i + 3]);
}
