// Only the plain API is here: no callbacks, and one GPU.
#pragma once
#include <cufft.h>
#include <library_types.h>

inline cufftResult cufftXtMakePlanMany(cufftHandle plan, int rank, long long *sizes, long long *in_embed, long long in_stride, long long in_distance, cudaDataType in,
    long long *out_embed, long long out_stride, long long out_distance, cudaDataType out, long long batch, size_t *work_size, cudaDataType execution)
{
    const bool real_in = in == CUDA_R_32F || in == CUDA_R_64F, real_out = out == CUDA_R_32F || out == CUDA_R_64F;
    if (execution != CUDA_C_32F && execution != CUDA_C_64F) return CUFFT_NOT_SUPPORTED;
    const cufftType type = execution == CUDA_C_32F ? (real_in ? CUFFT_R2C : real_out ? CUFFT_C2R : CUFFT_C2C) : (real_in ? CUFFT_D2Z : real_out ? CUFFT_Z2D : CUFFT_Z2Z);
    int n[3] = {}, in_n[3] = {}, out_n[3] = {};
    for (int axis = 0; axis < rank && axis < 3; axis++) {
        n[axis] = sizes[axis];
        if (in_embed && out_embed) { in_n[axis] = in_embed[axis]; out_n[axis] = out_embed[axis]; }
    }
    return cufftMakePlanMany(plan, rank, n, in_embed ? in_n : nullptr, in_stride, in_distance, out_embed ? out_n : nullptr, out_stride, out_distance, type, batch, work_size);
}
