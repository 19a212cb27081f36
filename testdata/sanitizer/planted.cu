// Each comment after a line is a pattern for what the sanitizer must say of that line. Other lines must get nothing.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <cooperative_groups.h>
#define T threadIdx.x
#define ALL 0xffffffffu
__device__ int counter, ticket;
struct Job { int *data; int n; };

__global__ void readAfterWrite(int *out)
{
    __shared__ int s[64];
    s[T] = 0;
    __syncthreads();
    s[T] = T + 1;
    out[T] = s[T / 2]; // error: data race: thread \(1,0,0\) of block \(0,0,0\) .* reads byte 0 of the shared variable s\n\t\S*planted.cu:16: thread \(0,0,0\) .* wrote
}

__global__ void writeAfterRead(int *out)
{
    __shared__ int s[65];
    s[T] = s[T + 64 * (T == 0)] = 0;
    __syncthreads();
    int next = s[T + 1];
    s[T] = next + 1; // error: data race: .* writes .*\n\t\S*planted.cu:25: .* read it
}

__global__ void treeWithoutBarrier(int *out)
{
    extern __shared__ int tree[];
    tree[T] = 1;
    __syncthreads();
    for (int step = 32; step > 0; step /= 2)
        if (T < step) tree[T] += tree[T + step]; // error: data race: .* of the dynamic shared memory
}

__global__ void acrossWarps(int *out)
{
    __shared__ int s[64];
    s[T] = T;
    __syncwarp();
    out[T] = s[T ^ 1];
    out[T] += s[T ^ 32]; // error: data race
}

__global__ void bytes(char *out)
{
    out[T] = 1;
    out[64 + T / 2] = T + 2; // error: data race
}

__global__ void lostUpdate() { counter += 1; } // error: data race: .* of counter
__global__ void acrossBlocks(int *out) { out[T] = blockIdx.x + 100; } // error: data race: .* block \(1,0,0\).*\n.* block \(0,0,0\)
__global__ void inPlaceStencil(int *v) { if (T > 0) v[T] = v[T - 1] + 7; } // error: data race
__global__ void ignoresY(int *out) { out[T] = 200 + threadIdx.y; } // error: data race: thread \(0,1,0\)
__global__ void sameValue(int *out) { out[0] = 5; } // warning: data race that stores the same value

__device__ void swap(int &a, int &b)
{
    int old = a; // error: data race
    a = b; // error: data race
    b = old;
}
__global__ void inFunction(int *v) { v[T + 1] = T; __syncthreads(); swap(v[T + 1], v[T == 63 ? 0 : T + 2]); }

__global__ void lastBlock(int *partial, bool fence)
{
    partial[blockIdx.x] = 300 + blockIdx.x + fence;
    if (fence) __threadfence();
    if (atomicAdd(&ticket, 1) % 2 == 0) return;
    if (fence) partial[2] = partial[0];
    else partial[2] = partial[0]; // error: data race
}

__global__ void wholeGrid(int *v)
{
    v[blockIdx.x] = 400 + blockIdx.x;
    cooperative_groups::this_grid().sync();
    v[2 + blockIdx.x] = v[1 - blockIdx.x];
}

__global__ void notRaces(int *out, volatile int *flag)
{
    atomicAdd(out, 1);
    *flag = T;
}

__global__ void freshGlobal(const int *in, int *out) { out[T] = in[T]; } // error: read of memory that was never written: .* byte 0 of the memory allocated
__global__ void halfCopied(const int *in, int *out) { out[T] = in[T]; } // error: read of memory that was never written: thread \(16,0,0\)
__global__ void freshAtomic(int *sum) { atomicAdd(sum, 1); } // error: read of memory that was never written
__global__ void freshSum(int *sum) { sum[T] += 1; } // error: read of memory that was never written
__global__ void freshManaged(float *v) { v[T] *= 2; } // error: read of memory that was never written

__global__ void freshShared(int *out)
{
    __shared__ int s[64];
    if (blockIdx.x == 0 || T < 63) s[T] = T;
    __syncthreads();
    out[blockIdx.x * 64 + T] = s[T]; // error: read of memory that was never written: thread \(63,0,0\) of block \(1,0,0\)
}

