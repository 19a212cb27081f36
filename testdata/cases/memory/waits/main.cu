// Copies and frees wait for the device, which shows in the order of the output. Also buffers that change their form.
#include <cstdio>
#include <cstdlib>
#include <new>

#define CHECK(call) do { cudaError_t e = (call); if (e != cudaSuccess) { printf("failed: %d\n", e); exit(1); } } while (0)

__global__ void say(int *v, int n) { printf("kernel %d\n", *v += n); }
__global__ void twice(int *v) { v[threadIdx.x] *= 2; }
void launch(int *d, int n) { say<<<1, 1>>>(d, n); }

void order(int *d) {
    int h = 0;
    for (int i = 0; i < 3; i++) {
        cudaMemcpy(&h, d, sizeof h, cudaMemcpyDeviceToHost);
        printf("turn %d: %d\n", i, h);
        launch(d, 1);
        if (i == 1) break;
    }
    printf("before the copy\n");
    cudaMemcpy(&h, d, sizeof h, cudaMemcpyDeviceToHost);
    printf("after the copy\n");
    for (int i = 0; i < 2; i++) {
        say<<<1, 1>>>(d, 10);
        if (i == 1) continue;
        cudaDeviceSynchronize();
    }
    CHECK(cudaMemcpy(&h, d, sizeof h, cudaMemcpyDeviceToHost));
    printf("after the loop\n");
    if (h > 0) say<<<1, 1>>>(d, 100);
    else cudaDeviceSynchronize();
    cudaFree(d);
    printf("after the free\n");
}

void settled(int *h, int *d) {
    twice<<<1, 2>>>(d);
    CHECK(cudaDeviceSynchronize());
    CHECK(cudaMemcpy(h, d, 2 * sizeof *h, cudaMemcpyDeviceToHost));
    cudaFree(d);
}

void buffers(int n) {
    size_t bytes = n * sizeof(int);
    int h[4] = {1, 2, 3, 4}, *whole, *part, *refused = h;
    cudaMalloc(&whole, bytes);
    cudaMalloc(&part, bytes);
    cudaMemset(part, 0, bytes);
    cudaMemcpy(whole, h, bytes, cudaMemcpyHostToDevice);
    n /= 2;
    cudaMemcpy(part, h + 2, n * sizeof(int), cudaMemcpyHostToDevice);
    h[0] = 9;
    settled(h, whole);
    printf("%d %d\n", h[0], h[1]);
    cudaMemcpy(h, part, bytes, cudaMemcpyDeviceToHost);
    printf("%d %d %d %d\n", h[0], h[1], h[2], h[3]);
    printf("refused %d\n", cudaMalloc(&refused, -n * sizeof(int)) != cudaSuccess);
    printf("granted %d\n", cudaMalloc(&refused, n * sizeof(int)) == cudaSuccess);
}

struct Stack {
    int *data, top;
    __device__ Stack(int *room) : data(room), top(0) {}
    __device__ void push(int v) { data[atomicAdd(&top, 1)] = v; }
};

__global__ void placed(int (*grid)[3]) {
    __shared__ __align__(8) unsigned char room[sizeof(Stack)];
    __shared__ int data[4];
    __shared__ Stack *stack;
    if (threadIdx.x == 0) stack = new (room) Stack(data);
    __syncthreads();
    stack->push(threadIdx.x + 1);
    atomicAdd(&grid[threadIdx.x / 2][threadIdx.x % 2], 1);
    __syncthreads();
    if (threadIdx.x == 0) printf("%d values, sum %d, grid %d\n", stack->top, data[0] + data[1] + data[2] + data[3], grid[1][1]);
}

int main() {
    int *d, (*grid)[3];
    CHECK(cudaMalloc(&d, sizeof *d));
    CHECK(cudaMemset(d, 0, sizeof *d));
    order(d);
    buffers(4);
    cudaMalloc(&grid, 2 * sizeof *grid);
    cudaMemset(grid, 0, 2 * sizeof *grid);
    placed<<<1, 4>>>(grid);
    cudaFree(grid);
    printf("%d %d %d\n", cudaStreamDefault + cudaStreamNonBlocking, cudaEventDefault + cudaEventBlockingSync, cudaEventDisableTiming);
}
