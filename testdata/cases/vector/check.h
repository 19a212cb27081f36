// Inputs and checksums for the programs that test vector code.
#pragma once
#include <stdio.h>
#include <string.h>

static unsigned long long seed = 88172645463325252ull;

static unsigned long long next_bits() {
    seed ^= seed << 13;
    seed ^= seed >> 7;
    seed ^= seed << 17;
    return seed;
}

template <class T> T *zeros(int n) {
    T *p;
    cudaMallocManaged(&p, n * sizeof(T));
    cudaMemset(p, 0, n * sizeof(T));
    cudaDeviceSynchronize();
    return p;
}

// Returns n numbers in [0, bound), divided by scale.
template <class T> T *randoms(int n, unsigned long long bound, int scale = 1) {
    T *p = zeros<T>(n);
    for (int i = 0; i < n; i++) p[i] = (T)(next_bits() % bound) / (T)scale;
    return p;
}

// Prints a hash of all the bits, and zeroes them.
template <class T> void show(const char *name, T *p, int n) {
    cudaDeviceSynchronize();
    unsigned char *bytes = (unsigned char *)p;
    unsigned long long hash = 14695981039346656037ull;
    for (size_t i = 0; i < n * sizeof(T); i++) hash = (hash ^ bytes[i]) * 1099511628211ull;
    printf("%s %016llx\n", name, hash);
    memset(p, 0, n * sizeof(T));
}
