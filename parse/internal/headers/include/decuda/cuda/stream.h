// Streams, events and host callbacks.
#pragma once
#include <decuda/cuda/status.h>

#define cudaStreamDefault 0
#define cudaStreamNonBlocking 1
#define cudaEventDefault 0
#define cudaEventBlockingSync 1
#define cudaEventDisableTiming 2
#define cudaEventInterprocess 4
#define cudaEventWaitDefault 0
#define cudaEventWaitExternal 1
#define cudaEventRecordDefault 0
#define cudaEventRecordExternal 1

struct [[decuda::go("cuda.Stream"), decuda::handle, decuda::opaque(8)]] CUstream_st {};
struct [[decuda::go("cuda.Event"), decuda::handle, decuda::opaque(8)]] CUevent_st {};
typedef struct CUstream_st *cudaStream_t;
typedef struct CUevent_st *cudaEvent_t;
typedef void (*cudaHostFn_t)(void *data);
typedef void (*cudaStreamCallback_t)(cudaStream_t stream, cudaError_t status, void *data);

#define cudaStreamLegacy ((cudaStream_t)0)
#define cudaStreamFireAndForget ((cudaStream_t)0)
[[decuda::unsupported("cudaStreamTailLaunch", "launch that kernel from the host, after its parent")]] extern cudaStream_t cudaStreamTailLaunch;
[[decuda::go("cuda.StreamPerThread")]] extern cudaStream_t cudaStreamPerThread;

[[decuda::go("cuda.StreamCreate")]] cudaError_t cudaStreamCreate([[decuda::ref]] cudaStream_t *stream);
[[decuda::go("cuda.StreamCreateWithFlags")]] __host__ __device__ cudaError_t cudaStreamCreateWithFlags([[decuda::ref]] cudaStream_t *stream, unsigned flags);
[[decuda::go("cuda.StreamCreateWithPriority")]] cudaError_t cudaStreamCreateWithPriority([[decuda::ref]] cudaStream_t *stream, unsigned flags, int priority);
[[decuda::go("cuda.StreamDestroy")]] __host__ __device__ cudaError_t cudaStreamDestroy(cudaStream_t stream);
[[decuda::go("cuda.StreamGetFlags")]] cudaError_t cudaStreamGetFlags(cudaStream_t stream, [[decuda::ref]] unsigned *flags);
[[decuda::go("cuda.StreamGetPriority")]] cudaError_t cudaStreamGetPriority(cudaStream_t stream, [[decuda::ref]] int *priority);
[[decuda::inline]] inline cudaError_t cudaStreamGetDevice(cudaStream_t stream, int *device) { return *device = 0, cudaSuccess; }
[[decuda::go("cuda.DeviceGetStreamPriorityRange")]] cudaError_t cudaDeviceGetStreamPriorityRange([[decuda::ref]] int *least, [[decuda::ref]] int *greatest);
[[decuda::go("cuda.StreamSynchronize"), decuda::intrinsic("synchronize")]] cudaError_t cudaStreamSynchronize(cudaStream_t stream);
[[decuda::go("cuda.StreamSynchronize"), decuda::intrinsic("synchronize")]] cudaError_t cudaStreamQuery(cudaStream_t stream);
[[decuda::go("cuda.LaunchHostFunc")]] cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t function, void *data);
[[decuda::go("cuda.StreamAddCallback")]] cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t callback, void *data, unsigned flags);

[[decuda::go("cuda.EventCreate")]] cudaError_t cudaEventCreate([[decuda::ref]] cudaEvent_t *event);
[[decuda::go("cuda.EventCreateWithFlags")]] __host__ __device__ cudaError_t cudaEventCreateWithFlags([[decuda::ref]] cudaEvent_t *event, unsigned flags);
[[decuda::go("cuda.EventDestroy")]] __host__ __device__ cudaError_t cudaEventDestroy(cudaEvent_t event);
[[decuda::go("cuda.EventSynchronize"), decuda::intrinsic("synchronize")]] cudaError_t cudaEventSynchronize(cudaEvent_t event);
[[decuda::go("cuda.EventSynchronize"), decuda::intrinsic("synchronize")]] cudaError_t cudaEventQuery(cudaEvent_t event);
[[decuda::go("cuda.EventElapsedTime")]] cudaError_t cudaEventElapsedTime([[decuda::ref]] float *milliseconds, cudaEvent_t start, cudaEvent_t end);

#ifdef __cplusplus
[[decuda::go("cuda.EventRecord")]] __host__ __device__ cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0);
[[decuda::go("cuda.StreamWaitEvent")]] __host__ __device__ cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags = 0);
[[decuda::go("cuda.EventCreateWithFlags")]] cudaError_t cudaEventCreate([[decuda::ref]] cudaEvent_t *event, unsigned flags);
[[decuda::go("cuda.EventRecordWithFlags")]] cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream = 0, unsigned flags = 0);
#else
[[decuda::go("cuda.EventRecord")]] __host__ __device__ cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream);
[[decuda::go("cuda.StreamWaitEvent")]] __host__ __device__ cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned flags);
#endif
