// cuBLAS's complex routines. They view cuComplex memory as Go's complex numbers.
#pragma once
#include <cuComplex.h>

namespace __decuda {
struct [[decuda::go("cublas.Complex64")]] complex64 { float re, im; };
struct [[decuda::go("cublas.Complex128")]] complex128 { double re, im; };

[[decuda::go("cublas.Axpy")]] cublasStatus_t caxpy(cublasHandle_t h, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] complex64 *y, int incy);
[[decuda::go("cublas.Axpy")]] cublasStatus_t zaxpy(cublasHandle_t h, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] complex128 *y, int incy);
[[decuda::go("cublas.Copy")]] cublasStatus_t ccopy(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] complex64 *y, int incy);
[[decuda::go("cublas.Copy")]] cublasStatus_t zcopy(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] complex128 *y, int incy);
[[decuda::go("cublas.Swap")]] cublasStatus_t cswap(cublasHandle_t h, int n, [[decuda::slice]] complex64 *x, int incx, [[decuda::slice]] complex64 *y, int incy);
[[decuda::go("cublas.Swap")]] cublasStatus_t zswap(cublasHandle_t h, int n, [[decuda::slice]] complex128 *x, int incx, [[decuda::slice]] complex128 *y, int incy);
[[decuda::go("cublas.Scal")]] cublasStatus_t cscal(cublasHandle_t h, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] complex64 *x, int incx);
[[decuda::go("cublas.Scal")]] cublasStatus_t zscal(cublasHandle_t h, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] complex128 *x, int incx);
[[decuda::go("cublas.ScalReal")]] cublasStatus_t csscal(cublasHandle_t h, int n, [[decuda::ref]] const float *alpha, [[decuda::slice]] complex64 *x, int incx);
[[decuda::go("cublas.ScalReal")]] cublasStatus_t zdscal(cublasHandle_t h, int n, [[decuda::ref]] const double *alpha, [[decuda::slice]] complex128 *x, int incx);
[[decuda::go("cublas.Dot")]] cublasStatus_t cdotu(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] const complex64 *y, int incy, [[decuda::ref]] complex64 *result);
[[decuda::go("cublas.Dot")]] cublasStatus_t zdotu(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] const complex128 *y, int incy, [[decuda::ref]] complex128 *result);
[[decuda::go("cublas.Dotc")]] cublasStatus_t cdotc(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] const complex64 *y, int incy, [[decuda::ref]] complex64 *result);
[[decuda::go("cublas.Dotc")]] cublasStatus_t zdotc(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] const complex128 *y, int incy, [[decuda::ref]] complex128 *result);
[[decuda::go("cublas.Asum")]] cublasStatus_t scasum(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] float *result);
[[decuda::go("cublas.Asum")]] cublasStatus_t dzasum(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] double *result);
[[decuda::go("cublas.Nrm2")]] cublasStatus_t scnrm2(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] float *result);
[[decuda::go("cublas.Nrm2")]] cublasStatus_t dznrm2(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] double *result);
[[decuda::go("cublas.Iamax")]] cublasStatus_t icamax(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamax")]] cublasStatus_t izamax(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamin")]] cublasStatus_t icamin(cublasHandle_t h, int n, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamin")]] cublasStatus_t izamin(cublasHandle_t h, int n, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Gemv")]] cublasStatus_t cgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *y, int incy);
[[decuda::go("cublas.Gemv")]] cublasStatus_t zgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *y, int incy);
[[decuda::go("cublas.Symv")]] cublasStatus_t csymv(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *x, int incx, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *y, int incy);
[[decuda::go("cublas.Symv")]] cublasStatus_t zsymv(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *x, int incx, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *y, int incy);
[[decuda::go("cublas.Ger")]] cublasStatus_t cgeru(cublasHandle_t h, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] const complex64 *y, int incy, [[decuda::slice]] complex64 *a, int lda);
[[decuda::go("cublas.Ger")]] cublasStatus_t zgeru(cublasHandle_t h, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] const complex128 *y, int incy, [[decuda::slice]] complex128 *a, int lda);
[[decuda::go("cublas.Trmv")]] cublasStatus_t ctrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] complex64 *x, int incx);
[[decuda::go("cublas.Trmv")]] cublasStatus_t ztrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] complex128 *x, int incx);
[[decuda::go("cublas.Trsv")]] cublasStatus_t ctrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] complex64 *x, int incx);
[[decuda::go("cublas.Trsv")]] cublasStatus_t ztrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] complex128 *x, int incx);
[[decuda::go("cublas.Gemm")]] cublasStatus_t cgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *b, int ldb, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Gemm")]] cublasStatus_t zgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *b, int ldb, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.GemmStridedBatched")]] cublasStatus_t cgemmstridedbatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, long long stridea, [[decuda::slice]] const complex64 *b, int ldb, long long strideb, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *c, int ldc, long long stridec, int count);
[[decuda::go("cublas.GemmStridedBatched")]] cublasStatus_t zgemmstridedbatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, long long stridea, [[decuda::slice]] const complex128 *b, int ldb, long long strideb, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *c, int ldc, long long stridec, int count);
[[decuda::go("cublas.GemmBatched")]] cublasStatus_t cgemmbatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const cuComplex *const *a, int lda, [[decuda::slice]] const cuComplex *const *b, int ldb, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] cuComplex *const *c, int ldc, int count);
[[decuda::go("cublas.GemmBatched")]] cublasStatus_t zgemmbatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const cuDoubleComplex *const *a, int lda, [[decuda::slice]] const cuDoubleComplex *const *b, int ldb, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] cuDoubleComplex *const *c, int ldc, int count);
[[decuda::go("cublas.Geam")]] cublasStatus_t cgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] const complex64 *b, int ldb, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Geam")]] cublasStatus_t zgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] const complex128 *b, int ldb, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.Dgmm")]] cublasStatus_t cdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *x, int incx, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Dgmm")]] cublasStatus_t zdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *x, int incx, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.Symm")]] cublasStatus_t csymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *b, int ldb, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Symm")]] cublasStatus_t zsymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *b, int ldb, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.Syrk")]] cublasStatus_t csyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::ref]] const complex64 *beta, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Syrk")]] cublasStatus_t zsyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::ref]] const complex128 *beta, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.Trmm")]] cublasStatus_t ctrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] const complex64 *b, int ldb, [[decuda::slice]] complex64 *c, int ldc);
[[decuda::go("cublas.Trmm")]] cublasStatus_t ztrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] const complex128 *b, int ldb, [[decuda::slice]] complex128 *c, int ldc);
[[decuda::go("cublas.Trsm")]] cublasStatus_t ctrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const complex64 *alpha, [[decuda::slice]] const complex64 *a, int lda, [[decuda::slice]] complex64 *b, int ldb);
[[decuda::go("cublas.Trsm")]] cublasStatus_t ztrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, [[decuda::ref]] const complex128 *alpha, [[decuda::slice]] const complex128 *a, int lda, [[decuda::slice]] complex128 *b, int ldb);
}

