// The lanes of a warp print statement by statement, also where only some of them reach the first.
#include <cstdio>

__global__ void report() {
    if (threadIdx.x >= 2) printf("late lane %d\n", threadIdx.x);
    printf("every lane %d\n", threadIdx.x);
    if (threadIdx.x == 3) printf("last lane\n");
    for (int i = 0; i < 2; i++) printf("round %d of lane %d\n", i, threadIdx.x);
}

int main() {
    report<<<1, 4>>>();
    cudaDeviceSynchronize();
}
