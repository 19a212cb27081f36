// The algorithms that libstdc++ declares in nearly every header.
#pragma once
#include <decuda/std/go_algorithms.h>
#include <decuda/std/iterator.h>
#include <decuda/std/operators.h>

namespace std {
// Numbers go by value, so that the Go needs no addresses.
namespace _impl {
template <class T> inline constexpr bool is_whole = is_integral_v<T> && !__is_same(remove_cv_t<T>, bool);
template <class T> inline constexpr bool is_number = (is_whole<T> || is_floating_point_v<T>) && !is_volatile_v<T>;
// The runtime has the most common algorithms for these iterators.
template <class It> inline constexpr bool points_to_numbers = is_pointer_v<It> && is_number<remove_pointer_t<It>>;
template <class It, class T> inline constexpr bool points_to_number = points_to_numbers<It> && __is_same(remove_const_t<remove_pointer_t<It>>, T);
template <class T> [[decuda::go("std.Fill")]] __host__ __device__ void fill_numbers(T *first, T *last, typename identity<T>::type value);
}
template <class T, _impl::when<_impl::is_whole<T>> = 0> [[decuda::go("min"), decuda::pure]] __host__ __device__ T min(T a, T b);
template <class T, _impl::when<_impl::is_whole<T>> = 0> [[decuda::go("max"), decuda::pure]] __host__ __device__ T max(T a, T b);
template <class T, _impl::when<is_floating_point_v<T>> = 0> [[decuda::inline]] constexpr T min(T a, T b) { return b < a ? b : a; }
template <class T, _impl::when<is_floating_point_v<T>> = 0> [[decuda::inline]] constexpr T max(T a, T b) { return a < b ? b : a; }
template <class T, _impl::when<!_impl::is_whole<T> && !is_floating_point_v<T>> = 0> constexpr const T &min(const T &a, const T &b) { return b < a ? b : a; }
template <class T, _impl::when<!_impl::is_whole<T> && !is_floating_point_v<T>> = 0> constexpr const T &max(const T &a, const T &b) { return a < b ? b : a; }
template <class T, class Less> constexpr const T &min(const T &a, const T &b, Less less) { return less(b, a) ? b : a; }
template <class T, class Less> constexpr const T &max(const T &a, const T &b, Less less) { return less(a, b) ? b : a; }

template <class A, class B> constexpr void iter_swap(A a, B b) { swap(*a, *b); }
template <class A, class B> B swap_ranges(A first, A last, B other) {
    for (; first != last; ++first, ++other) swap(*first, *other);
    return other;
}
template <class In, class T, _impl::when<_impl::points_to_number<In, T>> = 0>
[[decuda::go("std.Copy")]] __host__ __device__ T *copy(In first, In last, T *out);
template <class In, class Out> Out copy(In first, In last, Out out) {
    for (; first != last; ++first, ++out) *out = *first;
    return out;
}
template <class In, class Out> Out move(In first, In last, Out out) {
    for (; first != last; ++first, ++out) *out = std::move(*first);
    return out;
}
template <class In, class Out> Out copy_backward(In first, In last, Out out) {
    while (first != last) *--out = *--last;
    return out;
}
template <class In, class Out> Out move_backward(In first, In last, Out out) {
    while (first != last) *--out = std::move(*--last);
    return out;
}
template <class It, class T, _impl::when<_impl::points_to_numbers<It> && is_arithmetic_v<T>> = 0>
[[decuda::inline]] void fill(It first, It last, T value) { _impl::fill_numbers(first, last, value); }
template <class It, class T, _impl::when<!_impl::points_to_numbers<It> || !is_arithmetic_v<T>> = 0> void fill(It first, It last, const T &value) {
    for (; first != last; ++first) *first = value;
}
template <class It, class Size, class T> It fill_n(It first, Size n, const T &value) {
    for (ptrdiff_t left = n; left > 0; --left, ++first) *first = value;
    return first;
}
template <class It, class T> [[decuda::inline]] It find(It first, It last, const T &value) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_find_if(first, last, _impl::equal_to_value<It, T>(value));
    while (first != last && !(*first == value)) ++first;
    return first;
}
template <class It> [[decuda::inline]] void reverse(It first, It last) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_reverse(first, last);
    for (; first != last && first != --last; ++first) swap(*first, *last);
}
template <class It> [[decuda::inline]] It rotate(It first, It middle, It last) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_rotate(first, middle, last);
    It result = std::next(first, std::distance(middle, last));
    std::reverse(first, middle);
    std::reverse(middle, last);
    std::reverse(first, last);
    return result;
}

