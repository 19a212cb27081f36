// Thrust's reductions, scans and searches.
#pragma once
#include <decuda/thrust/transform.h>

namespace thrust {
namespace detail {
// The device sums pieces of this length, and then their sums: that uses every core, and keeps
// rounding errors about as small as a GPU's tree does.
constexpr long piece = 256;

template <class T, bool D, class In, class F> T *fold_pieces(policy<D> p, In first, long n, F f)
{
    T *sums = scratch<T>((n + piece - 1) / piece);
    tasks(p, (n + piece - 1) / piece, [=](long k) mutable {
        T sum = first[k * piece];
        for (long i = k * piece + 1, end = thrust::min(n, (k + 1) * piece); i < end; i++) sum = f(sum, first[i]);
        sums[k] = sum;
    });
    return sums;
}

template <bool D, class In, class T, class F> T fold(policy<D> p, In first, long n, T sum, F f)
{
    if constexpr (D && std::is_convertible<reference_of<In>, T>::value) {
        if (n > piece) return detail::fold(p, fold_pieces<T>(p, first, n, f), (n + piece - 1) / piece, sum, f);
    }
    once(p, [&] { for (long i = 0; i < n; i++) sum = f(sum, first[i]); });
    return sum;
}

// The device sums numbers in the type that f gives, which may be wider than the start's.
template <bool Widened, class F, class T, class In> struct sum_type { typedef T type; };
template <class F, class T, class In> struct sum_type<true, F, T, In> { typedef std::decay_t<decltype(std::declval<F &>()(std::declval<T &>(), std::declval<value_of<In> &>()))> type; };
template <bool D, class F, class T, class In> using sum_of = typename sum_type<D && std::is_arithmetic<T>::value, F, T, In>::type;

// scan writes the running sums that follow start, each before or after its element is added. It may work in place.
template <bool Inclusive, bool D, class In, class Out, class T, class F> void scan(policy<D> p, In first, long n, Out out, T start, F f)
{
    const long length = D && n > piece ? piece : n, pieces = n > 0 ? (n + length - 1) / length : 0;
    T *starts = &start;
    if constexpr (D) {
        if (pieces > 1) {
            starts = fold_pieces<T>(p, first, n, f);
            detail::scan<false>(p, starts, pieces, starts, start, f);
        }
    }
    tasks(p, pieces, [=](long k) mutable {
        T sum = starts[k];
        for (long i = k * length, end = thrust::min(n, (k + 1) * length); i < end; i++) {
            T next = f(sum, first[i]);
            out[i] = Inclusive ? next : sum;
            sum = next;
        }
    });
}

// first_index returns the least i below n for which test(i) holds, or n.
template <bool D, class Test> long first_index(policy<D> p, long n, Test test)
{
    long i = 0;
    once(p, [&] { while (i < n && !test(i)) i++; });
    return i;
}

// bisect is first_index for a test that holds from some index on.
template <class Test> long bisect(long n, Test test)
{
    long low = 0;
    while (low < n) {
        long middle = (low + n) / 2;
        if (test(middle)) n = middle; else low = middle + 1;
    }
    return low;
}
}

template <bool D, class In, class T, class F = plus<>>
T reduce(policy<D> p, In first, In last, T start, F f = F()) { return detail::fold(p, first, last - first, start, f); }
template <bool D, class In>
detail::value_of<In> reduce(policy<D> p, In first, In last) { return thrust::reduce(p, first, last, detail::value_of<In>()); }
template <bool D, class In, class G, class T, class F>
T transform_reduce(policy<D> p, In first, In last, G g, T start, F f)
{
    return detail::fold(p, thrust::make_transform_iterator(first, g), last - first, start, f);
}
template <bool D, class In, class In2, class T, class F = plus<>, class G = multiplies<>>
T inner_product(policy<D> p, In first, In last, In2 second, T start, F f = F(), G g = G())
{
    return thrust::transform_reduce(p, counting_iterator<long>(0), counting_iterator<long>(last - first), [=](long i) mutable -> T { return g(first[i], second[i]); }, start, f);
}
template <bool D, class In, class Test>
long count_if(policy<D> p, In first, In last, Test test)
{
    return thrust::transform_reduce(p, first, last, [=](const detail::value_of<In> &x) mutable -> long { return test(x) ? 1 : 0; }, 0L, plus<>());
}
template <bool D, class In, class T>
long count(policy<D> p, In first, In last, T value)
{
    return thrust::count_if(p, first, last, [=](const detail::value_of<In> &x) { return x == value; });
}

template <bool D, class In, class Less = less<>>
In min_element(policy<D> p, In first, In last, Less before = Less())
{
    long best = 0;
    detail::once(p, [&] { for (long i = 1, n = last - first; i < n; i++) if (before(first[i], first[best])) best = i; });
    return first + best;
}
template <bool D, class In, class Less = less<>>
In max_element(policy<D> p, In first, In last, Less before = Less())
{
    return thrust::min_element(p, first, last, [=](const detail::value_of<In> &a, const detail::value_of<In> &b) mutable { return before(b, a); });
}
template <bool D, class In, class Less = less<>>
pair<In, In> minmax_element(policy<D> p, In first, In last, Less before = Less())
{
    return {thrust::min_element(p, first, last, before), thrust::max_element(p, first, last, before)};
}

template <bool D, class In, class Out, class F = plus<>>
Out inclusive_scan(policy<D> p, In first, In last, Out out, F f = F())
{
    if (first == last) return out;
    detail::value_of<In> *head = detail::evaluated(p, first, 1);
    thrust::copy_n(p, head, 1, out);
    detail::scan<true>(p, first + 1, last - first - 1, out + 1, (detail::sum_of<D, F, detail::value_of<In>, In>)*head, f);
    return out + (last - first);
}
template <bool D, class In, class Out, class T, class F>
Out inclusive_scan(policy<D> p, In first, In last, Out out, T start, F f)
{
    detail::scan<true>(p, first, last - first, out, (detail::sum_of<D, F, T, In>)start, f); return out + (last - first);
}
template <bool D, class In, class Out, class T, class F = plus<>>
Out exclusive_scan(policy<D> p, In first, In last, Out out, T start, F f = F())
{
    detail::scan<false>(p, first, last - first, out, (detail::sum_of<D, F, T, In>)start, f); return out + (last - first);
}
template <bool D, class In, class Out>
Out exclusive_scan(policy<D> p, In first, In last, Out out) { return thrust::exclusive_scan(p, first, last, out, detail::value_of<In>()); }
template <bool D, class In, class Out, class G, class F>
Out transform_inclusive_scan(policy<D> p, In first, In last, Out out, G g, F f)
{
    return thrust::inclusive_scan(p, thrust::make_transform_iterator(first, g), thrust::make_transform_iterator(last, g), out, f);
}
template <bool D, class In, class Out, class G, class T, class F>
Out transform_exclusive_scan(policy<D> p, In first, In last, Out out, G g, T start, F f)
{
    return thrust::exclusive_scan(p, thrust::make_transform_iterator(first, g), thrust::make_transform_iterator(last, g), out, start, f);
}

template <bool D, class In, class Values, class Out, class Same = equal_to<>, class F = plus<>>
Out inclusive_scan_by_key(policy<D> p, In first, In last, Values values, Out out, Same same = Same(), F f = F())
{
    auto *keys = detail::evaluated(p, first, last - first);
    detail::once(p, [&] {
        detail::value_of<Values> sum = {};
        for (long i = 0, n = last - first; i < n; i++) {
            if (i && same(keys[i - 1], keys[i])) sum = f(sum, values[i]); else sum = values[i];
            out[i] = sum;
        }
    });
    return out + (last - first);
}

template <bool D, class In, class Values, class Out, class T, class Same = equal_to<>, class F = plus<>>
Out exclusive_scan_by_key(policy<D> p, In first, In last, Values values, Out out, T start, Same same = Same(), F f = F())
{
    auto *keys = detail::evaluated(p, first, last - first);
    detail::once(p, [&] {
        T sum = start;
        for (long i = 0, n = last - first; i < n; i++) {
            if (i && !same(keys[i - 1], keys[i])) sum = start;
            T next = f(sum, values[i]);
            out[i] = sum;
            sum = next;
        }
    });
    return out + (last - first);
}
template <bool D, class In, class Values, class Out>
Out exclusive_scan_by_key(policy<D> p, In first, In last, Values values, Out out)
{
    return thrust::exclusive_scan_by_key(p, first, last, values, out, detail::value_of<Values>());
}

template <bool D, class In, class Values, class Keys, class Out, class Same = equal_to<>, class F = plus<>>
pair<Keys, Out> reduce_by_key(policy<D> p, In first, In last, Values values, Keys keys, Out out, Same same = Same(), F f = F())
{
    long runs = 0;
    detail::once(p, [&] {
        for (long i = 0, n = last - first; i < n; runs++) {
            detail::value_of<In> key = first[i];
            detail::value_of<Values> sum = values[i];
            while (++i < n && same(first[i - 1], first[i])) sum = f(sum, values[i]);
            keys[runs] = key;
            out[runs] = sum;
        }
    });
    return {keys + runs, out + runs};
}

template <bool D, class In, class Test>
In find_if(policy<D> p, In first, In last, Test test)
{
    return first + detail::first_index(p, last - first, [=](long i) mutable { return test(first[i]); });
}
template <bool D, class In, class Test>
In find_if_not(policy<D> p, In first, In last, Test test) { return thrust::find_if(p, first, last, thrust::not_fn(test)); }
template <bool D, class In, class T>
In find(policy<D> p, In first, In last, T value)
{
    return first + detail::first_index(p, last - first, [=](long i) { return first[i] == value; });
}
template <bool D, class In, class Test>
bool any_of(policy<D> p, In first, In last, Test test) { return thrust::find_if(p, first, last, test) != last; }
template <bool D, class In, class Test>
bool none_of(policy<D> p, In first, In last, Test test) { return thrust::find_if(p, first, last, test) == last; }
template <bool D, class In, class Test>
bool all_of(policy<D> p, In first, In last, Test test) { return thrust::find_if_not(p, first, last, test) == last; }
template <bool D, class In, class In2, class Same = equal_to<>>
pair<In, In2> mismatch(policy<D> p, In first, In last, In2 second, Same same = Same())
{
    long at = detail::first_index(p, last - first, [=](long i) mutable { return !same(first[i], second[i]); });
    return {first + at, second + at};
}
template <bool D, class In, class In2, class Same = equal_to<>>
bool equal(policy<D> p, In first, In last, In2 second, Same same = Same())
{
    return thrust::mismatch(p, first, last, second, same).first == last;
}
template <bool D, class In, class Less = less<>>
In is_sorted_until(policy<D> p, In first, In last, Less before = Less())
{
    return first + detail::first_index(p, last - first, [=](long i) mutable { return i && before(first[i], first[i - 1]); });
}
template <bool D, class In, class Less = less<>>
bool is_sorted(policy<D> p, In first, In last, Less before = Less()) { return thrust::is_sorted_until(p, first, last, before) == last; }

template <bool D, class In, class Test>
In partition_point(policy<D> p, In first, In last, Test test) { return thrust::find_if_not(p, first, last, test); }
template <bool D, class In, class Test>
bool is_partitioned(policy<D> p, In first, In last, Test test) { return thrust::none_of(p, thrust::find_if_not(p, first, last, test), last, test); }

namespace detail {
template <class In, class T, class Less> long lower_bound(In first, long n, const T &x, Less &before) { return bisect(n, [&](long i) { return !before(first[i], x); }); }
template <class In, class T, class Less> long upper_bound(In first, long n, const T &x, Less &before) { return bisect(n, [&](long i) { return before(x, first[i]); }); }
template <class In, class T, class Less> bool binary_search(In first, long n, const T &x, Less &before)
{
    const long at = detail::lower_bound(first, n, x, before);
    return at < n && !before(x, first[at]);
}
}

#each (f, Result, answer) in (lower_bound, In, first + result) (upper_bound, In, first + result) (binary_search, bool, result)
template <bool D, class In, class Values, class Out, class Less = less<>>
Out ${f}(policy<D> p, In first, In last, Values from, Values to, Out out, Less before = Less())
{
    return thrust::transform(p, from, to, out, [=](const detail::value_of<Values> &x) mutable { return detail::${f}(first, last - first, x, before); });
}
template <bool D, class In, class T, class Less = less<>>
${Result} ${f}(policy<D> p, In first, In last, T value, Less before = Less())
{
    long result;
    detail::once(p, [&] { result = detail::${f}(first, last - first, value, before); });
    return ${answer};
}
#end
template <bool D, class In, class T, class Less = less<>>
pair<In, In> equal_range(policy<D> p, In first, In last, T value, Less before = Less())
{
    return {thrust::lower_bound(p, first, last, value, before), thrust::upper_bound(p, first, last, value, before)};
}

#each f in reduce transform_reduce inner_product count_if count min_element max_element minmax_element inclusive_scan exclusive_scan transform_inclusive_scan transform_exclusive_scan inclusive_scan_by_key exclusive_scan_by_key reduce_by_key find_if find_if_not find any_of none_of all_of mismatch equal is_sorted_until is_sorted lower_bound upper_bound binary_search partition_point is_partitioned equal_range
#paste decuda/thrust/implied.inc
#end
}
