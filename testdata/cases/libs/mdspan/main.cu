// libcu++'s mdspan, with fixed and dynamic extents and both orders.
#include <cuda/std/mdspan>
#include <stdio.h>
namespace view = cuda::std;

typedef view::mdspan<int, view::extents<int, 2, view::dynamic_extent, 4>, view::layout_left> Volume;

__global__ void number(Volume v) { v(threadIdx.x, threadIdx.y, threadIdx.z) = 100 * threadIdx.x + 10 * threadIdx.y + threadIdx.z; }

void show(view::mdspan<const int, view::dextents<size_t, 2>> m)
{
    for (size_t i = 0; i < m.extent(0); i++)
        for (size_t j = 0; j < m.extent(1); j++) printf("%d%c", m(i, j), j + 1 < m.extent(1) ? ' ' : '\n');
}

int main()
{
    int *items;
    cudaMallocManaged(&items, 24 * sizeof(int));
    Volume v(items, 3);
    number<<<1, dim3(2, 3, 4)>>>(v);
    cudaDeviceSynchronize();
    view::mdspan matrix(items, 4, 6);
    show(matrix);
    view::mdspan line(items + 2, view::extents<int, 5>());
    printf("%d %d %d %d %d %d %d\n", (int)v.size(), v.stride(2), (int)matrix.stride(0), (int)v.rank_dynamic(), (int)v.static_extent(2), line[3], line.extent(0));
}
