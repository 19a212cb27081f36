// cuBLAS's complex routines. They view cuComplex memory as Go's complex numbers.
#pragma once
#include <cuComplex.h>

namespace __decuda {
template <class T> [[decuda::inline]] inline T viewed(T other) { return other; }

#each (X, x, Norm, T, R, r, Pair, s, u) in (C, c, Sc, Complex64, float, s, cuComplex, h, u) (Z, z, Dz, Complex128, double, d, cuDoubleComplex, h, u)
struct [[decuda::go("cublas.${T}")]] ${T} { ${R} re, im; };
#each const in () const
[[decuda::inline]] inline ${const} ${T} *viewed(${const} ${Pair} *p) { return (${const} ${T} *)p; }
#end

#paste decuda/cublas/routines.inc
[[decuda::go("cublas.ScalReal")]] cublasStatus_t cublas${X}${r}scal(cublasHandle_t h, int n, [[decuda::ref]] const ${R} *alpha, [[decuda::slice]] ${T} *x, int incx);
[[decuda::go("cublas.Rot")]] cublasStatus_t cublas${X}${r}rot(cublasHandle_t h, int n, [[decuda::slice]] ${T} *x, int incx, [[decuda::slice]] ${T} *y, int incy, [[decuda::ref]] const ${R} *c, [[decuda::ref]] const ${R} *s);
[[decuda::go("cublas.Dotc")]] cublasStatus_t cublas${X}dotc(cublasHandle_t h, int n, [[decuda::slice]] const ${T} *x, int incx, [[decuda::slice]] const ${T} *y, int incy, [[decuda::ref]] ${T} *result);
[[decuda::go("cublas.Gerc")]] cublasStatus_t cublas${X}gerc(cublasHandle_t h, int m, int n, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *x, int incx, [[decuda::slice]] const ${T} *y, int incy, [[decuda::slice]] ${T} *a, int lda);
[[decuda::go("cublas.Hemv")]] cublasStatus_t cublas${X}hemv(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *a, int lda, [[decuda::slice]] const ${T} *x, int incx, [[decuda::ref]] const ${T} *beta, [[decuda::slice]] ${T} *y, int incy);
[[decuda::go("cublas.Her")]] cublasStatus_t cublas${X}her(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const ${R} *alpha, [[decuda::slice]] const ${T} *x, int incx, [[decuda::slice]] ${T} *a, int lda);
[[decuda::go("cublas.Her2")]] cublasStatus_t cublas${X}her2(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *x, int incx, [[decuda::slice]] const ${T} *y, int incy, [[decuda::slice]] ${T} *a, int lda);
[[decuda::go("cublas.Gemm")]] cublasStatus_t cublas${X}gemm3m(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *a, int lda, [[decuda::slice]] const ${T} *b, int ldb, [[decuda::ref]] const ${T} *beta, [[decuda::slice]] ${T} *c, int ldc);
[[decuda::go("cublas.Hemm")]] cublasStatus_t cublas${X}hemm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *a, int lda, [[decuda::slice]] const ${T} *b, int ldb, [[decuda::ref]] const ${T} *beta, [[decuda::slice]] ${T} *c, int ldc);
[[decuda::go("cublas.Herk")]] cublasStatus_t cublas${X}herk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const ${R} *alpha, [[decuda::slice]] const ${T} *a, int lda, [[decuda::ref]] const ${R} *beta, [[decuda::slice]] ${T} *c, int ldc);
[[decuda::go("cublas.Her2k")]] cublasStatus_t cublas${X}her2k(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, [[decuda::ref]] const ${T} *alpha, [[decuda::slice]] const ${T} *a, int lda, [[decuda::slice]] const ${T} *b, int ldb, [[decuda::ref]] const ${R} *beta, [[decuda::slice]] ${T} *c, int ldc);
#end
}

#each X in C Z
#each f in axpy copy swap scal rot dotu gemv gemvBatched gemvStridedBatched gbmv geru symv hbmv hpmv syr syr2 hpr hpr2 trmv trsv tbmv tbsv tpmv tpsv gemm gemmBatched gemmStridedBatched geam dgmm symm syrk syrkx syr2k trmm trsm trsmBatched dotc gerc hemv her her2 gemm3m hemm herk her2k
template <class... A> [[decuda::inline]] inline cublasStatus_t cublas${X}${f}(cublasHandle_t h, A... a) { return __decuda::cublas${X}${f}(h, __decuda::viewed(a)...); }
#end
#each f in getrfBatched getrsBatched getriBatched matinvBatched geqrfBatched gelsBatched
using __decuda::cublas${X}${f};
#end
#end
#each f in Csscal Zdscal Csrot Zdrot Scasum Dzasum Scnrm2 Dznrm2 Icamax Izamax Icamin Izamin
template <class... A> [[decuda::inline]] inline cublasStatus_t cublas${f}(cublasHandle_t h, A... a) { return __decuda::cublas${f}(h, __decuda::viewed(a)...); }
#end
