// Thrust beyond the basics: long scans, sorts of pairs, searches, sets, placeholders, random numbers and complex numbers.
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/complex.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/gather.h>
#include <thrust/host_vector.h>
#include <thrust/inner_product.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/iterator/discard_iterator.h>
#include <thrust/iterator/transform_iterator.h>
#include <thrust/iterator/zip_iterator.h>
#include <thrust/partition.h>
#include <thrust/random.h>
#include <thrust/remove.h>
#include <thrust/scan.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/shuffle.h>
#include <thrust/sort.h>
#include <stdio.h>

struct Odd { __device__ bool operator()(int x) const { return x & 1; } };
struct Bucket { __host__ __device__ int operator()(int i) const { return i / 4; } };
struct Swap { template <class T> __device__ void operator()(T t) const { int x = thrust::get<0>(t); thrust::get<0>(t) = thrust::get<1>(t); thrust::get<1>(t) = x; } };

struct Draw {
    __host__ __device__ float operator()(unsigned n) const
    {
        thrust::default_random_engine engine(5);
        engine.discard(n * 1000);
        return thrust::uniform_real_distribution<float>(-1, 3)(engine) + thrust::normal_distribution<float>(0, 10)(engine);
    }
};

template <class It> void show(const char *tag, It first, It last)
{
    printf("%s:", tag);
    for (; first != last; ++first) printf(" %.5g", (double)*first);
    printf("\n");
}

__global__ void sortInThread(int *v, int n) { thrust::sort(thrust::seq, v, v + n, thrust::greater<int>()); }

int main()
{
    using namespace thrust::placeholders;
    thrust::minstd_rand engine;
    thrust::uniform_int_distribution<int> digit(-9, 9);
    thrust::host_vector<int> h(70001);
    thrust::generate(h.begin(), h.end(), [&] { return digit(engine); });
    thrust::device_vector<int> big = h, sums(h.size());
    thrust::inclusive_scan(big.begin(), big.end(), sums.begin());
    thrust::exclusive_scan(big.begin(), big.end(), big.begin(), 3);
    printf("scans %d %d %d\n", (int)sums[256], (int)sums.back(), (int)big[69999]);

    thrust::device_vector<int> a(h.begin(), h.begin() + 12), b(h.begin() + 12, h.begin() + 24), out(24);
    printf("inner %d\n", thrust::inner_product(a.begin(), a.end(), b.begin(), 0));
    auto pairs = thrust::make_zip_iterator(a.begin(), b.begin());
    thrust::for_each(pairs, pairs + 3, Swap());
    thrust::sort(pairs, pairs + 12);
    show("firsts", a.begin(), a.end());
    show("seconds", b.begin(), b.end());
    show("bounds", out.begin(), thrust::upper_bound(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    auto buckets = thrust::make_transform_iterator(thrust::make_counting_iterator(0), Bucket());
    show("by key", out.begin(), thrust::inclusive_scan_by_key(buckets, buckets + 12, b.begin(), out.begin()));
    show("reduced", out.begin(), thrust::reduce_by_key(buckets, buckets + 12, b.begin(), thrust::make_discard_iterator(), out.begin()).second);
    show("steps", out.begin(), thrust::adjacent_difference(b.begin(), b.end(), out.begin()));
    show("linear", out.begin(), thrust::transform(a.begin(), a.end(), b.begin(), out.begin(), 2 * _1 - _2));
    auto extremes = thrust::minmax_element(b.begin(), b.end());
    printf("extremes %d %d\n", (int)*extremes.first, (int)*extremes.second);
    thrust::sort(b.begin(), b.end());
    show("union", out.begin(), thrust::set_union(a.begin(), a.end(), b.begin(), b.end(), out.begin()));
    show("odd first", thrust::stable_partition(a.begin(), a.end(), Odd()), a.end());
    show("small", b.begin(), thrust::remove_if(b.begin(), b.end(), _1 > 2));
    sortInThread<<<1, 1>>>(a.data().get(), 12);
    show("in a thread", a.begin(), a.end());

    thrust::device_vector<float> keys(6);
    thrust::transform(thrust::counting_iterator<unsigned>(0), thrust::counting_iterator<unsigned>(6), keys.begin(), Draw());
    thrust::sequence(out.begin(), out.end());
    thrust::sort_by_key(keys.begin(), keys.end(), out.begin(), thrust::greater<float>());
    show("draws", keys.begin(), keys.end());
    show("order", out.begin(), out.begin() + 6);

    thrust::sequence(out.begin(), out.end());
    thrust::shuffle(out.begin(), out.end(), engine);
    thrust::shuffle(out.begin(), out.begin() + 5, engine);
    show("shuffled", out.begin(), out.end());

    thrust::complex<double> z(1, -2), w = thrust::sqrt(2.0 * z * z / thrust::conj(z) - 7.0);
    printf("complex %.6f %.6f %.6f\n", w.real(), w.imag(), thrust::abs(thrust::exp(z)));
}
