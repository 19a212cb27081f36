// Without relocatable device code, each file has its own copy of the device variables that it defines.
#include <nv/target>
#include "table.cuh"

__device__ float scale = 4;
void prepare();
float run();

__host__ __device__ int side() { NV_IF_ELSE_TARGET(NV_IS_DEVICE, (return 1;), (return 2;)) }
__host__ __device__ int generation()
{
    int n = 0;
    NV_DISPATCH_TARGET(NV_PROVIDES_SM_100, (n = 100;), NV_PROVIDES_SM_80, (n = 80;), NV_IS_HOST, (n = -1;))
    NV_IF_TARGET(NV_IS_HOST, (n *= 3;));
    return n;
}

__global__ void first() { printf("first %d %g %d %d\n", total<int>(), scale, side(), generation()); }

int main()
{
    fill(1, 3);
    prepare();
    first<<<1, 1>>>();
    const float other = run();
    first<<<1, 1>>>();
    cudaDeviceSynchronize();
    printf("%g %d %d\n", other, side(), generation());
}
