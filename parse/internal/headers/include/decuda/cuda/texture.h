// Texture and surface objects, and the texture references of older code.
#pragma once
#include <decuda/cuda/array.h>
#include <vector_types.h>

#define cudaTextureType1D 1
#define cudaTextureType2D 2
#define cudaTextureType3D 3
#define cudaTextureTypeCubemap 0x0c
#define cudaTextureType1DLayered 0xf1
#define cudaTextureType2DLayered 0xf2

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

namespace __decuda {
template <int Bits, int Count, cudaChannelFormatKind Kind, class Scaled> struct channels_of {
    typedef Scaled scaled;
    static cudaChannelFormatDesc format() { return cudaChannelFormatDesc{Bits, Count > 1 ? Bits : 0, Count > 2 ? Bits : 0, Count > 2 ? Bits : 0, Kind}; }
};
template <class T> struct channels : channels_of<0, 1, cudaChannelFormatKindNone, float> {};
template <> struct channels<char> : channels_of<8, 1, cudaChannelFormatKindSigned, float> {};
template <> struct channels<signed char> : channels_of<8, 1, cudaChannelFormatKindSigned, float> {};
template <> struct channels<char1> : channels_of<8, 1, cudaChannelFormatKindSigned, float1> {};
template <> struct channels<char2> : channels_of<8, 2, cudaChannelFormatKindSigned, float2> {};
template <> struct channels<char4> : channels_of<8, 4, cudaChannelFormatKindSigned, float4> {};
template <> struct channels<unsigned char> : channels_of<8, 1, cudaChannelFormatKindUnsigned, float> {};
template <> struct channels<uchar1> : channels_of<8, 1, cudaChannelFormatKindUnsigned, float1> {};
template <> struct channels<uchar2> : channels_of<8, 2, cudaChannelFormatKindUnsigned, float2> {};
template <> struct channels<uchar4> : channels_of<8, 4, cudaChannelFormatKindUnsigned, float4> {};
template <> struct channels<short> : channels_of<16, 1, cudaChannelFormatKindSigned, float> {};
template <> struct channels<short1> : channels_of<16, 1, cudaChannelFormatKindSigned, float1> {};
template <> struct channels<short2> : channels_of<16, 2, cudaChannelFormatKindSigned, float2> {};
template <> struct channels<short4> : channels_of<16, 4, cudaChannelFormatKindSigned, float4> {};
template <> struct channels<unsigned short> : channels_of<16, 1, cudaChannelFormatKindUnsigned, float> {};
template <> struct channels<ushort1> : channels_of<16, 1, cudaChannelFormatKindUnsigned, float1> {};
template <> struct channels<ushort2> : channels_of<16, 2, cudaChannelFormatKindUnsigned, float2> {};
template <> struct channels<ushort4> : channels_of<16, 4, cudaChannelFormatKindUnsigned, float4> {};
template <> struct channels<int> : channels_of<32, 1, cudaChannelFormatKindSigned, float> {};
template <> struct channels<int1> : channels_of<32, 1, cudaChannelFormatKindSigned, float1> {};
template <> struct channels<int2> : channels_of<32, 2, cudaChannelFormatKindSigned, float2> {};
template <> struct channels<int4> : channels_of<32, 4, cudaChannelFormatKindSigned, float4> {};
template <> struct channels<unsigned> : channels_of<32, 1, cudaChannelFormatKindUnsigned, float> {};
template <> struct channels<uint1> : channels_of<32, 1, cudaChannelFormatKindUnsigned, float1> {};
template <> struct channels<uint2> : channels_of<32, 2, cudaChannelFormatKindUnsigned, float2> {};
template <> struct channels<uint4> : channels_of<32, 4, cudaChannelFormatKindUnsigned, float4> {};
template <> struct channels<float> : channels_of<32, 1, cudaChannelFormatKindFloat, float> {};
template <> struct channels<float1> : channels_of<32, 1, cudaChannelFormatKindFloat, float1> {};
template <> struct channels<float2> : channels_of<32, 2, cudaChannelFormatKindFloat, float2> {};
template <> struct channels<float4> : channels_of<32, 4, cudaChannelFormatKindFloat, float4> {};

// fetched<T, Mode>::type is what a reference to texels of type T returns.
template <class T, cudaTextureReadMode Mode> struct fetched { typedef T type; };
template <class T> struct fetched<T, cudaReadModeNormalizedFloat> { typedef typename channels<T>::scaled type; };

[[decuda::go("cuda.CreateTextureObject")]] cudaError_t create_object([[decuda::ref]] unsigned long long *object, textureReference texture);
[[decuda::go("cuda.TextureOf"), decuda::reads]] __device__ const textureReference &texture_of(unsigned long long object);
template <class T> [[decuda::go("cuda.Tex1Dfetch"), decuda::type_args, decuda::reads]] __device__ T tex1Dfetch(const textureReference &texture, int i);
template <class T> [[decuda::go("cuda.Tex1D"), decuda::type_args, decuda::reads]] __device__ T tex1D(const textureReference &texture, float x);
template <class T> [[decuda::go("cuda.Tex2D"), decuda::type_args, decuda::reads]] __device__ T tex2D(const textureReference &texture, float x, float y);
template <class T> [[decuda::go("cuda.Tex3D"), decuda::type_args, decuda::reads]] __device__ T tex3D(const textureReference &texture, float x, float y, float z);
template <class T> [[decuda::go("cuda.Tex1DLayered"), decuda::type_args, decuda::reads]] __device__ T tex1DLayered(const textureReference &texture, float x, int layer);
template <class T> [[decuda::go("cuda.Tex2DLayered"), decuda::type_args, decuda::reads]] __device__ T tex2DLayered(const textureReference &texture, float x, float y, int layer);
template <class T> [[decuda::go("cuda.TexCubemap"), decuda::type_args, decuda::reads]] __device__ T texCubemap(const textureReference &texture, float x, float y, float z);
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

template <class T> [[decuda::inline]]
inline __device__ T tex1Dfetch(cudaTextureObject_t object, int i)
{
    return __decuda::tex1Dfetch<T>(__decuda::texture_of(object), i);
}
template <class T> [[decuda::inline]]
inline __device__ void tex1Dfetch(T *result, cudaTextureObject_t object, int i)
{
    return (void)(*result = ::tex1Dfetch<T>(object, i));
}
template <class T> [[decuda::inline]] inline __device__ T tex1D(cudaTextureObject_t object, float x) { return __decuda::tex1D<T>(__decuda::texture_of(object), x); }
template <class T> [[decuda::inline]] inline __device__ void tex1D(T *result, cudaTextureObject_t object, float x) { return (void)(*result = ::tex1D<T>(object, x)); }
template <class T> [[decuda::inline]]
inline __device__ T tex2D(cudaTextureObject_t object, float x, float y)
{
    return __decuda::tex2D<T>(__decuda::texture_of(object), x, y);
}
template <class T> [[decuda::inline]]
inline __device__ void tex2D(T *result, cudaTextureObject_t object, float x, float y)
{
    return (void)(*result = ::tex2D<T>(object, x, y));
}
template <class T> [[decuda::inline]]
inline __device__ T tex3D(cudaTextureObject_t object, float x, float y, float z)
{
    return __decuda::tex3D<T>(__decuda::texture_of(object), x, y, z);
}
template <class T> [[decuda::inline]]
inline __device__ void tex3D(T *result, cudaTextureObject_t object, float x, float y, float z)
{
    return (void)(*result = ::tex3D<T>(object, x, y, z));
}
template <class T> [[decuda::inline]]
inline __device__ T tex1DLayered(cudaTextureObject_t object, float x, int layer)
{
    return __decuda::tex1DLayered<T>(__decuda::texture_of(object), x, layer);
}
template <class T> [[decuda::inline]]
inline __device__ void tex1DLayered(T *result, cudaTextureObject_t object, float x, int layer)
{
    return (void)(*result = ::tex1DLayered<T>(object, x, layer));
}
template <class T> [[decuda::inline]]
inline __device__ T tex2DLayered(cudaTextureObject_t object, float x, float y, int layer)
{
    return __decuda::tex2DLayered<T>(__decuda::texture_of(object), x, y, layer);
}
template <class T> [[decuda::inline]]
inline __device__ void tex2DLayered(T *result, cudaTextureObject_t object, float x, float y, int layer)
{
    return (void)(*result = ::tex2DLayered<T>(object, x, y, layer));
}
template <class T> [[decuda::inline]]
inline __device__ T texCubemap(cudaTextureObject_t object, float x, float y, float z)
{
    return __decuda::texCubemap<T>(__decuda::texture_of(object), x, y, z);
}
template <class T> [[decuda::inline]]
inline __device__ void texCubemap(T *result, cudaTextureObject_t object, float x, float y, float z)
{
    return (void)(*result = ::texCubemap<T>(object, x, y, z));
}

template <class T> [[decuda::inline]]
inline __device__ T surf1Dread(cudaSurfaceObject_t object, int x, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(__decuda::texture_of(object), x, 0, 0, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf1Dread(T *result, cudaSurfaceObject_t object, int x, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = ::surf1Dread<T>(object, x, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf1Dwrite(T value, cudaSurfaceObject_t object, int x, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, __decuda::texture_of(object), x, 0, 0, mode);
}
template <class T> [[decuda::inline]]
inline __device__ T surf2Dread(cudaSurfaceObject_t object, int x, int y, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(__decuda::texture_of(object), x, y, 0, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf2Dread(T *result, cudaSurfaceObject_t object, int x, int y, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = ::surf2Dread<T>(object, x, y, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf2Dwrite(T value, cudaSurfaceObject_t object, int x, int y, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, __decuda::texture_of(object), x, y, 0, mode);
}
template <class T> [[decuda::inline]]
inline __device__ T surf3Dread(cudaSurfaceObject_t object, int x, int y, int z, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(__decuda::texture_of(object), x, y, z, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf3Dread(T *result, cudaSurfaceObject_t object, int x, int y, int z, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = ::surf3Dread<T>(object, x, y, z, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf3Dwrite(T value, cudaSurfaceObject_t object, int x, int y, int z, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, __decuda::texture_of(object), x, y, z, mode);
}
template <class T> [[decuda::inline]]
inline __device__ T surf1DLayeredread(cudaSurfaceObject_t object, int x, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(__decuda::texture_of(object), x, 0, layer, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf1DLayeredread(T *result, cudaSurfaceObject_t object, int x, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = ::surf1DLayeredread<T>(object, x, layer, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf1DLayeredwrite(T value, cudaSurfaceObject_t object, int x, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, __decuda::texture_of(object), x, 0, layer, mode);
}
template <class T> [[decuda::inline]]
inline __device__ T surf2DLayeredread(cudaSurfaceObject_t object, int x, int y, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_read<T>(__decuda::texture_of(object), x, y, layer, mode);
}
template <class T> [[decuda::inline]]
inline __device__ void surf2DLayeredread(T *result, cudaSurfaceObject_t object, int x, int y, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return (void)(*result = ::surf2DLayeredread<T>(object, x, y, layer, mode));
}
template <class T> [[decuda::inline]]
inline __device__ void surf2DLayeredwrite(T value, cudaSurfaceObject_t object, int x, int y, int layer, cudaSurfaceBoundaryMode mode = cudaBoundaryModeTrap)
{
    return __decuda::surface_write<T>(value, __decuda::texture_of(object), x, y, layer, mode);
}

// A variable of this type is shared by host and device code.
template <class T, int Dimensions = 1, cudaTextureReadMode Mode = cudaReadModeElementType>
struct texture : textureReference {
    texture(int is_normalized = 0, cudaTextureFilterMode filter = cudaFilterModePoint, cudaTextureAddressMode mode = cudaAddressModeClamp)
        : textureReference{is_normalized, filter, {mode, mode, mode}, __decuda::channels<T>::format(), Mode}
    {
    }
};

template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex1Dfetch(const texture<T, D, M> &t, int i)
{
    return __decuda::tex1Dfetch<typename __decuda::fetched<T, M>::type>(t, i);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex1D(const texture<T, D, M> &t, float x)
{
    return __decuda::tex1D<typename __decuda::fetched<T, M>::type>(t, x);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex2D(const texture<T, D, M> &t, float x, float y)
{
    return __decuda::tex2D<typename __decuda::fetched<T, M>::type>(t, x, y);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex3D(const texture<T, D, M> &t, float x, float y, float z)
{
    return __decuda::tex3D<typename __decuda::fetched<T, M>::type>(t, x, y, z);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex1DLayered(const texture<T, D, M> &t, float x, int layer)
{
    return __decuda::tex1DLayered<typename __decuda::fetched<T, M>::type>(t, x, layer);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type tex2DLayered(const texture<T, D, M> &t, float x, float y, int layer)
{
    return __decuda::tex2DLayered<typename __decuda::fetched<T, M>::type>(t, x, y, layer);
}
template <class T, int D, cudaTextureReadMode M> [[decuda::inline]]
__device__ inline typename __decuda::fetched<T, M>::type texCubemap(const texture<T, D, M> &t, float x, float y, float z)
{
    return __decuda::texCubemap<typename __decuda::fetched<T, M>::type>(t, x, y, z);
}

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
[[decuda::inline]] inline cudaError_t cudaBindTextureToArray(const textureReference &t, cudaArray_const_t array) { return t.bind(array); }
[[decuda::inline]]
inline cudaError_t cudaBindTextureToArray(const textureReference &t, cudaArray_const_t array, const cudaChannelFormatDesc &format)
{
    return t.bind(array);
}
[[decuda::inline]]
inline cudaError_t cudaBindTextureToArray(const textureReference *t, cudaArray_const_t array, const cudaChannelFormatDesc *format)
{
    return t->bind(array);
}
[[decuda::inline]] inline cudaError_t cudaUnbindTexture(const textureReference &t) { return t.unbind(); }
[[decuda::inline]] inline cudaError_t cudaUnbindTexture(const textureReference *t) { return t->unbind(); }

[[decuda::unsupported("mipmapped textures", "sample one array for each level")]] int cudaMallocMipmappedArray(...);
[[decuda::unsupported("mipmapped textures", "sample one array for each level")]] int cudaGetMipmappedArrayLevel(...);
[[decuda::unsupported("mipmapped textures", "sample one array for each level")]] int cudaFreeMipmappedArray(...);
