// The commonly used part of cuBLAS.
#pragma once
#include <cuda_runtime.h>
#include <decuda/cublas/v2_names.h>

#define CUBLAS_V2_H_
#define CUBLAS_API_H_
#define CUBLAS_VER_MAJOR 13
#define CUBLAS_VERSION 130000

enum [[decuda::go("cublas.Status")]] cublasStatus : int {
    CUBLAS_STATUS_SUCCESS [[decuda::go("cublas.StatusSuccess")]] = 0,
    CUBLAS_STATUS_NOT_INITIALIZED [[decuda::go("cublas.StatusNotInitialized")]] = 1,
    CUBLAS_STATUS_ALLOC_FAILED [[decuda::go("cublas.StatusAllocFailed")]] = 3,
    CUBLAS_STATUS_INVALID_VALUE [[decuda::go("cublas.StatusInvalidValue")]] = 7,
    CUBLAS_STATUS_ARCH_MISMATCH [[decuda::go("cublas.StatusArchMismatch")]] = 8,
    CUBLAS_STATUS_MAPPING_ERROR [[decuda::go("cublas.StatusMappingError")]] = 11,
    CUBLAS_STATUS_EXECUTION_FAILED [[decuda::go("cublas.StatusExecutionFailed")]] = 13,
    CUBLAS_STATUS_INTERNAL_ERROR [[decuda::go("cublas.StatusInternalError")]] = 14,
    CUBLAS_STATUS_NOT_SUPPORTED [[decuda::go("cublas.StatusNotSupported")]] = 15,
    CUBLAS_STATUS_LICENSE_ERROR [[decuda::go("cublas.StatusLicenseError")]] = 16
};
typedef enum cublasStatus cublasStatus_t;
enum [[decuda::go("cublas.Operation")]] cublasOperation : int {
    CUBLAS_OP_N [[decuda::go("cublas.OpN")]],
    CUBLAS_OP_T [[decuda::go("cublas.OpT")]],
    CUBLAS_OP_C [[decuda::go("cublas.OpC")]]
};
typedef enum cublasOperation cublasOperation_t;
enum [[decuda::go("cublas.FillMode")]] cublasFillMode : int {
    CUBLAS_FILL_MODE_LOWER [[decuda::go("cublas.FillModeLower")]],
    CUBLAS_FILL_MODE_UPPER [[decuda::go("cublas.FillModeUpper")]]
};
typedef enum cublasFillMode cublasFillMode_t;
enum [[decuda::go("cublas.DiagType")]] cublasDiagType : int {
    CUBLAS_DIAG_NON_UNIT [[decuda::go("cublas.DiagNonUnit")]],
    CUBLAS_DIAG_UNIT [[decuda::go("cublas.DiagUnit")]]
};
typedef enum cublasDiagType cublasDiagType_t;
enum [[decuda::go("cublas.SideMode")]] cublasSideMode : int {
    CUBLAS_SIDE_LEFT [[decuda::go("cublas.SideLeft")]],
    CUBLAS_SIDE_RIGHT [[decuda::go("cublas.SideRight")]]
};
typedef enum cublasSideMode cublasSideMode_t;
enum [[decuda::go("cublas.PointerMode")]] cublasPointerMode : int {
    CUBLAS_POINTER_MODE_HOST [[decuda::go("cublas.PointerModeHost")]],
    CUBLAS_POINTER_MODE_DEVICE [[decuda::go("cublas.PointerModeDevice")]]
};
typedef enum cublasPointerMode cublasPointerMode_t;
enum cublasMath : int {
    CUBLAS_DEFAULT_MATH,
    CUBLAS_TENSOR_OP_MATH,
    CUBLAS_PEDANTIC_MATH,
    CUBLAS_TF32_TENSOR_OP_MATH,
    CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION = 16
};
typedef enum cublasMath cublasMath_t;
enum cublasAtomicsMode : int {
    CUBLAS_ATOMICS_NOT_ALLOWED,
    CUBLAS_ATOMICS_ALLOWED
};
typedef enum cublasAtomicsMode cublasAtomicsMode_t;
enum cublasComputeType : int {
    CUBLAS_COMPUTE_16F = 64,
    CUBLAS_COMPUTE_16F_PEDANTIC,
    CUBLAS_COMPUTE_32F = 68,
    CUBLAS_COMPUTE_32F_PEDANTIC,
    CUBLAS_COMPUTE_64F,
    CUBLAS_COMPUTE_64F_PEDANTIC,
    CUBLAS_COMPUTE_32I,
    CUBLAS_COMPUTE_32I_PEDANTIC,
    CUBLAS_COMPUTE_32F_FAST_16F,
    CUBLAS_COMPUTE_32F_FAST_16BF,
    CUBLAS_COMPUTE_32F_FAST_TF32 = 77
};
typedef enum cublasComputeType cublasComputeType_t;
enum cublasGemmAlgo : int {
    CUBLAS_GEMM_DEFAULT = -1,
    CUBLAS_GEMM_DFALT = -1,
    CUBLAS_GEMM_ALGO0 = 0,
    CUBLAS_GEMM_DEFAULT_TENSOR_OP = 99,
    CUBLAS_GEMM_DFALT_TENSOR_OP = 99,
    CUBLAS_GEMM_ALGO0_TENSOR_OP = 100
};
typedef enum cublasGemmAlgo cublasGemmAlgo_t;

