// One warp prints in lockstep.
#include <stdio.h>
__device__ void say(const char *what) { printf("%s %u\n", what, threadIdx.x); }
__global__ void talk(int rounds) {
    if (threadIdx.x == 2) printf("first %u\n", threadIdx.x);
    printf("all %u\n", threadIdx.x);
    for (int i = 0; i < rounds; i++) printf("round %d of %u\n", i, threadIdx.x);
    say("called");
    __syncthreads();
    if (threadIdx.x == 3) printf("alone %u\n", threadIdx.x);
    __syncthreads();
    if (threadIdx.x == 1) { say("one"); say("two"); }
    int count = printf("%d %d\n", 1, 2);
    if (threadIdx.x == 0) printf("count %d\n", count);
}
int main() { talk<<<1, 4>>>(2); printf("host\n"); cudaDeviceSynchronize(); printf("done\n"); }
