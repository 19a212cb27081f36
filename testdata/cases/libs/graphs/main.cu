// Graphs by capture over two streams, and from nodes; arguments are fixed when the work is added.
#include <stdio.h>

__global__ void affine(int *v, int a, int b) { v[threadIdx.x] = v[threadIdx.x] * a + b; }
__global__ void add(int *v, const int *w) { v[threadIdx.x] += w[threadIdx.x]; }
void report(void *data) { printf("host node sees %d %d\n", ((int *)data)[0], ((int *)data)[3]); }

int main()
{
    int *v, *w, *host;
    const size_t bytes = 4 * sizeof(int);
    cudaMalloc(&v, bytes); cudaMalloc(&w, bytes); cudaMallocHost(&host, bytes);
    cudaStream_t first, second;
    cudaEvent_t fork, join;
    cudaStreamCreate(&first); cudaStreamCreate(&second); cudaEventCreate(&fork); cudaEventCreate(&join);

    cudaGraph_t graph;
    cudaGraphExec_t exec;
    cudaStreamBeginCapture(first, cudaStreamCaptureModeGlobal);
    cudaMemcpyAsync(v, host, bytes, cudaMemcpyHostToDevice, first);
    cudaEventRecord(fork, first);
    cudaStreamWaitEvent(second, fork);
    cudaMemsetAsync(w, 0, bytes, second);
    for (int i = 1; i <= 2; i++) affine<<<1, 4, 0, second>>>(w, 10, i);
    cudaEventRecord(join, second);
    affine<<<1, 4, 0, first>>>(v, 2, 0);
    cudaStreamWaitEvent(first, join);
    add<<<1, 4, 0, first>>>(v, w);
    cudaMemcpyAsync(host, v, bytes, cudaMemcpyDeviceToHost, first);
    cudaStreamEndCapture(first, &graph);
    size_t count;
    cudaGraphGetNodes(graph, NULL, &count);
    cudaGraphInstantiate(&exec, graph, NULL, NULL, 0);
    for (int i = 0; i < 4; i++) host[i] = i;
    for (int round = 0; round < 2; round++) {
        cudaGraphLaunch(exec, first);
        cudaStreamSynchronize(first);
        printf("%zu nodes: %d %d\n", count, host[0], host[3]);
    }

    cudaGraphNode_t fill, scale, copy, show;
    cudaGraphCreate(&graph, 0);
    cudaMemsetParams set = {v, 0, 1000, sizeof(int), 4, 1};
    cudaGraphAddMemsetNode(&fill, graph, NULL, 0, &set);
    int a = 3, b = 1;
    void *args[] = {&v, &a, &b};
    cudaKernelNodeParams launch = {(void *)affine, dim3(1), dim3(2), 0, args, NULL};
    cudaGraphAddKernelNode(&scale, graph, &fill, 1, &launch);
    a = 5;
    cudaGraphAddMemcpyNode1D(&copy, graph, &scale, 1, host, v, bytes, cudaMemcpyDeviceToHost);
    cudaHostNodeParams call = {report, host};
    cudaGraphAddHostNode(&show, graph, &copy, 1, &call);
    cudaGraphInstantiate(&exec, graph, 0);
    cudaGraphLaunch(exec, 0);
    cudaDeviceSynchronize();
    cudaGraphExecKernelNodeSetParams(exec, scale, &launch);
    cudaGraphLaunch(exec, 0);
    cudaDeviceSynchronize();
    printf("%s\n", cudaGetErrorName(cudaGetLastError()));
    cudaGraphExecDestroy(exec); cudaGraphDestroy(graph);
}