struct [[decuda::go("cublas.Handle"), decuda::handle, decuda::opaque(8)]] cublasContext {};
typedef struct cublasContext *cublasHandle_t;

[[decuda::go("cublas.Create")]] cublasStatus_t cublasCreate([[decuda::ref]] cublasHandle_t *h);
[[decuda::go("cublas.Destroy")]] cublasStatus_t cublasDestroy(cublasHandle_t h);
[[decuda::go("cublas.SetStream")]] cublasStatus_t cublasSetStream(cublasHandle_t h, cudaStream_t stream);
[[decuda::go("cublas.GetStream")]] cublasStatus_t cublasGetStream(cublasHandle_t h, [[decuda::ref]] cudaStream_t *stream);
[[decuda::go("cublas.SetPointerMode")]] cublasStatus_t cublasSetPointerMode(cublasHandle_t h, cublasPointerMode_t mode);
[[decuda::go("cublas.GetPointerMode")]] cublasStatus_t cublasGetPointerMode(cublasHandle_t h, [[decuda::ref]] cublasPointerMode_t *mode);
[[decuda::go("cublas.GetStatusName"), decuda::string, decuda::pure]] const char *cublasGetStatusName(cublasStatus_t status);
[[decuda::go("cublas.GetStatusString"), decuda::string, decuda::pure]] const char *cublasGetStatusString(cublasStatus_t status);
[[decuda::inline]] inline cublasStatus_t cublasGetVersion(cublasHandle_t h, int *version) { return *version = 130000, CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasSetMathMode(cublasHandle_t h, cublasMath_t mode) { return CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasSetAtomicsMode(cublasHandle_t h, cublasAtomicsMode_t mode) { return CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasSetWorkspace(cublasHandle_t h, void *workspace, size_t bytes) { return CUBLAS_STATUS_SUCCESS; }

[[decuda::go("cublas.CopyVector")]] cublasStatus_t cublasSetVector(int n, int element_size, const void *from, int from_step, void *to, int to_step);
[[decuda::inline]]
inline cublasStatus_t cublasSetVectorAsync(int n, int element_size, const void *from, int from_step, void *to, int to_step, cudaStream_t stream)
{
    return cublasSetVector(n, element_size, from, from_step, to, to_step);
}
[[decuda::go("cublas.CopyVector")]] cublasStatus_t cublasGetVector(int n, int element_size, const void *from, int from_step, void *to, int to_step);
[[decuda::inline]]
inline cublasStatus_t cublasGetVectorAsync(int n, int element_size, const void *from, int from_step, void *to, int to_step, cudaStream_t stream)
{
    return cublasGetVector(n, element_size, from, from_step, to, to_step);
}
[[decuda::go("cublas.CopyMatrix")]] cublasStatus_t cublasSetMatrix(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead);
[[decuda::inline]]
inline cublasStatus_t cublasSetMatrixAsync(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead, cudaStream_t stream)
{
    return cublasSetMatrix(rows, columns, element_size, from, from_lead, to, to_lead);
}
[[decuda::go("cublas.CopyMatrix")]] cublasStatus_t cublasGetMatrix(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead);
[[decuda::inline]]
inline cublasStatus_t cublasGetMatrixAsync(int rows, int columns, int element_size, const void *from, int from_lead, void *to, int to_lead, cudaStream_t stream)
{
    return cublasGetMatrix(rows, columns, element_size, from, from_lead, to, to_lead);
}

[[decuda::go("cublas.Axpy")]] cublasStatus_t cublasSaxpy(cublasHandle_t h, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *x, int incx, [[decuda::slice]] float *y, int incy);
[[decuda::go("cublas.Axpy")]] cublasStatus_t cublasDaxpy(cublasHandle_t h, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *x, int incx, [[decuda::slice]] double *y, int incy);
[[decuda::go("cublas.Copy")]] cublasStatus_t cublasScopy(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::slice]] float *y, int incy);
[[decuda::go("cublas.Copy")]] cublasStatus_t cublasDcopy(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::slice]] double *y, int incy);
[[decuda::go("cublas.Swap")]] cublasStatus_t cublasSswap(cublasHandle_t h, int n, [[decuda::slice]] float *x, int incx, [[decuda::slice]] float *y, int incy);
[[decuda::go("cublas.Swap")]] cublasStatus_t cublasDswap(cublasHandle_t h, int n, [[decuda::slice]] double *x, int incx, [[decuda::slice]] double *y, int incy);
[[decuda::go("cublas.Scal")]] cublasStatus_t cublasSscal(cublasHandle_t h, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] float *x, int incx);
[[decuda::go("cublas.Scal")]] cublasStatus_t cublasDscal(cublasHandle_t h, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] double *x, int incx);
[[decuda::go("cublas.Rot")]] cublasStatus_t cublasSrot(cublasHandle_t h, int n, [[decuda::slice]] float *x, int incx, [[decuda::slice]] float *y, int incy, [[decuda::ref]] const float *c, [[decuda::ref]] const float *s);
[[decuda::go("cublas.Rot")]] cublasStatus_t cublasDrot(cublasHandle_t h, int n, [[decuda::slice]] double *x, int incx, [[decuda::slice]] double *y, int incy, [[decuda::ref]] const double *c, [[decuda::ref]] const double *s);
[[decuda::go("cublas.Dot")]] cublasStatus_t cublasSdot(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::slice]] const float *y, int incy, [[decuda::ref]] float *result);
[[decuda::go("cublas.Dot")]] cublasStatus_t cublasDdot(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::slice]] const double *y, int incy, [[decuda::ref]] double *result);
[[decuda::go("cublas.Asum")]] cublasStatus_t cublasSasum(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] float *result);
[[decuda::go("cublas.Asum")]] cublasStatus_t cublasDasum(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] double *result);
[[decuda::go("cublas.Nrm2")]] cublasStatus_t cublasSnrm2(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] float *result);
[[decuda::go("cublas.Nrm2")]] cublasStatus_t cublasDnrm2(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] double *result);
[[decuda::go("cublas.Iamax")]] cublasStatus_t cublasIsamax(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamax")]] cublasStatus_t cublasIdamax(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamin")]] cublasStatus_t cublasIsamin(cublasHandle_t h, int n, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamin")]] cublasStatus_t cublasIdamin(cublasHandle_t h, int n, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Gemv")]] cublasStatus_t cublasSgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] const float *beta, [[decuda::slice]] float *y, int incy);
[[decuda::go("cublas.Gemv")]] cublasStatus_t cublasDgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] const double *beta, [[decuda::slice]] double *y, int incy);
[[decuda::go("cublas.Symv")]] cublasStatus_t cublasSsymv(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *x, int incx, [[decuda::ref]] const float *beta, [[decuda::slice]] float *y, int incy);
[[decuda::go("cublas.Symv")]] cublasStatus_t cublasDsymv(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *x, int incx, [[decuda::ref]] const double *beta, [[decuda::slice]] double *y, int incy);
[[decuda::go("cublas.Ger")]] cublasStatus_t cublasSger(cublasHandle_t h, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *x, int incx, [[decuda::slice]] const float *y, int incy, [[decuda::slice]] float *a, int lda);
[[decuda::go("cublas.Ger")]] cublasStatus_t cublasDger(cublasHandle_t h, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *x, int incx, [[decuda::slice]] const double *y, int incy, [[decuda::slice]] double *a, int lda);
[[decuda::go("cublas.Trmv")]] cublasStatus_t cublasStrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] float *x, int incx);
[[decuda::go("cublas.Trmv")]] cublasStatus_t cublasDtrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] double *x, int incx);
[[decuda::go("cublas.Trsv")]] cublasStatus_t cublasStrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] float *x, int incx);
[[decuda::go("cublas.Trsv")]] cublasStatus_t cublasDtrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] double *x, int incx);
[[decuda::go("cublas.Gemm")]] cublasStatus_t cublasSgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *b, int ldb, [[decuda::ref]] const float *beta, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Gemm")]] cublasStatus_t cublasDgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *b, int ldb, [[decuda::ref]] const double *beta, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.GemmStridedBatched")]] cublasStatus_t cublasSgemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, long long stridea, [[decuda::slice]] const float *b, int ldb, long long strideb, [[decuda::ref]] const float *beta, [[decuda::slice]] float *c, int ldc, long long stridec, int count);
[[decuda::go("cublas.GemmStridedBatched")]] cublasStatus_t cublasDgemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, long long stridea, [[decuda::slice]] const double *b, int ldb, long long strideb, [[decuda::ref]] const double *beta, [[decuda::slice]] double *c, int ldc, long long stridec, int count);
[[decuda::go("cublas.GemmBatched")]] cublasStatus_t cublasSgemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *const *a, int lda, [[decuda::slice]] const float *const *b, int ldb, [[decuda::ref]] const float *beta, [[decuda::slice]] float *const *c, int ldc, int count);
[[decuda::go("cublas.GemmBatched")]] cublasStatus_t cublasDgemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *const *a, int lda, [[decuda::slice]] const double *const *b, int ldb, [[decuda::ref]] const double *beta, [[decuda::slice]] double *const *c, int ldc, int count);
[[decuda::go("cublas.Geam")]] cublasStatus_t cublasSgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::ref]] const float *beta, [[decuda::slice]] const float *b, int ldb, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Geam")]] cublasStatus_t cublasDgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::ref]] const double *beta, [[decuda::slice]] const double *b, int ldb, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.Dgmm")]] cublasStatus_t cublasSdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *x, int incx, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Dgmm")]] cublasStatus_t cublasDdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *x, int incx, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.Symm")]] cublasStatus_t cublasSsymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *b, int ldb, [[decuda::ref]] const float *beta, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Symm")]] cublasStatus_t cublasDsymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *b, int ldb, [[decuda::ref]] const double *beta, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.Syrk")]] cublasStatus_t cublasSsyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::ref]] const float *beta, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Syrk")]] cublasStatus_t cublasDsyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::ref]] const double *beta, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.Trmm")]] cublasStatus_t cublasStrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] const float *b, int ldb, [[decuda::slice]] float *c, int ldc);
[[decuda::go("cublas.Trmm")]] cublasStatus_t cublasDtrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] const double *b, int ldb, [[decuda::slice]] double *c, int ldc);
[[decuda::go("cublas.Trsm")]] cublasStatus_t cublasStrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] const float *a, int lda, [[decuda::slice]] float *b, int ldb);
[[decuda::go("cublas.Trsm")]] cublasStatus_t cublasDtrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] const double *a, int lda, [[decuda::slice]] double *b, int ldb);
[[decuda::go("cublas.GetrfBatched")]] cublasStatus_t cublasSgetrfBatched(cublasHandle_t h, int n, [[decuda::slice]] float *const *a, int lda, [[decuda::slice]] int *pivots, [[decuda::slice]] int *info, int count);
[[decuda::go("cublas.GetrfBatched")]] cublasStatus_t cublasDgetrfBatched(cublasHandle_t h, int n, [[decuda::slice]] double *const *a, int lda, [[decuda::slice]] int *pivots, [[decuda::slice]] int *info, int count);
[[decuda::go("cublas.GetriBatched")]] cublasStatus_t cublasSgetriBatched(cublasHandle_t h, int n, [[decuda::slice]] const float *const *a, int lda, [[decuda::slice]] const int *pivots, [[decuda::slice]] float *const *c, int ldc, [[decuda::slice]] int *info, int count);
[[decuda::go("cublas.GetriBatched")]] cublasStatus_t cublasDgetriBatched(cublasHandle_t h, int n, [[decuda::slice]] const double *const *a, int lda, [[decuda::slice]] const int *pivots, [[decuda::slice]] double *const *c, int ldc, [[decuda::slice]] int *info, int count);

#ifdef __cplusplus
#include <decuda/cublas/complex.h>
#include <decuda/cublas/mixed.h>
#endif
