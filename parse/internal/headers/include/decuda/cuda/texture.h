// Texture and surface objects, and the texture references of older code.
#pragma once
#include <decuda/cuda/array.h>
#include <vector_types.h>

#each (Shape, value) in (1D, 1) (2D, 2) (3D, 3) (Cubemap, 0x0c) (1DLayered, 0xf1) (2DLayered, 0xf2) (CubemapLayered, 0xfc)
#define cudaTextureType${Shape} ${value}
#define cudaSurfaceType${Shape} ${value}
#end

enum [[decuda::go("cuda.TextureAddressMode")]] cudaTextureAddressMode : int {
    cudaAddressModeWrap [[decuda::go("cuda.AddressModeWrap")]],
    cudaAddressModeClamp [[decuda::go("cuda.AddressModeClamp")]],
    cudaAddressModeMirror [[decuda::go("cuda.AddressModeMirror")]],
    cudaAddressModeBorder [[decuda::go("cuda.AddressModeBorder")]]
};
enum [[decuda::go("cuda.TextureFilterMode")]] cudaTextureFilterMode : int {
    cudaFilterModePoint [[decuda::go("cuda.FilterModePoint")]],
    cudaFilterModeLinear [[decuda::go("cuda.FilterModeLinear")]]
};
enum [[decuda::go("cuda.TextureReadMode")]] cudaTextureReadMode : int {
    cudaReadModeElementType [[decuda::go("cuda.ReadModeElementType")]],
    cudaReadModeNormalizedFloat [[decuda::go("cuda.ReadModeNormalizedFloat")]]
};
enum [[decuda::go("cuda.SurfaceBoundaryMode")]] cudaSurfaceBoundaryMode : int {
    cudaBoundaryModeZero [[decuda::go("cuda.BoundaryModeZero")]],
    cudaBoundaryModeClamp [[decuda::go("cuda.BoundaryModeClamp")]],
    cudaBoundaryModeTrap [[decuda::go("cuda.BoundaryModeTrap")]]
};
enum cudaResourceType : int {
    cudaResourceTypeArray,
    cudaResourceTypeMipmappedArray,
    cudaResourceTypeLinear,
    cudaResourceTypePitch2D
};

typedef unsigned long long cudaTextureObject_t, cudaSurfaceObject_t;

struct cudaResourceDesc {
    cudaResourceType resType;
    struct {
        struct { cudaArray_t array; } array;
        struct { void *devPtr; cudaChannelFormatDesc desc; size_t sizeInBytes; } linear;
        struct { void *devPtr; cudaChannelFormatDesc desc; size_t width, height, pitchInBytes; } pitch2D;
    } res;
    unsigned flags;
};

struct cudaTextureDesc {
    cudaTextureAddressMode addressMode[3];
    cudaTextureFilterMode filterMode;
    cudaTextureReadMode readMode;
    int sRGB;
    float borderColor[4];
    int normalizedCoords;
    unsigned maxAnisotropy;
};

struct [[decuda::go("cuda.Texels"), decuda::handle, decuda::opaque(8)]] __decuda_texels {};

struct [[decuda::go("cuda.Texture")]] textureReference {
    int normalized;
    cudaTextureFilterMode filterMode;
    cudaTextureAddressMode addressMode[3];
    cudaChannelFormatDesc channelDesc;
    cudaTextureReadMode readMode;
    float borderColor[4];
    __decuda_texels *texels;

    [[decuda::go("Bind")]] cudaError_t bind([[decuda::ref]] size_t *offset, const void *p, cudaChannelFormatDesc format, size_t bytes) const;
    [[decuda::go("Bind2D")]] cudaError_t bind([[decuda::ref]] size_t *offset, const void *p, cudaChannelFormatDesc format, size_t width, size_t height, size_t pitch) const;
    [[decuda::go("BindArray")]] cudaError_t bind(cudaArray_const_t array) const;
    [[decuda::go("Unbind")]] cudaError_t unbind() const;
};

struct __half;
struct __half2;

