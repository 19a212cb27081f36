// Three-dimensional memory, and CUDA arrays.
#pragma once
#include <decuda/cuda/memory.h>

#define cudaArrayDefault 0
#define cudaArrayLayered 1
#define cudaArraySurfaceLoadStore 2
#define cudaArrayCubemap 4
#define cudaArrayTextureGather 8

enum [[decuda::go("cuda.ChannelFormatKind")]] cudaChannelFormatKind : int {
    cudaChannelFormatKindSigned [[decuda::go("cuda.ChannelFormatKindSigned")]],
    cudaChannelFormatKindUnsigned [[decuda::go("cuda.ChannelFormatKindUnsigned")]],
    cudaChannelFormatKindFloat [[decuda::go("cuda.ChannelFormatKindFloat")]],
    cudaChannelFormatKindNone [[decuda::go("cuda.ChannelFormatKindNone")]]
};

struct [[decuda::go("cuda.ChannelFormatDesc")]] cudaChannelFormatDesc { int x, y, z, w; enum cudaChannelFormatKind f; };
struct [[decuda::go("cuda.Extent")]] cudaExtent { size_t width, height, depth; };
struct [[decuda::go("cuda.Pos")]] cudaPos { size_t x, y, z; };
struct [[decuda::go("cuda.PitchedPtr")]] cudaPitchedPtr { void *ptr; size_t pitch, xsize, ysize; };

struct [[decuda::go("cuda.Array"), decuda::handle, decuda::opaque(8)]] cudaArray {};
typedef struct cudaArray *cudaArray_t;
typedef const struct cudaArray *cudaArray_const_t;

struct [[decuda::go("cuda.Memcpy3DParms")]] cudaMemcpy3DParms {
    cudaArray_t srcArray;
    struct cudaPos srcPos;
    struct cudaPitchedPtr srcPtr;
    cudaArray_t dstArray;
    struct cudaPos dstPos;
    struct cudaPitchedPtr dstPtr;
    struct cudaExtent extent;
    enum cudaMemcpyKind kind;
};

[[decuda::go("cuda.Malloc3D")]] cudaError_t cudaMalloc3D([[decuda::ref]] struct cudaPitchedPtr *p, struct cudaExtent extent);
[[decuda::go("cuda.Memset3D")]] cudaError_t cudaMemset3D(struct cudaPitchedPtr p, int byte, struct cudaExtent extent);
[[decuda::go("cuda.Memcpy3D")]] cudaError_t cudaMemcpy3D([[decuda::ref]] const struct cudaMemcpy3DParms *copy);
[[decuda::go("cuda.FreeArray")]] cudaError_t cudaFreeArray(cudaArray_t array);
[[decuda::go("cuda.GetChannelDesc")]] cudaError_t cudaGetChannelDesc([[decuda::ref]] struct cudaChannelFormatDesc *format, cudaArray_const_t array);
[[decuda::go("cuda.MemcpyToArray")]] cudaError_t cudaMemcpyToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t bytes, enum cudaMemcpyKind kind);
[[decuda::go("cuda.MemcpyFromArray")]] cudaError_t cudaMemcpyFromArray(void *to, cudaArray_const_t from, size_t x, size_t y, size_t bytes, enum cudaMemcpyKind kind);
[[decuda::go("cuda.Memcpy2DToArray")]] cudaError_t cudaMemcpy2DToArray(cudaArray_t to, size_t x, size_t y, const void *from, size_t pitch, size_t width, size_t height, enum cudaMemcpyKind kind);
[[decuda::go("cuda.Memcpy2DFromArray")]] cudaError_t cudaMemcpy2DFromArray(void *to, size_t pitch, cudaArray_const_t from, size_t x, size_t y, size_t width, size_t height, enum cudaMemcpyKind kind);

#ifdef __cplusplus
[[decuda::go("cuda.MallocArray")]] cudaError_t cudaMallocArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, size_t width, size_t height = 0, unsigned flags = 0);
[[decuda::go("cuda.Malloc3DArray")]] cudaError_t cudaMalloc3DArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, struct cudaExtent extent, unsigned flags = 0);
[[decuda::go("cuda.Memcpy3DAsync")]] cudaError_t cudaMemcpy3DAsync([[decuda::ref]] const struct cudaMemcpy3DParms *copy, cudaStream_t stream = 0);

[[decuda::inline]] inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) { return cudaExtent{width, height, depth}; }
[[decuda::inline]] inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return cudaPos{x, y, z}; }
[[decuda::inline]] inline cudaPitchedPtr make_cudaPitchedPtr(void *p, size_t pitch, size_t xsize, size_t ysize) { return cudaPitchedPtr{p, pitch, xsize, ysize}; }
[[decuda::inline]]
inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)
{
    return cudaChannelFormatDesc{x, y, z, w, f};
}
#else
[[decuda::go("cuda.MallocArray")]] cudaError_t cudaMallocArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, size_t width, size_t height, unsigned flags);
[[decuda::go("cuda.Malloc3DArray")]] cudaError_t cudaMalloc3DArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, struct cudaExtent extent, unsigned flags);
[[decuda::go("cuda.Memcpy3DAsync")]] cudaError_t cudaMemcpy3DAsync([[decuda::ref]] const struct cudaMemcpy3DParms *copy, cudaStream_t stream);
#endif
