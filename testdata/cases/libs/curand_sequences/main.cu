// How calls of different kinds and lengths on one cuRAND generator follow each other.
#include <curand.h>
#include <stdio.h>

static void *buffer;
static curandGenerator_t g;

static void raw(int n)
{
    unsigned *v = (unsigned *)buffer;
    int status = curandGenerate(g, v, n);
    cudaDeviceSynchronize();
    printf("  raw %d (%d): %x %x %x\n", n, status, v[0], v[1], v[n - 1]);
}

template <class F> void show(const char *kind, int n, int status)
{
    F *v = (F *)buffer;
    cudaDeviceSynchronize();
    if (status) printf("  %s %d: status %d\n", kind, n, status);
    else printf("  %s %d: %.5f %.5f %.5f %.5f\n", kind, n, v[0], v[1], v[2], v[n - 1]);
}

static void uniform(int n) { show<float>("uniform", n, curandGenerateUniform(g, (float *)buffer, n)); }
static void wide(int n) { show<double>("double", n, curandGenerateUniformDouble(g, (double *)buffer, n)); }
static void normal(int n) { show<float>("normal", n, curandGenerateNormal(g, (float *)buffer, n, 0, 1)); }
static void wideNormal(int n) { show<double>("normal double", n, curandGenerateNormalDouble(g, (double *)buffer, n, 0, 1)); }
static void logNormal(int n) { show<float>("log normal", n, curandGenerateLogNormal(g, (float *)buffer, n, 0.5f, 0.25f)); }

static void restart(curandRngType_t type, unsigned long long offset)
{
    printf("generator %d from %llu\n", type, offset);
    curandCreateGenerator(&g, type);
    curandSetPseudoRandomGeneratorSeed(g, 42);
    curandSetGeneratorOffset(g, offset);
}

int main()
{
    cudaMallocManaged(&buffer, 8 << 20);
    curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW, CURAND_RNG_PSEUDO_PHILOX4_32_10};
    for (curandRngType_t type : types) {
        restart(type, 0); raw(600001); raw(5); uniform(6); raw(3);
        restart(type, 0); normal(10); normal(10); raw(3); normal(600000); raw(3);
        restart(type, 0); wide(5); wide(5); raw(3); wide(600000); raw(3);
        restart(type, 0); wideNormal(6); wideNormal(6); raw(3); logNormal(4);
        restart(type, 5); normal(4); raw(3);
        restart(type, 5); wide(4); raw(3);
        restart(type, 6); wideNormal(4); raw(3);
        curandSetPseudoRandomGeneratorSeed(g, 42); raw(3);
        curandSetGeneratorOffset(g, 0); raw(3);
    }
    curandCreateGenerator(&g, CURAND_RNG_PSEUDO_DEFAULT);
    raw(3);
}
