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
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuInit(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDriverGetVersion(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDeviceGet(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDeviceGetCount(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDeviceGetName(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDeviceGetAttribute(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuDeviceTotalMem(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuCtxCreate(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuCtxDestroy(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuCtxGetCurrent(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuCtxSetCurrent(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuCtxSynchronize(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuGetErrorName(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuGetErrorString(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuMemAlloc(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuMemFree(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuMemGetInfo(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuMemcpyHtoD(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuMemcpyDtoH(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuModuleLoad(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuModuleLoadData(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuModuleGetFunction(...);
[[decuda::unsupported("the CUDA driver API", "use the runtime API, or convert the kernels alone as a package")]] int cuLaunchKernel(...);
#endif
