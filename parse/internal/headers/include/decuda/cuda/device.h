// The one device: its properties, limits and occupancy.
#pragma once
#include <decuda/base.h>
#include <decuda/cuda/status.h>

#define cudaDeviceScheduleAuto 0
#define cudaDeviceScheduleSpin 1
#define cudaDeviceScheduleYield 2
#define cudaDeviceScheduleBlockingSync 4
#define cudaDeviceBlockingSync 4
#define cudaDeviceMapHost 8
#define cudaDeviceLmemResizeToMax 16
#define cudaCpuDeviceId (-1)
#define cudaInvalidDeviceId (-2)
#define cudaOccupancyDefault 0

struct [[decuda::go("cuda.UUID")]] CUuuid_st { char bytes[16]; };
typedef struct CUuuid_st cudaUUID_t;

// It keeps the fields that CUDA 13 removed.
struct [[decuda::go("cuda.DeviceProp")]] cudaDeviceProp {
    char name[256];
    cudaUUID_t uuid [[decuda::go("UUID")]];
    size_t totalGlobalMem;
    size_t sharedMemPerBlock;
    size_t totalConstMem;
    size_t memPitch;
    size_t textureAlignment;
    size_t surfaceAlignment;
    size_t texturePitchAlignment;
    size_t sharedMemPerMultiprocessor;
    size_t sharedMemPerBlockOptin;
    size_t reservedSharedMemPerBlock;
    int maxThreadsDim[3];
    int maxGridSize[3];
    int maxTexture2D[2];
    int maxTexture3D[3];
    int maxTexture1DLayered[2];
    int maxTexture2DLayered[3];
    int maxTexture2DLinear[3];
    int maxSurface2D[2];
    int maxSurface3D[3];
    int maxThreadsPerBlock;
    int warpSize;
    int regsPerBlock;
    int clockRate;
    int deviceOverlap;
    int multiProcessorCount;
    int kernelExecTimeoutEnabled;
    int integrated;
    int canMapHostMemory;
    int computeMode;
    int maxTexture1D;
    int concurrentKernels;
    int ECCEnabled;
    int pciBusID;
    int pciDeviceID;
    int tccDriver;
    int memoryClockRate;
    int memoryBusWidth;
    int l2CacheSize;
    int maxThreadsPerMultiProcessor;
    int asyncEngineCount;
    int unifiedAddressing;
    int pciDomainID;
    int maxTexture1DLinear;
    int major;
    int minor;
    int streamPrioritiesSupported;
    int globalL1CacheSupported;
    int localL1CacheSupported;
    int regsPerMultiprocessor;
    int managedMemory;
    int isMultiGpuBoard;
    int multiGpuBoardGroupID;
    int hostNativeAtomicSupported;
    int singleToDoublePrecisionPerfRatio;
    int pageableMemoryAccess;
    int concurrentManagedAccess;
    int computePreemptionSupported;
    int canUseHostPointerForRegisteredMem;
    int cooperativeLaunch;
    int cooperativeMultiDeviceLaunch;
    int hostRegisterSupported;
    int pageableMemoryAccessUsesHostPageTables;
    int directManagedMemAccessFromHost;
    int maxBlocksPerMultiProcessor;
    int persistingL2CacheMaxSize;
    int accessPolicyMaxWindowSize;
    int memoryPoolsSupported;
    int clusterLaunch;
    int luidDeviceNodeMask;
};

struct [[decuda::go("cuda.FuncAttributes")]] cudaFuncAttributes {
    size_t sharedSizeBytes, constSizeBytes, localSizeBytes;
    int maxThreadsPerBlock, numRegs, ptxVersion, binaryVersion, maxDynamicSharedSizeBytes, preferredShmemCarveout;
};

