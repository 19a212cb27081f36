// Included before each source of a recorded program. It routes the calls that bring data from the device
// through decuda_record.cpp, with their place and element type.
#ifndef DECUDA_RECORD_H
#define DECUDA_RECORD_H

#include <cuda_runtime.h>

#ifdef __cplusplus
extern "C" {
#endif

// Where a call is, and what its pointers point to. The type is empty and the size 0 if that is void.
struct decuda_site {
    const char *file;
    int line;
    const char *type;
    size_t size;
};

// Each returns the status that it is given.
cudaError_t decuda_copied(struct decuda_site, cudaError_t, void *to, size_t pitch, const void *from, size_t width, size_t height, enum cudaMemcpyKind, int async, cudaStream_t);
cudaError_t decuda_allocated(struct decuda_site, cudaError_t, void *const *pointer, size_t bytes, int managed);
cudaError_t decuda_synchronized(struct decuda_site, cudaError_t);
cudaError_t decuda_free(void *);

static inline struct decuda_site decuda_at(const char *file, int line) {
    struct decuda_site site = {file, line, "", 0};
    return site;
}

#ifdef __cplusplus
}

namespace decuda_record {

// A pointer that remembers its type.
struct Pointer {
    void *address;
    const char *type;
    size_t size;
    Pointer(const void *p) : address(const_cast<void *>(p)), type(""), size(0) {}
    template <class T, size_t = sizeof(T), class = T[1]> Pointer(T *p) : address((void *)p), type(name<T>()), size(sizeof(T)) {}
    template <class T, class = int T::*> Pointer(const T &p) : address((void *)const_cast<T &>(p)), type(""), size(0) {}
    template <class T> static const char *name() { return __PRETTY_FUNCTION__; }
};

inline decuda_site typed(decuda_site site, Pointer to, Pointer from) {
    site.type = to.size ? to.type : from.type;
    site.size = to.size ? to.size : from.size;
    return site;
}

}

#define DECUDA_POINTER decuda_record::Pointer
#define DECUDA_ADDRESS(p) p.address
#define DECUDA_TYPED(site, to, from) decuda_record::typed(site, to, from)
#define DECUDA_DEFAULT(value) = value
#else
#define DECUDA_POINTER const void *
#define DECUDA_ADDRESS(p) (void *)p
#define DECUDA_TYPED(site, to, from) site
#define DECUDA_DEFAULT(value)
#endif

static inline cudaError_t decuda_memcpy(struct decuda_site site, DECUDA_POINTER to, DECUDA_POINTER from, size_t bytes, enum cudaMemcpyKind kind) {
    return decuda_copied(DECUDA_TYPED(site, to, from), cudaMemcpy(DECUDA_ADDRESS(to), DECUDA_ADDRESS(from), bytes, kind),
                         DECUDA_ADDRESS(to), bytes, DECUDA_ADDRESS(from), bytes, 1, kind, 0, 0);
}

static inline cudaError_t decuda_memcpy_async(struct decuda_site site, DECUDA_POINTER to, DECUDA_POINTER from, size_t bytes, enum cudaMemcpyKind kind, cudaStream_t stream DECUDA_DEFAULT(0)) {
    return decuda_copied(DECUDA_TYPED(site, to, from), cudaMemcpyAsync(DECUDA_ADDRESS(to), DECUDA_ADDRESS(from), bytes, kind, stream),
                         DECUDA_ADDRESS(to), bytes, DECUDA_ADDRESS(from), bytes, 1, kind, 1, stream);
}

static inline cudaError_t decuda_memcpy_2d(struct decuda_site site, DECUDA_POINTER to, size_t to_pitch, DECUDA_POINTER from, size_t from_pitch, size_t width, size_t height, enum cudaMemcpyKind kind) {
    return decuda_copied(DECUDA_TYPED(site, to, from), cudaMemcpy2D(DECUDA_ADDRESS(to), to_pitch, DECUDA_ADDRESS(from), from_pitch, width, height, kind),
                         DECUDA_ADDRESS(to), to_pitch, DECUDA_ADDRESS(from), width, height, kind, 0, 0);
}

static inline cudaError_t decuda_memcpy_2d_async(struct decuda_site site, DECUDA_POINTER to, size_t to_pitch, DECUDA_POINTER from, size_t from_pitch, size_t width, size_t height, enum cudaMemcpyKind kind, cudaStream_t stream DECUDA_DEFAULT(0)) {
    return decuda_copied(DECUDA_TYPED(site, to, from), cudaMemcpy2DAsync(DECUDA_ADDRESS(to), to_pitch, DECUDA_ADDRESS(from), from_pitch, width, height, kind, stream),
                         DECUDA_ADDRESS(to), to_pitch, DECUDA_ADDRESS(from), width, height, kind, 1, stream);
}

