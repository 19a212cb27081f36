// Texture references, which nvcc no longer builds. With OBJECTS defined, the same samples are taken through
// texture objects; the expected output is that build's.
#include <stdio.h>

#ifdef OBJECTS
__managed__ cudaTextureObject_t words, image;
#define FETCH(t, i) tex1Dfetch<int>(t, i)
#define SAMPLE(t, x, y) tex2D<float>(t, x, y)
#else
texture<int> words;
texture<unsigned char, 2, cudaReadModeNormalizedFloat> image;
#define FETCH tex1Dfetch
#define SAMPLE tex2D
#endif

__global__ void probe() { printf("%d %d %.3f %.3f\n", FETCH(words, 1), FETCH(words, 3), SAMPLE(image, 0.5f, 0.25f), SAMPLE(image, 1.25f, 0.75f)); }

int main()
{
    int values[] = {5, -6, 7, 8}, *linear;
    unsigned char pixels[] = {0, 255, 51, 102};
    cudaArray *array;
    cudaChannelFormatDesc format = cudaCreateChannelDesc<unsigned char>();
    cudaMalloc(&linear, sizeof values);
    cudaMallocArray(&array, &format, 2, 2);
    cudaMemcpy2DToArray(array, 0, 0, pixels, 2, 2, 2, cudaMemcpyHostToDevice);
#ifdef OBJECTS
    cudaResourceDesc res = {cudaResourceTypeLinear};
    cudaTextureDesc plain = {}, filtered = {{cudaAddressModeWrap, cudaAddressModeClamp}, cudaFilterModeLinear, cudaReadModeNormalizedFloat};
    res.res.linear = {linear, cudaCreateChannelDesc<int>(), sizeof values};
    cudaCreateTextureObject(&words, &res, &plain, NULL);
    res.resType = cudaResourceTypeArray;
    res.res.array.array = array;
    filtered.normalizedCoords = true;
    cudaCreateTextureObject(&image, &res, &filtered, NULL);
#else
    cudaBindTexture(0, words, linear);
    cudaBindTextureToArray(image, array, format);
    image.addressMode[0] = cudaAddressModeWrap;
    image.filterMode = cudaFilterModeLinear;
    image.normalized = true;
#endif
    cudaMemcpy(linear, values, sizeof values, cudaMemcpyHostToDevice);
    probe<<<1, 1>>>();
    cudaDeviceSynchronize();
}
