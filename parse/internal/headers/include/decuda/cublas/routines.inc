// The routines for elements of type T, whose norms are Rs, and which a list calls Pairs.
// The other names are letters that vary with T.
#each (Scalar, In, Out, Ins, Outs) in ([[decuda::ref]] const ${T} *, [[decuda::slice]] const ${T} *, [[decuda::slice]] ${T} *, [[decuda::slice]] const ${Pair} *const *, [[decuda::slice]] ${Pair} *const *)
// Level 1.
[[decuda::go("cublas.Axpy")]] cublasStatus_t cublas${X}axpy(cublasHandle_t h, int n, ${Scalar} alpha, ${In} x, int incx, ${Out} y, int incy);
[[decuda::go("cublas.Copy")]] cublasStatus_t cublas${X}copy(cublasHandle_t h, int n, ${In} x, int incx, ${Out} y, int incy);
[[decuda::go("cublas.Swap")]] cublasStatus_t cublas${X}swap(cublasHandle_t h, int n, ${Out} x, int incx, ${Out} y, int incy);
[[decuda::go("cublas.Scal")]] cublasStatus_t cublas${X}scal(cublasHandle_t h, int n, ${Scalar} alpha, ${Out} x, int incx);
[[decuda::go("cublas.Rot")]] cublasStatus_t cublas${X}rot(cublasHandle_t h, int n, ${Out} x, int incx, ${Out} y, int incy, [[decuda::ref]] const ${R} *c, ${Scalar} s);
[[decuda::go("cublas.Dot")]] cublasStatus_t cublas${X}dot${u}(cublasHandle_t h, int n, ${In} x, int incx, ${In} y, int incy, [[decuda::ref]] ${T} *result);
[[decuda::go("cublas.Asum")]] cublasStatus_t cublas${Norm}asum(cublasHandle_t h, int n, ${In} x, int incx, [[decuda::ref]] ${R} *result);
[[decuda::go("cublas.Nrm2")]] cublasStatus_t cublas${Norm}nrm2(cublasHandle_t h, int n, ${In} x, int incx, [[decuda::ref]] ${R} *result);
[[decuda::go("cublas.Iamax")]] cublasStatus_t cublasI${x}amax(cublasHandle_t h, int n, ${In} x, int incx, [[decuda::ref]] int *result);
[[decuda::go("cublas.Iamin")]] cublasStatus_t cublasI${x}amin(cublasHandle_t h, int n, ${In} x, int incx, [[decuda::ref]] int *result);