namespace __decuda {
template <int Bits, int Count, cudaChannelFormatKind Kind, class Scaled> struct channels_of {
    typedef Scaled scaled;
    static cudaChannelFormatDesc format() { return cudaChannelFormatDesc{Bits, Count > 1 ? Bits : 0, Count > 2 ? Bits : 0, Count > 2 ? Bits : 0, Kind}; }
};
template <class T> struct channels : channels_of<0, 1, cudaChannelFormatKindNone, float> {};
template <> struct channels<char> : channels_of<8, 1, cudaChannelFormatKindSigned, float> {};
template <> struct channels<__half> : channels_of<16, 1, cudaChannelFormatKindFloat, float> {};
template <> struct channels<__half2> : channels_of<16, 2, cudaChannelFormatKindFloat, float2> {};
#each (T, name, bits, Kind) in (signed char, char, 8, Signed) (unsigned char, uchar, 8, Unsigned) (short, short, 16, Signed) (unsigned short, ushort, 16, Unsigned) (int, int, 32, Signed) (unsigned, uint, 32, Unsigned) (float, float, 32, Float)
template <> struct channels<${T}> : channels_of<${bits}, 1, cudaChannelFormatKind${Kind}, float> {};
#each n in 1 2 4
template <> struct channels<${name}${n}> : channels_of<${bits}, ${n}, cudaChannelFormatKind${Kind}, float${n}> {};
#end
#end

// fetched<T, Mode>::type is what a reference to texels of type T returns.
template <class T, cudaTextureReadMode Mode> struct fetched { typedef T type; };
template <class T> struct fetched<T, cudaReadModeNormalizedFloat> { typedef typename channels<T>::scaled type; };

[[decuda::go("cuda.CreateTextureObject")]] cudaError_t create_object([[decuda::ref]] unsigned long long *object, textureReference texture);
[[decuda::go("cuda.TextureOf"), decuda::reads]] __device__ const textureReference &texture_of(unsigned long long object);
template <class T> [[decuda::go("cuda.SurfaceRead"), decuda::type_args, decuda::reads]] __device__ T surface_read(const textureReference &surface, int x, int y, int z, cudaSurfaceBoundaryMode mode);
template <class T> [[decuda::go("cuda.SurfaceWrite"), decuda::type_args]] __device__ void surface_write(T value, const textureReference &surface, int x, int y, int z, cudaSurfaceBoundaryMode mode);
}

template <class T> [[decuda::inline]] inline cudaChannelFormatDesc cudaCreateChannelDesc() { return __decuda::channels<T>::format(); }
[[decuda::inline]] inline cudaChannelFormatDesc cudaCreateChannelDescHalf() { return __decuda::channels_of<16, 1, cudaChannelFormatKindFloat, float>::format(); }
[[decuda::inline]] inline cudaChannelFormatDesc cudaCreateChannelDescHalf2() { return __decuda::channels_of<16, 2, cudaChannelFormatKindFloat, float>::format(); }
[[decuda::inline]] inline cudaChannelFormatDesc cudaCreateChannelDescHalf4() { return __decuda::channels_of<16, 4, cudaChannelFormatKindFloat, float>::format(); }

__host__ inline cudaError_t cudaCreateTextureObject(cudaTextureObject_t *object, const cudaResourceDesc *resource, const cudaTextureDesc *desc, decltype(nullptr) view)
{
    if (desc->sRGB) return cudaErrorNotSupported;
    textureReference texture = {};
    texture.normalized = desc->normalizedCoords;
    texture.filterMode = resource->resType == cudaResourceTypeLinear ? cudaFilterModePoint : desc->filterMode;
    texture.readMode = desc->readMode;
    for (int axis = 0; axis < 3; axis++) texture.addressMode[axis] = desc->addressMode[axis];
    for (int channel = 0; channel < 4; channel++) texture.borderColor[channel] = desc->borderColor[channel];

    const auto &res = resource->res;
    cudaError_t status;
    if (resource->resType == cudaResourceTypeLinear)
        status = texture.bind(nullptr, res.linear.devPtr, res.linear.desc, res.linear.sizeInBytes);
    else if (resource->resType == cudaResourceTypePitch2D)
        status = texture.bind(nullptr, res.pitch2D.devPtr, res.pitch2D.desc, res.pitch2D.width, res.pitch2D.height, res.pitch2D.pitchInBytes);
    else
        status = texture.bind(res.array.array);
    return status != cudaSuccess ? status : __decuda::create_object(object, texture);
}

__host__ inline cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *object, const cudaResourceDesc *resource)
{
    cudaTextureDesc plain = {};
    return cudaCreateTextureObject(object, resource, &plain, nullptr);
}

[[decuda::go("cuda.DestroyTextureObject")]] cudaError_t cudaDestroyTextureObject(cudaTextureObject_t object);
[[decuda::go("cuda.DestroyTextureObject")]] cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t object);

// Variables of these types are shared by host and device code.
template <class T, int Dimensions = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
struct texture : textureReference {
    texture(int is_normalized = 0, cudaTextureFilterMode filter = cudaFilterModePoint, cudaTextureAddressMode mode = cudaAddressModeClamp)
        : textureReference{is_normalized, filter, {mode, mode, mode}, __decuda::channels<T>::format(), Mode}
    {
    }
};
template <class T, int Dimensions = 1> using surface = texture<T, Dimensions>;
typedef textureReference surfaceReference;

