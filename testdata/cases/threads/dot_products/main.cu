// Loops that sum products, which the Go path computes for several threads at once. All values are exact.
#include <stdio.h>
#define INDEX (blockIdx.x * blockDim.x + threadIdx.x)
const int N = 37, TILE = 11;

template <class T> __global__ void product(int n, const T *a, const T *b, T *c)
{
    int col = INDEX, row = blockIdx.y * blockDim.y + threadIdx.y;
    if (row < n && col < n) {
        T sum = 0;
        for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + col];
        c[row * n + col] = sum;
    }
}

template <class T> __global__ void rowsAlongX(int n, const T *a, const T *b, T *c)
{
    int row = INDEX, col = blockIdx.y * blockDim.y + threadIdx.y;
    T sum = 0;
    if (row < n && col < n) {
        for (int k = 0; k < n; k++) sum += a[row * n + k] * b[k * n + col];
        c[row * n + col] = sum;
    }
}

template <class T> __global__ void filter(int n, const T *in, const T *weights, T *out)
{
    __shared__ T taps[16];
    if (threadIdx.x < 16) taps[threadIdx.x] = weights[blockIdx.x + threadIdx.x];
    __syncthreads();
    int i = INDEX;
    if (i >= n * n - 15) return;
    T sum = 0;
    for (int k = 0; k < 16; k++) sum += in[i + k] * taps[k];
    out[i] = sum;
}

template <class T> __global__ void storesFirst(int n, T *a, const T *x, T *out)
{
    int row = INDEX;
    if (row >= n) return;
    a[row * n + row] = row;
    T sum = 0;
    for (int k = 0; k < n; k++) sum += a[row * n + k] * x[k];
    out[row] = sum;
}

template <class T> __global__ void ownWeights(int n, const T *a, T *out)
{
    int i = INDEX;
    T weights[8] = {T(i), 1, 2, T(i % 3), 4, 5, 6, 7};
    T sum = 0;
    for (int k = 0; k < 8; k++) sum += weights[k] * a[i + k];
    out[i] = sum;
}

template <class T> __global__ void oneTile(int n, const T *a, const T *b, T *c)
{
    __shared__ T as[TILE][TILE], bs[TILE][TILE];
    int x = threadIdx.x, y = threadIdx.y;
    as[y][x] = a[y * n + x];
    bs[y][x] = b[y * n + x];
    __syncthreads();
    T sum = x;
    for (int k = 0; k < TILE; k++) sum += as[y][k] * bs[k][x];
    c[y * n + x] = sum;
}

template <class T> void show(const char *name, T *c)
{
    cudaDeviceSynchronize();
    long long sum = 0;
    for (int i = 0; i < N * N; i++) sum += (long long)c[i] * (1 + i % 101), c[i] = 0;
    printf("%s %lld\n", name, sum);
}

template <class T> void run()
{
    T *a, *b, *c;
    cudaMallocManaged(&a, N * N * sizeof(T));
    cudaMallocManaged(&b, N * N * sizeof(T));
    cudaMallocManaged(&c, N * N * sizeof(T));
    for (int i = 0; i < N * N; i++) a[i] = i * 7 % 23 - 9, b[i] = i * i % 19 - 6, c[i] = 0;
    product<<<dim3(3, 5), dim3(16, 8)>>>(N, a, b, c);
    show("product", c);
    rowsAlongX<<<dim3(7, 8), dim3(6, 5)>>>(N, a, b, c);
    show("rows along x", c);
    filter<<<22, 64>>>(N, a, b, c);
    show("filter", c);
    storesFirst<<<2, 32>>>(N, a, b, c);
    show("stores first", c);
    ownWeights<<<2, 32>>>(N, a, c);
    show("own weights", c);
    oneTile<<<1, dim3(TILE, TILE)>>>(N, a, b, c);
    show("one tile", c);
    cudaFree(a);
    cudaFree(b);
    cudaFree(c);
}

int main()
{
    run<float>();
    run<double>();
    run<int>();
}
