// Host code as courses write it.
#include <assert.h>
#include <limits.h>
#include <initializer_list>
#include <stdio.h>
#include <stdlib.h>

#define CHECK(call) do { cudaError_t e = (call); if (e != cudaSuccess) { printf("%s failed\n", #call); exit(EXIT_FAILURE); } } while (0)

struct Range { int low, high; };

__global__ void count(int (*pairs)[4], const int *keys) {
    atomicAdd(&pairs[keys[0]][keys[threadIdx.x]], 1);
}

__global__ void flip(int *keys) { keys[threadIdx.x] = 3 - keys[threadIdx.x]; }

unsigned bits(float *x) { return *(unsigned *)x; }

int sum(const int *table, int row, int column, int n) {
    int total = 0;
    while (n--) total += *(table + row + column++);
    return total;
}

bool reserve(int **keys, int n) { return cudaMalloc(keys, n * sizeof(int)) == cudaSuccess; }

void upload(const int *keys, int *pairs, int n) {
    size_t bytes = n * sizeof(int);
    int *d_keys, (*d_pairs)[4];
    // Allocate.
    CHECK(cudaMalloc(&d_keys, bytes));
    CHECK(cudaMalloc(&d_pairs, 4 * sizeof *d_pairs));
    // Fill.
    CHECK(cudaMemset(d_pairs, 0, 4 * sizeof *d_pairs));
    CHECK(cudaMemcpy(d_keys, keys, bytes, cudaMemcpyHostToDevice));
    flip<<<1, n>>>(d_keys);
    count<<<dim3(1, 2), n>>>(d_pairs, d_keys);
    CHECK(cudaGetLastError());
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpy(pairs, d_pairs, 4 * sizeof *d_pairs, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(d_keys));
}

int main(int argc, char **argv) {
    if (argc < 2) {
        printf("usage: %s KEY\n", argv[0]);
        return 2;
    }
    int keys[] = {atoi(argv[1]), 1, 2}, pairs[16], *spare, n, c;
    Range range;
    range.low = INT_MAX;
    range.high = INT_MIN;
    scanf("%d", &n);
    if (n > 3) n = 3;
    assert(n > 0);
    upload(keys, pairs, sizeof keys / sizeof *keys);
    for (int i = 0; i < n; i++)
        if (!(keys[i] < 0 || keys[i] > 3)) printf("%d%s", sum(pairs, i, 0, 4), i + 1 < n ? ", " : "\n");
    while ((c = getchar()) != EOF) putchar(c);
    for (float x : {0.5f, 2.0f}) printf("%x %d\n", bits(&x), range.low);
    return !reserve(&spare, n);
}
