// Launches of a kernel that is given by its address, with an array of pointers to its arguments.
#pragma once
#include <vector_types.h>

[[decuda::go("cuda.LaunchKernel")]] __host__ cudaError_t cudaLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **args,
    size_t shared = 0, cudaStream_t stream = 0);
[[decuda::go("cuda.LaunchCooperativeKernel")]] __host__ cudaError_t cudaLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block,
    void **args, size_t shared = 0, cudaStream_t stream = 0);

template <class... P> [[decuda::inline]] __host__ cudaError_t cudaLaunchKernel(void (*kernel)(P...), dim3 grid, dim3 block, void **args,
    size_t shared = 0, cudaStream_t stream = 0) { return cudaLaunchKernel((const void *)kernel, grid, block, args, shared, stream); }
template <class... P> [[decuda::inline]] __host__ cudaError_t cudaLaunchCooperativeKernel(void (*kernel)(P...), dim3 grid, dim3 block, void **args,
    size_t shared = 0, cudaStream_t stream = 0) { return cudaLaunchCooperativeKernel((const void *)kernel, grid, block, args, shared, stream); }
