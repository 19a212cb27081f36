// Thrust's algorithms that keep some elements: compaction, partitions and sets.
#pragma once
#include <decuda/thrust/transform.h>

namespace thrust {
namespace detail {
// keep copies the elements i for which test(i) holds, and returns how many. All tests come first, so it may work in place.
template <bool D, class In, class Out, class Test> long keep(policy<D> p, In first, long n, Out out, Test test)
{
    bool *kept = scratch<bool>(n);
    each(p, n, [=](long i) mutable { kept[i] = test(i); });
    long count = 0;
    once(p, [&] { for (long i = 0; i < n; i++) if (kept[i]) out[count++] = first[i]; });
    return count;
}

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
}

template <bool D, class In, class Stencil, class Out, class Test>
Out copy_if(policy<D> p, In first, In last, Stencil stencil, Out out, Test test)
{
    return out + detail::keep(p, first, last - first, out, [=](long i) mutable -> bool { return test(stencil[i]); });
}
template <bool D, class In, class Out, class Test>
Out copy_if(policy<D> p, In first, In last, Out out, Test test) { return thrust::copy_if(p, first, last, first, out, test); }
template <bool D, class In, class Stencil, class Out, class Test>
Out remove_copy_if(policy<D> p, In first, In last, Stencil stencil, Out out, Test test)
{
    return thrust::copy_if(p, first, last, stencil, out, thrust::not_fn(test));
}
template <bool D, class In, class Out, class Test>
Out remove_copy_if(policy<D> p, In first, In last, Out out, Test test) { return thrust::remove_copy_if(p, first, last, first, out, test); }
template <bool D, class In, class Out, class T>
Out remove_copy(policy<D> p, In first, In last, Out out, T value)
{
    return out + detail::keep(p, first, last - first, out, [=](long i) { return !(first[i] == value); });
}
template <bool D, class In, class Stencil, class Test>
In remove_if(policy<D> p, In first, In last, Stencil stencil, Test test)
{
    return thrust::remove_copy_if(p, first, last, stencil, first, test);
}
template <bool D, class In, class Test>
In remove_if(policy<D> p, In first, In last, Test test) { return thrust::remove_copy_if(p, first, last, first, test); }
template <bool D, class In, class T>
In remove(policy<D> p, In first, In last, T value) { return thrust::remove_copy(p, first, last, first, value); }
template <bool D, class In, class Out, class Same = equal_to<>>
Out unique_copy(policy<D> p, In first, In last, Out out, Same same = Same())
{
    return out + detail::keep(p, first, last - first, out, [=](long i) mutable { return !i || !same(first[i - 1], first[i]); });
}
template <bool D, class In, class Same = equal_to<>>
In unique(policy<D> p, In first, In last, Same same = Same()) { return thrust::unique_copy(p, first, last, first, same); }

template <bool D, class In, class Values, class Keys, class Out, class Same = equal_to<>>
pair<Keys, Out> unique_by_key_copy(policy<D> p, In first, In last, Values values, Keys keys, Out out, Same same = Same())
{
    long count = detail::keep(p, values, last - first, out, [=](long i) mutable { return !i || !same(first[i - 1], first[i]); });
    return {thrust::unique_copy(p, first, last, keys, same), out + count};
}
template <bool D, class In, class Values, class Same = equal_to<>>
pair<In, Values> unique_by_key(policy<D> p, In first, In last, Values values, Same same = Same())
{
    return thrust::unique_by_key_copy(p, first, last, values, first, values, same);
}

template <bool D, class In, class Out, class Rest, class Test>
pair<Out, Rest> partition_copy(policy<D> p, In first, In last, Out out, Rest rest, Test test)
{
    return {thrust::copy_if(p, first, last, out, test), thrust::remove_copy_if(p, first, last, rest, test)};
}
template <bool D, class In, class Stencil, class Test>
In stable_partition(policy<D> p, In first, In last, Stencil stencil, Test test)
{
    const long n = last - first;
    auto *values = detail::evaluated(p, first, n);
    auto *marks = detail::evaluated(p, stencil, n);
    In middle = thrust::copy_if(p, values, values + n, marks, first, test);
    thrust::remove_copy_if(p, values, values + n, marks, middle, test);
    return middle;
}
template <bool D, class In, class Test>
In stable_partition(policy<D> p, In first, In last, Test test) { return thrust::stable_partition(p, first, last, first, test); }
template <bool D, class In, class Test>
In partition(policy<D> p, In first, In last, Test test) { return thrust::stable_partition(p, first, last, test); }

template <bool D, class In, class In2, class Out, class Less = less<>>
Out set_union(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    return detail::combine_sorted(p, first, last - first, from, to - from, out, before, true, true, true);
}
template <bool D, class In, class In2, class Out, class Less = less<>>
Out set_intersection(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    return detail::combine_sorted(p, first, last - first, from, to - from, out, before, false, false, true);
}
template <bool D, class In, class In2, class Out, class Less = less<>>
Out set_difference(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    return detail::combine_sorted(p, first, last - first, from, to - from, out, before, true, false, false);
}
template <bool D, class In, class In2, class Out, class Less = less<>>
Out set_symmetric_difference(policy<D> p, In first, In last, In2 from, In2 to, Out out, Less before = Less())
{
    return detail::combine_sorted(p, first, last - first, from, to - from, out, before, true, true, false);
}

// The same, on the system that the iterators imply.
template <class... A, class P = detail::implied<A...>> auto copy_if(A... a) { return thrust::copy_if(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto remove_copy_if(A... a) { return thrust::remove_copy_if(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto remove_copy(A... a) { return thrust::remove_copy(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto remove_if(A... a) { return thrust::remove_if(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto remove(A... a) { return thrust::remove(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto unique_copy(A... a) { return thrust::unique_copy(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto unique(A... a) { return thrust::unique(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto unique_by_key_copy(A... a) { return thrust::unique_by_key_copy(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto unique_by_key(A... a) { return thrust::unique_by_key(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto partition_copy(A... a) { return thrust::partition_copy(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto stable_partition(A... a) { return thrust::stable_partition(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto partition(A... a) { return thrust::partition(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto set_union(A... a) { return thrust::set_union(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto set_intersection(A... a) { return thrust::set_intersection(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto set_difference(A... a) { return thrust::set_difference(P(), a...); }
template <class... A, class P = detail::implied<A...>> auto set_symmetric_difference(A... a) { return thrust::set_symmetric_difference(P(), a...); }
}