enum [[decuda::go("cuda.DeviceAttr")]] cudaDeviceAttr : int {
    cudaDevAttrMaxThreadsPerBlock [[decuda::go("cuda.DevAttrMaxThreadsPerBlock")]] = 1,
    cudaDevAttrMaxBlockDimX [[decuda::go("cuda.DevAttrMaxBlockDimX")]] = 2,
    cudaDevAttrMaxBlockDimY [[decuda::go("cuda.DevAttrMaxBlockDimY")]] = 3,
    cudaDevAttrMaxBlockDimZ [[decuda::go("cuda.DevAttrMaxBlockDimZ")]] = 4,
    cudaDevAttrMaxGridDimX [[decuda::go("cuda.DevAttrMaxGridDimX")]] = 5,
    cudaDevAttrMaxGridDimY [[decuda::go("cuda.DevAttrMaxGridDimY")]] = 6,
    cudaDevAttrMaxGridDimZ [[decuda::go("cuda.DevAttrMaxGridDimZ")]] = 7,
    cudaDevAttrMaxSharedMemoryPerBlock [[decuda::go("cuda.DevAttrMaxSharedMemoryPerBlock")]] = 8,
    cudaDevAttrTotalConstantMemory [[decuda::go("cuda.DevAttrTotalConstantMemory")]] = 9,
    cudaDevAttrWarpSize [[decuda::go("cuda.DevAttrWarpSize")]] = 10,
    cudaDevAttrMaxPitch [[decuda::go("cuda.DevAttrMaxPitch")]] = 11,
    cudaDevAttrMaxRegistersPerBlock [[decuda::go("cuda.DevAttrMaxRegistersPerBlock")]] = 12,
    cudaDevAttrClockRate [[decuda::go("cuda.DevAttrClockRate")]] = 13,
    cudaDevAttrTextureAlignment [[decuda::go("cuda.DevAttrTextureAlignment")]] = 14,
    cudaDevAttrGpuOverlap [[decuda::go("cuda.DevAttrGpuOverlap")]] = 15,
    cudaDevAttrMultiProcessorCount [[decuda::go("cuda.DevAttrMultiProcessorCount")]] = 16,
    cudaDevAttrKernelExecTimeout [[decuda::go("cuda.DevAttrKernelExecTimeout")]] = 17,
    cudaDevAttrIntegrated [[decuda::go("cuda.DevAttrIntegrated")]] = 18,
    cudaDevAttrCanMapHostMemory [[decuda::go("cuda.DevAttrCanMapHostMemory")]] = 19,
    cudaDevAttrComputeMode [[decuda::go("cuda.DevAttrComputeMode")]] = 20,
    cudaDevAttrMaxTexture1DWidth [[decuda::go("cuda.DevAttrMaxTexture1DWidth")]] = 21,
    cudaDevAttrMaxTexture2DWidth [[decuda::go("cuda.DevAttrMaxTexture2DWidth")]] = 22,
    cudaDevAttrMaxTexture2DHeight [[decuda::go("cuda.DevAttrMaxTexture2DHeight")]] = 23,
    cudaDevAttrSurfaceAlignment [[decuda::go("cuda.DevAttrSurfaceAlignment")]] = 30,
    cudaDevAttrConcurrentKernels [[decuda::go("cuda.DevAttrConcurrentKernels")]] = 31,
    cudaDevAttrEccEnabled [[decuda::go("cuda.DevAttrEccEnabled")]] = 32,
    cudaDevAttrPciBusId [[decuda::go("cuda.DevAttrPciBusId")]] = 33,
    cudaDevAttrPciDeviceId [[decuda::go("cuda.DevAttrPciDeviceId")]] = 34,
    cudaDevAttrTccDriver [[decuda::go("cuda.DevAttrTccDriver")]] = 35,
    cudaDevAttrMemoryClockRate [[decuda::go("cuda.DevAttrMemoryClockRate")]] = 36,
    cudaDevAttrGlobalMemoryBusWidth [[decuda::go("cuda.DevAttrGlobalMemoryBusWidth")]] = 37,
    cudaDevAttrL2CacheSize [[decuda::go("cuda.DevAttrL2CacheSize")]] = 38,
    cudaDevAttrMaxThreadsPerMultiProcessor [[decuda::go("cuda.DevAttrMaxThreadsPerMultiProcessor")]] = 39,
    cudaDevAttrAsyncEngineCount [[decuda::go("cuda.DevAttrAsyncEngineCount")]] = 40,
    cudaDevAttrUnifiedAddressing [[decuda::go("cuda.DevAttrUnifiedAddressing")]] = 41,
    cudaDevAttrPciDomainId [[decuda::go("cuda.DevAttrPciDomainId")]] = 50,
    cudaDevAttrTexturePitchAlignment [[decuda::go("cuda.DevAttrTexturePitchAlignment")]] = 51,
    cudaDevAttrMaxTexture1DLinearWidth [[decuda::go("cuda.DevAttrMaxTexture1DLinearWidth")]] = 69,
    cudaDevAttrComputeCapabilityMajor [[decuda::go("cuda.DevAttrComputeCapabilityMajor")]] = 75,
    cudaDevAttrComputeCapabilityMinor [[decuda::go("cuda.DevAttrComputeCapabilityMinor")]] = 76,
    cudaDevAttrStreamPrioritiesSupported [[decuda::go("cuda.DevAttrStreamPrioritiesSupported")]] = 78,
    cudaDevAttrGlobalL1CacheSupported [[decuda::go("cuda.DevAttrGlobalL1CacheSupported")]] = 79,
    cudaDevAttrLocalL1CacheSupported [[decuda::go("cuda.DevAttrLocalL1CacheSupported")]] = 80,
    cudaDevAttrMaxSharedMemoryPerMultiprocessor [[decuda::go("cuda.DevAttrMaxSharedMemoryPerMultiprocessor")]] = 81,
    cudaDevAttrMaxRegistersPerMultiprocessor [[decuda::go("cuda.DevAttrMaxRegistersPerMultiprocessor")]] = 82,
    cudaDevAttrManagedMemory [[decuda::go("cuda.DevAttrManagedMemory")]] = 83,
    cudaDevAttrIsMultiGpuBoard [[decuda::go("cuda.DevAttrIsMultiGpuBoard")]] = 84,
    cudaDevAttrMultiGpuBoardGroupID [[decuda::go("cuda.DevAttrMultiGpuBoardGroupID")]] = 85,
    cudaDevAttrHostNativeAtomicSupported [[decuda::go("cuda.DevAttrHostNativeAtomicSupported")]] = 86,
    cudaDevAttrSingleToDoublePrecisionPerfRatio [[decuda::go("cuda.DevAttrSingleToDoublePrecisionPerfRatio")]] = 87,
    cudaDevAttrPageableMemoryAccess [[decuda::go("cuda.DevAttrPageableMemoryAccess")]] = 88,
    cudaDevAttrConcurrentManagedAccess [[decuda::go("cuda.DevAttrConcurrentManagedAccess")]] = 89,
    cudaDevAttrComputePreemptionSupported [[decuda::go("cuda.DevAttrComputePreemptionSupported")]] = 90,
    cudaDevAttrCanUseHostPointerForRegisteredMem [[decuda::go("cuda.DevAttrCanUseHostPointerForRegisteredMem")]] = 91,
    cudaDevAttrCooperativeLaunch [[decuda::go("cuda.DevAttrCooperativeLaunch")]] = 95,
    cudaDevAttrCooperativeMultiDeviceLaunch [[decuda::go("cuda.DevAttrCooperativeMultiDeviceLaunch")]] = 96,
    cudaDevAttrMaxSharedMemoryPerBlockOptin [[decuda::go("cuda.DevAttrMaxSharedMemoryPerBlockOptin")]] = 97,
    cudaDevAttrHostRegisterSupported [[decuda::go("cuda.DevAttrHostRegisterSupported")]] = 99,
    cudaDevAttrPageableMemoryAccessUsesHostPageTables [[decuda::go("cuda.DevAttrPageableMemoryAccessUsesHostPageTables")]] = 100,
    cudaDevAttrDirectManagedMemAccessFromHost [[decuda::go("cuda.DevAttrDirectManagedMemAccessFromHost")]] = 101,
    cudaDevAttrMaxBlocksPerMultiprocessor [[decuda::go("cuda.DevAttrMaxBlocksPerMultiprocessor")]] = 106,
    cudaDevAttrMaxPersistingL2CacheSize [[decuda::go("cuda.DevAttrMaxPersistingL2CacheSize")]] = 108,
    cudaDevAttrMaxAccessPolicyWindowSize [[decuda::go("cuda.DevAttrMaxAccessPolicyWindowSize")]] = 109,
    cudaDevAttrReservedSharedMemoryPerBlock [[decuda::go("cuda.DevAttrReservedSharedMemoryPerBlock")]] = 111,
    cudaDevAttrMemoryPoolsSupported [[decuda::go("cuda.DevAttrMemoryPoolsSupported")]] = 115,
    cudaDevAttrClusterLaunch [[decuda::go("cuda.DevAttrClusterLaunch")]] = 120
};
enum cudaLimit : int {
    cudaLimitStackSize,
    cudaLimitPrintfFifoSize,
    cudaLimitMallocHeapSize,
    cudaLimitDevRuntimeSyncDepth,
    cudaLimitDevRuntimePendingLaunchCount,
    cudaLimitMaxL2FetchGranularity,
    cudaLimitPersistingL2CacheSize
};
enum cudaComputeMode : int {
    cudaComputeModeDefault,
    cudaComputeModeExclusive,
    cudaComputeModeProhibited,
    cudaComputeModeExclusiveProcess
};
enum cudaFuncCache : int {
    cudaFuncCachePreferNone,
    cudaFuncCachePreferShared,
    cudaFuncCachePreferL1,
    cudaFuncCachePreferEqual
};
enum cudaSharedMemConfig : int {
    cudaSharedMemBankSizeDefault,
    cudaSharedMemBankSizeFourByte,
    cudaSharedMemBankSizeEightByte
};
enum cudaFuncAttribute : int {
    cudaFuncAttributeMaxDynamicSharedMemorySize = 8,
    cudaFuncAttributePreferredSharedMemoryCarveout = 9
};
enum cudaSharedCarveout : int {
    cudaSharedmemCarveoutDefault = -1,
    cudaSharedmemCarveoutMaxL1 = 0,
    cudaSharedmemCarveoutMaxShared = 100
};