template <class A, class B, class Equal = equal_to<>, _impl::when<!__is_same(B, Equal)> = 0>
pair<A, B> mismatch(A first, A last, B other, Equal equal = Equal()) {
    for (; first != last && equal(*first, *other); ++first) ++other;
    return pair<A, B>(first, other);
}
template <class A, class B, class Equal = equal_to<>> pair<A, B> mismatch(A first, A last, B other, B other_last, Equal equal = Equal()) {
    for (; first != last && other != other_last && equal(*first, *other); ++first) ++other;
    return pair<A, B>(first, other);
}
template <class A, class B, class Equal = equal_to<>, _impl::when<!__is_same(B, Equal)> = 0>
bool equal(A first, A last, B other, Equal equal = Equal()) {
    for (; first != last; ++first, ++other)
        if (!equal(*first, *other)) return false;
    return true;
}
template <class A, class B, class Equal = equal_to<>> bool equal(A first, A last, B other, B other_last, Equal equal = Equal()) {
    for (; first != last && other != other_last; ++first, ++other)
        if (!equal(*first, *other)) return false;
    return first == last && other == other_last;
}
template <class A, class B, class Less = less<>> [[decuda::inline]] bool lexicographical_compare(A first, A last, B other, B other_last, Less less = Less()) {
    if constexpr (_impl::points_to_number<B, _impl::element<A>> && is_pointer_v<A> && __is_same(Less, std::less<>))
        if (_impl::on_host()) return _impl::go_less(first, last, other, other_last);
    for (; first != last && other != other_last; ++first, ++other) {
        if (less(*first, *other)) return true;
        if (less(*other, *first)) return false;
    }
    return other != other_last;
}
template <class It, class T, class Less = less<>> [[decuda::inline]] It lower_bound(It first, It last, const T &value, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_partition_point(first, last, _impl::below<It, T>(value, less));
    for (ptrdiff_t n = std::distance(first, last); n > 0;) {
        ptrdiff_t half = n / 2;
        It middle = std::next(first, half);
        if (less(*middle, value)) {
            first = ++middle;
            n -= half + 1;
        } else {
            n = half;
        }
    }
    return first;
}

namespace _impl {
// The containers that specialise by_element share these operators. Any overload of the program's own is more specialised.
template <class C> struct by_element : false_type {};
template <class C> using comparison = enable_if_t<by_element<C>::value, bool>;
}
template <class C> _impl::comparison<C> operator==(const C &a, const C &b) { return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin()); }
template <class C> [[decuda::inline]] _impl::comparison<C> operator<(const C &a, const C &b) { return std::lexicographical_compare(a.begin(), a.end(), b.begin(), b.end()); }
template <class C> [[decuda::inline]] _impl::comparison<C> operator!=(const C &a, const C &b) { return !(a == b); }
template <class C> [[decuda::inline]] _impl::comparison<C> operator>(const C &a, const C &b) { return b < a; }
template <class C> [[decuda::inline]] _impl::comparison<C> operator<=(const C &a, const C &b) { return !(b < a); }
template <class C> [[decuda::inline]] _impl::comparison<C> operator>=(const C &a, const C &b) { return !(a < b); }
}
