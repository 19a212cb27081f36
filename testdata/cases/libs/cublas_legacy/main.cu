// The first interface of cuBLAS, which has no handle and returns its scalars.
#include <cublas.h>
#include <stdio.h>

float host[] = {2, 1, -1, 4, 3, 0, 1, -2, 2, -3, 1, 1}, *a, *x, *y;

void show(const char *name)
{
    cublasGetVector(12, sizeof(float), a, 1, host, 1);
    printf("%s %d:", name, cublasGetError());
    for (float value : host) printf(" %g", value);
    printf("\n");
}
#define SEE(f, ...) cublasS##f(__VA_ARGS__), show(#f);

int main()
{
    cublasInit();
    cublasAlloc(12, sizeof(float), (void **)&a);
    cublasSetMatrix(2, 6, sizeof(float), host, 2, a, 2);
    x = a + 4, y = a + 8;
    printf("%g %g %g %d %d\n", cublasSdot(4, x, 1, y, 1), cublasSasum(4, a, 2), cublasSnrm2(2, a + 3, 1), cublasIsamax(12, a, 1), cublasIsamin(12, a, 1));
    SEE(axpy, 4, 2, x, 1, y, 1) SEE(scal, 2, -1, x, 2) SEE(swap, 2, x, 1, y, 2) SEE(copy, 2, a, 1, y + 2, 1)
    SEE(gemv, 't', 2, 2, 2, a, 2, x, 1, -1, y, 1) SEE(ger, 2, 2, 1, a, 1, x, 1, y, 2) SEE(trsv, 'L', 'N', 'n', 2, a, 2, x, 1)
    SEE(gemm, 'n', 'T', 2, 2, 2, 1, a, 2, x, 2, 2, y, 2) SEE(syrk, 'u', 'n', 2, 2, 1, a, 2, 1, y, 2) SEE(trsm, 'r', 'u', 'n', 'u', 2, 2, 1, a, 2, x, 2)
    cublasFree(a);
    return cublasShutdown();
}
