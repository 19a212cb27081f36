// Thrust's sorts, all stable: by radix for numbers in their own order, and by merging otherwise.
#pragma once
#include <decuda/thrust/transform.h>

namespace thrust {
namespace detail {
template <class K> [[decuda::go("radix.Sort")]] __host__ __device__ void radix_sort([[decuda::slice]] K *keys, long n, bool descending);
template <class K> [[decuda::go("radix.Order")]] __host__ __device__ void radix_order([[decuda::slice]] unsigned *order, [[decuda::slice]] const K *keys, long n, bool descending, int from_bit, int to_bit);

// direction is 1 or -1 if Less sorts Ks up or down as numbers, and else 0.
template <class K, class Less> constexpr int direction = !std::is_arithmetic<K>::value || std::is_same<K, bool>::value ? 0
    : (std::is_same<Less, less<>>::value || std::is_same<Less, less<K>>::value) - (std::is_same<Less, greater<>>::value || std::is_same<Less, greater<K>>::value);

template <class In, class In2, class Out, class Less> void merge_runs(In a, long na, In2 b, long nb, Out out, Less &before)
{
    for (long i = 0, j = 0; i + j < na + nb;) {
        if (i == na || (j < nb && before(b[j], a[i]))) { out[i + j] = b[j]; j++; }
        else { out[i + j] = a[i]; i++; }
    }
}

// merge_sort returns the sorted elements, which are in `from` or in new memory.
template <bool D, class T, class Less> T *merge_sort(policy<D> p, T *from, long n, Less before)
{
    T *to = scratch<T>(n);
    for (long run = 1; run < n; run *= 2) {
        detail::run<D>((n + 2 * run - 1) / (2 * run), run < 64 ? 64 : 1, [=](long k) mutable {
            long start = 2 * run * k, middle = thrust::min(start + run, n), end = thrust::min(middle + run, n);
            detail::merge_runs(from + start, middle - start, from + middle, end - middle, to + start, before);
        });
        std::swap(from, to);
    }
    return from;
}

template <bool D, class It> void permute(policy<D> p, It first, long n, const unsigned *order) { thrust::gather(p, order, order + n, evaluated(p, first, n), first); }
}

template <bool D, class In, class Less = less<>>
void stable_sort(policy<D> p, In first, In last, Less before = Less())
{
    const long n = last - first;
    constexpr int direction = detail::direction<detail::value_of<In>, Less>;
    if constexpr (direction != 0 && detail::is_plain<In>::value)
        detail::radix_sort(thrust::raw_pointer_cast(first), n, direction < 0);
    else
        thrust::copy_n(p, detail::merge_sort(p, detail::evaluated(p, first, n), n, before), n, first);
}

template <bool D, class In, class Values, class Less = less<>>
void stable_sort_by_key(policy<D> p, In first, In last, Values values, Less before = Less())
{
    const long n = last - first;
    constexpr int direction = detail::direction<detail::value_of<In>, Less>;
    auto *keys = detail::evaluated(p, first, n);
    unsigned *order = detail::scratch<unsigned>(n);
    if constexpr (direction != 0) {
        detail::radix_order(order, keys, n, direction < 0, 0, 64);
    } else {
        thrust::sequence(p, order, order + n);
        order = detail::merge_sort(p, order, n, [=](unsigned a, unsigned b) mutable { return before(keys[a], keys[b]); });
    }
    thrust::gather(p, order, order + n, keys, first);
    detail::permute(p, values, n, order);
}

template <bool D, class In, class Less = less<>>
void sort(policy<D> p, In first, In last, Less before = Less()) { thrust::stable_sort(p, first, last, before); }
template <bool D, class In, class Values, class Less = less<>>
void sort_by_key(policy<D> p, In first, In last, Values values, Less before = Less())
{
    thrust::stable_sort_by_key(p, first, last, values, before);
}

#each f in stable_sort stable_sort_by_key sort sort_by_key
#paste decuda/thrust/implied.inc
#end
}
