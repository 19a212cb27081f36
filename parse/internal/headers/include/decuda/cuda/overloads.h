// The C++ forms of the API: typed out-parameters, and symbols by reference.
#pragma once
#include <decuda/cuda/memory.h>

template <class T> [[decuda::inline]] inline cudaError_t cudaMalloc(T **p, size_t bytes) { return ::cudaMalloc((void **)p, bytes); }
template <class T> [[decuda::inline]] inline cudaError_t cudaMallocAsync(T **p, size_t bytes, cudaStream_t stream) { return ::cudaMalloc((void **)p, bytes); }
template <class T> [[decuda::inline]]
inline cudaError_t cudaMallocManaged(T **p, size_t bytes, unsigned flags = 1)
{
    return ::cudaMallocManaged((void **)p, bytes, flags);
}
template <class T> [[decuda::inline]] inline cudaError_t cudaMallocHost(T **p, size_t bytes, unsigned flags = 0) { return ::cudaMallocHost((void **)p, bytes); }
template <class T> [[decuda::inline]] inline cudaError_t cudaHostAlloc(T **p, size_t bytes, unsigned flags) { return ::cudaHostAlloc((void **)p, bytes, flags); }
template <class T> [[decuda::inline]]
inline cudaError_t cudaMallocPitch(T **p, size_t *pitch, size_t width, size_t height)
{
    return ::cudaMallocPitch((void **)p, pitch, width, height);
}
template <class T> [[decuda::inline]] inline cudaError_t cudaHostGetDevicePointer(T **device, void *host, unsigned flags) { return *device = (T *)host, cudaSuccess; }

[[decuda::inline]]
inline cudaError_t cudaMemcpyPeerAsync(void *to, int to_device, const void *from, int from_device, size_t bytes, cudaStream_t stream = 0)
{
    return cudaMemcpyAsync(to, from, bytes, cudaMemcpyDeviceToDevice, stream);
}

[[decuda::go("cuda.MemcpyToSymbolAsync")]] cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0);
[[decuda::go("cuda.MemcpyFromSymbolAsync")]] cudaError_t cudaMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0);
[[decuda::go("cuda.MemcpyToSymbol")]] cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice);
[[decuda::go("cuda.MemcpyFromSymbol")]] cudaError_t cudaMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost);

template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyToSymbol(T &symbol, const void *from, size_t bytes)
{
    return ::cudaMemcpy((void *)&symbol, from, bytes, cudaMemcpyHostToDevice);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyFromSymbol(void *to, T &symbol, size_t bytes)
{
    return ::cudaMemcpy(to, (const void *)&symbol, bytes, cudaMemcpyDeviceToHost);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyToSymbol(T &symbol, const void *from, size_t bytes, size_t offset, cudaMemcpyKind kind = cudaMemcpyHostToDevice)
{
    return ::cudaMemcpyToSymbol((const void *)&symbol, from, bytes, offset, kind);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyFromSymbol(void *to, T &symbol, size_t bytes, size_t offset, cudaMemcpyKind kind = cudaMemcpyDeviceToHost)
{
    return ::cudaMemcpyFromSymbol(to, (const void *)&symbol, bytes, offset, kind);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyToSymbolAsync(T &symbol, const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice, cudaStream_t stream = 0)
{
    return ::cudaMemcpyToSymbolAsync((const void *)&symbol, from, bytes, offset, kind, stream);
}
template <class T> [[decuda::inline]]
inline cudaError_t cudaMemcpyFromSymbolAsync(void *to, T &symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0)
{
    return ::cudaMemcpyFromSymbolAsync(to, (const void *)&symbol, bytes, offset, kind, stream);
}
template <class T> [[decuda::inline]] inline cudaError_t cudaGetSymbolAddress(void **address, T &symbol) { return *address = (void *)&symbol, cudaSuccess; }
template <class T> [[decuda::inline]] inline cudaError_t cudaGetSymbolSize(size_t *bytes, T &symbol) { return *bytes = sizeof(T), cudaSuccess; }

// Before CUDA 5 a string could name the symbol. The templates above would take the string for it.
template <size_t N> [[decuda::unsupported("a symbol named by a string", "remove the quotation marks")]]
cudaError_t cudaMemcpyToSymbol(const char (&name)[N], const void *from, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyHostToDevice);
template <size_t N> [[decuda::unsupported("a symbol named by a string", "remove the quotation marks")]]
cudaError_t cudaMemcpyFromSymbol(void *to, const char (&name)[N], size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost);
template <size_t N> [[decuda::unsupported("a symbol named by a string", "remove the quotation marks")]]
cudaError_t cudaGetSymbolAddress(void **address, const char (&name)[N]);
