// Only the handle of cuBLASLt, which shared set-up code often makes and never uses.
#pragma once
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef cublasHandle_t cublasLtHandle_t;

[[decuda::go("cublas.Create")]] cublasStatus_t cublasLtCreate([[decuda::ref]] cublasLtHandle_t *h);
[[decuda::go("cublas.Destroy")]] cublasStatus_t cublasLtDestroy(cublasLtHandle_t h);

#ifdef __cplusplus
#each T in MatmulDesc MatrixLayout MatmulPreference
struct [[decuda::unsupported("cuBLASLt", "use the plain cuBLAS calls, or convert the kernels alone as a package")]] cublasLt${T}_t {};
#end
[[decuda::unsupported("cuBLASLt", "use the plain cuBLAS calls, or convert the kernels alone as a package")]] int cublasLtMatmul(...);
#endif
