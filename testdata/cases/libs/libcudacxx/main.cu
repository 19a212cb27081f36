// libcu++'s atomics, barriers and pipelines, the DPX intrinsics, and what nvcc declares without an include.
#include <cooperative_groups.h>
#include <cuda/atomic>
#include <cuda/barrier>
#include <cuda/pipeline>
#include <cuda/std/type_traits>
#include <stdio.h>
#pragma nv_diag_suppress static_var_with_dynamic_init

struct Totals { cuda::atomic<long, cuda::thread_scope_device> sum; cuda::std::atomic<float> halves; int least; unsigned bits; };

__global__ void count(Totals *t)
{
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    t->sum -= i;
    t->halves.fetch_add(0.5f, cuda::memory_order_relaxed);
    cuda::atomic_ref<int>(t->least).fetch_min(50 - i % 77);
    cuda::atomic_ref<unsigned>(t->bits) ^= i * 2654435761u;
}

__global__ void reverse(int *v)
{
    __shared__ int tile[64];
    __shared__ cuda::barrier<cuda::thread_scope_block> ready;
    auto block = cooperative_groups::this_thread_block();
    if (threadIdx.x == 0) init(&ready, block.size());
    block.sync();
    cuda::memcpy_async(block, tile, v, sizeof tile, ready);
    ready.arrive_and_wait();
    v[threadIdx.x] = tile[63 - threadIdx.x];
}

__global__ void staged(int *v)
{
    __shared__ int tile[32];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 1> state;
    auto block = cooperative_groups::this_thread_block();
    auto pipeline = cuda::make_pipeline(block, &state);
    for (int start = 0; start < 64; start += 32) {
        pipeline.producer_acquire();
        cuda::memcpy_async(&tile[threadIdx.x], &v[start + threadIdx.x], sizeof(int), pipeline);
        pipeline.producer_commit();
        pipeline.consumer_wait();
        v[start + threadIdx.x] = tile[threadIdx.x] - tile[(threadIdx.x + 5) % 32];
        pipeline.consumer_release();
    }
}

__global__ void handOver(int *v)
{
    __shared__ int slots[2][32];
    __shared__ cuda::pipeline_shared_state<cuda::thread_scope_block, 2> state;
    const bool consumer = threadIdx.x < 32;
    auto pipeline = cuda::make_pipeline(cooperative_groups::this_thread_block(), &state, consumer ? cuda::pipeline_role::consumer : cuda::pipeline_role::producer);
    for (int round = 0; round < 5; round++) {
        if (consumer) {
            pipeline.consumer_wait();
            __nv_atomic_fetch_add(v, slots[round % 2][threadIdx.x], __NV_ATOMIC_RELAXED, __NV_THREAD_SCOPE_DEVICE);
            pipeline.consumer_release();
        } else {
            pipeline.producer_acquire();
            cuda::memcpy_async(&slots[round % 2][threadIdx.x - 32], &v[threadIdx.x - round], sizeof(int), pipeline);
            pipeline.producer_commit();
        }
    }
}

__global__ void dpx(int a, unsigned x)
{
    bool high, low;
    unsigned least = __vibmin_s16x2(x, 0x0005fff0, &high, &low);
    printf("%d %d %x %x %d %d\n", __vimax3_s32(a, 2, -9), __viaddmin_s32_relu(a, 2, 8), __viaddmax_s16x2(x, x, 0x00070001), least, high, low);
}

int main()
{
    static_assert(cuda::std::is_same_v<decltype(std::max(1L, 2L) + 0), long>);
    Totals *t;
    int *v;
    cudaMallocManaged(&t, sizeof *t);
    cudaMallocManaged(&v, 64 * sizeof *v);
    t->sum = 7; t->halves = 0; t->least = std::numeric_limits<int>::max(); t->bits = 0;
    for (int i = 0; i < 64; i++) v[i] = i * i;
    count<<<40, 100>>>(t);
    reverse<<<1, 64>>>(v);
    staged<<<1, 32>>>(v);
    handOver<<<1, 64>>>(v);
    dpx<<<1, 1>>>(-4, 0xfffe0003);
    cudaDeviceSynchronize();
    printf("%ld %g %d %x %d %d\n", t->sum.load(), t->halves.load(), t->least, t->bits, v[0], __sync_add_and_fetch(v + 63, 4));
}
