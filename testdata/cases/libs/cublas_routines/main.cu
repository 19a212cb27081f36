// Every routine of cuBLAS in each of its types, with each transposition, triangle, side and diagonal.
// The numbers are small integers, so that sums are exact in any order.
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <math.h>
#include <stdio.h>

const int m = 3, n = 4, k = 2, ld = 6, room = 128, batch = 2;
cublasHandle_t h;
cublasOperation_t op, op2;
cublasFillMode_t fill;
cublasSideMode_t side;
cublasDiagType_t diag;

// Operands holds three arrays of T, whose parts are Rs.
template <class T, class R> struct Operands {
    T *a, *b, *c, **as, **bs, **cs, alpha, beta;
    int *ints;
    R real = 2, other = -3;
    static const int parts = sizeof(T) / sizeof(R);

    Operands()
    {
        cudaMallocManaged(&a, 3 * room * sizeof(T));
        cudaMallocManaged(&as, 3 * batch * sizeof(T *));
        cudaMallocManaged(&ints, 16 * sizeof(int));
        b = a + room; c = b + room; bs = as + batch; cs = bs + batch;
        for (int i = 0; i < 3 * batch; i++) as[i] = a + i * room / batch;
        for (int i = 0; i < parts; i++) { ((R *)&alpha)[i] = 2 - i; ((R *)&beta)[i] = 4 * i - 1; }
    }

    // reset chooses the modes from a number. No element is zero, so every triangle has an inverse.
    void reset(int mode)
    {
        for (int i = 0; i < 3 * room * parts; i++) ((R *)a)[i] = (i * i % 13 % 2 + 1) * (i * 7 % 11 < 5 ? -1 : 1);
        for (int i = 0; i < 16; i++) ints[i] = 0;
        fill = (cublasFillMode_t)(mode % 2); side = (cublasSideMode_t)(mode / 2 % 2); diag = (cublasDiagType_t)(mode / 4 % 2);
        op = (cublasOperation_t)(mode % 3); op2 = (cublasOperation_t)(mode / 3 % 3);
    }

    void strengthen() { for (int i = 0; i < batch * n; i++) *(R *)(as[i / n] + (i + 1) % n + i % n * ld) += 8 + i; }

    double weigh(int status)
    {
        cudaDeviceSynchronize();
        double sum = 1000 * status;
        for (int i = 0; i < 3 * room * parts; i++) sum += ((R *)a)[i] * (i % 7 + 1.0);
        for (int i = 0; i < 16; i++) sum += ints[i] * (i + 1);
        return sum;
    }
};

#define SEE(f, ...) { \
    double sum = 0; \
    for (int mode = 0; mode < 24; mode++) { v.reset(mode); sum += v.weigh(f(h, __VA_ARGS__)) * (mode + 1) / 16; } \
    printf("%s %.*f\n", #f, digits, sum); \
}
#define OPERANDS(T, R) Operands<T, R> v; T *a = v.a, *b = v.b, *c = v.c, *alpha = &v.alpha, *beta = &v.beta; R *real = &v.real, *other = &v.other; int digits = 2;
#define STRONG (v.strengthen(), v.as)
#define PLAIN (op ? CUBLAS_OP_T : op)
#define CONJUGATE (op ? CUBLAS_OP_C : op)

