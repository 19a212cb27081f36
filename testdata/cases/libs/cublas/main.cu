// cuBLAS in double and complex precision: levels 1 to 3, triangular solves, batches, LU and mixed precision.
#include <cublas_v2.h>
#include <cuda_fp16.h>
#include <stdio.h>

template <class F> F *filled(int n, int seed)
{
    F *v;
    cudaMallocManaged(&v, n * sizeof(F));
    for (int i = 0; i < n; i++) v[i] = (F)((i * i * seed + i) % 19 / 4.0 - 2);
    return v;
}

template <class F> void show(const char *tag, int status, const F *v, int n)
{
    cudaDeviceSynchronize();
    double sum = 0;
    for (int i = 0; i < n; i++) sum += (double)v[i] * (i % 7 + 1);
    printf("%-8s %d: %.3f %.3f weighted %.3f\n", tag, status, (double)v[0] + 0.0, (double)v[n - 1] + 0.0, sum);
}

int main()
{
    cublasHandle_t h;
    cublasCreate(&h);
    const int n = 4, ld = 5, all = 40;
    double *a = filled<double>(all, 3), *b = filled<double>(all, 5), *c = filled<double>(all, 7), alpha = 1.5, beta = -0.5, r[2];
    for (int i = 0; i < n; i++) a[i * ld + i] = 4 + i;
    int where;
    show("nrm2", cublasDnrm2(h, 6, a, 2, r), r, 1);
    show("asum", cublasDasum(h, 6, a, 1, r), r, 1);
    show("dot", cublasDdot(h, 6, a, -1, b, 2, r), r, 1);
    show("iamin", cublasIdamin(h, 9, b, 1, &where), &where, 1);
    show("rot", cublasDrot(h, 5, b, 1, c, 1, &alpha, &beta), c, all);
    show("gemv", cublasDgemv(h, CUBLAS_OP_T, 3, n, &alpha, a, ld, b, 2, &beta, c, 1), c, all);
    show("ger", cublasDger(h, 3, n, &alpha, a, 1, b, 1, c, ld), c, all);
    show("symv", cublasDsymv(h, CUBLAS_FILL_MODE_UPPER, n, &alpha, a, ld, b, 1, &beta, c, 1), c, all);
    show("trsv", cublasDtrsv(h, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T, CUBLAS_DIAG_NON_UNIT, n, a, ld, c, 2), c, all);
    show("syrk", cublasDsyrk(h, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_T, n, 3, &alpha, a, ld, &beta, c, ld), c, all);
    show("symm", cublasDsymm(h, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_LOWER, 3, n, &alpha, a, ld, b, ld, &beta, c, ld), c, all);
    show("trsm", cublasDtrsm(h, CUBLAS_SIDE_RIGHT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, 3, n, &alpha, a, ld, c, ld), c, all);
    show("trsm", cublasDtrsm(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, CUBLAS_DIAG_UNIT, n, 2, &alpha, a, ld, c, ld), c, all);
    show("trmm", cublasDtrmm(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_UPPER, CUBLAS_OP_T, CUBLAS_DIAG_UNIT, n, 3, &alpha, a, ld, b, ld, c, ld), c, all);
    show("geam", cublasDgeam(h, CUBLAS_OP_T, CUBLAS_OP_N, 3, n, &alpha, a, ld, &beta, b, ld, c, ld), c, all);
    show("dgmm", cublasDdgmm(h, CUBLAS_SIDE_RIGHT, 3, n, a, ld, b, 2, c, ld), c, all);
    show("strided", cublasDgemmStridedBatched(h, CUBLAS_OP_N, CUBLAS_OP_T, 2, 3, 2, &alpha, a, 2, 4, b, 3, 0, &beta, c, 2, 7, 3), c, all);

    cuDoubleComplex *za = (cuDoubleComplex *)a, *zb = (cuDoubleComplex *)b, *zc = (cuDoubleComplex *)c, z = {0.5, -1};
    show("zgemm", cublasZgemm(h, CUBLAS_OP_C, CUBLAS_OP_T, 2, 3, 4, &z, za, 4, zb, 3, &z, zc, 2), c, all);
    show("zdotc", cublasZdotc(h, 5, za, 1, zb, 1, (cuDoubleComplex *)r), r, 2);
    show("zdscal", cublasZdscal(h, 5, &alpha, zc, 2), c, all);
    show("dznrm2", cublasDznrm2(h, 5, za, 1, r), r, 1);

    double **lists;
    int *pivots;
    cudaMallocManaged(&lists, 3 * sizeof *lists);
    cudaMallocManaged(&pivots, (n + 1) * sizeof *pivots);
    lists[0] = a; lists[1] = b; lists[2] = c;
    show("batched", cublasDgemmBatched(h, CUBLAS_OP_N, CUBLAS_OP_N, 3, 3, 3, &alpha, lists, ld, lists + 1, ld, &beta, lists + 2, ld, 1), c, all);
    show("getrf", cublasDgetrfBatched(h, n, lists + 1, ld, pivots, pivots + n, 1), b, all);
    show("pivots", 0, pivots, n + 1);
    show("getri", cublasDgetriBatched(h, n, lists + 1, ld, pivots, lists + 2, ld, pivots + n, 1), c, all);

    half *x = filled<half>(64, 3), *y = filled<half>(64, 5), *narrow = filled<half>(64, 1), halfOne = 1.f;
    float *wide = filled<float>(64, 7), one = 1;
    show("gemmEx", cublasGemmEx(h, CUBLAS_OP_T, CUBLAS_OP_N, 8, 8, 8, &one, x, CUDA_R_16F, 8, y, CUDA_R_16F, 8, &one, wide, CUDA_R_32F, 8, CUBLAS_COMPUTE_32F, CUBLAS_GEMM_DEFAULT), wide, 64);
    show("hgemm", cublasHgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 8, 8, 8, &halfOne, x, 8, y, 8, &halfOne, narrow, 8), narrow, 64);
    printf("%s\n", cublasGetStatusString(CUBLAS_STATUS_INVALID_VALUE));
    cublasDestroy(h);
}
