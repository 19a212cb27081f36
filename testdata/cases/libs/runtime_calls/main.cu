// The less common calls of the runtime API: copies among arrays, surfaces, changes to graphs, pools and extended launches.
#include <stdio.h>

#define TRY(call) if (cudaError_t status = call) printf("line %d: %s\n", __LINE__, cudaGetErrorName(status));
const int side = 4, count = side * side * side;
int host[count], *device;

void show(const char *name, int n)
{
    printf("%s:", name);
    for (int i = 0; i < n; i++) printf(" %d", host[i]);
    printf("\n");
}
void download(const char *name, int n) { TRY(cudaMemcpy(host, device, n * sizeof(int), cudaMemcpyDefault)) show(name, n); }

__global__ void add(int *p, int amount) { __stcg(p + threadIdx.x, __ldcs(p + threadIdx.x) + amount + threadIdx.x); }
__global__ void paint(cudaSurfaceObject_t s) { surf3Dwrite<int>(surf3Dread<int>(s, 4 * threadIdx.x, threadIdx.y, threadIdx.z) * 2 + 1, s, 4 * threadIdx.x, threadIdx.y, threadIdx.z); }
__global__ void layers(cudaTextureObject_t t, int *out) { out[threadIdx.x] = tex1DLayered<int>(t, threadIdx.x % side, threadIdx.x / side); }
__global__ void gather(cudaTextureObject_t t, int4 *out) { out[threadIdx.x] = tex2Dgather<int4>(t, threadIdx.x + .75f, 1.25f); }
__global__ void votes(int *out)
{
    const unsigned all = ~0u, x = threadIdx.x * 37 + 64;
    const int results[] = {(int)__reduce_max_sync(all, x), __reduce_min_sync(all, 99 - (int)x), (int)__reduce_and_sync(all, x | 6), (int)__reduce_or_sync(all, x),
                           (int)__reduce_xor_sync(all, x * x), __uni_sync(all, x > 100), __uni_sync(all, x > 9999)};
    if (threadIdx.x < 7) out[threadIdx.x] = results[threadIdx.x];
    atomicMax_block(out + 7, x), atomicXor_system(out + 8, x * x), atomicDec_block((unsigned *)out + 9, 6), atomicSub_system(out + 10, x);
}

void arrays()
{
    const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
    const size_t row = side * sizeof(int);
    cudaArray_t flat, other, volume, stack;
    for (int i = 0; i < count; i++) host[i] = i;
    TRY(cudaMallocArray(&flat, &format, side, side, cudaArrayTextureGather)) TRY(cudaMallocArray(&other, &format, side, side))
    TRY(cudaMalloc3DArray(&volume, &format, make_cudaExtent(side, side, side), cudaArraySurfaceLoadStore))
    TRY(cudaMalloc3DArray(&stack, &format, make_cudaExtent(side, 0, 3), cudaArrayLayered))
    TRY(cudaMemcpy2DToArrayAsync(flat, 0, 0, host, row, row, side, cudaMemcpyHostToDevice)) TRY(cudaMemcpyToArray(other, 0, 0, host + 32, side * row, cudaMemcpyHostToDevice))
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(host, row, side, side), copy.dstArray = volume, copy.extent = make_cudaExtent(side, side, side), copy.kind = cudaMemcpyDefault;
    TRY(cudaMemcpy3D(&copy))
    copy.srcPtr.ysize = 1, copy.dstArray = stack, copy.extent = make_cudaExtent(side, 1, 3);
    TRY(cudaMemcpy3D(&copy))
    TRY(cudaMemcpy2DArrayToArray(other, 4, 1, flat, 8, 2, 8, 2)) TRY(cudaMemcpyFromArray(host, other, 8, 0, 3 * row, cudaMemcpyDeviceToHost))
    show("arrays", 12);

    cudaChannelFormatDesc found;
    cudaExtent extent;
    unsigned flags;
    TRY(cudaArrayGetInfo(&found, &extent, &flags, stack))
    printf("%d %d %zu %zu %zu %u\n", found.x, found.f, extent.width, extent.height, extent.depth, flags);

    cudaResourceDesc resource = {};
    cudaTextureDesc sampling = {};
    cudaSurfaceObject_t surface;
    cudaTextureObject_t texture;
    resource.res.array.array = volume;
    TRY(cudaCreateSurfaceObject(&surface, &resource))
    paint<<<1, dim3(side, side, 2)>>>(surface);
    copy = {};
    copy.srcArray = volume, copy.srcPos = make_cudaPos(1, 2, 1), copy.dstPtr = make_cudaPitchedPtr(device, 8, 2, 2), copy.extent = make_cudaExtent(2, 2, 2), copy.kind = cudaMemcpyDefault;
    TRY(cudaMemcpy3DAsync(&copy)) TRY(cudaDestroySurfaceObject(surface))
    download("surface", 8);
    resource.res.array.array = stack;
    TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr))
    layers<<<1, 16>>>(texture, device);
    download("layers", 16);
    resource.res.array.array = flat;
    TRY(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr))
    gather<<<1, 4>>>(texture, (int4 *)device);
    download("gather", 16);
    TRY(cudaMemset3D(make_cudaPitchedPtr(device, row, side, 2), 0, make_cudaExtent(8, 1, 2))) TRY(cudaMemset2DAsync(device + 3, row, 255, 4, 3))
    download("set", 16);
}

