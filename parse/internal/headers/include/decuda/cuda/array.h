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
[[decuda::go("cuda.FreeArray")]] cudaError_t cudaFreeArray(cudaArray_t array);
[[decuda::go("cuda.GetChannelDesc")]] cudaError_t cudaGetChannelDesc([[decuda::ref]] struct cudaChannelFormatDesc *format, cudaArray_const_t array);
[[decuda::go("cuda.ArrayGetInfo")]] cudaError_t cudaArrayGetInfo([[decuda::ref]] struct cudaChannelFormatDesc *format, [[decuda::ref]] struct cudaExtent *extent, [[decuda::ref]] unsigned *flags, cudaArray_t array);

// Only C++ has default arguments.
#each (condition, zero, within) in (ifdef, = 0, = cudaMemcpyDeviceToDevice) (ifndef, , )
#${condition} __cplusplus
[[decuda::go("cuda.MallocArray")]] cudaError_t cudaMallocArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, size_t width, size_t height ${zero}, unsigned flags ${zero});
[[decuda::go("cuda.Malloc3DArray")]] cudaError_t cudaMalloc3DArray([[decuda::ref]] cudaArray_t *array, [[decuda::ref]] const struct cudaChannelFormatDesc *format, struct cudaExtent extent, unsigned flags ${zero});
[[decuda::go("cuda.MemcpyArrayToArray")]] cudaError_t cudaMemcpyArrayToArray(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_const_t from, size_t x, size_t y, size_t bytes, enum cudaMemcpyKind kind ${within});
[[decuda::go("cuda.Memcpy2DArrayToArray")]] cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t to, size_t to_x, size_t to_y, cudaArray_const_t from, size_t x, size_t y, size_t width, size_t height, enum cudaMemcpyKind kind ${within});
#each (Async, stream) in (, ) (Async, ,cudaStream_t stream ${zero})
[[decuda::go("cuda.Memset3D${Async}")]] cudaError_t cudaMemset3D${Async}(struct cudaPitchedPtr p, int byte, struct cudaExtent extent${stream});
[[decuda::go("cuda.Memcpy3D${Async}")]] cudaError_t cudaMemcpy3D${Async}([[decuda::ref]] const struct cudaMemcpy3DParms *copy${stream});
[[decuda::go("cuda.MemcpyToArray${Async}")]] cudaError_t cudaMemcpyToArray${Async}(cudaArray_t to, size_t x, size_t y, const void *from, size_t bytes, enum cudaMemcpyKind kind${stream});
[[decuda::go("cuda.MemcpyFromArray${Async}")]] cudaError_t cudaMemcpyFromArray${Async}(void *to, cudaArray_const_t from, size_t x, size_t y, size_t bytes, enum cudaMemcpyKind kind${stream});
[[decuda::go("cuda.Memcpy2DToArray${Async}")]] cudaError_t cudaMemcpy2DToArray${Async}(cudaArray_t to, size_t x, size_t y, const void *from, size_t pitch, size_t width, size_t height, enum cudaMemcpyKind kind${stream});
[[decuda::go("cuda.Memcpy2DFromArray${Async}")]] cudaError_t cudaMemcpy2DFromArray${Async}(void *to, size_t pitch, cudaArray_const_t from, size_t x, size_t y, size_t width, size_t height, enum cudaMemcpyKind kind${stream});
#end
#endif
#end

#ifdef __cplusplus
[[decuda::inline]] inline cudaExtent make_cudaExtent(size_t width, size_t height, size_t depth) { return cudaExtent{width, height, depth}; }
[[decuda::inline]] inline cudaPos make_cudaPos(size_t x, size_t y, size_t z) { return cudaPos{x, y, z}; }
[[decuda::inline]] inline cudaPitchedPtr make_cudaPitchedPtr(void *p, size_t pitch, size_t xsize, size_t ysize) { return cudaPitchedPtr{p, pitch, xsize, ysize}; }
[[decuda::inline]]
inline cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, cudaChannelFormatKind f)
{
    return cudaChannelFormatDesc{x, y, z, w, f};
}
#endif
