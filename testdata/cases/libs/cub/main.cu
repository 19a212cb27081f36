// CUB over warps, blocks and the device.
#include <cub/cub.cuh>
#include <stdio.h>

constexpr int THREADS = 96, ITEMS = 2, TILE = THREADS * ITEMS, N = 2 * TILE - 5;

struct Larger { __device__ int operator()(int a, int b) const { return a > b ? a : b; } };
struct Positive { __device__ bool operator()(int x) const { return x > 0; } };
struct Carry {
    int sum;
    __device__ int operator()(int total) { sum += total; return sum - total; }
};

__global__ void reductions(const int *in)
{
    using Floats = cub::BlockReduce<float, THREADS>;
    using Ints = cub::BlockReduce<int, THREADS>;
    __shared__ union { Floats::TempStorage floats; Ints::TempStorage ints; } temp;
    __shared__ cub::WarpReduce<int, 8>::TempStorage eights[THREADS / 8];
    __shared__ cub::WarpScan<int>::TempStorage warps[THREADS / 32];
    int x = in[threadIdx.x], before, total;
    float sum = Floats(temp.floats).Sum(1.f / (threadIdx.x + 1));
    __syncthreads();
    int largest = Ints(temp.ints).Reduce(x, Larger(), 5);
    int eight = cub::WarpReduce<int, 8>(eights[threadIdx.x / 8]).Sum(x);
    cub::WarpScan<int>(warps[threadIdx.x / 32]).ExclusiveSum(x, before, total);
    if (threadIdx.x == 0) printf("block %08x %d\n", __float_as_uint(sum), largest);
    __syncthreads();
    if (threadIdx.x == 40) printf("warp %d %d %d\n", eight, before, total);
}

__global__ void scanTiles(const int *in, int *out)
{
    using Load = cub::BlockLoad<int, THREADS, ITEMS, cub::BLOCK_LOAD_TRANSPOSE>;
    using Scan = cub::BlockScan<int, THREADS>;
    using Store = cub::BlockStore<int, THREADS, ITEMS, cub::BLOCK_STORE_TRANSPOSE>;
    __shared__ union { Load::TempStorage load; Scan::TempStorage scan; Store::TempStorage store; } temp;
    Carry carry = {1000};
    for (int start = 0; start < N; start += TILE) {
        int items[ITEMS];
        Load(temp.load).Load(in + start, items, N - start, 0);
        __syncthreads();
        Scan(temp.scan).ExclusiveSum(items, items, carry);
        __syncthreads();
        Store(temp.store).Store(out + start, items, N - start);
        __syncthreads();
    }
}

__global__ void sortTile(const int *in, int *out)
{
    using Sort = cub::BlockRadixSort<int, THREADS, ITEMS>;
    __shared__ Sort::TempStorage temp;
    int items[ITEMS];
    cub::LoadDirectBlocked(threadIdx.x, in, items);
    Sort(temp).SortDescendingBlockedToStriped(items);
    cub::StoreDirectStriped<THREADS>(threadIdx.x, out, items);
}

__global__ void differences(const int *in, int *out)
{
    using Adjacent = cub::BlockAdjacentDifference<int, THREADS>;
    __shared__ Adjacent::TempStorage temp;
    int items[ITEMS];
    cub::LoadDirectBlocked(threadIdx.x, in, items);
    Adjacent(temp).SubtractLeft(items, items, cuda::std::minus<>());
    __syncthreads();
    Adjacent(temp).SubtractRight(items, items, cuda::std::minus<>(), 9);
    cub::StoreDirectBlocked(threadIdx.x, out, items);
}

void show(const char *tag, const int *v, int n)
{
    cudaDeviceSynchronize();
    unsigned mix = 0;
    for (int i = 0; i < n; i++) mix = mix * 31 + v[i];
    printf("%-10s %d values: %d to %d, mixed %x\n", tag, n, v[0], v[n - 1], mix);
}

#define RUN(algorithm, ...) do { void *temp = nullptr; size_t bytes; \
    algorithm(temp, bytes, __VA_ARGS__); cudaMalloc(&temp, bytes); algorithm(temp, bytes, __VA_ARGS__); cudaDeviceSynchronize(); } while (0)

int main()
{
    int *in, *out, *more;
    cudaMallocManaged(&in, N * sizeof(int)); cudaMallocManaged(&out, N * sizeof(int)); cudaMallocManaged(&more, N * sizeof(int));
    for (int i = 0; i < N; i++) in[i] = i * i * 13 % 101 - 50;
    reductions<<<1, THREADS>>>(in);
    scanTiles<<<1, THREADS>>>(in, out);                               show("tiles", out, N);
    sortTile<<<1, THREADS>>>(in, out);                                show("tile sort", out, TILE);
    differences<<<1, THREADS>>>(in, out);                             show("adjacent", out, TILE);
    RUN(cub::DeviceReduce::Sum, in, out, N);                          show("sum", out, 1);
    RUN(cub::DeviceReduce::Max, in, out, N);                          show("max", out, 1);
    RUN(cub::DeviceScan::InclusiveSum, in, out, N);                   show("scan", out, N);
    RUN(cub::DeviceSelect::If, in, out, more, N, Positive());         show("positive", out, *more);
    RUN(cub::DeviceRadixSort::SortKeys, in, out, N, 1, 4);            show("three bits", out, N);
    RUN(cub::DeviceHistogram::HistogramEven, in, out, 8, -40, 45, N); show("histogram", out, 7);
    more[0] = 0; more[1] = 7; more[2] = 7; more[3] = 300;
    RUN(cub::DeviceSegmentedReduce::Sum, in, out, 3, more, more + 1); show("segments", out, 3);
}