// Level 2.
[[decuda::go("cublas.Gemv")]] cublasStatus_t cublas${X}gemv(cublasHandle_t h, cublasOperation_t op, int m, int n, ${Scalar} alpha, ${In} a, int lda, ${In} x, int incx, ${Scalar} beta, ${Out} y, int incy);
[[decuda::go("cublas.GemvBatched")]] cublasStatus_t cublas${X}gemvBatched(cublasHandle_t h, cublasOperation_t op, int m, int n, ${Scalar} alpha, ${Ins} a, int lda, ${Ins} x, int incx, ${Scalar} beta, ${Outs} y, int incy, int count);
[[decuda::go("cublas.GemvStridedBatched")]] cublasStatus_t cublas${X}gemvStridedBatched(cublasHandle_t h, cublasOperation_t op, int m, int n, ${Scalar} alpha, ${In} a, int lda, long long stridea, ${In} x, int incx, long long stridex, ${Scalar} beta, ${Out} y, int incy, long long stridey, int count);
[[decuda::go("cublas.Gbmv")]] cublasStatus_t cublas${X}gbmv(cublasHandle_t h, cublasOperation_t op, int m, int n, int below, int above, ${Scalar} alpha, ${In} a, int lda, ${In} x, int incx, ${Scalar} beta, ${Out} y, int incy);
[[decuda::go("cublas.Ger")]] cublasStatus_t cublas${X}ger${u}(cublasHandle_t h, int m, int n, ${Scalar} alpha, ${In} x, int incx, ${In} y, int incy, ${Out} a, int lda);
[[decuda::go("cublas.Symv")]] cublasStatus_t cublas${X}symv(cublasHandle_t h, cublasFillMode_t fill, int n, ${Scalar} alpha, ${In} a, int lda, ${In} x, int incx, ${Scalar} beta, ${Out} y, int incy);
[[decuda::go("cublas.Sbmv")]] cublasStatus_t cublas${X}${s}bmv(cublasHandle_t h, cublasFillMode_t fill, int n, int k, ${Scalar} alpha, ${In} a, int lda, ${In} x, int incx, ${Scalar} beta, ${Out} y, int incy);
[[decuda::go("cublas.Spmv")]] cublasStatus_t cublas${X}${s}pmv(cublasHandle_t h, cublasFillMode_t fill, int n, ${Scalar} alpha, ${In} a, ${In} x, int incx, ${Scalar} beta, ${Out} y, int incy);
[[decuda::go("cublas.Syr")]] cublasStatus_t cublas${X}syr(cublasHandle_t h, cublasFillMode_t fill, int n, ${Scalar} alpha, ${In} x, int incx, ${Out} a, int lda);
[[decuda::go("cublas.Syr2")]] cublasStatus_t cublas${X}syr2(cublasHandle_t h, cublasFillMode_t fill, int n, ${Scalar} alpha, ${In} x, int incx, ${In} y, int incy, ${Out} a, int lda);
[[decuda::go("cublas.Spr")]] cublasStatus_t cublas${X}${s}pr(cublasHandle_t h, cublasFillMode_t fill, int n, [[decuda::ref]] const ${R} *alpha, ${In} x, int incx, ${Out} a);
[[decuda::go("cublas.Spr2")]] cublasStatus_t cublas${X}${s}pr2(cublasHandle_t h, cublasFillMode_t fill, int n, ${Scalar} alpha, ${In} x, int incx, ${In} y, int incy, ${Out} a);
#each f in mv sv
[[decuda::go("cublas.Tr${f}")]] cublasStatus_t cublas${X}tr${f}(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, ${In} a, int lda, ${Out} x, int incx);
[[decuda::go("cublas.Tb${f}")]] cublasStatus_t cublas${X}tb${f}(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, int k, ${In} a, int lda, ${Out} x, int incx);
[[decuda::go("cublas.Tp${f}")]] cublasStatus_t cublas${X}tp${f}(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int n, ${In} a, ${Out} x, int incx);
#end

