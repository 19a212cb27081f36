#pragma once
#include <stdio.h>

__constant__ int table[2];
__device__ int calls = 10;
static __constant__ int bias;

__device__ inline int entry(int i) { return table[i] + bias; }
template <class T> __device__ T total() { return ++calls * 1000 + entry(0) + entry(1); }

static void fill(int first, int offset)
{
    const int values[] = {first, 2 * first};
    cudaMemcpyToSymbol(table, values, sizeof values);
    cudaMemcpyToSymbol(bias, &offset, sizeof offset);
}
