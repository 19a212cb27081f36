// Heaps and sorting. They compare and move in the order that libstdc++ does, so equal elements end up in the same places.
#pragma once
#include <decuda/std/algobase.h>
#include <decuda/std/allocator.h>

namespace std {
namespace _impl {
// sift_up puts value into the hole of a heap, or above it but not above top.
template <class It, class T, class Less> void sift_up(It heap, ptrdiff_t hole, ptrdiff_t top, T &value, Less &less) {
    for (; hole > top && less(heap[(hole - 1) / 2], value); hole = (hole - 1) / 2) heap[hole] = std::move(heap[(hole - 1) / 2]);
    heap[hole] = std::move(value);
}
// sift_down moves the hole to a leaf along the larger children, and then sifts value up.
template <class It, class T, class Less> void sift_down(It heap, ptrdiff_t hole, ptrdiff_t size, T &value, Less &less) {
    ptrdiff_t top = hole;
    for (ptrdiff_t child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
        if (child + 1 < size && !less(heap[child + 1], heap[child])) ++child;
        heap[hole] = std::move(heap[child]);
        hole = child;
    }
    _impl::sift_up(heap, hole, top, value, less);
}
// replace_top exchanges the top of a heap with an element outside it.
template <class It, class Less> void replace_top(It heap, ptrdiff_t size, It outside, Less &less) {
    value_of<It> value = std::move(*outside);
    *outside = std::move(*heap);
    _impl::sift_down(heap, 0, size, value, less);
}
}

template <class It, class Less = less<>> [[decuda::inline]] void push_heap(It first, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_push_heap(first, last, _impl::order<It>(less));
    _impl::value_of<It> value = std::move(*(last - 1));
    _impl::sift_up(first, last - first - 1, 0, value, less);
}
template <class It, class Less = less<>> [[decuda::inline]] void pop_heap(It first, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_pop_heap(first, last, _impl::order<It>(less));
    if (last - first > 1) _impl::replace_top(first, last - first - 1, last - 1, less);
}
template <class It, class Less = less<>> [[decuda::inline]] void make_heap(It first, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_make_heap(first, last, _impl::order<It>(less));
    for (ptrdiff_t size = last - first, parent = size / 2 - 1; parent >= 0; --parent) {
        _impl::value_of<It> value = std::move(first[parent]);
        _impl::sift_down(first, parent, size, value, less);
    }
}
template <class It, class Less = less<>> [[decuda::inline]] void sort_heap(It first, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_sort_heap(first, last, _impl::order<It>(less));
    for (; last - first > 1; --last) std::pop_heap(first, last, less);
}
template <class It, class Less = less<>> bool is_heap(It first, It last, Less less = Less()) {
    for (ptrdiff_t child = 1; child < last - first; ++child)
        if (less(first[(child - 1) / 2], first[child])) return false;
    return true;
}

namespace _impl {
// select_least makes [first, middle) a heap of the least elements.
template <class It, class Less> void select_least(It first, It middle, It last, Less &less) {
    std::make_heap(first, middle, less);
    for (It it = middle; it < last; ++it)
        if (less(*it, *first)) _impl::replace_top(first, middle - first, it, less);
}
template <class It, class Less> void insertion_sort(It items, ptrdiff_t size, Less &less) {
    for (ptrdiff_t i = 1; i < size; ++i) {
        value_of<It> value = std::move(items[i]);
        ptrdiff_t hole = i;
        for (; hole > 0 && less(value, items[hole - 1]); --hole) items[hole] = std::move(items[hole - 1]);
        items[hole] = std::move(value);
    }
}
// split partitions around the median of three elements, and returns where the upper part begins.
template <class It, class Less> ptrdiff_t split(It items, ptrdiff_t size, Less &less) {
    ptrdiff_t a = 1, b = size / 2, c = size - 1, median;
    if (less(items[a], items[b])) median = less(items[b], items[c]) ? b : less(items[a], items[c]) ? c : a;
    else median = less(items[a], items[c]) ? a : less(items[b], items[c]) ? c : b;
    swap(items[0], items[median]);
    for (ptrdiff_t low = 1, high = size - 1;; ++low, --high) {
        while (less(items[low], items[0])) ++low;
        while (less(items[0], items[high])) --high;
        if (low >= high) return low;
        swap(items[low], items[high]);
    }
}
inline int depth_limit(ptrdiff_t size) {
    int depth = 0;
    for (; size > 1; size /= 2) depth += 2;
    return depth;
}
// introsort leaves runs of up to 16 elements unsorted.
template <class It, class Less> void introsort(It items, ptrdiff_t size, int depth, Less &less) {
    while (size > 16) {
        if (depth-- == 0) {
            std::make_heap(items, items + size, less);
            return std::sort_heap(items, items + size, less);
        }
        ptrdiff_t cut = _impl::split(items, size, less);
        _impl::introsort(items + cut, size - cut, depth, less);
        size = cut;
    }
}
}

template <class It, class Less> [[decuda::inline]] void sort(It first, It last, Less less) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_sort(first, last, _impl::order<It>(less));
    _impl::introsort(first, last - first, _impl::depth_limit(last - first), less);
    _impl::insertion_sort(first, last - first, less);
}
template <class T, class Less> void sort(reverse_iterator<T *> first, reverse_iterator<T *> last, Less less) {
    std::reverse(last.base(), first.base());
    std::sort(last.base(), first.base(), less);
    std::reverse(last.base(), first.base());
}
template <class It, _impl::when<_impl::points_to_numbers<It>> = 0> [[decuda::go("std.Sort")]] void sort(It first, It last);
template <class It, _impl::when<!_impl::points_to_numbers<It>> = 0> [[decuda::inline]] void sort(It first, It last) { std::sort(first, last, less<>()); }