// Level 3.
[[decuda::go("cublas.Gemm")]] cublasStatus_t cublas${X}gemm(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, ${Scalar} alpha, ${In} a, int lda, ${In} b, int ldb, ${Scalar} beta, ${Out} c, int ldc);
[[decuda::go("cublas.GemmBatched")]] cublasStatus_t cublas${X}gemmBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, ${Scalar} alpha, ${Ins} a, int lda, ${Ins} b, int ldb, ${Scalar} beta, ${Outs} c, int ldc, int count);
[[decuda::go("cublas.GemmStridedBatched")]] cublasStatus_t cublas${X}gemmStridedBatched(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, int k, ${Scalar} alpha, ${In} a, int lda, long long stridea, ${In} b, int ldb, long long strideb, ${Scalar} beta, ${Out} c, int ldc, long long stridec, int count);
[[decuda::go("cublas.Geam")]] cublasStatus_t cublas${X}geam(cublasHandle_t h, cublasOperation_t opa, cublasOperation_t opb, int m, int n, ${Scalar} alpha, ${In} a, int lda, ${Scalar} beta, ${In} b, int ldb, ${Out} c, int ldc);
[[decuda::go("cublas.Dgmm")]] cublasStatus_t cublas${X}dgmm(cublasHandle_t h, cublasSideMode_t side, int m, int n, ${In} a, int lda, ${In} x, int incx, ${Out} c, int ldc);
[[decuda::go("cublas.Symm")]] cublasStatus_t cublas${X}symm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, int m, int n, ${Scalar} alpha, ${In} a, int lda, ${In} b, int ldb, ${Scalar} beta, ${Out} c, int ldc);
[[decuda::go("cublas.Syrk")]] cublasStatus_t cublas${X}syrk(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, ${Scalar} alpha, ${In} a, int lda, ${Scalar} beta, ${Out} c, int ldc);
[[decuda::go("cublas.Syrkx")]] cublasStatus_t cublas${X}syrkx(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, ${Scalar} alpha, ${In} a, int lda, ${In} b, int ldb, ${Scalar} beta, ${Out} c, int ldc);
[[decuda::go("cublas.Syr2k")]] cublasStatus_t cublas${X}syr2k(cublasHandle_t h, cublasFillMode_t fill, cublasOperation_t op, int n, int k, ${Scalar} alpha, ${In} a, int lda, ${In} b, int ldb, ${Scalar} beta, ${Out} c, int ldc);
[[decuda::go("cublas.Trmm")]] cublasStatus_t cublas${X}trmm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, ${Scalar} alpha, ${In} a, int lda, ${In} b, int ldb, ${Out} c, int ldc);
[[decuda::go("cublas.Trsm")]] cublasStatus_t cublas${X}trsm(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, ${Scalar} alpha, ${In} a, int lda, ${Out} b, int ldb);
[[decuda::go("cublas.TrsmBatched")]] cublasStatus_t cublas${X}trsmBatched(cublasHandle_t h, cublasSideMode_t side, cublasFillMode_t fill, cublasOperation_t op, cublasDiagType_t diag, int m, int n, ${Scalar} alpha, ${Ins} a, int lda, ${Outs} b, int ldb, int count);

// Factorisations. No argument tells Go the type in which they compute.
#ifdef __cplusplus
template <class T = ${T}> [[decuda::go("cublas.GetrfBatched"), decuda::type_args]] cublasStatus_t cublas${X}getrfBatched(cublasHandle_t h, int n, ${Outs} a, int lda, [[decuda::slice]] int *pivots, [[decuda::slice]] int *info, int count);
template <class T = ${T}> [[decuda::go("cublas.GetrsBatched"), decuda::type_args]] cublasStatus_t cublas${X}getrsBatched(cublasHandle_t h, cublasOperation_t op, int n, int columns, ${Ins} a, int lda, [[decuda::slice]] const int *pivots, ${Outs} b, int ldb, [[decuda::ref]] int *info, int count);
template <class T = ${T}> [[decuda::go("cublas.GetriBatched"), decuda::type_args]] cublasStatus_t cublas${X}getriBatched(cublasHandle_t h, int n, ${Ins} a, int lda, [[decuda::slice]] const int *pivots, ${Outs} c, int ldc, [[decuda::slice]] int *info, int count);
template <class T = ${T}> [[decuda::go("cublas.MatinvBatched"), decuda::type_args]] cublasStatus_t cublas${X}matinvBatched(cublasHandle_t h, int n, ${Ins} a, int lda, ${Outs} c, int ldc, [[decuda::slice]] int *info, int count);
template <class T = ${T}> [[decuda::go("cublas.GeqrfBatched"), decuda::type_args]] cublasStatus_t cublas${X}geqrfBatched(cublasHandle_t h, int m, int n, ${Outs} a, int lda, ${Outs} tau, [[decuda::ref]] int *info, int count);
template <class T = ${T}> [[decuda::go("cublas.GelsBatched"), decuda::type_args]] cublasStatus_t cublas${X}gelsBatched(cublasHandle_t h, cublasOperation_t op, int m, int n, int columns, ${Outs} a, int lda, ${Outs} c, int ldc, [[decuda::ref]] int *info, [[decuda::slice]] int *zeros, int count);
#endif
#end