[[decuda::go("cuda.GetDeviceCount")]] cudaError_t cudaGetDeviceCount([[decuda::ref]] int *count);
[[decuda::go("cuda.GetDevice")]] __host__ __device__ cudaError_t cudaGetDevice([[decuda::ref]] int *device);
[[decuda::go("cuda.SetDevice")]] cudaError_t cudaSetDevice(int device);
[[decuda::inline]] inline cudaError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags) { return cudaSetDevice(device); }
[[decuda::go("cuda.DeviceGetPCIBusID")]] cudaError_t cudaDeviceGetPCIBusId([[decuda::slice]] char *text, int size, int device);
[[decuda::go("cuda.ChooseDevice")]] cudaError_t cudaChooseDevice([[decuda::ref]] int *device, [[decuda::ref]] const struct cudaDeviceProp *wanted);
[[decuda::go("cuda.GetDeviceProperties")]] cudaError_t cudaGetDeviceProperties([[decuda::ref]] struct cudaDeviceProp *properties, int device);
[[decuda::go("cuda.DeviceGetAttribute")]] __host__ __device__ cudaError_t cudaDeviceGetAttribute([[decuda::ref]] int *value, enum cudaDeviceAttr attribute, int device);
[[decuda::go("cuda.SetDeviceFlags")]] cudaError_t cudaSetDeviceFlags(unsigned flags);
[[decuda::go("cuda.GetDeviceFlags")]] cudaError_t cudaGetDeviceFlags([[decuda::ref]] unsigned *flags);
[[decuda::go("cuda.DeviceSetLimit")]] cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value);
[[decuda::go("cuda.DeviceGetLimit")]] cudaError_t cudaDeviceGetLimit([[decuda::ref]] size_t *value, enum cudaLimit limit);
[[decuda::go("cuda.DeviceCanAccessPeer")]] cudaError_t cudaDeviceCanAccessPeer([[decuda::ref]] int *can, int device, int peer);
[[decuda::go("cuda.DeviceEnablePeerAccess")]] cudaError_t cudaDeviceEnablePeerAccess(int peer, unsigned flags);
[[decuda::inline]] inline cudaError_t cudaDeviceDisablePeerAccess(int peer) { return cudaDeviceEnablePeerAccess(-2, 0); }
[[decuda::go("cuda.Version")]] cudaError_t cudaDriverGetVersion([[decuda::ref]] int *version);
[[decuda::go("cuda.Version")]] cudaError_t cudaRuntimeGetVersion([[decuda::ref]] int *version);
[[decuda::go("cuda.DeviceSynchronize"), decuda::intrinsic("synchronize")]] __host__ cudaError_t cudaDeviceSynchronize(void);
[[decuda::go("cuda.DeviceReset")]] cudaError_t cudaDeviceReset(void);

