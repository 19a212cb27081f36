// OpenBLAS on the product of BenchmarkSgemm1024 in runtime/cublas.
//
//     gcc -O2 openblas.c -lopenblas -o openblas && OPENBLAS_NUM_THREADS=1 ./openblas
#include <cblas.h>
#include <stdio.h>
#include <time.h>

enum { n = 1024, rounds = 50 };
static float x[n * n], y[n * n], z[n * n];

int main(void) {
    for (int i = 0; i < n * n; i++) x[i] = 1.5f, y[i] = 0.25f;
    clock_t started = clock();
    for (int i = 0; i < rounds; i++) cblas_sgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, n, n, n, 1, x, n, y, n, 0, z, n);
    printf("%s: %.1f ms of CPU time for each product\n", openblas_get_corename(), 1e3 * (clock() - started) / CLOCKS_PER_SEC / rounds);
}
