// Linear memory: allocation, copies and hints.
#pragma once
#include <decuda/base.h>
#include <decuda/cuda/stream.h>

#define cudaHostAllocDefault 0
#define cudaHostAllocPortable 1
#define cudaHostAllocMapped 2
#define cudaHostAllocWriteCombined 4
#define cudaHostRegisterDefault 0
#define cudaHostRegisterPortable 1
#define cudaHostRegisterMapped 2
#define cudaHostRegisterReadOnly 8
#define cudaMemAttachGlobal 1
#define cudaMemAttachHost 2
#define cudaMemAttachSingle 4

enum [[decuda::go("cuda.MemcpyKind")]] cudaMemcpyKind : int {
    cudaMemcpyHostToHost [[decuda::go("cuda.MemcpyHostToHost")]],
    cudaMemcpyHostToDevice [[decuda::go("cuda.MemcpyHostToDevice")]],
    cudaMemcpyDeviceToHost [[decuda::go("cuda.MemcpyDeviceToHost")]],
    cudaMemcpyDeviceToDevice [[decuda::go("cuda.MemcpyDeviceToDevice")]],
    cudaMemcpyDefault [[decuda::go("cuda.MemcpyDefault")]]
};
enum cudaMemoryAdvise : int {
    cudaMemAdviseSetReadMostly = 1,
    cudaMemAdviseUnsetReadMostly,
    cudaMemAdviseSetPreferredLocation,
    cudaMemAdviseUnsetPreferredLocation,
    cudaMemAdviseSetAccessedBy,
    cudaMemAdviseUnsetAccessedBy
};
enum cudaMemLocationType : int {
    cudaMemLocationTypeInvalid,
    cudaMemLocationTypeDevice,
    cudaMemLocationTypeHost,
    cudaMemLocationTypeHostNuma,
    cudaMemLocationTypeHostNumaCurrent
};
struct cudaMemLocation { enum cudaMemLocationType type; int id; };

[[decuda::go("cuda.Malloc"), decuda::intrinsic("deviceMalloc")]] __host__ __device__ cudaError_t cudaMalloc([[decuda::ref]] void **p, size_t bytes);
[[decuda::go("cuda.MallocHost"), decuda::intrinsic("pinnedMalloc")]] cudaError_t cudaMallocHost([[decuda::ref]] void **p, size_t bytes);
[[decuda::go("cuda.HostAlloc"), decuda::intrinsic("pinnedMalloc")]] cudaError_t cudaHostAlloc([[decuda::ref]] void **p, size_t bytes, unsigned flags);
[[decuda::go("cuda.MallocPitch")]] cudaError_t cudaMallocPitch([[decuda::ref]] void **p, [[decuda::ref]] size_t *pitch, size_t width, size_t height);
[[decuda::go("cuda.Free"), decuda::intrinsic("deviceFree")]] __host__ __device__ cudaError_t cudaFree(void *p);
[[decuda::go("cuda.Free"), decuda::intrinsic("deviceFree")]] cudaError_t cudaFreeHost(void *p);
[[decuda::go("cuda.MemGetInfo")]] cudaError_t cudaMemGetInfo([[decuda::ref]] size_t *available, [[decuda::ref]] size_t *total);
[[decuda::inline]] inline cudaError_t cudaMallocAsync(void **p, size_t bytes, cudaStream_t stream) { return cudaMalloc(p, bytes); }
[[decuda::go("cuda.FreeAsync")]] cudaError_t cudaFreeAsync(void *p, cudaStream_t stream);

[[decuda::go("cuda.Memcpy"), decuda::intrinsic("deviceMemcpy")]] cudaError_t cudaMemcpy(void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind);
[[decuda::go("cuda.Memset"), decuda::intrinsic("deviceMemset")]] cudaError_t cudaMemset(void *to, int byte, size_t bytes);
[[decuda::go("cuda.Memcpy2D")]] cudaError_t cudaMemcpy2D(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, enum cudaMemcpyKind kind);
[[decuda::go("cuda.Memset2D")]] cudaError_t cudaMemset2D(void *to, size_t pitch, int byte, size_t width, size_t height);
[[decuda::inline]]
inline cudaError_t cudaMemcpyPeer(void *to, int to_device, const void *from, int from_device, size_t bytes)
{
    return cudaMemcpy(to, from, bytes, cudaMemcpyDeviceToDevice);
}

#ifdef __cplusplus
[[decuda::go("cuda.MallocManaged"), decuda::intrinsic("managedMalloc")]] cudaError_t cudaMallocManaged([[decuda::ref]] void **p, size_t bytes, unsigned flags = 1);
[[decuda::go("cuda.MemcpyAsync"), decuda::intrinsic("deviceMemcpy")]] __host__ __device__ cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream = 0);
[[decuda::go("cuda.MemsetAsync"), decuda::intrinsic("deviceMemset")]] __host__ __device__ cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream = 0);
[[decuda::go("cuda.Memcpy2DAsync")]] cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, enum cudaMemcpyKind kind, cudaStream_t stream = 0);
[[decuda::go("cuda.Memset2DAsync")]] cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height, cudaStream_t stream = 0);
#else
[[decuda::go("cuda.MallocManaged"), decuda::intrinsic("managedMalloc")]] cudaError_t cudaMallocManaged([[decuda::ref]] void **p, size_t bytes, unsigned flags);
[[decuda::go("cuda.MemcpyAsync"), decuda::intrinsic("deviceMemcpy")]] __host__ __device__ cudaError_t cudaMemcpyAsync(void *to, const void *from, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream);
[[decuda::go("cuda.MemsetAsync"), decuda::intrinsic("deviceMemset")]] __host__ __device__ cudaError_t cudaMemsetAsync(void *to, int byte, size_t bytes, cudaStream_t stream);
[[decuda::go("cuda.Memcpy2DAsync")]] cudaError_t cudaMemcpy2DAsync(void *to, size_t to_pitch, const void *from, size_t from_pitch, size_t width, size_t height, enum cudaMemcpyKind kind, cudaStream_t stream);
[[decuda::go("cuda.Memset2DAsync")]] cudaError_t cudaMemset2DAsync(void *to, size_t pitch, int byte, size_t width, size_t height, cudaStream_t stream);
#endif

// Host and device share one memory, so mapping, pinning and migration have nothing to do.
[[decuda::inline]] inline cudaError_t cudaHostGetDevicePointer(void **device, void *host, unsigned flags) { return *device = host, cudaSuccess; }
[[decuda::go("cuda.HostRegister")]] cudaError_t cudaHostRegister(void *p, size_t bytes, unsigned flags);
[[decuda::inline]] inline cudaError_t cudaHostUnregister(void *p) { return cudaSuccess; }
#ifdef __cplusplus
[[decuda::inline]] inline cudaError_t cudaMemPrefetchAsync(const void *p, size_t bytes, int device, cudaStream_t stream = 0) { return cudaSuccess; }
[[decuda::inline]]
inline cudaError_t cudaMemPrefetchAsync(const void *p, size_t bytes, cudaMemLocation where, unsigned flags, cudaStream_t stream = 0)
{
    return cudaSuccess;
}
#define cudaMemAdvise_v2 cudaMemAdvise
#define cudaMemPrefetchAsync_v2 cudaMemPrefetchAsync
[[decuda::inline]] inline cudaError_t cudaMemAdvise(const void *p, size_t bytes, cudaMemoryAdvise advice, int device) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaMemAdvise(const void *p, size_t bytes, cudaMemoryAdvise advice, cudaMemLocation where) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, const void *p, size_t bytes = 0, unsigned flags = 4) { return cudaSuccess; }
#endif
