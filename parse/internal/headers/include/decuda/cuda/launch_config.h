// Launches that are described by a structure. Kernels run one after another, so most attributes change nothing.
#pragma once
#include <decuda/cuda/hints.h>
#include <decuda/simt.h>

enum cudaLaunchAttributeID : int {
    cudaLaunchAttributeIgnore,
    cudaLaunchAttributeAccessPolicyWindow,
    cudaLaunchAttributeProgrammaticStreamSerialization = 6,
    cudaLaunchAttributePriority = 8
};
[[decuda::unsupported("a cluster of blocks", "pass data between blocks in global memory")]] extern const cudaLaunchAttributeID cudaLaunchAttributeClusterDimension;
[[decuda::unsupported("cudaLaunchAttributeCooperative", "call cudaLaunchCooperativeKernel")]] extern const cudaLaunchAttributeID cudaLaunchAttributeCooperative;

struct cudaLaunchAttributeValue {
    cudaAccessPolicyWindow accessPolicyWindow;
    int cooperative, programmaticStreamSerializationAllowed, priority;
    uint3 clusterDim;
};
struct cudaLaunchAttribute { cudaLaunchAttributeID id; cudaLaunchAttributeValue val; };
struct cudaLaunchConfig_t { dim3 gridDim, blockDim; size_t dynamicSmemBytes; cudaStream_t stream; cudaLaunchAttribute *attrs; unsigned numAttrs; };

[[decuda::inline]]
inline cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *kernel, void **args)
{
    return cudaLaunchKernel(kernel, config->gridDim, config->blockDim, args, config->dynamicSmemBytes, config->stream);
}

template <class... P> __host__ cudaError_t cudaLaunchKernelEx(const cudaLaunchConfig_t *config, void (*kernel)(P...), typename __decuda::same<P>::type... args)
{
    void *addresses[] = {(void *)&args..., nullptr};
    return cudaLaunchKernelExC(config, (const void *)kernel, addresses);
}

[[decuda::inline]] inline __device__ void cudaGridDependencySynchronize() { return (void)0; }
[[decuda::inline]] inline __device__ void cudaTriggerProgrammaticLaunchCompletion() { return (void)0; }
