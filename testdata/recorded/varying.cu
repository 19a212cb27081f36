// Mixes results that can be compared with ones that depend on the clock, the device or the order of atomics.
#include <cstdio>
#include <cstdlib>
#include <ctime>

const int N = 4096;

struct Node {
    int value;
    Node *next;
};

__global__ void keepOdd(int *kept, int *count, const int *v, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n && v[i] % 2) kept[atomicAdd(count, 1)] = v[i];
}

__global__ void ticket(int *order, int *next) { order[threadIdx.x] = atomicAdd(next, 1); }

__global__ void chain(Node *nodes, int n) {
    int i = threadIdx.x;
    nodes[i].value = i * i;
    nodes[i].next = i + 1 < n ? nodes + i + 1 : NULL;
}

int v[N], kept[N];

int main(int argc, char **argv) {
    int scale = 0;
    if (argc < 2 || scanf("%d", &scale) != 1) return 2;
    srand(time(NULL));
    for (int i = 0; i < N; i++) v[i] = rand() % scale;

    cudaDeviceProp device;
    cudaGetDeviceProperties(&device, 0);
    printf("running on %s\n", device.name);

    int *deviceV, *deviceKept, *deviceCount, count;
    cudaMalloc(&deviceV, sizeof v);
    cudaMalloc(&deviceKept, sizeof v);
    cudaMalloc(&deviceCount, sizeof count);
    cudaMemset(deviceCount, 0, sizeof count);
    cudaMemcpy(deviceV, v, sizeof v, cudaMemcpyHostToDevice);
    cudaEvent_t start, stop;
    cudaEventCreate(&start);
    cudaEventCreate(&stop);
    cudaEventRecord(start);
    keepOdd<<<N / 128, 128>>>(deviceKept, deviceCount, deviceV, N);
    cudaEventRecord(stop);
    cudaMemcpy(&count, deviceCount, sizeof count, cudaMemcpyDeviceToHost);
    cudaMemcpy(kept, deviceKept, count * sizeof(int), cudaMemcpyDeviceToHost);
    float milliseconds;
    cudaEventElapsedTime(&milliseconds, start, stop);
    printf("%d odd numbers\n", count);
    printf("took %.0f s\n", milliseconds / 1000);

    // One warp: the GPU gives the same order every time, but nothing promises it.
    int order[32];
    cudaMemset(deviceCount, 0, sizeof count);
    ticket<<<1, 32>>>(deviceKept, deviceCount);
    cudaMemcpy(order, deviceKept, sizeof order, cudaMemcpyDeviceToHost);

    Node *deviceNodes, nodes[8];
    cudaMalloc(&deviceNodes, sizeof nodes);
    chain<<<1, 8>>>(deviceNodes, 8);
    cudaMemcpy(nodes, deviceNodes, sizeof nodes, cudaMemcpyDeviceToHost);

    FILE *file = fopen(argv[1], "w");
    for (int i = 0; i < 8; i++) fprintf(file, "%d %.3f\n", nodes[i].value, nodes[i].value / 7.0);
    fclose(file);
    return 3;
}