#ifdef __cplusplus
template <class Symbol>
cudaError_t decuda_from_symbol(decuda_site site, DECUDA_POINTER to, const Symbol &symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
    return decuda_copied(DECUDA_TYPED(site, to, to), cudaMemcpyFromSymbol(to.address, symbol, bytes, offset, kind), to.address, bytes, 0, bytes, 1, kind, 0, 0);
}

template <class Symbol>
cudaError_t decuda_from_symbol_async(decuda_site site, DECUDA_POINTER to, const Symbol &symbol, size_t bytes, size_t offset = 0, cudaMemcpyKind kind = cudaMemcpyDeviceToHost, cudaStream_t stream = 0) {
    return decuda_copied(DECUDA_TYPED(site, to, to), cudaMemcpyFromSymbolAsync(to.address, symbol, bytes, offset, kind, stream), to.address, bytes, 0, bytes, 1, kind, 1, stream);
}

template <class T> cudaError_t decuda_malloc(decuda_site site, T **pointer, size_t bytes) {
    return decuda_allocated(site, cudaMalloc(pointer, bytes), (void *const *)pointer, bytes, 0);
}

template <class T> cudaError_t decuda_malloc_managed(T **pointer, size_t bytes, unsigned flags = cudaMemAttachGlobal, const char *file = __builtin_FILE()) {
    decuda_site site = decuda_at(file, 0);
    DECUDA_POINTER typed((T *)0);
    return decuda_allocated(DECUDA_TYPED(site, typed, typed), cudaMallocManaged(pointer, bytes, flags), (void *const *)pointer, bytes, 1);
}
#else
static inline cudaError_t decuda_malloc(struct decuda_site site, void *pointer, size_t bytes) {
    return decuda_allocated(site, cudaMalloc((void **)pointer, bytes), (void **)pointer, bytes, 0);
}

static inline cudaError_t decuda_malloc_managed(void *pointer, size_t bytes, unsigned flags) {
    return decuda_allocated(decuda_at("", 0), cudaMallocManaged((void **)pointer, bytes, flags), (void **)pointer, bytes, 1);
}
#endif

// Thrust declares a function of this name, so the macro must leave the arguments alone.
#define cudaMallocManaged decuda_malloc_managed

#ifndef __CUDA_ARCH__
#define DECUDA_HERE decuda_at(__FILE__, __LINE__)
#define cudaMemcpy(...) decuda_memcpy(DECUDA_HERE, __VA_ARGS__)
#define cudaMemcpyAsync(...) decuda_memcpy_async(DECUDA_HERE, __VA_ARGS__)
#define cudaMemcpy2D(...) decuda_memcpy_2d(DECUDA_HERE, __VA_ARGS__)
#define cudaMemcpy2DAsync(...) decuda_memcpy_2d_async(DECUDA_HERE, __VA_ARGS__)
#define cudaMalloc(...) decuda_malloc(DECUDA_HERE, __VA_ARGS__)
#define cudaFree(...) decuda_free(__VA_ARGS__)
#define cudaDeviceSynchronize() decuda_synchronized(DECUDA_HERE, cudaDeviceSynchronize())
#define cudaStreamSynchronize(...) decuda_synchronized(DECUDA_HERE, cudaStreamSynchronize(__VA_ARGS__))
#define cudaEventSynchronize(...) decuda_synchronized(DECUDA_HERE, cudaEventSynchronize(__VA_ARGS__))
#ifdef __cplusplus
#define cudaMemcpyFromSymbol(...) decuda_from_symbol(DECUDA_HERE, __VA_ARGS__)
#define cudaMemcpyFromSymbolAsync(...) decuda_from_symbol_async(DECUDA_HERE, __VA_ARGS__)
#endif
#endif

// Names that newer toolkits have removed.
#define cudaThreadSynchronize cudaDeviceSynchronize
#define cudaThreadExit cudaDeviceReset
#define cudaThreadSetLimit cudaDeviceSetLimit
#define cudaThreadGetLimit cudaDeviceGetLimit
#define cudaThreadSetCacheConfig cudaDeviceSetCacheConfig
#define cudaThreadGetCacheConfig cudaDeviceGetCacheConfig
#if __CUDA_ARCH__ >= 700
#define __shfl(...) __shfl_sync(__activemask(), __VA_ARGS__)
#define __shfl_up(...) __shfl_up_sync(__activemask(), __VA_ARGS__)
#define __shfl_down(...) __shfl_down_sync(__activemask(), __VA_ARGS__)
#define __shfl_xor(...) __shfl_xor_sync(__activemask(), __VA_ARGS__)
#define __ballot(...) __ballot_sync(__activemask(), __VA_ARGS__)
#endif

#endif
