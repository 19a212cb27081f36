// The pipeline primitives. Copies are done at once.
#pragma once
#include <cuda_runtime.h>

__device__ inline void __pipeline_memcpy_async(void *to, const void *from, size_t bytes, size_t zeros = 0)
{
    memcpy(to, from, bytes - zeros);
    if (zeros) memset((char *)to + bytes - zeros, 0, zeros);
}
[[decuda::inline]] inline __device__ void __pipeline_commit() { return (void)0; }
[[decuda::inline]] inline __device__ void __pipeline_wait_prior(size_t stages) { return (void)0; }
