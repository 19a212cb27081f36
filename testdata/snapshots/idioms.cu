// What C++ says in one way, and Go in another.
#include <algorithm>
#include <math.h>
#include <stdio.h>
#include <vector>

#define UNUSED(x) (void)(x)
extern __shared__ float scratch[];

struct Window { int from, to; };

int width(const Window &w) { return w.to - w.from; }

__global__ void smooth(const float *in, // rows of n numbers
                       float *out,      // likewise
                       int n) {
    in += blockIdx.x * n;
    float *row = out + blockIdx.x * n;
    for (int i = 0; i <= n - 1; i++) row[i] = (in[max(i - 1, 0)] + in[i]) * (float)M_PI;
}

int main() {
    int len;
    scanf("%d", &len);
    float *a, *b;
    cudaMallocManaged(&a, 2 * len * sizeof(float));
    cudaMallocManaged(&b, 2 * len * sizeof(float));
    smooth<<<2, 1>>>(a, b, len);
    cudaDeviceSynchronize();
    std::swap(a, b);

    std::vector<int> order = {0, 1};
    std::sort(order.begin(), order.end(), [&](int i, int j) { return a[i] < a[j]; });
    int shown = 0, last = -1;
    { int t = last; last = len; len = t; }
    auto show = [&](int i) { printf("%d: %f\n", shown++, a[i]); };
    for (int i : order) show(i);
    printf("%d\n", width({last, len}));

}
