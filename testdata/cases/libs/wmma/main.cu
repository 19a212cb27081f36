// Warp matrix products: two warps, both layouts, and halves as well as bytes.
#include <mma.h>
#include <stdio.h>
using namespace nvcuda;

template <class In, class Out> __global__ void product(const In *a, const In *b, Out *c)
{
    wmma::fragment<wmma::matrix_a, 16, 16, 16, In, wmma::row_major> left;
    wmma::fragment<wmma::matrix_b, 16, 16, 16, In, wmma::col_major> right;
    wmma::fragment<wmma::accumulator, 16, 16, 16, Out> sum, old;
    const int row = threadIdx.x / 32 * 16;
    wmma::fill_fragment(sum, (Out)0);
    for (int k = 0; k < 32; k += 16) {
        wmma::load_matrix_sync(left, a + row * 32 + k, 32);
        wmma::load_matrix_sync(right, b + k, 32);
        wmma::mma_sync(sum, left, right, sum);
    }
    wmma::load_matrix_sync(old, c + row, 32, wmma::mem_col_major);
    for (int i = 0; i < old.num_elements; i++) old.x[i] = 2 * sum.x[i] - old.x[i];
    wmma::store_matrix_sync(c + row, old, 32, wmma::mem_col_major);
}

template <class In, class Out> void run()
{
    In *a, *b;
    Out *c;
    cudaMallocManaged(&a, 1024 * sizeof(In)); cudaMallocManaged(&b, 1024 * sizeof(In)); cudaMallocManaged(&c, 512 * sizeof(Out));
    for (int i = 0; i < 1024; i++) { a[i] = i * i % 7 - 3; b[i] = i * 5 % 11 - 5; c[i / 2] = i; }
    product<<<1, 64>>>(a, b, c);
    cudaDeviceSynchronize();
    long mix = 0;
    for (int i = 0; i < 512; i++) mix += (long)c[i] * (i % 13);
    printf("%g %g %ld\n", (double)c[1], (double)c[500], mix);
}

int main()
{
    run<half, float>();
    run<signed char, int>();
}
