// Maths functions against the host's, within the errors that CUDA documents.
#include "../check.h"
#include <math.h>

const int N = 8192;

// Returns the error of got in units of the last place of a T.
template <class T> double ulps(T got, double want) {
    T rounded = want;
    if (got == rounded || (got != got && want != want)) return 0;
    if (got != got || want != want || isinf(got) || isinf(rounded)) return 1e9;
    return fabs((double)got - rounded) / (nextafter(fabs(rounded), (T)INFINITY) - fabs(rounded));
}

// Returns numbers of both signs: edge values, then some up to span, then some of any size.
template <class T> T *inputs(double span, int turn) {
    double edges[] = {0, -0.0, 1, -1, 2, -3, 0.5, 1e-42, 1e-310, 88.7, -103, 709.7, -744, 1e6, INFINITY, -INFINITY, NAN};
    T *x = zeros<T>(N);
    for (int i = 0; i < N; i++) {
        double u = (long long)next_bits() / 9223372036854775808.0;
        x[i] = i < 289 ? edges[i / turn % 17] : i < N * 3 / 4 ? u * span : ldexp(u, (int)(next_bits() % 80) - 50);
    }
    return x;
}

#define FUNCTIONS(F)                                                                                               \
    F(float, expf(x), exp(x), 100, 2) F(float, exp2f(x), exp2(x), 150, 2) F(float, exp10f(x), pow(10, x), 40, 2)   \
    F(float, logf(x), log(x), 4, 1) F(float, log2f(x), log2(x), 4, 1) F(float, log10f(x), log10(x), 4, 2)          \
    F(float, log1pf(x), log1p(x), 2, 1) F(float, expm1f(x), expm1(x), 5, 1) F(float, powf(x, y), pow(x, y), 20, 4) \
    F(float, sinf(x), sin(x), 300, 2) F(float, cosf(x), cos(x), 9e4, 2) F(float, tanf(x), tan(x), 20, 4)           \
    F(float, asinf(x), asin(x), 1, 2) F(float, acosf(x), acos(x), 1, 2) F(float, atanf(x), atan(x), 5, 2)          \
    F(float, atan2f(x, y), atan2(x, y), 5, 3) F(float, tanhf(x), tanh(x), 10, 2) F(float, sinhf(x), sinh(x), 90, 3) \
    F(float, coshf(x), cosh(x), 90, 2) F(float, erff(x), erf(x), 5, 2) F(float, hypotf(x, y), hypot(x, y), 9, 3)   \
    F(float, rsqrtf(x), 1 / sqrt(x), 9, 2) F(float, cbrtf(x), cbrt(x), 9, 1) F(float, powf(x, 3), x * x * x, 9, 4) \
    F(double, exp(x), exp(x), 750, 1) F(double, exp2(x), exp2(x), 1080, 1) F(double, log(x), log(x), 4, 1)         \
    F(double, pow(x, y), pow(x, y), 30, 2) F(double, sin(x), sin(x), 300, 2) F(double, cos(x), cos(x), 9e4, 2)     \
    F(double, atan(x), atan(x), 5, 2) F(double, atan2(x, y), atan2(x, y), 5, 2)                                    \
    F(double, log2(x), log2(x), 4, 1) F(double, log10(x), log10(x), 4, 2) F(double, hypot(x, y), hypot(x, y), 9, 2) \
    F(float, fmodf(x, y), fmod(x, y), 50, 0) F(double, fmod(x, y), fmod(x, y), 50, 0)

template <class U> __global__ void apply(int which, const U *xs, const U *ys, U *out) {
    int i = blockIdx.x * blockDim.x + threadIdx.x, number = 0;
    U x = xs[i], y = ys[i];
#define APPLY(T, device, host, span, limit) \
    if (which == number++ && sizeof(T) == sizeof(U)) out[i] = device;
    FUNCTIONS(APPLY)
}

int main() {
    int number = 0;
#define CHECK(T, device, host, span, limit)                                                  \
    {                                                                                        \
        T *xs = inputs<T>(span, 1), *ys = inputs<T>(span, 17), *out = zeros<T>(N);           \
        apply<<<N / 128, 128>>>(number++, xs, ys, out);                                      \
        cudaDeviceSynchronize();                                                             \
        int wrong = 0;                                                                       \
        for (int i = 0; i < N; i++) {                                                        \
            double x = xs[i], y = ys[i];                                                     \
            if (ulps(out[i], host) > limit && wrong++ < 3) printf("  %a %a: %a, not %a\n", x, y, (double)out[i], host); \
        }                                                                                    \
        printf("%s %s: %d wrong\n", #T, #device, wrong);                                     \
    }
    FUNCTIONS(CHECK)
}
