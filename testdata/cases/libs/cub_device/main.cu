// CUB's algorithms over the whole device.
#include <cub/cub.cuh>
#include <stdio.h>

const int n = 10;
__managed__ int keys[n] = {4, 4, 1, 7, 7, 7, 2, 9, 9, -3}, values[n] = {5, -2, 8, 3, 0, 6, 1, 7, 4, 9}, flags[n] = {1, 0, 0, 1, 1, 0, 1, 0, 0, 1};
__managed__ int starts[4] = {0, 3, 3, 10}, out[n], more[n], total;

struct Odd { __device__ bool operator()(int x) const { return x & 1; } };
struct Square { __device__ int operator()(int x) const { return x * x; } };
struct Plus { __device__ int operator()(int a, int b) const { return a + b; } };
struct Minus { __device__ int operator()(int a, int b) const { return a - b; } };
struct Above { __device__ bool operator()(int a, int b) const { return a > b; } };
struct Mark { __device__ void operator()(int i) const { out[i] = 2 * i; } };

// run sizes the storage, runs an algorithm, and prints and clears its outputs.
template <class F> void run(const char *name, F algorithm)
{
    void *storage = nullptr;
    size_t bytes = 0;
    algorithm(storage, bytes);
    cudaMalloc(&storage, bytes);
    int status = algorithm(storage, bytes);
    cudaDeviceSynchronize();
    printf("%s %d %d:", name, status, total);
    for (int i = 0; i < n; i++) printf(" %d/%d", out[i], more[i]), out[i] = more[i] = total = 0;
    printf("\n");
    cudaFree(storage);
}
#define RUN(f, ...) run(#f, [](void *storage, size_t &bytes) { return cub::Device##f(storage, bytes, __VA_ARGS__); });
#define SEGMENTS 3, starts + 0, starts + 1

int main()
{
    RUN(Reduce::TransformReduce, values + 0, &total, n, Plus(), Square(), 1)
    RUN(Reduce::ReduceByKey, keys + 0, out + 0, values + 0, more + 0, &total, Plus(), n)
    RUN(SegmentedReduce::Min, values + 0, out + 0, SEGMENTS)
    RUN(Scan::ExclusiveScan, values + 0, out + 0, Plus(), 100, n)
    RUN(Scan::ExclusiveSumByKey, keys + 0, values + 0, out + 0, n)
    RUN(Select::Flagged, values + 0, flags + 0, out + 0, &total, n)
    RUN(Select::UniqueByKey, keys + 0, values + 0, out + 0, more + 0, &total, n)
    RUN(Partition::If, values + 0, out + 0, &total, n, Odd())
    RUN(RunLengthEncode::Encode, keys + 0, out + 0, more + 0, &total, n)
    RUN(RunLengthEncode::NonTrivialRuns, keys + 0, out + 0, more + 0, &total, n)
    RUN(AdjacentDifference::SubtractLeftCopy, values + 0, out + 0, n, Minus())
    RUN(AdjacentDifference::SubtractRightCopy, values + 0, out + 0, n, Minus())
    RUN(Histogram::HistogramRange, values + 0, out + 0, 3, starts + 0, n)
    RUN(RadixSort::SortPairsDescending, keys + 0, out + 0, values + 0, more + 0, n, 1, 3)
    RUN(SegmentedRadixSort::SortPairs, keys + 0, out + 0, values + 0, more + 0, n, SEGMENTS)
    RUN(MergeSort::StableSortKeysCopy, keys + 0, out + 0, n, Above())
    RUN(For::Bulk, n, Mark())
    cub::DeviceTransform::Transform(values + 0, more + 0, n, Square());
    run("Transform", [](void *, size_t &bytes) { return bytes = 1, cub::DeviceTransform::Transform(cuda::std::make_tuple(keys + 0, values + 0), out + 0, n, Minus()); });
}
