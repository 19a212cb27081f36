// Control flow under masks, in blocks of awkward shapes.
#include "../check.h"

__device__ int rank_in_grid() {
    int block = blockIdx.x + gridDim.x * (blockIdx.y + gridDim.y * blockIdx.z);
    return threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * (threadIdx.z + blockDim.z * block));
}

__device__ int collatz(int x, int limit) {
    for (int steps = 0; steps < limit; steps++) {
        if (x <= 1) return steps;
        x = x % 2 ? 3 * x + 1 : x / 2;
    }
    return -1;
}

__global__ void nested(int n, const int *in, int *out) {
    int i = rank_in_grid(), j, k = -5, sum = 0;
    if (i >= n) return;
    for (j = 0; j < 9; j++) {
        if ((in[i] >> j) & 1) continue;
        for (k = j; k < in[i] % 13; k++) {
            if (k == 7 && j > 2) goto done;
            if (in[(i + k) % n] % 5 == 0) break;
            sum += k * j;
        }
        if (sum > 150) return;
        if (n > 10 && j == 7) break;
    }
    sum += collatz(in[i], 40);
done:
    out[i] = sum * 1000 + j * 20 + k;
}

__global__ void cases(int n, const int *in, int *out) {
    int i = rank_in_grid();
    if (i < n) {
        int v = in[i];
        bool odd = false;
        do {
            switch (v % 7) {
            case 0: v += 3;
            case 1: v ^= 40; break;
            case 2: case 3: odd = !odd; v -= 11; continue;
            default: v /= 2;
            case 6: v -= 17;
            }
            v -= 29;
        } while (v > 0 && (odd || in[v % n] != 3));
        out[i] = odd ? v : v - 1000;
    }
}

__device__ int scan(int *s, int t, int size, int value) {
    s[t] = value;
    __syncthreads();
    for (int step = 1; step < size; step *= 2) {
        int other = t >= step ? s[t - step] : 0;
        __syncthreads();
        s[t] += other;
        __syncthreads();
    }
    return s[t];
}

__global__ void prefix(int n, const int *in, int *out) {
    extern __shared__ int s[];
    int size = blockDim.x * blockDim.y * blockDim.z, i = rank_in_grid();
    const int *mine = in + i;
    char small = i < n ? *mine : 1;
    double half = small * 0.5;
    int total = scan(s, i % size, size, small);
    if (i < n) out[i] = total + *mine + (int)half + small;
}

#define FIXED(name)                                                                            \
    __global__ void name(int w, int h, const int *in, int *out) {                              \
        int x = blockIdx.x * blockDim.x + threadIdx.x, y = blockIdx.y * blockDim.y + threadIdx.y; \
        if (x < 1 || y < 1 || x >= w - 1 || y >= h - 1) return;                                \
        int sum = in[y];                                                                       \
        for (int k = 0; k < y % 4; k++) sum += in[(y - 1) * w + x + k - 1] * in[y * w + k];    \
        out[y * w + x] = threadIdx.x == 2 ? -sum : sum;                                        \
    }
FIXED(square)
FIXED(narrow)
FIXED(packed)
FIXED(column)
FIXED(ragged)

__global__ void warps(const int *in, int *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, lane = i % 32, v = in[i];
    for (int d = 16; d > 0; d /= 2) v += __shfl_down_sync(0xffffffff, v, d);
    unsigned votes = __ballot_sync(0xffffffff, in[i] & 1);
    out[i] = __shfl_sync(0xffffffff, v, 0) + (votes >> lane & 1) + in[i / 32] + in[(threadIdx.x & 63) ^ 32];
}

__global__ void speak(const int *in) {
    if (in[threadIdx.x] % 9 == 0) printf("thread %d has %d %s %.1f\n", threadIdx.x, in[threadIdx.x], "and", threadIdx.x * 0.5f);
}

int main() {
    const int n = 1500;
    int *in = randoms<int>(n, 500), *out = zeros<int>(n);
    dim3 blocks[] = {dim3(128), dim3(37), dim3(5, 3, 2), dim3(16, 6), dim3(8, 8), dim3(1, 9)};
    for (dim3 block : blocks) {
        int size = block.x * block.y * block.z;
        dim3 grid(3, 2, n / size / 6 + 1);
        nested<<<grid, block>>>(n, in, out);
        show("nested", out, n);
        cases<<<grid, block>>>(n, in, out);
        show("cases", out, n);
        prefix<<<grid, block, size * sizeof(int)>>>(n, in, out);
        show("prefix", out, n);
    }
    square<<<dim3(4, 2), dim3(16, 16)>>>(50, 30, in, out);
    show("square", out, n);
    narrow<<<dim3(7, 4), dim3(8, 8)>>>(50, 30, in, out);
    show("narrow", out, n);
    packed<<<dim3(17, 6), dim3(3, 5)>>>(50, 30, in, out);
    show("packed", out, n);
    column<<<dim3(50, 1), dim3(1, 32)>>>(50, 30, in, out);
    show("column", out, n);
    ragged<<<dim3(1, 10), dim3(100, 3)>>>(50, 30, in, out);
    show("ragged", out, n);
    warps<<<11, 128>>>(in, out);
    show("warps", out, n);
    speak<<<1, 32>>>(in);
    cudaDeviceSynchronize();
}