__global__ void freshDynamic(int *out)
{
    extern __shared__ int pool[];
    out[T] = pool[T]; // error: read of memory that was never written: .* the dynamic shared memory
}

__global__ void barrierInBranch(int *out)
{
    if (T < 16) __syncthreads(); // error: divergent barrier: thread \(16,0,0\)
    out[T] = 1;
}

__global__ void barrierInLoop(int *out)
{
    for (int i = 0; i < T % 3; i++) __syncthreads(); // error: divergent barrier
    out[T] = 1;
}

__global__ void twoBarriers()
{
    if (T % 2 == 0) __syncthreads();
    else __syncthreads(); // error: divergent barrier: .* others of its block wait at \S*planted.cu:123
}

__global__ void barrierAfterExit(int *out)
{
    if (T >= 20) return;
    __syncthreads();
    out[T] = 1;
}

__global__ void shuffles(int *out)
{
    if (T >= 16) return;
    out[T] = __shfl_sync(0xffff, T, 20); // error: lane outside the mask: .* lane 20
    out[T] = __shfl_down_sync(0xffff, T, 1); // error: lane outside the mask: thread \(15,0,0\)
    out[T] = __shfl_xor_sync(0xffff, T, 1);
    out[T] = __ballot_sync(0xff, 1); // error: lane outside the mask: thread \(8,0,0\).* its own mask
}

__global__ void givenMalloc(int *v) { v[T] = 1; } // error: host memory used on the device
__global__ void givenArray(int *v) { v[T] = 1; } // error: host memory used on the device
__global__ void givenInStruct(Job job) { job.data[T] = 1; } // error: host memory used on the device
__global__ void givenNested(Job *job) { job->data[T] = 1; } // error: host memory used on the device
__global__ void givenFreed(int *v) { v[T] = 1; } // error: use after free: .* freed at

// These launches are large enough to be tried on several cores, and are taken back when their last blocks race.
__global__ void lateRace(int *v, int *total, int *flag)
{
    int i = blockIdx.x * blockDim.x + T;
    v[i] += 1;
    atomicAdd(total, 1);
    if (i == 0) printf("first thread\n");
    if (blockIdx.x >= 198 && T == 3) *flag = i; // error: data race: thread \(3,0,0\) of block \(199,0,0\).*\n.* block \(198,0,0\)
}

__global__ void readByAll(int *v, int *flag)
{
    int seen = *flag;
    __syncthreads();
    v[blockIdx.x * blockDim.x + T] += seen > 0;
    if (blockIdx.x == 199 && T == 0) *flag = 1; // error: data race: thread \(0,0,0\) of block \(199,0,0\).*\n.* read it
}

void takenBack()
{
    const int n = 200 * 64;
    int *v, sum = 0;
    cudaMallocManaged(&v, (n + 2) * sizeof(int));
    cudaMemset(v, 0, (n + 2) * sizeof(int));
    lateRace<<<200, 64>>>(v, v + n, v + n + 1);
    readByAll<<<200, 64>>>(v, v + n + 1);
    cudaDeviceSynchronize();
    for (int i = 0; i < n; i++) sum += v[i];
    printf("sum %d, total %d\n", sum, v[n]);
    cudaFree(v);
}

// The first bytes of each word are in order, and are read first.
__global__ void lastByteOfWord(char *out)
{
    __shared__ char s[8];
    if (T < 7) s[T] = T;
    __syncthreads();
    out[T] = s[T]; // error: read of memory that was never written: thread \(7,0,0\)
    __syncthreads();
    if (T == 0) s[7] = 1;
    out[T] = s[T]; // error: data race: thread \(7,0,0\) .* reads
}

__global__ void freedByItself(int *out)
{
    int *p = (int *)malloc(2 * sizeof(int));
    for (int i = 0; i < 2; i++) {
        p[i] = i; // error: use after free
        if (i == 0) free(p);
    }
}

__global__ void spelledOutUpdate(int *v, int *unset)
{
    v[T / 2] = 3 * v[T / 2] + 1; // error: data race
    unset[T] = T + unset[T]; // error: read of memory that was never written
}

int *fresh()
{
    int *p;
    cudaMalloc(&p, 128 * sizeof(int)); // warning: leak
    return p;
}

