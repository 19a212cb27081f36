// The driver API. Programs include it out of habit; its functions are refused by name.
#pragma once
#include <stdint.h>
#include <stdlib.h>

#define CUDA_VERSION 13000
#define CUDAAPI
#define CUDA_CB

typedef enum cudaError_enum : int { CUDA_SUCCESS = 0 } CUresult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr;
typedef struct CUctx_st *CUcontext;
typedef struct CUmod_st *CUmodule;
typedef struct CUfunc_st *CUfunction;

#ifdef __cplusplus
#each f in Init DriverGetVersion DeviceGet DeviceGetCount DeviceGetName DeviceGetAttribute DeviceTotalMem DevicePrimaryCtxRetain CtxCreate CtxDestroy CtxGetCurrent CtxSetCurrent CtxSynchronize GetErrorName GetErrorString MemAlloc MemFree MemGetInfo MemcpyHtoD MemcpyDtoH MemCreate MemMap ModuleLoad ModuleLoadData ModuleGetFunction LaunchKernel TensorMapEncodeTiled
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cu${f}(...);
#end
#endif