template <class It, class Less = less<>> [[decuda::inline]] void partial_sort(It first, It middle, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_partial_sort(first, middle, last, _impl::order<It>(less));
    if (first == middle) return;
    _impl::select_least(first, middle, last, less);
    std::sort_heap(first, middle, less);
}
template <class In, class It, class Less = less<>> It partial_sort_copy(In first, In last, It heap, It limit, Less less = Less()) {
    It end = heap;
    for (; first != last && end != limit; ++first, ++end) *end = *first;
    std::make_heap(heap, end, less);
    for (; first != last && end != heap; ++first) {
        _impl::value_of<It> value = *first;
        if (less(value, *heap)) _impl::sift_down(heap, 0, end - heap, value, less);
    }
    std::sort_heap(heap, end, less);
    return end;
}
template <class It, class Less = less<>> [[decuda::inline]] void nth_element(It first, It nth, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_nth_element(first, nth, last, _impl::order<It>(less));
    if (nth == last) return;
    for (int depth = _impl::depth_limit(last - first); last - first > 3; --depth) {
        if (depth == 0) {
            _impl::select_least(first, nth + 1, last, less);
            return std::iter_swap(first, nth);
        }
        It cut = first + _impl::split(first, last - first, less);
        if (cut <= nth) first = cut;
        else last = cut;
    }
    _impl::insertion_sort(first, last - first, less);
}

template <class It, class Less = less<>> void inplace_merge(It first, It middle, It last, Less less = Less()) {
    using T = _impl::value_of<It>;
    ptrdiff_t size = std::distance(first, middle), taken = 0;
    if (size == 0) return;
    T *lower = allocator<T>().allocate(size);
    for (It it = first; it != middle; ++it) new (lower + taken++) T(std::move(*it));
    for (taken = 0; taken < size; ++first) {
        if (middle != last && less(*middle, lower[taken])) *first = std::move(*middle++);
        else *first = std::move(lower[taken++]);
    }
    for (taken = 0; taken < size; ++taken) lower[taken].~T();
}
template <class It, class Less = less<>> [[decuda::inline]] void stable_sort(It first, It last, Less less = Less()) {
    if constexpr (_impl::in_go<It>)
        if (_impl::on_host()) return _impl::go_stable_sort(first, last, _impl::order<It>(less));
    if (last - first <= 16) return _impl::insertion_sort(first, last - first, less);
    It middle = first + (last - first) / 2;
    std::stable_sort(first, middle, less);
    std::stable_sort(middle, last, less);
    std::inplace_merge(first, middle, last, less);
}
}