void races(int *d)
{
    readAfterWrite<<<1, 64>>>(d);
    writeAfterRead<<<1, 64>>>(d);
    treeWithoutBarrier<<<1, 64, 256>>>(d);
    acrossWarps<<<1, 64>>>(d);
    bytes<<<1, 64>>>((char *)d);
    lostUpdate<<<1, 2>>>();
    acrossBlocks<<<2, 8>>>(d);
    inPlaceStencil<<<1, 8>>>(d);
    ignoresY<<<1, dim3(8, 2)>>>(d);
    sameValue<<<2, 8>>>(d);
    inFunction<<<1, 64>>>(d);
    lastBlock<<<2, 1>>>(d, true);
    lastBlock<<<2, 1>>>(d, false);
    void *args[] = {&d};
    cudaLaunchCooperativeKernel((void *)wholeGrid, 2, 1, args);
    notRaces<<<2, 32>>>(d, d + 1);
}

void unwritten(int *d)
{
    int host[16] = {}, *half = fresh();
    float *managed;
    freshGlobal<<<1, 32>>>(fresh(), d);
    cudaMemcpy(half, host, sizeof host, cudaMemcpyHostToDevice);
    halfCopied<<<1, 32>>>(half, d);
    freshAtomic<<<1, 32>>>(fresh());
    freshSum<<<1, 32>>>(fresh());
    cudaMallocManaged(&managed, 32 * sizeof(float));
    for (int i = 0; i < 31; i++) managed[i] = i;
    freshManaged<<<1, 32>>>(managed);
    cudaFree(managed);
    freshShared<<<2, 64>>>(d);
    freshDynamic<<<1, 32, 128>>>(d);
    cudaMemcpy(host, fresh(), sizeof host, cudaMemcpyDeviceToHost); // warning: copy of memory that was never written
}

int wrongSide(int *d)
{
    int array[32] = {}, *heap = (int *)calloc(32, sizeof(int));
    givenMalloc<<<1, 32>>>(heap);
    givenArray<<<1, 32>>>(array);
    Job job = {new int[32], 32}, *onDevice;
    givenInStruct<<<1, 32>>>(job);
    job.data = heap;
    cudaMalloc(&onDevice, sizeof job);
    cudaMemcpy(onDevice, &job, sizeof job, cudaMemcpyHostToDevice);
    givenNested<<<1, 32>>>(onDevice);
    onDevice->n = 1; // error: device memory used on the host
    cudaFree(onDevice);
    d[3] = 1; // error: device memory used on the host
    memcpy(array, d, sizeof array); // error: device memory used on the host
    cudaMemcpy(array, d, sizeof array, cudaMemcpyHostToDevice); // error: wrong direction of a copy: the destination is host memory
    cudaMemcpy(d, heap, sizeof array, cudaMemcpyDeviceToHost); // error: wrong direction of a copy: the destination is device memory
    cudaMemcpy(d, heap, sizeof array, cudaMemcpyDeviceToDevice); // error: wrong direction of a copy: the source is host memory
    cudaMemcpy(d, heap, sizeof array, cudaMemcpyDefault);
    cudaFree(heap); // error: invalid free
    free(heap);
    free(heap); // error: double free
    return d[0]; // error: device memory used on the host
}

int main()
{
    int *d = fresh(), host[4];
    cudaMemset(d, 0, 128 * sizeof(int));
    races(d);
    takenBack();
    unwritten(d);
    lastByteOfWord<<<1, 8>>>((char *)d);
    spelledOutUpdate<<<1, 8>>>(d, fresh());
    freedByItself<<<1, 1>>>(d);
    barrierInBranch<<<1, 32>>>(d);
    barrierInLoop<<<1, 32>>>(d);
    twoBarriers<<<1, 32>>>();
    barrierAfterExit<<<1, 32>>>(d);
    shuffles<<<1, 32>>>(d);
    host[0] = wrongSide(d);
    cudaFree(d);
    givenFreed<<<1, 32>>>(d);
    cudaMemcpy(host, d, sizeof host, cudaMemcpyDeviceToHost); // error: use after free
    cudaFree(d); // error: double free: .* freed at
}
