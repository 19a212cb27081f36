// The less common collectives and device algorithms of CUB.
#include <cub/cub.cuh>
#include <stdio.h>

const int threads = 64, each = 3, n = threads * each;
__managed__ int in[n], keys[n], out[n], more[n], offsets[5] = {0, 10, 10, 100, n}, count[2];
__managed__ unsigned char flags[n];
struct Odd { __device__ bool operator()(int x) const { return x & 1; } };
struct Less { __device__ bool operator()(int a, int b) const { return a / 4 < b / 4; } };
struct Differ { __device__ bool operator()(int a, int b) const { return a != b; } };
struct Minus { __device__ int operator()(int a, int b) const { return a - 2 * b; } };
struct Larger { __device__ int operator()(int a, int b) const { return a > b ? a : b; } };

void show(const char *name)
{
    cudaDeviceSynchronize();
    unsigned sum = 0;
    for (int i = 0; i < n; i++) { sum = sum * 31 + out[i] * 7 + more[i]; out[i] = more[i] = 0; }
    printf("%s: %08x %d %d\n", name, sum, count[0], count[1]);
    count[0] = count[1] = 0;
}

#define SHARED(name, ...) typedef __VA_ARGS__ name##Type; __shared__ name##Type::TempStorage name##Storage[2]; name##Type name(name##Storage[threadIdx.x / 32 * perWarp])

__global__ void block(int step)
{
    const int t = threadIdx.x, perWarp = 0;
    int x[each], k[each], y[each] = {}, z[each] = {};
    cub::LoadDirectWarpStriped(t, in, x);
    cub::LoadDirectBlocked(t, keys, k);
    SHARED(edges, cub::BlockDiscontinuity<int, threads>);
    SHARED(sorter, cub::BlockMergeSort<int, threads, each, int>);
    SHARED(histogram, cub::BlockHistogram<int, threads, each, 64>);
    SHARED(adjacent, cub::BlockAdjacentDifference<int, threads>);
    SHARED(radix, cub::BlockRadixSort<int, threads, each, int>);
    switch (step) {
    case 0: edges.FlagHeads(y, k, Differ()); __syncthreads(); edges.FlagTails(z, k, Differ(), 47); break;
    case 1: edges.FlagHeadsAndTails(y, z, k, Differ()); break;
    case 2: sorter.StableSort(x, k, Less()); for (int i = 0; i < each; i++) { y[i] = x[i]; z[i] = k[i]; } break;
    case 3: histogram.Histogram(k, out); return;
    case 4: adjacent.SubtractLeftPartialTile(x, y, Minus(), 100); __syncthreads(); adjacent.SubtractRightPartialTile(x, z, Minus(), 100); break;
    case 5: radix.SortDescending(x, k, 1, 5); for (int i = 0; i < each; i++) { y[i] = x[i]; z[i] = k[i]; } break;
    case 6: adjacent.SubtractLeft(x, y, Minus(), 9); __syncthreads(); adjacent.SubtractRight(x, x, Minus()); z[0] = x[0]; z[2] = x[2]; break;
    }
    cub::StoreDirectWarpStriped(t, out, y);
    cub::StoreDirectBlocked(t, more, z);
}

__global__ void warp(int step)
{
    const int t = threadIdx.x, perWarp = 1, start = t / 32 * 32 * each;
    int x[each], y[each] = {};
    SHARED(load, cub::WarpLoad<int, each, cub::WARP_LOAD_STRIPED>);
    SHARED(store, cub::WarpStore<int, each, cub::WARP_STORE_TRANSPOSE>);
    SHARED(exchange, cub::WarpExchange<int, each>);
    SHARED(sorter, cub::WarpMergeSort<int, each>);
    SHARED(reduce, cub::WarpReduce<int>);
    SHARED(scan, cub::WarpScan<int>);
    load.Load(in + start, x, 90, -1);
    switch (step) {
    case 0: exchange.StripedToBlocked(x, y); break;
    case 1: sorter.StableSort(x, Less()); for (int i = 0; i < each; i++) y[i] = x[i]; break;
    case 2:
        y[0] = reduce.HeadSegmentedSum(x[0], flags[t]) * flags[t];
        y[1] = reduce.TailSegmentedReduce(x[0], flags[t], Larger()) * (t % 32 == 0 || flags[t - 1]);
        break;
    case 3: scan.Scan(x[0], y[0], y[1], 3, Larger()); y[2] = cub::ShuffleIndex<32>(x[1], 5, ~0u) + cub::ShuffleUp<32>(x[2], 2, 0, ~0u) + cub::ShuffleDown<32>(x[2], 3, 31, ~0u); break;
    }
    store.Store(out + start, y);
}

#define DEVICE(f, ...) { size_t bytes; void *temp; cub::f(nullptr, bytes, __VA_ARGS__); cudaMalloc(&temp, bytes); cub::f(temp, bytes, __VA_ARGS__); show(#f); cudaFree(temp); }

int main()
{
    for (int i = 0; i < n; i++) { in[i] = i * i * 7 % 101 - 30; keys[i] = i * i / 800 + i / 100; flags[i] = i % 7 == 0 || i % 11 == 3; }
    for (int step = 0; step < 7; step++) { block<<<1, threads>>>(step); show("block"); }
    for (int step = 0; step < 4; step++) { warp<<<1, threads>>>(step); show("warp"); }
    int *x = in, *k = keys, *y = out, *z = more, *ends = offsets + 1, *runs = count;
    DEVICE(DeviceReduce::ArgMax, x, y, z, n)
    DEVICE(DeviceSegmentedReduce::ArgMin, x, (cub::KeyValuePair<int, int> *)y, 4, ends - 1, ends)
    DEVICE(DeviceScan::InclusiveSumByKey, k, x, y, n)
    DEVICE(DeviceScan::ExclusiveScanByKey, k, x, y, Larger(), 5, n)
    DEVICE(DeviceScan::InclusiveScanInit, x, y, Larger(), 60, n)
    DEVICE(DeviceScan::InclusiveSum, +flags, y, n)
    for (int i = 0; i < n; i++) out[i] = in[i];
    DEVICE(DeviceScan::ExclusiveSum, y, n)
    DEVICE(DevicePartition::If, x, y, runs, n, Odd())
    DEVICE(DevicePartition::Flagged, x, +flags, y, runs, n)
    DEVICE(DeviceSelect::UniqueByKey, k, x, y, z, runs, n)
    DEVICE(DeviceRunLengthEncode::NonTrivialRuns, k, y, z, runs, n)
    DEVICE(DeviceAdjacentDifference::SubtractLeftCopy, x, y, n, Minus())
    DEVICE(DeviceAdjacentDifference::SubtractRightCopy, x, y, n, Minus())
    DEVICE(DeviceHistogram::HistogramEven, x, y, 8, -10, 50, n)
    DEVICE(DeviceHistogram::HistogramRange, x, y, 5, ends - 1, n)
    DEVICE(DeviceSegmentedRadixSort::SortPairsDescending, x, y, k, z, n, 4, ends - 1, ends, 0, 6)
    DEVICE(DeviceSegmentedSort::SortKeys, x, y, n, 4, ends - 1, ends)
    DEVICE(DeviceSegmentedSort::StableSortPairs, x, y, k, z, n, 4, ends - 1, ends)
    DEVICE(DeviceMergeSort::StableSortKeysCopy, x, y, n, Less())
}
