// The algorithms that the runtime has for arrays. On the host, those of the standard library call them where they can.
#pragma once
#include <utility>
#include <decuda/std/callback.h>

namespace std {
namespace _impl {
template <class It> using element = remove_cv_t<remove_pointer_t<It>>;
template <class It> using go_order = func<bool(element<It>, element<It>)>;
template <class It> using go_test = func<bool(element<It>)>;
template <class It, class Less> [[decuda::inline]] go_order<It> order(Less &less) { return _impl::relation<element<It>>(less); }
template <class It, class Test> [[decuda::inline]] go_test<It> test(Test &test) { return _impl::unary<bool, element<It>>(test); }
template <class R, class It, class F> [[decuda::inline]] func<R(element<It>)> mapper(F &f) { return _impl::unary<R, element<It>>(f); }

template <class It> [[decuda::go("std.SortFunc")]] void go_sort(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.StableSort")]] void go_stable_sort(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.PartialSort")]] void go_partial_sort(It first, It middle, It last, go_order<It> less);
template <class It> [[decuda::go("std.NthElement")]] void go_nth_element(It first, It nth, It last, go_order<It> less);
template <class It> [[decuda::go("std.PushHeap")]] void go_push_heap(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.PopHeap")]] void go_pop_heap(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.MakeHeap")]] void go_make_heap(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.SortHeap")]] void go_sort_heap(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.NextPermutation")]] bool go_next_permutation(It first, It last, go_order<It> less);
template <class It> [[decuda::go("std.Unique")]] It go_unique(It first, It last, go_order<It> equal);
template <class It> [[decuda::go("std.RemoveIf")]] It go_remove_if(It first, It last, go_test<It> test);
template <class It> [[decuda::go("std.FindIf"), decuda::reads]] It go_find_if(It first, It last, go_test<It> test);
template <class It> [[decuda::go("std.CountIf"), decuda::reads]] ptrdiff_t go_count_if(It first, It last, go_test<It> test);
template <class It> [[decuda::go("std.PartitionPoint"), decuda::reads]] It go_partition_point(It first, It last, go_test<It> test);
template <class It, class R> [[decuda::go("std.Transform")]] R *go_transform(It first, It last, R *out, func<R(element<It>)> f);
template <class It> [[decuda::go("std.Reverse")]] void go_reverse(It first, It last);
template <class It> [[decuda::go("std.Rotate")]] It go_rotate(It first, It middle, It last);
template <class T> [[decuda::go("std.LexicographicalLess"), decuda::reads]] bool go_less(const T *first, const T *last, const T *other, const T *other_last);
template <class T> [[decuda::go("std.PartialSum")]] T *go_partial_sum(const T *first, const T *last, T *out);
template <class T> [[decuda::go("std.GCD"), decuda::pure]] T go_gcd(T a, T b);
template <class It, class S> [[decuda::go("std.Fold"), decuda::reads]] S go_fold(It first, It last, S sum, func<S(S, element<It>)> add);
template <class S> [[decuda::go("std.Concatenate"), decuda::reads]] S go_concatenate(const S *first, const S *last, S sum);

template <class T> struct [[decuda::go("std.Extremes")]] extremes { T *least, *greatest; };
template <class T> [[decuda::go("std.MinMaxElement"), decuda::reads]] extremes<T> go_minmax_element(const T *first, const T *last);
template <class It, class T> [[decuda::inline]] pair<It, It> pair_of(extremes<T> ends) { return pair<It, It>(ends.least, ends.greatest); }

template <class S, class T> S sum_of(S &sum, T &x) { return sum + x; }
template <class T, class V> bool equals(const V &value, T &x) { return x == value; }
template <class T, class V, class Less> bool precedes(const V &value, Less &less, T &x) { return static_cast<bool>(less(x, value)); }
template <class T, class V, class Less> bool does_not_follow(const V &value, Less &less, T &x) { return !less(value, x); }

// sought is the type in which to take a value of type V. A literal is then a pointer, which Go can write in place.
template <class V> using sought = conditional_t<is_array_v<V>, const remove_extent_t<V> *, const V &>;
template <class It, class V> [[decuda::inline]] go_test<It> equal_to_value(sought<V> value) {
    return _impl::callback<bool(element<It>)>(equals<element<It>, bare<sought<V>>>, value);
}
template <class It, class V, class Less> [[decuda::inline]] go_test<It> below(sought<V> value, Less &less) {
    return _impl::callback<bool(element<It>)>(precedes<element<It>, bare<sought<V>>, Less>, value, less);
}
template <class It, class V, class Less> [[decuda::inline]] go_test<It> up_to(sought<V> value, Less &less) {
    return _impl::callback<bool(element<It>)>(does_not_follow<element<It>, bare<sought<V>>, Less>, value, less);
}
}
}
