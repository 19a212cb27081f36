// cuBLASXt, which takes host memory.
#include <cublasXt.h>
#include <stdio.h>

int main()
{
    cublasXtHandle_t h;
    int devices[] = {0};
    float a[] = {2, 1, -1, 4, 3, 5}, b[] = {1, 0, 2, -3, 1, 1}, c[] = {1, 2, 3, 4}, alpha = 2, beta = -1;
    printf("%d", cublasXtCreate(&h));
    printf(" %d", cublasXtDeviceSelect(h, 1, devices));
    printf(" %d\n", cublasXtSetBlockDim(h, 64));
    cublasXtSgemm(h, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 3, &alpha, a, 2, b, 3, &beta, c, 2);
    printf("%g %g %g %g\n", c[0], c[1], c[2], c[3]);
    cublasXtSsyrk(h, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, 2, 3, &alpha, a, 2, &beta, c, 2);
    printf("%g %g %g\n", c[0], c[1], c[3]);
    cublasXtStrsm(h, CUBLAS_SIDE_LEFT, CUBLAS_FILL_MODE_LOWER, CUBLAS_OP_N, CUBLAS_DIAG_NON_UNIT, 2, 3, &alpha, a, 2, b, 2);
    printf("%g %g %g %g %g %g\n", b[0], b[1], b[2], b[3], b[4], b[5]);
    return cublasXtDestroy(h);
}