#define COMMON(X, x) \
    SEE(cublas##X##axpy, n, alpha, a, -2, c, 1) SEE(cublas##X##copy, n, a, 2, c, -1) SEE(cublas##X##swap, n, a, 1, c, 3) SEE(cublas##X##scal, n, alpha, c, 2) \
    SEE(cublasI##x##amax, 9, a + mode, 2, v.ints) SEE(cublasI##x##amin, 9, a + mode, 1, v.ints) SEE(cublas##X##rot, n, a, 1, c, 2, real, beta) \
    SEE(cublas##X##gemv, op, m, n, alpha, a, ld, b, -1, beta, c, 2) SEE(cublas##X##gbmv, op, n, 5, 1, 2, alpha, a, ld, b, 1, beta, c, 1) \
    SEE(cublas##X##symv, fill, n, alpha, a, ld, b, 2, beta, c, 1) SEE(cublas##X##syr, fill, n, alpha, a, 2, c, ld) SEE(cublas##X##syr2, fill, n, alpha, a, 1, b, -1, c, ld) \
    SEE(cublas##X##trmv, fill, op, diag, n, a, ld, c, 2) SEE(cublas##X##tbmv, fill, op, diag, n, k, a, ld, c, 1) SEE(cublas##X##tpmv, fill, op, diag, n, a, c, -1) \
    SEE(cublas##X##gemvBatched, op, m, n, alpha, v.as, ld, v.bs, 1, beta, v.cs, 2, batch) \
    SEE(cublas##X##gemvStridedBatched, op, m, n, alpha, a, ld, 30, b, 1, 7, beta, c, 1, 9, batch) \
    SEE(cublas##X##gemm, op, op2, m, n, k, alpha, a, ld, b, ld, beta, c, ld) \
    SEE(cublas##X##gemmBatched, op, op2, m, n, k, alpha, v.as, ld, v.bs, ld, beta, v.cs, ld, batch) \
    SEE(cublas##X##gemmStridedBatched, op, op2, m, n, k, alpha, a, ld, 5, b, ld, 0, beta, c, ld, 30, batch) \
    SEE(cublas##X##geam, op, op2, m, n, alpha, a, ld, beta, b, ld, c, ld) SEE(cublas##X##dgmm, side, m, n, a, ld, b, 2, c, ld) \
    SEE(cublas##X##symm, side, fill, m, n, alpha, a, ld, b, ld, beta, c, ld) SEE(cublas##X##syrk, fill, PLAIN, n, k, alpha, a, ld, beta, c, ld) \
    SEE(cublas##X##syr2k, fill, PLAIN, n, k, alpha, a, ld, b, ld, beta, c, ld) \
    SEE(cublas##X##trmm, side, fill, op, diag, m, n, alpha, a, ld, b, ld, c, ld) \
    digits = 1; \
    SEE(cublas##X##trsv, fill, op, diag, n, a, ld, c, 2) SEE(cublas##X##tbsv, fill, op, diag, n, k, a, ld, c, 1) SEE(cublas##X##tpsv, fill, op, diag, n, a, c, 1) \
    SEE(cublas##X##trsm, side, fill, op, diag, m, n, alpha, a, ld, c, ld) SEE(cublas##X##trsmBatched, side, fill, op, diag, m, n, alpha, v.as, ld, v.cs, ld, batch) \
    SEE(cublas##X##getrfBatched, n, STRONG, ld, v.ints, v.ints + 8, batch) \
    SEE(cublas##X##getriBatched, n, (cublas##X##getrfBatched(h, n, STRONG, ld, v.ints, v.ints + 8, batch), v.as), ld, v.ints, v.cs, ld, v.ints + 10, batch) \
    SEE(cublas##X##getrsBatched, op, n, k, (cublas##X##getrfBatched(h, n, STRONG, ld, v.ints, v.ints + 8, batch), v.as), ld, v.ints, v.cs, ld, &info, batch) \
    SEE(cublas##X##matinvBatched, n, STRONG, ld, v.cs, ld, v.ints, batch) \
    SEE(cublas##X##geqrfBatched, n, m, STRONG, ld, v.cs, &info, batch) \
    SEE(cublas##X##gelsBatched, CUBLAS_OP_N, n, m, k, STRONG, ld, v.cs, ld, &info, v.ints, batch)

#define REAL(X, x, T) { OPERANDS(T, T) \
    SEE(cublas##X##dot, n, a, 2, b, -1, c) SEE(cublas##X##asum, n, a, 2, c) SEE(cublas##X##ger, m, n, alpha, a, 1, b, 2, c, ld) \
    SEE(cublas##X##rotm, n, a, 1, c, 2, (b[0] = mode % 4 - 2, b)) \
    SEE(cublas##X##sbmv, fill, n, k, alpha, a, ld, b, 1, beta, c, 1) SEE(cublas##X##spmv, fill, n, alpha, a, b, 1, beta, c, 1) \
    SEE(cublas##X##spr, fill, n, alpha, a, 1, c) SEE(cublas##X##spr2, fill, n, alpha, a, 1, b, 2, c) \
    COMMON(X, x) SEE(cublas##X##nrm2, n, a, 2, c) SEE(cublas##X##rotg, a + mode, b + mode, c, c + 1) }

#define COMPLEX(X, x, Y, y, T, R) { OPERANDS(T, R) \
    SEE(cublas##X##dotu, n, a, 2, b, -1, c) SEE(cublas##X##dotc, n, a, 1, b, 1, c) SEE(cublas##Y##x##asum, n, a, 2, (R *)c) \
    SEE(cublas##X##y##scal, n, real, c, 1) SEE(cublas##X##y##rot, n, a, 1, c, 1, real, other) \
    SEE(cublas##X##geru, m, n, alpha, a, 1, b, 2, c, ld) SEE(cublas##X##gerc, m, n, alpha, a, 1, b, 2, c, ld) \
    SEE(cublas##X##hemv, fill, n, alpha, a, ld, b, 1, beta, c, 1) SEE(cublas##X##hbmv, fill, n, k, alpha, a, ld, b, 1, beta, c, 1) \
    SEE(cublas##X##hpmv, fill, n, alpha, a, b, 1, beta, c, 1) SEE(cublas##X##her, fill, n, real, a, 1, c, ld) SEE(cublas##X##her2, fill, n, alpha, a, 1, b, 1, c, ld) \
    SEE(cublas##X##hpr, fill, n, real, a, 1, c) SEE(cublas##X##hpr2, fill, n, alpha, a, 1, b, 1, c) \
    SEE(cublas##X##hemm, side, fill, m, n, alpha, a, ld, b, ld, beta, c, ld) SEE(cublas##X##herk, fill, CONJUGATE, n, k, real, a, ld, other, c, ld) \
    SEE(cublas##X##her2k, fill, CONJUGATE, n, k, alpha, a, ld, b, ld, other, c, ld) \
    COMMON(X, x) SEE(cublas##Y##x##nrm2, n, a, 2, (R *)c) }

template <class In, class Out, class Scalar> void mixed(const char *name, cudaDataType in, cudaDataType out, cublasComputeType_t compute)
{
    In *a;
    Out *c;
    cudaMallocManaged(&a, 512 * sizeof(In));
    cudaMallocManaged(&c, 256 * sizeof(Out));
    for (int i = 0; i < 512; i++) { a[i] = i * i % 5 - 2; c[i / 2] = i % 7; }
    Scalar alpha = 2, beta = 1;
    int status = cublasGemmStridedBatchedEx(h, CUBLAS_OP_T, CUBLAS_OP_N, 8, 4, 16, &alpha, a, in, 16, 128, a + 256, in, 16, 64, &beta, c, out, 8, 32, 2, compute, CUBLAS_GEMM_DEFAULT);
    cudaDeviceSynchronize();
    double sum = 0;
    for (int i = 0; i < 256; i++) sum += (float)c[i] * (i % 7 + 1);
    printf("%s %d %g\n", name, status, sum);
}

int main()
{
    int info;
    cublasCreate(&h);
    REAL(S, s, float) REAL(D, d, double) COMPLEX(C, c, S, s, cuComplex, float) COMPLEX(Z, z, D, d, cuDoubleComplex, double)
    OPERANDS(float, float)
    SEE(cublasAxpyEx, n, alpha, CUDA_R_32F, a, CUDA_R_32F, 2, c, CUDA_R_32F, 1, CUDA_R_32F)
    SEE(cublasScalEx, n, alpha, CUDA_R_32F, c, CUDA_R_32F, 2, CUDA_R_32F)
    SEE(cublasDotEx, n, a, CUDA_R_32F, 2, b, CUDA_R_32F, 1, c, CUDA_R_32F, CUDA_R_32F)
    SEE(cublasNrm2Ex, n, a, CUDA_R_32F, 2, c, CUDA_R_32F, CUDA_R_32F)
    mixed<half, half, half>("half", CUDA_R_16F, CUDA_R_16F, CUBLAS_COMPUTE_16F);
    mixed<nv_bfloat16, nv_bfloat16, float>("bfloat16", CUDA_R_16BF, CUDA_R_16BF, CUBLAS_COMPUTE_32F);
    mixed<nv_bfloat16, float, float>("bfloat16 to float", CUDA_R_16BF, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    mixed<signed char, int, int>("int8", CUDA_R_8I, CUDA_R_32I, CUBLAS_COMPUTE_32I);
    mixed<signed char, float, float>("int8 to float", CUDA_R_8I, CUDA_R_32F, CUBLAS_COMPUTE_32F);
    mixed<float, float, float>("tf32", CUDA_R_32F, CUDA_R_32F, CUBLAS_COMPUTE_32F_FAST_TF32);
    mixed<double, double, double>("double", CUDA_R_64F, CUDA_R_64F, CUBLAS_COMPUTE_64F);
}
