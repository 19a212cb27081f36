// Coalesced groups, partitions, tiles of tiles, and the order in which reductions and scans add.
#include <cstdio>
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>
namespace cg = cooperative_groups;

constexpr int ROWS = 20, THREADS = 64;
__device__ unsigned table[ROWS][THREADS];
struct Point { float x; int y; };

__global__ void groups(const int *in)
{
    __shared__ int staged[THREADS];
    auto block = cg::this_thread_block();
    cg::memcpy_async(block, staged, in, sizeof staged);
    cg::wait(block);
    int t = block.thread_rank(), v = staged[THREADS - 1 - t], row = 0;
    float f = 1.0f / (v + 1);
    auto warp = cg::tiled_partition<32>(block);
    auto eight = cg::tiled_partition<8>(warp);
    table[row++][t] = eight.meta_group_rank() * 100 + eight.meta_group_size();
    table[row++][t] = __float_as_uint(cg::reduce(warp, f, cg::plus<float>()));
    table[row++][t] = __float_as_uint(cg::inclusive_scan(eight, f));
    table[row++][t] = cg::reduce(eight, v, [](int a, int b) { return a ^ b; });
    table[row++][t] = eight.shfl_xor(Point{f, v}, 3).y;
    table[row++][t] = eight.match_any(v % 2) + eight.any(v > 45) * 1000;
    auto half = cg::binary_partition(warp, v % 3 == 0);
    table[row++][t] = half.size() * 100 + half.thread_rank();
    table[row++][t] = half.meta_group_rank() * 100 + half.meta_group_size();
    table[row++][t] = half.shfl(v, 0) + half.ballot(v & 4);
    table[row++][t] = half.shfl_down(v, 2) * 100 + half.shfl_up(v, 1);
    table[row++][t] = cg::exclusive_scan(half, v);
    table[row++][t] = cg::reduce(half, v, cg::less<int>());
    table[row++][t] = __float_as_uint(cg::reduce(half, f, cg::plus<float>()));
    auto alike = cg::labeled_partition(warp, v % 5);
    table[row++][t] = alike.size() * 100 + alike.thread_rank();
    table[row++][t] = alike.meta_group_rank() * 100 + alike.meta_group_size();
    cg::thread_group four = cg::tiled_partition(block, 4);
    four.sync();
    table[row++][t] = four.size() * 100 + four.thread_rank();
    if (v % 4 == 1) {
        auto active = cg::coalesced_threads();
        table[row][t] = active.size() * 100 + active.thread_rank();
    }
}

int main()
{
    int *in;
    cudaMallocManaged(&in, THREADS * sizeof(int));
    for (int i = 0; i < THREADS; i++) in[i] = i * i % 53;
    groups<<<1, dim3(16, 4)>>>(in);
    unsigned host[ROWS][THREADS];
    cudaMemcpyFromSymbol(host, table, sizeof host);
    for (int row = 0; row < 17; row++) {
        unsigned hash = 0;
        for (unsigned value : host[row]) hash = hash * 31 + value;
        printf("row %2d: %u %u %u %u %u hash %08x\n", row, host[row][0], host[row][1], host[row][2], host[row][9], host[row][63], hash);
    }
    cudaFree(in);
}
