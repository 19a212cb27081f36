#include <stdio.h>

#define N 1000

// saxpy computes y = a*x + y.
__global__ void saxpy(int n, float a, const float *x, float *y) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] = a * x[i] + y[i];
}

int main() {
    float x[N], y[N], *dx, *dy;
    for (int i = 0; i < N; i++) {
        x[i] = i;
        y[i] = 1;
    }
    cudaMalloc(&dx, sizeof x);
    cudaMalloc(&dy, sizeof y);
    cudaMemcpy(dx, x, sizeof x, cudaMemcpyHostToDevice);
    cudaMemcpy(dy, y, sizeof y, cudaMemcpyHostToDevice);
    saxpy<<<(N + 255) / 256, 256>>>(N, 2, dx, dy);
    cudaMemcpy(y, dy, sizeof y, cudaMemcpyDeviceToHost);
    printf("y[%d] = %g\n", N - 1, y[N - 1]);
    cudaFree(dx);
    cudaFree(dy);
    return 0;
}
