// The less common algorithms, iterators and allocation calls of Thrust.
#include <thrust/copy.h>
#include <thrust/device_free.h>
#include <thrust/device_malloc.h>
#include <thrust/device_vector.h>
#include <thrust/extrema.h>
#include <thrust/find.h>
#include <thrust/gather.h>
#include <thrust/iterator/permutation_iterator.h>
#include <thrust/iterator/transform_input_output_iterator.h>
#include <thrust/iterator/transform_output_iterator.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scan.h>
#include <thrust/scatter.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>
#include <thrust/system/cuda/error.h>
#include <thrust/system/cuda/memory.h>
#include <thrust/system_error.h>
#include <thrust/tabulate.h>
#include <thrust/unique.h>
#include <thrust/universal_vector.h>
#include <thrust/zip_function.h>
#include <stdio.h>
using namespace thrust::placeholders;
typedef thrust::device_vector<int> Ints;

struct Odd { __host__ __device__ bool operator()(int x) const { return x & 1; } };
struct Triple { __host__ __device__ int operator()(int x) const { return 3 * x; } };
struct Store { __device__ void operator()(int a, int b, int &c) const { c = a * b; } };

Ints out(12), more(12);

// show prints a count and both outputs, and clears those.
void show(const char *name, long n = 0)
{
    printf("%s %ld:", name, n);
    for (int x : out) printf(" %d", x);
    printf(" |");
    for (int x : more) printf(" %d", x);
    printf("\n");
    out = more = Ints(12);
}

#define ALL(v) v.begin(), v.end()
#define ONE(f, ...) show(#f, thrust::f(__VA_ARGS__) - out.begin());
#define TWO(f, ...) show(#f, thrust::f(__VA_ARGS__, out.begin(), more.begin()).first - out.begin());

int main()
{
    const Ints keys{1, 1, 2, 5, 5, 5}, others{1, 3, 5, 5, 8}, values{7, 4, 9, 2, 6, 3}, order{4, 0, 5, 2, 1, 3};
    TWO(merge_by_key, ALL(keys), ALL(others), values.begin(), order.begin())
    TWO(set_union_by_key, ALL(keys), ALL(others), values.begin(), order.begin())
    TWO(set_difference_by_key, ALL(keys), ALL(others), values.begin(), order.begin())
    TWO(set_symmetric_difference_by_key, ALL(keys), ALL(others), values.begin(), order.begin())
    TWO(set_intersection_by_key, ALL(keys), ALL(others), values.begin())
    TWO(unique_by_key_copy, ALL(keys), values.begin())
    show("stable_partition_copy", thrust::stable_partition_copy(ALL(values), out.begin(), more.begin(), Odd()).second - more.begin());
    ONE(exclusive_scan_by_key, ALL(keys), values.begin(), out.begin(), 10)
    ONE(remove_copy, ALL(keys), out.begin(), 1)
    ONE(remove_copy_if, ALL(values), keys.begin(), out.begin(), Odd())
    ONE(replace_copy, ALL(keys), out.begin(), 5, 0)
    ONE(reverse_copy, ALL(values), out.begin())
    ONE(gather_if, ALL(order), keys.begin(), values.begin(), out.begin(), Odd())
    ONE(transform_if, ALL(values), keys.begin(), out.begin(), Triple(), Odd())
    ONE(transform, ALL(values), keys.begin(), out.begin(), thrust::project2nd<int, int>())
    thrust::scatter(ALL(values), order.begin(), out.begin());
    thrust::scatter_if(ALL(values), order.begin(), keys.begin(), more.begin(), Odd());
    show("scatter");
    thrust::tabulate(ALL(out), Triple());
    thrust::replace_if(ALL(out), _1 > 20, -1);
    thrust::swap_ranges(out.begin(), out.begin() + 4, more.begin() + 1);
    show("tabulate");
    printf("%ld %ld %ld %ld %d %d\n", (long)thrust::unique_count(ALL(keys)), thrust::min_element(ALL(values)) - values.begin(), thrust::find_if_not(ALL(keys), Odd()) - keys.begin(),
           thrust::is_sorted_until(ALL(order)) - order.begin(), thrust::any_of(ALL(keys), Odd()), thrust::none_of(ALL(keys), Odd()));

    thrust::copy(ALL(values), thrust::make_transform_output_iterator(thrust::make_permutation_iterator(out.begin(), order.begin()), Triple()));
    thrust::for_each_n(thrust::make_zip_iterator(keys.begin(), values.rbegin(), more.begin()), 6, thrust::make_zip_function(Store()));
    show("iterators");
    auto both = thrust::make_transform_input_output_iterator(out.begin(), thrust::negate<int>(), Triple());
    thrust::copy(ALL(values), both);
    thrust::copy(both, both + 6, more.begin());
    show("both ways");

    thrust::device_ptr<int> plain = thrust::device_malloc<int>(6);
    auto typed = thrust::cuda::malloc<int>(6);
    thrust::universal_vector<int> shared(6);
    thrust::copy(ALL(values), plain);
    thrust::copy(plain, plain + 6, typed);
    thrust::copy(typed, typed + 6, shared.begin());
    printf("%d\n", (int)shared[2]);
    thrust::device_free(plain);
    thrust::cuda::free(typed);
    try {
        throw thrust::system_error(cudaErrorInvalidValue, thrust::cuda_category(), "here");
    } catch (const thrust::system_error &e) {
        puts(e.what());
    }
}
