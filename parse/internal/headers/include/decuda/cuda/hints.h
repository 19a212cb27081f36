// Memory pools and cache policies. They only tune a GPU, so they are accepted and have no effect.
#pragma once
#include <decuda/cuda/memory.h>

enum cudaMemAllocationType : int {
    cudaMemAllocationTypeInvalid,
    cudaMemAllocationTypePinned
};
enum cudaMemAllocationHandleType : int {
    cudaMemHandleTypeNone
};
enum cudaMemPoolAttr : int {
    cudaMemPoolReuseFollowEventDependencies = 1,
    cudaMemPoolReuseAllowOpportunistic,
    cudaMemPoolReuseAllowInternalDependencies,
    cudaMemPoolAttrReleaseThreshold
};
struct cudaMemPoolProps { cudaMemAllocationType allocType; cudaMemAllocationHandleType handleTypes; cudaMemLocation location; size_t maxSize; };
typedef struct CUmemPoolHandle_st {} *cudaMemPool_t;

[[decuda::inline]] inline cudaError_t cudaMemPoolCreate(cudaMemPool_t *pool, const cudaMemPoolProps *properties) { return *pool = new CUmemPoolHandle_st, cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *pool, int device) { return cudaMemPoolCreate(pool, nullptr); }
[[decuda::inline]] inline cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *pool, int device) { return cudaMemPoolCreate(pool, nullptr); }
[[decuda::inline]] inline cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, cudaMemPoolAttr attribute, void *value) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool) { return cudaSuccess; }
template <class T> [[decuda::inline]]
inline cudaError_t cudaMallocFromPoolAsync(T **p, size_t bytes, cudaMemPool_t pool, cudaStream_t stream)
{
    return ::cudaMalloc((void **)p, bytes);
}

enum cudaMemAccessFlags : int {
    cudaMemAccessFlagsProtNone,
    cudaMemAccessFlagsProtRead,
    cudaMemAccessFlagsProtReadWrite = 3
};
struct cudaMemAccessDesc { cudaMemLocation location; cudaMemAccessFlags flags; };

[[decuda::inline]] inline cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const cudaMemAccessDesc *access, size_t count) { return cudaSuccess; }

enum cudaAccessProperty : int {
    cudaAccessPropertyNormal,
    cudaAccessPropertyStreaming,
    cudaAccessPropertyPersisting
};
enum cudaStreamAttrID : int {
    cudaStreamAttributeAccessPolicyWindow = 1
};
struct cudaAccessPolicyWindow { void *base_ptr; size_t num_bytes; float hitRatio; cudaAccessProperty hitProp, missProp; };
struct cudaStreamAttrValue { cudaAccessPolicyWindow accessPolicyWindow; };

[[decuda::inline]] inline cudaError_t cudaStreamSetAttribute(cudaStream_t stream, cudaStreamAttrID attribute, const cudaStreamAttrValue *value) { return cudaSuccess; }
