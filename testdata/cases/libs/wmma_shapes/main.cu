// Warp matrix products in every shape, element type and layout, and which elements of an accumulator a lane holds.
#include <cuda_bf16.h>
#include <mma.h>
#include <stdio.h>
using namespace nvcuda::wmma;

template <int M, int N, int K, class In, class Stored, class Out, class LayoutA, class LayoutB>
__global__ void product(const Stored *a, const Stored *b, Out *c, layout_t layout)
{
    fragment<matrix_a, M, N, K, In, LayoutA> left;
    fragment<matrix_b, M, N, K, In, LayoutB> right;
    fragment<accumulator, M, N, K, Out> sum;
    load_matrix_sync(left, a, 32);
    load_matrix_sync(right, b, 32);
    load_matrix_sync(sum, c, 32, layout);
    mma_sync(sum, left, right, sum);
    store_matrix_sync(c, sum, 32, layout);
    for (int i = 0; i < sum.num_elements; i++) c[1024 + threadIdx.x * 8 + i] = sum.x[i];
}

template <class T> long weigh(const T *v, int n)
{
    long sum = 0;
    for (int i = 0; i < n; i++) sum += (long)(float)v[i] * (i % 29 + 1);
    return sum;
}

template <int M, int N, int K, class In, class Out, class LayoutA, class LayoutB, class Stored = In> void run(const char *name, layout_t layout)
{
    Stored *a, *b;
    Out *c;
    cudaMallocManaged(&a, 1024 * sizeof *a); cudaMallocManaged(&b, 1024 * sizeof *b); cudaMallocManaged(&c, 1280 * sizeof *c);
    for (int i = 0; i < 1024; i++) { a[i] = i * i % 7 - 3; b[i] = i * 5 % 11 - 5; }
    for (int i = 0; i < 1280; i++) c[i] = i % 101;
    product<M, N, K, In, Stored, Out, LayoutA, LayoutB><<<1, 32>>>(a, b, c, layout);
    cudaDeviceSynchronize();
    printf("%s %dx%dx%d: %ld, by lane %ld\n", name, M, N, K, weigh(c, 1024), weigh(c + 1024, 256));
}

int main()
{
    run<16, 16, 16, half, half, col_major, row_major>("half", mem_row_major);
    run<32, 8, 16, half, float, row_major, row_major>("half", mem_col_major);
    run<8, 32, 16, nv_bfloat16, float, col_major, col_major>("bfloat16", mem_row_major);
    run<32, 8, 16, unsigned char, int, row_major, col_major>("unsigned char", mem_row_major);
    run<16, 16, 8, precision::tf32, float, row_major, col_major, float>("tf32", mem_row_major);
    run<8, 8, 4, double, double, row_major, col_major>("double", mem_col_major);
}
