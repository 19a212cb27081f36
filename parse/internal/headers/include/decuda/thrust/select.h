// Thrust's algorithms that keep some elements: compaction and partitions.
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

template <bool D, class In, class Same = equal_to<>>
long unique_count(policy<D> p, In first, In last, Same same = Same())
{
    return thrust::unique_copy(p, first, last, discard_iterator<>(), same) - discard_iterator<>();
}

#each f in partition_copy stable_partition_copy
template <bool D, class In, class Stencil, class Out, class Rest, class Test>
pair<Out, Rest> ${f}(policy<D> p, In first, In last, Stencil stencil, Out out, Rest rest, Test test)
{
    return {thrust::copy_if(p, first, last, stencil, out, test), thrust::remove_copy_if(p, first, last, stencil, rest, test)};
}
template <bool D, class In, class Out, class Rest, class Test>
pair<Out, Rest> ${f}(policy<D> p, In first, In last, Out out, Rest rest, Test test) { return thrust::${f}(p, first, last, first, out, rest, test); }
#end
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

// Thrust leaves the order open. This is what it does: the device reverses the rest, and the host swaps.
template <bool D, class In, class Stencil, class Test>
In partition(policy<D> p, In first, In last, Stencil stencil, Test test)
{
    if constexpr (D) {
        In middle = thrust::stable_partition(p, first, last, stencil, test);
        thrust::reverse(p, middle, last);
        return middle;
    } else {
        long count = 0;
        for (long i = 0, n = last - first; i < n; i++)
            if (test(stencil[i])) thrust::swap_ranges(p, first + i, first + i + 1, first + count++);
        return first + count;
    }
}
#each f in partition stable_partition
template <bool D, class In, class Test>
In ${f}(policy<D> p, In first, In last, Test test) { return thrust::${f}(p, first, last, first, test); }
#end

#each f in copy_if remove_copy_if remove_copy remove_if remove unique_copy unique unique_by_key_copy unique_by_key partition_copy stable_partition partition unique_count stable_partition_copy
#paste decuda/thrust/implied.inc
#end
}
