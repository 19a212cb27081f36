// Graphs, made by stream capture or from nodes.
#pragma once
#include <decuda/cuda/array.h>
#include <decuda/cuda/hints.h>
#include <vector_types.h>

#define cudaGraphInstantiateFlagAutoFreeOnLaunch 1
#define cudaGraphInstantiateFlagUseNodePriority 8

struct [[decuda::go("cuda.Graph"), decuda::handle, decuda::opaque(8)]] CUgraph_st {};
typedef CUgraph_st *cudaGraph_t;
struct [[decuda::go("cuda.GraphNode"), decuda::handle, decuda::opaque(8)]] CUgraphNode_st {};
typedef CUgraphNode_st *cudaGraphNode_t;
struct [[decuda::go("cuda.GraphExec"), decuda::handle, decuda::opaque(8)]] CUgraphExec_st {};
typedef CUgraphExec_st *cudaGraphExec_t;

enum cudaStreamCaptureMode : int {
    cudaStreamCaptureModeGlobal,
    cudaStreamCaptureModeThreadLocal,
    cudaStreamCaptureModeRelaxed
};
enum cudaStreamCaptureStatus : int {
    cudaStreamCaptureStatusNone,
    cudaStreamCaptureStatusActive,
    cudaStreamCaptureStatusInvalidated
};
enum cudaGraphExecUpdateResult : int {
    cudaGraphExecUpdateSuccess,
    cudaGraphExecUpdateError,
    cudaGraphExecUpdateErrorTopologyChanged
};

struct cudaGraphExecUpdateResultInfo { cudaGraphExecUpdateResult result; cudaGraphNode_t errorNode, errorFromNode; };
struct cudaKernelNodeParams { void *func; dim3 gridDim, blockDim; unsigned sharedMemBytes; void **kernelParams, **extra; };
struct cudaMemsetParams { void *dst; size_t pitch; unsigned value, elementSize; size_t width, height; };
struct cudaHostNodeParams { cudaHostFn_t fn; void *userData; };

[[decuda::go("cuda.StreamBeginCapture")]] cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode mode);
[[decuda::go("cuda.StreamEndCapture")]] cudaError_t cudaStreamEndCapture(cudaStream_t stream, [[decuda::ref]] cudaGraph_t *graph);
[[decuda::go("cuda.StreamIsCapturing")]] cudaError_t cudaStreamIsCapturing(cudaStream_t stream, [[decuda::ref]] cudaStreamCaptureStatus *status);
[[decuda::inline]] inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus *status) { return cudaStreamIsCapturing(stream, status); }
[[decuda::go("cuda.GraphCreate")]] cudaError_t cudaGraphCreate([[decuda::ref]] cudaGraph_t *graph, unsigned flags);
[[decuda::go("cuda.GraphClone")]] cudaError_t cudaGraphClone([[decuda::ref]] cudaGraph_t *clone, cudaGraph_t graph);
[[decuda::go("cuda.GraphGetNodes")]] cudaError_t cudaGraphGetNodes(cudaGraph_t graph, [[decuda::slice]] cudaGraphNode_t *nodes, [[decuda::ref]] size_t *count);
[[decuda::go("cuda.GraphAddChildGraphNode")]] cudaError_t cudaGraphAddChildGraphNode([[decuda::ref]] cudaGraphNode_t *node, cudaGraph_t graph, [[decuda::slice]] const cudaGraphNode_t *after, size_t count, cudaGraph_t child);
[[decuda::go("cuda.GraphAddDependencies")]] cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, [[decuda::slice]] const cudaGraphNode_t *from, [[decuda::slice]] const cudaGraphNode_t *to, size_t count);
[[decuda::go("cuda.GraphInstantiate")]] cudaError_t cudaGraphInstantiate([[decuda::ref]] cudaGraphExec_t *exec, cudaGraph_t graph, unsigned long long flags = 0);
[[decuda::go("cuda.GraphLaunch")]] cudaError_t cudaGraphLaunch(cudaGraphExec_t exec, cudaStream_t stream);
[[decuda::inline]]
inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from, const cudaGraphNode_t *to, decltype(nullptr) edges, size_t count)
{
    return cudaGraphAddDependencies(graph, from, to, count);
}
[[decuda::inline]]
inline cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *exec, cudaGraph_t graph, unsigned long long flags = 0)
{
    return cudaGraphInstantiate(exec, graph, flags);
}
[[decuda::inline]]
inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t *exec, cudaGraph_t graph, cudaGraphNode_t *error_node, char *log, size_t log_size)
{
    return cudaGraphInstantiate(exec, graph);
}
[[decuda::inline]] inline cudaError_t cudaGraphUpload(cudaGraphExec_t exec, cudaStream_t stream) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaGraphDestroy(cudaGraph_t graph) { return cudaSuccess; }
[[decuda::inline]] inline cudaError_t cudaGraphExecDestroy(cudaGraphExec_t exec) { return cudaSuccess; }

