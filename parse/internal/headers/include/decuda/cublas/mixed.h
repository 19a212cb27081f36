// cuBLAS's routines for half and mixed precision.
#pragma once
#include <cuda_bf16.h>

// The computation's type is a cublasComputeType_t, or in old code a cudaDataType.
[[decuda::go("cublas.GemmStridedBatchedEx")]] cublasStatus_t cublasGemmStridedBatchedEx(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const void *alpha, const void *a, cudaDataType typea, int lda, long long stridea, const void *b, cudaDataType typeb, int ldb, long long strideb, const void *beta, void *c, cudaDataType typec, int ldc, long long stridec, int count, int compute, cublasGemmAlgo_t algorithm);
[[decuda::go("cublas.DotEx")]] cublasStatus_t cublasDotEx(cublasHandle_t h, int n, const void *x, cudaDataType typex, int incx, const void *y, cudaDataType typey, int incy, void *result, cudaDataType type, cudaDataType compute);
[[decuda::go("cublas.Nrm2Ex")]] cublasStatus_t cublasNrm2Ex(cublasHandle_t h, int n, const void *x, cudaDataType typex, int incx, void *result, cudaDataType type, cudaDataType compute);
[[decuda::go("cublas.AxpyEx")]] cublasStatus_t cublasAxpyEx(cublasHandle_t h, int n, const void *alpha, cudaDataType type, const void *x, cudaDataType typex, int incx, void *y, cudaDataType typey, int incy, cudaDataType compute);
[[decuda::go("cublas.ScalEx")]] cublasStatus_t cublasScalEx(cublasHandle_t h, int n, const void *alpha, cudaDataType type, void *x, cudaDataType typex, int incx, cudaDataType compute);
template <class A, class C> [[decuda::go("cublas.GemmBatchedEx")]] cublasStatus_t cublasGemmBatchedEx(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const void *alpha, [[decuda::slice]] const A *const *a, cudaDataType typea, int lda, [[decuda::slice]] const A *const *b, cudaDataType typeb, int ldb, const void *beta, [[decuda::slice]] C *const *c, cudaDataType typec, int ldc, int count, int compute, cublasGemmAlgo_t algorithm);

[[decuda::inline]]
inline cublasStatus_t cublasGemmEx(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const void *alpha, const void *a, cudaDataType typea, int lda, const void *b, cudaDataType typeb, int ldb, const void *beta, void *c, cudaDataType typec, int ldc, int compute, cublasGemmAlgo_t algorithm)
{
    return cublasGemmStridedBatchedEx(h, opa, opb, m, n, k, alpha, a, typea, lda, 0, b, typeb, ldb, 0, beta, c, typec, ldc, 0, 1, compute, algorithm);
}
[[decuda::inline]]
inline cublasStatus_t cublasSgemmEx(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const void *alpha, const void *a, cudaDataType typea, int lda, const void *b, cudaDataType typeb, int ldb, const void *beta, void *c, cudaDataType typec, int ldc)
{
    return cublasGemmEx(h, opa, opb, m, n, k, alpha, a, typea, lda, b, typeb, ldb, beta, c, typec, ldc, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT);
}
[[decuda::inline]]
inline cublasStatus_t cublasHgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const __half *alpha, const __half *a, int lda, const __half *b, int ldb, const __half *beta, __half *c, int ldc)
{
    return cublasGemmEx(h, opa, opb, m, n, k, alpha, a, CUDA_R_16F, lda, b, CUDA_R_16F, ldb, beta, c, CUDA_R_16F, ldc, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT);
}
[[decuda::inline]]
inline cublasStatus_t cublasHgemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const __half *alpha, const __half *a, int lda, long long stridea, const __half *b, int ldb, long long strideb, const __half *beta, __half *c, int ldc, long long stridec, int count)
{
    return cublasGemmStridedBatchedEx(h, opa, opb, m, n, k, alpha, a, CUDA_R_16F, lda, stridea, b, CUDA_R_16F, ldb, strideb, beta, c, CUDA_R_16F, ldc, stridec, count, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT);
}
[[decuda::inline]]
inline cublasStatus_t cublasHgemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const __half *alpha, const __half *const *a, int lda, const __half *const *b, int ldb, const __half *beta, __half *const *c, int ldc, int count)
{
    return cublasGemmBatchedEx(h, opa, opb, m, n, k, alpha, a, CUDA_R_16F, lda, b, CUDA_R_16F, ldb, beta, c, CUDA_R_16F, ldc, count, CUBLAS_COMPUTE_16F, CUBLAS_GEMM_DEFAULT);
}
