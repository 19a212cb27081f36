// std::vector<bool>. It keeps a whole bool for each element, but gives proxies to them as a packed one must.
#pragma once

namespace std {
namespace _impl {
// A vector with this allocator is the general one, whatever its elements.
struct unpacked {};
template <> struct is_std_allocator<unpacked> : true_type {};
}

class _bit_reference {
    bool *bit;
public:
    [[decuda::inline]] explicit _bit_reference(bool *p) : bit(p) {}
    _bit_reference(const _bit_reference &) = default;
    [[decuda::inline]] operator bool() const { return *bit; }
    [[decuda::inline]] _bit_reference operator=(bool value) const { return *bit = value, *this; }
    [[decuda::inline]] _bit_reference operator=(const _bit_reference &other) const { return *bit = *other.bit, *this; }
    [[decuda::inline]] void flip() const { *bit = !*bit; }
};
inline void swap(_bit_reference a, _bit_reference b) {
    bool old = a;
    a = b;
    b = old;
}

namespace _impl {
// A bit_iterator is compared and subtracted as the const_iterator to which it converts.
class bit_iterator : public iterator<random_access_iterator_tag, bool, ptrdiff_t, _bit_reference *, _bit_reference> {
    bool *bit;
public:
    [[decuda::inline]] bit_iterator() : bit(nullptr) {}
    [[decuda::inline]] explicit bit_iterator(bool *p) : bit(p) {}
    [[decuda::inline]] operator const bool *() const { return bit; }
    [[decuda::inline]] _bit_reference operator*() const { return _bit_reference(bit); }
    template <class N, when<is_integral_v<N>> = 0> [[decuda::inline]] _bit_reference operator[](N n) const { return _bit_reference(bit + n); }
    [[decuda::inline]] bit_iterator &operator++() { return ++bit, *this; }
    [[decuda::inline]] bit_iterator &operator--() { return --bit, *this; }
    [[decuda::inline]] bit_iterator operator++(int) { return bit_iterator(bit++); }
    [[decuda::inline]] bit_iterator operator--(int) { return bit_iterator(bit--); }
    [[decuda::inline]] bit_iterator &operator+=(ptrdiff_t n) { return bit += n, *this; }
    [[decuda::inline]] bit_iterator &operator-=(ptrdiff_t n) { return bit -= n, *this; }
    template <class N, when<is_integral_v<N>> = 0> [[decuda::inline]] bit_iterator operator+(N n) const { return bit_iterator(bit + n); }
    template <class N, when<is_integral_v<N>> = 0> [[decuda::inline]] bit_iterator operator-(N n) const { return bit_iterator(bit - n); }
};
}

template <class B> class [[decuda::go("base")]] vector<bool, allocator<B>> : public vector<bool, _impl::unpacked> {
    using base = vector<bool, _impl::unpacked>;
public:
    using allocator_type = allocator<B>;
    using reference = _bit_reference;
    using const_reference = bool;
    using iterator = _impl::bit_iterator;
    using reverse_iterator = std::reverse_iterator<iterator>;

    using base::base;
    vector() = default;
    [[decuda::inline]] vector(initializer_list<bool> list) : base(list) {}
    [[decuda::inline]] size_t capacity() const noexcept { return (base::capacity() + 63) / 64 * 64; }
    void flip() {
        for (size_t i = 0; i < this->size(); ++i) (*this)[i].flip();
    }
    using base::swap;
    [[decuda::inline]] static void swap(reference a, reference b) { std::swap(a, b); }

    [[decuda::inline]] reference operator[](size_t i) { return reference(&base::operator[](i)); }
    [[decuda::inline]] bool operator[](size_t i) const { return base::operator[](i); }
    [[decuda::inline]] reference at(size_t i) { return reference(&base::at(i)); }
    [[decuda::inline]] bool at(size_t i) const { return base::at(i); }
    [[decuda::inline]] reference front() { return reference(&base::front()); }
    [[decuda::inline]] bool front() const { return base::front(); }
    [[decuda::inline]] reference back() { return reference(&base::back()); }
    [[decuda::inline]] bool back() const { return base::back(); }
    [[decuda::inline]] iterator begin() noexcept { return iterator(base::begin()); }
    [[decuda::inline]] const bool *begin() const noexcept { return base::begin(); }
    [[decuda::inline]] iterator end() noexcept { return iterator(base::end()); }
    [[decuda::inline]] const bool *end() const noexcept { return base::end(); }
    [[decuda::inline]] reverse_iterator rbegin() { return reverse_iterator(end()); }
    [[decuda::inline]] auto rbegin() const { return base::rbegin(); }
    [[decuda::inline]] reverse_iterator rend() { return reverse_iterator(begin()); }
    [[decuda::inline]] auto rend() const { return base::rend(); }
    template <class... Args> [[decuda::inline]] iterator insert(const bool *where, Args... args) { return iterator(base::insert(where, args...)); }
    [[decuda::inline]] iterator insert(const bool *where, initializer_list<bool> list) { return iterator(base::insert(where, list)); }
    [[decuda::inline]] iterator erase(const bool *where) { return iterator(base::erase(where)); }
    [[decuda::inline]] iterator erase(const bool *first, const bool *last) { return iterator(base::erase(first, last)); }
};
}
