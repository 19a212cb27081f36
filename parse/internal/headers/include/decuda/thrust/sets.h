// Thrust's algorithms on two sorted ranges.
#pragma once
#include <decuda/thrust/sort.h>

namespace thrust {
namespace detail {
// combine_sorted walks two sorted ranges, and copies what only the first has, what only the second has, and what both have.
template <bool D, class In, class In2, class Out, class Less>
Out combine_sorted(policy<D> p, In a, long na, In2 b, long nb, Out out, Less before, bool only_a, bool only_b, bool both)
{
    long count = 0;
    once(p, [&] {
        for (long i = 0, j = 0; i < na || j < nb;) {
            if (j == nb || (i < na && before(a[i], b[j]))) { if (only_a) out[count++] = a[i]; i++; }
            else if (i == na || before(b[j], a[i])) { if (only_b) out[count++] = b[j]; j++; }
            else { if (both) out[count++] = a[i]; i++; j++; }
        }
    });
    return out + count;
}

// by_key compares zipped pairs of a key and a value.
template <class Less> struct by_key {
    mutable Less before;
    template <class A, class B> bool operator()(const A &a, const B &b) const { return before(std::get<0>(a), std::get<0>(b)); }
};
}

template <bool D, class In, class In2, class Out, class Less = less<>>
Out merge(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    detail::once(p, [&] { detail::merge_runs(first, last - first, from, to - from, out, before); });
    return out + (last - first) + (to - from);
}

#each (f, only_a, only_b, both) in (union, true, true, true) (intersection, false, false, true) (difference, true, false, false) (symmetric_difference, true, true, false)
template <bool D, class In, class In2, class Out, class Less = less<>>
Out set_${f}(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    return detail::combine_sorted(p, first, last - first, from, to - from, out, before, ${only_a}, ${only_b}, ${both});
}
#end

#each f in merge set_union set_difference set_symmetric_difference
template <bool D, class In, class In2, class Values, class Values2, class Keys, class Out, class Less = less<>>
pair<Keys, Out> ${f}_by_key(policy<D> p, In first, In last, In2 from, In2 to, Values values, Values2 values2, Keys keys, Out out, Less before = Less())
{
    const auto a = thrust::make_zip_iterator(first, values);
    const auto b = thrust::make_zip_iterator(from, values2);
    const auto both = thrust::make_zip_iterator(keys, out);
    const long count = thrust::${f}(p, a, a + (last - first), b, b + (to - from), both, detail::by_key<Less>{before}) - both;
    return {keys + count, out + count};
}
#end

template <bool D, class In, class In2, class Values, class Keys, class Out, class Less = less<>>
pair<Keys, Out> set_intersection_by_key(policy<D> p, In first, In last, In2 from, In2 to, Values values, Keys keys, Out out, Less before = Less())
{
    const auto a = thrust::make_zip_iterator(first, values);
    const auto b = thrust::make_zip_iterator(from, constant_iterator<detail::value_of<Values>>());
    const auto both = thrust::make_zip_iterator(keys, out);
    const long count = thrust::set_intersection(p, a, a + (last - first), b, b + (to - from), both, detail::by_key<Less>{before}) - both;
    return {keys + count, out + count};
}

#each name in merge set_union set_intersection set_difference set_symmetric_difference
#each f in ${name} ${name}_by_key
#paste decuda/thrust/implied.inc
#end
#end
}
