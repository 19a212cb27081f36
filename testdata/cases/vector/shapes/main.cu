// Accesses that move whole registers although their lanes are not adjacent, and loops that threads finish alone.
#include "../check.h"

#define THREAD int i = blockIdx.x * blockDim.x + threadIdx.x

template <class T, int N> struct Record { T field[N]; };

template <class T, int N> __global__ void rotate(int n, const Record<T, N> *in, Record<T, N> *out, T *flat) {
    THREAD;
    if (i >= n) return;
    Record<T, N> r;
    for (int k = 0; k < N; k++) r.field[k] = in[i].field[(k + 1) % N] + k;
    out[i] = r;
    if (i % 50 != 7)
        for (int k = N - 1; k >= 0; k--) flat[N * i + k] = r.field[k];
}

template <class T, int N> void run_rotate(const char *name) {
    int n = 203;
    T *out = zeros<T>(2 * n * N);
    rotate<T, N><<<4, 64>>>(n, (Record<T, N> *)randoms<T>(n * N, 120), (Record<T, N> *)out, out + n * N);
    show(name, out, 2 * n * N);
}

struct Mixed { short a; bool b; signed char c; float d; };

__global__ void mixed(int n, const Mixed *in, const int *order, const signed char *bytes, const short *shorts, Mixed *out) {
    THREAD;
    if (i >= n) return;
    Mixed m = in[i];
    int k = order[i];
    out[i] = Mixed{(short)(m.c + (bytes + 1)[k] + (shorts + 1)[k]), !m.b, (signed char)(m.a >> 3), m.d + in[k].c + in[k].a + bytes[3 * k % n]};
}

template <class T> __global__ void near(int n, int width, const T *in, T *out) {
    THREAD;
    int row = i / width;
    T sum = in[i ^ 1] + 2 * in[i ^ width % 8] + 3 * in[i / 2] + 5 * in[min(i + 2, n - 1)] + 7 * in[max(i - 1, 0)];
    for (int k = 0; k < width % 5; k++) sum += in[(int)in[row] + k] * (k + 1);
    if (i % 3) sum += in[row * 2];
    for (int d = 16; d > 0; d /= 2) sum += __shfl_xor_sync(~0u, sum, d) - __shfl_down_sync(~0u, sum, d) + __shfl_up_sync(~0u, in[i], d, 16);
    out[i] = sum + __shfl_sync(~0u, sum, 3);
}

template <class T> void run_near(const char *name) {
    T *out = zeros<T>(256);
    near<<<2, 128>>>(256, 43, randoms<T>(256, 100), out);
    show(name, out, 256);
}

__global__ void walk(int n, const int *next, const double *weights, int *visits, double *out) {
    THREAD;
    int seen[5] = {};
    double sum = i;
    bool odd = false;
    for (int round = 0; round < 3; round++) {
        int at = (i + round) % n;
        while (next[at] % 23 != 0) {
            at = (next[at] + seen[at % 5]++) % n;
            sum += weights[at] - 3 * floor(weights[at] / 3);
            odd = !odd;
            atomicAdd(&visits[at % 7], 1);
            if (at % 61 == 5) goto next_round;
            if (at % 97 == 3) return;
        }
        sum -= seen[round] + at;
    next_round:;
    }
    if (threadIdx.x % 8 == 2)
        for (int k = 0; k < n / 10; k++) sum += weights[next[(i + k) % n] % n];
    out[i] = odd ? sum : -sum;
}

int main() {
    run_rotate<float, 2>("float 2");
    run_rotate<float, 3>("float 3");
    run_rotate<int, 4>("int 4");
    run_rotate<int, 7>("int 7");
    run_rotate<double, 2>("double 2");
    run_rotate<double, 3>("double 3");
    run_rotate<long long, 4>("long 4");
    run_rotate<unsigned char, 4>("byte 4");
    run_rotate<short, 8>("short 8");

    int n = 250;
    Mixed *in = zeros<Mixed>(n), *out = zeros<Mixed>(n);
    for (int i = 0; i < n; i++) in[i] = Mixed{(short)(i * 777), i % 3 == 0, (signed char)(i * 5), i / 4.0f};
    int *order = randoms<int>(n, n);
    signed char *bytes = (signed char *)randoms<unsigned char>(n + 1, 256);
    mixed<<<2, 128>>>(n, in, order, bytes, (short *)randoms<unsigned short>(n + 1, 65536), out);
    show("mixed", out, n);

    run_near<int>("near int");
    run_near<long long>("near long");

    int *visits = zeros<int>(7);
    double *sums = zeros<double>(128);
    int *next = randoms<int>(n, 1000);
    walk<<<2, 64>>>(n, next, randoms<double>(n, 1000, 8), visits, sums);
    show("visits", visits, 7);
    show("sums", sums, 128);
}
