// Exact arithmetic on edge values, in lanes and (through the row's operand) in scalars.
#include "../check.h"

const int N = 32, R = 24;

template <class T> __device__ void integer_ops(T a, T b, T *out) {
    const int bits = 8 * sizeof(T);
    bool defined = b != 0 && b != (T)-1;
    T results[R] = {T(a + b), T(a - b), T(a * b), defined ? T(a / b) : T(0), defined ? T(a % b) : T(0), T(a / 7), T(a % 1000), T(a / 16),
                    T(a % 8), T(a << (b & (bits - 1))), T(a >> (b & (bits - 1))), T(a >> 3), T(~a ^ (a & b) | 5), T(-a), min(a, b) == a,
                    a < b, a >= b, a != b, (T)(signed char)a, (T)(unsigned short)b, (T)__popcll(a), (T)__clz(a), (T)__ffs(b), (T)__umulhi(a, b)};
    for (int k = 0; k < R; k++) out[k * N * N] = results[k];
}

template <class T> __global__ void integers(const T *v, T *lanes, T *scalars, float *floats, double *doubles) {
    int i = blockIdx.x * N + threadIdx.x;
    integer_ops(v[threadIdx.x], v[blockIdx.x], lanes + i);
    integer_ops(v[blockIdx.x], v[(blockIdx.x * 5 + 1) % N], scalars + i);
    floats[i] = v[threadIdx.x] ^ v[blockIdx.x];
    doubles[i] = v[threadIdx.x] ^ v[blockIdx.x];
}

template <class T> void run_integers(const char *name) {
    T *v = zeros<T>(N), *lanes = zeros<T>(R * N * N), *scalars = zeros<T>(R * N * N);
    float *floats = zeros<float>(N * N);
    double *doubles = zeros<double>(N * N);
    unsigned long long top = 1ull << (8 * sizeof(T) - 1), edges[] = {0, 1, 2, 7, ~0ull, ~6ull, top, top - 1, top + 1, top / 2 + (top >> 25) + 1};
    for (int i = 0; i < N; i++) v[i] = i < 10 ? edges[i] : next_bits() >> (i - 10) * 3;
    integers<<<N, N>>>(v, lanes, scalars, floats, doubles);
    printf("%s\n", name);
    show("  lanes", lanes, R * N * N);
    show("  scalars", scalars, R * N * N);
    show("  floats", floats, N * N);
    show("  doubles", doubles, N * N);
}

template <class T> __global__ void reals(const T *v, T *out, long long *whole) {
    int i = blockIdx.x * N + threadIdx.x;
    T a = v[threadIdx.x], b = v[blockIdx.x];
    T results[16] = {a + b, a - b, a * b + a, a / b, a / 4, sqrt(a), fmin(a, b), fmax(a, b), floor(a), ceil(b), round(a), rint(a),
                     fma(a, b, b), T(float(a * 1.000000123)), copysign(b == b ? b : 1, a == a ? a : 1), a < b || !(a >= -b) ? -a : fabs(b)};
    for (int k = 0; k < 16; k++) out[k * N * N + i] = results[k] == results[k] ? results[k] : 12345;
    long long converted[6] = {(int)a, (unsigned)a, (long long)a, (long long)(unsigned long long)a, (int)b, isinf(a) + 2 * (a == b)};
    for (int k = 0; k < 6; k++) whole[k * N * N + i] = converted[k];
}

template <class T> void run_reals(const char *name) {
    T *v = zeros<T>(N), *out = zeros<T>(16 * N * N);
    long long *whole = zeros<long long>(6 * N * N);
    double edges[] = {0, -0.0, 0.5, -0.5, 1.5, 2.5, 0.49999997, -1, 2147483648.0, -2147483649.0, 4294967295.0, 4294967296.0,
                      9.3e18, -9.3e18, 1.8e19, 1.9e19, 1e-40, 3e38, INFINITY, -INFINITY, NAN};
    for (int i = 0; i < N; i++) v[i] = i < 21 ? edges[i] : (long long)next_bits() / (double)(1ull << (i - 21) * 6);
    reals<<<N, N>>>(v, out, whole);
    printf("%s\n", name);
    show("  results", out, 16 * N * N);
    show("  converted", whole, 6 * N * N);
}

int main() {
    run_integers<short>("short");
    run_integers<int>("int");
    run_integers<unsigned>("unsigned");
    run_integers<long long>("long");
    run_integers<unsigned long long>("unsigned long");
    run_reals<float>("float");
    run_reals<double>("double");
}
