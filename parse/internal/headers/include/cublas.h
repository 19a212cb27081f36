// The first interface of cuBLAS: no handle, letters for modes, scalars by value, and errors kept for later.
#pragma once
#include <cublas_v2.h>

#ifndef __cplusplus
#error "cublas.h is supported in C++ and CUDA files; in C, use cublas_v2.h"
#endif

namespace __decuda {
[[decuda::go("cublas.Default")]] extern cublasHandle_t blas;
[[decuda::go("cublas.Record")]] void record_blas(cublasStatus_t status);
inline cublasOperation_t operation(char c) { return (c | 32) == 'n' ? CUBLAS_OP_N : (c | 32) == 't' ? CUBLAS_OP_T : CUBLAS_OP_C; }
inline cublasFillMode_t fill_mode(char c) { return (c | 32) == 'u' ? CUBLAS_FILL_MODE_UPPER : CUBLAS_FILL_MODE_LOWER; }
inline cublasSideMode_t side_mode(char c) { return (c | 32) == 'l' ? CUBLAS_SIDE_LEFT : CUBLAS_SIDE_RIGHT; }
inline cublasDiagType_t diagonal(char c) { return (c | 32) == 'u' ? CUBLAS_DIAG_UNIT : CUBLAS_DIAG_NON_UNIT; }
}

[[decuda::inline]] inline cublasStatus_t cublasInit() { return CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasShutdown() { return CUBLAS_STATUS_SUCCESS; }
[[decuda::go("cublas.GetError")]] cublasStatus_t cublasGetError();
[[decuda::inline]] inline cublasStatus_t cublasSetKernelStream(cudaStream_t stream) { return cublasSetStream(__decuda::blas, stream); }
[[decuda::inline]] inline cublasStatus_t cublasAlloc(int n, int size, void **p) { return cudaMalloc(p, (size_t)n * size) ? CUBLAS_STATUS_ALLOC_FAILED : CUBLAS_STATUS_SUCCESS; }
[[decuda::inline]] inline cublasStatus_t cublasFree(void *p) { return cudaFree(p) ? CUBLAS_STATUS_INTERNAL_ERROR : CUBLAS_STATUS_SUCCESS; }

#each (h, record, op, fill, side, diag) in (__decuda::blas, __decuda::record_blas, __decuda::operation, __decuda::fill_mode, __decuda::side_mode, __decuda::diagonal)
#each (X, x, Norm, T, R, u) in (S, s, S, float, float, ) (D, d, D, double, double, ) (C, c, Sc, cuComplex, float, u) (Z, z, Dz, cuDoubleComplex, double, u)
#each (f, Result) in (${Norm}asum, ${R}) (${Norm}nrm2, ${R}) (I${x}amax, int) (I${x}amin, int)
inline ${Result} cublas${f}(int n, const ${T} *x, int incx) { ${Result} result; ${record}(cublas${f}(${h}, n, x, incx, &result)); return result; }
#end
inline ${T} cublas${X}dot${u}(int n, const ${T} *x, int incx, const ${T} *y, int incy) { ${T} result; ${record}(cublas${X}dot${u}(${h}, n, x, incx, y, incy, &result)); return result; }
inline void cublas${X}axpy(int n, ${T} alpha, const ${T} *x, int incx, ${T} *y, int incy) { ${record}(cublas${X}axpy(${h}, n, &alpha, x, incx, y, incy)); }
inline void cublas${X}copy(int n, const ${T} *x, int incx, ${T} *y, int incy) { ${record}(cublas${X}copy(${h}, n, x, incx, y, incy)); }
inline void cublas${X}swap(int n, ${T} *x, int incx, ${T} *y, int incy) { ${record}(cublas${X}swap(${h}, n, x, incx, y, incy)); }
inline void cublas${X}scal(int n, ${T} alpha, ${T} *x, int incx) { ${record}(cublas${X}scal(${h}, n, &alpha, x, incx)); }
inline void cublas${X}gemv(char op, int m, int n, ${T} alpha, const ${T} *a, int lda, const ${T} *x, int incx, ${T} beta, ${T} *y, int incy)
{
    ${record}(cublas${X}gemv(${h}, ${op}(op), m, n, &alpha, a, lda, x, incx, &beta, y, incy));
}
inline void cublas${X}ger${u}(int m, int n, ${T} alpha, const ${T} *x, int incx, const ${T} *y, int incy, ${T} *a, int lda)
{
    ${record}(cublas${X}ger${u}(${h}, m, n, &alpha, x, incx, y, incy, a, lda));
}
inline void cublas${X}trsv(char fill, char op, char diag, int n, const ${T} *a, int lda, ${T} *x, int incx)
{
    ${record}(cublas${X}trsv(${h}, ${fill}(fill), ${op}(op), ${diag}(diag), n, a, lda, x, incx));
}
inline void cublas${X}gemm(char opa, char opb, int m, int n, int k, ${T} alpha, const ${T} *a, int lda, const ${T} *b, int ldb, ${T} beta, ${T} *c, int ldc)
{
    ${record}(cublas${X}gemm(${h}, ${op}(opa), ${op}(opb), m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc));
}
inline void cublas${X}syrk(char fill, char op, int n, int k, ${T} alpha, const ${T} *a, int lda, ${T} beta, ${T} *c, int ldc)
{
    ${record}(cublas${X}syrk(${h}, ${fill}(fill), ${op}(op), n, k, &alpha, a, lda, &beta, c, ldc));
}
inline void cublas${X}trsm(char side, char fill, char op, char diag, int m, int n, ${T} alpha, const ${T} *a, int lda, ${T} *b, int ldb)
{
    ${record}(cublas${X}trsm(${h}, ${side}(side), ${fill}(fill), ${op}(op), ${diag}(diag), m, n, &alpha, a, lda, b, ldb));
}
#end
#end