namespace __decuda {
[[decuda::go("cuda.ForbidCapture")]] __host__ __device__ void forbid_capture(cudaStream_t stream, [[decuda::string]] const char *work);
[[decuda::go("cuda.GraphExecUpdate")]] cudaError_t update_graph(cudaGraphExec_t exec, cudaGraph_t graph);
[[decuda::go("cuda.GraphNodeSetCaptured")]] cudaError_t set_node(cudaGraphExec_t exec, cudaGraphNode_t node, cudaGraph_t work);
[[decuda::go("cuda.MemsetElements")]] cudaError_t fill_rows(void *to, size_t pitch, unsigned value, unsigned element_size, size_t width, size_t height, cudaStream_t stream);
[[decuda::go("cuda.LaunchKernel")]] cudaError_t launch_entry(const void *kernel, dim3 grid, dim3 block, void **args, size_t shared, cudaStream_t stream);

struct empty_node {};
struct event_record { cudaEvent_t event; };
struct linear_copy { void *to; const void *from; size_t bytes; cudaMemcpyKind kind; };

__host__ inline cudaError_t submit(const empty_node &, cudaStream_t) { return cudaSuccess; }
__host__ inline cudaError_t submit(const event_record &p, cudaStream_t s) { return cudaEventRecordWithFlags(p.event, s, 1); }
__host__ inline cudaError_t submit(const linear_copy &p, cudaStream_t s) { return cudaMemcpyAsync(p.to, p.from, p.bytes, p.kind, s); }
__host__ inline cudaError_t submit(const cudaMemcpy3DParms &p, cudaStream_t s) { return cudaMemcpy3DAsync(&p, s); }
__host__ inline cudaError_t submit(const cudaMemsetParams &p, cudaStream_t s) { return fill_rows(p.dst, p.pitch, p.value, p.elementSize, p.width, p.height, s); }
__host__ inline cudaError_t submit(const cudaHostNodeParams &p, cudaStream_t s) { return cudaLaunchHostFunc(s, p.fn, p.userData); }
__host__ inline cudaError_t submit(const cudaKernelNodeParams &p, cudaStream_t s) { return launch_entry(p.func, p.gridDim, p.blockDim, p.kernelParams, p.sharedMemBytes, s); }

// captured returns a graph of one node's work, or null if the work is invalid.
template <class Params> __host__ cudaGraph_t captured(const Params &params)
{
    cudaStream_t stream;
    cudaGraph_t graph;
    cudaStreamCreate(&stream);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeRelaxed);
    cudaError_t status = __decuda::submit(params, stream);
    cudaStreamEndCapture(stream, &graph);
    return status == cudaSuccess ? graph : nullptr;
}
}

#each (Kind, form, parameters, work) in (Kernel, , const cudaKernelNodeParams *p, *p) (Memcpy, , const cudaMemcpy3DParms *p, *p) (Memset, , const cudaMemsetParams *p, *p) (Host, , const cudaHostNodeParams *p, *p) (Memcpy, 1D, void *to,const void *from,size_t bytes,cudaMemcpyKind kind, __decuda::linear_copy{to,from,bytes,kind})
[[decuda::inline]]
inline cudaError_t cudaGraphAdd${Kind}Node${form}(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count, ${parameters})
{
    return cudaGraphAddChildGraphNode(node, graph, after, count, __decuda::captured(${work}));
}
[[decuda::inline]]
inline cudaError_t cudaGraph${Kind}NodeSetParams${form}(cudaGraphNode_t node, ${parameters})
{
    return __decuda::set_node(nullptr, node, __decuda::captured(${work}));
}
[[decuda::inline]]
inline cudaError_t cudaGraphExec${Kind}NodeSetParams${form}(cudaGraphExec_t exec, cudaGraphNode_t node, ${parameters})
{
    return __decuda::set_node(exec, node, __decuda::captured(${work}));
}
#end
[[decuda::inline]]
inline cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count)
{
    return cudaGraphAddChildGraphNode(node, graph, after, count, __decuda::captured(__decuda::empty_node{}));
}
#each (Kind, work) in (Record, __decuda::event_record{event}) (Wait, __decuda::empty_node{})
[[decuda::inline]]
inline cudaError_t cudaGraphAddEvent${Kind}Node(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count, cudaEvent_t event)
{
    return cudaGraphAddChildGraphNode(node, graph, after, count, __decuda::captured(${work}));
}
#end
[[decuda::go("cuda.GraphNodeSetCaptured")]] cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t exec, cudaGraphNode_t node, cudaGraph_t child);
[[decuda::go("cuda.GraphNodeSetEnabled")]] cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t exec, cudaGraphNode_t node, unsigned enabled);

__host__ inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphNode_t *error_node, cudaGraphExecUpdateResult *result)
{
    cudaError_t status = __decuda::update_graph(exec, graph);
    *result = status == cudaSuccess ? cudaGraphExecUpdateSuccess : cudaGraphExecUpdateErrorTopologyChanged;
    return status;
}
[[decuda::inline]]
inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t exec, cudaGraph_t graph, cudaGraphExecUpdateResultInfo *info)
{
    return cudaGraphExecUpdate(exec, graph, nullptr, &info->result);
}

// A graph's allocation is made when its node is added, and lasts for as long as it is used.
struct cudaMemAllocNodeParams { cudaMemPoolProps poolProps; const cudaMemAccessDesc *accessDescs; size_t accessDescCount, bytesize; void *dptr; };

__host__ inline cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count, cudaMemAllocNodeParams *p)
{
    cudaError_t status = cudaMalloc(&p->dptr, p->bytesize);
    return status != cudaSuccess ? status : cudaGraphAddEmptyNode(node, graph, after, count);
}
[[decuda::inline]]
inline cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *node, cudaGraph_t graph, const cudaGraphNode_t *after, size_t count, void *p)
{
    return cudaGraphAddEmptyNode(node, graph, after, count);
}
[[decuda::inline]] inline cudaError_t cudaDeviceGraphMemTrim(int device) { return cudaSuccess; }