void graphs()
{
    cudaGraph_t inner, outer, twin;
    cudaGraphNode_t kernel, child, empty, clear, copy;
    cudaGraphExec_t ready;
    int amount = 10;
    void *arguments[] = {&device, &amount};
    cudaKernelNodeParams launch = {(void *)add, 1, 4, 0, arguments};
    cudaMemsetParams fill = {device, 0, 7, 4, 8, 1};
    TRY(cudaGraphCreate(&inner, 0)) TRY(cudaGraphCreate(&outer, 0)) TRY(cudaGraphAddKernelNode(&kernel, inner, nullptr, 0, &launch))
    amount = 100;
    TRY(cudaGraphKernelNodeSetParams(kernel, &launch)) TRY(cudaGraphAddChildGraphNode(&child, outer, nullptr, 0, inner))
    TRY(cudaGraphAddEmptyNode(&empty, outer, &child, 1)) TRY(cudaGraphAddMemcpyNode1D(&copy, outer, &empty, 1, device + 4, device, 8, cudaMemcpyDeviceToDevice))
    TRY(cudaGraphAddMemsetNode(&clear, outer, nullptr, 0, &fill)) TRY(cudaGraphAddDependencies(outer, &clear, &child, nullptr, 1))
    TRY(cudaGraphClone(&twin, outer)) TRY(cudaGraphInstantiateWithFlags(&ready, outer, 0)) TRY(cudaGraphUpload(ready, 0)) TRY(cudaGraphLaunch(ready, 0))
    download("graph", 8);
    fill.value = 1;
    TRY(cudaGraphExecMemsetNodeSetParams(ready, clear, &fill)) TRY(cudaGraphExecMemcpyNodeSetParams1D(ready, copy, device + 5, device + 1, 12, cudaMemcpyDeviceToDevice))
    TRY(cudaGraphLaunch(ready, 0))
    download("changed", 8);
    TRY(cudaGraphNodeSetEnabled(ready, clear, 0)) TRY(cudaGraphLaunch(ready, 0))
    download("disabled", 8);
    cudaGraphExecUpdateResultInfo info;
    TRY(cudaGraphNodeSetEnabled(ready, clear, 1)) TRY(cudaGraphExecUpdate(ready, twin, &info)) TRY(cudaGraphLaunch(ready, 0))
    download("updated", 8);
}

int main()
{
    cudaStream_t stream;
    cudaMemPool_t pool;
    int least, greatest, priority;
    unsigned flags;
    TRY(cudaDeviceGetStreamPriorityRange(&least, &greatest)) TRY(cudaStreamCreateWithPriority(&stream, cudaStreamNonBlocking, -99))
    TRY(cudaStreamGetPriority(stream, &priority)) TRY(cudaStreamGetFlags(stream, &flags))
    printf("%d %d %d %u\n", least, greatest, priority, flags);
    TRY(cudaDeviceGetDefaultMemPool(&pool, 0)) TRY(cudaMallocFromPoolAsync(&device, sizeof host, pool, stream)) TRY(cudaMemsetAsync(device, 0, sizeof host, stream))
    cudaLaunchConfig_t config = {1, 32, 0, stream};
    TRY(cudaLaunchKernelEx(&config, votes, device))
    TRY(cudaStreamAddCallback(stream, [](cudaStream_t, cudaError_t status, void *text) { printf("%s %d\n", (char *)text, status); }, (void *)"called", 0))
    TRY(cudaStreamSynchronize(stream))
    download("votes", 11);
    arrays();
    graphs();
    TRY(cudaHostRegister(host, sizeof host, 0)) TRY(cudaHostUnregister(host)) TRY(cudaSetDevice(99)) TRY(cudaDeviceEnablePeerAccess(0, 0))
}
