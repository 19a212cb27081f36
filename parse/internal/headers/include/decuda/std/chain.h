// The iterators of std::list and of the associative containers, which are the runtime's std.Iterator.
#pragma once
#include <stdexcept>
#include <tuple>

namespace std {
namespace _impl {
template <class T> struct [[decuda::go("std.Iterator"), decuda::opaque(8)]] position {
    [[decuda::go("Advance")]] position advance();
    [[decuda::go("Retreat")]] position retreat();
private:
    void *node = nullptr;
};
template <class T> [[decuda::go("Value"), decuda::reads]] T &value_at(position<T> it);
template <class T> [[decuda::go("Next"), decuda::reads]] position<T> after(position<T> it);
template <class T> [[decuda::go("Previous"), decuda::reads]] position<T> before(position<T> it);
template <class T> [[decuda::go("Equal"), decuda::pure]] bool same(position<T> a, position<T> b);

// A chain_iterator shows the elements as Shown, which is T or const T.
template <class T, class Shown> struct [[decuda::go("base")]] chain_iterator : position<T> {
    using iterator_category = bidirectional_iterator_tag;
    using value_type = T;
    using difference_type = ptrdiff_t;
    using pointer = Shown *;
    using reference = Shown &;

    chain_iterator() = default;
    [[decuda::inline]] explicit chain_iterator(position<T> it) : position<T>(it) {}
    template <class U, when<!__is_same(U, Shown) && __is_same(const U, Shown)> = 0> [[decuda::inline]] chain_iterator(chain_iterator<T, U> it) : position<T>(it) {}
    [[decuda::inline]] Shown &operator*() const { return _impl::value_at<T>(*this); }
    [[decuda::inline]] Shown *operator->() const { return &_impl::value_at<T>(*this); }
    [[decuda::inline]] chain_iterator &operator++() { return *this = chain_iterator(_impl::after<T>(*this)); }
    [[decuda::inline]] chain_iterator &operator--() { return *this = chain_iterator(_impl::before<T>(*this)); }
    [[decuda::inline]] chain_iterator operator++(int) { return chain_iterator(this->advance()); }
    [[decuda::inline]] chain_iterator operator--(int) { return chain_iterator(this->retreat()); }
    template <class U> [[decuda::inline]] bool operator==(chain_iterator<T, U> other) const { return _impl::same<T>(*this, other); }
    template <class U> [[decuda::inline]] bool operator!=(chain_iterator<T, U> other) const { return !_impl::same<T>(*this, other); }
};

// chained is what the containers over a chain have in common. Nodes is the type of the runtime.
template <class Nodes, class T, class Shown> class [[decuda::go("base")]] chained : public Nodes {
public:
    [[decuda::inline]] explicit chained(Nodes nodes) : Nodes(nodes) {}
    using value_type = T;
    using size_type = size_t;
    using difference_type = ptrdiff_t;
    using reference = T &;
    using const_reference = const T &;
    using iterator = chain_iterator<T, Shown>;
    using const_iterator = chain_iterator<T, const T>;
    using reverse_iterator = std::reverse_iterator<iterator>;
    using const_reverse_iterator = std::reverse_iterator<const_iterator>;

    [[decuda::go("Size"), decuda::reads]] size_t size() const noexcept;
    [[decuda::go("Empty"), decuda::reads]] bool empty() const noexcept;
    [[decuda::inline]] size_t max_size() const noexcept { return 0x7fffffffffffffff / (sizeof(T) + 32); }
    [[decuda::go("Clear")]] void clear() noexcept;
    [[decuda::go("Swap")]] void swap(chained &other) noexcept;
    [[decuda::go("Erase")]] iterator erase(const_iterator where);
    [[decuda::go("Begin"), decuda::reads]] iterator begin() noexcept;
    [[decuda::go("Begin"), decuda::reads]] const_iterator begin() const noexcept;
    [[decuda::go("Begin"), decuda::reads]] const_iterator cbegin() const noexcept;
    [[decuda::go("End"), decuda::reads]] iterator end() noexcept;
    [[decuda::go("End"), decuda::reads]] const_iterator end() const noexcept;
    [[decuda::go("End"), decuda::reads]] const_iterator cend() const noexcept;
    [[decuda::inline]] reverse_iterator rbegin() { return reverse_iterator(end()); }
    [[decuda::inline]] reverse_iterator rend() { return reverse_iterator(begin()); }
    [[decuda::inline]] const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
    [[decuda::inline]] const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
    [[decuda::inline]] const_reverse_iterator crbegin() const { return rbegin(); }
    [[decuda::inline]] const_reverse_iterator crend() const { return rend(); }
};
}
}
