// cuBLASXt's matrix products, which take host memory and spread over GPUs. Here they are the plain ones.
#pragma once
#include <cublas_v2.h>

typedef cublasHandle_t cublasXtHandle_t;

[[decuda::go("cublas.Create")]] cublasStatus_t cublasXtCreate([[decuda::ref]] cublasXtHandle_t *h);
[[decuda::go("cublas.Destroy")]] cublasStatus_t cublasXtDestroy(cublasXtHandle_t h);
[[decuda::inline]] inline cublasStatus_t cublasXtDeviceSelect(cublasXtHandle_t h, int count, int *devices) { return count == 1 && !devices[0] ? CUBLAS_STATUS_SUCCESS : CUBLAS_STATUS_INVALID_VALUE; }
[[decuda::inline]] inline cublasStatus_t cublasXtSetBlockDim(cublasXtHandle_t h, int size) { return CUBLAS_STATUS_SUCCESS; }

#each X in S D C Z
#each f in gemm symm syrk syr2k trmm trsm
#define cublasXt${X}${f} cublas${X}${f}
#end
#end