[[decuda::inline]]
inline cublasStatus_t cublasCaxpy(cublasHandle_t h, int n, const cuComplex *alpha, const cuComplex *x, int incx, cuComplex *y, int incy)
{
    return __decuda::caxpy(h, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)x, incx, (__decuda::complex64 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasZaxpy(cublasHandle_t h, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy)
{
    return __decuda::zaxpy(h, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)x, incx, (__decuda::complex128 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasCcopy(cublasHandle_t h, int n, const cuComplex *x, int incx, cuComplex *y, int incy)
{
    return __decuda::ccopy(h, n, (const __decuda::complex64 *)x, incx, (__decuda::complex64 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasZcopy(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy)
{
    return __decuda::zcopy(h, n, (const __decuda::complex128 *)x, incx, (__decuda::complex128 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasCswap(cublasHandle_t h, int n, cuComplex *x, int incx, cuComplex *y, int incy)
{
    return __decuda::cswap(h, n, (__decuda::complex64 *)x, incx, (__decuda::complex64 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasZswap(cublasHandle_t h, int n, cuDoubleComplex *x, int incx, cuDoubleComplex *y, int incy)
{
    return __decuda::zswap(h, n, (__decuda::complex128 *)x, incx, (__decuda::complex128 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasCscal(cublasHandle_t h, int n, const cuComplex *alpha, cuComplex *x, int incx)
{
    return __decuda::cscal(h, n, (const __decuda::complex64 *)alpha, (__decuda::complex64 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasZscal(cublasHandle_t h, int n, const cuDoubleComplex *alpha, cuDoubleComplex *x, int incx)
{
    return __decuda::zscal(h, n, (const __decuda::complex128 *)alpha, (__decuda::complex128 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasCsscal(cublasHandle_t h, int n, const float *alpha, cuComplex *x, int incx)
{
    return __decuda::csscal(h, n, alpha, (__decuda::complex64 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasZdscal(cublasHandle_t h, int n, const double *alpha, cuDoubleComplex *x, int incx)
{
    return __decuda::zdscal(h, n, alpha, (__decuda::complex128 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasCdotu(cublasHandle_t h, int n, const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *result)
{
    return __decuda::cdotu(h, n, (const __decuda::complex64 *)x, incx, (const __decuda::complex64 *)y, incy, (__decuda::complex64 *)result);
}
[[decuda::inline]]
inline cublasStatus_t cublasZdotu(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *result)
{
    return __decuda::zdotu(h, n, (const __decuda::complex128 *)x, incx, (const __decuda::complex128 *)y, incy, (__decuda::complex128 *)result);
}
[[decuda::inline]]
inline cublasStatus_t cublasCdotc(cublasHandle_t h, int n, const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *result)
{
    return __decuda::cdotc(h, n, (const __decuda::complex64 *)x, incx, (const __decuda::complex64 *)y, incy, (__decuda::complex64 *)result);
}
[[decuda::inline]]
inline cublasStatus_t cublasZdotc(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *result)
{
    return __decuda::zdotc(h, n, (const __decuda::complex128 *)x, incx, (const __decuda::complex128 *)y, incy, (__decuda::complex128 *)result);
}
[[decuda::inline]]
inline cublasStatus_t cublasScasum(cublasHandle_t h, int n, const cuComplex *x, int incx, float *result)
{
    return __decuda::scasum(h, n, (const __decuda::complex64 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasDzasum(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, double *result)
{
    return __decuda::dzasum(h, n, (const __decuda::complex128 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasScnrm2(cublasHandle_t h, int n, const cuComplex *x, int incx, float *result)
{
    return __decuda::scnrm2(h, n, (const __decuda::complex64 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasDznrm2(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, double *result)
{
    return __decuda::dznrm2(h, n, (const __decuda::complex128 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasIcamax(cublasHandle_t h, int n, const cuComplex *x, int incx, int *result)
{
    return __decuda::icamax(h, n, (const __decuda::complex64 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasIzamax(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, int *result)
{
    return __decuda::izamax(h, n, (const __decuda::complex128 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasIcamin(cublasHandle_t h, int n, const cuComplex *x, int incx, int *result)
{
    return __decuda::icamin(h, n, (const __decuda::complex64 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasIzamin(cublasHandle_t h, int n, const cuDoubleComplex *x, int incx, int *result)
{
    return __decuda::izamin(h, n, (const __decuda::complex128 *)x, incx, result);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
{
    return __decuda::cgemv(h, op, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)x, incx, (const __decuda::complex64 *)beta, (__decuda::complex64 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgemv(cublasHandle_t h, cublasOperation_t op, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta, cuDoubleComplex *y, int incy)
{
    return __decuda::zgemv(h, op, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)x, incx, (const __decuda::complex128 *)beta, (__decuda::complex128 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasCsymv(cublasHandle_t h, cublasFillMode_t fill, int n, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *x, int incx, const cuComplex *beta, cuComplex *y, int incy)
{
    return __decuda::csymv(h, fill, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)x, incx, (const __decuda::complex64 *)beta, (__decuda::complex64 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasZsymv(cublasHandle_t h, cublasFillMode_t fill, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx, const cuDoubleComplex *beta, cuDoubleComplex *y, int incy)
{
    return __decuda::zsymv(h, fill, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)x, incx, (const __decuda::complex128 *)beta, (__decuda::complex128 *)y, incy);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgeru(cublasHandle_t h, int m, int n, const cuComplex *alpha, const cuComplex *x, int incx, const cuComplex *y, int incy, cuComplex *a, int lda)
{
    return __decuda::cgeru(h, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)x, incx, (const __decuda::complex64 *)y, incy, (__decuda::complex64 *)a, lda);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgeru(cublasHandle_t h, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *x, int incx, const cuDoubleComplex *y, int incy, cuDoubleComplex *a, int lda)
{
    return __decuda::zgeru(h, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)x, incx, (const __decuda::complex128 *)y, incy, (__decuda::complex128 *)a, lda);
}
[[decuda::inline]]
inline cublasStatus_t cublasCtrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, const cuComplex *a, int lda, cuComplex *x, int incx)
{
    return __decuda::ctrmv(h, fill, op, diag, n, (const __decuda::complex64 *)a, lda, (__decuda::complex64 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasZtrmv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx)
{
    return __decuda::ztrmv(h, fill, op, diag, n, (const __decuda::complex128 *)a, lda, (__decuda::complex128 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasCtrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, const cuComplex *a, int lda, cuComplex *x, int incx)
{
    return __decuda::ctrsv(h, fill, op, diag, n, (const __decuda::complex64 *)a, lda, (__decuda::complex64 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasZtrsv(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, const cuDoubleComplex *a, int lda, cuDoubleComplex *x, int incx)
{
    return __decuda::ztrsv(h, fill, op, diag, n, (const __decuda::complex128 *)a, lda, (__decuda::complex128 *)x, incx);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb, const cuComplex *beta, cuComplex *c, int ldc)
{
    return __decuda::cgemm(h, opa, opb, m, n, k, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)b, ldb, (const __decuda::complex64 *)beta, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc)
{
    return __decuda::zgemm(h, opa, opb, m, n, k, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)b, ldb, (const __decuda::complex128 *)beta, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuComplex *alpha, const cuComplex *a, int lda, long long stridea, const cuComplex *b, int ldb, long long strideb, const cuComplex *beta, cuComplex *c, int ldc, long long stridec, int count)
{
    return __decuda::cgemmstridedbatched(h, opa, opb, m, n, k, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, stridea, (const __decuda::complex64 *)b, ldb, strideb, (const __decuda::complex64 *)beta, (__decuda::complex64 *)c, ldc, stridec, count);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, long long stridea, const cuDoubleComplex *b, int ldb, long long strideb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc, long long stridec, int count)
{
    return __decuda::zgemmstridedbatched(h, opa, opb, m, n, k, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, stridea, (const __decuda::complex128 *)b, ldb, strideb, (const __decuda::complex128 *)beta, (__decuda::complex128 *)c, ldc, stridec, count);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuComplex *alpha, const cuComplex *const *a, int lda, const cuComplex *const *b, int ldb, const cuComplex *beta, cuComplex *const *c, int ldc, int count)
{
    return __decuda::cgemmbatched(h, opa, opb, m, n, k, (const __decuda::complex64 *)alpha, a, lda, b, ldb, (const __decuda::complex64 *)beta, c, ldc, count);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *const *a, int lda, const cuDoubleComplex *const *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *const *c, int ldc, int count)
{
    return __decuda::zgemmbatched(h, opa, opb, m, n, k, (const __decuda::complex128 *)alpha, a, lda, b, ldb, (const __decuda::complex128 *)beta, c, ldc, count);
}
[[decuda::inline]]
inline cublasStatus_t cublasCgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *beta, const cuComplex *b, int ldb, cuComplex *c, int ldc)
{
    return __decuda::cgeam(h, opa, opb, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)beta, (const __decuda::complex64 *)b, ldb, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZgeam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *beta, const cuDoubleComplex *b, int ldb, cuDoubleComplex *c, int ldc)
{
    return __decuda::zgeam(h, opa, opb, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)beta, (const __decuda::complex128 *)b, ldb, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, const cuComplex *a, int lda, const cuComplex *x, int incx, cuComplex *c, int ldc)
{
    return __decuda::cdgmm(h, side, m, n, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)x, incx, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZdgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, const cuDoubleComplex *a, int lda, const cuDoubleComplex *x, int incx, cuDoubleComplex *c, int ldc)
{
    return __decuda::zdgmm(h, side, m, n, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)x, incx, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCsymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb, const cuComplex *beta, cuComplex *c, int ldc)
{
    return __decuda::csymm(h, side, fill, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)b, ldb, (const __decuda::complex64 *)beta, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZsymm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc)
{
    return __decuda::zsymm(h, side, fill, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)b, ldb, (const __decuda::complex128 *)beta, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCsyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *beta, cuComplex *c, int ldc)
{
    return __decuda::csyrk(h, fill, op, n, k, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)beta, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZsyrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *beta, cuDoubleComplex *c, int ldc)
{
    return __decuda::zsyrk(h, fill, op, n, k, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)beta, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCtrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda, const cuComplex *b, int ldb, cuComplex *c, int ldc)
{
    return __decuda::ctrmm(h, side, fill, op, diag, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (const __decuda::complex64 *)b, ldb, (__decuda::complex64 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasZtrmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, const cuDoubleComplex *b, int ldb, cuDoubleComplex *c, int ldc)
{
    return __decuda::ztrmm(h, side, fill, op, diag, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (const __decuda::complex128 *)b, ldb, (__decuda::complex128 *)c, ldc);
}
[[decuda::inline]]
inline cublasStatus_t cublasCtrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, const cuComplex *alpha, const cuComplex *a, int lda, cuComplex *b, int ldb)
{
    return __decuda::ctrsm(h, side, fill, op, diag, m, n, (const __decuda::complex64 *)alpha, (const __decuda::complex64 *)a, lda, (__decuda::complex64 *)b, ldb);
}
[[decuda::inline]]
inline cublasStatus_t cublasZtrsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, const cuDoubleComplex *alpha, const cuDoubleComplex *a, int lda, cuDoubleComplex *b, int ldb)
{
    return __decuda::ztrsm(h, side, fill, op, diag, m, n, (const __decuda::complex128 *)alpha, (const __decuda::complex128 *)a, lda, (__decuda::complex128 *)b, ldb);
}