enum cudaDeviceP2PAttr : int {
    cudaDevP2PAttrPerformanceRank = 1,
    cudaDevP2PAttrAccessSupported,
    cudaDevP2PAttrNativeAtomicSupported,
    cudaDevP2PAttrCudaArrayAccessSupported
};
[[decuda::inline]]
inline cudaError_t cudaDeviceGetP2PAttribute(int *value, enum cudaDeviceP2PAttr attribute, int from, int to)
{
    return cudaDeviceEnablePeerAccess(-2, 0);
}

#ifdef __CUDACC__
// A child grid has ended when its launch returns.
[[decuda::go("cuda.PeekAtLastError")]] __device__ cudaError_t cudaDeviceSynchronize(void);
#endif

// Tuning that means nothing on a CPU.
[[decuda::go("cuda.DeviceSetCacheConfig")]] cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache config);
[[decuda::go("cuda.DeviceGetCacheConfig")]] cudaError_t cudaDeviceGetCacheConfig([[decuda::ref]] enum cudaFuncCache *config);
[[decuda::inline]] inline cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *config) { return *config = cudaSharedMemBankSizeFourByte, cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaCtxResetPersistingL2Cache(void) { return cudaSuccess; }

// Names that CUDA has removed.
[[decuda::go("cuda.DeviceSynchronize"), decuda::intrinsic("synchronize")]] cudaError_t cudaThreadSynchronize(void);
[[decuda::go("cuda.DeviceReset")]] cudaError_t cudaThreadExit(void);
[[decuda::go("cuda.DeviceSetLimit")]] cudaError_t cudaThreadSetLimit(enum cudaLimit limit, size_t value);
[[decuda::go("cuda.DeviceGetLimit")]] cudaError_t cudaThreadGetLimit([[decuda::ref]] size_t *value, enum cudaLimit limit);
[[decuda::go("cuda.DeviceSetCacheConfig")]] cudaError_t cudaThreadSetCacheConfig(enum cudaFuncCache config);

#ifdef __cplusplus
// Every kernel has the same attributes, so these ignore which one is meant.
namespace __decuda {
[[decuda::go("cuda.FuncSetAttribute")]] cudaError_t set_kernel_attribute(cudaFuncAttribute attribute, int value);
[[decuda::go("cuda.FuncGetAttributes")]] cudaError_t get_kernel_attributes([[decuda::ref]] cudaFuncAttributes *attributes);
[[decuda::go("cuda.OccupancyMaxActiveBlocks")]] cudaError_t max_active_blocks([[decuda::ref]] int *blocks, int threads, size_t shared);
[[decuda::go("cuda.OccupancyMaxPotentialBlockSize")]] cudaError_t best_block_size([[decuda::ref]] int *blocks, [[decuda::ref]] int *threads, size_t shared, int limit);
}

template <class T> [[decuda::inline]]
inline cudaError_t cudaFuncSetAttribute(T kernel, cudaFuncAttribute attribute, int value)
{
    return __decuda::set_kernel_attribute(attribute, value);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaFuncGetAttributes(cudaFuncAttributes *attributes, T kernel)
{
    return __decuda::get_kernel_attributes(attributes);
}
template <class T> [[decuda::inline]] inline cudaError_t cudaFuncSetCacheConfig(T kernel, cudaFuncCache config) { return cudaSuccess; }
template <class T> [[decuda::inline]] inline cudaError_t cudaFuncSetSharedMemConfig(T kernel, cudaSharedMemConfig config) { return cudaSuccess; }
template <class T> [[decuda::inline]]
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *blocks, T kernel, int threads, size_t shared)
{
    return __decuda::max_active_blocks(blocks, threads, shared);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *blocks, T kernel, int threads, size_t shared, unsigned flags)
{
    return __decuda::max_active_blocks(blocks, threads, shared);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaOccupancyMaxPotentialBlockSize(int *blocks, int *threads, T kernel, size_t shared = 0, int limit = 0)
{
    return __decuda::best_block_size(blocks, threads, shared, limit);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaOccupancyMaxPotentialBlockSizeWithFlags(int *blocks, int *threads, T kernel, size_t shared = 0, int limit = 0, unsigned flags = 0)
{
    return __decuda::best_block_size(blocks, threads, shared, limit);
}
template <class F, class T> __host__ cudaError_t cudaOccupancyMaxPotentialBlockSizeVariableSMem(int *blocks, int *threads, T kernel, F shared, int limit = 0)
{
    int processors, active;
    cudaDeviceGetAttribute(&processors, cudaDevAttrMultiProcessorCount, 0);
    *blocks = *threads = 0;
    for (int size = limit > 0 && limit < 1024 ? limit : 1024; size > 0; size = (size - 1) / 32 * 32) {
        __decuda::max_active_blocks(&active, size, shared(size));
        if (active * processors * size > *blocks * *threads) { *blocks = active * processors; *threads = size; }
    }
    return cudaSuccess;
}
#endif
