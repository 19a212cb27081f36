// Tiles of several warps, which synchronise independently of one another.
// The expected output is that of a sequential model under g++, not of a GPU.
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
#include <stdio.h>
namespace cg = cooperative_groups;

__global__ void run(int (*out)[6])
{
    __shared__ int ring[256];
    cg::thread_block_tile<128> half = cg::tiled_partition<128>(cg::this_thread_block());
    auto quarter = cg::tiled_partition<64>(half);
    auto warp = cg::tiled_partition<32>(quarter);
    int *own = out[blockIdx.x * 256 + threadIdx.x], value = threadIdx.x * 3 + blockIdx.x;
    for (unsigned round = 0; round <= 2 * half.meta_group_rank() + quarter.meta_group_rank(); round++) {
        ring[threadIdx.x] = value;
        quarter.sync();
        value = ring[threadIdx.x - quarter.thread_rank() + (quarter.thread_rank() + 21) % 64];
        quarter.sync();
    }
    own[0] = value;
    own[1] = cg::reduce(half, value, cg::plus<int>());
    own[2] = cg::exclusive_scan(quarter, value);
    own[3] = half.shfl(value, 70);
    own[4] = 10 * quarter.any(threadIdx.x == 100) + half.all(threadIdx.x != 100);
    own[5] = 100 * half.meta_group_size() + 10 * quarter.meta_group_size() + warp.meta_group_rank();
}

int main()
{
    int (*out)[6];
    cudaMallocManaged(&out, 512 * sizeof *out);
    run<<<2, 256>>>(out);
    cudaDeviceSynchronize();
    for (int i = 0; i < 512; i += 37) printf("%d %d %d %d %d %d\n", out[i][0], out[i][1], out[i][2], out[i][3], out[i][4], out[i][5]);
}