#each (f, place, at) in (1Dfetch, int i, i) (1D, float x, x) (2D, float x,float y, x,y) (3D, float x,float y,float z, x,y,z) (1DLayered, float x,int layer, x,layer) (2DLayered, float x,float y,int layer, x,y,layer) (Cubemap, float x,float y,float z, x,y,z) (CubemapLayered, float x,float y,float z,int layer, x,y,z,layer) (2Dgather, float x,float y,int channel = 0, x,y,channel)
namespace __decuda {
template <class T> [[decuda::go("cuda.Tex${f}"), decuda::type_args, decuda::reads]] __device__ T tex${f}(const textureReference &texture, ${place});
}
template <class T> [[decuda::inline]] inline __device__ T tex${f}(cudaTextureObject_t object, ${place}) { return __decuda::tex${f}<T>(__decuda::texture_of(object), ${at}); }
template <class T> [[decuda::inline]] inline __device__ void tex${f}(T *result, cudaTextureObject_t object, ${place}) { return (void)(*result = ::tex${f}<T>(object, ${at})); }
#end

#each (f, place, at) in (1Dfetch, int i, i) (1D, float x, x) (2D, float x,float y, x,y) (3D, float x,float y,float z, x,y,z) (1DLayered, float x,int layer, x,layer) (2DLayered, float x,float y,int layer, x,y,layer) (Cubemap, float x,float y,float z, x,y,z)
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex${f}(const texture<T, D, M> &t, ${place})
{
    return __decuda::tex${f}<typename __decuda::fetched<T, M>::type>(t, ${at});
}
#end

// Without mipmaps every level of detail is the first.
#each (f, place, at) in (1D, float x, x) (2D, float x,float y, x,y) (3D, float x,float y,float z, x,y,z)
template <class T> [[decuda::inline]] inline __device__ T tex${f}Lod(cudaTextureObject_t object, ${place}, float level) { return ::tex${f}<T>(object, ${at}); }
#end

#each (Surface, texture) in (cudaSurfaceObject_t, __decuda::texture_of) (const surfaceReference &, )
#each (f, place, at) in (1D, int x, x,0,0) (2D, int x,int y, x,y,0) (3D, int x,int y,int z, x,y,z) (1DLayered, int x,int layer, x,0,layer) (2DLayered, int x,int y,int layer, x,y,layer) (Cubemap, int x,int y,int face, x,y,face)
template <class T> [[decuda::inline]]
inline __device__ T surf${f}read(${Surface} s, ${place}, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(${texture}(s), ${at}, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf${f}read(T *result, ${Surface} s, ${place}, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = __decuda::surface_read<T>(${texture}(s), ${at}, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf${f}write(T value, ${Surface} s, ${place}, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, ${texture}(s), ${at}, mode);
}
#end
#end

__host__ inline cudaError_t cudaBindTexture(size_t *offset, const textureReference &t, const void *p, size_t bytes = -1) { return t.bind(offset, p, t.channelDesc, bytes); }
[[decuda::inline]]
inline cudaError_t cudaBindTexture(size_t *offset, const textureReference &t, const void *p, cudaChannelFormatDesc format, size_t bytes = -1)
{
    return t.bind(offset, p, format, bytes);
}
[[decuda::inline]]
inline cudaError_t cudaBindTexture(size_t *offset, const textureReference *t, const void *p, const cudaChannelFormatDesc *format, size_t bytes = -1)
{
    return t->bind(offset, p, *format, bytes);
}
__host__ inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference &t, const void *p, size_t width, size_t height, size_t pitch) { return t.bind(offset, p, t.channelDesc, width, height, pitch); }
[[decuda::inline]]
inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference &t, const void *p, cudaChannelFormatDesc format, size_t width, size_t height, size_t pitch)
{
    return t.bind(offset, p, format, width, height, pitch);
}
[[decuda::inline]]
inline cudaError_t cudaBindTexture2D(size_t *offset, const textureReference *t, const void *p, const cudaChannelFormatDesc *format, size_t width, size_t height, size_t pitch)
{
    return t->bind(offset, p, *format, width, height, pitch);
}
#each Kind in Texture Surface
[[decuda::inline]] inline cudaError_t cudaBind${Kind}ToArray(const textureReference &t, cudaArray_const_t array) { return t.bind(array); }
[[decuda::inline]] inline cudaError_t cudaBind${Kind}ToArray(const textureReference &t, cudaArray_const_t array, const cudaChannelFormatDesc &format) { return t.bind(array); }
[[decuda::inline]] inline cudaError_t cudaBind${Kind}ToArray(const textureReference *t, cudaArray_const_t array, const cudaChannelFormatDesc *format) { return t->bind(array); }
#end
[[decuda::inline]] inline cudaError_t cudaUnbindTexture(const textureReference &t) { return t.unbind(); }
[[decuda::inline]] inline cudaError_t cudaUnbindTexture(const textureReference *t) { return t->unbind(); }

struct [[decuda::unsupported("a mipmapped texture", "sample one array for each level")]] cudaMipmappedArray {};
typedef cudaMipmappedArray *cudaMipmappedArray_t;
#each f in cudaMallocMipmappedArray cudaGetMipmappedArrayLevel cudaFreeMipmappedArray
[[decuda::unsupported("a mipmapped texture", "sample one array for each level")]] int ${f}(...);
#end
