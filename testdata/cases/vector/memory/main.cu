// Every pattern of access, for every size of number.
#include "../check.h"

#define THREAD int i = blockIdx.x * blockDim.x + threadIdx.x

template <class T> __global__ void patterns(int n, const T *in, const int *order, T *out) {
    THREAD;
    if (i >= n) return;
    T sum = in[i] + in[n - 1 - i] + in[order[i]] + in[blockIdx.x] + in[(size_t)i * 7 % n] + in[i / 25 * 25 + (i + 1) % 25];
    if (threadIdx.x > 0) sum += (in + blockIdx.x * blockDim.x)[threadIdx.x - 1];
    if (i % 3 && i + 1 < n) sum += in[i + 1];
    if (2 * i < n) sum += in[2 * i];
    out[i] = sum;
    if (order[i] & 1) out[n + i] = sum;
    out[2 * n + order[i]] = sum;
    out[3 * n + 2 * i] = i;
}

template <class T> void run_patterns(const char *name, int n, const int *order) {
    T *out = zeros<T>(5 * n);
    patterns<<<(n + 63) / 64, 64>>>(n, randoms<T>(n, 100), order, out);
    show(name, out, 5 * n);
}

struct Particle { float3 at; char kind; short age; double mass; };
struct Table { int count; const int *rows[3]; int weights[4]; };
__constant__ int primes[6] = {2, 3, 5, 7, 11, 13};
__device__ Table stored;

__device__ void swap(int &a, int &b) { int t = a; a = b; b = t; }

__global__ void structs(int n, Particle *p, const float4 *v, Table t, int *out) {
    THREAD;
    if (i >= n) return;
    float4 q = v[i];
    p[i].at = make_float3(q.y, q.x + q.w, (&q.x)[i % 4]);
    p[i].kind = i;
    p[i].age = -i;
    p[i].mass = q.z;
    const int *row = i % 2 ? t.rows[0] : t.rows[2];
    out[i] = row[i] + t.rows[i % t.count][i] * t.weights[i % 4] + primes[i % 6] + stored.rows[1][i];
}

__global__ void local_arrays(int n, const int *in, int *out) {
    THREAD;
    __shared__ int tile[64];
    int sorted[12], fixed[3] = {1, 2, 3};
    struct { short a; int b; } mixed[5];
    for (int k = 0; k < 12; k++) sorted[k] = in[(i + 31 * k) % n];
    for (int k = 1; k < 12; k++)
        for (int j = k; j > 0 && sorted[j - 1] > sorted[j]; j--) swap(sorted[j], sorted[j - 1]);
    for (int k = 0; k < 3; k++) fixed[k] *= sorted[k];
    tile[threadIdx.x] = fixed[2];
    __syncthreads();
    for (int k = 0; k < 5; k++) mixed[k].a = k - i, mixed[k].b = sorted[k + 5];
    const int *either = i % 3 ? sorted + 2 : tile;
    if (i < n) out[i] = sorted[i % 12] + fixed[0] + fixed[1] + either[i % 7] + mixed[i % 5].a * mixed[(i + 1) % 5].b;
}

__global__ void atomics(int n, const int *in, int *bins, unsigned *cells, float *sums, unsigned long long *wide) {
    THREAD;
    __shared__ int counts[4], tickets;
    if (threadIdx.x < 4) counts[threadIdx.x] = tickets = 0;
    __syncthreads();
    if (i < n) {
        int v = in[i];
        atomicAdd(&bins[v % 10], v);
        atomicSub(&bins[10], 2);
        atomicAdd(&counts[v % 4], atomicAdd(&tickets, 1) >= 0);
        atomicMax(&cells[0], v * 9000000u);
        atomicOr(&cells[1 + v % 2], 1u << v % 29);
        atomicInc(&cells[3], 17);
        atomicCAS(&cells[4 + v % 3], 0, 5 + v % 3);
        atomicAdd(&sums[v % 3], 0.5f);
        if (v & 1) atomicAdd(&sums[3], (float)v);
        atomicAdd(wide, (unsigned long long)v << 30);
    }
    __syncthreads();
    if (threadIdx.x < 4) atomicXor(&cells[7], counts[threadIdx.x] * (blockIdx.x + 1) + tickets);
}

__global__ void overlapping(int n, const int *a, int *b, bool *flags) {
    THREAD;
    if (i >= n) return;
    int before = a[i];
    b[i] = before + 1;
    flags[i] = a[i] > 200;
    if (flags[i]) b[i] += a[i];
}

int main() {
    const int n = 1000;
    int *order = zeros<int>(n), *in = randoms<int>(n, 400), *out = zeros<int>(n);
    for (int i = 0; i < n; i++) order[i] = i * 377 % n;
    run_patterns<signed char>("char", n, order);
    run_patterns<unsigned short>("short", n, order);
    run_patterns<float>("float", n, order);
    run_patterns<long long>("long", n, order);
    run_patterns<double>("double", n, order);

    Particle *p = zeros<Particle>(n);
    Table t = {3, {in, order, randoms<int>(n, 9)}, {4, 5, 6, 7}};
    cudaMemcpyToSymbol(stored, &t, sizeof t);
    structs<<<8, 128>>>(n, p, (float4 *)randoms<float>(4 * n, 999, 8), t, out);
    show("structs", out, n);
    double total = 0;
    for (int i = 0; i < n; i++) total += (p[i].at.x + 2.0 * p[i].at.y + 3.0 * p[i].at.z + p[i].kind + p[i].age + p[i].mass) * (i % 7);
    printf("particles %.3f\n", total);

    local_arrays<<<16, 64>>>(n, in, out);
    show("local arrays", out, n);

    unsigned *cells = zeros<unsigned>(8);
    float *sums = zeros<float>(4);
    unsigned long long *wide = zeros<unsigned long long>(1);
    int *bins = zeros<int>(11);
    atomics<<<11, 96>>>(n, in, bins, cells, sums, wide);
    show("bins", bins, 11);
    show("cells", cells, 8);
    show("sums", sums, 4);
    show("wide", wide, 1);

    bool *flags = zeros<bool>(n);
    overlapping<<<4, 256>>>(n, in, in, flags);
    show("overlapping", in, n);
    show("flags", flags, n);
}
