// Each generator of cuRAND with each distribution, on the device and from the host.
#include <curand_kernel.h>
#include <stdio.h>

template <class State> __global__ void draw(unsigned long long seed, unsigned long long subsequence, unsigned long long offset)
{
    State s;
    curand_init(seed, subsequence, offset, &s);
    for (int i = 0; i < 3; i++) printf(" %08x", curand(&s));
    printf(" %.9g", curand_uniform(&s));
    printf(" %.17g", curand_uniform_double(&s));
    for (int i = 0; i < 3; i++) printf(" %.3f", curand_normal(&s));
    for (int i = 0; i < 3; i++) printf(" %.9f", curand_normal_double(&s));
    printf(" %.3f", curand_log_normal(&s, 0.5f, 0.25f));
    printf(" %.9f", curand_log_normal_double(&s, 0.5, 0.25));
    float2 f = curand_normal2(&s), g = curand_log_normal2(&s, 0, 0.5f);
    double2 d = curand_normal2_double(&s), e = curand_log_normal2_double(&s, 0, 0.5);
    printf(" %.3f %.3f %.3f %.3f %.9f %.9f %.9f %.9f", f.x, f.y, g.x, g.y, d.x, d.y, e.x, e.y);
    skipahead(1000003ull, &s);
    printf(" %08x", curand(&s));
    skipahead_sequence(3ull, &s);
    printf(" %08x\n", curand(&s));
}

__global__ void fours()
{
    curandStatePhilox4_32_10_t s;
    curand_init(5, 6, 7, &s);
    float4 f = curand_log_normal4(&s, 0, 0.5f);
    auto u = curand_uniform4_double(&s), n = curand_normal4_double(&s);
    printf("%.3f %.3f %.17g %.17g %.9f %.9f %08x\n", f.x, f.w, u.x, u.w, n.x, n.w, curand(&s));
}

template <class State> void device(const char *name)
{
    printf("%s of %zu bytes\n", name, sizeof(State));
    draw<State><<<1, 1>>>(0, 0, 0);
    draw<State><<<1, 1>>>(0x123456789abcdefull, 77777, 1234567);
    cudaDeviceSynchronize();
}

template <class T> void show(const char *format, int status, const T *v, int n)
{
    cudaDeviceSynchronize();
    printf(" %d:", status);
    for (int i : {0, 1, n / 2, n - 1}) printf(format, v[i]);
    printf("\n");
}

void host(const char *name, curandRngType_t type, unsigned long long offset)
{
    const int n = 200002;
    double *d;
    cudaMallocManaged(&d, n * sizeof *d);
    float *f = (float *)d;
    curandGenerator_t g;
    printf("%s %d\n", name, curandCreateGenerator(&g, type));
    curandSetPseudoRandomGeneratorSeed(g, 99);
    curandSetGeneratorOffset(g, offset);
    show(" %08x", curandGenerate(g, (unsigned *)d, n), (unsigned *)d, n);
    show(" %.9g", curandGenerateUniform(g, f, 1001), f, 1001);
    show(" %.17g", curandGenerateUniformDouble(g, d, n), d, n);
    show(" %.3f", curandGenerateNormal(g, f, n, 1, 2), f, n);
    show(" %.9f", curandGenerateNormalDouble(g, d, 5000, 1, 2), d, 5000);
    show(" %.3f", curandGenerateLogNormal(g, f, n, 0, 0.5f), f, n);
    show(" %.9f", curandGenerateLogNormalDouble(g, d, n, 0, 0.5), d, n);
    curandDestroyGenerator(g);
    cudaFree(d);
}

int main()
{
    device<curandState>("XORWOW");
    device<curandStatePhilox4_32_10_t>("Philox");
    device<curandStateMRG32k3a>("MRG32k3a");
    fours<<<1, 1>>>();
    cudaDeviceSynchronize();
    for (int offset : {0, 70001}) {
        host("XORWOW", CURAND_RNG_PSEUDO_XORWOW, offset);
        host("Philox", CURAND_RNG_PSEUDO_PHILOX4_32_10, offset);
        host("MRG32k3a", CURAND_RNG_PSEUDO_MRG32K3A, offset);
    }
}
