// Host and device buffers of one size, in one function. Only some pairs can be merged.
#include <stdio.h>
#include <stdlib.h>

#define N 4
#define BYTES (N * sizeof(int))
#define UP(d, h) cudaMemcpy(d, h, BYTES, cudaMemcpyHostToDevice)
#define DOWN(h, d) cudaMemcpy(h, d, BYTES, cudaMemcpyDeviceToHost)

__global__ void twice(int *v) { v[threadIdx.x] *= 2; }
__global__ void addTo(int *v, const int *w) { v[threadIdx.x] += w[threadIdx.x]; }
__global__ void keep(int **slot, int *v) { *slot = v; }
__global__ void twiceKept(int **slot) { (*slot)[threadIdx.x] *= 2; }
void show(const char *tag, const int *v) { printf("%-12s %d %d %d %d\n", tag, v[0], v[1], v[2], v[3]); }

void roundTrips(int rounds)
{
    int h[N] = {1, 2, 3, 4}, *d;
    cudaMalloc(&d, BYTES);
    for (int i = 0; i < rounds; i++) {
        UP(d, h);
        twice<<<1, N>>>(d);
        DOWN(h, d);
        h[i]++;
    }
    show("round trips", h);
    cudaFree(d);
}

void readBeforeDownload()
{
    int h[N] = {1, 2, 3, 4}, *d;
    cudaMalloc(&d, BYTES);
    UP(d, h);
    twice<<<1, N>>>(d);
    show("before", h);
    DOWN(h, d);
    show("after", h);
}

void writeAfterUpload()
{
    int h[N] = {1, 2, 3, 4}, *d;
    cudaMalloc(&d, BYTES);
    UP(d, h);
    h[0] = 100;
    twice<<<1, N>>>(d);
    DOWN(h, d);
    show("overwritten", h);
}

void skippedDownload(int skip)
{
    int h[N] = {1, 2, 3, 4}, *d;
    cudaMalloc(&d, BYTES);
    for (int i = 0; i < 3; i++) {
        UP(d, h);
        twice<<<1, N>>>(d);
        if (i == skip) continue;
        DOWN(h, d);
    }
    show("skipped", h);
}

void partialDownload()
{
    int *h = (int *)calloc(N, sizeof(int)), *d;
    for (int i = 0; i < N; i++) h[i] = i + 1;
    cudaMalloc(&d, BYTES);
    UP(d, h);
    twice<<<1, N>>>(d);
    cudaMemcpy(h, d, BYTES / 2, cudaMemcpyDeviceToHost);
    show("partial", h);
}

void sharedSource()
{
    int h[N] = {1, 2, 3, 4}, *d, *e;
    cudaMalloc(&d, BYTES);
    cudaMalloc(&e, BYTES);
    UP(d, h);
    UP(e, h);
    twice<<<1, N>>>(d);
    addTo<<<1, N>>>(d, e);
    DOWN(h, d);
    show("two twins", h);
}

void aliasedHost()
{
    int h[N] = {1, 2, 3, 4}, *alias = h, *d;
    cudaMalloc(&d, BYTES);
    UP(d, h);
    twice<<<1, N>>>(d);
    show("alias", alias);
    DOWN(h, d);
}

void keptByKernel()
{
    int h[N] = {1, 2, 3, 4}, *d, **slot;
    cudaMalloc(&d, BYTES);
    cudaMalloc(&slot, sizeof d);
    UP(d, h);
    keep<<<1, 1>>>(slot, d);
    DOWN(h, d);
    twiceKept<<<1, N>>>(slot);
    cudaDeviceSynchronize();
    show("kept", h);
}

void resized(int n)
{
    int *h = (int *)malloc(n * sizeof(int)), *d;
    for (int i = 0; i < n; i++) h[i] = i + 1;
    cudaMalloc(&d, n * sizeof(int));
    cudaMemcpy(d, h, n * sizeof(int), cudaMemcpyHostToDevice);
    twice<<<1, N>>>(d);
    n--;
    cudaMemcpy(h, d, n * sizeof(int), cudaMemcpyDeviceToHost);
    show("resized", h);
}

int main(int argc, char **)
{
    roundTrips(argc + 2);
    readBeforeDownload();
    writeAfterUpload();
    skippedDownload(argc);
    partialDownload();
    sharedSource();
    aliasedHost();
    keptByKernel();
    resized(argc + 3);
    return 0;
}
