// Random numbers drawn on the device, and then worked on in half precision and bfloat16.
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <curand_kernel.h>
#include <stdio.h>

template <class State> __global__ void draw(unsigned *mixes)
{
    State state;
    curand_init(2024, threadIdx.x * 1000003ULL, 77, &state);
    unsigned mix = curand(&state);
    for (int i = 0; i < 200; i++) {
        float x = __fmaf_rn(curand_uniform(&state), 600, -300), y = curand_uniform_double(&state);
        half a = x, b = __float2half_ru(y);
        half2 pair = __hfma2(make_half2(a, b), __half2half2(a), __lowhigh2highlow(make_half2(a, b)));
        __nv_bfloat16 c = __float2bfloat16_rz(x), d = y;
        mix = mix * 31 + __half_as_ushort(__hsub_rn(pair.x, pair.y)) + __half_as_ushort(__hmul_sat(a, b)) + __half2short_rd(pair.x);
        mix = mix * 31 + __bfloat16_as_ushort(__hfma(c, d, c)) + __bfloat16_as_ushort(__hmin(c, d)) + __hbgt2(pair, make_half2(b, a));
        mix += __half_as_ushort(__shfl_xor_sync(~0u, a, 5));
    }
    atomicXor(mixes, mix);
    if (threadIdx.x == 31) printf("%.4f %.8f\n", curand_normal(&state), curand_log_normal_double(&state, 1, 0.5));
}

int main()
{
    unsigned *mixes;
    cudaMallocManaged(&mixes, 2 * sizeof *mixes);
    mixes[0] = mixes[1] = 0;
    draw<curandState><<<1, 32>>>(mixes);
    draw<curandStatePhilox4_32_10_t><<<1, 32>>>(mixes + 1);
    cudaDeviceSynchronize();
    printf("%08x %08x\n", mixes[0], mixes[1]);
}
