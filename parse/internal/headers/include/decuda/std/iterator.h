// The iterator traits and adaptors that every container brings.
#pragma once
#include <utility>

namespace std {
struct input_iterator_tag {};
struct output_iterator_tag {};
struct forward_iterator_tag : input_iterator_tag {};
struct bidirectional_iterator_tag : forward_iterator_tag {};
struct random_access_iterator_tag : bidirectional_iterator_tag {};

template <class Category, class T, class Distance = ptrdiff_t, class Pointer = T *, class Reference = T &> struct iterator {
    using iterator_category = Category;
    using value_type = T;
    using difference_type = Distance;
    using pointer = Pointer;
    using reference = Reference;
};

namespace _impl {
template <class It, class = void> struct declared_traits {};
template <class It> struct declared_traits<It, void_t<typename It::iterator_category>>
    : iterator<typename It::iterator_category, typename It::value_type, typename It::difference_type, typename It::pointer, typename It::reference> {};
}
template <class It> struct iterator_traits : _impl::declared_traits<It> {};
template <class T> struct iterator_traits<T *> : iterator<random_access_iterator_tag, remove_cv_t<T>, ptrdiff_t, T *, T &> {};

namespace _impl {
template <class It> using value_of = typename iterator_traits<It>::value_type;
template <class It, class Tag> inline constexpr bool iterates = __is_base_of(Tag, typename iterator_traits<It>::iterator_category);
}

template <class It> [[decuda::inline]] constexpr typename iterator_traits<It>::difference_type distance(It first, It last) {
    if constexpr (_impl::iterates<It, random_access_iterator_tag>) {
        return last - first;
    } else {
        ptrdiff_t n = 0;
        for (; first != last; ++first) ++n;
        return n;
    }
}
template <class It> constexpr void advance(It &it, ptrdiff_t n) {
    if constexpr (_impl::iterates<It, random_access_iterator_tag>) {
        it += n;
    } else {
        for (; n > 0; --n) ++it;
        if constexpr (_impl::iterates<It, bidirectional_iterator_tag>)
            for (; n < 0; ++n) --it;
    }
}
template <class It> [[decuda::inline]] constexpr It next(It it, typename iterator_traits<It>::difference_type n = 1) {
    if constexpr (is_pointer_v<It>) return it + n;
    std::advance(it, n);
    return it;
}
template <class It> [[decuda::inline]] constexpr It prev(It it, typename iterator_traits<It>::difference_type n = 1) { return std::next(it, -n); }

template <class It> class reverse_iterator : public iterator_traits<It> {
    It after;
public:
    using iterator_type = It;
    constexpr reverse_iterator() : after() {}
    [[decuda::inline]] constexpr explicit reverse_iterator(It it) : after(it) {}
    template <class U> constexpr reverse_iterator(const reverse_iterator<U> &other) : after(other.base()) {}
    [[decuda::inline]] constexpr It base() const { return after; }
    [[decuda::inline]] constexpr typename iterator_traits<It>::reference operator*() const {
        if constexpr (is_pointer_v<It>) return after[-1];
        It it = after;
        return *--it;
    }
    [[decuda::inline]] constexpr typename iterator_traits<It>::pointer operator->() const { return &**this; }
    constexpr typename iterator_traits<It>::reference operator[](ptrdiff_t n) const { return *(after - (n + 1)); }
    [[decuda::inline]] constexpr reverse_iterator &operator++() { return --after, *this; }
    [[decuda::inline]] constexpr reverse_iterator &operator--() { return ++after, *this; }
    constexpr reverse_iterator operator++(int) { return reverse_iterator(after--); }
    constexpr reverse_iterator operator--(int) { return reverse_iterator(after++); }
    constexpr reverse_iterator &operator+=(ptrdiff_t n) { after -= n; return *this; }
    constexpr reverse_iterator &operator-=(ptrdiff_t n) { after += n; return *this; }
    constexpr reverse_iterator operator+(ptrdiff_t n) const { return reverse_iterator(after - n); }
    constexpr reverse_iterator operator-(ptrdiff_t n) const { return reverse_iterator(after + n); }
    template <class U> constexpr ptrdiff_t operator-(const reverse_iterator<U> &other) const { return other.base() - after; }
    template <class U> [[decuda::inline]] constexpr bool operator==(const reverse_iterator<U> &other) const { return after == other.base(); }
    template <class U> [[decuda::inline]] constexpr bool operator!=(const reverse_iterator<U> &other) const { return after != other.base(); }
    template <class U> constexpr bool operator<(const reverse_iterator<U> &other) const { return after > other.base(); }
    template <class U> constexpr bool operator>(const reverse_iterator<U> &other) const { return after < other.base(); }
    template <class U> constexpr bool operator<=(const reverse_iterator<U> &other) const { return after >= other.base(); }
    template <class U> constexpr bool operator>=(const reverse_iterator<U> &other) const { return after <= other.base(); }
};
template <class It> constexpr reverse_iterator<It> make_reverse_iterator(It it) { return reverse_iterator<It>(it); }

template <class It> class move_iterator : public iterator<forward_iterator_tag, _impl::value_of<It>> {
    It current;
public:
    explicit move_iterator(It it) : current(it) {}
    It base() const { return current; }
    remove_reference_t<typename iterator_traits<It>::reference> &&operator*() const { return std::move(*current); }
    move_iterator &operator++() { ++current; return *this; }
    bool operator==(const move_iterator &other) const { return current == other.current; }
    bool operator!=(const move_iterator &other) const { return current != other.current; }
};
template <class It> move_iterator<It> make_move_iterator(It it) { return move_iterator<It>(it); }

namespace _impl {
// An output iterator is its own target and its own successor.
template <class Self> struct output_iterator : iterator<output_iterator_tag, void, void, void, void> {
    [[decuda::inline]] Self &operator*() { return static_cast<Self &>(*this); }
    [[decuda::inline]] Self &operator++() { return static_cast<Self &>(*this); }
    [[decuda::inline]] Self &operator++(int) { return static_cast<Self &>(*this); }
};
}
template <class C> class back_insert_iterator : public _impl::output_iterator<back_insert_iterator<C>> {
    C *container;
public:
    [[decuda::inline]] explicit back_insert_iterator(C &c) : container(&c) {}
    [[decuda::inline]] back_insert_iterator &operator=(const typename C::value_type &x) { return container->push_back(x), *this; }
    [[decuda::inline]] back_insert_iterator &operator=(typename C::value_type &&x) { return container->push_back(std::move(x)), *this; }
};
template <class C> class front_insert_iterator : public _impl::output_iterator<front_insert_iterator<C>> {
    C *container;
public:
    explicit front_insert_iterator(C &c) : container(&c) {}
    front_insert_iterator &operator=(const typename C::value_type &x) { container->push_front(x); return *this; }
};
template <class C> class insert_iterator : public _impl::output_iterator<insert_iterator<C>> {
    C *container;
    typename C::iterator where;
public:
    insert_iterator(C &c, typename C::iterator it) : container(&c), where(it) {}
    insert_iterator &operator=(const typename C::value_type &x) {
        where = container->insert(where, x);
        ++where;
        return *this;
    }
};
template <class C> [[decuda::inline]] back_insert_iterator<C> back_inserter(C &c) { return back_insert_iterator<C>(c); }
template <class C> [[decuda::inline]] front_insert_iterator<C> front_inserter(C &c) { return front_insert_iterator<C>(c); }
template <class C> [[decuda::inline]] insert_iterator<C> inserter(C &c, typename C::iterator it) { return insert_iterator<C>(c, it); }

template <class C> [[decuda::inline]] constexpr auto begin(C &c) -> decltype(c.begin()) { return c.begin(); }
template <class C> [[decuda::inline]] constexpr auto begin(const C &c) -> decltype(c.begin()) { return c.begin(); }
template <class C> [[decuda::inline]] constexpr auto end(C &c) -> decltype(c.end()) { return c.end(); }
template <class C> [[decuda::inline]] constexpr auto end(const C &c) -> decltype(c.end()) { return c.end(); }
template <class C> [[decuda::inline]] constexpr auto rbegin(C &c) -> decltype(c.rbegin()) { return c.rbegin(); }
template <class C> [[decuda::inline]] constexpr auto rend(C &c) -> decltype(c.rend()) { return c.rend(); }
template <class C> [[decuda::inline]] constexpr auto size(const C &c) -> decltype(c.size()) { return c.size(); }
template <class C> [[decuda::inline]] constexpr auto empty(const C &c) -> decltype(c.empty()) { return c.empty(); }
template <class C> [[decuda::inline]] constexpr auto data(C &c) -> decltype(c.data()) { return c.data(); }
template <class T, size_t N> [[decuda::inline]] constexpr T *begin(T (&a)[N]) { return a; }
template <class T, size_t N> [[decuda::inline]] constexpr T *end(T (&a)[N]) { return a + N; }
template <class T, size_t N> [[decuda::inline]] constexpr T *data(T (&a)[N]) { return a; }
template <class T, size_t N> [[decuda::inline]] constexpr size_t size(const T (&)[N]) { return N; }
template <class C> [[decuda::inline]] constexpr auto crbegin(const C &c) -> decltype(c.rbegin()) { return c.rbegin(); }
template <class C> [[decuda::inline]] constexpr auto crend(const C &c) -> decltype(c.rend()) { return c.rend(); }
template <class T, size_t N> constexpr reverse_iterator<T *> rbegin(T (&a)[N]) { return reverse_iterator<T *>(a + N); }
template <class T, size_t N> constexpr reverse_iterator<T *> rend(T (&a)[N]) { return reverse_iterator<T *>(a); }
template <class C> [[decuda::inline]] constexpr auto cbegin(const C &c) -> decltype(std::begin(c)) { return std::begin(c); }
template <class C> [[decuda::inline]] constexpr auto cend(const C &c) -> decltype(std::end(c)) { return std::end(c); }
}
