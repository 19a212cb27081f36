// Each pattern of load, running off an array of ones. With --reads=lenient it counts the threads that stay inside.
#include <stdio.h>

template <class T> __global__ void count(int n, const T *ones, int *inside) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    atomicAdd(&inside[0], (int)ones[i - 3]);
    atomicAdd(&inside[1], (int)ones[i * 4]);
    atomicAdd(&inside[2], (int)ones[i * 77 % 128]);
    atomicAdd(&inside[3], (int)ones[blockIdx.x * n]);
    int sum = 0;
    for (int k = 0; k < i % 8; k++) sum += ones[i * n / 100 * 8 + k] * (k / 9 + 1);
    atomicAdd(&inside[4], sum);
}

template <class T> void run() {
    int n = 100, *inside;
    T *ones;
    cudaMallocManaged(&ones, n * sizeof(T));
    cudaMallocManaged(&inside, 5 * sizeof(int));
    for (int i = 0; i < n; i++) ones[i] = 1;
    count<<<2, 64>>>(n, ones, inside);
    cudaDeviceSynchronize();
    printf("%d %d %d %d %d\n", inside[0], inside[1], inside[2], inside[3], inside[4]);
}

int main() {
    run<char>();
    run<float>();
    run<double>();
}
