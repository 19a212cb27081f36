// Textures beyond the plain cases: weights, mirroring, scaled integers, three dimensions, layers, cubes and surfaces.
#include <stdio.h>

__global__ void line(cudaTextureObject_t t, float from, float step)
{
    for (int i = 0; i < 10; i++) printf(" %.6g", tex1D<float>(t, fmaf(step, i, from)));
    printf("\n");
}

__global__ void volume(cudaTextureObject_t t) { printf("3-D %.6g %.6g %.6g\n", tex3D<float>(t, 1, 1, 1), tex3D<float>(t, 0.8f, 1.3f, 2.1f), tex3D<float>(t, -4, 9, 2.5f)); }
__global__ void layers(cudaTextureObject_t t) { printf("layers %g %g %g\n", tex2DLayered<float>(t, 1, 0.5f, 1), tex2DLayered<float>(t, 0.5f, 1.25f, 4), tex2DLayered<float>(t, 0.5f, 0.5f, 99)); }
__global__ void beyond(cudaTextureObject_t t) { short2 v = tex1Dfetch<short2>(t, 1), w = tex1Dfetch<short2>(t, 2); printf("fetch %d %d %d %d\n", v.x, v.y, w.x, w.y); }

__global__ void cube(cudaTextureObject_t t)
{
    for (float s = 1; s >= -1; s -= 2) printf("cube %g %g %g\n", texCubemap<float>(t, s, 0.4f, -0.6f), texCubemap<float>(t, 0.4f, s, -0.6f), texCubemap<float>(t, 0.4f, -0.6f, s));
}

__global__ void paint(cudaSurfaceObject_t s)
{
    surf2Dwrite(surf2Dread<float>(s, 4, 1) + 100, s, 0, 0);
    surf2Dwrite(-1.f, s, 8, 0, cudaBoundaryModeZero);
    printf("surface %g %g\n", surf2Dread<float>(s, 40, 0, cudaBoundaryModeClamp), surf2Dread<float>(s, 0, 7, cudaBoundaryModeZero));
}

template <class T> cudaResourceDesc upload(T *data, size_t w, size_t h, size_t d, unsigned flags = 0)
{
    cudaResourceDesc res = {};
    cudaChannelFormatDesc format = cudaCreateChannelDesc<T>();
    cudaMalloc3DArray(&res.res.array.array, &format, make_cudaExtent(w, h, d), flags);
    cudaMemcpy3DParms copy = {};
    copy.srcPtr = make_cudaPitchedPtr(data, w * sizeof(T), w, h ? h : 1);
    copy.dstArray = res.res.array.array;
    copy.extent = make_cudaExtent(w, h ? h : 1, d ? d : 1);
    copy.kind = cudaMemcpyHostToDevice;
    cudaMemcpy3D(&copy);
    return res;
}

cudaTextureObject_t view(cudaResourceDesc res, cudaTextureFilterMode filter, cudaTextureAddressMode mode, int normalized, cudaTextureReadMode read = cudaReadModeElementType)
{
    cudaTextureDesc desc = {{mode, mode, mode}, filter, read};
    desc.normalizedCoords = normalized;
    cudaTextureObject_t t = 0;
    if (cudaError_t e = cudaCreateTextureObject(&t, &res, &desc, NULL)) printf("%s\n", cudaGetErrorName(e));
    return t;
}

int main()
{
    float ramp[] = {0, 256, 1024, 64, 512}, cells[24];
    unsigned char bytes[] = {0, 255, 100, 7};
    signed char signs[] = {-128, 127, -5, 64};
    for (int i = 0; i < 24; i++) cells[i] = i * i;
    cudaResourceDesc r = upload(ramp, 5, 0, 0);
    line<<<1, 1>>>(view(r, cudaFilterModeLinear, cudaAddressModeClamp, 0), 0.5f, 1.f / 1024);
    line<<<1, 1>>>(view(r, cudaFilterModeLinear, cudaAddressModeMirror, 1), -1.13f, 0.37f);
    line<<<1, 1>>>(view(r, cudaFilterModeLinear, cudaAddressModeWrap, 1), -1.13f, 0.37f);
    line<<<1, 1>>>(view(r, cudaFilterModePoint, cudaAddressModeWrap, 1), -0.4f, 0.2f);
    line<<<1, 1>>>(view(r, cudaFilterModePoint, cudaAddressModeWrap, 0), -2, 1);
    line<<<1, 1>>>(view(upload(bytes, 4, 0, 0), cudaFilterModeLinear, cudaAddressModeBorder, 0, cudaReadModeNormalizedFloat), 0, 0.45f);
    line<<<1, 1>>>(view(upload(signs, 4, 0, 0), cudaFilterModePoint, cudaAddressModeClamp, 0, cudaReadModeNormalizedFloat), 0, 0.45f);
    volume<<<1, 1>>>(view(upload(cells, 2, 3, 4), cudaFilterModeLinear, cudaAddressModeClamp, 0));
    layers<<<1, 1>>>(view(upload(cells, 2, 2, 6, cudaArrayLayered), cudaFilterModeLinear, cudaAddressModeClamp, 0));
    cube<<<1, 1>>>(view(upload(cells, 2, 2, 6, cudaArrayCubemap), cudaFilterModePoint, cudaAddressModeClamp, 1));

    short pairs[] = {1, 2, -3, 4, 5, 6};
    cudaResourceDesc linear = {cudaResourceTypeLinear};
    cudaMalloc(&linear.res.linear.devPtr, sizeof pairs);
    cudaMemcpy(linear.res.linear.devPtr, pairs, sizeof pairs, cudaMemcpyHostToDevice);
    linear.res.linear.desc = cudaCreateChannelDesc<short2>();
    linear.res.linear.sizeInBytes = 8;
    beyond<<<1, 1>>>(view(linear, cudaFilterModePoint, cudaAddressModeClamp, 0));

    cudaSurfaceObject_t surface;
    r = upload(cells, 2, 2, 0, cudaArraySurfaceLoadStore);
    cudaCreateSurfaceObject(&surface, &r);
    paint<<<1, 1>>>(surface);
    cudaMemcpy2DFromArray(cells, 8, r.res.array.array, 0, 0, 8, 2, cudaMemcpyDeviceToHost);
    printf("painted %g %g %g %g\n", cells[0], cells[1], cells[2], cells[3]);
    view(upload(bytes, 4, 0, 0), cudaFilterModeLinear, cudaAddressModeClamp, 0);
}
